//! The fewest steps that take a castle. Each of the six cells is walked to, or entered by a Ram.
//!
//! A pair is no help, since the cell of its victim stays empty until the next turn.

use std::collections::BTreeSet;

use crate::analysis::plan::budget::WinLimits;
use crate::analysis::plan::proposal::{ShortestWin, Win};
use crate::analysis::plan::search::kill::blows::sketch_ram;
use crate::analysis::plan::search::manning::Attack;
use crate::analysis::plan::start::TurnStart;
use crate::analysis::plan::walking::assignment::Assignment;
use crate::analysis::plan::walking::ground::Ground;
use crate::rules::kills::work::Work;
use crate::rules::turn::ram::{DEEPEST_WALL, Ram};
use crate::rules::turn::strike::Choice;
use crate::rules::turn::victory::winning_sets;
use crate::rules::{Aim, Cell, Direction, Range};

/// The walks and Rams that have been chosen so far.
#[derive(Clone)]
struct Storm<'a> {
    assignment: Assignment,
    posts: Vec<Cell>,
    rams: Vec<&'a Ram>,
}

struct SiegeSearch<'a> {
    from: TurnStart<'a>,
    ground: &'a Ground<'a>,
    /// Those that may enter a cell beside the castle.
    rams: &'a [Ram],
    limits: WinLimits,
    to_beat: usize,
    best: Option<Win>,
    /// The fewest steps of a storm that could not be played in as few, or was not tried.
    not_ruled_out: usize,
}

/// A siege of fewer than `to_beat` steps. What the search spends is added to `work`.
pub fn shortest(from: TurnStart, to_beat: usize, limits: WinLimits, work: &Work) -> ShortestWin {
    let board = from.position.board();
    let Some(castle) = board.castle(from.side.enemy()) else { return ShortestWin::default() };
    let judge = from.judge();
    let rams: Vec<Ram> = aims_at(from, castle).into_iter().filter_map(|aim| sketch_ram(from, aim, &judge)).collect();
    let ground = Ground::new(from.position, from.side);
    let mut search =
        SiegeSearch { from, ground: &ground, rams: &rams, limits, to_beat, best: None, not_ruled_out: usize::MAX };
    for cells in winning_sets(board, from.side, &judge) {
        search.cover(&cells, &Storm { assignment: Assignment::new(&ground), posts: Vec::new(), rams: Vec::new() });
    }
    work.charge(ground.work.spent());
    ShortestWin { is_cut: search.not_ruled_out < search.to_beat, win: search.best }
}

/// The heads and directions from which a Ram could pierce an enemy and enter a cell beside the castle.
fn aims_at(from: TurnStart, castle: Range) -> BTreeSet<Aim> {
    let board = from.position.board();
    let mut aims = BTreeSet::new();
    for cell in board.around(castle) {
        for direction in Direction::ALL {
            for head in board.ray(cell, direction.opposite()).take(DEEPEST_WALL + 1) {
                if board.step(head, direction).is_some_and(|wall| from.position.holds(wall, from.side.enemy())) {
                    aims.insert(Aim { head, direction });
                }
            }
        }
    }
    aims
}

impl<'a> SiegeSearch<'a> {
    /// Tries every way to extend `storm` so that it holds all of `cells`.
    fn cover(&mut self, cells: &[Cell], storm: &Storm<'a>) {
        if self.ground.work.spent() > self.limits.siege {
            self.not_ruled_out = 0;
            return;
        }
        let Some((&cell, rest)) = cells.split_first() else { return self.play(storm) };
        if storm.posts.contains(&cell) || storm.rams.iter().any(|ram| ram.entered.contains(&cell)) {
            return self.cover(rest, storm);
        }
        if self.from.position.is_passable(cell, self.from.side)
            && let Some(with_walk) = self.with_posts(storm, &[cell])
        {
            self.cover(rest, &with_walk);
        }
        for ram in self.rams {
            let fits = ram.entered.contains(&cell) && !storm.rams.iter().any(|other| other.overlaps(ram));
            if fits && let Some(mut with_ram) = self.with_posts(storm, &ram.body) {
                with_ram.rams.push(ram);
                self.cover(rest, &with_ram);
            }
        }
    }

    /// None if the cells cannot be manned in few enough steps.
    fn with_posts(&self, storm: &Storm<'a>, cells: &[Cell]) -> Option<Storm<'a>> {
        let mut larger = storm.clone();
        for &cell in cells.iter().filter(|cell| !storm.posts.contains(cell)) {
            larger.assignment.add(self.ground.index(cell), self.ground)?;
            if larger.assignment.steps >= self.to_beat as i64 {
                return None;
            }
            larger.posts.push(cell);
        }
        Some(larger)
    }

    fn play(&mut self, storm: &Storm) {
        let mut posts = storm.posts.clone();
        posts.sort();
        let attack = Attack { posts: &posts, rams: &storm.rams, remove: Choice::Listed(Vec::new()) };
        let turn = attack.play(self.from, self.ground, self.limits.one_colour_rams);
        // A Ram of one colour may take more steps than were counted, which was for pieces of any colour.
        let counted_steps = storm.assignment.steps as usize;
        if turn.as_ref().is_none_or(|turn| turn.steps() > counted_steps) {
            self.not_ruled_out = self.not_ruled_out.min(counted_steps);
        }
        if let Some(win) = turn.and_then(Win::of)
            && win.steps() < self.to_beat
        {
            self.to_beat = win.steps();
            self.best = Some(win);
        }
    }
}
