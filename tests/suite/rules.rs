//! Seeded properties of the rules engine.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

use crate::support::model::{self, COLOURS, COMBINATIONS, Cell, Readings, Table};
use crate::support::{report, seeded, strings};

const STAND_STILL: &str = "turns: [{side: red-black}]";

/// Too small for a Ram, and crowded, so that attackers are contested.
fn melee() -> impl Strategy<Value = Table> {
    (2..=5, 2..=5usize).prop_flat_map(|(rows, cols)| {
        prop::collection::vec(select(&['R', 'B', 'R', 'B', 'S', 'G', 'S', '.', '^'][..]), rows as usize * cols)
            .prop_map(move |letters| Table::new(rows, &letters))
    })
}

/// Columns of about a Ram's length at a wall, with a few cells changed at random.
fn siege() -> impl Strategy<Value = Table> {
    let column = (select(&[0, 0, 8, 9, 10, 11, 12][..]), select(&[0, 1, 1, 1, 2, 2, 3][..]), 0..24usize);
    let changes = prop::collection::vec((any::<Index>(), select(&['R', 'S', 'G', '.', '^'][..])), 0..7);
    (prop::collection::vec(column, 3..=4), 14..=16usize, changes).prop_map(|(columns, rows, changes)| {
        let letter = |(length, depth, reds): (usize, usize, usize), row: usize| match row {
            0..12 if row + length >= 12 => {
                if row + 16 < reds {
                    'R'
                } else {
                    'B'
                }
            }
            12.. if row < 12 + depth => 'S',
            _ => '.',
        };
        let mut letters: Vec<char> =
            columns.into_iter().flat_map(|column| (0..rows).map(move |row| letter(column, row))).collect();
        changes.into_iter().for_each(|(index, letter)| *index.get_mut(&mut letters) = letter);
        Table::new(rows as i32, &letters)
    })
}

fn cells(list: &Value) -> BTreeSet<Cell> {
    strings(list).into_iter().map(model::cell).collect()
}

fn agrees_with_brute_force(table: &Table, readings: &Readings, stepper: Index) -> Result<(), TestCaseError> {
    // The last step into the position is played, so that a line can count as built.
    let movers = table.cells_of("RB");
    let steps = movers.iter().flat_map(|&to| model::beside(to).map(|from| (from, to)));
    let steps: Vec<(Cell, Cell)> = steps.filter(|&(from, _)| table.at(from) == '.').collect();
    let (mut start, mut turns) = (table.clone(), STAND_STILL.to_owned());
    if !steps.is_empty() {
        let (from, to) = *stepper.get(&steps);
        start.letters.insert(from, table.at(to));
        start.letters.remove(&to);
        turns = format!("turns: [{{moves: [{}-{}]}}]", model::name(from), model::name(to));
    }
    let yaml = start.yaml() + &model::rules_yaml(readings) + &turns;
    let (found, wanted) = (report(&yaml), table.strike(&start.cells_of("RB"), readings));
    let (turn, position) = (&found["turns"][0], &found["position"]);
    let aim = |ram: &Value| format!("{} {}", ram["head"].as_str().unwrap(), ram["direction"].as_str().unwrap());
    prop_assert_eq!(turn["rams"].as_array().unwrap().iter().map(aim).collect::<Vec<_>>(), wanted.rams, "{}", yaml);
    prop_assert_eq!(cells(&turn["removed"]), &wanted.pierced | &wanted.killed, "{}", yaml);
    prop_assert_eq!(&cells(&position["red"]) | &cells(&position["black"]), wanted.movers_after, "{}", yaml);
    Ok(())
}

fn pair_kills(table: &Table, readings: &Readings, side: &str) -> usize {
    let yaml = format!("{}{}turns: [{{side: {side}}}]", table.yaml(), model::rules_yaml(readings));
    report(&yaml)["turns"][0]["kills"].as_array().unwrap().len()
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn rams_and_kills_equal_brute_force_under_all_384_readings(table in siege(), stepper: Index) {
        for combination in 0..COMBINATIONS {
            agrees_with_brute_force(&table, &model::readings(combination), stepper)?;
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn rams_and_kills_equal_brute_force(table in siege(), combination in 0..COMBINATIONS, stepper: Index) {
        agrees_with_brute_force(&table, &model::readings(combination), stepper)?;
    }

    #[test]
    fn contested_kills_equal_brute_force(table in melee(), stepper: Index) {
        // The first four combinations are those of `flank` and `attackers`.
        for combination in 0..4 {
            agrees_with_brute_force(&table, &model::readings(combination), stepper)?;
        }
    }

    #[test]
    fn pieces_leave_only_by_removal(table in prop_oneof![siege(), melee()], combination in 0..COMBINATIONS) {
        let found = report(&(table.yaml() + &model::rules_yaml(&model::readings(combination)) + STAND_STILL));
        let removed = cells(&found["turns"][0]["removed"]);
        prop_assert!(removed.is_subset(&table.cells_of("SG")));
        for (letter, colour) in COLOURS {
            let (before, after) = (table.cells_of(&letter.to_string()), cells(&found["position"][colour]));
            if "RB".contains(letter) {
                prop_assert_eq!(after.len(), before.len());
            } else {
                prop_assert_eq!(after, &before - &removed);
            }
        }
    }

    #[test]
    fn turning_mirroring_and_swapping_sides_keep_the_number_of_kills(table in melee(), combination in 0..4usize) {
        let readings = model::readings(combination);
        let kills = pair_kills(&table, &readings, "red-black");
        let changed = |change: &dyn Fn(Cell, char) -> (Cell, char)| {
            table.letters.iter().map(|(&cell, &letter)| change(cell, letter)).collect()
        };
        let letters = changed(&|(col, row), letter| ((table.rows - 1 - row, col), letter));
        prop_assert_eq!(pair_kills(&Table { cols: table.rows, rows: table.cols, letters }, &readings, "red-black"), kills);
        let letters = changed(&|(col, row), letter| ((table.cols - 1 - col, row), letter));
        prop_assert_eq!(pair_kills(&Table { letters, ..table.clone() }, &readings, "red-black"), kills);
        let letters = changed(&|cell, letter| (cell, b"SGRB^"["RBSG^".find(letter).unwrap()] as char));
        prop_assert_eq!(pair_kills(&Table { letters, ..table.clone() }, &readings, "silver-gold"), kills);
    }

    #[test]
    fn the_default_victims_can_be_listed_but_not_with_one_more(table in melee(), combination in 0..2usize) {
        let setup = table.yaml() + &model::rules_yaml(&model::readings(combination));
        let turn = report(&(setup.clone() + STAND_STILL))["turns"][0].clone();
        let listing = |cells: &[&str]| report(&format!("{setup}turns: [{{side: red, remove: [{}]}}]", cells.join(", ")));
        let removed = strings(&turn["removed"]);
        prop_assert_eq!(&listing(&removed)["turns"][0]["removed"], &turn["removed"]);
        for spared in strings(&turn["spared"]) {
            prop_assert_eq!(&listing(&[&removed[..], &[spared]].concat())["violation"]["rule"], "one-kill-each");
        }
    }
}
