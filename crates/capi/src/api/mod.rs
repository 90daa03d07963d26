//! The exported functions, by subject.

mod array;
mod capture;
mod context;
mod copy;
mod device;
mod driver_array;
mod graph;
mod graph_extras;
mod graph_nodes;
mod hints;
mod interop;
mod launch;
mod link;
mod memory;
mod module;
mod pool;
mod sharing;
mod stream;
mod texture;
mod texture_reference;

#[cfg(test)]
pub fn subjects() -> Vec<(&'static str, Vec<crate::headers::Function>)> {
    vec![
        ("Devices and errors", device::functions()),
        ("Contexts", context::functions()),
        ("Memory", memory::functions()),
        ("Pools", pool::functions()),
        ("Memory between processes, and mappings", sharing::functions()),
        ("Advice and attributes", hints::functions()),
        ("Copies and sets", copy::functions()),
        ("Arrays", array::functions()),
        ("Textures and surfaces", texture::functions()),
        ("Arrays and textures of the driver API", driver_array::functions()),
        ("Texture references", texture_reference::functions()),
        ("Streams and events", stream::functions()),
        ("Launches", launch::functions()),
        ("Modules", module::functions()),
        ("Linking", link::functions()),
        ("Native handles", interop::functions()),
        ("Graphs", graph::functions()),
        ("Graph nodes", graph_nodes::functions()),
        ("Conditions, user objects and graph memory", graph_extras::functions()),
        ("Stream capture", capture::functions()),
    ]
}
