//! A game in mid-course: variations, and edits that change nothing but their own turn.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use super::{Tally, after, edit, export, kind, paint, passes, seeded_runner, send, step};

/// Each turn is known by its caption, and its comments name it too.
const GAME: &str = "# A game.
title: Tree  # top
board: 6x6
position: {red: b3, black: d1, silver: f6, gold: c3}
view: {turn: 4}
turns:
  # above T1
  - caption: T1
    side: красные   # on T1
    moves: [d1-d2]
    expect: {steps: 1}  # claim of T1
  # above T2
  - caption: T2
    moves: [f6-f5]  # on T2
    variations:
      # above the first
      - turns:
          # above T3
          - caption: T3
            moves:
              - c3-c4   # on T3
            variations:
              turns: [{caption: T4, moves: c3-c2}]
          - {caption: T5, moves: [b3-a3]}  # on T5
      - caption: Or wait.
        turns:
          caption: T6
          pass: true  # on T6

  - {caption: T7, undo: true, moves: [b3-b4]}  # on T7
  - caption: T8
    position: |  # on T8
      . . . . . S
      . . . . . .
      . . . . . .
      . R G . . .
      . . . B . .
      . . . . . .
    moves: [d2-d3]
    variations:
    - turns:
      - caption: T9
        moves: [d2-c2]
      # under T9
# The end.
";

const SHORT: &str = "board: 6x6\nposition: {red: b3, black: d1, silver: f6, gold: c3}\nturns:\n";

pub fn hands() -> Vec<String> {
    let data: Value = serde_yaml::from_str(GAME).unwrap();
    let flow = data.to_string().replace("\":", "\": ").replace("{\"caption", "\n  # before\n  {\"caption");
    vec![GAME.to_owned(), GAME.replace('\n', "\r\n"), format!("{data:#}\n"), flow]
}

/// The file's own keys and each turn's, as another reader of YAML sees them.
fn parts(text: &str) -> BTreeMap<String, Value> {
    fn collect(mut owner: Value, name: String, all: &mut BTreeMap<String, Value>) {
        let listed = |value: Value| if let Value::Array(items) = value { items } else { Vec::from_iter(Some(value)) };
        let keys = owner.as_object_mut().unwrap();
        let variations = keys.remove("variations").into_iter().flat_map(listed).map(|mut line| line["turns"].take());
        for turn in variations.chain(keys.remove("turns")).flat_map(listed) {
            collect(turn.clone(), turn["caption"].as_str().unwrap_or("new").to_owned(), all);
        }
        keys.remove("view");
        all.insert(name, owner);
    }
    let mut all = BTreeMap::new();
    collect(serde_yaml::from_str(text).unwrap(), String::new(), &mut all);
    all
}

fn comments(text: &str) -> Vec<&str> {
    let mut all: Vec<&str> = text.lines().filter_map(|line| Some(line.split_once("# ")?.1)).collect();
    all.sort_unstable();
    all
}

pub fn action() -> impl Strategy<Value = Value> {
    let (cell, mover) = (|| "[a-f][1-6]", || select(&["d2", "b3", "a3", "d3", "f5", "f6", "c3", "c4"][..]));
    let plain = [
        "add-turn",
        "insert-turn",
        "delete-turn",
        "add-variation",
        "promote-variation",
        "promote-variation",
        "delete-variation",
    ];
    prop_oneof![
        6 => select(plain.to_vec()).prop_map(kind),
        3 => (mover(), cell(), any::<bool>()).prop_map(|(from, to, is_apart)| {
            json!({"kind": "move", "from": from, "to": to, "apart": is_apart.then_some("what-if")})
        }),
        1 => (cell(), select(&["red", "gold", "erase"][..])).prop_map(|(cell, with)| paint(&[&cell], with)),
        2 => (select(&["pass", "what-if"][..]), any::<bool>()).prop_map(|(kind, on)| json!({"kind": kind, "on": on})),
        1 => "[a-z :#]{0,6}".prop_map(|value| json!({"kind": "text", "key": "ask", "lang": "ru", "value": value.replace("# ", "")})),
        3 => select(vec![
            json!({"kind": "delete-move", "index": 0}),
            json!({"kind": "roll", "dice": [2, 3]}),
            json!({"kind": "side", "side": "silver-gold"}),
            json!({"kind": "toggle-victim", "cell": "c3"}),
            json!({"kind": "add-mark", "mark": {"circle": "a1"}}),
            json!({"kind": "play", "place": "after", "turn": {"pass": true}}),
        ]),
    ]
}

