use anychip_spirv::spec::{Decoration, LinkageType, Op};
use anychip_spirv::{Binary, Error, Section, Version, string_words};

fn sample() -> Binary {
    let mut section = Section::default();
    let linkage = [3, Decoration::LinkageAttributes as u32];
    section.push(Op::Decorate, &[&linkage, &string_words("four"), &[LinkageType::Export as u32]]);
    section.push(Op::TypeInt, &[&[1, 64, 0]]);
    section.push(Op::Constant, &[&[1, 2, 0, 1]]);
    section.push(Op::SpecConstantOp, &[&[1, 3, Op::PtrAccessChain as u32, 2, 2]]);
    section.push(Op::Load, &[&[1, 4, 3, 3, 8]]);
    section.push(Op::Switch, &[&[4, 5, 7, 0, 6]]);
    Binary::new(Version(2), 7, [&section]).unwrap()
}

#[test]
fn both_byte_orders_load() {
    let big: Vec<u8> = sample().words().iter().flat_map(|word| word.to_be_bytes()).collect();
    assert_eq!(Binary::from_bytes(&big), Ok(sample()));
    assert_eq!(Binary::from_bytes(&sample().to_bytes()), Ok(sample()));
}

#[test]
fn faults_are_named() {
    let changed = |position: usize, word| {
        let mut words = sample().words().to_vec();
        words[position] = word;
        Binary::from_words(words)
    };
    assert_eq!(Binary::from_bytes(b""), Err(Error::Magic));
    assert_eq!(Binary::from_bytes(&sample().to_bytes()[..30]), Err(Error::Truncated));
    assert_eq!(changed(1, 0x20000), Err(Error::Version(0x20000)));
    assert_eq!(changed(3, u32::MAX), Err(Error::Bound(u32::MAX)));
    assert_eq!(changed(5, 0), Err(Error::Empty(5)));
    assert_eq!(changed(5, 0x1ffff), Err(Error::Opcode { opcode: 0xffff, position: 5 }));
}

#[test]
fn disassembly_follows_the_grammar() {
    let text = sample().to_string();
    let expected = [
        "OpDecorate %3 LinkageAttributes \"four\" Export",
        "%1 = OpTypeInt 64 0",
        "%2 = OpConstant %1 4294967296",
        "%3 = OpSpecConstantOp %1 PtrAccessChain %2 %2",
        "%4 = OpLoad %1 %3 Volatile|Aligned 8",
        "OpSwitch %4 %5 7 %6",
    ];
    assert_eq!(text.lines().skip(3).map(str::trim).collect::<Vec<_>>(), expected);
}

#[test]
fn whatever_loads_disassembles() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..1000 {
        let mut words = sample().words().to_vec();
        let position = random.usize(5..words.len());
        words[position] = words[position] & !0xffff | random.u32(..400);
        if let Ok(binary) = Binary::from_words(words) {
            assert!(binary.to_string().lines().count() >= 3 + binary.instructions().count());
        }
    }
}
