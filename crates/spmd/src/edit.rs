//! Edits of control flow and functions that several passes need.

use anychip_llvm::{Block, Builder, IntPredicate, Module, Opcode, Place, Type, Value};
use std::collections::HashMap;

/// Puts a new block on the edges from `from` to `to`.
pub fn split_edge(from: Block, to: Block) -> Block {
    let middle = from.function().append_block();
    middle.move_after(from);
    Builder::at_end(middle).jump(to);
    from.terminator().replace_operand(to.as_value(), middle.as_value());
    to.rename_predecessor(from, middle);
    middle
}

/// Inserts `for index in 0..count { body }` before an instruction. The count is not zero.
pub fn insert_loop(before: Value, count: Value, body: impl FnOnce(&Builder, Value)) {
    let after = before.block();
    let b = Builder::at_end(after.split_before(before));
    let (entry, header) = (b.block(), b.new_block());
    b.jump(header);
    b.move_to_end(header);
    let index = b.phi(count.ty(), &[(count.ty().zero(), entry)]);
    body(&b, index);
    let next = b.add(index, count.ty().constant(1));
    index.add_incoming(next, b.block());
    b.branch(b.icmp(IntPredicate::Ult, next, count), header, after);
}

/// Copies of values and blocks.
#[derive(Default)]
pub struct Copies(HashMap<Value, Value>);

impl Copies {
    /// Copies blocks within their function. Phis of the copies keep the edges that come from other blocks, and the
    /// blocks that the copies lead to gain matching phi entries.
    pub fn of(blocks: &[Block]) -> Copies {
        let mut copies = Copies::default();
        let mut last = *blocks.last().expect("there is a block to copy");
        for &block in blocks {
            let copy = block.function().append_block();
            copy.move_after(last);
            last = copy;
            copies.0.insert(block.as_value(), copy.as_value());
        }
        copies.fill(blocks);
        copies
    }

    /// Copies the instructions of blocks whose own copies are made.
    fn fill(&mut self, blocks: &[Block]) {
        for &block in blocks {
            let b = Builder::at_end(self.block(block));
            for instruction in block.instructions() {
                let is_phi = instruction.is(Opcode::Phi);
                self.0.insert(instruction, if is_phi { b.phi(instruction.ty(), &[]) } else { b.copy(instruction) });
            }
        }
        for &block in blocks {
            for instruction in block.instructions() {
                let copy = self.value(instruction);
                if instruction.is(Opcode::Phi) {
                    for (value, from) in instruction.incoming() {
                        copy.add_incoming(self.value(value), self.block(from));
                    }
                } else {
                    (0..)
                        .zip(instruction.operands())
                        .for_each(|(at, operand)| copy.set_operand(at, self.value(operand)));
                }
            }
            for outside in block.successors().into_iter().filter(|&next| self.block(next) == next) {
                for phi in outside.phis() {
                    let value = phi.incoming_from(block).expect("a phi covers every edge");
                    phi.add_incoming(self.value(value), self.block(block));
                }
            }
        }
    }

    /// The copy of a value, or the value itself if it was not copied.
    pub fn value(&self, value: Value) -> Value {
        self.0.get(&value).copied().unwrap_or(value)
    }

    pub fn block(&self, block: Block) -> Block {
        self.value(block.as_value()).to_block().expect("a block's copy is a block")
    }
}

/// A second function with the same code, but no attributes.
pub fn duplicate(function: Value, name: &str) -> Value {
    let (old, twin) = (function.blocks(), Module::of(function).add_function(name, function.value_type()));
    let mut copies = Copies(function.parameters().into_iter().zip(twin.parameters()).collect());
    copies.0.extend(old.iter().map(|block| (block.as_value(), twin.append_block().as_value())));
    copies.fill(&old);
    twin
}

/// Moves a function's body, name and attributes to a new function with more parameters and another result type. The
/// old one is left as a nameless declaration, and `ret` instructions as they were.
pub fn extend_signature(function: Value, result: Type, extra: &[Type]) -> Value {
    let name = function.name();
    function.set_name("");
    let signature = Type::function(result, &[&function.value_type().parameters(), extra].concat());
    let extended = Module::of(function).add_function(&name, signature);
    extended.set_linkage(function.linkage());
    for place in (0..function.parameter_count()).map(Place::Parameter).chain([Place::Function]) {
        function.attributes(place).into_iter().for_each(|attribute| extended.add_attribute(place, attribute));
    }
    function.parameters().into_iter().zip(extended.parameters()).for_each(|(old, new)| old.replace_uses(new));
    extended.take_body(function);
    extended
}
