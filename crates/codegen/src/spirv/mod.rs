//! The pipeline for an OpenCL or Level Zero driver. What it writes uses as little of SPIR-V as it can.

mod atomics;
mod floats;
mod indices;
mod integers;
mod intrinsics;
mod recursion;
mod signature;
mod thread;
mod warps;

use crate::cpu::{INLINE, OPTIMISE_THREAD};
use crate::{Result, arithmetic, calls, dump, library, shared, unsupported};
use anychip_llvm::{Attribute, Machine, Module, Opcode, Place, Value};
use anychip_protocol::spirv::{Kernel, Target};
use anychip_protocol::{Failure, Variant};
use anychip_spirv::{Feature, spec};
use anychip_translate::{TRIPLE, readable};

const ENTRY: &str = "__spirv_entry";
/// Instructions in a kernel once everything is inlined. Drivers take minutes over fewer.
const MOST_INSTRUCTIONS: usize = 2_000_000;
/// These undo none of the lowering.
const TIDY: &str = "function(infer-address-spaces,instsimplify,early-cse,adce),globaldce";

/// What every pass may ask of the target.
struct Driver<'a> {
    says: &'a Target,
    spirv: anychip_spirv::Target,
    /// NVPTX's, which knows that lanes can diverge and that address spaces differ.
    machine: Machine,
}

impl<'a> Driver<'a> {
    fn new(says: &'a Target) -> Result<Self> {
        let internal = |error: anychip_spirv::TargetError| Failure::Internal(error.to_string());
        let mut spirv: anychip_spirv::Target = says.triple.parse().map_err(internal)?;
        spirv.switch_extensions("-all").map_err(internal)?;
        says.extensions.iter().try_for_each(|name| spirv.switch_extensions(name)).map_err(internal)?;
        Ok(Driver { says, spirv, machine: Machine::new(TRIPLE, "sm_80", "+ptx80").map_err(Failure::Internal)? })
    }

    fn has(&self, feature: Feature) -> bool {
        self.spirv.support(feature).is_ok()
    }

    fn refuse(&self, instruction: Value, what: &str) -> Failure {
        unsupported(instruction, what, &self.says.device)
    }

    fn run(&self, module: &mut Module, passes: &str) -> Result<()> {
        module.run_passes(passes, Some(&self.machine)).map_err(Failure::Internal)
    }

    /// Inlines all but the functions that the device library keeps out of line and that need nothing of the kernel's.
    fn inline(&self, module: &mut Module, root: &str) -> Result<()> {
        library::keep_only(module, &[root]);
        self.run(module, "globaldce")?;
        let needs_kernel = |instruction: Value| {
            let is_import =
                |value: Value| value.is_function() && value.is_declaration() && value.intrinsic_name().is_none();
            !self.says.generic_pointers || instruction.operands().any(|value| is_import(value) || names_variable(value))
        };
        let mut required = calls::functions_reaching(module, needs_kernel);
        for function in module.definitions() {
            ["target-cpu", "target-features"].iter().for_each(|name| function.remove_attribute(Place::Function, name));
            required.extend((!function.has_attribute(Place::Function, "noinline")).then_some(function));
        }
        if let Some(function) = calls::plan_inlining(module, &required) {
            return Err(Failure::Internal(format!("`{}` is still recursive", readable(function))));
        }
        let root = module.function(root).expect("the root is kept");
        if calls::inlined_size(root, &mut Default::default()) > MOST_INSTRUCTIONS {
            let what = format!("a kernel of more than {MOST_INSTRUCTIONS} instructions");
            return Err(self.refuse(root.entry().terminator(), &what));
        }
        self.run(module, INLINE)
    }
}

fn names_variable(value: Value) -> bool {
    value.is_variable() || value.is_constant() && !value.is_global() && value.operands().any(names_variable)
}

fn instructions(module: &Module) -> Vec<Value> {
    module.definitions().into_iter().flat_map(Value::instructions).collect()
}

