//! What the CPU pipeline makes of ordinary kernels. That the code is right is tested by running it, in `anychip`.

mod common;

use anychip_codegen::cpu::{self, Cpu};
use anychip_llvm::{Module, Output};
use anychip_protocol::cpu::{Isa, Target};
use anychip_protocol::{Artifact, Failure, Job, Request, Variant};
use anychip_translate::Scope;
use std::sync::LazyLock;

static SPIRV: LazyLock<Vec<u8>> = LazyLock::new(|| common::compile(&["tests/kernels.cu"]));

fn variant(block: [u32; 3]) -> Variant {
    Variant { block: Some(block), small_allocations: true, ..Variant::default() }
}

fn lower(kernel: &str, isa: Isa, block: [u32; 3]) -> (Module, anychip_protocol::cpu::Kernel) {
    let module = anychip_translate::read(&SPIRV, Scope::Kernel(kernel)).unwrap();
    cpu::lower(module, kernel, &Cpu::new(isa).unwrap(), false, &variant(block)).unwrap()
}

fn assembly(kernel: &str, isa: Isa) -> String {
    let module = lower(kernel, isa, [256, 1, 1]).0;
    String::from_utf8(Cpu::new(isa).unwrap().machine.emit(module, Output::Assembly).unwrap()).unwrap()
}

fn compile(kernel: &str, isa: Isa) -> Result<Artifact, Failure> {
    let target = anychip_protocol::Target::Cpu(Target { isa, reference: false });
    let job = Job::Kernel { name: kernel.into(), target, variant: variant([256, 1, 1]) };
    anychip_codegen::answer(&Request { modules: vec![SPIRV.clone().into()], job })
}

#[test]
fn neighbouring_accesses_need_no_gather() {
    let cases = [
        ("saxpy", [256, 1, 1]),
        ("saxpy", [100, 1, 1]),
        ("strided_loop", [128, 1, 1]),
        ("product", [16, 16, 1]),
        ("product", [20, 5, 1]),
        ("structs", [64, 1, 1]),
        ("rows", [64, 1, 1]),
        ("private_array", [64, 1, 1]),
    ];
    for (kernel, block) in cases {
        let code = lower(kernel, Isa::Avx512, block).0.to_string();
        assert!(!code.contains("masked.gather") && !code.contains("masked.scatter"), "{kernel} {block:?}:\n{code}");
        assert!(code.contains("load <"), "{kernel} {block:?}:\n{code}");
    }
    assert!(lower("look_up", Isa::Avx512, [64, 1, 1]).0.to_string().contains("masked.gather"));
}

#[test]
fn constant_shuffles_and_shared_atomics_are_plain_instructions() {
    let sum = lower("block_sum", Isa::Avx2, [256, 1, 1]).0.to_string();
    assert!(sum.contains("shufflevector") && !sum.contains("permd"), "{sum}");
    assert!(!assembly("shared_histogram", Isa::Avx2).contains("lock"));
}

#[test]
fn only_loops_that_wait_pay_for_progress() {
    let progress = |kernel| {
        let (module, description) = lower(kernel, Isa::Avx2, [256, 1, 1]);
        (description.waits, module.to_string().contains("<32 x") || module.to_string().contains("<16 x"))
    };
    for kernel in ["lock_free_max", "work_queue", "hash_insert"] {
        assert_eq!(progress(kernel), (false, true), "{kernel}");
    }
    assert_eq!(progress("leader_waits"), (true, true));
    assert_eq!(progress("column_waits"), (true, true));
    assert_eq!(progress("neighbour_waits"), (true, false));
    assert_eq!(progress("spin_lock"), (true, false));
}

#[test]
fn a_row_that_counts_on_lockstep_stays_in_one_group() {
    assert_eq!(lower("rewrites_row", Isa::Sse4, [10, 4, 1]).1.remarks[0], "runs 32 lanes at a time");
}

#[test]
fn each_instruction_set_gets_its_own_vectors() {
    for (isa, instruction) in [(Isa::Avx2, "%ymm"), (Isa::Avx512, "%zmm"), (Isa::Neon, ".4s")] {
        let code = assembly("saxpy", isa);
        assert!(code.contains(instruction), "{isa:?}:\n{code}");
    }
}

#[test]
fn neon_code_is_assembled_and_linked() {
    for kernel in ["saxpy", "product", "look_up", "block_sum", "leader_waits"] {
        let Artifact::Cpu(code) = compile(kernel, Isa::Neon).unwrap() else { panic!("not CPU code") };
        let returns = code.code.chunks_exact(4).any(|word| word == 0xd65f_03c0_u32.to_le_bytes());
        assert!(returns && code.entry % 4 == 0, "{kernel}");
    }
}

#[test]
fn what_cannot_run_is_named() {
    let failure = compile("calls_recursive_barrier", Isa::Avx2).unwrap_err();
    assert!(matches!(&failure, Failure::Unsupported(text) if text.contains("`recursive_barrier`")), "{failure}");
    assert!(matches!(compile("absent", Isa::Avx2), Err(Failure::Invalid(text)) if text.contains("`absent`")));
}
