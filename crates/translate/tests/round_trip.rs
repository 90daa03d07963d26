//! Each file in `ir/` goes to SPIR-V and back. Its `; spirv:` lines must occur in the disassembly and its `; ir:`
//! lines in the IR that is read, where `%` stands for any id or local name.

mod common;

use anychip_llvm::Module;
use anychip_spirv::Binary;
use anychip_translate::{Scope, Target, read, write};
use common::{parse, validate};
use std::fs;

fn samples() -> Vec<(String, String)> {
    let mut paths: Vec<_> = fs::read_dir("tests/ir").unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths.iter().map(|path| (path.display().to_string(), fs::read_to_string(path).unwrap())).collect()
}

fn to_spirv(ir: &str) -> Binary {
    write(&parse(ir), &Target::default()).unwrap()
}

#[track_caller]
fn round_trip(ir: &str) -> Module {
    let spirv = to_spirv(ir).to_bytes();
    validate(&spirv);
    read(&spirv, Scope::All).unwrap()
}

fn without_numbers(text: &str) -> String {
    let pieces = text.split('%').map(|piece| piece.trim_start_matches(|c: char| c.is_ascii_digit()));
    pieces.collect::<Vec<_>>().join("%")
}

#[test]
fn samples_keep_their_meaning() {
    for (path, ir) in samples() {
        println!("{path}");
        for (prefix, text) in [("; spirv: ", to_spirv(&ir).to_string()), ("; ir: ", round_trip(&ir).to_string())] {
            let text = without_numbers(&text);
            let expected = ir.lines().filter_map(|line| line.trim().strip_prefix(prefix));
            let missing: Vec<_> = expected.filter(|line| !text.contains(line)).collect();
            assert!(missing.is_empty(), "{path} lacks {missing:#?} in\n{text}");
        }
    }
}

#[test]
fn samples_are_valid_without_the_no_wrap_extension() {
    for triple in ["spirv64", "spirv64v1.2"] {
        let mut target: Target = triple.parse().unwrap();
        target.switch_extensions("-SPV_KHR_no_integer_wrap_decoration").unwrap();
        for (_, ir) in samples() {
            let spirv = write(&parse(&ir), &target).unwrap();
            assert!(target.max_version.is_none_or(|cap| spirv.version() <= cap));
            validate(&spirv.to_bytes());
            let text = |spirv: Binary| read(&spirv.to_bytes(), Scope::All).unwrap().to_string();
            assert_eq!(text(spirv), text(to_spirv(&ir)));
        }
    }
}

#[test]
fn a_table_may_be_longer_than_an_instruction() {
    let elements: Vec<_> = (0..140_000).map(|index| format!("i32 {}", index % 1000)).collect();
    let mut module = round_trip(&format!(
        "@table = constant [140000 x i32] [{}]
        define i32 @last() {{ %x = load i32, ptr getelementptr (i32, ptr @table, i64 139999)\n ret i32 %x }}",
        elements.join(",")
    ));
    assert_eq!(module.layout().size(module.variable("table").unwrap().value_type()), 560_000);
    module.run_passes("instsimplify", None).unwrap();
    assert!(format!("{:?}", module.function("last").unwrap()).contains("ret i32 999"));
}

#[test]
fn a_long_chain_of_variables_stays_linked() {
    let ir: String = (0..5000).map(|index| format!("@v{index} = global ptr @v{}\n", (index + 1) % 5000)).collect();
    let module = round_trip(&ir);
    assert_eq!(module.variables().len(), 5000);
    for index in 0..5000 {
        let next = module.variable(&format!("v{index}")).unwrap().initializer();
        assert_eq!(next, module.variable(&format!("v{}", (index + 1) % 5000)));
    }
}

#[test]
fn a_kernel_brings_only_what_it_can_call() {
    let spirv = to_spirv(
        "@table = addrspace(1) global ptr @taken
        define internal void @taken() { ret void }
        define internal void @called() { ret void }
        define ptx_kernel void @direct() { call void @called()\n ret void }
        define ptx_kernel void @indirect(ptr %f) { call void %f()\n ret void }",
    );
    let bodies = |kernel| {
        let module = read(&spirv.to_bytes(), Scope::Kernel(kernel)).map_err(|error| error.to_string())?;
        assert!(module.variable("table").is_some());
        Ok(module.definitions().iter().map(|function| function.name()).collect::<Vec<_>>().join(" "))
    };
    assert_eq!(bodies("direct"), Ok("direct called".into()));
    assert_eq!(bodies("indirect"), Ok("taken indirect".into()));
    assert_eq!(bodies("called"), Err("the SPIR-V has no kernel `called`".to_owned()));
}

