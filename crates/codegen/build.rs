//! Compiles the device library to bitcode: one file for each target's own folder and for OpenMP's, and one for all the other folders.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const TARGETS: [&str; 4] = ["cpu", "nvidia", "spirv", "openmp"];
const FLAGS: &str = "--target=nvptx64-nvidia-cuda -std=c++20 -O2 -ffreestanding -nostdinc -fno-exceptions -fno-rtti \
    -Xclang -no-enable-noundef-analysis \
    -ffp-contract=off -fno-math-errno -fno-vectorize -fno-slp-vectorize -Wall -Werror -emit-llvm -c";

fn sources(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else {
        return Vec::from_iter(path.extension().is_some_and(|extension| extension == "cpp").then(|| path.to_owned()));
    };
    let mut all: Vec<_> = entries.flat_map(|entry| sources(&entry.expect("the folder is readable").path())).collect();
    all.sort();
    all
}

fn run(command: &mut Command) {
    let status = command.status().unwrap_or_else(|error| panic!("cannot run {command:?} ({error}): run `make setup`"));
    assert!(status.success(), "{command:?} failed");
}

fn build(name: &str, sources: &[&PathBuf]) {
    let variable = |name| PathBuf::from(env::var_os(name).expect("cargo sets it"));
    let (tools, out) = (variable("DEP_ANYCHIP_LLVM_TOOLS"), variable("OUT_DIR"));
    let mut link = Command::new(tools.join("llvm-link"));
    for (index, source) in sources.iter().enumerate() {
        let bitcode = out.join(format!("{name}-{index}.bc"));
        run(Command::new(tools.join("clang++")).args(FLAGS.split_whitespace()).arg(source).arg("-o").arg(&bitcode));
        link.arg(bitcode);
    }
    run(link.arg("-o").arg(out.join(format!("{name}.bc"))));
}

fn main() {
    let root = Path::new("../../device");
    println!("cargo::rerun-if-changed={}", root.display());
    println!("cargo::rerun-if-changed=../../include/anychip/float8_formats.h");
    println!("cargo::rerun-if-changed=../../include/anychip/math.h");
    let all = sources(root);
    let is_for = |source: &Path, target| source.starts_with(root.join(target));
    for target in TARGETS {
        build(target, &Vec::from_iter(all.iter().filter(|source| is_for(source, target))));
    }
    build(
        "portable",
        &Vec::from_iter(all.iter().filter(|source| !TARGETS.iter().any(|target| is_for(source, target)))),
    );
}
