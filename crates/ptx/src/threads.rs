//! Special registers, fences and warp functions, as the NVVM intrinsics that every target implements.

use crate::Result;
use crate::emitter::Emitter;
use crate::types::Ty;
use anychip_llvm::{IntPredicate, Opcode, Ordering, Type, Value};

const SPECIAL: &str = "laneid warpid nwarpid smid nsmid clock clock64 globaltimer dynamic_smem_size";

impl Emitter<'_> {
    pub fn nvvm(&self, name: &str, arguments: &[Value]) -> Value {
        self.b.intrinsic(&format!("llvm.nvvm.{name}"), &[], arguments)
    }

    pub fn special(&self, name: &str) -> Option<Value> {
        let read = |name: &str| self.nvvm(&format!("read.ptx.sreg.{name}"), &[]);
        if name == "WARP_SZ" {
            return Some(Value::i32(32));
        }
        let name = name.strip_prefix('%')?;
        match name.rsplit_once(['.', '_']).unwrap_or_default() {
            ("tid" | "ntid" | "ctaid" | "nctaid", "x" | "y" | "z") => Some(read(&name.replace('_', "."))),
            ("lanemask", "eq" | "lt" | "le" | "gt" | "ge") => Some(read(&name.replace('_', "."))),
            ("globaltimer", half @ ("lo" | "hi")) => {
                Some(self.unpack(read("globaltimer"), 2)[usize::from(half == "hi")])
            }
            _ => SPECIAL.split(' ').any(|special| special == name).then(|| read(name)),
        }
    }

    /// The operand that names the lanes taking part. The old forms without `.sync` take whichever are active.
    fn members(&self, index: usize) -> Result<Value> {
        if self.has("sync") { self.get(index, Ty::U32) } else { Ok(self.nvvm("activemask", &[])) }
    }

    pub fn cooperate(&self) -> Result<()> {
        let (b, word) = (&self.b, |index| self.get(index, Ty::U32));
        let mode = |modes: &[&'static str]| self.choice(modes).map_or_else(|| self.unknown(), Ok);
        let set_both = |pair| self.set_with_flag(b.extract_value(pair, 0), Ty::U32, b.extract_value(pair, 1));
        match self.instruction.name.as_str() {
            "activemask" => self.set(0, self.nvvm("activemask", &[]), Ty::U32),
            "shfl" => {
                let name = format!("shfl.sync.{}.i32p", mode(&["up", "down", "bfly", "idx"])?);
                set_both(self.nvvm(&name, &[self.members(4)?, word(1)?, word(2)?, word(3)?]))
            }
            "vote" => {
                let name = format!("vote.{}.sync", mode(&["all", "any", "uni", "ballot"])?);
                self.set(0, self.nvvm(&name, &[self.members(2)?, self.get(1, Ty::PREDICATE)?]), Ty::U32)
            }
            "match" if matches!(self.ty()?.word().int_bits(), 32 | 64) => {
                let arguments = [word(2)?, self.get(1, self.ty()?)?];
                let bits = arguments[1].ty().int_bits();
                match self.has("all") {
                    true => set_both(self.nvvm(&format!("match.all.sync.i{bits}p"), &arguments)),
                    false => self.set(0, self.nvvm(&format!("match.any.sync.i{bits}"), &arguments), Ty::U32),
                }
            }
            "redux" if !self.ty()?.is_real() => {
                let operation = mode(&["add", "min", "max", "and", "or", "xor"])?;
                let prefix = if operation.starts_with('m') && !self.ty()?.is_signed() { "u" } else { "" };
                self.set(0, self.nvvm(&format!("redux.sync.{prefix}{operation}"), &[word(1)?, word(2)?]), Ty::U32)
            }
            "elect" => {
                let leader = self.first_lane(word(1)?);
                self.set_with_flag(leader, Ty::U32, self.is_lane(leader))
            }
            "membar" | "fence" if self.has("proxy") => Ok(()),
            "membar" | "fence" => {
                let is_total = self.has("sc") || self.instruction.name == "membar";
                b.fence(if is_total { Ordering::SeqCst } else { Ordering::AcqRel }, self.scope());
                Ok(())
            }
            _ => self.unknown(),
        }
    }

    pub fn control(&self) -> Result<()> {
        match self.instruction.name.as_str() {
            "nanosleep" => _ = self.nvvm("nanosleep", &[self.get(0, Ty::U32)?]),
            "trap" | "brkpt" => _ = self.b.intrinsic("llvm.trap", &[], &[]),
            "exit" => _ = self.nvvm("exit", &[]),
            // A kernel starts only when the one before it has finished.
            _ => {}
        }
        Ok(())
    }

    /// The lowest of these lanes that has not exited. They all take part.
    pub fn first_lane(&self, members: Value) -> Value {
        self.call("cttz", &[self.nvvm("vote.ballot.sync", &[members, Value::bool(true)]), Value::bool(false)])
    }

    pub fn is_lane(&self, lane: Value) -> Value {
        self.b.icmp(IntPredicate::Eq, self.nvvm("read.ptx.sreg.laneid", &[]), lane)
    }

    /// Another lane's value, of 32 or 64 bits. The whole warp takes part.
    pub fn read_lane(&self, value: Value, lane: Value) -> Value {
        let shuffle = |word| self.nvvm("shfl.sync.idx.i32", &[Type::i32().all_ones(), word, lane, Value::i32(31)]);
        let words = self.unpack(value, value.ty().int_bits().div_ceil(32));
        let shuffled = words.into_iter().map(|word| shuffle(self.b.cast(Opcode::ZExt, word, Type::i32())));
        self.pack(&shuffled.collect::<Vec<_>>())
    }
}
