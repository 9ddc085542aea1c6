//! Files as players type them: the same result as a clean file, or a refusal at the right line.

use proptest::prelude::*;
use serde_json::Value;

use crate::support::{Run, batog, files_under, piped, project, seeded, text_of};

fn result_of(bytes: &[u8]) -> Value {
    piped("check --json -", bytes).exits(0).json()
}

#[track_caller]
fn assert_refused(run: Run, line: usize, cause: &str, case: &str) {
    let error = &run.exits(2).json()["error"];
    assert_eq!(error["line"], line, "{case}\n{error}");
    assert!(error["message"].as_str().unwrap().contains(cause), "{case}\n{error}");
}

fn clean() -> String {
    text_of("tests/data/typed/clean.yaml")
}

#[test]
fn each_habit_reads_as_the_clean_file() {
    let expected = result_of(clean().as_bytes());
    let files = files_under(&project("tests/data/typed/same"));
    assert_eq!(files.len(), 25);
    for file in files {
        assert_eq!(result_of(&std::fs::read(&file).unwrap()), expected, "{file:?}");
    }
}

#[test]
fn a_scenario_may_keep_the_code_fence_of_a_chat() {
    assert_eq!(result_of(format!("```yaml\n{}```\n", clean()).as_bytes()), result_of(clean().as_bytes()));
}

#[test]
fn each_slip_is_refused_at_its_line_with_its_cause() {
    for (name, line, cause) in [
        ("caption-with-colon", 19, "quotes"),
        ("cell-cyrillic-letter", 23, "Latin"),
        ("cell-off-board", 23, "7x12"),
        ("comma-in-braces", 24, "comma"),
        ("diagram-cut-by-comment", 2, "comment"),
        ("diagram-digit-for-letter", 5, "digit 3"),
        ("diagram-short-row", 5, "equally long"),
        ("diagram-without-bar", 3, "`|`"),
        ("empty", 1, "empty"),
        ("key-misspelt", 20, "did you mean `moves`"),
        ("key-twice", 24, "twice"),
        ("key-without-value", 24, "missing its value"),
        ("move-over-indented", 22, "indentation"),
        ("newer-format", 1, "needs a newer batog"),
        ("no-break-space-indent", 18, "no-break space"),
        ("tab-indent", 18, "tab"),
        ("two-documents", 26, "second document"),
    ] {
        assert_refused(batog(&format!("check --json tests/data/typed/refused/{name}.yaml")), line, cause, name);
    }
}

#[test]
fn traps_never_pass_silently() {
    for (yaml, line, cause) in [
        ("position: |\n  R . C\n  . . .", 2, "Latin C"),
        ("title: x\nposition: {red: a1, Red: a2}", 2, "twice"),
        ("title: x\nposition: {red: a1, красные: a2}", 2, "twice"),
        ("title: x\nposition: {red: a1, a2}", 2, "comma"),
        ("title: {en: One, two}", 1, "comma"),
        ("title: x\nposition:\n  red: a1\n  gold: a1", 4, "two pieces"),
        ("title: x\nposition: {red: m2}", 2, "castle"),
        ("marks:\n- circle: a1\n  colour: #ff0000", 3, "comment"),
        ("marks:\n- circle: б1", 2, "Latin"),
        ("view:\n  crop: a1:a27", 2, "off the board"),
        ("turns:\n- moves: [b7-b7]", 2, "goes nowhere"),
        ("turns:\n- moves:\n  - b7-b8\n  -", 4, "no value"),
        ("turns:\n- side: red\n  pass: true\n  moves: [b7-b8]", 4, "pass"),
        ("turns:\n- moves:\n  -b7-b8\n", 3, "space must follow the dash"),
        ("turns:\n- roll: 7", 2, "whose turn"),
        ("title: \"C:\\games\"", 1, "bad escape"),
        ("title: \"\\ud83d alone\"", 1, "bad escape"),
        ("title: x\nposition: 'R . .\n  . . S'", 2, "`|`"),
        ("title: x\nview: {<<: dark}", 2, "keys with values"),
        ("title: x\nposition: |\n  2 . .\n  3 . .", 4, "number must be 1"),
    ] {
        assert_refused(piped("check --json -", yaml), line, cause, yaml);
    }
}

#[test]
fn a_text_that_looks_like_something_else_stays_as_typed() {
    for title in ["1.10", "007", "no", "1e3", "0x1F", "2026-01-01", "Два — Тарана"] {
        let svg = piped("render - -f svg -o -", format!("title: {title}\nposition: R S")).exits(0).out;
        assert!(svg.contains(&format!("<title>{title}</title>")), "{title}");
    }
}

#[test]
fn column_letters_may_be_indented_further_than_the_rows_and_lines_stay_true() {
    for header in ["|", "|-", "&start |", "| # as it began"] {
        let yaml = format!("position: {header}\n    a b c\n  2 . . .\n  1 R . S\nturns:\n- moves: [a1-b2]");
        let found = piped("check --json -", yaml).exits(1).json();
        assert_eq!((&found["position"]["silver"][0], &found["violation"]["line"]), (&"c1".into(), &6.into()));
    }
}

