//! The runtime as a whole process meets it: its settings, its cache and its compiler process.

mod common;

use std::{fs, os::unix::fs::symlink, process::Command};

use common::{Sandbox, fail, succeed};

/// Prints the result of a kernel, or the name of the first error.
const PROGRAM: &str = r#"
#include <csignal>
#include <cstdio>
__global__ void answer(int* p) { *p = 42; }
int main(int argc, char**) {
  signal(SIGCHLD, SIG_IGN);
  int *p, result = 0;
  if (!cudaMalloc(&p, 4)) {
    answer<<<1, 1>>>(argc > 1 ? nullptr : p);
    cudaMemcpy(&result, p, 4, cudaMemcpyDeviceToHost);
  }
  if (cudaError_t error = cudaGetLastError()) return fprintf(stderr, "%s\n", cudaGetErrorName(error)), 1;
  printf("%d\n", result);
}
"#;

fn built() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("answer.cu", PROGRAM);
    succeed(&mut sandbox.tool("nvcc answer.cu -o answer"));
    sandbox
}

/// The program, with a toolkit that has this `build-id` and no compiler.
fn without_compiler(sandbox: &Sandbox, build_id: &[u8]) -> Command {
    let lib = sandbox.path("bare/lib64");
    if !lib.exists() {
        fs::create_dir_all(&lib).unwrap();
        symlink(sandbox.home.join("lib64/libanychip.so"), lib.join("libanychip.so")).unwrap();
    }
    sandbox.write("bare/build-id", build_id);
    let mut command = sandbox.program("answer");
    command.env("LD_LIBRARY_PATH", lib);
    command
}

#[test]
fn a_warm_run_needs_no_compiler_unless_the_key_changes() {
    let sandbox = built();
    let id = fs::read(sandbox.home.join("build-id")).unwrap();
    let misses = |command: &mut Command| fail(command).ends_with("cudaErrorJitCompilerNotFound\n");
    assert!(misses(&mut without_compiler(&sandbox, &id)));
    assert_eq!(succeed(&mut sandbox.program("answer")), "42\n");
    assert_eq!(succeed(&mut without_compiler(&sandbox, &id)), "42\n");
    assert!(misses(without_compiler(&sandbox, &id).env("CHIP_MODULE_CACHE_DIR", "")));
    assert!(misses(without_compiler(&sandbox, &id).env("ANYCHIP_CPU_MODE", "reference")));
    assert!(misses(&mut without_compiler(&sandbox, b"another build")));
}

#[test]
fn a_bad_setting_is_one_line_and_an_error() {
    let sandbox = built();
    let settings =
        [("CHIP_BE", "tpu"), ("ANYCHIP_CPU_ISA", "mmx"), ("ANYCHIP_CPU_MODE", "x"), ("ANYCHIP_CPU_THREADS", "0")];
    for (name, value) in settings {
        let messages = fail(sandbox.program("answer").env(name, value));
        let lines: Vec<_> = messages.lines().collect();
        assert!(matches!(lines[..], [line, "cudaErrorNoDevice"] if line.contains(name)), "{messages}");
    }
}

#[test]
fn a_fault_names_its_kernel_once() {
    let messages = fail(built().program("answer").arg("null"));
    let expected = "anychip: kernel `answer(int*)` used a null, wild or misaligned pointer\ncudaErrorIllegalAddress\n";
    assert_eq!(messages, expected);
}
