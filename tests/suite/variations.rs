//! Variations, from the command line.

use serde_json::json;

use crate::support::{Desk, piped, report, text_of};

const START: &str = "board: 6x6\nposition: {red: b3, black: d1, silver: f6, gold: c3}\nturns:\n";

fn tree() -> String {
    text_of("tests/data/tree.yaml")
}

/// The game without its variations.
fn main_line(game: &str) -> String {
    let mut data: serde_json::Value = serde_yaml::from_str(game).unwrap();
    data["turns"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|turn| _ = turn.as_object_mut().unwrap().remove("variations"));
    data.to_string()
}

#[test]
fn the_released_answers_are_about_the_main_line() {
    for command in
        ["check", "dispute", "threat", "review", "show", "show --turn 4", "explain c3", "plan --side gold --occupy a8"]
    {
        let (name, flags) = command.split_once(' ').unwrap_or((command, ""));
        let [mut whole, plain] =
            [tree(), main_line(&tree())].map(|game| piped(&format!("{name} - {flags} --json"), game).exits(0).json());
        assert_eq!(whole.as_object_mut().unwrap().remove("variations").is_some(), name == "check");
        assert_eq!(whole, plain, "{command}");
    }
    piped("review -", tree()).says("about the main line");
}

#[test]
fn a_variation_starts_where_the_turn_that_it_replaces_does() {
    let lines = report(&tree())["variations"].take();
    assert_eq!(
        Vec::from_iter(lines.as_array().unwrap().iter().map(|line| &line["variation"])),
        ["1a", "4a", "4a.1a", "5a"]
    );
    assert_eq!(lines[0]["winner"], json!({"side": "red-black", "by": "castle"}));
    assert_eq!((&lines[1]["turns"][1]["turn"], &lines[1]["turns"][1]["removed"]), (&json!("4a.2"), &json!(["c3"])));
    let position =
        |turn: &str| piped(&format!("show - --json --turn {turn}"), tree()).exits(0).json()["position"].take();
    assert_eq!(position("4a.1a.1"), position("1"));
    assert_eq!((&position("4a.1")["silver"], &position("4a.1")["gold"]), (&json!(["h5", "h8"]), &json!(["c3", "g3"])));
    // It begins in turn 5's own `position`. The letter is Cyrillic.
    assert_eq!(
        (&position("5А.1")["red"], &position("5a,1")["black"]),
        (&json!(["a1", "b6", "c7"]), &json!(["b2", "f4"]))
    );
}

#[test]
fn a_fault_in_a_variation_is_told_at_its_line_and_never_stops_the_main_line() {
    for (fault, told) in
        [("{moves: [d1-e2]}", "orthogonal-step"), ("{moves: [d1-d2], expect: {steps: 3}}", "expected 3")]
    {
        let game = format!("{START}- moves: [d1-d3]\n  variations:\n  - turns:\n    - {fault}\n- moves: [f6-f5]\n");
        piped("check -", &game)
            .exits(1)
            .says(told)
            .says("-:7:")
            .says("turn 1a.1, red-black")
            .says("but variation 1a is not");
        let checked = piped("check - --json", &game).exits(1).json();
        assert_eq!(
            (&checked["verdict"], &checked["failed"], &checked["position"]["silver"]),
            (&json!("legal"), &json!([]), &json!(["f5"]))
        );
        let line = &checked["variations"][0];
        assert!(line["violation"]["line"] == 7 || line["failed"][0]["line"] == 7);
    }
    let mended = format!(
        "{START}- moves: [d1-e2]\n  expect: {{illegal: orthogonal-step}}\n  variations: {{turns: {{moves: d1-d3}}}}\n"
    );
    assert_eq!(piped("check - --json", mended).exits(0).json()["variations"][0]["turns"][0]["removed"], json!(["c3"]));
}

#[test]
fn a_turn_that_is_not_there_and_a_tree_past_its_limits_are_refused() {
    for (turn, told) in [
        ("4b.1", "end at 4a.2"),
        ("4a.3", "end at 4a.2"),
        ("2a.1", "has no variations"),
        ("9a.1", "no turn 9"),
        ("4a", "not a turn"),
        ("0a.1", "not a turn"),
    ] {
        for command in ["show -", "dispute -", "render - -f svg -o -"] {
            piped(&format!("{command} --turn {turn}"), tree()).exits(2).says(told);
        }
    }
    let nested = |depth| {
        (0..depth).fold("{side: red}".to_owned(), |turn, _| format!("{{side: red, variations: [{{turns: [{turn}]}}]}}"))
    };
    piped("show - --turn 1a.1a.1a.1a.1a.1", format!("{START}- {}", nested(5))).exits(0);
    piped("check -", format!("{START}- {}", nested(6))).exits(2).says("nested 5 deep");
    piped("check -", format!("{START}- {{side: red, variations: [{}]}}", "{turns: {pass: true}},".repeat(27)))
        .exits(2)
        .says("26 variations");
    for variation in ["{caption: Words}", "{moves: [d1-d2]}", "{turns: []}"] {
        piped("check -", format!("{START}- {{side: red, variations: [{variation}]}}")).exits(2).says("under `turns`");
    }
}

