//! The clang command line of each pass.

use std::{path::Path, process::Command};

use super::{
    CUDA_VERSION,
    host_compiler::HostCompiler,
    options::{Dialect, Language, Options},
};
use crate::{templates, toolkit::Toolkit};

/// The host compilers of CUDA builds are usually GCC, whose flags and habits these admit.
const LIKE_GCC: &[&str] = &[
    "-Qunused-arguments",
    "-Wno-unknown-warning-option",
    "-Wno-ignored-optimization-argument",
    "-ffp-contract=off",
    "-fno-strict-return",
];
const LAX_CXX: &[&str] = &[
    "-Wno-register",
    "-Wno-error=parentheses",
    "-Wno-c++11-narrowing",
    "-Wno-reserved-user-defined-literal",
    "-Wno-vla-cxx-extension",
    "-Wno-missing-template-arg-list-after-template-kw",
];
const LAX_C: &[&str] = &[
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];

/// Every builtin that the headers use exists for this target. The user's architecture only sets macros.
const GPU_TARGET: &[&str] =
    &["--cuda-gpu-arch=sm_90", "--cuda-feature=+ptx80", "-nocudainc", "-nocudalib", "--cuda-path=/nonexistent"];

/// The same for OpenMP. Asking for remarks that no pass makes has clang name the variables and lines of constructs.
const OFFLOAD: &[&str] = &[
    "--offload-arch=sm_90",
    "--cuda-feature=+ptx80",
    "-nogpulib",
    "-nogpuinc",
    "--cuda-path=/nonexistent",
    "-Rpass=^$",
];

/// These follow the user's flags, and undo those that are meant for the host.
const DEVICE_CODE: &[&str] = &[
    "-O2",
    "-g0",
    "-fno-fast-math",
    // Makes the standard library's `__builtin_sin` a call to the `sin` of our headers.
    "-fmath-errno",
    "-fcomplex-arithmetic=improved",
    // Kernels reinterpret memory freely, as `float4` for instance.
    "-fno-strict-aliasing",
    // A lane may pass a variable that it never set to a shuffle.
    "-Xclang=-no-enable-noundef-analysis",
    "-fno-stack-protector",
    "-fno-sanitize=all",
    "-fno-lto",
    // The host pass gives the warnings.
    "-w",
];

pub struct Clang<'a> {
    pub options: &'a Options,
    pub toolkit: &'a Toolkit,
    pub host_compiler: Option<HostCompiler>,
}

