//! Constants and inline assembly. A [`Builder`](crate::Builder) folds constant operands into constant expressions.

use crate::ffi::{FromC, array, context, methods, text};
use crate::{Builder, Opcode, Type, TypeKind, Value, ValueKind};
use llvm_sys::{LLVMInlineAsmDialect, core::*};

impl Type {
    methods! {
        pub fn zero(self) -> Value = LLVMConstNull if self.is_sized();
        pub fn all_ones(self) -> Value = LLVMConstAllOnes if self.scalar().is_int();
        pub fn undef(self) -> Value = LLVMGetUndef;
        pub fn poison(self) -> Value = LLVMGetPoison;
        /// A floating-point constant, in every lane of a vector.
        pub fn real(self, value: f64) -> Value = LLVMConstReal if self.scalar().is_float();
    }

    /// An integer constant, truncated or sign-extended to fit, in every lane of a vector.
    pub fn constant(self, value: i64) -> Value {
        self.wide_constant(value as u128)
    }

    pub fn wide_constant(self, value: u128) -> Value {
        if self.is_vector() {
            return self.aggregate(&vec![self.element().wide_constant(value); self.lanes() as usize]);
        }
        assert!(self.is_int(), "{self:?} is no integer");
        let words = [value as u64, (value >> 64) as u64];
        // SAFETY: the type is an integer, and there are two words.
        Value(unsafe { LLVMConstIntOfArbitraryPrecision(self.0, 2, words.as_ptr()) })
    }

    /// The floating-point constant with these bits.
    pub fn real_from_bits(self, bits: u64) -> Value {
        assert!(self.is_float(), "{self:?} is no floating-point type");
        // SAFETY: no floating-point kind that we know is wider than one word.
        Value(unsafe { LLVMConstFPFromBits(self.0, &bits) })
    }

    /// A constant array, struct or vector of this type.
    pub fn aggregate(self, members: &[Value]) -> Value {
        let expected = if self.is_vector() { vec![self.element(); self.lanes() as usize] } else { self.members() };
        assert!(members.iter().map(|member| member.ty()).eq(expected), "wrong members for {self:?}");
        assert!(members.iter().all(|member| member.is_constant()), "members must be constants");
        let (start, count) = (array(members), members.len());
        // SAFETY: the members are constants of the right types and number.
        Value(unsafe {
            match self.kind() {
                TypeKind::Vector => LLVMConstVector(start, count as u32),
                TypeKind::Array => LLVMConstArray2(self.element().0, start, count as u64),
                _ => LLVMConstNamedStruct(self.0, start, count as u32),
            }
        })
    }
}

impl Value {
    methods! {
        /// Whether this is a constant with no bit set.
        pub fn is_zero(self) -> bool = LLVMIsNull;
        /// Whether this is `undef` or `poison`.
        pub fn is_undefined(self) -> bool = LLVMIsUndef;
        /// A member of a constant array, struct or vector.
        pub fn member(self, index: u32) -> Option<Value> = LLVMGetAggregateElement if self.is_constant();
        fn sign_extended(self) -> i64 = LLVMConstIntGetSExtValue;
        fn zero_extended(self) -> u64 = LLVMConstIntGetZExtValue;
        pub fn asm_has_side_effects(self) -> bool = LLVMGetInlineAsmHasSideEffects if self.kind() == ValueKind::InlineAsm;
    }

    pub fn bool(value: bool) -> Value {
        Type::bool().constant(value.into())
    }

    pub fn i32(value: u32) -> Value {
        Type::i32().constant(value.into())
    }

    pub fn i64(value: i64) -> Value {
        Type::i64().constant(value)
    }

    /// A constant vector of integers of type `element`.
    pub fn int_vector(element: Type, lanes: impl IntoIterator<Item = i64>) -> Value {
        let lanes: Vec<_> = lanes.into_iter().map(|lane| element.constant(lane)).collect();
        element.vector(lanes.len() as u32).aggregate(&lanes)
    }

    /// A constant array of bytes.
    pub fn bytes(bytes: &[u8]) -> Value {
        // SAFETY: the array has the stated length.
        Value(unsafe { LLVMConstStringInContext2(context(), bytes.as_ptr().cast(), bytes.len(), 1) })
    }

    fn is_small_int(self) -> bool {
        self.kind() == ValueKind::Int && self.ty().is_int() && self.ty().int_bits() <= 64
    }

    /// An integer constant of up to 64 bits, sign-extended.
    pub fn as_int(self) -> Option<i64> {
        self.is_small_int().then(|| self.sign_extended())
    }

    /// An integer constant of up to 64 bits, zero-extended.
    pub fn as_uint(self) -> Option<u64> {
        self.is_small_int().then(|| self.zero_extended())
    }

    /// The bits of a scalar integer or floating-point constant of up to 128 bits.
    pub fn as_bits(self) -> Option<u128> {
        let b = Builder::new();
        let bits = match (self.kind(), self.ty().kind()) {
            (ValueKind::Int, TypeKind::Int) if self.ty().int_bits() > 64 => {
                let word = |value| b.cast(Opcode::Trunc, value, Type::i64()).as_uint().map(u128::from);
                return Some(word(self)? | word(b.binary(Opcode::LShr, self, self.ty().constant(64)))? << 64);
            }
            (ValueKind::Int, _) => return self.as_uint().map(u128::from),
            (ValueKind::Float, TypeKind::Half | TypeKind::BFloat) => 16,
            (ValueKind::Float, TypeKind::Float) => 32,
            (ValueKind::Float, TypeKind::Double) => 64,
            _ => return None,
        };
        b.cast(Opcode::BitCast, self, Type::int(bits)).as_bits()
    }

    /// The bytes of a constant array or vector of plain numbers.
    pub fn as_data(self) -> Option<Vec<u8>> {
        matches!(self.kind(), ValueKind::DataArray | ValueKind::DataVector).then(|| {
            let mut length = 0_usize;
            // SAFETY: the value holds raw data. C stores its length through a pointer, which llvm-sys declares as `usize`.
            unsafe {
                let start = LLVMGetRawDataValues(self.0, (&raw mut length).expose_provenance());
                std::slice::from_raw_parts(start.cast(), length).to_vec()
            }
        })
    }

    pub fn inline_asm(signature: Type, code: &str, constraints: &str, side_effects: bool) -> Value {
        assert_eq!(signature.kind(), TypeKind::Function);
        // SAFETY: the strings have the stated lengths.
        Value::from_c(unsafe {
            LLVMGetInlineAsm(
                signature.0,
                code.as_ptr().cast(),
                code.len(),
                constraints.as_ptr().cast(),
                constraints.len(),
                side_effects.into(),
                0,
                LLVMInlineAsmDialect::LLVMInlineAsmDialectATT,
                0,
            )
        })
    }

    /// The text and constraints of inline assembly.
    pub fn as_asm(self) -> Option<(String, String)> {
        // SAFETY: the value is inline assembly.
        (self.kind() == ValueKind::InlineAsm).then(|| unsafe {
            (text(|n| LLVMGetInlineAsmAsmString(self.0, n)), text(|n| LLVMGetInlineAsmConstraintString(self.0, n)))
        })
    }
}
