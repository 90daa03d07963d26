//! Modules: reading, writing, linking and optimising them, and the sizes of their types.

use crate::ffi::{FromC, array, c_string, check, context, take_buffer, take_message};
use crate::{Machine, Type, TypeKind, Value};
use llvm_sys::{analysis::*, bit_reader::*, bit_writer::*, core::*, error::*, ir_reader::*, linker::*, prelude::*};
use llvm_sys::{target::*, transforms::pass_builder::*};
use std::ffi::CStr;
use std::ptr::null_mut;
use std::{fmt, iter::successors, mem::ManuallyDrop};

pub struct Module(pub(crate) LLVMModuleRef);

impl Module {
    pub fn new(name: &str) -> Module {
        // SAFETY: the name is a C string.
        Module(unsafe { LLVMModuleCreateWithNameInContext(c_string(name).as_ptr(), context()) })
    }

    /// The module that holds a function or variable, borrowed.
    pub fn of(global: Value) -> ManuallyDrop<Module> {
        assert!(global.is_global());
        // SAFETY: the value is a global.
        ManuallyDrop::new(Module(unsafe { LLVMGetGlobalParent(global.0) }))
    }

    /// Reads bitcode or text.
    pub fn parse(bytes: &[u8]) -> Result<Module, String> {
        let (mut module, mut message) = (null_mut(), null_mut());
        // SAFETY: the buffer is a copy, which we own and free.
        unsafe {
            let buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(bytes.as_ptr().cast(), bytes.len(), c"".as_ptr());
            let failed = LLVMParseIRInContext2(context(), buffer, &mut module, &mut message);
            LLVMDisposeMemoryBuffer(buffer);
            if failed == 0 { Ok(Module(module)) } else { Err(take_message(message)) }
        }
    }

    /// Reads bitcode, leaving each function's body until a link needs it.
    pub fn parse_lazily(bytes: &'static [u8]) -> Result<Module, String> {
        let mut module = null_mut();
        // SAFETY: the bytes outlive the module, which takes the buffer.
        check(unsafe {
            let buffer = LLVMCreateMemoryBufferWithMemoryRange(bytes.as_ptr().cast(), bytes.len(), c"".as_ptr(), 0);
            LLVMGetBitcodeModuleInContext2(context(), buffer, &mut module)
        })?;
        Ok(Module(module))
    }

    pub fn to_bitcode(&self) -> Vec<u8> {
        // SAFETY: the buffer is ours.
        unsafe { take_buffer(LLVMWriteBitcodeToMemoryBuffer(self.0)) }
    }

    pub fn verify(&self) -> Result<(), String> {
        let mut message = null_mut();
        // SAFETY: the message is ours to free.
        unsafe {
            let failed = LLVMVerifyModule(self.0, LLVMVerifierFailureAction::LLVMReturnStatusAction, &mut message);
            let message = take_message(message);
            if failed == 0 { Ok(()) } else { Err(message) }
        }
    }

    pub fn link(&mut self, other: Module) -> Result<(), String> {
        // SAFETY: the linker consumes the other module.
        check(unsafe { LLVMLinkModules2(self.0, ManuallyDrop::new(other).0) })
    }

    /// Runs passes written as for `opt -passes`. A machine supplies costs and its own passes.
    pub fn run_passes(&mut self, passes: &str, machine: Option<&Machine>) -> Result<(), String> {
        // SAFETY: the options and any error are ours to free.
        unsafe {
            let options = LLVMCreatePassBuilderOptions();
            let machine = machine.map_or(null_mut(), |machine| machine.0);
            let error = LLVMRunPasses(self.0, c_string(passes).as_ptr(), machine, options);
            LLVMDisposePassBuilderOptions(options);
            if !error.is_null() {
                let message = LLVMGetErrorMessage(error);
                let text = CStr::from_ptr(message).to_string_lossy().into_owned();
                LLVMDisposeErrorMessage(message);
                return Err(text);
            }
        }
        check(0)
    }

    pub fn set_target(&self, triple: &str, data_layout: &str) {
        // SAFETY: both are C strings.
        unsafe {
            LLVMSetTarget(self.0, c_string(triple).as_ptr());
            LLVMSetDataLayout(self.0, c_string(data_layout).as_ptr());
        }
    }

    /// Runs passes as if the target had no registers of any width, so that none widens an integer.
    pub fn run_passes_without_widening(&mut self, passes: &str) -> Result<(), String> {
        // SAFETY: the layout is a C string, which is copied before it is replaced.
        let own = unsafe { CStr::from_ptr(LLVMGetDataLayoutStr(self.0)) }.to_string_lossy().into_owned();
        let is_width = |part: &&str| part.starts_with('n') && !part.starts_with("ni");
        let without: Vec<_> = own.split('-').filter(|part| !is_width(part)).collect();
        // SAFETY: LLVM copies the C string.
        let set = |module: &Module, layout: &str| unsafe { LLVMSetDataLayout(module.0, c_string(layout).as_ptr()) };
        set(self, &without.join("-"));
        let result = self.run_passes(passes, None);
        set(self, &own);
        result
    }

    /// Takes another module's triple and data layout.
    pub fn copy_target(&self, from: &Module) {
        // SAFETY: both modules are live, and the strings are copied.
        unsafe {
            LLVMSetTarget(self.0, LLVMGetTarget(from.0));
            LLVMSetDataLayout(self.0, LLVMGetDataLayoutStr(from.0));
        }
    }

