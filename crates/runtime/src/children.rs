//! Launches from the device. A kernel writes requests to a variable of its program, as `anychip/device_launch.h` lays
//! out. The host waits for that kernel, and then runs each request with all its descendants before the next.

use crate::program::Program;
use crate::{Error, Function, Result, Shape, Stream};
use anychip_hal::Command;
use anychip_image::REQUESTS;
use parking_lot::Mutex;
use std::collections::HashMap;
use std::sync::Arc;

/// Before the first request, and before each one's arguments.
const HEADER_BYTES: usize = 64;
const TAIL_STREAM: u64 = 3;

struct Request {
    kernel: u64,
    is_tail: bool,
    shape: Shape,
    arguments: Vec<u8>,
}

/// The kernels that one kernel has led to, by their address in device code.
#[derive(Default)]
pub struct Children(Mutex<HashMap<u64, Arc<Function>>>);

impl Children {
    /// Calls `launch_parent`, and then runs all that it asks for.
    pub unsafe fn run(
        &self,
        program: &Arc<Program>,
        stream: &Stream,
        launch_parent: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        let _only_family = program.family.lock();
        let place = program.locate(stream.device(), REQUESTS)?;
        launch_parent()?;
        let mut pending = Vec::new();
        loop {
            let mut requests = take_requests(stream, place.start, place.len() - HEADER_BYTES)?;
            requests.sort_by_key(|request| request.is_tail);
            pending.extend(requests.into_iter().rev());
            let Some(Request { kernel, shape, arguments, .. }) = pending.pop() else { return Ok(()) };
            let function = self.function(program, kernel)?;
            let (offsets, bytes) = function.offsets();
            crate::require(bytes <= arguments.len())?;
            let values: Vec<_> = offsets.into_iter().map(|offset| arguments[offset..].as_ptr()).collect();
            // SAFETY: The buffer holds every argument, and the program vouches for them as for its own launches.
            unsafe { function.prepare(shape, values.as_ptr(), stream) }.and_then(|submit| submit()).map_err(
                |error| {
                    error.because(format_args!("a launch of `{}` from the device failed: {shape:?}", function.name()))
                },
            )?;
        }
    }

    fn function(&self, program: &Arc<Program>, address: u64) -> Result<Arc<Function>> {
        let mut known = self.0.lock();
        if let Some(function) = known.get(&address) {
            return Ok(function.clone());
        }
        let mut kernels =
            program.images.iter().flat_map(|image| image.kernels.iter().map(move |kernel| (kernel, image)));
        let found = kernels.find(|(kernel, _)| anychip_protocol::function_address(&kernel.name) == address);
        let (signature, image) = found.ok_or(Error::InvalidFunction)?;
        let function = Arc::new(Function::new(0, program.clone(), signature.clone(), image));
        Ok(known.entry(address).or_insert(function).clone())
    }
}

/// Waits for the stream, and empties the variable.
fn take_requests(stream: &Stream, address: usize, room: usize) -> Result<Vec<Request>> {
    let word = |bytes: &[u8], at: usize| u32::from_le_bytes(*bytes[at..].first_chunk().expect("the header is whole"));
    let long = |bytes: &[u8], at: usize| u64::from(word(bytes, at)) | u64::from(word(bytes, at + 4)) << 32;
    // SAFETY: Every read stays within the variable.
    let read = |address, size| unsafe { stream.read(address, size) };
    let used = long(&read(address, 8)?, 0) as usize;
    if used == 0 {
        return Ok(Vec::new());
    }
    // SAFETY: The variable starts with this count, and with the latest failure.
    unsafe { stream.submit(Command::Write { to: address, data: &[0; 16] }) }?;
    if used > room {
        return Err(Error::OutOfMemory
            .because(format_args!("one kernel's launches need {used} bytes, and the limit is {room}")));
    }
    let all = read(address + HEADER_BYTES, used)?;
    let (mut rest, mut requests) = (&all[..], Vec::new());
    while let Some(header) = rest.first_chunk::<HEADER_BYTES>() {
        let size = word(header, 44) as usize;
        let arguments = rest.get(HEADER_BYTES..size).ok_or(Error::IllegalAddress)?.to_vec();
        let dimensions = |start: usize| [0, 4, 8].map(|offset| word(header, start + offset));
        let shape = Shape::new(dimensions(16), dimensions(28), word(header, 40) as usize);
        let request = Request { kernel: long(header, 0), is_tail: long(header, 8) == TAIL_STREAM, shape, arguments };
        requests.extend((request.kernel != 0).then_some(request));
        rest = &rest[size..];
    }
    Ok(requests)
}
