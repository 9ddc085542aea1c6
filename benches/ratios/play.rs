//! The computer's games against a simple player and against itself, all through the command line.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use rayon::prelude::*;
use serde_json::{Value, json};

use crate::games::{marching, scatter};
use crate::measure::Target::{AtLeast, AtMost};
use crate::measure::{race, report, times};
use crate::process::batog;

const GAMES: usize = 40;
const MOST_TURNS: usize = 100;
const SIDES: [&str; 2] = ["red-black", "silver-gold"];
const COLOURS: [[&str; 2]; 2] = [["red", "black"], ["silver", "gold"]];
/// The two cells behind each side's castle.
const REFUGES: [[&str; 2]; 2] = [["m1", "n1"], ["m26", "n26"]];
/// The simple player advances each piece by at most so many steps, so that its army goes forward together.
const STRIDE: usize = 3;

#[derive(Clone, Copy)]
enum Player {
    /// It wins if it can, else kills the most and advances with the spare steps, and defends where that would hand over
    /// a win.
    Simple,
    Level(usize),
}

struct Outcome {
    /// The place of the winner among the two players, and how it won.
    win: Option<(usize, String)>,
    /// The place of the player who began.
    first: usize,
    turns: usize,
    kills: usize,
    ends_in_a_refuge: bool,
}

pub fn speed(folder: &Path) {
    fs::copy("scenarios/example-game.yaml", folder.join("game.yaml")).unwrap();
    let turns = ask(folder, "check game.yaml")["turns"].take();
    let mut slowest = (0.0_f64, 0.0_f64);
    for (index, turn) in turns.as_array().unwrap().iter().enumerate() {
        let side = turn["side"].as_str().unwrap();
        let plan = |flag| {
            ask(folder, &format!("plan game.yaml --turn {index} --side {side} --roll {} {flag}", turn["budget"]))
        };
        let (best, most) = race(|| plan("--best"), || plan("--most"));
        slowest = (slowest.0.max(best), slowest.1.max(most));
    }
    times("plan --best at its worst: time against --most at its", slowest, AtMost(5.0));

    for turns in [8, 80] {
        fs::write(folder.join(format!("{turns}.yaml")), marching(turns)).unwrap();
    }
    let seconds = race(|| ask(folder, "review 80.yaml"), || ask(folder, "review 8.yaml"));
    times("review of 80 turns: time against 8", seconds, AtMost(12.0));
}

pub fn matches(folder: &Path) {
    let pairings = [
        ("level 2 against level 1: wins", [Player::Level(2), Player::Level(1)], 28.0),
        ("level 3 against level 2: wins", [Player::Level(3), Player::Level(2)], 28.0),
        ("level 3 against the simple player: wins", [Player::Level(3), Player::Simple], 32.0),
    ];
    for (what, players, wanted) in pairings {
        let outcomes = play_match(folder, players);
        let wins = outcomes.iter().filter(|outcome| matches!(outcome.win, Some((0, _)))).count();
        report(what, wins as f64, AtLeast(wanted), &summary(&outcomes));
    }
    let outcomes = play_match(folder, [Player::Level(3); 2]);
    let won = outcomes.iter().filter(|outcome| outcome.win.is_some()).count();
    report("level 3 against itself: games that end in a win", won as f64, AtLeast(36.0), &summary(&outcomes));
}

fn summary(outcomes: &[Outcome]) -> String {
    let count = |holds: fn(&Outcome) -> bool| outcomes.iter().filter(|outcome| holds(outcome)).count();
    let won = Vec::from_iter(outcomes.iter().filter(|outcome| outcome.win.is_some()));
    let mut lengths = Vec::from_iter(won.iter().map(|outcome| outcome.turns));
    lengths.sort();
    let kills: usize = won.iter().map(|outcome| outcome.kills).sum();
    format!(
        "of {GAMES}; {} by the castle, {} by annihilation, {} by the side that began; {} cut, {} of them in a refuge; \
         {} to {} turns, median {}; {:.1} kills a turn",
        count(|outcome| outcome.win.as_ref().is_some_and(|(_, way)| way == "castle")),
        count(|outcome| outcome.win.as_ref().is_some_and(|(_, way)| way == "annihilation")),
        count(|outcome| outcome.win.as_ref().is_some_and(|&(winner, _)| winner == outcome.first)),
        count(|outcome| outcome.win.is_none()),
        count(|outcome| outcome.win.is_none() && outcome.ends_in_a_refuge),
        lengths.first().unwrap_or(&0),
        lengths.last().unwrap_or(&0),
        lengths.get(lengths.len() / 2).unwrap_or(&0),
        kills as f64 / lengths.iter().sum::<usize>() as f64,
    )
}

fn play_match(folder: &Path, players: [Player; 2]) -> Vec<Outcome> {
    (0..GAMES).into_par_iter().map(|number| Game { folder, number, position: "start".into() }.play(players)).collect()
}

fn ask(folder: &Path, arguments: &str) -> Value {
    serde_json::from_slice(&batog(folder, &format!("{arguments} --json")).stdout).unwrap()
}

/// A column and a row, from 0.
type Cell = (i32, i32);

fn cell(name: &str) -> Cell {
    (i32::from(name.as_bytes()[0] - b'a'), name[1..].parse::<i32>().unwrap() - 1)
}

