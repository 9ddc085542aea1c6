//! The rules' facts put into words, for pictures and reports alike.

use super::{Message, msg};
use crate::rules::kills::pairs::Kill;
use crate::rules::table::cell;
use crate::rules::turn::contour;
use crate::rules::turn::dice::{LARGEST_BUDGET, Roll};
use crate::rules::turn::record::TurnRecord;
use crate::rules::turn::victory::Victory;
use crate::rules::turn::violation::{NoPair, Obstacle};
use crate::rules::{Aim, Cell, Colour, Position, Range, Rule, Side, Terrain, Violation};

pub fn violation(violation: &Violation) -> Message {
    match *violation {
        Violation::GameOver { winner } => msg!("illegal-game-over", side = winner),
        Violation::TurnOrder { side } => msg!("illegal-turn-order", side = side, other = side.enemy()),
        Violation::Dice { roll: Roll::Dice(a, b) } => msg!("illegal-dice", a = a.to_string(), b = b.to_string()),
        Violation::Dice { roll: Roll::Number(number) } => msg!("illegal-roll", number = number.to_string()),
        Violation::OwnPiece { cell, found: None } => msg!("illegal-no-piece", cell = cell),
        Violation::OwnPiece { cell, found: Some(colour) } => msg!("illegal-enemy-piece", cell = cell, piece = colour),
        Violation::NoOwnPieceIn { range } => msg!("illegal-no-piece-in", range = range),
        Violation::OrthogonalStep { from, to } => msg!("illegal-orthogonal-step", from = from, to = to),
        Violation::FreeCell { cell, obstacle } => match obstacle {
            Obstacle::Piece(colour) => msg!("illegal-occupied", cell = cell, piece = colour),
            Obstacle::Terrain(Terrain::Castle(_)) => msg!("illegal-castle-cell", cell = cell),
            Obstacle::Terrain(Terrain::Village) => msg!("illegal-village-cell", cell = cell),
            Obstacle::Edge => msg!("illegal-edge", cell = cell),
            Obstacle::NoRoute => msg!("illegal-no-route", cell = cell),
        },
        Violation::Budget { budget, needed } => msg!("illegal-budget", needed = needed, budget = budget),
        Violation::RamContact { aim, has_head: false } => msg!("illegal-ram-head", cell = aim.head),
        Violation::RamContact { aim, has_head: true } => msg!("illegal-ram-contact", aim = aim),
        Violation::RamDepth { depth, .. } => msg!("illegal-ram-depth", depth = depth),
        Violation::RamLength { length, needed, depth, .. } => {
            msg!("illegal-ram-length", length = length, needed = needed, depth = depth)
        }
        Violation::RamColours { .. } => msg!("illegal-ram-colours"),
        Violation::RamLine { .. } => msg!("illegal-ram-line"),
        Violation::RamTarget { .. } => msg!("illegal-ram-target"),
        Violation::RamOverlap { aim, earlier, shared } => {
            msg!("illegal-ram-overlap", aim = aim, earlier = earlier, cell = shared)
        }
        Violation::PairKill { cell, ref why } => no_pair(cell, why),
        Violation::OneKillEach { ref contested, possible } => {
            msg!("illegal-one-kill-each", cells = &contested[..], possible = possible, listed = contested.len())
        }
        Violation::EnemyMoved { cell, colour } => msg!("illegal-enemy-moved", cell = cell, piece = colour),
        Violation::ArmyChanged { colour, before, after, cell } => {
            let colour = msg!(format!("colour-{}", colour.id()));
            let count = msg!("illegal-army-changed", colour = colour, before = before, after = after);
            let id = if after < before { "illegal-piece-missing" } else { "illegal-piece-added" };
            cell.map_or(count.clone(), |cell| msg!(id, cell = cell, count = count))
        }
        Violation::Jammed { cell } => msg!("illegal-jammed", cell = cell),
        Violation::TooFar { at_least, .. } if at_least > LARGEST_BUDGET => {
            msg!("plan-beyond-a-turn", steps = msg!("steps", steps = at_least))
        }
        Violation::TooFar { budget, at_least } => {
            msg!("illegal-too-far", steps = msg!("steps", steps = at_least), budget = budget)
        }
        Violation::RamAdvance { aim, ref body, cell } => {
            let cells = Range::between(body[0], body[body.len() - 1]);
            msg!("illegal-ram-advance", aim = aim, length = body.len(), cells = cells, cell = cell)
        }
    }
}

