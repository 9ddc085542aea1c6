//! The answer to a dispute, and the conditions under which each outcome holds.

use super::voice::{Audience, Voice};
use super::{readings, remarks, unseen};
use crate::analysis::dispute::{Condition, Dispute, Outcome};
use crate::analysis::unseen::Doubt;
use crate::replay::course::Slot;
use crate::rules::{Reading, Readings};
use crate::words::{Arg, Message, msg};

const MOST_CONDITIONS: usize = 3;
const MOST_FOULS: usize = 5;
/// The choice of each reading that is ours.
const DEFAULT_CHOICE: usize = 0;

/// The answer in a few words, after any foul that was played on.
pub fn lead(dispute: &Dispute, voice: Voice) -> Vec<Message> {
    if !dispute.has_turn() {
        return vec![msg!("dispute-no-turn")];
    }
    let mut lines = fouls_played_on(dispute, voice);
    let has_foul = !lines.is_empty();
    if dispute.is_illegal_anyway() {
        lines.push(msg!("dispute-illegal-anyway"));
        return lines;
    }
    lines.extend(first_difference(dispute));
    let is_unseen = dispute.outcomes.iter().any(|outcome| !outcome.unseen.is_empty());
    let unseen_too = is_unseen.then(|| msg!("dispute-unseen-too"));
    match dispute.matters[..] {
        [] if dispute.by_default().undecided.is_some() => {
            lines.push(msg!("dispute-undecided"));
            lines.extend(unseen_too);
        }
        [] if is_unseen => lines.push(msg!("dispute-unseen")),
        [] if has_foul => lines.push(msg!("dispute-agreed-on-foul")),
        [] => lines.push(msg!("dispute-settled")),
        [reading] => {
            lines.push(msg!("dispute-one-question", question = readings::question(reading)));
            lines.extend(unseen_too);
        }
        // Several questions are listed right after the lead, so it has to end with them.
        _ if is_unseen => lines.push(msg!("dispute-unseen-and-questions", count = dispute.matters.len())),
        _ => lines.push(msg!("dispute-questions", count = dispute.matters.len())),
    }
    lines
}

fn fouls_played_on(dispute: &Dispute, voice: Voice) -> Vec<Message> {
    let cells = &dispute.by_default().unseen;
    let mut lines = Vec::new();
    for (slot, foul) in dispute.played_on().take(MOST_FOULS) {
        lines.push(match cells.behind(&foul.violation) {
            Some(doubt) => msg!("played-on-unknown", turn = slot.address, doubt = unseen::doubt(cells, doubt)),
            None => remarks::played_on(slot, foul, voice),
        });
    }
    lines
}

/// What the ruling could not see, less what the outcomes `shown` say themselves.
pub fn caveats(dispute: &Dispute, shown: &[Outcome], audience: Audience) -> Vec<Message> {
    let mut lines = Vec::new();
    if !dispute.is_illegal_anyway() {
        let told: Vec<Doubt> = shown.iter().filter_map(doubt_behind_last_foul).collect();
        lines = unseen::in_full(&dispute.unseen(), &told, audience);
    }
    let default = dispute.by_default();
    let last_start = default.start_of(dispute.script, default.turns.len().saturating_sub(1));
    if let Some((slot, _)) = default.turns.last()
        && let Some(table) = &slot.turn.reach
        && table.on(last_start.board()).window() != last_start.window()
    {
        lines.push(msg!("unseen-windows-differ"));
    }
    if last_start.is_fragment() && last_start.window().is_none() {
        lines.push(msg!("unseen-fragment"));
    }
    lines
}

fn doubt_behind_last_foul(outcome: &Outcome) -> Option<Doubt> {
    let (_, record) = outcome.turns.last()?;
    outcome.unseen.behind(&record.foul.as_ref()?.violation)
}

/// Where the dispute over a whole game begins.
pub fn first_difference(dispute: &Dispute) -> Option<Message> {
    if !dispute.is_of_whole_game() {
        return None;
    }
    Some(msg!("dispute-first-difference", turn = dispute.first_difference()?))
}

/// What a turn that is judged by itself starts from.
pub fn judged_alone(slot: &Slot) -> Message {
    msg!(if slot.reset.is_some() { "dispute-turn-reset" } else { "dispute-turn-alone" }, turn = slot.address)
}

