//! Links the parts of LLVM 22 that we use, statically. `LLVM_CONFIG` names another `llvm-config`.

use std::{env, process::Command};

const COMPONENTS: &[&str] = &["passes", "linker", "bitreader", "bitwriter", "irreader", "x86", "aarch64", "nvptx"];

fn llvm_config(arguments: &[&str]) -> String {
    let program = env::var("LLVM_CONFIG").unwrap_or_else(|_| "llvm-config-22".into());
    match Command::new(&program).args(arguments).output() {
        Ok(output) if output.status.success() => String::from_utf8_lossy(&output.stdout).trim().to_owned(),
        failure => panic!("cannot run {program} ({failure:?}): run `make setup`, or set LLVM_CONFIG to LLVM 22's"),
    }
}

fn main() {
    println!("cargo::rerun-if-env-changed=LLVM_CONFIG");
    let version = llvm_config(&["--version"]);
    assert!(version.starts_with("22."), "anychip needs LLVM 22, but llvm-config reports {version}");
    println!("cargo::rustc-link-search=native={}", llvm_config(&["--libdir"]));
    for flag in llvm_config(&[&["--link-static", "--libs"], COMPONENTS].concat()).split_whitespace() {
        println!("cargo::rustc-link-lib=static:-bundle={}", flag.trim_start_matches("-l"));
    }
    for library in ["stdc++", "z", "zstd"] {
        println!("cargo::rustc-link-lib={library}");
    }
    let tools = llvm_config(&["--bindir"]);
    println!("cargo::metadata=tools={tools}");
    println!("cargo::rustc-env=ANYCHIP_LLVM_BIN={tools}");
    println!("cargo::rustc-env=ANYCHIP_LLVM_VERSION={version}");
}
