//! How a picture is to look.

use rustc_hash::FxHashSet;

use super::sizes::Size;
use super::theme::Theme;
use crate::picture::scene::rgb::Rgb;
use crate::rules::Board;
use crate::scenario::{Crop, Part, Parts};
use crate::words::Lang;

#[derive(Clone, Debug)]
pub struct Look {
    pub theme: Theme,
    pub lang: Lang,
    pub crop: Crop,
    /// Otherwise an animation chooses its own.
    pub is_crop_asked: bool,
    pub is_flipped: bool,
    pub has_coordinates: bool,
    pub is_bare: bool,
    pub parts: Parts,
    /// Those that a page sets as its own text. They are not drawn, but take time to read.
    pub parts_apart: Vec<Part>,
    pub is_transparent: bool,
    pub size: Size,
    /// What the author has written on the board, which no footnote may take for its sign.
    pub short_labels: FxHashSet<String>,
    /// The colours of the scenario's marks, in the order of first use.
    pub mark_colours: Vec<Option<[u8; 3]>>,
}

/// How a mark is drawn. In grey, its colour becomes a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ink {
    pub colour: Rgb,
    /// Below [`PATTERNS`]; 0 is plain.
    pub pattern: usize,
}

/// In cells along its longer side. It holds a Ram of eleven before and after its strike.
const LARGEST_STEADY_BOARD: usize = 17;

pub const PATTERNS: usize = 8;

impl Ink {
    pub fn plain(colour: Rgb) -> Self {
        Self { colour, pattern: 0 }
    }

    /// A dash and a gap for a line of this width with round ends.
    pub fn dashes(self, width: f32) -> Option<[f32; 2]> {
        [None, Some([1.6, 2.2]), Some([0.01, 1.7]), Some([5.0, 2.2])][self.pattern % 4]
            .map(|lengths| lengths.map(|length| length * width))
    }
}

impl Look {
    pub fn shows(&self, part: Part) -> bool {
        self.parts.0.get(&part).copied().unwrap_or(!self.is_bare || part.is_on_board())
    }

    /// In the picture or beside it.
    pub fn tells(&self, part: Part) -> bool {
        self.shows(part) || self.parts_apart.contains(&part)
    }

    /// Some parts are shown in full only on request.
    pub fn insists_on(&self, part: Part) -> bool {
        self.parts.0.get(&part) == Some(&true)
    }

    /// Whether anything but boards is shown.
    pub fn has_words(&self) -> bool {
        Part::ALL.into_iter().any(|part| !part.is_on_board() && part != Part::Subtitles && self.shows(part))
    }

    /// An animation is never transparent, and on a large board it comes near for what decides a turn.
    pub fn animated(&self, board: &Board) -> Self {
        let follows = self.crop == Crop::Follow || (!self.is_crop_asked && board.range().side() > LARGEST_STEADY_BOARD);
        let crop = if follows { Crop::Follow } else { self.crop };
        Self { crop, is_transparent: false, size: Size { has_large_text: follows, ..self.size }, ..self.clone() }
    }

    /// For a page that sets titles and captions as its own text.
    pub fn without_prose(mut self) -> Self {
        let prose = [Part::Title, Part::Caption, Part::Verdict, Part::Narration];
        self.parts_apart = prose.into_iter().filter(|&part| self.tells(part)).collect();
        self.parts.0.extend(prose.map(|part| (part, false)));
        self
    }

    pub fn ink(&self, own: Option<[u8; 3]>) -> Ink {
        let theme = &self.theme;
        if !theme.greyscale {
            return Ink::plain(own.map_or(theme.mark, Rgb));
        }
        let pattern = self.mark_colours.iter().take(PATTERNS).position(|&known| known == own).unwrap_or(0);
        Ink { colour: if pattern < 4 { theme.mark } else { theme.mark.mix(theme.board, 0.5) }, pattern }
    }
}
