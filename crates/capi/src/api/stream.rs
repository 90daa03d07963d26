//! Streams and events.

use crate::boundary::only;
use crate::handles::{EVENTS, STREAMS};
use crate::types::*;
use anychip_runtime::graph::Operation;
use anychip_runtime::{self as runtime, Comparison, Error, Result, Role, WordCommand, require};
use std::ffi::c_void;

functions! {
    #![streams]
    cudaStreamCreate, hipStreamCreate (stream: Out<Stream>) => stream.set_with(|| create(STREAM_DEFAULT, 0));
    cudaStreamCreateWithFlags, hipStreamCreateWithFlags, cuStreamCreate (stream: Out<Stream>, flags: u32) =>
        stream.set_with(|| create(flags, 0));
    cudaStreamCreateWithPriority, hipStreamCreateWithPriority, cuStreamCreateWithPriority (stream: Out<Stream>, flags: u32, priority: i32) =>
        stream.set_with(|| create(flags, priority));
    cudaStreamDestroy, hipStreamDestroy, cuStreamDestroy (stream: Stream) => STREAMS.remove(stream.0).map(drop);
    cudaStreamSynchronize, hipStreamSynchronize, cuStreamSynchronize (stream: Stream) => stream.get()?.synchronize();
    cudaStreamQuery, hipStreamQuery, cuStreamQuery (stream: Stream) => stream.get()?.query();
    cudaStreamGetFlags, hipStreamGetFlags, cuStreamGetFlags (stream: Stream, flags: Out<u32>) =>
        flags.set(if stream.get()?.role() == Role::NonBlocking { STREAM_NON_BLOCKING } else { STREAM_DEFAULT });
    cudaStreamGetPriority, hipStreamGetPriority, cuStreamGetPriority (stream: Stream, priority: Out<i32>) =>
        priority.set(stream.get()?.priority());
    cudaStreamGetId (stream: Stream, id: Out<u64>) => id.set(stream.get()?.id());
    hipStreamGetDevice (stream: Stream, device: Out<i32>) => device.set(stream.get()?.device().ordinal());
    cudaStreamWaitEvent, hipStreamWaitEvent, cuStreamWaitEvent (stream: Stream, event: Event, flags: u32 = 0) =>
        {
        only(flags, EVENT_WAIT_EXTERNAL)?;
        let (event, stream) = (event.get()?, stream.get()?);
        if flags != 0 && stream.capture_with(|| Ok(Operation::Wait(event.clone())))? { Ok(()) } else { event.hold(&stream) }
    };
    cudaLaunchHostFunc, hipLaunchHostFunc, cuLaunchHostFunc (stream: Stream, function: HostFunction, data: *mut c_void) =>
        Operation::Host(function.ok_or(Error::InvalidValue)?, data as usize).enqueue(&*stream.get()?);
    cudaStreamAddCallback, hipStreamAddCallback (stream: Stream, callback: StreamCallback, data: *mut c_void, flags: u32) => {
        only(flags, 0)?;
        let (callback, data) = (callback.ok_or(Error::InvalidValue)?, data as usize);
        stream.get()?.call(move |outcome| callback(stream, outcome.into(), data as _))
    };
    cuStreamWriteValue32, hipStreamWriteValue32 (stream: Stream, pointer: DevicePointer, value: u32, flags: u32) =>
        write_word(stream, pointer, value.into(), 4, flags);
    cuStreamWriteValue64, hipStreamWriteValue64 (stream: Stream, pointer: DevicePointer, value: u64, flags: u32) =>
        write_word(stream, pointer, value, 8, flags);
    cuStreamWaitValue32 (stream: Stream, pointer: DevicePointer, value: u32, flags: u32) =>
        await_word(stream, pointer, [value.into(), u64::MAX], 4, flags);
    cuStreamWaitValue64 (stream: Stream, pointer: DevicePointer, value: u64, flags: u32) =>
        await_word(stream, pointer, [value, u64::MAX], 8, flags);
    hipStreamWaitValue32 (stream: Stream, pointer: DevicePointer, value: u32, flags: u32, mask: u32 = "0xffffffffu") =>
        await_word(stream, pointer, [value.into(), mask.into()], 4, flags);
    hipStreamWaitValue64 (stream: Stream, pointer: DevicePointer, value: u64, flags: u32, mask: u64 = "~0ull") =>
        await_word(stream, pointer, [value, mask], 8, flags);

    cudaEventCreate, hipEventCreate (event: Out<Event>) => event.set_with(|| create_event(EVENT_DEFAULT));
    cudaEventCreateWithFlags, hipEventCreateWithFlags, cuEventCreate (event: Out<Event>, flags: u32) =>
        event.set_with(|| create_event(flags));
    cudaEventDestroy, hipEventDestroy, cuEventDestroy (event: Event) => EVENTS.remove(event.0).map(drop);
    cudaEventRecord, hipEventRecord, cuEventRecord (event: Event, stream: Stream = 0) => event.get()?.record(&*stream.get()?);
    cudaEventRecordWithFlags, hipEventRecordWithFlags (event: Event, stream: Stream = 0, flags: u32 = 0) =>
        {
        only(flags, EVENT_RECORD_EXTERNAL)?;
        if flags == 0 { event.get()?.record(&*stream.get()?) } else { Operation::Record(event.get()?).enqueue(&*stream.get()?) }
    };
    cudaEventSynchronize, hipEventSynchronize, cuEventSynchronize (event: Event) => event.get()?.synchronize();
    cudaEventQuery, hipEventQuery, cuEventQuery (event: Event) => event.get()?.query();
    cudaEventElapsedTime, hipEventElapsedTime, cuEventElapsedTime (milliseconds: Out<f32>, start: Event, end: Event) =>
        milliseconds.set_with(|| end.get()?.milliseconds_since(&*start.get()?));
}

fn create(flags: u32, priority: i32) -> Result<Stream> {
    only(flags, STREAM_NON_BLOCKING)?;
    Ok(Stream(STREAMS.insert(runtime::Stream::create(flags == STREAM_DEFAULT, priority)?)))
}

fn write_word(stream: Stream, pointer: DevicePointer, value: u64, bytes: usize, flags: u32) -> Result<()> {
    only(flags, WRITE_NO_BARRIER)?;
    stream.get()?.use_word(WordCommand { address: pointer.0 as usize, bytes, value, awaited: None })
}

fn await_word(stream: Stream, pointer: DevicePointer, [value, mask]: [u64; 2], bytes: usize, flags: u32) -> Result<()> {
    let in_order = [Comparison::AtLeast, Comparison::Equal, Comparison::And, Comparison::Nor];
    let awaited = Some((*in_order.get(flags as usize).ok_or(Error::InvalidValue)?, mask));
    stream.get()?.use_word(WordCommand { address: pointer.0 as usize, bytes, value, awaited })
}

fn create_event(flags: u32) -> Result<Event> {
    let fences = EVENT_DISABLE_SYSTEM_FENCE | EVENT_RELEASE_TO_DEVICE | EVENT_RELEASE_TO_SYSTEM;
    only(flags, EVENT_BLOCKING_SYNC | EVENT_DISABLE_TIMING | EVENT_INTERPROCESS | fences)?;
    let is_timed = flags & EVENT_DISABLE_TIMING == 0;
    require(!is_timed || flags & EVENT_INTERPROCESS == 0)?;
    let event = if flags & EVENT_INTERPROCESS == 0 {
        runtime::Event::create(is_timed)
    } else {
        runtime::Event::create_shared()
    };
    Ok(Event(EVENTS.insert(event?)))
}
