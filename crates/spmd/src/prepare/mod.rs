//! Changes to the code of one thread that make it analysable, or its vector form faster.

mod broadcasts;
mod canonical;
mod private;
mod transfers;
mod version;

pub use broadcasts::protect_broadcasts;
pub use canonical::canonicalise;
pub use private::spread_private_memory;
pub use version::version;
