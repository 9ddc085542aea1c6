//! The one layout of a film: where every scene has its board and its words, and how large the text is.

use super::canvas::{EMS_A_SIDE, narrowest_ems, too_small};
use super::page::{self, Fit, Needs, Page, Slack};
use crate::limits;
use crate::picture::scene::model::Rect;
use crate::picture::style::look::Look;
use crate::picture::style::sizes::{self, MILLIMETRES_A_SCREEN_PIXEL, Metrics, SMALLEST_CELL};
use crate::rules::{Cell, Range};
use crate::scenario::Part;
use crate::words::Message;

/// The pieces in a tray, whatever the board's cells are.
const TRAY_PIECE_EMS: f32 = 1.5;
/// The share of the height for what is said, whether we write it or a player does.
const SUBTITLES: f32 = 0.13;
/// The board has at least this share of the canvas's short side.
const LEAST_BOARD: f32 = 0.55;
/// The same where the author has set the size of the text, which then comes first.
const LEAST_BOARD_BESIDE_ASKED_TEXT: f32 = 0.25;
/// The width in ems of a canvas that is held upright, where height is to spare and the words are read at arm's length.
const EMS_UPRIGHT: f32 = 19.0;
/// A wider room would make a few boards larger, and all words narrower.
const WIDEST_BOARD: f32 = 1.25;

/// The heights of all but the board in a scene.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Demand {
    /// The title and the status.
    pub head: i32,
    pub prose: i32,
    /// Every scene leaves room for the tallest tray, so that a board keeps its size.
    pub tray: i32,
}

impl Demand {
    /// No stage has room for it.
    pub const BOUNDLESS: Self = Self { head: limits::PICTURE_SIDE as i32, prose: 0, tray: 0 };

    pub fn with(self, other: Demand) -> Self {
        Self { head: self.head.max(other.head), prose: self.prose.max(other.prose), tray: self.tray.max(other.tray) }
    }
}

#[derive(Clone, Copy)]
pub struct Stage {
    pub canvas: (i32, i32),
    pub fit: Fit,
    /// All that is within the margins and clear of the subtitles.
    pub inner: Rect,
    /// For the board and its tray.
    pub room: Rect,
    pub tray: i32,
    pub prose_top: i32,
}

impl Stage {
    /// The stage with the largest text on which every scene fits. `demand` gives the most that any needs on one.
    pub fn fitted<E: From<Message>>(
        look: &Look,
        (width, height): (i32, i32),
        has_subtitles: bool,
        demand: impl Fn(&Stage) -> Result<Demand, E>,
    ) -> Result<Self, E> {
        sizes::check_size(width, height)?;
        let asked = look.size.text.map(|text| text.pixels(MILLIMETRES_A_SCREEN_PIXEL) as f32);
        let ems = (height * 3 > width * 4).then_some(EMS_UPRIGHT).into_iter().chain(EMS_A_SIDE);
        for em in ems
            .map(|ems| asked.unwrap_or(width.min(height) as f32 / ems))
            .filter(|em| (2.0..height as f32).contains(em))
        {
            let cell = ((em * TRAY_PIECE_EMS) as i32).max(SMALLEST_CELL);
            let metrics = Metrics { cell, em, resolution: None, is_shrunk: false };
            let mut inner = Rect::new(0, 0, width, height).grown(-page::margin(look, metrics));
            inner.bottom = inner.bottom.min(height - i32::from(has_subtitles) * (height as f32 * SUBTITLES) as i32);
            // A smaller board turns more labels into footnotes, which need room in their turn.
            let mut granted = Demand::default();
            while let Some(stage) = narrowest_ems(look)
                .find_map(|narrowest| Self::arranged(look, metrics, (width, height), inner, granted, narrowest))
            {
                match granted.with(demand(&stage)?) {
                    needed if needed == granted => return Ok(stage),
                    needed => granted = needed,
                }
            }
        }
        Err(too_small((width, height)).into())
    }

    pub fn speech_room(&self) -> Rect {
        let (_, height) = self.canvas;
        Rect { top: height - (height as f32 * SUBTITLES) as i32, bottom: height - height / 200, ..self.inner }
    }

    /// A scene's page on this stage, begun with its title.
    pub fn page<'a>(&self, look: &'a Look, title: &str) -> Result<Page<'a>, Message> {
        let needs = Needs {
            window: Range::between(Cell::new(0, 0), Cell::new(0, 0)),
            boards_abreast: 1,
            boards_down: 1,
            usual_cell: self.fit.metrics.cell,
            prose_ems: 0.0,
            boards_width: |_| self.room.width(),
        };
        Page::new(look, title, &needs, self.fit)
    }

    fn arranged(
        look: &Look,
        metrics: Metrics,
        canvas: (i32, i32),
        inner: Rect,
        words: Demand,
        narrowest: f32,
    ) -> Option<Self> {
        let (is_beside, gap) = (look.has_words() && canvas.0 * 4 > canvas.1 * 5, metrics.ems(0.5));
        let (room, above, prose_top) = if is_beside {
            let widest = (inner.height() as f32 * WIDEST_BOARD) as i32;
            let wide = widest.min(inner.width() - metrics.ems(narrowest + 1.0));
            let above = Some(inner.height() - words.head - words.prose).filter(|&spare| spare >= 0)? / 2;
            (Rect { right: inner.left + wide, ..inner }, above, inner.top + above + words.head)
        } else {
            // What we write of the speech is never there together with a scene's own words, so those may use its room.
            let below = canvas.1 - page::margin(look, metrics) - inner.bottom;
            let prose = if look.shows(Part::Subtitles) { (words.prose - below).max(0) } else { words.prose };
            let spare = inner.height() - words.head - gap - prose;
            let high = spare.min((inner.width() as f32 * WIDEST_BOARD) as i32);
            let (above, is_wide_enough) = ((spare - high) / 2, inner.width() >= metrics.ems(narrowest));
            let room = Rect::new(inner.left, inner.top + above + words.head + gap, inner.width(), high);
            (Some(room).filter(|_| is_wide_enough)?, above, room.bottom)
        };
        let fit = Fit { metrics, width: canvas.0, is_beside, gaps: Slack { words: above, boards: 0 } };
        let share = if look.size.text.is_some() { LEAST_BOARD_BESIDE_ASKED_TEXT } else { LEAST_BOARD };
        let least = (canvas.0.min(canvas.1) as f32 * share) as i32;
        (room.width().min(room.height()) >= least && room.height() > 2 * words.tray).then_some(Self {
            canvas,
            fit,
            inner,
            room,
            tray: words.tray,
            prose_top,
        })
    }
}
