//! Instructions and basic blocks.

use crate::ffi::{context, handle, methods, mirror};
use crate::{Builder, Type, Value, ValueKind};
use llvm_sys::{core::*, prelude::*, *};
use std::collections::HashSet;
use std::{fmt, iter::successors};

mirror!(Opcode(LLVMOpcode) {
    Ret = LLVMRet, Br = LLVMBr, Switch = LLVMSwitch, Unreachable = LLVMUnreachable, FNeg = LLVMFNeg, Add = LLVMAdd,
    FAdd = LLVMFAdd, Sub = LLVMSub, FSub = LLVMFSub, Mul = LLVMMul, FMul = LLVMFMul, UDiv = LLVMUDiv, SDiv = LLVMSDiv,
    FDiv = LLVMFDiv, URem = LLVMURem, SRem = LLVMSRem, FRem = LLVMFRem, Shl = LLVMShl, LShr = LLVMLShr,
    AShr = LLVMAShr, And = LLVMAnd, Or = LLVMOr, Xor = LLVMXor, Alloca = LLVMAlloca, Load = LLVMLoad,
    Store = LLVMStore, Gep = LLVMGetElementPtr, Trunc = LLVMTrunc, ZExt = LLVMZExt, SExt = LLVMSExt,
    FPToUI = LLVMFPToUI, FPToSI = LLVMFPToSI, UIToFP = LLVMUIToFP, SIToFP = LLVMSIToFP, FPTrunc = LLVMFPTrunc,
    FPExt = LLVMFPExt, PtrToInt = LLVMPtrToInt, IntToPtr = LLVMIntToPtr, BitCast = LLVMBitCast,
    AddrSpaceCast = LLVMAddrSpaceCast, ICmp = LLVMICmp, FCmp = LLVMFCmp, Phi = LLVMPHI, Call = LLVMCall,
    Select = LLVMSelect, ExtractElement = LLVMExtractElement, InsertElement = LLVMInsertElement,
    ShuffleVector = LLVMShuffleVector, ExtractValue = LLVMExtractValue, InsertValue = LLVMInsertValue,
    Freeze = LLVMFreeze, Fence = LLVMFence, CmpXchg = LLVMAtomicCmpXchg, AtomicRmw = LLVMAtomicRMW,
} else Other);

impl Opcode {
    pub fn is_binary(self) -> bool {
        use Opcode::*;
        matches!(self, Add | Sub | Mul | Shl | LShr | AShr | And | Or | Xor | FAdd | FSub | FMul | FDiv | FRem)
            || self.is_int_division()
    }

    pub fn is_int_division(self) -> bool {
        matches!(self, Opcode::UDiv | Opcode::SDiv | Opcode::URem | Opcode::SRem)
    }

    pub fn is_cast(self) -> bool {
        use Opcode::*;
        matches!(self, Trunc | ZExt | SExt | FPToUI | FPToSI | UIToFP | SIToFP | FPTrunc | FPExt)
            || matches!(self, PtrToInt | IntToPtr | BitCast | AddrSpaceCast)
    }
}

mirror!(IntPredicate(LLVMIntPredicate) {
    Eq = LLVMIntEQ, Ne = LLVMIntNE, Ugt = LLVMIntUGT, Uge = LLVMIntUGE, Ult = LLVMIntULT, Ule = LLVMIntULE,
    Sgt = LLVMIntSGT, Sge = LLVMIntSGE, Slt = LLVMIntSLT, Sle = LLVMIntSLE,
});

impl IntPredicate {
    /// The predicate that gives the same answer with the operands exchanged.
    pub fn swapped(self) -> IntPredicate {
        use IntPredicate::*;
        let pairs = [(Ugt, Ult), (Uge, Ule), (Sgt, Slt), (Sge, Sle)].into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        pairs.filter(|pair| pair.0 == self).fold(self, |_, pair| pair.1)
    }
}

