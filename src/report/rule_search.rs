//! Finds rules by what they say, in any of our languages.

use crate::rules::Rule;
use crate::scenario::spelling;
use crate::wording::readings;
use crate::words::{Lang, Message, msg, phrases};

/// The rules that players also know by words which their texts lack.
const WITH_OTHER_NAMES: [Rule; 9] = [
    Rule::PairKill,
    Rule::CapturedColumn,
    Rule::Removal,
    Rule::RamDepth,
    Rule::TwinRams,
    Rule::Castle,
    Rule::Annihilation,
    Rule::NoDraw,
    Rule::Contour,
];
const ENDINGS: [&str; 29] = [
    "ами", "ями", "ого", "ing", "ить", "ать", "ет", "ит", "ют", "ов", "ом", "ам", "ах", "ой", "ый", "ая", "ые", "ем",
    "ей", "ed", "а", "я", "у", "ю", "е", "ы", "и", "о", "s",
];
const SHORTEST_STEM: usize = 3;
/// A stem shorter than this begins too many other words, so only an ending may follow it.
const DISTINCT_STEM: usize = 5;

/// The rules that `query` is about. Those that have its words in their own statement come first.
pub fn find(query: &str) -> Vec<Rule> {
    let wanted = words(query);
    let mut found = rules_with(&wanted);
    found.sort_by_cached_key(|&rule| !has_all(&in_every_language(&[phrases::rule(rule)]), &wanted));
    found
}

/// The rules in which the words occur, with any ending: side by side or, if no rule has that, anywhere.
fn rules_with(wanted: &[String]) -> Vec<Rule> {
    if wanted.is_empty() {
        return Vec::new();
    }
    let has_phrase = |&rule: &Rule| {
        let is_phrase = |run: &[String]| wanted.iter().zip(run).all(|(word, other)| is_form_of(word, other));
        words(&everything_about(rule)).windows(wanted.len()).any(is_phrase)
    };
    let with_phrase: Vec<Rule> = Rule::ALL.iter().copied().filter(has_phrase).collect();
    if !with_phrase.is_empty() {
        return with_phrase;
    }
    Rule::ALL.iter().copied().filter(|&rule| has_all(&everything_about(rule), wanted)).collect()
}

fn has_all(text: &str, wanted: &[String]) -> bool {
    let own = words(text);
    wanted.iter().all(|word| own.iter().any(|other| is_form_of(word, other)))
}

fn words(text: &str) -> Vec<String> {
    let spelt = spelling::word(text);
    spelt.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(without_fleeting_vowel).collect()
}

/// «Замок» loses its о in «Замка».
fn without_fleeting_vowel(word: &str) -> String {
    let stem = word.strip_suffix("ок").filter(|stem| stem.chars().count() >= SHORTEST_STEM);
    stem.map_or_else(|| word.to_owned(), |stem| format!("{stem}к"))
}

fn is_form_of(wanted: &str, other: &str) -> bool {
    let is_long = |stem: &&str| stem.chars().count() >= SHORTEST_STEM;
    let stem = ENDINGS.iter().filter_map(|ending| wanted.strip_suffix(ending)).find(is_long).unwrap_or(wanted);
    let may_follow = |rest: &str| rest.is_empty() || ENDINGS.contains(&rest) || stem.chars().count() >= DISTINCT_STEM;
    other == wanted || (is_long(&stem) && other.strip_prefix(stem).is_some_and(may_follow))
}

fn everything_about(rule: Rule) -> String {
    let part = |name: &str| msg!(format!("rule-{}-{name}", rule.id()));
    let mut texts: Vec<Message> = vec![phrases::rule(rule), part("why"), part("example")];
    texts.extend(WITH_OTHER_NAMES.contains(&rule).then(|| part("names")));
    if let Some(reading) = rule.reading() {
        texts.push(readings::question(reading));
        texts.extend((0..reading.values().len()).map(|choice| readings::answer(reading, choice)));
    }
    format!("{} {}", in_every_language(&texts), rule.id())
}

fn in_every_language(texts: &[Message]) -> String {
    let said = Lang::ALL.into_iter().flat_map(|lang| texts.iter().map(move |text| lang.say(text)));
    said.collect::<Vec<String>>().join(" ")
}
