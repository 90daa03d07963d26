//! PTX for NVIDIA's driver, and how to launch it.

use serde::{Deserialize, Serialize};

/// The module's table of the addresses of [`Kernel::variables`], in eight bytes each.
pub const ADDRESSES: &str = "anychip_addresses";

/// The module's own copy of one of [`Kernel::constants`].
pub fn constant_symbol(position: usize) -> String {
    format!("anychip_constant_{position}")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Target {
    /// The card's compute capability, as in `sm_90`.
    pub arch: u32,
    /// The CUDA version of the driver, as in 12040.
    pub driver: u32,
}

/// How to launch a kernel whose threads do not stand one for one for those of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reshaped {
    pub block: [u32; 3],
    /// `None` keeps the launch's own.
    pub grid: Option<crate::tuning::Grid>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Kernel {
    pub ptx: String,
    /// What the driver has made of the PTX, or nothing.
    #[serde(with = "serde_bytes")]
    pub binary: Vec<u8>,
    pub entry: String,
    pub reshaped: Option<Reshaped>,
    /// Where each parameter starts among the launch's arguments.
    pub offsets: Vec<u32>,
    pub variables: Vec<String>,
    /// The `__constant__` variables that the kernel reads.
    pub constants: Vec<String>,
}
