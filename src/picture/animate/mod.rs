//! A replay in time.

pub mod animation;
pub mod moment;
mod sequence;
pub mod timeline;
pub mod timing;
