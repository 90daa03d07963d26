//! The back end as the runtime sees it, with kernels written in Rust.

use crate::services::{self, Running};
use crate::{Cpu, machine};
use anychip_hal::{Arguments, Command, Device, Error, Fault, Info, Kernel, Limit, Queue, Shape};
use anychip_protocol::Artifact;
use anychip_protocol::cpu::{self, Entry, Import, Launch};
use std::hint::black_box;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};

type Body = Box<dyn Fn(&Running, u64) + Send + Sync>;

/// Calls the closure that is its argument for each block.
unsafe extern "C" fn entry(launch: *const Launch, _: *mut u8, _: *mut u8, first: u64, count: u64) {
    // SAFETY: `launch` below passes a leaked closure.
    let (body, running) = unsafe { (*(*launch).arguments.cast::<&Body>(), &*launch.cast()) };
    (first..first + count).for_each(|block| body(running, block));
}

/// Jumps to the address that follows it.
#[cfg(target_arch = "x86_64")]
const JUMP: [u8; 8] = [0xff, 0x25, 2, 0, 0, 0, 0, 0];
#[cfg(target_arch = "aarch64")]
const JUMP: [u8; 8] = [0x50, 0, 0, 0x58, 0, 2, 0x1f, 0xd6];

fn load(device: &Cpu, import: (u64, Import), waits: bool, thread_cost: Option<u64>) -> Result<Arc<dyn Kernel>, Error> {
    let code = [JUMP, [0; 8]].concat();
    let kernel = cpu::Kernel {
        code,
        entry: 0,
        imports: vec![import],
        shared_bytes: 0,
        frame_bytes: 0,
        waits,
        thread_cost,
        remarks: Vec::new(),
    };
    // SAFETY: The code jumps to `entry`.
    unsafe { device.load("probe", Artifact::Cpu(kernel), &mut |_| Ok(entry as Entry as usize)) }
}

struct Rig {
    device: Cpu,
    plain: Arc<dyn Kernel>,
    cheap: Arc<dyn Kernel>,
    waiting: Arc<dyn Kernel>,
}

fn rig(processors: u32) -> Rig {
    let device = Cpu::new(Info { processors, ..machine::describe().unwrap() });
    let kernel = |waits, cost| load(&device, (8, Import::Variable("entry".into())), waits, cost).unwrap();
    Rig { plain: kernel(false, None), cheap: kernel(false, Some(10)), waiting: kernel(true, None), device }
}

impl Rig {
    fn queue(&self) -> Box<dyn Queue> {
        self.device.create_queue(0).unwrap()
    }
}

fn submit(queue: &dyn Queue, command: Command<'_>) {
    // SAFETY: Each test keeps its memory until it has finished the queue.
    unsafe { queue.submit(command) }.unwrap();
}

fn launch(
    queue: &dyn Queue,
    kernel: &Arc<dyn Kernel>,
    blocks: u32,
    body: impl Fn(&Running, u64) + Send + Sync + 'static,
) {
    let mut arguments = Arguments::with_capacity(8, 8);
    arguments.push(&(leak::<Body>(Box::new(body)) as *const Body as usize).to_ne_bytes(), 8);
    submit(queue, Command::Launch { kernel, shape: Shape::new([blocks, 1, 1], [32, 1, 1], 0), arguments });
}

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

fn await_flag(flag: &AtomicBool) {
    while !flag.load(SeqCst) {
        std::thread::yield_now();
    }
}

#[test]
fn every_block_runs_once_and_launches_keep_their_order() {
    let mut random = fastrand::Rng::with_seed(2);
    for threads in [1, 2, 5] {
        let (rig, ran, wrong) = (rig(threads), leak(AtomicU64::new(0)), leak(AtomicBool::new(false)));
        let queues = [rig.queue(), rig.queue(), rig.queue()];
        let (mut total, mut current) = (0, 0);
        for _ in 0..5000 {
            if random.usize(..8) == 0 {
                let signal = queues[current].signal(false).unwrap();
                current = random.usize(..queues.len());
                submit(&*queues[current], Command::Wait(&signal));
            }
            let bits = random.u32(1..12);
            let blocks = random.u64(1..1 << bits);
            let (before, after) = (total, total + blocks * (blocks + 1) / 2);
            let kernel = random.choice([&rig.plain, &rig.cheap, &rig.waiting]).unwrap();
            launch(&*queues[current], kernel, blocks as u32, move |_, block| {
                wrong.fetch_or(!(before..after).contains(&ran.fetch_add(block + 1, SeqCst)), SeqCst);
            });
            total = after;
            if random.usize(..200) == 0 {
                queues[current].finish().unwrap();
                assert_eq!(ran.load(SeqCst), total);
            }
        }
        queues[current].finish().unwrap();
        assert_eq!((ran.load(SeqCst), wrong.load(SeqCst)), (total, false));
    }
}

#[test]
fn queues_overlap_even_when_every_worker_is_held() {
    let (rig, flag) = (rig(2), leak(AtomicBool::new(false)));
    let queues: Vec<_> = (0..4).map(|_| rig.queue()).collect();
    submit(&*queues[0], Command::Call(Box::new(|| await_flag(flag))));
    launch(&*queues[1], &rig.plain, 8, |_, _| await_flag(flag));
    launch(&*queues[2], &rig.plain, 8, |_, _| await_flag(flag));
    assert!(!queues[0].is_idle().unwrap());
    launch(&*queues[3], &rig.plain, 1, |_, _| flag.store(true, SeqCst));
    while !queues.iter().all(|queue| queue.is_idle().unwrap()) {
        std::thread::yield_now();
    }
}

