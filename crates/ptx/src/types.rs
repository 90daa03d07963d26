//! The types that instructions name.

use anychip_llvm::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Also plain bits and predicates.
    Unsigned,
    Signed,
    Float,
    BFloat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ty {
    pub kind: Kind,
    /// Of one element.
    pub bits: u32,
    /// Two for packed types, such as `f16x2`.
    pub count: u32,
}

impl Ty {
    pub const PREDICATE: Ty = Ty::unsigned(1);
    pub const U32: Ty = Ty::unsigned(32);

    pub const fn unsigned(bits: u32) -> Ty {
        Ty { kind: Kind::Unsigned, bits, count: 1 }
    }

    pub fn parse(name: &str) -> Option<Ty> {
        let (name, count) = name.strip_suffix("x2").map_or((name, 1), |element| (element, 2));
        let (kind, bits) = match name.split_at(name.find(|letter: char| letter.is_ascii_digit()).unwrap_or(name.len()))
        {
            ("pred", "") => (Kind::Unsigned, "1"),
            ("b", bits @ "128") | ("b" | "u", bits @ ("8" | "16" | "32" | "64")) => (Kind::Unsigned, bits),
            ("s", bits @ ("8" | "16" | "32" | "64")) => (Kind::Signed, bits),
            ("f", bits @ ("16" | "32" | "64")) | ("tf", bits @ "32") => (Kind::Float, bits),
            ("bf", bits @ "16") => (Kind::BFloat, bits),
            _ => return None,
        };
        bits.parse().ok().filter(|&bits| count == 1 || bits == 16).map(|bits| Ty { kind, bits, count })
    }

    pub fn is_signed(self) -> bool {
        self.kind == Kind::Signed
    }

    pub fn is_real(self) -> bool {
        matches!(self.kind, Kind::Float | Kind::BFloat)
    }

    pub fn element(self) -> Ty {
        Ty { count: 1, ..self }
    }

    pub fn with_bits(self, bits: u32) -> Ty {
        Ty { bits, ..self }
    }

    /// The integer that holds a whole value.
    pub fn word(self) -> Type {
        Type::int(self.bits * self.count)
    }

    /// Of one element.
    pub fn llvm(self) -> Type {
        match (self.kind, self.bits) {
            (Kind::Float, 16) => Type::half(),
            (Kind::Float, 32) => Type::float(),
            (Kind::Float, _) => Type::double(),
            _ => Type::int(self.bits),
        }
    }
}
