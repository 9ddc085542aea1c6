//! A dispute told to both players: the answer first.

use super::lines::{Line, Role};
use crate::analysis::dispute::{Dispute, Outcome};
use crate::analysis::remarks;
use crate::analysis::unseen::Doubt;
use crate::rules::Reading;
use crate::scenario::Address;
use crate::wording::{self, Audience, grounds};
use crate::words::{Lang, Message, msg};

const MOST_RIVALS: usize = 7;

pub fn lines(dispute: &Dispute, audience: Audience, lang: Lang) -> Vec<Line> {
    let rivals = dispute.rivals();
    let shown = &Vec::from_iter([dispute.by_default()].into_iter().chain(rivals.iter().copied().take(MOST_RIVALS)));
    let questions = &dispute.questions();
    let mut report = Report { dispute, shown, questions, audience, lang, lines: Vec::new(), doubts_told: Vec::new() };
    report.lead();
    for outcome in shown {
        report.outcome(outcome);
    }
    report.caveats(rivals.len().saturating_sub(MOST_RIVALS));
    report.grounds();
    report.hints();
    report.lines
}

struct Report<'a> {
    dispute: &'a Dispute<'a>,
    /// The default's outcome and its rivals.
    shown: &'a [&'a Outcome<'a>],
    /// The readings that the players have to agree on.
    questions: &'a [Reading],
    audience: Audience,
    lang: Lang,
    lines: Vec<Line>,
    doubts_told: Vec<Doubt>,
}

impl Report<'_> {
    fn say(&mut self, role: Role, message: Message) {
        self.lines.push(role.sentence(&message, self.lang));
    }

    fn lead(&mut self) {
        let dispute = self.dispute;
        for line in wording::dispute::lead(dispute, self.audience.in_text()) {
            self.say(Role::Lead, line);
        }
        if let Some(slot) = dispute.turn.filter(|slot| !slot.address.is_first()) {
            self.say(Role::Text, wording::dispute::judged_alone(&slot));
        }
        if let Some(turn) = self.first_difference() {
            self.say(Role::Text, msg!("dispute-first-difference", turn = turn));
        }
    }

    /// Where the dispute over a whole game begins.
    fn first_difference(&self) -> Option<Address> {
        let default = self.dispute.by_default();
        let place = self.shown[1..].iter().map(|rival| rival.parting(default)).min()?;
        default.turns.get(place).map(|(slot, _)| slot.address).filter(|_| self.dispute.is_of_whole_game())
    }

    fn outcome(&mut self, outcome: &Outcome) {
        let Self { dispute, questions, lang, .. } = *self;
        let voice = self.audience.in_text();
        if !questions.is_empty() {
            let condition = lang.heading(&wording::dispute::condition(dispute, outcome, questions, voice));
            self.lines.push(Role::Section.line(format!("{condition}:")));
        }
        for event in wording::outcome::events(dispute, self.shown, outcome, voice) {
            self.doubts_told.extend(event.doubt);
            self.say(Role::Detail, event.words);
        }
    }

    /// What was not seen, and what is not shown.
    fn caveats(&mut self, rivals_left_out: usize) {
        let dispute = self.dispute;
        let mut caveats = wording::dispute::caveats(dispute, &self.doubts_told, self.audience);
        let mut last_turns = self.shown.iter().filter_map(|outcome| outcome.turns.last());
        let handful = last_turns.find_map(|(slot, record)| remarks::annihilated_handful(dispute.script, slot, record));
        caveats.extend(handful.map(|count| wording::remarks::handful(count, self.audience)));
        match self.audience {
            _ if rivals_left_out == 0 => {}
            Audience::Terminal => caveats.push(msg!("dispute-more", count = rivals_left_out)),
            Audience::Page => caveats.push(msg!("dispute-more-plain", count = rivals_left_out)),
        }
        for (index, caveat) in caveats.into_iter().enumerate() {
            self.say(if index == 0 { Role::Section } else { Role::Text }, caveat);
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
        if self.first_difference().is_some() {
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

    fn grounds(&mut self) {
        let grounds = grounds::of(self.dispute, self.shown, self.questions, self.audience.in_text());
        self.list(msg!("grounds-choice-heading"), grounds.choices);
        self.list(msg!("grounds-stated-heading"), grounds.stated);
        self.list(msg!("grounds-ours-heading"), grounds.ours);
        let agreed = wording::dispute::agreed(self.dispute, self.audience);
        for paragraph in [Vec::from_iter(agreed.into_iter().chain(grounds.small_print)), grounds.places] {
            if !paragraph.is_empty() {
                self.lines.push(Role::SmallPrint.line(self.lang.sentences(&paragraph)));
            }
        }
    }

    fn list(&mut self, heading: Message, items: Vec<Message>) {
        if !items.is_empty() {
            self.lines.push(Role::Section.line(format!("{}:", self.lang.heading(&heading))));
        }
        for item in items {
            self.say(Role::Item, item);
        }
    }
}