/// Arithmetic on one argument that passes through integers of many widths, and is never poison.
fn random_arithmetic(random: &mut fastrand::Rng) -> String {
    const BINARY: [&str; 6] = ["add", "sub", "mul", "and", "or", "xor"];
    const PREDICATES: [&str; 10] = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];
    let mut ir = String::from("define internal i64 @f(i64 %x) {\n%sum0 = add i64 %x, 0\n");
    for n in 0..24 {
        let bits = random.choice([1, 2, 8, 16, 24, 32, 33, 65, 128, 200]).unwrap();
        let extend = random.choice(["zext", "sext"]).unwrap();
        let (to, back) = if bits < 64 { ("trunc", extend) } else { (extend, "trunc") };
        let constant = format!("{}", random.i128(..) >> 128_u32.saturating_sub(bits));
        let step = match random.u8(..4) {
            0 => format!("{} i{bits} %a{n}, {}", random.choice(["shl", "lshr", "ashr"]).unwrap(), random.u32(..bits)),
            1 => format!("select i1 %c{n}, i{bits} %a{n}, i{bits} {constant}"),
            2 => format!("{} i{bits} %a{n}, {}", random.choice(["udiv", "urem"]).unwrap(), 1 + 2 * u32::from(bits > 1)),
            _ => format!("{} i{bits} %a{n}, {constant}", random.choice(BINARY).unwrap()),
        };
        ir += &format!("%a{n} = {to} i64 %sum{n} to i{bits}\n");
        ir += &format!("%c{n} = icmp {} i{bits} %a{n}, {constant}\n", random.choice(PREDICATES).unwrap());
        ir += &format!(
            "%b{n} = {step}\n%d{n} = {back} i{bits} %b{n} to i64\n%e{n} = mul i64 %sum{n}, 6364136223846793005\n"
        );
        ir += &format!("%sum{} = add i64 %e{n}, %d{n}\n", n + 1);
    }
    ir + &format!("ret i64 %sum24\n}}\ndefine i64 @main() {{ %r = call i64 @f(i64 {})\n ret i64 %r }}", random.i64(..))
}

#[test]
fn random_arithmetic_gives_the_same_answer() {
    let answer = |mut module: Module| {
        module.run_passes("ipsccp", None).unwrap();
        module.function("main").unwrap().entry().terminator().operand(0).as_uint().unwrap()
    };
    for seed in 0..40 {
        let ir = random_arithmetic(&mut fastrand::Rng::with_seed(seed));
        assert_eq!(answer(round_trip(&ir)), answer(parse(&ir)), "{ir}");
    }
}

#[test]
fn damage_is_an_error_or_sound_ir() {
    let rounds = std::env::var("MUTATIONS").map_or(500, |rounds| rounds.parse().unwrap());
    let mut random = fastrand::Rng::with_seed(1);
    for (path, ir) in samples() {
        let spirv = to_spirv(&ir);
        assert!(read(&spirv.to_bytes()[..spirv.words().len() * 4 - 4], Scope::All).is_err(), "{path}");
        let instructions: Vec<_> = spirv.instructions().collect();
        for _ in 0..rounds {
            let mut words = spirv.words().to_vec();
            for _ in 0..random.usize(1..3) {
                let [victim, other] = [(); 2].map(|()| random.choice(&instructions).unwrap());
                let word = &mut words[victim.position + random.usize(..=victim.operands.len())];
                *word = match random.u8(..5) {
                    0 => *word & !0xffff | other.op as u32,
                    1 => *word ^ 1 << random.u8(..32),
                    2 => word.wrapping_add_signed(random.i32(-3..4)),
                    _ => random.u32(..spirv.bound()),
                };
            }
            let bytes: Vec<_> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
            if let Ok(module) = read(&bytes, Scope::All) {
                module.verify().unwrap();
            }
        }
    }
}
