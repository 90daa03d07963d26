//! What the NVIDIA pipeline makes of ordinary kernels. That the code is right is tested on a card, in `anychip`.

mod common;

use anychip_protocol::ptx::{Kernel, Target};
use anychip_protocol::tuning::{Coarsening, Constant, Grid, Guard, Tuning};
use anychip_protocol::{Artifact, Failure, Job, Request, Variant};
use std::sync::LazyLock;

static SPIRV: LazyLock<Vec<u8>> = LazyLock::new(|| common::compile(&["tests/nvidia.cu", "-fapprox-func"]));

fn compile_for(kernel: &str, arch: u32, driver: u32) -> Result<Kernel, Failure> {
    compile(kernel, Target { arch, driver }, Variant { block: Some([512, 1, 1]), ..Variant::default() })
}

/// For a kernel whose first argument is `n`, on a grid of 9 blocks, and whose next two arguments are distinct.
fn tune(kernel: &str, n: u32, coarsening: Coarsening) -> Result<Kernel, Failure> {
    let constants = vec![Constant { offset: 0, bytes: n.to_le_bytes().into() }];
    let guard = Guard { grid: Some(Grid { blocks: [9, 1, 1], shared_bytes: 0 }), constants };
    let tuning = Some(Tuning { coarsening, ..Tuning::new(guard) });
    let variant = Variant { block: Some([512, 1, 1]), distinct: 0b110, tuning, ..Variant::default() };
    compile(kernel, Target { arch: 90, driver: 12040 }, variant)
}

fn compile(kernel: &str, target: Target, variant: Variant) -> Result<Kernel, Failure> {
    let job = Job::Kernel { name: kernel.into(), target: anychip_protocol::Target::Ptx(target), variant };
    match anychip_codegen::answer(&Request { modules: vec![SPIRV.clone().into()], job })? {
        Artifact::Ptx(kernel) => Ok(kernel),
        other => panic!("{other:?}"),
    }
}

#[track_caller]
fn check(kernel: &str, present: &[&str], absent: &[&str]) -> Kernel {
    let code = compile_for(kernel, 90, 12040).unwrap();
    present.iter().for_each(|text| assert!(code.ptx.contains(text), "no {text}:\n{}", code.ptx));
    absent.iter().for_each(|text| assert!(!code.ptx.contains(text), "{text}:\n{}", code.ptx));
    code
}

#[test]
fn memory_is_reached_in_its_own_space() {
    check(
        "across_barrier",
        &["ld.global.nc", "ld.shared", "ld.global.b32", "st.global", ".maxntid 512"],
        &["ld.b32", "%ntid"],
    );
    let code = check("variables", &["ld.const.b32", "anychip_addresses["], &[".extern"]);
    assert_eq!(
        (code.variables, code.constants, code.offsets),
        (vec!["total".into()], vec!["factor".into()], vec![0, 8])
    );
    assert_eq!(check("too_many_constants", &["ld.global"], &[]).variables, ["huge"]);
}

#[test]
fn nothing_fuses_again() {
    check("unfused", &["mul.rn.f32", "add.rn.f32"], &["fma"]);
}

#[test]
fn math_and_inline_ptx_are_the_cards_instructions() {
    let wanted = [
        "ex2.approx",
        "rsqrt.approx",
        "sin.approx",
        "div.approx",
        "prmt",
        "dp4a",
        "add.rz",
        "cvt.rzi",
        "elect.sync _|p, -1;",
    ];
    check("intrinsics", &wanted, &["call", "div.rn", "setp"]);
    assert_eq!(check("both_sines", &[], &[]).ptx.matches("call.uni").count(), 1);
}

#[test]
fn fast_math_spares_doubles_and_the_rounded_forms() {
    check("approximate", &["div.approx", "sqrt.approx"], &[".rn."]);
    check("exact", &["div.rn.f32", "sqrt.rn.f32", "rcp.rn.f32", "div.rn.f64", "sqrt.rn.f64"], &["approx"]);
}

#[test]
fn atomics_keep_their_scope_and_order() {
    check("device_atomic", &["red.relaxed.gpu.global.add"], &[".sys", "fence"]);
    check("system_atomic", &["fence.sc.sys", "atom.relaxed.sys.global.add.u32"], &[]);
}

#[test]
fn loads_start_before_a_square_root() {
    let ptx = check("root_then_load", &[], &[]).ptx;
    assert!(ptx.rfind("ld.global").unwrap() < ptx.find("sqrt.rn").unwrap(), "{ptx}");
}

#[test]
fn the_card_and_its_driver_choose_the_target() {
    for (arch, driver, header) in [
        (75, 12000, "8.0\n.target sm_75\n"),
        (90, 13020, "9.0\n.target sm_90a\n"),
        (120, 12080, "8.7\n.target sm_120a\n"),
        (130, 14000, "9.0\n.target sm_120\n"),
    ] {
        assert!(compile_for("unfused", arch, driver).unwrap().ptx.contains(header), "{header}");
    }
    assert!(matches!(compile_for("unfused", 90, 11080), Err(Failure::Unsupported(_))));
}

#[test]
fn neighbours_in_the_interior_share_wide_accesses() {
    let code = tune("doubled", 9 * 512 - 3, Coarsening { blocks: [4, 1, 1], adjacent: true, threads: 1 }).unwrap();
    let launched = code.reshaped.unwrap();
    assert_eq!((launched.block, launched.grid.unwrap().blocks), ([512, 1, 1], [3, 1, 1]));
    assert!(code.ptx.contains("ld.global.nc.v4") && code.ptx.contains("st.global.v4"), "{}", code.ptx);
}

#[test]
fn threads_that_may_wait_or_part_at_a_barrier_are_not_joined() {
    let by_four = Coarsening { threads: 4, ..Coarsening::NONE };
    for (kernel, reason) in [("locked", "wait for each other"), ("leaves_early", "under a branch")] {
        assert!(tune(kernel, 7, by_four).unwrap_err().to_string().contains(reason), "{kernel}");
    }
    assert_eq!(tune("locked", 7, Coarsening::NONE).unwrap().reshaped, None);
}

#[test]
fn a_constant_argument_leaves_an_approximation_to_the_card() {
    let ptx = tune("sine_of_argument", 7, Coarsening::NONE).unwrap().ptx;
    assert!(ptx.contains("sin.approx") && ptx.contains("%dynamic_smem_size"), "{ptx}");
}
