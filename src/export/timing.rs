//! How long each frame stays, the same in a GIF, a video and the page's player.

use crate::picture::film::Frame;

/// Browsers stretch a shorter delay to 10. In hundredths of a second, like all delays.
pub const SHORTEST_DELAY: u32 = 2;
const LAST_DELAY: u32 = 300;

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub speed: f64,
    pub is_looped: bool,
}

impl Default for Timing {
    fn default() -> Self {
        Self { speed: 1.0, is_looped: true }
    }
}

impl Timing {
    pub fn delay(self, frame: &Frame) -> u32 {
        self.hundredths(frame.seconds).max(if frame.is_last { LAST_DELAY } else { 0 })
    }

    pub fn hundredths(self, seconds: f64) -> u32 {
        ((seconds * 100.0 / self.speed).round() as u32).max(SHORTEST_DELAY)
    }
}
