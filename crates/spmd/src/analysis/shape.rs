//! How a value changes from lane to lane.

use anychip_llvm::{IntPredicate, Layout, Opcode, Value};

/// Runs shorter than this are not worth tracking.
const SHORTEST_RUN: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// Usually so, as for a clamped index. It must be checked at run time.
    Likely,
    /// So unless a 32-bit index wraps, which no valid address in a small allocation does. It serves only for addresses.
    Assumed,
    Exact,
}

/// The lanes fall into runs, and within a run each lane's value is the last one's plus `stride`. A block 16 threads wide
/// gives `threadIdx.x` runs of 16 with stride 1, and `threadIdx.y` runs of 16 with stride 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// A power of two. One says nothing about the value.
    pub run: u32,
    pub stride: i64,
    /// Trailing zero bits in the first value of every run.
    pub zeros: u32,
    pub certainty: Certainty,
}

impl Shape {
    pub const VARYING: Shape = Shape { run: 1, stride: 0, zeros: 0, certainty: Certainty::Likely };

    pub fn is_exact(self) -> bool {
        self.certainty == Certainty::Exact
    }

    pub fn is_varying(self) -> bool {
        self.run == 1
    }

    /// Whether each run holds a single value.
    fn is_flat(self) -> bool {
        self.is_exact() && self.stride == 0
    }

    /// The same value in runs of at most `run` lanes.
    fn cut(self, run: u32) -> Shape {
        if run >= self.run {
            return self;
        }
        if run < SHORTEST_RUN {
            return Shape::VARYING;
        }
        Shape { run, zeros: self.zeros.min(self.stride.trailing_zeros() + run.ilog2()), ..self }
    }

    fn at_most(self, certainty: Certainty) -> Shape {
        Shape { certainty: self.certainty.min(certainty), ..self }
    }

    /// What holds of a value that has either shape.
    pub fn meet(self, other: Shape) -> Shape {
        if self.stride == other.stride { self.combine(other, self.stride) } else { Shape::VARYING }
    }

    /// The shape of a sum or difference with this stride.
    fn combine(self, other: Shape, stride: i64) -> Shape {
        let run = self.run.min(other.run);
        if run == 1 {
            return Shape::VARYING;
        }
        let zeros = self.cut(run).zeros.min(other.cut(run).zeros);
        Shape { run, stride, zeros, certainty: self.certainty.min(other.certainty) }
    }

    fn plus(self, other: Shape) -> Shape {
        self.combine(other, self.stride.wrapping_add(other.stride))
    }

    fn times(self, factor: i64) -> Shape {
        if self.is_varying() {
            return self;
        }
        Shape {
            stride: self.stride.wrapping_mul(factor),
            zeros: (self.zeros + factor.trailing_zeros()).min(64),
            ..self
        }
    }

    /// The longest run in which the lane's number just fills zero bits of the first value, and the lowest such bit.
    fn bit_field(self) -> Option<(u32, u32)> {
        let shift = self.stride.trailing_zeros();
        let fits = self.is_exact() && self.stride > 0 && self.stride.count_ones() == 1 && self.zeros > shift;
        fits.then(|| (self.run.min(1 << (self.zeros - shift).min(31)), shift))
    }

    /// Whether no run crosses a multiple of `2^bits`.
    pub fn stays_below(self, bits: u32) -> bool {
        let span = u64::try_from(self.stride).ok().and_then(|stride| stride.checked_mul(u64::from(self.run) - 1));
        self.is_exact() && span.is_some_and(|span| u128::from(span) < 1 << self.zeros.min(bits))
    }
}

/// Gives the shape of an instruction from those of its operands.
pub struct Rules {
    pub lanes: u32,
    pub layout: Layout,
    pub small_allocations: bool,
}

impl Rules {
    pub fn uniform(&self, zeros: u32) -> Shape {
        Shape { run: self.lanes, stride: 0, zeros, certainty: Certainty::Exact }
    }

    pub fn is_uniform(&self, shape: Shape) -> bool {
        shape.is_flat() && shape.run == self.lanes
    }

    /// For an instruction whose result depends on its operands alone.
    pub fn apply(&self, instruction: Value, shape_of: impl Fn(Value) -> Shape) -> Shape {
        let ty = instruction.ty();
        let operands: Vec<_> = instruction.operands().map(&shape_of).collect();
        let is_index = ty.is_pointer() || ty.is_int() && ty.int_bits() <= 64;
        if operands.iter().all(|shape| shape.is_flat()) {
            let run = operands.iter().map(|shape| shape.run).min().unwrap_or(self.lanes);
            if !is_index {
                return if run == self.lanes { self.uniform(0) } else { Shape::VARYING };
            }
            return Shape { run, ..self.uniform(known_zeros(instruction, &operands)) };
        }
        if !is_index || operands.iter().any(|shape| shape.is_varying()) {
            return Shape::VARYING;
        }
        let shape = self.affine(instruction, &operands, shape_of).unwrap_or(Shape::VARYING);
        if shape.is_varying() {
            return Shape::VARYING;
        }
        let unused = 64 - self.layout.bits(ty) as u32;
        Shape { stride: shape.stride << unused >> unused, ..shape }
    }

