//! A dispute told to both players: the answer first.

use super::terminal::{bold, paragraph};
use crate::analysis::dispute::Dispute;
use crate::analysis::remarks;
use crate::analysis::verdicts::{self, Wording};
use crate::rules::Reading;
use crate::scenario::Script;
use crate::words::{Lang, msg, phrases};

const MOST_OUTCOMES: usize = 8;

pub fn text(script: &Script, dispute: &Dispute, lang: Lang) -> String {
    let first = verdicts::first_difference(dispute).map(|first| bold(&lang.sentence(&first)) + "\n");
    let is_long_game = first.is_some();
    let mut text = first.unwrap_or_default() + &bold(&lang.sentence(&verdicts::lead(dispute))) + "\n";
    if let Some(turn) = dispute.turn.filter(|&turn| turn > 1) {
        let id = if script.turns[turn - 1].reset.is_some() { "dispute-turn-reset" } else { "dispute-turn-alone" };
        text += &paragraph("", &lang.sentence(&msg!(id, turn = turn)));
    }
    if dispute.matters.len() > 1 {
        text.extend(dispute.matters.iter().map(|&reading| question(dispute, reading, lang)));
        text += &paragraph("", &lang.sentence(&msg!("dispute-rest-by-default")));
    }
    let shown = &dispute.outcomes[..dispute.outcomes.len().min(MOST_OUTCOMES)];
    for outcome in shown {
        if !dispute.matters.is_empty() {
            let condition = lang.sentence(&verdicts::condition(dispute, &outcome.combinations, Wording::WithIds));
            text += &format!("\n{}", paragraph("", &format!("{}:", condition.trim_end_matches('.'))));
        }
        let lines = verdicts::outcome(dispute, shown, outcome, Wording::WithIds);
        text.extend(lines.iter().map(|(_, line)| paragraph("  ", &lang.sentence(line))));
        if dispute.matters.len() > 1 {
            text += &format!("  {}\n", lang.heading(&verdicts::settings(dispute, outcome)));
        }
    }
    if dispute.outcomes.len() > MOST_OUTCOMES {
        text +=
            &format!("\n{}\n", lang.sentence(&msg!("dispute-more", count = dispute.outcomes.len() - MOST_OUTCOMES)));
    }
    let last_turns = shown.iter().filter_map(|outcome| outcome.turns.last());
    let handful = last_turns.filter_map(|(turn, record)| remarks::annihilated_handful(script, *turn, record)).next();
    let goes_back = |&turn: &usize| turn > 1 && script.turns[turn - 1].reset.is_none() && !dispute.matters.is_empty();
    let hints = [
        is_long_game.then(|| msg!("dispute-try-turn")),
        dispute.turn.filter(goes_back).map(|turn| msg!("dispute-rules-go-back", turn = turn - 1)),
        handful.map(|count| msg!("note-handful", count = count)),
    ];
    text.extend(hints.iter().flatten().map(|hint| format!("\n{}", paragraph("", &lang.sentence(hint)))));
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
    let answer = |choice: usize| {
        let id = if choice == 0 { "dispute-default-answer" } else { "answer-with-setting" };
        let setting = msg!("setting", reading = reading.id(), value = reading.values()[choice]);
        paragraph("    - ", &lang.say(&msg!(id, answer = verdicts::answer(reading, choice), setting = setting)))
    };
    paragraph("  ", &(lang.say(&verdicts::question(reading)) + &minor))
        + &(0..reading.values().len()).map(answer).collect::<String>()
}
