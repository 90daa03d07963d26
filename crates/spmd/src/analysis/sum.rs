//! Addresses as sums, so that two which were computed differently can be compared.

use anychip_llvm::{Layout, Opcode, Value};
use std::collections::HashMap;

/// Operations looked through on the way to a term.
const DEPTH: u32 = 8;

/// How a narrow term is made 64 bits wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Extension {
    None,
    Signed,
    Unsigned,
}

/// An address is `constant` plus each term times its factor. One term is a pointer.
#[derive(Default)]
pub struct Sum {
    terms: HashMap<(Value, Extension), i64>,
    pub constant: i64,
}

impl Sum {
    pub fn of(address: Value, layout: Layout) -> Sum {
        let mut sum = Sum::default();
        sum.add(address, Extension::None, 1, layout, DEPTH);
        sum
    }

    /// Whether two addresses are a constant apart.
    pub fn is_near(&self, other: &Sum) -> bool {
        self.terms == other.terms
    }

    fn add(&mut self, value: Value, extension: Extension, factor: i64, layout: Layout, depth: u32) {
        let number = |value: Value| match extension {
            Extension::Unsigned => value.as_uint().map(|number| number as i64),
            _ => value.as_int(),
        };
        if let Some(number) = number(value) {
            self.constant = self.constant.wrapping_add(number.wrapping_mul(factor));
            return;
        }
        let distributes = || match extension {
            Extension::None => true,
            Extension::Signed => value.nsw(),
            Extension::Unsigned => value.nuw(),
        };
        let part = |index, scale| (value.operand(index), extension, scale);
        let mut constant = 0;
        let parts = match value.opcode() {
            _ if depth == 0 || !value.is_instruction() => None,
            Opcode::Gep => {
                let (offset, indices) = layout.gep_offsets(value);
                constant = offset;
                let index = |(index, scale): (Value, i64)| {
                    (index, if index.ty().int_bits() < 64 { Extension::Signed } else { Extension::None }, scale)
                };
                Some(indices.into_iter().map(index).chain([part(0, 1)]).collect())
            }
            Opcode::SExt if extension != Extension::Unsigned => Some(vec![(value.operand(0), Extension::Signed, 1)]),
            Opcode::ZExt => Some(vec![(value.operand(0), Extension::Unsigned, 1)]),
            Opcode::Add if distributes() => Some(vec![part(0, 1), part(1, 1)]),
            Opcode::Sub if distributes() => Some(vec![part(0, 1), part(1, -1)]),
            Opcode::Mul if distributes() => number(value.operand(1)).map(|scale| vec![part(0, scale)]),
            Opcode::Shl if distributes() => {
                value.operand(1).as_uint().filter(|&shift| shift < 63).map(|shift| vec![part(0, 1 << shift)])
            }
            _ => None,
        };
        self.constant = self.constant.wrapping_add(constant.wrapping_mul(factor));
        match parts {
            Some(parts) => parts.into_iter().for_each(|(part, extension, scale)| {
                self.add(part, extension, factor.wrapping_mul(scale), layout, depth - 1);
            }),
            None => {
                let total = self.terms.entry((value, extension)).or_default();
                *total = total.wrapping_add(factor);
            }
        }
    }
}