#[test]
fn yaml_that_programs_write_means_the_same() {
    let expected = result_of(b"position: |\n  R . .\n  . . S\nturns:\n- {side: red, roll: 7}\n- {side: gold, roll: 7}");
    let turns = "turns: [{side: red, roll: 7}, {side: gold, roll: 7}]";
    for yaml in [
        format!("position: 'R . .\n\n  . . S\n\n  '\n{turns}"),
        format!("position: \"R . .\\n.\\\n  \\ . S\\n\"\n{turns}"),
        format!("caption: one\n  - two\nposition: {{red: a2, silver: c1}}\nboard: 3x2\n{turns}"),
        format!("# one\u{2028}two\nposition: |\n  R . .\u{2028}  . . S\n{turns} # three\u{2029}four\u{85}five\n"),
        format!("# one\nposition: |\n  R . .\n  . . S\n{turns}").replace('\n', "\u{2028}"),
        "position: \"R..\\n..S\"\nturns: [&first {side: red, roll: 7}, {side: gold, <<: [*first, {roll: 2}]}]".into(),
        "{\n\t\"position\": \"R..\\n..S\",\n\t\"turns\": [\n\t\t{\"side\":\"red\",\"roll\":7},\n\t\t{\"roll\": 7}\n\t]\n}".into(),
    ] {
        assert_eq!(result_of(yaml.as_bytes()), expected, "{yaml}");
    }
    piped("check -", "{title: >9 | <11}").exits(0).says(">9 | <11");
    piped("check -", r#"{"title": "\ud83c\udf39 war"}"#).exits(0).says("🌹 war");
}

#[test]
fn a_file_read_as_windows_1251_gets_a_note_of_one_line() {
    let run = piped("check -", b"title: Caf\xe9").exits(0).says("Windows-1251");
    assert_eq!(run.err.lines().count(), 1);
    assert_eq!(piped("check -", "title: Café").exits(0).err, "");
}

#[test]
fn errors_are_in_the_language_that_the_view_names() {
    for view in ["view: {lang: RU}", "view:\n  Lang:  'ru' # yes", "# lang: en\n\"view\": {\"lang\":\"ru\"}"] {
        piped("check -", format!("{view}\ntitel: x")).exits(2).says("может быть");
    }
    for view in ["# view: {lang: ru}", "view:\n  # lang: ru\n  flip: on # lang: ru", "caption: 'a slang: ru'"] {
        piped("check -", format!("{view}\ntitel: x")).exits(2).says("did you mean");
    }
}

/// Uses every place where a cell or a word can stand.
pub const EVERYWHERE: &str = "\
title: Всё сразу
board: {size: 7x12, castles: {silver-gold: a11:b12}, villages: e12, camps: {red: a1:c2}}
position: {black: c1:c9, red: e10 a3, silver: c11:e11, gold: a7}
rules: {flank: any}
view: {crop: a1:e12}
marks:
  - arrow: a3-a5-c5
  - {label: c11, text: сюда}
  - contour: silver-gold
turns:
  - side: red-black
    moves:
      - c1:c9 up 1
      - e10-d10
      - a3 to a6
    rams: [c10 up]
    remove: c11 d11
    expect: {removed: [c11, d11], rams: [c10 up], winner: none, contour: {red-black: open}}
";

pub const HABITS: [&[(&str, &str)]; 9] = [
    &[("red-black", "красно-чёрные"), ("silver-gold", "серебристо-золотые"), (" up", " вверх")],
    &[("black:", "чёрные:"), ("red:", "красные:"), ("silver:", "серебристые:"), ("gold:", "золотые:")],
    &[("чёрные", "черные")],
    &[
        ("moves", "MOVES"),
        ("any", "Any"),
        ("open", "OPEN"),
        (" up", " Up"),
        ("d1", "D1"),
        ("e1", "E1"),
        ("side", "Side"),
    ],
    &[("a1", "а1"), ("a3", "а3"), ("c1", "с1"), ("c9", "С9"), ("e1", "е1"), ("b12", "В12"), ("7x12", "7х12")],
    &[("10-", "10 — "), ("3-", "3->"), ("5-", "5–"), ("red-", "red–"), ("но-", "но–")],
    &[(" 1\n", "\u{a0}1\n"), (" to ", "\u{a0}to\u{a0}"), ("11 ", "11\u{a0}"), ("view: ", "view:\u{a0}")],
    &[("\n", "  \n")],
    &[("\n", "\r\n")],
];

fn encoded(text: &str, encoding: usize) -> Vec<u8> {
    let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    match encoding {
        0 => text.into(),
        1 => format!("\u{feff}{text}").into(),
        2 => units().flat_map(u16::to_le_bytes).collect(),
        3 => units().flat_map(u16::to_be_bytes).collect(),
        _ => encoding_rs::WINDOWS_1251.encode(text).0.into(),
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn mixed_habits_give_the_same_report_and_picture(is_used: [bool; HABITS.len()], encoding in 0..5usize) {
        let changes = HABITS.iter().zip(is_used).filter(|(_, is_used)| *is_used).flat_map(|(changes, _)| *changes);
        let text = changes.fold(EVERYWHERE.to_owned(), |text, (clean, typed)| text.replace(clean, typed));
        for command in ["check --json -", "render - -f svg -o -"] {
            let [typed, clean] = [encoded(&text, encoding), EVERYWHERE.into()].map(|bytes| piped(command, bytes));
            prop_assert!(clean.code == 0 && typed.out == clean.out, "{}\n{}{}", text, typed.err, clean.err);
        }
    }
}
