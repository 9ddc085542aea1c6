//! Every word and mark of a turn can be seen and changed.

use serde_json::{Value, json};

use super::{PAIR, after, send};

fn say(key: &str, lang: &str, value: &str) -> Value {
    json!({"kind": "text", "key": key, "lang": lang, "value": value})
}

#[test]
fn a_text_with_no_language_stands_under_that_of_its_letters() {
    let text = format!("{PAIR}    caption: Ход d1-d3  # мой\n");
    let words =
        |text: &str| send(json!({"op": "view", "text": text, "turn": 1}))["turns"][1]["words"]["caption"].take();
    assert_eq!(words(&text), json!({"en": "", "ru": "Ход d1-d3"}));
    assert_eq!(after(&text, 1, &[say("caption", "ru", "Удар")]).0, text.replace("Ход d1-d3", "Удар"));
    for (lang, value, wanted) in [
        ("en", "Go", json!({"en": "Go", "ru": "Ход d1-d3"})),
        ("en", "Таран", json!({"en": "Таран", "ru": "Ход d1-d3"})),
        ("ru", "d1-d3", json!({"en": "", "ru": "d1-d3"})),
    ] {
        let (changed, _) = after(&text, 1, &[say("caption", lang, value)]);
        assert!(words(&changed) == wanted && changed.contains("# мой"), "{changed}");
    }
    assert_eq!(words(&after(PAIR, 1, &[say("caption", "en", "Таран")]).0), json!({"en": "Таран", "ru": ""}));
}

#[test]
fn a_move_gets_words_of_its_own_in_any_form_of_list() {
    for moves in [" [b3-a3, d1-d3]  # two", "\n      - b3-a3  # two\n      - d1-d3", " b3-a3  # two"] {
        let (text, view) = after(
            &format!("{PAIR}    moves:{moves}\n"),
            1,
            &[say("move-0", "en", "Aside"), say("move-0", "ru", "Вбок")],
        );
        assert_eq!(view["turns"][1]["words"]["move-0"], json!({"en": "Aside", "ru": "Вбок"}), "{text}");
        assert!(view["moves"][0] == "b3-a3" && text.contains("# two"), "{text}");
    }
}

#[test]
fn the_marks_of_moves_and_of_the_result_are_listed_changed_and_deleted() {
    let text = format!(
        "{PAIR}    moves: [d1-d3]\n    marks: [{{circle: b3}}]\n    result:\n      marks: [{{label: c3, text: gone}}]\n"
    );
    let add = json!({"kind": "add-mark", "mark": {"cross": "d1"}, "moment": "move-0"});
    let (text, view) = after(&text, 1, &[add, say("label-2", "ru", "снята")]);
    assert_eq!(view["marks"], json!(["Circle b3", "Cross d1, with move 1", "Label c3, when pieces fall"]));
    assert!(text.contains("{label: c3, text: {en: gone, ru: снята}}"), "{text}");
    assert_eq!(after(&text, 1, &[say("label-2", "ru", ""), say("label-2", "en", "")]).1["marks"], view["marks"]);
    let (text, view) = after(&text, 1, &[json!({"kind": "delete-mark", "index": 2})]);
    assert!(view["marks"].as_array().unwrap().len() == 2 && !text.contains("result"), "{text}");
}

#[test]
fn moves_and_marks_are_named_in_the_language_of_the_page() {
    let text = "position: start\nturns:\n  - side: red\n    moves: [b7:g7 up 5, b6 to c9, t7-t9]\n    marks: [{arrow: b3-b9}]\n";
    for (lang, moves, mark) in [
        ("en", ["b7:g7 up 5", "b6 to c9", "t7-t9"], "Arrow b3-b9"),
        ("ru", ["b7:g7 вверх 5", "b6 на c9", "t7-t9"], "Стрелка b3-b9"),
    ] {
        let view = send(json!({"op": "view", "lang": lang, "text": text, "turn": 1}));
        assert_eq!((&view["moves"], &view["marks"]), (&json!(moves), &json!([mark])));
    }
}
