//! Function pointers, and which functions are inlined.

use anychip_llvm::{Attribute, Builder, Module, Opcode, Place, Type, Value};
use petgraph::{algo::tarjan_scc, graph::DiGraph};
use std::collections::{HashMap, HashSet};

/// Instructions that repeated inlining of one function may add, unless it must be inlined.
const GROWTH_LIMIT: usize = 40_000;

/// Makes a function's address a number that depends only on its name, and an indirect call a switch on that number.
/// A pointer that one kernel stores then serves another that was compiled apart, and on a device with no such pointers.
pub fn number_functions(module: &Module) {
    let mut by_signature: HashMap<Type, Vec<(Value, Value)>> = HashMap::new();
    for function in module.functions().into_iter().filter(|function| function.intrinsic_name().is_none()) {
        let is_plain_call =
            |user: &Value| user.called_function() == Some(function) && !user.arguments().contains(&function);
        if function.users().iter().all(is_plain_call) {
            continue;
        }
        let direct: Vec<_> =
            function.users().into_iter().filter(|user| user.called_function() == Some(function)).collect();
        let number = Value::i64(anychip_protocol::function_address(&function.name()) as i64);
        function.replace_uses(Builder::new().cast(Opcode::IntToPtr, number, function.ty()));
        direct.into_iter().for_each(|call| call.set_operand(call.operand_count() - 1, function));
        if !function.is_kernel() && !function.is_declaration() {
            by_signature.entry(function.value_type()).or_default().push((number, function));
        }
    }
    let instructions = module.definitions().into_iter().flat_map(Value::instructions);
    let is_indirect =
        |call: &Value| call.is(Opcode::Call) && call.called_function().is_none() && call.callee().as_asm().is_none();
    for call in instructions.filter(is_indirect).collect::<Vec<_>>() {
        dispatch(call, by_signature.get(&call.call_type()).map_or(&[], Vec::as_slice));
    }
}

fn dispatch(call: Value, callees: &[(Value, Value)]) {
    let after = call.block();
    let b = Builder::at_end(after.split_before(call));
    b.set_location(call.location());
    let unknown = b.new_block();
    let switch = b.switch(b.cast(Opcode::PtrToInt, call.callee(), Type::i64()), unknown);
    b.move_to_end(unknown);
    b.intrinsic("llvm.trap", &[], &[]);
    b.unreachable();
    let mut results = Vec::new();
    for &(number, callee) in callees {
        b.move_to_end(b.new_block());
        switch.add_case(number, b.block());
        let direct = b.copy(call);
        direct.set_operand(call.operand_count() - 1, callee);
        results.push((direct, b.block()));
        b.jump(after);
    }
    match call.is_used() {
        true if results.is_empty() => call.replace_with(call.ty().poison()),
        true => call.replace_with(Builder::at_start(after).phi(call.ty(), &results)),
        false => call.erase(),
    }
}

/// The functions that hold such an instruction, or call one that does.
pub fn functions_reaching(module: &Module, is_wanted: impl Fn(Value) -> bool) -> HashSet<Value> {
    let mut work = module.definitions();
    work.retain(|function| function.instructions().into_iter().any(&is_wanted));
    let mut found = HashSet::new();
    while let Some(function) = work.pop() {
        if found.insert(function) {
            work.extend(
                function.users().into_iter().filter(|user| user.is_instruction()).map(|call| call.block().function()),
            );
        }
    }
    found
}

fn callees(function: Value) -> impl Iterator<Item = Value> {
    function.instructions().into_iter().filter_map(Value::called_function)
}

/// The strongly connected components of the call graph, callees first, and whether each is recursive.
fn components(module: &Module) -> Vec<(Vec<Value>, bool)> {
    let mut graph = DiGraph::<Value, ()>::new();
    let nodes: HashMap<_, _> = module.definitions().into_iter().map(|f| (f, graph.add_node(f))).collect();
    for caller in module.definitions() {
        callees(caller)
            .filter_map(|callee| nodes.get(&callee))
            .for_each(|&callee| _ = graph.update_edge(nodes[&caller], callee, ()));
    }
    let describe = |component: Vec<_>| {
        let is_recursive = component.len() > 1 || graph.contains_edge(component[0], component[0]);
        (component.into_iter().map(|node| graph[node]).collect(), is_recursive)
    };
    tarjan_scc(&graph).into_iter().map(describe).collect()
}

/// Each set of functions that call each other.
pub fn cycles(module: &Module) -> Vec<Vec<Value>> {
    components(module).into_iter().filter_map(|(cycle, is_recursive)| is_recursive.then_some(cycle)).collect()
}

/// Marks functions for `always-inline`: all but the recursive ones, those that the device library keeps out of line, and
/// large ones with many callers. Returns one of `required` that cannot be inlined, if there is one.
pub fn plan_inlining(module: &Module, required: &HashSet<Value>) -> Option<Value> {
    let mut inlined_sizes = HashMap::new();
    for (component, is_recursive) in components(module) {
        for function in component {
            let size =
                function.instructions().len() + callees(function).filter_map(|f| inlined_sizes.get(&f)).sum::<usize>();
            let is_welcome = !function.has_attribute(Place::Function, "noinline")
                && size.saturating_mul(function.users().len().saturating_sub(1)) <= GROWTH_LIMIT;
            if is_recursive && required.contains(&function) {
                return Some(function);
            }
            if !is_recursive && (is_welcome || required.contains(&function)) {
                function.remove_attribute(Place::Function, "noinline");
                function.add_attribute(Place::Function, Attribute::flag("alwaysinline"));
                inlined_sizes.insert(function, size);
            } else {
                function.remove_attribute(Place::Function, "alwaysinline");
            }
        }
    }
    None
}

/// The instructions in a function that is not recursive, once all that is marked for it is inlined.
pub fn inlined_size(function: Value, known: &mut HashMap<Value, usize>) -> usize {
    if let Some(&size) = known.get(&function) {
        return size;
    }
    let instructions = function.instructions();
    let callees = instructions.iter().filter_map(|call| call.called_function());
    let inlined = callees.filter(|callee| callee.has_attribute(Place::Function, "alwaysinline"));
    let size = inlined.fold(instructions.len(), |size, callee| size.saturating_add(inlined_size(callee, known)));
    known.insert(function, size);
    size
}
