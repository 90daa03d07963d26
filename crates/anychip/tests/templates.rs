//! The template libraries are fetched when they are first needed, and only then.

mod common;

use std::{process::Command, thread};

use common::{Sandbox, fail, succeed};

/// Compiles a kernel that includes libcu++ at run time.
const AT_RUN_TIME: &str = r##"
    #include <nvrtc.h>
    int main() {
      const char* source = "#include <cuda/std/cstdint>\n#include <cuda/std/limits>\n"
                           "__global__ void k(int* p) { *p = cuda::std::numeric_limits<cuda::std::int8_t>::max(); }";
      nvrtcProgram program;
      return nvrtcCreateProgram(&program, source, "k.cu", 0, 0, 0) || nvrtcCompileProgram(program, 0, 0);
    }"##;

/// A user who has only just installed anychip.
fn newcomer() -> Sandbox {
    let mut sandbox = Sandbox::new();
    sandbox.home = sandbox.path("toolkit");
    succeed(own_store(&sandbox, sandbox.anychip()).arg("env"));
    sandbox.write("version.cu", "#include <thrust/version.h>\nstatic_assert(THRUST_MAJOR_VERSION == 2);");
    sandbox.write("version.hip", "#include <hipcub/version.hpp>\nstatic_assert(HIPCUB_VERSION_MAJOR == 3);");
    sandbox
}

fn own_store(sandbox: &Sandbox, mut command: Command) -> Command {
    command.env("XDG_DATA_HOME", sandbox.path("data"));
    command
}

#[test]
fn without_an_index_only_their_users_fail() {
    let sandbox = newcomer();
    let offline = |line| fail(own_store(&sandbox, sandbox.tool(line)).env("PIP_NO_INDEX", "1"));
    sandbox.write("other.cpp", "#include <cubic/spline.h>");
    let messages = offline("nvcc -c other.cpp");
    assert!(messages.contains("'cubic/spline.h' file not found") && !sandbox.path("data").exists(), "{messages}");
    let messages = offline("nvcc -c version.cu");
    assert!(messages.contains("help: run `anychip fetch`"), "{messages}");
}

#[test]
fn parallel_builds_fetch_once_for_every_compiler() {
    let sandbox = newcomer();
    let printed = thread::scope(|scope| {
        let lines = ["nvcc -c version.cu", "hipcc -c version.hip -o hip.o", "nvcc -x c++ -M version.cu"];
        let builds = lines.map(|line| own_store(&sandbox, sandbox.tool(line)));
        builds.map(|mut build| scope.spawn(move || succeed(&mut build))).map(|build| build.join().unwrap())
    });
    assert_eq!(printed[2].matches("version.o:").count(), 1);
    let include = sandbox.home.join("include");
    succeed(sandbox.command("g++").args(["-std=c++17", "-x", "c++", "-c", "version.cu", "-I"]).arg(&include));
    assert!(!include.join("cuda/annotated_ptr").exists());

    sandbox.write("rtc.cpp", AT_RUN_TIME);
    sandbox.write("host.cpp", "#include <thrust/complex.h>");
    succeed(&mut sandbox.tool("nvcc rtc.cpp host.cpp"));
    succeed(&mut sandbox.program("a.out"));
}
