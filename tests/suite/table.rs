//! Entering what is on the table, and ruling on one turn of it.

use serde_json::{Value, json};

use crate::support::pixels::Board;
use crate::support::{Desk, batog, piped, report, strings, text_of};

fn case(name: &str) -> String {
    text_of(&format!("tests/data/referee/{name}.yaml"))
}

fn rests_on(yaml: &str, rule: &str) -> bool {
    strings(&piped("dispute --json -", yaml).exits(0).json()["rests_on"]).contains(&rule)
}

const FOUL_LET_STAND: &str = "\
board: {size: 6x6}
position: {red: b2, silver: e5}
turns:
  - moves: [b2-c3]
    expect: {illegal: orthogonal-step}
  - position: {red: c3 e3, silver: e5 a1}
    moves: [e5-d5-d3]
  - side: red
";

#[test]
fn a_window_keeps_the_names_of_its_cells() {
    assert_eq!(report(&case("window"))["turns"][0]["removed"], json!(["k14", "o14"]));
    for (board, diagram, red) in [
        ("", "9 . R\\n8 . .", "b9"),
        ("", ". R\\n. .\\nc d", "d2"),
        ("", "r s\\n9 . R 9\\n8 . . 8\\nr s", "s9"),
        ("", "12 . R\\n   b c", "c12"),
        ("", "25 R # #\\nl m n", "l25"),
        ("board: 40x40, ", "30 . . R\\nz aa ab", "ab30"),
        ("board: war-of-the-roses, fragment: true, ", "2 . R\\n1 . .\\na b", "b2"),
    ] {
        assert_eq!(report(&format!("{{{board}position: \"{diagram}\"}}"))["position"]["red"], json!([red]));
    }
    // Without numbers these letters are pieces, not the columns r and s.
    assert_eq!(report("position: \". .\\nr s\"")["position"]["silver"], json!(["b1"]));
}

#[test]
fn a_slip_in_a_window_is_refused_on_its_line() {
    for (rows, line, words) in [
        ("17 . .\n  15 . .\n  15 . .\n  14 . .", 3, "must be 16"),
        ("17 . . .\n     i j l", 3, "from i to k"),
        ("27 . .\n  26 . .", 2, "the board ends at z26"),
        ("900 . .", 2, "limit of 128"),
        ("9 # #\n  8 # #\n  c d", 3, "disagree"),
    ] {
        piped("check -", format!("position: |\n  {rows}\n")).exits(2).says(words).says(&format!(":{line}:"));
    }
    piped("check -", "{board: 9x9, position: . R}").exits(2).says("fragment: true");
}

#[test]
fn a_window_is_drawn_and_shown_alone() {
    let svg = |yaml: &str, flags: &str| piped(&format!("render - -f svg -o - {flags}"), yaml).exits(0).out;
    let window = case("window");
    assert!(svg(&window, "") == svg(&window, "--crop i11:r17") && svg(&window, "") != svg(&window, "--crop none"));
    let leaving = "{position: \"9 . R\\nc d\", turns: [{moves: [d9-f9]}]}";
    assert!(svg(leaving, "") == svg(leaving, "--crop c9:f9"));
    let shown = piped("show -", &window).exits(0).says("i j k l m n o p q r").out;
    for indent in ["", "  "] {
        let pasted: String = shown.lines().map(|line| format!("{indent}{line}\n")).collect();
        assert_eq!(report(&format!("position: |\n{pasted}"))["position"], report(&window)["position"]);
    }
    piped("check -", "{position: \"9 R S .\\nc d e\", turns: [{moves: [c9 to e9]}]}").says("which nobody saw");
}

#[test]
fn taking_the_last_piece_of_a_fragment_wins_nothing() {
    let (excerpt, window) = (case("false-victory"), "position: \"9 R S R\\nc d e\"\nturns: [{side: red}]\n");
    piped("check -", &excerpt).exits(0).says("`fragment: true`");
    piped("dispute -", &excerpt).exits(0).says("`fragment: true`");
    assert!(!piped("check -", format!("fragment: false\n{excerpt}")).out.contains("fragment"));
    assert_eq!(report(&excerpt)["winner"]["by"], "annihilation");
    assert_eq!(report(&format!("fragment: true\n{excerpt}"))["winner"], Value::Null);
    assert_eq!(report(window)["winner"], Value::Null);
    assert_eq!(report(&format!("fragment: false\n{window}"))["winner"]["by"], "annihilation");
    assert_eq!(report("turns: [{side: red, position: \"9 R S R\\nc d e\"}]")["winner"], Value::Null);
    let siege = "{fragment: true, position: {red: l24 l25 m23 n23 o24 m26}, turns: [{side: red}]}";
    assert_eq!(report(siege)["winner"]["by"], "castle");
}

