//! A promoted variation changes places with other turns, and every turn keeps its start, its lines and its comments.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{after, kind, passes, send};

const HEAD: &str = "board: 7x7\nposition: {red: b2, black: f2, silver: b6, gold: f6}\nturns:\n";

/// The side and the pieces of each turn, by its caption.
fn outcomes(text: &str) -> BTreeMap<String, Value> {
    let listed = send(json!({"op": "view", "text": text}))["turns"].take();
    let mut outcomes = BTreeMap::new();
    // The first is the opening position, whose side is that of whichever turn comes first.
    for turn in &listed.as_array().unwrap()[1..] {
        let view = send(json!({"op": "view", "text": text, "turn": turn["address"]}));
        outcomes.insert(turn["words"]["caption"]["en"].to_string(), json!([view["side"], view["pieces"]]));
    }
    outcomes
}

#[track_caller]
fn promoted(turns: &str, variation: &str) -> String {
    let game = format!("{HEAD}{turns}");
    let (text, _) = after(&game, format!("{variation}.1"), &[kind("promote-variation")]);
    assert!(passes(&game) && passes(&text), "{text}");
    assert_eq!(outcomes(&text), outcomes(&game), "{text}");
    text.strip_prefix(HEAD).unwrap().to_owned()
}

#[test]
fn turns_after_a_what_if_do_not_come_to_start_from_its_position() {
    let what_if = "  - position: {red: c3, silver: e5}
    moves: [c3-c4]
    undo: true
    caption: W
    variations:
      - turns:
          - {moves: [c3-c2], caption: A}
";
    for rest in [
        "  - {moves: [b2-b3], caption: M}\n",
        "  - {moves: [b6-b5], caption: M}\n  - {moves: [b2-b3], caption: N}\n",
        "  - {moves: [f2-f3], undo: true, caption: X}\n  - {moves: [b2-b3], caption: M}\n",
    ] {
        promoted(&format!("{what_if}{rest}"), "1a");
    }
}

#[test]
fn a_turn_that_had_its_side_from_the_replaced_one_keeps_it() {
    let turns = "  - moves: [b2-b3]
    caption: M
    variations:
      - turns:
          - {moves: [b6-b5], caption: A}
      - turns:
          - {pass: true, caption: B}
";
    promoted(turns, "1a");
    promoted(turns, "1b");
}

#[test]
fn indented_turns_are_not_folded_into_a_turn_in_braces() {
    let turns = "  - moves: [b2-b3]   # main one
    caption: M1
    variations:
      - caption: Left
        turns:
          - {moves: [b2-a2], caption: A1}   # a one
          - moves: [b6-a6]
            caption: A2
      - turns:
          - {moves: [b2-c2], caption: B1}  # b one
  - {moves: [b6-b5], caption: M2}   # main two
";
    let wanted = "  - moves: [b2-c2]  # b one
    caption: B1
    variations:
      - caption: Left
        turns:
          - {moves: [b2-a2], caption: A1}   # a one
          - moves: [b6-a6]
            caption: A2
      - turns:
          - moves: [b2-b3]   # main one
            caption: M1
          - {moves: [b6-b5], caption: M2}   # main two
";
    assert_eq!(promoted(turns, "1b"), wanted);
}

#[test]
fn nor_into_any_other_braces_on_the_way() {
    let later = "  - moves: [b6-b5]  # main two\n    caption: M2\n";
    for fork in [
        "  - moves: [b2-b3]\n    caption: M1\n    variations:\n      - turns: [{moves: [b2-a2], caption: A}]  # a\n",
        "  - moves: [b2-b3]\n    caption: M1\n    variations:\n      - {turns: {moves: [b2-a2], caption: A}}  # a\n",
        "  - moves: [b2-b3]\n    caption: M1\n    variations: [\n      # a\n      {turns: [{moves: [b2-a2], caption: A}]}]\n",
        "  - {caption: M1, moves: [b2-b3],\n     variations: [{turns: [{caption: A,  # a\n       moves: [b2-a2]}]}]}\n",
        "  - moves: [b2-b3]\n    caption: M1\n    variations:\n      - turns:\n          - moves: [b2-a2]  # a\n            \
         caption: A\n            variations: [{turns: [{moves: [f2-g2], caption: AA}]}]\n",
    ] {
        let text = promoted(&format!("{fork}{later}"), "1a");
        let lines: Vec<&str> = text.lines().map(str::trim).collect();
        assert!(lines.contains(&"- moves: [b6-b5]  # main two") && text.contains("# a\n"), "{text}");
    }
}
