//! The tools for devices and SPIR-V, and the settings that hold on every back end.

mod common;

use common::{Sandbox, fail, repository, succeed, text};
use std::fs;

const PROGRAM: &str = r#"
#include <stdio.h>
__global__ void used(REAL* x) { atomicAdd(x, *x); }
__global__ void unused(int* x) { *x = 1; }
int main(int count, char** arguments) {
  REAL* x;
  if (cudaMalloc(&x, 8)) return 1;
  used<<<1, 1>>>(x);
  puts(arguments[count - 1]);
  return cudaDeviceSynchronize();
}
"#;

fn built(flags: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("a.cu", PROGRAM);
    succeed(&mut sandbox.tool(&format!("nvcc a.cu -o a {flags}")));
    sandbox
}

#[test]
fn a_bad_setting_is_one_line_that_names_it() {
    let sandbox = built("-DREAL=float");
    let settings = "CHIP_PLATFORM=1 CHIP_DEVICE=1 CHIP_DEVICE=-1 CHIP_DEVICE_TYPE=gpu CHIP_DEVICE_TYPE=toaster \
        CHIP_LOGLEVEL=loud CHIP_DUMP_SPIRV=2 CHIP_LAZY_JIT=maybe CHIP_SKIP_UNINIT=x CHIP_VERIFY_MODE=x \
        CUDA_VISIBLE_DEVICES=1 CUDA_VISIBLE_DEVICES= HIP_VISIBLE_DEVICES=0,0 HIP_VISIBLE_DEVICES=-1 ROCR_VISIBLE_DEVICES=1";
    for (name, value) in settings.split_whitespace().filter_map(|setting| setting.split_once('=')) {
        let message = fail(sandbox.program("a").env(name, value));
        assert!(message.lines().count() == 1 && message.contains(name), "{name}={value}: {message}");
    }
    let good =
        [("CHIP_PLATFORM", "0"), ("CHIP_DEVICE", "0"), ("CUDA_VISIBLE_DEVICES", "0"), ("CHIP_SKIP_UNINIT", "ON")];
    succeed(sandbox.program("a").envs(good));
    assert_eq!(fail(sandbox.program("a").env("CHIP_DEVICE", "1").env("CHIP_LOGLEVEL", "crit")), "");
}

#[test]
fn the_log_shows_what_is_compiled_and_when() {
    let sandbox = built("-DREAL=float");
    let log = |lazy| {
        let settings = [("CHIP_LOGLEVEL", "debug"), ("CHIP_LAZY_JIT", lazy), ("CHIP_DUMP_SPIRV", "on")];
        text(&sandbox.program("a").envs(settings).output().unwrap().stderr)
    };
    let (cold, warm, eager) = (log("1"), log("1"), log("0"));
    assert!(
        cold.contains("cpu device 0") && cold.contains("compiling kernel `used") && !cold.contains("unused"),
        "{cold}"
    );
    assert!(warm.contains("in the cache") && !warm.contains("compiling"), "{warm}");
    assert!(eager.contains("`unused") && eager.matches("compiling").count() == 2, "{eager}");
    let names = fs::read_dir(sandbox.path("")).unwrap().map(|entry| entry.unwrap().file_name());
    let dump = names.filter_map(|name| name.into_string().ok()).find(|name| name.starts_with("hip-spirv-")).unwrap();
    succeed(&mut sandbox.tool(&format!("anychip spirv validate {dump}")));
}

#[test]
fn our_own_library_is_not_taken_for_nvidias_driver() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink(sandbox.home.join("lib64/libanychip.so"), sandbox.path("libcuda.so.1")).unwrap();
    let devices = succeed(sandbox.tool("anychip devices").env("LD_LIBRARY_PATH", sandbox.path("")));
    assert!(devices.contains("passed over: libcuda.so.1 is anychip's own"), "{devices}");
}

#[test]
fn hip_info_lists_properties() {
    let shown = succeed(&mut Sandbox::new().tool("hipInfo"));
    assert!(shown.lines().any(|line| line.split_whitespace().eq(["warpSize:", "32"])), "{shown}");
}

#[test]
fn the_extractor_prints_writes_validates_and_skips() {
    let sandbox = built("-DREAL=float");
    let printed = succeed(&mut sandbox.tool("spirv-extractor a"));
    assert!(printed.contains("OpEntryPoint Kernel"));
    assert!(succeed(&mut sandbox.tool("spirv-extractor --validate -o out a")).ends_with("is valid\n"));
    assert_eq!(fs::read_to_string(sandbox.path("out.txt")).unwrap(), printed);
    assert_eq!(succeed(&mut sandbox.tool("spirv-extractor --check-for-doubles a -x 'two; words'")), "two; words\n");
    assert!(succeed(&mut built("-DREAL=double").tool("spirv-extractor --check-for-doubles a")).starts_with("HIP_SKIP"));

    let module = fs::read(sandbox.path("out.spv")).unwrap();
    for size in [3, 20, module.len() / 8 * 4, module.len() - 4] {
        sandbox.write("cut.spv", &module[..size]);
        assert!(fail(&mut sandbox.tool("anychip spirv validate cut.spv")).contains("cut.spv"), "{size}");
    }
}

#[test]
fn flags_choose_the_target_and_its_extensions() {
    let sandbox =
        built("-DREAL=float -fspv-extension=-SPV_KHR_no_integer_wrap_decoration --target=spirv64v1.2-unknown-opencl");
    assert!(!succeed(&mut sandbox.tool("anychip spirv dis a")).contains("SPV_KHR_no_integer_wrap"));
    for (flags, reason) in [
        ("nvcc --target=spirv32", "64-bit host pointers"),
        ("nvcc -cl-ext=-cl_khr_fp64 --target=spirv64-arm", "spirv64-arm-unknown cannot express double"),
        (
            "hipcc -include hip/hip_runtime.h -fspv-extension=-all,+cl_khr_fp64,+cl_khr_int64_base_atomics",
            "atomic addition",
        ),
    ] {
        let message = fail(&mut sandbox.tool(&format!("{flags} -DREAL=double -c a.cu")));
        assert!(message.contains(reason), "{flags}: {message}");
    }
    let verified = sandbox.tool("nvcc -DREAL=float -c a.cu").env("CHIP_VERIFY_MODE", "all").output().unwrap();
    assert_eq!(text(&verified.stderr).matches("passed").count(), 2);
    assert!(
        fail(sandbox.tool("nvcc -DREAL=float -c a.cu").env("CHIP_VERIFY_MODE", "x")).contains("off, failures, all")
    );
}

#[test]
fn an_opencl_driver_compiles_a_directory() {
    let sandbox = Sandbox::new();
    fs::create_dir_all(sandbox.path("all/deeper")).unwrap();
    let empty = "OpCapability Addresses OpCapability Kernel OpMemoryModel Physical64 OpenCL OpEntryPoint Kernel %k \"k\" \
        %void = OpTypeVoid %type = OpTypeFunction %void %k = OpFunction %void None %type %start = OpLabel OpReturn OpFunctionEnd";
    sandbox.write("all/deeper/empty.spvasm", empty);
    sandbox.write("all/notes.txt", "");
    let compiler = || {
        let mut command = sandbox.tool("opencl-spirv-compiler all");
        command.env("OCL_ICD_VENDORS", repository("target/drivers/vendors/intel"));
        command
    };
    succeed(&mut compiler());
    assert!(!fs::read(sandbox.path("empty_device.bin")).unwrap().is_empty());
    sandbox.write("all/bad.spv", "text");
    assert!(fail(&mut compiler()).contains("1 of 2 files"));
}
