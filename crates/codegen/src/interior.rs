//! The interior of a known grid: the blocks in which a kernel's tests of bounds always come out alike.

use crate::Result;
use anychip_llvm::{Attribute, Module, Opcode, Place, Value};
use anychip_protocol::Failure;
use std::ops::Range;

/// Blocks that lie within a range on each axis.
pub type Extent = [Range<u32>; 3];

/// Folds the comparisons that the range of an index decides.
pub fn decide(module: &mut Module) -> Result<()> {
    const PASSES: &str = "function(sccp,correlated-propagation,loop(indvars),instsimplify,simplifycfg,adce)";
    module.run_passes_without_widening(PASSES).map_err(Failure::Internal)
}

/// Tells LLVM that three parameters, from `first` on, are the index of a block that starts a `step` within an extent.
pub fn confine(function: Value, first: u32, extent: &Extent, step: [u32; 3]) {
    for (at, (range, step)) in (first..).zip(extent.iter().zip(step)) {
        let range = Attribute::range(32, range.start.into(), (range.end - step + 1).into());
        function.add_attribute(Place::Parameter(at), range);
        function.add_attribute(Place::Parameter(at), Attribute::flag("noundef"));
    }
}

/// Leaves out the outermost blocks on each side where that decides more comparisons, and two steps remain.
pub fn find(function: Value, first: u32, grid: [u32; 3], step: [u32; 3]) -> Result<Extent> {
    let comparisons = |interior: &Extent| {
        let mut trial = Module::clone(&Module::of(function));
        let twin = trial.function(&function.name()).expect("the clone has the function");
        confine(twin, first, interior, [1; 3]);
        decide(&mut trial)?;
        let is_clamp = |name: String| ["min", "max"].iter().any(|end| name.ends_with(end));
        let compares = |one: &Value| one.is(Opcode::ICmp) || one.called_intrinsic().is_some_and(is_clamp);
        Ok(twin.instructions().into_iter().filter(compares).count())
    };
    let (whole, has_room) = (grid.map(|size| 0..size), |axis: usize| grid[axis] >= 2 + 2 * step[axis]);
    let mut interior = std::array::from_fn(|axis| if has_room(axis) { 1..grid[axis] - 1 } else { 0..grid[axis] });
    let fewest = comparisons(&interior)?;
    if comparisons(&whole)? <= fewest {
        return Ok(whole);
    }
    for (axis, is_start) in (0..3).filter(|&axis| has_room(axis)).flat_map(|axis| [(axis, true), (axis, false)]) {
        let mut wider = interior.clone();
        wider[axis] = if is_start { 0..wider[axis].end } else { wider[axis].start..grid[axis] };
        if wider != whole && comparisons(&wider)? <= fewest {
            interior = wider;
        }
    }
    Ok(interior)
}
