//! Metadata and source locations.

use crate::ffi::{FromC, array, context, handle, methods, text};
use crate::{Value, ValueKind};
use llvm_sys::{core::*, debuginfo::*, prelude::*};
use std::ptr::null_mut;

handle!(Metadata(LLVMMetadataRef));

fn kind(name: &str) -> u32 {
    // SAFETY: the name has the stated length.
    unsafe { LLVMGetMDKindIDInContext(context(), name.as_ptr().cast(), name.len() as u32) }
}

impl Metadata {
    pub fn string(text: &str) -> Metadata {
        // SAFETY: the text has the stated length.
        Metadata(unsafe { LLVMMDStringInContext2(context(), text.as_ptr().cast(), text.len()) })
    }

    pub fn node(items: &[Metadata]) -> Metadata {
        // SAFETY: the array has the stated length.
        Metadata(unsafe { LLVMMDNodeInContext2(context(), array(items), items.len()) })
    }

    /// A distinct node whose first item is itself, as loop identities and alias scopes are.
    pub fn identity(items: &[Metadata]) -> Metadata {
        // SAFETY: the temporary node is replaced, which frees it, before anything else can see it.
        unsafe {
            let temporary = Metadata(LLVMTemporaryMDNode(context(), null_mut(), 0));
            let node = Metadata::node(&[&[temporary], items].concat());
            LLVMMetadataReplaceAllUsesWith(temporary.0, node.0);
            node
        }
    }

    pub fn as_value(self) -> Value {
        // SAFETY: the metadata is live.
        Value(unsafe { LLVMMetadataAsValue(context(), self.0) })
    }
}

impl Value {
    methods! {
        pub fn to_metadata(self) -> Metadata = LLVMValueAsMetadata;
        pub fn location(self) -> Option<Metadata> = LLVMInstructionGetDebugLoc if self.is_instruction();
        fn line(self) -> u32 = LLVMGetDebugLocLine;
        fn column(self) -> u32 = LLVMGetDebugLocColumn;
        fn as_node(self) -> Option<Value> = LLVMIsAMDNode;
        fn as_metadata_string(self) -> Option<Value> = LLVMIsAMDString;
    }

    pub fn set_location(self, location: Option<Metadata>) {
        assert!(self.is_instruction());
        // SAFETY: the value is an instruction, and null clears its location.
        unsafe { LLVMInstructionSetDebugLoc(self.0, location.map_or(null_mut(), |location| location.0)) }
    }

    /// The file, line and column of an instruction.
    pub fn source(self) -> Option<(String, u32, u32)> {
        self.location()?;
        // SAFETY: the value is an instruction with a location.
        Some((unsafe { text(|length| LLVMGetDebugLocFilename(self.0, length)) }, self.line(), self.column()))
    }

    /// An instruction's metadata of one kind, such as `llvm.loop`, wrapped as a value.
    pub fn metadata(self, name: &str) -> Option<Value> {
        assert!(self.is_instruction());
        // SAFETY: the value is an instruction.
        FromC::from_c(unsafe { LLVMGetMetadata(self.0, kind(name)) })
    }

    pub fn set_metadata(self, name: &str, node: Option<Metadata>) {
        assert!(self.is_instruction());
        // SAFETY: the value is an instruction, and null removes the metadata.
        unsafe { LLVMSetMetadata(self.0, kind(name), node.map_or(null_mut(), |node| node.as_value().0)) }
    }

    /// The items of a wrapped node, without the null ones. Constants come unwrapped.
    pub fn metadata_items(self) -> Vec<Value> {
        if self.kind() != ValueKind::Metadata || self.as_node().is_none() {
            return Vec::new();
        }
        // SAFETY: the value is a node, and there is room for every item.
        unsafe {
            let mut items = vec![null_mut(); LLVMGetMDNodeNumOperands(self.0) as usize];
            LLVMGetMDNodeOperands(self.0, items.as_mut_ptr());
            items.into_iter().filter_map(Option::<Value>::from_c).collect()
        }
    }

    pub fn metadata_string(self) -> Option<String> {
        // SAFETY: the value wraps a metadata string.
        self.as_metadata_string().map(|string| unsafe { text(|length| LLVMGetMDString(string.0, length)) })
    }
}
