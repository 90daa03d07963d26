//! The architecture and the version of PTX that suit a card and its driver.

use crate::Result;
use anychip_llvm::Machine;
use anychip_protocol::{Failure, ptx::Target};

/// Each architecture that LLVM knows, after the first version of PTX that has it. The driver compiles for a later card.
const ARCHS: [(u32, u32); 11] =
    [(80, 70), (80, 75), (80, 80), (80, 86), (80, 87), (80, 89), (80, 90), (86, 100), (88, 103), (90, 110), (87, 120)];
/// Each version of PTX, after the first version of CUDA that reads it.
const VERSIONS: [(u32, u32); 10] = [
    (12000, 80),
    (12010, 81),
    (12020, 82),
    (12030, 83),
    (12040, 84),
    (12050, 85),
    (12070, 86),
    (12080, 87),
    (12090, 88),
    (13000, 90),
];

pub fn new(target: &Target) -> Result<Machine> {
    let too_old = || Failure::Unsupported("NVIDIA cards need compute capability 7.0 and a driver for CUDA 12".into());
    let &(_, ptx) = VERSIONS.iter().rfind(|&&(cuda, _)| cuda <= target.driver).ok_or_else(too_old)?;
    let &(_, arch) = ARCHS.iter().rfind(|&&(first, arch)| first <= ptx && arch <= target.arch).ok_or_else(too_old)?;
    // The code is for this card alone, so inline PTX may use the instructions that only it has.
    let suffix = if arch >= 90 && arch == target.arch { "a" } else { "" };
    Machine::new(anychip_translate::TRIPLE, &format!("sm_{arch}{suffix}"), &format!("+ptx{ptx}"))
        .map_err(Failure::Internal)
}