    pub fn layout(&self) -> Layout {
        // SAFETY: the module is live.
        Layout(unsafe { LLVMGetModuleDataLayout(self.0) })
    }

    pub fn strip_debug_info(&mut self) {
        // SAFETY: the module is live.
        unsafe { llvm_sys::debuginfo::LLVMStripModuleDebugInfo(self.0) };
    }

    pub fn functions(&self) -> Vec<Value> {
        // SAFETY: the module is live.
        successors(FromC::from_c(unsafe { LLVMGetFirstFunction(self.0) }), |f: &Value| f.next_function()).collect()
    }

    /// The functions that have a body.
    pub fn definitions(&self) -> Vec<Value> {
        self.functions().into_iter().filter(|function| !function.is_declaration()).collect()
    }

    pub fn variables(&self) -> Vec<Value> {
        // SAFETY: the module is live.
        successors(FromC::from_c(unsafe { LLVMGetFirstGlobal(self.0) }), |v: &Value| v.next_variable()).collect()
    }

    pub fn function(&self, name: &str) -> Option<Value> {
        // SAFETY: the name has the stated length.
        FromC::from_c(unsafe { LLVMGetNamedFunctionWithLength(self.0, name.as_ptr().cast(), name.len()) })
    }

    pub fn variable(&self, name: &str) -> Option<Value> {
        // SAFETY: the name has the stated length.
        FromC::from_c(unsafe { LLVMGetNamedGlobalWithLength(self.0, name.as_ptr().cast(), name.len()) })
    }

    /// Adds a function, under another name if this one is taken. An `llvm.*` name gives that intrinsic.
    pub fn add_function(&self, name: &str, signature: Type) -> Value {
        assert_eq!(signature.kind(), TypeKind::Function);
        // SAFETY: the type is a signature.
        Value(unsafe { LLVMAddFunction(self.0, c_string(name).as_ptr(), signature.0) })
    }

    /// The function of this name, added if there is none.
    pub fn declare(&self, name: &str, signature: Type) -> Value {
        self.function(name).unwrap_or_else(|| self.add_function(name, signature))
    }

    /// An intrinsic, by its base name and the types that it is overloaded on.
    pub fn intrinsic(&self, name: &str, overloads: &[Type]) -> Value {
        // SAFETY: the name and the array have the stated lengths, and the intrinsic exists.
        unsafe {
            let id = LLVMLookupIntrinsicID(name.as_ptr().cast(), name.len());
            assert_ne!(id, 0, "no intrinsic is called {name}");
            Value(LLVMGetIntrinsicDeclaration(self.0, id, array(overloads), overloads.len()))
        }
    }

    pub fn add_variable(&self, name: &str, ty: Type, address_space: u32) -> Value {
        // SAFETY: the name is a C string.
        Value(unsafe { LLVMAddGlobalInAddressSpace(self.0, ty.0, c_string(name).as_ptr(), address_space) })
    }
}

impl Clone for Module {
    fn clone(&self) -> Module {
        // SAFETY: the module is live.
        Module(unsafe { LLVMCloneModule(self.0) })
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        // SAFETY: we own the module.
        unsafe { LLVMDisposeModule(self.0) }
    }
}

impl fmt::Display for Module {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // SAFETY: the text is ours to free.
        out.write_str(&unsafe { take_message(LLVMPrintModuleToString(self.0)) })
    }
}

/// Sizes and alignments in bytes, by one module's data layout.
#[derive(Clone, Copy)]
pub struct Layout(LLVMTargetDataRef);

impl Layout {
    /// The distance between elements of an array.
    pub fn size(self, ty: Type) -> u64 {
        assert!(ty.is_sized(), "{ty:?} has no size");
        // SAFETY: the type is sized.
        unsafe { LLVMABISizeOfType(self.0, ty.0) }
    }

    /// The bytes that a store writes.
    pub fn store_size(self, ty: Type) -> u64 {
        self.bits(ty).div_ceil(8)
    }

    pub fn bits(self, ty: Type) -> u64 {
        assert!(ty.is_sized(), "{ty:?} has no size");
        // SAFETY: the type is sized.
        unsafe { LLVMSizeOfTypeInBits(self.0, ty.0) }
    }

    pub fn align(self, ty: Type) -> u32 {
        assert!(ty.is_sized(), "{ty:?} has no size");
        // SAFETY: the type is sized.
        unsafe { LLVMABIAlignmentOfType(self.0, ty.0) }
    }

    pub fn field_offset(self, structure: Type, index: u32) -> u64 {
        assert!(structure.field(index).is_sized());
        // SAFETY: the type is a struct with that field.
        unsafe { LLVMOffsetOfElement(self.0, structure.0, index) }
    }

    /// What a `getelementptr` adds to its base: a constant, and indices with their scales.
    pub fn gep_offsets(self, gep: Value) -> (i64, Vec<(Value, i64)>) {
        let (mut constant, mut scaled) = (0_i64, Vec::new());
        let mut ty = gep.gep_type().array(0);
        for index in gep.operands().skip(1) {
            if ty.kind() == TypeKind::Struct {
                let field = index.as_uint().expect("a struct's index is a constant") as u32;
                constant = constant.wrapping_add(self.field_offset(ty, field) as i64);
                ty = ty.field(field);
                continue;
            }
            ty = ty.element();
            match index.as_int() {
                Some(index) => constant = constant.wrapping_add(index.wrapping_mul(self.size(ty) as i64)),
                None => scaled.push((index, self.size(ty) as i64)),
            }
        }
        (constant, scaled)
    }
}
