//! Which functions and variables each one names.

use anychip_llvm::{Module, Opcode, Value, ValueKind};
use rustc_hash::{FxHashMap, FxHashSet};

/// The functions and variables inside some values, each once.
pub fn globals_in(values: impl IntoIterator<Item = Value>) -> Vec<Value> {
    let mut pending: Vec<_> = values.into_iter().filter(|value| value.is_constant()).collect();
    let (mut seen, mut globals) = (FxHashSet::default(), Vec::new());
    while let Some(value) = pending.pop() {
        match value.kind() {
            _ if !seen.insert(value) => {}
            ValueKind::Function | ValueKind::Variable => globals.push(value),
            _ => pending.extend(value.operands()),
        }
    }
    globals
}

pub struct References {
    named: FxHashMap<Value, Vec<Value>>,
    indirect_callers: FxHashSet<Value>,
    address_taken: Vec<Value>,
}

impl References {
    pub fn new(module: &Module) -> Self {
        let (mut named, mut indirect_callers) = (FxHashMap::default(), FxHashSet::default());
        for function in module.definitions() {
            let instructions = function.instructions();
            let indirect = |call: &Value| call.is(Opcode::Call) && call.callee().is_instruction();
            let by_parameter = |call: &Value| call.is(Opcode::Call) && call.callee().kind() == ValueKind::Argument;
            if instructions.iter().any(|call| indirect(call) || by_parameter(call)) {
                indirect_callers.insert(function);
            }
            named.insert(function, globals_in(instructions.into_iter().flat_map(Value::operands)));
        }
        let escapes = |function: &Value| function.users().iter().any(|user| user.called_function() != Some(*function));
        Self { named, indirect_callers, address_taken: module.definitions().into_iter().filter(escapes).collect() }
    }

    /// All that a kernel's code can name. A kernel that it launches is not part of it.
    pub fn reachable(&self, kernel: Value) -> Vec<Value> {
        let (mut found, mut seen) = (vec![kernel], FxHashSet::from_iter([kernel]));
        let (mut next, mut targets) = (0, &self.address_taken[..]);
        while let Some(&global) = found.get(next) {
            next += 1;
            let called = if self.indirect_callers.contains(&global) { std::mem::take(&mut targets) } else { &[] };
            let named = self.named.get(&global).into_iter().flatten().chain(called).copied();
            found.extend(named.filter(|&other| !(other.is_function() && other.is_kernel()) && seen.insert(other)));
        }
        found
    }
}
