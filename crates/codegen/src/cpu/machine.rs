//! The instruction sets of the CPU device.

use crate::Result;
use anychip_llvm::{Attribute, Machine, Module, Place};
use anychip_protocol::{Failure, cpu::Isa};
use anychip_spmd::Vectors;

pub struct Cpu {
    pub isa: Isa,
    pub machine: Machine,
    pub vectors: Vectors,
    tuning: String,
}

impl Cpu {
    pub fn new(isa: Isa) -> Result<Cpu> {
        const X86: &str = "x86_64-unknown-linux-gnu";
        // These passes take quadratic time in large kernels, and scheduling twice gains nothing on a core that reorders.
        Machine::configure("-disable-post-ra -dag-maps-huge-region=128 -cgpp-huge-func=16");
        let vectors = |bytes, registers, masked_from_bytes| Vectors {
            bytes,
            registers,
            masked_from_bytes,
            native_masks: isa == Isa::Avx512,
        };
        // Without `fast-gather`, LLVM makes a branch for each lane of a masked gather.
        let (triple, cpu, features, vectors) = match isa {
            Isa::Sse4 => (X86, "x86-64-v2", "", vectors(16, 16, None)),
            Isa::Avx2 => (X86, "x86-64-v3", "+fast-gather,+prfchw", vectors(32, 16, Some(4))),
            Isa::Avx512 => (X86, "x86-64-v4", "+fast-gather,+prfchw,-prefer-256-bit", vectors(64, 32, Some(1))),
            Isa::Neon => ("aarch64-unknown-linux-gnu", "generic", "+neon,-outline-atomics", vectors(16, 32, None)),
        };
        let is_host = triple.starts_with(std::env::consts::ARCH);
        let tuning = if is_host { Machine::host_cpu() } else { cpu.into() };
        Ok(Cpu { isa, machine: Machine::new(triple, cpu, features).map_err(Failure::Internal)?, vectors, tuning })
    }

    /// Replaces what the NVPTX target left on a module with our own.
    pub fn retarget(&self, module: &Module) {
        self.machine.adopt(module);
        for function in module.definitions() {
            for name in ["target-cpu", "target-features", "frame-pointer", "no-builtins", "optnone", "alignstack"] {
                function.remove_attribute(Place::Function, name);
            }
            let add = |attribute| function.add_attribute(Place::Function, attribute);
            add(Attribute::flag("nounwind"));
            add(Attribute::string("tune-cpu", &self.tuning));
            add(Attribute::string("prefer-vector-width", "512"));
            // A large frame must not step over the guard page.
            add(Attribute::string("probe-stack", "inline-asm"));
        }
    }
}
