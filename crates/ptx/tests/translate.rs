//! Text in, valid IR or a named refusal out. The answers are tested by running `tests/cases/language` on the devices.

use anychip_llvm::{Module, Opcode};

const SAMPLES: [&str; 15] = [
    "{ .reg .pred p; setp.lt.and.s32 p|_, $1, 5, !p; @p add.cc.u32 $0, $1, 0x10; addc.u32 $0, $0, -1; }",
    "{ .reg .b16 h<2>; mov.b32 {h0, h1}, $1; add.rn.f16 h0, h0, h1; cvt.rz.f32.f16 $0, h0; }",
    "again${:uid}: ld.relaxed.gpu.global.v2.u32 {$0, _}, [$2+8]; { .reg .pred p; setp.eq.u32 p, $0, 0; @p bra again${:uid}; }",
    "mma.sync.aligned.m16n8k8.row.col.f16.f16.f16.f16 {$0, _}, {$1, $1}, {$1}, {$1, $1};",
    "ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16 {$0}, [$1]; cp.async.cg.shared.global [$1], [$2], 16, $1;",
    "shfl.sync.up.b32 $0, $1, 1, 0, -1; vote.sync.ballot.b32 $0, 1, $1; redux.sync.min.s32 $0, $1, $1;",
    "atom.acquire.cta.cas.b64 _, [$2], 0, 1; red.global.add.f16x2 [$2], $1; /* both */ fence.sc.sys; // done",
    "prmt.b32.f4e $0, $1, 0, $1; lop3.b32 $0, $0, $1, 7, 0xE8; bfe.s64 _, $2, 3, 9; vabsdiff4.u32.u32.u32.add $0, $1, $1, $0;",
    "fma.rz.ftz.sat.f32 $0, $1, 0f3F800000, 1.5e-3; ex2.approx.bf16x2 $0, $1; testp.normal.f64 _, $2;",
    "cvt.rn.relu.bf16x2.f32 $0, $1, $1; cvt.sat.u8.s64 $0, $2; cvt.rmi.s32.f64 $0, $2; set.ge.f32.s32 $0, $1, 2;",
    "mov.u32 $0, %lanemask_lt; mad.wide.u32 _, $1, %tid.x, $2; dp2a.hi.s32.u32 $0, $1, $1, $0; bar.sync 0;",
    "cvta.to.shared.u64 _, $2; isspacep.shared _, $2; match.all.sync.b64 $0|_, $2, -1; slct.u32.f32 $0, 1, 2, $1;",
    "bar.arrive 1, 64; barrier.sync.aligned $1, 96; elect.sync $0|_, -1; mbarrier.init.shared.b64 [$1], 2;",
    "mbarrier.arrive.expect_tx.b64 _, [$2], 16; mbarrier.try_wait.parity.b64 _, [$2], 0; cp.async.bulk.global.shared::cta.bulk_group [$2], [$1], 32;",
    "cvt.rn.satfinite.e4m3x2.f32 $0, $1, $1; cvt.rn.relu.f16x2.e5m2x2 $0, $1; cvt.pack.sat.u8.s32.b32 $0, $1, 300, $0;",
];

/// Returns what was refused.
fn translate(text: &str) -> Option<String> {
    let ir = format!(
        r#"define i32 @f(i32 %x, ptr %p) {{ %y = call i32 asm "{}", "=r,r,l"(i32 %x, ptr %p) ret i32 %y }}"#,
        text.replace('\n', r"\0A")
    );
    let module = Module::parse(ir.as_bytes()).unwrap();
    anychip_ptx::translate(&module);
    module.verify().unwrap_or_else(|fault| panic!("{text}\n{fault}"));
    let calls = module.function("f").unwrap().instructions().into_iter().filter(|call| call.is(Opcode::Call));
    calls.filter_map(anychip_ptx::refusal).next()
}

#[test]
fn ordinary_blocks_are_translated() {
    for text in SAMPLES {
        assert_eq!(translate(text), None, "{text}");
    }
}

#[test]
fn a_refusal_names_the_cause() {
    let refusal = |text| translate(text).unwrap();
    assert_eq!(refusal("add.u32 $0, $1, 1;\nwgmma.fence.sync.aligned;"), "inline PTX `wgmma.fence.sync.aligned`");
    assert_eq!(refusal("barrier.cluster.arrive;"), "inline PTX `barrier.cluster.arrive`");
    assert_eq!(refusal("mov.u32 $0, %clusterid.x;"), "inline PTX operand `%clusterid.x`");
    assert_eq!(refusal("add.u32 $0, $1, (1 << 3);"), "inline PTX that we cannot parse at `(1 << 3);`");
}

#[test]
fn shuffled_words_never_panic() {
    let split = |text: &'static str| text.split_inclusive([' ', '.', ',', ';', '[', '{']);
    let words: Vec<_> = SAMPLES.into_iter().flat_map(split).collect();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut refused = 0;
    for round in 0..6000 {
        let mut text: Vec<_> = split(SAMPLES[round % SAMPLES.len()]).collect();
        for _ in 0..rng.usize(1..3) {
            let at = rng.usize(..text.len());
            text[at] = if rng.u8(..5) == 0 { "" } else { words[rng.usize(..words.len())] };
        }
        refused += usize::from(translate(&text.concat()).is_some());
    }
    assert!((500..5500).contains(&refused), "{refused} were refused");
}
