//! Every kind of win, and the defence against it.

use std::collections::BTreeSet;

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::model::{self, Cell, Readings, Table, reachable, scattered};
use crate::support::{Desk, batog, piped, report, seeded, strings, text_of};

const EXAMPLE: &str = "scenarios/example-game.yaml";

/// A diagram's rows, top first, with `letters` shuffled over its `?` cells.
fn drawn(rows: &'static [&str], letters: &str) -> impl Strategy<Value = Table> + use<> {
    let count = rows.concat().matches('?').count() as i32;
    scattered(1, count, letters).prop_map(|shuffled| {
        let mut next = (0..).map(|at| shuffled.at((0, at)));
        let cells = (0..rows[0].len()).flat_map(|col| rows.iter().rev().map(move |row| row.as_bytes()[col] as char));
        Table::new(
            rows.len() as i32,
            &Vec::from_iter(cells.map(|it| if it == '?' { next.next().unwrap() } else { it })),
        )
    })
}

/// Both castles are in corners, where no six can stand round them.
const ARENA: [&str; 4] = ["???##", "???##", "##???", "##???"];
/// A lane for a Ram leads up to the side of the castle.
const LANE: [&str; 13] =
    ["????", "?##?", "?##?", "R???", "R^^^", "R^^^", "R^^^", "R^^^", "R^^^", "R^^^", "R^^^", "R^^^", "?^^^"];
const YARD: [&str; 6] = ["^^^^", "????", "????", "?##?", "?##?", "????"];

fn takes_castle(table: &Table, pieces: &BTreeSet<Cell>, readings: &Readings) -> bool {
    let besiegers =
        table.cells_of("#").into_iter().map(|cell| model::beside(cell).iter().filter(|it| pieces.contains(it)).count());
    let counts: Vec<usize> = besiegers.collect();
    counts.iter().filter(|&&count| count == 2).count() >= 3
        || (readings["castle"] == "any-six" && counts.iter().sum::<usize>() >= 6)
}

/// Red-black's win as `threat` gives it, once `check` has agreed.
fn checked_win(setup: &str) -> Value {
    let found = piped("threat - --json", setup).exits(0).json();
    let win = &found["wins"]["red-black"];
    if !win.is_null() {
        let turn = json!({"side": "red", "moves": win["moves"], "rams": win["rams"], "remove": win["remove"]});
        let played = report(&format!("{setup}turns: [{turn}]"));
        assert_eq!([&played["winner"]["by"], &played["turns"][0]["steps"]], [&win["by"], &win["steps"]], "{setup}");
    }
    assert_eq!(found["cut_short"], false, "{setup}");
    win.clone()
}

/// The enemy's chance of 36, and whether red-black's Contour is open.
fn danger(setup: &str) -> (usize, bool) {
    let steps = piped("threat - --json", setup).json()["wins"]["silver-gold"]["steps"].as_u64();
    let throws = (1..=6).flat_map(|a| (1..=6).map(move |b| (a + b) * 10));
    (
        throws.filter(|&budget| steps.is_some_and(|steps| steps <= budget)).count(),
        report(setup)["contours"]["red-black"] == "open",
    )
}

