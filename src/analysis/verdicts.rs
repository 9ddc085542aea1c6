//! The answer to a dispute as messages, for reports and pictures alike.

use super::dispute::{Condition, Dispute, Outcome};
use super::near_misses::completing_cells;
use super::remarks;
use super::unseen::Doubt;
use crate::replay::course::Slot;
use crate::rules::turn::dice;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::record::{Foul, TurnRecord};
use crate::rules::turn::victory::{BESIEGERS, Siege};
use crate::rules::{Cell, Judge, Range, Reading, Readings, Violation};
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

/// The answer in a few words, after any foul that was played on.
pub fn lead(dispute: &Dispute, wording: Wording) -> Vec<Message> {
    if !dispute.has_turn() {
        return vec![msg!("dispute-no-turn")];
    }
    let unseen = &dispute.outcomes[0].unseen;
    let played_on = |(slot, foul): (&Slot, &Foul)| match unseen.behind(&foul.violation) {
        Some(doubt) => msg!("played-on-unknown", turn = slot.address, doubt = unseen.words(doubt)),
        None => remarks::played_on(slot, foul, wording),
    };
    let fouls = dispute.played_on().map(played_on).take(MOST_DIFFERENCES);
    if dispute.is_illegal_anyway() {
        return fouls.chain([msg!("dispute-illegal-anyway")]).collect();
    }
    let is_unseen = dispute.outcomes.iter().any(|outcome| !outcome.unseen.is_empty());
    let has_foul = dispute.played_on().next().is_some();
    let answer = match dispute.matters[..] {
        [] if dispute.outcomes[0].undecided.is_some() => Some(msg!("dispute-undecided")),
        [] => (!is_unseen).then(|| msg!(if has_foul { "dispute-agreed-on-foul" } else { "dispute-settled" })),
        [reading] => Some(msg!("dispute-one-question", question = question(reading))),
        _ if is_unseen => Some(msg!("dispute-unseen-and-questions", count = dispute.matters.len())),
        _ => Some(msg!("dispute-questions", count = dispute.matters.len())),
    };
    // Several questions are listed right after the answer.
    let unseen = (is_unseen && dispute.matters.len() < 2)
        .then(|| msg!(if answer.is_some() { "dispute-unseen-too" } else { "dispute-unseen" }));
    fouls.chain(first_difference(dispute)).chain(answer).chain(unseen).collect()
}

/// What the ruling could not see, less what the outcomes `shown` say themselves.
pub fn caveats(dispute: &Dispute, shown: &[Outcome]) -> Vec<Message> {
    let last_foul = |outcome: &Outcome| outcome.unseen.behind(&outcome.turns.last()?.1.foul.as_ref()?.violation);
    let told: Vec<Doubt> = shown.iter().filter_map(last_foul).collect();
    let mut lines = if dispute.is_illegal_anyway() { Vec::new() } else { dispute.unseen().in_full(&told) };
    let (script, turns) = (dispute.script, &dispute.outcomes[0].turns);
    let last = dispute.outcomes[0].start_of(script, turns.len().saturating_sub(1));
    let table = turns.last().and_then(|(slot, _)| slot.turn.reach.as_ref()).map(|table| table.on(last.board()));
    lines.extend(table.filter(|table| table.window() != last.window()).map(|_| msg!("unseen-windows-differ")));
    lines.extend((last.is_fragment() && last.window().is_none()).then(|| msg!("unseen-fragment")));
    lines
}

/// A broken rule, or that it is unknown whether it was broken.
pub fn foul(outcome: &Outcome, violation: &Violation, wording: Wording) -> Message {
    let words = |doubt| match doubt {
        Doubt::Crossing | Doubt::RamOutside | Doubt::WayPastEdge => {
            msg!("unseen-but", seen = phrases::violation(violation), doubt = outcome.unseen.words(doubt))
        }
        _ => outcome.unseen.words(doubt),
    };
    match (outcome.unseen.behind(violation).map(words), wording) {
        (Some(doubt), Wording::Plain) => msg!("unseen-unknown-plain", doubt = doubt),
        (Some(doubt), Wording::WithIds) => msg!("unseen-unknown", rule = violation.rule().id(), doubt = doubt),
        (None, Wording::Plain) => phrases::plain_foul(violation),
        (None, Wording::WithIds) => phrases::foul(violation),
    }
}