#[test]
fn a_game_goes_on_after_a_foul_from_the_next_position() {
    piped("check -", case("foul-stood")).exits(0).says("not checked").says("give the next turn a `position`");
    piped("check -", FOUL_LET_STAND).exits(0).says("position was reset").says("d3 falls to c3 and e3");
    let found = report(FOUL_LET_STAND);
    assert_eq!((&found["played_on"][0]["turn"], &found["turns"][0]["reset"]), (&json!(1), &json!(true)));
    assert_eq!(found["position"]["silver"], json!(["a1"]));
    let unrecorded = FOUL_LET_STAND.replace("expect: {illegal: orthogonal-step}", "");
    piped("check -", &unrecorded).exits(1).says("d3 falls").says("illegal in turn 1");
    piped("explain - d3", &unrecorded).exits(0).says("falls in turn 3");
    piped("dispute - --turn 3", FOUL_LET_STAND).exits(0).says("1 piece falls: d3");
    assert_eq!(piped("dispute - --json", FOUL_LET_STAND).json()["outcomes"][0]["removed"], json!([[], ["d3"]]));
    piped("render - -f svg -o - --turn 2", FOUL_LET_STAND).exits(0).says("position was reset");
}

#[test]
fn an_animation_says_that_the_position_was_reset() {
    let desk = Desk::new().with("game.yaml", FOUL_LET_STAND);
    desk.batog("render game.yaml -f svg --frames move").exits(0);
    let frames: Vec<String> = desk.names("out").iter().map(|name| desk.text(&format!("out/{name}"))).collect();
    assert!(frames.iter().any(|frame| frame.contains("A new position") && frame.contains("c3 e3")));
}

#[test]
fn after_a_gap_either_side_may_move_and_a_what_if_leaves_nothing() {
    let game = |second: &str| {
        format!("{{board: 6x6, position: {{red: a1, gold: f6}}, turns: [{{moves: [a1-a2]}}, {second}]}}")
    };
    let again = report(&game("{position: {red: c3, gold: f1}, moves: [c3-c4]}, {moves: [f1-f2]}"));
    assert_eq!((&again["verdict"], &again["turns"][1]["side"]), (&json!("legal"), &json!("red-black")));
    let undone = report(&game("{position: {red: c3}, moves: [c3-c4], undo: true}, {moves: [f6-f5]}"));
    assert_eq!((&undone["position"]["red"], &undone["position"]["gold"]), (&json!(["a2"]), &json!(["f5"])));
}

#[test]
fn a_dispute_about_one_turn_keeps_the_earlier_ones_as_played() {
    let game = case("club-game");
    let found = piped("dispute - --turn 7 --json", &game).exits(0).json();
    let played: Vec<Value> =
        report(&game)["turns"].as_array().unwrap().iter().map(|turn| turn["removed"].clone()).collect();
    for outcome in found["outcomes"].as_array().unwrap() {
        assert_eq!(outcome["removed"].as_array().unwrap()[..6], played[..6]);
        let is_shared =
            outcome["readings"].as_array().unwrap().contains(&json!({"flank": "any", "attackers": "shared"}));
        assert_eq!(strings(&outcome["removed"][6]).contains(&"p17"), is_shared);
    }
    piped("dispute - --turn 7 --lang en", &game).says("p17 falls too").says("[attackers: shared]");
    piped("dispute - --lang en", &game).says("The outcomes first differ in turn 3.");
    piped("dispute - --turn 2", case("foul-stood")).exits(2).says("turn 1 breaks a rule");
}

#[test]
fn outcomes_differ_in_words_and_picture_where_they_part() {
    let desk = Desk::new().with("wall.yaml", case("wall-fires-sideways"));
    let run = desk.batog("dispute wall.yaml -o chat --lang en").exits(0);
    let run =
        run.says("Turn 1: the Ram of 9 stops with its head on e16").says("Turn 2: legal, and 2 pieces fall: e15, e16");
    assert!(run.out.starts_with("It depends on one question. How far does a Ram go"), "{}", run.out);
    // The other readings matter only to a Ram that has gone past the wall.
    run.says("On lesser questions");
    let svg = desk.text("chat/wall-dispute.svg");
    assert_eq!(Board::all_in(&svg).len(), 2);
    assert!(svg.contains("2 pieces fall: e15, e16"));
}

#[test]
fn a_ruling_rests_on_ram_order_just_when_a_pair_could_thin_the_wall() {
    assert!(rests_on(&case("thinned-wall"), "ram-order"));
    for (black, silver, red, expected) in [
        ("a3:k3", "l3:n3", "m2 m4", true),
        ("c3:k3", "l3:m3", "m2 m4", true),
        ("a3:k3", "l3:n3", "l2 l4", false),
        ("a3:k3", "l3:n3", "n2", false),
        ("a3:k3", "l3:o3", "o2 o4", false),
        ("d3:k3", "l3:m3", "m2 m4", false),
        ("a3:k3", "l3 b1", "a1 c1", false),
    ] {
        let yaml = format!(
            "{{board: 15x5, position: {{black: {black}, silver: {silver}, red: {red}}}, turns: [{{side: red}}]}}"
        );
        assert_eq!(rests_on(&yaml, "ram-order"), expected, "{yaml}");
    }
}

