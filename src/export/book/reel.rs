//! An animation as data for the page's player: the same differences that the compositor repaints.

use std::convert::Infallible;

use serde_json::{Value, json};

use crate::export::timing::Timing;
use crate::picture::film::Film;
use crate::picture::scene::{Change, LAYER_NAMES, Scene};
use crate::picture::svg::Definitions;

/// A frame is `[delay, place in words, step, edits]`, and an edit of one layer is
/// `[layer, old places that leave, [new place, shape, x, y] of what joins]`.
pub fn record(film: &Film, timing: Timing, definitions: &mut Definitions, page: &mut String) {
    let mut words = Vec::new();
    // Frames go straight to the page, since as JSON values they would take fifty times its size.
    *page += r#"{"frames":["#;
    let mut shown = Scene::default();
    let Ok(()) = film.play::<Infallible>(|frame| {
        let said = frame.words();
        if words.last() != Some(&said) {
            words.push(said);
        }
        let edit = |change: Change| {
            let removed: Vec<usize> = change.removed.iter().map(|&(place, _)| place).collect();
            let added = change.added.iter().map(|(place, item)| {
                let x = if item.phase == 0 { json!(item.x) } else { json!(item.exact_x()) };
                json!([place, definitions.shape(&item.shape), x, item.y])
            });
            json!([change.layer, removed, added.collect::<Value>()])
        };
        let edits: Value = frame.scene.changes_from(&shown).map(edit).collect();
        let step = frame.step().map(|cells| format!("{}–{}", cells[0], cells[1])).unwrap_or_default();
        *page += &json!([timing.delay(frame), words.len() - 1, step, edits]).to_string();
        *page += if frame.is_last { "]" } else { "," };
        shown = frame.scene.clone();
        Ok(())
    });
    let words = serde_json::to_string(&words).unwrap_or_default().replace('<', "\\u003c");
    *page += &format!(r#","layers":{},"words":{words}}}"#, LAYER_NAMES.len());
}
