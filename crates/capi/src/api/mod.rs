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
pub fn functions() -> impl Iterator<Item = crate::headers::Function> {
    let tables =
        [device::functions, memory::functions, pool::functions, copy::functions, stream::functions, launch::functions];
    let more = [
        array::functions,
        texture::functions,
        graph::functions,
        graph_nodes::functions,
        capture::functions,
        context::functions,
        module::functions,
        interop::functions,
    ];
    tables.into_iter().chain(more).flat_map(|table| table())
}
