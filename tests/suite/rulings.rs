//! A ruling from two positions, a foul that was played on, and the picture of a ruling.

use serde_json::{Value, json};

use crate::support::pixels::Board;
use crate::support::{Desk, batog, piped, text_of};

fn fault(name: &str) -> String {
    text_of(&format!("tests/data/rulings/{name}.yaml"))
}

/// The outcome in which `reading` has `value`, and every other one its default.
fn under<'a>(ruling: &'a Value, reading: &str, value: &str) -> &'a Value {
    let mut wanted = ruling["outcomes"][0]["readings"][0].clone();
    wanted[reading] = json!(value);
    ruling["outcomes"]
        .as_array()
        .unwrap()
        .iter()
        .find(|it| it["readings"].as_array().unwrap().contains(&wanted))
        .unwrap()
}

#[test]
fn where_a_ram_stopped_tells_the_reading() {
    for (after, verdicts) in
        [("advance-14", ["legal", "legal", "illegal"]), ("advance-15", ["illegal", "illegal", "legal"])]
    {
        let desk = Desk::new().with("game.yaml", fault("advance")).with("after.yaml", fault(after));
        let check = |ruling: Value| {
            assert_eq!(
                ["literal", "breach", "beyond"].map(|it| under(&ruling, "advance", it)["verdict"].clone()),
                verdicts
            );
        };
        check(desk.batog("dispute game.yaml --reach after.yaml --side red --json -o out").exits(0).json());
        assert_eq!(desk.names("out"), ["game-dispute.png", "game-dispute.svg"]);
        if verdicts[0] == "legal" {
            desk.batog("plan game.yaml --reach after.yaml --side red --append").exits(0);
            check(desk.batog("dispute game.yaml --json").json());
            desk.batog("check game.yaml").exits(0);
            desk.batog("check game.yaml --rule advance=beyond").exits(1).says("illegal[ram-advance]");
        }
    }
}

#[test]
fn the_first_piece_at_fault_is_named_and_the_roll_only_if_a_larger_one_would_help() {
    let before = "board: 9x30\nposition: {red: b1 d1 h1, black: i1, silver: c2 g5 a20:i20}\n";
    for (after, roll, rule, cell, phrase) in [
        ("red: b2 d2 h1, black: i1, silver: a20:i20", 2, "pair-kill", json!("g5"), "g5"),
        ("red: b2 d2 h19, black: i19, silver: a20:i20", 2, "pair-kill", json!("g5"), "g5"),
        (
            "red: b2 d2 h19, black: i19, silver: g5 a20:i20",
            2,
            "budget",
            Value::Null,
            "at least 38 steps, and the roll gives 20",
        ),
        ("red: b2 d2 h21, black: i1, silver: g5 a20:i20", 2, "free-cell", json!("h21"), "leads to h21"),
        ("red: b1 d1 g5, black: i1, silver: c2 a20:i20", 12, "free-cell", json!("g5"), "no piece steps on"),
        ("red: b1 d1 h1, black: i1, silver: c3 g5 a20:i20", 12, "own-piece", json!("c3"), "was not there before"),
        ("red: b1 d1, black: i1, silver: c2 g5 a20:i20", 12, "piece-count", json!("h1"), "from h1 is missing"),
    ] {
        let desk = Desk::new().with("a.yaml", before).with("b.yaml", format!("board: 9x30\nposition: {{{after}}}"));
        let flags = format!("a.yaml --reach b.yaml --side red --roll {roll}");
        let ruling = desk.batog(&format!("dispute {flags} --json -o out")).exits(0).json();
        let violation = &ruling["outcomes"][0]["violation"];
        assert_eq!([&violation["rule"], &violation["cell"]], [&json!(rule), &cell], "{after}");
        let [ruled, planned] =
            [("dispute", 0), ("plan", 1)].map(|(command, code)| desk.batog(&format!("{command} {flags}")).exits(code));
        // The pieces that go to row 19 take 38 steps, whatever else is wrong.
        assert_eq!(ruled.words().contains("roll"), after.contains("i19"), "{after}");
        assert_eq!(planned.words().contains("roll"), rule == "budget", "{after}");
        assert!(rule == "budget" || !planned.words().contains("c2"));
        ruled.says(phrase);
    }
}

#[test]
fn a_ram_that_is_too_short_or_slides_too_much_of_its_line_is_named() {
    for (before, after, rule) in [("e6:e13", "e7:e14", "ram-length"), ("e4:e13", "e5:e14", "ram-advance")] {
        let desk = Desk::new()
            .with("a.yaml", format!("position: {{red: {before}, silver: a14:z14}}"))
            .with("b.yaml", format!("position: {{red: {after}, silver: a14:d14 f14:z14}}"));
        assert_eq!(
            desk.batog("dispute a.yaml --reach b.yaml --side red --json").json()["outcomes"][0]["violation"]["rule"],
            rule
        );
    }
}

