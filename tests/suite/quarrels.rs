//! A ruling that the loser can check: its question, its places in the rulebook, what goes back and what stands.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::support::model::{self, Table};
use crate::support::pixels::Board;
use crate::support::{Desk, Run, batog, piped, report, seeded, strings};

fn desk() -> Desk {
    Desk::copy_of("tests/data/rulings")
}

/// The text, the default's outcome and the picture of a ruling.
fn ruling(arguments: &str) -> (Run, Value, String) {
    let desk = desk();
    let run = desk.batog(&format!("dispute {arguments} --lang en -o out")).exits(0);
    let outcome = desk.batog(&format!("dispute {arguments} --json")).json()["outcomes"][0].take();
    let picture = desk.names("out").into_iter().find(|name| name.ends_with(".svg")).unwrap();
    (run, outcome, desk.text(&format!("out/{picture}")))
}

fn faults(outcome: &Value) -> Vec<String> {
    let fault = |fault: &Value| format!("{} {}", fault["cell"].as_str().unwrap(), fault["rule"].as_str().unwrap());
    outcome["faults"].as_array().unwrap().iter().map(fault).collect()
}

fn first_outcome(yaml: &str) -> Value {
    piped("dispute - --json", yaml).exits(0).json()["outcomes"][0].take()
}

#[test]
fn a_ram_of_ten_is_one_question_with_both_places() {
    let (run, outcome, svg) = ruling("ram-of-ten.yaml");
    assert_eq!((run.out.matches('?').count(), Board::all_in(&svg).len()), (1, 2));
    run.says("takes eleven (paragraph 14)").says("too (paragraph 6)").says("14, the example with the double Contour");
    assert!(svg.contains("paragraph 14") && svg.contains("paragraph 6"));
    assert_eq!(faults(&outcome), ["m14 ram-length", "m15 ram-length", "m16 ram-length"]);
    assert_eq!(outcome["lawful"], json!([]));
}

#[test]
fn rams_two_apart_stand_and_the_pieces_between_them_go_back() {
    let (run, outcome, svg) = ruling("two-apart.yaml");
    assert_eq!(faults(&outcome), ["l15 pair-kill", "m15 pair-kill"]);
    assert_eq!((&outcome["lawful"], Board::all_in(&svg).len()), (&json!(["k15", "n15"]), 1));
    run.says("Settled").says("l15, m15 go back").says("head on n14 takes n15").says("paragraphs 16, 18, 19");
}

#[test]
fn a_column_with_a_gap_loses_four_of_five() {
    let (run, outcome, _) = ruling("column-before.yaml --reach column-after.yaml --side silver");
    assert_eq!(faults(&outcome), ["m14 pair-kill"]);
    assert_eq!(outcome["lawful"], json!(["m12", "m13", "m15", "m16"]));
    run.says("m14 goes back").says("paragraph 11, the column taken captive");
}

#[test]
fn seventy_three_steps_can_be_counted() {
    let (run, outcome, svg) = ruling("seventy-three.yaml");
    assert_eq!(faults(&outcome), ["g6 budget"]);
    run.says("Settled").says("6×6 + 6×5 + 7 = 73");
    assert!(["b7-b13", "y7-y12", "g6-g12-h12", "= 73"].iter().all(|part| svg.contains(part)));
    assert!(Board::all_in(&svg)[0].width >= 24 * 36, "routes are cropped away");
    desk().batog("dispute seventy-three.yaml").says("в правилах названо «ходом»");
    // Moves after the one that passes the roll count too.
    let longer = "position: start\nturns: [{roll: 2, moves: [b7:g7 up 3, t7-t10, u7-u9]}]";
    piped("dispute -", longer).says("6×3 + 3 + 2 = 23").says("2 pieces go back: from t10 to t7, from u9 to u7");
}

