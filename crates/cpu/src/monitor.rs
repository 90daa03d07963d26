//! Watches the queues that have work, and adds threads where the pool alone would leave something unstarted.

use crate::pool::Pool;
use crate::queue::Queue;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

const TICK: Duration = Duration::from_millis(3);
const IDLE_TICKS: u32 = 16;
const STALL_TICKS: u32 = 2;

/// What has been seen of one job.
#[derive(Default)]
struct Watch {
    epoch: u64,
    ticks: u32,
    unclaimed: u32,
    stalled_ticks: u32,
    guests: usize,
}

pub fn run(pool: &Arc<Pool>) {
    let mut watches = BTreeMap::new();
    loop {
        let queues = pool.listed_queues();
        let mut before = std::mem::take(&mut watches);
        for queue in &queues {
            let (key, epoch) = (Arc::as_ptr(queue), queue.board.epoch());
            let same_job = before.remove(&key).filter(|watch: &Watch| watch.epoch == epoch);
            let watch = same_job.map_or(Watch { epoch, ..Watch::default() }, |watch| inspect(pool, queue, watch));
            watches.insert(key, watch);
        }
        std::thread::sleep(TICK);
    }
}

/// Looks at a job that has been on its board for a tick or more.
fn inspect(pool: &Arc<Pool>, queue: &Arc<Queue>, mut watch: Watch) -> Watch {
    let unclaimed = queue.board.unclaimed();
    let is_stalled = queue.board.is_polling.swap(false, Relaxed) && unclaimed + watch.guests as u32 >= watch.unclaimed;
    watch.ticks = watch.ticks.saturating_add(1);
    watch.stalled_ticks = if is_stalled { watch.stalled_ticks + 1 } else { 0 };
    watch.unclaimed = unclaimed;

    if unclaimed == 0 {
        if watch.ticks >= IDLE_TICKS {
            queue.retire();
        }
    } else if unclaimed == queue.board.unfinished() {
        // Every thread is held by other queues, perhaps until this one has run. The more guests, the slower they come.
        if watch.ticks as usize > pool.guests().min(16) {
            pool.add_guests(queue, 1);
        }
    } else if watch.stalled_ticks >= STALL_TICKS {
        // The running blocks are waiting, and none but our guests' has started: they need blocks that have no thread.
        watch.guests = (2 * watch.guests).max(pool.slots).min(unclaimed as usize);
        pool.add_guests(queue, watch.guests);
    } else if pool.slots > 1 && pool.guests() == 0 && !pool.has_helper() {
        pool.add_stand_in(queue);
    }
    watch
}