impl Clang<'_> {
    pub fn tool(name: &str) -> Command {
        Command::new(Path::new(anychip_llvm::TOOLS).join(name))
    }

    /// Reads a source for the device and writes bitcode, which no pass has touched, to standard output.
    pub fn device(&self, language: Language) -> Command {
        let options = self.options;
        let mut command = self.frontend(language);
        command.args(&options.device).args(DEVICE_CODE);
        command.args(options.fast_math.then_some("-fapprox-func"));
        command.arg(if options.no_contraction { "-ffp-contract=off" } else { "-ffp-contract=fast" });
        if language == Language::Gpu {
            command.arg(match options.dialect {
                Dialect::Hip => "-D__HIP_DEVICE_COMPILE__=1".into(),
                _ => format!("-D__CUDA_ARCH__={}0", options.arch()),
            });
            // Clang keeps OpenMP from this pass, which must still parse the host code that depends on it. From
            // version 5 on, omp.h needs its pragmas to be understood.
            command.args(options.has_openmp().then_some("-D_OPENMP=201511"));
        }
        if options.has_line_info() {
            command.args(["-Xclang", "-debug-info-kind=line-tables-only"]);
        }
        // The host pass does without this flag, which would register the code through a vendor's device linker.
        command.args((options.relocatable && language == Language::Gpu).then_some("-fgpu-rdc"));
        command.args(["--cuda-device-only", "-c", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-o", "-"]);
        command
    }

    /// Reads a source for the host.
    pub fn host(&self, language: Language) -> Command {
        let mut command = self.frontend(language);
        if language == Language::Gpu {
            // As with nvcc, the body of a kernel may call what is a device function only in the device pass.
            command.args(["--cuda-host-only", "-fgpu-defer-diag"]);
        }
        command.args(self.options.offloads(language).then_some("--offload-host-only"));
        command.args(&self.options.host).args(&self.options.dependencies);
        command
    }

    pub fn linker(&self) -> Command {
        let mut command = match &self.host_compiler {
            Some(compiler) => Command::new(&compiler.program),
            None => Self::tool("clang++"),
        };
        command.args(if self.host_compiler.is_some() { &[] } else { LIKE_GCC });
        command.args(&self.options.common).args(&self.options.host);
        command
    }

    /// Links the OpenMP runtime that clang's code calls, which has GCC's entry points too.
    pub fn openmp_runtime() -> [String; 5] {
        let directory = format!("{}/../lib", anychip_llvm::TOOLS);
        [format!("{directory}/libomp.so"), "-Xlinker".into(), "-rpath".into(), "-Xlinker".into(), directory]
    }

    fn frontend(&self, language: Language) -> Command {
        let options = self.options;
        let is_c = language == Language::C;
        let mut command = Self::tool(if is_c { "clang" } else { "clang++" });
        command.args(LIKE_GCC).args(if is_c { LAX_C } else { LAX_CXX });
        if !is_c {
            command.arg("-isystem").arg(templates::wrappers(self.toolkit.root()));
        }
        command.arg("-isystem").arg(self.toolkit.include());
        if let Some(compiler) = &self.host_compiler {
            command.args(compiler.own_headers.iter().flat_map(|directory| ["-isystem", directory]));
            command.args(compiler.cxx_headers.iter().flat_map(|directory| ["-stdlib++-isystem", directory]));
        }
        command.args(["-U__CUDA_ARCH__", "-U__CUDA_ARCH_LIST__"]);
        command.args(self.macros(language).iter().map(|definition| format!("-D{definition}")));
        if language == Language::Gpu {
            let [major, minor, _] = CUDA_VERSION;
            command.args(GPU_TARGET).arg("-Xclang").arg(format!("-target-sdk-version={major}.{minor}"));
            let first = if options.dialect == Dialect::Hip { "anychip/prelude.h" } else { "cuda_runtime.h" };
            command.arg("-include").arg(format!("{}/{first}", self.toolkit.include()));
        }
        command.args(if options.offloads(language) { OFFLOAD } else { &[] });
        // One command line serves both C and C++ files.
        let standard = options.standard.iter().map(|standard| format!("-std={standard}"));
        let flags = standard.chain(options.common.iter().cloned());
        command.args(flags.filter(|flag| !flag.starts_with("-std=") || flag.contains("++") != is_c));
        command.arg("-x").arg(match language {
            Language::Gpu => "cuda",
            Language::Cxx => "c++",
            Language::C => "c",
        });
        command
    }

    fn macros(&self, language: Language) -> Vec<String> {
        let options = self.options;
        let is_gpu = language == Language::Gpu;
        let mut macros = vec!["__ANYCHIP__".to_owned()];
        let mut define_if = |condition: bool, name: &str| macros.extend(condition.then(|| name.to_owned()));
        define_if(is_gpu && options.fast_math, "__ANYCHIP_FAST_MATH__");
        define_if(is_gpu && options.relocatable, "__CLANG_RDC__");
        match options.dialect {
            Dialect::OpenMp if !is_gpu => {}
            Dialect::Cuda | Dialect::OpenMp => {
                define_if(true, "__NVCC__");
                for (part, number) in ["MAJOR", "MINOR", "BUILD"].iter().zip(CUDA_VERSION) {
                    define_if(true, &format!("__CUDACC_VER_{part}__={number}"));
                }
                define_if(is_gpu, "__CUDACC__");
                // Thrust names its namespace after this, so C++ files need it too.
                define_if(true, &format!("__CUDA_ARCH_LIST__={}0", options.arch()));
                define_if(is_gpu && options.relocatable, "__CUDACC_RDC__");
            }
            Dialect::Hip => {
                define_if(true, "__HIP_PLATFORM_AMD__");
                for name in [
                    "__HIP__",
                    "__HIPCC__",
                    "__HIP_CLANG_ONLY__",
                    "__AMDGCN_WAVEFRONT_SIZE=32",
                    "__AMDGCN_WAVEFRONT_SIZE__=32",
                ] {
                    define_if(is_gpu, name);
                }
            }
        }
        macros
    }
}
