//! A turn that is known by its two tables is a turn for every command.

use serde_json::{Value, json};

use crate::support::{Desk, piped, report};

/// Red closes in on l14 with three steps.
const GAME: &str =
    "position: {red: k13 m12, silver: l14 c22}\nturns:\n- {roll: 2, reach: {red: k14 m14, silver: c22}}\n";

fn json_of(arguments: &str, yaml: &str) -> Value {
    piped(&format!("{arguments} --json"), yaml).json()
}

#[test]
fn every_command_sees_what_it_did() {
    let turn = report(GAME)["turns"][0].take();
    assert_eq!([&turn["side"], &turn["steps"], &turn["removed"]], [&json!("red-black"), &json!(3), &json!(["l14"])]);
    piped("check -", GAME).exits(0).says("nobody wrote the moves down");
    assert_eq!(json_of("explain - l14", GAME)["removed"], true);
    assert_eq!(json_of("show -", GAME)["position"]["silver"], json!(["c22"]));
    assert_eq!(json_of("review -", GAME)["turns"][0]["armies"]["silver-gold"], 1);
    piped("plan - --side red --kill l14", GAME).exits(2);
    piped("render - -f svg -o -", GAME).exits(0).says("l14 falls to k14 and m14");
    let desk = Desk::new().with("game.yaml", GAME);
    desk.batog("render game.yaml -f gif").exits(0);
    desk.batog("plan game.yaml --side silver --occupy c20 --append").exits(0);
    assert_eq!(desk.batog("show game.yaml --json").json()["position"]["silver"], json!(["c20"]));
}

#[test]
fn a_threat_starts_from_the_second_table() {
    let game = "position: {red: l20:q20, silver: c22}\nturns: [{reach: {red: l22:q22, silver: c22}}]";
    let after = "position: {red: l22:q22, silver: c22}";
    assert_eq!(json_of("threat -", game)["red-black"], json_of("threat -", after)["red-black"]);
}

#[test]
fn the_next_turn_goes_on_from_the_table_legal_or_not() {
    for (red, verdict) in [("k14 m14", "legal"), ("k14 m13", "illegal")] {
        let game = GAME.replace("k14 m14", red) + "- {moves: [c22-c21]}\n";
        let found = report(&game);
        assert_eq!([&found["verdict"], &found["position"]["silver"]], [&json!(verdict), &json!(["c21"])]);
        let ruled = json_of("dispute - --turn 2", &game)["outcomes"][0].take();
        assert_eq!([&ruled["verdict"], &ruled["position"]["silver"]], [&json!("legal"), &json!(["c21"])]);
        Desk::new()
            .with("game.yaml", &game)
            .batog("render game.yaml -f gif,png")
            .exits(i32::from(verdict == "illegal"));
    }
}

#[test]
fn it_is_a_turn_in_a_variation_a_what_if_and_a_window_too() {
    let tables = "{roll: 2, reach: {red: k14 m14, silver: c22}}";
    let start = "position: {red: k13 m12, silver: l14 c22}\n";
    let variation = format!("{start}turns: [{{moves: [k13-k12], variations: [{{turns: [{tables}]}}]}}]");
    assert_eq!(json_of("explain - l14 --turn 1a.1", &variation)["removed"], true);
    let what_if = GAME.replace("roll: 2", "undo: true") + "- {moves: [k13-k12]}\n";
    assert_eq!(report(&what_if)["position"]["silver"], json!(["c22", "l14"]));
    assert_eq!(json_of("explain - l14 --turn 1", &what_if)["removed"], true);
    let window = "position: |\n  14 . S .\n  13 R . R\n     k l m\nturns:\n- reach: |\n    14 R . R\n    13 . . .\n       k l m\n";
    assert_eq!(report(window)["turns"][0]["removed"], json!(["l14"]));
}

#[test]
fn an_illegal_one_still_explains_what_stands() {
    let game = "position: {red: k13 m12, silver: l14 c22 a1}\nturns: [{reach: {red: k14 m14, silver: a1}}]";
    assert_eq!(
        [json_of("explain - l14", game)["removed"].take(), json_of("explain - c22", game)["removed"].take()],
        [true, false]
    );
}

#[test]
fn the_tables_show_who_played_or_else_the_user_is_asked() {
    let before = "position: {red: k14 a1, silver: j14 l14}";
    for (after, side) in [
        ("red: a1, silver: j14 l14", Some("silver-gold")),
        ("red: k14 a2, silver: j14 l14", Some("red-black")),
        ("red: a1, silver: j14 k15", Some("silver-gold")),
        ("red: k14 a2, silver: j14 l15", None),
        ("red: k14 a1, silver: j14 l14", None),
    ] {
        let in_file = piped("check - --json", format!("{before}\nturns: [{{reach: {{{after}}}}}, {{}}]"));
        let desk = Desk::new().with("a.yaml", before).with("b.yaml", format!("position: {{{after}}}"));
        let by_flag = desk.batog("dispute a.yaml --reach b.yaml --json");
        let Some(side) = side else {
            in_file.exits(2).says("do not show who played");
            by_flag.exits(2).says("--side");
            continue;
        };
        let told = desk.batog(&format!("dispute a.yaml --reach b.yaml --json --side {side}"));
        assert_eq!(by_flag.exits(0).json(), told.json(), "{after}");
        assert_ne!(
            in_file.json()["turns"].as_array().unwrap().last().unwrap()["side"],
            side,
            "the next turn is the enemy's"
        );
    }
}

