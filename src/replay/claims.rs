//! Checking a turn's `expect` and `reach`.

use crate::rules::turn::contour;
use crate::rules::turn::record::TurnRecord;
use crate::rules::turn::strike::Choice;
use crate::rules::{Cell, Colour, Position, Side};
use crate::scenario::{Claim, Span, Turn};
use crate::words::{Arg, Message, msg};

/// An expectation that does not hold.
#[derive(Clone, Debug)]
pub struct Failure {
    pub key: &'static str,
    pub span: Span,
    pub message: Message,
}

/// `table` is the turn's `reach`, and `after` where it has ended.
pub fn failures(turn: &Turn, record: &TurnRecord, table: Option<&Position>, after: &Position) -> Vec<Failure> {
    let mut failures = Vec::new();
    for (span, claim) in &turn.claims {
        if record.foul.is_none() || matches!(claim, Claim::Illegal(_)) {
            failures.extend(objection(claim, record, after).map(|message| Failure {
                key: claim.key(),
                span: *span,
                message,
            }));
        }
    }
    if let Some(table) = table.filter(|_| record.foul.is_none()) {
        let missed = position_difference(&Vec::from_iter(table.pieces()), after, "reach-differs");
        let objection = missed.or_else(|| other_victims(turn, record));
        failures.extend(objection.map(|message| Failure { key: "reach", span: turn.places.reach, message }));
    }
    failures
}

/// The tables decide who fell, but a turn's own word for that is not dropped in silence.
fn other_victims(turn: &Turn, record: &TurnRecord) -> Option<Message> {
    match &turn.orders.remove {
        Choice::Listed(named) if turn.is_known_by_tables() => {
            differs("reach-other-victims", &named[..], &record.strike.removed()[..])
        }
        _ => None,
    }
}

/// For a turn whose tables no moves were found to join, though there may be some.
pub fn untraced(turn: &Turn) -> Failure {
    Failure { key: "reach", span: turn.places.reach, message: msg!("reach-untraced") }
}

/// Why the claim does not hold, if it does not.
fn objection(claim: &Claim, record: &TurnRecord, after: &Position) -> Option<Message> {
    let strike = &record.strike;
    match claim {
        Claim::Steps(steps) => differs("expect-steps", *steps, record.steps()),
        Claim::Removed(cells) => differs("expect-removed", &cells[..], &strike.removed()[..]),
        Claim::RemovedCount(count) => differs("expect-removed-count", *count, strike.removed().len()),
        Claim::Spared(cells) => differs("expect-spared", &cells[..], &strike.spared[..]),
        Claim::Rams(aims) => {
            let mut fired: Vec<_> = strike.rams.iter().map(|ram| ram.aim).collect();
            fired.sort();
            differs("expect-rams", &aims[..], &fired[..])
        }
        Claim::Winner(side) => {
            let name = |side: Option<Side>| side.map_or(msg!("nobody").into(), Arg::from);
            differs("expect-winner", name(*side), name(record.victory.as_ref().map(|victory| victory.side)))
        }
        Claim::Contour(states) => {
            let &(side, is_closed) =
                states.iter().find(|&&(side, is_closed)| contour::is_closed(after, side) != is_closed)?;
            Some(if is_closed {
                msg!("expect-contour-closed", side = side)
            } else {
                msg!("expect-contour-open", side = side)
            })
        }
        Claim::Position(pieces) => position_difference(pieces, after, "expect-position"),
        Claim::Illegal(rule) => match record.foul.as_ref().map(|foul| foul.violation.rule()) {
            None => Some(msg!("expect-illegal", expected = rule.id())),
            Some(broken) => differs("expect-other-rule", rule.id(), broken.id()),
        },
    }
}

fn differs<T: PartialEq + Into<Arg>>(id: &'static str, expected: T, found: T) -> Option<Message> {
    (expected != found).then(|| msg!(id, expected = expected, found = found))
}

fn position_difference(expected: &[(Cell, Colour)], position: &Position, id: &'static str) -> Option<Message> {
    let name = |(cell, colour): (Cell, Colour)| msg!("piece-on", piece = colour, cell = cell);
    let missing: Vec<Message> =
        expected.iter().copied().filter(|&(cell, colour)| position.at(cell) != Some(colour)).map(name).collect();
    let extra: Vec<Message> =
        position.pieces().filter(|piece| expected.binary_search(piece).is_err()).map(name).collect();
    (missing.len() + extra.len() > 0).then(|| msg!(id, missing = missing, extra = extra))
}
