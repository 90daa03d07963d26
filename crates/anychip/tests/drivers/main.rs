//! The OpenCL back end on real drivers, and the Level Zero back end on a test driver behind the real loader.

#[path = "../common/mod.rs"]
mod common;
#[path = "../random_kernels/generate.rs"]
mod generate;
mod rig;

use common::{Sandbox, repository, succeed, text};
use libtest_mimic::{Arguments, Trial};
use rig::{Driver, Driver::*, Program};
use std::fs;

/// Every case of these groups passes on every driver.
const GROUPS: [&str; 3] = ["core", "hip", "simt"];
const MORE_CASES: &str = "cases/dialect/unsynchronised_warp.cu cases/language/device_heap.cu cases/language/half_bf16.cu \
    cases/language/int128.cu cases/language/recursion.cu cases/language/rounding_and_saturation.cu \
    cases/language/unusual_operations.cu cases/language/virtual_calls.cu cases/runtime/graph_capture.cu \
    cases/runtime/host_callbacks.cu cases/runtime/host_threads.cu cases/runtime/legacy_default_stream.cu \
    cases/runtime/output_of_idle_stream.cu cases/runtime/pitched_copies.cu cases/runtime/sticky_assert.cu \
    cases/runtime/streams_events.cu cases/runtime/textures_surfaces.cu drivers/allocations.cu drivers/faults.cu";
/// What Intel's GPUs before Ponte Vecchio lack.
const SMALL_GPU: &str = "ANYCHIP_HIDE=cl_khr_fp64,SPV_EXT_shader_atomic_float_add";

fn passes_everywhere(path: &str) {
    let program = Program::build(path);
    for driver in Driver::installed() {
        // As on a GPU, the test driver's kernels cannot reach the host's variables.
        if driver == LevelZero && path == "cases/hip/shared_memory.hip" {
            return program.fails(driver, "", "the managed variable `last` is not supported");
        }
        program.passes(driver, &format!("CHIP_DUMP_PROCESSED_SPIRV={driver:?}"));
    }
    compile_for(&program, "LevelZero", &["pvc"]);
    if GROUPS[..2].iter().any(|group| path.starts_with(&format!("cases/{group}/"))) {
        if let Err(story) = program.outcome(LevelZero, &format!("{SMALL_GPU} CHIP_DUMP_PROCESSED_SPIRV=small")) {
            assert!(story.contains("double precision is not supported on the Level Zero device"), "{story}");
        }
        compile_for(&program, "small", &["tgllp", "dg2"]);
    }
}

/// What the driver was given is valid, and Intel's compiler for GPUs takes it.
fn compile_for(program: &Program, folder: &str, gpus: &[&str]) {
    for module in fs::read_dir(program.sandbox.path(folder)).into_iter().flatten().map(|entry| entry.unwrap().path()) {
        succeed(program.sandbox.command("spirv-val").arg(&module));
        for gpu in gpus {
            succeed(
                program
                    .sandbox
                    .command("ocloc")
                    .args(["compile", "-spirv_input", "-device", gpu, "-file"])
                    .arg(&module),
            );
        }
    }
}

fn random_kernels_agree_with_the_reference() {
    let (sandbox, kernels) = (Sandbox::new(), generate::chosen(0..10));
    sandbox.write("random.cu", generate::program(kernels));
    succeed(&mut sandbox.tool("nvcc -w -arch=sm_80 random.cu -o random"));
    let reference = succeed(sandbox.program("random").env("ANYCHIP_CPU_MODE", "reference"));
    for driver in Driver::installed().into_iter().filter(|&driver| driver != LevelZero) {
        let mut program = sandbox.program("random");
        let answers = succeed(rig::choose(&mut program, driver).env("POCL_CACHE_DIR", sandbox.path("pocl")));
        assert_eq!(answers, reference, "{driver:?}");
    }
}

fn each_kind_of_memory_holds_pointers() {
    for path in ["drivers/allocations.cu", "cases/core/symbols.cu", "cases/runtime/pitched_copies.cu"] {
        let program = Program::build(path);
        program.passes(Intel, "CHIP_OCL_USE_ALLOC_STRATEGY=SVM");
        program.passes(Intel, "ANYCHIP_HIDE=cl_intel_unified_shared_memory,fine-grain-svm");
        if Driver::installed().contains(&Pocl) {
            program.passes(Pocl, "ANYCHIP_HIDE=cl_intel_unified_shared_memory,svm");
        }
    }
}

fn what_a_driver_lacks_is_made_up_for() {
    let cases = [
        ("cases/hip/warp_functions.hip", "sub-groups"),
        ("cases/simt/shuffles.cu", "sub-groups"),
        ("cases/hip/warp_functions.hip", "cl_khr_subgroup_shuffle"),
        ("cases/core/atomics_float.cu", "cl_khr_fp16,cl_ext_float_atomics"),
        ("cases/headers/float16_conversions.cu", "cl_khr_fp16"),
        ("cases/core/shared_tiles.cu", "generic-pointers"),
        ("drivers/without_doubles.cu", "cl_khr_fp64,exact-division"),
    ];
    cases.into_iter().for_each(|(path, hidden)| Program::build(path).passes(Intel, &format!("ANYCHIP_HIDE={hidden}")));
}

