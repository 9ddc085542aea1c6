//! What a photo shows, written into files of every form.

use serde_json::{Value, json};

use super::{after, passes, send};
use crate::rules::Board;
use crate::scenario::Scenario;

fn table(is_after: bool, window: &str, pieces: &str) -> Value {
    let pieces = Vec::from_iter(pieces.split_whitespace().map(|piece| piece.split_once('=').unwrap()));
    json!({"kind": "table", "isAfter": is_after, "window": window.split_once(':').unwrap(), "pieces": pieces, "unsure": []})
}

fn ruling(text: &str, view: &Value) -> String {
    let told = send(json!({"op": "ask", "text": text, "turn": view["turn"], "question": {"kind": "dispute"}}));
    told["lines"].as_array().unwrap().iter().map(|line| line["text"].as_str().unwrap()).collect()
}

#[test]
fn the_opening_position_is_replaced_and_the_board_and_every_comment_stay() {
    let forms = [
        "position: {}\n",
        "title: Ours  # one\n",
        "# one\nposition: start  # two\n  # three\ntitle: Ours\n",
        "position:  # one\r\n  red: a1  # two\r\n  # three\r\n  gold: b7  # four\r\nfragment: false\r\n",
        "fragment: true  # one\nposition: |\n  # one more note\n  12 к . ч\n  11 . с .\n     j k l\n",
        "position: |\n  . . . # # . ^\n  . . . # # . .\n  . . . . . . .\n  R . . . . . .\n  . . . . . . S\n",
        "board: 7x5\nposition: {red: a1}\n",
        "{\"board\": {\"size\": \"7x5\"}, \"position\": {\"red\": \"a1\"}}",
    ];
    for old in forms {
        let board = Scenario::parse(old).unwrap().script.position.board().clone();
        for window in ["b2:d3".to_owned(), "a1:c3".to_owned(), board.range().to_string()] {
            let (text, view) = after(old, 0, &[table(false, &window, "red=b2 gold=c3")]);
            let new = Scenario::parse(&text).unwrap().script.position;
            assert_eq!((&view["pieces"], new.board()), (&json!({"b2": "red", "c3": "gold"}), &board), "{text}");
            assert_eq!(new.window().unwrap_or(board.range()).to_string(), window, "{text}");
            assert_eq!(new.is_fragment(), window != board.range().to_string(), "{text}");
            for comment in ["# one", "# two", "# three", "# four"] {
                assert_eq!(text.contains(comment), old.contains(comment), "{text}");
            }
            assert!(old.starts_with('{') || text.contains("position: |"), "{text}");
        }
    }
}

#[test]
fn a_second_photo_is_a_turn_of_the_side_that_moved_and_a_third_takes_its_place() {
    let before = table(false, "j11:n15", "red=l13 silver=k13 gold=m14 black=n11");
    let (text, view) = after("position: {}\n", 0, &[before, table(true, "j11:n15", "silver=k13 gold=m13 black=n11")]);
    assert_eq!((&view["turn"], &view["side"]), (&json!(1), &json!("silver-gold")));
    assert!(ruling(&text, &view).contains("1 piece falls: l13"), "{}", ruling(&text, &view));
    let (_, view) = after(&text, 0, &[table(true, "j11:n15", "red=l12 silver=k13 gold=m14 black=n11")]);
    assert_eq!(
        (&view["turn"], &view["side"], &view["piecesAfter"]["l12"]),
        (&json!(1), &json!("red-black"), &json!("red"))
    );
}

#[test]
fn pieces_outside_a_photo_are_not_taken_for_removed() {
    for opening in ["", "fragment: false\n"] {
        for window in ["a1:e5", "b2:e5"] {
            let game =
                format!("{opening}position: {{red: b2 z9, gold: c3 z20, black: d2}}\nturns: [{{moves: [z9-z10]}}]\n");
            let (text, view) = after(&game, 1, &[table(true, window, "red=b2 gold=c4 black=d2")]);
            let whole = json!({"b2": "red", "c4": "gold", "d2": "black", "z10": "red", "z20": "gold"});
            assert_eq!((&view["turn"], &view["piecesAfter"], &view["isFragment"]), (&json!(2), &whole, &json!(false)));
            assert_eq!(**Scenario::parse(&text).unwrap().script.position.board(), Board::standard());
            let (played, _) = after(&text, 2, &[super::kind("write-moves")]);
            assert!(passes(&played) && played.contains("c3-c4"), "{played}");
        }
    }
}

#[test]
fn a_pair_kills_nobody_whom_the_photo_still_shows_and_the_game_goes_on_from_the_photo() {
    let game = "position: {red: a1 c1 e5, gold: b1 h8}\n";
    let (text, view) = after(game, 0, &[table(true, "a1:z26", "red=a1 red=c1 red=e6 gold=b1 gold=h8")]);
    assert_eq!((&view["victims"], &view["pieces"]["b1"]), (&json!([{"cell": "b1", "removed": false}]), &json!("gold")));
    let (_, next) = after(&text, 1, &[super::kind("add-turn")]);
    assert_eq!((&next["pieces"], &next["side"]), (&view["piecesAfter"], &json!("silver-gold")));
}

