//! Cheap ways to close a Contour.
//!
//! A wall is a cut between the enemy's pieces and home, in which a cell costs the steps of the nearest piece. That counts
//! a piece for every cell near it, so pieces that are wanted twice are given a price, and the cut is made again.

use petgraph::algo::dinics;
use petgraph::graph::{DiGraph, EdgeIndex, NodeIndex};
use petgraph::visit::{Dfs as DepthFirst, EdgeFiltered, VisitMap};

use crate::analysis::plan::walking::assignment::Assignment;
use crate::analysis::plan::walking::ground::Ground;
use crate::rules::Cell;
use crate::rules::table::route::NO_WAY;
use crate::rules::turn::contour;

const ROUNDS: i64 = 10;
/// Of a step. A cell costs 1 more, so that of two walls that cost the same the shorter is taken.
const SCALE: u64 = 256;
const UNCUT: u64 = 1 << 48;

/// Walls within the budget, each with its steps and with `posts` among its cells, once the `dead` are gone. None if there
/// can be no such wall.
pub fn cheap(ground: &Ground, posts: &[Cell], dead: &[Cell], budget: i64) -> Option<Vec<(i64, Vec<Cell>)>> {
    let (mut costs, mut prices) = (vec![0; ground.area()], vec![0; ground.pieces.len()]);
    let (mut walls, mut paid) = (Vec::new(), 0);
    for round in 1..=ROUNDS {
        // The rounds' costs are added up, which keeps the wall from swinging between two places.
        let spread = ground.spread(prices.iter().copied().zip(ground.pieces.iter().copied()).collect());
        costs.iter_mut().zip(spread).for_each(|(sum, cost)| *sum += cost);
        paid += prices.iter().sum::<i64>();
        let wall = [posts, &cut(ground, &costs, posts, dead)?].concat();
        // No wall takes fewer steps than its cells cost, less the prices of all the pieces.
        if wall.iter().map(|&cell| costs[ground.index(cell)]).sum::<i64>() - paid > budget * round {
            return None;
        }
        match Assignment::of(&wall, ground) {
            Some(assignment) if assignment.steps <= budget => {
                prices = assignment.prices().to_vec();
                walls.push((assignment.steps, wall));
                if prices.iter().all(|&price| price == 0) {
                    break;
                }
            }
            Some(assignment) => prices = assignment.prices().to_vec(),
            None => prices.iter_mut().for_each(|price| *price += budget / 4),
        }
    }
    Some(walls)
}

/// The cheapest cells that, with `posts`, part the enemy from home.
fn cut(ground: &Ground, costs: &[i64], posts: &[Cell], dead: &[Cell]) -> Option<Vec<Cell>> {
    let (position, enemy, area) = (ground.position, ground.side.enemy(), ground.area());
    let board = position.board();
    ground.work.charge(500 * area);
    // Each cell is an entrance and an exit, joined by an edge that costs what the cell does.
    let (entrance, exit) = (|cell| 2 * ground.index(cell) as u32, |cell| 2 * ground.index(cell) as u32 + 1);
    let (source, sink) = (2 * area as u32, 2 * area as u32 + 1);
    let is_open = |cell: &Cell| board.terrain(*cell).is_none() && !posts.contains(cell);
    let mut edges = Vec::new();
    for cell in board.range().cells().filter(is_open) {
        let cost = costs[ground.index(cell)];
        edges.push((entrance(cell), exit(cell), if cost < NO_WAY { cost as u64 * SCALE + 1 } else { UNCUT }));
        edges.extend(board.beside(cell).filter(is_open).map(|next| (exit(cell), entrance(next), UNCUT)));
        edges.extend((position.holds(cell, enemy) && !dead.contains(&cell)).then(|| (source, exit(cell), UNCUT)));
    }
    edges
        .extend(contour::home(position, ground.side).into_iter().filter(is_open).map(|cell| (exit(cell), sink, UNCUT)));
    edges.push((source, sink, 0));
    let mut graph = DiGraph::<(), u64>::from_edges(&edges);
    let (total, flows) = dinics(&graph, source.into(), sink.into());
    if total >= UNCUT {
        return None;
    }
    // What is left of each edge, and the way back along its flow.
    for (index, (&(from, to, capacity), flow)) in edges.iter().zip(flows).enumerate() {
        graph[EdgeIndex::new(index)] = capacity - flow;
        graph.add_edge(to.into(), from.into(), flow);
    }
    let residual = EdgeFiltered::from_fn(&graph, |edge| *edge.weight() > 0);
    let mut reached = DepthFirst::new(&residual, NodeIndex::from(source));
    while reached.next(&residual).is_some() {}
    let is_reached = |node: u32| reached.discovered.is_visited(&NodeIndex::<u32>::from(node));
    Some(
        board
            .range()
            .cells()
            .filter(is_open)
            .filter(|&cell| is_reached(entrance(cell)) && !is_reached(exit(cell)))
            .collect(),
    )
}
