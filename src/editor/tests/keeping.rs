//! An edit changes what it was asked to, however the file is written.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::{Tally, after, edit, paint, seeded_runner, send, step};

/// One game, plainly.
const PLAIN: &str = "title: Gap\nboard: {size: 6x6, castles: {red-black: e1:f2}, villages: a6}\n\
    position: {red: a1:a2 b3, black: d1, silver: f6 e5, gold: c3}\nmarks: [{label: a1, text: '+1'}]\n\
    turns: [{side: red, roll: [1, 2], caption: Two words, moves: [d1-d3], remove: c3}]\n";

/// The same game as people write it. `Gap`, `+1` and the comments outlive every edit below.
pub const HANDS: [&str; 6] = [
    "# keep 1
Title: Gap   # keep 2
board:
  size: 6х6  # keep 3
  castles:   # keep 4
    красно-чёрные: E1:F2  # keep 5
  villages: [a6]
position:
  # keep 6
  красные: a1:a2, B3   # keep 7
  чёрные:
    - d1  # keep 8
  серебряные: [f6,  # keep 9
    e5]
  золотые: c3
marks:
  label: a1   # keep 10
  text: \"+1\"
turns:
  # keep 11
  side: красные
  roll:   # keep 12
    - 1   # keep 13
    - 2
  caption: |  # keep 14
    Two words
  moves: d1–d3  # keep 15
  remove:
    - c3  # keep 16
# keep 17",
    "title: Gap
position: |  # keep 1
  # keep 2, the note
  6 ^ · · · · С
  5 · · · · С ·
  4 · · · · · ·
  3 · К З · · ·
  2 К · · · # #
  1 К · · Ч # #
    a b c d e f
marks: {label: a1, text: '+1'}  # keep 3
turns:
- side: red  # keep 4
  roll: 1+2
  caption: >-  # keep 5
    Two
    words
  moves:
  # keep 6
  - d1-d3
  remove: [c3]  # keep 7
",
    "title: Gap\nboard: {size: 6x6, villages: a6, castles: {red: e1:f2}}  # keep 1\nposition: |-\n    .....s\n    ....s.\n    ......\n    \
     .rg...\n    r.....\n    r..b..\nmarks: [{label: a1,  # keep 2\n  text: '+1'}]\n\
     turns: {side: red, roll: [1, 2], # keep 3\n  caption: 'Two words', moves: [d1-d3  # keep 4\n  ], remove: c3}\n",
    r#"{"title": "Gap", "position": "^....S\n....S.\n......\n.RG...\nR...##\nR..B##", "marks": {"label": "a1", "text": "+1"},
"turns": {"side": "red", "roll": [1, 2], "caption": "Two words", "moves": "d1-d3", "remove": ["c3"]}}"#,
    r#"{
  "title": "Gap",
  "board": {
    "size": "6x6",
    "castles": {"red-black": "e1:f2"},
    "villages": ["a6"]
  },
  "position": {
    "red": ["a1", "a2", "b3"],
    "black": "d1",
    "silver": [
      "f6",
      "e5"
    ],
    "gold": "c3"
  },
  "marks": [{"label": "a1", "text": "+1"}],
  "turns": [
    {
      "side": "red",
      "roll": [1, 2],
      "caption": {"en": "Two words"},
      "moves": ["d1-d3"],
      "remove": "c3"
    }
  ]
}
"#,
    "title: Gap\r\nboard:\r\n  size: 6x6\r\n  castles:\r\n    # keep 1\r\n    red-black: e1:f2\r\n  villages: a6\r\nposition:\r\n  \
     red:\r\n  - a1:a2\r\n  # keep 2\r\n  - b3\r\n  black: d1\r\n  silver: f6; e5\r\n  gold: 'c3'\r\nmarks:\r\n- label: a1\r\n  text: '+1'\r\n\
     turns:\r\n- moves: [move: d1-d3]  # keep 3\r\n  side: red\r\n  roll: [1, 2]\r\n  remove: c3\r\n  caption:\r\n    EN: Two words  # keep 4\r\n",
];

