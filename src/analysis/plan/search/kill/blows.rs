//! Every way in which a piece could be killed this turn, as cells to man.
//!
//! The rules judge each on a sketch: a copy of the position with the attackers put in place.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::analysis::plan::start::TurnStart;
use crate::rules::kills::pairs::{Flanks, Kill};
use crate::rules::turn::ram::{Ram, RamJudge, Volley};
use crate::rules::{Aim, Cell, Direction, Judge};

/// A Ram's head is at most this far from a piece that it helps to kill: two pierced, one beyond, one beside.
const RAM_REACH: usize = 4;
/// No Ram needs more pieces.
const LONGEST_RAM: usize = 11;

/// A Ram alone, or a pair whose attackers walk to their cells or arrive in a Ram.
pub struct Blow {
    /// Places in [`Blows::rams`].
    pub rams: Vec<usize>,
    /// The cells of the attackers that walk.
    pub posts: Vec<Cell>,
    pub kill: Option<Kill>,
}

/// How an attacker gets to its cell.
#[derive(Clone, Copy)]
enum Arrival {
    Walks,
    /// With its place in [`Blows::rams`].
    InRam(usize),
}

pub struct Blows {
    pub rams: Vec<Ram>,
    pub all: Vec<Blow>,
}

impl Blows {
    /// The blows that kill any of `victims`. A Ram is among them only if `can_man` accepts its body.
    pub fn against(from: TurnStart, victims: &[Cell], can_man: impl Fn(&[Cell]) -> bool) -> Self {
        let TurnStart { position, side, .. } = from;
        let judge = from.judge();
        let sketched = aims_near(from, victims).into_iter().filter_map(|aim| sketch_ram(from, aim, &judge));
        let mut blows = Self { rams: sketched.filter(|ram| can_man(&ram.body)).collect(), all: Vec::new() };

        let mut entering_rams: FxHashMap<Cell, Vec<Arrival>> = FxHashMap::default();
        for (index, ram) in blows.rams.iter().enumerate() {
            for &cell in &ram.entered {
                entering_rams.entry(cell).or_default().push(Arrival::InRam(index));
            }
            blows.all.push(Blow { rams: vec![index], posts: Vec::new(), kill: None });
        }
        let arrivals = |cell: Cell| {
            let on_foot = position.is_passable(cell, side).then_some(Arrival::Walks);
            on_foot.into_iter().chain(entering_rams.get(&cell).into_iter().flatten().copied())
        };
        for &victim in victims {
            let mut sketch = position.clone();
            for cell in position.board().beside(victim) {
                sketch.put(cell, side.colours()[0]);
            }
            let Ok(surrounded) = Flanks::new(&sketch, &[], side, &judge).check(victim) else { continue };
            for by in surrounded.pairs {
                for first in arrivals(by[0]) {
                    for second in arrivals(by[1]) {
                        blows.add_pair(Kill { victim, by }, [first, second]);
                    }
                }
            }
        }
        blows
    }

    /// Adds nothing if the attackers' Rams cannot both fire, or if one of them pierces the victim anyway.
    fn add_pair(&mut self, kill: Kill, arrivals: [Arrival; 2]) {
        let mut blow = Blow { rams: Vec::new(), posts: Vec::new(), kill: Some(kill) };
        for (cell, arrival) in kill.by.into_iter().zip(arrivals) {
            match arrival {
                Arrival::Walks => blow.posts.push(cell),
                Arrival::InRam(ram) => blow.rams.push(ram),
            }
        }
        let overlap = matches!(blow.rams[..], [first, second] if self.rams[first].overlaps(&self.rams[second]));
        let is_pierced = blow.rams.iter().any(|&ram| self.rams[ram].pierced.contains(&kill.victim));
        if !overlap && !is_pierced {
            self.all.push(blow);
        }
    }

    pub fn dead(&self, blow: &Blow) -> impl Iterator<Item = Cell> {
        let pierced = blow.rams.iter().flat_map(|&ram| self.rams[ram].pierced.iter().copied());
        pierced.chain(blow.kill.map(|kill| kill.victim))
    }
}

/// The heads and directions from which a Ram could pierce an enemy near one of `victims`.
fn aims_near(from: TurnStart, victims: &[Cell]) -> BTreeSet<Aim> {
    let TurnStart { position, side, .. } = from;
    let is_near = |wall: &Cell| victims.iter().any(|victim| victim.distance(*wall) < RAM_REACH);
    let mut aims = BTreeSet::new();
    for wall in position.pieces_of(side.enemy()).filter(is_near) {
        for direction in Direction::ALL {
            if let Some(head) = position.board().step(wall, direction.opposite())
                && position.is_passable(head, side)
            {
                aims.insert(Aim { head, direction });
            }
        }
    }
    aims
}

/// The Ram as it would fire if its line were manned and no friend stood beyond the wall.
pub fn sketch_ram(from: TurnStart, aim: Aim, judge: &Judge) -> Option<Ram> {
    let TurnStart { position, side, .. } = from;
    let board = position.board();
    let mut sketch = position.clone();
    let line = std::iter::once(aim.head).chain(board.ray(aim.head, aim.direction.opposite())).take(LONGEST_RAM);
    for cell in line.take_while(|&cell| position.is_passable(cell, side)) {
        sketch.put(cell, side.colours()[0]);
    }
    let ram = RamJudge::new(position, &sketch, side, judge).check(aim).ok()?;
    if let Some(beyond) = board.ray(aim.head, aim.direction).nth(ram.pierced.len()) {
        sketch.take(beyond);
    }
    let mut volley = Volley::default();
    volley.fire(ram, &sketch, judge).ok()?;
    volley.rams.pop()
}
