//! `check`: the worked cases, the JSON and the exit codes.

use serde_json::{Value, json};

use crate::support::{Desk, batog, files_under, piped, project, report, scenarios_under, text_of};

const SHORT_RAM: &str = "\
board: {size: 3x14}
position: {silver: b12:b13, black: b2:b11}
turns:
  - side: red-black
    rams: [b11 up]
";

#[test]
fn every_worked_case_holds_and_claims_something() {
    let run = batog("check --json tests/data/cases").exits(0);
    let files = files_under(&project("tests/data/cases"));
    batog("check tests/data/games").exits(0);
    assert_eq!(run.out.lines().count(), files.len());
    for (line, file) in run.out.lines().zip(files) {
        assert_eq!(serde_json::from_str::<Value>(line).unwrap()["failed"], json!([]), "{file:?}");
        assert!(std::fs::read_to_string(&file).unwrap().contains("expect"), "{file:?}");
    }
}

#[test]
fn our_scenarios_pass_with_a_claim_on_every_turn_and_every_text_in_both_languages() {
    fn is_bilingual(value: &Value) -> bool {
        let entry = |(key, value): (&String, &Value)| match key.as_str() {
            "title" | "caption" => value["en"].is_string() && value["ru"].is_string(),
            _ => is_bilingual(value),
        };
        value.as_object().is_none_or(|map| map.iter().all(entry))
            && value.as_array().is_none_or(|list| list.iter().all(is_bilingual))
    }
    batog("check scenarios").exits(0);
    for file in scenarios_under(&project("scenarios")) {
        let scenario: Value = serde_yaml::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        assert!(scenario["title"].is_object() && is_bilingual(&scenario), "{file:?}");
        assert!(scenario["turns"].as_array().into_iter().flatten().all(|turn| turn["expect"].is_object()), "{file:?}");
    }
}

#[test]
fn the_example_game_ends_as_the_rulebook_tells_it() {
    let game = report(&text_of("scenarios/example-game.yaml"));
    let turns = game["turns"].as_array().unwrap();
    let removed: Vec<usize> = turns.iter().map(|turn| turn["removed"].as_array().unwrap().len()).collect();
    assert!(removed.ends_with(&[7, 10, 13, 0, 2, 0]), "{removed:?}");
    assert!(turns.last().unwrap()["steps"].as_u64().unwrap() > 110);
    assert_eq!(game["winner"], json!({"side": "red-black", "by": "castle"}));
}

#[test]
fn json_tells_rams_kills_and_the_final_position() {
    let found = batog("check --json tests/data/typed/clean.yaml").exits(0).json();
    let ram = |head: &str, pierced: &str| json!({"head": head, "direction": "up", "length": 9, "pierced": [pierced], "advance": 1});
    let column = |letter: char| (3..=11).map(|row| format!("{letter}{row}")).collect::<Vec<_>>();
    assert_eq!(
        found,
        json!({
            "format": 1, "file": "tests/data/typed/clean.yaml", "verdict": "legal", "violation": null,
            "turns": [{
                "turn": 1, "side": "red-black", "budget": 30, "steps": 22,
                "rams": [ram("c10", "c11"), ram("e10", "e11")], "declined": [],
                "kills": [{"victim": "d11", "by": ["c11", "e11"]}], "removed": ["c11", "d11", "e11"], "spared": [],
            }],
            "winner": null, "failed": [],
            "position": {"red": column('e'), "black": column('c'), "silver": ["a11", "b11", "f11", "g11"], "gold": []},
            "contours": {"red-black": "open", "silver-gold": "open"},
        })
    );
}

#[test]
fn a_broken_rule_is_underlined_with_its_numbers_and_the_reading_that_allows_it() {
    piped("check -", SHORT_RAM)
        .exits(1)
        .says("illegal[ram-length]: this Ram has 10 pieces; a double wall takes 11")
        .says(":5:12")
        .says("rams: [b11 up] | ^^^^^^ turn 1, red-black")
        .says("legal under the reading double-ram: 9");
    piped("check - --rule double-ram=9", SHORT_RAM).exits(0).says("pierces b12, b13");
}

#[test]
fn a_violation_names_its_move_and_cell_and_leaves_the_position_before_it() {
    for (second_move, rule, cell) in [
        ("c1-c2", "own-piece", json!("c1")),
        ("c1:c2 up", "own-piece", Value::Null),
        ("a2-a3-b4", "orthogonal-step", json!("b4")),
        ("a2-d2-d5", "free-cell", json!("d4")),
        ("a2 left", "free-cell", json!("a2")),
        ("a2 to d4", "free-cell", json!("d4")),
        ("a2-e2-a2-e2-a2-e2", "budget", Value::Null),
    ] {
        let yaml = format!(
            "board: {{size: 5x5}}\nposition: {{red: a1, gold: d4}}\nturns:\n- roll: 2\n  moves:\n  - a1-a2\n  - {second_move}"
        );
        let found = report(&yaml);
        let place = ["turn", "move", "rule", "cell", "line"].map(|key| found["violation"][key].clone());
        assert_eq!(place, [json!(1), json!(2), json!(rule), cell, json!(7)], "{second_move}");
        assert_eq!((&found["turns"], &found["position"]["red"]), (&json!([]), &json!(["a2"])));
    }
}

#[test]
fn each_wrong_claim_fails_at_its_line() {
    for (key, claim) in [
        ("steps", "2"),
        ("removed", "0"),
        ("removed", "a1"),
        ("spared", "b1"),
        ("rams", "[a1 right]"),
        ("winner", "silver-gold"),
        ("contour", "{red-black: closed}"),
        ("position", "S B S ."),
        ("illegal", "budget"),
    ] {
        let yaml = format!("position: S B . S\nturns:\n- moves: [d1-c1]\n  expect:\n    {key}: {claim}");
        let found = piped("check --json -", yaml).exits(1).json();
        assert_eq!((&found["failed"][0]["key"], &found["failed"][0]["line"]), (&json!(key), &json!(5)));
    }
}

#[test]
fn the_report_says_when_a_default_chose() {
    piped("check -", "{position: B S B S B, turns: [{side: black}]}").exits(0).says("several equal sets of victims");
    piped("check -", "{position: B B B B B B B B B S . R ., turns: [{moves: [l1-m1]}]}").exits(0).says("standing line");
}

#[test]
fn every_file_is_checked_and_the_highest_code_returned() {
    let desk = Desk::new().with("all/a.yaml", "titel: x").with("all/b.yaml", SHORT_RAM).with("all/c/d.yml", "title: x");
    let run = desk.batog("check --json all missing.yaml").exits(2);
    let verdicts: Vec<Value> =
        run.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["verdict"].take()).collect();
    assert_eq!(verdicts, ["unreadable", "illegal", "legal", "unreadable"]);
    desk.batog("check all/b.yaml all/c").exits(1);
}

#[test]
fn russian_counts_take_their_three_forms() {
    for (length, words) in [(1, "1 фишка"), (2, "2 фишки"), (5, "5 фишек")] {
        let line = "B ".repeat(length);
        piped(
            "check - --lang ru",
            format!(
                "{{position: {line}S, turns: [{{side: black, rams: [{}1 right]}}]}}",
                char::from(b'a' + length as u8 - 1)
            ),
        )
        .exits(1)
        .says(words);
    }
}
