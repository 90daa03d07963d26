//! Writing and awaiting a word of memory, which the host, a kernel or another process has a part in.

use crate::pool;
use crate::services::Services;
use anychip_hal::{Comparison, WordCommand};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::SeqCst};
use std::time::Duration;

const PAUSE: Duration = Duration::from_micros(100);

/// # Safety
/// The word is valid.
pub unsafe fn run(WordCommand { address, bytes, value, awaited }: WordCommand, services: &Services) {
    // SAFETY: The word is aligned, and only the view of its own size is made.
    let (narrow, wide) =
        (|| unsafe { AtomicU32::from_ptr(address as _) }, || unsafe { AtomicU64::from_ptr(address as _) });
    match awaited {
        _ if services.has_failed() => {}
        None if bytes == 4 => narrow().store(value as u32, SeqCst),
        None => wide().store(value, SeqCst),
        Some((comparison, mask)) => {
            let word = || if bytes == 4 { narrow().load(SeqCst).into() } else { wide().load(SeqCst) };
            let is_over = || holds(comparison, [word(), value, mask], bytes) || services.has_failed();
            pool::spin_until(is_over);
            while !is_over() {
                std::thread::sleep(PAUSE);
            }
        }
    }
}

fn holds(comparison: Comparison, numbers: [u64; 3], bytes: usize) -> bool {
    let [word, value, mask] = numbers.map(|number| number << (64 - 8 * bytes));
    match comparison {
        Comparison::AtLeast => (word & mask).wrapping_sub(value) as i64 >= 0,
        Comparison::Equal => word & mask == value,
        Comparison::And => word & mask & value != 0,
        Comparison::Nor => !(word | value) & mask != 0,
    }
}
