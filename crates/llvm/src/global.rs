//! Functions and variables.

use crate::ffi::{context, methods, mirror, text};
use crate::{Block, Type, Value, ValueKind};
use llvm_sys::{LLVMLinkage, core::*};
use std::iter::successors;

mirror!(Linkage(LLVMLinkage) {
    External = LLVMExternalLinkage, Internal = LLVMInternalLinkage, Private = LLVMPrivateLinkage,
    LinkOnce = LLVMLinkOnceAnyLinkage, LinkOnceOdr = LLVMLinkOnceODRLinkage, Weak = LLVMWeakAnyLinkage,
    WeakOdr = LLVMWeakODRLinkage, AvailableExternally = LLVMAvailableExternallyLinkage,
    Appending = LLVMAppendingLinkage, Common = LLVMCommonLinkage, ExternalWeak = LLVMExternalWeakLinkage,
} else Other);

const PTX_KERNEL: u32 = 71;

impl Value {
    methods! {
        /// A variable's type, or a function's signature.
        pub fn value_type(self) -> Type = LLVMGlobalGetValueType if self.is_global();
        pub fn is_declaration(self) -> bool = LLVMIsDeclaration if self.is_global();
        pub fn linkage(self) -> Linkage = LLVMGetLinkage if self.is_global();
        pub fn set_linkage(self, linkage: Linkage) = LLVMSetLinkage if self.is_global();

        pub fn initializer(self) -> Option<Value> = LLVMGetInitializer if self.is_variable();
        pub fn set_initializer(self, value: Value) = LLVMSetInitializer
            if self.is_variable() && value.is_constant() && value.ty() == self.value_type();
        pub fn is_read_only(self) -> bool = LLVMIsGlobalConstant if self.is_variable();
        pub fn set_read_only(self, on: bool) = LLVMSetGlobalConstant if self.is_variable();
        pub fn is_externally_initialized(self) -> bool = LLVMIsExternallyInitialized if self.is_variable();
        pub fn set_externally_initialized(self, on: bool) = LLVMSetExternallyInitialized if self.is_variable();
        pub fn erase_variable(self) = LLVMDeleteGlobal if self.is_variable();
        pub fn aliasee(self) -> Value = LLVMAliasGetAliasee if self.kind() == ValueKind::Alias;
        pub(crate) fn next_variable(self) -> Option<Value> = LLVMGetNextGlobal;

        pub fn calling_convention(self) -> u32 = LLVMGetFunctionCallConv if self.is_function();
        pub fn set_calling_convention(self, convention: u32) = LLVMSetFunctionCallConv if self.is_function();
        pub fn parameter_count(self) -> u32 = LLVMCountParams if self.is_function();
        pub fn parameter(self, index: u32) -> Value = LLVMGetParam if index < self.parameter_count();
        pub fn entry(self) -> Block = LLVMGetFirstBasicBlock if self.is_function();
        fn first_block(self) -> Option<Block> = LLVMGetFirstBasicBlock if self.is_function();
        pub(crate) fn intrinsic_id(self) -> u32 = LLVMGetIntrinsicID if self.is_function();
        pub fn erase_function(self) = LLVMDeleteFunction if self.is_function() && !self.is_used();
        pub(crate) fn next_function(self) -> Option<Value> = LLVMGetNextFunction;
    }

    pub fn is_function(self) -> bool {
        self.kind() == ValueKind::Function
    }

    pub fn is_variable(self) -> bool {
        self.kind() == ValueKind::Variable
    }

    pub fn is_global(self) -> bool {
        matches!(self.kind(), ValueKind::Function | ValueKind::Variable | ValueKind::Alias)
    }

    /// Whether this function has the `ptx_kernel` calling convention.
    pub fn is_kernel(self) -> bool {
        self.calling_convention() == PTX_KERNEL
    }

    pub fn set_kernel(self, on: bool) {
        self.set_calling_convention(if on { PTX_KERNEL } else { 0 });
    }

    pub fn parameters(self) -> Vec<Value> {
        (0..self.parameter_count()).map(|index| self.parameter(index)).collect()
    }

    pub fn blocks(self) -> Vec<Block> {
        successors(self.first_block(), |block| block.next()).collect()
    }

    /// All instructions of a function.
    pub fn instructions(self) -> Vec<Value> {
        self.blocks().into_iter().flat_map(Block::instructions).collect()
    }

    pub fn append_block(self) -> Block {
        assert!(self.is_function());
        // SAFETY: the value is a function.
        Block(unsafe { LLVMAppendBasicBlockInContext(context(), self.0, c"".as_ptr()) })
    }

    /// Moves another function's blocks to the end of this one.
    pub fn take_body(self, other: Value) {
        assert!(self.is_function());
        for block in other.blocks() {
            // SAFETY: the block is in no function between the two calls.
            unsafe {
                LLVMRemoveBasicBlockFromParent(block.0);
                LLVMAppendExistingBasicBlock(self.0, block.0);
            }
        }
    }

    /// The name of an intrinsic without its types, such as `llvm.fma`.
    pub fn intrinsic_name(self) -> Option<String> {
        let id = if self.is_function() { self.intrinsic_id() } else { 0 };
        // SAFETY: the number is an intrinsic's. Release builds of LLVM give the base name of an overloaded one.
        (id != 0).then(|| unsafe { text(|length| LLVMIntrinsicGetName(id, length)) })
    }

    /// Makes a variable a declaration.
    pub fn clear_initializer(self) {
        assert!(self.is_variable());
        // SAFETY: the value is a variable, and null means no initializer.
        unsafe { LLVMSetInitializer(self.0, std::ptr::null_mut()) }
    }

    /// Takes a function or variable out of its comdat.
    pub fn clear_comdat(self) {
        assert!(self.is_function() || self.is_variable());
        // SAFETY: the value is a global object, and null means no comdat.
        unsafe { llvm_sys::comdat::LLVMSetComdat(self.0, std::ptr::null_mut()) }
    }
}
