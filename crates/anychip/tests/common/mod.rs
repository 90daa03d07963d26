//! A scratch directory, and the commands of a toolkit that only the tests use.
#![allow(dead_code)]

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
};

use tempfile::TempDir;

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Runs a command that must succeed, and returns what it printed.
#[track_caller]
pub fn succeed(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(status.success(), "{command:?}: {status}\n{}{}", text(&stdout), text(&stderr));
    text(&stdout)
}

/// Runs a command that must fail cleanly, and returns its messages.
#[track_caller]
pub fn fail(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{command:?}\n{}", text(&output.stderr));
    text(&output.stderr)
}

pub struct Sandbox {
    directory: TempDir,
    pub home: PathBuf,
}

impl Sandbox {
    pub fn new() -> Self {
        // The names are awkward on purpose.
        let directory = tempfile::Builder::new().prefix("café d'été ").tempdir().unwrap();
        let sandbox = Self { directory, home: Path::new(env!("CARGO_TARGET_TMPDIR")).join("the toolkit") };
        succeed(sandbox.anychip().arg("env"));
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.directory).env("ANYCHIP_HOME", &self.home);
        // Cargo sets this to its target directory, which may hold another runtime.
        command.env_remove("LD_LIBRARY_PATH");
        command.env("CPLUS_INCLUDE_PATH", repository("target/rocprim/usr/include"));
        command.env("CHIP_BE", "cpu").env("CHIP_MODULE_CACHE_DIR", self.path("cache"));
        command
    }

    pub fn anychip(&self) -> Command {
        self.command(env!("CARGO_BIN_EXE_anychip"))
    }

    /// A command of the toolkit, from a line with a shell's quoting.
    pub fn tool(&self, line: &str) -> Command {
        let words = shlex::split(line).unwrap();
        let mut command = self.command(self.home.join("bin").join(&words[0]));
        command.args(&words[1..]);
        command
    }

    /// Builds the program `case` from a CUDA or HIP source, in which a line `// flags: ...` adds flags.
    pub fn build_case(&self, source: &Path) {
        // Unoptimised host code compiles faster, and device code is the same either way.
        let compiler = match source.extension().and_then(|extension| extension.to_str()) {
            Some("hip") => "hipcc -O0",
            Some("cpp") => "anychip cc",
            _ => "nvcc -arch=sm_80",
        };
        let text = fs::read_to_string(source).unwrap();
        let flags = text.lines().find_map(|line| line.strip_prefix("// flags:")).unwrap_or_default();
        succeed(self.tool(&format!("{compiler} -std=c++17 -o case")).arg(source).args(shlex::split(flags).unwrap()));
    }

    /// A program in the directory, which is stopped if it hangs.
    pub fn program(&self, name: &str) -> Command {
        let mut command = self.command("timeout");
        command.arg("120").arg(self.path(name));
        command
    }
}
