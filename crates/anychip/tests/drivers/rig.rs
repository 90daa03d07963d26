//! The drivers that `make tools` installs, and programs to run on them.

use crate::common::{Sandbox, repository, succeed, text};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, sync::LazyLock};

const CHECKERS: [&str; 7] = [
    "ZE_ENABLE_VALIDATION_LAYER",
    "ZE_ENABLE_PARAMETER_VALIDATION",
    "ZE_ENABLE_HANDLE_LIFETIME",
    "ZE_ENABLE_THREADING_VALIDATION",
    "ZEL_ENABLE_EVENTS_CHECKER",
    "ZEL_ENABLE_CERTIFICATION_CHECKER",
    "ZEL_ENABLE_BASIC_LEAK_CHECKER",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    Intel,
    Pocl,
    LevelZero,
}

impl Driver {
    /// PoCL is there only if micromamba was.
    pub fn installed() -> Vec<Driver> {
        let pocl = Driver::Pocl.vendors().exists().then_some(Driver::Pocl);
        pocl.into_iter().chain([Driver::Intel, Driver::LevelZero]).collect()
    }

    fn vendors(self) -> PathBuf {
        repository("target/drivers/vendors").join(if self == Driver::Pocl { "pocl" } else { "intel" })
    }
}

/// The folder of conda-forge's loader, which has more checkers, or else of Debian's.
fn loader() -> PathBuf {
    let newer = Some(repository("target/drivers/level0/lib")).filter(|folder| folder.exists());
    newer.unwrap_or_else(|| format!("/usr/lib/{}-linux-gnu", std::env::consts::ARCH).into())
}

static TEST_DRIVER: LazyLock<PathBuf> = LazyLock::new(|| {
    let (source, library) =
        (repository("tests/drivers/level0_driver.cpp"), Path::new(env!("CARGO_TARGET_TMPDIR")).join("libze_test.so"));
    let defined = fs::read_to_string(&source).unwrap();
    let exported = succeed(Command::new("nm").args(["-D", "-j"]).arg(loader().join("libze_loader.so.1")));
    let is_absent = |name: &&str| {
        let table = name.strip_suffix("ProcAddrTable").map(|start| start.trim_start_matches("zeGet"));
        table.is_some_and(|table| !defined.contains(&format!("\nTABLE({table},")))
    };
    let aliases = exported.lines().filter(is_absent).map(|name| format!("-Wl,--defsym={name}=leave_table_empty"));
    let mut compiler = Command::new("c++");
    succeed(
        compiler.args(["-std=c++20", "-shared", "-fPIC", "-o"]).args([&library, &source]).arg("-lOpenCL").args(aliases),
    );
    library
});

pub struct Program {
    pub sandbox: Sandbox,
    expected: Option<String>,
}

impl Program {
    /// `path` is within `tests`.
    pub fn build(path: &str) -> Self {
        let (sandbox, source) = (Sandbox::new(), repository("tests").join(path));
        sandbox.build_case(&source);
        Self { sandbox, expected: fs::read_to_string(source.with_extension("expected")).ok() }
    }

    /// `settings` are `NAME=VALUE` words.
    pub fn on(&self, driver: Driver, settings: &str) -> Command {
        let mut command = self.sandbox.program("case");
        choose(&mut command, driver).env("POCL_CACHE_DIR", self.sandbox.path("pocl"));
        command.envs(settings.split_whitespace().map(|setting| setting.split_once('=').unwrap()));
        command
    }

    /// Returns the program's messages if it fails. It may neither crash nor hang.
    pub fn outcome(&self, driver: Driver, settings: &str) -> Result<(), String> {
        let output = self.on(driver, settings).output().unwrap();
        let (printed, messages) = (text(&output.stdout), text(&output.stderr));
        let story = format!("{driver:?} {settings}: {}\n{printed}{messages}", output.status);
        assert!(matches!(output.status.code(), Some(0 | 1)), "{story}");
        assert!(!messages.to_lowercase().contains("deadlock"), "{story}");
        let is_right = output.status.success() && self.expected.as_ref().is_none_or(|expected| *expected == printed);
        if is_right { Ok(()) } else { Err(story) }
    }

    #[track_caller]
    pub fn passes(&self, driver: Driver, settings: &str) {
        self.outcome(driver, settings).unwrap_or_else(|story| panic!("{story}"));
    }

    #[track_caller]
    pub fn fails(&self, driver: Driver, settings: &str, message: &str) {
        let story = self.outcome(driver, settings).expect_err(settings);
        assert!(story.contains(message), "{story}");
    }
}

pub fn choose(command: &mut Command, driver: Driver) -> &mut Command {
    command.env("CHIP_BE", "opencl").env("OCL_ICD_VENDORS", driver.vendors());
    if driver == Driver::LevelZero {
        command.env("CHIP_BE", "level0").env("ZE_ENABLE_ALT_DRIVERS", &*TEST_DRIVER).env("LD_LIBRARY_PATH", loader());
        command.envs(CHECKERS.map(|name| (name, "1")));
    }
    command
}
