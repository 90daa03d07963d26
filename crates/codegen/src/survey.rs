//! Proposes the tunings that are worth timing for a kernel.

use crate::nvidia::{are_independent, blocks_in_loops};
use crate::{Result, program, specialise};
use anychip_llvm::Module;
use anychip_protocol::Target;
use anychip_protocol::tuning::{Coarsening, Guard, Steady, Tuning};
use anychip_spmd::WARP;

/// The likeliest come first.
pub fn propose(
    mut module: Module,
    name: &str,
    target: &Target,
    block: [u32; 3],
    steady: &Steady,
) -> Result<Vec<Tuning>> {
    let kernel = program::kernel(&module, name)?;
    let guard = specialise::guard(&mut module, kernel, steady)?;
    let tuning = |coarsening, unrolled| Tuning { guard: guard.clone(), coarsening, unrolled };
    let mut all = Vec::from_iter((guard != Guard::default()).then(|| tuning(Coarsening::NONE, false)));
    // A CPU runs threads side by side already.
    if matches!(target, Target::Ptx(_)) {
        let has_loop = module.definitions().into_iter().any(|function| !blocks_in_loops(function).is_empty());
        all.extend(has_loop.then(|| tuning(Coarsening::NONE, true)));
        // Neighbours gain most from the loads that unrolling shows them to share.
        let coarse = coarsenings(block, &guard, are_independent(&module)).into_iter();
        all.extend(coarse.map(|coarsening| tuning(coarsening, coarsening.adjacent)));
    }
    Ok(all)
}

fn coarsenings(block: [u32; 3], guard: &Guard, are_independent: bool) -> Vec<Coarsening> {
    let (size, grid) = (block.iter().product::<u32>(), guard.grid.map(|grid| grid.blocks));
    let spread = |threads, x, y| Coarsening { threads, blocks: [x, y, 1], adjacent: false };
    let adjacent = |x, y| Coarsening { adjacent: true, ..spread(1, x, y) };
    let all = match (grid, are_independent) {
        (None, _) => vec![spread(4, 1, 1), spread(2, 1, 1)],
        (Some([_, 1, _]), true) => vec![adjacent(4, 1), spread(1, 4, 1), spread(1, 2, 1), adjacent(2, 1)],
        (Some([_, 1, _]), false) => {
            vec![spread(1, 4, 1), spread(4, 1, 1), spread(4, 2, 1), spread(1, 2, 1), spread(2, 1, 1)]
        }
        (Some(_), true) => vec![adjacent(1, 4), adjacent(4, 4), adjacent(4, 1), spread(1, 2, 2), adjacent(1, 2)],
        (Some(_), false) => vec![spread(4, 1, 1), spread(4, 2, 1), spread(8, 2, 1), spread(1, 2, 2), spread(2, 1, 1)],
    };
    let suits = |&Coarsening { threads, blocks, adjacent }: &Coarsening| {
        let keeps_warps =
            threads == 1 || size.is_multiple_of(WARP * threads) && block[last_axis(block)].is_multiple_of(threads);
        let has_room = |(count, factor)| factor == 1 || count >= 2 * factor;
        let divides = !adjacent || block.into_iter().zip(blocks).all(|(size, factor)| size.is_multiple_of(factor));
        keeps_warps && divides && grid.into_iter().flatten().zip(blocks).all(has_room)
    };
    all.into_iter().filter(suits).collect()
}

/// The axis along which the threads of one block are coarsened, so that warps stay whole.
pub fn last_axis(block: [u32; 3]) -> usize {
    block.iter().rposition(|&size| size > 1).unwrap_or(0)
}
