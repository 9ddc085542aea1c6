//! The answers to a dispute and a threat as messages, for reports and pictures alike.

use super::dispute::{Condition, Dispute, Outcome};
use super::threat::Threat;
use crate::rules::{Board, Reading, Side};
use crate::words::{Arg, Message, msg, phrases};

const MOST_CONDITIONS: usize = 3;
const MOST_DIFFERENCES: usize = 5;

/// A report names readings and rules by their ids too, which a file needs. A picture never does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wording {
    WithIds,
    Plain,
}

pub fn question(reading: Reading) -> Message {
    msg!(format!("reading-{}-question", reading.id()))
}

pub fn answer(reading: Reading, choice: usize) -> Message {
    msg!(format!("reading-{}-{}", reading.id(), reading.values()[choice]))
}

fn joined(id: &'static str, parts: impl IntoIterator<Item = Arg>) -> Arg {
    parts
        .into_iter()
        .reduce(|first, second| msg!(id, first = first, second = second).into())
        .unwrap_or(Arg::List(Vec::new()))
}

pub fn lead(dispute: &Dispute, wording: Wording) -> Message {
    match dispute.matters[..] {
        [] if dispute.outcomes[0].undecided.is_some() => msg!("dispute-undecided"),
        [] => msg!("dispute-settled"),
        [reading] => msg!("dispute-one-question", question = question(reading)),
        _ if wording == Wording::Plain => msg!("dispute-questions-plain", count = dispute.matters.len()),
        _ => msg!(
            "dispute-questions",
            count = dispute.matters.len(),
            readings = dispute.matters.iter().map(|reading| reading.id()).collect::<Vec<_>>()
        ),
    }
}

fn setting(reading: Reading, choices: &[usize]) -> Arg {
    let values = joined("either", choices.iter().map(|&choice| reading.values()[choice].into()));
    msg!("setting", reading = reading.id(), value = values).into()
}

fn answers(reading: Reading, choices: &[usize]) -> Arg {
    joined("either", choices.iter().map(|&choice| answer(reading, choice).into()))
}

fn answers_with_setting(reading: Reading, choices: &[usize]) -> Arg {
    msg!("answer-with-setting", answer = answers(reading, choices), setting = setting(reading, choices)).into()
}

fn any_of(conditions: &[Condition], clause: fn(Reading, &[usize]) -> Arg) -> Arg {
    let all_of =
        |condition: &Condition| joined("both", condition.iter().map(|(reading, choices)| clause(*reading, choices)));
    let more = (conditions.len() > MOST_CONDITIONS)
        .then(|| msg!("dispute-other-ways", count = conditions.len() - MOST_CONDITIONS).into());
    joined("or-else", conditions.iter().take(MOST_CONDITIONS).map(all_of).chain(more))
}

/// When the outcome at `index` comes about, in a player's words: only the answers that leave our defaults.
pub fn condition(dispute: &Dispute, index: usize, wording: Wording) -> Message {
    let clause = if wording == Wording::Plain { answers } else { answers_with_setting };
    let mut conditions = dispute.conditions(&dispute.outcomes[index]);
    match (index, dispute.matters.len()) {
        (0, 1) => msg!("dispute-if-default", condition = any_of(&conditions, clause)),
        (0, _) => msg!("dispute-by-default"),
        _ => {
            conditions.iter_mut().for_each(|condition| condition.retain(|(_, choices)| !choices.contains(&0)));
            conditions.sort_by_key(|condition| (condition.len(), condition.clone()));
            conditions.dedup();
            msg!("dispute-if", condition = any_of(&conditions, clause))
        }
    }
}

/// Every combination of answers that leads to an outcome.
pub fn exact_condition(dispute: &Dispute, outcome: &Outcome) -> Message {
    msg!("dispute-exactly", condition = any_of(&dispute.conditions(outcome), setting))
}

/// What happens in an outcome, keeping to the turns on which outcomes differ.
pub fn outcome(dispute: &Dispute, outcome: &Outcome, wording: Wording) -> Vec<Message> {
    if let Some(turn) = outcome.undecided {
        return vec![msg!("outcome-undecided", turn = turn)];
    }
    let is_one_turn = dispute.outcomes.iter().all(|other| other.turns.len() <= 1);
    let is_default = std::ptr::eq(outcome, &dispute.outcomes[0]);
    let in_turn =
        |turn: usize, what: Message| if is_one_turn { what } else { msg!("outcome-in-turn", turn = turn, what = what) };
    let partings: Vec<usize> = dispute.outcomes.iter().map(|other| dispute.parting(other)).collect();
    let mut lines = Vec::new();
    for (place, (turn, record)) in outcome.turns.iter().enumerate().filter(|(_, (_, record))| record.foul.is_none()) {
        // In a long game each outcome is set against the default, and the default against those that part from it here.
        let is_rival = |&(index, _): &(usize, &Outcome)| {
            is_one_turn || if is_default { partings[index] == place } else { index == 0 }
        };
        let rivals = || dispute.outcomes.iter().enumerate().filter(is_rival);
        let others = || rivals().filter_map(|(_, other)| other.turns.get(place)).map(|(_, other)| other);
        let removed = record.strike.removed();
        let is_last = place + 1 == outcome.turns.len();
        if others().any(|other| other.foul.is_none() && other.strike.removed() != removed)
            || (is_last && (!removed.is_empty() || record.victory.is_none()))
        {
            lines.push(in_turn(
                *turn,
                if removed.is_empty() {
                    msg!("outcome-nobody-falls")
                } else {
                    msg!("outcome-removed", count = removed.len(), cells = removed)
                },
            ));
        }
        let stops_elsewhere = |ram: &&crate::rules::turn::ram::Ram| {
            others().flat_map(|other| &other.strike.rams).any(|twin| twin.aim == ram.aim && twin != *ram)
        };
        for ram in record.strike.rams.iter().filter(stops_elsewhere) {
            lines.push(in_turn(
                *turn,
                msg!("outcome-ram-stops", length = ram.body.len(), cell = ram.body_after(ram.entered.len())[0]),
            ));
        }
    }
    if lines.len() > MOST_DIFFERENCES + 1 {
        let more = lines.split_off(MOST_DIFFERENCES).len();
        lines.push(msg!("outcome-more", count = more));
    }
    let tell = if wording == Wording::Plain { phrases::plain_foul } else { phrases::foul };
    lines.extend(outcome.foul().map(|(turn, foul)| in_turn(turn, tell(&foul.violation))));
    match outcome.victory() {
        Some(victory) => lines.push(phrases::victory(victory)),
        None if dispute.outcomes.iter().any(|other| other.victory().is_some()) && outcome.foul().is_none() => {
            lines.push(msg!("outcome-no-winner"))
        }
        None if outcome.turns.is_empty() => {
            lines.push(if wording == Wording::Plain { msg!("no-turns-plain") } else { msg!("no-turns") })
        }
        None => {}
    }
    lines
}

pub fn threat(board: &Board, side: Side, threat: Option<&Threat>) -> Message {
    match threat {
        None if board.castle(side.enemy()).is_none() => msg!("threat-no-castle", side = side),
        None => msg!("threat-none", side = side),
        Some(Threat { plan, .. }) if plan.steps == 0 => msg!("threat-already", side = side),
        Some(Threat { plan, roll: None, .. }) => {
            msg!("threat-too-far", side = side, steps = msg!("steps", steps = plan.steps))
        }
        Some(Threat { plan, roll: Some(roll), chance }) => {
            msg!("threat", side = side, steps = msg!("steps", steps = plan.steps), roll = *roll, chance = *chance)
        }
    }
}
