//! The page shows sentences, and never a flag, a key or an id.

use serde_json::{Value, json};

use super::{PAIR, edit, export, paint, send};
use crate::editor::wording::FOR_THE_TERMINAL;
use crate::words::Lang;

/// Every response in these tests goes through here.
pub fn assert_fit_for_the_page(response: &Value) {
    let view = response.get("view").unwrap_or(response);
    let mut said = vec![&response["message"], &response["reason"], &view["verdict"], &view["warning"]];
    for list in [&response["notices"], &response["warnings"]] {
        said.extend(list.as_array().into_iter().flatten());
    }
    said.extend(view["failedClaims"].as_array().into_iter().flatten().map(|claim| &claim["message"]));
    let is_about_the_yaml = response["line"].is_number();
    for sentence in said.into_iter().filter_map(Value::as_str) {
        assert!(sentence.starts_with(char::is_uppercase) && sentence.ends_with(['.', '?', '!']), "{sentence}");
        assert!(is_about_the_yaml || !(sentence.contains("--") || sentence.contains('`')), "{sentence}");
    }
}

#[test]
fn each_message_for_the_terminal_has_a_plain_twin() {
    for source in [include_str!("../../words/en/editor.ftl"), include_str!("../../words/ru/editor.ftl")] {
        let twins = source.lines().filter_map(|line| line.strip_prefix("editor-plain-")?.split(' ').next());
        assert_eq!(Vec::from_iter(twins), FOR_THE_TERMINAL);
        assert!(!source.contains("--") && !source.contains('`'));
    }
}

#[test]
fn an_error_that_begins_with_a_cell_or_a_quoted_word_keeps_that_as_it_is() {
    for lang in Lang::ALL.map(Lang::id) {
        let misspelt = send(json!({"op": "view", "lang": lang, "text": "position: {red: zz}"}));
        assert!(misspelt["message"].as_str().unwrap().contains("`zz`"), "{misspelt}");
    }
    let castle = "board: {size: 6x6, castles: {silver-gold: c3:d4}}\nposition: {}\n";
    assert!(edit(castle, 0, &paint(&["b2"], "castle-red-black"))["message"].as_str().unwrap().contains(" c3 "));
}

#[test]
fn a_failed_claim_names_no_id() {
    for (moves, claim, id) in [
        ("b3-b4", "illegal: free-cell", "free-cell"),
        ("b3-c3", "illegal: own-piece", "own-piece"),
        ("b3-b4", "contour: {red-black: closed}", "mark"),
    ] {
        let text = format!("{PAIR}    moves: [{moves}]\n    expect: {{{claim}}}\n");
        for lang in Lang::ALL.map(Lang::id) {
            let view = send(json!({"op": "view", "lang": lang, "text": text, "turn": 1}));
            assert!(!view["failedClaims"][0]["message"].as_str().unwrap().contains(id), "{}", view["failedClaims"]);
        }
    }
}

#[test]
fn an_export_says_what_it_leaves_out_or_cannot_draw() {
    let warnings = |text: &str| export(text, 1, "svg", json!({}))["warnings"].take();
    assert_eq!(warnings(&format!("{PAIR}    moves: [b3-b4]\n    caption: Up\n")), json!([]));
    let noted = format!("{PAIR}    moves: [{{move: b3-b4, caption: Up, marks: [{{circle: b4}}]}}]\n");
    assert!(warnings(&noted)[0].as_str().unwrap().contains("leaves out the caption and marks of single moves"));
    assert!(warnings(&format!("{PAIR}    caption: 你好\n"))[0].as_str().unwrap().starts_with("The font lacks"));
    for (cell, problem) in [("1", "too small"), ("9000", "megapixels")] {
        let failed = export(PAIR, 1, "png", json!({"cell": cell}));
        assert!(failed["message"].as_str().unwrap().contains(problem), "{failed}");
    }
}
