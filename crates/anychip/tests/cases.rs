//! Each program in `tests/cases/GROUP` builds, holds valid SPIR-V, and passes vectorised and in the reference mode.
//!
//! A program passes by exiting with 0 and, if `NAME.expected` stands beside it, printing exactly that. A line
//! `// flags: ...` adds compiler flags.

mod common;

use std::{fs, path::Path};

use common::{Sandbox, repository, succeed};
use libtest_mimic::{Arguments, Trial};

fn check(source: &Path, compiler: &str) {
    let sandbox = Sandbox::new();
    let text = fs::read_to_string(source).unwrap();
    let flags = text.lines().find_map(|line| line.strip_prefix("// flags:")).unwrap_or_default();
    succeed(sandbox.tool(&format!("{compiler} -std=c++17 -o case {flags}")).arg(source));
    succeed(&mut sandbox.tool("anychip spirv extract case -o case.spv"));
    succeed(sandbox.command("spirv-val").arg("case.spv"));

    let expected = fs::read_to_string(source.with_extension("expected")).ok();
    let vectorised = succeed(sandbox.program("case").env_remove("ANYCHIP_CPU_MODE"));
    let reference = succeed(sandbox.program("case").env("ANYCHIP_CPU_MODE", "reference"));
    if let Some(expected) = expected {
        assert_eq!(vectorised, expected);
        assert_eq!(reference, expected);
    }
}

fn main() {
    let entries = |directory: &Path| fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    let root = repository("tests/cases");
    let mut trials = Vec::new();
    for source in entries(&root).filter(|group| group.is_dir()).flat_map(|group| entries(&group)) {
        // Unoptimised host code compiles faster, and device code is the same either way.
        let compiler = match source.extension().and_then(|extension| extension.to_str()) {
            Some("cu") => "nvcc -arch=sm_80",
            Some("hip") => "hipcc -O0",
            _ => continue,
        };
        let name = source.strip_prefix(&root).unwrap().with_extension("").display().to_string();
        trials.push(Trial::test(name, move || {
            check(&source, compiler);
            Ok(())
        }));
    }
    assert!(!trials.is_empty());
    trials.sort_by(|a, b| a.name().cmp(b.name()));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
