//! What a program has said about where managed memory should lie. It never changes a result, and is kept to be read back.

use parking_lot::Mutex;
use rangemap::RangeMap;
use std::collections::BTreeMap;
use std::ops::Range;

/// A place is a device's number, or -1 for the host.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hint {
    ReadMostly,
    PreferredPlace,
    LastPrefetch,
    AccessedBy(i32),
}

static HINTS: Mutex<BTreeMap<Hint, RangeMap<usize, i32>>> = Mutex::new(BTreeMap::new());

impl Hint {
    pub fn set(self, range: Range<usize>, value: Option<i32>) {
        match value {
            _ if range.is_empty() => {}
            Some(value) => HINTS.lock().entry(self).or_default().insert(range, value),
            None => HINTS.lock().entry(self).or_default().remove(range),
        }
    }

    /// The value that all of a range has.
    pub fn get(self, range: &Range<usize>) -> Option<i32> {
        let hints = HINTS.lock();
        let (run, &value) = hints.get(&self)?.get_key_value(&range.start)?;
        (range.end <= run.end).then_some(value)
    }
}

pub(crate) fn forget(range: Range<usize>) {
    HINTS.lock().values_mut().for_each(|values| values.remove(range.clone()));
}
