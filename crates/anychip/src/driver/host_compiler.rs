//! The compiler that `-ccbin` names. Clang still compiles, with that compiler's headers; the compiler itself links.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};

pub struct HostCompiler {
    pub program: PathBuf,
    /// What a wrapper such as `mpicxx` adds to the include path.
    pub own_headers: Vec<String>,
    /// The directories of its C++ library.
    pub cxx_headers: Vec<String>,
}

impl HostCompiler {
    /// `name` is a program, or a directory that holds `g++`.
    pub fn ask(name: &Path) -> Result<Self> {
        let program = if name.is_dir() { name.join("g++") } else { name.into() };
        let output = Command::new(&program).args(["-E", "-v", "-x", "c++", "/dev/null"]).env("LC_ALL", "C").output();
        let output = output.with_context(|| format!("cannot start the host compiler {}", program.display()))?;
        let report = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "the host compiler {} does not read C++:\n{report}", program.display());

        let list = report.lines().skip_while(|line| !line.starts_with("#include <...>")).skip(1);
        let directories = list.map_while(|line| line.strip_prefix(' ')).map(String::from);
        let is_cxx = |directory: &String| directory.contains("/c++/");
        Ok(Self {
            program,
            own_headers: directories.clone().take_while(|directory| !is_cxx(directory)).collect(),
            cxx_headers: directories.filter(is_cxx).collect(),
        })
    }
}
