//! `plan --kill`, `--most`, `--reach` and `--append`, and `review`.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::support::model::{self, Cell, Readings, Table, reachable, scattered};
use crate::support::{Desk, batog, files_under, piped, project, report, seeded, strings, text_of};

const EXAMPLE: &str = "scenarios/example-game.yaml";
const CLUB: &str = "tests/data/referee/club-game.yaml";

/// Ten pieces in and beside one free column, and enemies above them.
fn ram_ground() -> impl Strategy<Value = Table> {
    (scattered(1, 9, "^^^^^"), scattered(1, 13, &"R".repeat(10)), scattered(2, 3, "SSG^")).prop_map(
        |(villages, pieces, above)| {
            let mut table = Table { cols: 2, rows: 12, letters: BTreeMap::new() };
            table.letters.extend(villages.letters.into_iter().map(|((_, row), letter)| ((1, row), letter)));
            table.letters.extend(above.letters.into_iter().map(|((col, row), letter)| ((col, row + 9), letter)));
            let free: Vec<Cell> = (0..18).map(|at| (at / 9, at % 9)).filter(|&cell| table.at(cell) == '.').collect();
            table.letters.extend(pieces.letters.into_keys().map(|(_, index)| (free[index as usize], 'R')));
            table
        },
    )
}

/// Whether the moves that end in `now` can remove `victim`, with its Rams or without any.
fn can_kill(start: &Table, now: &Table, victim: Cell, readings: &Readings) -> bool {
    // With one victim, no attacker is needed twice.
    let shared = Readings::from_iter(readings.clone().into_iter().chain([("attackers", "shared")]));
    let unarmed = Readings::from_iter(shared.clone().into_iter().chain([("ram-line", "built")]));
    [now.strike(&start.cells_of("RB"), &shared), now.strike(&now.cells_of("RB"), &unarmed)]
        .iter()
        .any(|strike| strike.pierced.contains(&victim) || strike.killed.contains(&victim))
}

/// What `check` says of a plan's JSON, written as the only turn.
fn replayed(setup: &str, plan: &Value) -> Value {
    let turn = json!({"side": plan["side"], "moves": plan["moves"], "rams": plan["rams"], "remove": plan["remove"]});
    let found = report(&format!("{setup}turns: [{turn}]"));
    assert_eq!((&found["verdict"], &found["turns"][0]["steps"]), (&json!("legal"), &plan["steps"]), "{setup}{plan}");
    assert_eq!(found["turns"][0]["removed"], plan["remove"]);
    found
}

