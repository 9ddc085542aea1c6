//! Makes a whole turn of the cells that a search wants manned.

use crate::analysis::plan::proposal::{NoPlan, Plan, Proposal};
use crate::analysis::plan::start::TurnStart;
use crate::analysis::plan::walking::ground::Ground;
use crate::analysis::plan::walking::{occupy, rearrange};
use crate::rules::Cell;
use crate::rules::rulebook::readings::RamColours;
use crate::rules::turn::dice::LARGEST_BUDGET;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::record::Orders;
use crate::rules::turn::strike::Choice;

/// The work of planning and playing one post, for each cell of the board.
const POST_WORK_A_CELL: usize = 20;

/// The fewest steps that fill `targets`, which are in cell order. Whatever can then be removed, is.
pub fn occupy(from: TurnStart, targets: &[Cell]) -> Result<Proposal, NoPlan> {
    let plan = occupy::occupy(from.position, from.side, targets, LARGEST_BUDGET)?;
    let with_kills = from.play(Orders { moves: plan.moves(), ..Orders::default() });
    // The engine may give up on finding the most kills, and the cells can still be filled.
    let played = with_kills.or_else(|| from.walk(&plan)).ok_or(NoPlan::Unfound(plan.steps))?;
    Ok(Proposal { at_least: plan.steps, ..played })
}

/// Cells to man, and the strike that follows.
pub struct Attack<'a> {
    /// In cell order. The bodies of the Rams are among them.
    pub posts: &'a [Cell],
    pub rams: &'a [&'a Ram],
    pub remove: Choice<Cell>,
}

impl Attack<'_> {
    /// None unless the engine agrees with it. Sorting the Rams by colour, if the readings demand it, gets
    /// `colour_work`.
    pub fn play(&self, from: TurnStart, ground: &Ground, colour_work: usize) -> Option<Proposal> {
        ground.work.charge(POST_WORK_A_CELL * ground.area() * (self.posts.len() + 1));
        let in_any_colours = occupy::occupy(from.position, from.side, self.posts, LARGEST_BUDGET).ok()?;
        if let Some(turn) = self.strike(from, &in_any_colours) {
            return Some(turn);
        }
        if self.rams.is_empty() || from.judge().ram_colours() != RamColours::Single {
            return None;
        }
        let bodies: Vec<&[Cell]> = self.rams.iter().map(|ram| &ram.body[..]).collect();
        self.strike(from, &rearrange::in_single_colours(ground, self.posts, &bodies, colour_work)?)
    }

    fn strike(&self, from: TurnStart, plan: &Plan) -> Option<Proposal> {
        from.strike(plan, self.rams.iter().map(|ram| ram.aim).collect(), self.remove.clone())
    }
}