#[test]
fn two_positions_are_ruled_on_in_mid_game() {
    let game = "board: 5x5\nposition: {red: a1, silver: e5}\nturns: [{moves: [a1-a2]}, {moves: [e5-e4]}]\n";
    let desk = Desk::new().with("a.yaml", game).with("b.yaml", "board: 5x5\nposition: {red: a2, silver: b5}");
    let rule = |flags: &str| desk.batog(&format!("dispute a.yaml --reach b.yaml {flags}"));
    rule("--side silver --turn 1").exits(0).says("Only turn 2 is judged").says("e5-b5");
    rule("--side silver").exits(0).says("turn-order");
    rule("").exits(2).says("--side");
    desk.batog("dispute a.yaml --roll 7").exits(2).says("--reach");
}

#[test]
fn a_recorded_move_that_breaks_a_rule_is_not_excused_by_the_table_afterwards() {
    let game = "board: 3x3\nposition: {red: a1}\nturns: [{moves: [a1-b2], reach: {red: b2}}]\n";
    piped("dispute -", game).says("orthogonal-step");
    piped("dispute -", game.replace("moves: [a1-b2]", "side: red")).says("Legal").says("2 steps");
}

#[test]
fn a_foul_that_was_played_on_comes_first() {
    for command in ["dispute", "dispute --turn 2", "review", "explain e4"] {
        let (verb, rest) = command.split_once(' ').unwrap_or((command, ""));
        let run = batog(&format!("{verb} tests/data/rulings/foul.yaml {rest}")).says("The game went on");
        assert!(
            run.out.starts_with("Turn 1 is illegal (orthogonal-step)") && !run.out.contains("Settled"),
            "{}",
            run.out
        );
    }
    for command in ["dispute", "review"] {
        assert_eq!(piped(&format!("{command} - --json"), fault("foul")).json()["played_on"][0]["turn"], 1);
    }
    let desk = Desk::new().with("game.yaml", fault("foul"));
    desk.batog("dispute game.yaml -o out").exits(0);
    assert!(!desk.text("out/game-dispute.svg").contains("e5-e4"), "the foul is drawn, not the turn after it");
}

#[test]
fn a_quarrel_on_a_whole_board_is_drawn_small_with_one_legend() {
    let game = "position: {red: b2:g7 l13 m11, silver: m13 t20:y25}\nturns: [{roll: [3, 4], moves: [m11-m12]}]\n";
    let desk = Desk::new().with("game.yaml", game);
    desk.batog("dispute game.yaml -o out").exits(0);
    let svg = desk.text("out/game-dispute.svg");
    let boards = Board::all_in(&svg);
    assert_eq!(boards.iter().map(|board| board.top).collect::<Vec<_>>(), [boards[0].top; 2]);
    let width = |desk: &Desk| image::load_from_memory(&desk.bytes("out/game-dispute.png")).unwrap().width();
    assert!(width(&desk) < 760 && svg.contains("m11-m12"));
    desk.batog("dispute game.yaml -o out --crop none").exits(0);
    assert!(width(&desk) > 26 * 36);
}

#[test]
fn a_castle_that_stands_is_given_its_reason() {
    batog("dispute scenarios/disputes/castle.yaml")
        .says("6 pieces beside it give a pair to 2 of its cells")
        .says("c5, d5");
}

#[test]
fn a_plan_that_the_roll_does_not_pay_for_is_not_drawn_as_played() {
    let desk = Desk::new().with("game.yaml", "board: 2x14\nposition: {red: a1:b1, silver: a14}\n");
    desk.batog("plan game.yaml --side red --kill a14 --roll 1+1 -o out").exits(1);
    let svg = desk.text("out/game-plan.svg");
    assert!(svg.contains("Cannot be done") && Board::all_in(&svg).len() == 1);
}

#[test]
fn a_turn_that_is_illegal_under_every_reading_is_settled() {
    // The Ram is doubtful, since the Contour is open; h14 has no attacker in any case.
    let desk = Desk::new()
        .with("a.yaml", "position: {red: e5:e13, silver: a14:f14 h14}")
        .with("b.yaml", "position: {red: e6:e14, silver: a14:d14 f14}");
    let run =
        desk.batog("dispute a.yaml --reach b.yaml --side red -o out").says("h14 has no attacker").says("ram-target");
    assert!(run.out.starts_with("Settled: it is illegal") && !run.out.contains("depends"), "{}", run.out);
    assert_eq!(Board::all_in(&desk.text("out/a-dispute.svg")).len(), 1);
}
