//! The shortest turn that wins: by a walk to the castle, by Rams that break into it, or by annihilation.

mod siege;

use super::kill;
use crate::analysis::plan::budget::WinLimits;
use crate::analysis::plan::proposal::{NoPlan, ShortestWin, Win};
use crate::analysis::plan::start::TurnStart;
use crate::rules::kills::work::Work;

/// A larger army than the standard one is not searched for annihilation.
const MOST_VICTIMS: usize = 72;

/// A win in fewer than `to_beat` steps. What the search spends is added to `work`.
pub fn shortest(from: TurnStart, to_beat: usize, limits: WinLimits, work: &Work) -> ShortestWin {
    let mut shortest = siege::shortest(from, to_beat, limits, work);
    let to_beat = shortest.win.as_ref().map_or(to_beat, Win::steps);
    let victims = from.position.pieces_of(from.side.enemy()).count();
    if !from.position.is_whole_game() || victims == 0 || to_beat == 0 {
        return shortest;
    }
    if victims > MOST_VICTIMS {
        return ShortestWin { is_cut: true, ..shortest };
    }
    match kill::annihilation(from, to_beat, limits.annihilation, work) {
        Ok(turn) => {
            shortest.is_cut |= turn.at_least < turn.steps();
            shortest.win = Win::of(turn).or(shortest.win);
        }
        Err(NoPlan::Unfound(at_least)) => shortest.is_cut |= at_least < to_beat,
        Err(_) => {}
    }
    shortest
}
