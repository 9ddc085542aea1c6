//! What a game against the computer and its review ask of the core.

use serde_json::{Value, json};

use super::{PAIR, send};
use crate::scenario::Scenario;

const GAME: &str = "board: {size: 12x4}\nposition: {red: a1 c1 d1 f1 g1 i1 j1 l1, silver: b3 e3 h3 k3}\nturns:\n\
                    - {side: red, roll: 2, moves: [a1-a2]}\n- {roll: 2, moves: [b3-b4]}\n- {roll: 2, moves: [a2-a1]}\n";

fn review(text: &str, known: &Value) -> Value {
    send(json!({"op": "review", "text": text, "known": known}))
}

fn count(response: &Value) -> usize {
    response["reviewed"].as_array().unwrap().len()
}

#[test]
fn each_request_reviews_one_more_turn_and_none_twice() {
    let mut response = json!({"reviewed": []});
    for done in 1..=3 {
        response = review(GAME, &response["reviewed"]);
        assert_eq!((count(&response), &response["total"]), (done, &json!(3)));
    }
    assert_eq!(response["marked"][0]["turn"], 1);
    let known = &response["reviewed"];

    // Words and a turn that is not played yet change nothing.
    let told = review(&format!("title: Ours\n{GAME}- {{roll: 7}}\n"), known);
    assert_eq!((&told["reviewed"], &told["total"]), (known, &json!(3)));
    // Other readings make every turn new, and another roll only its own.
    assert_eq!(count(&review(&format!("rules: {{flank: opposite}}\n{GAME}"), known)), 1);
    let rolled = review(&GAME.replacen("roll: 2", "roll: 3", 1), known);
    assert_eq!(count(&rolled), 3);
    assert_ne!(rolled["reviewed"][0]["id"], known[0]["id"]);
}

#[test]
fn a_marked_turn_shows_both_turns_and_offers_the_better() {
    let answer = send(json!({"op": "ask", "text": GAME, "turn": 1, "question": {"kind": "review"}}));
    let headings = Vec::from_iter(answer["pictures"].as_array().unwrap().iter().map(|picture| &picture["heading"]));
    assert_eq!(headings, ["A better turn", "The turn played"]);
    assert_eq!([&answer["plan"]["remove"], &answer["place"]], ["b3 e3 h3 k3", "instead"]);
}

#[test]
fn a_game_begins_after_the_turn_shown_or_before_a_blank_one() {
    let begun = |text: &str, turn: usize| {
        let response = send(json!({"op": "game", "text": text, "turn": turn, "level": 2}));
        Scenario::parse(response["text"].as_str().unwrap()).unwrap().script
    };
    let scenario = Scenario::parse(format!("rules: {{flank: opposite}}\n{GAME}")).unwrap();
    let after = begun(scenario.script.source.text(), 1);
    let replay = scenario.replay().unwrap();
    assert_eq!(after.position, replay.node(&replay.turns[0]).end().position);
    assert_eq!((after.readings, after.turns[0].side.unwrap().id()), (scenario.script.readings, "silver-gold"));

    assert_eq!(begun(PAIR, 1).turns[0].side.unwrap().id(), "red-black");
    assert!(begun("position: start\n", 0).is_from_camps);
}

#[test]
fn no_game_begins_after_a_win_or_a_foul_or_without_an_army() {
    let refusals = [
        ("position: {red: a1 c1, silver: b2}\nturns: [{side: red, moves: [a1-a2, c1-c2]}]", 1, "game is over"),
        ("position: {red: a1, silver: c3}\nturns: [{side: red, moves: [a1-b2]}]", 1, "breaks a rule"),
        ("position: {red: a1}", 0, "has no pieces"),
    ];
    for (text, turn, reason) in refusals {
        let response = send(json!({"op": "game", "text": text, "turn": turn, "level": 1}));
        assert!(response["message"].as_str().unwrap().contains(reason), "{response}");
    }
}
