//! An animation as data for the page's player: the same differences that the compositor repaints.

use serde_json::{Value, json};

use crate::picture::animate::animation::Animation;
use crate::picture::scene::model::{Change, LAYER_NAMES, Scene};
use crate::picture::scene::svg::Definitions;

/// A frame is `[delay, place in words, step, edits]`, and an edit of one layer is
/// `[layer, old places that leave, [new place, shape, x, y] of what joins]`.
pub fn record(animation: &Animation, definitions: &mut Definitions, page: &mut String) {
    let mut words = Vec::new();
    // Frames go straight to the page, since as JSON values they would take fifty times its size.
    *page += r#"{"frames":["#;
    let mut shown = Scene::default();
    for (moment, number) in animation.timeline.moments().zip(1..) {
        let (scene, said) = (animation.scene(&moment), moment.words(animation.look()));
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
        let edits: Value = scene.changes_from(&shown).map(edit).collect();
        let step = "";
        *page += &json!([moment.delay, words.len() - 1, step, edits]).to_string();
        *page += if number == animation.moment_count { "]" } else { "," };
        shown = scene;
    }
    let words = serde_json::to_string(&words).unwrap_or_default().replace('<', "\\u003c");
    *page += &format!(r#","layers":{},"words":{words}}}"#, LAYER_NAMES.len());
}
