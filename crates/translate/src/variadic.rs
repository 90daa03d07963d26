//! SPIR-V has no variable argument lists. The caller packs the extra arguments, each at its own alignment, and passes
//! their address last. That is the layout which clang's `va_arg` already reads.

use anychip_llvm::{Builder, Layout, Module, Opcode, Place, Type, Value};

pub fn lower(module: &Module) {
    for call in module.definitions().into_iter().flat_map(Value::instructions).filter(|call| call.is(Opcode::Call)) {
        if call.call_type().is_variadic() {
            pack_arguments(call, module.layout());
        } else if calls(call, "llvm.va_copy") {
            let builder = Builder::before(call);
            builder.store(builder.load(Type::pointer(0), call.operand(1)), call.operand(0));
            call.erase();
        } else if calls(call, "llvm.va_end") {
            call.erase();
        }
    }
    for function in module.functions().into_iter().filter(|function| function.value_type().is_variadic()) {
        replace_function(module, function);
    }
}

fn calls(instruction: Value, intrinsic: &str) -> bool {
    instruction.called_intrinsic().is_some_and(|name| name == intrinsic)
}

fn with_pack(signature: Type) -> Type {
    Type::function(signature.result(), &[signature.parameters(), vec![Type::pointer(0)]].concat())
}

fn copy_attributes(from: Value, to: Value, parameters: usize) {
    for place in (0..parameters as u32).map(Place::Parameter).chain([Place::Function, Place::Result]) {
        from.attributes(place).into_iter().for_each(|attribute| to.add_attribute(place, attribute));
    }
}

fn pack_arguments(call: Value, layout: Layout) {
    let (mut arguments, fixed) = (call.arguments(), call.call_type().parameters().len());
    let (mut slots, mut size, mut pack_align) = (Vec::new(), 0_u64, 1);
    for (index, value) in (fixed as u32..).zip(arguments.split_off(fixed)) {
        let attribute = |name| call.attribute(Place::Parameter(index), name);
        let copied = attribute("byval").map(|byval| byval.as_type());
        let ty = copied.unwrap_or(value.ty());
        let align = copied.and(attribute("align")).map_or(layout.align(ty), |align| align.as_int() as u32);
        let offset = size.next_multiple_of(align.into());
        slots.push((value, offset, align, copied));
        (size, pack_align) = (offset + layout.size(ty), pack_align.max(align));
    }
    let pack = Builder::at_start(call.block().function().entry()).alloca(Type::i8().array(size));
    pack.set_alignment(pack_align);
    let builder = Builder::before(call);
    for (value, offset, align, copied) in slots {
        let slot = builder.offset(pack, Value::i64(offset as i64));
        match copied {
            Some(ty) => builder.memcpy(slot, align, value, align, Value::i64(layout.size(ty) as i64)),
            None => builder.store_aligned(value, slot, align),
        };
    }
    arguments.push(pack);
    let packed = builder.call_indirect(with_pack(call.call_type()), call.callee(), &arguments);
    copy_attributes(call, packed, fixed);
    call.replace_with(packed);
}

fn replace_function(module: &Module, old: Value) {
    let name = old.name();
    old.set_name("");
    let new = module.add_function(&name, with_pack(old.value_type()));
    new.set_linkage(old.linkage());
    copy_attributes(old, new, old.parameters().len());
    if !old.is_declaration() {
        let anchor = new.append_block();
        old.blocks().into_iter().rev().for_each(|block| block.move_after(anchor));
        anchor.erase();
    }
    old.parameters().into_iter().zip(new.parameters()).for_each(|(old, new)| old.replace_uses(new));
    let pack = new.parameter(old.parameter_count());
    old.replace_uses(new);
    old.erase_function();
    for call in new.instructions().into_iter().filter(|call| calls(*call, "llvm.va_start")) {
        Builder::before(call).store(pack, call.operand(0));
        call.erase();
    }
}
