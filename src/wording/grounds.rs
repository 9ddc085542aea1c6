//! What a ruling rests on: the rulebook's places, our own word, and the small print.

use std::collections::BTreeSet;

use super::voice::{Medium, Voice};
use super::{dispute, redress, rulebook, unsure};
use crate::analysis::dispute::{Dispute, Outcome, citations};
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Cell, Paragraph, Reading, Rule};
use crate::words::{Message, msg};

#[derive(Default)]
pub struct Grounds {
    /// Why we answer each question as we do.
    pub choices: Vec<Message>,
    /// What the rulebook says.
    pub stated: Vec<Message>,
    /// What we assume, or read in one way only, with the reason.
    pub ours: Vec<Message>,
    pub small_print: Vec<Message>,
    /// How to find each paragraph that is named above the small print.
    pub places: Vec<Message>,
}

/// `shown` are the outcomes that are told, and `questions` those that tell them apart.
pub fn of(dispute: &Dispute, shown: &[&Outcome], questions: &[Reading], voice: Voice) -> Grounds {
    let mut writer =
        Writer { dispute, voice, place: dispute.telling_place(), grounds: Grounds::default(), named: BTreeSet::new() };
    let ours = dispute.grounds();
    let at_issue: Vec<Rule> = questions.iter().map(|&reading| Rule::switched_by(reading)).collect();
    for (&reading, &rule) in questions.iter().zip(&at_issue) {
        writer.named.extend((0..reading.values().len()).flat_map(|choice| reading.paragraphs(choice)));
        writer.grounds.choices.push(rulebook::reason(rule));
    }
    let mut told = [&at_issue[..], &ours[..]].concat();
    for outcome in shown {
        for rule in citations::of_turn(dispute.script, outcome, writer.place) {
            if !told.contains(&rule) && !rule.chief_paragraphs().is_empty() {
                told.push(rule);
                writer.state(rule);
            }
        }
    }
    // Where nobody falls and no rule is broken, only the steps are left to quarrel over.
    if told.is_empty() && dispute.by_default().record_at(writer.place).is_some_and(|record| record.foul.is_none()) {
        told.push(Rule::Budget);
        writer.state(Rule::Budget);
    }
    for rule in ours {
        writer.own(rule);
    }
    writer.lesser_questions();
    writer.notes(shown, &told);
    writer.finish()
}

struct Writer<'a> {
    dispute: &'a Dispute<'a>,
    voice: Voice,
    /// That of the turn which the quarrel is about.
    place: usize,
    grounds: Grounds,
    named: BTreeSet<Paragraph>,
}

impl<'a> Writer<'a> {
    fn state(&mut self, rule: Rule) {
        self.named.extend(rule.chief_paragraphs());
        self.grounds.stated.push(rulebook::cited(rulebook::gist(rule), rule.chief_paragraphs()));
    }

    fn own(&mut self, rule: Rule) {
        self.named.extend(rule.paragraphs());
        let mut gist = rulebook::gist(rule);
        if self.voice.names_ids() {
            gist = msg!("answer-with-setting", answer = gist, setting = rule.id());
        }
        self.grounds.ours.push(msg!("grounds-ours", rule = gist, reason = rulebook::reason(rule)));
    }

    /// Our answers to them, and what another answer alone would change.
    fn lesser_questions(&mut self) {
        let Self { dispute, voice, place, .. } = *self;
        let lesser = dispute.lesser_questions();
        if lesser.is_empty() {
            return;
        }
        let defaults = dispute.defaults();
        let answers = dispute::answers(&lesser, defaults, "as-well", voice);
        self.grounds.small_print.push(msg!("grounds-lesser", answers = answers));
        let Some(usual) = dispute.by_default().lawful_part(place) else { return };
        for outcome in &dispute.outcomes[1..] {
            let readings = outcome.nearest_to(defaults);
            if let [reading] = readings.differences(defaults)[..]
                && lesser.contains(&reading)
                && let Some(change) = outcome.lawful_part(place).and_then(|other| change(usual, other))
            {
                let condition = dispute::answers(&[reading], readings, "both", voice);
                self.grounds.small_print.push(msg!("grounds-if", condition = condition, what = change));
            }
        }
    }

