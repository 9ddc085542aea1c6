//! A dispute told to both players: the answer first.

use super::terminal::{bold, paragraph};
use crate::analysis::dispute::Dispute;
use crate::analysis::verdicts::{self, Wording};
use crate::rules::Reading;
use crate::scenario::Script;
use crate::words::{Lang, msg, phrases};

const MOST_OUTCOMES: usize = 8;

pub fn text(script: &Script, dispute: &Dispute, lang: Lang) -> String {
    let mut text = bold(&lang.sentence(&verdicts::lead(dispute, Wording::WithIds))) + "\n";
    if dispute.matters.len() > 1 {
        text.extend(dispute.matters.iter().map(|&reading| question(dispute, reading, lang)));
    }
    for (index, outcome) in dispute.outcomes.iter().enumerate().take(MOST_OUTCOMES) {
        if !dispute.matters.is_empty() {
            let condition = lang.sentence(&verdicts::condition(dispute, index, Wording::WithIds));
            text += &format!("\n{}", paragraph("", &format!("{}:", condition.trim_end_matches('.'))));
        }
        text.extend(
            verdicts::outcome(dispute, outcome, Wording::WithIds)
                .iter()
                .map(|line| paragraph("  ", &lang.sentence(line))),
        );
        if dispute.matters.len() > 1 {
            text += &paragraph("  ", &lang.say(&verdicts::exact_condition(dispute, outcome)));
        }
    }
    if dispute.outcomes.len() > MOST_OUTCOMES {
        text +=
            &format!("\n{}\n", lang.sentence(&msg!("dispute-more", count = dispute.outcomes.len() - MOST_OUTCOMES)));
    }
    let agreed = Reading::ALL.into_iter().filter(|&reading| !script.readings.is_open(reading));
    let agreed: Vec<_> = agreed
        .map(|reading| msg!("setting", reading = reading.id(), value = script.readings.or_defaults().value(reading)))
        .collect();
    if !agreed.is_empty() {
        text += &format!("\n{}\n", lang.sentence(&msg!("dispute-agreed", settings = agreed)));
    }
    if !dispute.rests_on.is_empty() {
        text += &format!("\n{}\n", lang.sentence(&msg!("dispute-rests-on")));
    }
    for &rule in &dispute.rests_on {
        text += &paragraph(
            "  - ",
            &format!("{} ({}): {}", rule.id(), lang.say(&phrases::tags(rule)), lang.say(&phrases::rule(rule))),
        );
    }
    text
}

fn question(dispute: &Dispute, reading: Reading, lang: Lang) -> String {
    let minor =
        if dispute.minor.contains(&reading) { format!(" {}", lang.say(&msg!("dispute-minor"))) } else { String::new() };
    let answer = |choice: usize| format!("    {}\n", super::rules::answer(reading, choice, lang));
    format!("  {}: {}{minor}\n", reading.id(), lang.say(&verdicts::question(reading)))
        + &(0..reading.values().len()).map(answer).collect::<String>()
}
