//! Windows cut from whole boards at random: a ruling on the part may be unsure, but never false.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::model::{self, COLOURS, Cell, DIRECTIONS};
use crate::support::window::{Dice, Pieces, Window};
use crate::support::{batog, report, strings, text_of};

const GAMES: [&str; 2] = ["scenarios/example-game.yaml", "tests/data/referee/club-game.yaml"];

fn pieces_of(armies: &Value) -> Pieces {
    let army = |(letter, name): (char, &str)| {
        Vec::from_iter(strings(&armies[name]).into_iter().map(|cell| (model::cell(cell), letter)))
    };
    COLOURS.into_iter().flat_map(army).collect()
}

/// Each turn as `check` tells it, with the pieces before and after.
fn real_turns() -> Vec<(Value, [Pieces; 2])> {
    let pieces = |file: &str, turn: usize| -> Pieces {
        pieces_of(&batog(&format!("show {file} --turn {turn} --json")).json()["position"])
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
    let (mut sure, mut sure_kills, mut sure_at_a1, mut misled) = (0, 0, 0, 0);
    for case in 0..4400 {
        let (own, pieces) = (["RB", "SG"][dice.below(2)], &turns[dice.below(turns.len())].1[dice.below(2)]);
        let Some(centre) = dice.pick(pieces.keys().copied().filter(|cell| case % 4 == 0 || (8..18).contains(&cell.1)))
        else {
            continue;
        };
        let window = dice.window(centre, 8);
        let rules = if case % 10 == 0 {
            String::new()
        } else {
            model::rules_yaml(&model::readings(dice.below(model::COMBINATIONS)))
        };
        let rest = format!("{rules}turns: [{}]\n", random_turn(&mut dice, pieces, &window, own));
        let [part, whole] = [window, Window::WHOLE].map(|it| dispute(&(it.typed(pieces) + &rest)));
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
            assert_eq!(own, true_one, "\n{}{rest}", window.typed(pieces));
            sure += 1;
            sure_at_a1 += usize::from(window.is_at_a1());
            sure_kills += usize::from(part["outcomes"][0]["removed"][0][0].is_string());
        }
        misled += usize::from(own != true_one);
    }
    assert!(sure > 1000 && sure_kills > 30 && sure_at_a1 > 100, "{sure} {sure_kills} {sure_at_a1}");
    assert!(misled > 100, "{misled}");
}

/// The verdict on a turn that is known by the two windows alone. It is legal, so it may be anything but illegal.
fn verdict_on_legal(turn: &Value, [before, after]: &[Pieces; 2], [first, second]: [Window; 2], rules: &str) -> Value {
    let played = json!({"side": turn["side"], "roll": turn["budget"], "reach": second.diagram(after)});
    // A board that a diagram gives its size holds no larger one.
    let start = if first == second { first.typed(before) } else { first.yaml(before) };
    let yaml = format!("{start}{rules}turns: [{played}]");
    let mut ruling = dispute(&yaml);
    assert_ne!(ruling["outcomes"][0]["verdict"], "illegal", "{yaml}\n{}\n{turn}\n{ruling}", second.diagram(after));
    ruling["outcomes"][0]["verdict"].take()
}

/// One window twice, or with the whole board or another window. It is given apart too.
fn two_windows(dice: &mut Dice, centre: Cell, reach: usize) -> (Window, [Window; 2]) {
    let (own, other) = (dice.window(centre, reach), dice.window(centre, reach));
    (own, [[own, own], [own, own], [Window::WHOLE, own], [own, Window::WHOLE], [other, own]][dice.below(5)])
}

#[test]
fn a_legal_turn_seen_through_a_window_is_never_called_illegal() {
    let (mut dice, turns, mut cleared) = (Dice::new(), real_turns(), 0);
    for _ in 0..450 {
        let (turn, tables @ [before, after]) = &turns[dice.below(turns.len())];
        let Some(centre) = dice.pick(before.keys().copied().filter(|cell| before.get(cell) != after.get(cell))) else {
            continue;
        };
        let (_, windows) = two_windows(&mut dice, centre, 8);
        cleared +=
            usize::from(verdict_on_legal(turn, tables, windows, &model::rules_yaml(&model::readings(0))) == "legal");
    }
    assert!(cleared > 20, "{cleared}");
}

/// A Ram before a wall, with bystanders of both sides, and a turn that may first complete it.
struct Assault {
    pieces: Pieces,
    /// Head first.
    body: Vec<Cell>,
    wall: Vec<Cell>,
    turn: Value,
}

