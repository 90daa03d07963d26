use anychip_llvm::Module;
use anychip_translate::{DATA_LAYOUT, TRIPLE};
use std::process::Command;

pub fn with_target(ir: &str) -> String {
    format!("target datalayout = \"{DATA_LAYOUT}\"\ntarget triple = \"{TRIPLE}\"\n{ir}")
}

pub fn parse(ir: &str) -> Module {
    let module = Module::parse(with_target(ir).as_bytes()).unwrap();
    module.verify().unwrap();
    module
}

#[track_caller]
pub fn validate(spirv: &[u8]) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, spirv).unwrap();
    let output = Command::new("spirv-val").arg(file.path()).output().expect("spirv-val is on PATH");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
