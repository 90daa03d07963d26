//! Software prefetch for the blocks to come. A block touches each array too briefly for the hardware to see a stream.

use super::Widener;
use super::streaming::LINE;
use crate::analysis::Shape;
use anychip_llvm::{Opcode, Type, Value};
use std::collections::HashSet;

impl Widener<'_> {
    /// Prefetches what a dense access will touch some blocks further along x, if it moves along with the block.
    pub fn prefetch(&mut self, old: Value) {
        let address = old.address().expect("this is a load or a store");
        let Shape { run, stride, .. } = self.analysis.shape(address);
        let Some(ahead) = self.prefetch.filter(|_| stride > 0 && !self.is_local(address)) else { return };
        // A loop that only reads is most often a product, whose operands are in the cache already.
        let flow = &self.analysis.flow;
        let around = flow.nodes[flow.position(old.block())].innermost_loop.map(|index| flow.loops[index].nodes.clone());
        let writes = |other: Value| other.is(Opcode::Store) && !self.is_local(other.operand(1));
        if around.is_some_and(|nodes| !flow.instructions(nodes).any(writes)) {
            return;
        }
        let is_new = self.prefetched.insert((self.split_address(address).0, old.block()));
        if !is_new || !depends_on(address, ahead.block_x, &mut HashSet::new()) {
            return;
        }
        let mut done = HashSet::new();
        for first in self.runs(run) {
            let start = self.run_start(address, first, self.analysis.shape(address));
            for offset in
                (0..stride * i64::from(run)).step_by(LINE as usize).filter(|&offset| done.insert((start, offset)))
            {
                let line = self.b.offset(start, Value::i64(offset + stride * i64::from(ahead.threads)));
                self.fetch_line(line, false);
            }
        }
    }

    pub fn fetch_line(&self, address: Value, is_for_writing: bool) -> Value {
        let arguments = [address, Value::i32(is_for_writing.into()), Value::i32(3), Value::i32(1)];
        self.b.intrinsic("llvm.prefetch", &[Type::pointer(address.ty().address_space())], &arguments)
    }
}

fn depends_on(value: Value, source: Value, seen: &mut HashSet<Value>) -> bool {
    let is_computed = value.is_instruction() && !value.is(Opcode::Load) && seen.insert(value);
    value == source || is_computed && value.operands().any(|operand| depends_on(operand, source, seen))
}
