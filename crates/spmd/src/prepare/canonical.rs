//! The form that the analyses need: scalars only, two-way branches, one return, and simple, closed loops.

use super::transfers;
use crate::analysis::Dominators;
use anychip_llvm::{Block, Builder, IntPredicate, Layout, Module, Opcode, Type, Value};

pub const SIMPLE_LOOPS: &str = "loop-simplify,lcssa";
const HINTS: [&str; 5] = [
    "llvm.lifetime.start",
    "llvm.lifetime.end",
    "llvm.assume",
    "llvm.experimental.noalias.scope.decl",
    "llvm.sideeffect",
];
/// Metadata that holds for one thread, but not between the threads of a block.
const ALIASING: [&str; 3] = ["alias.scope", "noalias", "tbaa"];

pub fn canonicalise(module: &mut Module, name: &str) -> Result<(), String> {
    let function = |module: &Module| module.function(name).expect("the thread function exists");
    function(module).instructions().into_iter().for_each(transfers::expand);
    module.run_passes("function(scalarizer<load-store;variable-insert-extract>,lower-switch)", None)?;
    function(module).instructions().into_iter().for_each(|instruction| simplify(instruction, module.layout()));
    function(module).blocks().into_iter().for_each(rejoin_dead_end);
    crate::run(module, "canonicalise", "early-cse,dce,unreachableblockelim,mergereturn")?;
    if !Dominators::new(function(module)).is_reducible() {
        // LLVM 22 loses phi inputs here, so it is given no phis.
        crate::run(module, "canonicalise", "reg2mem,fix-irreducible,mem2reg")?;
    }
    crate::run(module, "canonicalise", SIMPLE_LOOPS)
}

fn simplify(instruction: Value, layout: Layout) {
    let b = Builder::before(instruction);
    ALIASING.into_iter().for_each(|kind| instruction.set_metadata(kind, None));
    match instruction.opcode() {
        Opcode::Call if instruction.called_intrinsic().is_some_and(|name| HINTS.contains(&name.as_str())) => {
            instruction.erase();
        }
        Opcode::Or if instruction.disjoint() && instruction.ty() != Type::bool() => {
            let sum = b.add(instruction.operand(0), instruction.operand(1));
            if sum.is_instruction() {
                sum.set_nsw(true);
            }
            instruction.replace_with(sum);
        }
        Opcode::ZExt if instruction.nneg() => {
            instruction.replace_with(b.cast(Opcode::SExt, instruction.operand(0), instruction.ty()));
        }
        // LLVM tests the signs of two indices as one, which hides their shapes.
        Opcode::ICmp if instruction.operand(0).is(Opcode::Or) => {
            let join = match (instruction.int_predicate(), instruction.operand(1).as_int()) {
                (IntPredicate::Slt, Some(0)) => Opcode::Or,
                (IntPredicate::Sgt, Some(-1)) => Opcode::And,
                _ => return,
            };
            let both = instruction.operand(0);
            let [left, right] =
                [0, 1].map(|at| b.copy_with(instruction, |old| if old == both { both.operand(at) } else { old }));
            instruction.replace_with(b.binary(join, left, right));
            [left, right].into_iter().for_each(|part| simplify(part, layout));
        }
        Opcode::BitCast if instruction.ty().is_vector() || instruction.operand(0).ty().is_vector() => {
            instruction.replace_with(repack(&b, layout, instruction.operand(0), instruction.ty()));
        }
        _ => {}
    }
}

/// A bit cast to or from a short vector, as shifts of its elements.
fn repack(b: &Builder, layout: Layout, value: Value, to: Type) -> Value {
    let (from, whole) = (value.ty(), Type::int(layout.bits(to) as u32));
    let element = |ty: Type| Type::int(layout.bits(ty.element()) as u32);
    let position = |ty: Type, lane: u32| whole.constant((lane * element(ty).int_bits()).into());
    let bits = match from.is_vector() {
        false => b.bitcast(value, whole),
        true => (0..from.lanes()).fold(whole.zero(), |bits, lane| {
            let part = b.bitcast(b.extract_element(value, Value::i32(lane)), element(from));
            b.or(bits, b.shl(b.resize(part, whole, false), position(from, lane)))
        }),
    };
    match to.is_vector() {
        false => b.bitcast(bits, to),
        true => (0..to.lanes()).fold(to.poison(), |vector, lane| {
            let part = b.resize(b.lshr(bits, position(to, lane)), element(to), false);
            b.insert_element(vector, b.bitcast(part, to.element()), Value::i32(lane))
        }),
    }
}

/// Leads a block that never returns, such as a failed assertion, back into the code that it left. Otherwise the lanes
/// would seem to stay apart to the end of the kernel.
fn rejoin_dead_end(block: Block) {
    let end = block.terminator();
    if !end.is(Opcode::Unreachable) {
        return;
    }
    let b = Builder::before(end);
    let sibling = match block.predecessors()[..] {
        [from] => from.successors().into_iter().find(|&other| other != block).map(|other| (from, other)),
        _ => None,
    };
    match sibling {
        Some((from, other)) => {
            for phi in other.phis() {
                phi.add_incoming(phi.incoming_from(from).expect("a phi covers every edge"), block);
            }
            b.jump(other)
        }
        None => b.ret_void(),
    };
    end.erase();
}
