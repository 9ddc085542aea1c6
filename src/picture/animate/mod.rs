//! A replay in time.

pub mod animation;
pub mod moment;
pub mod motion;
mod movers;
mod recorder;
mod sequence;
mod strike;
pub mod timeline;
pub mod timing;
mod variations;
