//! Why a castle was taken in a turn, or held.

use super::near_misses::completing_cells;
use crate::replay::Node;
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
    /// The other answer to the reading `castle`, if it reverses the result.
    pub otherwise: Option<&'static str>,
}

/// The castle on `cell`, if there is one, as a turn ends.
pub fn account(node: Node, cell: Cell) -> Option<CastleAccount> {
    let (board, readings) = (node.replay.script().position.board(), node.replay.readings);
    let Terrain::Castle(owner) = board.terrain(cell)? else { return None };
    let position = node.end().position;
    let (siege, judge) = (Siege::of(&position, owner.enemy())?, Judge::new(readings));
    let wins = siege.wins(&judge);
    let reprieve = match node.record() {
        None => Some(Reprieve::NoTurn),
        Some(record) if record.side == owner => Some(Reprieve::OwnTurn),
        Some(record) => record
            .foul
            .as_ref()
            .map(|foul| Reprieve::Foul(foul.violation.clone()))
            .or(record.is_pass.then_some(Reprieve::Pass)),
    };
    let reversing = readings.rivals(Reading::Castle).find(|&rival| siege.wins(&Judge::new(rival)) != wins);
    let beside = |own: Cell| (own, siege.besiegers.iter().copied().filter(|other| other.distance(own) == 1).collect());
    Some(CastleAccount {
        cell,
        owner,
        is_taken: wins && reprieve.is_none(),
        cells: board.castle(owner)?.cells().map(beside).collect(),
        completing: if wins { Vec::new() } else { completing_cells(&position, owner.enemy(), &judge) },
        otherwise: reversing.filter(|_| reprieve.is_none()).map(|rival| rival.value(Reading::Castle)),
        reprieve: reprieve.filter(|reprieve| wins || matches!(reprieve, Reprieve::Foul(_))),
        siege,
    })
}