impl Assault {
    fn random(dice: &mut Dice) -> Option<Self> {
        let is_open = |(col, row): Cell| {
            Window::WHOLE.shows((col, row)) && !([12, 13].contains(&col) && [1, 2, 23, 24].contains(&row))
        };
        let ((across, up), direction) = DIRECTIONS[dice.below(4)];
        let head = (dice.below(26) as i32, dice.below(26) as i32);
        let ahead = |cells: i32| (head.0 + across * cells, head.1 + up * cells);
        let depth = 1 + dice.below(2) as i32;
        let body = Vec::from_iter((0..7 + 2 * depth).map(|place| ahead(-place)));
        let wall = Vec::from_iter((1..=depth).map(ahead));
        body.iter().chain(&wall).all(|&cell| is_open(cell)).then_some(())?;
        let colours = ["R", "RB"][dice.below(2)];
        let mut pieces = Pieces::from_iter(wall.iter().map(|&cell| (cell, 'S')));
        pieces.extend(body.iter().map(|&cell| (cell, dice.pick(colours.chars()).unwrap())));
        let near_line = |dice: &mut Dice, pieces: &Pieces| {
            let (col, row) = ahead(4 - dice.below(17) as i32);
            let cell = (col + dice.below(5) as i32 - 2, row + dice.below(5) as i32 - 2);
            Some(cell).filter(|&cell| is_open(cell) && !pieces.contains_key(&cell) && !body.contains(&cell))
        };
        for _ in 0..dice.below(14) {
            let Some(cell) = near_line(dice, &pieces) else { continue };
            pieces.insert(cell, dice.pick("RBSG".chars())?);
        }
        let mut moves = Vec::new();
        for _ in 0..dice.below(4) {
            let (post, Some(from)) = (dice.pick(body.clone())?, near_line(dice, &pieces)) else { continue };
            let Some(colour) = pieces.remove(&post) else { continue };
            pieces.insert(from, colour);
            moves.push(format!("{} to {}", model::name(from), model::name(post)));
        }
        for _ in 0..dice.below(3) {
            let helpers = pieces.iter().filter(|(cell, letter)| "RB".contains(**letter) && !body.contains(cell));
            let Some((from, to)) = dice.pick(helpers.map(|it| *it.0)).zip(near_line(dice, &pieces)) else { continue };
            moves.push(format!("{} to {}", model::name(from), model::name(to)));
        }
        let rams = [format!("{} {direction}", model::name(head))];
        Some(Self { pieces, body, wall, turn: json!({"side": "red", "moves": moves, "rams": rams}) })
    }
}

#[test]
fn a_legal_ram_that_crosses_a_windows_edge_is_never_called_illegal() {
    let mut dice = Dice::new();
    let (mut leaving, mut entering, mut striking_outside, mut at_a1, mut unknown) = (0, 0, 0, 0, 0);
    for _ in 0..1200 {
        let Some(Assault { pieces, body, wall, turn }) = Assault::random(&mut dice) else { continue };
        let rules = model::rules_yaml(&model::readings([0, dice.below(model::COMBINATIONS)][dice.below(2)]));
        let whole = report(&format!("{}{rules}turns: [{turn}]", Window::WHOLE.yaml(&pieces)));
        if whole["verdict"] != "legal" {
            continue;
        }
        // With the lowest roll that pays, a free advance cannot pass for steps.
        let steps = whole["turns"][0]["steps"].as_u64().unwrap();
        let recorded = json!({"side": "red", "moves": turn["moves"], "remove": whole["turns"][0]["removed"]});
        let turn = json!({"side": "red", "budget": steps.next_multiple_of(10).max(20), "was": turn});
        let tables = [pieces, pieces_of(&whole["position"])];
        let advance = whole["turns"][0]["rams"][0]["advance"].as_i64().unwrap() as i32;
        let step = (wall[0].0 - body[0].0, wall[0].1 - body[0].1);
        let advanced = Vec::from_iter(body.iter().map(|cell| (cell.0 + step.0 * advance, cell.1 + step.1 * advance)));
        for _ in 0..3 {
            let centre = dice.pick(body.iter().chain(&advanced).copied()).unwrap();
            let (window, windows) = two_windows(&mut dice, centre, 12);
            unknown += usize::from(verdict_on_legal(&turn, &tables, windows, &rules) == "unknown");
            // The same turn as a referee writes it down, with the dead and without the Ram.
            if report(&format!("{}{rules}turns: [{recorded}]", Window::WHOLE.yaml(&tables[0])))["verdict"] == "legal" {
                let yaml = format!("{}{rules}turns: [{recorded}]", window.yaml(&tables[0]));
                assert_ne!(dispute(&yaml)["outcomes"][0]["verdict"], "illegal", "{yaml}\n{turn}");
            }
            let seen = |cells: &[Cell]| cells.iter().filter(|&&cell| window.shows(cell)).count();
            leaving += usize::from(seen(&advanced) < seen(&body));
            entering += usize::from(seen(&advanced) > seen(&body));
            striking_outside += usize::from(seen(&wall) == 0);
            at_a1 += usize::from(window.is_at_a1() && seen(&advanced) != seen(&body));
        }
    }
    let counts = [leaving, entering, striking_outside, at_a1, unknown];
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}
