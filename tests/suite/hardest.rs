//! The search limit, and the diagrams of `batog rules`.

use serde_json::{Value, json};

use crate::support::{batog, piped, report};

/// A chequerboard with holes. Under `flank: opposite` its search needs far more than the limit.
fn melee(turn: &str) -> String {
    let is_hole = |index: u64| (index * index % 1009).is_multiple_of(37);
    let square = |row: u64, col: u64| if is_hole(row * 44 + col) { '.' } else { ['B', 'S'][(row + col) as usize % 2] };
    let rows = (0..43).map(|row| (0..44).map(|col| square(row, col)).collect::<String>());
    let ram = ["", "RRRRBBBBBS"].map(|row| format!("{row:.<44}"));
    format!("position: |\n  {}\nturns:\n- {turn}", rows.chain(ram).collect::<Vec<_>>().join("\n  "))
}

#[test]
fn past_the_search_limit_check_refuses_and_naming_the_victims_helps() {
    let error = &piped("check - --json --rule flank=opposite", melee("side: black")).exits(2).json()["error"];
    assert!(error["line"] == 48 && error["message"].as_str().unwrap().contains("list the victims"), "{error}");
    piped("check - --rule flank=opposite", melee("{side: black, remove: j1}")).exits(0);
}

#[test]
fn a_dispute_is_undecided_only_under_the_readings_whose_search_is_too_long() {
    let yaml = melee("side: black");
    let found = piped("dispute - --json", &yaml).exits(0).json();
    for outcome in found["outcomes"].as_array().unwrap() {
        for readings in outcome["readings"].as_array().unwrap() {
            let is_hard = readings["flank"] == "opposite" && readings["attackers"] == "once";
            assert_eq!(outcome["verdict"], if is_hard { "undecided" } else { "legal" }, "{readings}");
            assert_eq!(outcome["position"].is_null(), is_hard);
        }
    }
    assert_eq!(found["outcomes"][0]["removed"][0], report(&yaml)["turns"][0]["removed"]);
    assert!(found["outcomes"].as_array().unwrap().iter().any(|outcome| outcome["verdict"] == "undecided"));
}

/// The boards of a rule's diagram, from left to right. `*` marks an empty cell.
fn boards(rule: &Value) -> Vec<String> {
    let rows: Vec<Vec<String>> = (rule["diagram"].as_str().unwrap().lines())
        .map(|row| row.replace("->", "  ").replace('*', ".").split("      ").map(str::to_owned).collect())
        .collect();
    (0..rows[0].len()).map(|board| rows.iter().map(|row| format!("  {}\n", row[board])).collect()).collect()
}

