//! Writes what is said into a film's frames.

use std::io;
use std::rc::Rc;

use super::subtitles::Cue;
use crate::picture::animate::footage::{Frame, Screen};
use crate::picture::animate::timing::SHORTEST_DELAY;
use crate::picture::layout::speech::Speech;
use crate::picture::scene::model::{Layer, Placed};

/// Stands between a film and its screen. While a cue is shown, the scene's own words are not.
pub struct Speaker<'f> {
    speech: &'f Speech,
    /// Those that have not ended.
    cues: &'f [&'f Cue],
    /// The first of them as letters, once it has begun.
    written: Option<Rc<Vec<Placed>>>,
    time: u64,
}

impl<'f> Speaker<'f> {
    pub fn new(speech: &'f Speech, cues: &'f [&'f Cue]) -> Self {
        Self { speech, cues, written: None, time: 0 }
    }

    /// Cuts a frame where a cue begins or ends within it. The scene's own words are also hidden before `quiet_until`, so that they do not flash.
    pub fn show(&mut self, frame: Frame, quiet_until: u64, screen: &mut Screen) -> io::Result<()> {
        // No frame may be shorter than this, so a change that is nearer to a frame's edge is made there.
        let least = u64::from(SHORTEST_DELAY);
        let end = self.time + u64::from(frame.delay);
        while self.time < end {
            while let [over, rest @ ..] = self.cues
                && over.time.end < self.time + least
            {
                (self.cues, self.written) = (rest, None);
            }
            let next = self.cues.first();
            let now = next.filter(|cue| cue.time.start < self.time + least);
            let change = now.map(|cue| cue.time.end).or(next.map(|cue| cue.time.start));
            let change = change.into_iter().chain([quiet_until]).filter(|&change| change >= self.time + least).min();
            let until = change.filter(|&change| change + least <= end).unwrap_or(end);
            let letters =
                now.map(|cue| self.written.get_or_insert_with(|| self.speech.draw(&cue.words).into()).clone());
            let letters = letters.or((self.time + least <= quiet_until).then(Rc::default));
            let draw = &|| {
                let mut scene = (frame.draw)();
                letters.iter().for_each(|letters| scene.layers[Layer::Text as usize] = letters.clone());
                scene
            };
            screen(Frame { draw, delay: (until - self.time) as u32, ..frame })?;
            self.time = until;
        }
        Ok(())
    }
}
