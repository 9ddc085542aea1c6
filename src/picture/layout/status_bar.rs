//! The line above the board: whose turn it is, the dice, the steps spent and the armies.

use crate::picture::board::icons::Icon;
use crate::picture::content::status::Status;
use crate::picture::scene::model::{Placed, Rect};
use crate::picture::style::pen::Pen;
use crate::rules::{Position, Side};
use crate::words::msg;

/// Where a status goes. The counter drops to a row of its own if the first has no room.
pub struct StatusBar {
    left: i32,
    width: i32,
    top: i32,
    /// How far below the first row the counter's is.
    counter_drop: i32,
    /// The same for the last row.
    last_drop: i32,
}

const ROW_EMS: f32 = 1.9;
const ICON_EMS: f32 = 1.5;
const BAR_EMS: f32 = 3.5;
/// Both sides' discs and counts.
const ARMIES_EMS: f32 = 8.0;
/// A side's two discs, and the gap after them.
const SIDE_EMS: f32 = ICON_EMS * 1.6 + 0.4;

impl StatusBar {
    /// Has room for any of `statuses`.
    pub fn new<'s>(pen: &Pen, left: i32, width: i32, top: i32, statuses: impl Iterator<Item = &'s Status>) -> Self {
        let (style, mut is_crowded, mut lines) = (pen.bold(1.0, pen.theme.ink), false, 1);
        for status in statuses {
            let heading = style.width(&pen.look.lang.heading(&status.heading)) as i32 + pen.metrics.ems(SIDE_EMS + 1.0);
            is_crowded |= status.has_counter && heading + Self::right_width(pen, status, width) > width;
            lines = lines.max(if heading > width { Self::heading(pen, status, width).1.len() as i32 } else { 1 });
        }
        let below_heading = (lines - 1) * style.line_height();
        let counter_drop = if is_crowded { below_heading + pen.metrics.ems(ROW_EMS) } else { 0 };
        Self { left, width, top, counter_drop, last_drop: counter_drop.max(below_heading) }
    }

    /// Adds the row that `armies` draws, and gives its height.
    pub fn add_armies(&mut self, pen: &Pen) -> i32 {
        self.last_drop += pen.metrics.ems(ROW_EMS);
        pen.metrics.ems(ROW_EMS)
    }

    pub fn height(&self, pen: &Pen) -> i32 {
        self.last_drop + pen.metrics.ems(ROW_EMS)
    }

    fn middle(&self, pen: &Pen, drop: i32) -> i32 {
        self.top + drop + pen.metrics.ems(ROW_EMS) / 2
    }

    /// Its indent and its lines.
    fn heading(pen: &Pen, status: &Status, width: i32) -> (i32, Vec<String>) {
        let indent = status.side.map_or(0, |_| pen.metrics.ems(SIDE_EMS));
        (indent, pen.bold(1.0, pen.theme.ink).wrap(&pen.look.lang.heading(&status.heading), (width - indent) as f32))
    }

    fn discs(pen: &Pen, side: Side, size: i32, (left, middle): (i32, i32)) -> [Placed; 2] {
        let disc = |colour, left| Placed::new(pen.icons.icon(Icon::Piece(colour), size), (left, middle - size / 2));
        [disc(side.colours()[0], left), disc(side.colours()[1], left + size * 6 / 10)]
    }

    /// How many pieces each side has.
    pub fn armies(&self, pen: &Pen, position: &Position) -> Vec<Placed> {
        let (middle, size) = (self.middle(pen, self.last_drop), pen.metrics.ems(1.15));
        let (words, soft, bold) =
            (pen.say(&msg!("armies")), pen.regular(1.0, pen.theme.soft_ink), pen.bold(1.0, pen.theme.ink));
        let has_room = soft.width(&words) as i32 + pen.metrics.ems(ARMIES_EMS) <= self.width;
        let words = if has_room { words } else { String::new() };
        let mut drawn = pen.letters.line(&words, soft, self.left as f32, middle as f32);
        let mut left = self.left + soft.width(&words) as i32 + pen.metrics.ems(0.5);
        for side in Side::ALL {
            let (count, after) = (position.pieces_of(side).count().to_string(), left + size * 18 / 10);
            drawn.extend(Self::discs(pen, side, size, (left, middle)));
            drawn.extend(pen.letters.line(&count, bold, after as f32, middle as f32));
            left = after + bold.width(&count).max(bold.width("00")) as i32 + pen.metrics.ems(0.7);
        }
        drawn
    }

    fn counter_width(pen: &Pen, status: &Status) -> i32 {
        pen.regular(1.0, pen.theme.ink).width(&pen.say(&status.count(status.budget.unwrap_or(120)))).ceil() as i32
    }

    fn dice_width(pen: &Pen, status: &Status) -> i32 {
        status.dice.map_or(0, |_| 2 * pen.metrics.ems(ICON_EMS + 0.2) + pen.metrics.ems(0.4))
    }

    /// With the gap after it. The bar of steps is left out where `width` has no room for it.
    fn bar_room(pen: &Pen, status: &Status, width: i32) -> i32 {
        let room = status.budget.map_or(0, |_| pen.metrics.ems(BAR_EMS + 0.6));
        if Self::dice_width(pen, status) + Self::counter_width(pen, status) + room <= width { room } else { 0 }
    }

    fn right_width(pen: &Pen, status: &Status, width: i32) -> i32 {
        Self::dice_width(pen, status) + Self::counter_width(pen, status) + Self::bar_room(pen, status, width)
    }

    /// The part that stays the same all turn, and the place of the counter.
    pub fn draw(&self, pen: &Pen, status: &Status) -> (Vec<Placed>, Option<Counter>) {
        let (metrics, style, first) = (pen.metrics, pen.bold(1.0, pen.theme.ink), self.middle(pen, 0));
        let discs = status.side.map(|side| Self::discs(pen, side, metrics.ems(ICON_EMS), (self.left, first)));
        let (mut drawn, (indent, lines)) =
            (Vec::from_iter(discs.into_iter().flatten()), Self::heading(pen, status, self.width));
        for (line, middle) in lines.iter().zip((first..).step_by(style.line_height() as usize)) {
            drawn.extend(pen.letters.line(line, style, (self.left + indent) as f32, middle as f32));
        }
        if !status.has_counter {
            return (drawn, None);
        }
        let start = if self.counter_drop == 0 {
            self.left + self.width - Self::right_width(pen, status, self.width)
        } else {
            self.left
        };
        let (left, middle) = (start + Self::dice_width(pen, status), self.middle(pen, self.counter_drop));
        let length = metrics.ems(BAR_EMS).min(Self::bar_room(pen, status, self.width));
        let bar = Rect::new(left, middle - metrics.ems(0.25), length, metrics.ems(0.5));
        drawn.extend((length > 0).then(|| Placed::block(bar, pen.theme.grid)));
        (
            drawn,
            Some(Counter {
                status: status.clone(),
                bar,
                left: start,
                right: start + Self::right_width(pen, status, self.width),
                middle,
            }),
        )
    }
}

