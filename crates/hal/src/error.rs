pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("out of memory")]
    OutOfMemory,
    /// The device or its driver is absent, or a setting for it is wrong.
    #[error("{0}")]
    Unavailable(String),
    #[error("{0}")]
    Unsupported(String),
    #[error("{0}")]
    BadCode(String),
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
    IllegalInstruction,
    StackOverflow,
    Assert,
    Trap,
}
