//! How what SPIR-V cannot say travels in it. Executables store these spellings, so none may ever change.

use anychip_llvm::{AtomicOp, FastMath, Linkage};
use anychip_spirv::spec::Op;
use std::fmt;

use crate::mapping::{to_llvm, to_spirv};

/// A note is an empty decoration group that is named with this prefix, a key, and perhaps `=` and a value.
pub const PREFIX: &str = "anychip.";

/// The keys of notes.
pub mod note {
    /// On a pointer type: its address space, where the storage class suggests another.
    pub const SPACE: &str = "space";
    /// On an array type: it stands for an integer of this many bits, lowest part first.
    pub const INT: &str = "int";
    /// On an array type: it stands for a `bfloat`, a vector, or an array of no length.
    pub const BFLOAT: &str = "bfloat";
    pub const VECTOR: &str = "vector";
    pub const EMPTY: &str = "empty";

    pub const LINKAGE: &str = "linkage";
    /// On a variable that the host may write; with `READ_ONLY`, no kernel does.
    pub const HOST_WRITTEN: &str = "host-written";
    pub const READ_ONLY: &str = "read-only";

    /// On a function, parameter or call: an attribute's name, and perhaps a space and its value.
    pub const ATTRIBUTE: &str = "attribute";
    /// On a call: the position of an argument, a space, and an attribute.
    pub const ARGUMENT: &str = "argument";
    /// On a call of assembly that touches no memory.
    pub const PURE: &str = "pure";
    /// On the label of a loop's last block: one of `LOOP_HINTS`, and perhaps a space and a number.
    pub const LOOP: &str = "loop";

    /// On `OpUndef`, or on one of the `FLAGGED_INTRINSICS`.
    pub const POISON: &str = "poison";
    /// On `OpCopyObject`. A volatile atomic takes such a copy of its pointer.
    pub const FREEZE: &str = "freeze";
    pub const VOLATILE: &str = "volatile";
    pub const INVARIANT: &str = "invariant";
    pub const FAST_MATH: &str = "fast-math";
    pub const NSW: &str = "nsw";
    pub const NUW: &str = "nuw";
    pub const EXACT: &str = "exact";
    pub const DISJOINT: &str = "disjoint";
    pub const NNEG: &str = "nneg";
}

/// An imported variable with this prefix is the variable of that name, which is defined further on.
pub const FORWARD: &str = "anychip.forward.";

pub const LINKAGES: &[(Linkage, &str)] = &[
    (Linkage::Private, "private"),
    (Linkage::LinkOnce, "linkonce"),
    (Linkage::LinkOnceOdr, "linkonce_odr"),
    (Linkage::Weak, "weak"),
    (Linkage::WeakOdr, "weak_odr"),
    (Linkage::Common, "common"),
    (Linkage::AvailableExternally, "available_externally"),
    (Linkage::ExternalWeak, "extern_weak"),
];

/// `contract` is absent, because contraction is decided before writing.
pub const FAST_MATH_NAMES: &[(u32, &str)] = &[
    (FastMath::REASSOCIATE, "reassoc"),
    (FastMath::NO_NANS, "nnan"),
    (FastMath::NO_INFINITIES, "ninf"),
    (FastMath::NO_SIGNED_ZEROS, "nsz"),
    (FastMath::RECIPROCAL, "arcp"),
    (FastMath::APPROXIMATE, "afn"),
];

/// Each follows `llvm.loop.`.
pub const LOOP_HINTS: &[&str] = &["mustprogress", "unroll.enable", "unroll.disable", "unroll.full", "unroll.count"];

/// What an attribute holds. A type is not spelt out: it is what the argument points to.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    Flag,
    Number,
    Text,
    Pointee,
}

pub type Attributes = &'static [(&'static str, Form)];

pub const FUNCTION_ATTRIBUTES: Attributes = &[
    ("noreturn", Form::Flag),
    ("cold", Form::Flag),
    ("mustprogress", Form::Flag),
    ("willreturn", Form::Flag),
    ("noduplicate", Form::Flag),
    ("nvvm.maxntid", Form::Text),
    ("nvvm.reqntid", Form::Text),
    ("nvvm.minctasm", Form::Text),
    ("nvvm.maxnreg", Form::Text),
    ("nvvm.cluster_dim", Form::Text),
    ("nvvm.maxclusterrank", Form::Text),
];

pub const PARAMETER_ATTRIBUTES: Attributes = &[
    ("noundef", Form::Flag),
    ("nonnull", Form::Flag),
    ("dereferenceable", Form::Number),
    ("nvvm.grid_constant", Form::Text),
];

/// Those that a call must state where it has no callee to take them from.
pub const ARGUMENT_ATTRIBUTES: Attributes =
    &[("byval", Form::Pointee), ("sret", Form::Pointee), ("elementtype", Form::Pointee), ("align", Form::Number)];

const ATOMIC_NAMES: &[(AtomicOp, &str)] = &[
    (AtomicOp::Nand, "nand"),
    (AtomicOp::FSub, "fsub"),
    (AtomicOp::UIncWrap, "uinc_wrap"),
    (AtomicOp::UDecWrap, "udec_wrap"),
    (AtomicOp::USubCond, "usub_cond"),
    (AtomicOp::USubSat, "usub_sat"),
    (AtomicOp::FMaximum, "fmaximum"),
    (AtomicOp::FMinimum, "fminimum"),
];

/// An imported function that stands for an instruction. Its name is [`PREFIX`], a number that makes it unique, a
/// space, and this.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pseudo {
    /// A SPIR-V instruction on types that it does not allow, with the literals that follow its operands.
    Op(Op, Vec<u32>),
    /// Takes the operands of `OpAtomicIAdd`.
    Atomic(AtomicOp),
    /// Takes a count, and returns private memory for that many of what its result points to, with this alignment.
    Alloca(u32),
    Asm {
        side_effects: bool,
        constraints: String,
        text: String,
    },
}

impl Pseudo {
    pub fn atomic(op: AtomicOp) -> Option<Self> {
        to_spirv(ATOMIC_NAMES, op).map(|_| Self::Atomic(op))
    }

    pub fn parse(name: &str) -> Option<Self> {
        let (_, name) = name.strip_prefix(PREFIX)?.split_once(' ')?;
        let (kind, rest) = name.split_once(' ')?;
        match kind {
            "op" => {
                let mut words = rest.split(' ');
                let op = anychip_spirv::op_named(words.next()?)?;
                Some(Self::Op(op, words.map(|word| word.parse().ok()).collect::<Option<_>>()?))
            }
            "atomic" => to_llvm(ATOMIC_NAMES, rest).map(Self::Atomic),
            "alloca" => rest.parse().ok().map(Self::Alloca),
            "asm" | "volatile-asm" => rest.split_once('\n').map(|(constraints, text)| Self::Asm {
                side_effects: kind != "asm",
                constraints: constraints.into(),
                text: text.into(),
            }),
            _ => None,
        }
    }
}

impl fmt::Display for Pseudo {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Op(op, literals) => {
                write!(out, "op {op:?}")?;
                literals.iter().try_for_each(|literal| write!(out, " {literal}"))
            }
            Self::Atomic(op) => write!(out, "atomic {}", to_spirv(ATOMIC_NAMES, *op).ok_or(fmt::Error)?),
            Self::Alloca(align) => write!(out, "alloca {align}"),
            Self::Asm { side_effects, constraints, text } => {
                write!(out, "{}asm {constraints}\n{text}", if *side_effects { "volatile-" } else { "" })
            }
        }
    }
}
