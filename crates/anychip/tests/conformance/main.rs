//! What `anychip-hal` promises, checked on every back end. One that has no device is listed as ignored, with the reason.

#![allow(unsafe_code, reason = "the traits have unsafe methods")]

#[path = "../common/mod.rs"]
mod common;
mod rig;

use anychip_hal::{Command, Device, Error, Fault, Memory, Shape, Strided};
use anychip_protocol::Target;
use anychip_runtime::backends;
use libtest_mimic::{Arguments, Trial};
use rig::{Rig, single, submit};
use std::sync::{Arc, mpsc};

const KINDS: [Memory; 3] = [Memory::Device, Memory::Pinned, Memory::Managed];

fn kernels_reach_every_kind_of_memory(rig: &Rig) {
    let follow = rig.load("follow", &[]);
    for kind in KINDS {
        let value = rig.holding(&41u32.to_ne_bytes(), kind);
        let pointer = rig.holding(&value.to_ne_bytes(), Memory::Device);
        follow.launch(&*rig.queue, single(), &[&pointer.to_ne_bytes()]);
        assert_eq!((value % 256, rig.words(value, 1)), (0, vec![42]), "{kind:?}");
        // SAFETY: The queue is finished, and the host can read these kinds.
        unsafe {
            assert!(kind == Memory::Device || (value as *const u32).read() == 42, "{kind:?}");
            rig.device.free(value, kind).unwrap();
        }
    }
}

fn too_much_memory_is_refused(rig: &Rig) {
    assert_eq!(rig.device.allocate(1 << 50, Memory::Device), Err(Error::OutOfMemory));
    assert!(rig.device.free_memory().unwrap() <= rig.device.info().memory_bytes);
}

fn copies_and_fills_touch_only_their_extent(rig: &Rig) {
    let mut random = fastrand::Rng::with_seed(3);
    for round in 0..36 {
        let extent @ [width, rows, slices] = [4 * random.usize(1..1500), random.usize(1..12), random.usize(1..4)];
        let pitch = width + 12;
        let slice = pitch * (rows + 1) + 4 * random.usize(..2);
        let pattern = &[1, 2, 3, 4][..1 << random.usize(..3)];
        let source: Vec<u8> = std::iter::repeat_with(|| random.u8(..)).take(width * rows * slices).collect();
        let [copied, filled] = [(); 2].map(|()| rig.holding(&vec![7; slice * slices], KINDS[round % 3]));
        let to = |address| Strided { address, row_pitch: pitch, slice_pitch: slice };
        let address = KINDS.get(round % 4).map_or(source.as_ptr() as usize, |&kind| rig.holding(&source, kind));
        let from = Strided { address, row_pitch: width, slice_pitch: width * rows };
        submit(&*rig.queue, Command::Copy { to: to(copied), from, extent });
        submit(&*rig.queue, Command::Fill { to: to(filled), pattern, extent });
        let [copied, filled] = [copied, filled].map(|address| rig.read(address, slice * slices));
        for (index, got) in copied.into_iter().zip(filled).enumerate() {
            let (x, y, z) = (index % slice % pitch, index % slice / pitch, index / slice);
            let is_inside = x < width && y < rows;
            let want =
                if is_inside { (source[(z * rows + y) * width + x], pattern[x % pattern.len()]) } else { (7, 7) };
            assert_eq!(got, want, "round {round}, byte {index}");
        }
    }
}

fn every_thread_runs_once(rig: &Rig) {
    let place = rig.load("place", &[]);
    for (grid, block) in [([1, 1, 1], [1, 1, 1]), ([300, 1, 1], [128, 1, 1]), ([3, 4, 5], [7, 3, 2])] {
        let shape = Shape::new(grid, block, 0);
        let count = (shape.blocks() * shape.block_threads()) as u32;
        let out = rig.zeros(count as usize + 1);
        place.launch(&*rig.queue, shape, &[&out.to_ne_bytes()]);
        assert_eq!(rig.words(out, count as usize + 1), Vec::from_iter((1..=count).chain([0])));
    }
}

fn arguments_and_shared_memory_arrive(rig: &Rig) {
    let (out, wide) = (rig.zeros(64), Vec::from_iter((0..300u32).flat_map(u32::to_ne_bytes)));
    rig.load("mixed", &[]).launch(&*rig.queue, single(), &[&[5], &wide, &1000u16.to_ne_bytes(), &out.to_ne_bytes()]);
    assert_eq!(rig.words(out, 1), [1304]);
    rig.load("reverse", &[]).launch(&*rig.queue, Shape::new([1; 3], [64, 1, 1], 16 << 10), &[&out.to_ne_bytes()]);
    assert_eq!(rig.words(out, 64), Vec::from_iter((0..64).rev()));
}

