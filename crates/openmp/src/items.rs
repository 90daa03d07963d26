//! The items of a construct's clauses, with what their mappers make of them.

use crate::fields;
use std::ffi::c_char;

/// The bits of an item's type.
pub mod kind {
    pub const TO: u64 = 0x1;
    pub const FROM: u64 = 0x2;
    pub const ALWAYS: u64 = 0x4;
    pub const DELETE: u64 = 0x8;
    /// `base` is the address of a pointer, which is to be attached.
    pub const POINTER_AND_OBJECT: u64 = 0x10;
    pub const PARAMETER: u64 = 0x20;
    /// The program wants `base` replaced with the device's address.
    pub const RETURNED: u64 = 0x40;
    pub const PRIVATE: u64 = 0x80;
    pub const LITERAL: u64 = 0x100;
    pub const IMPLICIT: u64 = 0x200;
    pub const PRESENT: u64 = 0x1000;
    /// Nothing is mapped: the pointer at `base` is to be attached to `start`.
    pub const ATTACH: u64 = 0x4000;
    /// `start` is a list of dimensions, and `size` their number.
    pub const STRIDED: u64 = 1 << 44;
}

#[derive(Clone, Copy)]
pub struct Item {
    /// Where the variable or array starts, of which `start` and `size` are a part.
    pub base: usize,
    pub start: usize,
    pub size: usize,
    pub kind: u64,
    pub name: Name,
}

impl Item {
    pub fn is(&self, bits: u64) -> bool {
        self.kind & bits != 0
    }
}

/// The address of `;name;file;line;column;;`, or null.
#[repr(transparent)]
#[derive(Clone, Copy, Default)]
pub struct Name(usize);

impl std::fmt::Display for Name {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        // SAFETY: Clang gives a string that lasts.
        match unsafe { fields(self.0 as *const c_char) } {
            Some([name, ..]) => write!(formatter, "`{name}`"),
            None => write!(formatter, "an object"),
        }
    }
}

type Mapper = unsafe extern "C" fn(&mut Vec<Item>, usize, usize, usize, u64, Name);

/// As clang lays out the middle of a region's arguments.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Clauses {
    pub bases: *mut usize,
    pub starts: *const usize,
    pub sizes: *const usize,
    pub kinds: *const u64,
    pub names: *const Name,
    pub mappers: *const Option<Mapper>,
}

impl Clauses {
    /// The items as the program lists them, and then as they are mapped.
    ///
    /// # Safety
    /// Each list has `count` entries, but for names and mappers, which may be null.
    pub unsafe fn read(self, count: u32) -> [Vec<Item>; 2] {
        let (mut listed, mut mapped) = (Vec::new(), Vec::new());
        for at in 0..count as usize {
            // SAFETY: The caller vouches for the lists, and a mapper only reads its object.
            unsafe {
                let name = if self.names.is_null() { Name::default() } else { *self.names.add(at) };
                let (base, start, size, kind) =
                    (*self.bases.add(at), *self.starts.add(at), *self.sizes.add(at), *self.kinds.add(at));
                let item = *listed.push_mut(Item { base, start, size, kind, name });
                match self
                    .mappers
                    .as_ref()
                    .and_then(|_| *self.mappers.add(at))
                    .filter(|_| !item.is(kind::LITERAL | kind::PRIVATE))
                {
                    Some(mapper) => mapper(&mut mapped, base, start, size, kind, name),
                    None => mapped.push(item),
                }
            }
        }
        [listed, mapped]
    }
}

#[unsafe(no_mangle)]
extern "C" fn __tgt_mapper_num_components(items: &mut Vec<Item>) -> usize {
    items.len()
}

#[unsafe(no_mangle)]
extern "C" fn __tgt_push_mapper_component(
    items: &mut Vec<Item>, base: usize, start: usize, size: usize, kind: u64, name: Name,
) {
    items.push(Item { base, start, size, kind, name });
}
