//! Each kernel is a module of its own, but a program's kernels share its variables. A kernel finds a `__device__`
//! variable through a table of addresses, and reads a `__constant__` one from a copy that the back end keeps fresh.

use super::cooperation::{listens, role};
use crate::variables::{self, IMPORT_PREFIX, SHARED};
use anychip_llvm::{Attribute, Builder, Linkage, Metadata, Module, Opcode, Place, Type, Value};
use anychip_protocol::DISTINCT_ALIGN;
use anychip_protocol::ptx::{self, Kernel};
use anychip_spmd::{Role, analysis::origins};
use std::collections::HashMap;

pub const STATIC_SHARED_BYTES: u64 = 48 << 10;
/// Marks a mask that only tells LLVM of an alignment.
const ALIGNING: &str = "anychip-aligning";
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

/// Lets the optimiser see every use of a static shared variable, and aligns them all for the widest load.
pub fn own_shared(module: &Module) {
    let mut shared = module.variables();
    shared.retain(|variable| variable.ty().address_space() == SHARED);
    let size = |variable: &Value| module.layout().size(variable.value_type());
    let has_room =
        shared.iter().map(|variable| size(variable).next_multiple_of(16)).sum::<u64>() <= STATIC_SHARED_BYTES;
    for (position, variable) in shared.into_iter().enumerate() {
        if has_room && size(&variable).is_multiple_of(16) {
            variable.set_alignment(variable.alignment().max(16));
        }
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

/// Aligns the private arrays that stay in memory for the widest access.
pub fn align_private(function: Value) {
    let layout = Module::of(function).layout();
    let is_array = |one: &Value| one.is(Opcode::Alloca) && layout.size(one.allocated_type()) >= 16;
    function
        .instructions()
        .into_iter()
        .filter(is_array)
        .for_each(|array| array.set_alignment(array.alignment().max(16)));
}

/// LLVM would find this out only after optimising, when it no longer helps to tell shared memory from the rest.
pub fn parameters_are_global(kernel: Value, distinct: u64) {
    let b = Builder::at_start(kernel.entry());
    for (position, parameter) in (0..).zip(kernel.parameters()) {
        if parameter.ty() == Type::pointer(0) && !kernel.has_attribute(Place::Parameter(position), "byval") {
            let global = b.cast(Opcode::AddrSpaceCast, parameter, Type::pointer(GLOBAL));
            // LLVM loses a parameter's alignment in the cast.
            let is_aligned = distinct.checked_shr(position).is_some_and(|bits| bits & 1 == 1);
            let mask = Value::i64(if is_aligned { -(DISTINCT_ALIGN as i64) } else { -1 });
            let aligned = b.intrinsic("llvm.ptrmask", &[global.ty(), mask.ty()], &[global, mask]);
            aligned.add_attribute(Place::Function, Attribute::string(ALIGNING, ""));
            parameter.replace_uses(b.cast(Opcode::AddrSpaceCast, aligned, parameter.ty()));
            global.set_operand(0, parameter);
        }
    }
}

/// Once the accesses have their alignments.
pub fn forget_alignment(kernel: Value) {
    let is_ours = |call: &Value| call.is(Opcode::Call) && call.has_attribute(Place::Function, ALIGNING);
    kernel.instructions().into_iter().filter(is_ours).for_each(|call| call.replace_with(call.operand(0)));
}

/// Marks the loads from allocations that the kernel provably never writes. They go through the read-only cache, and may
/// pass stores and barriers.
pub fn mark_unchanging(kernel: Value, distinct: u64) {
    let positions = (0..kernel.parameter_count().min(64)).filter(|at| distinct >> at & 1 == 1);
    let apart: Vec<_> = positions.map(|at| kernel.parameter(at)).collect();
    let is_private = |origin: &Value| origin.is(Opcode::Alloca) || origin.ty().address_space() == SHARED;
    let (instructions, mut unchanging) = (kernel.instructions(), apart.clone());
    for &instruction in &instructions {
        let Some(written) = written_addresses(instruction) else { return };
        for origin in written.into_iter().flat_map(origins).filter(|origin| !is_private(origin)) {
            if !apart.contains(&origin) {
                return;
            }
            unchanging.retain(|&parameter| parameter != origin);
        }
    }
    for load in instructions.into_iter().filter(|one| one.is(Opcode::Load) && !listens(*one)) {
        if origins(load.operand(0)).iter().all(|origin| unchanging.contains(origin)) {
            load.set_metadata("invariant.load", Some(Metadata::node(&[])));
        }
    }
}

/// `None` if the instruction may write anywhere, or learn that another kernel has written.
fn written_addresses(instruction: Value) -> Option<Vec<Value>> {
    /// The bits of the `memory` attribute for memory that is neither hidden nor reached through an argument.
    const OTHER_MEMORY: u64 = 0b1100_0000;
    let is_outside = |address: Value| origins(address).iter().any(|origin| origin.ty().address_space() != SHARED);
    match instruction.opcode() {
        Opcode::Fence => None,
        _ if listens(instruction) && instruction.address().is_some_and(is_outside) => None,
        Opcode::Load => Some(Vec::new()),
        Opcode::Call if instruction.callee().as_asm().is_some() => {
            let (code, _) = instruction.callee().as_asm()?;
            (!instruction.callee().asm_has_side_effects() && !code.contains('[')).then(Vec::new)
        }
        Opcode::Call => {
            let callee = instruction.called_function()?;
            let effects = callee.attribute(Place::Function, "memory").map_or(u64::MAX, Attribute::as_int);
            let is_written = |&(at, argument): &(u32, Value)| {
                argument.ty().is_pointer() && !callee.has_attribute(Place::Parameter(at), "readonly")
            };
            let written = (0..).zip(instruction.arguments()).filter(is_written).map(|(_, argument)| argument);
            (effects & OTHER_MEMORY == 0 || role(instruction) == Role::Barrier).then(|| written.collect())
        }
        _ => Some(Vec::from_iter(instruction.address())),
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
