//! Where one more post, or a pair, would spoil what the enemy is about to do.

use std::collections::BTreeMap;

use crate::analysis::plan::proposal::Win;
use crate::analysis::plan::start::TurnStart;
use crate::analysis::plan::walking::assignment::Assignment;
use crate::analysis::plan::walking::ground::Ground;
use crate::rules::Cell;
use crate::rules::rulebook::readings::Flank;
use crate::rules::table::route::Distances;
use crate::rules::turn::contour::{self, Contour};
use crate::rules::turn::dice::LARGEST_BUDGET;
use crate::rules::turn::ram::DEEPEST_WALL;
use crate::rules::turn::record::TurnRecord;

// What a post is worth, by what the enemy wants its cell for.
const WORTH_ON_A_WAY: i64 = 1;
const WORTH_IN_A_RAMS_PATH: i64 = 3;
const WORTH_AT_THE_CASTLE: i64 = 6;
/// No pair can form around a cell with only one open side.
const WORTH_OF_A_REFUGE: i64 = 100;
/// What killing an attacker is worth: by its cheapest pair, by its next cheapest, and so on.
const WORTH_OF_PAIRS: [i64; 6] = [6, 2, 2, 1, 1, 1];
/// A parry may take this many more steps for each point that it is worth.
const STEPS_A_POINT: i64 = 4;

/// Two cells from which a piece can be killed, ordered by their steps.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Pair {
    /// Manning them adds at least this many.
    steps: i64,
    pub cells: [Cell; 2],
}

/// Each way to kill `victim` by a pair, the cheapest first. `extra_steps` tells what a post on a cell adds.
pub fn pairs(from: TurnStart, victim: Cell, extra_steps: impl Fn(Cell) -> i64) -> Vec<Pair> {
    let TurnStart { position, side, .. } = from;
    let open: Vec<Cell> = position.board().beside(victim).filter(|&cell| position.is_passable(cell, side)).collect();
    let may_be_at_a_corner = from.judge().flank() == Flank::Any;
    let mut pairs = Vec::new();
    for (index, &second) in open.iter().enumerate() {
        for &first in &open[..index] {
            if may_be_at_a_corner || first.direction_to(second).is_some() {
                pairs.push(Pair { steps: extra_steps(first) + extra_steps(second), cells: [first, second] });
            }
        }
    }
    pairs.sort();
    pairs
}

struct Parry {
    cells: Vec<Cell>,
    steps: i64,
    worth: i64,
}

/// The cells and the pieces that the enemy's next turn needs.
#[derive(Default)]
pub struct EnemyPlan {
    /// What a post of ours would be worth on each cell.
    worth: BTreeMap<Cell, i64>,
    attackers: Vec<Cell>,
}

impl EnemyPlan {
    /// The enemy's win or, if it has none, its way through our Contour.
    pub fn of(enemy: TurnStart, win: Option<&Win>) -> Self {
        let mut plan = Self::default();
        if let Some(win) = win {
            plan.add_win(enemy, &win.turn.record);
        } else if let Contour::Open(way) = contour::trace(enemy.position, enemy.side.enemy()) {
            plan.attackers.extend(way.first());
            plan.add_worth(way, WORTH_ON_A_WAY);
        }
        plan.attackers.retain(|&cell| enemy.position.holds(cell, enemy.side));
        plan
    }

    fn add_worth(&mut self, cells: impl IntoIterator<Item = Cell>, worth: i64) {
        for cell in cells {
            *self.worth.entry(cell).or_default() += worth;
        }
    }

    fn add_win(&mut self, enemy: TurnStart, win: &TurnRecord) {
        for walk in win.walks() {
            self.add_worth(walk.cells[1..].iter().copied(), WORTH_ON_A_WAY);
            self.attackers.push(walk.start());
        }
        match win.victory.as_ref().and_then(|victory| victory.siege.as_ref()) {
            Some(siege) => {
                self.add_worth(siege.besiegers.iter().copied(), WORTH_AT_THE_CASTLE);
                self.attackers.extend(&siege.besiegers);
            }
            None => self.add_refuges(enemy),
        }
        for ram in &win.strike.rams {
            let ahead = enemy.position.board().ray(ram.aim.head, ram.aim.direction).take(DEEPEST_WALL + 1);
            self.add_worth(ram.body.iter().copied().chain(ahead), WORTH_IN_A_RAMS_PATH);
            self.attackers.extend(&ram.body);
        }
        for kill in &win.strike.kills {
            self.attackers.extend(kill.by);
        }
    }

    /// Against annihilation the only parry may be to run, so a cell is worth the enemy's steps to it.
    fn add_refuges(&mut self, enemy: TurnStart) {
        let position = enemy.position;
        let board = position.board();
        let from_enemy = Distances::everywhere(board, position.pieces_of(enemy.side), |cell| position.is_free(cell));
        for cell in board.range().cells() {
            let mut worth = from_enemy.to(cell).unwrap_or(LARGEST_BUDGET) as i64;
            let open_sides = board.beside(cell).filter(|&next| board.terrain(next).is_none()).count();
            if open_sides < 2 {
                worth += WORTH_OF_A_REFUGE;
            }
            self.add_worth([cell], worth);
        }
    }

    /// The cells that could be added to `posts` within `most_steps` to spoil this plan, the most promising first.
    pub fn parries(&self, from: TurnStart, ground: &Ground, posts: &[Cell], most_steps: i64) -> Vec<Vec<Cell>> {
        let Some(assignment) = Assignment::of(posts, ground) else { return Vec::new() };
        let steps_by_cell = assignment.extra_steps(ground);
        let extra_steps = |cell: Cell| if posts.contains(&cell) { 0 } else { steps_by_cell[ground.index(cell)] };
        let mut parries = Vec::new();
        for (&cell, &worth) in &self.worth {
            if from.position.is_passable(cell, from.side) && !posts.contains(&cell) {
                parries.push(Parry { cells: vec![cell], steps: extra_steps(cell), worth });
            }
        }
        for &attacker in &self.attackers {
            for (pair, worth) in pairs(from, attacker, extra_steps).into_iter().zip(WORTH_OF_PAIRS) {
                parries.push(Parry { cells: pair.cells.to_vec(), steps: pair.steps, worth });
            }
        }
        parries.retain(|parry| assignment.steps + parry.steps <= most_steps);
        parries.sort_by_key(|parry| parry.steps - STEPS_A_POINT * parry.worth);
        parries.into_iter().map(|parry| parry.cells).collect()
    }
}
