//! Debug information that holds only source lines.

use crate::ffi::context;
use crate::{Metadata, Module, Value};
use llvm_sys::{LLVMModuleFlagBehavior, core::*, debuginfo::*, prelude::*};
use std::{marker::PhantomData, ptr::null_mut};

/// Makes source locations for one module. They are complete once this is dropped.
pub struct LineTable<'a> {
    builder: LLVMDIBuilderRef,
    file: LLVMMetadataRef,
    module: PhantomData<&'a Module>,
}

impl<'a> LineTable<'a> {
    /// `file` is the main source file.
    pub fn new(module: &'a Module, file: &str) -> LineTable<'a> {
        let (key, none) = ("Debug Info Version", c"".as_ptr());
        // SAFETY: the module is live, and each string has the stated length.
        unsafe {
            let (version, behavior) =
                (Value::i32(LLVMDebugMetadataVersion()), LLVMModuleFlagBehavior::LLVMModuleFlagBehaviorWarning);
            LLVMAddModuleFlag(module.0, behavior, key.as_ptr().cast(), key.len(), version.to_metadata().0);
            let builder = LLVMCreateDIBuilder(module.0);
            let file = LLVMDIBuilderCreateFile(builder, file.as_ptr().cast(), file.len(), none, 0);
            let language = LLVMDWARFSourceLanguage::LLVMDWARFSourceLanguageC_plus_plus;
            let kind = LLVMDWARFEmissionKind::LLVMDWARFEmissionKindLineTablesOnly;
            LLVMDIBuilderCreateCompileUnit(
                builder, language, file, none, 0, 1, none, 0, 0, none, 0, kind, 0, 0, 0, none, 0, none, 0,
            );
            LineTable { builder, file, module: PhantomData }
        }
    }

    /// Enters a function that has a body, and returns the scope of its locations.
    pub fn add_function(&self, function: Value) -> Metadata {
        assert!(function.is_function());
        let (name, builder, file, none) = (function.name(), self.builder, self.file, c"".as_ptr());
        // SAFETY: the value is a function, and each string has the stated length.
        unsafe {
            let ty = LLVMDIBuilderCreateSubroutineType(builder, file, null_mut(), 0, LLVMDIFlagZero);
            let (start, length) = (name.as_ptr().cast(), name.len());
            let scope = LLVMDIBuilderCreateFunction(builder, file, start, length, none, 0, file, 0, ty, 0, 1, 0, 0, 1);
            LLVMSetSubprogram(function.0, scope);
            Metadata(scope)
        }
    }

    /// A location in a scope from `add_function`; in the main file if no other is given.
    pub fn location(&self, scope: Metadata, file: Option<&str>, line: u32, column: u32) -> Metadata {
        // SAFETY: the scope is a function's, and each string has the stated length.
        unsafe {
            let scope = file.map_or(scope.0, |file| {
                let file = LLVMDIBuilderCreateFile(self.builder, file.as_ptr().cast(), file.len(), c"".as_ptr(), 0);
                LLVMDIBuilderCreateLexicalBlockFile(self.builder, scope.0, file, 0)
            });
            Metadata(LLVMDIBuilderCreateDebugLocation(context(), line, column, scope, null_mut()))
        }
    }
}

impl Drop for LineTable<'_> {
    fn drop(&mut self) {
        // SAFETY: we own the builder, and its module is live.
        unsafe {
            LLVMDIBuilderFinalize(self.builder);
            LLVMDisposeDIBuilder(self.builder);
        }
    }
}
