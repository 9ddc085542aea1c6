//! One try at bringing pieces of two colours to their places.
//!
//! A friend of the same colour is no obstacle, but one of the other colour must be waited for, gone round or pushed
//! aside. Each try weighs these a little differently.

use pathfinding::prelude::dijkstra;

use super::ground::Ground;
use super::misplaced::Misplaced;
use super::{assignment, relay};
use crate::analysis::plan::proposal::Plan;
use crate::digest::digest;
use crate::rules::table::route::{self, NO_WAY};
use crate::rules::{Cell, Colour, Position};

/// The price of a step. The preferences below cost so much less that they only break ties.
const STEP: i64 = 1024;
/// Prefer not to pass a piece of the other colour that is in its place, and so has to step aside and come back.
const PASSING_A_SETTLED_PIECE: i64 = 16;
/// Prefer not to cross a cell that the other colour has yet to leave or to enter.
const CROSSING_THE_OTHER_COLOUR: i64 = 8;
/// Prefer not to move a friend of the same colour that is in its place.
const MOVING_A_SETTLED_FRIEND: i64 = 1;
const STEPS_ASIDE_AND_BACK: i64 = 2;
/// In choosing an errand to force, a piece in its way counts for this much, against a jitter below `ORDER_JITTER`.
const BLOCKER_WEIGHT: i64 = 2;
const ORDER_JITTER: u64 = 6;
/// Each cell's price is jittered by less than this.
const CELL_JITTER: u64 = 8;
/// What a jitter is about, where that is no cell or errand.
const ABOUT_SETTLED_PIECES: usize = usize::MAX;
const ABOUT_CROSSINGS: usize = usize::MAX - 1;

// What the parts of a try count as work.
const JOIN_WORK_A_CELL: usize = 10;
const TOLL_WORK_A_CELL: usize = 20;
const PRICE_WORK_A_CELL: usize = 8;
const RUN_WORK_A_CELL: usize = 4;
const PUSH_WORK_A_CELL: usize = 200;

/// A way from a piece that is out of place to a place that wants its colour.
struct Errand {
    colour: Colour,
    way: Vec<Cell>,
}

struct Attempt<'a> {
    ground: &'a Ground<'a>,
    goal: &'a Position,
    now: Position,
    moves: Vec<Vec<Cell>>,
    seed: usize,
}

/// Gives up at `to_beat` steps, or when the ground's work passes `stop_at_work`.
pub fn attempt(ground: &Ground, goal: &Position, seed: usize, to_beat: usize, stop_at_work: usize) -> Option<Plan> {
    let mut attempt = Attempt { ground, goal, now: ground.position.clone(), moves: Vec::new(), seed };
    while attempt.now != *goal {
        let steps: usize = attempt.moves.iter().map(|way| way.len() - 1).sum();
        if steps >= to_beat || ground.work.spent() > stop_at_work {
            return None;
        }
        let mut errands = attempt.errands()?;
        let moves_before = attempt.moves.len();
        while attempt.run_clear(&mut errands) || attempt.run_part_way(&mut errands) {}
        if attempt.moves.len() == moves_before {
            attempt.force(errands)?;
        }
    }
    ground.work.charge(JOIN_WORK_A_CELL * ground.area() * attempt.moves.len());
    let plan = Plan::of(relay::joined(attempt.moves, ground.position));
    (plan.steps < to_beat).then_some(plan)
}

