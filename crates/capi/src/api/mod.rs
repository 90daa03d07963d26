//! The exported functions, by subject.

mod copy;
mod device;
mod launch;
mod memory;
mod pool;
mod stream;

#[cfg(test)]
pub fn functions() -> impl Iterator<Item = crate::headers::Function> {
    let tables =
        [device::functions, memory::functions, pool::functions, copy::functions, stream::functions, launch::functions];
    tables.into_iter().flat_map(|table| table())
}
