//! Our files through other programs: PyYAML, ruamel.yaml, JSON and a schema validator.

use std::path::PathBuf;
use std::process::Command;

use batog::{DrawOptions, Lang, Scenario};

use crate::support::{Desk, batog, files_under, project, scenarios_under};
use crate::typing::{EVERYWHERE, HABITS};

fn ours() -> Vec<PathBuf> {
    let folders = ["scenarios", "tests/data/cases", "tests/data/games", "src/cli/commands/templates"];
    folders.into_iter().flat_map(|folder| scenarios_under(&project(folder))).collect()
}

/// Runs `programs.py` in the desk's folder, and gives what it prints.
fn python(desk: &Desk, job: &str, files: &[PathBuf]) -> String {
    let mut python = Command::new(std::env::var("PYTHON").unwrap_or("python3".into()));
    python.current_dir(desk.path("")).arg(project("tests/suite/programs.py")).arg(job).args(files);
    let output = python.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// A picture describes the last position, the turn and every text.
fn meaning(file: &PathBuf) -> (bool, [String; 2]) {
    let scenario = Scenario::open(file).unwrap_or_else(|error| panic!("{error}"));
    let replay = scenario.replay().unwrap();
    (replay.passes(), [Lang::En, Lang::Ru].map(|lang| replay.svg(&DrawOptions::default().lang(lang)).unwrap()))
}

#[test]
#[ignore = "needs Python with PyYAML and ruamel.yaml"]
fn a_scenario_rewritten_by_another_program_means_the_same() {
    let awkward = format!("title: 🌹 {}\nposition: R {}S", "a - 1 — b ".repeat(30), ". ".repeat(100));
    let desk = Desk::new().with("awkward.yaml", awkward);
    let files = [ours(), vec![desk.path("awkward.yaml")]].concat();
    python(&desk, "rewrite", &files);
    for (number, file) in files.iter().enumerate() {
        let (expected, copies) = (meaning(file), files_under(&desk.path(&number.to_string())));
        assert_eq!(copies.len(), 8);
        for copy in copies {
            assert!(meaning(&copy) == expected, "{file:?} as {copy:?}");
        }
    }
}

#[test]
#[ignore = "needs Python with ruamel.yaml and jsonschema"]
fn the_schema_accepts_what_we_read_and_catches_slips() {
    let desk = Desk::new().with("schema.json", batog("schema").exits(0).out);
    // No-break spaces as separators are not YAML, so no editor gets as far as the schema.
    let habits = HABITS.iter().map(|habit| habit.iter().fold(EVERYWHERE.to_owned(), |text, (a, b)| text.replace(a, b)));
    let spellings = [
        "view: {coordinates: off, flip: Да, bare: 'true', lang: RU, turn: '0', Panel: Both}",
        "{format: 1.0, title: true, board: Война Роз, rules: {double_ram: '9', ram colours: SINGLE}}",
        "turns: [{side: Black/Red, roll: 3+4, hold: '1,5 s', undo: yes, expect: {winner: никто, steps: '0'}}]",
        "marks: [&ring {Circle: a1}, {<<: *ring, colour: red}, {LABEL: a1, Text: 1}]",
    ];
    let slips = ["titel: x", "rules: {flank: corner}", "turns: [{move: a1-a2}]", "turns: [{roll: [1, 2, 3]}]"];
    let slips = slips.into_iter().chain(["format: 2", "view: {flip: maybe}", "marks: [{label: a1}]"]);
    let read = habits.map(|text| text.replace("view:\u{a0}", "view: ")).chain(spellings.map(str::to_owned));
    read.enumerate().for_each(|(number, text)| desk.write(&format!("read/{number}.yaml"), text));
    slips.enumerate().for_each(|(number, text)| desk.write(&format!("slips/{number}.yaml"), text));
    desk.batog("check read").exits(0);
    assert_eq!(python(&desk, "validate", &[ours(), files_under(&desk.path("read"))].concat()), "");
    assert_eq!(python(&desk, "validate", &files_under(&desk.path("slips"))).lines().count(), 7);
}
