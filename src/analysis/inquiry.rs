//! Finds the turn and the piece that a question is about.

use super::explain::{Explanation, Finding, explain};
use super::plan::budget::WorkBudget;
use super::plan::search::reach::ReachSearch;
use super::redress::{JudgedTurn, Redress};
use super::refusal::Refusal;
use super::remarks;
use crate::replay::{Node, PlayedTurn, Replay};
use crate::rules::kills::work::Work;
use crate::rules::turn::record::Orders;
use crate::rules::{Cell, Game, Judge, Readings};

/// Explains `cell` in a turn, or in the opening position.
pub fn about(node: Node, cell: Cell) -> Result<Explanation, Refusal> {
    let game = node.start();
    let readings = node.replay.readings;
    if let Some(played) = node.played {
        if played.ends_in_a_leap() {
            return about_leap(node, played, cell);
        }
        let mut explanation = explain(&game, &played.orders(), &played.record, readings, cell)?;
        if redress(&game, played, readings).is_some_and(|redress| redress.lawful().contains(&explanation.cell)) {
            explanation.findings.push(Finding::RemovalStands);
        }
        return Ok(explanation);
    }
    // The opening position is judged as if the piece's enemy had just ended its moves there.
    let Some(colour) = game.position.at(cell) else {
        return Err(Refusal::NoPiece { cell, position: Box::new(game.position) });
    };
    let orders = Orders::default();
    let record = game.clone().play(colour.side().enemy(), &orders, &Judge::new(readings), &mut Work::default());
    explain(&game, &orders, &record.map_err(|_| Refusal::SearchLimit)?, readings, cell)
}

/// For a turn that is known by its tables, where no legal moves join them.
fn about_leap(node: Node, played: &PlayedTurn, cell: Cell) -> Result<Explanation, Refusal> {
    let game = node.start();
    let readings = node.replay.readings;
    let foul = played.record.foul.as_ref().filter(|_| !remarks::is_open(node));
    let Some(foul) = foul else {
        let end = node.end().position;
        let Some(colour) = game.position.at(cell).or(end.at(cell)) else {
            return Err(Refusal::NoPiece { cell, position: Box::new(end) });
        };
        let is_movers = colour.side() == played.slot.side;
        let falls = !is_movers && !end.holds(cell, colour.side());
        return Ok(Explanation { cell, colour, is_movers, falls, findings: vec![Finding::Unsettled] });
    };
    let Redress { rest, faults, .. } = redress(&game, played, readings).unwrap_or_default();
    let Some(rest) = rest else {
        // The last fault is the one that leaves nothing of the turn.
        let violation = faults.last().map_or(&foul.violation, |fault| &fault.violation).clone();
        let explanation = explain(&game, &played.orders(), &played.record, readings, cell)?;
        return Ok(Explanation { findings: vec![Finding::Stopped(violation)], ..explanation });
    };
    let mut explanation = explain(&game, &rest.orders(None), &rest, readings, cell)?;
    explanation.findings.retain(|finding| !matches!(finding, Finding::SparedByChoice { .. }));
    explanation.findings.insert(0, Finding::Stopped(foul.violation.clone()));
    Ok(explanation)
}

/// None for a legal turn. `game` stands at its start.
fn redress(game: &Game, played: &PlayedTurn, readings: Readings) -> Option<Redress> {
    let PlayedTurn { slot, record, .. } = played;
    let start = &game.position;
    let photo = slot.turn.reach.as_ref().map(|table| table.on(start.board()));
    let turn =
        JudgedTurn { start, orders: &slot.turn.orders, record, photo: photo.as_ref(), judge: &Judge::new(readings) };
    turn.redress(&mut ReachSearch::new(WorkBudget::default().for_reach()))
}

/// The main line's last turn in which a piece fell on `cell`.
pub fn last_fall<'a>(replay: &'a Replay, cell: Cell) -> Option<Node<'a>> {
    let played = replay.main_line().turns.into_iter().rfind(|played| played.record.strike.removed().contains(&cell))?;
    Some(replay.node(played))
}
