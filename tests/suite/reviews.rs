//! The marks of `review`, its graph, and the exercises that it makes.

use serde_json::{Value, json};

use crate::support::{Desk, batog, piped, report, text_of};

const BLUNDER: &str = "tests/data/play/blunder.yaml";
/// Four silver pieces each stand between two cells that red can fill, and nothing can strike back.
const FOUR_KILLS: &str = "board: {size: 12x4}\nposition: {red: a1 c1 d1 f1 g1 i1 j1 l1, silver: b3 e3 h3 k3}\n";
/// Silver takes the castle on any roll, unless red fills two cells beside it.
const SIEGE: &str = "position: {red: k1 p1 a26 z26, silver: k2:k3 m5:n5 p2:p3}\n";

fn judgements(game: &str) -> Vec<Value> {
    let review = piped("review - --json", game).exits(0).json();
    review["turns"].as_array().unwrap().iter().map(|turn| turn["judgement"].clone()).collect()
}

#[test]
fn a_turn_that_kills_none_and_loses_six_is_a_blunder_and_the_better_one_can_be_played() {
    let turn = batog(&format!("review {BLUNDER} --json")).exits(0).json()["turns"][0].take();
    assert_eq!(turn["judgement"], "blunder");
    for gone in ["missed_win", "threat"] {
        assert!(turn.get(gone).is_none());
    }
    let best = &turn["best"];
    let better =
        json!({"side": "red", "roll": 7, "moves": best["moves"], "rams": best["rams"], "remove": best["remove"]});
    let position = text_of(BLUNDER).lines().next().unwrap().to_owned();
    assert_eq!(report(&format!("{position}\nturns: [{better}]"))["verdict"], "legal");
    batog(&format!("review {BLUNDER}")).says("Blunder: it costs about").says("A better turn").says("1 blunder");
}

#[test]
fn the_mark_grows_with_the_kills_that_are_missed() {
    let marks = ["", "a1-a3, c1-c3, d1-d3, f1-f3, g1-g3, i1-i3, j1-j3, l1-l3"]
        .map(|moves| judgements(&format!("{FOUR_KILLS}turns: [{{side: red, roll: 2, moves: [{moves}]}}]")));
    // Standing still also leaves silver's four pieces two kills.
    assert_eq!(marks, [[json!("blunder")], [Value::Null]]);
}

#[test]
fn a_missed_win_is_a_blunder_and_a_win_has_no_mark() {
    let setup = "position: {red: a1, silver: k2:k3 m5:n5 p2:p3}\n";
    assert_eq!(judgements(&format!("{setup}turns: [{{side: silver, moves: [k2-l2]}}]")), ["blunder"]);
    let win = "[k2:k3 right 1, m5:n5 down 1, p3-o3, p2-p1-m1]";
    assert_eq!(judgements(&format!("{setup}turns: [{{side: silver, moves: {win}}}]")), [Value::Null]);
}

#[test]
fn a_needless_chance_to_lose_is_told_in_chances_and_a_hopeless_turn_has_no_mark() {
    let game = format!("{SIEGE}turns: [{{side: red, roll: 2, moves: [a26-b26]}}]");
    piped("review -", game).says("Blunder: it raises the enemy's chances to win by 36 in 36");
    let hopeless = "position: {red: a26, silver: k2:k3 m5:n5 p2:p3}\nturns: [{side: red, roll: 2, moves: [a26-b26]}]";
    assert_eq!(judgements(hopeless), [Value::Null]);
}

#[test]
fn quiet_turns_and_the_computers_own_get_no_marks() {
    let shuffles =
        "turns: [{roll: 3, moves: [b7-a7]}, {roll: 4, moves: [y20-z20]}, {roll: 7, moves: [a7-b7]}, {pass: true}]";
    assert_eq!(judgements(shuffles), vec![Value::Null; 4]);
    let desk = Desk::new().with("game.yaml", "position: start\n");
    for roll in [9, 7, 11, 5] {
        desk.batog(&format!("plan game.yaml --best --roll {roll} --append")).exits(0);
    }
    assert_eq!(judgements(&desk.text("game.yaml")), vec![Value::Null; 4]);
}

