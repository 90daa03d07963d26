//! What happens around every exported function.

use crate::types::Status;
use anychip_runtime::{Error, Result, require};
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

thread_local! {
    pub static LAST_ERROR: Cell<Status> = const { Cell::new(Status::Success) };
    /// The current call came through a `_ptsz` name.
    pub static USES_THREAD_STREAM: Cell<bool> = const { Cell::new(false) };
}

/// Runs a call, keeps its panic from reaching C, and notes its error.
pub fn status(call: impl FnOnce() -> Result<()>) -> Status {
    let status = catch_unwind(AssertUnwindSafe(call)).unwrap_or(Err(Error::Unknown)).into();
    if status != Status::Success && status != Status::ErrorNotReady {
        LAST_ERROR.set(status);
    }
    status
}

pub const fn is_driver_name(name: &str) -> bool {
    matches!(name.as_bytes(), [b'c', b'u', b'A'..=b'Z', ..])
}

pub const fn is_hip_name(name: &str) -> bool {
    matches!(name.as_bytes(), [b'h', ..])
}

/// The driver API has no last error, and fewer codes.
pub fn as_driver(call: impl FnOnce() -> Status) -> Status {
    let last = LAST_ERROR.get();
    let status = call();
    LAST_ERROR.set(last);
    match status {
        Status::ErrorInvalidDeviceFunction => Status::ErrorInvalidResourceHandle,
        Status(9..100) => Status::ErrorInvalidValue,
        shared => shared,
    }
}

/// HIP reports a failed assertion as any other failure of a kernel.
pub fn spelled(status: Status, is_hip: bool) -> Status {
    if is_hip && status == Status::ErrorAssert { Status::ErrorLaunchFailure } else { status }
}

pub fn directly<T>(call: impl FnOnce() -> T) -> T {
    call()
}

pub fn with_thread_stream<T>(call: impl FnOnce() -> T) -> T {
    let before = USES_THREAD_STREAM.replace(true);
    let result = call();
    USES_THREAD_STREAM.set(before);
    result
}

/// Checks that no flag is set but those allowed.
pub fn only(flags: u32, allowed: u32) -> Result<()> {
    require(flags & !allowed == 0)
}

impl From<Result<()>> for Status {
    fn from(result: Result<()>) -> Self {
        let Err(error) = result else { return Self::Success };
        match error {
            Error::InvalidValue => Self::ErrorInvalidValue,
            Error::OutOfMemory => Self::ErrorMemoryAllocation,
            Error::InvalidConfiguration => Self::ErrorInvalidConfiguration,
            Error::InvalidPitch => Self::ErrorInvalidPitchValue,
            Error::InvalidSymbol => Self::ErrorInvalidSymbol,
            Error::InvalidDirection => Self::ErrorInvalidMemcpyDirection,
            Error::InvalidFunction => Self::ErrorInvalidDeviceFunction,
            Error::NoDevice => Self::ErrorNoDevice,
            Error::InvalidDevice => Self::ErrorInvalidDevice,
            Error::InvalidImage => Self::ErrorInvalidKernelImage,
            Error::UnsupportedKernel => Self::ErrorNoKernelImageForDevice,
            Error::UnsupportedLimit => Self::ErrorUnsupportedLimit,
            Error::CompilerFailed => Self::ErrorInvalidPtx,
            Error::CompilerNotFound => Self::ErrorJitCompilerNotFound,
            Error::InvalidHandle => Self::ErrorInvalidResourceHandle,
            Error::NotReady => Self::ErrorNotReady,
            Error::MisalignedAddress => Self::ErrorMisalignedAddress,
            Error::PeerAccessAlreadyEnabled => Self::ErrorPeerAccessAlreadyEnabled,
            Error::PeerAccessNotEnabled => Self::ErrorPeerAccessNotEnabled,
            Error::AlreadyRegistered => Self::ErrorHostMemoryAlreadyRegistered,
            Error::NotRegistered => Self::ErrorHostMemoryNotRegistered,
            Error::CooperativeLaunchTooLarge => Self::ErrorCooperativeLaunchTooLarge,
            Error::NotSupported => Self::ErrorNotSupported,
            Error::NotFound => Self::ErrorSymbolNotFound,
            Error::FileNotFound => Self::ErrorFileNotFound,
            Error::OperatingSystem => Self::ErrorOperatingSystem,
            Error::InvalidContext => Self::ErrorDeviceUninitialized,
            Error::IllegalState => Self::ErrorIllegalState,
            Error::InvalidChannels => Self::ErrorInvalidChannelDescriptor,
            Error::InvalidFilter => Self::ErrorInvalidFilterSetting,
            Error::InvalidReadMode => Self::ErrorInvalidNormSetting,
            Error::CaptureUnsupported => Self::ErrorStreamCaptureUnsupported,
            Error::CaptureInvalidated => Self::ErrorStreamCaptureInvalidated,
            Error::CaptureMerge => Self::ErrorStreamCaptureMerge,
            Error::CaptureUnmatched => Self::ErrorStreamCaptureUnmatched,
            Error::CaptureUnjoined => Self::ErrorStreamCaptureUnjoined,
            Error::CaptureIsolation => Self::ErrorStreamCaptureIsolation,
            Error::CaptureImplicit => Self::ErrorStreamCaptureImplicit,
            Error::CapturedEvent => Self::ErrorCapturedEvent,
            Error::CaptureWrongThread => Self::ErrorStreamCaptureWrongThread,
            Error::GraphUpdateFailed => Self::ErrorGraphExecUpdateFailure,
            Error::IllegalAddress => Self::ErrorIllegalAddress,
            Error::IllegalInstruction => Self::ErrorIllegalInstruction,
            Error::StackOverflow => Self::ErrorHardwareStackError,
            Error::Assert => Self::ErrorAssert,
            Error::Trap => Self::ErrorLaunchFailure,
            Error::Unknown => Self::ErrorUnknown,
        }
    }
}
