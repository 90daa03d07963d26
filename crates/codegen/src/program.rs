//! Reads and links a program's modules, and applies what a variant promises about a kernel's arguments.

use crate::{Result, calls, openmp};
use anychip_llvm::{Metadata, Module, Value};
use anychip_protocol::Failure;
use anychip_spmd::analysis::origins;
use anychip_translate::{Error, Scope};

/// With a kernel's name, functions that it cannot reach may be left out.
pub fn load(modules: &[impl AsRef<[u8]>], kernel: Option<&str>) -> Result<Module> {
    let read = |spirv: &[u8]| {
        let scope = kernel.filter(|_| modules.len() == 1).map(openmp::own_name).map_or(Scope::All, Scope::Kernel);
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
    kernel.into_iter().try_for_each(|name| openmp::lower(&mut program, name))?;
    calls::number_functions(&program);
    Ok(program)
}

pub fn kernel(module: &Module, name: &str) -> Result<Value> {
    let found = module.function(name).filter(|function| !function.is_declaration() && function.is_kernel());
    found.ok_or_else(|| Failure::Invalid(format!("there is no kernel `{name}`")))
}

/// Where each parameter starts among a launch's packed arguments, and the size of them all.
pub fn offsets(kernel: Value) -> (Vec<u32>, u32) {
    let layout = Module::of(kernel).layout();
    let parameters = (0..kernel.parameter_count()).map(|at| anychip_translate::parameter(kernel, at, layout));
    let mut end = 0_u32;
    let offsets = parameters.map(|parameter| {
        let offset = end.next_multiple_of(parameter.align);
        end = offset + parameter.size;
        offset
    });
    (offsets.collect(), end)
}

/// Tells LLVM that accesses through different ones of these parameters never meet. `noalias` would say too much: a
/// pointer that the kernel reads from memory may lead anywhere.
pub fn separate_allocations(kernel: Value, distinct: u64) {
    let positions = (0..kernel.parameter_count().min(64)).filter(|at| distinct >> at & 1 == 1);
    let domain = Metadata::identity(&[]);
    let scopes: Vec<_> = positions.map(|at| (kernel.parameter(at), Metadata::identity(&[domain]))).collect();
    for access in kernel.instructions() {
        let Some([origin]) = access.address().map(origins).and_then(|all| <[Value; 1]>::try_from(all).ok()) else {
            continue;
        };
        let (own, others): (Vec<_>, Vec<_>) = scopes.iter().partition(|(parameter, _)| *parameter == origin);
        for (kind, listed) in [("alias.scope", &own), ("noalias", &others)].into_iter().filter(|_| !own.is_empty()) {
            access
                .set_metadata(kind, Some(Metadata::node(&listed.iter().map(|&(_, scope)| scope).collect::<Vec<_>>())));
        }
    }
}
