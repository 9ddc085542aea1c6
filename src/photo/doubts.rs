//! Which cells a person should look at, and what they should be told.

use std::collections::BTreeSet;

use glam::Vec2;

use super::looks::Look;
use super::sorting::{Chances, Sample};
use super::spread::median;
use super::straight::place;
use crate::rules::{Board, Cell, Colour, Side};
use crate::words::{Message, msg};

/// The chances are too sure of themselves, since the measures of a cell hang together.
const LEAST_DOUBT: f32 = 0.001;
/// In cells: a piece that is further off its place may belong to the next cell.
const FARTHEST_STRAY: f32 = 0.3;
const FAINTEST_SAMPLE: f32 = 0.15;
const CLOSEST_SAMPLES: f32 = 0.06;
/// Fewer than this are more often a shadow or a die than a colour without a sample.
const FEWEST_UNKNOWN: usize = 4;
const FEWEST_FOR_A_FRONT: usize = 20;

/// Empty cells that have as good an outline as a piece.
fn unknown_pieces(looks: &[Look], chances: &[Chances]) -> Vec<Cell> {
    let all = || looks.iter().zip(chances);
    let usual = median(all().filter(|(_, it)| it.colour().is_some()).map(|(look, _)| look.fit()).collect());
    let is_unknown = |look: &Look, it: &Chances| it.colour().is_none() && look.fit() > (0.8 * usual).max(0.4);
    all().filter(|(look, it)| is_unknown(look, it)).map(|(look, _)| look.cell).collect()
}

fn most(board: &Board, colour: Colour) -> usize {
    board.camp(colour).map_or(usize::MAX, |camp| camp.cols() * camp.rows())
}

/// The least sure pieces of a colour that has more than its camp holds.
fn surplus(looks: &[Look], chances: &[Chances], board: &Board, colour: Colour) -> Vec<Cell> {
    let mut army: Vec<_> = looks.iter().zip(chances).filter(|(_, it)| it.colour() == Some(colour)).collect();
    army.sort_by(|a, b| a.1.doubt().total_cmp(&b.1.doubt()));
    army.into_iter().skip(most(board, colour)).map(|(look, _)| look.cell).collect()
}

pub fn unsure(looks: &[Look], chances: &[Chances], board: &Board) -> BTreeSet<Cell> {
    let mut unsure = BTreeSet::from_iter(unknown_pieces(looks, chances));
    unsure.extend(Colour::ALL.into_iter().flat_map(|colour| surplus(looks, chances, board, colour)));
    for (look, own) in looks.iter().zip(chances) {
        unsure.extend((own.is_strange || own.doubt() > LEAST_DOUBT).then_some(look.cell));
        let way = (look.stray / FARTHEST_STRAY).as_ivec2().signum();
        let next = look.cell.offset(way.x as i8, way.y as i8);
        let next = next.and_then(|next| looks.binary_search_by_key(&next, |look| look.cell).ok());
        if let Some(next) = next.filter(|&next| own.colour().is_some() && chances[next].colour().is_none()) {
            unsure.extend([look.cell, looks[next].cell]);
        }
    }
    unsure
}

/// Each side's army is nearer to the other's castle than that side's own army is.
fn are_sides_swapped(looks: &[Look], chances: &[Chances], board: &Board) -> bool {
    let middle = |side: Side| {
        let army = looks.iter().zip(chances).filter(|(_, it)| it.colour().is_some_and(|colour| colour.side() == side));
        let (sum, count) = army.fold((Vec2::ZERO, 0), |(sum, count), (look, _)| (sum + place(look.cell), count + 1));
        Some((sum / count as f32, place(board.castle(side)?.low))).filter(|_| count >= FEWEST_FOR_A_FRONT)
    };
    let sides = middle(Side::RedBlack).zip(middle(Side::SilverGold));
    sides.is_some_and(|((army, home), (enemy, far))| (enemy - army).dot((far - home).normalize()) < -1.0)
}

/// What points to a wrong or a missing sample.
pub fn warnings(looks: &[Look], chances: &[Chances], samples: &[Sample], board: &Board) -> Vec<Message> {
    let mut warnings = Vec::new();
    for (index, &(colour, at)) in samples.iter().enumerate() {
        let Look { cell, tone, .. } = looks[at];
        warnings.extend((looks[at].fit() < FAINTEST_SAMPLE).then(|| msg!("photo-faint-sample", cell = cell)));
        let twin = samples[..index].iter().find(|&&(_, other)| looks[other].tone.distance(tone) < CLOSEST_SAMPLES);
        warnings.extend(twin.map(|&(_, other)| msg!("photo-samples-alike", first = looks[other].cell, second = cell)));
        let (count, most) = (chances.iter().filter(|it| it.colour() == Some(colour)).count(), most(board, colour));
        let id = if samples.len() < Colour::ALL.len() { "photo-surplus-unsampled" } else { "photo-surplus" };
        warnings.extend((count > most).then(|| msg!(id, piece = colour, count = count, most = most)));
    }
    warnings.extend(are_sides_swapped(looks, chances, board).then(|| msg!("photo-sides-swapped")));
    let unknown = unknown_pieces(looks, chances);
    let lacks_colour = samples.len() < Colour::ALL.len() && unknown.len() >= FEWEST_UNKNOWN;
    warnings.extend(lacks_colour.then(|| msg!("photo-unknown-pieces", cells = unknown)));
    warnings
}
