use anychip_hal::{self as hal, Fault, settings::Level};
use parking_lot::Mutex;
use std::fmt::Display;

pub type Result<T> = std::result::Result<T, Error>;

/// Why a call failed. Where there is more to say, it has been [`report`]ed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    InvalidValue,
    OutOfMemory,
    InvalidConfiguration,
    InvalidPitch,
    InvalidSymbol,
    InvalidDirection,
    InvalidFunction,
    NoDevice,
    InvalidDevice,
    InvalidImage,
    /// The device cannot run this kernel.
    UnsupportedKernel,
    UnsupportedLimit,
    CompilerFailed,
    CompilerNotFound,
    InvalidHandle,
    NotReady,
    PeerAccessAlreadyEnabled,
    PeerAccessNotEnabled,
    AlreadyRegistered,
    NotRegistered,
    CooperativeLaunchTooLarge,
    NotSupported,
    NotFound,
    FileNotFound,
    OperatingSystem,
    InvalidContext,
    IllegalState,
    InvalidChannels,
    InvalidFilter,
    InvalidReadMode,
    CaptureUnsupported,
    CaptureInvalidated,
    CaptureMerge,
    CaptureUnmatched,
    CaptureUnjoined,
    CaptureIsolation,
    CaptureImplicit,
    CapturedEvent,
    CaptureWrongThread,
    GraphUpdateFailed,
    IllegalAddress,
    MisalignedAddress,
    IllegalInstruction,
    StackOverflow,
    Assert,
    Trap,
    Unknown,
}

impl Error {
    /// Reports the detail behind this error.
    pub fn because(self, detail: impl Display) -> Self {
        report(detail);
        self
    }
}

impl From<hal::Error> for Error {
    fn from(error: hal::Error) -> Self {
        let kind = match error {
            hal::Error::OutOfMemory => return Self::OutOfMemory,
            hal::Error::Unavailable(_) | hal::Error::BadSetting(_) => Self::NoDevice,
            hal::Error::Unsupported(_) => Self::NotSupported,
            hal::Error::BadCode(_) => Self::InvalidImage,
            hal::Error::BadArgument(_) => Self::InvalidValue,
            hal::Error::Driver(_) => Self::Unknown,
            hal::Error::Fault(Fault::IllegalAddress, _) => Self::IllegalAddress,
            hal::Error::Fault(Fault::MisalignedAddress, _) => Self::MisalignedAddress,
            hal::Error::Fault(Fault::IllegalInstruction, _) => Self::IllegalInstruction,
            hal::Error::Fault(Fault::StackOverflow, _) => Self::StackOverflow,
            hal::Error::Fault(Fault::Assert, _) => Self::Assert,
            hal::Error::Fault(Fault::Trap, _) => Self::Trap,
        };
        kind.because(error)
    }
}

/// Prints a line on standard error, unless it is the same as the last.
pub fn report(detail: impl Display) {
    static LAST: Mutex<String> = Mutex::new(String::new());
    let line = detail.to_string();
    if std::mem::replace(&mut *LAST.lock(), line.clone()) != line {
        Level::Error.log(line);
    }
}

/// A symbol as its source spells it.
pub(crate) fn readable(symbol: &str) -> String {
    cpp_demangle::Symbol::new(anychip_image::host_name(symbol))
        .ok()
        .filter(|_| symbol.starts_with("_Z"))
        .and_then(|symbol| symbol.demangle().ok())
        .unwrap_or_else(|| symbol.into())
}

/// Checks an argument.
pub fn require(condition: bool) -> Result<()> {
    if condition { Ok(()) } else { Err(Error::InvalidValue) }
}
