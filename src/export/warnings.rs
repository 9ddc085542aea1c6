//! What a picture cannot show as the author meant it.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::illustrator::Illustrator;
use crate::picture::content::{crop, figures};
use crate::picture::scene::model::{Placed, Scene};
use crate::picture::style::look::{Look, PATTERNS};
use crate::picture::style::sizes::SMALLEST_POINTS;
use crate::replay::course;
use crate::rules::Range;
use crate::scenario::notation::length::MILLIMETRES_A_POINT;
use crate::scenario::{Address, Mark, Note, Panels, Part, Scenario};
use crate::words::{Message, msg};

/// Characters that no font has.
pub fn of_texts<'t>(file: &str, texts: impl Iterator<Item = &'t str>, look: &Look) -> Option<Message> {
    let used: BTreeSet<char> = texts.flat_map(str::chars).collect();
    let missing = used.into_iter().filter(|&c| !c.is_whitespace() && look.theme.regular.font_for(c).is_none());
    let names: Vec<String> = missing.map(|c| format!("{c} (U+{:04X})", u32::from(c))).collect();
    (!names.is_empty()).then(|| msg!("font-lacks", file = file, characters = names))
}

/// Those in a scenario, and more colours than grey can tell apart.
pub fn of_look(scenario: &Scenario, look: &Look) -> Vec<Message> {
    let file = scenario.name.as_str();
    let characters = of_texts(file, scenario.script.texts().filter_map(|text| text.get(look.lang)), look);
    let is_blurred = look.theme.greyscale && look.mark_colours.len() > PATTERNS;
    characters.into_iter().chain(is_blurred.then(|| msg!("too-many-greys", file = file, most = PATTERNS))).collect()
}

pub fn small_text(scenario: &Scenario, scene: &Scene) -> Option<Message> {
    // Sizes are rounded to a quarter of a pixel.
    let smallest = scene.items().filter_map(Placed::glyph).map(|glyph| glyph.size() + 0.13).reduce(f32::min)?;
    let points = f64::from(smallest) * scene.resolution?.millimetres_a_pixel / MILLIMETRES_A_POINT;
    let size = format!("{:.1}", (points * 10.0).floor() / 10.0);
    (points < SMALLEST_POINTS)
        .then(|| msg!("small-text", file = scenario.name.as_str(), size = size, least = SMALLEST_POINTS as usize))
}

/// The captions and marks that the still leaves out unasked, each with the way to get it.
pub fn left_out(illustrator: &Illustrator) -> Result<Vec<Message>, Message> {
    let (scenario, look, told) = (illustrator.replay.scenario, &illustrator.look, illustrator.told_turn()?);
    let figure = figures::turn(told, illustrator.panels(), look.lang);
    let marks =
        || figure.panels.iter().flat_map(|panel| panel.view.marks.iter().map(|&mark| (mark, &panel.view.position)));
    let drawn: FxHashSet<&Mark> = marks().map(|(mark, _)| mark).collect();
    let missing = |notes: &mut dyn Iterator<Item = &Note>| {
        let is_said =
            |text: &str| !look.shows(Part::Caption) || figure.prose.iter().any(|paragraph| paragraph.text == text);
        let lacks = |note: &Note| {
            [!note.caption.get(look.lang).is_none_or(is_said), !note.marks.iter().all(|mark| drawn.contains(mark))]
        };
        match notes.map(lacks).fold([false; 2], |all, one| [all[0] || one[0], all[1] || one[1]]) {
            [true, true] => Some(msg!("caption-and-marks")),
            [true, false] => Some(msg!("caption-alone")),
            [false, true] => Some(msg!("marks-alone")),
            [false, false] => None,
        }
    };
    let (script, is_chosen) = (&scenario.script, illustrator.chosen_turn().is_some());
    let opening =
        missing(&mut [&script.opening].into_iter().filter(|_| !is_chosen || told.address() == Address::MAIN.child(1)));
    let mut found = Vec::from_iter(opening.map(|what| msg!("left-out-opening", what = what)));
    let is_question = illustrator.panels() == Some(Panels::Question);
    if let Some(turn) = told.played.filter(|_| !is_question).map(|played| played.slot.turn) {
        found.extend(
            missing(&mut [&turn.note, &turn.result].into_iter()).map(|what| msg!("left-out-panel", what = what)),
        );
        found.extend(
            missing(&mut turn.move_notes.iter().filter_map(Option::as_deref))
                .map(|what| msg!("left-out-moves", what = what)),
        );
    }
    let others = course::slots(script).into_iter().filter(|slot| slot.address != told.address() && !is_chosen);
    found.extend(
        missing(&mut others.flat_map(|slot| slot.turn.notes())).map(|what| msg!("left-out-turns", what = what)),
    );
    let window = figure.window(look);
    let cropped = marks()
        .filter_map(|(mark, position)| Range::around(crop::marked_cells(mark, position)))
        .filter(|range| !range.cells().any(|cell| window.contains(cell)));
    let cropped: Vec<Range> = cropped.collect();
    found.extend((!cropped.is_empty()).then(|| msg!("left-out-crop", cells = cropped)));
    Ok(found.into_iter().map(|what| msg!("left-out", file = scenario.name.as_str(), what = what)).collect())
}
