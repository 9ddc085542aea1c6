//! Chooses a page's sizes. On a canvas of a given size, that is a search for the largest board beside legible words.

use super::page::{self, Fit, Needs, Slack};
use crate::picture::style::look::Look;
use crate::picture::style::sizes::{self, MILLIMETRES_A_SCREEN_PIXEL, Metrics, SMALLEST_CELL};
use crate::words::{Message, msg};

/// The canvas's short side in ems. The first few are legible on a phone; the rest are for words that fit no other way.
pub const EMS_A_SIDE: [f32; 8] = [24.0, 28.0, 32.0, 36.0, 44.0, 56.0, 72.0, 100.0];
const LEGIBLE_SIZES: usize = 4;
/// Text is made smaller until the board takes this share of the room that it would have alone.
const FAIR_SHARE: f32 = 0.66;
/// A column of words beside the board holds the dice and the counter.
const NARROWEST_EMS: f32 = 17.0;
/// It does so without the bar of steps, which goes if the author wants text that large.
const NARROWEST_ASKED_EMS: f32 = 13.5;

/// The widths to try for that column, in order.
pub fn narrowest_ems(look: &Look) -> impl Iterator<Item = f32> + use<> {
    [NARROWEST_EMS].into_iter().chain(look.size.text.map(|_| NARROWEST_ASKED_EMS))
}

pub fn too_small((width, height): (i32, i32)) -> Message {
    msg!("canvas-too-small", size = format!("{width}x{height}"))
}

/// Lays out a page in the best of `arrangements`; without a canvas, in the first.
pub fn fitted<F: Fn(Metrics) -> i32, T>(
    look: &Look,
    arrangements: &[Needs<F>],
    lay_out: impl Fn(&Needs<F>, Fit) -> Result<(T, Slack), Message>,
) -> Result<T, Message> {
    let Some((width, height)) = look.size.canvas else {
        let (metrics, width) = arrangements[0].fit(look)?;
        return Ok(lay_out(&arrangements[0], Fit { metrics, width, is_beside: false, gaps: Slack::default() })?.0);
    };
    sizes::check_size(width, height)?;
    let alone = |needs: &Needs<F>| {
        (width / (needs.window.cols() * needs.boards_abreast) as i32)
            .min(height / (needs.window.rows() * needs.boards_down) as i32)
    };
    let largest = |needs: &Needs<F>, em: f32, is_beside: bool, narrowest: f32| {
        let mut cell = alone(needs);
        while cell >= SMALLEST_CELL {
            let metrics = Metrics { cell, em, resolution: None, is_shrunk: false };
            let words = if look.has_words() { metrics.ems(narrowest) } else { 0 };
            let boards = (needs.boards_width)(metrics);
            if 2 * page::margin(look, metrics)
                + if is_beside { boards + words + metrics.ems(1.0) } else { boards.max(words) }
                > width
            {
                cell -= 1;
                continue;
            }
            let fit = Fit { metrics, width, is_beside, gaps: Slack::default() };
            let slack = lay_out(needs, fit).ok()?.1;
            if slack.boards >= 0 {
                return (slack.words >= 0)
                    .then_some(Fit { gaps: Slack { words: slack.words / 2, boards: slack.boards / 2 }, ..fit });
            }
            cell += slack.boards.div_euclid((needs.window.rows() * needs.boards_down) as i32);
        }
        None
    };
    let asked = look.size.text.map(|text| text.pixels(MILLIMETRES_A_SCREEN_PIXEL) as f32);
    let (mut best, fair) = (None, arrangements.iter().map(alone).max().unwrap_or(0) as f32 * FAIR_SHARE);
    for (index, em) in EMS_A_SIDE.into_iter().map(|ems| asked.unwrap_or(width.min(height) as f32 / ems)).enumerate() {
        if best.is_some_and(|(_, fit): (_, Fit)| index >= LEGIBLE_SIZES || fit.metrics.cell as f32 >= fair) {
            break;
        }
        let sides = [false, true].into_iter().filter(|&is_beside| !is_beside || (look.has_words() && width >= height));
        let fits = sides.flat_map(|is_beside| {
            arrangements.iter().filter_map(move |needs| {
                Some((needs, narrowest_ems(look).find_map(|narrowest| largest(needs, em, is_beside, narrowest))?))
            })
        });
        best = fits.chain(best).max_by_key(|(_, fit)| fit.metrics.cell);
    }
    let (needs, fit) = best.ok_or_else(|| too_small((width, height)))?;
    Ok(lay_out(needs, fit)?.0)
}
