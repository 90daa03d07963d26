//! The device library, of which a kernel gets only the functions that it calls.

use crate::{Result, calls};
use anychip_llvm::{Builder, Linkage, Module, Opcode, Place, Type, TypeKind, Value};
use anychip_protocol::Failure;
use anychip_spmd::Primitive;

/// Math and other functions that are the same on every device.
pub const PORTABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/portable.bc"));
pub const NVIDIA: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/nvidia.bc"));
pub const CPU: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/cpu.bc"));
pub const OPENMP: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/openmp.bc"));
pub const SPIRV: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/spirv.bc"));

/// Links what the module declares and the library defines.
pub fn link(module: &mut Module, library: &'static [u8]) -> Result<()> {
    let library = Module::parse_lazily(library).map_err(Failure::Internal)?;
    library.copy_target(module);
    let exported = library.functions().into_iter().chain(library.variables());
    for global in exported.filter(|global| !global.is_declaration() && global.linkage() == Linkage::External) {
        global.set_linkage(Linkage::LinkOnceOdr);
    }
    module.link(library).map_err(Failure::Internal)
}

/// Makes every function internal but these.
pub fn keep_only(module: &Module, roots: &[&str]) {
    for function in module.definitions() {
        function.clear_comdat();
        function.set_linkage(if roots.contains(&function.name().as_str()) {
            Linkage::External
        } else {
            Linkage::Internal
        });
    }
}

/// Turns calls of `llvm.nvvm.NAME` into calls of `nvvm.NAME`, which a target's library defines. Where the intrinsic
/// returns a value and a flag, the function stores the flag through a last parameter.
pub fn call_instead_of_nvvm(module: &Module) {
    for intrinsic in module.functions().into_iter().filter(|function| function.name().starts_with("llvm.nvvm.")) {
        let name = &intrinsic.name()["llvm.".len()..];
        for call in intrinsic.users() {
            let (b, ty, mut arguments) = (Builder::before(call), call.ty(), call.arguments());
            let result = if ty.kind() == TypeKind::Struct && ty.fields()[1..] == [Type::bool()] {
                let flag = Builder::at_start(call.block().function().entry()).alloca(Type::i8());
                arguments.push(flag);
                let value = b.insert_value(ty.poison(), b.call_named(name, ty.field(0), &arguments), 0);
                b.insert_value(value, b.resize(b.load(Type::i8(), flag), Type::bool(), false), 1)
            } else {
                b.call_named(name, ty, &arguments)
            };
            call.replace_with(result);
        }
        intrinsic.erase_function();
    }
}

/// Gives a constant that the library declares its value.
pub fn define_constant(module: &Module, name: &str, value: u64) {
    if let Some(variable) = module.variable(name).filter(|variable| variable.is_declaration()) {
        variable.set_initializer(variable.value_type().constant(value as i64));
        variable.set_read_only(true);
        variable.set_linkage(Linkage::Internal);
    }
}

/// Removes an attribute from a function and from every call of it.
pub fn strip_attribute(function: Value, place: Place, name: &str) {
    let calls = function.users().into_iter().filter(|user| user.called_function() == Some(function));
    calls.chain([function]).for_each(|site| site.remove_attribute(place, name));
}

/// `restrict` speaks for one thread. Across a barrier, others may have written through the same pointer.
pub fn forget_restrict_across_barriers(module: &Module, thread_function: &str) {
    let synchronising = calls::functions_reaching(module, |instruction| {
        Primitive::of(instruction).is_some_and(|call| matches!(call, Primitive::Stop | Primitive::Sync))
            || instruction.is(Opcode::Fence)
    });
    for function in synchronising.into_iter().filter(|function| function.name() != thread_function) {
        let written = (0..function.parameter_count()).map(Place::Parameter);
        written.for_each(|place| strip_attribute(function, place, "noalias"));
    }
}
