//! An animation as data for the page's player: the same differences that the compositor repaints.

use serde_json::{Value, json};

use crate::picture::animate::animation::Animation;
use crate::picture::animate::footage::Footage;
use crate::picture::scene::model::{Change, LAYER_NAMES, Scene};
use crate::picture::scene::svg::Definitions;
use crate::picture::style::look::Look;
use crate::replay::PlayedTurn;
use crate::scenario::Address;

/// The script that plays a reel, in a book and in the editor.
pub const PLAYER: &str = include_str!("reel.js");

/// `reel.js` describes the JSON. The words are those that `told` shows.
pub fn record(animation: &Animation, told: &Look, title: &str, definitions: &mut Definitions, page: &mut String) {
    let (mut words, mut turns) = (Vec::new(), Vec::<(Address, usize, String)>::new());
    let mark = |played: &PlayedTurn| if played.slot.stands { played.slot.ordinal.to_string() } else { "?".to_owned() };
    // Frames go straight to the page, since as JSON values they would take fifty times its size.
    *page += r#"{"frames":["#;
    let mut shown = Scene::default();
    let (mut moments, mut has_step) = (animation.timeline.moments().enumerate().peekable(), false);
    while let Some((frame, moment)) = moments.next() {
        let (scene, said) = (animation.scene(&moment), moment.words(told));
        // Every sentence is a step: at its end, if it has none before.
        let is_last = moments.peek().is_none_or(|(_, next)| next.words(told) != said);
        let is_step = moment.is_still || (is_last && !has_step);
        has_step = (has_step || is_step) && !is_last;
        if words.last() != Some(&said) {
            words.push(said);
        }
        if turns.last().is_none_or(|&(turn, ..)| turn != moment.turn) {
            turns.push((
                moment.turn,
                frame,
                animation.timeline.replay.nearest(moment.turn).played.map(mark).unwrap_or_default(),
            ));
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
        *page += if frame == 0 { "" } else { "," };
        *page += &json!([moment.delay, words.len() - 1, u8::from(is_step), edits]).to_string();
        shown = scene;
    }
    let rest =
        json!({"title": title, "size": animation.size(), "layers": LAYER_NAMES.len(), "turns": turns, "words": words});
    *page += "],";
    *page += &rest.to_string().replace('<', "\\u003c")[1..];
}
