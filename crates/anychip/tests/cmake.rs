//! The projects in `tests/cmake` configure, build and run, with Debian 12's CMake and with a current one.

mod common;

use common::{Sandbox, repository, succeed};

fn check(cmake: &str, project: &str) {
    let sandbox = Sandbox::new();
    let steps = r#""$0" -S "$1" -B . && "$0" --build . && { [ ! -e kernels ] || ./kernels; } && ./host"#;
    let script = succeed(sandbox.anychip().arg("env")) + steps;
    let source = repository("tests/cmake").join(project);
    let printed = succeed(sandbox.command("sh").args(["-c", &script, cmake]).arg(source));
    assert_eq!(printed.lines().last(), Some("42042"), "{printed}");
}

fn current() -> String {
    repository("target/cmake/bin/cmake").display().to_string()
}

#[test]
fn cuda_with_the_systems_cmake() {
    check("cmake", "cuda");
}

#[test]
fn hip_with_the_systems_cmake() {
    check("cmake", "hip");
}

#[test]
fn cuda_with_a_current_cmake() {
    check(&current(), "cuda");
}

#[test]
fn hip_with_a_current_cmake() {
    check(&current(), "hip");
}

#[test]
fn the_packages_of_the_libraries() {
    check("cmake", "packages");
}
