//! The chance that a marked turn missed, where that makes an exercise whose answer can be checked.

use super::judgement::Fault;
use super::turn::{Best, TurnReview};
use crate::analysis::plan::budget::WorkBudget;
use crate::analysis::plan::proposal::Proposal;
use crate::analysis::plan::prospect::Prospect;
use crate::analysis::plan::start::TurnStart;
use crate::analysis::plan::walking::occupy;
use crate::analysis::player::outlook::Outlook;
use crate::rules::turn::strike::Choice;

/// One kill more than was made is too fine a point to set.
const FEWEST_KILLS_MISSED: usize = 2;

pub struct MissedChance {
    pub answer: Proposal,
    /// The enemy could have won as the turn began, and the answer takes that away.
    pub defends: bool,
}

/// None if the better turn only stands more safely, since no aim says when that is done well enough.
pub fn chance(review: &TurnReview, work: WorkBudget) -> Option<MissedChance> {
    review.fault?;
    let from = review.from();
    let chance = if let Some(win) = review.missed() {
        MissedChance { answer: win.turn.clone(), defends: false }
    } else {
        let defends = Prospect::of(from.reply_in(from.position), work.for_threat()).win.is_some();
        MissedChance { answer: defence_or_kills(review, defends, work)?, defends }
    };
    (!chance.answer.leaves_window()).then_some(chance)
}

fn defence_or_kills(review: &TurnReview, is_under_threat: bool, work: WorkBudget) -> Option<Proposal> {
    let missed_defence = review.defence.as_ref().filter(|defence| is_under_threat && defence.reply.is_none());
    // An answer with no moves would leave the learner nothing to do.
    if let Some(defence) = missed_defence.filter(|defence| defence.turn.steps() > 0) {
        return Some(defence.turn.clone());
    }
    let best = review.best.as_ref().filter(|best| best.outlook.reply.win.is_none() && best.turn.steps() > 0)?;
    let kills_more = best.turn.kills() >= review.outlook.kills + FEWEST_KILLS_MISSED;
    let is_clear = kills_more || missed_defence.is_some();
    is_clear.then(|| kills_alone(review.from(), best, work).unwrap_or_else(|| best.turn.clone()))
}

/// The best turn without its spare steps is easier to read. None if it would then get a mark itself.
fn kills_alone(from: TurnStart, best: &Best, work: WorkBudget) -> Option<Proposal> {
    let plan = occupy::occupy(from.position, from.side, &best.turn.attackers(), best.turn.steps()).ok()?;
    let turn = from.strike(&plan, best.turn.aims(), Choice::Listed(best.turn.record.strike.removed()))?;
    let outlook = Outlook::after(from, &turn.record, &turn.end, work.for_outlook());
    Fault::between(&outlook, &best.outlook).is_none().then_some(turn)
}
