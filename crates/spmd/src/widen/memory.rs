//! Loads and stores whose address differs between lanes.

use super::Widener;
use super::streaming::LINE;
use super::values::{Lane, is_linear};
use crate::analysis::{Certainty, Shape, is_local};
use anychip_llvm::{Attribute, IntPredicate, Opcode, Ordering, Place, Scope, Type, Value};

/// Past this many elements from lane to lane, a gather beats loading the gaps too.
const WIDEST_STEP: i64 = 4;

impl Widener<'_> {
    pub fn access(&mut self, old: Value) -> Option<Value> {
        let (ty, address) = (old.access_type(), old.address().expect("this is a load or a store"));
        if !self.is_element(ty) {
            return self.serialise(old);
        }
        // Vector accesses are not marked volatile, so keep LLVM from moving or merging them.
        let is_ordered = (old.is_volatile() || old.is_atomic()) && !self.is_local(address);
        let fence = |widener: &Self| _ = is_ordered.then(|| widener.b.fence(Ordering::SeqCst, Scope::Thread));
        if old.is_atomic() && old.ordering() != Ordering::Relaxed && !self.is_local(address) {
            return self.serialise(old);
        }
        fence(self);
        if self.step(old).is_some()
            && self.analysis.shape(address).certainty != Certainty::Likely
            && !self.is_streamed(address)
        {
            self.prefetch(old);
        }
        let result = match self.step(old) {
            _ if self.interleave(old) => return None,
            Some(step) if self.analysis.shape(address).certainty == Certainty::Likely => {
                self.choose(self.follows_shape(address), || self.dense(old, step), || self.scattered(old))
            }
            Some(step) => self.dense(old, step),
            None => self.butterfly(old).unwrap_or_else(|| {
                self.remark(old, if old.is(Opcode::Load) { "a load is a gather" } else { "a store is a scatter" });
                self.scattered(old)
            }),
        };
        fence(self);
        result
    }

    /// Whether a vector of this type is laid out as an array of it.
    pub fn is_element(&self, ty: Type) -> bool {
        ty.is_scalar() && matches!(self.analysis.layout().bits(ty), 8 | 16 | 32 | 64)
    }

    pub fn is_local(&self, address: Value) -> bool {
        is_local(self.analysis.function, address)
    }

    fn bytes(&self, ty: Type) -> u64 {
        self.analysis.layout().size(ty)
    }

    fn has_masked(&self, ty: Type) -> bool {
        self.vectors.masked_from_bytes.is_some_and(|smallest| self.bytes(ty) >= smallest)
    }

    /// Elements from lane to lane, if vector loads or stores of a run are the best way.
    pub fn step(&self, old: Value) -> Option<i64> {
        let (shape, bytes) = (self.analysis.shape(old.address()?), self.bytes(old.access_type()) as i64);
        let step = (!shape.is_varying() && shape.stride % bytes == 0).then_some(shape.stride / bytes)?;
        let is_good = match old.opcode() {
            Opcode::Load => step.abs() <= 1 || self.is_full() && (2..=WIDEST_STEP).contains(&step),
            _ => step.abs() == 1 || step == 0 && shape.run == self.lanes,
        };
        is_good.then_some(step)
    }

    /// Where the first lane of a run would access memory, judging by the first active one.
    pub fn run_start(&self, address: Value, first: u32, shape: Shape) -> Value {
        if shape.is_exact() {
            return self.lane(address, Lane::at(first));
        }
        let lane = self.first_active(first, shape.run);
        let value = self.lane(address, lane);
        lane.extra.map_or(value, |extra| self.advance(self.b.freeze(value), shape.stride.wrapping_neg(), extra))
    }

    /// Checks a likely shape, on the narrowest value that decides it.
    fn follows_shape(&self, address: Value) -> Value {
        let shape = |value| self.analysis.shape(value);
        let mut source = address;
        while is_linear(source) {
            let mut doubtful = source.operands().filter(|&operand| shape(operand).certainty == Certainty::Likely);
            let (Some(operand), None) = (doubtful.next(), doubtful.next()) else { break };
            let bits = |value: Value| self.analysis.layout().bits(value.ty());
            if bits(operand) < bits(source) && !(self.analysis.small_allocations() && bits(operand) >= 32) {
                break;
            }
            source = operand;
        }
        let checked = Shape { run: shape(address).run, ..shape(source) };
        let starts: Vec<_> = self.runs(checked.run).map(|first| self.run_start(source, first, checked)).collect();
        let [found, expected] =
            [self.vector(source), self.spread(&starts, checked.stride)].map(|it| self.as_integers(it));
        self.holds_in_all(self.b.icmp(IntPredicate::Eq, found, expected))
    }

    /// An address that a run with no active lane can read too.
    pub fn readable(&self, address: Value, first: u32, run: u32) -> Value {
        if run == self.lanes || self.is_full() {
            return address;
        }
        let run_bits = Value::i32(((1 << run) - 1) << first);
        let is_active = self.b.icmp(IntPredicate::Ne, self.b.and(self.mask.bits, run_bits), Value::i32(0));
        self.b.select(is_active, address, self.spare_memory(address.ty()))
    }

    /// Memory that inactive lanes may read and write.
    pub fn spare_memory(&self, pointer: Type) -> Value {
        let spare = self.variable(Type::i64().array(self.lanes.into()));
        if spare.ty() == pointer { spare } else { self.b.cast(Opcode::AddrSpaceCast, spare, pointer) }
    }

    fn dense(&self, old: Value, step: i64) -> Option<Value> {
        let (ty, address) = (old.access_type(), old.address()?);
        if old.is(Opcode::Store) && step == 0 {
            let stored = old.operand(0);
            let is_uniform = self.analysis.is_uniform(stored);
            let last = if is_uniform {
                self.scalar(stored)
            } else {
                self.extract(self.vector(stored), ty, self.last_active())
            };
            self.b.store_aligned(last, self.run_start(address, 0, self.analysis.shape(address)), old.alignment());
            return None;
        }
        let stored = old.is(Opcode::Store).then(|| self.vector(old.operand(0)));
        let runs = |masked| self.transfer_runs(address, ty, step, stored, masked);
        let is_cheap = self.has_masked(ty) && (stored.is_none() || self.vectors.native_masks);
        if self.is_full() || step == 0 || is_cheap || self.is_local(address) {
            return runs(!self.is_full());
        }
        let partial = || if self.has_masked(ty) { runs(true) } else { self.serialise(old) };
        self.choose(self.are_all_active(), || runs(false), partial)
    }

    /// Loads each run, or stores it if a vector is given.
    pub fn transfer_runs(
        &self,
        address: Value,
        ty: Type,
        step: i64,
        stored: Option<Value>,
        masked: bool,
    ) -> Option<Value> {
        let (b, shape) = (&self.b, self.analysis.shape(address));
        let (run, run_type) = (shape.run, ty.vector(shape.run));
        let in_memory_order = |vector| if step < 0 { b.permute(vector, (0..run).rev()) } else { vector };
        // Local memory has slack around it and no other writer, so whole vectors can be read and written back.
        let blends = masked && self.is_local(address) && !self.vectors.native_masks;
        let transfer = |first| {
            let start = self.run_start(address, first, shape);
            let start = if step < 0 { self.advance(start, shape.stride, Value::i32(run - 1)) } else { start };
            let start = if blends || step == 0 { self.readable(start, first, run) } else { start };
            let mask = in_memory_order(self.slice(self.mask.vector, first, run));
            let overloads = [run_type, start.ty()];
            let Some(stored) = stored else {
                return Some(in_memory_order(match step {
                    0 => b.splat(b.load_aligned(ty, start, 1), run),
                    2.. => self.load_with_gaps(start, ty, run, step as u32),
                    _ if masked && !blends => {
                        b.intrinsic("llvm.masked.load", &overloads, &[start, mask, run_type.poison()])
                    }
                    _ => b.load_aligned(run_type, start, 1),
                }));
            };
            let stored = in_memory_order(self.slice(stored, first, run));
            match masked {
                false if self.is_streamed(address) && self.bytes(run_type) >= LINE => {
                    return self.stream(stored, start);
                }
                false => b.store_aligned(stored, start, 1),
                true if blends => b.store_aligned(b.select(mask, stored, b.load_aligned(run_type, start, 1)), start, 1),
                true => b.intrinsic("llvm.masked.store", &overloads, &[stored, start, mask]),
            };
            None
        };
        let loaded: Vec<_> = self.runs(run).filter_map(transfer).collect();
        stored.is_none().then(|| self.b.concatenate(loaded))
    }

    /// Loads two halves that overlap a little, so that nothing past the last lane's element is read.
    fn load_with_gaps(&self, start: Value, ty: Type, run: u32, step: u32) -> Value {
        let half = run * step / 2;
        let second = half - (step - 1);
        let load = |offset| self.b.load_aligned(ty.vector(half), self.b.gep(ty, start, &[Value::i32(offset)], 0), 1);
        let picks = (0..run).map(|lane| lane * step).map(|at| if at < half { at } else { at - second + half });
        self.b.shuffle(load(0), load(second), picks)
    }

    fn scattered(&self, old: Value) -> Option<Value> {
        let (b, ty, address) = (&self.b, old.access_type(), old.address()?);
        let (wide, shape) = (self.wide_type(ty), self.analysis.shape(address));
        let is_native = self.vectors.masked_from_bytes.is_some() && self.bytes(ty) >= 4;
        let aligned = |call: Value, addresses| {
            call.add_attribute(Place::Parameter(addresses), Attribute::int("align", old.alignment().into()));
            call
        };
        if old.is(Opcode::Load) {
            let (addresses, mask) = match is_native {
                true => (self.vector(address), self.mask.vector),
                false => (
                    self.or_neutral(self.vector(address), self.spare_memory(address.ty())),
                    self.mask.vector.ty().all_ones(),
                ),
            };
            return Some(aligned(
                b.intrinsic("llvm.masked.gather", &[wide, addresses.ty()], &[addresses, mask, wide.poison()]),
                0,
            ));
        }
        let scatter = |mask| {
            let (stored, addresses) = (self.vector(old.operand(0)), self.vector(address));
            aligned(b.intrinsic("llvm.masked.scatter", &[wide, addresses.ty()], &[stored, addresses, mask]), 1);
            None
        };
        if is_native && self.vectors.native_masks {
            return scatter(self.mask.vector);
        }
        if !self.is_full() || shape.certainty == Certainty::Likely {
            return self.serialise(old);
        }
        let stored = self.vector(old.operand(0));
        for first in self.runs(shape.run) {
            let start = self.run_start(address, first, shape);
            for lane in 0..shape.run {
                let at = self.advance(start, shape.stride, Value::i32(lane));
                b.store_aligned(b.extract_element(stored, Value::i32(first + lane)), at, old.alignment());
            }
        }
        None
    }
}
