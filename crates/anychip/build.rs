//! Builds the runtime library, which the executable embeds so that `cargo install` delivers a whole toolkit.
//!
//! Cargo cannot yet depend on another crate's shared library, so a nested cargo builds it, always optimised.

#[path = "loader/stubs.rs"]
mod stubs;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

/// What the outer cargo sets for its own build. Without them, `build`, `test` and `clippy` share one nested build.
const OUTER_SETTINGS: &[&str] = &["RUSTC_WORKSPACE_WRAPPER", "CLIPPY_ARGS", "CARGO_BUILD_BUILD_DIR"];

fn variable(name: &str) -> PathBuf {
    env::var_os(name).unwrap_or_else(|| panic!("cargo sets {name}")).into()
}

fn watch(path: &Path) {
    println!("cargo::rerun-if-changed={}", path.display());
}

fn main() {
    let workspace = variable("CARGO_MANIFEST_DIR").join("../..");
    let (out, target) = (variable("OUT_DIR"), variable("TARGET"));
    // OUT_DIR is TARGET_DIR/PROFILE/build/PACKAGE/out.
    let nested = out.ancestors().nth(4).expect("OUT_DIR lies in a target directory").join("runtime");

    let mut cargo = Command::new(variable("CARGO"));
    cargo.current_dir(&workspace).args(["build", "--release", "--package", "anychip-capi"]);
    cargo.arg("--target").arg(&target).arg("--target-dir").arg(&nested);
    for name in OUTER_SETTINGS {
        cargo.env_remove(name);
    }
    assert!(cargo.status().expect("cargo starts").success(), "the runtime library did not build");

    let built = nested.join(target).join("release");
    fs::copy(built.join("libanychip.so"), out.join("libanychip.so")).expect("cargo built libanychip.so");
    let loader = variable("CARGO_MANIFEST_DIR").join("loader/loader.c");
    stubs::build(&variable("DEP_ANYCHIP_LLVM_TOOLS"), &loader, &out);
    watch(&loader);

    // The dependency file is one make rule, with spaces in paths escaped.
    let rule = fs::read_to_string(built.join("libanychip.d")).expect("cargo wrote libanychip.d").replace("\\ ", "\0");
    for source in rule.split_whitespace().skip(1) {
        watch(Path::new(&source.replace('\0', " ")));
    }
    for input in ["include", "cmake", "Cargo.toml", "Cargo.lock"] {
        watch(&workspace.join(input));
    }
    // The toolkit is refreshed when this identifier changes.
    println!("cargo::rustc-link-arg-bins=-Wl,--build-id");
}
