//! Proposes the tunings that are worth timing for a kernel.

use crate::nvidia::{are_independent, blocks_in_loops};
use crate::{Result, program, specialise};
use anychip_llvm::Module;
use anychip_protocol::tuning::{Coarsening, Guard, Survey, Tuning};
use anychip_protocol::{Artifact, Target};
use anychip_spmd::WARP;

pub fn propose(mut module: Module, name: &str, target: &Target, survey: &Survey) -> Result<Artifact> {
    let kernel = program::kernel(&module, name)?;
    let guard = specialise::guard(&mut module, kernel, &survey.steady)?;
    let plain = Tuning::new(guard.clone());
    let mut all = match target {
        Target::Ptx(_) => for_card(&module, &plain, survey.block),
        Target::Cpu(cpu) if !cpu.reference => for_cpu(&plain, survey),
        _ => Vec::new(),
    };
    all.retain(|tuning| *tuning != Tuning::new(Guard::default()));
    Ok(Artifact::Survey(guard, all))
}

/// Changes one thing at a time in the best so far.
fn for_cpu(plain: &Tuning, survey: &Survey) -> Vec<Tuning> {
    let best = survey.best.as_ref().unwrap_or(plain);
    let stores = [true, false].into_iter().filter(|&streaming| survey.is_large || !streaming);
    let widths = [16, 32, 8, 1].map(|lanes| Tuning { lanes: Some(lanes), ..best.clone() });
    stores.map(|streaming| Tuning { streaming, ..best.clone() }).chain(widths).collect()
}

fn for_card(module: &Module, plain: &Tuning, block: [u32; 3]) -> Vec<Tuning> {
    let has_loop = module.definitions().into_iter().any(|function| !blocks_in_loops(function).is_empty());
    let unrolled = has_loop.then(|| Tuning { unrolled: true, ..plain.clone() });
    // Neighbours gain most from the loads that unrolling shows them to share.
    let coarse = |coarsening: Coarsening| Tuning { coarsening, unrolled: coarsening.adjacent, ..plain.clone() };
    let coarsenings = coarsenings(block, &plain.guard, are_independent(module));
    [plain.clone()].into_iter().chain(unrolled).chain(coarsenings.into_iter().map(coarse)).collect()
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
