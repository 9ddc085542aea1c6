//! Damaged scenarios are refused or drawn, and never end in a panic.

use batog::{DrawOptions, Lang, Scenario};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{files_under, project, seeded};

const SCRAPS: [&str; 30] = [
    "",
    " ",
    "\n",
    "\t",
    ":",
    ": ",
    "- ",
    "#",
    "|",
    "[",
    "]",
    "{",
    "}",
    ",",
    "\"",
    "&a ",
    "*a",
    "0",
    "1",
    "9",
    "-1",
    "99999999999999999999",
    "a1",
    "zz9",
    "ё",
    "\u{a0}",
    "—",
    " up ",
    "\n    undo: true",
    "\nview: {crop: auto, flip: true}",
];

fn samples() -> Vec<String> {
    let folders = ["tests/data/cases", "scenarios/lessons", "scenarios/rulebook"];
    let files = folders.into_iter().flat_map(|folder| files_under(&project(folder)));
    // Damage to comments and captions would be wasted.
    let is_telling = |line: &&str| !["#", "en:", "ru:"].iter().any(|start| line.trim_start().starts_with(start));
    let trimmed = |text: String| {
        let lines = text.lines().filter(is_telling).filter(|line| !["title:", "caption:"].contains(&line.trim()));
        lines.collect::<Vec<_>>().join("\n")
    };
    files.map(|file| trimmed(std::fs::read_to_string(file).unwrap())).collect()
}

fn check_and_render(text: &str) {
    let scenario = match Scenario::parse(text) {
        Ok(scenario) => scenario,
        Err(error) => {
            let lines = 1..=text.split(['\n', '\r']).count();
            return assert!(error.line().is_some_and(|line| lines.contains(&line)), "{error}\n{text}");
        }
    };
    let (replay, options) = (scenario.replay().unwrap(), DrawOptions::default().cell(10));
    assert_eq!(replay.to_json(Lang::Ru).contains(r#""verdict":"legal""#), replay.is_legal());
    assert!(scenario.dispute_json(Lang::En).contains("outcomes"));
    roxmltree::Document::parse(&replay.svg(&options).unwrap()).unwrap();
    let mut gif = Vec::new();
    replay.write_gif(&options, &mut gif).unwrap();
    assert!(gif.starts_with(b"GIF89a") && gif.ends_with(b";"));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn scraps_typed_anywhere(text in select(samples()), edits in prop::collection::vec((any::<Index>(), 0..3usize, select(&SCRAPS[..])), 1..3)) {
        let mut text: Vec<char> = text.chars().collect();
        for (place, length, scrap) in edits {
            let start = place.index(text.len());
            text.splice(start..text.len().min(start + length), scrap.chars());
        }
        check_and_render(&String::from_iter(text));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn wrong_digits(text in select(samples()), edits in prop::collection::vec((any::<Index>(), "[0-9]"), 1..4)) {
        let digits: Vec<usize> = text.match_indices(|c: char| c.is_ascii_digit()).map(|(place, _)| place).collect();
        let mut text = text;
        for (place, digit) in edits.iter().filter(|_| !digits.is_empty()) {
            text.replace_range(*place.get(&digits)..=*place.get(&digits), digit);
        }
        check_and_render(&text);
    }
}
