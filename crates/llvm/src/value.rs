//! What all values have: a type, a name, operands and users.

use crate::Type;
use crate::ffi::{FromC, handle, methods, mirror, take_message, text};
use llvm_sys::{LLVMValueKind, core::*, prelude::*};
use std::fmt;

handle!(
    /// An instruction, argument, constant, variable or function.
    Value(LLVMValueRef)
);

mirror!(ValueKind(LLVMValueKind) {
    Argument = LLVMArgumentValueKind, Block = LLVMBasicBlockValueKind, Instruction = LLVMInstructionValueKind,
    Function = LLVMFunctionValueKind, Variable = LLVMGlobalVariableValueKind, Alias = LLVMGlobalAliasValueKind,
    Expression = LLVMConstantExprValueKind, Array = LLVMConstantArrayValueKind, Struct = LLVMConstantStructValueKind,
    Vector = LLVMConstantVectorValueKind, DataArray = LLVMConstantDataArrayValueKind,
    DataVector = LLVMConstantDataVectorValueKind, Zero = LLVMConstantAggregateZeroValueKind,
    Int = LLVMConstantIntValueKind, Float = LLVMConstantFPValueKind, Null = LLVMConstantPointerNullValueKind,
    Undef = LLVMUndefValueValueKind, Poison = LLVMPoisonValueKind, InlineAsm = LLVMInlineAsmValueKind,
    Metadata = LLVMMetadataAsValueValueKind,
} else Other);

impl Value {
    methods! {
        pub fn kind(self) -> ValueKind = LLVMGetValueKind;
        pub fn ty(self) -> Type = LLVMTypeOf;
        pub fn is_constant(self) -> bool = LLVMIsConstant;
        pub fn replace_uses(self, with: Value) = LLVMReplaceAllUsesWith if self.ty() == with.ty() && self != with;
        fn as_user(self) -> Option<Value> = LLVMIsAUser;
        fn user_operand_count(self) -> i32 = LLVMGetNumOperands;
        pub fn operand(self, index: u32) -> Value = LLVMGetOperand if index < self.operand_count();
        pub fn set_operand(self, index: u32, value: Value) = LLVMSetOperand
            if self.is_instruction() && index < self.operand_count();
    }

    pub fn is_instruction(self) -> bool {
        self.kind() == ValueKind::Instruction
    }

    pub fn name(self) -> String {
        // SAFETY: the value is live.
        unsafe { text(|length| LLVMGetValueName2(self.0, length)) }
    }

    pub fn set_name(self, name: &str) {
        // SAFETY: the name has the stated length.
        unsafe { LLVMSetValueName2(self.0, name.as_ptr().cast(), name.len()) }
    }

    pub fn operand_count(self) -> u32 {
        self.as_user().map_or(0, |user| user.user_operand_count() as u32)
    }

    pub fn operands(self) -> impl DoubleEndedIterator<Item = Value> + ExactSizeIterator {
        (0..self.operand_count()).map(move |index| self.operand(index))
    }

    /// Replaces each operand that is `old`.
    pub fn replace_operand(self, old: Value, new: Value) {
        for index in (0..self.operand_count()).filter(|&index| self.operand(index) == old) {
            self.set_operand(index, new);
        }
    }

    /// The user of each use. Plain constants have none.
    pub fn users(self) -> Vec<Value> {
        let mut users = Vec::new();
        // SAFETY: the use list does not change while we walk it.
        unsafe {
            let mut next = LLVMGetFirstUse(self.0);
            while !next.is_null() {
                users.push(Value::from_c(LLVMGetUser(next)));
                next = LLVMGetNextUse(next);
            }
        }
        users
    }

    pub fn has_one_use(self) -> bool {
        // SAFETY: the value is live, and has a first use.
        self.is_used() && unsafe { LLVMGetNextUse(LLVMGetFirstUse(self.0)) }.is_null()
    }

    pub fn is_used(self) -> bool {
        // SAFETY: the value is live.
        !unsafe { LLVMGetFirstUse(self.0) }.is_null()
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // SAFETY: the value is live, and the text is ours to free.
        out.write_str(unsafe { take_message(LLVMPrintValueToString(self.0)) }.trim())
    }
}
