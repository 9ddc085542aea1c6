//! Turns ways that cross friends into moves that can be played, as few as the same steps allow.

use rustc_hash::FxHashMap;

use crate::rules::table::route;
use crate::rules::{Cell, Position};

/// Empties the start of each way and fills its end. A friend on a way goes on, and a piece behind takes its place.
///
/// A cell is filled only when no way is left to pass it, so no piece moves twice. Ways of least total length never
/// form a ring, so there always is such a cell.
pub fn play(ways: &[Vec<Cell>], position: &mut Position) -> Vec<Vec<Cell>> {
    // For each cell, the cells from which ways step into it, and how many ways step out of it.
    let mut entries: FxHashMap<Cell, Vec<Cell>> = FxHashMap::default();
    let mut exits: FxHashMap<Cell, usize> = FxHashMap::default();
    for step in ways.iter().flat_map(|way| way.windows(2)) {
        entries.entry(step[1]).or_default().push(step[0]);
        *exits.entry(step[0]).or_default() += 1;
    }
    let mut vacant: Vec<Cell> = ways.iter().filter_map(|way| way.last().copied()).collect();
    let mut moves = Vec::new();
    while let Some(next) = vacant.iter().position(|cell| exits.get(cell).is_none_or(|&count| count == 0)) {
        // Go back along the ways from the vacant cell to the first piece.
        let mut cell = vacant.remove(next);
        let mut way = vec![cell];
        while position.at(cell).is_none()
            && let Some(from) = entries.get_mut(&cell).and_then(Vec::pop)
        {
            exits.entry(from).and_modify(|count| *count -= 1);
            way.push(from);
            cell = from;
        }
        way.reverse();
        // That piece's place is filled again if more ways enter than leave.
        if entries.get(&cell).map_or(0, Vec::len) > exits.get(&cell).copied().unwrap_or(0) {
            vacant.insert(next, cell);
        }
        let way = straightened(way, position);
        position.shift(way[0], way[way.len() - 1]);
        moves.push(way);
    }
    moves
}

/// The way itself, unless a free one is shorter or has fewer corners.
fn straightened(way: Vec<Cell>, position: &Position) -> Vec<Cell> {
    let size = |way: &[Cell]| (way.len(), route::corners(way).len());
    position.free_way(way[0], way[way.len() - 1]).filter(|other| size(other) < size(&way)).unwrap_or(way)
}

/// Makes one move of two by the same piece, wherever the moves between them allow it.
pub fn joined(mut moves: Vec<Vec<Cell>>, start: &Position) -> Vec<Vec<Cell>> {
    let mut second = 1;
    while second < moves.len() {
        match with_join(&moves, second, start) {
            Some(fewer) => moves = fewer,
            None => second += 1,
        }
    }
    let mut position = start.clone();
    let mut straight = Vec::new();
    for way in moves {
        if way.first() != way.last() {
            let way = straightened(way, &position);
            position.shift(way[0], way[way.len() - 1]);
            straight.push(way);
        }
    }
    straight
}

/// The moves with the one at `second` joined to its piece's move before, in the place of either.
fn with_join(moves: &[Vec<Cell>], second: usize, start: &Position) -> Option<Vec<Vec<Cell>>> {
    let first = moves[..second].iter().rposition(|way| way.last() == moves[second].first())?;
    let whole = [&moves[first][..], &moves[second][1..]].concat();
    for place in [first, second - 1] {
        let mut fewer = moves.to_vec();
        fewer.remove(second);
        fewer.remove(first);
        fewer.insert(place, whole.clone());
        if is_playable(&fewer, start) {
            return Some(fewer);
        }
    }
    None
}

fn is_playable(moves: &[Vec<Cell>], start: &Position) -> bool {
    let mut position = start.clone();
    for way in moves {
        let Some(colour) = position.take(way[0]) else { return false };
        if !way.iter().all(|&cell| position.is_free(cell)) {
            return false;
        }
        position.put(way[way.len() - 1], colour);
    }
    true
}
