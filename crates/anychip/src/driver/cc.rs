//! The flags of `anychip cc`: clang's, and those with which other compilers are asked to offload.

use anyhow::Result;

use super::{
    flags::{Action::*, Flag, Syntax},
    hipcc,
    options::Options,
};

pub static SYNTAX: Syntax = Syntax { flags: &[FLAGS, hipcc::FLAGS], finish };

const FLAGS: &[Flag] = &[
    ("-fopenmp -fiopenmp -qopenmp -fopenmp=libomp -mp=gpu", Switch(|o| o.common.push("-fopenmp".into()))),
    // The executable runs on every device.
    ("-fopenmp-targets -foffload -foffload-options -Xopenmp-target -Xoffload-linker", IgnoredValue),
    ("-fopenmp-cuda-mode -fopenmp-target-fast -fopenmp-target-jit -foffload-lto -fopenmp-new-driver", Ignored),
    ("-fopenmp-offload-mandatory --offload-new-driver", Ignored),
];

fn finish(options: &mut Options, clang_flags: &[String]) -> Result<()> {
    // These follow a form of `-Xopenmp-target` that names its triple.
    let is_for_card = |flag: &&String| flag.starts_with("-march=sm_") || flag.starts_with("-march=gfx");
    options.is_clang = true;
    hipcc::finish(options, &Vec::from_iter(clang_flags.iter().filter(|flag| !is_for_card(flag)).cloned()))
}
