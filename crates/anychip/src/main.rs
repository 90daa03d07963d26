//! The one executable. The name that it is called by decides what it is: a compiler driver, `hipconfig` or `anychip`.

mod commands;
mod driver;
mod hipconfig;
mod opencl;
mod spirv;
mod templates;
mod toolkit;

use std::{env, path::Path, process::ExitCode};

use anyhow::{Result, anyhow};
use clap::Parser;

use driver::Dialect;

fn text_arguments() -> Result<Vec<String>> {
    let text = env::args_os().skip(1).map(|argument| argument.into_string());
    text.map(|argument| argument.map_err(|bytes| anyhow!("the argument `{}` is not UTF-8", bytes.display()))).collect()
}

fn dispatch(name: &str) -> Result<()> {
    match name {
        "nvcc" | "cucc" => driver::main(Dialect::Cuda, text_arguments()?),
        "hipcc" => driver::main(Dialect::Hip, text_arguments()?),
        "clang++" => driver::hip_clang(text_arguments()?),
        "rocm_agent_enumerator" => hipconfig::list_agents(),
        "hipconfig" => hipconfig::main(&text_arguments()?),
        "hipInfo" => commands::devices(true),
        "opencl-spirv-compiler" => opencl::Compiler::parse().run(),
        "spirv-extractor" => spirv::Extractor::parse().run(),
        _ => commands::main(),
    }
}

fn main() -> ExitCode {
    let program = env::args_os().next().unwrap_or_default();
    let name = Path::new(&program).file_name().and_then(|name| name.to_str()).unwrap_or("anychip");
    let Err(error) = dispatch(name) else { return ExitCode::SUCCESS };
    if let Some(driver::Exited(code)) = error.downcast_ref() {
        return ExitCode::from(*code);
    }
    eprintln!("{name}: error: {error:#}");
    ExitCode::FAILURE
}