    fn affine(&self, instruction: Value, operands: &[Shape], shape_of: impl Fn(Value) -> Shape) -> Option<Shape> {
        let bits = self.layout.bits(instruction.operand(0).ty()) as u32;
        let (first, second) = (operands[0], operands.get(1).copied());
        let constant = second.and_then(|_| instruction.operand(1).as_int());
        let shift = constant.and_then(|amount| u32::try_from(amount).ok()).filter(|&amount| amount < bits);
        let likely_flat = || Shape { stride: 0, zeros: 0, ..first.combine(second.unwrap_or(first), 0) };
        let likely = |shape: Shape| Some(shape.at_most(Certainty::Likely));
        match instruction.opcode() {
            Opcode::Add => Some(first.plus(second?)),
            Opcode::Sub => Some(first.plus(second?.times(-1))),
            Opcode::Mul if constant.is_some() => Some(first.times(constant?)),
            Opcode::Shl if shift.is_some() => Some(first.times(1 << shift?)),
            Opcode::Gep => {
                let (_, indices) = self.layout.gep_offsets(instruction);
                let scaled = |(index, scale): (Value, i64)| match index.ty().int_bits() {
                    64 => shape_of(index).times(scale),
                    bits => self.extend(shape_of(index), bits - 1, bits).times(scale),
                };
                Some(Shape { zeros: 0, ..indices.into_iter().map(scaled).fold(first, Shape::plus) })
            }
            Opcode::Trunc | Opcode::Freeze | Opcode::AddrSpaceCast | Opcode::PtrToInt => Some(first),
            Opcode::IntToPtr if bits == 64 => Some(first),
            Opcode::ZExt => Some(self.extend(first, bits, bits)),
            Opcode::SExt => Some(self.extend(first, bits - 1, bits)),
            Opcode::And | Opcode::Or | Opcode::Xor if constant.is_some() => {
                self.bitwise(instruction.opcode(), first, constant?)
            }
            Opcode::LShr | Opcode::AShr if shift.is_some() => {
                let signed = instruction.is(Opcode::AShr);
                self.shift_right(first, shift?, bits - u32::from(signed), bits)
            }
            Opcode::UDiv | Opcode::URem if constant.is_some_and(|divisor| divisor > 0) && first.stride == 1 => {
                let Some((run, _)) = first.bit_field() else { return self.divide(instruction, first, second?) };
                let cut = first.cut(run.min(1 << constant?.trailing_zeros().min(31)));
                match instruction.opcode() {
                    _ if cut.is_varying() => self.divide(instruction, first, second?),
                    Opcode::UDiv => Some(Shape { stride: 0, zeros: 0, ..cut }),
                    _ => Some(Shape { zeros: cut.zeros.min(constant?.trailing_zeros()), ..cut }),
                }
            }
            opcode if opcode.is_int_division() => self.divide(instruction, first, second?),
            Opcode::ICmp => compare(instruction.int_predicate(), first, second?, constant, bits),
            Opcode::Select if first.is_flat() => Some(second?.meet(operands[2]).cut(first.run)),
            Opcode::Select => likely(prefer_strided(second?, operands[2])?),
            Opcode::Call => match instruction.called_intrinsic()?.as_str() {
                "llvm.smin" | "llvm.smax" | "llvm.umin" | "llvm.umax" => likely(prefer_strided(first, second?)?),
                _ => None,
            },
            Opcode::And if second?.stride == 0 && first.stride == 1 => likely(first.plus(second?)),
            Opcode::And if first.stride == 0 && second?.stride == 1 => likely(first.plus(second?)),
            _ if operands.iter().all(|shape| shape.stride == 0) => likely(likely_flat()),
            _ => None,
        }
    }

    /// A value of `bits` bits that is made wider, and that wraps at multiples of `2^wraps_at`.
    fn extend(&self, shape: Shape, wraps_at: u32, bits: u32) -> Shape {
        if shape.is_flat() || shape.stays_below(wraps_at) {
            shape
        } else {
            shape.at_most(if bits >= 32 && self.small_allocations { Certainty::Assumed } else { Certainty::Likely })
        }
    }

