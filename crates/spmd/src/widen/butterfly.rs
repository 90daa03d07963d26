//! Accesses to shared memory at `index ^ distance`, as in sorting networks and Fourier transforms. The lanes of one
//! register stay within one aligned vector, so a plain access and a permutation replace a gather or a scatter.

use super::Widener;
use super::values::Lane;
use anychip_llvm::{Opcode, Type, Value};

impl Widener<'_> {
    /// Emits the access if it has this form, giving a load's result.
    pub fn butterfly(&self, old: Value) -> Option<Option<Value>> {
        let (b, ty, address) = (&self.b, old.access_type(), old.address()?);
        let bytes = self.analysis.layout().size(ty);
        let width = (self.vectors.bytes / 4).min(self.lanes);
        let (base, offset) = self.split_address(address);
        if bytes != 4 || !self.is_local(address) || !base.is(Opcode::Gep) || !self.analysis.is_uniform(base.operand(0))
        {
            return None;
        }
        let (constant, indices) = self.analysis.layout().gep_offsets(base);
        let [(index, 4)] = indices[..] else { return None };
        let mixed = Some(if index.is_any(&[Opcode::SExt, Opcode::ZExt]) { index.operand(0) } else { index })
            .filter(|v| v.is(Opcode::Xor))?;
        let counts_up = |value: &Value| {
            let shape = self.analysis.shape(*value);
            shape.is_exact() && shape.stride == 1 && shape.run == self.lanes && shape.zeros >= width.ilog2()
        };
        let (own, distance) =
            (mixed.operands().find(counts_up)?, mixed.operands().find(|&v| self.analysis.is_uniform(v))?);

        let distance = self.scalar(distance);
        let near = b.and(b.resize(distance, Type::i32(), false), Value::i32(width - 1));
        let partners = b.xor(b.splat(near, width), Value::int_vector(Type::i32(), 0..width.into()));
        let exchange = |vector: Value| {
            let pick =
                |all, lane| b.insert_element(all, b.extract_element(vector, b.extract_element(partners, lane)), lane);
            (0..width).map(Value::i32).fold(vector.ty().poison(), pick)
        };
        let (origin, stored) =
            (self.scalar(base.operand(0)), old.is(Opcode::Store).then(|| self.vector(old.operand(0))));
        let transfer = |first| {
            let start =
                b.and(b.xor(self.lane(own, Lane::at(first)), distance), distance.ty().constant(-i64::from(width)));
            let start = b.gep(
                ty,
                b.offset(origin, Value::i64(constant + offset)),
                &[b.resize(start, Type::i64(), !index.is(Opcode::ZExt))],
                0,
            );
            let start = self.readable(start, first, width);
            let before = exchange(b.load_aligned(ty.vector(width), start, 4));
            if let Some(stored) = stored {
                let after =
                    b.select(self.slice(self.mask.vector, first, width), self.slice(stored, first, width), before);
                b.store_aligned(exchange(after), start, 4);
            }
            before
        };
        let loaded = self.runs(width).map(transfer).collect();
        Some(stored.is_none().then(|| b.concatenate(loaded)))
    }
}
