//! Who walks where, and in what order.
//!
//! `occupy` fills cells with pieces of any colour, and `rearrange` brings each colour to its own. The rest serves them.

pub mod assignment;
mod errands;
pub mod ground;
pub mod misplaced;
pub mod occupy;
pub mod rearrange;
mod relay;
mod stepwise;
mod transport;
