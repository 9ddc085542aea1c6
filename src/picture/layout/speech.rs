//! What is said over a film, written at the foot of its picture.

use super::stage::Stage;
use crate::picture::scene::model::{Placed, Rect};
use crate::picture::scene::text::{TextStyle, Typesetter};
use crate::picture::style::look::Look;

/// The canvas's short side in ems, for the largest text and for the smallest.
const LARGEST: f32 = 14.0;
const SMALLEST: f32 = 80.0;

pub struct Speech {
    room: Rect,
    style: TextStyle,
    letters: Typesetter,
}

impl Speech {
    /// In the one largest size at which each of `cues` fits.
    pub fn fitted<'c>(look: &Look, stage: &Stage, cues: impl Iterator<Item = &'c str>) -> Self {
        let (room, short_side) = (stage.speech_room(), stage.canvas.0.min(stage.canvas.1) as f32);
        let style_of = |size: f32| TextStyle::new(look.theme.bold, size, look.theme.ink);
        let mut size = short_side / LARGEST;
        for words in cues {
            let height = |style: TextStyle| style.wrap(words, room.width() as f32).len() as i32 * style.line_height();
            while height(style_of(size)) > room.height() && size > short_side / SMALLEST {
                size *= 0.96;
            }
        }
        Self { room, style: style_of(size), letters: Typesetter::default() }
    }

    pub fn draw(&self, words: &str) -> Vec<Placed> {
        let (room, style) = (self.room, self.style);
        let lines = style.wrap_evenly(words, room.width() as f32);
        let mut top = room.top + (room.height() - lines.len() as i32 * style.line_height()) / 2;
        self.letters.centred_lines(&lines, style, room.left.midpoint(room.right), &mut top)
    }
}
