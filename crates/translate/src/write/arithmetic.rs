//! Instructions that compute a value, and the constant expressions like them.

use super::assembler::Pointer;
use super::types::{is_bool, is_number, storage_class};
use super::{Writer, unsupported};
use crate::Result;
use crate::extras::{FAST_MATH_NAMES, note};
use crate::mapping::{self, Id, to_spirv};
use anychip_llvm::{FloatPredicate, IntPredicate, Opcode, Type, Value};
use anychip_spirv::Feature;
use anychip_spirv::spec::{Decoration, Op};

impl Writer<'_> {
    /// Any instruction but a phi or a terminator. The id of one without a result means nothing.
    pub(super) fn operation(&mut self, value: Value) -> Result<Id> {
        let operand = |index| value.operand(index);
        match value.opcode() {
            Opcode::Alloca => self.alloca(value),
            Opcode::Gep => self.gep(value),
            Opcode::Load | Opcode::Store | Opcode::AtomicRmw | Opcode::CmpXchg | Opcode::Fence if value.is_atomic() => {
                self.atomic(value)
            }
            Opcode::Load => self.load(value),
            Opcode::Store => self.store(value),
            Opcode::Call => self.call(value),
            Opcode::ICmp => self.compare_ints(value),
            Opcode::FCmp => match to_spirv(mapping::FLOAT_COMPARISONS, value.float_predicate()) {
                Some(op) => self.plain(value, op, true),
                None => self.value(value.ty().constant((value.float_predicate() == FloatPredicate::True).into())),
            },
            Opcode::FNeg => self.plain(value, Op::FNegate, true),
            Opcode::Select => {
                let alike = operand(0).ty().is_vector() == value.ty().is_vector();
                self.plain(value, Op::Select, alike && !value.ty().is_aggregate())
            }
            Opcode::Freeze if self.out.for_driver => self.raw(operand(0)),
            Opcode::Freeze => {
                let id = self.plain(value, Op::CopyObject, true)?;
                self.out.note(id, note::FREEZE);
                Ok(id)
            }
            Opcode::ExtractValue => self.with(value, Op::CompositeExtract, &[operand(0)], &value.indices(), true),
            Opcode::InsertValue => {
                self.with(value, Op::CompositeInsert, &[operand(1), operand(0)], &value.indices(), true)
            }
            Opcode::ExtractElement => match known_lane(operand(0), operand(1)) {
                Some(lane) => self.with(value, Op::CompositeExtract, &[operand(0)], &[lane], true),
                None => self.plain(value, Op::VectorExtractDynamic, is_number(operand(1).ty())),
            },
            Opcode::InsertElement => match known_lane(operand(0), operand(2)) {
                Some(lane) => self.with(value, Op::CompositeInsert, &[operand(1), operand(0)], &[lane], true),
                None => self.plain(value, Op::VectorInsertDynamic, is_number(operand(2).ty())),
            },
            Opcode::ShuffleVector if value.is_instruction() => {
                let lanes: Vec<_> = value.shuffle_mask().into_iter().map(|lane| lane.unwrap_or(u32::MAX)).collect();
                self.with(value, Op::VectorShuffle, &[operand(0), operand(1)], &lanes, true)
            }
            Opcode::AddrSpaceCast => {
                let (id, space) = (self.raw(operand(0))?, value.ty().address_space());
                let from = self.out.pointer(self.out.type_of(id))?;
                let to = self.out.pointer_type(Pointer { class: storage_class(space), space, ..from });
                self.out.convert_pointer(id, to)
            }
            opcode => {
                let logical = to_spirv(mapping::BOOL_BINARY, opcode).filter(|_| is_bool(value.ty()));
                let binary = to_spirv(mapping::INT_BINARY, opcode).or(to_spirv(mapping::FLOAT_BINARY, opcode));
                match (logical.or(binary), to_spirv(mapping::CASTS, opcode)) {
                    (Some(op), _) => self.plain(value, op, logical.is_some() || !is_bool(value.ty())),
                    (_, Some(op)) => self.cast(value, op),
                    _ => unsupported(format_args!("`{value:?}`")),
                }
            }
        }
    }

    /// `op` on the value's own operands.
    fn plain(&mut self, value: Value, op: Op, allowed: bool) -> Result<Id> {
        self.with(value, op, &value.operands().collect::<Vec<_>>(), &[], allowed)
    }

    fn with(&mut self, value: Value, op: Op, operands: &[Value], literals: &[u32], allowed: bool) -> Result<Id> {
        let (ty, ids) = (self.ty(value.ty())?, self.values(operands.iter().copied())?);
        let id = self.out.compute(op, Some(ty), &ids, literals, allowed)?;
        self.flags(value, id, if is_number(value.ty()) { op } else { Op::FunctionCall });
        Ok(id)
    }

    fn cast(&mut self, cast: Value, op: Op) -> Result<Id> {
        let (operand, to) = (cast.operand(0), cast.ty());
        if self.out.for_driver
            && matches!(cast.opcode(), Opcode::SExt | Opcode::ZExt)
            && to == anychip_llvm::Type::i64()
            && let Some(index) = self.wide_index(operand)?
        {
            return Ok(index);
        }
        let from_bool = is_bool(operand.ty());
        let truth = match cast.opcode() {
            Opcode::BitCast if operand.ty() == to => return self.raw(operand),
            Opcode::Trunc if is_bool(to) => {
                let (ty, zero) = (self.ty(to)?, self.value(operand.ty().zero())?);
                let mut bit = self.value(operand)?;
                if !cast.nuw() {
                    let pair = [bit, self.value(operand.ty().constant(1))?];
                    bit = self.out.compute(Op::BitwiseAnd, Some(self.out.type_of(bit)), &pair, &[], true)?;
                }
                return self.out.compute(Op::INotEqual, Some(ty), &[bit, zero], &[], true);
            }
            Opcode::ZExt if from_bool => to.constant(1),
            Opcode::SExt if from_bool => to.constant(-1),
            Opcode::UIToFP if from_bool => to.real(1.0),
            Opcode::SIToFP if from_bool => to.real(-1.0),
            _ => return self.plain(cast, op, !from_bool && !is_bool(to)),
        };
        let (ty, operands) = (self.ty(to)?, self.values([operand, truth, to.zero()])?);
        self.out.compute(Op::Select, Some(ty), &operands, &[], true)
    }

    fn compare_ints(&mut self, comparison: Value) -> Result<Id> {
        let (predicate, compared) = (comparison.int_predicate(), comparison.operand(0).ty());
        let op = to_spirv(mapping::INT_COMPARISONS, predicate).expect("every predicate has a row");
        match predicate {
            _ if compared.is_pointer() => {
                let (ty, pair) = (self.ty(Type::bool())?, comparison.operands());
                let pair = pair.map(|pointer| self.address_bits(pointer)).collect::<Result<Vec<_>>>()?;
                Ok(self.out.emit(op, ty, &pair))
            }
            IntPredicate::Eq if is_bool(compared) => self.plain(comparison, Op::LogicalEqual, true),
            IntPredicate::Ne if is_bool(compared) => self.plain(comparison, Op::LogicalNotEqual, true),
            _ => self.plain(comparison, op, !is_bool(compared)),
        }
    }

    pub(super) fn address_bits(&mut self, pointer: Value) -> Result<Id> {
        let (ty, id) = (self.ty(Type::i64())?, self.value(pointer)?);
        Ok(self.out.emit(Op::ConvertPtrToU, ty, &[id]))
    }

    /// Copies an instruction's flags to `id`, as decorations where `op` takes them.
    pub(super) fn flags(&mut self, instruction: Value, id: Id, op: Op) {
        if instruction.can_wrap() {
            let decorated = matches!(op, Op::IAdd | Op::ISub | Op::IMul | Op::ShiftLeftLogical);
            let signed = (instruction.nsw(), Decoration::NoSignedWrap, note::NSW);
            for (on, decoration, key) in [signed, (instruction.nuw(), Decoration::NoUnsignedWrap, note::NUW)] {
                if on && decorated && self.out.require(Feature::NoIntegerWrap).is_ok() {
                    self.out.decorate(id, decoration, &[]);
                } else if on {
                    self.out.note(id, key);
                }
            }
        } else if instruction.can_be_exact() && instruction.exact() {
            self.out.note(id, note::EXACT);
        } else if instruction.can_be_nneg() && instruction.nneg() {
            self.out.note(id, note::NNEG);
        } else if instruction.is(Opcode::Or) && instruction.disjoint() {
            self.out.note(id, note::DISJOINT);
        } else if instruction.can_be_fast() {
            self.fast_math(instruction.fast_math(), id, op);
        }
    }

    fn fast_math(&mut self, mut flags: u32, id: Id, op: Op) {
        if mapping::to_llvm(mapping::FLOAT_BINARY, op).is_some() {
            let mut mode = 0;
            for (flag, bit) in mapping::FAST_MATH {
                mode |= if flags & flag == 0 { 0 } else { bit.bits() };
                flags &= !flag;
            }
            if mode != 0 {
                self.out.decorate(id, Decoration::FPFastMathMode, &[mode]);
            }
        }
        let names: Vec<_> = FAST_MATH_NAMES.iter().filter(|row| flags & row.0 != 0).map(|row| row.1).collect();
        if !names.is_empty() {
            self.out.note_value(id, note::FAST_MATH, names.join(" "));
        }
    }
}

fn known_lane(vector: Value, lane: Value) -> Option<u32> {
    lane.as_uint()?.try_into().ok().filter(|&lane| lane < vector.ty().lanes())
}