/// When one of `combinations` holds, in a player's words: only the answers that leave our defaults.
pub fn condition(dispute: &Dispute, combinations: &[Readings], voice: Voice) -> Message {
    let is_one_question = dispute.matters.len() == 1;
    // Ids in the midst of several answers would break the sentence up; `settings` gives them after it.
    let clause = if voice.names_ids() && is_one_question { answers_with_setting } else { answers };
    let mut conditions = dispute.conditions(combinations);
    let is_default = combinations.contains(&dispute.by_default().combinations[0]);
    if is_default && is_one_question {
        return msg!("dispute-if-default", condition = any_of(&conditions, clause));
    }
    if is_default {
        return msg!("dispute-by-default");
    }
    for condition in &mut conditions {
        condition.retain(|(_, choices)| !choices.contains(&DEFAULT_CHOICE));
    }
    conditions.sort_by_key(|condition| (condition.len(), condition.clone()));
    conditions.dedup();
    msg!("dispute-if", condition = any_of(&conditions, clause))
}

/// One of the answers to a question that matters.
pub fn choice(reading: Reading, choice: usize, audience: Audience) -> Message {
    let answer = readings::answer(reading, choice);
    let setting = readings::setting(reading, choice);
    match (audience, choice) {
        (Audience::Terminal, DEFAULT_CHOICE) => msg!("dispute-default-answer", answer = answer, setting = setting),
        (Audience::Terminal, _) => msg!("answer-with-setting", answer = answer, setting = setting),
        (Audience::Page, DEFAULT_CHOICE) => msg!("dispute-default-answer-on-page", answer = answer),
        (Audience::Page, _) => answer,
    }
}

/// The readings that were settled beforehand, if any were.
pub fn agreed(dispute: &Dispute, audience: Audience) -> Option<Message> {
    let choices = dispute.script.readings;
    let settled: Vec<Reading> = Reading::ALL.into_iter().filter(|&reading| !choices.is_open(reading)).collect();
    if settled.is_empty() {
        return None;
    }
    let each_as = |words: fn(Reading, usize) -> Message| -> Vec<Arg> {
        settled.iter().map(|&reading| words(reading, choices.or_defaults().choice(reading)).into()).collect()
    };
    Some(match audience {
        Audience::Terminal => msg!("dispute-agreed", settings = each_as(readings::setting)),
        Audience::Page => msg!("dispute-agreed-on-page", answers = joined("as-well", each_as(readings::answer))),
    })
}

/// The line that makes a file end in this outcome, with as many of our defaults as can stay.
pub fn settings(dispute: &Dispute, outcome: &Outcome) -> Message {
    let changes = |combination: &Readings| {
        dispute.matters.iter().filter(|&&reading| combination.choice(reading) != DEFAULT_CHOICE).count()
    };
    let nearest = outcome.combinations.iter().copied().min_by_key(changes).unwrap_or_default();
    let settings: Vec<Message> =
        dispute.matters.iter().map(|&reading| readings::setting(reading, nearest.choice(reading))).collect();
    msg!("dispute-for-the-file", settings = settings)
}

/// `link` names a message that joins two parts, such as "both".
fn joined(link: &'static str, parts: impl IntoIterator<Item = Arg>) -> Arg {
    let join = |first, second| msg!(link, first = first, second = second).into();
    parts.into_iter().reduce(join).unwrap_or(Arg::List(Vec::new()))
}

fn answers(reading: Reading, choices: &[usize]) -> Arg {
    joined("either", choices.iter().map(|&choice| readings::answer(reading, choice).into()))
}

fn answers_with_setting(reading: Reading, choices: &[usize]) -> Arg {
    let values = joined("either", choices.iter().map(|&choice| reading.values()[choice].into()));
    let setting = msg!("setting", reading = reading.id(), value = values);
    msg!("answer-with-setting", answer = answers(reading, choices), setting = setting).into()
}

fn any_of(conditions: &[Condition], clause: fn(Reading, &[usize]) -> Arg) -> Arg {
    let mut ways = Vec::new();
    for condition in conditions.iter().take(MOST_CONDITIONS) {
        ways.push(joined("both", condition.iter().map(|(reading, choices)| clause(*reading, choices))));
    }
    if conditions.len() > MOST_CONDITIONS {
        ways.push(msg!("dispute-other-ways", count = conditions.len() - MOST_CONDITIONS).into());
    }
    joined("or-else", ways)
}