fn variables_lie_where_the_runtime_says(rig: &Rig) {
    let (total, factor) = (rig.zeros(1), rig.holding(&3u32.to_ne_bytes(), Memory::Device));
    let kernels = [(); 2].map(|()| rig.load("accumulate", &[("total", total), ("factor", factor)]));
    kernels[0].launch(&*rig.queue, single(), &[]);
    submit(&*rig.queue, Command::Write { to: factor, data: &100u32.to_ne_bytes() });
    kernels.iter().for_each(|kernel| kernel.launch(&*rig.queue, single(), &[]));
    assert_eq!(rig.words(total, 1), [203]);
}

fn signals_order_queues(rig: &Rig) {
    let (step, value, mut random) = (rig.load("step", &[]), rig.zeros(1), fastrand::Rng::with_seed(4));
    let queues = [0, 0, rig.device.info().greatest_priority].map(|priority| rig.device.create_queue(priority).unwrap());
    let (mut current, mut want) = (&queues[0], 0u32);
    let start = current.signal(true).unwrap();
    for amount in 0..300u32 {
        if random.bool() {
            let signal = current.signal(false).unwrap();
            current = random.choice(&queues).unwrap();
            submit(&**current, Command::Wait(&signal));
        }
        step.launch(&**current, single(), &[&value.to_ne_bytes(), &amount.to_ne_bytes()]);
        want = want.wrapping_mul(31).wrapping_add(amount);
    }
    let end = current.signal(true).unwrap();
    end.wait().unwrap();
    assert!(start.is_reached().unwrap() && end.milliseconds_since(&*start).unwrap() >= 0.0);
    assert_eq!(rig.words(value, 1), [want]);
}

fn a_call_holds_up_only_its_own_queue(rig: &Rig) {
    let (step, value, held) = (rig.load("step", &[]), rig.zeros(1), rig.device.create_queue(0).unwrap());
    let (release, gate) = mpsc::channel();
    submit(&*held, Command::Call(Box::new(move || gate.recv().unwrap())));
    step.launch(&*held, single(), &[&value.to_ne_bytes(), &1u32.to_ne_bytes()]);
    let signal = held.signal(false).unwrap();
    step.launch(&*rig.queue, single(), &[&value.to_ne_bytes(), &2u32.to_ne_bytes()]);
    assert_eq!((rig.words(value, 1), held.is_idle(), signal.is_reached()), (vec![2], Ok(false), Ok(false)));
    drop(held);
    release.send(()).unwrap();
    signal.wait().unwrap();
    assert_eq!(rig.words(value, 1), [63]);
}

fn a_fault_names_its_kernel_and_sticks_until_a_reset(rig: &Rig) {
    let (called, calls) = mpsc::channel();
    let (insist, (release, gate)) = (rig.load("insist", &[]), mpsc::channel());
    submit(&*rig.queue, Command::Call(Box::new(move || gate.recv().unwrap())));
    insist.launch(&*rig.queue, single(), &[&1u32.to_ne_bytes()]);
    submit(&*rig.queue, Command::Call(Box::new(move || called.send(()).unwrap())));
    release.send(()).unwrap();
    rig.queue.finish().unwrap();
    calls.recv().unwrap();
    rig.device.flush_output();
    let fault = rig.device.fault();
    assert!(matches!(&fault, Some(Error::Fault(Fault::Assert, text)) if text.contains("insist")), "{fault:?}");
    rig.device.reset().unwrap();
    // NVIDIA's driver may keep the fault until the process ends.
    if let (Target::Ptx(_), Err(error)) = (&rig.device.info().target, rig.device.free_memory()) {
        return assert!(matches!(error, Error::Fault(Fault::Assert, _)), "{error}");
    }
    every_thread_runs_once(rig);
    assert_eq!(rig.device.fault(), None);
}

macro_rules! named {
    ($($check:ident),* $(,)?) => { [$((stringify!($check), $check as fn(&Rig))),*] };
}

fn main() {
    let checks = named![
        kernels_reach_every_kind_of_memory,
        too_much_memory_is_refused,
        copies_and_fills_touch_only_their_extent,
        every_thread_runs_once,
        arguments_and_shared_memory_arrive,
        variables_lie_where_the_runtime_says,
        signals_order_queues,
        a_call_holds_up_only_its_own_queue,
        a_fault_names_its_kernel_and_sticks_until_a_reset,
    ];
    let mut trials = Vec::new();
    for backend in backends::NAMES {
        let device: Arc<dyn Device> = match backends::open(backend) {
            Ok(mut devices) => devices.remove(0).into(),
            Err(reason) => {
                assert_ne!(backend, "cpu", "{reason}");
                let name = format!("{backend} ({reason})");
                trials.push(Trial::test(name, move || Err(reason.into())).with_ignored_flag(true));
                continue;
            }
        };
        trials.extend(checks.map(|(name, check)| {
            let device = device.clone();
            Trial::test(format!("{backend}::{name}"), move || {
                check(&Rig { device: &*device, queue: device.create_queue(0)? });
                Ok(())
            })
        }));
    }
    // A fault stops the whole device.
    libtest_mimic::run(&Arguments { test_threads: Some(1), ..Arguments::from_args() }, trials).exit();
}
