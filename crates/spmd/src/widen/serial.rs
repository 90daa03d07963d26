//! The last resort: a loop that runs an instruction for each active lane in turn.

use super::Widener;
use super::values::{Lane, members};
use anychip_llvm::{IntPredicate, Opcode, Type, Value};

/// A widened value on the stack, as an array for each scalar in it.
enum Spilled {
    Array { start: Value, ty: Type },
    Members(Type, Vec<Spilled>),
}

impl Widener<'_> {
    /// Runs a copy of the instruction in each lane.
    pub fn serialise(&self, old: Value) -> Option<Value> {
        let operands: Vec<_> = old.operands().collect();
        self.for_each_lane(&operands, old.ty(), |lane_operands| {
            let mut next = lane_operands.iter().copied();
            self.b.copy_with(old, |_| next.next().expect("there is one for each operand"))
        })
    }

    /// Calls `body` to emit the code for one lane, given that lane's value of each of `operands`. Returns all the
    /// lanes' results, unless their type is void.
    pub fn for_each_lane(
        &self,
        operands: &[Value],
        result: Type,
        body: impl FnOnce(&[Value]) -> Value,
    ) -> Option<Value> {
        let b = &self.b;
        let spill = |&operand: &Value| {
            let shape = self.analysis.shape(operand);
            (!shape.is_exact() || shape.run < self.lanes).then(|| {
                let spilled = self.reserve(operand.ty());
                self.store_all(&spilled, self.vector(operand));
                spilled
            })
        };
        // Addresses are put together in the loop: an index is half the size of a pointer.
        let parts = |&operand: &Value| self.address_parts(operand);
        let spilled: Vec<Vec<_>> = operands.iter().map(|operand| parts(operand).iter().map(spill).collect()).collect();
        let results = (!result.is_void()).then(|| self.reserve(result));
        let (all, before, header) = (self.mask.bits, b.block(), b.new_block());
        b.jump(header);
        b.move_to_end(header);
        let left = b.phi(Type::i32(), &[(all, before)]);
        let lane = self.lowest(left);
        let in_lane = |(operand, spilled): (&Value, &Vec<Option<Spilled>>)| {
            let leaves = parts(operand);
            let leaf = |old: Value| match &spilled[leaves.iter().position(|&leaf| leaf == old)?] {
                Some(spilled) => Some(self.load_one(spilled, lane)),
                None => Some(self.lane(old, Lane { first: 0, extra: Some(lane) })),
            };
            self.rebuild(*operand, &leaf)
        };
        let value = body(&operands.iter().zip(&spilled).map(in_lane).collect::<Vec<_>>());
        results.iter().for_each(|results| self.store_one(results, lane, value));
        let rest = b.and(left, b.sub(left, Value::i32(1)));
        left.add_incoming(rest, b.block());
        let after = b.new_block();
        b.branch(b.icmp(IntPredicate::Ne, rest, Value::i32(0)), header, after);
        b.move_to_end(after);
        results.map(|results| self.load_all(&results))
    }

    /// The values that an address is computed from by `getelementptr` and extension, or else the value itself.
    pub fn address_parts(&self, value: Value) -> Vec<Value> {
        let varying = || value.operands().filter(|&operand| !self.analysis.is_uniform(operand)).count();
        let is_step = value.is_any(&[Opcode::Gep, Opcode::SExt, Opcode::ZExt, Opcode::AddrSpaceCast]);
        match is_step && !self.analysis.shape(value).is_exact() && varying() == 1 {
            true => value.operands().flat_map(|operand| self.address_parts(operand)).collect(),
            false => vec![value],
        }
    }

    pub fn rebuild(&self, old: Value, leaf: &impl Fn(Value) -> Option<Value>) -> Value {
        leaf(old).unwrap_or_else(|| self.b.copy_with(old, |operand| self.rebuild(operand, leaf)))
    }

    fn reserve(&self, ty: Type) -> Spilled {
        match ty.is_scalar() {
            true => Spilled::Array { start: self.variable(self.cell(ty).vector(self.lanes)), ty },
            false => Spilled::Members(ty, members(ty).into_iter().map(|member| self.reserve(member)).collect()),
        }
    }

    /// Vectors pack odd integers tightly, so those are widened to whole cells.
    fn cell(&self, ty: Type) -> Type {
        if ty.is_int() { Type::int(ty.int_bits().next_power_of_two().max(8)) } else { ty }
    }

    fn fit(&self, value: Value, to: Type) -> Value {
        if value.ty() == to { value } else { self.b.resize(value, to, false) }
    }

    fn store_all(&self, spilled: &Spilled, wide: Value) {
        match spilled {
            Spilled::Array { start, .. } => {
                self.b.store_aligned(self.fit(wide, start.allocated_type()), *start, start.alignment());
            }
            Spilled::Members(_, all) => (0..).zip(all).for_each(|(at, one)| self.store_all(one, self.member(wide, at))),
        }
    }

    fn load_all(&self, spilled: &Spilled) -> Value {
        match spilled {
            Spilled::Array { start, ty } => self.fit(self.read(*start), self.wide_type(*ty)),
            Spilled::Members(ty, all) => self.assemble(self.wide_type(*ty), |at| self.load_all(&all[at as usize])),
        }
    }

    fn load_one(&self, spilled: &Spilled, lane: Value) -> Value {
        match spilled {
            Spilled::Array { start, ty } => {
                let cell = self.cell(*ty);
                self.fit(self.b.load(cell, self.b.gep(cell, *start, &[lane], 0)), *ty)
            }
            Spilled::Members(ty, all) => self.assemble(*ty, |at| self.load_one(&all[at as usize], lane)),
        }
    }

    fn store_one(&self, spilled: &Spilled, lane: Value, value: Value) {
        match spilled {
            Spilled::Array { start, ty } => {
                let cell = self.cell(*ty);
                self.b.store(self.fit(value, cell), self.b.gep(cell, *start, &[lane], 0));
            }
            Spilled::Members(_, all) => {
                (0..).zip(all).for_each(|(at, one)| self.store_one(one, lane, self.member(value, at)));
            }
        }
    }
}
