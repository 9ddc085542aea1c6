//! Runs the search that a purpose calls for.

use super::answer::{Advice, Forgone, Purpose};
use super::sight;
use crate::analysis::plan::budget::{WinLimits, WorkBudget};
use crate::analysis::plan::proposal::{NoPlan, Plan, Proposal};
use crate::analysis::plan::prospect::Prospect;
use crate::analysis::plan::search::reach::ReachSearch;
use crate::analysis::plan::search::{defend, kill, manning};
use crate::analysis::plan::start::TurnStart;
use crate::replay::ToMove;
use crate::rules::Readings;
use crate::rules::turn::dice;
use crate::rules::turn::strike::Choice;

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
    let hindrance = game.may_move(side).err();
    Advice { side, start: game.position, hindrance, purpose, roll, found, reply, forgone, unseen }
}

fn search(from: TurnStart, purpose: &Purpose, most_steps: usize, work: WorkBudget) -> Result<Proposal, NoPlan> {
    let mut reach = ReachSearch::new(work.for_reach());
    sight::preferring_window(from, most_steps, |start| match purpose {
        Purpose::Occupy(targets) => manning::occupy(start, targets),
        Purpose::Kill { cells } => kill::given(start, cells, work.for_given_kills()),
        Purpose::Most => kill::most(start, most_steps, work.for_most_kills()),
        Purpose::Defend => defend::best(start, most_steps, work.for_defence()),
        Purpose::Reach(photo) => reach.turn_to(start, &from.position.as_in(photo, from.side), &from.judge()),
    })
}

/// The shortest win of at most `most_steps`, with all that its moves can remove.
fn bloodiest_win(from: TurnStart, most_steps: usize, limits: WinLimits) -> Option<Proposal> {
    let win = Prospect::of(from, limits).win.filter(|win| win.steps() <= most_steps)?.turn;
    let rams = win.record.strike.rams.iter().map(|ram| ram.aim).collect();
    let moves = Plan::of(win.record.walks().map(|walk| walk.cells.clone()).collect());
    let with_all_kills = from.strike(&moves, rams, Choice::All);
    Some(with_all_kills.filter(Proposal::wins).unwrap_or(win))
}
