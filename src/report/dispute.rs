//! A dispute told to both players: the answer first.

use super::lines::{Line, Role};
use crate::analysis::dispute::{Dispute, Outcome};
use crate::analysis::remarks;
use crate::rules::{Reading, Rule};
use crate::wording::{self, Audience, readings};
use crate::words::{Lang, Message, msg, phrases};

const MOST_OUTCOMES: usize = 8;

pub fn lines(dispute: &Dispute, audience: Audience, lang: Lang) -> Vec<Line> {
    let shown = &dispute.outcomes[..dispute.outcomes.len().min(MOST_OUTCOMES)];
    let questions = if dispute.is_illegal_anyway() { &[] } else { &dispute.matters[..] };
    let mut report = Report { dispute, shown, questions, audience, lang, lines: Vec::new() };
    report.lead();
    for outcome in shown {
        report.outcome(outcome);
    }
    report.caveats();
    report.hints();
    report.grounds();
    report.lines
}

struct Report<'a> {
    dispute: &'a Dispute<'a>,
    shown: &'a [Outcome<'a>],
    /// The readings that the players have to agree on.
    questions: &'a [Reading],
    audience: Audience,
    lang: Lang,
    lines: Vec<Line>,
}

impl Report<'_> {
    fn say(&mut self, role: Role, message: Message) {
        self.lines.push(role.sentence(&message, self.lang));
    }

    fn lead(&mut self) {
        for line in wording::dispute::lead(self.dispute, self.audience.in_text()) {
            self.say(Role::Lead, line);
        }
        if let Some(slot) = self.dispute.turn.filter(|slot| !slot.address.is_first()) {
            self.say(Role::Text, wording::dispute::judged_alone(&slot));
        }
        // A single question is in the lead itself.
        if self.questions.len() > 1 {
            for &reading in self.questions {
                self.question(reading);
            }
            self.say(Role::Text, msg!("dispute-rest-by-default"));
        }
    }

    fn question(&mut self, reading: Reading) {
        let mut question = self.lang.say(&readings::question(reading));
        if self.dispute.minor.contains(&reading) {
            question = format!("{question} {}", self.lang.say(&msg!("dispute-minor")));
        }
        self.lines.push(Role::Detail.line(question));
        for choice in 0..reading.values().len() {
            let answer = wording::dispute::choice(reading, choice, self.audience);
            self.lines.push(Role::Choice.line(self.lang.say(&answer)));
        }
    }

    fn outcome(&mut self, outcome: &Outcome) {
        let Self { dispute, lang, .. } = *self;
        let voice = self.audience.in_text();
        if !dispute.matters.is_empty() {
            let condition = lang.sentence(&wording::dispute::condition(dispute, &outcome.combinations, voice));
            self.lines.push(Role::Section.line(format!("{}:", condition.trim_end_matches('.'))));
        }
        for event in wording::outcome::events(dispute, self.shown, outcome, voice) {
            self.say(Role::Detail, event.words);
        }
        if self.questions.len() > 1 {
            self.lines.push(Role::Setting.line(lang.heading(&wording::dispute::settings(dispute, outcome))));
        }
    }

    /// What was not seen, and what is not shown.
    fn caveats(&mut self) {
        let caveats = wording::dispute::caveats(self.dispute, self.shown, self.audience);
        for (index, caveat) in caveats.into_iter().enumerate() {
            self.say(if index == 0 { Role::Section } else { Role::Text }, caveat);
        }
        let count = self.dispute.outcomes.len() - self.shown.len();
        match self.audience {
            _ if count == 0 => {}
            Audience::Terminal => self.say(Role::Section, msg!("dispute-more", count = count)),
            Audience::Page => self.say(Role::Section, msg!("dispute-more-plain", count = count)),
        }
    }

    /// How to ask a better question.
    fn hints(&mut self) {
        let dispute = self.dispute;
        if !dispute.has_turn() {
            let has_turns = !dispute.script.turns.is_empty();
            self.say(Role::Hint, if has_turns { msg!("dispute-choose-turn") } else { msg!("dispute-add-turn") });
        }
        let is_open = !self.questions.is_empty();
        if is_open && wording::dispute::first_difference(dispute).is_some() {
            self.say(Role::Hint, msg!("dispute-try-turn"));
        }
        match dispute.turn {
            Some(slot) => {
                if is_open && !slot.address.is_first() && slot.reset.is_none() {
                    self.say(Role::Hint, msg!("dispute-rules-go-back", turn = slot.previous));
                }
            }
            None => {
                if let Some(turn) = remarks::first_variation(dispute.script) {
                    self.say(Role::Hint, msg!("variations-skipped", turn = turn));
                }
            }
        }
    }

    /// What the ruling takes for granted.
    fn grounds(&mut self) {
        let dispute = self.dispute;
        let mut last_turns = self.shown.iter().filter_map(|outcome| outcome.turns.last());
        let handful = last_turns.find_map(|(slot, record)| remarks::annihilated_handful(dispute.script, slot, record));
        if let Some(count) = handful {
            self.say(Role::Section, wording::remarks::handful(count, self.audience));
        }
        if let Some(agreed) = wording::dispute::agreed(dispute, self.audience) {
            self.say(Role::Section, agreed);
        }
        if !dispute.rests_on.is_empty() {
            self.say(Role::Section, msg!("dispute-rests-on"));
        }
        for &rule in &dispute.rests_on {
            self.assumed_rule(rule);
        }
    }

    fn assumed_rule(&mut self, rule: Rule) {
        let text = self.lang.say(&phrases::rule(rule));
        self.lines.push(Role::Item.line(match self.audience {
            Audience::Terminal => format!("{} ({}): {text}", rule.id(), self.lang.say(&phrases::tags(rule))),
            Audience::Page => text,
        }));
    }
}
