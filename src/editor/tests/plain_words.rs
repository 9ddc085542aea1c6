//! Ask, Learn and a ruling's picture never show a flag, a YAML key or an English id.

use std::collections::BTreeSet;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::analysis::plan::budget::WorkBudget;
use crate::analysis::question::{Question, Situation, ask};
use crate::editor::Editor;
use crate::editor::host::Browser;

use crate::replay::{Node, Replay};
use crate::report::answer;
use crate::rules::{Cell, Reading, Rule, Side};
use crate::scenario::{Address, Scenario};
use crate::wording::Audience;
use crate::words::Lang;

/// A plan for the whole armies takes seconds, and is told in the same words as a small one.
const MOST_PIECES_TO_PLAN_FOR: usize = 16;

/// One file, open in the page in one language.
struct Page<'a> {
    text: &'a str,
    lang: Lang,
    /// Every line, error and piece of a picture's text that the page has been sent.
    shown: BTreeSet<String>,
}

impl Page<'_> {
    fn send(&mut self, turn: Address, request: Value) -> Value {
        let envelope =
            json!({"lang": self.lang.id(), "file": "game.yaml", "text": self.text, "turn": turn, "request": request});
        let response = json!(Editor::default().respond(&serde_json::from_value(envelope).unwrap(), &Browser));
        self.read(&response["message"]);
        self.read(&response["warnings"]);
        self.read(&response["attempt"]["view"]["verdict"]);
        for line in response["lines"].as_array().into_iter().flatten() {
            self.read(&line["text"]);
        }
        for picture in response["pictures"].as_array().into_iter().flatten() {
            self.read(&picture["heading"]);
            self.read(&picture["words"]);
            self.look_at(picture["svg"].as_str().unwrap());
        }
        response
    }

    /// A text, a list of them, or nothing.
    fn read(&mut self, words: &Value) {
        let texts = words.as_array().map_or(std::slice::from_ref(words), Vec::as_slice);
        self.shown.extend(texts.iter().filter_map(Value::as_str).map(str::to_owned));
    }

    fn look_at(&mut self, svg: &str) {
        for element in roxmltree::Document::parse(svg).unwrap().descendants() {
            if ["title", "desc", "text", "tspan"].contains(&element.tag_name().name()) {
                self.shown.extend(element.text().map(str::to_owned));
            }
        }
    }

    fn ask_everything(&mut self, node: Node) {
        let position = node.end().position;
        let board = position.board();
        let enemy = node.record().map_or(Side::SilverGold, |record| record.side.enemy());
        let victim = node.record().and_then(|record| record.strike.removed().first().copied());
        let empty = board.range().cells().find(|&cell| position.is_free(cell));
        let pieces = Side::ALL.map(|side| position.pieces_of(side).next());
        let castle = board.castle(enemy).map(|castle| castle.low);
        let mut questions = vec![json!({"kind": "dispute"}), json!({"kind": "threat"})];
        for cell in [victim, empty, castle].into_iter().chain(pieces).flatten() {
            questions.push(json!({"kind": "explain", "cell": cell}));
        }
        for cell in [empty, position.pieces_of(enemy).next()].into_iter().flatten() {
            questions.push(json!({"kind": "kill", "cells": [cell]}));
        }
        if position.pieces().count() <= MOST_PIECES_TO_PLAN_FOR {
            questions.extend(["most", "defend", "best", "review"].map(|kind| json!({"kind": kind})));
        }
        for question in questions {
            self.send(node.address(), json!({"op": "ask", "question": question, "roll": 2}));
        }
    }

    fn export_ruling(&mut self, turn: Address) {
        let request = json!({
            "op": "export", "format": "svg", "view": {"lang": self.lang.id()}, "pace": "step", "speed": 1,
            "isLooped": false, "isOneTurn": true, "isRuling": true,
        });
        let response = self.send(turn, request);
        let bytes = response["base64"].as_str().unwrap_or_else(|| panic!("{response} for\n{}", self.text));
        self.look_at(&String::from_utf8(BASE64_STANDARD.decode(bytes).unwrap()).unwrap());
    }

    /// The attempt stays blank, so that the check tells why it fails.
    fn take_lesson(&mut self, turn: Address) {
        let begun = self.send(turn, json!({"op": "learn", "lesson": {"kind": "begin"}}));
        let Some(attempt) = begun["attempt"]["text"].as_str() else { return };
        for lesson in [
            json!({"kind": "hint", "attempt": attempt, "isSecond": false}),
            json!({"kind": "hint", "attempt": attempt, "isSecond": true}),
            json!({"kind": "check", "attempt": attempt}),
            json!({"kind": "answer"}),
        ] {
            self.send(turn, json!({"op": "learn", "lesson": lesson}));
        }
    }

    fn go_through(&mut self, replay: &Replay) {
        let last = replay.main_line().last();
        self.ask_everything(last);
        self.export_ruling(last.address());
        for played in &replay.turns {
            let turn = played.slot.address;
            if !played.slot.turn.ask.is_empty() || turn == last.address() {
                self.take_lesson(turn);
            }
        }
    }
}

/// What in `line` belongs to the command line or the file format.
fn jargon(line: &str, lang: Lang) -> Vec<String> {
    let mut signs = Vec::from(["--", "`", "{", "[", "batog ", "rules:", "board:", "fragment:"].map(String::from));
    for rule in Rule::ALL {
        let id = rule.id();
        signs.push(if id.contains('-') { id.to_owned() } else { format!("({id})") });
    }
    for reading in Reading::ALL {
        signs.extend(reading.values().iter().map(|value| format!("{}: {value}", reading.id())));
    }
    let without_plain_english = line.replace("on the board:", "");
    let mut found: Vec<String> = signs.into_iter().filter(|sign| without_plain_english.contains(sign)).collect();
    found.extend(Rule::ALL.iter().map(|rule| format!("{} (", rule.id())).filter(|lead| line.starts_with(lead)));
    if lang == Lang::Ru {
        // The only Latin letters in Russian are those of the columns, of which a name has at most two.
        let latin = line.split(|letter: char| !letter.is_ascii_alphabetic());
        found.extend(latin.filter(|word| word.len() > 2).map(str::to_owned));
    }
    found
}

