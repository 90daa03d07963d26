pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("out of memory")]
    OutOfMemory,
    /// The device or its driver is absent, so another back end may be tried.
    #[error("{0}")]
    Unavailable(String),
    /// The text names the setting and its choices.
    #[error("{0}")]
    BadSetting(String),
    #[error("{0}")]
    Unsupported(String),
    #[error("{0}")]
    BadCode(String),
    /// The program gave a token, file or range that the back end cannot use.
    #[error("{0}")]
    BadArgument(String),
    /// A kernel failed, and the device runs no more until it is reset. The text names the kernel.
    #[error("{1}")]
    Fault(Fault, String),
    /// Any other failure, with the driver's own code.
    #[error("{0}")]
    Driver(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    IllegalAddress,
    MisalignedAddress,
    IllegalInstruction,
    StackOverflow,
    Assert,
    Trap,
}
