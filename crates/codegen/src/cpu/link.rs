//! Turns an object file into one piece of memory that runs at any address, given a table of imports.

use crate::Result;
use crate::variables::IMPORT_PREFIX;
use anychip_protocol::Failure;
use anychip_protocol::cpu::{Import, Kernel};
use object::{Architecture, File, Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, elf};
use object::{SectionIndex, SectionKind, Symbol};
use std::collections::HashMap;

pub fn link(object: &[u8], kernel: Kernel) -> Result<Kernel> {
    let internal = |error: Box<dyn std::error::Error>| Failure::Internal(format!("cannot link the kernel: {error}"));
    let file = File::parse(object).map_err(|error| internal(error.into()))?;
    Linker { file: &file, kernel, sections: HashMap::new(), slots: HashMap::new() }.link().map_err(internal)
}

type Linked<T> = std::result::Result<T, Box<dyn std::error::Error>>;

struct Linker<'a> {
    file: &'a File<'a>,
    kernel: Kernel,
    sections: HashMap<SectionIndex, i64>,
    /// The slot of each import. Code that jumps through it follows.
    slots: HashMap<String, i64>,
}

impl Linker<'_> {
    fn link(mut self) -> Linked<Kernel> {
        use SectionKind::*;
        let loaded = || self.file.sections().filter(|s| matches!(s.kind(), Text | ReadOnlyData | ReadOnlyString));
        let loaded: Vec<_> = loaded().filter(|section| section.name() != Ok(".eh_frame")).collect();
        for section in &loaded {
            let start = self.append(section.data()?, section.align());
            self.sections.insert(section.index(), start);
        }
        for section in &loaded {
            for (offset, relocation) in section.relocations() {
                let (RelocationTarget::Symbol(index), RelocationFlags::Elf { r_type }) =
                    (relocation.target(), relocation.flags())
                else {
                    return Err("a relocation has no symbol".into());
                };
                let place = self.sections[&section.index()] + offset as i64;
                self.relocate(place, r_type, &self.file.symbol_by_index(index)?, relocation.addend())?;
            }
        }
        let entry = self.file.symbol_by_name(super::ENTRY).ok_or("there is no entry point")?;
        self.kernel.entry = self.address(&entry)? as u64;
        Ok(self.kernel)
    }

    fn append(&mut self, bytes: &[u8], align: u64) -> i64 {
        let start = self.kernel.code.len().next_multiple_of(align.max(1) as usize);
        self.kernel.code.resize(start, 0);
        self.kernel.code.extend(bytes);
        start as i64
    }

    fn slot(&mut self, symbol: &Symbol) -> Linked<i64> {
        let name = symbol.name()?;
        if let Some(&slot) = self.slots.get(name) {
            return Ok(slot);
        }
        if !symbol.is_undefined() {
            return Err(format!("`{name}` is defined, but reached as an import").into());
        }
        let jump: &[u8] = match self.file.architecture() {
            // `ldr x16, . - 8; br x16`
            Architecture::Aarch64 => &[0xd0, 0xff, 0xff, 0x58, 0x00, 0x02, 0x1f, 0xd6],
            // `jmp [rip - 14]`
            _ => &[0xff, 0x25, 0xf2, 0xff, 0xff, 0xff],
        };
        let slot = self.append(&[&[0; 8], jump].concat(), 8);
        let import = name
            .strip_prefix(IMPORT_PREFIX)
            .map_or_else(|| Import::Function(name.into()), |name| Import::Variable(name.into()));
        self.kernel.imports.push((slot as u64, import));
        self.slots.insert(name.into(), slot);
        Ok(slot)
    }

    fn address(&mut self, symbol: &Symbol) -> Linked<i64> {
        let Some(section) = symbol.section_index() else { return Ok(self.slot(symbol)? + 8) };
        Ok(self.sections.get(&section).ok_or("a symbol is in writable memory")? + symbol.address() as i64)
    }

    fn relocate(&mut self, place: i64, kind: elf::RelocationType, symbol: &Symbol, addend: i64) -> Linked<()> {
        let is_arm = self.file.architecture() == Architecture::Aarch64;
        let is_slot = match is_arm {
            true => matches!(kind, elf::R_AARCH64_ADR_GOT_PAGE | elf::R_AARCH64_LD64_GOT_LO12_NC),
            false => matches!(kind, elf::R_X86_64_GOTPCREL | elf::R_X86_64_GOTPCRELX | elf::R_X86_64_REX_GOTPCRELX),
        };
        let target = if is_slot { self.slot(symbol)? } else { self.address(symbol)? } + addend;
        let low_bits = |scale: u32| (target & 0xfff) >> scale << 10;
        let bits = match (is_arm, kind) {
            (false, _) if is_slot => target - place,
            (false, elf::R_X86_64_PC32 | elf::R_X86_64_PLT32) | (true, elf::R_AARCH64_PREL32) => target - place,
            (true, elf::R_AARCH64_CALL26 | elf::R_AARCH64_JUMP26) => (target - place) >> 2 & 0x3ff_ffff,
            (true, elf::R_AARCH64_ADR_PREL_PG_HI21 | elf::R_AARCH64_ADR_GOT_PAGE) => {
                let pages = (target >> 12) - (place >> 12);
                (pages & 3) << 29 | (pages >> 2 & 0x7_ffff) << 5
            }
            (true, elf::R_AARCH64_ADD_ABS_LO12_NC | elf::R_AARCH64_LDST8_ABS_LO12_NC) => low_bits(0),
            (true, elf::R_AARCH64_LDST16_ABS_LO12_NC) => low_bits(1),
            (true, elf::R_AARCH64_LDST32_ABS_LO12_NC) => low_bits(2),
            (true, elf::R_AARCH64_LDST64_ABS_LO12_NC | elf::R_AARCH64_LD64_GOT_LO12_NC) => low_bits(3),
            (true, elf::R_AARCH64_LDST128_ABS_LO12_NC) => low_bits(4),
            _ => return Err(format!("relocation {kind:?} of `{}` is unknown", symbol.name()?).into()),
        };
        let word = &mut self.kernel.code[place as usize..][..4];
        word.iter_mut().zip((bits as u32).to_le_bytes()).for_each(|(byte, bits)| *byte |= bits);
        Ok(())
    }
}