pub struct Counter {
    status: Status,
    bar: Rect,
    left: i32,
    right: i32,
    middle: i32,
}

impl Counter {
    /// The dice tumble, and come to rest when `landed` is 1. They show their true faces all the way.
    pub fn dice(&self, pen: &Pen, landed: f32) -> Vec<Placed> {
        let (size, left) = (pen.metrics.ems(ICON_EMS), (1.0 - landed).powi(2));
        let bounce = (left * (landed * 9.0).cos().abs() * size as f32 * 0.3) as i32;
        let dice = self
            .status
            .dice
            .into_iter()
            .flatten()
            .filter(|_| landed > 0.0)
            .zip([(0, -300.0), (pen.metrics.ems(ICON_EMS + 0.2), 220.0)]);
        let die = |(pips, (offset, turn)): (u8, (i32, f32))| {
            Placed::new(
                pen.icons.icon(Icon::Die(pips, (turn * left) as i16), size),
                (self.left + offset, self.middle - size / 2 - bounce),
            )
        };
        dice.map(die).collect()
    }

    pub fn draw(&self, pen: &Pen, steps: usize) -> Vec<Placed> {
        // Without a roll, there is nothing to count before the first step.
        if steps == 0 && self.status.budget.is_none() {
            return Vec::new();
        }
        let is_over = self.status.budget.is_some_and(|budget| steps > budget);
        let [ink, fill] = if is_over { [pen.theme.illegal; 2] } else { [pen.theme.ink, pen.theme.route] };
        let (text, style) = (pen.say(&self.status.count(steps)), pen.regular(1.0, ink));
        let filled = self
            .status
            .budget
            .map(|budget| self.bar.width() * steps.min(budget) as i32 / budget as i32)
            .filter(|&filled| filled > 0);
        let bar = filled.map(|filled| Placed::block(Rect { right: self.bar.left + filled, ..self.bar }, fill));
        bar.into_iter()
            .chain(pen.letters.line(&text, style, self.right as f32 - style.width(&text), self.middle as f32))
            .collect()
    }
}
