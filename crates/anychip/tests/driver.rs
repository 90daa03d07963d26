//! The commands, used as builds use them.

mod common;

use std::{fs, os::unix::fs::PermissionsExt, process::Stdio};

use common::{Sandbox, fail, repository, succeed, text};

/// Defines `int twice(int)`, which runs a kernel.
const TWICE: &str = "
    __device__ int result;
    static __global__ void kernel(int x) { result = 2 * x; }
    int twice(int x) {
      kernel<<<1, 1>>>(x);
      return cudaMemcpyFromSymbol(&x, result, sizeof x) ? -1 : x;
    }";
const MAIN: &str = "#include <cstdio>\nint twice(int);\nint main() { printf(\"%d\", twice(21)); }";

fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("twice.cu", TWICE);
    sandbox.write("main.cpp", MAIN);
    sandbox
}

#[test]
fn objects_archives_and_shared_libraries_link() {
    let sandbox = project();
    succeed(&mut sandbox.tool("nvcc -c -Xcompiler -fPIC,-Wall twice.cu main.cpp"));
    succeed(&mut sandbox.tool("nvcc -lib twice.o -o libarchive.a"));
    succeed(&mut sandbox.tool("nvcc -shared twice.o -o libshared.so"));
    for inputs in ["twice.o -lcudart", "-L. -larchive -lcuda,m", "-L . -lshared -Xlinker -rpath,."] {
        succeed(&mut sandbox.tool(&format!("nvcc main.o {inputs}")));
        assert_eq!(succeed(&mut sandbox.program("a.out")), "42", "{inputs}");
    }
}

#[test]
fn the_host_compiler_can_link() {
    let sandbox = project();
    succeed(&mut sandbox.tool("nvcc -c twice.cu"));
    let lib = sandbox.home.join("lib64");
    for library in ["-lcudart", "-lcudart_static"] {
        let mut gcc = sandbox.command("g++");
        succeed(gcc.args(["main.cpp", "twice.o", library, "-lcudadevrt", "-L"]).arg(&lib));
        assert_eq!(succeed(&mut sandbox.program("a.out")), "42");
    }
}

#[test]
fn ccbin_supplies_headers_and_links() {
    let sandbox = project();
    fs::create_dir(sandbox.path("own")).unwrap();
    sandbox.write("own/own.h", "extern \"C\" char from_wrapper;");
    sandbox.write("wrapper", "#!/bin/sh\nexec g++ -Iown \"$@\" -Wl,--defsym=from_wrapper=main\n");
    fs::set_permissions(sandbox.path("wrapper"), fs::Permissions::from_mode(0o755)).unwrap();
    sandbox.write("uses.cu", "#include <own.h>\n#include <vector>\nchar* address = &from_wrapper;");
    succeed(&mut sandbox.tool("nvcc -ccbin ./wrapper uses.cu twice.cu main.cpp"));
    assert_eq!(succeed(&mut sandbox.program("a.out")), "42");
    assert!(fail(&mut sandbox.tool("nvcc -ccbin absent++ -c twice.cu")).contains("host compiler absent++"));
}

#[test]
fn relocatable_files_share_what_is_not_static() {
    let sandbox = Sandbox::new();
    let unit = |own: u32, rest: &str| {
        format!(
            "static __device__ int own = {own};
            static __global__ void kernel();
            static int run() {{
              int seen = 0;
              kernel<<<1, 1>>>();
              return cudaMemcpyFromSymbol(&seen, own, sizeof seen), seen;
            }}
            {rest}"
        )
    };
    let first = "__constant__ int step[2]; __managed__ int calls = 5; __device__ int add(int);
        static __global__ void kernel() { own = add(own); }
        int other() { return run(); }";
    let second = r#"extern __constant__ int step[2]; extern __managed__ int calls; int other();
        static __global__ void kernel() { own += step[0]; }
        int main() {
          int steps[] = {1, 2};
          cudaMemcpyToSymbol(step, steps, sizeof steps);
          int first = other(), second = run();
          printf("%d %d %d", first, second, calls);
        }"#;
    sandbox.write("first.cu", unit(10, first));
    sandbox.write("second.cu", unit(20, second));
    sandbox.write(
        "add.cu",
        "extern __constant__ int step[2]; extern __managed__ int calls;
        __device__ int add(int x) { return calls++, x + step[1]; }",
    );
    succeed(&mut sandbox.tool("nvcc -rdc=true -lib add.cu first.cu -o libparts.a"));
    succeed(&mut sandbox.tool("nvcc -dc second.cu"));
    succeed(&mut sandbox.tool("nvcc -dlink second.o -L. -lparts"));
    succeed(&mut sandbox.tool("nvcc second.o a_dlink.o -L. -lparts"));
    assert_eq!(succeed(&mut sandbox.program("a.out")), "12 21 6");
}

