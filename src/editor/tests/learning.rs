//! An exercise is a tree: the author's grades decide where they can, and the aim everywhere else.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{after, kind, send, step};
use crate::scenario::examples::{EXERCISES, LESSONS};
use crate::scenario::{Grade, Scenario, Turn};
use crate::words::Lang;

macro_rules! fault {
    ($name:literal) => {
        include_str!(concat!("../../../tests/data/learning/", $name, ".yaml"))
    };
}

fn shipped(name: &str) -> &'static str {
    LESSONS.iter().chain(&EXERCISES).find(|(known, _)| known.ends_with(name)).unwrap().1
}

fn learn(text: &str, turn: impl Into<Value>, lesson: Value) -> Value {
    send(json!({"op": "learn", "text": text, "turn": turn.into(), "lesson": lesson}))
}

fn words(told: &Value) -> String {
    Vec::from_iter(told["lines"].as_array().unwrap().iter().map(|line| line["text"].as_str().unwrap())).join(" ")
}

/// Someone at one step of an exercise.
#[derive(Clone)]
struct Learner<'a> {
    text: &'a str,
    question: Value,
    posed: Value,
}

impl<'a> Learner<'a> {
    fn at(text: &'a str, question: impl Into<Value>) -> Self {
        let question = question.into();
        Self { text, posed: learn(text, question.clone(), kind("begin")), question }
    }

    fn attempt(&self, drags: &str) -> String {
        let blank = self.posed["attempt"]["text"].as_str().unwrap_or_else(|| panic!("{}", self.posed));
        let drags = drags.split_whitespace().filter_map(|drag| drag.split_once('>'));
        after(blank, 1, &Vec::from_iter(drags.map(|(from, to)| step(from, to)))).0
    }

    fn check_attempt(&self, attempt: &str) -> Value {
        learn(
            self.text,
            self.question.clone(),
            json!({"kind": "check", "step": self.posed["attempt"]["step"], "attempt": attempt}),
        )
    }

    fn check(&self, drags: &str) -> Value {
        self.check_attempt(&self.attempt(drags))
    }

    #[track_caller]
    fn is_told(&self, drags: &str, outcome: &str, phrases: &[&str]) -> Value {
        let told = self.check(drags);
        let said = words(&told);
        assert_eq!(told["outcome"]["kind"], outcome, "{drags}: {said}");
        assert!(phrases.iter().all(|phrase| said.contains(phrase)), "{drags}: {said}");
        told
    }

    #[track_caller]
    fn goes_on(&self, drags: &str) -> Self {
        let step = self.is_told(drags, "goes-on", &[])["outcome"]["step"].take();
        Self { posed: learn(self.text, self.question.clone(), json!({"kind": "begin", "step": step})), ..self.clone() }
    }
}

/// A turn's moves as a learner would drag them.
fn drags(turn: &Turn) -> String {
    let drag =
        |written: String| format!("{}>{}", written.split('-').next().unwrap(), written.rsplit('-').next().unwrap());
    Vec::from_iter(turn.orders.moves.iter().map(ToString::to_string).map(drag)).join(" ")
}

/// Plays `line`, and every variation on the way. Gives how many turns the line itself has for the learner.
fn play_every_branch(learner: &Learner, line: &[Turn], mistakes: &mut usize) -> usize {
    let turn = &line[0];
    for variation in &turn.variations {
        // The board refuses an illegal move before there is anything to check.
        if variation.turns[0].expected_violation().is_none() {
            play_every_branch(learner, &variation.turns, mistakes);
        }
    }
    let captions = |turns: &[Turn]| {
        let notes = turns.iter().flat_map(Turn::notes);
        Vec::from_iter(notes.filter_map(|note| note.caption.get(Lang::En).map(str::to_owned)))
    };
    let is_told = |outcome, captions: Vec<String>| {
        learner.is_told(&drags(turn), outcome, &Vec::from_iter(captions.iter().map(String::as_str)))
    };
    let next =
        line.get(2).filter(|next| next.grade == Some(Grade::Good) && next.ask.is_empty() && line[1].ask.is_empty());
    match (turn.grade.unwrap(), next) {
        (Grade::Mistake, _) => {
            assert_eq!(is_told("wrong", captions(line))["pictures"].as_array().unwrap().len(), line.len());
            *mistakes += 1;
            1
        }
        (Grade::Good, None) => {
            is_told("solved", captions(&line[..1]));
            1
        }
        (Grade::Good, Some(_)) => {
            let later = learner.goes_on(&drags(turn));
            assert!(captions(&line[1..2]).iter().all(|reply| words(&later.posed).contains(reply)));
            1 + play_every_branch(&later, &line[2..], mistakes)
        }
    }
}

