//! The entry point's parameters: the parts of the arguments that it reads, and whatever else it needs of the host.
//!
//! Addresses are passed as integers, so a driver has no say in them. Constant data and the addresses of variables go
//! to one buffer, so it needs no variables of its own.

use super::{Driver, ENTRY, calls_of};
use crate::Result;
use crate::variables::{self, IMPORT_PREFIX, SHARED};
use anychip_llvm::{Attribute, Builder, Layout, Module, Opcode, Place, Type, Value};
use anychip_protocol::spirv::{Kernel, Parameter};
use std::collections::HashMap;

const GLOBAL: u32 = 1;
const HIDDEN: [(&str, Parameter); 6] = [
    ("__spirv_constants", Parameter::Constants),
    ("__spirv_board", Parameter::Shared),
    ("__spirv_dynamic_shared_bytes", Parameter::DynamicSharedBytes),
    ("__spirv_report", Parameter::Report),
    ("__spirv_number", Parameter::Number),
    ("__spirv_heap", Parameter::Heap),
];

/// Replaces the entry point, which takes the address of its arguments, with a kernel. The result lacks the code.
pub fn build(module: &Module, driver: &Driver) -> Result<Kernel> {
    let old = module.function(ENTRY).expect("it was linked");
    let (constants, variables) = gather_data(module, driver)?;
    // Each value that a parameter replaces.
    let mut inputs: Vec<_> = HIDDEN
        .into_iter()
        .flat_map(|(name, parameter)| calls_of(module, name).into_iter().map(move |call| (call, parameter)))
        .collect();
    let mut fields = Vec::new();
    let is_plain = find_fields(module.layout(), old.parameter(0), 0, &mut fields).is_some();
    let fits = 8 * distinct(&[&inputs[..], &fields].concat()).len() <= driver.says.max_argument_bytes as usize;
    inputs.extend(if is_plain && fits { fields.clone() } else { vec![(old.parameter(0), Parameter::Spilled)] });

    let parameters = distinct(&inputs);
    let types: Vec<_> = parameters.iter().copied().map(type_of).collect();
    old.set_name("");
    let new = module.add_function(ENTRY, Type::function(Type::void(), &types));
    new.set_kernel(true);
    new.take_body(old);
    if !(is_plain && fits) {
        fields.iter().filter(|(load, _)| load.ty().is_pointer()).for_each(|&(load, _)| point_to_global(load));
    }
    for (position, &parameter) in (0..).zip(&parameters) {
        if parameter == Parameter::Shared {
            // A driver aligns local memory for the type that the parameter points to.
            new.add_attribute(Place::Parameter(position), Attribute::int("align", 32));
        }
        for &(value, _) in inputs.iter().filter(|input| input.1 == parameter) {
            value.replace_uses(convert(&Builder::at_start(new.entry()), new.parameter(position), value.ty()));
        }
    }
    inputs.into_iter().filter(|(value, _)| value.is_instruction()).for_each(|(value, _)| value.erase());
    if old.parameter(0).is_used() {
        old.parameter(0).replace_uses(old.parameter(0).ty().poison());
    }
    old.erase_function();
    Ok(Kernel {
        spirv: Vec::new(),
        entry: String::new(),
        native: None,
        parameters,
        constants,
        variables,
        shared_bytes: 0,
        kept_private_bytes: 0,
        work_group: None,
    })
}

fn distinct(inputs: &[(Value, Parameter)]) -> Vec<Parameter> {
    let mut seen = std::collections::HashSet::new();
    inputs.iter().map(|input| input.1).filter(|&parameter| seen.insert(parameter)).collect()
}

fn type_of(parameter: Parameter) -> Type {
    match parameter {
        Parameter::Bytes { size, .. } => Type::int(8 * size),
        Parameter::Shared => Type::pointer(SHARED),
        _ => Type::i64(),
    }
}

/// Collects the loads of scalars at fixed offsets from `address`. Returns nothing if it has any other use.
fn find_fields(layout: Layout, address: Value, offset: i64, fields: &mut Vec<(Value, Parameter)>) -> Option<()> {
    let visit = |user: Value| match user.opcode() {
        Opcode::Gep => match layout.gep_offsets(user) {
            (step, indices) if indices.is_empty() => find_fields(layout, user, offset + step, fields),
            _ => None,
        },
        Opcode::Load if user.ty().is_scalar() && matches!(layout.bits(user.ty()), 1 | 8 | 16 | 32 | 64) => {
            let size = layout.store_size(user.ty()) as u32;
            fields.push((user, Parameter::Bytes { offset: offset.try_into().ok()?, size }));
            Some(())
        }
        _ => None,
    };
    address.users().into_iter().map(visit).fold(Some(()), Option::and)
}

/// Every address that the host can give is of global memory.
fn convert(b: &Builder, value: Value, to: Type) -> Value {
    match (value.ty().is_pointer(), to.is_pointer()) {
        (false, false) if to.is_int() => b.resize(value, to, false),
        (false, false) => b.bitcast(value, to),
        (false, true) => convert(b, b.cast(Opcode::IntToPtr, value, Type::pointer(GLOBAL)), to),
        (true, _) => b.cast(Opcode::AddrSpaceCast, value, to),
    }
}

fn point_to_global(load: Value) {
    let b = Builder::before(load);
    load.replace_with(convert(&b, b.load_aligned(Type::i64(), load.operand(0), load.alignment()), load.ty()));
}

/// Removes all variables. Returns the contents of the buffer that stands for them, and the names of those imported.
fn gather_data(module: &Module, driver: &Driver) -> Result<(Vec<u8>, Vec<String>)> {
    let (mut names, mut slots) = (Vec::new(), HashMap::new());
    for variable in module.variables().into_iter().filter(|variable| variable.is_used()) {
        if let Some(name) = variable.name().strip_prefix(IMPORT_PREFIX) {
            variable.clear_initializer();
            slots.insert(variable, 8 * names.len());
            names.push(name.to_owned());
        }
    }
    let (mut data, mut offsets) = (vec![0; 8 * names.len()], HashMap::new());
    for (variable, described) in variables::in_device_memory(module).into_iter().zip(variables::describe(module)?) {
        let offset = data.len().next_multiple_of(described.align as usize);
        data.resize(offset, 0);
        data.extend(described.initial);
        data.resize(offset + described.size as usize, 0);
        // A table of addresses, which only the optimiser can have made, is left for the writer to refuse.
        offsets.extend(described.pointers.is_empty().then_some((variable, offset)));
    }
    let entry = module.function(ENTRY).expect("it was linked");
    variables::replace_in(entry, |b, variable| {
        let at = |offset: usize| {
            b.offset(b.call_named("__spirv_constants", Type::pointer(GLOBAL), &[]), Value::i64(offset as i64))
        };
        let address = match slots.get(&variable) {
            Some(&slot) => b.load(Type::i64(), at(slot)),
            None => at(*offsets.get(&variable)?),
        };
        Some(convert(b, address, variable.ty()))
    });
    match entry.instructions().into_iter().find(|user| user.operands().any(super::names_variable)) {
        Some(user) => Err(driver.refuse(user, "a variable that is not defined")),
        None => Ok((data, names)),
    }
}
