//! Why a castle was taken in a turn, or held.

use super::near_misses::completing_cells;
use crate::replay::Node;
use crate::rules::turn::record::TurnRecord;
use crate::rules::turn::victory::Siege;
use crate::rules::{Cell, Judge, Reading, Side, Terrain, Violation};

/// Why the pieces around a castle, however they stand, did not take it in this turn.
#[derive(Debug)]
pub enum Reprieve {
    NoTurn,
    OwnTurn,
    Pass,
    Foul(Violation),
}

#[derive(Debug)]
pub struct CastleAccount {
    /// The cell that was asked about.
    pub cell: Cell,
    pub owner: Side,
    pub is_taken: bool,
    pub siege: Siege,
    /// Each of its cells with the enemies beside it.
    pub cells: Vec<(Cell, Vec<Cell>)>,
    /// The cells on which one more enemy would take it.
    pub completing: Vec<Cell>,
    pub reprieve: Option<Reprieve>,
    /// The other choice for the reading `castle`, if it reverses the result.
    pub otherwise: Option<usize>,
}

/// The castle on `cell`, if there is one, as a turn ends.
pub fn account(node: Node, cell: Cell) -> Option<CastleAccount> {
    let board = node.replay.script().position.board();
    let Terrain::Castle(owner) = board.terrain(cell)? else { return None };
    let readings = node.replay.readings;
    let judge = Judge::new(readings);
    let position = node.end().position;
    let siege = Siege::of(&position, owner.enemy())?;
    let is_enough = siege.wins(&judge);
    let reprieve = reprieve(node.record(), owner);
    let reversing = readings.rivals(Reading::Castle).find(|&rival| siege.wins(&Judge::new(rival)) != is_enough);
    let besiegers_of = |own: Cell| siege.besiegers.iter().copied().filter(|other| other.distance(own) == 1).collect();
    Some(CastleAccount {
        cell,
        owner,
        is_taken: is_enough && reprieve.is_none(),
        cells: board.castle(owner)?.cells().map(|own| (own, besiegers_of(own))).collect(),
        completing: if is_enough { Vec::new() } else { completing_cells(&position, owner.enemy(), &judge) },
        otherwise: if reprieve.is_none() { reversing.map(|rival| rival.choice(Reading::Castle)) } else { None },
        // With too few besiegers the castle needs no reprieve, but a foul is worth telling anyway.
        reprieve: reprieve.filter(|reprieve| is_enough || matches!(reprieve, Reprieve::Foul(_))),
        siege,
    })
}

fn reprieve(turn: Option<&TurnRecord>, owner: Side) -> Option<Reprieve> {
    let Some(record) = turn else { return Some(Reprieve::NoTurn) };
    if record.side == owner {
        Some(Reprieve::OwnTurn)
    } else if let Some(foul) = &record.foul {
        Some(Reprieve::Foul(foul.violation.clone()))
    } else if record.is_pass {
        Some(Reprieve::Pass)
    } else {
        None
    }
}
