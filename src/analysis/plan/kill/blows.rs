//! Every way in which a piece could be killed this turn, as cells to man. The rules judge each on a sketch.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::analysis::plan::advice::TurnStart;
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

pub struct Blows {
    pub rams: Vec<Ram>,
    pub all: Vec<Blow>,
}

impl Blows {
    /// The blows that kill any of `victims`, with those Rams only whose body `can_man`.
    pub fn against(from: TurnStart, victims: &[Cell], can_man: impl Fn(&[Cell]) -> bool) -> Self {
        let TurnStart { position, side, .. } = from;
        let (board, judge) = (position.board(), Judge::new(from.readings));
        let walls = position.pieces_of(side.enemy());
        let aims: BTreeSet<Aim> = walls
            .filter(|wall| victims.iter().any(|victim| victim.distance(*wall) < RAM_REACH))
            .flat_map(|wall| Direction::ALL.map(|direction| (wall, direction)))
            .filter_map(|(wall, direction)| Some(Aim { head: board.step(wall, direction.opposite())?, direction }))
            .filter(|aim| position.is_passable(aim.head, side))
            .collect();
        let rams: Vec<Ram> =
            aims.into_iter().filter_map(|aim| sketch_ram(from, aim, &judge)).filter(|ram| can_man(&ram.body)).collect();

        let mut arrivals: FxHashMap<Cell, Vec<Option<usize>>> = FxHashMap::default();
        let mut blows = Vec::new();
        for (index, ram) in rams.iter().enumerate() {
            ram.entered.iter().for_each(|&cell| arrivals.entry(cell).or_default().push(Some(index)));
            blows.push(Blow { rams: vec![index], posts: Vec::new(), kill: None });
        }
        let means = |cell: Cell| {
            let walking = position.is_passable(cell, side).then_some(None);
            walking.into_iter().chain(arrivals.get(&cell).into_iter().flatten().copied())
        };
        for &victim in victims {
            let mut sketch = position.clone();
            board.beside(victim).for_each(|cell| sketch.put(cell, side.colours()[0]));
            let pairs = Flanks::new(&sketch, &[], side, &judge).check(victim).map(|found| found.pairs);
            for by in pairs.unwrap_or_default() {
                for both in means(by[0]).flat_map(|first| means(by[1]).map(move |second| [first, second])) {
                    let fired: Vec<usize> = both.into_iter().flatten().collect();
                    let overlaps = matches!(fired[..], [a, b] if rams[a].overlaps(&rams[b]));
                    if !overlaps && fired.iter().all(|&ram| !rams[ram].pierced.contains(&victim)) {
                        let posts = (0..2).filter(|&index| both[index].is_none()).map(|index| by[index]).collect();
                        blows.push(Blow { rams: fired, posts, kill: Some(Kill { victim, by }) });
                    }
                }
            }
        }
        Self { rams, all: blows }
    }

    pub fn dead(&self, blow: &Blow) -> impl Iterator<Item = Cell> {
        let pierced = blow.rams.iter().flat_map(|&ram| self.rams[ram].pierced.iter().copied());
        pierced.chain(blow.kill.map(|kill| kill.victim))
    }
}

/// The Ram as it would fire if its line were manned and no friend stood beyond the wall.
pub fn sketch_ram(TurnStart { position, side, .. }: TurnStart, aim: Aim, judge: &Judge) -> Option<Ram> {
    let (board, mut sketch) = (position.board(), position.clone());
    let line = std::iter::once(aim.head).chain(board.ray(aim.head, aim.direction.opposite())).take(LONGEST_RAM);
    line.take_while(|&cell| position.is_passable(cell, side)).for_each(|cell| sketch.put(cell, side.colours()[0]));
    let ram = RamJudge::new(position, &sketch, side, judge).check(aim).ok()?;
    if let Some(beyond) = board.ray(aim.head, aim.direction).nth(ram.pierced.len()) {
        sketch.take(beyond);
    }
    let mut volley = Volley::default();
    volley.fire(ram, &sketch, judge).ok()?;
    volley.rams.pop()
}