/// The siege that a legal turn leaves, if it is near enough to a win to be taken for one.
pub fn failed_siege(dispute: &Dispute, outcome: &Outcome, place: usize) -> Option<(Siege, Vec<Cell>)> {
    let record = record_at(outcome, place).filter(|it| it.foul.is_none() && it.victory.is_none() && !it.is_pass)?;
    let mut end = outcome.start_of(dispute.script, place);
    record.apply(&mut end);
    let siege = Siege::of(&end, record.side).filter(|siege| siege.besiegers.len() + 1 >= BESIEGERS)?;
    Some((siege, completing_cells(&end, record.side, &Judge::new(outcome.combinations[0]))))
}

fn castle_stands((siege, completing): (Siege, Vec<Cell>), wording: Wording) -> Message {
    let pieces = msg!("pieces", count = siege.besiegers.len());
    let stands = msg!("outcome-castle-stands", pieces = pieces, struck = siege.struck.len());
    if completing.is_empty() || wording == Wording::Plain {
        stands
    } else {
        msg!("outcome-castle-lacks", stands = stands, cells = completing)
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
        return vec![(end, msg!("dispute-needs-turn"))];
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
        let is_own_foul = record.foul.is_some() && !dispute.was_played_on(slot);
        if rivals.is_empty() && place + 1 < end && !is_own_foul {
            let differs = usual.is_some_and(|usual| gist(usual) != gist(record));
            sequels += usize::from(differs);
            if !differs || sequels > MOST_DIFFERENCES {
                continue;
            }
        }
        let has_winner_elsewhere = rivals.iter().any(|rival| rival.victory.is_some())
            || (place + 1 == end && dispute.outcomes.iter().any(|other| other.victory().is_some()));
        let mut events = match &record.foul {
            Some(broken) => vec![foul(outcome, &broken.violation, wording)],
            None => removals(record, usual.filter(|_| outcome.parting(default) == place)),
        };
        if record.foul.is_none() {
            events.extend(ram_differences(record, &rivals));
            let no_winner = has_winner_elsewhere.then(|| msg!("outcome-no-winner"));
            let stands = failed_siege(dispute, outcome, place).map(|siege| castle_stands(siege, wording));
            events.extend(record.victory.as_ref().map(phrases::victory).or(stands).or(no_winner));
        }
        let is_unknown = record.foul.as_ref().is_some_and(|foul| outcome.unseen.behind(&foul.violation).is_some());
        if let Some(first) = events.first_mut().filter(|_| !is_unknown) {
            *first = outcome.unseen.supposing(first.clone());
        }
        // A picture draws the moves.
        if slot.turn.reach.is_some() && record.foul.is_none() && wording == Wording::WithIds {
            let moves = Vec::from_iter(record.orders(None).moves.iter().map(ToString::to_string));
            let (steps, roll) = (msg!("steps", steps = record.steps()), slot.turn.orders.roll);
            let cost = match roll {
                Some(_) if slot.turn.reach.as_ref().is_some_and(|photo| photo.is_fragment) => {
                    msg!("outcome-within-roll-here", steps = steps, budget = record.budget)
                }
                Some(_) => msg!("outcome-within-roll", steps = steps, budget = record.budget),
                None => msg!("turn-no-roll", steps = steps, sum = dice::lowest_sum(record.steps()).unwrap_or_default()),
            };
            events.extend((!moves.is_empty()).then(|| msg!("outcome-moves", moves = moves.join(", "), cost = cost)));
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
