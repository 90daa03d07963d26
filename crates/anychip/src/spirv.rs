//! `anychip spirv`: tools for the device code in a binary.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use anychip_spirv::{Binary, spec};
use anyhow::{Context, Result, ensure};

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

pub fn extract(file: &Path, output: &Path) -> Result<()> {
    for (index, module) in modules(file)?.iter().enumerate() {
        let path = if index == 0 { output.to_owned() } else { output.with_extension(format!("{index}.spv")) };
        fs::write(&path, module).with_context(|| format!("cannot write {}", path.display()))?;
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