fn paint_on(kind: &str, cell: &str, colour: &str) -> Value {
    let with = if colour == "erase" { json!("erase") } else { json!({"piece": colour}) };
    json!({"kind": kind, "cells": [cell], "with": with})
}

/// Red's m12 goes to m14, and l14 falls.
fn disputed() -> String {
    let changes =
        [("m12", "erase"), ("m14", "red"), ("l14", "erase")].map(|(cell, with)| paint_on("paint-after", cell, with));
    let (begun, _) = after("position: {red: k14 m12, silver: l14 c22}\n", 0, &[super::kind("begin-after")]);
    after(&begun, 1, &changes).0
}

#[test]
fn the_side_follows_the_tables_until_it_is_chosen() {
    let (begun, view) = after("position: {red: k14 a1, silver: j14 l14}\n", 0, &[super::kind("begin-after")]);
    assert_eq!(view["isSideKnown"], false);
    let asked = send(json!({"op": "ask", "text": begun, "turn": 1, "question": {"kind": "dispute"}}));
    assert!(asked["message"].as_str().unwrap().contains("choose the side"), "{asked}");
    let (text, view) = after(&begun, 1, &[paint_on("paint-after", "k14", "erase")]);
    assert_eq!((&view["isSideKnown"], &view["side"]), (&json!(true), &json!("silver-gold")));
    assert!(ruling(&text, &view).contains("1 piece falls: k14"));

    let chosen = json!({"kind": "side", "side": "silver-gold"});
    let (text, view) =
        after(&begun, 1, &[chosen, paint_on("paint-after", "a1", "erase"), paint_on("paint-after", "a2", "red")]);
    assert_eq!(view["side"], "silver-gold");
    assert!(ruling(&text, &view).contains("a2 was not there before"));
}

#[test]
fn the_real_dice_are_taken_even_if_they_make_the_turn_illegal() {
    let far = "position: {red: a1, silver: c22}\nturns: [{reach: {red: z1, silver: c22}}]\n";
    let (text, view) = after(far, 1, &[json!({"kind": "roll", "dice": [1, 1]})]);
    assert!(ruling(&text, &view).contains("25 steps"));
}

#[test]
fn a_correction_reaches_the_copies_of_its_table() {
    let (text, _) = after(&disputed(), 0, &[paint_on("paint", "c22", "gold"), paint_on("paint", "z9", "black")]);
    let (text, view) = after(&text, 1, &[super::kind("add-turn")]);
    assert_eq!(view["pieces"], json!({"c22": "gold", "k14": "red", "m14": "red", "z9": "black"}));
    assert!(passes(&text), "{text}");

    // The next turn goes on from the corrected table, and so does one that an earlier release gave a copy.
    let with_copy = "position: {red: a1, silver: e5}\nturns:\n- {side: red, reach: {red: a2, silver: e5}}\n- {side: silver, position: {red: a2, silver: e5}}\n";
    for (game, cell) in [(text.as_str(), "m14"), (with_copy, "a2")] {
        let (corrected, _) =
            after(game, 1, &[paint_on("paint-after", cell, "erase"), paint_on("paint-after", "a3", "red")]);
        let next = send(json!({"op": "view", "text": corrected, "turn": 2}));
        assert_eq!((&next["pieces"]["a3"], &next["pieces"][cell]), (&json!("red"), &Value::Null), "{corrected}");
    }
}

#[test]
fn a_forgotten_attacker_is_added_to_the_first_table_alone() {
    let game = "position: {red: k14, silver: l14 c22}\nturns: [{side: red, reach: {red: k14 m14, silver: c22}}]\n";
    let (text, _) = after(game, 0, &[paint_on("paint", "m12", "red")]);
    assert!(passes(&text), "{text}");
}

#[test]
fn a_photo_writes_its_doubts_and_checking_a_cell_clears_it() {
    let mut first = table(false, "a1:z26", "red=k14 red=m12 black=d4 silver=l14 silver=c22 gold=x22");
    first["unsure"] = json!(["c22"]);
    let glare = table(true, "a1:z26", "red=k14 red=m14 silver=d4 silver=c22 gold=x22");
    let (text, view) = after("position: {}\n", 0, &[first, glare]);
    assert_eq!(view["unchecked"], json!([{"turn": 1, "cells": ["d4"]}, {"turn": 0, "cells": ["c22"]}]));
    assert_eq!((&view["verdict"], &view["turns"][1]["isIllegal"]), (&Value::Null, &json!(false)));
    assert!(ruling(&text, &view).starts_with("Not settled"));
    for (colour, lead) in [("black", "Settled"), ("silver", "Illegal")] {
        let (checked, view) = after(&text, 1, &[paint_on("paint-after", "d4", colour)]);
        assert!(ruling(&checked, &view).starts_with(lead), "{}", ruling(&checked, &view));
    }
    let (confirmed, _) = after(&text, 0, &[paint_on("paint", "c22", "silver")]);
    assert_eq!(Scenario::parse(&confirmed).unwrap().script.unsure, None);
    // The second photo is no copy, but it may have the same mistake.
    let (corrected, _) = after(&text, 0, &[paint_on("paint", "c22", "gold")]);
    assert_eq!(
        send(json!({"op": "view", "text": corrected, "turn": 1}))["unchecked"][0]["cells"],
        json!(["c22", "d4"])
    );
}
