//! The line above the board: whose turn it is, the dice, and the steps spent.

use crate::picture::board::icons::Icon;
use crate::picture::content::status::Status;
use crate::picture::scene::model::{Placed, Rect};
use crate::picture::style::pen::Pen;

/// Where a status goes. The counter drops to a second row if the first has no room.
pub struct StatusBar {
    left: i32,
    width: i32,
    top: i32,
    rows: i32,
}

const ROW_EMS: f32 = 1.9;
const ICON_EMS: f32 = 1.5;
const BAR_EMS: f32 = 3.5;

impl StatusBar {
    /// Has room for any of `statuses`.
    pub fn new<'s>(pen: &Pen, left: i32, width: i32, top: i32, mut statuses: impl Iterator<Item = &'s Status>) -> Self {
        let is_crowded = statuses.any(|status| {
            let heading = pen.bold(1.0, pen.theme.ink).width(&pen.look.lang.heading(&status.heading)) as i32
                + pen.metrics.ems(ICON_EMS * 1.6 + 1.4);
            status.has_counter && heading + Self::right_width(pen, status) > width
        });
        Self { left, width, top, rows: if is_crowded { 2 } else { 1 } }
    }

    pub fn height(&self, pen: &Pen) -> i32 {
        self.rows * pen.metrics.ems(ROW_EMS)
    }

    fn middle(&self, pen: &Pen, row: i32) -> i32 {
        self.top + pen.metrics.ems(ROW_EMS) * (2 * row + 1) / 2
    }

    fn counter_width(pen: &Pen, status: &Status) -> i32 {
        pen.regular(1.0, pen.theme.ink).width(&pen.say(&status.count(status.budget.unwrap_or(120)))).ceil() as i32
    }

    fn dice_width(pen: &Pen, status: &Status) -> i32 {
        status.dice.map_or(0, |_| 2 * pen.metrics.ems(ICON_EMS + 0.2) + pen.metrics.ems(0.4))
    }

    fn right_width(pen: &Pen, status: &Status) -> i32 {
        Self::dice_width(pen, status)
            + Self::counter_width(pen, status)
            + status.budget.map_or(0, |_| pen.metrics.ems(BAR_EMS + 0.6))
    }

    /// The part that stays the same all turn, and the place of the counter.
    pub fn draw(&self, pen: &Pen, status: &Status) -> (Vec<Placed>, Option<Counter>) {
        let (metrics, size) = (pen.metrics, pen.metrics.ems(ICON_EMS));
        let icon = |icon, left, row| Placed::new(pen.icons.icon(icon, size), (left, self.middle(pen, row) - size / 2));
        let discs = status.side.iter().flat_map(|side| side.colours().into_iter().zip([0, size * 6 / 10]));
        let mut drawn: Vec<Placed> =
            discs.map(|(colour, offset)| icon(Icon::Piece(colour), self.left + offset, 0)).collect();
        let indent = status.side.map_or(0, |_| metrics.ems(ICON_EMS * 1.6 + 0.4));
        let heading = pen.look.lang.heading(&status.heading);
        let shrink = ((self.width - indent) as f32 / pen.bold(1.0, pen.theme.ink).width(&heading)).min(1.0);
        drawn.extend(pen.letters.line(
            &heading,
            pen.bold(shrink, pen.theme.ink),
            (self.left + indent) as f32,
            self.middle(pen, 0) as f32,
        ));
        if !status.has_counter {
            return (drawn, None);
        }
        let row = self.rows - 1;
        let start = if row == 0 { self.left + self.width - Self::right_width(pen, status) } else { self.left };
        let (left, middle) = (start + Self::dice_width(pen, status), self.middle(pen, row));
        let bar = Rect::new(left, middle - metrics.ems(0.25), metrics.ems(BAR_EMS), metrics.ems(0.5));
        drawn.extend(status.budget.map(|_| Placed::block(bar, pen.theme.grid)));
        (
            drawn,
            Some(Counter {
                status: status.clone(),
                bar,
                left: start,
                right: start + Self::right_width(pen, status),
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
