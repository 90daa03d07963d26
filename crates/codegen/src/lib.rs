//! The compiler process: SPIR-V in, code for one kernel and device out. It never opens a device.

mod arithmetic;
mod calls;
pub mod cpu;
mod interior;
mod library;
mod nvidia;
mod openmp;
mod program;
mod shared;
mod sines;
mod specialise;
mod spirv;
mod survey;
mod variables;

use anychip_llvm::Value;
use anychip_protocol::{Artifact, Failure, Job, Reply, Request, Target};

type Result<T> = std::result::Result<T, Failure>;

/// Answers an encoded request with an encoded reply. The process ends with the program that asked.
pub fn serve(request: &[u8]) -> Vec<u8> {
    _ = rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL));
    let request = anychip_protocol::decode(request).map_err(|error| Failure::Internal(format!("bad request: {error}")));
    anychip_protocol::encode(&request.and_then(|request| answer(&request)))
}

pub fn answer(request: &Request) -> Reply {
    match &request.job {
        Job::Variables => variables::describe(&program::load(&request.modules, None)?).map(Artifact::Variables),
        Job::Survey { name, target, survey } => {
            let module = program::load(&request.modules, Some(name))?;
            survey::propose(module, name, target, survey)
        }
        Job::Kernel { name, target, variant } => {
            let mut module = program::load(&request.modules, Some(name))?;
            let kernel = program::kernel(&module, name)?;
            program::separate_allocations(kernel, variant.distinct);
            if let Some(tuning) = &variant.tuning {
                specialise::apply(&mut module, kernel, &tuning.guard)?;
            }
            match target {
                Target::Ptx(target) => nvidia::compile(module, name, target, variant).map(Artifact::Ptx),
                Target::Cpu(target) => cpu::compile(module, name, target, variant).map(Artifact::Cpu),
                Target::Spirv(target) => spirv::compile(module, name, target, variant).map(Artifact::Spirv),
            }
        }
    }
}

/// Names what a device lacks, and the line that needs it.
fn unsupported(instruction: Value, what: &str, device: &str) -> Failure {
    let place =
        instruction.source().map(|(file, line, column)| format!("{file}:{line}:{column}: ")).unwrap_or_default();
    Failure::Unsupported(format!("{place}{what} is not supported on {device}"))
}

/// With `ANYCHIP_DUMP_IR` set to a folder, saves the module there as it is at a stage of compiling a kernel.
fn dump(module: &anychip_llvm::Module, kernel: &str, stage: &str) {
    if let Some(folder) = std::env::var_os("ANYCHIP_DUMP_IR") {
        let name: String = kernel.chars().filter(|letter| *letter != '/').take(200).collect();
        let path = std::path::Path::new(&folder).join(format!("{name}.{stage}.ll"));
        if let Err(error) = std::fs::write(&path, module.to_string()) {
            eprintln!("anychip: ANYCHIP_DUMP_IR: cannot write {}: {error}", path.display());
        }
    }
}
