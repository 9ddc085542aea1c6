mod keeping;
mod learning;
mod merging;
#[cfg(feature = "cli")]
mod page;
mod plain_words;
mod playing;
mod promoting;
mod remembering;
mod tables;
mod telling;
mod tree;
mod wording;

use std::cell::RefCell;
use std::collections::BTreeMap;

use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

use super::Editor;
use super::host::Browser;
use crate::rules::table::board::PastEdge;
use crate::scenario::Scenario;

/// Black can join red beside c3.
const PAIR: &str = "# A pair.\nboard: {size: 6x6}\nposition: {red: b3, black: d1, silver: f6, gold: c3}  # four\n\
                    turns:\n  - side: red-black  # first\n    roll: [1, 1]\n";
/// Nine red pieces in a column, with a silver wall across the board on row 11.
const COLUMN: &str = "board: {size: 3x13}\nposition: {red: b1:b9, silver: a11:c11}\nturns:\n  - side: red-black\n";
/// The same column, already touching.
const WALL: &str = "board: {size: 3x13}\nposition: {red: b2:b10, black: a1, silver: a11:c11}\n";

thread_local! {
    /// Each test has one editor for all of its requests, as a page has.
    static EDITOR: RefCell<Editor> = RefCell::default();
}

/// The text, the turn and the language are given among the request's own fields.
fn send(request: Value) -> Value {
    EDITOR.with_borrow_mut(|editor| send_to(editor, &request))
}

fn send_to(editor: &mut Editor, request: &Value) -> Value {
    let given = |key: &str, default: Value| request.get(key).cloned().unwrap_or(default);
    let envelope = json!({
        "lang": given("lang", json!("en")),
        "file": "game.yaml",
        "text": given("text", json!("")),
        "turn": given("turn", json!(0)),
        "request": request,
    });
    let response = json!(editor.respond(&serde_json::from_value(envelope).unwrap(), &Browser));
    wording::assert_fit_for_the_page(&response);
    response
}

fn seeded_runner(cases: u32) -> TestRunner {
    TestRunner::new(Config { cases, rng_seed: RngSeed::Fixed(1455), failure_persistence: None, ..Config::default() })
}

/// How many edits of each kind a property has seen change the text, so that it cannot pass by their all failing.
#[derive(Default)]
struct Tally(RefCell<BTreeMap<String, usize>>);

impl Tally {
    fn count(&self, change: &Value, old: &str, new: &str) {
        *self.0.borrow_mut().entry(change["kind"].as_str().unwrap().to_owned()).or_default() += usize::from(old != new);
    }

    /// `kinds` are parted by spaces.
    #[track_caller]
    fn assert_at_least(&self, least: usize, kinds: &str) {
        let counts = self.0.borrow();
        for kind in kinds.split_whitespace() {
            assert!(counts.get(kind).is_some_and(|&count| count >= least), "too few of {kind} in {counts:?}");
        }
    }
}

fn export(text: &str, turn: impl Into<Value>, format: &str, view: Value) -> Value {
    let mut request = json!({"op": "export", "text": text, "turn": turn.into(), "format": format, "view": view});
    request["pace"] = "turn".into();
    request["speed"] = 1.into();
    request["isLooped"] = true.into();
    request["isOneTurn"] = false.into();
    send(request)
}

fn edit(text: &str, turn: impl Into<Value>, change: &Value) -> Value {
    send(json!({"op": "edit", "text": text, "turn": turn.into(), "change": change, "apart": change["apart"]}))
}

fn kind(kind: &str) -> Value {
    json!({"kind": kind})
}

/// The text and the view after changes that all succeed.
fn after(text: &str, turn: impl Into<Value>, changes: &[Value]) -> (String, Value) {
    changes.iter().fold((text.to_owned(), json!({"turn": turn.into()})), |(text, view), change| {
        let mut made = edit(&text, view["turn"].clone(), change);
        (made["text"].as_str().unwrap_or_else(|| panic!("{change} on\n{text}\n{made}")).to_owned(), made["view"].take())
    })
}

fn step(from: &str, to: &str) -> Value {
    json!({"kind": "move", "from": from, "to": to})
}