fn name((col, row): Cell) -> String {
    format!("{}{}", char::from(b'a' + col as u8), row + 1)
}

fn cells(list: &Value) -> impl Iterator<Item = Cell> {
    list.as_array().into_iter().flatten().map(|name| cell(name.as_str().unwrap()))
}

fn army(position: &Value, side: usize) -> BTreeSet<Cell> {
    COLOURS[side].into_iter().flat_map(|colour| cells(&position[colour])).collect()
}

struct Game<'a> {
    folder: &'a Path,
    /// It seeds the dice, and says who has which side and who begins.
    number: usize,
    position: Value,
}

impl Game<'_> {
    fn play(mut self, players: [Player; 2]) -> Outcome {
        let first = self.number / 2 % 2;
        let mut outcome = Outcome { win: None, first, turns: 0, kills: 0, ends_in_a_refuge: false };
        while outcome.turns < MOST_TURNS && outcome.win.is_none() {
            let player = (first + outcome.turns) % 2;
            let side = (self.number + player) % 2;
            let die = |which: usize| 1 + scatter(2 * (self.number * MOST_TURNS + outcome.turns) + which, 6);
            let roll = die(0) + die(1);
            let turn = match players[player] {
                Player::Simple => self.simple_turn(side, roll),
                Player::Level(level) => self.plan(side, roll, &format!("--best --level {level}")).0,
            };
            let checked = self.ask_after(&turn, "check");
            assert_eq!(checked["verdict"], "legal", "{turn}");
            outcome.turns += 1;
            outcome.kills += checked["turns"][0]["removed"].as_array().unwrap().len();
            outcome.win = checked["winner"]["by"].as_str().map(|way| (player, way.to_owned()));
            self.position = self.ask_after(&turn, "show")["position"].take();
        }
        let is_in_refuge = |side: usize| REFUGES[side].iter().all(|&it| army(&self.position, side).contains(&cell(it)));
        Outcome { ends_in_a_refuge: is_in_refuge(0) || is_in_refuge(1), ..outcome }
    }

    fn ask_about(&self, turns: &[&Value], command: &str) -> Value {
        let file = format!("game-{}.yaml", self.number);
        fs::write(self.folder.join(&file), json!({"position": self.position, "turns": turns}).to_string()).unwrap();
        ask(self.folder, &format!("{command} {file}"))
    }

    fn ask_after(&self, turn: &Value, command: &str) -> Value {
        self.ask_about(&[turn], command)
    }

    /// The turn, and whether it wins.
    fn plan(&self, side: usize, roll: usize, purpose: &str) -> (Value, bool) {
        let plan = self.ask_about(&[], &format!("plan --side {} --roll {roll} {purpose}", SIDES[side]));
        let turn = json!({"side": SIDES[side], "roll": roll, "moves": plan["moves"], "rams": plan["rams"], "remove": plan["remove"]});
        (turn, !plan["wins_by"].is_null())
    }

    fn simple_turn(&self, side: usize, roll: usize) -> Value {
        let (mut turn, wins) = self.plan(side, roll, "--most");
        if wins {
            return turn;
        }
        self.advance(&mut turn, side, roll);
        let is_safe = self.ask_after(&turn, "threat")["wins"][SIDES[1 - side]].is_null();
        if is_safe { turn } else { self.plan(side, roll, "--defend").0 }
    }

    /// Adds moves towards the enemy's castle, the nearest pieces first. Attackers stay, and so do all in a turn with a
    /// Ram, since a friend could end in its way.
    fn advance(&self, turn: &mut Value, side: usize, roll: usize) {
        let played = self.ask_after(turn, "check")["turns"][0].take();
        if !played["rams"].as_array().unwrap().is_empty() {
            return;
        }
        let position = self.ask_after(turn, "show")["position"].take();
        let victims = Vec::from_iter(cells(&played["removed"]));
        let distance = |from: Cell, to: Cell| (from.0 - to.0).abs() + (from.1 - to.1).abs();
        let castles = ["m2", "m3", "n2", "n3", "m24", "m25", "n24", "n25"].map(cell);
        let mut taken = BTreeSet::from_iter([0, 1].into_iter().flat_map(|side| army(&position, side)));
        taken.extend(victims.iter().copied().chain(castles));

        let goal = cell(["m24", "m3"][side]);
        let mut walkers = Vec::from_iter(army(&position, side));
        walkers.retain(|&piece| victims.iter().all(|&victim| distance(piece, victim) > 1));
        walkers.sort_by_key(|&piece| distance(piece, goal));
        let mut spare_steps = 10 * roll - played["steps"].as_u64().unwrap() as usize;
        for start in walkers {
            let mut way = vec![name(start)];
            let mut at = start;
            while spare_steps > 0 && way.len() <= STRIDE {
                let nearer = [(at.0, at.1 + (goal.1 - at.1).signum()), (at.0 + (goal.0 - at.0).signum(), at.1)];
                let Some(next) = nearer.into_iter().find(|next| !taken.contains(next)) else { break };
                taken.remove(&at);
                taken.insert(next);
                at = next;
                way.push(name(next));
                spare_steps -= 1;
            }
            if at != start {
                turn["moves"].as_array_mut().unwrap().push(way.join("-").into());
            }
        }
    }
}
