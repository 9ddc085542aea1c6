//! The turn that leaves the enemy the least chance to win.
//!
//! A defence is a set of posts. The first ones tried are none at all and the cheapest closed Contours. The enemy's best
//! reply to each then shows where one more post, or a pair, could spoil it, and the most promising of those is tried
//! next. If a win is still left, the search starts again from garrisons, which need several posts before any helps.

mod garrisons;
mod parries;
mod wall;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use parries::EnemyPlan;
use rustc_hash::FxHashSet;

use super::win;
use crate::analysis::plan::budget::DefenceLimits;
use crate::analysis::plan::proposal::{BEYOND_ANY_ROLL, NoPlan, Proposal, ShortestWin, Win};
use crate::analysis::plan::start::TurnStart;
use crate::analysis::plan::walking::assignment::Assignment;
use crate::analysis::plan::walking::ground::Ground;
use crate::analysis::plan::walking::occupy;
use crate::rules::Cell;
use crate::rules::kills::work::Work;
use crate::rules::table::route::Distances;
use crate::rules::turn::contour;
use crate::rules::turn::strike::Choice;

/// So many of the enemies nearest to home may be killed, to close the Contour in front of the rest.
const MOST_INTRUDERS: usize = 4;

// Defences are tried in the order of their rank, the lowest first. A rank is counted in steps of the enemy's win.
const RANK_OF_STANDING_STILL: i64 = i64::MIN;
/// A wall's own steps are added to this.
const RANK_OF_A_WALL: i64 = i64::MIN / 2;
/// Penalise an open Contour by 20 steps, where it might be closed.
const OPEN_CONTOUR_PENALTY: i64 = 20;
/// So many of our own steps are worth making the enemy's win one step longer.
const OWN_STEPS_A_RANK: i64 = 4;

// What counts as work: trying a defence, however small the board; each of its posts; and offering a parry.
const TRY_WORK: usize = 20_000;
const POST_WORK_A_CELL: usize = 8;
const OFFER_WORK_A_POST: usize = 50;
/// Only this part of a second look counts, or a few of them would leave no work for trying other defences.
const SECOND_LOOK_DISCOUNT: usize = 8;

/// What a defence leaves. Less is better, and an earlier field counts for more than all later ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Danger {
    enemy_chance: usize,
    is_contour_open: bool,
    enemy_steps: Reverse<usize>,
    own_steps: usize,
}

impl Danger {
    fn of(turn: &Proposal, reply: Option<&Win>) -> Self {
        Self {
            enemy_chance: reply.map_or(0, Win::chance),
            is_contour_open: !contour::is_closed(&turn.end, turn.record.side),
            enemy_steps: Reverse(reply.map_or(BEYOND_ANY_ROLL, Win::steps)),
            own_steps: turn.steps(),
        }
    }
}

struct Defence {
    danger: Danger,
    turn: Proposal,
}

struct DefenceSearch<'a> {
    from: TurnStart<'a>,
    ground: &'a Ground<'a>,
    most_steps: i64,
    limits: DefenceLimits,
    /// Each defence's rank and its posts in cell order, the lowest rank first.
    waiting: BinaryHeap<Reverse<(i64, Vec<Cell>)>>,
    offered: FxHashSet<Vec<Cell>>,
    /// A closed Contour has not been ruled out for this roll.
    may_close: bool,
    /// The turn whose kills every defence must match.
    attack: Option<&'a Proposal>,
    best: Option<Defence>,
}

/// The best defence of at most `most_steps`. If those pay for a win, it is the win.
pub fn best(from: TurnStart, most_steps: usize, limits: DefenceLimits) -> Result<Proposal, NoPlan> {
    match win::shortest(from, most_steps + 1, limits.own_win, &Work::default()).win {
        Some(win) => Ok(win.turn),
        None => keeping(from, None, most_steps, limits),
    }
}

/// The best defence with the steps that the kills of `attack` leave over. It looks for no win of its own.
pub fn keeping(
    from: TurnStart,
    attack: Option<&Proposal>,
    most_steps: usize,
    limits: DefenceLimits,
) -> Result<Proposal, NoPlan> {
    let ground = Ground::new(from.position, from.side);
    let mut search = DefenceSearch {
        from,
        ground: &ground,
        most_steps: most_steps as i64,
        limits,
        waiting: BinaryHeap::new(),
        offered: FxHashSet::default(),
        may_close: contour::is_closed(from.position, from.side),
        attack,
        best: None,
    };
    let attackers = attack.map_or(Vec::new(), Proposal::attackers);
    search.offer(RANK_OF_STANDING_STILL, attackers.clone());
    if !search.may_close {
        search.offer_walls(&attackers);
    }
    search.try_until(limits.most_work);
    if search.best.as_ref().is_none_or(|best| best.danger.enemy_chance > 0) {
        search.waiting.clear();
        for garrison in garrisons::within(from, &ground, &attackers, most_steps as i64) {
            search.offer(RANK_OF_A_WALL + garrison.steps, garrison.posts);
        }
        search.try_until(ground.work.spent() + limits.most_work);
    }
    search.best.map(|best| best.turn).ok_or(NoPlan::Unfound(0))
}

