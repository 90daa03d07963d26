//! Tidies clang's output before it is written. Whatever depends on the device is left for run time.

use crate::mapping::space;
use crate::references::globals_in;
use crate::{Error, Result, contract, readable, shared_indices, variadic};
use anychip_llvm::{Builder, Linkage, Module, Scope, Type, Value};
use rustc_hash::FxHashSet;

const PASSES: &str = "globaldce,\
    cgscc(inline,function(lower-expect,sroa,early-cse,simplifycfg,instcombine<no-verify-fixpoint>,simplifycfg)),\
    function(lower-constant-intrinsics,simplifycfg),globaldce";

/// Functions that each device defines, beside those whose names start with `__anychip_` or `llvm.`.
const IMPORTS: [&str; 4] = ["vprintf", "__assertfail", "malloc", "free"];

/// Returns the names of the `__managed__` variables.
pub fn prepare(module: &mut Module, relocatable: bool) -> Result<FxHashSet<String>> {
    let (functions, variables): (Vec<_>, Vec<_>) =
        take_annotations(module).into_iter().partition(|(subject, _)| subject.is_function());
    functions.iter().for_each(|(function, text)| restore_scope(*function, text));
    let managed = variables
        .iter()
        .filter(|(_, text)| text == b"anychip.managed\0")
        .map(|(variable, _)| variable.name())
        .collect();
    define_missing_virtuals(module);
    join_renamed_statics(module);
    variadic::lower(module);
    set_linkage(module, relocatable);
    module.run_passes(PASSES, None).map_err(Error::Internal)?;
    module.definitions().into_iter().for_each(contract::fuse);
    module.definitions().into_iter().for_each(shared_indices::make_signed);
    if !relocatable {
        check_defined(module)?;
    }
    Ok(managed)
}

pub fn is_local(global: Value) -> bool {
    matches!(global.linkage(), Linkage::Internal | Linkage::Private)
}

/// Removes the list of annotations, which would keep alive all that it names. Returns each with its subject.
fn take_annotations(module: &Module) -> Vec<(Value, Vec<u8>)> {
    let Some(annotations) = module.variable("llvm.global.annotations") else { return Vec::new() };
    let read = |entry: Value| {
        let global = |index| globals_in(entry.member(index)).pop();
        Some((global(0)?, global(1).filter(|text| text.is_variable())?.initializer()?.as_data()?))
    };
    let all = annotations.initializer().into_iter().flat_map(Value::operands).filter_map(read).collect();
    annotations.erase_variable();
    all
}

/// Clang gives every atomic the system's scope, so the headers annotate a function with the value of its
/// `__MEMORY_SCOPE_*` macro.
fn restore_scope(function: Value, annotation: &[u8]) {
    let scope = match annotation {
        b"anychip.scope.1\0" => Scope::Device,
        b"anychip.scope.2\0" => Scope::Block,
        _ => return,
    };
    function.instructions().into_iter().filter(|one| one.is_atomic()).for_each(|atomic| atomic.set_scope(scope));
}

/// Clang gives a `static` variable its unique name on seeing that the host uses it. Code that came earlier is left
/// with a declaration of the old name.
fn join_renamed_statics(module: &Module) {
    for renamed in module.variables() {
        let old = module.variable(anychip_image::host_name(&renamed.name()));
        if let Some(old) = old.filter(|&old| old != renamed && old.is_declaration()) {
            old.replace_uses(renamed);
        }
    }
}

/// Virtual tables name these for pure and deleted functions.
fn define_missing_virtuals(module: &Module) {
    let functions = ["__cxa_pure_virtual", "__cxa_deleted_virtual"].map(|name| module.function(name));
    for function in functions.into_iter().flatten().filter(|function| function.is_declaration()) {
        let builder = Builder::at_end(function.append_block());
        builder.call_named("llvm.trap", Type::void(), &[]);
        builder.unreachable();
        function.set_linkage(Linkage::LinkOnceOdr);
    }
}

/// Keeps every kernel, and hides whatever neither the host nor another translation unit can name.
fn set_linkage(module: &Module, relocatable: bool) {
    let lists = ["llvm.used", "llvm.compiler.used"].map(|name| module.variable(name)?.initializer());
    let used = FxHashSet::from_iter(globals_in(lists.into_iter().flatten()));
    let host_names = |variable: Value| {
        let on_device = matches!(variable.ty().address_space(), space::GLOBAL | space::CONSTANT);
        on_device && variable.linkage() == Linkage::External
            || variable.is_externally_initialized()
            || used.contains(&variable)
    };
    for global in module.functions().into_iter().chain(module.variables()) {
        if global.is_declaration() || global.linkage() == Linkage::Appending {
            continue;
        }
        global.clear_comdat();
        let is_kernel = global.is_function() && global.is_kernel();
        let is_named = is_kernel || global.is_variable() && host_names(global);
        global.set_linkage(match global.linkage() {
            Linkage::LinkOnceOdr if is_named => Linkage::WeakOdr,
            Linkage::Internal if is_kernel => Linkage::External,
            Linkage::AvailableExternally if relocatable => Linkage::LinkOnceOdr,
            linkage if relocatable || is_named || is_local(global) => linkage,
            _ => Linkage::Internal,
        });
    }
}

/// Whether the device defines it, if no translation unit does.
pub fn is_supplied(global: Value) -> bool {
    let name = global.name();
    name.starts_with("__anychip_")
        || name.starts_with("llvm.")
        || IMPORTS.contains(&&*name)
        || global.linkage() == Linkage::ExternalWeak
        || global.ty().address_space() == space::SHARED
}

fn check_defined(module: &Module) -> Result<()> {
    let mut globals = module.functions().into_iter().chain(module.variables());
    let Some(missing) = globals.find(|&global| global.is_declaration() && !is_supplied(global)) else { return Ok(()) };
    let error = Error::Invalid(format!(
        "`{}` is not defined for the device\n  help: if another file defines it, compile both with -rdc=true",
        readable(missing)
    ));
    let mut instructions = module.definitions().into_iter().flat_map(Value::instructions);
    Err(match instructions.find(|user| globals_in(user.operands()).contains(&missing)) {
        Some(user) => error.at_instruction(user),
        None => error,
    })
}
