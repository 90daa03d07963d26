//! `anychip spirv`: tools for the device code in a binary.

use std::{
    ffi::OsString,
    fs,
    io::{self, Write},
    path::{self, Path, PathBuf},
    process::{Command, Stdio},
};

use anychip_spirv::{Binary, spec};
use anychip_translate::Scope;
use anyhow::{Context, Result, ensure};
use clap::Parser;

use crate::driver;

/// The modules of a host binary, or the one that a `.spv` file is.
fn modules(file: &Path) -> Result<Vec<Vec<u8>>> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    if bytes.starts_with(&spec::MAGIC_NUMBER.to_le_bytes()) {
        return Ok(vec![bytes]);
    }
    let images = anychip_image::find(&bytes).with_context(|| file.display().to_string())?;
    ensure!(!images.is_empty(), "{} holds no device code", file.display());
    Ok(images.iter().map(|image| image.spirv.to_vec()).collect())
}

fn numbered(first: &Path, index: usize) -> PathBuf {
    if index == 0 { first.to_owned() } else { first.with_extension(format!("{index}.spv")) }
}

pub fn write(path: &Path, contents: &[u8]) -> Result<()> {
    fs::write(path, contents).with_context(|| format!("cannot write {}", path.display()))
}

pub fn extract(file: &Path, output: &Path) -> Result<()> {
    for (index, module) in modules(file)?.iter().enumerate() {
        write(&numbered(output, index), module)?;
    }
    Ok(())
}

pub fn disassemble(file: &Path) -> Result<()> {
    for module in modules(file)? {
        let module = Binary::from_bytes(&module).with_context(|| file.display().to_string())?;
        match write!(io::stdout(), "{module}") {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written?,
        }
    }
    Ok(())
}

/// Runs one of Khronos' tools on some bytes, and returns its output.
pub fn khronos_tool(name: &str, options: &[&str], input: &[u8]) -> Result<Vec<u8>> {
    let mut file = tempfile::NamedTempFile::new()?;
    file.write_all(input)?;
    let output = Command::new(name).args(options).arg(file.path()).stdin(Stdio::null()).output();
    let output = output.with_context(|| format!("cannot run {name}: install SPIRV-Tools, from 2025 or later"))?;
    ensure!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr).trim());
    Ok(output.stdout)
}

/// What a device needs: that the module can be read as kernels.
fn check_kernel_rules(module: &[u8]) -> Result<()> {
    anychip_translate::read(module, Scope::All)?.verify().map_err(anyhow::Error::msg)
}

fn check_specification(module: &[u8]) -> Result<()> {
    khronos_tool("spirv-val", &[], module).map(drop)
}

pub fn validate(file: &Path) -> Result<()> {
    for (index, module) in modules(file)?.iter().enumerate() {
        let checked = check_kernel_rules(module).and_then(|()| check_specification(module));
        checked.with_context(|| format!("{}: module {index}", file.display()))?;
        println!("{}: module {index} is valid", file.display());
    }
    Ok(())
}

/// Checks what the compiler has just written, as far as `CHIP_VERIFY_MODE` asks.
pub fn verify(source: &Path, image: &[u8]) -> Result<()> {
    let mode = anychip_hal::settings::choice("CHIP_VERIFY_MODE", &["off", "failures", "all"])?;
    if mode.is_none_or(|mode| mode == "off") {
        return Ok(());
    }
    let module = anychip_image::Image::parse(image)?.spirv;
    let checks = [("kernel rules", check_kernel_rules(module)), ("specification", check_specification(module))];
    let is_valid = checks.iter().all(|(_, outcome)| outcome.is_ok());
    for (name, outcome) in checks.iter().filter(|_| !is_valid || mode == Some("all")) {
        let outcome = outcome.as_ref().map_or_else(|error| format!("{error:#}"), |()| "passed".into());
        eprintln!("{}: {name:13}  {outcome}", source.display());
    }
    ensure!(is_valid, "{}: the SPIR-V did not pass what CHIP_VERIFY_MODE asks for", source.display());
    Ok(())
}

/// Prints the SPIR-V of an executable as text.
#[derive(Parser)]
#[command(name = "spirv-extractor")]
pub struct Extractor {
    /// Say that a test is to be skipped if its kernels use doubles, and otherwise run it
    #[arg(long)]
    check_for_doubles: bool,
    /// Check it against the specification and anychip's rules for kernels
    #[arg(long)]
    validate: bool,
    /// Write OUT.spv and its text, OUT.txt
    #[arg(short, value_name = "OUT")]
    output: Option<PathBuf>,
    file: PathBuf,
    /// For the program, with --check-for-doubles
    #[arg(allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl Extractor {
    pub fn run(&self) -> Result<()> {
        let file = &*self.file;
        if let Some(output) = &self.output {
            let is_complete = output.extension().is_some_and(|extension| extension == "spv");
            let first = if is_complete { output.clone() } else { output.with_added_extension("spv") };
            for (index, module) in modules(file)?.iter().enumerate() {
                let path = numbered(&first, index);
                write(&path.with_extension("txt"), Binary::from_bytes(module)?.to_string().as_bytes())?;
                write(&path, module)?;
            }
        }
        if self.validate {
            validate(file)?;
        }
        if self.check_for_doubles {
            return self.run_without_doubles();
        }
        if self.validate || self.output.is_some() { Ok(()) } else { disassemble(file) }
    }

    fn run_without_doubles(&self) -> Result<()> {
        let is_double =
            |one: anychip_spirv::Instruction| one.op == spec::Op::TypeFloat && one.operands.get(1) == Some(&64);
        // A program that compiles its kernels as it runs holds none.
        for module in modules(&self.file).unwrap_or_default() {
            if Binary::from_bytes(&module)?.instructions().any(is_double) {
                println!("HIP_SKIP_THIS_TEST: Kernel uses doubles");
                return Ok(());
            }
        }
        driver::execute(Command::new(path::absolute(&self.file)?).args(&self.arguments))
    }
}