#[test]
fn every_branch_of_every_shipped_exercise_gets_the_authors_grade() {
    let (mut of_several_turns, mut in_defence) = (0, 0);
    for (name, text) in EXERCISES {
        let learner = Learner::at(text, 1);
        let mut mistakes = 0;
        of_several_turns +=
            usize::from(play_every_branch(&learner, &Scenario::parse(text).unwrap().script.turns, &mut mistakes) > 1);
        in_defence += usize::from(words(&learner.posed).contains("leave the enemy no win"));
        assert!(mistakes > 0, "{name}");
        learner.is_told("", "wrong", &[]);
    }
    assert!(EXERCISES.len() == 20 && of_several_turns >= 5 && in_defence >= 4, "{of_several_turns} {in_defence}");
}

#[test]
fn every_lesson_is_played_from_its_first_turn_to_its_last() {
    for (name, text) in LESSONS {
        let turns = Scenario::parse(text).unwrap().script.turns;
        let (mut next, mut played) = (json!(1), 0);
        while let Some(number) = next.as_u64() {
            let learner = Learner::at(text, number);
            learner.is_told("", "wrong", &["not moved"]);
            played += 2 * play_every_branch(&learner, &turns[number as usize - 1..], &mut 0) - 1;
            next = learner.posed["next"].clone();
        }
        assert!(next.is_null() && played == turns.len(), "{name}");
    }
}

#[test]
fn the_authors_mistake_is_wrong_whatever_it_kills_and_gets_its_refutation() {
    let trap = Learner::at(fault!("trap"), 1);
    let told = trap.is_told("d1>c4", "wrong", &["silver strikes back", "You lose the piece on c4"]);
    assert_eq!(told["pictures"][1]["heading"], "The reply");
    trap.is_told("d1>c2", "solved", &[]);
    Learner::at(fault!("refuted"), 1).is_told("d1>d2", "wrong", &["diagonal neighbour", "WHYWRONG", "REFUTATION"]);
    assert!(!words(&Learner::at(fault!("refuted"), 1).check("d1>d2")).contains("SECRETANSWER"));
    // It is how the turn ends that counts, and not which colour went where.
    trap.is_told("b3>c4 d1>b3", "wrong", &["silver strikes back"]);
}

#[test]
fn a_good_variation_is_right_and_goes_on_down_its_own_line() {
    let two = Learner::at(fault!("two-answers"), 1);
    two.is_told("d4>g1", "solved", &["just as good"]);
    two.is_told("d4>d1", "solved", &[]);
    two.is_told("d4>e1", "wrong", &["right cell"]);

    let text = "board: 7x7\nposition: {red: b3 f3 d1, gold: c3, silver: e3 a7}\nturns:\n  - ask: Kill two.\n    moves: [d1-c1-c2]\n    \
                variations:\n      - turns:\n          - {moves: [d1-e1-e2], grade: good}\n          - {moves: [c3-c4], caption: Gold runs.}\n          \
                - {moves: [b3-b4, e2-e4-d4], grade: good, caption: Caught.}\n  - moves: [e3-e4]\n  - moves: [f3-f4]\n";
    let first = Learner::at(text, 1);
    first.is_told("d1>c2", "solved", &[]);
    let second = first.goes_on("d1>e2");
    assert!(words(&second.posed).contains("Gold runs.") && second.posed["attempt"]["view"]["pieces"]["c4"] == "gold");
    second.is_told("b3>b4", "wrong", &["only one attacker"]);
    second.is_told("b3>b4 e2>d4", "solved", &["Caught."]);
}

#[test]
fn a_right_turn_off_the_authors_line_ends_it_and_keeps_the_closing_words() {
    Learner::at(shipped("mend-the-breach"), 1).is_told("f3>f4", "solved", &["ends here"]);
    Learner::at(shipped("2-killing"), 1).is_told("g2>d3", "solved", &["another way", "Any two sides will do"]);
}

const TWO_WAYS: &str = "board: 7x7\nposition: {red: b3 f3 d1, gold: c3, silver: e3 a7}\nturns:\n  - ask: Kill.\n";