#[test]
fn what_rests_on_our_word_is_not_settled() {
    for (file, lead, detail) in [
        ("spared.yaml", "Legal by an assumption of ours", "in turn 1, and was spared then"),
        ("thinned-wall.yaml", "Illegal by our own reading", "Paragraph 21 speaks for the Ram"),
    ] {
        let (run, _, svg) = ruling(file);
        assert!(run.out.starts_with(lead) && !run.out.contains("Settled"), "{}", run.out);
        assert!(svg.contains(lead) && svg.contains(detail), "{file}");
        run.says(detail);
    }
    assert_eq!(ruling("thinned-wall.yaml").1["lawful"], json!(["m17"]));
    // The rulebook shows the kill between twin Rams itself.
    batog("dispute scenarios/twin-rams.yaml --lang en").says("Settled");
}

#[test]
fn a_spared_piece_is_followed_as_it_moves() {
    let game = "position: {silver: l14 c22, red: k14 m14 k16 m16}\nturns:\n- {side: red, remove: none}\n\
        - {moves: [l14-l15]}\n- {moves: [k16-k15, m16-m15]}";
    piped("dispute - --turn 3", game).says("l15 could have been taken in turn 1");
}

#[test]
fn two_tables_get_the_same_ruling_as_their_moves() {
    let before = "position: {black: m4:m14, red: l17 n17, silver: a15:z16 m17}";
    let after = "{black: m7:m17, red: l17 n17, silver: a15:l16 n15:z16}";
    let yaml = format!("{before}\nturns: [{{roll: 2, reach: {after}}}]");
    let outcome = first_outcome(&yaml);
    assert_eq!(faults(&outcome), faults(&ruling("thinned-wall.yaml").1));
    assert_eq!(outcome["lawful"], json!(["m17"]));
    piped("dispute -", yaml).says("Illegal by our own reading");
}

#[test]
fn every_fault_of_a_turn_is_named_and_the_rest_stands() {
    let start = "board: 9x9\nposition: {red: a1 c1 e1 g1, silver: b2 f2 i9 h5}\n";
    for (turn, expected, lawful) in [
        (
            "moves: [a1-a2, c1-c2, e1-d2, g1-g2], remove: b2 f2",
            &["e1 orthogonal-step", "f2 pair-kill"][..],
            &["b2"][..],
        ),
        ("moves: [a1-b2, c1-d2], remove: none", &["a1 orthogonal-step", "c1 orthogonal-step"], &[]),
        ("side: red, reach: {red: a2 c2 e1 g1, silver: f2 i8 h4}", &["h4 own-piece", "i8 own-piece"], &["b2"]),
        ("side: red, reach: {red: a2 c2 e1 g1, silver: i9}", &["f2 pair-kill", "h5 pair-kill"], &["b2"]),
        ("side: red, reach: {red: a2 c2 e1 h5, silver: f2 i9}", &["h5 free-cell"], &["b2"]),
    ] {
        let outcome = first_outcome(&format!("{start}turns: [{{{turn}}}]"));
        assert_eq!(
            (faults(&outcome), strings(&outcome["lawful"])),
            (Vec::from_iter(expected.iter().map(ToString::to_string)), lawful.to_vec()),
            "{turn}"
        );
    }
}

#[test]
fn a_wrong_removal_is_named_even_if_the_moves_are_too_long() {
    let too_far = "position: {red: a1, silver: l14 c22}\nturns: [{roll: 2, reach: {red: z1, silver: c22}}]";
    assert_eq!(faults(&first_outcome(too_far)), ["l14 pair-kill", "z1 budget"]);
}

#[test]
fn what_stands_may_turn_on_a_reading_though_the_foul_does_not() {
    // b2 is held at a corner, and e5 by nobody.
    let yaml = "board: 6x6\nposition: {red: a2 c1, silver: b2 e5}\nturns: [{moves: [c1-b1], remove: b2 e5}]";
    let outcomes = piped("dispute - --json", yaml).json()["outcomes"].take();
    assert_eq!([&outcomes[0]["lawful"], &outcomes[1]["lawful"]], [&json!(["b2"]), &json!([])]);
    piped("dispute -", yaml).says("Settled").says("b2 goes back too");
}

#[test]
fn a_line_that_was_taken_for_a_ram_is_told_why_it_is_none() {
    let yaml = "position: {red: e6:e12 d13, silver: a14:z14}\nturns: [{moves: [d13-e13], remove: e14}]";
    piped("dispute -", yaml).says("The line at e13 up is no Ram").says("too short by 1");
}

