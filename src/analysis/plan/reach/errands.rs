//! One try at bringing pieces of two colours to their places.
//!
//! A friend of the same colour is no obstacle, but one of the other colour must be waited for, gone round or pushed
//! aside. Each try weighs these a little differently.

use pathfinding::prelude::dijkstra;

use crate::analysis::plan::occupy::Plan;
use crate::analysis::plan::walking::assignment;
use crate::analysis::plan::walking::ground::Ground;
use crate::analysis::plan::walking::relay;
use crate::digest::digest;
use crate::rules::table::route::{self, NO_WAY};
use crate::rules::{Cell, Colour, Position};

/// The price of a step. Mere preferences cost so much less that they only break ties.
const STEP: i64 = 1024;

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

/// The cells where `position` has this colour and `other` has not.
pub fn surplus(position: &Position, other: &Position, colour: Colour) -> Vec<Cell> {
    position.army(colour).filter(|&cell| other.at(cell) != Some(colour)).collect()
}

/// Gives up at `to_beat` steps, or when the ground's work passes `work`.
pub fn attempt(ground: &Ground, goal: &Position, seed: usize, to_beat: usize, work: usize) -> Option<Plan> {
    let mut attempt = Attempt { ground, goal, now: ground.position.clone(), moves: Vec::new(), seed };
    while attempt.now != *goal {
        let steps: usize = attempt.moves.iter().map(|way| way.len() - 1).sum();
        if steps >= to_beat || ground.work.spent() > work {
            return None;
        }
        let (mut errands, before) = (attempt.errands()?, attempt.moves.len());
        while attempt.run_clear(&mut errands) || attempt.run_part_way(&mut errands) {}
        if attempt.moves.len() == before {
            attempt.force(errands)?;
        }
    }
    ground.work.charge(10 * ground.area() * attempt.moves.len());
    Some(Plan::of(relay::joined(attempt.moves, ground.position))).filter(|plan| plan.steps < to_beat)
}

