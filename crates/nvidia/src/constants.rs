//! Each module reads its own copy of a `__constant__` variable. Whatever writes the variable is followed, in the same
//! stream, by a write of each copy, so launches pay nothing.

use crate::api::Handle;
use crate::context::Context;
use anychip_hal::Result;
use parking_lot::RwLock;
use std::ops::Range;

#[derive(Clone)]
pub struct Mirror {
    pub module: Handle,
    pub variable: Range<usize>,
    pub copy: usize,
}

impl Mirror {
    /// Copies the part of the variable that lies in `written`.
    pub fn refresh(&self, context: &Context, written: &Range<usize>, stream: Handle) -> Result<()> {
        let (start, end) = (written.start.max(self.variable.start), written.end.min(self.variable.end));
        if start >= end {
            return Ok(());
        }
        // SAFETY: The variable and its copy have one size, and last as long as the mirror.
        context.call(|api| unsafe { (api.copy)(self.copy + (start - self.variable.start), start, end - start, stream) })
    }
}

#[derive(Default)]
pub struct Mirrors(pub RwLock<Vec<Mirror>>);

impl Mirrors {
    pub fn after_write(&self, context: &Context, written: Range<usize>, stream: Handle) -> Result<()> {
        self.0.read().iter().try_for_each(|mirror| mirror.refresh(context, &written, stream))
    }
}
