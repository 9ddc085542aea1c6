//! Searches for a whole turn. `occupy`, `kill/`, `reach/`, `win/` and `defend/` each answer one question; `walking/` is
//! what they share.

pub mod advice;
pub mod defend;
mod kill;
pub mod occupy;
mod reach;
mod sight;
pub mod walking;
pub mod win;
pub mod wording;

use advice::{Advice, Proposal, Purpose, TurnStart};
use occupy::NoPlan;
pub use reach::errands::surplus;
pub use reach::rewind::Memory;

use super::threat::Prospect;
use crate::replay::ToMove;
use crate::rules::turn::dice;
use crate::rules::turn::strike::Choice;
use crate::rules::{Judge, Position, Readings};

/// The roll is written into the turn if it pays for it.
pub fn advise(ToMove { game, side, roll }: ToMove, readings: Readings, purpose: Purpose) -> Advice {
    let (from, budget) =
        (TurnStart { position: &game.position, side, readings }, dice::budget(roll).unwrap_or_default());
    let reply_to = |turn: &Proposal| {
        let enemy = TurnStart { position: &turn.end, side: side.enemy(), readings };
        if turn.record.victory.is_none() { Prospect::of(enemy) } else { Prospect::default() }
    };
    let mut forgone = None;
    let mut found = match &purpose {
        Purpose::Occupy(targets) => sight::preferring(from, budget, |from| from.occupy(targets)),
        Purpose::Kill(victims) => sight::preferring(from, budget, |from| kill::search::named(from, victims)),
        Purpose::Reach(photo) => {
            reach(from, &game.position.as_in(photo, side), budget, &Judge::new(readings), &Memory::default())
        }
        Purpose::Defend => sight::preferring(from, budget, |from| defend::best(from, budget)),
        Purpose::Most => {
            let most = sight::preferring(from, budget, |from| kill::search::most(from, budget));
            match bloodiest_win(from, budget).filter(|_| !most.as_ref().is_ok_and(|most| most.record.victory.is_some()))
            {
                Some(win) => {
                    let kills = |turn: &Proposal| turn.record.strike.removed().len();
                    forgone = most.ok().filter(|most| kills(most) > 0).map(|most| (kills(&most), reply_to(&most).win));
                    Ok(win)
                }
                None => most,
            }
        }
    };
    if let Some(proposal) = found.as_mut().ok().filter(|proposal| proposal.record.steps() <= budget) {
        (proposal.orders.roll, proposal.record.budget) = (roll, budget);
    }
    let (hindrance, unseen) = (game.may_move(side).err(), sight::rested_on(from, &purpose, &found, budget));
    let reply = found.as_ref().map(reply_to).unwrap_or_default();
    Advice { side, start: game.position, hindrance, purpose, roll, found, reply, forgone, unseen }
}

/// A turn from `from` to `table`, which is on the same board. `judge` is asked all that the result rests on.
pub fn reach(
    from: TurnStart,
    table: &Position,
    budget: usize,
    judge: &Judge,
    memory: &Memory,
) -> Result<Proposal, NoPlan> {
    sight::preferring(from, budget, |from| reach::rewind::reach(from, table, judge, memory))
}

/// The shortest win within the budget, with all that its moves can remove.
fn bloodiest_win(from: TurnStart, budget: usize) -> Option<Proposal> {
    let win = Prospect::of(from).win.filter(|win| win.steps() <= budget)?.turn;
    let rams = win.record.strike.rams.iter().map(|ram| ram.aim).collect();
    let ways = occupy::Plan::of(win.record.walks().map(|walk| walk.cells.clone()).collect());
    Some(from.strike(&ways, rams, Choice::All).filter(|turn| turn.record.victory.is_some()).unwrap_or(win))
}
