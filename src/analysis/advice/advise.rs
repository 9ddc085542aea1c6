//! Runs the search that a purpose calls for.

use std::cmp::Reverse;

use super::answer::{Advice, Forgone, Purpose};
use super::sight;
use crate::analysis::plan::budget::WorkBudget;
use crate::analysis::plan::proposal::{NoPlan, Proposal};
use crate::analysis::plan::prospect::{Prospect, bloodiest_win};
use crate::analysis::plan::search::reach::ReachSearch;
use crate::analysis::plan::search::{defend, kill, manning};
use crate::analysis::plan::start::TurnStart;
use crate::analysis::player::choose;
use crate::analysis::player::level::Level;
use crate::analysis::player::reasons::Reasons;
use crate::replay::ToMove;
use crate::rules::Readings;
use crate::rules::turn::dice;

/// A defence with the steps that are left is searched for so many of the safest turns with the most kills.
const ATTACKS_TO_GUARD: usize = 3;

/// The roll is written into the turn if it pays for it.
pub fn advise(to_move: ToMove, readings: Readings, purpose: Purpose, work: WorkBudget) -> Advice {
    let ToMove { game, side, roll } = to_move;
    let from = TurnStart { position: &game.position, side, readings };
    let most_steps = dice::budget(roll).unwrap_or_default();
    let mut found = search(from, &purpose, most_steps, work);

    // A win is better than any number of kills.
    let mut forgone = None;
    if matches!(purpose, Purpose::Most)
        && !found.as_ref().is_ok_and(Proposal::wins)
        && let Some(win) = bloodiest_win(from, most_steps, work.for_threat())
    {
        if let Ok(most) = &found
            && most.kills() > 0
        {
            forgone = Some(Forgone { kills: most.kills(), reply: Prospect::after(from, most, work.for_threat()).win });
        }
        found = Ok(win);
    }

    if let Ok(turn) = &mut found
        && turn.steps() <= most_steps
    {
        turn.orders.roll = roll;
        turn.record.budget = most_steps;
    }
    let unseen = match &found {
        Ok(turn) if turn.steps() <= most_steps => sight::behind_turn(from, &purpose, turn, work),
        failure => sight::behind_failure(from, &purpose, failure.as_ref().err(), most_steps),
    };
    let reply = match &found {
        Ok(turn) => Prospect::after(from, turn, work.for_threat()),
        Err(_) => Prospect::default(),
    };
    let unwon_best = found.as_ref().ok().filter(|turn| matches!(purpose, Purpose::Best { .. }) && !turn.wins());
    let reasons = unwon_best.map(|turn| Reasons::of(from, turn, most_steps, work));
    let hindrance = game.may_move(side).err();
    Advice { side, start: game.position, hindrance, purpose, roll, found, reply, forgone, reasons, unseen }
}

/// The turn that `plan --best` gives.
pub fn best_turn(from: TurnStart, most_steps: usize, level: Level, work: WorkBudget) -> Result<Proposal, NoPlan> {
    search(from, &Purpose::Best { level }, most_steps, work)
}

fn search(from: TurnStart, purpose: &Purpose, most_steps: usize, work: WorkBudget) -> Result<Proposal, NoPlan> {
    let mut reach = ReachSearch::new(work.for_reach());
    sight::preferring_window(from, most_steps, |start| match purpose {
        Purpose::Occupy(targets) => manning::occupy(start, targets),
        Purpose::Kill { cells } => kill::given(start, cells, work.for_given_kills()),
        Purpose::Most => safest_of_the_most(start, most_steps, work),
        Purpose::Best { level } => choose::turn(start, most_steps, *level, work),
        Purpose::Defend => defend::best(start, most_steps, work.for_defence()),
        Purpose::Reach(photo) => reach.turn_to(start, &from.position.as_in(photo, from.side), &from.judge()),
    })
}

/// The shortest turn with the most kills, unless it hands over a win and another that kills as many leaves less of a
/// chance: by other kills, or by a defence with the steps that are left.
fn safest_of_the_most(from: TurnStart, most_steps: usize, work: WorkBudget) -> Result<Proposal, NoPlan> {
    let chance_after = |turn: &Proposal| Prospect::after(from, turn, work.for_threat()).chance();
    let is_risky_attack = |turn: &Proposal| turn.kills() > 0 && chance_after(turn) > 0;
    let rank = |turn: &Proposal| (Reverse(turn.kills()), chance_after(turn), turn.steps());
    let mut turns = kill::most_and_rivals(from, most_steps, work.for_most_kills(), is_risky_attack)?;
    turns.sort_by_cached_key(rank);
    if is_risky_attack(&turns[0]) {
        let guarded = |attack| defend::keeping(from, Some(attack), most_steps, work.for_defence()).ok();
        let with_guards = Vec::from_iter(turns.iter().take(ATTACKS_TO_GUARD).filter_map(guarded));
        turns.extend(with_guards);
    }
    turns.into_iter().min_by_key(rank).ok_or(NoPlan::Unfound(0))
}
