//! `explain`, `rules` and `show`.

use crate::support::{batog, piped, report, text_of};

fn black_turn(position: &str, more: &str) -> String {
    format!("position: \"{}\"\nturns: [{{side: black, {more}}}]", position.replace('/', "\\n"))
}

#[test]
fn explain_gives_the_reason_for_each_fate_and_near_miss() {
    for (position, turn, cell, verdict, reason) in [
        ("B S R", "", "b1", "falls", "killed by the pair a1 and c1"),
        ("B S .", "", "b1", "survives", "only one attacker, a1"),
        ("B . B/. S .", "", "b1", "survives", "only diagonally"),
        ("B S B S B", "remove: b1", "d1", "survives", "each serves one kill"),
        ("B S R", "remove: none", "b1", "survives", "spared by choice"),
        ("BBBBBBBS", "", "h1", "survives", "too short by 2"),
        ("BBBBBBBBBSS", "", "k1", "survives", "too short by 2"),
        ("BBBBBBBBBBBSSS", "", "l1", "survives", "wall is 3 deep"),
        ("BBBBBBBBBS", "", "j1", "falls", "Ram of 9 at i1 right pierces it"),
        ("BBBBBBBBBS", "rams: none", "j1", "survives", "is held in this turn"),
        ("B S R", "pass: true", "b1", "survives", "passes"),
        ("B S R", "", "a1", "mover's", "kills b1"),
        ("BBBBBBBBS", "", "c1", "mover's", "too short by 1"),
        ("BBBBBBBBBBS", "", "a1", "mover's", "only the front 9 advance"),
        ("S B S", "", "b1", "mover's", "safe until their turn"),
        ("B ./S B", "", "a1", "falls", "flank: opposite it would survive"),
    ] {
        let yaml = black_turn(position, turn);
        piped(&format!("explain - {cell}"), &yaml).exits(0).says(verdict).says(reason);
        assert_eq!(piped(&format!("explain - {cell} --json"), &yaml).json()["cell"], cell);
    }
}

#[test]
fn what_is_not_there_is_answered_with_what_is() {
    let yaml = black_turn("B S .", "");
    piped("explain - c1", &yaml).exits(2).says("no piece stands on c1").says("a1").says("b1");
    piped("explain - z9", &yaml).exits(2).says("from a1 to c1");
    for command in ["explain - a1", "show -", "threat -", "dispute -", "render - -f svg -o -"] {
        piped(&format!("{command} --turn 5"), &yaml).exits(2).says("the file has turn 1");
    }
    piped("check - --rule flnk=any", &yaml).exits(2).says("did you mean `flank`").says("ram-target");
    piped("check - --rule flank=corner", &yaml).exits(2).says("any, opposite");
    batog("rules teleport").exits(2).says("pair-kill").says("double-ram");
}

#[test]
fn a_rule_comes_with_its_tag_reason_diagram_and_reading() {
    batog("rules free-cell").exits(0).says("free-cell (assumed)").says("Why:");
    batog("rules terrain").says("publisher");
    batog("rules flank").says("pair-kill (read)").says("any: a corner pair kills (paragraph 8), our default");
    batog("rules ram-length --lang ru").says("Таран");
    let all = batog("rules --json").json();
    assert_eq!((all["rules"].as_array().unwrap().len(), all["readings"].as_array().unwrap().len()), (33, 8));
    assert!(all["rules"].as_array().unwrap().iter().all(|rule| rule["diagram"] != ""));
}

#[test]
fn a_shown_position_can_be_pasted_back() {
    let wide = "{board: {size: 30x3, villages: b2}, position: {red: a1, gold: ad3}}".to_owned();
    for yaml in [text_of("scenarios/example-game.yaml"), text_of("scenarios/twin-rams.yaml"), wide] {
        for lang in ["en", "ru"] {
            let shown = piped(&format!("show - --lang {lang}"), &yaml).exits(0).out;
            let (pasted, original) = (report(&format!("position: |\n{shown}")), report(&yaml));
            assert_eq!((&pasted["position"], &pasted["contours"]), (&original["position"], &original["contours"]));
        }
    }
    let opening = batog("show scenarios/twin-rams.yaml --turn 0").out;
    assert_eq!(report(&format!("position: |\n{opening}"))["position"]["silver"].as_array().unwrap().len(), 9);
}