#[test]
fn a_side_that_is_named_is_never_overridden() {
    let game = "position: {red: a1, silver: e5}\nturns: [{side: silver, reach: {red: a2, silver: e5}}]";
    assert_eq!(json_of("dispute -", game)["outcomes"][0]["faults"], json!([{"cell": "a2", "rule": "own-piece"}]));
}

#[test]
fn victims_that_the_turn_names_are_held_to_its_table() {
    piped("check -", GAME.replace("roll: 2", "remove: none")).exits(1).says("the table afterwards lacks l14");
}

#[test]
fn an_attacker_may_have_come_from_outside_a_part_that_was_entered_by_hand() {
    let game =
        "fragment: true\nposition: {red: k14, silver: l14}\nturns: [{side: red, roll: 2, reach: {red: k14 m14}}]";
    let run = piped("dispute -", game);
    assert!(run.out.starts_with("Not settled") && !run.out.contains("Illegal"), "{}", run.out);
    assert_eq!(json_of("dispute -", game)["outcomes"][0]["faults"], json!([]));
    piped("render - -f svg -o -", game).says("it is not settled whether a legal turn leads there");
    for question in ["explain - l14", "threat -", "review -"] {
        let run = piped(question, game).exits(0).says("it is not settled");
        assert!(!run.words().contains("illegal"), "{question}: {}", run.words());
    }
    // The cells beside the pieces were in sight, so nothing excuses a kill by one piece.
    assert_eq!(json_of("dispute -", &game.replace("k14 m14", "k14"))["outcomes"][0]["verdict"], "illegal");
}

#[test]
fn no_plan_is_added_after_a_foul_that_nobody_has_accepted() {
    let foul = GAME.replace("k14 m14", "k14 m13");
    let desk = Desk::new().with("game.yaml", &foul);
    desk.batog("plan game.yaml --side silver --occupy c20 --append").exits(2).says("nothing was added");
    assert_eq!(desk.text("game.yaml"), foul);
}

#[test]
fn a_review_says_after_which_turn_it_counts() {
    let game = format!("{GAME}- {{reach: {{red: k14, silver: c21}}}}\n");
    piped("review -", &game)
        .says("before turn 1, red-black 2, silver-gold 2; after turn 1, red-black 2, silver-gold 1");
}

#[test]
fn a_foul_does_not_rest_on_how_the_table_before_it_came_about() {
    // Turn 1 kills without a step, which is our reading. Turn 2 removes a piece that nobody touches.
    let game = "board: {size: 6x6}\nposition: {red: a2 c2 f1, silver: b2 f6}\nturns:\n\
                - {reach: {red: a2 c2 f1, silver: f6}}\n";
    assert!(piped("dispute -", game).out.starts_with("Legal by our own reading"));
    let game = format!("{game}- {{reach: {{red: a2 c2, silver: f5}}}}\n");
    assert!(piped("dispute -", &game).out.starts_with("Settled: it is illegal"));
    assert_eq!(json_of("dispute -", &game)["rests_on"], json!(["pass"]));
}

#[test]
fn where_a_ram_stops_is_small_print_unless_our_default_calls_the_table_a_foul() {
    let ram = |after: &str| {
        format!(
            "position: {{red: k6:k13 j14, silver: k15 c22}}\nturns: [{{reach: {{red: {after}, silver: c22}}}}]\n\
             rules: {{ram-target: any}}"
        )
    };
    let in_the_breach = piped("dispute -", ram("k7:k15")).says("the head stops on k16");
    assert!(in_the_breach.out.starts_with("Settled"), "{}", in_the_breach.out);
    assert_eq!(json_of("dispute -", &ram("k7:k15"))["outcomes"][1]["verdict"], "illegal");
    assert!(piped("dispute -", ram("k8:k16")).out.starts_with("It depends on one question"));
}

#[test]
fn a_whole_game_tells_each_contested_turn_and_a_common_foul_once() {
    // Turns 1 and 2 kill at a corner, and turn 3 removes z26 for no reason.
    let game = "position: {red: k14 l12 c10 a1, silver: l14 b10 c12 z26 z20}\nturns:\n\
                - {reach: {red: k14 l13 c10 a1, silver: b10 c12 z26 z20}}\n\
                - {reach: {red: k14 l13 a1, silver: b10 c11 z26 z20}}\n\
                - {reach: {red: k14 l13 a2, silver: b10 c11 z20}}\n";
    let desk = Desk::new().with("game.yaml", game);
    desk.batog("dispute game.yaml -o out")
        .says("Turn 2: legal, and 1 piece falls: c10")
        .says("Turn 1: l14 should have stayed on the board");
    let svg = desk.text("out/game-dispute.svg");
    let drawing = roxmltree::Document::parse(&svg).unwrap();
    let words = drawing.descendants().find(|element| element.has_tag_name("desc")).unwrap().text().unwrap();
    assert_eq!(words.matches("z26 goes back").count(), 1, "{words}");
}

#[test]
fn the_picture_of_a_threat_goes_past_the_window_to_the_castle() {
    let window = "position: |\n  20 R R R R R R\n  19 . . . . . .\n     k l m n o p\n";
    let desk = Desk::new().with("game.yaml", window);
    desk.batog("threat game.yaml -o out").exits(0);
    // The ring round the castle reaches row 26.
    desk.batog("threat game.yaml -o wanted --crop k19:p26").exits(0);
    assert!(desk.text("out/game-threat.svg") == desk.text("wanted/game-threat.svg"));
}
