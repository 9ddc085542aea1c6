//! Posts that help only together: a few cells beside the castle, or two on which no pair can form.

use super::wall::Wall;
use crate::analysis::plan::start::TurnStart;
use crate::analysis::plan::walking::assignment::Assignment;
use crate::analysis::plan::walking::ground::Ground;
use crate::rules::Cell;
use crate::rules::rulebook::readings::Flank;
use crate::rules::turn::victory::winning_sets;

const LARGEST_GARRISON: u32 = 4;

/// Those that can be manned within `most_steps`, each with the `attackers` among its posts.
pub fn within(from: TurnStart, ground: &Ground, attackers: &[Cell], most_steps: i64) -> Vec<Wall> {
    let Some(of_attackers) = Assignment::of(attackers, ground) else { return Vec::new() };
    let manned = |mut cells: Vec<Cell>| {
        cells.retain(|cell| !attackers.contains(cell));
        let mut assignment = of_attackers.clone();
        for &cell in &cells {
            assignment.add(ground.index(cell), ground)?;
        }
        (assignment.steps <= most_steps).then(|| Wall { posts: [attackers, &cells].concat(), steps: assignment.steps })
    };
    beside_the_castle(from).into_iter().chain(refuges(from)).filter_map(manned).collect()
}

/// Each few cells that leave the enemy no six to walk to.
fn beside_the_castle(from: TurnStart) -> Vec<Vec<Cell>> {
    let TurnStart { position, side, .. } = from;
    let board = position.board();
    let Some(castle) = board.castle(side) else { return Vec::new() };
    let mut ring = board.around(castle);
    ring.retain(|&cell| position.is_passable(cell, side));
    let enemy_sets = winning_sets(board, side.enemy(), &from.judge());
    let chosen = |mask: u32| (0..ring.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| ring[bit]).collect();
    let blocks_all = |cells: &Vec<Cell>| enemy_sets.iter().all(|set| set.iter().any(|cell| cells.contains(cell)));
    (1..1 << ring.len())
        .filter(|mask: &u32| mask.count_ones() <= LARGEST_GARRISON)
        .map(chosen)
        .filter(blocks_all)
        .collect()
}

/// Each two neighbours round which no pair can form, once both are manned.
fn refuges(from: TurnStart) -> Vec<Vec<Cell>> {
    let TurnStart { position, side, .. } = from;
    let board = position.board();
    let corners_kill = from.judge().flank() == Flank::Any;
    let is_safe = |cell: Cell, friend: Cell| {
        let open = Vec::from_iter(board.beside(cell).filter(|&next| next != friend && board.terrain(next).is_none()));
        let is_pair =
            |first: &Cell, second: &Cell| first < second && (corners_kill || first.direction_to(*second).is_some());
        position.is_passable(cell, side) && !open.iter().any(|first| open.iter().any(|second| is_pair(first, second)))
    };
    let mut refuges = Vec::new();
    for cell in board.range().cells() {
        let friends = board.beside(cell).filter(|&next| next > cell && is_safe(cell, next) && is_safe(next, cell));
        refuges.extend(friends.map(|friend| vec![cell, friend]));
    }
    refuges
}
