//! Builds the archive that programs link: a stub for each function of the runtime, and `loader.c`.

use std::{collections::BTreeMap, fs, path::Path, process::Command};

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
    // A program links the stubs of only those APIs that it uses. Each has its own first word.
    let mut apis = BTreeMap::<String, String>::new();
    for (name, _) in symbols.lines().filter_map(|line| line.split_once(" T ")) {
        *apis.entry(name.chars().take_while(char::is_ascii_lowercase).collect()).or_default() += &stub(name);
    }
    let [mut sources, mut objects] = [String::new(), String::new()];
    for (api, stubs) in apis {
        fs::write(directory.join(format!("stubs_{api}.ll")), stubs + FIRST_CALL).expect("OUT_DIR is writable");
        sources += &format!(" stubs_{api}.ll");
        objects += &format!(" stubs_{api}.o");
    }
    run(&format!("clang -c -O1 -fPIC -Wno-override-module -Xclang -disable-llvm-passes{sources}"), &[]);
    run("clang -c -O2 -fPIC -Wall -Werror", &[loader]);
    _ = fs::remove_file(directory.join("libanychip_loader.a"));
    run(&format!("llvm-ar rcsD libanychip_loader.a{objects} loader.o"), &[]);
}
