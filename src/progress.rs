//! How long work tells of itself.

pub trait Progress: Sync {
    /// This many more parts are to be done: frames to draw, or turns to review.
    fn expect(&self, parts: usize);
    fn part_done(&self);
}

pub struct Silent;

impl Progress for Silent {
    fn expect(&self, _parts: usize) {}

    fn part_done(&self) {}
}