fn check_defence(table: &Table, readings: &Readings) {
    let rules = model::rules_yaml(readings);
    let after = |(mut now, _): (Table, usize)| {
        let killed = now.strike(&BTreeSet::new(), readings).killed;
        now.letters.retain(|cell, _| !killed.contains(cell));
        danger(&(rules.clone() + &now.yaml()))
    };
    let least = reachable(table).into_iter().filter(|&(_, steps)| steps <= 20).map(after).min().unwrap();
    let desk = Desk::new().with("game.yaml", rules.clone() + &table.yaml());
    desk.batog("plan game.yaml --side red --defend --roll 2 --append").exits(0);
    assert_eq!(danger(&desk.text("game.yaml")), least, "{}", desk.text("game.yaml"));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn annihilation_is_found_in_the_fewest_steps(table in drawn(&ARENA, "RRRRSG^"), combination in 0..4usize) {
        let readings = model::readings(combination);
        let kills_all = |now: &Table| now.strike(&BTreeSet::new(), &readings).killed == now.cells_of("SG");
        let fewest = reachable(&table).into_iter().find(|(now, _)| kills_all(now)).map(|found| found.1);
        let setup = model::rules_yaml(&readings) + &table.yaml();
        prop_assert_eq!(&checked_win(&setup)["steps"], &json!(fewest), "{}", setup);
    }

    #[test]
    fn a_castle_is_taken_in_the_fewest_steps_with_or_without_a_ram(
        table in prop_oneof![drawn(&LANE, "RRRRRRSS"), drawn(&LANE, "RRRRRRRSSS")], combination in 0..24usize, is_any_six: bool,
    ) {
        let readings = model::readings(combination + 192 * usize::from(is_any_six));
        let wins = |now: &Table| {
            // The lane has room for one Ram, and only one that goes up reaches the castle.
            let rammed = now.strike_with(|(_, row)| row > 4, &BTreeSet::new(), &readings).movers_after;
            [now.cells_of("RB"), rammed].iter().any(|it| takes_castle(now, it, &readings))
        };
        let fewest = reachable(&table).into_iter().find(|(now, _)| wins(now)).map(|found| found.1);
        let setup = model::rules_yaml(&readings) + &table.yaml();
        prop_assert_eq!(&checked_win(&setup)["steps"], &json!(fewest), "{}", setup);
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn no_turn_guards_a_castle_better(table in drawn(&YARD, "RRSSSSSS^"), combination in 0..2usize) {
        check_defence(&table, &model::readings(combination));
    }

    #[test]
    fn no_turn_escapes_annihilation_better(table in drawn(&ARENA, "RRSSSS^"), combination in 0..4usize) {
        check_defence(&table, &model::readings(combination));
    }
}

#[test]
fn a_ram_takes_a_castle_that_no_walk_does() {
    let file = "tests/data/rulings/ram-wins.yaml";
    let win = json!({"by": "castle", "steps": 0, "moves": [], "remove": ["m23"], "rams": ["m22 up"]});
    let found = batog(&format!("threat {file} --json")).json();
    assert_eq!([&found["wins"]["red-black"], &found["red-black"]], [&win, &Value::Null]);
    assert_eq!(batog(&format!("review {file} --json")).json()["turns"][0]["handed_over"], win);
    batog(&format!("threat {file}")).says("with a Ram in 0 steps").says("Not searched");
    batog(&format!("plan {file} --side red --most --roll 2"))
        .exits(0)
        .says("moves: [] rams: [m22 up]")
        .says("This turn wins");
}

#[test]
fn a_review_sees_annihilation_handed_over_and_missed_and_counts_the_armies() {
    let file = "tests/data/rulings/last-piece.yaml";
    let turns = batog(&format!("review {file} --json")).json()["turns"].take();
    for win in [&turns[0]["handed_over"], &turns[1]["missed"]] {
        assert_eq!([&win["by"], &win["steps"]], [&json!("annihilation"), &json!(2)]);
    }
    assert_eq!(turns[0]["armies"], json!({"red-black": 2, "silver-gold": 1}));
    batog(&format!("review {file}")).says("red-black 2, silver-gold 1").says("There was a defence");
    piped("review -", text_of(file) + "fragment: true\n").says("No missed win").says("since this is not a whole game");
}

#[test]
fn the_most_gives_way_to_a_win_and_any_plan_warns_of_the_one_that_it_hands_over() {
    let plan = |flags: &str| batog(&format!("plan tests/data/rulings/most-loses.yaml --side red {flags}")).exits(0);
    plan("--most --roll 2").says("takes the castle in 6 steps").says("hand over a win").says("on any roll");
    assert!(plan("--kill q4").err.contains("36 chances in 36"));
    assert_eq!(plan("--kill q4 --json").json()["handed_over"]["by"], "castle");
    assert_eq!(plan("--defend --roll 2 --json").json()["wins_by"], "castle");
}

#[test]
fn the_example_game_could_have_been_held_in_turns_3_and_6() {
    let turns = batog(&format!("review {EXAMPLE} --json")).json()["turns"].take();
    for (turn, side, enemy, roll) in [(3, "red-black", "silver-gold", "2+2"), (6, "silver-gold", "red-black", "3+2")] {
        let plan = batog(&format!("plan {EXAMPLE} --turn {} --side {side} --defend --roll {roll} --json", turn - 1))
            .exits(0)
            .json();
        let before = batog(&format!("show {EXAMPLE} --turn {} --json", turn - 1)).json()["position"].take();
        let played =
            json!({"side": side, "roll": roll, "moves": plan["moves"], "rams": plan["rams"], "remove": plan["remove"]});
        let game = json!({"position": before, "turns": [played]}).to_string();
        assert_eq!(piped("threat - --json", &game).exits(0).json()["wins"][enemy], Value::Null);
        assert_eq!(
            [&report(&game)["contours"][side], &turns[turn - 1]["defence"]["moves"]],
            [&json!("closed"), &plan["moves"]]
        );
    }
}

#[test]
fn a_defence_closes_the_contour_when_the_roll_pays_for_it() {
    // Two pieces fill the two gaps in 1 + 4 steps; with the intruder inside, it has to be killed as well.
    for (silver, removed) in [("b20:g25", 0), ("b20:g25 k9", 1)] {
        let setup = format!("position: {{red: a10:e10 g10:s10 u10:z10 f9 t6 j8 l8, silver: {silver}}}\n");
        let desk = Desk::new().with("game.yaml", setup);
        let plan = desk.batog("plan game.yaml --side red --defend --roll 2 --append --json").exits(0).json();
        assert_eq!((danger(&desk.text("game.yaml")), strings(&plan["remove"]).len()), ((0, false), removed));
    }
}