#[test]
fn an_exercise_ends_at_an_ungraded_turn_a_new_position_or_a_new_question() {
    let start = format!("{TWO_WAYS}    moves: [d1-c1-c2]\n  - moves: [a7-a6]\n  - moves: [c2-e2]\n");
    let reset = "    grade: good\n    position: {red: c2 f3, silver: e3}\n";
    for (ending, outcome) in [
        ("", "solved"),
        ("    grade: good\n", "goes-on"),
        ("    grade: good\n    ask: And now?\n", "solved"),
        (reset, "solved"),
    ] {
        Learner::at(&format!("{start}{ending}"), 1).is_told("d1>c2", outcome, &[]);
    }
    // Two questions about one position do not answer each other.
    let twice =
        format!("{TWO_WAYS}    moves: [d1-d2]\n    undo: true\n  - {{ask: Else?, moves: [d1-e1], grade: good}}\n");
    Learner::at(&twice, 1).is_told("d1>e1", "wrong", &[]);
}

#[test]
fn any_turn_that_leaves_the_enemy_no_win_is_a_defence() {
    let guards = Learner::at(shipped("two-guards"), 1);
    guards.is_told("b1>d3 i1>g2", "solved", &[]);
    let told = guards.is_told("b1>e4 i1>d3", "wrong", &["can still win", "take your castle"]);
    assert_eq!(told["pictures"].as_array().unwrap().len(), 2);
    // Fifteen enemies can ram a guard at the side of the castle, as six cannot.
    Learner::at(shipped("out-of-reach"), 1).is_told("c4>d3 h4>g2", "wrong", &["can still win"]);
    Learner::at(shipped("the-last-piece"), 1).is_told("f3>d1", "wrong", &["kill all your pieces"]);

    // The author kills the seventh enemy and guards the castle too. To kill is then not enough.
    let both = "board: {size: 9x9, castles: {red-black: d2:e3}}\nposition: {red: c2 h2 h6 i4, silver: a9:f9 i6}\n\
                turns:\n  - {ask: Kill and live., moves: [i4-i5, h2-f2]}\n";
    Learner::at(both, 1).is_told("i4>i5", "wrong", &["can still win"]);
    Learner::at(both, 1).is_told("h2>f2", "wrong", &["kills 0"]);
    Learner::at(both, 1).is_told("i4>i7 h2>f3", "solved", &[]);
}

#[test]
fn a_miss_is_explained_by_what_was_tried() {
    for (name, drags, said, unsaid) in [
        ("three-kills", "e7>d1", "head on d9 does not touch the enemy on d11", "attacker"),
        ("double-wall", "h4>e1", "it has 10 pieces, and a double wall takes 11", "attacker"),
        ("double-wall", "h4>e1", "does not touch the enemy on e12", "broken"),
        ("double-wall", "b8>e11 h4>e1 e6>d6", "e6 is empty", "attacker"),
        ("the-ninth-piece", "b7>e10 h3>e1", "e6 is empty", "attacker"),
        ("the-ninth-piece", "b7>e10 e2>e6", "it has 8 pieces, and a single wall takes 9", "broken"),
        ("twin-rams", "b6>d9 i7>f9", "f8 is empty", "d1:d9"),
        ("the-rams-head", "c6>e9", "e8 is empty", "attacker"),
        ("a-busy-piece", "b2>d4 h2>f4", "e5 already serves in the pair that kills d5", "Ram"),
        ("two-kills", "a1>c4 c1>d3 f1>e3", "e4 has only one attacker, e3", "Ram"),
        ("two-kills", "a1>c4 i1>f4", "held only at its ends", "Ram"),
        ("one-pair", "b2>c6 f1>e5", "diagonal neighbour (e5)", "Ram"),
        ("close-the-contour", "g2>e5", "is open", "Ram"),
        ("the-sixth-piece", "i2>f7", "pairs at 2 of the castle's 4 corners", "e7"),
    ] {
        let told = words(&Learner::at(shipped(name), 1).is_told(drags, "wrong", &[])).replace(". It ", ". it ");
        assert!(told.contains(said) && !told.contains(unsaid), "{name}, {drags}: {told}");
    }
    let last_turn = Learner::at(shipped("the-guard"), 1).goes_on("f1>f9 j1>g10");
    last_turn.is_told("g10>h10 f9>i11", "wrong", &["only a part of a game"]);
    let learner = Learner::at(shipped("the-ninth-piece"), 1);
    let held =
        after(&learner.attempt("b7>e10 h3>e6"), 1, &[json!({"kind": "toggle-ram", "head": "e10", "direction": "up"})])
            .0;
    assert!(words(&learner.check_attempt(&held)).contains("held back"));
    let learner = Learner::at(shipped("one-pair"), 1);
    let spared = after(&learner.attempt("b2>d5 f1>e6"), 1, &[json!({"kind": "toggle-victim", "cell": "d6"})]).0;
    assert!(words(&learner.check_attempt(&spared)).contains("has spared it"));
}

