//! The shortest turn that wins: by a walk to the castle, by Rams that break into it, or by annihilation.

mod siege;

use super::advice::{Proposal, TurnStart};
use super::kill::search;
use super::occupy::NoPlan;
use crate::rules::kills::work::Work;
use crate::rules::turn::dice;

/// A larger army than the standard one is not searched for annihilation.
const MOST_VICTIMS: usize = 72;

#[derive(Clone, Debug)]
pub struct Win {
    pub turn: Proposal,
}

impl Win {
    /// None unless the turn wins.
    pub fn of(turn: Proposal) -> Option<Self> {
        turn.record.victory.is_some().then_some(Self { turn })
    }

    pub fn steps(&self) -> usize {
        self.turn.record.steps()
    }

    /// The lowest sum of the dice that pays for it.
    pub fn roll(&self) -> usize {
        dice::lowest_sum(self.steps()).unwrap_or_default()
    }

    /// Of 36.
    pub fn chance(&self) -> usize {
        dice::chances(self.roll())
    }

    pub fn way_id(&self) -> &'static str {
        self.turn.record.victory.as_ref().map_or("", |victory| victory.way_id())
    }
}

/// A win in fewer than `to_beat` steps, and whether a shorter one may have been missed. Annihilation gets `allowed` work.
pub fn shortest(from: TurnStart, to_beat: usize, allowed: usize, work: &Work) -> (Option<Win>, bool) {
    let (castle, is_cut) = siege::shortest(from, to_beat, work);
    let to_beat = castle.as_ref().map_or(to_beat, Win::steps);
    let victims = from.position.pieces_of(from.side.enemy()).count();
    if !from.position.is_whole_game() || victims == 0 || to_beat == 0 {
        return (castle, is_cut);
    } else if victims > MOST_VICTIMS {
        return (castle, true);
    }
    match search::annihilation(from, to_beat, allowed, work) {
        Ok(turn) => {
            let is_cut = is_cut || turn.at_least < turn.record.steps();
            (Win::of(turn).or(castle), is_cut)
        }
        Err(why) => (castle, is_cut || matches!(why, NoPlan::Unfound(at_least) if at_least < to_beat)),
    }
}
