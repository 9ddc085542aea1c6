//! Why a turn was chosen, as far as a player can check it on the board.

use super::outlook::Outlook;
use crate::analysis::plan::budget::WorkBudget;
use crate::analysis::plan::proposal::Proposal;
use crate::analysis::plan::prospect::Prospect;
use crate::analysis::plan::search::kill;
use crate::analysis::plan::start::TurnStart;
use crate::rules::Cell;

/// What the pieces that walk and do not attack are doing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SpareSteps {
    Advance,
    Regroup,
}

pub struct Reasons {
    pub outlook: Outlook,
    /// The most that this roll was found to kill.
    pub most_kills: usize,
    /// How many of the 36 throws would have won for the enemy, had nothing moved.
    pub chance_before: usize,
    pub spare_steps: Option<SpareSteps>,
}

impl Reasons {
    pub fn of(from: TurnStart, turn: &Proposal, most_steps: usize, work: WorkBudget) -> Self {
        let limits = work.for_outlook();
        Self {
            outlook: Outlook::after(from, &turn.record, &turn.end, limits),
            most_kills: kill::most(from, most_steps, limits.kills).map_or(0, |bloodiest| bloodiest.kills()),
            chance_before: Prospect::of(from.reply_in(from.position), limits.win).chance(),
            spare_steps: spare_steps(from, turn),
        }
    }
}

fn spare_steps(from: TurnStart, turn: &Proposal) -> Option<SpareSteps> {
    let attackers = turn.attackers();
    let mut goals = from.enemies();
    goals.extend(from.position.board().castle(from.side.enemy()).into_iter().flat_map(|castle| castle.cells()));
    let steps_to_goal = |cell: Cell| goals.iter().map(|goal| goal.distance(cell)).min().unwrap_or(0) as i64;
    let spare_walks = turn.record.walks().filter(|walk| !attackers.contains(&walk.end()));
    let gain = spare_walks.map(|walk| steps_to_goal(walk.start()) - steps_to_goal(walk.end())).reduce(|a, b| a + b)?;
    Some(if gain > 0 { SpareSteps::Advance } else { SpareSteps::Regroup })
}
