//! Who walks where, and in what order.

pub mod assignment;
pub mod ground;
pub mod relay;
pub mod transport;