#[test]
fn an_edit_changes_only_its_own_thing_and_undoing_all_restores_the_bytes() {
    let tally = Tally::default();
    let outcome = seeded_runner(300).run(&(select(hands()), prop::collection::vec((any::<Index>(), action()), 1..12)), |(hand, actions)| {
        let mut versions = vec![if hand.contains('#') { format!("# first\n# second\n{hand}") } else { hand }];
        for (count, (place, action)) in actions.into_iter().enumerate() {
            let text = versions[versions.len() - 1].clone();
            let listed = send(json!({"op": "view", "text": text}))["turns"].take();
            let shown = place.get(listed.as_array().unwrap());
            let made = edit(&text, shown["address"].clone(), &action);
            let story = format!("{action} in {} of\n{text}\n{}", shown["address"], made["text"].as_str().unwrap_or_default());
            prop_assert!(!made["message"].to_string().contains("text editor"), "{}", story);
            let Some(mut new) = made["text"].as_str().map(str::to_owned) else { continue };
            tally.count(&action, &text, &new);
            prop_assert_eq!(comments(&new), comments(&text), "{}", story);

            let kind = action["kind"].as_str().unwrap();
            let before = parts(&text);
            let now = parts(&new);
            let address = |turn: &Value| turn["address"].to_string().replace('"', "");
            let gone = match kind {
                "delete-turn" => Some(address(shown)),
                "delete-variation" => Some(address(shown).rsplit_once('.').unwrap().0.to_owned()),
                _ => None,
            };
            let is_rearranged = kind.contains("turn") || kind.contains("variation") || kind == "play" || now.contains_key("new");
            for turn in listed.as_array().unwrap() {
                let name = turn["words"]["caption"]["en"].as_str().unwrap();
                let is_gone = gone.as_ref().and_then(|gone| address(turn).strip_prefix(gone).map(|rest| !rest.starts_with(char::is_numeric)));
                prop_assert_eq!(now.contains_key(name), is_gone != Some(true), "{} {}", name, story);
                let is_edited = if kind == "paint" { name.is_empty() } else { turn == shown && !is_rearranged };
                let Some(mut kept) = now.get(name).cloned() else { continue };
                prop_assert_eq!(kept["expect"].get("steps"), before[name]["expect"].get("steps"), "{}", story);
                if is_edited {
                    continue;
                }
                // A turn that has been moved may have to say what it used to take from its place.
                for key in ["side", "position"].into_iter().filter(|key| is_rearranged && before[name].get(key).is_none()) {
                    kept.as_object_mut().unwrap().remove(key);
                }
                prop_assert_eq!(&kept, &before[name], "{}", story);
                let own_lines = text.lines().filter(|line| !name.is_empty() && !is_rearranged && line.ends_with(&format!(" {name}")));
                // A turn in braces shares its line with its variations.
                prop_assert!(own_lines.into_iter().all(|line| line.contains("variations") || new.contains(line)), "{}", story);
            }
            if now.contains_key("new") {
                let unnamed = made["view"]["turns"].as_array().unwrap().iter().skip(1).filter(|turn| turn["words"]["caption"]["en"] == "");
                for (turn, letter) in unnamed.zip('a'..) {
                    let named = json!({"kind": "text", "key": "caption", "lang": "en", "value": format!("N{count}{letter}")});
                    new = after(&new, turn["address"].clone(), &[named]).0;
                }
            }
            versions.push(new);
        }
        // Meanwhile somebody adds a line in a text editor.
        let theirs = |text: &String| text.replace("# first\n", "# first\n# theirs\n");
        let undone = versions.windows(2).rev().fold(theirs(&versions[versions.len() - 1]), |text, step| {
            send(json!({"op": "merge", "text": text, "from": step[1], "to": step[0]}))["text"].as_str().unwrap().to_owned()
        });
        prop_assert_eq!(undone, theirs(&versions[0]));
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    tally.assert_at_least(
        30,
        "add-turn insert-turn delete-turn add-variation promote-variation delete-variation move paint text",
    );
    tally.assert_at_least(10, "pass what-if delete-move roll add-mark play");
}

#[test]
fn a_promoted_variation_changes_places_with_its_comments_and_can_change_back() {
    let [real, other] = ["# real\n- moves: [f6-f5]  # down\n", "# other\n- moves: [F6–E6]  # left\n"];
    let later = "- moves:\n  - b3-b4  # later\n";
    let game = |first: &str, rest: &str, variation: &str| {
        format!(
            "{SHORT}- moves: [d1-d2]\n{first}  variations:\n    - turns:\n{}{rest}",
            textwrap::indent(variation, "        ")
        )
    };
    let (text, promoted) = (game(real, later, other), game(other, "", &format!("{real}{later}")));
    let (made, view) = after(&text, "2a.1", &[kind("promote-variation")]);
    assert_eq!((&made, &view["turn"]), (&promoted, &json!(2)));
    assert_eq!(after(&made, "2a.2", &[kind("promote-variation")]).0, text);
}

#[test]
fn promoting_keeps_what_each_turn_does_and_which_the_view_names() {
    let outcomes = |text: &str| -> BTreeMap<String, Value> {
        let listed = send(json!({"op": "view", "text": text}))["turns"].take();
        let pieces = |turn: &Value| send(json!({"op": "view", "text": text, "turn": turn["address"]}))["pieces"].take();
        listed
            .as_array()
            .unwrap()
            .iter()
            .map(|turn| (turn["words"]["caption"]["en"].to_string(), pieces(turn)))
            .collect()
    };
    for hand in hands() {
        for (turn, told) in [("2a.2", "2a.3"), ("2a.1a.1", "4"), ("2b.1", "2b.3"), ("4a.1", "4a.1")] {
            let (text, _) = after(&hand, turn, &[kind("promote-variation")]);
            assert!(passes(&text) && outcomes(&text) == outcomes(&hand), "{turn}\n{text}");
            let view = serde_yaml::from_str::<Value>(&text).unwrap()["view"].take();
            assert_eq!(view["turn"].to_string().replace('"', ""), told);
        }
    }
}

#[test]
fn the_next_turn_is_that_of_the_side_whose_turn_it_is() {
    let what_if = format!("{SHORT}- {{undo: true, moves: [f6-f5]}}\n");
    assert_eq!(after(&what_if, 1, &[kind("add-turn")]).1["side"], "silver-gold");
    let (_, view) = after(GAME, "2a.1", &[kind("add-turn")]);
    assert_eq!((&view["turn"], &view["side"]), (&json!("2a.3"), &json!("silver-gold")));
    let (text, view) = after(GAME, 1, &[kind("insert-turn"), kind("insert-turn")]);
    assert!(view["turn"] == 3 && view["side"] == "red-black" && passes(&text), "{text}");
    let silvers = format!("{SHORT}- {{side: silver, roll: [1, 2]}}\n");
    assert_eq!(edit(&silvers, 1, &step("b3", "b4"))["outcome"], "refused");
}

#[test]
fn a_recorded_turn_changes_only_when_it_is_shown() {
    for mut change in [step("b3", "b4"), json!({"kind": "roll", "dice": [1, 2]})] {
        assert_eq!(edit(GAME, 0, &change)["apart"], "variation");
        change["apart"] = "variation".into();
        let (text, view) = after(GAME, 0, &[change]);
        assert!(view["turn"] == "1a.1" && parts(&text)["T1"] == parts(GAME)["T1"]);
    }
}

#[test]
fn a_broken_turn_says_why_and_the_rest_can_be_seen() {
    let game = format!(
        "{SHORT}- moves: [d1-d2]\n- moves: [f6-f5]\n- moves: [b3-b4, d2-e2]\n- {{moves: [f5-f4], caption: Later}}\n"
    );
    let made = edit(&game, 1, &step("d2", "d3"));
    assert!(
        made["notices"].to_string().contains("Turn 3 now breaks a rule: there is no piece on d2"),
        "{}",
        made["notices"]
    );
    let [broken, later] = [3, 4].map(|turn| send(json!({"op": "view", "text": made["text"], "turn": turn})));
    assert!(broken["offendingMove"] == 2 && broken["turns"][3]["summary"].as_str().unwrap().contains("d2"));
    assert!(
        later["turn"] == 4 && later["moves"] == json!(["f5-f4"]) && later["verdict"].to_string().contains("turn 3")
    );
}

#[test]
fn taking_back_a_move_names_the_later_one_that_needs_it() {
    let take_back = json!({"kind": "delete-move", "index": 0});
    let refused = edit(&format!("{SHORT}- moves: [d1-d2, b3-b4, d2-e2]\n"), 1, &take_back);
    assert!(refused["reason"].as_str().unwrap().starts_with("Move 3, d2-e2, needs this one"), "{refused}");
    let made = edit(&format!("{SHORT}- moves: [d1-d2]\n- pass: true\n- moves: [b3-b4, d2-e2]\n"), 1, &take_back);
    let notice = made["notices"][0].as_str().unwrap();
    assert!(notice.starts_with("Turn 3 now breaks") && notice.contains("move 2, d2-e2"), "{notice}");
}

#[test]
fn an_edit_that_stops_the_game_in_its_own_turn_says_how_many_turns_are_cut_off() {
    let rest = "- moves: [d1-d2]\n- moves: [f6-f5]\n";
    let what_if = format!("{SHORT}- {{undo: true, moves: [b3-c3], expect: {{illegal: free-cell}}}}\n{rest}");
    let notices = edit(&what_if, 1, &json!({"kind": "what-if", "on": false}))["notices"].to_string();
    assert!(notices.contains("turn 1 breaks a rule, 2 later turns are no longer played"), "{notices}");
    // 25 steps are more than two ones pay for.
    let long = format!("{SHORT}- moves: [d1-d6-d1-d6-d1-d6]\n- moves: [f6-f5]\n");
    let notices = edit(&long, 1, &json!({"kind": "roll", "dice": [1, 1]}))["notices"].to_string();
    assert!(notices.contains("1 later turn is no longer played"), "{notices}");
}

#[test]
fn a_note_names_the_turn_that_suffers_and_what_it_loses() {
    let notices = |text: &str, turn: usize, change: Value| edit(text, turn, &change)["notices"].to_string();
    let game = format!("{SHORT}- moves: [d1-d2]\n- pass: true\n- {{undo: true, moves: [b3-b4]}}\n- moves: [d2-e2]\n");
    assert!(notices(&game, 1, step("b3", "a3")).contains("The what-if that is no. 3 in the file now breaks a rule"));
    let list = send(json!({"op": "view", "text": game, "turn": 0}))["turns"].take();
    assert_eq!(list[4]["heading"], "Turn 3 · red-black");
    assert_eq!((&list[1]["summary"], &list[4]["summary"]), (&json!("1 step"), &json!("no. 4 in the file · 1 step")));

    let castle = "board: {size: 6x6, castles: {silver-gold: c3:d4}}\nposition: {red: b3 b4 e3 d2 c2 b6, silver: f6}\nturns:\n\
                  - moves: [b6-b5]\n- pass: true\n- moves: [b5-c5]\n";
    assert!(notices(castle, 1, step("b3", "a3")).contains("Turn 3 no longer wins"));
    let refusal = edit(castle, 0, &json!({"kind": "size", "cols": 5, "rows": 5}))["message"].to_string();
    assert!(refusal.contains("othing was changed") && refusal.contains("b6"), "{refusal}");
}

#[test]
fn a_new_key_goes_above_a_list_of_turns() {
    let game = format!("{SHORT}- moves: [d1-d2]\n  # or\n  variations:\n  - turns:\n    - moves: [d1-e1]\n");
    let words = json!({"kind": "text", "key": "variation", "lang": "en", "value": "Aside"});
    let text = send(json!({"op": "edit", "text": game, "turn": "1a.1", "change": words}))["text"].take();
    let (text, _) = after(text.as_str().unwrap(), 1, &[json!({"kind": "roll", "dice": [1, 2]})]);
    assert_eq!(
        text,
        game.replace("  # or", "  roll: [1, 2]\n  # or").replace("- turns", "- caption: Aside\n    turns")
    );
}

#[test]
fn a_question_is_about_the_position_and_the_side_on_screen() {
    let ask = |text: &str, turn: usize, question: Value| {
        send(json!({"op": "ask", "text": text, "turn": turn, "question": question}))
    };
    // Silver and gold have a pair for b3, seven steps away.
    let open = format!("{SHORT}- moves: [d1-e1]\n- {{side: silver, roll: [1, 2]}}  # mine\n");
    let told = ask(&open, 2, kind("most"));
    let (text, view) = after(&open, 2, &[json!({"kind": "play", "place": told["place"], "turn": told["plan"]})]);
    assert!(
        text.contains("- {side: silver, roll: [1, 2], moves:") && view["turn"] == 2 && view["budget"] == 30,
        "{text}"
    );
    assert_eq!(view["victims"], json!([{"cell": "b3", "removed": true}]));
    let won = "position: {red: b9 d8, silver: c9}\nturns: [{moves: [d8-d9]}]\n";
    assert!(
        ask(won, 1, json!({"kind": "kill", "cells": ["b9"]}))["message"].as_str().unwrap().contains("game is over")
    );
    // Neither a finished game nor a position that was taken back: the plan replaces the turn.
    for (text, turn, side) in [(won, 1, "red-black"), (GAME, 3, "red-black"), (GAME, 2, "silver-gold")] {
        let told = ask(text, turn, kind("most"));
        assert_eq!(
            (&told["place"], &told["plan"]["side"], &told["roll"]),
            (&json!("instead"), &json!(side), &json!(7))
        );
    }
    assert_eq!(ask(won, 1, kind("threat"))["places"], json!([["instead", "red-black"]]));
    let hopeless = ask("position: {red: a1, silver: c3}\n", 0, kind("most"));
    assert!(hopeless["lines"].is_array() && hopeless["plan"].is_null(), "{hopeless}");
    let told = ask(GAME, 1, json!({"kind": "kill", "cells": ["b3"]}));
    assert_eq!((&told["place"], &told["plan"]["side"]), (&json!("after"), &json!("silver-gold")));
}

#[test]
fn a_still_is_of_the_turn_on_screen_in_the_files_language() {
    let export = |text: &str, view: Value| {
        let made = export(text, "2a.1", "svg", view);
        let bytes = base64::Engine::decode(&base64::prelude::BASE64_STANDARD, made["base64"].as_str().unwrap());
        String::from_utf8(bytes.unwrap()).unwrap()
    };
    let russian = GAME.replace("{turn: 4}", "{lang: ru}");
    assert!(export(GAME, json!({})).contains("Variation 2a.1") && export(&russian, json!({})).contains("Вариант 2a.1"));
    assert!(export(&russian, json!({"lang": "en"})).contains("Variation 2a.1"));
}
