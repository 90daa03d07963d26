//! Changes to the code of one thread that make it analysable, or its vector form faster.

mod canonical;
mod private;
mod transfers;
mod version;

pub use canonical::canonicalise;
pub use private::spread_private_memory;
pub use version::version;
