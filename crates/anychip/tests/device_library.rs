//! The portable device library, compiled for the host and checked by the programs in `tests/device`.

mod common;

use std::{collections::BTreeSet, fs, path::Path, process::Command};

use common::{Sandbox, repository, succeed};

fn sources(directory: &str) -> Vec<std::path::PathBuf> {
    let paths = fs::read_dir(repository(directory)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "cpp")).collect()
}

fn tool(name: &str) -> Command {
    Command::new(Path::new(anychip_llvm::TOOLS).join(name))
}

/// The names in a text that follow `marker` and start with the library's prefix.
fn symbols(text: &str, marker: &str) -> BTreeSet<String> {
    let name = |rest: &str| rest.chars().take_while(|&c| c.is_ascii_alphanumeric() || c == '_').collect();
    text.split(&format!("{marker}__anychip_")).skip(1).map(name).collect()
}

#[test]
fn functions_are_accurate_and_none_is_missing() {
    let sandbox = Sandbox::new();
    let mut clang = tool("clang++");
    clang.args(["-std=c++17", "-O1", "-march=native", "-ffp-contract=off", "-Wall", "-Werror", "-o"]);
    succeed(clang.arg(sandbox.path("test")).args(["device", "device/math", "tests/device"].map(sources).concat()));
    succeed(&mut sandbox.program("test"));

    sandbox.write("all.cu", "#include <cuda_bf16.h>");
    let headers = succeed(&mut sandbox.tool("nvcc -E all.cu")).replace("\" \"", "");
    let declared = &symbols(&headers, "__asm__(\"") | &symbols(&headers, "return ");
    let defined = symbols(&succeed(tool("llvm-nm").arg(sandbox.path("test"))), " T ");
    let in_headers = |name: &&String| name.starts_with("shuffle_") || *name == "saturate";
    let missing: Vec<_> = declared.difference(&defined).filter(|name| !in_headers(name)).collect();
    assert!(declared.len() > 250 && missing.is_empty(), "of {}, the library lacks {missing:?}", declared.len());
}
