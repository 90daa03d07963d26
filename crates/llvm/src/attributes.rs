//! Attributes of functions, calls and their parameters.

use crate::ffi::{FromC, context, handle, methods, text};
use crate::{Opcode, Type, Value};
use llvm_sys::{core::*, prelude::*};
use std::fmt;

handle!(Attribute(LLVMAttributeRef));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Function,
    Result,
    Parameter(u32),
}

impl Place {
    fn index(self) -> u32 {
        match self {
            Place::Function => u32::MAX,
            Place::Result => 0,
            Place::Parameter(index) => index + 1,
        }
    }
}

/// The number of one of LLVM's own attributes, or zero.
fn kind(name: &str) -> u32 {
    // SAFETY: the name has the stated length.
    unsafe { LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len()) }
}

impl Attribute {
    methods! {
        fn is_enum(self) -> bool = LLVMIsEnumAttribute;
        fn is_type(self) -> bool = LLVMIsTypeAttribute;
        fn is_string(self) -> bool = LLVMIsStringAttribute;
        pub fn as_int(self) -> u64 = LLVMGetEnumAttributeValue if self.is_enum();
        pub fn as_type(self) -> Type = LLVMGetTypeAttributeValue if self.is_type();
    }

    /// An attribute with no value, such as `noalias`.
    pub fn flag(name: &str) -> Attribute {
        Attribute::int(name, 0)
    }

    /// An attribute with a number, such as `align`. `memory` with zero means no access at all.
    pub fn int(name: &str, value: u64) -> Attribute {
        assert_ne!(kind(name), 0, "no attribute is called {name}");
        // SAFETY: the kind exists.
        Attribute(unsafe { LLVMCreateEnumAttribute(context(), kind(name), value) })
    }

    /// An attribute with a type, such as `byval`.
    pub fn ty(name: &str, ty: Type) -> Attribute {
        assert_ne!(kind(name), 0, "no attribute is called {name}");
        // SAFETY: the kind exists.
        Attribute(unsafe { LLVMCreateTypeAttribute(context(), kind(name), ty.0) })
    }

    /// The `range` attribute for integers from `start` up to, but without, `end`.
    pub fn range(bits: u32, start: u64, end: u64) -> Attribute {
        assert!(bits <= 64 && start != end);
        // SAFETY: each bound takes one word.
        Attribute(unsafe { LLVMCreateConstantRangeAttribute(context(), kind("range"), bits, &start, &end) })
    }

    pub fn string(key: &str, value: &str) -> Attribute {
        let (key_length, value_length) = (key.len() as u32, value.len() as u32);
        // SAFETY: the strings have the stated lengths.
        Attribute(unsafe {
            LLVMCreateStringAttribute(context(), key.as_ptr().cast(), key_length, value.as_ptr().cast(), value_length)
        })
    }

    pub fn as_string(self) -> String {
        assert!(self.is_string());
        // SAFETY: the attribute holds a string.
        unsafe { text(|length| LLVMGetStringAttributeValue(self.0, length)) }
    }
}

impl fmt::Debug for Attribute {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("this attribute")
    }
}

impl Value {
    fn is_call_site(self) -> bool {
        assert!(self.is_function() || self.is(Opcode::Call), "{self:?} has no attributes");
        !self.is_function()
    }

    /// An attribute of a function or a call, by its name or string key.
    pub fn attribute(self, place: Place, name: &str) -> Option<Attribute> {
        let (index, key, length) = (place.index(), name.as_ptr().cast(), name.len() as u32);
        // SAFETY: the value is a function or a call, and the key has the stated length.
        FromC::from_c(unsafe {
            match (self.is_call_site(), kind(name)) {
                (true, 0) => LLVMGetCallSiteStringAttribute(self.0, index, key, length),
                (false, 0) => LLVMGetStringAttributeAtIndex(self.0, index, key, length),
                (true, kind) => LLVMGetCallSiteEnumAttribute(self.0, index, kind),
                (false, kind) => LLVMGetEnumAttributeAtIndex(self.0, index, kind),
            }
        })
    }

    pub fn has_attribute(self, place: Place, name: &str) -> bool {
        self.attribute(place, name).is_some()
    }

    pub fn attributes(self, place: Place) -> Vec<Attribute> {
        // SAFETY: the value is a function or a call, and there is room for every attribute.
        unsafe {
            let call = self.is_call_site();
            let count = if call { LLVMGetCallSiteAttributeCount } else { LLVMGetAttributeCountAtIndex };
            let get = if call { LLVMGetCallSiteAttributes } else { LLVMGetAttributesAtIndex };
            let mut all = vec![std::ptr::null_mut(); count(self.0, place.index()) as usize];
            get(self.0, place.index(), all.as_mut_ptr());
            all.into_iter().map(Attribute).collect()
        }
    }

    pub fn add_attribute(self, place: Place, attribute: Attribute) {
        let add = if self.is_call_site() { LLVMAddCallSiteAttribute } else { LLVMAddAttributeAtIndex };
        // SAFETY: the value is a function or a call.
        unsafe { add(self.0, place.index(), attribute.0) }
    }

    pub fn remove_attribute(self, place: Place, name: &str) {
        let (index, key, length) = (place.index(), name.as_ptr().cast(), name.len() as u32);
        // SAFETY: the value is a function or a call, and the key has the stated length.
        unsafe {
            match (self.is_call_site(), kind(name)) {
                (true, 0) => LLVMRemoveCallSiteStringAttribute(self.0, index, key, length),
                (false, 0) => LLVMRemoveStringAttributeAtIndex(self.0, index, key, length),
                (true, kind) => LLVMRemoveCallSiteEnumAttribute(self.0, index, kind),
                (false, kind) => LLVMRemoveEnumAttributeAtIndex(self.0, index, kind),
            }
        }
    }
}