pub fn change() -> impl Strategy<Value = (usize, Value)> {
    let cell = || "[a-f][1-6]";
    let brush = select(
        &["red", "black", "silver", "gold", "erase", "erase", "village", "castle-red-black", "castle-silver-gold"][..],
    );
    let mover = || select(&["d3", "b3", "a2", "a1", "d1", "e5", "f6", "c3"][..]);
    let text =
        (select(&["caption", "ask", "result"][..]), select(&["en", "ru"][..]), "[a-zя你🌹 \u{a0}\n:#'\",{>|1-]{0,12}");
    let change = prop_oneof![
        4 => (prop::collection::vec(cell(), 1..4), brush).prop_map(|(cells, with)| paint(&Vec::from_iter(cells.iter().map(String::as_str)), with)),
        1 => (5..9, 5..9).prop_map(|(cols, rows)| json!({"kind": "size", "cols": cols, "rows": rows})),
        3 => (mover(), cell()).prop_map(|(from, to)| step(from, &to)),
        3 => text.prop_map(|(key, lang, value)| json!({"kind": "text", "key": key, "lang": lang, "value": value})),
        1 => cell().prop_map(|cell| json!({"kind": "add-mark", "mark": {"circle": cell}})),
        1 => (1..7, 1..7).prop_map(|(a, b)| json!({"kind": "roll", "dice": [a, b]})),
        4 => select(vec![
            json!({"kind": "add-turn"}),
            json!({"kind": "delete-turn"}),
            json!({"kind": "delete-move", "index": 0}),
            json!({"kind": "delete-mark", "index": 1}),
            json!({"kind": "toggle-victim", "cell": "c3"}),
            json!({"kind": "pass", "on": true}),
            json!({"kind": "what-if", "on": true}),
            json!({"kind": "add-variation"}),
            json!({"kind": "insert-turn"}),
        ]),
    ];
    (select(&[0, 1, 1, 1, 2][..]), change)
}

fn comments(text: &str) -> Vec<&str> {
    let mut all: Vec<&str> = text.lines().filter_map(|line| Some(line.split_once("# keep")?.1.trim())).collect();
    all.sort_unstable();
    all
}

fn is_json(text: &str) -> bool {
    serde_json::from_str::<Value>(text).is_ok()
}

#[test]
fn an_edit_means_the_same_in_any_hand_and_keeps_the_rest() {
    let tally = Tally::default();
    let outcome =
        seeded_runner(200).run(&(select(&HANDS[..]), prop::collection::vec(change(), 1..10)), |(hand, changes)| {
            let mut plain = PLAIN.to_owned();
            let mut text = hand.to_owned();
            for (turn, change) in changes {
                let wanted = edit(&plain, turn, &change);
                let made = edit(&text, turn, &change);
                prop_assert!(
                    made["view"] == wanted["view"],
                    "{} in turn {} of\n{}\n{} {}",
                    change,
                    turn,
                    text,
                    made["text"],
                    made["message"]
                );
                let (Some(new_plain), Some(new)) = (wanted["text"].as_str(), made["text"].as_str()) else {
                    prop_assert!(!made.to_string().contains("text editor"), "{} in turn {} of\n{}", change, turn, text);
                    continue;
                };
                prop_assert_eq!(
                    (comments(new), is_json(new)),
                    (comments(hand), is_json(hand)),
                    "{}\n{}\n{}",
                    change,
                    text,
                    new
                );
                prop_assert!(new.contains("Gap") && new.contains("+1") && !new.contains("\\U"), "{}", new);
                prop_assert!(!hand.contains('\r') || !new.replace("\r\n", "").contains('\n'), "{:?}", new);
                tally.count(&change, &text, new);
                plain = new_plain.to_owned();
                text = new.to_owned();
            }
            Ok(())
        });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    tally.assert_at_least(20, "paint move text size add-mark roll");
    tally.assert_at_least(5, "add-turn insert-turn delete-turn add-variation delete-move pass what-if toggle-victim");
}

#[track_caller]
fn changes_only(text: &str, turn: usize, change: Value, [old, new]: [&str; 2]) {
    assert_eq!(text.matches(old).count(), 1);
    assert_eq!(after(text, turn, &[change]).0, text.replace(old, new));
}