mirror!(FloatPredicate(LLVMRealPredicate) {
    False = LLVMRealPredicateFalse, Oeq = LLVMRealOEQ, Ogt = LLVMRealOGT, Oge = LLVMRealOGE, Olt = LLVMRealOLT,
    Ole = LLVMRealOLE, One = LLVMRealONE, Ord = LLVMRealORD, Uno = LLVMRealUNO, Ueq = LLVMRealUEQ, Ugt = LLVMRealUGT,
    Uge = LLVMRealUGE, Ult = LLVMRealULT, Ule = LLVMRealULE, Une = LLVMRealUNE, True = LLVMRealPredicateTrue,
});

mirror!(Ordering(LLVMAtomicOrdering) {
    NotAtomic = LLVMAtomicOrderingNotAtomic, Unordered = LLVMAtomicOrderingUnordered,
    Relaxed = LLVMAtomicOrderingMonotonic, Acquire = LLVMAtomicOrderingAcquire, Release = LLVMAtomicOrderingRelease,
    AcqRel = LLVMAtomicOrderingAcquireRelease, SeqCst = LLVMAtomicOrderingSequentiallyConsistent,
});

mirror!(AtomicOp(LLVMAtomicRMWBinOp) {
    Xchg = LLVMAtomicRMWBinOpXchg, Add = LLVMAtomicRMWBinOpAdd, Sub = LLVMAtomicRMWBinOpSub,
    And = LLVMAtomicRMWBinOpAnd, Nand = LLVMAtomicRMWBinOpNand, Or = LLVMAtomicRMWBinOpOr, Xor = LLVMAtomicRMWBinOpXor,
    Max = LLVMAtomicRMWBinOpMax, Min = LLVMAtomicRMWBinOpMin, UMax = LLVMAtomicRMWBinOpUMax,
    UMin = LLVMAtomicRMWBinOpUMin, FAdd = LLVMAtomicRMWBinOpFAdd, FSub = LLVMAtomicRMWBinOpFSub,
    FMax = LLVMAtomicRMWBinOpFMax, FMin = LLVMAtomicRMWBinOpFMin, UIncWrap = LLVMAtomicRMWBinOpUIncWrap,
    UDecWrap = LLVMAtomicRMWBinOpUDecWrap, USubCond = LLVMAtomicRMWBinOpUSubCond, USubSat = LLVMAtomicRMWBinOpUSubSat,
    FMaximum = LLVMAtomicRMWBinOpFMaximum, FMinimum = LLVMAtomicRMWBinOpFMinimum,
});

/// The threads that an atomic or a fence synchronises with, by the NVPTX target's names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scope {
    Thread,
    Block,
    Cluster,
    Device,
    System,
}

impl Scope {
    pub(crate) fn id(self) -> u32 {
        let name = ["singlethread", "block", "cluster", "device", ""][self as usize];
        // SAFETY: the name has the stated length.
        unsafe { LLVMGetSyncScopeID(context(), name.as_ptr().cast(), name.len()) }
    }
}

/// Bits of [`Value::fast_math`].
pub struct FastMath;

impl FastMath {
    pub const REASSOCIATE: u32 = LLVMFastMathAllowReassoc;
    pub const NO_NANS: u32 = LLVMFastMathNoNaNs;
    pub const NO_INFINITIES: u32 = LLVMFastMathNoInfs;
    pub const NO_SIGNED_ZEROS: u32 = LLVMFastMathNoSignedZeros;
    pub const RECIPROCAL: u32 = LLVMFastMathAllowReciprocal;
    pub const CONTRACT: u32 = LLVMFastMathAllowContract;
    pub const APPROXIMATE: u32 = LLVMFastMathApproxFunc;
}

/// Bits of [`Value::gep_flags`].
pub struct GepFlags;

impl GepFlags {
    pub const IN_BOUNDS: u32 = LLVMGEPFlagInBounds;
    pub const NUSW: u32 = LLVMGEPFlagNUSW;
    pub const NUW: u32 = LLVMGEPFlagNUW;
}

