//! What the NVIDIA pipeline makes of ordinary kernels. That the code is right is tested on a card, in `anychip`.

mod common;

use anychip_protocol::ptx::{Kernel, Target};
use anychip_protocol::{Artifact, Failure, Job, Request, Variant};
use std::sync::LazyLock;

static SPIRV: LazyLock<Vec<u8>> = LazyLock::new(|| common::compile(&["tests/nvidia.cu", "-fapprox-func"]));

fn compile_for(kernel: &str, arch: u32, driver: u32) -> Result<Kernel, Failure> {
    let target = anychip_protocol::Target::Ptx(Target { arch, driver });
    let job = Job::Kernel {
        name: kernel.into(),
        target,
        variant: Variant { block: Some([512, 1, 1]), ..Variant::default() },
    };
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
    check("device_atomic", &["atom.global.add"], &[".sys", "fence"]);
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
