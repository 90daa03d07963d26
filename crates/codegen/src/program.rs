//! Reads and links a program's modules, and applies what a variant promises about a kernel's arguments.

use crate::{Result, calls};
use anychip_llvm::{Attribute, Builder, Module, Opcode, Place, Type, Value};
use anychip_protocol::{Failure, Variant};
use anychip_translate::{Error, Scope};

/// With a kernel's name, functions that it cannot reach may be left out.
pub fn load(modules: &[impl AsRef<[u8]>], kernel: Option<&str>) -> Result<Module> {
    let read = |spirv: &[u8]| {
        let scope = kernel.filter(|_| modules.len() == 1).map_or(Scope::All, Scope::Kernel);
        anychip_translate::read(spirv, scope).map_err(|error| match error {
            Error::Invalid(text) => Failure::Invalid(text),
            Error::Unsupported(text) => Failure::Unsupported(text),
            Error::Internal(text) => Failure::Internal(text),
        })
    };
    let (first, rest) = modules.split_first().ok_or_else(|| Failure::Invalid("there is no module".into()))?;
    let mut program = read(first.as_ref())?;
    for module in rest {
        program.link(read(module.as_ref())?).map_err(Failure::Invalid)?;
    }
    calls::number_functions(&program);
    Ok(program)
}

pub fn kernel(module: &Module, name: &str) -> Result<Value> {
    let found = module.function(name).filter(|function| !function.is_declaration() && function.is_kernel());
    found.ok_or_else(|| Failure::Invalid(format!("there is no kernel `{name}`")))
}

pub fn specialise(module: &Module, name: &str, variant: &Variant) -> Result<()> {
    let (kernel, b) = (kernel(module, name)?, Builder::new());
    for &(position, bits) in &variant.constants {
        let parameter = kernel.parameter(position);
        if !kernel.has_attribute(Place::Parameter(position), "byval") {
            let value = Type::int(module.layout().bits(parameter.ty()) as u32).constant(bits as i64);
            let cast = if parameter.ty().is_pointer() { Opcode::IntToPtr } else { Opcode::BitCast };
            parameter.replace_uses(b.cast(cast, value, parameter.ty()));
        }
    }
    variant.distinct.iter().for_each(|&at| kernel.add_attribute(Place::Parameter(at), Attribute::flag("noalias")));
    Ok(())
}
