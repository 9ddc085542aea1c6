//! What lies outside a window is unknown, not empty.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};

use crate::support::model::{self, COLOURS, Cell, DIRECTIONS};
use crate::support::{Desk, batog, piped, report, strings, text_of};

const GAMES: [&str; 2] = ["scenarios/example-game.yaml", "tests/data/referee/club-game.yaml"];

type Pieces = BTreeMap<Cell, char>;

struct Dice(TestRng);

impl Dice {
    fn new() -> Self {
        Self(TestRng::from_seed(RngAlgorithm::XorShift, b"the roses, 1455."))
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn pick<T: Copy>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let items = Vec::from_iter(items);
        items.get(self.below(items.len().max(1))).copied()
    }

    /// One that holds `cell`, and does not begin at a1.
    fn window(&mut self, cell: Cell) -> Window {
        let mut side = |at: i32| ((at - self.below(8) as i32).max(0), (at + self.below(8) as i32).min(25));
        let ((left, right), (bottom, top)) = (side(cell.0), side(cell.1));
        if (left, bottom) == (0, 0) {
            self.window((cell.0, cell.1 + 1))
        } else {
            Window([(left, bottom), (right, top)])
        }
    }
}

struct Window([Cell; 2]);

impl Window {
    fn shows(&self, (col, row): Cell) -> bool {
        let [low, high] = self.0;
        (low.0..=high.0).contains(&col) && (low.1..=high.1).contains(&row)
    }

    fn yaml(&self, pieces: &Pieces) -> String {
        let [low, high] = self.0;
        let across =
            |letter: &dyn Fn(i32) -> char| (low.0..=high.0).map(|col| format!(" {}", letter(col))).collect::<String>();
        let row = |row: i32| format!("  {:2}{}\n", row + 1, across(&|col| *pieces.get(&(col, row)).unwrap_or(&'.')));
        let rows: String = (low.1..=high.1).rev().map(row).collect();
        format!("board: war-of-the-roses\nposition: |2\n{rows}    {}\n", across(&|col| (b'a' + col as u8) as char))
    }
}

/// Each turn as `check` tells it, with the pieces before and after.
fn real_turns() -> Vec<(Value, [Pieces; 2])> {
    let pieces = |file: &str, turn: usize| -> Pieces {
        let armies = batog(&format!("show {file} --turn {turn} --json")).json()["position"].take();
        COLOURS
            .iter()
            .flat_map(|&(letter, name)| {
                Vec::from_iter(strings(&armies[name]).into_iter().map(|it| (model::cell(it), letter)))
            })
            .collect()
    };
    let of_game = |file: &'static str| {
        let turns = report(&text_of(file))["turns"].as_array().unwrap().clone();
        turns.into_iter().enumerate().map(move |(index, turn)| (turn, [pieces(file, index), pieces(file, index + 1)]))
    };
    GAMES.into_iter().flat_map(of_game).collect()
}

fn dispute(yaml: &str) -> Value {
    let scenario = batog::Scenario::parse(yaml).unwrap_or_else(|error| panic!("{error}\n{yaml}"));
    serde_json::from_str(&scenario.dispute_json(batog::Lang::En)).unwrap()
}

/// A few moves near the enemy, with the Rams and removals named, held back or left to the default.
fn random_turn(dice: &mut Dice, pieces: &Pieces, window: &Window, own: &str) -> Value {
    let seen = |is_own| {
        Vec::from_iter(
            pieces
                .iter()
                .filter(|(cell, letter)| window.shows(**cell) && own.contains(**letter) == is_own)
                .map(|it| *it.0),
        )
    };
    let (friends, enemies) = (seen(true), seen(false));
    let posts = enemies
        .iter()
        .flat_map(|&cell| model::beside(cell))
        .filter(|cell| window.shows(*cell) && !pieces.contains_key(cell));
    let (posts, mut moves, mut movers) = (Vec::from_iter(posts), Vec::new(), friends.clone());
    for _ in 0..dice.below(3) {
        let Some((from, to)) = dice.pick(movers.clone()).zip(dice.pick(posts.clone())) else { break };
        movers.retain(|&cell| cell != from);
        let corner = Some((from.0, to.1)).filter(|corner| ![from, to].contains(corner)).map(|it| model::name(it) + "-");
        let between = if dice.below(4) == 0 { format!("-{}", corner.unwrap_or_default()) } else { " to ".to_owned() };
        moves.push(format!("{}{between}{}", model::name(from), model::name(to)));
    }
    let aims = friends.iter().flat_map(|&head| DIRECTIONS.map(|(step, word)| (head, step, word)));
    let aim = dice.pick(aims.filter(|(head, step, _)| enemies.contains(&(head.0 + step.0, head.1 + step.1))));
    let rams =
        [json!(null), json!("none"), json!(aim.map(|(head, _, word)| [format!("{} {word}", model::name(head))]))];
    let remove = [json!(null), json!(dice.pick(enemies).map(model::name))];
    let mut turn = json!({"side": if own == "RB" { "red" } else { "gold" }, "roll": 2, "moves": moves,
        "rams": rams[[0, 0, 1, 1, 2][dice.below(5)]], "remove": remove[usize::from(dice.below(4) == 0)]});
    turn.as_object_mut().unwrap().retain(|_, value| !value.is_null());
    turn
}

