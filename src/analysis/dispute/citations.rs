//! The rules that the players will want to look up for a turn: those that it breaks, and those by which pieces fall.

use super::outcome::Outcome;
use crate::rules::turn::ram;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Cell, Position, Rule};
use crate::scenario::Script;

/// So many victims in a line look like a column.
const SHORTEST_COLUMN: usize = 3;

/// For the turn at `place`, the most telling first. A foul that is in doubt has none.
pub fn of_turn(script: &Script, outcome: &Outcome, place: usize) -> Vec<Rule> {
    let Some((slot, record)) = outcome.turns.get(place) else { return Vec::new() };
    let mut rules = Vec::new();
    let mut returned: &[Cell] = &[];
    if let Some(foul) = &record.foul {
        let Some(redress) = outcome.redress(slot) else { return rules };
        rules.push(foul.violation.rule());
        rules.extend(redress.faults.iter().map(|fault| fault.violation.rule()));
        rules.extend(redress.near_rams.iter().map(|(_, violation)| violation.rule()));
        returned = &redress.returned;
    }
    if rules.contains(&Rule::Budget) {
        rules.push(Rule::Dice);
    }
    if let Some(lawful) = outcome.lawful_part(place) {
        let claimed = [&lawful.strike.removed()[..], returned].concat();
        let formation = formation(lawful, &claimed);
        rules.splice(..0, formation);
        if formation != Some(Rule::TwinRams) {
            rules.extend(of_strike(&outcome.start_of(script, place), lawful));
        }
    }
    if outcome.failed_siege(script, place).is_some() {
        rules.push(Rule::Castle);
    }
    if record.is_pass {
        rules.push(Rule::Pass);
    }
    let mut cited = Vec::new();
    for rule in rules {
        if !cited.contains(&rule) {
            cited.push(rule);
        }
    }
    cited
}

/// The rulebook's own figure that the turn looks like, by the pieces that are `claimed`.
fn formation(lawful: &TurnRecord, claimed: &[Cell]) -> Option<Rule> {
    let rams = &lawful.strike.rams;
    if claimed.iter().any(|&cell| ram::gap_between_twins(rams, cell).is_some()) {
        return Some(Rule::TwinRams);
    }
    let begins_column = |&first: &Cell| {
        [(0, 1), (1, 0)].into_iter().any(|(cols, rows)| {
            let line = std::iter::successors(Some(first), |cell| cell.offset(cols, rows));
            line.take_while(|cell| claimed.contains(cell)).nth(SHORTEST_COLUMN - 1).is_some()
        })
    };
    let are_pairs_at_work = rams.is_empty() && lawful.strike.kills.len() > 1;
    (are_pairs_at_work && claimed.iter().any(begins_column)).then_some(Rule::CapturedColumn)
}

fn of_strike(start: &Position, lawful: &TurnRecord) -> Vec<Rule> {
    let strike = &lawful.strike;
    let mut position = start.clone();
    lawful.apply_moves(&mut position);
    let has_two_colours =
        |&[one, other]: &[Cell; 2]| position.at(one).zip(position.at(other)).is_some_and(|(one, other)| one != other);
    let victory = lawful.victory.as_ref();
    let conditions = [
        (Rule::RamLength, !strike.rams.is_empty()),
        (Rule::PairKill, !strike.kills.is_empty()),
        (Rule::Sides, strike.kills.iter().any(|kill| has_two_colours(&kill.by))),
        (Rule::Castle, victory.is_some_and(|victory| victory.siege.is_some())),
        (Rule::Annihilation, victory.is_some_and(|victory| victory.siege.is_none())),
    ];
    conditions.into_iter().filter(|&(_, holds)| holds).map(|(rule, _)| rule).collect()
}

/// Whether a pair kills in the turn though neither of its pieces has moved.
pub fn has_standing_pair(lawful: &TurnRecord) -> bool {
    let strike = &lawful.strike;
    let has_come = |cell: &Cell| {
        lawful.walks().any(|walk| walk.end() == *cell) || strike.rams.iter().any(|ram| ram.entered.contains(cell))
    };
    strike.kills.iter().any(|kill| !kill.by.iter().any(has_come))
}
