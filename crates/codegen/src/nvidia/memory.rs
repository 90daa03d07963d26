//! Each kernel is a module of its own, but a program's kernels share its variables. A kernel finds a `__device__`
//! variable through a table of addresses, and reads a `__constant__` one from a copy that the back end keeps fresh.

use crate::variables::{self, IMPORT_PREFIX, SHARED};
use anychip_llvm::{Builder, Linkage, Metadata, Module, Opcode, Place, Type, Value};
use anychip_protocol::ptx::{self, Kernel};
use std::collections::HashMap;

pub const GLOBAL: u32 = 1;
const CONSTANT: u32 = 4;
const CONSTANT_BANK_BYTES: u64 = 64 << 10;

/// Moves to global memory what the constant bank cannot hold beside the table of addresses, and exposed variables.
pub fn fit_constants(module: &Module, exposed: bool) {
    let (layout, mut constants) = (module.layout(), module.variables());
    let mut room = CONSTANT_BANK_BYTES.saturating_sub(8 * constants.len() as u64);
    constants.retain(|variable| variable.ty().address_space() == CONSTANT);
    constants.sort_by_key(|variable| layout.size(variable.value_type()));
    for old in constants {
        let align = old.alignment().max(layout.align(old.value_type()));
        let may_stay = !exposed || !old.name().starts_with(IMPORT_PREFIX);
        if let Some(left) = room.checked_sub(layout.size(old.value_type()) + u64::from(align)).filter(|_| may_stay) {
            room = left;
            continue;
        }
        let (name, new) = (old.name(), module.add_variable("", old.value_type(), GLOBAL));
        old.initializer().into_iter().for_each(|value| new.set_initializer(value));
        new.set_linkage(old.linkage());
        new.set_read_only(true);
        new.set_alignment(align);
        old.replace_uses(Builder::new().cast(Opcode::AddrSpaceCast, new, old.ty()));
        old.erase_variable();
        new.set_name(&name);
    }
}

/// Lets the optimiser see every use of a static shared variable, and aligns the dynamic ones for any type.
pub fn own_shared(module: &Module) {
    let shared = module.variables().into_iter().filter(|variable| variable.ty().address_space() == SHARED);
    for (position, variable) in shared.enumerate() {
        if variable.is_declaration() && module.layout().size(variable.value_type()) == 0 {
            variable.set_alignment(variable.alignment().max(16));
            variable.set_name(&format!("anychip_dynamic_{position}"));
        } else {
            variable.set_initializer(variable.value_type().undef());
            variable.clear_comdat();
            variable.set_linkage(Linkage::Internal);
        }
    }
}

/// LLVM would find this out only after optimising, when it no longer helps to tell shared memory from the rest.
pub fn parameters_are_global(kernel: Value) {
    let b = Builder::at_start(kernel.entry());
    for (position, parameter) in (0..).zip(kernel.parameters()) {
        if parameter.ty() == Type::pointer(0) && !kernel.has_attribute(Place::Parameter(position), "byval") {
            let global = b.cast(Opcode::AddrSpaceCast, parameter, Type::pointer(GLOBAL));
            parameter.replace_uses(b.cast(Opcode::AddrSpaceCast, global, parameter.ty()));
            global.set_operand(0, parameter);
        }
    }
}

/// After optimisation, which knows more of a variable than of a loaded address.
pub fn bind_imports(module: &Module, kernel: &mut Kernel) {
    let mut positions = HashMap::new();
    for variable in module.variables().into_iter().filter(|variable| variable.is_declaration()) {
        let Some(name) = variable.name().strip_prefix(IMPORT_PREFIX).map(String::from) else { continue };
        if variable.ty().address_space() == CONSTANT {
            variable.set_name(&ptx::constant_symbol(kernel.constants.len()));
            let_host_fill(variable);
            kernel.constants.push(name);
        } else {
            positions.insert(variable, kernel.variables.len() as i64);
            kernel.variables.push(name);
        }
    }
    if positions.is_empty() {
        return;
    }
    let table = module.add_variable(ptx::ADDRESSES, Type::i64().array(positions.len() as u64), CONSTANT);
    table.set_alignment(8);
    let_host_fill(table);
    for function in module.definitions() {
        variables::replace_in(function, |b, variable| {
            let address =
                b.load_aligned(Type::pointer(GLOBAL), b.offset(table, Value::i64(8 * positions.get(&variable)?)), 8);
            address.set_metadata("invariant.load", Some(Metadata::node(&[])));
            let is_global = variable.ty() == address.ty();
            Some(if is_global { address } else { b.cast(Opcode::AddrSpaceCast, address, variable.ty()) })
        });
    }
}

fn let_host_fill(variable: Value) {
    variable.set_initializer(variable.value_type().zero());
    variable.set_externally_initialized(true);
}
