//! The pairs of LLVM and SPIR-V notions that mean the same, for the writer and the reader alike.

use anychip_llvm::{AtomicOp, FastMath, FloatPredicate, IntPredicate, Opcode, Ordering, Scope};
use anychip_spirv::spec::{self, BuiltIn, FPFastMathMode, MemorySemantics, Op, OpenclStd100Op as Std, StorageClass};

pub type Id = u32;

/// Where several rows fit, the first holds.
pub fn to_spirv<L: PartialEq, S: Copy>(table: &[(L, S)], llvm: L) -> Option<S> {
    table.iter().find(|row| row.0 == llvm).map(|row| row.1)
}

pub fn to_llvm<L: Copy, S: PartialEq>(table: &[(L, S)], spirv: S) -> Option<L> {
    table.iter().find(|row| row.1 == spirv).map(|row| row.0)
}

pub mod space {
    pub const GENERIC: u32 = 0;
    pub const GLOBAL: u32 = 1;
    pub const SHARED: u32 = 3;
    pub const CONSTANT: u32 = 4;
    pub const LOCAL: u32 = 5;
}

/// Constant memory is written as global, since a `UniformConstant` pointer cannot become a generic one.
pub const SPACES: &[(u32, StorageClass)] = &[
    (space::GENERIC, StorageClass::Generic),
    (space::GLOBAL, StorageClass::CrossWorkgroup),
    (space::SHARED, StorageClass::Workgroup),
    (space::CONSTANT, StorageClass::CrossWorkgroup),
    (space::CONSTANT, StorageClass::UniformConstant),
    (space::GENERIC, StorageClass::Function),
    (space::LOCAL, StorageClass::Function),
    (space::GENERIC, StorageClass::CodeSectionINTEL),
    (space::GENERIC, StorageClass::Input),
];

