//! `dispute`.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::model::{self, READINGS};
use crate::support::{Desk, batog, piped, report, seeded, strings, text_of};

#[test]
fn each_reading_has_a_dispute_that_turns_on_it() {
    for (reading, values) in READINGS {
        let file = format!("scenarios/disputes/{reading}.yaml");
        let found = batog(&format!("dispute --json {file}")).exits(0).json();
        // Wherever a Ram fires, one can also ask where it stops.
        let matters = strings(&found["matters"]);
        assert!(matters == [reading] || matters == [reading, "advance"], "{matters:?}");
        assert_eq!(found["outcomes"][0]["readings"][0][reading].to_string().trim_matches('"'), values[0]);
        let lead = if reading == "advance" { "Only where a Ram stops is open" } else { "It depends on one question" };
        batog(&format!("dispute {file}")).says(lead).says(&format!("[{reading}: {}]", values[values.len() - 1]));
        let agreed = batog(&format!("dispute {file} --rule {reading}={} --rule advance=beyond --json", values[1]));
        assert_eq!(agreed.json()["matters"], json!([]));
    }
}

#[test]
fn a_corner_pair_kills_by_default_only() {
    let found = batog("dispute --json scenarios/disputes/flank.yaml").json();
    let removed: Vec<&Value> =
        found["outcomes"].as_array().unwrap().iter().map(|outcome| &outcome["removed"]).collect();
    assert_eq!(removed, [&json!([["c3"]]), &json!([[]])]);
}

#[test]
fn a_plain_kill_is_settled_and_an_assumption_is_named() {
    let yaml = "{position: S B . S, turns: [{moves: [d1-c1], expect: {removed: 0}}]}";
    let run = piped("dispute -", yaml).exits(0);
    piped("dispute -", "{position: S B . S, turns: [{moves: [a1-c1]}]}")
        .exits(0)
        .says("Illegal by an assumption of ours")
        .says("[free-cell]");
    assert!(run.out.starts_with("Settled: every reading agrees"), "{}", run.out);
    assert_eq!(piped("dispute --json -", yaml).json()["matters"], json!([]));
}

#[test]
fn who_dies_comes_before_where_a_ram_stops() {
    let yaml = "{position: R R R R R B B B B S . ., turns: [{side: red}]}";
    let matters = piped("dispute --json -", yaml).json()["matters"].take();
    assert_eq!(strings(&matters).last(), Some(&"advance"));
    assert!(strings(&matters).contains(&"ram-colours"));
}

#[test]
fn a_what_if_is_skipped_unless_it_is_the_turn_asked_about() {
    let yaml = text_of("scenarios/disputes/flank.yaml").replace("roll:", "undo: true\n    roll:");
    assert_eq!(piped("dispute --json -", &yaml).json()["matters"], json!([]));
    assert_eq!(piped("dispute --json - --turn 1", &yaml).json()["matters"], json!(["flank"]));
}

#[test]
fn the_outcomes_are_drawn_side_by_side() {
    let desk = Desk::new().with("ram.yaml", text_of("scenarios/disputes/double-ram.yaml"));
    desk.batog("dispute ram.yaml -o chat").exits(0);
    assert_eq!(desk.names("chat"), ["ram-dispute.png", "ram-dispute.svg"]);
    let boards = crate::support::pixels::Board::all_in(&desk.text("chat/ram-dispute.svg"));
    assert_eq!(boards.iter().map(|board| board.top).collect::<Vec<_>>(), [boards[0].top; 2]);
}

proptest! {
    #![proptest_config(seeded(8))]

    /// `dispute` skips readings that were never consulted; this replays all 384.
    #[test]
    fn skipping_readings_loses_no_outcome(rows in prop::collection::vec("[RB]{8}[RBS.]{2}[SS.B]{3}", 2..4)) {
        let yaml = format!("position: \"{}\"\nturns: [{{side: red}}, {{side: gold}}]\n", rows.join("\\n"));
        let outcome = |number: usize| {
            let found = report(&format!("{yaml}{}", model::rules_yaml(&model::readings(number))));
            let removed: Vec<&Value> = found["turns"].as_array().unwrap().iter().map(|turn| &turn["removed"]).collect();
            json!([removed, found["position"]]).to_string()
        };
        let expected: BTreeSet<String> = (0..model::COMBINATIONS).map(outcome).collect();
        let found = piped("dispute --json -", &yaml).json();
        let outcomes = found["outcomes"].as_array().unwrap().iter();
        let found: Vec<String> = outcomes.map(|outcome| json!([outcome["removed"], outcome["position"]]).to_string()).collect();
        prop_assert_eq!(found.len(), expected.len());
        prop_assert_eq!(BTreeSet::from_iter(found), expected);
    }
}
