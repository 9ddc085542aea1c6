//! How long each frame stays, the same in a GIF, a video and the page's player.

/// How finely an animation shows the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Pace {
    #[default]
    Step,
    Move,
    Turn,
}

impl Pace {
    pub const ALL: [Pace; 3] = [Self::Step, Self::Move, Self::Turn];
    pub const NAMES: [&str; 3] = ["step", "move", "turn"];
}

/// Browsers stretch a shorter delay to 10. In hundredths of a second, like all delays.
pub const SHORTEST_DELAY: u32 = 2;
/// A frame of smooth motion: 25 a second.
pub const TICK: u32 = 4;
pub const LAST_DELAY: u32 = 300;
pub const SPEEDS: std::ops::RangeInclusive<f64> = 0.05..=1000.0;

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub pace: Pace,
    /// Pieces glide, where otherwise they jump from cell to cell.
    pub is_smooth: bool,
    pub speed: f64,
    pub is_looped: bool,
    /// A frame of smooth motion: [`TICK`], or a part of it for a video with a rate of its own. No length depends on it.
    pub tick: u32,
    /// A frame while the view moves. Each is a whole picture, which only a video can afford many of.
    pub pan_tick: u32,
}

impl Default for Timing {
    fn default() -> Self {
        Self { pace: Pace::Step, is_smooth: true, speed: 1.0, is_looped: true, tick: TICK, pan_tick: 5 * TICK }
    }
}

impl Timing {
    pub fn hundredths(self, seconds: f64) -> u32 {
        ((seconds * 100.0 / self.speed).round() as u32).max(SHORTEST_DELAY)
    }
}
