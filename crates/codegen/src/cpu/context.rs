//! How a kernel gets its arguments, and how functions find the thread that runs them.

use crate::calls::functions_reaching;
use anychip_llvm::{Attribute, Builder, Module, Place, Type, Value};
use anychip_spmd::{ONCE, edit};

pub const KERNEL: &str = "__cpu_kernel";
const CURRENT_THREAD: &str = "__cpu_thread";
/// Which parameter of the thread function points at the kernel's arguments.
const ARGUMENTS: u32 = 2;
/// Which is `blockIdx.x`.
pub const BLOCK_X: u32 = 6;

pub fn entry_signature() -> Type {
    let pointer = Type::pointer(0);
    Type::function(Type::void(), &[pointer, pointer, pointer, Type::i64(), Type::i64()])
}

/// Defines the function that unpacks the arguments and calls the kernel.
pub fn call_kernel(kernel: Value) {
    let (module, pointer) = (Module::of(kernel), Type::pointer(0));
    let (layout, caller) =
        (module.layout(), module.add_function(KERNEL, Type::function(Type::void(), &[pointer, pointer])));
    let b = Builder::at_end(caller.append_block());
    let (mut end, mut most_aligned) = (0_u64, 1);
    let mut unpack = |position: u32| {
        let attribute = |name| kernel.attribute(Place::Parameter(position), name);
        let by_value = attribute("byval").map(Attribute::as_type);
        let ty = by_value.unwrap_or(kernel.parameter(position).ty());
        let align = by_value.and(attribute("align")).map_or(layout.align(ty).into(), Attribute::as_int);
        let offset = end.next_multiple_of(align);
        (end, most_aligned) = (offset + layout.size(ty), most_aligned.max(align));
        let address = b.offset(caller.parameter(0), Value::i64(offset as i64));
        if by_value.is_some() { address } else { b.load(ty, address) }
    };
    let arguments: Vec<_> = (0..kernel.parameter_count()).map(&mut unpack).collect();
    kernel.set_kernel(false);
    b.call(kernel, &arguments);
    b.ret_void();
    caller.add_attribute(Place::Parameter(0), Attribute::int("align", most_aligned));
    caller.add_attribute(Place::Parameter(0), Attribute::int("dereferenceable", end.max(1)));
}

/// Asks the next link for the thread function, and routes traps to the runtime.
pub fn declare_thread(module: &Module, name: &str) {
    module.declare(name, Type::function(Type::void(), &[]));
    for call in module.function("llvm.trap").map(Value::users).unwrap_or_default() {
        Builder::before(call).call_named("__cpu_trap", Type::void(), &[]);
        call.erase();
    }
}

pub fn is_exit(instruction: Value) -> bool {
    instruction.called_function().is_some_and(|callee| callee.name() == "nvvm.exit")
}

/// Ends the thread at each PTX `exit`, which has been inlined by now.
pub fn return_at_exits(thread_function: Value) {
    for exit in thread_function.instructions().into_iter().filter(|&instruction| is_exit(instruction)) {
        Builder::at_end(exit.block().split_before(exit)).ret_void();
        exit.erase();
    }
}

/// Gives each function that asks for the current thread a last parameter that points at it. Inlining removes most.
pub fn pass_thread(module: &Module, thread_function: &str) {
    let function = |name| module.function(name).expect("it is linked");
    let (root, kernel) = (function(thread_function), function(KERNEL));
    let unchanging = ["noalias", "readonly"].map(Attribute::flag);
    for attribute in kernel.attributes(Place::Parameter(0)).into_iter().chain(unchanging) {
        root.add_attribute(Place::Parameter(ARGUMENTS), attribute);
    }
    if let Some(clock) = module.function("anychip_nanoseconds") {
        clock.add_attribute(Place::Function, Attribute::string(ONCE, ""));
    }
    let Some(current) = module.function(CURRENT_THREAD) else { return };

    let asking = functions_reaching(module, |instruction| instruction.called_function() == Some(current));
    let extend = |old: Value| {
        let new = edit::extend_signature(old, old.value_type().result(), &[Type::pointer(0)]);
        new.remove_attribute(Place::Function, "memory");
        let place = Place::Parameter(old.parameter_count());
        [Attribute::flag("readonly"), Attribute::int("captures", 0)]
            .into_iter()
            .for_each(|each| new.add_attribute(place, each));
        (old, new)
    };
    let needs_parameter = |function: &Value| asking.contains(function) && ![root, kernel].contains(function);
    let extended: Vec<_> = module.definitions().into_iter().filter(needs_parameter).map(extend).collect();
    let thread_at = |call: Value| *call.block().function().parameters().last().expect("it has that parameter");
    for (old, new) in extended {
        for call in old.users() {
            call.replace_with(Builder::before(call).call(new, &[call.arguments(), vec![thread_at(call)]].concat()));
        }
        old.erase_function();
    }
    current.users().into_iter().for_each(|call| call.replace_with(thread_at(call)));
}