#[test]
fn a_claim_makes_the_aim_stricter_and_the_files_readings_hold() {
    let any = format!("{TWO_WAYS}    moves: [d1-c1-c2]\n");
    Learner::at(&any, 1).is_told("d1>e2", "solved", &[]);
    Learner::at(&format!("{any}    expect: {{removed: c3}}\n"), 1).is_told("d1>e2", "wrong", &["c3"]);
    let opposite = format!("rules: {{flank: opposite}}\n{TWO_WAYS}    moves: [d1-d3]\n");
    Learner::at(&opposite, 1).is_told("d1>d3", "solved", &[]);
    Learner::at(&opposite, 1).is_told("d1>e2", "wrong", &[]);
}

#[test]
fn a_question_in_mid_game_starts_there_and_a_mistake_is_no_answer() {
    let start = TWO_WAYS.replace("  - ask", "  - moves: [a7-b7]\n  - grade: mistake\n    ask");
    for mended in ["    undo: true\n  - moves: [d1-c1-c2]\n", "    variations: [{turns: [{moves: [d1-c1-c2]}]}]\n"] {
        let text = format!("{start}    moves: [d1-d2]\n{mended}");
        let learner = Learner::at(&text, 2);
        assert_eq!(learner.posed["attempt"]["view"]["pieces"]["b7"], "silver");
        learner.is_told("d1>c2", "solved", &[]);
        learner.is_told("d1>d2", "wrong", &["a mistake"]);
    }
}

#[test]
fn a_question_in_a_variation_in_a_window_or_on_two_tables_is_an_exercise_too() {
    let aside = "board: 7x7\nposition: {red: b3 d1, gold: c3, silver: a7}\nturns:\n  - moves: [d1-d2]\n    \
                 variations: [{turns: [{ask: Kill., moves: [d1-d3]}]}]\n  - moves: [a7-a6]\n";
    assert_eq!(Learner::at(aside, "1a.1").is_told("d1>c2", "solved", &[])["next"], 2);
    let window = "position: |\n  15 S S S . G\n  14 . R S . .\n  13 . . . . B\n     j k l m n\nturns:\n  - {ask: Kill., moves: [n13 to m14]}\n";
    Learner::at(window, 1).is_told("n13>l13", "solved", &[]);
    let tables = "board: 7x7\nposition: {red: b3 d1, gold: c3, silver: a7}\nturns:\n  - {ask: Kill., reach: {red: b3 d3, silver: a7}}\n";
    Learner::at(tables, 1).is_told("d1>c2", "solved", &[]);
}

fn listed(text: &str) -> Vec<Value> {
    serde_json::from_value(send(json!({"op": "view", "text": text}))["turns"].take()).unwrap()
}

#[test]
fn a_question_that_cannot_be_solved_is_no_exercise_and_says_why() {
    let too_far = "    roll: 2\n    grade: mistake\n    moves: [d1-d2]\n    variations: [{turns: [{moves: [d1-g1-g6-a6-a1-c1-c2]}]}]\n";
    for (answer, reason) in [
        ("    side: red\n", "has no moves"),
        ("    moves: [d1-e2]\n", "breaks a rule"),
        ("    moves: [d1-d2]\n    grade: mistake\n", "no right variation"),
        (too_far, "takes 22 steps"),
    ] {
        let text = format!("{TWO_WAYS}{answer}");
        let question = &listed(&text)[1]["question"];
        assert!(question["reason"].as_str().unwrap().contains(reason), "{question}");
        // Its answer is hidden all the same.
        let posed = learn(&text, 1, kind("begin"));
        assert!(posed["attempt"].is_null() && words(&posed) == "Kill.", "{posed}");
    }
}

#[test]
fn a_question_on_the_blank_turn_after_its_answer_can_be_moved_back() {
    let text = "board: 7x7\nposition: {red: b3 d1, gold: c3, silver: a7}\nturns:\n  - moves: [d1-d3]\n  - ask: {en: Kill., ru: Убейте.}  # mine\n    moves: []\n";
    assert_eq!(listed(text)[2]["question"]["meantFor"], 1);
    let (moved, view) = after(text, 2, &[kind("move-question-back")]);
    assert!(moved.contains("# mine") && view["turn"] == 1 && view["turns"][2]["question"].is_null(), "{moved}");
    assert_eq!(view["turns"][1]["words"]["ask"], json!({"en": "Kill.", "ru": "Убейте."}));
    Learner::at(&moved, 1).is_told("d1>c2", "solved", &[]);
}

