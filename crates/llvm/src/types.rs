//! Types.

use crate::ffi::{FromC, array, context, handle, methods, mirror, take_message};
use llvm_sys::{LLVMTypeKind, core::*, prelude::*};
use std::fmt;

handle!(Type(LLVMTypeRef));

mirror!(TypeKind(LLVMTypeKind) {
    Void = LLVMVoidTypeKind, Int = LLVMIntegerTypeKind, Half = LLVMHalfTypeKind, BFloat = LLVMBFloatTypeKind,
    Float = LLVMFloatTypeKind, Double = LLVMDoubleTypeKind, Pointer = LLVMPointerTypeKind, Array = LLVMArrayTypeKind,
    Vector = LLVMVectorTypeKind, Struct = LLVMStructTypeKind, Function = LLVMFunctionTypeKind,
    Metadata = LLVMMetadataTypeKind,
} else Other);

macro_rules! primitives {
    ($($name:ident($($arg:ident)?) = $function:ident;)*) => {$(
        pub fn $name($($arg: u32)?) -> Type {
            // SAFETY: the context is live.
            Type(unsafe { $function(context() $(, $arg)?) })
        }
    )*};
}

impl Type {
    primitives! {
        void() = LLVMVoidTypeInContext;
        bool() = LLVMInt1TypeInContext;
        i8() = LLVMInt8TypeInContext;
        i32() = LLVMInt32TypeInContext;
        i64() = LLVMInt64TypeInContext;
        int(bits) = LLVMIntTypeInContext;
        half() = LLVMHalfTypeInContext;
        bfloat() = LLVMBFloatTypeInContext;
        float() = LLVMFloatTypeInContext;
        double() = LLVMDoubleTypeInContext;
        pointer(address_space) = LLVMPointerTypeInContext;
    }

    methods! {
        pub fn kind(self) -> TypeKind = LLVMGetTypeKind;
        pub fn is_sized(self) -> bool = LLVMTypeIsSized;
        pub fn array(self, length: u64) -> Type = LLVMArrayType2 if self.is_sized();
        pub fn vector(self, lanes: u32) -> Type = LLVMVectorType if lanes > 0 && self.is_scalar();
        pub fn int_bits(self) -> u32 = LLVMGetIntTypeWidth if self.is_int();
        pub fn address_space(self) -> u32 = LLVMGetPointerAddressSpace if self.scalar().is_pointer();
        pub fn element(self) -> Type = LLVMGetElementType if matches!(self.kind(), TypeKind::Array | TypeKind::Vector);
        pub fn array_length(self) -> u64 = LLVMGetArrayLength2 if self.kind() == TypeKind::Array;
        pub fn lanes(self) -> u32 = LLVMGetVectorSize if self.is_vector();
        pub fn is_packed(self) -> bool = LLVMIsPackedStruct if self.kind() == TypeKind::Struct;
        pub fn field_count(self) -> u32 = LLVMCountStructElementTypes if self.kind() == TypeKind::Struct;
        pub fn field(self, index: u32) -> Type = LLVMStructGetTypeAtIndex if index < self.field_count();
        pub fn result(self) -> Type = LLVMGetReturnType if self.kind() == TypeKind::Function;
        pub fn is_variadic(self) -> bool = LLVMIsFunctionVarArg if self.kind() == TypeKind::Function;
        fn parameter_count(self) -> u32 = LLVMCountParamTypes if self.kind() == TypeKind::Function;
    }

    pub fn structure(fields: &[Type], packed: bool) -> Type {
        // SAFETY: the array has the stated length.
        Type(unsafe { LLVMStructTypeInContext(context(), array(fields), fields.len() as u32, packed.into()) })
    }

    pub fn function(result: Type, parameters: &[Type]) -> Type {
        // SAFETY: the array has the stated length.
        Type(unsafe { LLVMFunctionType(result.0, array(parameters), parameters.len() as u32, 0) })
    }

    pub fn fields(self) -> Vec<Type> {
        (0..self.field_count()).map(|index| self.field(index)).collect()
    }

    pub fn parameters(self) -> Vec<Type> {
        let mut types = vec![std::ptr::null_mut(); self.parameter_count() as usize];
        // SAFETY: there is room for every parameter.
        unsafe { LLVMGetParamTypes(self.0, types.as_mut_ptr()) };
        types.into_iter().map(Type::from_c).collect()
    }

    /// The types of a struct's fields or an array's elements.
    pub fn members(self) -> Vec<Type> {
        match self.kind() {
            TypeKind::Array => vec![self.element(); self.array_length() as usize],
            _ => self.fields(),
        }
    }

    /// A vector's element type, or the type itself.
    pub fn scalar(self) -> Type {
        if self.is_vector() { self.element() } else { self }
    }

    /// `scalar`, with as many lanes as this type has.
    pub fn with_scalar(self, scalar: Type) -> Type {
        if self.is_vector() { scalar.vector(self.lanes()) } else { scalar }
    }

    pub fn is_void(self) -> bool {
        self.kind() == TypeKind::Void
    }

    pub fn is_int(self) -> bool {
        self.kind() == TypeKind::Int
    }

    pub fn is_float(self) -> bool {
        matches!(self.kind(), TypeKind::Half | TypeKind::BFloat | TypeKind::Float | TypeKind::Double)
    }

    pub fn is_pointer(self) -> bool {
        self.kind() == TypeKind::Pointer
    }

    pub fn is_vector(self) -> bool {
        self.kind() == TypeKind::Vector
    }

    pub fn is_scalar(self) -> bool {
        self.is_int() || self.is_float() || self.is_pointer()
    }

    pub fn is_aggregate(self) -> bool {
        matches!(self.kind(), TypeKind::Array | TypeKind::Struct)
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // SAFETY: the type is live, and the text is ours to free.
        out.write_str(&unsafe { take_message(LLVMPrintTypeToString(self.0)) })
    }
}