impl Value {
    methods! {
        fn instruction_opcode(self) -> Opcode = LLVMGetInstructionOpcode;
        fn expression_opcode(self) -> Opcode = LLVMGetConstOpcode;
        pub fn block(self) -> Block = LLVMGetInstructionParent if self.is_instruction();
        pub fn next(self) -> Option<Value> = LLVMGetNextInstruction if self.is_instruction();
        pub fn previous(self) -> Option<Value> = LLVMGetPreviousInstruction if self.is_instruction();
        pub fn erase(self) = LLVMInstructionEraseFromParent if self.is_instruction() && !self.is_used();
        pub(crate) fn detach(self) = LLVMInstructionRemoveFromParent if self.is_instruction();
        pub(crate) fn detached_copy(self) -> Value = LLVMInstructionClone if self.is_instruction();
        fn as_terminator(self) -> Option<Value> = LLVMIsATerminatorInst;

        pub fn int_predicate(self) -> IntPredicate = LLVMGetICmpPredicate if self.is(Opcode::ICmp);
        pub fn float_predicate(self) -> FloatPredicate = LLVMGetFCmpPredicate if self.is(Opcode::FCmp);
        pub fn set_same_sign(self, on: bool) = LLVMSetICmpSameSign if self.is(Opcode::ICmp);
        pub fn nsw(self) -> bool = LLVMGetNSW if self.can_wrap();
        pub fn set_nsw(self, on: bool) = LLVMSetNSW if self.can_wrap();
        pub fn nuw(self) -> bool = LLVMGetNUW if self.can_wrap();
        pub fn set_nuw(self, on: bool) = LLVMSetNUW if self.can_wrap();
        pub fn exact(self) -> bool = LLVMGetExact if self.can_be_exact();
        pub fn set_exact(self, on: bool) = LLVMSetExact if self.can_be_exact();
        pub fn nneg(self) -> bool = LLVMGetNNeg if self.can_be_nneg();
        pub fn set_nneg(self, on: bool) = LLVMSetNNeg if self.can_be_nneg();
        pub fn disjoint(self) -> bool = LLVMGetIsDisjoint if self.is(Opcode::Or);
        pub fn set_disjoint(self, on: bool) = LLVMSetIsDisjoint if self.is(Opcode::Or);
        fn takes_fast_math(self) -> bool = LLVMCanValueUseFastMathFlags;
        pub fn fast_math(self) -> u32 = LLVMGetFastMathFlags if self.can_be_fast();
        /// Adds to the flags that are set already.
        pub fn add_fast_math(self, flags: u32) = LLVMSetFastMathFlags if self.can_be_fast();

        pub fn allocated_type(self) -> Type = LLVMGetAllocatedType if self.is(Opcode::Alloca);
        pub fn gep_type(self) -> Type = LLVMGetGEPSourceElementType if self.opcode() == Opcode::Gep;
        pub fn gep_flags(self) -> u32 = LLVMGEPGetNoWrapFlags if self.opcode() == Opcode::Gep;
        pub fn set_gep_flags(self, flags: u32) = LLVMGEPSetNoWrapFlags if self.is(Opcode::Gep);
        /// Zero for a variable that states none.
        pub fn alignment(self) -> u32 = LLVMGetAlignment if self.has_alignment();
        pub fn set_alignment(self, bytes: u32) = LLVMSetAlignment if self.has_alignment() && bytes.is_power_of_two();
        pub fn is_volatile(self) -> bool = LLVMGetVolatile if self.address().is_some();
        pub fn set_volatile(self, on: bool) = LLVMSetVolatile if self.address().is_some();
        pub fn ordering(self) -> Ordering = LLVMGetOrdering if self.has_one_ordering();
        pub fn set_ordering(self, ordering: Ordering) = LLVMSetOrdering if self.has_one_ordering();
        pub fn success_ordering(self) -> Ordering = LLVMGetCmpXchgSuccessOrdering if self.is(Opcode::CmpXchg);
        pub fn failure_ordering(self) -> Ordering = LLVMGetCmpXchgFailureOrdering if self.is(Opcode::CmpXchg);
        pub fn atomic_op(self) -> AtomicOp = LLVMGetAtomicRMWBinOp if self.is(Opcode::AtomicRmw);
        fn scope_id(self) -> u32 = LLVMGetAtomicSyncScopeID if self.is_atomic();
        fn set_scope_id(self, id: u32) = LLVMSetAtomicSyncScopeID if self.is_atomic();

        pub fn callee(self) -> Value = LLVMGetCalledValue if self.is(Opcode::Call);
        pub fn call_type(self) -> Type = LLVMGetCalledFunctionType if self.is(Opcode::Call);
        fn argument_count(self) -> u32 = LLVMGetNumArgOperands if self.is(Opcode::Call);

        fn incoming_count(self) -> u32 = LLVMCountIncoming if self.is(Opcode::Phi);
        fn incoming_block(self, index: u32) -> Block = LLVMGetIncomingBlock;
        fn successor_count(self) -> u32 = LLVMGetNumSuccessors if self.is_terminator();
        fn successor(self, index: u32) -> Block = LLVMGetSuccessor;
        pub fn set_successor(self, index: u32, block: Block) = LLVMSetSuccessor if index < self.successor_count();
        fn case_value(self, successor: u32) -> Value = LLVMGetSwitchCaseValue if self.is(Opcode::Switch);
        pub fn add_case(self, value: Value, block: Block) = LLVMAddCase if self.is(Opcode::Switch);
        fn mask_length(self) -> u32 = LLVMGetNumMaskElements if self.is(Opcode::ShuffleVector);
        fn mask_value(self, index: u32) -> i32 = LLVMGetMaskValue;
        fn as_block(self) -> Block = LLVMValueAsBasicBlock;
    }

