//! A module as words, read in place.

use crate::Section;
use crate::spec::{MAGIC_NUMBER, Op};
use std::fmt;

const HEADER_WORDS: usize = 5;

/// The specification's limit on the ids of a module.
pub const MAX_BOUND: u32 = 4_194_303;

/// SPIR-V 1.N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version(pub u8);

impl Version {
    pub const FIRST: Self = Self(0);
    pub const LATEST: Self = Self(6);

    fn word(self) -> u32 {
        u32::from_be_bytes([0, 1, self.0, 0])
    }
}

impl fmt::Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "1.{}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("not SPIR-V: the magic number is missing")]
    Magic,
    #[error("the SPIR-V is truncated")]
    Truncated,
    #[error("the SPIR-V has the version word {0:#x}, and only 1.0 to {latest} are known", latest = Version::LATEST)]
    Version(u32),
    #[error("the SPIR-V has {0} ids, and the limit is {MAX_BOUND}")]
    Bound(u32),
    #[error("the SPIR-V has an instruction of no length at word {0}")]
    Empty(usize),
    #[error("the SPIR-V has the unknown opcode {opcode} at word {position}")]
    Opcode { opcode: u32, position: usize },
}

/// A module with a sound header that divides into known instructions. Nothing is known of their operands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binary(Vec<u32>);

impl Binary {
    /// `bound` is above every id in the sections.
    pub fn new<'a>(
        version: Version,
        bound: u32,
        sections: impl IntoIterator<Item = &'a Section>,
    ) -> Result<Self, Error> {
        let mut words = vec![MAGIC_NUMBER, version.word(), 0, bound, 0];
        sections.into_iter().for_each(|section| words.extend(section.words()));
        Self::from_words(words)
    }

    /// Takes either byte order.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        let (words, rest) = bytes.as_chunks();
        let binary = Self::from_words(words.iter().map(|&word| u32::from_le_bytes(word)).collect())?;
        if rest.is_empty() { Ok(binary) } else { Err(Error::Truncated) }
    }

    pub fn from_words(mut words: Vec<u32>) -> Result<Self, Error> {
        if words.first() == Some(&MAGIC_NUMBER.swap_bytes()) {
            words.iter_mut().for_each(|word| *word = word.swap_bytes());
        }
        if words.first() != Some(&MAGIC_NUMBER) {
            return Err(Error::Magic);
        }
        let &[_, version, _, bound, _] = words.first_chunk::<HEADER_WORDS>().ok_or(Error::Truncated)?;
        if !(0..=Version::LATEST.0).any(|minor| Version(minor).word() == version) {
            return Err(Error::Version(version));
        }
        if bound > MAX_BOUND {
            return Err(Error::Bound(bound));
        }
        let mut position = HEADER_WORDS;
        while position < words.len() {
            position += 1 + decode(&words, position)?.operands.len();
        }
        Ok(Self(words))
    }

    pub fn words(&self) -> &[u32] {
        &self.0
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|word| word.to_le_bytes()).collect()
    }

    pub fn version(&self) -> Version {
        Version(self.0[1].to_be_bytes()[2])
    }

    /// What the header claims every id to be below.
    pub fn bound(&self) -> u32 {
        self.0[3]
    }

    pub fn instructions(&self) -> Instructions<'_> {
        Instructions { words: &self.0, position: HEADER_WORDS }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Instruction<'a> {
    pub op: Op,
    /// All words but the first, so including the result's type and id.
    pub operands: &'a [u32],
    /// In words from the start of the module.
    pub position: usize,
}

fn decode(words: &[u32], position: usize) -> Result<Instruction<'_>, Error> {
    let first = words.get(position).ok_or(Error::Truncated)?;
    let (length, opcode) = ((first >> 16) as usize, first & 0xffff);
    if length == 0 {
        return Err(Error::Empty(position));
    }
    let op = Op::from_u32(opcode).ok_or(Error::Opcode { opcode, position })?;
    Ok(Instruction { op, operands: words.get(position + 1..position + length).ok_or(Error::Truncated)?, position })
}

/// A place in a module. A clone remembers it.
#[derive(Clone, Debug)]
pub struct Instructions<'a> {
    words: &'a [u32],
    position: usize,
}

impl<'a> Iterator for Instructions<'a> {
    type Item = Instruction<'a>;

    fn next(&mut self) -> Option<Instruction<'a>> {
        let instruction = decode(self.words, self.position).ok()?;
        self.position += 1 + instruction.operands.len();
        Some(instruction)
    }
}

/// The literal string at the start of `words`, and the words after it. `None` if it has no end or is not UTF-8.
pub fn split_string(words: &[u32]) -> Option<(String, &[u32])> {
    let bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0).collect();
    let rest = words.get(bytes.len() / 4 + 1..)?;
    Some((String::from_utf8(bytes).ok()?, rest))
}