    /// What else the loser may say. `told` are the rules that have been named.
    fn notes(&mut self, shown: &[&'a Outcome<'a>], told: &[Rule]) {
        let Self { dispute, place, .. } = *self;
        let default = dispute.by_default();
        self.grounds.small_print.extend(unsure::passed_over(dispute));
        let lawful = default.lawful_part(place);
        if lawful.is_some_and(citations::has_standing_pair) {
            self.grounds.small_print.push(msg!("grounds-standing-pair"));
        }
        if let Some((slot, record)) = default.turns.get(place)
            && record.foul.is_none()
            && record.moves.len() > 1
        {
            let mut count = msg!("grounds-count", sum = redress::sum(&record.moves));
            if dispute.is_of_whole_game() {
                count = msg!("outcome-in-turn", turn = slot.address, what = count);
            }
            self.grounds.small_print.push(count);
        }
        self.answer_pleas(shown);
        let has_steps = shown.iter().filter_map(|outcome| outcome.record_at(place)).any(|record| record.steps() > 0);
        if has_steps || told.contains(&Rule::Budget) || told.contains(&Rule::Pass) {
            self.grounds.small_print.push(msg!("grounds-step"));
        }
    }

    /// For the player who has to take something back.
    fn answer_pleas(&mut self, shown: &[&'a Outcome<'a>]) {
        let place = self.place;
        let put_right = |&outcome: &&'a Outcome<'a>| Some((outcome, outcome.redress(&outcome.turns.get(place)?.0)?));
        let Some((outcome, redress)) = shown.iter().find_map(put_right) else { return };
        let broken: Vec<Rule> = redress.broken_rules().into_iter().map(|(_, rule)| rule).collect();
        let is_pleaded = |rule: &Rule| {
            broken.contains(rule)
                || (matches!(rule, Rule::CapturedColumn | Rule::TwinRams) && broken.contains(&Rule::PairKill))
        };
        let cited = citations::of_turn(self.dispute.script, outcome, place).into_iter();
        let small_print = &mut self.grounds.small_print;
        small_print.extend(cited.filter(is_pleaded).filter_map(rulebook::answer_to_plea));
        small_print.push(msg!("grounds-no-penalty"));
        if outcome.record_at(place).is_some_and(TurnRecord::have_moves_ended) {
            small_print.push(msg!("grounds-moves-are-over"));
        }
        if self.voice.medium == Medium::Picture && !redress.overspent.is_empty() && redress.rest.is_some() {
            small_print.push(msg!("grounds-dashes"));
        }
    }

    fn finish(mut self) -> Grounds {
        if !self.named.is_empty() {
            self.grounds.places = vec![rulebook::place(&self.named), msg!("paragraphs-counting")];
        }
        self.grounds
    }
}

/// How `other` differs from the `usual` turn: in who falls, or else in where the Rams stop.
fn change(usual: &TurnRecord, other: &TurnRecord) -> Option<Message> {
    let only_in = |one: &TurnRecord, another: &TurnRecord| -> Vec<Cell> {
        let removed = another.strike.removed();
        one.strike.removed().into_iter().filter(|cell| !removed.contains(cell)).collect()
    };
    let heads = |record: &TurnRecord| -> Vec<Cell> {
        record.strike.rams.iter().filter_map(|ram| ram.entered.last().copied()).collect()
    };
    match (&only_in(usual, other)[..], &only_in(other, usual)[..]) {
        ([], []) if heads(other).is_empty() && !heads(usual).is_empty() => Some(msg!("grounds-no-ram")),
        ([], []) if heads(other) == heads(usual) => None,
        ([], []) => Some(msg!("grounds-stops", count = heads(other).len(), cells = heads(other), usual = heads(usual))),
        ([], lawful) => Some(msg!("grounds-stays-off", count = lawful.len(), cells = lawful)),
        (back, _) => Some(msg!("grounds-back-too", count = back.len(), cells = back)),
    }
}