/// The titles, captions, questions and labels, which are the author's own affair.
fn authors_words(yaml: &serde_yaml::Value) -> String {
    const KEYS: [&str; 8] = ["title", "caption", "ask", "result", "label", "text", "en", "ru"];
    let mut words = String::new();
    for item in yaml.as_sequence().into_iter().flatten() {
        words += &authors_words(item);
    }
    for (key, value) in yaml.as_mapping().into_iter().flatten() {
        match value.as_str() {
            Some(text) if KEYS.iter().any(|known| key == known) => words += &format!("{text}\n"),
            _ => words += &authors_words(value),
        }
    }
    words
}

fn shipped_and_test_scenarios() -> Vec<String> {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = ["scenarios", "tests/data"].into_iter().flat_map(|folder| walkdir::WalkDir::new(project.join(folder)));
    let mut texts = BTreeSet::new();
    for file in files.map(|file| file.unwrap().into_path()) {
        // Those in `typed` are one game, spelt in many ways.
        if file.extension().is_some_and(|kind| kind == "yaml") && !file.starts_with(project.join("tests/data/typed")) {
            texts.insert(std::fs::read_to_string(file).unwrap());
        }
    }
    texts.into_iter().filter(|text| Scenario::parse(text).is_ok_and(|scenario| scenario.replay().is_ok())).collect()
}

fn shown_in_page(text: &str, lang: Lang) -> BTreeSet<String> {
    let mut page = Page { text, lang, shown: BTreeSet::new() };
    page.go_through(&Scenario::parse(text).unwrap().replay().unwrap());
    page.shown
}

#[test]
fn no_answer_or_lesson_shows_a_flag_a_key_or_an_id() {
    let texts = shipped_and_test_scenarios();
    assert!(texts.len() > 100);
    let faults_of = |text: &String| {
        let authors = authors_words(&serde_yaml::from_str(text).unwrap());
        let mut faults = Vec::new();
        for lang in Lang::ALL {
            let shown = shown_in_page(text, lang);
            assert!(shown.len() > 5, "{text}");
            for line in shown {
                if let Some(sign) = jargon(&line, lang).into_iter().find(|sign| !authors.contains(sign)) {
                    faults.push(format!("{sign:?} in {line}"));
                }
            }
        }
        faults
    };
    let faults: BTreeSet<String> = texts.par_iter().flat_map(faults_of).collect();
    assert!(faults.is_empty(), "{faults:#?}");
}

/// Each with a question whose answer in the terminal names a key or an id, and what the page says in its place.
#[test]
fn the_page_gives_its_own_way_out_where_the_terminal_names_a_key() {
    let corner_pair = "board: 5x5\nposition: {red: b3 c2, gold: c3 e5}\nturns: [{side: red-black}]\n";
    let agreed = format!("{corner_pair}rules: {{flank: opposite}}");
    let at_the_edge = "position: |\n  . . . R S\n  . . . . .\n  R . . . .\nturns: [{side: red-black, remove: e3}]";
    let handful = "position: {red: b3 d3, gold: c3}\nturns: [{side: red-black}]";
    for (text, question, way_out) in [
        (corner_pair, Question::Explain { cell: Cell::new(2, 2) }, "only opposite sides kill"),
        (corner_pair, Question::Dispute, "If only opposite sides kill (paragraph 9):"),
        (&agreed, Question::Dispute, "agreed: only opposite sides kill"),
        (at_the_edge, Question::Dispute, "press Resize"),
        (handful, Question::Dispute, "only a part of the table"),
    ] {
        let scenario = Scenario::parse(text).unwrap();
        let replay = scenario.replay().unwrap();
        let answer =
            ask(&replay, question, Situation::after(None), WorkBudget::default(), &crate::progress::Silent).unwrap();
        let told = |audience, lang| -> String {
            answer::lines(&answer, audience, lang).into_iter().map(|line| line.text + "\n").collect()
        };
        assert!(told(Audience::Page, Lang::En).contains(way_out), "{}", told(Audience::Page, Lang::En));
        for lang in Lang::ALL {
            assert!(!jargon(&told(Audience::Terminal, lang), lang).is_empty(), "{text}");
            assert_eq!(jargon(&told(Audience::Page, lang), lang), [""; 0], "{text}");
        }
    }
}

#[test]
fn a_tap_on_an_empty_cell_or_off_the_board_is_told_in_a_line() {
    let mut page = Page { text: "position: {red: b3, gold: c3}", lang: Lang::En, shown: BTreeSet::new() };
    for (question, said) in [
        (
            json!({"kind": "explain", "cell": "a1"}),
            "no piece stands on a1 when the moves end; choose a piece or a castle",
        ),
        (json!({"kind": "kill", "cells": ["a1"]}), "no piece stands on a1; choose the piece to kill"),
        (json!({"kind": "explain", "cell": "a99"}), "a99 is not on the board"),
        (json!({"kind": "kill", "cells": ["a99"]}), "a99 is not on the board"),
    ] {
        let response = page.send(Address::MAIN, json!({"op": "ask", "question": question}));
        assert!(response["message"].as_str().unwrap().to_lowercase().contains(said), "{response}");
    }
}
