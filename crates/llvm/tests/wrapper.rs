use anychip_llvm::{Builder, Machine, Module, Opcode, Output, Scope, Type, Value};

#[test]
fn constants_keep_their_bits() {
    assert_eq!(Type::i8().constant(0x1ff).as_int(), Some(-1));
    assert_eq!(Type::int(128).wide_constant(7 << 100 | 5).as_bits(), Some(7 << 100 | 5));
    assert_eq!(Type::float().real_from_bits(0x7fa0_0001).as_bits(), Some(0x7fa0_0001));
    assert_eq!(Value::bytes(b"a\0b").as_data().unwrap(), b"a\0b");
}

#[test]
fn instructions_are_described() {
    let module = Module::parse(
        br#"define float @f(ptr %p, i64 %i, float %x) {
              %q = getelementptr { i8, [4 x i32] }, ptr %p, i64 1, i32 1, i64 %i
              %a = atomicrmw add ptr %q, i32 1 syncscope("block") monotonic
              %y = call float @llvm.fma.f32(float %x, float %x, float %x)
              ret float %y
            }"#,
    )
    .unwrap();
    let function = module.function("f").unwrap();
    let [gep, atomic, call, _] = function.instructions()[..] else { panic!("four instructions") };
    assert_eq!(module.layout().gep_offsets(gep), (24, vec![(function.parameter(1), 4)]));
    assert_eq!(atomic.scope(), Scope::Block);
    assert_eq!(call.called_intrinsic().as_deref(), Some("llvm.fma"));

    let tail = call.block();
    Builder::at_end(tail.split_before(call)).jump(tail);
    assert!(function.entry().terminator().is(Opcode::Br));
    module.verify().unwrap();
}

#[test]
fn every_target_emits_code() {
    for triple in ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu", "nvptx64-nvidia-cuda"] {
        let machine = Machine::new(triple, "", "").unwrap();
        let mut module = Module::parse(b"define i32 @seven() { ret i32 7 }").unwrap();
        machine.adopt(&module);
        module.run_passes("default<O2>", Some(&machine)).unwrap();
        assert!(String::from_utf8(machine.emit(module, Output::Assembly).unwrap()).unwrap().contains("seven"));
    }
}
