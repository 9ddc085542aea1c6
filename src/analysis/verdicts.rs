//! The answers to a dispute and a threat as messages, for reports and pictures alike.

use super::dispute::{Condition, Dispute, Outcome};
use super::threat::{Threat, Threats};
use crate::replay::course::Slot;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Board, Cell, Range, Reading, Readings, Side};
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

pub fn lead(dispute: &Dispute) -> Message {
    match dispute.matters[..] {
        [] if dispute.outcomes[0].undecided.is_some() => msg!("dispute-undecided"),
        [] => msg!("dispute-settled"),
        [reading] => msg!("dispute-one-question", question = question(reading)),
        _ => msg!("dispute-questions", count = dispute.matters.len()),
    }
}

/// What to know before the lead of a whole game's dispute: where it begins.
pub fn first_difference(dispute: &Dispute) -> Option<Message> {
    let turn = dispute.first_difference().filter(|_| dispute.turn.is_none() && has_several_turns(dispute))?;
    Some(msg!("dispute-first-difference", turn = turn))
}

/// What a turn that is judged by itself starts from.
pub fn judged_alone(slot: &Slot) -> Message {
    msg!(if slot.reset.is_some() { "dispute-turn-reset" } else { "dispute-turn-alone" }, turn = slot.address)
}

fn has_several_turns(dispute: &Dispute) -> bool {
    dispute.outcomes.iter().any(|outcome| outcome.turns.len() > 1)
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

/// When one of `combinations` holds, in a player's words: only the answers that leave our defaults.
pub fn condition(dispute: &Dispute, combinations: &[Readings], wording: Wording) -> Message {
    // Ids in the midst of several answers would break the sentence up; `settings` gives them after it.
    let is_one_question = dispute.matters.len() == 1;
    let clause = if wording == Wording::WithIds && is_one_question { answers_with_setting } else { answers };
    let mut conditions = dispute.conditions(combinations);
    match combinations.contains(&dispute.outcomes[0].combinations[0]) {
        true if is_one_question => msg!("dispute-if-default", condition = any_of(&conditions, clause)),
        true => msg!("dispute-by-default"),
        false => {
            conditions.iter_mut().for_each(|condition| condition.retain(|(_, choices)| !choices.contains(&0)));
            conditions.sort_by_key(|condition| (condition.len(), condition.clone()));
            conditions.dedup();
            msg!("dispute-if", condition = any_of(&conditions, clause))
        }
    }
}

/// The line that makes a file end in this outcome, with as many of our defaults as can stay.
pub fn settings(dispute: &Dispute, outcome: &Outcome) -> Message {
    let changes =
        |readings: &Readings| dispute.matters.iter().filter(|&&reading| readings.choice(reading) != 0).count();
    let nearest = outcome.combinations.iter().copied().min_by_key(changes).unwrap_or_default();
    let settings: Vec<Arg> =
        dispute.matters.iter().map(|&reading| setting(reading, &[nearest.choice(reading)])).collect();
    msg!("dispute-for-the-file", settings = settings)
}

/// What happens in an outcome, each line with its turn's place in `turns`. Every turn in which it parts from another
/// of `shown` is told; of the rest, a few that differ from the default's, and the last.
pub fn outcome(dispute: &Dispute, shown: &[Outcome], outcome: &Outcome, wording: Wording) -> Vec<(usize, Message)> {
    let (default, end) = (&dispute.outcomes[0], outcome.turns.len());
    if let Some(turn) = outcome.undecided {
        return vec![(end, msg!("outcome-undecided", turn = turn))];
    } else if end == 0 {
        return vec![(end, if wording == Wording::Plain { msg!("no-turns-plain") } else { msg!("no-turns") })];
    }
    let others = shown.iter().filter(|&other| !std::ptr::eq(other, outcome));
    let partings: Vec<(usize, &Outcome)> = others.map(|other| (outcome.parting(other), other)).collect();
    let names_turns = dispute.turn.is_none() && has_several_turns(dispute);
    let (mut lines, mut sequels) = (Vec::new(), 0);
    for (place, (slot, record)) in outcome.turns.iter().enumerate() {
        let rivals: Vec<&TurnRecord> =
            partings.iter().filter(|(at, _)| *at == place).filter_map(|(_, other)| record_at(other, place)).collect();
        let usual = record_at(default, place);
        let gist = |record: &TurnRecord| (record.strike.removed(), record.foul.is_some(), record.victory.is_some());
        if rivals.is_empty() && place + 1 < end {
            let differs = usual.is_some_and(|usual| gist(usual) != gist(record));
            sequels += usize::from(differs);
            if !differs || sequels > MOST_DIFFERENCES {
                continue;
            }
        }
        let has_winner_elsewhere = rivals.iter().any(|rival| rival.victory.is_some())
            || (place + 1 == end && dispute.outcomes.iter().any(|other| other.victory().is_some()));
        let mut events = match &record.foul {
            Some(foul) if wording == Wording::Plain => vec![phrases::plain_foul(&foul.violation)],
            Some(foul) => vec![phrases::foul(&foul.violation)],
            None => removals(record, usual.filter(|_| outcome.parting(default) == place)),
        };
        if record.foul.is_none() {
            events.extend(ram_differences(record, &rivals));
            let no_winner = has_winner_elsewhere.then(|| msg!("outcome-no-winner"));
            events.extend(record.victory.as_ref().map(phrases::victory).or(no_winner));
        }
        // A picture runs the lines together, so there the turn is named once.
        let in_turn = |(index, what)| match names_turns && (index == 0 || wording == Wording::WithIds) {
            true => (place, msg!("outcome-in-turn", turn = slot.address, what = what)),
            false => (place, what),
        };
        lines.extend(events.into_iter().enumerate().map(in_turn));
    }
    lines.extend((sequels > MOST_DIFFERENCES).then(|| (end, msg!("outcome-more", count = sequels - MOST_DIFFERENCES))));
    lines
}

fn record_at<'a>(outcome: &'a Outcome, place: usize) -> Option<&'a TurnRecord> {
    outcome.turns.get(place).map(|(_, record)| &**record)
}

