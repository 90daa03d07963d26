//! Builds the archive that programs link: a stub for each function of the runtime, and `loader.c`.

use std::{fs, path::Path, process::Command};

/// A stub jumps through its slot, which leads here until the first call. `musttail` passes on arguments of any type,
/// and the slot travels in the `nest` register, which C functions do not use.
const FIRST_CALL: &str = r#"
declare hidden ptr @__anychip_fill_slot(ptr)
define internal void @first_call(ptr nest %slot, ...) uwtable "thunk" {
  %function = call ptr @__anychip_fill_slot(ptr %slot)
  musttail call void (ptr, ...) %function(ptr nest %slot, ...)
  ret void
}"#;

fn stub(name: &str) -> String {
    let size = name.len() + 1;
    format!(
        r#"
@{name}.name = private constant [{size} x i8] c"{name}\00"
@{name}.slot = private global {{ ptr, ptr }} {{ ptr @first_call, ptr @{name}.name }}, align 8
define weak void @{name}(ptr nest %unused, ...) nounwind "thunk" {{
  %function = load atomic ptr, ptr @{name}.slot acquire, align 8
  musttail call void (ptr, ...) %function(ptr nest @{name}.slot, ...)
  ret void
}}"#
    )
}

/// Writes `libanychip_loader.a` beside the runtime, which lies in `directory`.
pub fn build(tools: &Path, loader: &Path, directory: &Path) {
    let run = |line: &str, files: &[&Path]| {
        let mut words = line.split(' ');
        let mut command = Command::new(tools.join(words.next().unwrap_or_default()));
        let output = command.args(words).args(files).current_dir(directory).output().expect("LLVM's tools start");
        assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).into_owned()
    };
    let symbols = run("llvm-nm --dynamic --defined-only --portability libanychip.so", &[]);
    let stubs: String = symbols.lines().filter_map(|line| line.split_once(" T ")).map(|(name, _)| stub(name)).collect();
    fs::write(directory.join("stubs.ll"), stubs + FIRST_CALL).expect("OUT_DIR is writable");
    run("clang -c -O1 -fPIC -Wno-override-module -Xclang -disable-llvm-passes stubs.ll", &[]);
    run("clang -c -O2 -fPIC -Wall -Werror", &[loader]);
    run("llvm-ar rcsD libanychip_loader.a stubs.o loader.o", &[]);
}
