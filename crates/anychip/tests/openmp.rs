//! OpenMP target through `anychip cc`: several files, other compilers' flags, settings and mapping errors.

mod common;

use common::{Sandbox, succeed};

const MAIN: &str = r#"#include <omp.h>
#include <stdio.h>
int twice(int);
int main(int count, char** words) {
  int values[8] = {0}, on_host = -1;
#pragma omp target map(from : on_host)
  on_host = twice(omp_is_initial_device());
  printf("%d of %d\n", on_host, omp_get_num_devices());
#pragma omp target enter data map(to : values[0:4]) if (count == 2)
#pragma omp target enter data map(to : values[2:4]) if (count == 2)
#pragma omp target update from(present : values[1:2]) if (count == 3)
}
"#;

#[test]
fn regions_run_where_they_are_told_and_errors_name_their_place() {
    let sandbox = Sandbox::new();
    sandbox.write("main.c", MAIN);
    sandbox.write(
        "twice.c",
        "#pragma omp declare target\nint twice(int x) { return 2 * x; }\n#pragma omp end declare target\n",
    );
    succeed(&mut sandbox.tool("anychip cc -fiopenmp -fopenmp-targets=spir64 -c twice.c"));
    succeed(
        &mut sandbox
            .tool("anychip cc -fopenmp --offload-arch=gfx90a -Xopenmp-target -march=sm_80 main.c twice.o -o main"),
    );

    assert_eq!(succeed(&mut sandbox.program("main")), "0 of 1\n");
    assert_eq!(succeed(sandbox.program("main").env("OMP_TARGET_OFFLOAD", "disabled")), "2 of 0\n");
    assert_eq!(succeed(sandbox.program("main").env("OMP_DEFAULT_DEVICE", "1")), "2 of 1\n");
    for (arguments, setting, message) in [
        (
            1,
            ("CHIP_BE", "cpu"),
            "main.c:10: error: `values[2:4]`, of 16 bytes, overlaps only in part with `values[0:4]`",
        ),
        (2, ("CHIP_BE", "cpu"), "main.c:11: error: `values[1:2]` is not present on the device"),
        (0, ("OMP_DEFAULT_DEVICE", "5"), "main.c:6: error: there is no device 5"),
        (0, ("CHIP_DEVICE", "9"), "main.c:6: error: there is no device to offload to"),
    ] {
        let output = sandbox.program("main").args(vec!["x"; arguments]).envs([setting]).output().unwrap();
        let printed = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(1) && printed.contains(message), "{printed}");
    }
}
