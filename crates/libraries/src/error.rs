//! The ways in which a call fails. Each library has its own numbers for them.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    InvalidValue,
    InvalidHandle,
    OutOfMemory,
    /// There is no device, or something else that the library needs.
    NotInitialized,
    /// What it is that we lack. It is printed, with the function's name.
    Unsupported(&'static str),
    /// The device or the stream refused the work.
    Execution(anychip_runtime::Error),
    /// A number of the library's own.
    Status(u32),
}

pub type Result<T> = std::result::Result<T, Error>;

impl From<anychip_runtime::Error> for Error {
    fn from(error: anychip_runtime::Error) -> Self {
        use anychip_runtime::Error as Runtime;
        match error {
            Runtime::InvalidValue => Self::InvalidValue,
            Runtime::InvalidHandle => Self::InvalidHandle,
            Runtime::OutOfMemory => Self::OutOfMemory,
            Runtime::NoDevice => Self::NotInitialized,
            other => Self::Execution(other),
        }
    }
}

/// For a failure that comes after the call has returned.
impl From<Error> for anychip_runtime::Error {
    fn from(error: Error) -> Self {
        match error {
            Error::Execution(error) => error,
            Error::OutOfMemory => Self::OutOfMemory,
            Error::Unsupported(what) => Self::NotSupported.because(format_args!("{what} is not supported")),
            _ => Self::InvalidValue,
        }
    }
}

/// Checks an argument.
pub fn require(condition: bool) -> Result<()> {
    if condition { Ok(()) } else { Err(Error::InvalidValue) }
}
