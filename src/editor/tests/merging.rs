//! Two versions of one text: of two tabs, of the page and another program, or of Undo and what came since.

use serde_json::{Value, json};

use super::send;

const GAME: &str = "title: Old
board: 8x8
position: {red: a1, silver: h8 e5}
turns:
  - moves: [a1-a2]
  - moves:
      - e5-e6
    caption: Second
  - side: red
    roll: 7
";

/// It is the same whichever version is whose.
fn merged(ours: &str, theirs: &str) -> Value {
    let merge =
        |text: &str, to: &str| send(json!({"op": "merge", "text": text, "from": GAME, "to": to}))["text"].take();
    assert_eq!(merge(ours, theirs), merge(theirs, ours));
    merge(ours, theirs)
}

/// The game with each change by itself, and with both.
fn versions(ours: [&str; 2], theirs: [&str; 2]) -> [String; 3] {
    let changed = |text: &str, [old, new]: [&str; 2]| {
        assert_eq!(text.matches(old).count(), 1, "{old}");
        text.replace(old, new)
    };
    [changed(GAME, ours), changed(GAME, theirs), changed(&changed(GAME, ours), theirs)]
}

#[test]
fn changes_to_different_lines_are_both_kept() {
    for (ours, theirs) in [
        (["Old", "New"], ["roll: 7\n", "roll: 7\n    moves: [a2-a3]\n"]),
        (["e5-e6\n", "e5-e6\n      - h8-g8\n"], ["roll: 7\n", "roll: 7\n  - pass: true\n"]),
        (["e5-e6\n", "e5-e6\n      - h8-g8\n"], ["Second", "Next"]),
        (["    caption: Second\n", ""], ["e5-e6\n", "e5-e7\n"]),
        // A foul or a slip that one version has already is no clash.
        (["a1-a2", "b1-b2"], ["Old", "New"]),
        (["8x8", "eight"], ["Second", "Next"]),
    ] {
        let [ours, theirs, both] = versions(ours, theirs);
        assert_eq!(merged(&ours, &theirs), both);
    }
}

#[test]
fn a_change_that_both_have_made_is_made_once() {
    let added = GAME.replace("e5-e6\n", "e5-e6\n      - h8-g8\n");
    let more = added.replace("Old", "New");
    assert_eq!(merged(&added, &more), more);
}

#[test]
fn changes_that_were_not_meant_to_go_together_clash() {
    for (ours, theirs) in [
        (["Old", "New"], ["title: ", "title: Very "]),
        // Both add at one place, even if the two moves could be played together.
        (["e5-e6\n", "e5-e6\n      - h8-g8\n"], ["e5-e6\n", "e5-e6\n      - h8-h7\n"]),
        (["e5-e6\n", "e5-e6\n      - h8-g8\n"], ["e5-e6\n", "e5-e6\n      - e6-e7\n"]),
        (["    caption: Second\n", "      - h8-g8\n    caption: Next\n"], ["e5-e6\n", "e5-e6\n      - e6-e7\n"]),
        // The question would pass to the turn before.
        (["roll: 7\n", "roll: 7\n    ask: Why?\n"], ["  - side: red\n    roll: 7\n", ""]),
        // Together they give a foul, a key twice, and a cell off the board.
        (["a1-a2", "a1-b1"], ["roll: 7\n", "roll: 7\n    moves: [a2-a3]\n"]),
        (["side: red\n", "side: red\n    ask: Ours\n"], ["roll: 7\n", "roll: 7\n    ask: Theirs\n"]),
        (["8x8\nposition: {red: a1, silver: h8", "7x7\nposition: {red: a1, silver: g7"], ["a1-a2", "a1-a8"]),
    ] {
        let [ours, theirs, _] = versions(ours, theirs);
        assert_eq!(merged(&ours, &theirs), Value::Null, "{ours}\n{theirs}");
    }
}