fn the_rest_is_refused_by_name() {
    let cases = [
        ("core/symbols.cu", "cl_khr_fp64", "kernel `eval()`: double precision is not supported on the OpenCL device"),
        ("core/symbols.cu", "generic-pointers", "needs the generic address space"),
        ("core/atomics_integer.cu", "cl_khr_int64_base_atomics", "an atomic of 64 bits is not supported"),
        ("hip/streams_memory.hip", "cl_intel_unified_shared_memory,fine-grain-svm", "managed memory is not supported"),
        ("runtime/managed_variables.cu", "system-memory", "the managed variable `values` is not supported"),
        ("runtime/progress.cu", "cl_intel_unified_shared_memory,fine-grain-svm", "points to this kind of host memory"),
        ("runtime/cooperative_occupancy.cu", "", "a cooperative launch is not supported"),
    ];
    for (path, hidden, message) in cases {
        Program::build(&format!("cases/{path}")).fails(Intel, &format!("ANYCHIP_HIDE={hidden}"), message);
    }
    let program = Program::build("drivers/large_private.cu");
    program.passes(Intel, "");
    if Driver::installed().contains(&Pocl) {
        program.fails(Pocl, "", "bytes of private memory across a barrier is not supported");
    }
}

fn bad_settings_and_absent_devices_are_errors() {
    let program = Program::build("cases/hip/launch_styles.hip");
    let cases = [
        (Intel, "CHIP_OCL_USE_ALLOC_STRATEGY=heap", "must be one of usm, intelusm, svm, bufferdevaddr"),
        (Intel, "CHIP_OCL_USE_ALLOC_STRATEGY=bufferdevaddr", "which CHIP_OCL_USE_ALLOC_STRATEGY asks for"),
        (Intel, "ANYCHIP_HIDE=cl_intel_unified_shared_memory,svm", "lacks USM, SVM and buffer device addresses"),
        (Intel, "ANYCHIP_HIDE=doubles", "ANYCHIP_HIDE is \"doubles\""),
        (Intel, "CHIP_DEVICE_TYPE=gpu", "no driver has a device whose CHIP_DEVICE_TYPE is gpu"),
        (Intel, "CHIP_PLATFORM=1", "must be less than 1"),
        (Intel, "OCL_ICD_VENDORS=absent", "no OpenCL driver could be loaded"),
        (Intel, "CHIP_JIT_FLAGS=-no-such-flag", "clBuildProgram failed"),
        (LevelZero, "CHIP_DEVICE=1", "must be less than 1"),
        (LevelZero, "CHIP_L0_EVENT_TIMEOUT=soon", "must be a whole number"),
        (LevelZero, "CHIP_L0_COLLECT_EVENTS_TIMEOUT=-1", "must be a whole number"),
        (LevelZero, "CHIP_JIT_FLAGS=-no-such-flag", "zeModuleCreate failed"),
    ];
    cases.into_iter().for_each(|(driver, settings, message)| program.fails(driver, settings, message));
    Program::build("drivers/timeout.cu").passes(LevelZero, "CHIP_L0_EVENT_TIMEOUT=1");
}

fn the_cache_follows_the_driver_and_its_settings() {
    let program = Program::build("cases/hip/warp_functions.hip");
    let compiles = |driver, settings: &str| {
        let output = program.on(driver, &format!("CHIP_LOGLEVEL=debug {settings}")).output().unwrap();
        assert!(output.status.success(), "{}", text(&output.stderr));
        text(&output.stderr).contains("compiling kernel")
    };
    for (driver, settings) in
        [(Intel, ""), (LevelZero, ""), (Intel, "CHIP_JIT_FLAGS=-w"), (Intel, "CL_CONFIG_USE_VTUNE=0")]
    {
        assert_eq!([compiles(driver, settings), compiles(driver, settings)], [true, false], "{driver:?} {settings}");
    }
}

fn native_handles_are_shared_both_ways() {
    for (path, driver) in [("drivers/opencl_handles.hip", Intel), ("drivers/level0_handles.hip", LevelZero)] {
        let program = Program::build(path);
        program.passes(driver, "");
        succeed(program.on(driver, "").arg("own"));
    }
}

fn main() {
    macro_rules! named {
        ($($test:ident),*) => { [$((stringify!($test).to_owned(), Box::new($test) as Box<dyn FnOnce() + Send>)),*] };
    }
    let tests = named!(
        random_kernels_agree_with_the_reference,
        each_kind_of_memory_holds_pointers,
        what_a_driver_lacks_is_made_up_for,
        the_rest_is_refused_by_name,
        bad_settings_and_absent_devices_are_errors,
        the_cache_follows_the_driver_and_its_settings,
        native_handles_are_shared_both_ways
    );
    let of_group = |group| {
        let entries = fs::read_dir(repository("tests/cases").join(group)).unwrap();
        entries.map(move |entry| format!("cases/{group}/{}", entry.unwrap().file_name().display()))
    };
    let paths = GROUPS.into_iter().flat_map(of_group).filter(|path| !path.ends_with(".expected"));
    let paths = paths.chain(MORE_CASES.split_whitespace().map(String::from));
    let cases = paths.map(|path| (path.clone(), Box::new(move || passes_everywhere(&path)) as _));
    let trial = |(name, test): (String, Box<dyn FnOnce() + Send>)| {
        Trial::test(name, || {
            test();
            Ok(())
        })
    };
    libtest_mimic::run(&Arguments::from_args(), tests.into_iter().chain(cases).map(trial).collect()).exit();
}