#[test]
fn a_waiter_runs_nothing_past_its_signal() {
    let rig = rig(2);
    let queue = rig.queue();
    for _ in 0..200 {
        let flag = leak(AtomicBool::new(false));
        launch(&*queue, &rig.plain, 16, |_, _| {});
        let signal = queue.signal(true).unwrap();
        launch(&*queue, &rig.plain, 16, |_, _| await_flag(flag));
        signal.wait().unwrap();
        assert!(!queue.is_idle().unwrap());
        flag.store(true, SeqCst);
    }
}

#[test]
fn a_tiny_grid_runs_on_the_calling_thread() {
    let (rig, caller, here) = (rig(2), std::thread::current().id(), leak(AtomicU64::new(0)));
    launch(&*rig.queue(), &rig.cheap, 4, move |_, _| {
        _ = here.fetch_add((std::thread::current().id() == caller).into(), SeqCst)
    });
    assert_eq!(here.load(SeqCst), 4);
}

#[test]
fn a_grid_barrier_finishes_with_more_blocks_than_threads() {
    let (rig, arrived) = (rig(2), leak(AtomicU64::new(0)));
    let queue = rig.queue();
    launch(&*queue, &rig.waiting, 40, |running, _| {
        arrived.fetch_add(1, SeqCst);
        while arrived.load(SeqCst) < 40 {
            services::relax(running);
        }
    });
    queue.finish().unwrap();
    assert_eq!((arrived.load(SeqCst), rig.device.fault()), (40, None));
}

#[test]
fn faults_stick_until_a_reset() {
    fn recurse(depth: u64) -> u64 {
        if black_box(true) { black_box([depth; 64])[0] + black_box(recurse(depth + 1)) } else { 0 }
    }
    type Failing = fn(&Running);
    let cases: [(Failing, Fault); 5] = [
        // SAFETY: The guard catches this store.
        (|_| unsafe { (black_box(64) as *mut u8).write_volatile(1) }, Fault::IllegalAddress),
        (|_| _ = recurse(0), Fault::StackOverflow),
        (|running| services::trap(running), Fault::Trap),
        (|running| services::free(running, 64), Fault::IllegalAddress),
        (
            // SAFETY: These are strings.
            |running| unsafe { services::assert(running, c"x".as_ptr(), c"a.cu".as_ptr(), 1, c"f".as_ptr(), &[0; 6]) },
            Fault::Assert,
        ),
    ];
    let rig = rig(2);
    let queue = rig.queue();
    for (failing, expected) in cases {
        let ran = leak(AtomicBool::new(false));
        // The first block waits for one that fails.
        launch(&*queue, &rig.waiting, 2, move |running, block| {
            loop {
                if block == 0 { services::relax(running) } else { failing(running) }
            }
        });
        launch(&*queue, &rig.plain, 1, |_, _| ran.store(true, SeqCst));
        queue.finish().unwrap();
        let Some(Error::Fault(fault, text)) = rig.device.fault() else { panic!("no fault") };
        assert_eq!((fault, text.contains("`probe`"), ran.load(SeqCst)), (expected, true, false));
        rig.device.reset().unwrap();
        assert_eq!(rig.device.fault(), None);
    }
}

#[test]
fn the_heap_has_a_limit() {
    let (rig, served) = (rig(1), leak(AtomicU64::new(0)));
    rig.device.set_limit(Limit::Heap, 10_000).unwrap();
    launch(&*rig.queue(), &rig.cheap, 20, |running, _| {
        _ = served.fetch_add((services::malloc(running, 1000) != 0).into(), SeqCst)
    });
    assert_eq!(served.load(SeqCst), 10);
}

#[cfg(target_arch = "x86_64")]
#[test]
fn kernels_do_not_see_the_rounding_mode_of_the_host() {
    let set = |mode: u32| {
        // SAFETY: The test restores the mode, and hides its arithmetic from the optimiser.
        unsafe { std::arch::asm!("ldmxcsr [{}]", in(reg) &mode) }
    };
    let third = || black_box(black_box(1.0f32) / black_box(3.0)).to_bits();
    let (rig, seen, nearest) = (rig(1), leak(AtomicU64::new(0)), third());
    set(0x7f80);
    launch(&*rig.queue(), &rig.cheap, 1, move |_, _| seen.store(third().into(), SeqCst));
    let truncated = third();
    set(0x1f80);
    assert_eq!((seen.load(SeqCst), truncated), (nearest.into(), nearest - 1));
}

#[test]
fn the_loader_checks_imports() {
    let device = rig(1).device;
    let function = |offset, name: &str| load(&device, (offset, Import::Function(name.into())), false, None).is_ok();
    assert!(["memcpy", "__divti3", "fmaf", "anychip_relax"].iter().all(|name| function(8, name)));
    assert!(!function(8, "no_such_function") && !function(9, "memcpy") && !function(u64::MAX, "memcpy"));
}
