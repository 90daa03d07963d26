//! The exported functions, by subject.

mod array;
mod capture;
mod context;
mod copy;
mod device;
mod graph;
mod graph_nodes;
mod interop;
mod launch;
mod memory;
mod module;
mod pool;
mod stream;
mod texture;

#[cfg(test)]
pub fn subjects() -> Vec<(&'static str, Vec<crate::headers::Function>)> {
    vec![
        ("Devices and errors", device::functions()),
        ("Contexts", context::functions()),
        ("Memory", memory::functions()),
        ("Pools", pool::functions()),
        ("Copies and sets", copy::functions()),
        ("Arrays", array::functions()),
        ("Textures and surfaces", texture::functions()),
        ("Streams and events", stream::functions()),
        ("Launches", launch::functions()),
        ("Modules", module::functions()),
        ("Native handles", interop::functions()),
        ("Graphs", graph::functions()),
        ("Graph nodes", graph_nodes::functions()),
        ("Stream capture", capture::functions()),
    ]
}