#[test]
fn a_game_gets_a_graph_and_one_turn_does_not() {
    let desk = Desk::new().with("game.yaml", format!("title: <b>Ours</b>\n{}", text_of(BLUNDER)));
    desk.batog("review game.yaml -o out").exits(0).says("game-review.png").says("game-review-1-better.png");
    let graph = desk.text("out/game-review.svg");
    for words in ["&lt;b&gt;Ours", "before turn 1, red-black 44, silver-gold 54", "Red-black: 1 blunder"] {
        assert!(graph.contains(words), "{words}");
    }
    desk.batog("review game.yaml -o narrow --width 70mm --theme print --lang ru").exits(0);
    assert!(desk.text("narrow/game-review.svg").contains(r#"width="70mm""#));
    desk.batog("review game.yaml --turn 1 -o one").exits(0);
    assert_eq!(desk.names("one"), ["game-review-1-better.png", "game-review-1-better.svg"]);
}

/// The one exercise that a game of one turn makes, and what `check` says of it.
fn exercise(game: &str, flags: &str) -> (String, Value) {
    let desk = Desk::new().with("game.yaml", game);
    desk.batog(format!("review game.yaml --exercises work {flags}").trim()).exits(0).says("game-turn-1.yaml");
    assert_eq!(desk.names("work"), ["game-turn-1.yaml"]);
    assert_eq!(desk.batog("book work -o work.html").exits(0).err, "");
    (desk.text("work/game-turn-1.yaml"), desk.batog("check work/game-turn-1.yaml --json").exits(0).json())
}

#[test]
fn missed_kills_become_an_exercise_with_the_real_turn_as_its_mistake() {
    let game = format!("{FOUR_KILLS}turns: [{{side: red, moves: [a1-a2]}}]");
    let (text, checked) = exercise(&game, "--rule flank=opposite");
    let data: Value = serde_yaml::from_str(&text).unwrap();
    let mistake = &data["turns"][0];
    assert_eq!(mistake["ask"]["en"], "In this game only opposite sides kill.\nKill at least 4 pieces.");
    assert_eq!(
        (&mistake["moves"], &mistake["grade"], &mistake["roll"]),
        (&json!(["a1-a2"]), &json!("mistake"), &json!(2))
    );
    assert_eq!(mistake["variations"][0]["turns"][0]["grade"], "good");
    assert_eq!((&data["rules"], &checked["verdict"]), (&json!({"flank": "opposite"}), &json!("legal")));
}

#[test]
fn a_missed_win_and_a_missed_defence_become_exercises() {
    let (text, _) = exercise(&format!("{SIEGE}turns: [{{side: silver, pass: true}}]"), "");
    assert!(text.contains("Win in one turn") && text.contains("pass: true"), "{text}");
    let (text, _) = exercise(&format!("{SIEGE}turns: [{{side: red, roll: 2, moves: [a26-b26]}}]"), "");
    assert!(text.contains("the enemy no win"), "{text}");
}

#[test]
fn an_exercise_from_a_window_is_that_window() {
    let window =
        "position: |\n  13 . S . . S . . S .\n  12 . . . . . . . . .\n  11 R . R R . R R . R\n     d e f g h i j k l\n";
    let (text, _) = exercise(&format!("{window}turns: [{{side: red, roll: 2, moves: [d11-d12]}}]"), "");
    assert!(text.contains("fragment: true") && text.contains("d e f g h i j k l"), "{text}");
}

#[test]
fn an_exercise_that_was_reworded_is_kept() {
    let desk = Desk::new().with("game.yaml", format!("{FOUR_KILLS}turns: [{{side: red, moves: [a1-a2]}}]"));
    desk.batog("review game.yaml --exercises work").exits(0);
    assert_eq!(desk.batog("review game.yaml --exercises work").exits(0).err, "");
    let mine = desk.text("work/game-turn-1.yaml").replace("Kill at least", "Take");
    desk.write("work/game-turn-1.yaml", &mine);
    desk.batog("review game.yaml --exercises work").exits(0).says("left as it is");
    assert_eq!(desk.text("work/game-turn-1.yaml"), mine);
    desk.batog("review game.yaml --exercises -").exits(2).says("needs a folder");
}

#[test]
fn a_review_says_which_marks_make_no_exercise() {
    let desk = Desk::new()
        .with("rush.yaml", "turns: [{roll: 6, moves: [b7:g7 up 10]}]")
        .with("calm.yaml", "turns: [{side: red, pass: true}]");
    desk.batog("review rush.yaml --exercises work").exits(0).says("No exercise was made of turn 1");
    desk.batog("review calm.yaml --exercises work").exits(0).says("No turn is marked");
    assert!(!desk.path("work").exists());
}
