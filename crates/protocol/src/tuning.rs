//! Variants that are made for a kernel once it has shown itself worth the trouble.

use serde::{Deserialize, Serialize};
use std::fmt;

/// The size of the record that a texture or surface points at.
pub const SAMPLER_BYTES: usize = 112;

/// Where tuning sees the sampler that the argument at `offset` names, after `size` bytes of arguments.
pub fn sampler_offset(size: u32, offset: u32) -> Option<u32> {
    (offset.is_multiple_of(8) && offset < 256).then(|| size + offset / 8 * SAMPLER_BYTES as u32)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Grid {
    pub blocks: [u32; 3],
    /// Dynamic shared memory.
    pub shared_bytes: u32,
}

/// What a run of launches had in common.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Steady {
    pub grid: Option<Grid>,
    /// The bytes of the packed arguments, and then of their samplers.
    pub arguments: Vec<Option<u8>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Survey {
    pub block: [u32; 3],
    pub steady: Steady,
    /// The kernel's data would not stay in a CPU's cache.
    pub is_large: bool,
    pub best: Option<Tuning>,
}

/// An integer among the packed arguments, or the part of a sampler that follows its address.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Constant {
    pub offset: u32,
    pub bytes: Vec<u8>,
}

/// What a launch must have to use a tuned variant.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Guard {
    pub grid: Option<Grid>,
    pub constants: Vec<Constant>,
}

/// How many of the program's threads one thread stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Coarsening {
    /// Of one block, spread along its last axis.
    pub threads: u32,
    /// Of this many neighbouring blocks along each axis. More than one needs a known grid.
    pub blocks: [u32; 3],
    /// The threads of those blocks are dealt out anew, so that each stands for neighbours. They must be independent.
    pub adjacent: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tuning {
    pub guard: Guard,
    /// For a card.
    pub coarsening: Coarsening,
    /// For a card: long loops of known length are unrolled whole.
    pub unrolled: bool,
    /// For a CPU: how many threads run as one vector, instead of the compiler's guess.
    pub lanes: Option<u32>,
    /// For a CPU: output goes past the cache.
    pub streaming: bool,
}

impl Grid {
    pub fn count(self) -> u64 {
        self.blocks.into_iter().map(u64::from).product()
    }
}

impl Steady {
    pub fn new(grid: Grid, arguments: &[u8]) -> Self {
        Self { grid: Some(grid), arguments: arguments.iter().copied().map(Some).collect() }
    }

    /// Forgets what another launch does not share.
    pub fn narrow(&mut self, grid: Grid, arguments: &[u8]) {
        self.grid = self.grid.filter(|&known| known == grid);
        self.arguments.truncate(arguments.len());
        for (known, &byte) in self.arguments.iter_mut().zip(arguments) {
            *known = known.filter(|&known| known == byte);
        }
    }

    pub fn admits(&self, grid: Grid, arguments: &[u8]) -> bool {
        let mut bytes = self.arguments.iter().enumerate();
        self.grid.is_none_or(|known| known == grid)
            && bytes.all(|(at, known)| known.is_none_or(|known| arguments.get(at) == Some(&known)))
    }

    pub fn constant(&self, offset: u32, size: usize) -> Option<Constant> {
        let bytes = self.arguments.get(offset as usize..)?.get(..size)?.iter().copied().collect::<Option<_>>()?;
        Some(Constant { offset, bytes })
    }
}

impl Constant {
    pub fn value(&self) -> u64 {
        self.bytes.iter().rfold(0, |value, &byte| value << 8 | u64::from(byte))
    }
}

impl Guard {
    /// The least that launches with this many bytes of arguments must share to get this guard.
    pub fn steady(&self, size: usize) -> Steady {
        let mut arguments = vec![None; size];
        for Constant { offset, bytes } in &self.constants {
            arguments.iter_mut().skip(*offset as usize).zip(bytes).for_each(|(known, &byte)| *known = Some(byte));
        }
        Steady { grid: self.grid, arguments }
    }

    pub fn admits(&self, grid: Grid, arguments: &[u8]) -> bool {
        let holds = |constant: &Constant| {
            arguments.get(constant.offset as usize..).is_some_and(|rest| rest.starts_with(&constant.bytes))
        };
        self.grid.is_none_or(|known| known == grid) && self.constants.iter().all(holds)
    }
}

impl Coarsening {
    pub const NONE: Self = Self { threads: 1, blocks: [1; 3], adjacent: false };

    pub fn block_copies(self) -> u32 {
        self.blocks.iter().product()
    }

    pub fn copies(self) -> u32 {
        self.threads * self.block_copies()
    }
}

impl Tuning {
    /// One that only uses what the guard says.
    pub fn new(guard: Guard) -> Self {
        Self { guard, coarsening: Coarsening::NONE, unrolled: false, lanes: None, streaming: false }
    }
}

impl fmt::Display for Tuning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let values: Vec<_> =
            self.guard.constants.iter().filter(|it| it.bytes.len() <= 8).map(Constant::value).collect();
        write!(f, "constant arguments {values:?}")?;
        self.guard.grid.map_or(Ok(()), |grid| write!(f, ", grid {:?}", grid.blocks))?;
        f.write_str(if self.unrolled { ", unrolled" } else { "" })?;
        f.write_str(if self.streaming { ", streaming stores" } else { "" })?;
        self.lanes.map_or(Ok(()), |lanes| write!(f, ", {lanes} lanes"))?;
        match self.coarsening {
            Coarsening::NONE => Ok(()),
            Coarsening { blocks, adjacent: true, .. } => write!(f, ", {blocks:?} neighbouring threads as one"),
            Coarsening { threads, blocks, .. } => write!(f, ", {threads} threads of {blocks:?} blocks as one"),
        }
    }
}