/// The calls of a function, if the module has one of this name.
fn calls_of(module: &Module, name: &str) -> Vec<Value> {
    module.function(name).map(Value::users).unwrap_or_default()
}

pub fn compile(mut module: Module, name: &str, target: &Target, variant: &Variant) -> Result<Kernel> {
    let driver = Driver::new(target)?;
    dump(&module, name, "input");
    thread::build(&mut module, name, &driver, variant.block)?;
    let shared_bytes = shared::lower(&module);
    dump(&module, name, "thread");

    floats::lower(&module, &driver);
    let board_bytes = warps::make_convergent(&mut module, &driver, variant.block)?;
    thread::fix_block(&module, variant.block);
    driver.run(&mut module, OPTIMISE_THREAD)?;
    dump(&module, name, "convergent");

    let mut kernel = signature::build(&module, &driver)?;
    kernel.shared_bytes = board_bytes + shared_bytes;
    simplify(&mut module, &driver)?;
    let entry = module.function(ENTRY).expect("it was built");
    kernel.work_group = variant.block.map(|block| thread::shape_work_group(entry, block));
    if let Some([x, y, z]) = kernel.work_group {
        entry.add_attribute(Place::Function, Attribute::string("nvvm.reqntid", &format!("{x},{y},{z}")));
    }
    kernel.kept_private_bytes = thread::kept_private_bytes(entry);
    // Drivers take some names for their own functions, and make file names of others.
    let letters = name.chars().map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '_' });
    kernel.entry = "anychip_".chars().chain(letters).take(128).collect();
    entry.set_name(&kernel.entry);
    dump(&module, name, "final");
    module.verify().map_err(Failure::Internal)?;
    kernel.spirv = write(&module, &driver)?;
    Ok(kernel)
}

/// Leaves only the types and operations that SPIR-V has.
fn simplify(module: &mut Module, driver: &Driver) -> Result<()> {
    instructions(module).into_iter().for_each(intrinsics::expand_transfer);
    for name in module.definitions().into_iter().map(Value::name).collect::<Vec<_>>() {
        anychip_spmd::canonicalise(module, &name).map_err(Failure::Internal)?;
    }
    arithmetic::lower(module);
    driver.run(module, "require<libcall-lowering-info>,function(expand-ir-insts<O0>,infer-address-spaces)")?;
    atomics::lower(module, driver)?;
    intrinsics::lower(module);
    module.definitions().into_iter().try_for_each(|function| integers::legalise(function, driver))?;
    indices::widen(module);
    indices::confine(module);
    driver.run(module, TIDY)
}

fn write(module: &Module, driver: &Driver) -> Result<Vec<u8>> {
    let cannot =
        |why: &dyn std::fmt::Display| Failure::Unsupported(format!("{} cannot run it: {why}", driver.says.device));
    let binary = anychip_translate::write_for_driver(module, &driver.spirv).map_err(|error| cannot(&error))?;
    let is_generic = |instruction: anychip_spirv::Instruction| {
        instruction.op == spec::Op::Capability && instruction.operands == [spec::Capability::GenericPointer as u32]
    };
    if !driver.says.generic_pointers && binary.instructions().any(is_generic) {
        return Err(cannot(&"a pointer whose kind of memory is not known needs the generic address space"));
    }
    Ok(binary.to_bytes())
}

/// Fails on inline PTX that was not translated, and on calls of what nothing defines.
fn refuse_unknown_calls(module: &Module, driver: &Driver) -> Result<()> {
    for call in instructions(module).into_iter().filter(|instruction| instruction.is(Opcode::Call)) {
        if let Some(refusal) = anychip_ptx::refusal(call) {
            return Err(driver.refuse(call, &refusal));
        }
        let (callee, name) = (call.callee(), call.callee().name());
        if callee.is_declaration() && !["llvm.", "__spirv_", "__spmd_"].iter().any(|ours| name.starts_with(ours)) {
            return Err(driver.refuse(call, &format!("a call of `{}`", readable(callee))));
        }
    }
    Ok(())
}
