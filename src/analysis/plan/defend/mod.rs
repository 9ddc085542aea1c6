//! The turn that leaves the enemy the least chance to win.
//!
//! A defence is a set of posts. The first ones tried are none at all and the cheapest closed Contours. The enemy's best
//! reply to each then shows where one more post, or a pair, could spoil it, and the most promising of those is tried next.

mod wall;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use rustc_hash::FxHashSet;

use super::advice::{Proposal, TurnStart};
use super::occupy::{self, NoPlan};
use super::walking::assignment::Assignment;
use super::walking::ground::Ground;
use super::win::{self, Win};
use crate::rules::rulebook::readings::Flank;
use crate::rules::table::route::Distances;
use crate::rules::turn::contour::{self, Contour};
use crate::rules::turn::dice::LARGEST_BUDGET;
use crate::rules::turn::ram::DEEPEST_WALL;
use crate::rules::turn::strike::Choice;
use crate::rules::{Cell, Judge};

const DEFENCE_WORK: usize = 30_000_000;
/// For each reply's search for annihilation.
const REPLY_WORK: usize = 200_000;
/// What trying a defence costs, however small the board.
const TRY_WORK: usize = 20_000;
/// So many of the enemies nearest to home may be killed, to close the Contour in front of the rest.
const MOST_INTRUDERS: usize = 4;

/// Less is better: the enemy's chance, whether the Contour is open, how near its win is, and our own steps.
type Danger = (usize, bool, Reverse<usize>, usize);

struct Search<'a> {
    from: TurnStart<'a>,
    ground: &'a Ground<'a>,
    budget: i64,
    /// Posts in cell order, the most promising first.
    waiting: BinaryHeap<Reverse<(i64, Vec<Cell>)>>,
    offered: FxHashSet<Vec<Cell>>,
}

/// A win, if the budget pays for one.
pub fn best(from: TurnStart, budget: usize) -> Result<Proposal, NoPlan> {
    let ground = Ground::new(from.position, from.side);
    if let (Some(win), _) = win::shortest(from, budget + 1, DEFENCE_WORK / 10, &ground.work) {
        return Ok(win.turn);
    }
    let mut search = Search {
        from,
        ground: &ground,
        budget: budget as i64,
        waiting: BinaryHeap::new(),
        offered: FxHashSet::default(),
    };
    search.offer(i64::MIN, Vec::new());
    let may_close = contour::is_closed(from.position, from.side) || search.offer_walls();
    let mut best: Option<(Danger, Proposal)> = None;
    while let Some(Reverse((_, posts))) = search.waiting.pop() {
        let Some(turn) = search.play(&posts) else { continue };
        let enemy = TurnStart { position: &turn.end, side: from.side.enemy(), readings: from.readings };
        let (reply, _) = win::shortest(enemy, LARGEST_BUDGET + 1, REPLY_WORK, &ground.work);
        let is_open = !contour::is_closed(&turn.end, from.side);
        let steps = reply.as_ref().map_or(LARGEST_BUDGET + 1, Win::steps);
        let danger = (reply.as_ref().map_or(0, Win::chance), is_open, Reverse(steps), turn.record.steps());
        // An open Contour has to be as much safer as two pips to be followed first.
        let promise = turn.record.steps() as i64 / 4 - steps as i64 + if is_open && may_close { 20 } else { 0 };
        search.offer_parries(&posts, &turn, reply.as_ref(), promise);
        best = best.into_iter().chain([(danger, turn)]).min_by_key(|(danger, _)| *danger);
        let is_enough = |&((chance, is_open, ..), _): &(Danger, _)| chance == 0 && !(is_open && may_close);
        if best.as_ref().is_some_and(is_enough) || ground.work.spent() > DEFENCE_WORK {
            break;
        }
    }
    best.map(|(_, turn)| turn).ok_or(NoPlan::Unfound(0))
}