#[test]
fn images_are_written_alone() {
    let sandbox = project();
    for flag in ["-ptx", "-cubin", "-fatbin"] {
        succeed(&mut sandbox.tool(&format!("nvcc {flag} twice.cu")));
    }
    let [text, cubin, fatbin] =
        ["twice.ptx", "twice.cubin", "twice.fatbin"].map(|name| fs::read(sandbox.path(name)).unwrap());
    assert_eq!(anychip_image::Image::parse(&fatbin).unwrap().description.kernels.len(), 1);
    assert!(anychip_image::from_text(&text).unwrap() == fatbin && cubin == fatbin);
}

#[test]
fn line_information_reaches_run_time_messages() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "new.cu",
        "__global__ void k() {\n asm(\"wgmma.fence.sync.aligned;\"); }\nint main() { k<<<1, 1>>>(); return 1; }",
    );
    for flag in ["-lineinfo", "-g"] {
        succeed(&mut sandbox.tool(&format!("nvcc {flag} new.cu")));
        let messages = fail(&mut sandbox.program("a.out"));
        assert!(messages.contains("new.cu:2:"), "{flag}: {messages}");
    }
}

#[test]
fn c_cxx_and_openmp_mix() {
    let sandbox = Sandbox::new();
    sandbox.write("class.c", "int class(void) { return 3; }\nint three(void) { return class(); }");
    sandbox.write(
        "main.cu",
        "#ifdef _OPENMP\n#include <omp.h>\n#endif
        extern \"C\" int three();
        int main() {
          register int n = 0;
          #pragma omp parallel num_threads(three()) reduction(+ : n)
          n += omp_get_num_threads();
          printf(\"%d\", n);
        }",
    );
    succeed(&mut sandbox.tool("nvcc -std=c++17 -Xcompiler=\"-fopenmp -Wall\" class.c main.cu -lgomp"));
    assert_eq!(succeed(&mut sandbox.program("a.out")), "9");
}

#[test]
fn hipcc_compiles_cpp_files_as_hip() {
    let sandbox = project();
    let checks = "#if !__HIPCC__ || defined(__CUDACC__) || defined(__CUDA_ARCH__)\n#error macros\n#endif\n";
    sandbox.write("twice.cpp", format!("#include <hip/hip_runtime.h>\n{checks}{}", TWICE.replace("cuda", "hip")));
    succeed(&mut sandbox.tool("hipcc -Wall -ffast-math --offload-arch=gfx90a twice.cpp main.cpp -lamdhip64"));
    assert_eq!(succeed(&mut sandbox.program("a.out")), "42");
}

#[test]
fn flags_reach_both_passes() {
    let sandbox = Sandbox::new();
    sandbox.write("more options", "\u{feff}-DTEXT='\"a, b\"'\r\n-DSUM=f(1,2),ONE\r\n");
    sandbox.write(
        "main.txt",
        b"\xef\xbb\xbf// caf\xe9\r\nconstexpr int f(int a, int b) { return a + b; }\r
        static_assert(sizeof TEXT == 5 && SUM == 3 && ONE && __CUDA_ARCH_LIST__ == 610, \"\");\r
        #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ != 610\r\n#error arch\r\n#endif\r\n",
    );
    let line = "nvcc main.txt -x cu -c --options-file 'more options' -gencode arch=compute_90,code=sm_90 \
                --generate-code=arch=compute_61,code=[compute_61,sm_61] -MMD -MT target -MF main.deps";
    succeed(&mut sandbox.tool(line));
    assert!(sandbox.path("main.o").exists());
    assert_eq!(
        fs::read_to_string(sandbox.path("main.deps")).unwrap().split(' ').take(2).collect::<String>(),
        "target:main.txt"
    );
}

#[test]
fn math_flags_change_the_device_code() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "k.cu",
        "__global__ void k(float* p) { p[0] = sinf(p[1] * p[2] + p[3]); p[4] = __fmul_rn(p[5], p[6]) + 1; }",
    );
    let spirv = |flags: &str| {
        succeed(&mut sandbox.tool(&format!("nvcc -c k.cu {flags}")));
        succeed(&mut sandbox.tool("anychip spirv dis k.o"))
    };
    let (plain, changed) = (spirv(""), spirv("--use_fast_math -fmad=false"));
    assert!(plain.contains("__anychip_sinf") && plain.matches("OpFMul").count() == 1, "{plain}");
    assert!(changed.contains("__anychip_fast_sinf") && changed.matches("OpFMul").count() == 2, "{changed}");
}