fn check_kill(table: &Table, victim: Index, readings: &Readings) {
    let victim = *victim.get(&Vec::from_iter(table.cells_of("SG")));
    let fewest =
        reachable(table).into_iter().find(|(now, _)| can_kill(table, now, victim, readings)).map(|found| found.1);
    let setup = model::rules_yaml(readings) + &table.yaml();
    let run = piped(&format!("plan - --json --side red --kill {}", model::name(victim)), &setup);
    let plan = run.exits(i32::from(fewest.is_none())).json();
    assert_eq!([&plan["steps"], &plan["at_least"]], [&json!(fewest); 2], "{} in\n{setup}", model::name(victim));
    if fewest.is_some() {
        assert!(strings(&replayed(&setup, &plan)["turns"][0]["removed"]).contains(&model::name(victim).as_str()));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn one_piece_is_killed_in_the_fewest_steps(
        table in scattered(4, 4, "RRRSSG^^"), victim: Index, combination in 0..model::COMBINATIONS,
    ) {
        check_kill(&table, victim, &model::readings(combination));
    }

    #[test]
    fn a_ram_is_used_where_it_is_shortest(table in ram_ground(), victim: Index, combination in 0..48usize) {
        check_kill(&table, victim, &model::readings(combination));
    }

    #[test]
    fn two_pieces_are_killed_in_the_fewest_steps(table in scattered(4, 4, "RRRRSG^"), combination in 0..4usize) {
        let (readings, victims) = (model::readings(combination), table.cells_of("SG"));
        let kills_both = |now: &Table| now.strike(&BTreeSet::new(), &readings).killed == victims;
        let fewest = reachable(&table).into_iter().find(|(now, _)| kills_both(now)).map(|found| found.1);
        let setup = model::rules_yaml(&readings) + &table.yaml();
        let names: Vec<String> = victims.iter().copied().map(model::name).collect();
        let plan = piped(&format!("plan - --json --side red --kill {}", names.join(" ")), &setup).json();
        assert_eq!([&plan["steps"], &plan["at_least"]], [&json!(fewest); 2], "{}", setup);
    }

    #[test]
    fn on_a_small_board_no_turn_kills_more(table in scattered(4, 4, "RRRRRRSSGG^"), combination in 0..4usize) {
        let readings = model::readings(combination);
        let paid = reachable(&table).into_iter().filter(|&(_, steps)| steps <= 20);
        let most = paid.map(|(now, _)| now.strike(&BTreeSet::new(), &readings).killed.len()).max();
        let setup = model::rules_yaml(&readings) + &table.yaml();
        let plan = piped("plan - --json --side red --most --roll 2", &setup).exits(0).json();
        replayed(&setup, &plan);
        prop_assert_eq!((Some(strings(&plan["remove"]).len()), &plan["at_least"]), (most, &json!(most)), "{}", setup);
    }

    #[test]
    fn colours_reach_their_cells_in_the_fewest_steps(
        table in scattered(3, 4, "RRBBS^^"), colours in Just(vec!['R', 'R', 'B', 'B', '.', '.', '.', '.', '.']).prop_shuffle(),
    ) {
        let mut after = table.clone();
        let ground = (0..12).map(|index| (index / 4, index % 4)).filter(|&cell| ".RB".contains(table.at(cell)));
        after.letters.extend(ground.zip(colours));
        after.letters.retain(|_, letter| *letter != '.');
        let fewest = reachable(&table).into_iter().find(|(now, _)| *now == after).map(|found| found.1);
        let desk = Desk::new().with("game.yaml", table.yaml()).with("after.yaml", after.yaml());
        let plan = desk.batog("plan game.yaml --json --side red --reach after.yaml").exits(i32::from(fewest.is_none())).json();
        assert_eq!([&plan["steps"], &plan["at_least"]], [&json!(fewest); 2], "{}{}", table.yaml(), after.yaml());
        if fewest.is_some() {
            prop_assert_eq!(&replayed(&table.yaml(), &plan)["position"], &report(&after.yaml())["position"]);
        }
    }
}

fn position_yaml(file: &str, turn: usize) -> String {
    format!("position: {}\n", batog(&format!("show {file} --turn {turn} --json")).json()["position"])
}

/// Each turn as `check` tells it, with the position before it and the flags that ask about it.
fn played(file: &str) -> Vec<(Value, String, String)> {
    let turns = report(&text_of(file))["turns"].as_array().unwrap().clone();
    let ask = |(index, turn): (usize, Value)| {
        let flags = format!("--json --side {} --roll {}", turn["side"].as_str().unwrap(), turn["budget"]);
        (turn, position_yaml(file, index), flags)
    };
    turns.into_iter().enumerate().map(ask).collect()
}

#[test]
fn every_real_turn_is_found_from_its_two_positions() {
    for file in [EXAMPLE, CLUB, "tests/data/games/example-game.yaml"] {
        for (index, (turn, before, flags)) in played(file).into_iter().enumerate() {
            let desk = Desk::new().with("before.yaml", &before).with("after.yaml", position_yaml(file, index + 1));
            let plan = desk.batog(&format!("plan before.yaml --reach after.yaml {flags}")).exits(0).json();
            assert!(plan["fit"] == "fits" && plan["at_least"].as_u64() <= turn["steps"].as_u64(), "{plan}");
            assert_eq!(replayed(&before, &plan)["position"], report(&desk.text("after.yaml"))["position"]);
        }
    }
}

#[test]
fn every_kind_of_ram_is_told_from_what_it_leaves() {
    let mut kinds = BTreeSet::new();
    for file in files_under(&project("tests/data/cases")) {
        let (path, found) = (file.display(), report(&std::fs::read_to_string(&file).unwrap()));
        let [turn] = &found["turns"].as_array().unwrap()[..] else { continue };
        if found["verdict"] == "legal" && turn["rams"] != json!([]) {
            let side = turn["side"].as_str().unwrap();
            let plan = batog(&format!("plan {path} --turn 0 --json --side {side} --reach {path}")).exits(0).json();
            assert!(plan["remove"] == turn["removed"] && plan["steps"].as_u64() <= turn["steps"].as_u64(), "{path}");
            let rams = turn["rams"].as_array().unwrap();
            kinds.insert((rams.len(), rams[0]["length"].as_u64().unwrap(), strings(&rams[0]["pierced"]).len()));
        }
    }
    // So many Rams, of this length, through so many pieces.
    assert!(
        kinds.is_superset(&[(1, 9, 1), (1, 9, 2), (1, 11, 2), (2, 9, 1), (2, 11, 2), (3, 9, 1)].into()),
        "{kinds:?}"
    );
}

#[test]
fn the_most_is_no_less_than_the_example_game_killed() {
    let bloody: Vec<_> = played(EXAMPLE).into_iter().filter(|(turn, ..)| turn["removed"] != json!([])).collect();
    assert_eq!(bloody.len(), 5);
    for (turn, before, flags) in bloody {
        let plan = piped(&format!("plan - --most {flags}"), &before).exits(0).json();
        replayed(&before, &plan);
        assert!(plan["steps"].as_u64() <= turn["budget"].as_u64());
        assert!(strings(&plan["remove"]).len() >= strings(&turn["removed"]).len(), "{plan}");
    }
}

#[test]
fn a_ram_of_one_colour_is_built_when_the_reading_wants_it() {
    // The black piece steps out of the line and the red one in. No pair can reach the wall.
    let setup =
        "board: 3x10\nrules: {ram-colours: single}\nposition: {red: b1:b4 b6:b9 a5, black: b5, silver: a10:c10}\n";
    let plan = piped("plan - --json --side red --kill b10", setup).exits(0).json();
    assert_eq!((&plan["steps"], &plan["rams"]), (&json!(2), &json!(["b9 up"])));
}

#[test]
fn a_kill_tells_its_chance() {
    // 12 steps up, and 13 up and one across: a roll of 3 or more fails only on two ones.
    let setup = "board: 2x14\nposition: {red: a1:b1, silver: a14}\n";
    piped("plan - --side red --kill a14", setup).exits(0).says("25 steps").says("35 chances in 36");
    piped("plan - --side red --kill a14 --roll 1+1", setup).exits(1).says("cannot");
    piped("plan - --side red --kill a1", setup).exits(2).says("no piece of silver-gold is on a1");
    piped("plan - --side red --most", setup).exits(2).says("--roll");
    piped("plan - --side red --most --roll 13", setup).exits(2).says("2 to 12");
    piped("plan - --side red --most --roll 7 --kill a14", setup).exits(2);
}

#[test]
fn a_position_that_no_turn_leads_to_is_explained() {
    let game = "board: 3x30\nposition: {red: a1, black: b1, silver: c30}";
    for (after, code, phrase) in [
        ("board: 3x30\nposition: {red: a21, black: b1, silver: c30}", 0, "fits"),
        ("board: 3x30\nposition: {red: a22, black: b1, silver: c30}", 1, "cannot"),
        ("board: 3x30\nposition: {red: a1, black: b1, silver: c29}", 1, "piece on c29 was not there"),
        ("board: 3x30\nposition: {red: a1:b1, silver: c30}", 1, "red has 1 on the board before and 2 after"),
        ("board: 3x30\nposition: {red: a1, black: b1}", 1, "no way under this reading: c30"),
        ("board: 3x3", 2, "a board of 3x3"),
        ("board: 3x30\nturns: [{side: red, moves: [a1-a2]}]", 2, "breaks a rule"),
    ] {
        let desk = Desk::new().with("game.yaml", game).with("after.yaml", after);
        desk.batog("plan game.yaml --side red --reach after.yaml --roll 2").exits(code).says(phrase);
    }
}

#[test]
fn no_piece_moves_twice_to_build_a_ram() {
    let plan = batog(&format!("plan {CLUB} --turn 2 --json --side red --occupy e8:e16")).exits(0).json();
    assert!(strings(&plan["moves"]).len() <= 9, "{plan}");
}

#[test]
fn a_plan_warns_when_it_opens_its_own_contour() {
    let setup = "board: 3x5\nposition: {red: a2:c2 a3, silver: c5}\n";
    piped("plan - --side red --occupy a3 a4 a5", setup).exits(0).says("opens the Contour of red-black");
    assert_eq!(piped("plan - --side red --occupy a4", setup).exits(0).err, "");
}

#[test]
fn a_turn_is_appended_in_utf_8_with_a_note_if_the_file_was_not() {
    let start = "title: Партия # заметка\r\nboard: 3x3\r\nposition: {red: a1 c1, silver: b3 a3}\r\n";
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| encoding_rs::WINDOWS_1251.encode(text).0.into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for encoded in encodings {
        let desk = Desk::new().with("game.yaml", encoded(start));
        let first =
            desk.batog("plan game.yaml --side red --kill b3 --roll 3+4 --append -o out").exits(0).says("as turn 1");
        let second = desk.batog("plan game.yaml --side silver --occupy a2 --append").exits(0).says("as turn 2");
        assert_eq!(first.words().contains("now saved as UTF-8"), encoded(start) != start.as_bytes());
        assert!(!second.words().contains("UTF-8"));
        assert!(desk.text("game.yaml").starts_with(start) && desk.text("game.yaml").ends_with("]\r\n"));
        let turns = desk.batog("check game.yaml --json").exits(0).json()["turns"].take();
        assert_eq!(
            [&turns[0]["removed"], &turns[0]["budget"], &turns[1]["steps"]],
            [&json!(["b3"]), &json!(70), &json!(1)]
        );
        assert_eq!(desk.names(""), ["game.yaml", "out/game-plan.png", "out/game-plan.svg"]);
    }
}

#[test]
fn a_turn_is_appended_to_json_and_to_a_single_turn() {
    let json = "{\n  \"position\": \"R . . S\",\n  \"turns\": [{\"side\": \"silver\"}]\n}\n";
    let desk = Desk::new().with("a.json", json).with("b.yaml", "position: R . . S\nturns:\n  side: silver  # waits\n");
    for file in ["a.json", "b.yaml"] {
        desk.batog(&format!("plan {file} --side red --occupy b1 --append")).exits(0).says("as turn 2");
    }
    let turns = serde_json::from_str::<Value>(&desk.text("a.json")).unwrap()["turns"].take();
    assert_eq!((&turns[0], &turns[1]["moves"]), (&json!({"side": "silver"}), &json!(["a1-b1"])));
    assert!(desk.text("b.yaml").contains("turns:\n  - side: silver  # waits\n  - side: red-black\n"));
}

#[cfg(unix)]
#[test]
fn a_save_made_during_the_search_is_not_overwritten() {
    use std::io::Write;
    let desk = Desk::new().with("game.yaml", "position: R . . S\n");
    std::process::Command::new("mkfifo").arg(desk.path("after.yaml")).status().unwrap();
    std::thread::scope(|scope| {
        let plan = scope.spawn(|| desk.batog("plan game.yaml --side red --reach after.yaml --append"));
        // The pipe opens once the game has been read.
        let mut after = std::fs::File::options().write(true).open(desk.path("after.yaml")).unwrap();
        desk.write("game.yaml", "position: R . . S  # mine\n");
        after.write_all(b"position: . R . S").unwrap();
        drop(after);
        plan.join().unwrap().exits(2).says("was changed while");
    });
    assert_eq!((desk.text("game.yaml").as_str(), desk.names("").len()), ("position: R . . S  # mine\n", 1));
}

#[test]
fn nothing_is_appended_that_would_not_stand() {
    let game =
        "board: 3x30\nrules: {flank: opposite}\nposition: {red: a1 c1, silver: a3 c30}\nturns: [{side: silver}]\n";
    let desk = Desk::new().with("game.yaml", game);
    for (flags, code) in [
        ("--side silver --occupy b3", 2),
        ("--side silver --occupy b3 --turn 1", 2),
        ("--side red --occupy a30 --roll 2", 1),
        ("--side red --kill a3 --rule flank=any", 2),
    ] {
        desk.batog(&format!("plan game.yaml --append {flags}")).exits(code);
        assert_eq!((desk.text("game.yaml"), desk.names("").len()), (game.to_owned(), 1));
    }
    piped("plan - --side red --occupy b1 --append", game).exits(2).says("needs a file");
}

#[test]
fn a_turn_that_another_repeats_by_an_anchor_is_named_and_left_alone() {
    let game = "position: R . . S\nturns:\n  - side: silver\n  - &wait {side: red}\n  - side: silver\n  - *wait\n";
    let desk = Desk::new().with("game.yaml", game);
    desk.batog("plan game.yaml --turn 1 --side red --occupy b1 --append").exits(2).says("at line 4 cannot be changed");
    assert_eq!(desk.text("game.yaml"), game);
}

#[test]
fn a_review_finds_the_win_that_the_roll_allowed() {
    let turns = batog(&format!("review {CLUB} --json")).exits(0).json()["turns"].take();
    let missed: Vec<Option<u64>> =
        turns.as_array().unwrap().iter().map(|turn| turn["missed"]["steps"].as_u64()).collect();
    assert_eq!(missed, [None, None, None, None, None, None, Some(83), None]);
    assert_eq!(turns[5]["handed_over"], batog(&format!("threat {CLUB} --turn 6 --json")).json()["wins"]["red-black"]);
    batog(&format!("review {CLUB} --turn 7")).exits(0).says("Упущена победа").says("83").says("110");
}

#[test]
fn a_review_draws_each_finding() {
    let desk = Desk::new().with("game.yaml", text_of(EXAMPLE));
    let run = desk.batog("review game.yaml --turn 6 -o out").exits(0);
    run.says("117 steps with a roll of 12, 1 chance in 36").says("opens the Contour of silver-gold");
    assert_eq!(desk.names("out").len(), 6);
    assert!(desk.text("out/game-review-6-threat.svg").contains("117 steps"));
}

#[test]
fn a_review_names_the_pieces_that_were_spared() {
    let game = "position: |\n  RSR.RSR\nturns: [{side: red, remove: b1}, {pass: true}, {undo: true}]";
    piped("review -", game).exits(0).says("left on the board: f1");
    let turns = piped("review - --json", game).json()["turns"].take();
    assert_eq!((&turns[0]["kills_left"], turns.as_array().unwrap().len()), (&json!(["f1"]), 2));
}

#[cfg(unix)]
#[test]
fn a_turn_is_appended_through_a_link_and_the_file_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::new().with("games/real.yaml", "position: start\n");
    std::fs::set_permissions(desk.path("games/real.yaml"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("games/real.yaml", desk.path("link.yaml")).unwrap();
    desk.batog("plan link.yaml --side red --occupy b8 --append").exits(0);
    assert!(desk.path("link.yaml").is_symlink() && desk.text("games/real.yaml").contains("b7-b8"));
    assert_eq!(desk.path("games/real.yaml").metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
