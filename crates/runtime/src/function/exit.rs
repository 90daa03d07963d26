//! A driver's compiler does not survive its library's destructors, so the process's exit waits for it.
//!
//! The library is loaded during the first compilation, and so registers destructors that run before any handler of ours.
//! Only those of the exiting thread's own variables run earlier still.

use crate::settings;
use parking_lot::RwLock;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::time::{Duration, Instant};

/// A thread that has ended may have called `exit`, so no compilation starts for this long.
const PAUSE: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// Read-locked while a driver compiles. It holds the time from which it may do so.
static GATE: RwLock<Option<Instant>> = RwLock::new(None);
/// The process that has compiled. A forked child has the lock without the threads that hold it.
static OWNER: AtomicU32 = AtomicU32::new(0);
const CLOSED: u32 = u32::MAX;
static LOADED: LazyLock<Instant> = LazyLock::new(Instant::now);

struct ThreadEnd;

thread_local!(static THREAD_END: ThreadEnd = const { ThreadEnd });

impl Drop for ThreadEnd {
    fn drop(&mut self) {
        // A compilation may be about to start for the first time.
        let gate = if is_owner() { GATE.try_write_for(LONGEST_WAIT) } else { GATE.try_write() };
        gate.into_iter().for_each(|mut gate| *gate = Some(Instant::now() + PAUSE));
    }
}

fn is_owner() -> bool {
    OWNER.load(SeqCst) == std::process::id()
}

/// Whether the exit could wait this long: a tenth of a second, or an eighth of the process's life.
pub fn can_afford(wait: Duration) -> bool {
    *settings::TUNING != settings::Tuning::Measured || wait <= (LOADED.elapsed() / 8).max(Duration::from_millis(100))
}

/// Makes the end of this thread wait.
pub extern "C" fn watch_thread() {
    LazyLock::force(&LOADED);
    _ = THREAD_END.try_with(|_| ());
}

/// For the thread that loads us, which is most often the main one.
#[used]
#[unsafe(link_section = ".init_array")]
static AT_LOAD: extern "C" fn() = watch_thread;

extern "C" fn close() {
    if is_owner() {
        std::mem::forget(GATE.write());
        OWNER.store(CLOSED, SeqCst);
    }
}

/// Runs `compile` unless the process is ending, in which case it never returns.
pub fn hold_off<T>(compile: impl FnOnce() -> T) -> T {
    // SAFETY: The handler is a function of this library, which is never unloaded.
    let register = || _ = unsafe { libc::atexit(close) };
    let is_first = OWNER.compare_exchange(0, std::process::id(), SeqCst, SeqCst).is_ok();
    is_first.then(register);
    loop {
        let gate = GATE.read();
        let Some(pause) = gate.and_then(|opening| opening.checked_duration_since(Instant::now())) else {
            let result = compile();
            is_first.then(register);
            return result;
        };
        drop(gate);
        std::thread::sleep(pause);
    }
}
