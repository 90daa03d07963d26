//! Encoding instructions.

use crate::spec::Op;

/// A run of instructions.
#[derive(Clone, Debug, Default)]
pub struct Section {
    words: Vec<u32>,
    overflow: Option<Op>,
}

impl Section {
    /// The most operand words that one instruction holds.
    pub const MAX_OPERANDS: usize = 0xfffe;

    /// Adds an instruction whose operands are the `parts`, one after another.
    pub fn push(&mut self, op: Op, parts: &[&[u32]]) {
        let length: usize = parts.iter().map(|part| part.len()).sum();
        if length > Self::MAX_OPERANDS {
            self.overflow = Some(op);
        }
        self.words.push((length as u32 + 1) << 16 | op as u32);
        parts.iter().for_each(|part| self.words.extend(*part));
    }

    pub fn append(&mut self, other: &Section) {
        self.words.extend(&other.words);
        self.overflow = self.overflow.or(other.overflow);
    }

    /// An instruction that was too long, and has spoilt the section.
    pub fn overflow(&self) -> Option<Op> {
        self.overflow
    }

    pub fn words(&self) -> &[u32] {
        &self.words
    }

    /// Fills in an operand that was not known when its instruction was added.
    pub fn patch(&mut self, position: usize, word: u32) {
        self.words[position] = word;
    }
}

/// A literal string.
pub fn string_words(text: &str) -> Vec<u32> {
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize((text.len() / 4 + 1) * 4, 0);
    bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}
