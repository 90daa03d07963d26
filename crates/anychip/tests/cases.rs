//! Each program in `tests/cases/GROUP` builds, holds valid SPIR-V, and passes vectorised and in the reference mode.
//!
//! A program passes by exiting with 0 and, if `NAME.expected` stands beside it, printing exactly that. A line
//! `// flags: ...` adds compiler flags. Where there is an NVIDIA card, the same executable must pass on it too, with the
//! setting of a line `// nvidia: NAME=VALUE`, unless the line is `// nvidia: skip`. A program whose executable holds no
//! kernel says `// no device code`. With `// tunings: N`, it also runs with each of the first N tunings forced on it.

mod common;

use std::{fs, path::Path};

use common::{Sandbox, repository, succeed};
use libtest_mimic::{Arguments, Trial};

fn check(source: &Path, has_card: bool) {
    let sandbox = Sandbox::new();
    sandbox.build_case(source);
    let text = fs::read_to_string(source).unwrap();
    if !text.lines().any(|line| line == "// no device code") {
        succeed(&mut sandbox.tool("anychip spirv extract case -o case.spv"));
        succeed(sandbox.command("spirv-val").arg("case.spv"));
    }

    let expected = fs::read_to_string(source.with_extension("expected")).ok();
    let vectorised = succeed(sandbox.program("case").env_remove("ANYCHIP_CPU_MODE"));
    let reference = succeed(sandbox.program("case").env("ANYCHIP_CPU_MODE", "reference"));
    let for_card = text.lines().find_map(|line| line.strip_prefix("// nvidia: ")).unwrap_or_default();
    let on_card = (has_card && for_card != "skip")
        .then(|| succeed(sandbox.program("case").env("CHIP_BE", "nvidia").envs(for_card.split_once('='))));
    let tunings = text.lines().find_map(|line| line.strip_prefix("// tunings: ")?.parse().ok()).unwrap_or(0_u32);
    for (backend, count) in [("cpu", tunings.min(1)), ("nvidia", if has_card { tunings } else { 0 })] {
        for position in 0..count {
            succeed(sandbox.program("case").env("CHIP_BE", backend).env("ANYCHIP_TUNING", position.to_string()));
        }
    }
    if let Some(expected) = expected {
        [vectorised, reference].into_iter().chain(on_card).for_each(|printed| assert_eq!(printed, expected));
    }
}

fn main() {
    let entries = |directory: &Path| fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    let root = repository("tests/cases");
    let (mut trials, no_card) = (Vec::new(), anychip_runtime::backends::open("nvidia").err());
    let has_card = no_card.is_none();
    for source in entries(&root).filter(|group| group.is_dir()).flat_map(|group| entries(&group)) {
        if source.extension().is_none_or(|extension| !["cu", "hip", "cpp"].iter().any(|known| extension == *known)) {
            continue;
        }
        let name = source.strip_prefix(&root).unwrap().with_extension("").display().to_string();
        trials.push(Trial::test(name, move || {
            check(&source, has_card);
            Ok(())
        }));
    }
    assert!(!trials.is_empty());
    trials
        .extend(no_card.map(|why| Trial::test(format!("nvidia ({why})"), || Err(why.into())).with_ignored_flag(true)));
    trials.sort_by(|a, b| a.name().cmp(b.name()));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
