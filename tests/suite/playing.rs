//! `plan --best`, and the safety of `--defend` and `--most`.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::model::{self, scattered};
use crate::support::{Desk, batog, piped, report, seeded, strings, text_of};

const EXAMPLE: &str = "scenarios/example-game.yaml";
const BACK_CELLS: &str = "tests/data/play/back-cells.yaml";
const SIEGE: &str = "tests/data/play/siege.yaml";

fn plan(setup: &str, flags: &str) -> Value {
    piped(&format!("plan - --json {flags}"), setup).exits(0).json()
}

fn with_turn(setup: &str, plan: &Value, roll: usize) -> String {
    let turn = json!({
        "side": plan["side"], "roll": roll, "moves": plan["moves"], "rams": plan["rams"], "remove": plan["remove"],
    });
    format!("{setup}turns: [{turn}]")
}

fn position_after(setup: &str, plan: &Value) -> Value {
    piped("show - --json", with_turn(setup, plan, 12)).exits(0).json()["position"].take()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_best_turn_is_legal_under_any_readings_and_wins_if_it_can(
        table in scattered(6, 6, "RRRBBSSG^^^"), combination in 0..model::COMBINATIONS, level in 1..=3,
    ) {
        // Every piece is in sight, so killing them all wins. The castles stand apart, in a margin above the table.
        let armies = [("red", "R"), ("black", "B"), ("silver", "S"), ("gold", "G")];
        let names = |letters| Vec::from_iter(table.cells_of(letters).into_iter().map(model::name));
        let position = Value::from_iter(armies.map(|(colour, letter)| (colour, names(letter))));
        let board = json!({"size": "6x10", "castles": {"red-black": "a9:b10", "silver-gold": "d8:e9"}, "villages": names("^")});
        let setup = format!("{}board: {board}\nposition: {position}\n", model::rules_yaml(&model::readings(combination)));

        let best = plan(&setup, &format!("--best --level {level} --roll 2"));
        let played = report(&with_turn(&setup, &best, 2));
        assert_eq!(played["verdict"], "legal", "{setup}{best}");
        let win = piped("threat - --json", &setup).json()["wins"]["red-black"].take();
        if win["steps"].as_u64().is_some_and(|steps| steps <= 20) {
            assert_eq!(played["winner"]["side"], "red-black", "{setup}{best}");
        }
    }
}

#[test]
fn a_position_always_gets_the_same_turn_with_its_reason() {
    let ask = || batog(&format!("plan {EXAMPLE} --turn 2 --best --roll 4")).exits(0);
    assert_eq!(ask().out, ask().out);
    ask().says("side: red-black").says("takes the enemy's win away").says("the reply can kill about");
    let best = batog(&format!("plan {EXAMPLE} --turn 2 --best --roll 4 --json --lang ru")).json();
    assert!(best["why"].as_str().unwrap().starts_with("Этот ход убивает"));
    assert_eq!(best["handed_over"], Value::Null);
}

#[test]
fn a_level_is_one_of_three_and_only_for_the_best_turn() {
    batog(&format!("plan {BACK_CELLS} --best --roll 7 --level 4")).exits(2).says("the level is 1, 2 or 3");
    batog(&format!("plan {BACK_CELLS} --side red --most --roll 7 --level 1")).exits(2).says("--level");
    batog(&format!("plan {BACK_CELLS} --best")).exits(2).says("--roll");
    batog(&format!("plan {BACK_CELLS} --most --roll 7")).exits(2).says("--side");
}

#[test]
fn every_level_uses_its_steps_to_advance_when_nobody_is_in_reach() {
    let setup = "board: {size: 5x90}\nposition: {red: a1:c2, silver: a89:c90}\n";
    for level in 1..=3 {
        let best = plan(setup, &format!("--best --level {level} --roll 2"));
        assert!(best["steps"].as_u64().unwrap() >= 15, "{best}");
        assert!(best["why"].as_str().unwrap().contains("advances"), "{best}");
    }
}

#[test]
fn a_beginner_takes_a_bait_that_the_strongest_level_leaves() {
    // Silver's c15 can be killed, but both killers then stand in reach of its army. At home they cannot be paired.
    let setup = "board: {size: 3x20, villages: a1:a12 c1:c12}\nposition: {red: b7:b8, silver: c15 a18:c20}\n";
    assert_eq!(plan(setup, "--best --level 1 --roll 2")["remove"], json!(["c15"]));
    assert_eq!(plan(setup, "--best --roll 2")["remove"], json!([]));
}