/// A rule, a board of its diagram, and turns that do what the words under it say. `NEXT` is the board on its right.
const EXAMPLES: [(&str, usize, &str); 38] = [
    ("sides", 0, "{side: red, expect: {position: {red: a1:b2, black: g1:h2, silver: a4:b5, gold: g4:h5}}}"),
    ("setup", 0, "{moves: [b1-d1], expect: {illegal: free-cell}}"),
    ("board", 0, "{moves: [b4-d4], expect: {illegal: free-cell}}"),
    ("terrain", 0, "{side: black, expect: {removed: 0, spared: none}}"),
    ("turn-order", 0, "{side: red}, {side: gold}, {side: red}, {side: red, expect: {illegal: turn-order}}"),
    ("budget", 0, "{moves: [d1-g1, a1-c1], expect: {steps: 5, position: NEXT}}"),
    ("pass", 0, "{side: black, pass: true, expect: {position: NEXT}}"),
    (
        "own-piece",
        0,
        "{undo: true, side: red, moves: [c1-d1], expect: {illegal: own-piece}}, {moves: [a1-b1], expect: {position: NEXT}}",
    ),
    (
        "orthogonal-step",
        0,
        "{moves: [b2-b3-b1-b2-a2-c2-b2], expect: {steps: 8}}, {side: gold}, {moves: [b2-c3], expect: {illegal: orthogonal-step}}",
    ),
    ("free-cell", 0, "{moves: [a1 to c1], expect: {steps: 4}}"),
    ("game-over", 0, "{side: red}, {side: gold, expect: {illegal: game-over}}"),
    ("game-over", 1, "{side: red}, {side: gold, expect: {winner: none}}"),
    ("ram-contact", 0, "{side: black, expect: {rams: [i2 right]}}"),
    ("ram-depth", 0, "{side: black, expect: {rams: none}}"),
    ("ram-length", 0, "{side: black, expect: {rams: [k1 right, k2 right]}}"),
    ("ram-colours", 0, "{side: black, expect: {rams: [i1 right]}}"),
    ("ram-line", 0, "{side: silver, expect: {rams: [i2 right]}}"),
    ("ram-target", 0, "{side: black, expect: {removed: j1}}"),
    ("ram-advance", 0, "{side: black, expect: {position: NEXT}}"),
    ("ram-overlap", 0, "{side: black, rams: [b1 left, j1 right], expect: {illegal: ram-overlap}}"),
    ("ram-choice", 0, "{side: black, rams: none, expect: {removed: 0}}"),
    ("ram-order", 0, "{side: black, expect: {rams: none, removed: n2}}"),
    ("pair-kill", 0, "{side: black, expect: {removed: b1}}"),
    ("pair-kill", 1, "{side: black, expect: {removed: b1}}"),
    ("pair-kill", 2, "{side: black, expect: {removed: 0}}"),
    ("one-kill-each", 0, "{undo: true, side: silver, expect: {removed: c1}}, {side: black, expect: {removed: 1}}"),
    ("piece-count", 0, "{side: red, reach: NEXT}"),
    ("captured-column", 0, "{side: silver, expect: {position: NEXT}}"),
    ("twin-rams", 0, "{side: black, expect: {removed: j2:j4}}"),
    ("twin-rams", 1, "{side: black, expect: {removed: j1 j4}}"),
    ("no-draw", 0, "{side: red, expect: {winner: none}}, {side: gold, expect: {winner: none}}"),
    ("removal", 0, "{side: black, expect: {position: NEXT}}"),
    ("ram-flank", 0, "{side: black, expect: {position: NEXT}}"),
    ("castle", 0, "{side: red, expect: {winner: red}}"),
    ("castle", 1, "{side: red, expect: {winner: none}}"),
    ("annihilation", 0, "{side: black, expect: {winner: black}}"),
    ("contour", 0, "{side: gold, expect: {contour: {gold: closed}}}"),
    ("contour", 1, "{side: gold, expect: {contour: {gold: open}}}"),
];

#[test]
fn the_diagram_of_each_rule_plays_as_its_words_say() {
    for rule in batog("rules --json").json()["rules"].as_array().unwrap().iter().filter(|rule| rule["id"] != "dice") {
        let (boards, examples) = (boards(rule), EXAMPLES.iter().filter(|(id, ..)| rule["id"] == *id));
        assert!(examples.clone().count() > 0, "{}", rule["id"]);
        for &(id, board, turns) in examples {
            // The diagrams leave out the mover's own castle, and are too small to show whose the other is.
            let (rows, castles) = match id {
                "terrain" => (0, "{silver-gold: a1:b2}"),
                "castle" | "game-over" => (0, "{silver-gold: b2:c3}"),
                "annihilation" => (2, "{silver-gold: a3:b4, red-black: a1:b2}"),
                "no-draw" => (0, "{silver-gold: g1:h2, red-black: a1:b2}"),
                _ => (0, "{}"),
            };
            let turns = turns.replace("NEXT", &json!(boards.get(board + 1)).to_string());
            let position = "  # # . . .\n".repeat(rows) + &boards[board];
            piped("check -", format!("board: {{castles: {castles}}}\nposition: |\n{position}turns: [{turns}]"))
                .exits(0);
        }
    }
    assert_eq!(report("turns: [{side: red, roll: [3, 4]}]")["turns"][0]["budget"], 70);
}