#[test]
fn explain_agrees_with_the_ruling() {
    desk().batog("explain thinned-wall.yaml m17 --lang en").says("m17 falls").says("a ruling lets that stand");
    desk().batog("explain thinned-wall.yaml m16 --lang en").says("m16 survives");
    // The pair at l14 is sound, but its pieces have come too far.
    let too_far = "position: {red: k2 m4, silver: l14 c22 x22}\nturns: [{roll: 2, reach: {red: k14 m14, silver: x22}}]";
    piped("explain - l14", too_far).says("l14 survives").says("at least 22 steps");
}

#[test]
fn a_wrong_count_of_pieces_has_a_rule_of_its_own() {
    let yaml = "position: {red: b2, silver: e5}\nturns: [{side: red, reach: {red: b2 c9, silver: e5}}]";
    let run = piped("dispute -", yaml).says("piece-count").says("fragment: true");
    assert!(!run.out.contains("camp") && !run.out.contains("castle"), "{}", run.out);
}

#[test]
fn no_reason_is_given_twice_and_row_three_is_a_row() {
    assert_eq!(desk().batog("explain said-twice.yaml l14").words().matches("only one attacker").count(), 1);
    assert_eq!(desk().batog("explain said-twice.yaml k14").words().matches("only one attacker").count(), 1);
    assert_eq!(desk().batog("explain ram-of-ten.yaml m15 --lang en").words().matches("takes 11").count(), 1);
    let shown = desk().batog("show row-three.yaml --json").exits(0).json();
    assert_eq!([&shown["position"]["red"], &shown["position"]["silver"]], [&json!(["k3"]), &json!(["l3"])]);
}

#[test]
fn each_rule_knows_its_paragraphs_in_both_languages() {
    for lang in ["en", "ru"] {
        let all = batog(&format!("rules --json --lang {lang}")).exits(0).json();
        let of = |id: &str| all["rules"].as_array().unwrap().iter().find(|rule| rule["id"] == id).unwrap();
        for (id, paragraphs) in [
            ("ram-length", json!([6, 13, 14])),
            ("twin-rams", json!([16, 18, 19])),
            ("captured-column", json!([8, 10, 11])),
            ("ram-order", json!([7, 21, 22])),
            ("board", json!([])),
        ] {
            assert_eq!(of(id)["paragraphs"], paragraphs, "{id}");
        }
        for rule in
            all["rules"].as_array().unwrap().iter().filter(|rule| rule["tag"] == "stated" || rule["tag"] == "read")
        {
            assert_ne!(rule["paragraphs"], json!([]), "{}", rule["id"]);
        }
        assert_eq!(of("one-kill-each")["diagram"], if lang == "ru" { "Ч С Ч С Ч" } else { "B S B S B" });
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// A player removes every enemy of a crowded board. As many stand as could be killed, and all others are at fault.
    #[test]
    fn the_lawful_removals_are_the_most_that_the_rules_allow(letters in prop::collection::vec(select(&['R', 'B', 'S', 'G', '.'][..]), 16)) {
        let table = Table::new(4, &letters);
        let enemies: BTreeSet<String> = table.cells_of("SG").into_iter().map(model::name).collect();
        let with_removal = |cells: String| format!("board: 4x4\n{}turns: [{{side: red, remove: [{cells}]}}]", table.yaml());
        let outcome = first_outcome(&with_removal(Vec::from_iter(enemies.iter().cloned()).join(", ")));
        let lawful = strings(&outcome["lawful"]);
        let most = report(&format!("board: 4x4\n{}turns: [{{side: red}}]", table.yaml()));
        prop_assert_eq!(lawful.len(), most["turns"][0]["removed"].as_array().unwrap().len());
        prop_assert_eq!(&report(&with_removal(lawful.join(", ")))["verdict"], "legal");
        let at_fault = outcome["faults"].as_array().unwrap().iter().map(|fault| fault["cell"].as_str().unwrap());
        prop_assert_eq!(BTreeSet::from_iter(at_fault.chain(lawful).map(str::to_owned)), enemies);
    }
}
