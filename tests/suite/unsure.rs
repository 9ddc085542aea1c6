//! Doubtful cells, and the rulings that turn on them.

use serde_json::{Value, json};

use crate::support::{Desk, piped};

fn ruled(yaml: &str) -> Value {
    piped("dispute - --json", yaml).exits(0).json()
}

/// Red's k14 stood there, and m12 comes to m14.
fn two_tables(before: &str, after: &str) -> String {
    format!(
        "position: {{red: k14 m12, silver: l14 c22 x22}}\nunsure: [{before}]\n\
         turns: [{{roll: 2, reach: {{red: k14 m14, silver: c22 x22}}, unsure: [{after}]}}]"
    )
}

#[test]
fn only_a_doubt_that_could_change_the_ruling_unsettles_it() {
    for (before, after, named) in [
        ("", "", json!([])),
        ("c22, z1", "c22, a9", json!([])),
        ("k14", "", json!(["k14"])),
        ("", "l14, z1", json!(["l14"])),
        ("m12", "m14", json!(["m12", "m14"])),
    ] {
        let game = two_tables(before, after);
        assert_eq!(ruled(&game)["unsure"], named, "{game}");
        let lead = if named == json!([]) { "Settled" } else { "Not settled" };
        assert!(piped("dispute -", &game).out.starts_with(lead), "{game}");
    }
    // If the last enemy was never there, the game is won.
    assert_eq!(ruled(&two_tables("c22", "").replace(" x22", ""))["unsure"], json!(["c22"]));
    piped("dispute -", two_tables("k14", "l14")).says("Look again at k14 before the turn; l14 after the turn");
}

#[test]
fn nobody_is_accused_on_a_doubtful_cell() {
    let game = |unsure: &str| {
        format!("position: {{red: k13, silver: l14 c22}}\nunsure: {unsure}\nturns: [{{moves: [k13-k14], remove: l14}}]")
    };
    let outcome = ruled(&game("m14"))["outcomes"][0].take();
    assert_eq!(
        [&outcome["verdict"], &outcome["unsure"], &outcome["faults"]],
        [&json!("unknown"), &json!(["m14"]), &json!([])]
    );
    let desk = Desk::new().with("game.yaml", game("m14"));
    assert!(!desk.batog("dispute game.yaml -o out").out.contains("Illegal"));
    assert!(desk.text("out/game-dispute.svg").contains("Look again at m14"));
    // A diagonal neighbour would not help.
    assert_eq!(ruled(&game("m15 c22"))["outcomes"][0]["verdict"], "illegal");
}

#[test]
fn a_doubt_on_a_route_matters_only_to_the_turn_that_is_judged() {
    let game = "position: {red: a1, silver: e5}\nunsure: a2\nturns: [{moves: [a1-a3]}, {moves: [e5-e4]}]";
    assert_eq!(ruled(game)["unsure"], json!(["a2"]));
    assert_eq!(piped("dispute - --json --turn 2", game).json()["unsure"], json!([]));
}

#[test]
fn a_piece_that_has_changed_its_colour_is_a_doubt_until_it_is_checked() {
    let before = "position: {red: k13 m12, black: d4, silver: l14 c22}";
    // Silver loses a piece and seems to gain one, so its number stays.
    let after = "{red: k14 m14, silver: c22 d4}";
    let desk = Desk::new().with("a.yaml", before).with("b.yaml", format!("position: {after}\nunsure: z1"));
    let by_flag = desk.batog("dispute a.yaml --reach b.yaml --json").exits(0).json();
    let in_file = ruled(&format!("{before}\nturns: [{{reach: {after}}}]"));
    for ruling in [by_flag, in_file] {
        assert_eq!([&ruling["unsure"], &ruling["outcomes"][0]["verdict"]], [&json!(["d4"]), &json!("unknown")]);
    }
    let checked = ruled(&format!("{before}\nturns: [{{reach: {after}, unsure: none}}]"));
    assert_eq!([&checked["unsure"], &checked["outcomes"][0]["verdict"]], [&json!([]), &json!("illegal")]);
    // The head of a Ram stands where an enemy did.
    assert_eq!(
        ruled("position: {red: e5:e13, silver: a14:z14}\nturns: [{reach: {red: e6:e14, silver: a14:d14 f14:z14}}]")["unsure"],
        json!([])
    );
}

#[test]
fn a_turn_that_is_kept_keeps_its_doubts() {
    let desk = Desk::new()
        .with("a.yaml", "position: {red: k14 m12, silver: l14 c22}")
        .with("b.yaml", "position: {red: k14 m14, silver: c22}\nunsure: l14");
    desk.batog("plan a.yaml --side red --reach b.yaml --append").exits(0);
    assert_eq!(desk.batog("dispute a.yaml --json").json()["unsure"], json!(["l14"]));
    desk.batog("threat a.yaml").exits(0).says("taken as they were read: l14");
}

#[test]
fn a_doubt_that_does_not_matter_leaves_a_foul_a_foul_in_every_answer() {
    let game = "position: {red: k13, silver: l14 c22 x22}\nunsure: c22\nturns: [{reach: {red: k14, silver: c22 x22}}]";
    piped("explain - l14", game).exits(1).says("l14 survives").says("taken as they were read: c22");
    piped("render - -f svg -o -", game).says("Illegal: l14 has only one attacker");
}

#[test]
fn a_list_of_doubts_needs_a_table_and_cells_of_the_board() {
    piped("check -", "position: {red: a1}\nturns:\n- {moves: [a1-a2], unsure: a1}")
        .exits(2)
        .says(":3:")
        .says("has neither");
    piped("check -", "board: 3x3\nposition: {red: a1}\nunsure: d4").exits(2).says(":3:").says("d4");
}

#[test]
fn a_doubt_that_changes_nothing_is_named_in_the_small_print() {
    piped("dispute -", two_tables("", "x22")).says("The doubt about x22 does not change the ruling");
    assert!(!piped("dispute -", two_tables("k14", "")).out.contains("The doubt about"));
}