#[test]
fn a_ruling_rests_on_other_assumptions_only_where_they_decide() {
    for (pieces, turns, rule, expected) in [
        ("red: j9 l9, gold: k9 a20", "{side: red}", "board", false),
        ("red: l24 l25 m23 n23 o24 m26", "{side: red}", "board", true),
        ("red: k24, gold: l24", "{side: red}", "terrain", true),
        ("red: k14, gold: l14", "{side: red}", "terrain", false),
        ("red: j9 l9, gold: k9", "{side: red, remove: none}", "removal", false),
        ("red: j9 l9, gold: k9", "{side: red, remove: none}, {moves: [k9-k10]}", "removal", true),
        ("red: e5:e13 g14, gold: e14 f14", "{side: red}", "ram-flank", true),
        ("red: e5:e13 f13 f15, gold: e14 f14", "{side: red}", "ram-flank", false),
    ] {
        let yaml = format!("{{position: {{{pieces}}}, turns: [{turns}]}}");
        assert_eq!(rests_on(&yaml, rule), expected, "{rule} in {yaml}");
    }
}

#[test]
fn check_and_show_tell_the_contours() {
    for command in ["check -", "show -"] {
        piped(command, "position: \"S . S\\n. . .\\nR R R\"").exits(0).says("red-black closed, silver-gold open");
    }
}

#[test]
fn check_names_near_misses() {
    piped("check - --lang en", case("six-in-the-wrong-places")).exits(0).says("wrong places").says("only m24, n24");
    for (pieces, moves, note) in [
        ("red: l24 l25 m23 n23 o23", "o23-o24", "would do: m26"),
        ("red: e5:e12, gold: e14", "e5:e12 up", "too short by 1"),
        ("red: e2:e12, gold: e14:e16", "e2:e12 up", "wall is 3 deep"),
        ("red: e9 e15, gold: e10:e13", "e15-e14", "e10:e13 is held only at its ends"),
        ("red: e9 g11, gold: e10", "g11-f11", "a diagonal neighbour (f11) does not count"),
    ] {
        piped("check -", format!("{{position: {{{pieces}}}, turns: [{{moves: [{moves}]}}]}}")).exits(0).says(note);
    }
    assert!(
        !piped("check -", "{position: {red: e5:e12 a1, gold: e13}, turns: [{moves: [a1-a2]}]}").out.contains("note")
    );
}

#[test]
fn explain_answers_for_a_castle_and_a_column_held_at_its_ends() {
    let six = case("six-in-the-wrong-places");
    let run = piped("explain - m25 --lang en", &six).exits(0).says("silver-gold holds");
    run.says("m25 has only one attacker, l25").says("castle: any-six it would be taken");
    assert_eq!(piped("explain - m25 --json --rule castle=any-six", &six).json()["taken"], true);
    let besieged = "{position: {red: l24 l25 m23 n23 o24 m26}, turns: [{side: red, pass: true}, {side: gold}]}";
    for (turn, why) in [(0, "only as red-black ends a turn"), (1, "a pass wins nothing"), (2, "only as red-black")] {
        piped(&format!("explain - n25 --turn {turn}"), besieged).exits(0).says("holds").says(why);
    }
    for cell in ["b1", "b2", "b4"] {
        batog(&format!("explain tests/data/cases/column-ends.yaml {cell}")).says("b2:b6 is held only at its ends");
    }
}

#[test]
fn a_slanting_move_suggests_a_route() {
    piped("check -", "turns: [{moves: [b7-c9]}]").exits(1).says("`b7 to c9`");
    piped("check - --lang ru", "turns: [{moves: [b7-c9]}]").exits(1).says("`b7 на c9`");
}

#[test]
fn rules_are_found_by_any_word_in_either_language() {
    for (query, rule) in [
        ("таран", "ram-length"),
        ("Тараном", "ram-contact"),
        ("плен", "pair-kill"),
        ("плен", "captured-column"),
        ("через две", "twin-rams"),
        ("ничья", "no-draw"),
        ("draw", "no-draw"),
        ("замок", "castle"),
        ("кубики", "dice"),
        ("jumping", "free-cell"),
        ("double wall", "ram-length"),
    ] {
        let found = batog(&format!("rules {query} --json")).exits(0).json();
        let ids: Vec<&Value> = found["rules"].as_array().unwrap().iter().map(|rule| &rule["id"]).collect();
        assert!(ids.contains(&&json!(rule)) && !ids.contains(&&json!("turn-order")), "{query}: {ids:?}");
    }
    batog("rules flnk").exits(2).says("did you mean `flank`");
}

#[test]
fn a_picture_of_a_false_victory_suggests_the_key_too() {
    crate::support::batog("render tests/data/referee/false-victory.yaml -f svg -o -").says("fragment: true");
}

#[test]
fn a_rule_that_states_the_word_comes_before_those_that_only_touch_on_it() {
    assert_eq!(batog("rules плен --json").exits(0).json()["rules"][0]["id"], "captured-column");
}
