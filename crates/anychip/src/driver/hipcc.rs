//! hipcc's flags. Those that are not listed are clang's, and clang names any that it does not know.

use std::path::PathBuf;

use anyhow::Result;

use super::{
    flags::{Action::*, Flag, Syntax},
    options::{Goal, Input, Options},
};

pub static SYNTAX: Syntax = Syntax { flags: &[FLAGS], finish };

pub const FLAGS: &[Flag] = &[
    // What to produce.
    ("-o", Value(|o, file| o.output = Some(file.into()))),
    ("-c", Switch(|o| o.stop_at(Goal::Object))),
    ("-E", Switch(|o| o.stop_at(Goal::Text))),
    ("--genco --cuda-device-only --offload-device-only", Switch(|o| o.stop_at(Goal::Fatbin))),
    ("--emit-static-lib", Switch(|o| o.stop_at(Goal::Archive))),
    ("--version", Switch(|o| o.stop_at(Goal::Version))),
    ("--help", Switch(|o| o.stop_at(Goal::Help))),
    ("-S -emit-llvm -fsyntax-only --hipstdpar", Unsupported),
    // Dependency files.
    ("-M", Dependency),
    ("-MM", Dependency),
    ("-MD", Dependency),
    ("-MMD", Dependency),
    ("-MP", Dependency),
    ("-MF", DependencyValue),
    ("-MT", DependencyValue),
    ("-MQ", DependencyValue),
    // The language.
    ("-x", Checked(Options::set_language)),
    ("-std --std", Value(|o, standard| o.standard = Some(standard.into()))),
    ("-I", ClangValue),
    ("-D", ClangValue),
    ("-U", ClangValue),
    ("-include", ClangValue),
    ("-isystem", ClangValue),
    ("-iquote", ClangValue),
    ("-idirafter", ClangValue),
    ("-Xclang", Value(front_end_flag)),
    ("-isysroot", ClangValue),
    ("-Xarch_host", Value(|o, flag| o.host.push(flag.into()))),
    ("-Xarch_device", Value(|o, flag| o.device.push(flag.into()))),
    ("-fgpu-default-stream", Value(default_stream)),
    // Device code.
    ("--target -target", Checked(Options::set_target)),
    ("-fspv-extension -cl-ext", Checked(Options::switch_extensions)),
    ("-fgpu-rdc", Switch(|o| o.relocatable = true)),
    ("-fno-gpu-rdc", Switch(|o| o.relocatable = false)),
    ("-fgpu-approx-transcendentals", Switch(|o| o.fast_math = true)),
    // Linking.
    ("--hip-link", Switch(|o| o.hip_link = true)),
    ("-l", Value(|o, name| o.inputs.push(Input::Library(name.into())))),
    ("-L", Value(|o, path| o.inputs.push(Input::LinkerFlag(format!("-L{path}"))))),
    ("-Xlinker", Value(Options::add_linker_word)),
    // The driver.
    ("-v", Clang),
    ("-###", Switch(|o| o.dry_run = true)),
    ("-save-temps --save-temps", Switch(|o| o.keep = Some(PathBuf::from(".")))),
    // Accepted, so that builds work unchanged.
    ("--offload-arch --amdgpu-target --cuda-gpu-arch --rocm-path --hip-path -mllvm", IgnoredValue),
    ("--gpu-max-threads-per-block -mcode-object-version -parallel-jobs", IgnoredValue),
    ("-munsafe-fp-atomics -mno-unsafe-fp-atomics -mcumode -mno-cumode", Ignored),
    ("--cuda-host-only --offload-host-only", Ignored),
    ("-mwavefrontsize64 -mno-wavefrontsize64 --offload-compress", Ignored),
    ("-fgpu-flush-denormals-to-zero -fno-gpu-flush-denormals-to-zero", Ignored),
    ("-fhip-fp32-correctly-rounded-divide-sqrt -fno-hip-fp32-correctly-rounded-divide-sqrt", Ignored),
];

/// Older builds ask for `__fp16` arguments by a name that clang has dropped.
fn front_end_flag(options: &mut Options, flag: &str) {
    let flag = if flag == "-fallow-half-arguments-and-returns" { "-fnative-half-arguments-and-returns" } else { flag };
    options.common.extend(["-Xclang".into(), flag.into()]);
}

fn default_stream(options: &mut Options, kind: &str) {
    if kind == "per-thread" {
        options.common.push("-DHIP_API_PER_THREAD_DEFAULT_STREAM=1".into());
    }
}

pub fn finish(options: &mut Options, clang_flags: &[String]) -> Result<()> {
    if !options.is_clang {
        options.common.insert(0, "-O3".into());
    }
    for flag in clang_flags {
        match flag.as_str() {
            "-ffast-math" | "-Ofast" => options.fast_math = true,
            "-fno-fast-math" => options.fast_math = false,
            "-ffp-contract=off" => options.no_contraction = true,
            _ => {}
        }
    }
    options.common.extend_from_slice(clang_flags);
    Ok(())
}
