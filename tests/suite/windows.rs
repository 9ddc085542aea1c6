//! What lies outside a window is unknown, not empty.

use serde_json::json;

use crate::support::window::Window;
use crate::support::{Desk, piped, strings, text_of};

#[test]
fn a_fight_well_inside_a_window_gets_no_caveat() {
    let window = Window([(8, 10), (16, 16)]);
    let walls = (8..=16).flat_map(|col| [((col, 15), 'S'), ((col, 11), 'R')]);
    let setup = window.yaml(&walls.chain([((12, 13), 'G'), ((11, 12), 'B'), ((13, 12), 'B')]).collect());
    let run = piped("dispute -", format!("{setup}turns: [{{moves: [l13-l14, n13-n14]}}]")).says("Settled").says("m14");
    assert!(!run.out.contains("window") && !run.out.contains("nobody saw"));
    assert_eq!(piped("plan - --side red --kill m14 --json", setup).json()["unseen"], json!([]));
}

fn fault(name: &str) -> String {
    text_of(&format!("tests/data/rulings/{name}.yaml"))
}

#[test]
fn a_line_that_runs_off_the_edge_may_be_a_ram() {
    let desk = Desk::new().with("a.yaml", fault("cut-ram"));
    let run = desk
        .batog("dispute a.yaml -o out")
        .says("at least 3 pieces")
        .says("a Ram if l5:l10 are red-black's")
        .says("widen");
    assert!(run.out.starts_with("Not settled") && desk.text("out/a-dispute.svg").contains("l5:l10"));
    assert_eq!(desk.batog("dispute a.yaml --json").json()["unseen"], json!(["l5", "l6", "l7", "l8", "l9", "l10"]));
    desk.batog("check a.yaml").exits(1).says("ram-length").says("l5:l10");
    desk.write("a.yaml", fault("cut-ram") + "fragment: false\n");
    desk.batog("dispute a.yaml").says("Settled");
}

#[test]
fn a_wall_that_fills_the_window_may_be_a_closed_contour() {
    let run = piped("dispute - --lang en", fault("contour-unseen")).says("Unknown (ram-target)");
    assert!(!run.words().contains("Contour is open, so"));
    assert_eq!(piped("dispute - --json --rule ram-target=any", fault("contour-unseen")).json()["unseen"], json!([]));
}

#[test]
fn a_way_round_the_wall_is_named() {
    let desk = Desk::new().with("a.yaml", fault("round-the-wall")).with("b.yaml", fault("round-the-wall-after"));
    let flags = "a.yaml --side red --reach b.yaml --roll 2";
    for command in [format!("dispute {flags}"), format!("plan {flags} --append"), "dispute a.yaml".to_owned()] {
        assert_eq!(
            desk.batog(&format!("{command} --json")).exits(0).json()["unseen"],
            json!(["i13", "i14", "i15", "o13", "o14", "o15"])
        );
    }
    desk.batog("dispute a.yaml").says("Not settled").says("i13:i15 o13:o15");
    desk.batog("check a.yaml").exits(0);
}

#[test]
fn a_plan_keeps_inside_the_window_while_the_roll_pays() {
    // Round the left end of the wall takes 4 steps, and through the gap on the right 10.
    let setup = "position: |\n  15 . . . . .\n  14 S S S S .\n  13 R . . . .\n     j k l m n\n";
    let plan = piped("plan - --side red --occupy j15 --roll 2 --json", setup).exits(0).json();
    assert_eq!([&plan["steps"], &plan["at_least"], &plan["unseen"]], [&json!(10), &json!(4), &json!([])]);
    piped("plan - --side red --kill k14", setup).exits(1).says("beyond the edge");
}

#[test]
fn two_windows_of_different_sizes_accuse_nobody() {
    let desk = Desk::new()
        .with("a.yaml", "position: |\n  14 S . . .\n  13 . . R .\n  12 . . . .\n     j k l m\n")
        .with("b.yaml", "position: |\n  14 . R . G\n  13 . . . R\n  12 . . . .\n     k l m n\n");
    desk.batog("dispute a.yaml --reach b.yaml --side red")
        .says("Legal, and nobody falls")
        .says("l13-l14")
        .says("different parts");
}

#[test]
fn a_win_that_leaves_the_window_is_only_a_guess() {
    let setup = "position: |\n  14 S S S S S S\n  13 . . . . . .\n  12 R . . . . .\n     j k l m n o\n";
    piped("threat -", setup).says("If the unseen cells were empty: silver-gold takes the castle");
    assert!(piped("plan - --side red --occupy j13", setup).err.contains("if the unseen cells were empty"));
}

const WHOLE: &str = "# Keep me.\nposition: {red: b2:g7, black: t13 v12, gold: u14, silver: b20:g25}\n";

