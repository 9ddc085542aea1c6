//! Cheap ways to close a Contour.
//!
//! A wall is a cut between the enemy's pieces and home, in which a cell costs the steps of the nearest piece. That
//! counts a piece for every cell near it, so pieces that are wanted twice are given a price, and the cut is made again.

use petgraph::algo::dinics;
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::visit::{Dfs as DepthFirst, EdgeFiltered, VisitMap};

use crate::analysis::plan::walking::assignment::Assignment;
use crate::analysis::plan::walking::ground::Ground;
use crate::rules::Cell;
use crate::rules::table::route::NO_WAY;
use crate::rules::turn::contour;

/// How often the pieces are priced and the cut is made.
const ROUNDS: i64 = 10;
/// If there are too few pieces for a wall, every piece's price rises by this part of the roll: a quarter.
const PRICE_RISES_A_ROLL: i64 = 4;
/// The capacity that stands for one step. A cell gets 1 more, so that of two walls that cost the same the shorter is
/// taken.
const CAPACITY_A_STEP: u64 = 256;
/// The capacity of an edge that no wall can cut.
const UNCUTTABLE: u64 = 1 << 48;
const CUT_WORK_A_CELL: usize = 500;

pub struct Wall {
    pub posts: Vec<Cell>,
    pub steps: i64,
}

/// Walls of at most `most_steps`, with `posts` among their cells, once the `dead` are gone. The list may be empty; None
/// means that there can be no such wall.
pub fn cheap(ground: &Ground, posts: &[Cell], dead: &[Cell], most_steps: i64) -> Option<Vec<Wall>> {
    let mut walls = Vec::new();
    let mut prices = vec![0; ground.pieces.len()];
    // Costs and prices are added up over the rounds, which keeps the wall from swinging between two places.
    let mut summed_costs = vec![0; ground.area()];
    let mut summed_prices = 0;
    for round in 1..=ROUNDS {
        for (sum, cost) in summed_costs.iter_mut().zip(ground.spread_from_pieces(&prices)) {
            *sum += cost;
        }
        summed_prices += prices.iter().sum::<i64>();
        let wall = [posts, &cheapest_cut(ground, &summed_costs, posts, dead)?].concat();
        // No wall takes fewer steps than its cells cost, less the prices of all the pieces.
        let wall_cost: i64 = wall.iter().map(|&cell| summed_costs[ground.index(cell)]).sum();
        if wall_cost - summed_prices > most_steps * round {
            return None;
        }
        let Some(assignment) = Assignment::of(&wall, ground) else {
            for price in &mut prices {
                *price += most_steps / PRICE_RISES_A_ROLL;
            }
            continue;
        };
        prices = assignment.prices().to_vec();
        if assignment.steps <= most_steps {
            walls.push(Wall { posts: wall, steps: assignment.steps });
            let is_no_piece_wanted_twice = prices.iter().all(|&price| price == 0);
            if is_no_piece_wanted_twice {
                break;
            }
        }
    }
    Some(walls)
}

/// The cheapest cells that, with `posts`, part the enemy from home.
fn cheapest_cut(ground: &Ground, costs: &[i64], posts: &[Cell], dead: &[Cell]) -> Option<Vec<Cell>> {
    let position = ground.position;
    let board = position.board();
    ground.work.charge(CUT_WORK_A_CELL * ground.area());
    // Each cell is an entrance and an exit, joined by an edge that costs what the cell does.
    let entrance = |cell| 2 * ground.index(cell) as u32;
    let exit = |cell| entrance(cell) + 1;
    let source = 2 * ground.area() as u32;
    let sink = source + 1;
    let is_open = |cell: &Cell| board.terrain(*cell).is_none() && !posts.contains(cell);
    let mut edges = Vec::new();
    for cell in board.range().cells().filter(is_open) {
        let cost = costs[ground.index(cell)];
        let capacity = if cost < NO_WAY { cost as u64 * CAPACITY_A_STEP + 1 } else { UNCUTTABLE };
        edges.push((entrance(cell), exit(cell), capacity));
        for next in board.beside(cell).filter(is_open) {
            edges.push((exit(cell), entrance(next), UNCUTTABLE));
        }
        if position.holds(cell, ground.side.enemy()) && !dead.contains(&cell) {
            edges.push((source, exit(cell), UNCUTTABLE));
        }
    }
    for cell in contour::home(position, ground.side).into_iter().filter(is_open) {
        edges.push((exit(cell), sink, UNCUTTABLE));
    }
    // Both ends must be in the graph, even if no other edge touches them.
    edges.push((source, sink, 0));

    let mut graph = DiGraph::<(), u64>::from_edges(&edges);
    let (total, flows) = dinics(&graph, source.into(), sink.into());
    if total >= UNCUTTABLE {
        return None;
    }
    // The cut is where the source's reach ends, going by what is left of each edge and back along each flow.
    for (index, (&(from, to, capacity), flow)) in edges.iter().zip(flows).enumerate() {
        graph[EdgeIndex::new(index)] = capacity - flow;
        graph.add_edge(to.into(), from.into(), flow);
    }
    let residual = EdgeFiltered::from_fn(&graph, |edge| *edge.weight() > 0);
    let mut reached = DepthFirst::new(&residual, NodeIndex::from(source));
    while reached.next(&residual).is_some() {}
    let is_reached = |node: u32| reached.discovered.is_visited(&NodeIndex::<u32>::from(node));
    let is_cut = |&cell: &Cell| is_reached(entrance(cell)) && !is_reached(exit(cell));
    Some(board.range().cells().filter(is_open).filter(is_cut).collect())
}
