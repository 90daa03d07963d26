//! RustFFT with nothing around it, as the benchmark's peer for cuFFT.

#![allow(unsafe_code, reason = "C++ calls this")]

use rustfft::num_complex::Complex32;
use std::sync::Arc;

struct Plan {
    fft: Arc<dyn rustfft::Fft<f32>>,
    scratch: Vec<Complex32>,
}

#[unsafe(no_mangle)]
extern "C" fn rustfft_plan(length: usize) -> Box<Plan> {
    let fft = rustfft::FftPlanner::new().plan_fft_forward(length);
    Box::new(Plan { scratch: vec![Complex32::ZERO; fft.get_immutable_scratch_len()], fft })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn rustfft_run(plan: &mut Plan, from: *const Complex32, to: *mut Complex32, count: usize) {
    // SAFETY: The caller gives two arrays of this length.
    let (from, to) = unsafe { (std::slice::from_raw_parts(from, count), std::slice::from_raw_parts_mut(to, count)) };
    plan.fft.process_immutable_with_scratch(from, to, &mut plan.scratch);
}
