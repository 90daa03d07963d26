//! How the routines of a library run: on the host's threads, or in a vendor's library.

use crate::Result;

/// Host code that is a step of a queue. It ends without waiting for other work, and does not unwind.
pub struct Routine {
    /// Roughly how long one thread would take. It decides how many threads come.
    pub nanoseconds: u64,
    pub run: Box<Run>,
}

type Run = dyn FnOnce(&dyn Team) + Send;

/// The threads that a routine may use.
pub trait Team: Sync {
    /// Within a task, this is 1.
    fn size(&self) -> usize;

    /// Runs a task for each index below `count`, and waits for them all. Within a task, this runs them in turn.
    fn each(&self, count: usize, task: &(dyn Fn(usize) + Sync));
}

/// Repeats recorded work, on one of the driver's streams.
pub type Replay = Box<dyn Fn(usize) -> Result<()> + Send + Sync>;

/// A device whose vendor's libraries can work beside us.
pub trait Native {
    /// Makes the device the one that those libraries find on this thread.
    fn enter(&self) -> Result<()>;

    /// Records what `work` adds to the driver's stream that it is given, and runs none of it.
    fn record(&self, work: &mut dyn FnMut(usize)) -> Result<Replay>;
}