#[test]
fn each_diagnostic_is_shown_once() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.cu", "\n__global__ void k() { missing(); }");
    let messages = fail(&mut sandbox.tool("nvcc -c bad.cu"));
    assert_eq!(messages.matches("bad.cu:2:23: error").count(), 1, "{messages}");
    assert!(!sandbox.path("bad.o").exists());

    sandbox.write("odd.cu", "__global__ void k() { int unused; }");
    let messages = text(
        &sandbox.tool("nvcc -c -Xcompiler -Wall,-Wextra,-Wconversion,-ffast-math odd.cu").output().unwrap().stderr,
    );
    assert_eq!(messages.matches("warning:").count(), 1, "{messages}");
}

#[test]
fn bad_commands_are_explained() {
    let sandbox = project();
    sandbox.write("loop", "@loop");
    for (line, message) in [
        ("nvcc --frobnicate twice.cu", "unknown flag `--frobnicate`"),
        ("hipcc --frobnicate twice.cu", "'--frobnicate'"),
        ("nvcc -arch=volta twice.cu", "`volta` is not an architecture"),
        ("nvcc twice.cu -o", "`-o` needs a value"),
        ("nvcc -c twice.cu main.cpp -o one.o", "there are 2 sources"),
        ("nvcc absent.cu", "cannot read absent.cu"),
        ("nvcc -O2", "no input files"),
        ("nvcc @loop", "does loop name itself"),
        ("anychip spirv dis twice.cu", "not a readable ELF file"),
    ] {
        let messages = fail(&mut sandbox.tool(line));
        assert!(messages.contains(message), "{line}: {messages}");
    }
}

#[test]
fn run_passes_arguments_and_status() {
    let sandbox = Sandbox::new();
    sandbox.write("echo.cu", "int main(int, char** v) { printf(\"%s %s\", v[1], v[2]); return CODE; }");
    let output = sandbox.tool("anychip run echo.cu -DCODE=7 -- '-a b' --").output().unwrap();
    assert_eq!((output.status.code(), text(&output.stdout).as_str()), (Some(7), "-a b --"), "{}", text(&output.stderr));
}

#[test]
fn the_example_draws() {
    let picture = succeed(Sandbox::new().tool("anychip run").arg(repository("examples/mandelbrot.cu")));
    let axis = picture.lines().nth(14).unwrap();
    assert!(axis[45..60].trim().is_empty() && picture.contains('#'), "{picture}");
}

#[test]
fn devices_lists_the_cpu() {
    assert!(succeed(&mut Sandbox::new().tool("anychip devices")).contains("cpu"));
}

#[test]
fn the_toolkit_unpacks_once_and_is_refreshed() {
    let mut sandbox = Sandbox::new();
    sandbox.home = sandbox.path("new $home");
    let racers: Vec<_> = (0..4).map(|_| sandbox.anychip().arg("env").stdout(Stdio::null()).spawn().unwrap()).collect();
    assert!(racers.into_iter().all(|mut racer| racer.wait().unwrap().success()));

    let script = succeed(sandbox.anychip().arg("env")) + "unset ANYCHIP_HOME; nvcc --version; hipconfig --path";
    let printed = succeed(sandbox.command("sh").args(["-c", &script]));
    assert!(printed.contains(" V12.4.0") && printed.ends_with("/new $home"), "{printed}");

    sandbox.write("new $home/build-id", "another");
    sandbox.write("new $home/include/cuda.h", "stale");
    succeed(sandbox.anychip().arg("env"));
    assert_eq!(fs::read(sandbox.home.join("include/cuda.h")).unwrap(), fs::read(repository("include/cuda.h")).unwrap());

    sandbox.home = sandbox.path("");
    assert!(fail(sandbox.anychip().arg("env")).contains("holds other files"));
}
