//! What a photo shows, written into files of every form.

use serde_json::{Value, json};

use super::{after, passes, send};
use crate::rules::Board;
use crate::scenario::Scenario;

fn table(is_after: bool, window: &str, pieces: &str) -> Value {
    let pieces = Vec::from_iter(pieces.split_whitespace().map(|piece| piece.split_once('=').unwrap()));
    json!({"kind": "table", "isAfter": is_after, "window": window.split_once(':').unwrap(), "pieces": pieces})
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
            let (played, _) = after(&text, 2, &[super::step("c3", "c4")]);
            assert!(passes(&played), "{played}");
        }
    }
}

#[test]
fn until_its_moves_are_known_a_turn_kills_nobody_and_the_game_goes_on_from_the_photo() {
    let game = "position: {red: a1 c1 e5, gold: b1 h8}\n";
    let (text, view) = after(game, 0, &[table(true, "a1:z26", "red=a1 red=c1 red=e6 gold=b1 gold=h8")]);
    assert_eq!((&view["victims"], &view["pieces"]["b1"]), (&json!([]), &json!("gold")));
    let (_, next) = after(&text, 1, &[super::kind("add-turn")]);
    assert_eq!((&next["pieces"], &next["side"]), (&view["piecesAfter"], &json!("silver-gold")));
}