/// Who falls. Two long lists are hard to compare, so it also says how this one differs from the default's.
fn removals(record: &TurnRecord, usual: Option<&TurnRecord>) -> Vec<Message> {
    let removed = record.strike.removed();
    if removed.is_empty() {
        return Vec::from_iter(record.victory.is_none().then(|| msg!("outcome-nobody-falls")));
    }
    let mut lines = vec![msg!("outcome-removed", count = removed.len(), cells = &removed[..])];
    let usual = usual.map(|usual| usual.strike.removed()).unwrap_or_default();
    let only = |own: &[Cell], others: &[Cell]| -> Vec<Cell> {
        own.iter().copied().filter(|cell| others.binary_search(cell).is_err()).collect()
    };
    let (extra, saved) = (only(&removed, &usual), only(&usual, &removed));
    if extra.len() < removed.len() {
        lines.extend((!extra.is_empty()).then(|| msg!("outcome-also-falls", count = extra.len(), cells = extra)));
        lines.extend((!saved.is_empty()).then(|| msg!("outcome-survives", count = saved.len(), cells = saved)));
    }
    lines
}

/// The Rams that go otherwise, or not at all, in another play of the same turn.
fn ram_differences(record: &TurnRecord, rivals: &[&TurnRecord]) -> Vec<Message> {
    let own = &record.strike.rams;
    let legal = || rivals.iter().filter(|rival| rival.foul.is_none()).map(|rival| &rival.strike.rams);
    let has_aim = |rams: &[Ram], ram: &Ram| rams.iter().any(|other| other.aim == ram.aim);
    let cells = |ram: &Ram| Range::between(ram.aim.head, ram.body[ram.body.len() - 1]);
    let fired = own.iter().filter(|ram| legal().any(|rams| !rams.contains(ram))).map(|ram| {
        let (length, head) = (ram.body.len(), ram.body_after(ram.entered.len())[0]);
        match legal().all(|rams| has_aim(rams, ram)) {
            true => msg!("outcome-ram-stops", length = length, cell = head),
            false => msg!(
                "outcome-ram-slides",
                length = length,
                cells = cells(ram),
                direction = ram.aim.direction,
                cell = head
            ),
        }
    });
    let mut unfired: Vec<&Ram> = legal().flatten().filter(|ram| !has_aim(own, ram)).collect();
    unfired.sort_by_key(|ram| ram.aim);
    unfired.dedup_by_key(|ram| ram.aim);
    let unfired = unfired.into_iter().map(|ram| {
        match own.iter().any(|other| other.body.iter().any(|cell| ram.body.contains(cell))) {
            true => msg!("outcome-no-ram", aim = ram.aim),
            false => msg!("outcome-ram-stays", length = ram.body.len(), cells = cells(ram)),
        }
    });
    fired.chain(unfired).collect()
}

pub fn threats(threats: &Threats) -> impl Iterator<Item = Message> {
    let game = &threats.to_move.game;
    let over = game.victory.as_ref().map(|victory| msg!("threat-game-over", side = victory.side));
    threats.sides.iter().map(|(side, found)| threat(game.position.board(), *side, found.as_ref())).chain(over)
}

fn threat(board: &Board, side: Side, threat: Option<&Threat>) -> Message {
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