    /// The opcode of an instruction or a constant expression; `Other` for any other value.
    pub fn opcode(self) -> Opcode {
        match self.kind() {
            ValueKind::Instruction => self.instruction_opcode(),
            ValueKind::Expression => self.expression_opcode(),
            _ => Opcode::Other,
        }
    }

    /// Whether this is an instruction with that opcode.
    pub fn is(self, opcode: Opcode) -> bool {
        self.is_any(&[opcode])
    }

    pub fn is_any(self, opcodes: &[Opcode]) -> bool {
        self.is_instruction() && opcodes.contains(&self.instruction_opcode())
    }

    pub fn is_terminator(self) -> bool {
        self.as_terminator().is_some()
    }

    pub fn can_wrap(self) -> bool {
        self.is_any(&[Opcode::Add, Opcode::Sub, Opcode::Mul, Opcode::Shl, Opcode::Trunc])
    }

    pub fn can_be_exact(self) -> bool {
        self.is_any(&[Opcode::UDiv, Opcode::SDiv, Opcode::LShr, Opcode::AShr])
    }

    pub fn can_be_nneg(self) -> bool {
        self.is_any(&[Opcode::ZExt, Opcode::UIToFP])
    }

    pub fn can_be_fast(self) -> bool {
        self.is_instruction() && self.takes_fast_math()
    }

    fn has_alignment(self) -> bool {
        self.is_variable() || self.is(Opcode::Alloca) || self.address().is_some()
    }

    fn has_one_ordering(self) -> bool {
        self.is_any(&[Opcode::Load, Opcode::Store, Opcode::AtomicRmw, Opcode::Fence])
    }

    /// Clears the integer flags that make a result poison.
    pub fn drop_poison_flags(self) {
        if self.can_wrap() {
            self.set_nsw(false);
            self.set_nuw(false);
        } else if self.can_be_exact() {
            self.set_exact(false);
        } else if self.can_be_nneg() {
            self.set_nneg(false);
        } else if self.is(Opcode::Or) {
            self.set_disjoint(false);
        } else if self.is(Opcode::Gep) {
            self.set_gep_flags(0);
        } else if self.is(Opcode::ICmp) {
            self.set_same_sign(false);
        }
    }