#[test]
fn what_the_second_photo_leaves_out_accuses_nobody() {
    let desk = Desk::new()
        .with("a.yaml", WHOLE)
        .with("b.yaml", "position: |\n  15 . . .\n  14 . B .\n  13 . . .\n     s t u\n");
    for command in ["dispute", "plan"] {
        let answer = desk.batog(&format!("{command} a.yaml --reach b.yaml --side red --json")).json();
        assert_eq!(answer["unseen"], json!(["v14"]));
    }
    desk.batog("dispute a.yaml --reach b.yaml --side red").says("Not settled");
}

#[test]
fn a_kept_turn_has_the_second_photo_as_it_was_taken() {
    let rows = ["15 . . . .", "14 B . B .", "13 . . . .", "12 . . . .", "   t u v w"];
    let desk = Desk::new().with("a.yaml", WHOLE).with("b.yaml", format!("position: |\n  {}\n", rows.join("\n  ")));
    let flags = "a.yaml --reach b.yaml --side red --roll 2";
    desk.batog(&format!("plan {flags} --append")).exits(0);
    let text = desk.text("a.yaml");
    assert!(text.starts_with(WHOLE) && rows.iter().all(|row| text.contains(row)), "{text}");
    desk.batog("check a.yaml").exits(0);
    desk.batog("dispute a.yaml").says("u14").says("different parts").says("not counting moves elsewhere");
    desk.batog(&format!("dispute {flags}")).exits(2).says("--turn 1");
}

#[test]
fn a_ram_that_comes_in_from_outside_is_traced_back() {
    let table = |wall: &str| format!("position: |\n  17 . . .\n  16 S {wall} S\n  15 . R .\n  14 . R .\n     e f g\n");
    let desk = Desk::new().with("a.yaml", table("S")).with("b.yaml", table("R"));
    let run = desk.batog("dispute a.yaml --reach b.yaml --side red").says("a Ram may have come in from f7:f13");
    assert!(!run.out.contains("camp"));
}

#[test]
fn a_defence_in_a_window_does_not_vouch_for_the_contour() {
    let setup = "position: |\n  14 S . S\n  13 . R .\n  12 . . .\n     j k l\n";
    let run = piped("plan - --side silver --defend --roll 2", setup).says("may be open or closed");
    assert!(!run.words().contains("leaves the Contour"));
}

fn safety() -> Desk {
    Desk::copy_of("tests/data/safety")
}

#[test]
fn a_diagram_at_a1_may_be_the_corner_of_a_table() {
    let (desk, flags) = (safety(), "corner-before.yaml --reach corner-after.yaml --side red-black --roll 1+1");
    let run = desk.batog(&format!("dispute {flags} -o out")).exits(0).says("`board: {size: 5x3}`");
    assert!(run.out.starts_with("Not settled") && !run.out.contains("Illegal"), "{}", run.out);
    let picture = desk.text("out/corner-before-dispute.svg");
    assert!(picture.contains("Not settled") && picture.contains("5x3"));
    let ruling = desk.batog(&format!("dispute {flags} --json")).json();
    assert_eq!(ruling["outcomes"][0]["verdict"], "unknown");
    // The real turn went by b4 and d4.
    for answer in [ruling, desk.batog(&format!("plan {flags} --json")).json()] {
        assert!(["b4", "d4"].iter().all(|cell| strings(&answer["unseen"]).contains(cell)), "{answer}");
    }
    desk.batog(&format!("plan {flags}")).says("If the board ends where the diagram does");
    desk.batog("plan corner-before.yaml --side red --occupy d2").exits(1).says("`board: {size: 5x3}`");
    desk.batog("dispute corner-whole.yaml").says("Settled").says("Legal");

    let corner = desk.text("corner-before.yaml");
    desk.write("corner-before.yaml", format!("fragment: false\n{corner}"));
    desk.batog(&format!("dispute {flags}")).says("Not settled");
    desk.write("corner-before.yaml", format!("board: {{size: 5x3}}\n{corner}"));
    desk.batog(&format!("dispute {flags}")).says("Illegal by an assumption").says("Illegal (free-cell)");
}

#[test]
fn a_move_that_only_a_diagrams_edge_stops_is_illegal_for_check_alone() {
    for (moves, cell) in [("b2 to d2", "c4"), ("b2:b2 up 2", "b4")] {
        let yaml = format!("{}turns: [{{moves: [{moves}]}}]", safety().text("corner-before.yaml"));
        piped("check -", &yaml).exits(1).says("free-cell");
        let ruling = piped("dispute - --json", &yaml).json();
        assert_eq!(ruling["outcomes"][0]["verdict"], "unknown");
        assert!(strings(&ruling["unseen"]).contains(&cell), "{ruling}");
    }
    piped("dispute -", safety().text("corner-before.yaml") + "turns: [{moves: [b2-b4]}]")
        .exits(2)
        .says("only a corner");
    let diagonal = safety().text("corner-before.yaml") + "turns: [{moves: [b2-a1]}]";
    piped("dispute -", diagonal).says("Settled").says("Illegal (orthogonal-step)");
}

