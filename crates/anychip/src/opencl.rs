//! `anychip spirv compile`: shows what an OpenCL driver makes of SPIR-V.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anychip_spirv::Binary;
use anyhow::{Context, Result, ensure};
use clap::Parser;
use walkdir::WalkDir;

use crate::spirv::{khronos_tool, write};

/// Build SPIR-V with an OpenCL driver, show the log, and write NAME_device.bin to the working directory
#[derive(Parser)]
#[command(name = "opencl-spirv-compiler")]
pub struct Compiler {
    /// .spv and .spvasm files, or directories to search for them
    #[arg(required = true, value_name = "FILE|DIR")]
    inputs: Vec<PathBuf>,
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension == wanted)
}

impl Compiler {
    pub fn run(&self) -> Result<()> {
        let mut files = Vec::new();
        for entry in self.inputs.iter().flat_map(|input| WalkDir::new(input).sort_by_file_name()) {
            let entry = entry?;
            let is_wanted =
                entry.depth() == 0 || ["spv", "spvasm"].iter().any(|kind| has_extension(entry.path(), kind));
            files.extend((is_wanted && !entry.path().is_dir()).then(|| entry.into_path()));
        }
        ensure!(!files.is_empty(), "there is no .spv or .spvasm file");
        let outcomes = files.iter().map(|file| compile(file).with_context(|| file.display().to_string()));
        let failures = outcomes.filter_map(Result::err).inspect(|error| eprintln!("{error:#}")).count();
        ensure!(failures == 0, "{failures} of {} files did not compile", files.len());
        Ok(())
    }
}

fn compile(file: &Path) -> Result<()> {
    let mut module = fs::read(file)?;
    if has_extension(file, "spvasm") {
        // Left to itself, the assembler claims the newest version, which few drivers take.
        let text = String::from_utf8_lossy(&module);
        let version = text.lines().find_map(|line| line.strip_prefix("; Version: ")).unwrap_or("1.2").trim();
        module = khronos_tool("spirv-as", &["--target-env", &format!("spv{version}"), "-o", "-"], &module)?;
    }
    // Drivers can crash on a malformed module.
    let module = Binary::from_bytes(&module)?.to_bytes();
    khronos_tool("spirv-val", &[], &module)?;
    let (log, binary) = anychip_opencl::compile(&module)?;
    let mut output = file.file_stem().unwrap_or_default().to_owned();
    output.push("_device.bin");
    write(output.as_ref(), &binary)?;
    println!("{}: wrote {}\n{log}", file.display(), output.display());
    Ok(())
}
