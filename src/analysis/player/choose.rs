//! Chooses a turn. Several searches each propose one, and the real searches of `plan/` decide among them.

use super::draft::Muster;
use super::improve::Search;
use super::level::Level;
use super::outlook::Outlook;
use super::scales::{Risk, Scales};
use super::sketch::{Sketch, Spot, UNREACHED};
use crate::analysis::plan::budget::WorkBudget;
use crate::analysis::plan::proposal::{NoPlan, Plan, Proposal};
use crate::analysis::plan::prospect;
use crate::analysis::plan::search::kill::blows::Blows;
use crate::analysis::plan::search::{defend, kill};
use crate::analysis::plan::start::TurnStart;
use crate::analysis::plan::walking::ground::Ground;
use crate::rules::Cell;
use crate::rules::turn::dice::THROWS;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::strike::Choice;

// The work of trying one draft: for each cell, and for each piece of one side against each of the other.
const DRAFT_WORK_A_CELL: usize = 30;
const DRAFT_WORK_A_MEETING: usize = 3;
/// The most pieces that it gives up by the reply, against another turn, in the hope of winning them back.
const LARGEST_STAKE: i64 = 3;

/// A whole turn of at most `most_steps`. At every level it is a win, if one is found.
pub fn turn(from: TurnStart, most_steps: usize, level: Level, work: WorkBudget) -> Result<Proposal, NoPlan> {
    if let Some(win) = prospect::bloodiest_win(from, most_steps, work.for_threat()) {
        return Ok(win);
    }
    let temperament = level.temperament();
    let sketch = Sketch::of(from.position);
    let ground = Ground::new(from.position, from.side);
    let muster = Muster { ground: &ground, sketch: &sketch, homes: sketch.pieces_of(from.side) };
    let scales = Scales::new(from, &sketch, temperament);
    let meetings = muster.homes.len() * from.enemies().len();
    let draft_work = DRAFT_WORK_A_CELL * sketch.area() + DRAFT_WORK_A_MEETING * meetings;
    let drafts = temperament.drafts.min(work.for_drafts() / draft_work);
    let search = Search { from, most_steps, drafts, muster: &muster, scales: &scales };

    let siege_ram = ram_against_a_fortress(&search);
    let chosen = match temperament.checked_searches {
        0 => search.afresh(siege_ram.as_ref(), 0),
        count => best_of(count, &search, siege_ram.as_ref(), work),
    };
    chosen.ok_or(NoPlan::Unfound(0))
}

/// The nearest Ram, if no pair can form round any enemy.
fn ram_against_a_fortress(search: &Search) -> Option<Ram> {
    let Muster { sketch, homes, .. } = search.muster;
    let from = search.from;
    let distances = sketch.distances(homes, from.side);
    let is_reached = |spot: &Spot| distances[*spot] != UNREACHED;
    let enemies = sketch.pieces_of(from.side.enemy());
    let mut pairs = enemies.into_iter().flat_map(|enemy| search.scales.terms.pairs_round(sketch, enemy));
    if pairs.any(|pair| pair.iter().all(is_reached)) {
        return None;
    }
    let can_man = |body: &[Cell]| body.len() <= homes.len() && sketch.spots(body).iter().all(is_reached);
    let steps = |ram: &Ram| sketch.spots(&ram.body).into_iter().map(|spot| usize::from(distances[spot])).sum::<usize>();
    Blows::against(from, &from.enemies(), can_man).rams.into_iter().min_by_key(steps)
}

/// Many short searches play better than one long one, which learns to please the quick guess where that is wrong.
fn best_of(count: u64, search: &Search, siege_ram: Option<&Ram>, work: WorkBudget) -> Option<Proposal> {
    let Search { from, most_steps, .. } = *search;
    let bloodiest = kill::most(from, most_steps, work.for_outlook().kills).ok().filter(|turn| turn.kills() > 0);
    let propose = |seed: u64| match &bloodiest {
        Some(turn) if seed.is_multiple_of(2) => search.building_on(turn, seed),
        _ => search.afresh(siege_ram, seed),
    };
    let standing_still = from.strike(&Plan::of(Vec::new()), Vec::new(), Choice::All);
    let turns = (0..count).filter_map(propose).chain(bloodiest.clone()).chain(standing_still);
    let best = Weighed::best(turns.map(|turn| Weighed::of(turn, search, work)).collect())?;
    if best.enemy_chance == 0 {
        return Some(best.turn);
    }

    // The quick guess knows no Rams, and a defence may need several posts at once.
    let mut defences = Vec::new();
    let attacks: &[_] = if best.turn.kills() > 0 { &[None, Some(&best.turn)] } else { &[None] };
    for &attack in attacks {
        if let Ok(defence) = defend::keeping(from, attack, most_steps, work.for_defence()) {
            defences.extend(search.building_on(&defence, 0));
            defences.push(defence);
        }
    }
    let weighed = defences.into_iter().map(|turn| Weighed::of(turn, search, work)).chain([best]);
    Weighed::best(weighed.collect()).map(|best| best.turn)
}

struct Weighed {
    turn: Proposal,
    worth: i64,
    enemy_chance: usize,
    /// Its kills less those of the reply, added up over the 36 throws.
    balance: i64,
}

impl Weighed {
    fn of(turn: Proposal, search: &Search, work: WorkBudget) -> Self {
        if turn.wins() {
            return Self { turn, worth: i64::MAX, enemy_chance: 0, balance: i64::MAX };
        }
        let outlook = Outlook::after(search.from, &turn.record, &turn.end, work.for_outlook());
        let end = Sketch::of(&turn.end);
        let risk = Risk::counted(outlook.losses, outlook.reply.chance());
        let worth = search.scales.worth(&end, turn.kills(), &search.scales.reply_to(&end), risk);
        let balance = (THROWS * outlook.kills) as i64 - outlook.losses as i64;
        Self { turn, worth, enemy_chance: outlook.reply.chance(), balance }
    }

    /// No number of pieces is worth a chance of losing the game that could have been avoided. And what comes after the
    /// reply is only a guess, so few pieces are staked on it.
    fn best(mut turns: Vec<Self>) -> Option<Self> {
        let least_chance = turns.iter().map(|turn| turn.enemy_chance).min()?;
        turns.retain(|turn| turn.enemy_chance == least_chance);
        let best_balance = turns.iter().map(|turn| turn.balance).max()?;
        turns.retain(|turn| turn.balance >= best_balance - LARGEST_STAKE * THROWS as i64);
        turns.into_iter().max_by_key(|turn| turn.worth)
    }
}
