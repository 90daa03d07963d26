//! Making instructions. Constant operands are folded, so a result need not be an instruction.

use crate::ffi::{FromC, ToC, array, context};
use crate::{AtomicOp, Block, FloatPredicate, IntPredicate, Metadata, Module, Opcode, Ordering, Scope, Type, Value};
use llvm_sys::{core::*, prelude::*};
use std::ffi::c_char;

const UNNAMED: *const c_char = c"".as_ptr();

pub struct Builder(LLVMBuilderRef);

/// Declares methods that make one instruction from their arguments and the constants after them.
macro_rules! instructions {
    ($($(#[$doc:meta])* fn $name:ident($($arg:ident: $ty:ty),*) = $function:ident($($rest:expr)?)
        $(if $precondition:expr)?;)*) => {$(
        $(#[$doc])*
        #[track_caller]
        pub fn $name(&self $(, $arg: $ty)*) -> Value {
            let fits = [$($precondition)?].iter().all(|holds: &bool| *holds);
            assert!(fits, "bad operands for `{}`: {:?}", stringify!($name), ($($arg,)*));
            // SAFETY: handles are live, and the precondition holds.
            Value::from_c(unsafe { $function(self.0 $(, $arg.to_c())* $(, $rest)?) })
        }
    )*};
}

macro_rules! binaries {
    ($($name:ident = $opcode:ident),*) => {$(
        #[track_caller]
        pub fn $name(&self, left: Value, right: Value) -> Value {
            self.binary(Opcode::$opcode, left, right)
        }
    )*};
}

impl Default for Builder {
    fn default() -> Builder {
        Builder::new()
    }
}

impl Builder {
    /// A builder with no position, which can only fold constants.
    pub fn new() -> Builder {
        // SAFETY: the context is live.
        Builder(unsafe { LLVMCreateBuilderInContext(context()) })
    }

    pub fn at_end(block: Block) -> Builder {
        let builder = Builder::new();
        builder.move_to_end(block);
        builder
    }

    /// New instructions take the source location of the one they precede.
    pub fn before(instruction: Value) -> Builder {
        let builder = Builder::new();
        builder.move_before(instruction);
        builder
    }

    /// After an instruction and any phis that follow it.
    pub fn after(instruction: Value) -> Builder {
        let mut rest = std::iter::successors(instruction.next(), |next| next.next());
        rest.find(|next| !next.is(Opcode::Phi)).map_or_else(|| Builder::at_end(instruction.block()), Builder::before)
    }

    /// Before everything in a block, phis too.
    pub fn at_start(block: Block) -> Builder {
        block.first().map_or_else(|| Builder::at_end(block), Builder::before)
    }

    pub fn move_to_end(&self, block: Block) {
        // SAFETY: the block is live.
        unsafe { LLVMPositionBuilderAtEnd(self.0, block.0) }
    }

    pub fn move_before(&self, instruction: Value) {
        assert!(instruction.is_instruction());
        // SAFETY: the value is an instruction.
        unsafe { LLVMPositionBuilderBefore(self.0, instruction.0) }
    }

    pub fn block(&self) -> Block {
        // SAFETY: the builder is live.
        Block::from_c(unsafe { LLVMGetInsertBlock(self.0) })
    }

    /// A new, empty block after the current one.
    pub fn new_block(&self) -> Block {
        let block = self.block().function().append_block();
        block.move_after(self.block());
        block
    }

    /// Sets the source location of the instructions to come.
    pub fn set_location(&self, location: Option<Metadata>) {
        // SAFETY: null clears the location.
        unsafe { LLVMSetCurrentDebugLocation2(self.0, location.map_or(std::ptr::null_mut(), |location| location.0)) }
    }

    instructions! {
        fn ret_void() = LLVMBuildRetVoid();
        fn ret(value: Value) = LLVMBuildRet();
        fn unreachable() = LLVMBuildUnreachable();
        fn jump(target: Block) = LLVMBuildBr();
        fn branch(condition: Value, yes: Block, no: Block) = LLVMBuildCondBr() if condition.ty() == Type::bool();
        fn switch(selector: Value, default: Block) = LLVMBuildSwitch(4) if selector.ty().is_int();
        fn binary(opcode: Opcode, left: Value, right: Value) = LLVMBuildBinOp(UNNAMED)
            if opcode.is_binary() && left.ty() == right.ty();
        fn fneg(value: Value) = LLVMBuildFNeg(UNNAMED);
        fn not(value: Value) = LLVMBuildNot(UNNAMED) if value.ty().scalar().is_int();
        fn freeze(value: Value) = LLVMBuildFreeze(UNNAMED);
        /// A cast to the value's own type gives the value.
        fn cast(opcode: Opcode, value: Value, to: Type) = LLVMBuildCast(UNNAMED) if opcode.is_cast();
        /// Truncates or extends an integer.
        fn resize(value: Value, to: Type, signed: bool) = LLVMBuildIntCast2(UNNAMED) if value.ty().scalar().is_int();
        fn icmp(predicate: IntPredicate, left: Value, right: Value) = LLVMBuildICmp(UNNAMED) if left.ty() == right.ty();
        fn fcmp(predicate: FloatPredicate, left: Value, right: Value) = LLVMBuildFCmp(UNNAMED) if left.ty() == right.ty();
        fn select(condition: Value, yes: Value, no: Value) = LLVMBuildSelect(UNNAMED) if yes.ty() == no.ty();
        fn extract_element(vector: Value, lane: Value) = LLVMBuildExtractElement(UNNAMED) if vector.ty().is_vector();
        fn insert_element(vector: Value, value: Value, lane: Value) = LLVMBuildInsertElement(UNNAMED)
            if vector.ty().element() == value.ty();
        /// `mask` is a constant vector of `i32`.
        fn shuffle_by(left: Value, right: Value, mask: Value) = LLVMBuildShuffleVector(UNNAMED)
            if left.ty().is_vector() && left.ty() == right.ty() && mask.is_constant();
        fn extract_value(aggregate: Value, index: u32) = LLVMBuildExtractValue(UNNAMED) if aggregate.ty().is_aggregate();
        fn insert_value(aggregate: Value, value: Value, index: u32) = LLVMBuildInsertValue(UNNAMED)
            if aggregate.ty().is_aggregate();
        fn alloca(ty: Type) = LLVMBuildAlloca(UNNAMED) if ty.is_sized();
        /// With the type's natural alignment, as `store`.
        fn load(ty: Type, address: Value) = LLVMBuildLoad2(UNNAMED) if ty.is_sized() && address.ty().is_pointer();
        fn store(value: Value, address: Value) = LLVMBuildStore() if value.ty().is_sized() && address.ty().is_pointer();
        fn memcpy(to: Value, to_align: u32, from: Value, from_align: u32, bytes: Value) = LLVMBuildMemCpy();
        fn memmove(to: Value, to_align: u32, from: Value, from_align: u32, bytes: Value) = LLVMBuildMemMove();
        fn memset(to: Value, byte: Value, bytes: Value, align: u32) = LLVMBuildMemSet();
    }

    binaries!(add = Add, sub = Sub, mul = Mul, and = And, or = Or, xor = Xor, shl = Shl, lshr = LShr);

    #[track_caller]
    pub fn bitcast(&self, value: Value, to: Type) -> Value {
        self.cast(Opcode::BitCast, value, to)
    }

    pub fn load_aligned(&self, ty: Type, address: Value, align: u32) -> Value {
        let load = self.load(ty, address);
        load.set_alignment(align);
        load
    }

    pub fn store_aligned(&self, value: Value, address: Value, align: u32) -> Value {
        let store = self.store(value, address);
        store.set_alignment(align);
        store
    }

    /// Picks lanes from two vectors, numbered one after the other.
    pub fn shuffle(&self, left: Value, right: Value, lanes: impl IntoIterator<Item = u32>) -> Value {
        self.shuffle_by(left, right, Value::int_vector(Type::i32(), lanes.into_iter().map(i64::from)))
    }

    /// Picks lanes from one vector.
    pub fn permute(&self, vector: Value, lanes: impl IntoIterator<Item = u32>) -> Value {
        self.shuffle(vector, vector.ty().poison(), lanes)
    }

    /// Joins a power of two of equal vectors.
    pub fn concatenate(&self, mut parts: Vec<Value>) -> Value {
        while parts.len() > 1 {
            parts = parts.chunks(2).map(|pair| self.shuffle(pair[0], pair[1], 0..2 * pair[0].ty().lanes())).collect();
        }
        parts[0]
    }

    pub fn splat(&self, value: Value, lanes: u32) -> Value {
        let first = self.insert_element(value.ty().vector(lanes).poison(), value, Value::i32(0));
        self.permute(first, (0..lanes).map(|_| 0))
    }

    pub fn phi(&self, ty: Type, incoming: &[(Value, Block)]) -> Value {
        // SAFETY: the type is live.
        let phi = Value(unsafe { LLVMBuildPhi(self.0, ty.0, UNNAMED) });
        incoming.iter().for_each(|&(value, block)| phi.add_incoming(value, block));
        phi
    }

    /// `flags` are bits of [`GepFlags`](crate::GepFlags).
    pub fn gep(&self, ty: Type, base: Value, indices: &[Value], flags: u32) -> Value {
        assert!(base.ty().scalar().is_pointer() && indices.iter().all(|index| index.ty().scalar().is_int()));
        let (start, count) = (array(indices), indices.len() as u32);
        // SAFETY: the array has the stated length.
        Value(unsafe { LLVMBuildGEPWithNoWrapFlags(self.0, ty.0, base.0, start, count, UNNAMED, flags) })
    }

    /// Adds a number of bytes to a pointer.
    pub fn offset(&self, base: Value, bytes: Value) -> Value {
        if bytes.is_zero() && !bytes.ty().is_vector() { base } else { self.gep(Type::i8(), base, &[bytes], 0) }
    }

    #[track_caller]
    pub fn call_indirect(&self, signature: Type, callee: Value, arguments: &[Value]) -> Value {
        let given = arguments.iter().map(|argument| argument.ty());
        assert!(signature.is_variadic() || given.eq(signature.parameters()), "{arguments:?} do not fit {signature:?}");
        // SAFETY: the arguments fit the signature, and the array has the stated length.
        Value(unsafe {
            LLVMBuildCall2(self.0, signature.0, callee.0, array(arguments), arguments.len() as u32, UNNAMED)
        })
    }

    #[track_caller]
    pub fn call(&self, function: Value, arguments: &[Value]) -> Value {
        self.call_indirect(function.value_type(), function, arguments)
    }

    /// Calls a function by name, declaring it if need be.
    #[track_caller]
    pub fn call_named(&self, name: &str, result: Type, arguments: &[Value]) -> Value {
        let signature = Type::function(result, &arguments.iter().map(|argument| argument.ty()).collect::<Vec<_>>());
        self.call(Module::of(self.block().function()).declare(name, signature), arguments)
    }

    /// Calls an intrinsic by its base name and the types that it is overloaded on.
    #[track_caller]
    pub fn intrinsic(&self, name: &str, overloads: &[Type], arguments: &[Value]) -> Value {
        self.call(Module::of(self.block().function()).intrinsic(name, overloads), arguments)
    }

    pub fn fence(&self, ordering: Ordering, scope: Scope) -> Value {
        // SAFETY: the builder is live.
        Value(unsafe { LLVMBuildFenceSyncScope(self.0, ordering.to_c(), scope.id(), UNNAMED) })
    }

    pub fn atomic_rmw(&self, op: AtomicOp, address: Value, value: Value, ordering: Ordering, scope: Scope) -> Value {
        // SAFETY: handles are live.
        Value(unsafe {
            LLVMBuildAtomicRMWSyncScope(self.0, op.to_c(), address.0, value.0, ordering.to_c(), scope.id())
        })
    }

    /// `orderings` are for success and for failure.
    pub fn cmpxchg(
        &self,
        address: Value,
        expected: Value,
        new: Value,
        orderings: [Ordering; 2],
        scope: Scope,
    ) -> Value {
        let [success, failure] = orderings.map(ToC::to_c);
        // SAFETY: handles are live.
        Value(unsafe {
            LLVMBuildAtomicCmpXchgSyncScope(self.0, address.0, expected.0, new.0, success, failure, scope.id())
        })
    }

    fn insert(&self, instruction: Value) -> Value {
        let location = instruction.location();
        // SAFETY: the callers pass an instruction that is in no block.
        unsafe { LLVMInsertIntoBuilder(self.0, instruction.0) };
        if location.is_some() {
            instruction.set_location(location);
        }
        instruction
    }

    /// Copies an instruction with its operands, flags and metadata.
    pub fn copy(&self, instruction: Value) -> Value {
        self.insert(instruction.detached_copy())
    }

    /// Copies an instruction, passing each operand through `map` first.
    pub fn copy_with(&self, instruction: Value, map: impl FnMut(Value) -> Value) -> Value {
        let operands: Vec<_> = instruction.operands().map(map).collect();
        let copy = self.copy(instruction);
        (0..).zip(operands).for_each(|(index, operand)| copy.set_operand(index, operand));
        copy
    }

    pub fn move_here(&self, instruction: Value) {
        instruction.detach();
        self.insert(instruction);
    }
}

impl Drop for Builder {
    fn drop(&mut self) {
        // SAFETY: we own the builder.
        unsafe { LLVMDisposeBuilder(self.0) }
    }
}
