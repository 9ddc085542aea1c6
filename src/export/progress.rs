//! How long work tells of itself.

pub trait Progress: Sync {
    /// This many more frames are to be drawn.
    fn expect(&self, frames: usize);
    fn frame_done(&self);
}

pub struct Silent;

impl Progress for Silent {
    fn expect(&self, _frames: usize) {}

    fn frame_done(&self) {}
}
