//! The compiler drivers. `nvcc` and `hipcc` are two tables of flags that fill one set of [`Options`].

mod cc;
mod clang;
mod flags;
mod hipcc;
mod host_compiler;
mod nvcc;
mod options;
mod relocatable;
mod stand_ins;
mod steps;
mod syntax;

use std::{
    fmt,
    os::unix::process::ExitStatusExt,
    path::{Path, PathBuf},
    process::{Command, ExitStatus},
};

use anyhow::{Context, Result, bail, ensure};

use crate::toolkit::Toolkit;
use clang::Clang;
pub use options::Dialect;
use options::{Goal, Language, Options};
use steps::Build;

/// The releases whose interfaces the headers follow.
const CUDA_VERSION: [u32; 3] = [12, 4, 0];
pub const HIP_VERSION: &str = "6.2.0";

/// A child process failed and has said why. We end with its status.
#[derive(Debug)]
pub struct Exited(pub u8);

impl fmt::Display for Exited {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "exit status {}", self.0)
    }
}

impl std::error::Error for Exited {}

pub fn main(dialect: Dialect, arguments: Vec<String>) -> Result<()> {
    carry_out(&parse(dialect, arguments)?)
}

/// The `clang++` of a HIP installation, which CMake wants instead of hipcc, and may use for plain C++ too.
pub fn hip_clang(arguments: Vec<String>) -> Result<()> {
    let mut options = Options { dialect: Dialect::Hip, is_clang: true, ..Options::default() };
    let parsed = flags::parse(&hipcc::SYNTAX, arguments.clone(), &mut options);
    let is_hip = options.sources().any(|(_, language)| language == Language::Gpu) || options.hip_link;
    if !is_hip {
        return execute(Clang::tool("clang++").args(arguments));
    }
    parsed.and_then(|()| carry_out(&options))
}

fn carry_out(options: &Options) -> Result<()> {
    let dialect = options.dialect;
    match options.goal {
        Goal::Version => print!("{}", version(dialect)),
        Goal::Help => print!("{}", flags::help(syntax(dialect))),
        _ => Build::new(options, &Toolkit::installed()?)?.run()?,
    }
    Ok(())
}

/// Builds an optimised executable in `directory`, or where the flags say, and returns its path.
pub fn build_program(dialect: Dialect, flags: Vec<String>, directory: &Path) -> Result<PathBuf> {
    let mut options = parse(dialect, ["-O2".into()].into_iter().chain(flags).collect())?;
    ensure!(options.goal == Goal::Link, "these flags do not build a program to run");
    let program = std::path::absolute(options.output.get_or_insert_with(|| directory.join("program")))?;
    Build::new(&options, &Toolkit::installed()?)?.run()?;
    Ok(program)
}

pub fn execute(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| cannot_start(command))?;
    check(command, status)
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().display())
}

fn check(command: &Command, status: ExitStatus) -> Result<()> {
    if let Some(signal) = status.signal() {
        eprintln!("{} ended with {status}", command.get_program().display());
        bail!(Exited(128 + signal as u8));
    }
    ensure!(status.success(), Exited(status.code().unwrap_or(1) as u8));
    Ok(())
}

fn syntax(dialect: Dialect) -> &'static flags::Syntax {
    match dialect {
        Dialect::Cuda => &nvcc::SYNTAX,
        Dialect::Hip => &hipcc::SYNTAX,
        Dialect::OpenMp => &cc::SYNTAX,
    }
}

fn parse(dialect: Dialect, arguments: Vec<String>) -> Result<Options> {
    let mut options = Options { dialect, ..Options::default() };
    flags::parse(syntax(dialect), arguments, &mut options)?;
    Ok(options)
}

/// Build systems look for the vendors' words here.
fn version(dialect: Dialect) -> String {
    let ours = format!("anychip {}", env!("CARGO_PKG_VERSION"));
    let [major, minor, build] = CUDA_VERSION;
    match dialect {
        Dialect::Cuda => format!(
            "{ours}, standing in for nvcc: NVIDIA (R) Cuda compiler driver\n\
             Cuda compilation tools, release {major}.{minor}, V{major}.{minor}.{build}\n"
        ),
        Dialect::OpenMp => format!("{ours}, on clang version {}\n", anychip_llvm::VERSION),
        Dialect::Hip => format!("HIP version: {HIP_VERSION}\n{ours}, on clang version {}\n", anychip_llvm::VERSION),
    }
}
