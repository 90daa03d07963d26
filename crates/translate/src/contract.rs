//! Decides, once and for every device, which products fuse with a sum. The writer drops the `contract` flag.

use anychip_llvm::{Builder, FastMath, Opcode, Value};

/// Fuses as NVIDIA's compiler does: within a block, and even where the product has other uses.
pub fn fuse(function: Value) {
    for instruction in function.instructions() {
        if instruction.is_any(&[Opcode::FAdd, Opcode::FSub]) && may_contract(instruction) {
            fuse_sum(instruction);
        } else if instruction.called_intrinsic().is_some_and(|name| name == "llvm.fmuladd") {
            replace_with_fma(instruction, &instruction.arguments(), instruction.fast_math());
        }
    }
}

fn may_contract(instruction: Value) -> bool {
    instruction.fast_math() & FastMath::CONTRACT != 0
}

/// The product that `term` is, or is the negation of.
fn product_in(term: Value, sum: Value) -> Option<Value> {
    let product = if term.is(Opcode::FNeg) { term.operand(0) } else { term };
    (product.is(Opcode::FMul) && may_contract(product) && product.block() == sum.block()).then_some(product)
}

fn fuse_sum(sum: Value) {
    let products = [0, 1].into_iter().filter_map(|side| Some((side, product_in(sum.operand(side), sum)?)));
    // Of two products, the one that has no other use then costs nothing.
    let Some((side, product)) = products.min_by_key(|(_, product)| !product.has_one_use()) else { return };
    let (term, subtracts) = (sum.operand(side), sum.is(Opcode::FSub));
    let builder = Builder::before(sum);
    let signed = |value, negative| if negative { builder.fneg(value) } else { value };
    let factor = signed(product.operand(0), (term != product) != (subtracts && side == 1));
    let addend = signed(sum.operand(1 - side), subtracts && side == 0);
    replace_with_fma(sum, &[factor, product.operand(1), addend], sum.fast_math() & product.fast_math());
    if term != product && !term.is_used() {
        term.erase();
    }
    if !product.is_used() {
        product.erase();
    }
}

fn replace_with_fma(instruction: Value, operands: &[Value], flags: u32) {
    let fma = Builder::before(instruction).intrinsic("llvm.fma", &[instruction.ty()], operands);
    fma.add_fast_math(flags);
    instruction.replace_with(fma);
}