#[test]
fn a_plan_that_is_shortest_only_within_a_diagram_says_so() {
    // Over the top takes 4 steps, and through the gap at the bottom 6.
    let setup = "position: |\n  R S .\n  . S .\n  . . .\n";
    let plan = piped("plan - --side red --occupy c3 --json", setup).exits(0).json();
    assert_eq!([&plan["steps"], &plan["unseen"]], [&json!(6), &json!(["a4", "b4", "c4"])]);
    assert_eq!(piped("plan - --side red --occupy c1 --json", setup).json()["unseen"], json!([]));
}

#[test]
fn a_diagram_with_two_castles_of_its_own_is_a_whole_board() {
    let yaml =
        "position: |\n  . S # #\n  . S # #\n  R S . .\n  . S . .\n  . S # #\n  . S # #\nturns: [{moves: [a4 to c4]}]";
    piped("dispute -", yaml).says("Illegal by an assumption").says("Illegal (free-cell)");
}

#[test]
fn the_corner_may_follow_a_photo_of_the_whole_table() {
    let desk = safety().with("whole.yaml", "position: {red: b2, silver: c1:c3}");
    desk.batog("dispute whole.yaml --reach corner-after.yaml --side red --roll 2").says("Legal").says("b2-b4-d4-d2");
}

#[test]
fn a_ram_that_leaves_the_window_takes_no_steps() {
    let (desk, flags) = (safety(), "ram-out-before.yaml --reach ram-out-after.yaml --side red-black --roll 1+1");
    let run = desk.batog(&format!("dispute {flags}")).says("a Ram may have struck out of sight, on m16:m18");
    assert!(run.out.starts_with("Not settled") && !run.out.contains("Illegal"), "{}", run.out);
    assert_eq!(desk.batog(&format!("plan {flags} --json")).json()["unseen"], json!(["m16", "m17", "m18"]));
    // No Ram takes a piece from the middle of the line.
    desk.write("ram-out-after.yaml", desk.text("ram-out-after.yaml").replacen("R", ".", 5));
    desk.batog(&format!("dispute {flags}")).says("Illegal (piece-count)");
}

#[test]
fn a_removal_that_a_ram_out_of_sight_would_explain_is_unknown() {
    let double_wall =
        "position: |\n  15 . S .\n  14 . S .\n  13 . R .\n     i j k\nturns: [{side: red, remove: j14 j15}]";
    let beside_breach = "position: |\n  14 . . . .\n  13 R S S .\n  12 . B G .\n  11 . . . .\n     k l m n\n\
        turns: [{side: red, remove: l13 m12 m13}]";
    let rows = ["16 . S .", "15 . . .", "14 . S .", "13 . S ."].map(str::to_owned).into_iter();
    let rows = Vec::from_iter(rows.chain((2..=12).rev().map(|row| format!("{row:02} . R ."))));
    let past_breach =
        format!("position: |\n  {}\n     i j k\nturns: [{{side: red, remove: j13 j14 j16}}]", rows.join("\n  "));
    for yaml in [double_wall, beside_breach, &past_breach] {
        assert_eq!(
            piped("dispute - --json --rule advance=literal", yaml).json()["outcomes"][0]["verdict"],
            "unknown",
            "{yaml}"
        );
    }
}

#[test]
fn a_ram_that_leaves_the_first_photo_is_not_judged_by_a_second_of_the_whole_table() {
    let desk = safety().with("whole.yaml", "position: {red: m8:m18, silver: z26}");
    desk.batog("dispute ram-out-before.yaml --reach whole.yaml --side red --roll 2")
        .says("Not settled")
        .says("m16:m18");
}

#[test]
fn the_third_row_alone_is_a_window_too() {
    assert_eq!(piped("show - --json", "position: |\n  3 . R .\n    u v w").json()["position"]["red"], json!(["v3"]));
}

#[test]
fn a_position_with_no_turn_gets_no_ruling() {
    let desk = safety();
    for (arguments, advice) in [("no-turn.yaml", "--reach"), ("pair.yaml --turn 0", "--turn")] {
        let run = desk.batog(&format!("dispute {arguments} -o out")).exits(0).says("No ruling yet").says(advice);
        assert!(!run.out.contains("Settled"));
        assert_eq!(desk.batog(&format!("dispute {arguments} --json")).json()["outcomes"][0]["verdict"], "unknown");
    }
    let picture = desk.text("out/no-turn-dispute.svg");
    assert!(picture.contains("No ruling yet") && !picture.contains("Settled"));
}

#[test]
fn what_the_text_calls_unknown_is_unknown_in_json_and_when_the_game_went_on() {
    assert_eq!(piped("dispute - --json", fault("cut-ram")).json()["outcomes"][0]["verdict"], "unknown");
    let went_on = fault("cut-ram") + "  - {side: gold, position: {red: a1, gold: c3}}\n";
    assert!(!piped("dispute -", went_on).says("unknown whether turn 1 was legal").out.contains("is illegal"));
}