    /// Which operand of a load, store or atomic is the address.
    pub fn address_index(self) -> Option<u32> {
        match self.opcode() {
            Opcode::Load | Opcode::AtomicRmw | Opcode::CmpXchg => Some(0),
            Opcode::Store => Some(1),
            _ => None,
        }
    }

    pub fn address(self) -> Option<Value> {
        self.address_index().map(|index| self.operand(index))
    }

    /// The type that a load, store or atomic reads or writes.
    pub fn access_type(self) -> Type {
        match self.opcode() {
            Opcode::Store => self.operand(0).ty(),
            Opcode::CmpXchg => self.operand(1).ty(),
            _ => self.ty(),
        }
    }

    pub fn is_atomic(self) -> bool {
        self.is(Opcode::CmpXchg) || self.has_one_ordering() && self.ordering() != Ordering::NotAtomic
    }

    pub fn scope(self) -> Scope {
        let known = [Scope::Thread, Scope::Block, Scope::Cluster, Scope::Device];
        known.into_iter().find(|scope| scope.id() == self.scope_id()).unwrap_or(Scope::System)
    }

    pub fn set_scope(self, scope: Scope) {
        self.set_scope_id(scope.id());
    }

    pub fn arguments(self) -> Vec<Value> {
        (0..self.argument_count()).map(|index| self.operand(index)).collect()
    }

    /// The function that this value calls directly, if it is such a call.
    pub fn called_function(self) -> Option<Value> {
        self.is(Opcode::Call).then(|| self.callee()).filter(|callee| callee.is_function())
    }

    /// The base name of the intrinsic that this value calls, such as `llvm.fma`.
    pub fn called_intrinsic(self) -> Option<String> {
        self.called_function()?.intrinsic_name()
    }

    pub fn incoming(self) -> Vec<(Value, Block)> {
        (0..self.incoming_count()).map(|index| (self.operand(index), self.incoming_block(index))).collect()
    }

    pub fn incoming_from(self, block: Block) -> Option<Value> {
        (0..self.incoming_count()).find(|&index| self.incoming_block(index) == block).map(|index| self.operand(index))
    }

    pub fn add_incoming(self, mut value: Value, mut block: Block) {
        assert!(self.is(Opcode::Phi) && value.ty() == self.ty(), "cannot add {value:?} to {self:?}");
        // SAFETY: the value is a phi, and each array holds one item.
        unsafe { LLVMAddIncoming(self.0, &mut value.0, &mut block.0, 1) }
    }

    /// Replaces a phi with one that has these incoming values, since the C API cannot edit the list.
    pub fn with_incoming(self, incoming: &[(Value, Block)]) -> Value {
        let phi = Builder::before(self).phi(self.ty(), incoming);
        self.replace_with(phi);
        phi
    }

    /// Replaces an instruction's uses and erases it.
    pub fn replace_with(self, value: Value) {
        self.replace_uses(value);
        self.erase();
    }

    /// The condition of a conditional branch, or the selector of a switch.
    pub fn condition(self) -> Option<Value> {
        (self.is(Opcode::Switch) || self.is(Opcode::Br) && self.successor_count() == 2).then(|| self.operand(0))
    }

    /// The cases of a switch. Its default is its block's first successor.
    pub fn cases(self) -> Vec<(Value, Block)> {
        (1..self.successor_count()).map(|index| (self.case_value(index), self.successor(index))).collect()
    }

    /// The lanes that a shuffle picks; `None` where any will do.
    pub fn shuffle_mask(self) -> Vec<Option<u32>> {
        (0..self.mask_length()).map(|index| self.mask_value(index).try_into().ok()).collect()
    }

    /// The path of an `extractvalue` or `insertvalue`.
    pub fn indices(self) -> Vec<u32> {
        assert!(self.is_any(&[Opcode::ExtractValue, Opcode::InsertValue]));
        // SAFETY: the instruction has that many indices.
        unsafe { std::slice::from_raw_parts(LLVMGetIndices(self.0), LLVMGetNumIndices(self.0) as usize).to_vec() }
    }

