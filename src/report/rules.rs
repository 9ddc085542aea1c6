//! The rules and the readings, with where each comes from.

use std::collections::BTreeSet;

use serde::Serialize;

use super::terminal::{bold, paragraph};
use super::{json, rule_diagrams, rule_search};
use crate::rules::rulebook::rule::Tag;
use crate::rules::{Paragraph, Reading, Rule};
use crate::scenario::spelling;
use crate::wording::{readings, rulebook};
use crate::words::{Lang, Message, msg, phrases};

/// More rules than this are listed without their reasons and diagrams.
const MOST_IN_FULL: usize = 2;

pub struct Selection {
    rules: Vec<Rule>,
    readings: Vec<Reading>,
    is_brief: bool,
}

impl Selection {
    /// A rule comes with its reading, and a reading with its rule. What is no id is looked for in their words.
    pub fn of(id: Option<&str>) -> Result<Self, Message> {
        let Some(id) = id else {
            return Ok(Self { rules: Rule::ALL.to_vec(), readings: Reading::ALL.to_vec(), is_brief: true });
        };
        let mut ids: Vec<&str> = Rule::ALL.iter().map(|rule| rule.id()).chain(Reading::ALL.map(Reading::id)).collect();
        ids.sort();
        ids.dedup();
        let named = |id: &str| {
            let is_named = |rule: &Rule| rule.id() == id || rule.reading().map(Reading::id) == Some(id);
            Rule::ALL.iter().copied().filter(is_named).collect()
        };
        let rules: Vec<Rule> = match spelling::one_of(id, &ids, msg!("what-rule-or-reading")) {
            Ok(index) => named(ids[index]),
            Err(unknown) => Some(rule_search::find(id)).filter(|found| !found.is_empty()).ok_or(unknown)?,
        };
        Ok(Self {
            readings: rules.iter().filter_map(|rule| rule.reading()).collect(),
            is_brief: rules.len() > MOST_IN_FULL,
            rules,
        })
    }

    pub fn text(&self, lang: Lang) -> String {
        let rules = self.rules.iter().map(|&rule| {
            let heading = format!("{} ({})\n", bold(rule.id()), lang.say(&phrases::tags(rule)))
                + &paragraph("  ", &lang.say(&phrases::rule(rule)));
            let place = paragraph("  ", &lang.sentence(&rulebook::place(&rule.paragraphs())));
            if self.is_brief { heading + &place } else { heading + &place + &details(rule, lang) }
        });
        let readings = self.readings.iter().map(|&reading| {
            let answers = (0..reading.values().len()).map(|choice| paragraph("  - ", &answer(reading, choice, lang)));
            let heading = bold(&lang.say(&msg!("rules-reading", reading = reading.id())));
            format!("\n{heading} {}\n", lang.say(&readings::question(reading))) + &answers.collect::<String>()
        });
        let counting = format!("\n{}", paragraph("", &lang.sentence(&msg!("paragraphs-counting"))));
        let hint = self.is_brief.then(|| format!("{}\n", lang.sentence(&msg!("rules-hint"))));
        rules.chain(readings).chain([counting]).chain(hint).collect()
    }

    pub fn json(&self, lang: Lang) -> String {
        let rule = |&id: &Rule| RuleJson {
            id,
            tag: id.tags()[0],
            tags: id.tags(),
            source: lang.say(&phrases::tags(id)),
            reading: id.reading(),
            text: lang.say(&phrases::rule(id)),
            paragraphs: id.paragraphs(),
            place: lang.sentence(&rulebook::place(&id.paragraphs())),
            reason: lang.say(&rulebook::reason(id)),
            diagram: rule_diagrams::of(id, lang).join("\n"),
            example: lang.say(&example(id)),
        };
        let reading = |&id: &Reading| {
            let value = |(choice, &value)| ChoiceJson {
                value,
                answer: lang.say(&readings::answer(id, choice)),
                paragraphs: id.paragraphs(choice),
            };
            let values = id.values().iter().enumerate().map(value).collect();
            ReadingJson {
                id,
                question: lang.say(&readings::question(id)),
                default: id.values()[0],
                values,
                paragraphs: Rule::switched_by(id).paragraphs(),
            }
        };
        json::line(
            None,
            RulesJson {
                rules: self.rules.iter().map(rule).collect(),
                readings: self.readings.iter().map(reading).collect(),
            },
        )
    }
}

#[derive(Serialize)]
struct RulesJson {
    rules: Vec<RuleJson>,
    readings: Vec<ReadingJson>,
}

#[derive(Serialize)]
struct RuleJson {
    id: Rule,
    tag: Tag,
    tags: &'static [Tag],
    source: String,
    reading: Option<Reading>,
    text: String,
    paragraphs: BTreeSet<Paragraph>,
    place: String,
    reason: String,
    diagram: String,
    example: String,
}

#[derive(Serialize)]
struct ReadingJson {
    id: Reading,
    question: String,
    default: &'static str,
    values: Vec<ChoiceJson>,
    paragraphs: BTreeSet<Paragraph>,
}

#[derive(Serialize)]
struct ChoiceJson {
    value: &'static str,
    answer: String,
    paragraphs: &'static [Paragraph],
}

fn example(rule: Rule) -> Message {
    msg!(format!("rule-{}-example", rule.id()))
}

fn details(rule: Rule, lang: Lang) -> String {
    let diagram: String = rule_diagrams::of(rule, lang).iter().map(|line| format!("      {line}\n")).collect();
    let [reason, example, key] = [msg!("rules-why", reason = rulebook::reason(rule)), example(rule), msg!("rules-key")]
        .map(|text| paragraph("  ", &lang.say(&text)));
    format!("\n{reason}\n{diagram}\n{example}{key}")
}

/// "any: a corner pair kills (paragraph 8), our default".
pub fn answer(reading: Reading, choice: usize, lang: Lang) -> String {
    let id = if choice == 0 { "rules-default-answer" } else { "rules-answer" };
    let answer = rulebook::cited(readings::answer(reading, choice), reading.paragraphs(choice));
    lang.say(&msg!(id, value = reading.values()[choice], answer = answer))
}