fn paint(cells: &[&str], with: &str) -> Value {
    let with = match with.strip_prefix("castle-") {
        Some(side) => json!({"castle": side}),
        None if ["erase", "village"].contains(&with) => json!(with),
        None => json!({"piece": with}),
    };
    json!({"kind": "paint", "cells": cells, "with": with})
}

fn passes(text: &str) -> bool {
    Scenario::parse(text).unwrap().replay().unwrap().passes()
}

fn templates() -> Vec<String> {
    let listed = send(json!({"op": "language"}));
    listed["templates"].as_array().unwrap().iter().map(|each| each["text"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_move_adds_one_line_and_two_kill_one() {
    let (text, view) = after(PAIR, 1, &[step("d1", "d3")]);
    assert_eq!(text, format!("{PAIR}    moves: [d1-d3]\n"));
    assert_eq!((&view["steps"], &view["budget"]), (&json!(2), &json!(20)));
    assert_eq!(view["victims"], json!([{"cell": "c3", "removed": true}]));
    assert_eq!(after(&text, 1, &[json!({"kind": "delete-move", "index": 0})]).0, PAIR);
}

#[test]
fn a_spared_victim_stays_spared_until_it_is_toggled_back() {
    let toggle = json!({"kind": "toggle-victim", "cell": "c3"});
    let (text, view) = after(PAIR, 1, &[step("d1", "d3"), toggle.clone()]);
    assert_eq!(view["victims"], json!([{"cell": "c3", "removed": false}]));
    assert_eq!(after(&text, 1, &[step("d3", "c2")]).1["victims"][0]["removed"], false);
    assert_eq!(after(&text, 1, &[toggle]).0, format!("{PAIR}    moves: [d1-d3]\n"));
}

#[test]
fn an_illegal_move_is_refused_or_kept_as_a_what_if_beside_the_real_turn() {
    let game = format!("{PAIR}    moves: [b3-a3]\n    expect: {{steps: 1}}\n  - moves: [f6-f5]\n");
    let refused = edit(&game, 1, &step("d1", "c3"));
    assert!(refused["reason"].as_str().unwrap().contains("c3") && refused["apart"] == "what-if");
    let (text, view) = after(&game, 1, &[json!({"kind": "move", "from": "d1", "to": "c3", "apart": "what-if"})]);
    let what_if = "  - side: red-black\n    roll: [1, 1]\n    moves: [b3-a3, d1 to c3]\n    undo: true\n    expect: {illegal: free-cell}\n";
    assert_eq!(text, game.replace("turns:\n", &format!("turns:\n{what_if}")));
    assert!(view["offendingMove"] == 2 && passes(&text));
    let (mended, view) = after(&text, 1, &[json!({"kind": "delete-move", "index": 1})]);
    assert!(mended.contains("illegal: free-cell") && view["failedClaims"][0]["key"] == "illegal");
}

#[test]
fn a_claim_that_no_longer_holds_stays_until_it_is_updated_or_dropped() {
    let claims = "    expect:\n      steps: 2  # two\n      removed: c3\n      winner: silver\n      rams: [a1 up]\n      spared: f6\n      position: {red: a1}\n";
    let (text, view) =
        after(&format!("{PAIR}    moves: [d1-d3]\n{claims}"), 1, &[json!({"kind": "delete-move", "index": 0})]);
    assert_eq!(text, format!("{PAIR}{claims}"));
    let keys: Vec<&Value> = view["failedClaims"].as_array().unwrap().iter().map(|claim| &claim["key"]).collect();
    assert_eq!(json!(keys), json!(["steps", "removed", "winner", "rams", "spared", "position"]));
    let (updated, _) =
        after(&text, 1, &Vec::from_iter(keys.iter().map(|key| json!({"kind": "update-claim", "key": key}))));
    assert!(
        passes(&updated) && updated.contains("steps: 0  # two\n      removed: none\n      winner: none"),
        "{updated}"
    );
    assert_eq!(
        after(&text, 1, &[json!({"kind": "drop-claim", "key": "removed"})]).0,
        text.replace("      removed: c3\n", "")
    );
}

#[test]
fn a_resize_tells_all_that_it_loses_and_that_can_be_placed_again() {
    let resized = edit("position: start\n", 0, &json!({"kind": "size", "cols": 24, "rows": 24}));
    let told = resized["notices"].to_string();
    for lost in ["silver-gold's castle, the black camp, the silver camp, the gold camp", "23 pieces"] {
        assert!(told.contains(lost), "{told}");
    }
    let camp = |colour, from, to| json!({"kind": "camp", "colour": colour, "from": from, "to": to});
    let small = "board: {size: 6x6, camps: {red: a1:b2}}\nposition: start\n";
    let (text, view) =
        after(small, 0, &[camp("red", "b1", "c1"), camp("gold", "f6", "f5"), paint(&["c5"], "castle-silver-gold")]);
    assert!(text.contains("camps: {red: b1:c1, gold: f5:f6}, castles: {silver-gold: c5:d6}"), "{text}");
    assert_eq!(view["pieces"], json!({"b1": "red", "c1": "red", "f5": "gold", "f6": "gold"}));
}

#[test]
fn a_part_of_the_table_has_no_last_piece() {
    let corner = "position: {red: b9 d8, silver: c9}\nturns: [{moves: [d8-d9]}]\n";
    assert!(
        after(corner, 1, &[json!({"kind": "fragment", "on": false})]).1["verdict"].as_str().unwrap().contains("wins")
    );
    assert_eq!(after(corner, 1, &[json!({"kind": "fragment", "on": true})]).1["verdict"], Value::Null);
}

#[test]
fn what_else_an_edit_does_is_told() {
    let game = format!("{PAIR}    moves: [{{move: d1-d3, caption: Here}}]\n  - moves: [f6-f5]\n  - side: red\n");
    for (text, turn, change, told) in [
        (game.as_str(), 0, paint(&["b3"], "castle-red-black"), "2 pieces have lost their cells: b3, c3"),
        (PAIR, 0, json!({"kind": "size", "cols": 5, "rows": 6}), "1 piece has lost its cell: f6"),
        (&game, 1, json!({"kind": "pass", "on": true}), "this turn's were taken out"),
        (&game, 1, json!({"kind": "delete-move", "index": 0}), "words and marks went with it"),
        (&game, 1, json!({"kind": "toggle-victim", "cell": "c3"}), "Turn 3 now ends differently, with 1 removed"),
        (&game, 2, json!({"kind": "delete-turn"}), "Turn 2 now breaks a rule"),
        (COLUMN, 0, paint(&["b10"], "red"), "strikes as a Ram in 1 turn"),
    ] {
        let notices = edit(text, turn, &change)["notices"].to_string();
        assert!(notices.contains(told), "{change}: {notices}");
    }
    assert_eq!(edit(&game, 1, &step("b3", "a3"))["notices"].as_array().unwrap().len(), 0);
}

#[test]
fn a_built_ram_fires_and_a_wall_only_when_asked() {
    let (_, view) = after(COLUMN, 1, &[json!({"kind": "move-line", "from": "b1", "to": "b9", "by": [0, 1]})]);
    assert_eq!((&view["rams"][0]["fires"], &view["rams"][0]["pierced"]), (&json!(true), &json!(["b11"])));

    // A Ram that was set up to strike does so. Held once, it is a wall.
    let (text, view) = after(WALL, 0, &[kind("add-turn"), step("a1", "a2")]);
    assert!(!text.contains("rams") && view["rams"][0]["fires"] == true, "{text}");
    let spare = json!({"kind": "toggle-victim", "cell": "b11"});
    let (held, view) = after(&text, 1, std::slice::from_ref(&spare));
    assert!(view["victims"] == json!([]) && after(&held, 1, &[spare]).0 == text, "{held}");
    let (text, view) = after(&held, 1, &[kind("add-turn"), kind("add-turn")]);
    assert!(text.ends_with("rams: none\n") && view["rams"][0]["fires"] == false, "{text}");
    // So is a line that the enemy has walked up to.
    let (text, view) =
        after(&WALL.replace("a11:c11", "b12"), 0, &[step("b12", "b11"), kind("add-turn"), step("a1", "a2")]);
    assert!(text.contains("rams: none") && view["rams"][0]["fires"] == false, "{text}");
    let fire = json!({"kind": "toggle-ram", "head": "b10", "direction": "up"});
    assert_eq!(after(&text, 2, &[fire, step("a2", "a3")]).1["victims"], json!([{"cell": "b11", "removed": true}]));

    let painted = edit(COLUMN, 0, &paint(&["b10"], "red"));
    let text = COLUMN.replace("b1:b9", "b1:b10");
    assert_eq!((&painted["text"], &painted["held"]), (&json!(text), &json!(format!("{text}    rams: none\n"))));
}

#[test]
fn a_piece_reaches_as_far_as_the_steps_left() {
    let (text, _) = after(PAIR, 1, &[step("d1", "d6"), step("d6", "d1"), step("d1", "d5"), step("d5", "d1")]);
    let cells = send(json!({"op": "reach", "text": text, "turn": 1, "from": "d1"}))["cells"].take();
    assert_eq!(cells, json!(["b1", "c1", "c2", "d2", "d3", "e1", "e2", "f1"]));
}

#[test]
fn a_drag_shows_the_very_move_that_it_records() {
    let preview = |text, change: &Value| send(json!({"op": "preview", "text": text, "turn": 1, "change": change}));
    for (from, to) in
        ["b3", "d1"].into_iter().flat_map(|from| ["a1", "a6", "c4", "c2", "d3", "e5", "f1"].map(|to| (from, to)))
    {
        let (shown, view) = (preview(PAIR, &step(from, to)), after(PAIR, 1, &[step(from, to)]).1);
        let corners: Vec<&str> = shown["ways"][0].as_array().unwrap().iter().filter_map(Value::as_str).collect();
        assert_eq!((json!([corners.join("-")]), &shown["cost"]), (view["moves"].clone(), &view["steps"]));
    }
    let (rolled, march) = (
        format!("{COLUMN}    roll: 2\n"),
        |by: [i8; 2]| json!({"kind": "move-line", "from": "b1", "to": "b9", "by": by}),
    );
    let costs = [[1, 0], [0, 1], [0, 2]].map(|by| preview(&rolled, &march(by))["cost"].take());
    assert_eq!(costs, [json!(9), json!(9), Value::Null]);
    let open = rolled.replace("a11:c11", "a13");
    assert_eq!([2, 3].map(|rows| preview(&open, &march([0, rows]))["isPaidFor"].take()), [true, false]);
}

#[test]
fn a_low_roll_stays_and_marks_the_move_that_it_cannot_pay_for() {
    let text = "position: {red: a5, silver: z26}\nturns:\n  - moves: [a5-a20, a20-h20]\n";
    let made = edit(text, 1, &json!({"kind": "roll", "dice": [1, 1]}));
    assert!(made["view"]["roll"] == json!([1, 1]) && made["view"]["offendingMove"] == 2, "{made}");
    assert!(made["notices"][0].as_str().unwrap().contains("move 2"));
    assert!(passes(&after(made["text"].as_str().unwrap(), 1, &[json!({"kind": "delete-move", "index": 1})]).0));
    for roll in ["7", "70", "[3, 4]"] {
        assert_eq!(send(json!({"op": "view", "text": format!("{text}    roll: {roll}\n"), "turn": 1}))["sum"], 7);
    }
}

#[test]
fn answers_are_drawn_on_the_board_and_name_no_flag() {
    let game = include_str!("../../../scenarios/example-game.yaml");
    for (text, turns) in [(game.to_owned(), 0..8), (format!("rules: {{flank: any}}\n{PAIR}"), 0..2)] {
        let grid = send(json!({"op": "view", "text": text}))["picture"]["grid"].take();
        for (turn, kind) in turns.flat_map(|turn| [(turn, "dispute"), (turn, "threat")]) {
            let told = send(json!({"op": "ask", "text": text, "turn": turn, "question": {"kind": kind}}));
            let (words, pictures) = (told["lines"].to_string(), told["pictures"].as_array().unwrap());
            assert!(!words.contains("--") && !words.contains("batog "), "{words}");
            assert!(!pictures.is_empty() && pictures.iter().all(|picture| picture["grid"] == grid));
        }
    }
}

#[test]
fn without_a_folder_a_theme_file_gives_way_and_that_is_told() {
    let text = format!("view: {{theme: club.yaml}}\n{PAIR}");
    let (edited, view) = after(&text, 1, &[step("d1", "d3")]);
    assert!(edited.starts_with(&text) && view["warning"].as_str().unwrap().contains("club.yaml"));
}

#[test]
fn painting_keeps_the_form_of_the_position() {
    assert_eq!(after(PAIR, 0, &[paint(&["b4"], "red")]).0, PAIR.replace("red: b3", "red: b3:b4"));
    let drawn = "position: |\n  2 . R\n  1 S .\n    a b\ntitle: Kept\n";
    assert_eq!(after(drawn, 0, &[paint(&["b1"], "gold")]).0, drawn.replace("S .", "S G"));
    let window = "position: |\n  15 S .\n  14 . R\n     j k\n";
    let (text, view) = after(window, 0, &[paint(&["a1"], "gold")]);
    assert_eq!(view["pieces"], json!({"a1": "gold", "j15": "silver", "k14": "red"}));
    assert!(view["picture"]["grid"]["cols"] == 26 && Scenario::parse(text).unwrap().script.position.is_fragment());
    let changes = [
        paint(&["a1"], "castle-red-black"),
        paint(&["b2", "c2"], "village"),
        json!({"kind": "size", "cols": 5, "rows": 5}),
    ];
    let (text, view) = after(PAIR, 0, &changes);
    assert!(text.contains("castles: {red-black: a1:b2}, villages: c2}"), "{text}");
    assert_eq!((&view["picture"]["grid"]["cols"], &view["picture"]["grid"]["rows"]), (&json!(5), &json!(5)));
    assert_eq!(view["pieces"], json!({"b3": "red", "c3": "gold", "d1": "black"}));
}

#[test]
fn a_text_in_one_language_leaves_the_other() {
    let say = |key, lang, value| json!({"kind": "text", "key": key, "lang": lang, "value": value});
    for key in ["title", "caption", "ask", "result"] {
        let (text, view) = after(PAIR, 1, &[say(key, "ru", "Да: «так» #1")]);
        let words = |view: &Value| view["turns"][usize::from(key != "title")]["words"][key].clone();
        assert_eq!(words(&view), json!({"en": "",  "ru": "Да: «так» #1"}));
        let (text, view) = after(&text, 1, &[say(key, "en", "no"), say(key, "ru", "")]);
        assert_eq!(words(&view), json!({"en": "no", "ru": ""}));
        assert_eq!(words(&after(&text, 1, &[say(key, "en", "")]).1), json!({"en": "", "ru": ""}));
        assert_eq!(after(PAIR, 1, &[say(key, "en", "no"), say(key, "en", "")]).0, PAIR);
    }
}

#[test]
fn a_list_written_as_its_one_item_can_grow_and_go() {
    let text = "board: 6x6\nposition: {red: a1, silver: f6}\nturns:\n  moves: a1-a2\n  marks: {circle: a1}\n";
    let mark = json!({"kind": "add-mark", "mark": {"label": "b2", "text": "here", "colour": "#1f6fb2"}});
    let (text, view) = after(text, 1, &[step("a2", "a3"), mark, json!({"kind": "delete-mark", "index": 0})]);
    assert_eq!((&view["moves"], &view["marks"]), (&json!(["a1-a2", "a2-a3"]), &json!(["Label b2"])));
    assert_eq!(after(&text, 1, &[json!({"kind": "add-turn"})]).1["side"], "silver-gold");
    assert_eq!(after(&text, 1, &[json!({"kind": "delete-turn"})]).0, text[..text.find("turns").unwrap()]);
}

#[test]
fn a_plan_can_be_played() {
    let (text, _) = after(PAIR, 1, &[json!({"kind": "delete-turn"})]);
    let told =
        send(json!({"op": "ask", "text": text, "place": "after", "question": {"kind": "kill", "cells": ["c3"]}}));
    let (_, view) = after(&text, 0, &[json!({"kind": "play", "place": "after", "turn": told["plan"]})]);
    assert_eq!((&view["steps"], &view["victims"][0]), (&json!(2), &json!({"cell": "c3", "removed": true})));
}

#[test]
fn each_question_gets_the_answer_that_the_rules_give() {
    let ask = |text: &str, turn: usize, question: Value| {
        send(json!({"op": "ask", "place": "after", "text": text, "turn": turn, "question": question}))
    };
    let says = |told: Value, phrases: &[&str]| {
        let words = told["lines"].to_string();
        assert!(!words.contains("u001b") && phrases.iter().all(|phrase| words.contains(phrase)), "{words}");
    };
    // b3 and d3 hold c3 from opposite sides, which kills under every reading. b3 and c2 hold it at a corner.
    let [between, corner] = ["d1-d3", "d1-d2-c2"].map(|way| format!("{PAIR}    moves: [{way}]\n"));
    says(ask(&between, 1, json!({"kind": "explain", "cell": "c3"})), &["c3 falls", "the pair b3 and d3"]);
    says(ask(PAIR, 1, json!({"kind": "explain", "cell": "c3"})), &["survives", "b3"]);
    says(ask(&between, 1, json!({"kind": "dispute"})), &["Settled", "c3"]);
    says(ask(&corner, 1, json!({"kind": "dispute"})), &["depends on one question", "only opposite sides kill"]);
    // Five of the six cells are held, and the last piece is two steps from the sixth.
    let siege = "board: {size: 6x6, castles: {silver-gold: c4:d5}}\nposition: {red: b4 b5 c6 c3 d3 e2, silver: a1}\n";
    let threat = ask(siege, 0, json!({"kind": "threat"}));
    assert_eq!(threat["plan"]["moves"], json!(["e2-e4"]));
    says(threat, &["2 steps"]);
    // Two attackers kill one piece at most, and c3 is two steps from having both.
    let plan = ask(PAIR, 0, kind("most"))["plan"].take();
    let (_, view) = after(PAIR, 0, &[json!({"kind": "play", "place": "after", "turn": plan})]);
    assert_eq!((&view["budget"], &view["victims"]), (&json!(70), &json!([{"cell": "c3", "removed": true}])));
    assert_eq!(ask("position: . . .\n", 0, json!({"kind": "threat"}))["plan"], Value::Null);
}

#[test]
fn a_reel_tells_what_its_turn_does() {
    let reel = |text: &str| {
        serde_json::from_str::<Value>(
            send(json!({"op": "reel", "isOneTurn": false, "text": text}))["reel"].as_str().unwrap(),
        )
        .unwrap()
    };
    let told = reel(&format!("{PAIR}    moves: [d1-d3]\n"));
    assert!(told["words"].to_string().contains("The pair b3 and d3 kills c3."), "{}", told["words"]);
    assert_eq!(reel("position: . . .\n")["frames"].as_array().unwrap().len(), 1);
}

#[test]
fn changing_the_first_moved_piece_keeps_whose_turn_it_is() {
    let game = "board: 6x6\nposition: {red: b3 a1, silver: f6}\nturns:\n  - moves: [b3-b4]\n  - moves: [f6-f5]\n";
    let photo =
        json!({"kind": "table", "isAfter": false, "window": ["a1", "f6"], "pieces": [["silver", "f6"]], "unsure": []});
    for change in [paint(&["b3"], "erase"), paint(&["b3"], "gold"), paint(&["b3"], "castle-red-black"), photo] {
        let made = edit(game, 0, &change);
        assert!(made["text"].as_str().is_some_and(|text| text.contains("side: red-black")), "{change}: {made}");
        assert!(made["notices"].to_string().contains("Turn 1 now breaks a rule"), "{}", made["notices"]);
    }
    assert_eq!(after(game, 0, &[paint(&["a1"], "erase")]).0, game.replace(" a1", ""));
}

#[test]
fn resizing_a_diagram_to_its_own_size_says_that_it_is_the_whole_board() {
    let past_edge = |text: &str| Scenario::parse(text).unwrap().script.position.board().past_edge();
    let resize = [json!({"kind": "size", "cols": 3, "rows": 2})];
    for board in ["", "board: {villages: b1}\n"] {
        let drawn = format!("{board}position: |\n  R . S\n  . ^ .\n");
        let (text, _) = after(&drawn, 0, &resize);
        assert_eq!((past_edge(&drawn), past_edge(&text)), (PastEdge::Unknown, PastEdge::Nothing), "{text}");
        assert!(text.contains("size: 3x2") && text.contains("  R . S\n  . ^ .\n"), "{text}");
        assert_eq!(after(&text, 0, &resize).0, text);
    }
}

#[test]
fn an_animation_does_not_end_on_a_turn_that_nobody_has_played() {
    let gif = |text: &str| export(text, 0, "gif", json!({"cell": "12"}))["base64"].take();
    let played = format!("{PAIR}    moves: [d1-d3]\n");
    let (ended, _) = after(&played, 1, &[kind("add-turn"), json!({"kind": "roll", "dice": [1, 2]})]);
    assert!(gif(&played).is_string() && gif(&ended) == gif(&played));
    for said in ["pass: true", "caption: Silver resigns"] {
        assert_ne!(gif(&format!("{played}  - {said}\n")), gif(&played));
    }
}

#[test]
fn a_bad_text_is_an_error_at_its_line() {
    assert_eq!(send(json!({"op": "view", "text": "title: A\nposition: {red: z99}", "turn": 0}))["line"], 2);
}

#[test]
fn any_series_of_changes_leaves_a_text_that_is_read_and_keeps_its_comments() {
    let mut seed = 7_u64;
    let mut below = |bound: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (seed >> 33) as usize % bound
    };
    let tally = Tally::default();
    for start in templates().into_iter().chain([PAIR, COLUMN, WALL].map(str::to_owned)) {
        let mut text = format!("# kept\n{start}");
        let mut view = send(json!({"op": "view", "text": text, "turn": 1}));
        for _ in 0..60 {
            let (cols, rows) =
                (view["picture"]["grid"]["cols"].as_u64().unwrap(), view["picture"]["grid"]["rows"].as_u64().unwrap());
            let cell = format!("{}{}", char::from(b'a' + below(cols.min(26) as usize) as u8), 1 + below(rows as usize));
            let pieces = view["pieces"].as_object().unwrap();
            let piece = pieces.keys().nth(below(pieces.len() + 1)).unwrap_or(&cell);
            let brush = ["red", "silver", "erase", "village", "castle-silver-gold"][below(5)];
            let changes = [
                step(piece, &cell),
                step(piece, &cell),
                paint(&[&cell], brush),
                json!({"kind": "size", "cols": cols + 1, "rows": rows}),
                json!({"kind": "add-turn"}),
                json!({"kind": "delete-turn"}),
                json!({"kind": "delete-move", "index": below(2)}),
                json!({"kind": "move-line", "from": piece, "to": cell, "by": [0, -1]}),
                json!({"kind": "toggle-victim", "cell": piece}),
                json!({"kind": "toggle-ram", "head": piece, "direction": "up"}),
                json!({"kind": "pass", "on": below(2) == 0}),
                json!({"kind": "what-if", "on": below(2) == 0}),
                json!({"kind": "roll", "dice": [1, below(7)]}),
                json!({"kind": "add-mark", "mark": {"circle": cell}}),
                json!({"kind": "delete-mark", "index": 0}),
            ];
            let mut change = changes[below(changes.len())].clone();
            change["apart"] = json!((below(4) == 0).then_some("what-if"));
            let turns = view["turns"].as_array().unwrap();
            let turn = &turns[(1 + below(3)).min(turns.len() - 1)]["address"];
            let mut made = edit(&text, turn.clone(), &change);
            let complaint = made["message"].as_str().unwrap_or_default();
            assert!(!complaint.contains("text editor"), "{change} in turn {turn} of\n{text}");
            if let Some(new) = made["text"].as_str().map(str::to_owned) {
                assert!(new.starts_with("# kept\n") && Scenario::parse(&new).is_ok(), "{change} on\n{text}");
                tally.count(&change, &text, &new);
                (text, view) = (new, made["view"].take());
            }
        }
    }
    tally
        .assert_at_least(10, "move paint size add-turn delete-turn delete-move pass what-if roll add-mark delete-mark");
}

#[test]
fn after_a_move_only_the_tags_of_what_has_changed_differ() {
    let game = "position: start\nturns: [{side: red}]\n";
    let svg = |view: Value| view["picture"]["svg"].as_str().unwrap().to_owned();
    let before = svg(send(json!({"op": "view", "text": game, "turn": 1})));
    let moved = svg(after(game, 1, &[step("g7", "g9")]).1);
    // Of all that was drawn, only the piece on g7 is gone.
    let gone: Vec<&str> = before.split('<').filter(|tag| !moved.contains(tag)).collect();
    assert!(matches!(gone[..], [piece] if piece.starts_with("use ")), "{gone:?}");
}
