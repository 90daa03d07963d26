//! Gives the interior of a known grid its own copy of the thread function, with fewer tests of bounds.

use super::context::BLOCK_X;
use crate::Result;
use crate::interior;
use anychip_llvm::{Attribute, Builder, IntPredicate, Linkage, Module, Opcode, Place, Value};
use anychip_protocol::Failure;
use anychip_spmd::edit;

/// A larger function takes too long to compile twice, and gains too little.
const MOST_INSTRUCTIONS: usize = 1500;

pub fn separate(module: &mut Module, thread: Value, grid: [u32; 3]) -> Result<()> {
    let whole = grid.map(|size| 0..size);
    let instructions = thread.instructions();
    // Each copy would have its own private memory.
    if instructions.len() > MOST_INSTRUCTIONS || instructions.iter().any(|one| one.is(Opcode::Alloca)) {
        return Ok(());
    }
    let extent = interior::find(thread, BLOCK_X, grid, [1; 3])?;
    if extent == whole {
        return Ok(());
    }
    module.strip_debug_info();
    let twin = edit::duplicate(thread, "__cpu_interior");
    for place in (0..thread.parameter_count()).map(Place::Parameter).chain([Place::Function]) {
        thread.attributes(place).into_iter().for_each(|attribute| twin.add_attribute(place, attribute));
    }
    interior::confine(twin, BLOCK_X, &extent, [1; 3]);
    interior::decide(module)?;

    let (edge, b) = (thread.entry(), Builder::at_end(thread.append_block()));
    let (start, inside) = (b.block(), b.new_block());
    start.move_before(edge);
    let is_inside = (BLOCK_X..).zip(extent).fold(Value::bool(true), |all, (at, range)| {
        let position = b.sub(thread.parameter(at), Value::i32(range.start));
        b.and(all, b.icmp(IntPredicate::Ult, position, Value::i32(range.len() as u32)))
    });
    b.branch(is_inside, inside, edge);
    b.move_to_end(inside);
    b.call(twin, &thread.parameters());
    b.ret_void();
    twin.set_linkage(Linkage::Internal);
    twin.add_attribute(Place::Function, Attribute::flag("alwaysinline"));
    module.run_passes("always-inline,globaldce", None).map_err(Failure::Internal)
}