    /// The block that an operand of a terminator names.
    pub fn to_block(self) -> Option<Block> {
        (self.kind() == ValueKind::Block).then(|| self.as_block())
    }
}

handle!(Block(LLVMBasicBlockRef));

impl Block {
    methods! {
        pub fn as_value(self) -> Value = LLVMBasicBlockAsValue;
        pub fn function(self) -> Value = LLVMGetBasicBlockParent;
        pub fn first(self) -> Option<Value> = LLVMGetFirstInstruction;
        pub fn terminator(self) -> Value = LLVMGetBasicBlockTerminator;
        fn optional_terminator(self) -> Option<Value> = LLVMGetBasicBlockTerminator;
        pub fn move_after(self, other: Block) = LLVMMoveBasicBlockAfter;
        pub fn move_before(self, other: Block) = LLVMMoveBasicBlockBefore if self.function() == other.function();
        pub fn erase(self) = LLVMDeleteBasicBlock if !self.as_value().is_used();
        pub(crate) fn next(self) -> Option<Block> = LLVMGetNextBasicBlock;
    }

    pub fn is_terminated(self) -> bool {
        self.optional_terminator().is_some()
    }

    pub fn instructions(self) -> Vec<Value> {
        successors(self.first(), |instruction| instruction.next()).collect()
    }

    pub fn phis(self) -> Vec<Value> {
        successors(self.first(), |instruction| instruction.next()).take_while(|value| value.is(Opcode::Phi)).collect()
    }

    /// The blocks that this one reaches, each after those that dominate it.
    pub fn reverse_post_order(self) -> Vec<Block> {
        let (mut order, mut seen) = (Vec::new(), HashSet::from([self]));
        let mut path = vec![(self, self.successors())];
        while let Some((block, rest)) = path.last_mut() {
            match rest.pop() {
                Some(next) if seen.insert(next) => path.push((next, next.successors())),
                Some(_) => {}
                None => {
                    order.push(*block);
                    path.pop();
                }
            }
        }
        order.reverse();
        order
    }

    /// One entry for each edge; the true side of a branch comes first.
    pub fn successors(self) -> Vec<Block> {
        let Some(terminator) = self.optional_terminator() else { return Vec::new() };
        (0..terminator.successor_count()).map(|index| terminator.successor(index)).collect()
    }

    /// One entry for each edge.
    pub fn predecessors(self) -> Vec<Block> {
        self.as_value().users().into_iter().filter(|user| user.is_instruction()).map(Value::block).collect()
    }

    /// Makes this block's phis name `new` where they name `old`.
    pub fn rename_predecessor(self, old: Block, new: Block) {
        for phi in self.phis() {
            let renamed = phi.incoming().into_iter().map(|(value, from)| (value, if from == old { new } else { from }));
            phi.with_incoming(&renamed.collect::<Vec<_>>());
        }
    }

    /// Takes the block's address, so that code generation does not join it to the one before. No pass of ours may follow.
    pub fn pin(self) {
        // SAFETY: the block is in this function.
        unsafe { LLVMBlockAddress(self.function().0, self.0) };
    }

    /// Moves everything before `instruction` to a new block, which takes over the incoming edges and is returned with
    /// no terminator. No phi is rebuilt, so all handles stay valid.
    pub fn split_before(self, instruction: Value) -> Block {
        assert!(instruction.block() == self && !instruction.is(Opcode::Phi));
        let head = self.function().append_block();
        head.move_before(self);
        for user in self.as_value().users() {
            user.replace_operand(self.as_value(), head.as_value());
        }
        let b = Builder::at_end(head);
        while let Some(first) = self.first().filter(|&first| first != instruction) {
            b.move_here(first);
        }
        head
    }
}

impl fmt::Debug for Block {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.as_value().fmt(out)
    }
}