#[test]
fn painting_changes_one_word_or_letter() {
    let [russian, drawn, tight, json, pretty, _] = HANDS;
    changes_only(russian, 0, paint(&["d5"], "red"), ["B3 ", "B3, d5 "]);
    changes_only(russian, 0, paint(&["a3"], "red"), ["a1:a2", "a1:a3"]);
    changes_only(russian, 0, paint(&["a1"], "erase"), ["a1:a2", "a2"]);
    changes_only(russian, 0, paint(&["c1"], "black"), ["# keep 8\n", "# keep 8\n    - c1\n"]);
    changes_only(russian, 0, paint(&["b6"], "village"), ["[a6]", "[a6, b6]"]);
    changes_only(
        russian,
        0,
        paint(&["a4"], "castle-silver-gold"),
        ["# keep 5\n", "# keep 5\n    silver-gold: a4:b5\n"],
    );
    changes_only(russian, 0, paint(&["e3"], "castle-red-black"), ["E1:F2", "e3:f4"]);
    changes_only(drawn, 0, paint(&["b4"], "gold"), ["4 · ·", "4 · З"]);
    changes_only(drawn, 0, paint(&["f6"], "erase"), ["· С\n", "· ·\n"]);
    changes_only(tight, 0, paint(&["b4"], "gold"), ["......", ".g...."]);
    changes_only(json, 0, paint(&["b4"], "gold"), ["......", ".G...."]);
    changes_only(pretty, 0, paint(&["b4"], "silver"), ["\"e5\"\n", "\"e5\",\n      \"b4\"\n"]);
    changes_only(
        "board: 6x6  # small\nposition: {red: a1}\n",
        0,
        json!({"kind": "size", "cols": 7, "rows": 6}),
        ["6x6", "7x6"],
    );
}

#[test]
fn a_list_written_as_one_map_is_only_indented() {
    let [old, new] =
        ["  label: a1   # keep 10\n  text: \"+1\"\n", "  - label: a1   # keep 10\n    text: \"+1\"\n  - circle: b2\n"];
    changes_only(HANDS[0], 0, json!({"kind": "add-mark", "mark": {"circle": "b2"}}), [old, new]);
}

#[test]
fn typed_words_stay_readable_and_keep_their_style() {
    let say = |value: &str| json!({"kind": "text", "key": "caption", "lang": "en", "value": value});
    changes_only(PLAIN, 1, say("你好"), ["Two words", "你好"]);
    changes_only(PLAIN, 1, say("Café 🌹, 2\u{a0}×\u{a0}2"), ["Two words", "\"Café 🌹, 2\u{a0}×\u{a0}2\""]);
    changes_only(HANDS[0], 1, say("One: 你好\nTwo"), ["Two words", "One: 你好\n    Two"]);
    changes_only(HANDS[2], 1, say("你好"), ["Two words", "你好"]);
    changes_only(HANDS[3], 1, say("你好"), ["Two words", "你好"]);
}

#[test]
fn an_emptied_caption_keeps_its_place_and_its_comments() {
    let say = |value: &str| json!({"kind": "text", "key": "caption", "lang": "en", "value": value});
    for caption in ["caption: \"Old\"  # mine", "caption:\n      en: \"Old\"  # mine\n      ru: Да"] {
        let text = format!("position: R\nturns:\n  - side: red\n    # above\n    {caption}\n    roll: 7\n");
        assert_eq!(after(&text, 1, &[say(""), say("New")]).0, text.replace("Old", "New"));
    }
}

#[test]
fn rams_that_stay_keep_their_spelling() {
    let text = "board: 3x11\nposition: {red: a1:a9 c1:c9, silver: a10:c10}\nturns:\n- side: red\n  rams:\n  - A9 вверх  # left\n";
    let hold = json!({"kind": "toggle-ram", "head": "c9", "direction": "up"});
    assert_eq!(after(&format!("{text}  - c9 up\n"), 1, &[hold]).0, text);
}

#[test]
fn a_wall_that_a_new_piece_sets_off_can_be_held_in_every_turn() {
    let turns = "- {side: red}  # waits\n- {side: silver}\n".repeat(20);
    let text = format!("board: 3x12\nposition: {{red: b1:b9, silver: a12}}\nturns:\n{turns}");
    let painted = edit(&text, 0, &paint(&["b10"], "silver"));
    assert_eq!(painted["text"], text.replace("a12", "a12 b10"));
    let text = painted["held"].as_str().unwrap();
    assert_eq!(text.matches("{side: red, rams: none}  # waits").count(), 20);
    assert_eq!(send(json!({"op": "view", "text": text, "turn": 40}))["pieces"]["b10"], "silver");
}

#[test]
fn the_comments_of_a_deleted_turn_stay_comments_under_a_diagram() {
    let text = "position: |\n  R . S\nturns:\n  - side: red  # first\n    # and under it\n";
    let left = after(text, 1, &[json!({"kind": "delete-turn"})]).0;
    assert_eq!(left, "position: |\n  R . S\n# first\n# and under it\n");
}