/// The violation with its rule's id.
pub fn foul(broken: &Violation) -> Message {
    msg!("foul", rule = broken.rule().id(), reason = violation(broken))
}

pub fn plain_foul(broken: &Violation) -> Message {
    msg!("foul-plain", reason = violation(broken))
}

pub fn no_pair(cell: Cell, why: &NoPair) -> Message {
    match *why {
        NoPair::Empty => msg!("no-pair-empty", cell = cell),
        NoPair::OwnPiece => msg!("no-pair-own", cell = cell),
        NoPair::CornerOnly([a, b]) => msg!("no-pair-corner", cell = cell, a = a, b = b),
        NoPair::TooFew { attacker, ref diagonal } => match (attacker, &diagonal[..]) {
            (None, []) => msg!("no-pair-none", cell = cell),
            (None, diagonal) => msg!("no-pair-diagonal", cell = cell, diagonal = diagonal),
            (Some(attacker), []) => msg!("no-pair-one", cell = cell, attacker = attacker),
            (Some(attacker), diagonal) => {
                msg!("no-pair-one-diagonal", cell = cell, attacker = attacker, diagonal = diagonal)
            }
        },
    }
}

/// Why a line that touches an enemy is no Ram.
pub fn no_ram(aim: Aim, broken: &Violation) -> Message {
    let reason = match *broken {
        Violation::RamLength { length, needed, depth, .. } => {
            msg!("why-ram-short", length = length, needed = needed, depth = depth, short = needed - length)
        }
        _ => violation(broken),
    };
    msg!("why-no-ram", aim = aim, reason = reason)
}

pub fn held_at_ends(line: Range, [a, b]: [Cell; 2]) -> Message {
    msg!("why-held-at-ends", line = line, a = a, b = b)
}

/// Whether each side's Contour is closed.
pub fn contours(position: &Position) -> Message {
    let [first, second] = Side::ALL.map(|side| {
        let state = if contour::is_closed(position, side) { "closed" } else { "open" };
        msg!(format!("contour-{state}"), side = side)
    });
    msg!(if position.is_fragment() { "contours-of-fragment" } else { "contours" }, first = first, second = second)
}

pub fn victory(victory: &Victory) -> Message {
    msg!(format!("victory-{}", victory.way_id()), side = victory.side)
}

pub fn kill(kill: &Kill) -> Message {
    msg!("kill", victim = kill.victim, a = kill.by[0], b = kill.by[1])
}

pub fn rule(rule: Rule) -> Message {
    msg!(format!("rule-{}", rule.id()))
}

/// What the Rams and pairs of a turn did, one clause each.
pub fn strike(record: &TurnRecord) -> Vec<Message> {
    let strike = &record.strike;
    let rams = strike.rams.iter().map(|ram| {
        msg!(
            "ram-fires",
            aim = ram.aim,
            length = ram.body.len(),
            pierced = &ram.pierced[..],
            advance = ram.entered.len()
        )
    });
    let kills: Vec<Message> = strike.kills.iter().map(kill).collect();
    let declined: Vec<_> = strike.declined.iter().map(|ram| ram.aim).collect();
    rams.chain((!kills.is_empty()).then(|| msg!("kills", kills = kills)))
        .chain((!declined.is_empty()).then(|| msg!("rams-declined", rams = declined)))
        .chain((!strike.spared.is_empty()).then(|| msg!("spared", cells = &strike.spared[..])))
        .collect()
}

/// "stated", or "stated, in part assumed".
pub fn tags(rule: Rule) -> Message {
    let tag = |index: usize| msg!(format!("tag-{}", rule.tags()[index].id()));
    if rule.tags().len() == 1 { tag(0) } else { msg!("tag-in-part", whole = tag(0), part = tag(1)) }
}

/// Where the pieces of each colour stand.
pub fn armies(position: &Position) -> Vec<Message> {
    let army = |colour: Colour| {
        let cells: Vec<Cell> = position.army(colour).collect();
        let name = msg!(format!("colour-{}", colour.id()));
        (!cells.is_empty()).then(|| {
            msg!("army", colour = name, count = msg!("pieces", count = cells.len()), cells = cell::ranges(&cells))
        })
    };
    Colour::ALL.into_iter().filter_map(army).collect()
}
