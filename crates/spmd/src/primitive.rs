//! The calls through which a thread deals with other threads.

use anychip_llvm::{AtomicOp, Attribute, Builder, Module, Place, Type, Value};

/// A function attribute: one call serves all the threads of a group that pass the same arguments.
pub const ONCE: &str = "spmd-once";

/// `members` names the lanes that must take part. Lanes in lockstep need not wait for each other, so vector code
/// ignores it; results cover all the lanes that make the call together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Primitive {
    /// `void (i32 stop)`
    Stop,
    /// `void (i32 members)`
    Sync,
    /// `i32 (i32 members, i32 value, i32 lane)`: that lane's value, or zero if it takes no part.
    Shuffle,
    /// `i32 (i32 members, i1 vote)`
    Ballot,
    /// `i32 (i32 members, i32 value, i32 operation)`, numbered as [`Primitive::REDUCTIONS`].
    Reduce,
    /// `i1 (i1)`: whether it holds in every active lane of the group, whatever its width.
    All,
    /// `<32 x i32> (<32 x i32> values, <32 x i32> lanes)`: what vector code makes of a shuffle. It is left for the
    /// caller to lower once optimisation has shown which patterns are constant.
    Permute,
    /// `<N x i64> (<N x ptr>)`: `ptrtoint`, for the caller to lower after its last `instcombine`. When LLVM 22 compares
    /// or subtracts vectors of pointers, it turns other uses of a scalar base into vectors.
    Address,
}

/// Why a group stopped. It is the low two bits of a state; the rest number the places in the order of execution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// With place zero, the thread has finished.
    Barrier = 1,
    /// It found memory not yet as it needs it.
    Poll = 2,
    /// A single thread waits for the rest of its warp to catch up.
    Meet = 3,
}

impl Primitive {
    pub const REDUCTIONS: [AtomicOp; 8] = {
        use AtomicOp::*;
        [Add, Min, Max, UMin, UMax, And, Or, Xor]
    };
    const ALL: [Primitive; 8] = {
        use Primitive::*;
        [Stop, Sync, Shuffle, Ballot, Reduce, All, Permute, Address]
    };

    pub fn name(self) -> &'static str {
        match self {
            Primitive::Stop => "__spmd_stop",
            Primitive::Sync => "__spmd_sync",
            Primitive::Shuffle => "__spmd_shuffle",
            Primitive::Ballot => "__spmd_ballot",
            Primitive::Reduce => "__spmd_reduce",
            Primitive::All => "__spmd_all",
            Primitive::Permute => "__spmd_permute",
            Primitive::Address => "__spmd_address",
        }
    }

    /// The primitive that an instruction calls.
    pub fn of(instruction: Value) -> Option<Primitive> {
        let name = instruction.called_function()?.name();
        Primitive::ALL.into_iter().find(|primitive| primitive.name() == name)
    }

    pub fn involves_warp(self) -> bool {
        matches!(self, Primitive::Sync | Primitive::Shuffle | Primitive::Ballot | Primitive::Reduce)
    }

    /// Tells LLVM what the primitives that a module declares can and cannot do.
    pub fn describe(module: &Module) {
        const ONLY_HIDDEN_MEMORY: u64 = 0b1100;
        for primitive in Primitive::ALL {
            let Some(function) = module.function(primitive.name()) else { continue };
            let add = |attribute| function.add_attribute(Place::Function, attribute);
            ["nounwind", "willreturn"].map(Attribute::flag).into_iter().for_each(add);
            add(if matches!(primitive, Primitive::Permute | Primitive::Address) {
                Attribute::int("memory", 0)
            } else {
                Attribute::flag("convergent")
            });
            if matches!(primitive, Primitive::Shuffle | Primitive::Ballot | Primitive::Reduce) {
                add(Attribute::int("memory", ONLY_HIDDEN_MEMORY));
            }
        }
    }
}

impl Stop {
    /// The stop that an instruction makes.
    pub fn of(instruction: Value) -> Option<Stop> {
        Primitive::of(instruction).filter(|&primitive| primitive == Primitive::Stop)?;
        [Stop::Barrier, Stop::Poll, Stop::Meet]
            .into_iter()
            .find(|&stop| instruction.operand(0).as_int() == Some(stop as i64))
    }

    pub(crate) fn emit(self, b: &Builder) -> Value {
        b.call_named(Primitive::Stop.name(), Type::void(), &[Value::i32(self as u32)])
    }
}