    fn bitwise(&self, opcode: Opcode, shape: Shape, constant: i64) -> Option<Shape> {
        let kept = if opcode == Opcode::And { constant } else { !constant };
        if let Some((run, shift)) = shape.bit_field() {
            let field = kept >> shift;
            let zeros = |cut: Shape| match opcode {
                Opcode::And => cut.zeros.max(constant.trailing_zeros()),
                _ => cut.zeros.min(constant.trailing_zeros()),
            };
            if field & 1 == 1 {
                let cut = shape.cut(run.min(1 << field.trailing_ones().min(31)));
                return Some(Shape { zeros: zeros(cut), ..cut });
            }
            let cut = shape.cut(run.min(1 << field.trailing_zeros().min(31)));
            return (opcode != Opcode::Xor).then(|| Shape { stride: 0, zeros: zeros(cut), ..cut });
        }
        if opcode == Opcode::Xor && constant == -1 {
            return Some(Shape { zeros: 0, ..shape.times(-1) });
        }
        // A mask of low bits is a truncation and an extension. Zero bits below the stride change no difference.
        let width = (kept | ((1 << shape.stride.trailing_zeros().min(62)) - 1)).trailing_ones();
        let is_low_mask = opcode == Opcode::And && kept.checked_shr(width).unwrap_or(0) == 0;
        (is_low_mask && width >= shape.stride.trailing_zeros().min(62) + 6).then(|| self.extend(shape, width, width))
    }

    fn shift_right(&self, shape: Shape, amount: u32, wraps_at: u32, bits: u32) -> Option<Shape> {
        let shifted = |shape: Shape| Shape { zeros: shape.zeros.saturating_sub(amount), ..shape };
        if shape.stride.trailing_zeros() >= amount {
            let extended = if shape.is_exact() {
                self.extend(shape, wraps_at, bits - amount)
            } else {
                shape.at_most(Certainty::Likely)
            };
            return Some(Shape { stride: shape.stride >> amount, ..shifted(extended) });
        }
        match shape.bit_field() {
            Some((run, shift)) => {
                let cut = shape.cut(run.min(1 << (amount - shift).min(31)));
                Some(Shape { stride: 0, ..shifted(cut) })
            }
            None => (amount > 5 && shape.stride == 1).then(|| Shape {
                stride: 0,
                zeros: 0,
                ..shape.at_most(Certainty::Likely)
            }),
        }
    }

    /// A flat index taken apart into row and column: most runs stay within one row.
    fn divide(&self, instruction: Value, dividend: Shape, divisor: Shape) -> Option<Shape> {
        let short_rows = instruction.operand(1).as_uint().is_some_and(|divisor| divisor < 2 * u64::from(dividend.run));
        if divisor.stride != 0 || !(0..=1).contains(&dividend.stride) || short_rows && dividend.stride == 1 {
            return None;
        }
        let stride = if instruction.is_any(&[Opcode::URem, Opcode::SRem]) { dividend.stride } else { 0 };
        Some(dividend.combine(divisor, stride).at_most(Certainty::Likely))
    }
}

/// Of an index and the bound that it is clamped to, the index.
pub fn prefer_strided(first: Shape, second: Shape) -> Option<Shape> {
    let stride = if first.stride == 0 { second.stride } else { first.stride };
    (stride != 0 && (second.stride == 0 || second.stride == stride)).then(|| first.combine(second, stride))
}

/// An aligned run lies wholly on one side of a bound that is as aligned.
fn compare(predicate: IntPredicate, left: Shape, right: Shape, constant: Option<i64>, bits: u32) -> Option<Shape> {
    use IntPredicate::*;
    let (index, bound, zeros) = match predicate {
        Ult | Slt | Uge | Sge if right.is_flat() => (left, right, right.zeros),
        Ugt | Sgt | Ule | Sle if left.is_flat() => (right, left, left.zeros),
        Ugt | Sgt | Ule | Sle => (left, right, constant?.trailing_ones()),
        _ => return None,
    };
    let (run, shift) = index.bit_field()?;
    let cut = index.cut(run.min(bound.run).min(1 << zeros.min(bits - 1).saturating_sub(shift).min(31)));
    Some(Shape { stride: 0, zeros: 0, ..cut })
}

/// Trailing zeros of a result whose operands do not change within a run.
fn known_zeros(instruction: Value, operands: &[Shape]) -> u32 {
    let zeros = |index: usize| operands[index].zeros;
    let amount = || instruction.operand(1).as_uint().map(|amount| amount.min(64) as u32);
    let known = match instruction.opcode() {
        Opcode::Add | Opcode::Sub | Opcode::Or | Opcode::Xor | Opcode::URem | Opcode::SRem => zeros(0).min(zeros(1)),
        Opcode::Mul => zeros(0) + zeros(1),
        Opcode::And => zeros(0).max(zeros(1)),
        Opcode::Shl => zeros(0) + amount().unwrap_or(0),
        Opcode::LShr | Opcode::AShr => zeros(0).saturating_sub(amount().unwrap_or(64)),
        Opcode::Trunc | Opcode::ZExt | Opcode::SExt | Opcode::Freeze => zeros(0),
        Opcode::Select => zeros(1).min(zeros(2)),
        _ => 0,
    };
    known.min(64)
}
