//! Tensor-core instructions. A warp is eight groups of four lanes: a lane holds part of row `lane / 4` of `A` and `D`,
//! and of column `lane / 4` of `B`. Shuffles bring it the rest.

use crate::Result;
use crate::emitter::Emitter;
use crate::types::{Kind, Ty};
use anychip_llvm::{IntPredicate, Type, Value};

impl Emitter<'_> {
    pub fn matrix(&self) -> Result<()> {
        let lane = self.nvvm("read.ptx.sreg.laneid", &[]);
        let (group, member) = (self.b.lshr(lane, Value::i32(2)), self.b.and(lane, Value::i32(3)));
        match self.instruction.name.as_str() {
            "mma" if self.has("row") && self.has("col") && !self.has("sp") => self.multiply(group, member),
            _ if !self.has("m8n8") || !self.has("b16") => self.unknown(),
            "movmatrix" => self.set(0, self.transpose(self.get(1, Ty::U32)?, group, member), Ty::U32),
            _ => self.transfer_rows(group, member),
        }
    }

    /// `first * scale + second`
    fn position(&self, first: Value, scale: u32, second: Value) -> Value {
        self.b.add(self.b.mul(first, Value::i32(scale)), second)
    }

    fn transpose(&self, pair: Value, group: Value, member: Value) -> Value {
        let b = &self.b;
        let is_odd = b.icmp(IntPredicate::Ne, b.and(group, Value::i32(1)), Value::i32(0));
        let element = |half: u32| {
            let source = self.position(self.position(member, 2, Value::i32(half)), 4, b.lshr(group, Value::i32(1)));
            let halves = self.unpack(self.read_lane(pair, source), 2);
            b.select(is_odd, halves[1], halves[0])
        };
        self.pack(&[0, 1].map(element))
    }

    /// Each eight lanes give the addresses of one matrix's rows.
    fn transfer_rows(&self, group: Value, member: Value) -> Result<()> {
        let (b, is_load) = (&self.b, self.instruction.name == "ldmatrix");
        let (base, offset) = self.address_parts(usize::from(is_load))?;
        let oriented = |pair| if self.has("trans") { self.transpose(pair, group, member) } else { pair };
        self.nvvm("bar.warp.sync", &[Type::i32().all_ones()]);
        for (matrix, register) in (0..4).zip(self.parts(usize::from(!is_load))?) {
            let row = self.pointer(self.read_lane(base, b.add(group, Value::i32(8 * matrix))), self.space());
            let address = b.gep(Type::i32(), b.offset(row, offset), &[member], 0);
            match is_load {
                true => self.write(register, oriented(b.load(Type::i32(), address)), Ty::U32)?,
                false => _ = b.store(oriented(self.read(register, Ty::U32)?), address),
            }
        }
        Ok(())
    }

    fn multiply(&self, group: Value, member: Value) -> Result<()> {
        let b = &self.b;
        let narrow = |name: &String| match name.as_str() {
            "s4" => Some(Ty { kind: Kind::Signed, bits: 4, count: 1 }),
            "u4" => Some(Ty::unsigned(4)),
            other => Ty::parse(other),
        };
        let types: Vec<_> = self.instruction.modifiers.iter().filter_map(narrow).collect();
        let [result, left, right, addend] = types[..] else { return self.unknown() };
        let word = Ty::unsigned(left.bits.max(32));
        let registers =
            |index, ty| self.parts(index)?.iter().map(|part| self.read(part, ty)).collect::<Result<Vec<_>>>();
        let (mut a, mut columns) = (registers(1, word)?, registers(2, word)?);
        if self.has("tf32") {
            a.iter_mut().chain(&mut columns).for_each(|bits| *bits = b.and(*bits, bits.ty().constant(!0x1fff)));
        }
        let sums = registers(3, Ty::unsigned(addend.bits.max(32)))?;
        let mut sums: Vec<_> = sums.into_iter().flat_map(|sum| self.elements(sum, addend)).collect();
        let rows = sums.len() / 2;
        let is_volta = self.has("m8n8k4") && left.bits == 16;
        let agrees = [result, right, addend]
            .iter()
            .all(|ty| ty.is_real() == left.is_real() && (ty.bits == 64) == (left.bits == 64));
        if is_volta || !agrees || left.bits != right.bits || sums.len() % 2 != 0 || a.len() != rows * columns.len() {
            return self.unknown();
        }

        for (step, &column) in columns.iter().enumerate() {
            for holder in (0..4).map(Value::i32) {
                let from_group =
                    |value, ty, group| self.elements(self.read_lane(value, self.position(group, 4, holder)), ty);
                let own_columns =
                    [0, 1].map(|next| from_group(column, right, self.position(member, 2, Value::i32(next))));
                for row in 0..rows {
                    let xs = from_group(a[step * rows + row], left, group);
                    for (sum, ys) in sums[2 * row..].iter_mut().zip(&own_columns) {
                        let add = |sum, (&x, &y)| {
                            if left.is_real() { self.call("fma", &[x, y, sum]) } else { b.add(sum, b.mul(x, y)) }
                        };
                        *sum = xs.iter().zip(ys).fold(*sum, add);
                    }
                }
            }
        }
        let bits: Vec<_> =
            sums.into_iter().map(|sum| if result.is_real() { self.to_bits(sum, result) } else { sum }).collect();
        let words = bits.chunks(if result.bits == 16 { 2 } else { 1 }).map(|chunk| self.pack(chunk));
        self.parts(0)?.iter().zip(words).try_for_each(|(register, bits)| self.write(register, bits, result))
    }

    /// A register's elements as `float`, `double` or `i32`.
    fn elements(&self, word: Value, ty: Ty) -> Vec<Value> {
        let count = word.ty().int_bits() / ty.bits;
        match ty.is_real() {
            true => self.unpack(word, count).into_iter().map(|bits| self.to_real(bits, ty)).collect(),
            false => self.fields(word, count, ty.is_signed()),
        }
    }
}