impl Search<'_> {
    fn offer(&mut self, promise: i64, mut posts: Vec<Cell>) {
        posts.sort();
        posts.dedup();
        if self.offered.insert(posts.clone()) {
            self.waiting.push(Reverse((promise, posts)));
        }
    }

    /// Each way to kill a piece by a pair, with the steps that it adds at the least. The cheapest come first.
    fn pairs(&self, victim: Cell, extra: impl Fn(Cell) -> i64) -> Vec<(i64, Vec<Cell>)> {
        let TurnStart { position, side, readings } = self.from;
        let cells: Vec<Cell> =
            position.board().beside(victim).filter(|&cell| position.is_passable(cell, side)).collect();
        let pairs = (0..cells.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
        let mut pairs: Vec<(i64, Vec<Cell>)> = pairs
            .map(|pair| pair.map(|at| cells[at]))
            .filter(|[a, b]| a.direction_to(*b).is_some() || Judge::new(readings).flank() == Flank::Any)
            .map(|pair| (extra(pair[0]) + extra(pair[1]), pair.to_vec()))
            .collect();
        pairs.sort();
        pairs
    }

    /// Offers closed Contours. Says whether there may be any within the budget.
    fn offer_walls(&mut self) -> bool {
        let TurnStart { position, side, .. } = self.from;
        let open = |cell| position.is_passable(cell, side.enemy());
        let home = contour::home(position, side).into_iter().filter(|&cell| position.board().terrain(cell).is_none());
        let from_home = Distances::everywhere(position.board(), home, open);
        let mut intruders: Vec<(usize, Cell)> =
            position.pieces_of(side.enemy()).filter_map(|cell| Some((from_home.to(cell)?, cell))).collect();
        intruders.sort();
        let nearest = Assignment::new(self.ground).extra_steps(self.ground);
        let (mut posts, mut dead, mut may_close) = (Vec::new(), Vec::new(), false);
        for killed in 0..=MOST_INTRUDERS.min(intruders.len()) {
            if let Some(&(_, victim)) = intruders[..killed].last() {
                let pairs = self.pairs(victim, |cell| nearest[self.ground.index(cell)]);
                let Some((_, pair)) = pairs.into_iter().find(|(_, pair)| !pair.iter().any(|it| posts.contains(it)))
                else {
                    break;
                };
                posts.extend(pair);
                dead.push(victim);
            }
            let Some(walls) = wall::cheap(self.ground, &posts, &dead, self.budget) else { continue };
            may_close = true;
            let is_found = !walls.is_empty();
            walls.into_iter().for_each(|(steps, wall)| self.offer(i64::MIN / 2 + steps, wall));
            if is_found || self.ground.work.spent() > DEFENCE_WORK / 2 {
                break;
            }
        }
        may_close
    }

    /// Mans the posts and removes all that it can, with or without the Rams that then stand.
    fn play(&self, posts: &[Cell]) -> Option<Proposal> {
        self.ground.work.charge(TRY_WORK + 8 * self.ground.area() * posts.len());
        let plan = occupy::occupy(self.from.position, self.from.side, posts, self.budget as usize).ok()?;
        let strike = |rams, remove| self.from.strike(&plan, rams, remove);
        let quiet = strike(Vec::new(), Choice::All).or_else(|| strike(Vec::new(), Choice::Listed(Vec::new())))?;
        let rammed = quiet.record.strike.declined.iter().filter_map(|ram| strike(vec![ram.aim], Choice::All));
        let merit =
            |turn: &Proposal| (contour::is_closed(&turn.end, self.from.side), turn.record.strike.removed().len());
        Some(rammed.filter(|turn| merit(turn) > merit(&quiet)).max_by_key(merit).unwrap_or(quiet))
    }

    /// Offers `posts` with each addition that spoils the reply or, if there is none, the way through the Contour.
    fn offer_parries(&mut self, posts: &[Cell], turn: &Proposal, reply: Option<&Win>, promise: i64) {
        let (TurnStart { position, side, .. }, ground) = (self.from, self.ground);
        let Some(assignment) = Assignment::of(posts, ground) else { return };
        let extra = assignment.extra_steps(ground);
        let extra = |cell: Cell| if posts.contains(&cell) { 0 } else { extra[ground.index(cell)] };
        // How much of the enemy's plan a post on each cell is in the way of.
        let (mut crowding, mut attackers) = (BTreeMap::<Cell, i64>::new(), Vec::new());
        let mut crowd =
            |cells: &mut dyn Iterator<Item = Cell>, by| cells.for_each(|cell| *crowding.entry(cell).or_default() += by);
        match (reply.map(|win| &win.turn.record), contour::trace(&turn.end, side)) {
            (Some(record), _) => {
                let (board, besiegers) =
                    (position.board(), record.victory.iter().flat_map(|it| &it.siege).flat_map(|it| &it.besiegers));
                crowd(&mut record.walks().flat_map(|walk| walk.cells[1..].to_vec()), 1);
                crowd(&mut besiegers.clone().copied(), 6);
                for ram in &record.strike.rams {
                    crowd(
                        &mut ram
                            .body
                            .iter()
                            .copied()
                            .chain(board.ray(ram.aim.head, ram.aim.direction).take(DEEPEST_WALL + 1)),
                        3,
                    );
                }
                if record.victory.as_ref().is_some_and(|victory| victory.siege.is_none()) {
                    // The only parry may be to run.
                    let away =
                        Distances::everywhere(board, turn.end.pieces_of(side.enemy()), |cell| turn.end.is_free(cell));
                    for cell in board.range().cells() {
                        let sides = board.beside(cell).filter(|&next| board.terrain(next).is_none()).count();
                        crowd(
                            &mut [cell].into_iter(),
                            away.to(cell).unwrap_or(LARGEST_BUDGET) as i64 + if sides < 2 { 100 } else { 0 },
                        );
                    }
                }
                let standing = besiegers.chain(record.strike.rams.iter().flat_map(|ram| &ram.body)).copied();
                attackers.extend(record.walks().map(|walk| walk.start()).chain(standing));
                attackers.extend(record.strike.kills.iter().flat_map(|kill| kill.by));
            }
            (None, Contour::Open(way)) => {
                attackers.extend(way.first());
                crowd(&mut way.into_iter(), 1);
            }
            (None, Contour::Closed(_)) => {}
        }
        crowding.retain(|cell, _| position.is_passable(*cell, side) && !posts.contains(cell));
        let blocks = crowding.into_iter().map(|(cell, count)| (count, extra(cell), vec![cell]));
        attackers.retain(|&cell| turn.end.holds(cell, side.enemy()));
        let kills =
            attackers.into_iter().flat_map(|victim| self.pairs(victim, extra).into_iter().zip([6, 2, 2, 1, 1, 1]));
        let mut parries: Vec<_> = blocks.chain(kills.map(|((steps, pair), worth)| (worth, steps, pair))).collect();
        parries.retain(|(_, steps, _)| assignment.steps + steps <= self.budget);
        parries.sort_by_key(|(worth, steps, _)| steps - 4 * worth);
        ground.work.charge(50 * parries.len() * (posts.len() + 1));
        for ((_, _, cells), rank) in parries.into_iter().zip(0..) {
            self.offer(promise + rank, [posts, &cells].concat());
        }
    }
}