#[test]
fn the_list_knows_every_turn_that_gives_an_answer_away() {
    let later = "  - moves: [b3-b4]\n  - {position: {red: a1, gold: g1}, moves: [a1-a2]}\n";
    let marks =
        |turn: &Value| (turn["address"].to_string().replace('"', ""), turn["spoils"] == 1, turn["isInAnswer"] == true);
    let found = Vec::from_iter(listed(&format!("{}{later}", fault!("spoil"))).iter().map(marks));
    let expected = [
        ("0", false, false),
        ("1", false, false),
        ("1a.1", true, true),
        ("2", true, true),
        ("3", true, false),
        ("4", false, false),
    ];
    assert_eq!(found, expected.map(|(turn, spoils, is_in_answer)| (turn.to_owned(), spoils, is_in_answer)));
}

#[test]
fn an_animation_of_a_hidden_answer_is_the_same_whatever_that_is() {
    let gif = |text: &str| {
        let view = json!({"hide": "variations", "panel": "question"});
        let made = send(json!({"op": "export", "text": text, "turn": 1, "format": "gif", "view": view, "pace": "step",
            "speed": 1, "isLooped": true, "isOneTurn": true, "isRiddle": true}));
        BASE64_STANDARD.decode(made["base64"].as_str().unwrap()).unwrap()
    };
    let other = fault!("spoil")
        .replace("[d1-c1-c2]", "[d1-e1-e6]")
        .replace("Black goes to c2.", "No. It goes far, far away, and takes a long caption to tell.");
    assert!(gif(fault!("spoil")) == gif(&other));
}

#[test]
fn the_question_gives_nothing_away_and_hints_keep_the_learners_moves() {
    let text = shipped("close-the-contour");
    let learner = Learner::at(text, 1);
    assert!(!words(&learner.posed).contains("d5") && learner.posed["attempt"]["view"]["moves"] == json!([]));
    let attempt = learner.attempt("a4>a3");
    for (is_second, cell) in [(false, "g2"), (true, "d5")] {
        let hint = learn(text, 1, json!({"kind": "hint", "attempt": attempt, "isSecond": is_second}));
        let view = &hint["attempt"]["view"];
        assert!(view["marks"][0].as_str().unwrap().ends_with(cell) && view["moves"] == json!(["a4-a3"]), "{hint}");
    }
}

#[test]
fn a_stored_attempt_is_taken_up_only_where_it_still_fits() {
    let text = shipped("which-first");
    let second = Learner::at(text, 1).goes_on("a3>a6 e4>c6");
    let kept = second.attempt("c6>h6");
    let resumed = |text: &str, step: Value, kept: &str| {
        learn(text, 1, json!({"kind": "begin", "step": step, "attempt": kept}))["attempt"].take()
    };
    assert_eq!(resumed(text, json!(3), &kept)["view"]["moves"], json!(["c6-h6"]));
    let other_reply = text.replace("[h1-h7]", "[h1-h2]").replace("[c6-h6, a6-g6-g7]", "[c6-h6-h3, a6-a2-g2]");
    for (text, step, kept) in [(text, 9, kept.as_str()), (text, 3, "]["), (&other_reply, 3, &kept)] {
        assert_eq!(resumed(text, json!(step), kept)["view"]["moves"], json!([]));
    }
}

#[test]
fn an_exercises_id_outlasts_its_words_and_every_release() {
    let id = |text: &str| listed(text)[1]["question"]["id"].take();
    assert_eq!(id(fault!("spoil")), "0f612266f39c3f69");
    assert_eq!(id(&fault!("spoil").replace("Kill the gold piece.", "Find it.")), id(fault!("spoil")));
    assert_ne!(id(&fault!("spoil").replace("d1-c1-c2", "d1-d3")), id(fault!("spoil")));
    let course = send(json!({"op": "language"}))["templates"].take();
    let mut ids = Vec::from_iter(
        course.as_array().unwrap().iter().flat_map(|it| it["exercises"].as_array().unwrap()).map(Value::to_string),
    );
    let count = ids.len();
    ids.sort();
    ids.dedup();
    assert!(ids.len() == count && count > EXERCISES.len() + LESSONS.len());
}
