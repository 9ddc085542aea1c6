//! `threat` and `plan`.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::subsequence;
use serde_json::{Value, json};

use crate::support::model::{self, Cell, Table};
use crate::support::{Desk, batog, piped, report, seeded, strings, text_of};

/// `letters` on cells picked at random, never those of `castle`.
fn scattered(cols: i32, rows: i32, letters: &'static str, castle: Vec<Cell>) -> impl Strategy<Value = Table> {
    let free: Vec<Cell> =
        (0..cols).flat_map(|col| (0..rows).map(move |row| (col, row))).filter(|cell| !castle.contains(cell)).collect();
    (Just(free).prop_shuffle(), letters.rfind(['R', 'B']).unwrap() + 1..=letters.len()).prop_map(
        move |(cells, count)| {
            let pieces = cells.into_iter().zip(letters.chars().take(count));
            Table { cols, rows, letters: pieces.chain(castle.iter().map(|&cell| (cell, '#'))).collect() }
        },
    )
}

fn replayed(setup: &str, moves: &Value) -> Value {
    let found = report(&format!("{setup}turns: [{{side: red-black, remove: none, moves: {moves}}}]"));
    assert_eq!(found["verdict"], "legal", "{setup}{moves}");
    found
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_threat_wins_in_its_steps_and_nothing_is_shorter(
        table in scattered(4, 5, "RRRBBBS^G", vec![(1, 2), (1, 3), (2, 2), (2, 3)]),
        is_any_six: bool,
    ) {
        let reading = if is_any_six { "any-six" } else { "three-cells" };
        let setup = format!("board: {{castles: {{silver-gold: b3:c4}}}}\nrules: {{castle: {reading}}}\n{}", table.yaml());
        let shortest = table.fewest_steps(|pieces| {
            let besiegers = |cell| model::beside(cell).iter().filter(|next| pieces.contains(next)).count();
            let counts = table.cells_of("#").into_iter().map(besiegers);
            if is_any_six { counts.sum::<usize>() >= 6 } else { counts.filter(|&count| count == 2).count() >= 3 }
        });
        let threat = piped("threat - --json", &setup).exits(0).json()["red-black"].clone();
        prop_assert_eq!(&threat["steps"], &json!(shortest), "{}", setup);
        if shortest.is_some() {
            let found = replayed(&setup, &threat["moves"]);
            prop_assert_eq!(&found["turns"][0]["steps"], &threat["steps"]);
            prop_assert_eq!(&found["winner"], &json!({"side": "red-black", "by": "castle"}));
        }
    }

    #[test]
    fn a_plan_fills_its_cells_in_its_steps_and_nothing_is_shorter(
        table in scattered(4, 4, "RRBBS^GS^", Vec::new()),
        targets in subsequence((0..16).map(|index| (index / 4, index % 4)).collect::<Vec<Cell>>(), 1..=4),
    ) {
        let targets: BTreeSet<Cell> = targets.into_iter().collect();
        let names: Vec<String> = targets.iter().copied().map(model::name).collect();
        let run = piped(&format!("plan - --json --side red-black --occupy {}", names.join(",")), table.yaml());
        let Some(shortest) = table.fewest_steps(|pieces| pieces.is_superset(&targets)) else {
            prop_assert_ne!(run.code, 0);
            return Ok(());
        };
        let plan = run.exits(0).json();
        let found = replayed(&table.yaml(), &plan["moves"]);
        prop_assert_eq!((&plan["steps"], &found["turns"][0]["steps"]), (&json!(shortest), &json!(shortest)));
        let standing = [strings(&found["position"]["red"]), strings(&found["position"]["black"])].concat();
        prop_assert!(names.iter().all(|name| standing.contains(&name.as_str())));
    }
}

#[test]
fn the_example_game_is_lost_only_to_two_sixes() {
    let threat = &batog("threat tests/data/games/example-game.yaml --turn 19 --json").exits(0).json()["red-black"];
    assert_eq!([&threat["steps"], &threat["roll"], &threat["chance"]], [117, 12, 1]);
}

#[test]
fn the_castle_scenario_has_no_idle_step() {
    let found = batog("threat scenarios/castle-encirclement.yaml --turn 0 --json").exits(0).json();
    assert_eq!(found["red-black"]["steps"], 120);
}

#[test]
fn a_threat_beyond_any_roll_has_no_chance() {
    let threat = &piped("threat - --json", "position: {red: a1:f1}").exits(0).json()["red-black"];
    assert!(threat["steps"].as_u64().unwrap() > 120);
    assert_eq!((&threat["roll"], &threat["chance"]), (&Value::Null, &json!(0)));
}

#[test]
fn a_plan_pastes_under_turns() {
    let setup = "board: {size: 9x12}\nposition: {black: a1:i1}\n";
    let turn = piped("plan - --side black --occupy e2:e10", setup).exits(0).out;
    let found = report(&format!("{setup}turns:\n{turn}"));
    assert_eq!(strings(&found["position"]["black"]), ["e2", "e3", "e4", "e5", "e6", "e7", "e8", "e9", "e10"]);
    // 1 + … + 9 steps up, and 4 + 3 + 2 + 1 sideways from each wing.
    assert_eq!(found["turns"][0]["steps"], 45 + 20);
}

#[test]
fn a_plan_of_over_120_steps_is_refused() {
    piped("plan - --side red --occupy a26:f26", "position: {red: a1:f1}").exits(1).says("150");
}

#[test]
fn a_threat_is_drawn() {
    let desk = Desk::new().with("gap.yaml", text_of("scenarios/castle-encirclement.yaml"));
    desk.batog("threat gap.yaml --turn 0 -o out").exits(0);
    assert_eq!(desk.names("out"), ["gap-threat.png", "gap-threat.svg"]);
    assert!(desk.text("out/gap-threat.svg").contains("120 steps"));
}

#[test]
fn a_plan_for_a_whole_army_is_counted_exactly() {
    let steps = |setup: &str, targets: &str| {
        piped(&format!("plan - --json --side red --occupy {targets}"), setup).exits(1).json()["steps"].take()
    };
    // A block of 28 by 28 goes 78 cells right and 79 up.
    assert_eq!(steps("{board: 128x128, position: {red: a1:ab28}}", "ca80:db107"), 784 * (78 + 79));
    // All 130 pass the gap on a6, and a piece walks as far from it as to it: (0 + … + 25) × 5 across and (1 + … + 5) × 26 up.
    let walled = "{board: 26x11, position: {red: a1:z5, gold: b6:z6}}";
    assert_eq!(steps(walled, "a7:z11"), 2 * (325 * 5 + 15 * 26));
    piped("plan - --side red --occupy a7:z11", walled.replace("b6", "a6")).exits(1).says("no way");
}
