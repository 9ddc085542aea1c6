//! An exercise is judged by what a turn does, not by how the author did it.

use serde_json::{Value, json};

use super::{after, send, step};
use crate::scenario::Scenario;
use crate::scenario::examples::{EXERCISES, LESSONS};

fn learn(text: &str, turn: usize, lesson: Value) -> Value {
    send(json!({"op": "learn", "text": text, "turn": turn, "lesson": lesson}))
}

fn blank(text: &str, turn: usize) -> String {
    let begun = learn(text, turn, json!({"kind": "begin"}));
    begun["attempt"]["text"].as_str().unwrap_or_else(|| panic!("{begun}")).to_owned()
}

/// Whether these drags solve it, and what is said.
fn judged(text: &str, turn: usize, drags: &str) -> (bool, String) {
    let steps: Vec<Value> =
        drags.split_whitespace().filter_map(|drag| drag.split_once('>')).map(|(from, to)| step(from, to)).collect();
    let told = learn(text, turn, json!({"kind": "check", "attempt": after(&blank(text, turn), 1, &steps).0}));
    (told["isSolved"] == true, told["lines"].to_string())
}

#[test]
fn every_question_is_solved_by_its_answer_and_not_by_nothing() {
    let mut count = 0;
    for (name, text) in LESSONS.into_iter().chain(EXERCISES) {
        for (turn, number) in Scenario::parse(text).unwrap().script.turns.iter().zip(1..) {
            if turn.ask.is_empty() {
                assert!(learn(text, number, json!({"kind": "begin"}))["pictures"][0]["svg"].is_string(), "{name}");
                continue;
            }
            let attempt = blank(text, number).replace("moves: []", &format!("moves: {}", json!(turn.orders.moves)));
            assert_eq!(learn(text, number, json!({"kind": "check", "attempt": attempt}))["isSolved"], true, "{name}");
            assert!(!judged(text, number, "").0, "{name}");
            count += 1;
        }
    }
    assert_eq!(count, 9);
}

#[test]
fn any_turn_that_reaches_the_aim_counts_and_a_miss_is_told_why() {
    let [two, contour, three, double, castle] = EXERCISES.map(|(_, text)| text);
    for (text, drags, is_solved, said) in [
        (two, "a1>c4 c1>d3 f1>e3 i1>f4", true, "pair of its own"),
        (two, "a1>c4 c1>d3 f1>e3", false, "only one"),
        // From d4, the way in is through d5 and e5.
        (contour, "g2>d4", false, "is open"),
        // c4, d5, e5 and f6 link up as well as the author's three.
        (contour, "g2>e5 e6>d5", true, "has another way"),
        // One Ram opens the Contour, which was not asked.
        (three, "e7>d10", false, "this kills 1, and the aim is 3"),
        (double, "b9>e12", false, "too short by 1"),
        (castle, "i2>g6", false, "2 of 4"),
        (castle, "i2>f7", false, "does not win"),
        (castle, "d6>e7 i2>d6", true, "wins"),
    ] {
        let (solved, words) = judged(text, 1, drags);
        assert!(solved == is_solved && words.contains(said), "{drags}: {words}");
    }
}

const TWO_WAYS: &str = "board: 7x7\nposition: {red: b3 f3 d1, gold: c3, silver: e3 a7}\nturns:\n  - ask: Kill.\n";

#[test]
fn a_claim_makes_the_aim_stricter_and_the_files_readings_hold() {
    let any = format!("{TWO_WAYS}    moves: [d1-c1-c2]\n");
    assert!(judged(&any, 1, "d1>e2").0);
    assert!(!judged(&format!("{any}    expect: {{removed: c3}}\n"), 1, "d1>e2").0);
    let opposite = format!("rules: {{flank: opposite}}\n{TWO_WAYS}    moves: [d1-d3]\n");
    assert!(judged(&opposite, 1, "d1>d3").0 && !judged(&opposite, 1, "d1>e2").0);
}

#[test]
fn a_question_in_mid_game_starts_there_and_a_mistake_is_no_answer() {
    let start = TWO_WAYS.replace("  - ask", "  - moves: [a7-b7]\n  - grade: mistake\n    ask");
    for mended in ["    undo: true\n  - moves: [d1-c1-c2]\n", "    variations: [{turns: [{moves: [d1-c1-c2]}]}]\n"] {
        let text = format!("{start}    moves: [d1-d2]\n{mended}");
        assert!(blank(&text, 2).contains("b7") && judged(&text, 2, "d1>c2").0 && !judged(&text, 2, "d1>d2").0);
    }
    assert_eq!(learn(&format!("{start}    moves: [d1-d2]\n"), 2, json!({"kind": "begin"}))["attempt"], Value::Null);
}

#[test]
fn the_question_gives_nothing_away_and_hints_keep_the_learners_moves() {
    let text = EXERCISES[1].1;
    let begun = learn(text, 1, json!({"kind": "begin"}));
    assert!(!begun["lines"].to_string().contains("d5") && begun["attempt"]["view"]["moves"] == json!([]));
    let attempt = after(&blank(text, 1), 1, &[step("a4", "a3")]).0;
    for (is_second, cell) in [(false, "g2"), (true, "d5")] {
        let hint = learn(text, 1, json!({"kind": "hint", "attempt": attempt, "isSecond": is_second}));
        let view = &hint["attempt"]["view"];
        assert!(view["marks"][0].as_str().unwrap().ends_with(cell) && view["moves"] == json!(["a4-a3"]), "{hint}");
    }
}
