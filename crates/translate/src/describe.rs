//! What the host needs to know of a module: its kernels' signatures and its variables.

use crate::Options;
use crate::mapping::space;
use crate::prepare::{is_local, is_supplied};
use crate::references::References;
use anychip_image::{Description, Kernel, Parameter, Region, Variable, VariableKind};
use anychip_llvm::{Layout, Linkage, Module, Place, Value};
use rustc_hash::FxHashSet;

pub fn describe(module: &Module, managed: &FxHashSet<String>, regions: Vec<Region>, options: &Options) -> Description {
    let (layout, references) = (module.layout(), References::new(module));
    let kernels = module.definitions().into_iter().filter(|function| function.is_kernel());
    Description {
        relocatable: options.relocatable,
        regions,
        is_hip: options.is_hip,
        arch: options.arch,
        kernels: kernels.map(|function| kernel(function, layout, &references)).collect(),
        variables: module.variables().into_iter().filter_map(|value| variable(value, layout, managed)).collect(),
    }
}

pub fn symbols(module: &Module) -> crate::Symbols {
    let globals = || module.functions().into_iter().chain(module.variables());
    // Each unit has its own copy of an inline function.
    let is_offered = |global: &Value| {
        let is_inline = global.is_function() && global.linkage() == Linkage::LinkOnceOdr;
        !global.is_declaration() && !is_inline && !is_local(*global) && !is_supplied(*global)
    };
    crate::Symbols {
        defined: globals().filter(is_offered).map(Value::name).collect(),
        variables: module.variables().into_iter().filter(is_offered).map(Value::name).collect(),
        needed: globals().filter(|&global| global.is_declaration() && !is_supplied(global)).map(Value::name).collect(),
    }
}

fn kernel(function: Value, layout: Layout, references: &References) -> Kernel {
    let bound = |key| function.attribute(Place::Function, key)?.as_string().parse().ok();
    let is_static_shared = |global: &Value| global.ty().address_space() == space::SHARED && !global.is_declaration();
    let shared = references.reachable(function).into_iter().filter(is_static_shared);
    Kernel {
        name: function.name(),
        parameters: (0..function.parameter_count()).map(|index| parameter(function, index, layout)).collect(),
        max_threads: bound("nvvm.maxntid"),
        min_blocks: bound("nvvm.minctasm"),
        static_shared_bytes: packed_size(shared.collect(), layout).try_into().unwrap_or(u32::MAX),
    }
}

/// The bytes that variables take when the most aligned come first.
fn packed_size(mut variables: Vec<Value>, layout: Layout) -> u64 {
    variables.sort_by_key(|variable| std::cmp::Reverse(variable.alignment()));
    variables.into_iter().fold(0, |end: u64, variable| {
        end.next_multiple_of(variable.alignment().max(1).into()) + layout.size(variable.value_type())
    })
}

/// The size and alignment of a kernel's parameter among a launch's arguments.
pub fn parameter(function: Value, index: u32, layout: Layout) -> Parameter {
    let attribute = |name| function.attribute(Place::Parameter(index), name);
    let copied = attribute("byval").map(|byval| byval.as_type());
    let ty = copied.unwrap_or(function.parameter(index).ty());
    let stated = copied.and(attribute("align")).map(|align| align.as_int() as u32);
    Parameter {
        size: layout.size(ty).try_into().unwrap_or(u32::MAX),
        align: stated.unwrap_or(layout.align(ty)),
        is_pointer: copied.is_none() && ty.is_pointer(),
    }
}

fn variable(variable: Value, layout: Layout, managed: &FxHashSet<String>) -> Option<Variable> {
    let name = variable.name();
    let kind = match variable.ty().address_space() {
        _ if variable.is_declaration() || is_local(variable) || name.starts_with("llvm.") => return None,
        space::GLOBAL if managed.contains(&name) => VariableKind::Managed,
        space::GLOBAL => VariableKind::Global,
        space::CONSTANT => VariableKind::Constant,
        _ => return None,
    };
    Some(Variable { name, size: layout.size(variable.value_type()), kind })
}