impl Attempt<'_> {
    /// A number below `limit` that depends on the try and how far it has got. The first try has no such jitter.
    fn jitter(&self, about: usize, limit: u64) -> i64 {
        if self.seed == 0 { 0 } else { (digest([self.seed, self.moves.len(), about].map(|n| n as u32)) % limit) as i64 }
    }

    fn errands(&self) -> Option<Vec<Errand>> {
        let mut errands = Vec::new();
        for colour in self.ground.side.colours() {
            let (pieces, places) = (surplus(&self.now, self.goal, colour), surplus(self.goal, &self.now, colour));
            let tolls: Vec<i64> = (0..self.ground.area()).map(|index| self.toll(index, colour)).collect();
            let prices: Vec<Vec<i64>> = places.iter().map(|&place| self.prices_to(place, &tolls)).collect();
            let cost = |place: usize, piece: usize| prices[place][self.ground.index(pieces[piece])];
            self.ground.work.charge(places.len().pow(3) + 20 * tolls.len());
            let assigned = assignment::cheapest(places.len(), pieces.len(), cost).1;
            for (prices, piece) in prices.iter().zip(assigned) {
                let onward = |&at: &usize| {
                    self.ground.beside(at).iter().copied().find(|&next| prices[next] + tolls[next] == prices[at])
                };
                let start = Some(self.ground.index(pieces[piece])).filter(|&start| prices[start] < NO_WAY)?;
                let way = std::iter::successors(Some(start), onward).map(|index| self.ground.cell(index)).collect();
                errands.push(Errand { colour, way });
            }
        }
        Some(errands)
    }

    /// The price of entering a cell.
    fn toll(&self, index: usize, colour: Colour) -> i64 {
        let cell = self.ground.cell(index);
        let is_other = |position: &Position| position.at(cell).is_some_and(|found| found != colour);
        let hindrance = match (is_other(&self.now), is_other(self.goal)) {
            // It has to step aside and come back.
            (true, true) => (2 + self.jitter(usize::MAX, 3)) * STEP + 16,
            (true, false) | (false, true) => 8 + self.jitter(usize::MAX - 1, 4) / 3 * STEP,
            (false, false) => i64::from(self.now.at(cell).is_some() && self.goal.at(cell).is_some()),
        };
        STEP + hindrance + self.jitter(index, 8)
    }

    fn prices_to(&self, place: Cell, tolls: &[i64]) -> Vec<i64> {
        let steps_from = |at| {
            self.ground.work.charge(8);
            self.ground.beside(at).iter().map(move |&next| (next, tolls[at]))
        };
        route::spread(tolls.len(), vec![(0, self.ground.index(place))], steps_from, |_| false).0
    }

    fn blocks(&self, cell: Cell, errand: &Errand) -> bool {
        self.now.at(cell).is_some_and(|colour| colour != errand.colour)
    }

    fn run(&mut self, ways: &[Vec<Cell>]) {
        self.ground.work.charge(4 * self.ground.area() * ways.len());
        self.moves.extend(relay::play(ways, &mut self.now));
    }

    /// Runs the errands that are clear and end in no way of the other colour.
    fn run_clear(&mut self, errands: &mut Vec<Errand>) -> bool {
        let count = errands.len();
        for colour in self.ground.side.colours() {
            let crossed = crossed_by_others(errands, colour);
            let is_ready = |errand: &mut Errand| {
                errand.colour == colour
                    && errand.way.iter().all(|&cell| !self.blocks(cell, errand))
                    && errand.way.last().is_some_and(|end| !crossed.contains(end))
            };
            let ways: Vec<Vec<Cell>> = errands.extract_if(.., is_ready).map(|errand| errand.way).collect();
            self.run(&ways);
        }
        errands.len() < count
    }

    /// Takes one piece along its way to a cell where it can wait without hindering anybody.
    fn run_part_way(&mut self, errands: &mut [Errand]) -> bool {
        let waiting_place = |errand: &Errand| {
            let crossed = crossed_by_others(errands, errand.colour);
            self.ground.work.charge(crossed.len() * errand.way.len());
            let clear = errand.way.iter().take_while(|&&cell| !self.blocks(cell, errand)).count();
            let is_end = |cell: &Cell| errands.iter().any(|other| other.way.last() == Some(cell));
            errand.way[..clear]
                .iter()
                .rposition(|cell| self.now.is_free(*cell) && !crossed.contains(cell) && !is_end(cell))
        };
        let found = errands.iter().enumerate().find_map(|(index, errand)| Some((index, waiting_place(errand)?)));
        let Some((index, place)) = found else { return false };
        self.run(&[errands[index].way[..=place].to_vec()]);
        errands[index].way.drain(..place);
        true
    }

    /// Runs one errand, pushing aside whoever is in its way.
    fn force(&mut self, errands: Vec<Errand>) -> Option<()> {
        let blockers = |errand: &Errand| errand.way.iter().filter(|&&cell| self.blocks(cell, errand)).count() as i64;
        let mut order: Vec<(usize, &Errand)> = errands.iter().enumerate().collect();
        order.sort_by_key(|&(index, errand)| 2 * blockers(errand) + self.jitter(index, 6));
        let (now, count) = (self.now.clone(), self.moves.len());
        for (_, errand) in order {
            while let Some(push) = self.push_aside(errand) {
                self.run(&[push]);
            }
            if errand.way.iter().all(|&cell| !self.blocks(cell, errand)) {
                self.run(std::slice::from_ref(&errand.way));
                return Some(());
            }
            self.now = now.clone();
            self.moves.truncate(count);
        }
        None
    }

    /// A short way by which a piece can leave an errand's way, with those ahead of it making room.
    fn push_aside(&self, errand: &Errand) -> Option<Vec<Cell>> {
        let onward = |&cell: &Cell| {
            self.ground.work.charge(200);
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
