//! What a side could win by, if the next turn were its own.

use super::budget::WinLimits;
use super::proposal::{BEYOND_ANY_ROLL, Plan, Proposal, Win};
use super::search::win;
use super::start::TurnStart;
use super::walking::occupy;
use crate::rules::kills::work::Work;
use crate::rules::turn::strike::Choice;
use crate::rules::turn::victory::winning_sets;

#[derive(Clone, Debug, Default)]
pub struct Prospect {
    /// The shortest way to take the castle by walking alone, however long.
    pub walk: Option<Plan>,
    /// The shortest win of any kind that was found, if a roll can pay for it.
    pub win: Option<Win>,
    /// A search stopped at its limit, so a win, or a shorter one, may have been missed.
    pub is_cut: bool,
}

impl Prospect {
    pub fn of(from: TurnStart, limits: WinLimits) -> Self {
        let sets = winning_sets(from.position.board(), from.side, &from.judge());
        let walks = sets.iter().filter_map(|cells| occupy::occupy(from.position, from.side, cells, usize::MAX).ok());
        let walk = walks.min_by_key(|plan| plan.steps);
        let win_by_walk = walk.as_ref().and_then(|plan| from.walk(plan)).and_then(Win::of);
        let to_beat = win_by_walk.as_ref().map_or(BEYOND_ANY_ROLL, Win::steps);
        let shorter = win::shortest(from, to_beat, limits, &Work::default());
        Self { walk, win: shorter.win.or(win_by_walk), is_cut: shorter.is_cut }
    }

    /// The enemy's prospect once `turn` has been played from `from`. After a win it has none.
    pub fn after(from: TurnStart, turn: &Proposal, limits: WinLimits) -> Self {
        if turn.wins() { Self::default() } else { Self::of(from.reply_in(&turn.end), limits) }
    }

    /// How many of the 36 throws win.
    pub fn chance(&self) -> usize {
        self.win.as_ref().map_or(0, Win::chance)
    }
}

/// The shortest win of at most `most_steps`, with all that its moves can remove.
pub fn bloodiest_win(from: TurnStart, most_steps: usize, limits: WinLimits) -> Option<Proposal> {
    let win = Prospect::of(from, limits).win.filter(|win| win.steps() <= most_steps)?.turn;
    let moves = Plan::of(win.record.walks().map(|walk| walk.cells.clone()).collect());
    let with_all_kills = from.strike(&moves, win.aims(), Choice::All);
    Some(with_all_kills.filter(Proposal::wins).unwrap_or(win))
}
