//! The answer to a dispute, and the condition under which each outcome holds.

use super::voice::{Audience, Voice};
use super::{readings, remarks, rulebook, unseen, unsure};
use crate::analysis::dispute::{Dispute, Outcome};
use crate::analysis::remarks::miscounted_handful;
use crate::analysis::unseen::Doubt;
use crate::replay::course::Slot;
use crate::rules::rulebook::rule::Tag;
use crate::rules::{Reading, Readings, Rule};
use crate::words::{Arg, Message, joined, msg};

const MOST_FOULS: usize = 5;

/// The answer in a few words, after any foul that was played on.
pub fn lead(dispute: &Dispute, voice: Voice) -> Vec<Message> {
    if !dispute.has_turn() {
        return vec![msg!("dispute-no-turn")];
    }
    let mut lines = fouls_played_on(dispute, voice);
    let has_foul = !lines.is_empty();
    let doubtful = dispute.unsure();
    if !doubtful.is_empty() {
        lines.insert(0, unsure::look_at(dispute, &doubtful));
    }
    let is_unseen = !dispute.is_illegal_anyway() && dispute.outcomes.iter().any(|outcome| !outcome.unseen.is_empty());
    let unseen_too = is_unseen.then(|| msg!("dispute-unseen-too"));
    match dispute.questions()[..] {
        [] if dispute.by_default().undecided.is_some() => lines.push(msg!("dispute-undecided")),
        [] if !doubtful.is_empty() => {}
        [] if is_unseen => return [lines, vec![msg!("dispute-unseen")]].concat(),
        [] if has_foul => lines.push(msg!("dispute-agreed-on-foul")),
        [] => lines.push(verdict(dispute)),
        [only] => lines.push(msg!("dispute-one-question", question = readings::question(only))),
        [first, ref others @ ..] => {
            lines.push(msg!("dispute-questions", count = 1 + others.len(), question = readings::question(first)));
        }
    }
    lines.extend(unseen_too);
    lines
}

/// Where no reading changes it. It is settled only if it needs no word of ours.
fn verdict(dispute: &Dispute) -> Message {
    let default = dispute.by_default();
    let is_judged = |slot: &Slot| dispute.turn.is_none_or(|asked| asked.address == slot.address);
    let verdict = if default.fouls().any(|(slot, _)| is_judged(slot)) { "illegal" } else { "legal" };
    let grounds = dispute.grounds();
    if grounds.is_empty() && verdict == "legal" && dispute.outcomes.len() > 1 {
        return msg!("dispute-settled-but-stop");
    }
    if grounds.is_empty() {
        return msg!(format!("dispute-settled-{verdict}"));
    }
    let is_assumed = |rule: &Rule| rule.tags().contains(&Tag::Assumed);
    let word = match (grounds.iter().any(is_assumed), grounds.iter().all(is_assumed)) {
        (true, true) => msg!("dispute-by-assumption"),
        (true, false) => msg!("dispute-by-assumption-and-reading"),
        (false, _) => msg!("dispute-by-reading"),
    };
    let gists = joined("as-well", grounds.iter().map(|&rule| rulebook::gist(rule)));
    msg!(format!("dispute-ours-{verdict}"), word = word, rules = gists)
}

fn fouls_played_on(dispute: &Dispute, voice: Voice) -> Vec<Message> {
    let default = dispute.by_default();
    let cells = &default.unseen;
    let mut lines = Vec::new();
    for (slot, foul) in dispute.played_on().take(MOST_FOULS) {
        lines.push(match default.unseen_behind(slot, foul) {
            Some(doubt) => msg!("played-on-unknown", turn = slot.address, doubt = unseen::doubt(cells, doubt)),
            None if default.is_in_doubt(slot, foul) => {
                msg!("played-on-unknown", turn = slot.address, doubt = unsure::seeming(&foul.violation))
            }
            None => remarks::played_on(slot, foul, voice),
        });
    }
    lines
}

/// What the ruling could not see, less the doubts that it has `told` with a foul.
pub fn caveats(dispute: &Dispute, told: &[Doubt], audience: Audience) -> Vec<Message> {
    let mut lines = Vec::new();
    if !dispute.is_illegal_anyway() {
        lines = unseen::in_full(&dispute.unseen(), told, audience);
    }
    let default = dispute.by_default();
    let last_start = default.start_of(dispute.script, default.turns.len().saturating_sub(1));
    if let Some((slot, _)) = default.turns.last()
        && let Some(table) = &slot.turn.reach
        && table.on(last_start.board()).window() != last_start.window()
    {
        lines.push(msg!("unseen-windows-differ"));
    }
    if let Some((slot, record)) = default.turns.last()
        && let Some(count) = miscounted_handful(dispute.script, slot, record)
    {
        lines.push(remarks::miscounted_handful(count, audience));
    }
    if last_start.is_fragment() && last_start.window().is_none() {
        lines.push(msg!("unseen-fragment"));
    }
    lines
}

/// What a turn that is judged by itself starts from.
pub fn judged_alone(slot: &Slot) -> Message {
    msg!(if slot.reset.is_some() { "dispute-turn-reset" } else { "dispute-turn-alone" }, turn = slot.address)
}

/// When `outcome` holds, and where the rulebook speaks for that. For the default's, these are our answers to `questions`.
pub fn condition(dispute: &Dispute, outcome: &Outcome, questions: &[Reading], voice: Voice) -> Message {
    let defaults = dispute.defaults();
    let own = outcome.nearest_to(defaults);
    if own == defaults {
        msg!("dispute-if-default", condition = answers(questions, defaults, "as-well", voice))
    } else {
        msg!("dispute-if", condition = answers(&own.differences(defaults), own, "both", voice))
    }
}

/// `link` names the message that joins two of them.
pub fn answers(questions: &[Reading], chosen: Readings, link: &'static str, voice: Voice) -> Arg {
    let answer = |&reading: &Reading| {
        let choice = chosen.choice(reading);
        let cited = rulebook::cited(readings::answer(reading, choice), reading.paragraphs(choice));
        if voice.names_ids() {
            msg!("answer-with-setting", answer = cited, setting = readings::setting(reading, choice))
        } else {
            cited
        }
    };
    joined(link, questions.iter().map(answer))
}

/// The readings that were settled beforehand, if any were.
pub fn agreed(dispute: &Dispute, audience: Audience) -> Option<Message> {
    let choices = dispute.script.readings;
    let settled: Vec<Reading> = Reading::ALL.into_iter().filter(|&reading| !choices.is_open(reading)).collect();
    if settled.is_empty() {
        return None;
    }
    let each_as = |words: fn(Reading, usize) -> Message| -> Vec<Message> {
        settled.iter().map(|&reading| words(reading, choices.or_defaults().choice(reading))).collect()
    };
    Some(match audience {
        Audience::Terminal => msg!("dispute-agreed", settings = each_as(readings::setting)),
        Audience::Page => msg!("dispute-agreed-on-page", answers = joined("as-well", each_as(readings::answer))),
    })
}
