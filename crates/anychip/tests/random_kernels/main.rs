//! Random kernels give the same answers vectorised, in each instruction set that this CPU has, and specialised, as one
//! thread at a time and as on an H100.
//!
//! `ANYCHIP_RANDOM_KERNELS=FIRST..END` picks other kernels. The source of a failing batch is kept.

#[path = "../common/mod.rs"]
mod common;
mod generate;

use common::{Sandbox, succeed};
use std::{fs, path::Path};

const BATCH: u64 = 25;
/// What the first kernels print when nvcc 13.0 builds them for an H100.
const ON_H100: &str = include_str!("h100.txt");

fn instruction_sets() -> Vec<&'static str> {
    #[cfg(target_arch = "x86_64")]
    let sets =
        [("sse4", true), ("avx2", is_x86_feature_detected!("avx2")), ("avx512", is_x86_feature_detected!("avx512vl"))];
    #[cfg(not(target_arch = "x86_64"))]
    let sets = [("neon", true)];
    sets.into_iter().filter_map(|(name, is_present)| is_present.then_some(name)).collect()
}

#[test]
fn vector_code_agrees_with_the_reference() {
    let (sandbox, kernels) = (Sandbox::new(), generate::chosen(0..100));
    let mut differences = Vec::new();
    for first in kernels.clone().step_by(BATCH as usize) {
        let batch = first..kernels.end.min(first + BATCH);
        let source = generate::program(batch.clone());
        sandbox.write("random.cu", &source);
        succeed(&mut sandbox.tool("nvcc -arch=sm_80 random.cu -o random"));
        let run = |setting, value| succeed(sandbox.program("random").env(setting, value));
        let reference = run("ANYCHIP_CPU_MODE", "reference");
        assert_eq!(reference.matches("no error").count(), batch.count(), "{reference}");
        ON_H100.lines().skip(first as usize).zip(reference.lines()).for_each(|(wanted, got)| assert_eq!(got, wanted));
        let sets = instruction_sets().into_iter().map(|set| ("ANYCHIP_CPU_ISA", set));
        for (setting, value) in sets.chain([("ANYCHIP_TUNING", "0")]) {
            let vector = run(setting, value);
            assert_eq!(vector.lines().count(), reference.lines().count());
            for (got, wanted) in vector.lines().zip(reference.lines()).filter(|(got, wanted)| got != wanted) {
                let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("random-{first}.cu"));
                fs::write(&kept, &source).unwrap();
                differences.push(format!("{}: {setting}={value} gives `{got}`, not `{wanted}`", kept.display()));
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