impl Attempt<'_> {
    /// A number below `limit` that depends on the try and how far it has got. The first try has no such jitter.
    fn jitter(&self, about: usize, limit: u64) -> i64 {
        if self.seed == 0 {
            return 0;
        }
        let hash = digest([self.seed as u32, self.moves.len() as u32, about as u32]);
        (hash % limit) as i64
    }

    /// An errand for every piece that is out of place. None if one of them has no way.
    fn errands(&self) -> Option<Vec<Errand>> {
        let mut errands = Vec::new();
        for colour in self.ground.side.colours() {
            let Misplaced { pieces, places } = Misplaced::of(colour, &self.now, self.goal);
            let tolls: Vec<i64> = (0..self.ground.area()).map(|index| self.toll(index, colour)).collect();
            let prices: Vec<Vec<i64>> = places.iter().map(|&place| self.prices_to(place, &tolls)).collect();
            let cost = |place: usize, piece: usize| prices[place][self.ground.index(pieces[piece])];
            self.ground.work.charge(places.len().pow(3) + TOLL_WORK_A_CELL * tolls.len());
            let assigned = assignment::cheapest(places.len(), pieces.len(), cost).pieces;
            for (prices, piece) in prices.iter().zip(assigned) {
                errands.push(Errand { colour, way: self.cheapest_way(pieces[piece], prices, &tolls)? });
            }
        }
        Some(errands)
    }

    /// The way from `piece` down the `prices` to their place.
    fn cheapest_way(&self, piece: Cell, prices: &[i64], tolls: &[i64]) -> Option<Vec<Cell>> {
        let mut at = self.ground.index(piece);
        if prices[at] >= NO_WAY {
            return None;
        }
        let mut way = vec![piece];
        while let Some(&next) = self.ground.beside(at).iter().find(|&&next| prices[next] + tolls[next] == prices[at]) {
            way.push(self.ground.cell(next));
            at = next;
        }
        Some(way)
    }

    /// The price of entering a cell.
    fn toll(&self, index: usize, colour: Colour) -> i64 {
        let cell = self.ground.cell(index);
        let holds_other = |position: &Position| position.at(cell).is_some_and(|found| found != colour);
        let hindrance = if holds_other(&self.now) && holds_other(self.goal) {
            // Some tries reckon with up to two steps more, since making room may move further pieces.
            let steps = STEPS_ASIDE_AND_BACK + self.jitter(ABOUT_SETTLED_PIECES, 3);
            steps * STEP + PASSING_A_SETTLED_PIECE
        } else if holds_other(&self.now) || holds_other(self.goal) {
            // One try in four would rather take a step more than cross.
            let avoids_crossings = self.jitter(ABOUT_CROSSINGS, 4) == 3;
            CROSSING_THE_OTHER_COLOUR + if avoids_crossings { STEP } else { 0 }
        } else if self.now.at(cell).is_some() && self.goal.at(cell).is_some() {
            MOVING_A_SETTLED_FRIEND
        } else {
            0
        };
        STEP + hindrance + self.jitter(index, CELL_JITTER)
    }

    /// For every cell, the price of the cheapest way from it to `place`.
    fn prices_to(&self, place: Cell, tolls: &[i64]) -> Vec<i64> {
        let steps_from = |at| {
            self.ground.work.charge(PRICE_WORK_A_CELL);
            self.ground.beside(at).iter().map(move |&next| (next, tolls[at]))
        };
        let (prices, _) = route::spread(tolls.len(), vec![(0, self.ground.index(place))], steps_from, |_| false);
        prices
    }

    fn is_clear(&self, errand: &Errand) -> bool {
        errand.way.iter().all(|&cell| !self.blocks(cell, errand))
    }

    fn blocks(&self, cell: Cell, errand: &Errand) -> bool {
        self.now.at(cell).is_some_and(|colour| colour != errand.colour)
    }

    fn run(&mut self, ways: &[Vec<Cell>]) {
        self.ground.work.charge(RUN_WORK_A_CELL * self.ground.area() * ways.len());
        self.moves.extend(relay::play(ways, &mut self.now));
    }

    /// Runs the errands that are clear and end in no way of the other colour. Says whether there were any.
    fn run_clear(&mut self, errands: &mut Vec<Errand>) -> bool {
        let count = errands.len();
        for colour in self.ground.side.colours() {
            let crossed = crossed_by_others(errands, colour);
            let is_ready = |errand: &mut Errand| {
                errand.colour == colour
                    && self.is_clear(errand)
                    && errand.way.last().is_some_and(|end| !crossed.contains(end))
            };
            let ways: Vec<Vec<Cell>> = errands.extract_if(.., is_ready).map(|errand| errand.way).collect();
            self.run(&ways);
        }
        errands.len() < count
    }

    /// Takes one piece along its way to a cell where it can wait. Says whether any could go.
    fn run_part_way(&mut self, errands: &mut [Errand]) -> bool {
        for index in 0..errands.len() {
            if let Some(place) = self.waiting_place(&errands[index], errands) {
                self.run(&[errands[index].way[..=place].to_vec()]);
                errands[index].way.drain(..place);
                return true;
            }
        }
        false
    }

    /// The furthest place on the errand's way where its piece can get to, and hinders nobody.
    fn waiting_place(&self, errand: &Errand, errands: &[Errand]) -> Option<usize> {
        let crossed = crossed_by_others(errands, errand.colour);
        self.ground.work.charge(crossed.len() * errand.way.len());
        let clear = errand.way.iter().take_while(|&&cell| !self.blocks(cell, errand)).count();
        let is_end = |cell: &Cell| errands.iter().any(|other| other.way.last() == Some(cell));
        errand.way[..clear].iter().rposition(|cell| self.now.is_free(*cell) && !crossed.contains(cell) && !is_end(cell))
    }

    /// Runs one errand, pushing aside whoever is in its way.
    fn force(&mut self, errands: Vec<Errand>) -> Option<()> {
        let blockers = |errand: &Errand| errand.way.iter().filter(|&&cell| self.blocks(cell, errand)).count() as i64;
        let mut order: Vec<(usize, &Errand)> = errands.iter().enumerate().collect();
        order.sort_by_key(|&(index, errand)| BLOCKER_WEIGHT * blockers(errand) + self.jitter(index, ORDER_JITTER));
        let position_before = self.now.clone();
        let moves_before = self.moves.len();
        for (_, errand) in order {
            while let Some(push) = self.push_aside(errand) {
                self.run(&[push]);
            }
            if self.is_clear(errand) {
                self.run(std::slice::from_ref(&errand.way));
                return Some(());
            }
            self.now = position_before.clone();
            self.moves.truncate(moves_before);
        }
        None
    }

    /// A short way by which a piece can leave an errand's way, with those ahead of it making room.
    fn push_aside(&self, errand: &Errand) -> Option<Vec<Cell>> {
        let onward = |&cell: &Cell| {
            self.ground.work.charge(PUSH_WORK_A_CELL);
            let beside = self.ground.beside(self.ground.index(cell)).iter().map(|&next| (self.ground.cell(next), next));
            let open = beside.filter(|(next, _)| self.now.is_free(*next) || !errand.way.contains(next));
            open.map(|(next, index)| (next, STEP + self.jitter(index, STEP as u64)))
        };
        let is_aside = |cell: &Cell| self.now.is_free(*cell) && !errand.way.contains(cell);
        let mut blockers = errand.way.iter().filter(|&&cell| self.blocks(cell, errand));
        blockers.find_map(|blocker| dijkstra(blocker, onward, is_aside)).map(|(way, _)| way)
    }
}

fn crossed_by_others(errands: &[Errand], colour: Colour) -> Vec<Cell> {
    errands.iter().filter(|errand| errand.colour != colour).flat_map(|errand| errand.way.iter().copied()).collect()
}