impl DefenceSearch<'_> {
    fn offer(&mut self, rank: i64, mut posts: Vec<Cell>) {
        posts.sort();
        posts.dedup();
        if self.offered.insert(posts.clone()) {
            self.waiting.push(Reverse((rank, posts)));
        }
    }

    /// Tries the waiting defences until one is enough, or until so much work has been spent.
    fn try_until(&mut self, stop_at_work: usize) {
        while let Some(Reverse((_, posts))) = self.waiting.pop() {
            if let Some(tried) = self.try_posts(&posts)
                && self.best.as_ref().is_none_or(|best| tried.danger < best.danger)
            {
                self.best = Some(tried);
            }
            let is_enough = self.best.as_ref().is_some_and(|best| self.is_enough(best.danger));
            if is_enough || self.ground.work.spent() > stop_at_work {
                return;
            }
        }
    }

    fn is_needlessly_open(&self, danger: Danger) -> bool {
        danger.is_contour_open && self.may_close
    }

    fn is_enough(&self, danger: Danger) -> bool {
        danger.enemy_chance == 0 && !self.is_needlessly_open(danger)
    }

    /// Offers closed Contours. Until there are any, one more of the nearest enemies is killed each time.
    fn offer_walls(&mut self, attackers: &[Cell]) {
        let ground = self.ground;
        let nearest = Assignment::new(ground).extra_steps(ground);
        let mut posts = attackers.to_vec();
        let mut dead = self.attack.map_or(Vec::new(), |attack| attack.record.strike.removed());
        let mut intruders = self.intruders();
        intruders.retain(|intruder| !dead.contains(intruder));
        let mut intruders = intruders.into_iter().take(MOST_INTRUDERS);
        loop {
            if let Some(walls) = wall::cheap(ground, &posts, &dead, self.most_steps) {
                self.may_close = true;
                let is_found = !walls.is_empty();
                for wall in walls {
                    self.offer(RANK_OF_A_WALL + wall.steps, wall.posts);
                }
                // Half of the work is kept for trying defences.
                if is_found || ground.work.spent() > self.limits.most_work / 2 {
                    return;
                }
            }
            let Some(victim) = intruders.next() else { return };
            let pairs = parries::pairs(self.from, victim, |cell| nearest[ground.index(cell)]);
            let is_unused = |cells: &[Cell]| !cells.iter().any(|cell| posts.contains(cell));
            let Some(pair) = pairs.into_iter().find(|pair| is_unused(&pair.cells)) else { return };
            posts.extend(pair.cells);
            dead.push(victim);
        }
    }

    /// The enemies that could walk to our home, the nearest first.
    fn intruders(&self) -> Vec<Cell> {
        let TurnStart { position, side, .. } = self.from;
        let board = position.board();
        let home = contour::home(position, side).into_iter().filter(|&cell| board.terrain(cell).is_none());
        let from_home = Distances::everywhere(board, home, |cell| position.is_passable(cell, side.enemy()));
        let mut intruders = self.from.enemies();
        intruders.retain(|&cell| from_home.to(cell).is_some());
        intruders.sort_by_key(|&cell| (from_home.to(cell), cell));
        intruders
    }

    /// Plays a defence and the enemy's best reply, and offers the defences that would spoil that reply.
    fn try_posts(&mut self, posts: &[Cell]) -> Option<Defence> {
        let turn = self.play(posts)?;
        let enemy = self.from.reply_in(&turn.end);
        let ShortestWin { win: mut reply, is_cut } =
            win::shortest(enemy, BEYOND_ANY_ROLL, self.limits.reply, &self.ground.work);
        let mut danger = Danger::of(&turn, reply.as_ref());
        if is_cut && self.best.as_ref().is_none_or(|best| danger < best.danger) {
            let work = Work::default();
            reply = win::shortest(enemy, danger.enemy_steps.0, self.limits.second_look, &work).win.or(reply);
            self.ground.work.charge(work.spent() / SECOND_LOOK_DISCOUNT);
            danger = Danger::of(&turn, reply.as_ref());
        }
        let mut rank = danger.own_steps as i64 / OWN_STEPS_A_RANK - danger.enemy_steps.0 as i64;
        if self.is_needlessly_open(danger) {
            rank += OPEN_CONTOUR_PENALTY;
        }
        let enemy_plan = EnemyPlan::of(enemy, reply.as_ref());
        let parries = enemy_plan.parries(self.from, self.ground, posts, self.most_steps);
        self.ground.work.charge(OFFER_WORK_A_POST * parries.len() * (posts.len() + 1));
        for (place, parry) in parries.into_iter().enumerate() {
            self.offer(rank + place as i64, [posts, &parry].concat());
        }
        Some(Defence { danger, turn })
    }

    /// Mans the posts and removes all that it can, with or without one of the Rams that then stand.
    fn play(&self, posts: &[Cell]) -> Option<Proposal> {
        let from = self.from;
        self.ground.work.charge(TRY_WORK + POST_WORK_A_CELL * self.ground.area() * posts.len());
        let plan = occupy::occupy(from.position, from.side, posts, self.most_steps as usize).ok()?;
        if let Some(attack) = self.attack {
            return from.strike(&plan, attack.aims(), Choice::All).filter(|turn| turn.kills() >= attack.kills());
        }
        let without_ram = from.strike(&plan, Vec::new(), Choice::All).or_else(|| from.walk(&plan))?;
        let standing = &without_ram.record.strike.declined;
        let merit = |turn: &Proposal| (contour::is_closed(&turn.end, from.side), turn.kills());
        let with_ram = standing.iter().filter_map(|ram| from.strike(&plan, vec![ram.aim], Choice::All));
        match with_ram.max_by_key(merit) {
            Some(with_ram) if merit(&with_ram) > merit(&without_ram) => Some(with_ram),
            _ => Some(without_ram),
        }
    }
}
