//! Streams and events.

use crate::boundary::only;
use crate::handles::{EVENTS, STREAMS};
use crate::types::*;
use anychip_runtime::{self as runtime, Error, Result, Role, require};
use std::ffi::c_void;

functions! {
    #![streams]
    cudaStreamCreate, hipStreamCreate (stream: Out<Stream>) => stream.set_with(|| create(STREAM_DEFAULT, 0));
    cudaStreamCreateWithFlags, hipStreamCreateWithFlags (stream: Out<Stream>, flags: u32) =>
        stream.set_with(|| create(flags, 0));
    cudaStreamCreateWithPriority, hipStreamCreateWithPriority (stream: Out<Stream>, flags: u32, priority: i32) =>
        stream.set_with(|| create(flags, priority));
    cudaStreamDestroy, hipStreamDestroy (stream: Stream) => STREAMS.remove(stream.0).map(drop);
    cudaStreamSynchronize, hipStreamSynchronize (stream: Stream) => stream.get()?.synchronize();
    cudaStreamQuery, hipStreamQuery (stream: Stream) => stream.get()?.query();
    cudaStreamGetFlags, hipStreamGetFlags (stream: Stream, flags: Out<u32>) =>
        flags.set(if stream.get()?.role() == Role::NonBlocking { STREAM_NON_BLOCKING } else { STREAM_DEFAULT });
    cudaStreamGetPriority, hipStreamGetPriority (stream: Stream, priority: Out<i32>) =>
        priority.set(stream.get()?.priority());
    cudaStreamGetId (stream: Stream, id: Out<u64>) => id.set(stream.get()?.id());
    hipStreamGetDevice (stream: Stream, device: Out<i32>) => device.set(stream.get()?.device().ordinal());
    // No call begins a capture.
    cudaStreamIsCapturing, hipStreamIsCapturing (stream: Stream, status: Out<CaptureStatus>) =>
        stream.get().and_then(|_| status.set(CaptureStatus::StreamCaptureStatusNone));
    cudaStreamWaitEvent, hipStreamWaitEvent (stream: Stream, event: Event, flags: u32 = 0) =>
        only(flags, EVENT_WAIT_EXTERNAL).and_then(|()| event.get()?.hold(&*stream.get()?));
    cudaLaunchHostFunc, hipLaunchHostFunc (stream: Stream, function: HostFunction, data: *mut c_void) => {
        let (function, data) = (function.ok_or(Error::InvalidValue)?, data as usize);
        stream.get()?.call(move |outcome| if outcome.is_ok() { function(data as _) })
    };
    cudaStreamAddCallback, hipStreamAddCallback (stream: Stream, callback: StreamCallback, data: *mut c_void, flags: u32) => {
        only(flags, 0)?;
        let (callback, data) = (callback.ok_or(Error::InvalidValue)?, data as usize);
        stream.get()?.call(move |outcome| callback(stream, outcome.into(), data as _))
    };

    cudaEventCreate, hipEventCreate (event: Out<Event>) => event.set_with(|| create_event(EVENT_DEFAULT));
    cudaEventCreateWithFlags, hipEventCreateWithFlags (event: Out<Event>, flags: u32) =>
        event.set_with(|| create_event(flags));
    cudaEventDestroy, hipEventDestroy (event: Event) => EVENTS.remove(event.0).map(drop);
    cudaEventRecord, hipEventRecord (event: Event, stream: Stream = 0) => event.get()?.record(&*stream.get()?);
    cudaEventRecordWithFlags, hipEventRecordWithFlags (event: Event, stream: Stream = 0, flags: u32 = 0) =>
        only(flags, EVENT_RECORD_EXTERNAL).and_then(|()| event.get()?.record(&*stream.get()?));
    cudaEventSynchronize, hipEventSynchronize (event: Event) => event.get()?.synchronize();
    cudaEventQuery, hipEventQuery (event: Event) => event.get()?.query();
    cudaEventElapsedTime, hipEventElapsedTime (milliseconds: Out<f32>, start: Event, end: Event) =>
        milliseconds.set_with(|| end.get()?.milliseconds_since(&*start.get()?));
}

fn create(flags: u32, priority: i32) -> Result<Stream> {
    only(flags, STREAM_NON_BLOCKING)?;
    Ok(Stream(STREAMS.insert(runtime::Stream::create(flags == STREAM_DEFAULT, priority)?)))
}

fn create_event(flags: u32) -> Result<Event> {
    let fences = EVENT_DISABLE_SYSTEM_FENCE | EVENT_RELEASE_TO_DEVICE | EVENT_RELEASE_TO_SYSTEM;
    only(flags, EVENT_BLOCKING_SYNC | EVENT_DISABLE_TIMING | EVENT_INTERPROCESS | fences)?;
    let is_timed = flags & EVENT_DISABLE_TIMING == 0;
    require(!is_timed || flags & EVENT_INTERPROCESS == 0)?;
    Ok(Event(EVENTS.insert(runtime::Event::create(is_timed)?)))
}