macro_rules! table {
    ($(#[$doc:meta])* $name:ident: $llvm:ty, $spirv:ty = $($left:ident $right:ident),* $(,)?) => {
        $(#[$doc])*
        pub const $name: &[($llvm, $spirv)] = &[$((<$llvm>::$left, <$spirv>::$right)),*];
    };
}

table!(INT_BINARY: Opcode, Op =
    Add IAdd, Sub ISub, Mul IMul, UDiv UDiv, SDiv SDiv, URem UMod, SRem SRem, Shl ShiftLeftLogical,
    LShr ShiftRightLogical, AShr ShiftRightArithmetic, And BitwiseAnd, Or BitwiseOr, Xor BitwiseXor,
);

table!(FLOAT_BINARY: Opcode, Op = FAdd FAdd, FSub FSub, FMul FMul, FDiv FDiv, FRem FRem);

table!(BOOL_BINARY: Opcode, Op =
    And LogicalAnd, Or LogicalOr, Xor LogicalNotEqual, Add LogicalNotEqual, Sub LogicalNotEqual, Mul LogicalAnd,
);

table!(CASTS: Opcode, Op =
    Trunc UConvert, ZExt UConvert, SExt SConvert, FPToUI ConvertFToU, FPToSI ConvertFToS, UIToFP ConvertUToF,
    SIToFP ConvertSToF, FPTrunc FConvert, FPExt FConvert, PtrToInt ConvertPtrToU, IntToPtr ConvertUToPtr,
    BitCast Bitcast,
);

table!(INT_COMPARISONS: IntPredicate, Op =
    Eq IEqual, Ne INotEqual, Ugt UGreaterThan, Uge UGreaterThanEqual, Ult ULessThan, Ule ULessThanEqual,
    Sgt SGreaterThan, Sge SGreaterThanEqual, Slt SLessThan, Sle SLessThanEqual,
    Eq LogicalEqual, Eq PtrEqual, Ne PtrNotEqual,
);

table!(FLOAT_COMPARISONS: FloatPredicate, Op =
    Oeq FOrdEqual, Ogt FOrdGreaterThan, Oge FOrdGreaterThanEqual, Olt FOrdLessThan, Ole FOrdLessThanEqual,
    One FOrdNotEqual, Ord Ordered, Uno Unordered, Ueq FUnordEqual, Ugt FUnordGreaterThan,
    Uge FUnordGreaterThanEqual, Ult FUnordLessThan, Ule FUnordLessThanEqual, Une FUnordNotEqual,
);

table!(ATOMICS: AtomicOp, Op =
    Xchg AtomicExchange, Add AtomicIAdd, Sub AtomicISub, And AtomicAnd, Or AtomicOr, Xor AtomicXor, Max AtomicSMax,
    Min AtomicSMin, UMax AtomicUMax, UMin AtomicUMin, FAdd AtomicFAddEXT, FMax AtomicFMaxEXT, FMin AtomicFMinEXT,
);

table!(
    /// Each side widens a scope that it lacks.
    SCOPES: Scope, spec::Scope =
    Thread Invocation, Block Workgroup, Device Device, System CrossDevice, Cluster Device, Block Subgroup,
);

table!(ORDERINGS: Ordering, MemorySemantics =
    SeqCst SEQUENTIALLY_CONSISTENT, AcqRel ACQUIRE_RELEASE, Acquire ACQUIRE, Release RELEASE, Relaxed RELAXED,
    Unordered RELAXED,
);

pub const FAST_MATH: &[(u32, FPFastMathMode)] = &[
    (FastMath::NO_NANS, FPFastMathMode::NOT_NAN),
    (FastMath::NO_INFINITIES, FPFastMathMode::NOT_INF),
    (FastMath::NO_SIGNED_ZEROS, FPFastMathMode::NSZ),
    (FastMath::RECIPROCAL, FPFastMathMode::ALLOW_RECIP),
];

pub const OPENCL: &str = "OpenCL.std";

/// Intrinsics whose operands all have the result's floating-point type.
pub const FLOAT_INTRINSICS: &[(&str, Std)] = &[
    ("llvm.fma", Std::fma),
    ("llvm.fmuladd", Std::mad),
    ("llvm.fabs", Std::fabs),
    ("llvm.sqrt", Std::sqrt),
    ("llvm.floor", Std::floor),
    ("llvm.ceil", Std::ceil),
    ("llvm.trunc", Std::trunc),
    ("llvm.rint", Std::rint),
    ("llvm.round", Std::round),
    ("llvm.copysign", Std::copysign),
    ("llvm.minnum", Std::fmin),
    ("llvm.maxnum", Std::fmax),
];

/// Intrinsics whose operands all have the result's integer type.
pub const INT_INTRINSICS: &[(&str, Std)] = &[
    ("llvm.smin", Std::s_min),
    ("llvm.smax", Std::s_max),
    ("llvm.umin", Std::u_min),
    ("llvm.umax", Std::u_max),
    ("llvm.ctpop", Std::popcount),
    ("llvm.sadd.sat", Std::s_add_sat),
    ("llvm.uadd.sat", Std::u_add_sat),
    ("llvm.ssub.sat", Std::s_sub_sat),
    ("llvm.usub.sat", Std::u_sub_sat),
];

/// Intrinsics of an integer and a flag, which makes the result poison at the edge case.
pub const FLAGGED_INTRINSICS: &[(&str, Std)] =
    &[("llvm.abs", Std::s_abs), ("llvm.ctlz", Std::clz), ("llvm.cttz", Std::ctz)];

/// The intrinsic for one axis of an index is this prefix, the name in [`INDICES`], a dot and the axis.
pub const REGISTER: &str = "llvm.nvvm.read.ptx.sreg.";
pub const AXES: [&str; 3] = ["x", "y", "z"];
pub const INDICES: &[(&str, BuiltIn)] = &[
    ("tid", BuiltIn::LocalInvocationId),
    ("ntid", BuiltIn::WorkgroupSize),
    ("ctaid", BuiltIn::WorkgroupId),
    ("nctaid", BuiltIn::NumWorkgroups),
];

/// With zero as its operand, this is `__syncthreads`.
pub const BARRIER: &str = "llvm.nvvm.barrier.cta.sync.aligned.all";

pub const PARAMETER_DECORATIONS: &[(&str, spec::FunctionParameterAttribute)] = &[
    ("byval", spec::FunctionParameterAttribute::ByVal),
    ("sret", spec::FunctionParameterAttribute::Sret),
    ("noalias", spec::FunctionParameterAttribute::NoAlias),
    ("readonly", spec::FunctionParameterAttribute::NoWrite),
];