#[test]
fn a_plan_in_mid_game_is_added_as_a_variation() {
    // After a what-if, and before a reset, the variation has to lead to the position by itself.
    for (turn, side, added) in [
        ("0", "red", "1b.1"),
        ("1", "gold", "4b.1"),
        ("3", "red", "3a.2"),
        ("4", "red", "4b.2"),
        ("4a.2", "gold", "4a.3"),
        ("5", "gold", "6"),
    ] {
        let desk = Desk::new().with("game.yaml", tree());
        desk.batog(&format!("plan game.yaml --turn {turn} --side {side} --occupy a8 --append"))
            .exits(0)
            .says(&format!("as turn {added}."));
        let text = desk.text("game.yaml");
        let mut lines = text.lines();
        assert!(tree().lines().all(|line| lines.any(|kept| kept == line)), "{text}");
        desk.batog("check game.yaml").exits(0);
        assert!(desk.batog(&format!("show game.yaml --json --turn {added}")).out.contains("a8"));
    }
}

#[test]
fn an_animation_shows_a_variation_and_rewinds_unless_it_is_hidden() {
    let game = format!(
        "{START}- moves: [d1-d2]\n- moves: [f6-f5]\n  variations: {{caption: Run., turns: [moves: c3-c4, moves: b3-b4]}}\n"
    );
    let desk = Desk::new().with("game.yaml", &game).with("plain.yaml", main_line(&game));
    let frames = |flags: &str| {
        desk.batog(&format!("render game.yaml -f svg --frames move {flags}")).exits(0);
        let words = |name: &String| desk.text(&format!("out/game/{name}")).split("desc>").nth(1).unwrap().to_owned();
        desk.names("out/game").iter().map(words).collect::<Vec<String>>()
    };
    let shown = frames("");
    let headings: Vec<&str> = shown.iter().map(|words| words.split([' ', '.']).next().unwrap()).collect();
    assert_eq!(headings, ["Red-black", "Turn", "Variation", "Variation", "Variation", "◀◀", "Turn"]);
    let pieces = |frame: usize| shown[frame].split_once("A board").unwrap().1;
    assert!(shown[2].contains("Run.") && pieces(5) == pieces(1) && pieces(4) != pieces(1));
    assert_eq!(frames("--turns 2a.2").len(), 2);
    let gif = |flags: &str| desk.batog(&format!("render -f gif -o - {flags}")).exits(0).bytes;
    assert!(gif("game.yaml --hide variations") == gif("plain.yaml"));
}

#[test]
fn a_view_and_a_book_name_a_variations_turn() {
    let desk =
        Desk::new().with("game.yaml", tree() + "view: {turn: 4a.2}\n").with("book.md", "![](game.yaml?turn=1a.1)\n");
    desk.batog("render game.yaml -f svg -o -").exits(0).says("Variation 4a.2");
    desk.batog("book book.md -o -").exits(0).says("could have fallen at once").says("#play-1-turn-1a.1");
}

#[test]
fn a_picture_names_a_variation_as_it_is_typed_and_the_real_turn_as_it_is_headed() {
    // Two what-ifs make the file's fourth turn the game's second.
    let page = Desk::new().with("g.yaml", tree());
    page.batog("book g.yaml -o g.html").exits(0);
    let page = page.text("g.html");
    for heading in
        ["Variation 4a.2", "Variation 4a.1a.1", "Back to turn 2", "Back to turn 4a.1", "Turn 2 · silver-gold"]
    {
        assert!(page.contains(heading), "{heading}");
    }
    assert!(!page.contains("Variation 2a"));
}

#[test]
fn a_variation_that_outruns_the_real_roll_and_a_threat_after_the_end_say_so() {
    let game = |roll: &str| {
        format!("{START}- {{roll: [1, 1], moves: d1-d2, variations: {{turns: {{{roll}moves: d1-f1-a1-f1-a1-f1}}}}}}")
    };
    piped("check -", game("")).exits(0).says("22 steps, so it needs a higher roll");
    assert!(!piped("check -", game("roll: 3, ")).exits(0).out.contains("higher roll"));
    piped("threat - --turn 1a.1", tree()).exits(0).says("the game is over: red-black has won");
    assert!(!piped("threat - --turn 1", tree()).exits(0).out.contains("game is over"));
}