#[test]
fn a_board_with_one_army_or_none_still_gets_a_turn() {
    for position in ["{}", "{red: a1}", "{silver: a1}"] {
        for level in 1..=3 {
            let best = plan(&format!("position: {position}\n"), &format!("--best --level {level} --roll 7"));
            assert_eq!(best["remove"], json!([]));
        }
    }
}

#[test]
fn a_ram_is_built_over_several_turns_to_break_the_refuge() {
    // The Ram of eleven on row 1 is some 250 steps away.
    let desk = Desk::new().with("game.yaml", "position: {red: m1 n1, silver: c20:n20}\n");
    let mut turns = 0;
    while desk.batog("check game.yaml --json").json()["winner"].is_null() {
        turns += 1;
        assert!(turns <= 14, "{}", desk.text("game.yaml"));
        let side = ["red", "silver"][turns % 2];
        desk.batog(&format!("plan game.yaml --side {side} --best --roll 7 --append")).exits(0);
    }
    assert_eq!(desk.batog("check game.yaml --json").json()["winner"]["side"], "silver-gold");
}

#[test]
fn two_pieces_behind_the_castle_hold_against_ten_and_stay_there() {
    let setup = text_of("tests/data/play/dead-draw.yaml");
    assert_eq!(plan(&setup, "--side red --best --roll 12")["moves"], json!([]));
    assert_eq!(plan(&setup, "--side silver --best --roll 12")["remove"], json!([]));
}

#[test]
fn a_wall_that_nothing_breaks_is_not_opened_to_lose_far_more_than_is_killed() {
    let setup = text_of("tests/data/play/fortress.yaml");
    let best = plan(&setup, "--side red --best --roll 7");
    let reply = plan(&with_turn(&setup, &best, 7), "--side silver --most --roll 7");
    let kills = |turn: &Value| turn["remove"].as_array().unwrap().len();
    assert!(kills(&reply) < kills(&best) + 5, "{best}{reply}");
}

#[test]
fn the_last_two_pieces_run_behind_their_castle() {
    let upside_down = "position: {gold: l24 o25, black: m18 n23 n17 o16 p17 t15 u14}\n".to_owned();
    for (setup, side, colour, cells) in
        [(text_of(BACK_CELLS), "red", "black", ["m1", "n1"]), (upside_down, "silver", "gold", ["m26", "n26"])]
    {
        for purpose in ["--defend", "--best"] {
            let turn = plan(&setup, &format!("--side {side} {purpose} --roll 9"));
            assert_eq!(strings(&position_after(&setup, &turn)[colour]), cells, "{purpose}");
        }
    }
}

#[test]
fn a_defence_finds_a_refuge_among_villages_too() {
    // With the village on c2, each of c1 and d1 has one open side once both are manned.
    let board = "board: {size: 9x9, castles: {red-black: h1:i2, silver-gold: a8:b9}, villages: c2 d2}\n";
    let setup = format!("{board}position: {{red: a3 f3, silver: c6:f6}}\n");
    let turn = plan(&setup, "--side red --defend --roll 2");
    assert_eq!(turn["handed_over"], Value::Null, "{turn}");

    // Where only opposite sides kill, any two neighbours on the edge are safe from pairs.
    let setup = "rules: {flank: opposite}\nposition: {red: j3 q2 k2, silver: k8:n8}\n";
    assert_eq!(plan(setup, "--side red --defend --roll 2")["handed_over"], Value::Null);
}

#[test]
fn a_siege_that_can_be_held_leaves_no_win() {
    for purpose in ["--defend", "--best"] {
        let turn = batog(&format!("plan {SIEGE} --turn 0 --side silver {purpose} --roll 6 --json")).exits(0).json();
        assert_eq!(turn["handed_over"], Value::Null, "{purpose}");
    }
}

#[test]
fn of_the_turns_that_kill_the_most_a_safe_one_is_given() {
    let most = batog(&format!("plan {EXAMPLE} --turn 3 --side silver --most --roll 3 --json")).exits(0).json();
    assert!(most["remove"].as_array().unwrap().len() >= 13);
    assert_eq!(most["handed_over"], Value::Null);

    // Only z26 can be killed in 20 steps. That takes two, and two more bar the castle.
    let setup = "position: {red: l1 o1 x26 z24, silver: z26 k12:p12}\n";
    let most = plan(setup, "--side red --most --roll 2");
    assert_eq!((&most["remove"], &most["handed_over"]), (&json!(["z26"]), &Value::Null));
}