#[test]
fn with_nothing_unseen_the_ruling_within_a_window_is_the_whole_boards() {
    let (mut dice, turns) = (Dice::new(), real_turns());
    let (mut sure, mut sure_kills, mut misled) = (0, 0, 0);
    for case in 0..3600 {
        let (own, pieces) = (["RB", "SG"][dice.below(2)], &turns[dice.below(turns.len())].1[dice.below(2)]);
        let Some(centre) = dice.pick(pieces.keys().copied().filter(|cell| case % 4 == 0 || (8..18).contains(&cell.1)))
        else {
            continue;
        };
        let window = dice.window(centre);
        let rules = if case % 10 == 0 {
            String::new()
        } else {
            model::rules_yaml(&model::readings(dice.below(model::COMBINATIONS)))
        };
        let rest = format!("{rules}turns: [{}]\n", random_turn(&mut dice, pieces, &window, own));
        let [part, whole] = [&window, &Window([(0, 0), (25, 25)])].map(|it| dispute(&(it.yaml(pieces) + &rest)));
        let castle = if own == "RB" { ["m24", "m25", "n24", "n25"] } else { ["m2", "m3", "n2", "n3"] };
        let sees_siege = castle.into_iter().flat_map(|it| model::beside(model::cell(it))).any(|it| window.shows(it));
        let gist = |outcome: &Value| {
            let winner = sees_siege.then_some(&outcome["winner"]);
            let removed = outcome["removed"].as_array().unwrap().iter().flat_map(strings);
            let removed = Vec::from_iter(removed.filter(|cell| window.shows(model::cell(cell))));
            json!([outcome["violation"]["rule"], outcome["violation"]["move"], removed, winner]).to_string()
        };
        let [own, true_one] =
            [&part, &whole].map(|it| BTreeSet::from_iter(it["outcomes"].as_array().unwrap().iter().map(gist)));
        assert_eq!(whole["unseen"], json!([]));
        assert!(strings(&part["unseen"]).iter().all(|cell| !window.shows(model::cell(cell))));
        if part["unseen"] == json!([]) {
            assert_eq!(own, true_one, "\n{}{rest}", window.yaml(pieces));
            sure += 1;
            sure_kills += usize::from(part["outcomes"][0]["removed"][0][0].is_string());
        }
        misled += usize::from(own != true_one);
    }
    assert!(sure > 1000 && sure_kills > 30 && misled > 100, "{sure} {sure_kills} {misled}");
}

#[test]
fn a_legal_turn_seen_through_a_window_is_never_called_illegal_for_sure() {
    let (mut dice, turns, mut sure) = (Dice::new(), real_turns(), 0);
    for case in 0..450 {
        let (turn, [before, after]) = &turns[dice.below(turns.len())];
        let Some(centre) = dice.pick(before.keys().copied().filter(|cell| before.get(cell) != after.get(cell))) else {
            continue;
        };
        let window = dice.window(centre);
        let table = window.yaml(after).split_once("|2\n").unwrap().1.to_owned();
        let played = json!({"side": turn["side"], "roll": turn["budget"], "reach": table});
        let first = match case % 3 {
            0 => Window([(0, 0), (25, 25)]),
            1 => dice.window(centre),
            _ => window,
        };
        let yaml = format!("{}{}turns: [{played}]", first.yaml(before), model::rules_yaml(&model::readings(0)));
        let ruling = dispute(&yaml);
        if ruling["unseen"] == json!([]) {
            assert_ne!(ruling["outcomes"][0]["verdict"], "illegal", "{yaml}\n{ruling}");
            sure += 1;
        }
    }
    assert!(sure > 20, "{sure}");
}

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
    let run = desk.batog("dispute a.yaml --reach b.yaml --side red").says("a Ram may have come in from f6:f13");
    assert!(!run.out.contains("camp"));
}

#[test]
fn a_defence_in_a_window_does_not_vouch_for_the_contour() {
    let setup = "position: |\n  14 S . S\n  13 . R .\n  12 . . .\n     j k l\n";
    let run = piped("plan - --side silver --defend --roll 2", setup).says("may be open or closed");
    assert!(!run.words().contains("leaves the Contour"));
}
