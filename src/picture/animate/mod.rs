//! A replay in time.

pub mod acts;
pub mod animation;
pub mod footage;
mod groups;
pub mod moment;
pub mod motion;
mod movers;
pub mod recorder;
mod sequence;
mod shots;
mod strike;
pub mod timeline;
pub mod timing;
mod variations;
