//! The subcommands of `anychip`.

use std::{
    ffi::{OsString, c_int},
    io::{self, Read, Write},
    path::PathBuf,
    process::Command,
};

use anyhow::{Context, Result, bail};
use clap::{Parser, Subcommand};

use crate::{
    driver::{self, Dialect, Exited},
    spirv,
    toolkit::Toolkit,
};

/// Compiles unmodified CUDA and HIP to one executable that runs on any chip.
#[derive(Parser)]
#[command(name = "anychip", version)]
enum Anychip {
    /// Compile a CUDA or HIP program and run it
    #[command(override_usage = "anychip run FILE [COMPILER FLAGS]... [-- ARGUMENTS...]")]
    Run {
        /// The source, then nvcc's flags (hipcc's for a .hip file), then `--` and the program's arguments
        #[arg(required = true, allow_hyphen_values = true, trailing_var_arg = true, value_name = "FILE")]
        words: Vec<OsString>,
    },
    /// Compile C or C++ with clang's flags; with -fopenmp, target regions run on any device
    #[command(disable_help_flag = true)]
    Cc {
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        arguments: Vec<String>,
    },
    /// Print the settings that put nvcc and hipcc on PATH; use as eval "$(anychip env)"
    Env,
    /// Fetch Thrust, CUB, libcu++ and RMM now, instead of when a program first includes them
    Fetch,
    /// List the devices that programs can run on
    Devices {
        /// Show the properties of each device that a program sees, as hipInfo does
        #[arg(long)]
        properties: bool,
    },
    /// Inspect device code
    #[command(subcommand)]
    Spirv(Spirv),
    /// Compile one kernel for the runtime: a request on standard input, the reply on standard output
    #[command(hide = true)]
    Jit,
}

#[derive(Subcommand)]
enum Spirv {
    /// Write the SPIR-V of an executable, library or object to a file
    Extract {
        file: PathBuf,
        /// With several modules, those after the first go to OUT.1.spv, OUT.2.spv and so on, for OUT.spv
        #[arg(short, value_name = "OUT")]
        output: PathBuf,
    },
    /// Print SPIR-V as text, from a .spv file or a binary that holds some
    Dis {
        file: PathBuf,
    },
    /// Check SPIR-V against the specification, with spirv-val, and against anychip's rules for kernels
    Validate {
        file: PathBuf,
    },
    Compile(crate::opencl::Compiler),
}

pub fn main() -> Result<()> {
    match Anychip::parse() {
        Anychip::Run { words } => run(&words),
        Anychip::Cc { arguments } => driver::main(Dialect::OpenMp, arguments),
        Anychip::Jit => jit(),
        Anychip::Env => environment(),
        Anychip::Fetch => Toolkit::installed()?.fetch_templates(),
        Anychip::Devices { properties } => devices(properties),
        Anychip::Spirv(Spirv::Compile(compiler)) => compiler.run(),
        Anychip::Spirv(Spirv::Validate { file }) => spirv::validate(&file),
        Anychip::Spirv(Spirv::Extract { file, output }) => spirv::extract(&file, &output),
        Anychip::Spirv(Spirv::Dis { file }) => spirv::disassemble(&file),
    }
}

fn run(words: &[OsString]) -> Result<()> {
    let mut halves = words.splitn(2, |word| word == "--");
    let (flags, arguments) = (halves.next().unwrap_or_default(), halves.next().unwrap_or_default());
    let flags = flags.iter().map(|flag| flag.to_str().map(String::from).context("a compiler flag is not UTF-8"));
    let flags = flags.collect::<Result<Vec<_>>>()?;
    let dialect =
        if flags.iter().any(|flag| flag.to_lowercase().ends_with(".hip")) { Dialect::Hip } else { Dialect::Cuda };

    let scratch = tempfile::tempdir()?;
    let program = driver::build_program(dialect, flags, scratch.path())?;
    driver::execute(Command::new(program).args(arguments))
}

fn jit() -> Result<()> {
    let mut request = Vec::new();
    io::stdin().read_to_end(&mut request)?;
    let mut output = io::stdout();
    output.write_all(&anychip_codegen::serve(&request))?;
    Ok(output.flush()?)
}

fn environment() -> Result<()> {
    let toolkit = Toolkit::installed()?;
    let root = shlex::try_quote(toolkit.root())?;
    println!("export PATH={root}/bin:\"$PATH\"");
    for name in ["CUDA_HOME", "CUDA_PATH", "HIP_PATH", "ROCM_PATH"] {
        println!("export {name}={root}");
    }
    Ok(())
}

#[allow(unsafe_code)]
pub fn devices(properties: bool) -> Result<()> {
    let path = Toolkit::installed()?.runtime();
    // SAFETY: This is our own runtime, which runs nothing when it is loaded.
    let library = unsafe { libloading::Library::new(&path) }?;
    let name = if properties { "anychip_print_properties" } else { "anychip_print_devices" };
    // SAFETY: The runtime defines the function with this signature.
    let print = *unsafe { library.get::<extern "C" fn() -> c_int>(name.as_bytes()) }?;
    // The runtime may start threads, so it is never unloaded.
    std::mem::forget(library);
    if print() != 0 {
        bail!(Exited(1));
    }
    Ok(())
}
