//! The fewest steps that take a castle. Each of the six cells is walked to, or entered by a Ram.
//!
//! A pair is no help, since the cell of its victim stays empty until the next turn.

use super::Win;
use crate::analysis::plan::advice::TurnStart;
use crate::analysis::plan::kill::blows::sketch_ram;
use crate::analysis::plan::walking::assignment::Assignment;
use crate::analysis::plan::walking::ground::Ground;
use crate::rules::kills::work::Work;
use crate::rules::turn::ram::{DEEPEST_WALL, Ram};
use crate::rules::turn::strike::Choice;
use crate::rules::turn::victory::winning_sets;
use crate::rules::{Aim, Cell, Direction, Judge};

const SIEGE_WORK: usize = 20_000_000;

#[derive(Clone)]
struct Storm<'a> {
    assignment: Assignment,
    posts: Vec<Cell>,
    rams: Vec<&'a Ram>,
}

struct Search<'a> {
    from: TurnStart<'a>,
    ground: &'a Ground<'a>,
    /// Those that enter a cell beside the castle.
    rams: &'a [Ram],
    to_beat: usize,
    best: Option<Win>,
    /// The least steps of a storm that could not be played in as few, or was not tried.
    doubt: usize,
}

/// Also tells whether a shorter one may have been missed.
pub fn shortest(from: TurnStart, to_beat: usize, work: &Work) -> (Option<Win>, bool) {
    let (TurnStart { position, side, .. }, judge) = (from, Judge::new(from.readings));
    let board = position.board();
    let Some(around) = board.castle(side.enemy()).map(|castle| board.around(castle)) else { return (None, false) };
    let behind = |cell: Cell, direction: Direction| {
        board.ray(cell, direction.opposite()).take(DEEPEST_WALL + 1).map(move |head| Aim { head, direction })
    };
    let mut aims: Vec<Aim> =
        around.iter().flat_map(|&cell| Direction::ALL.into_iter().flat_map(move |way| behind(cell, way))).collect();
    aims.retain(|aim| board.step(aim.head, aim.direction).is_some_and(|wall| position.holds(wall, side.enemy())));
    aims.sort();
    aims.dedup();
    let rams: Vec<Ram> = aims.into_iter().filter_map(|aim| sketch_ram(from, aim, &judge)).collect();
    let ground = Ground::new(position, side);
    let mut search = Search { from, ground: &ground, rams: &rams, to_beat, best: None, doubt: usize::MAX };
    for cells in winning_sets(board, side, &judge) {
        search.cover(&cells, &Storm { assignment: Assignment::new(&ground), posts: Vec::new(), rams: Vec::new() });
    }
    work.charge(ground.work.spent());
    (search.best, search.doubt < search.to_beat)
}

impl<'a> Search<'a> {
    fn cover(&mut self, cells: &[Cell], storm: &Storm<'a>) {
        if self.ground.work.spent() > SIEGE_WORK {
            self.doubt = 0;
            return;
        }
        let Some((&cell, rest)) = cells.split_first() else { return self.play(storm) };
        if storm.posts.contains(&cell) || storm.rams.iter().any(|ram| ram.entered.contains(&cell)) {
            return self.cover(rest, storm);
        }
        let walk = self.from.position.is_passable(cell, self.from.side).then_some(None);
        let fits = |ram: &&Ram| ram.entered.contains(&cell) && !storm.rams.iter().any(|other| other.overlaps(ram));
        for ram in walk.into_iter().chain(self.rams.iter().filter(fits).map(Some)) {
            if let Some(storm) = self.manned(storm, ram.map_or(&[cell][..], |ram| &ram.body), ram) {
                self.cover(rest, &storm);
            }
        }
    }

    fn manned(&self, storm: &Storm<'a>, cells: &[Cell], ram: Option<&'a Ram>) -> Option<Storm<'a>> {
        let mut next = storm.clone();
        for &cell in cells.iter().filter(|cell| !storm.posts.contains(cell)) {
            next.assignment.add(self.ground.index(cell), self.ground)?;
            (next.assignment.steps < self.to_beat as i64).then(|| next.posts.push(cell))?;
        }
        next.rams.extend(ram);
        Some(next)
    }

    fn play(&mut self, storm: &Storm) {
        let (mut posts, steps) = (storm.posts.clone(), storm.assignment.steps as usize);
        posts.sort();
        let turn = self.from.assault(self.ground, &posts, &storm.rams, &Choice::Listed(Vec::new()));
        // A Ram of one colour may take more steps than one of any.
        if turn.as_ref().is_none_or(|turn| turn.record.steps() > steps) {
            self.doubt = self.doubt.min(steps);
        }
        if let Some(win) = turn.and_then(Win::of).filter(|win| win.steps() < self.to_beat) {
            (self.to_beat, self.best) = (win.steps(), Some(win));
        }
    }
}
