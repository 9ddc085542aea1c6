//! The words under a book's figure. A book has no animation to fall back on, so a still gets all its turn's captions.

use super::pruning;
use crate::analysis::exercise::answer::Role;
use crate::analysis::exercise::tree::AuthorsTurn;
use crate::picture::content::figure::{self, Figure, Paragraph, Tone};
use crate::picture::style::look::Look;
use crate::replay::Node;
use crate::replay::course::Slot;
use crate::scenario::{Address, Note};
use crate::words::{Lang, msg};

pub fn tell_turn(figure: &mut Figure, node: Node, has_result: bool, look: &Look) {
    let Some(played) = node.played else { return };
    let script = node.replay.script();
    let opening = (script.turns.len() == 1 && node.address().depth() == 0).then_some(&script.opening);
    add_captions(figure, &played.slot, opening, has_result, look.lang);
    pruning::prune(figure, node, false, look);
}

/// An answer does not repeat its question, nor a grade that its label has told.
pub fn tell_answer(figure: &mut Figure, turn: AuthorsTurn, role: Role, question: Address, look: &Look) {
    let slot = &turn.played.slot;
    add_captions(figure, slot, None, true, look.lang);
    let grade = figure::grade(slot.turn, look.lang).filter(|_| turn.is_good() || role == Role::Mistake);
    let own_question = figure::question(slot.turn, look.lang).filter(|_| turn.address() == question);
    // A variation of the question starts in its position.
    let reset = slot.turn.reset.is_none().then(|| figure::remark(Tone::Aside, &msg!("position-reset"), look.lang));
    let needless = Vec::from_iter([grade, own_question, reset].into_iter().flatten());
    figure.prose.retain(|said| !needless.contains(said));
    // The board before the strike leaves a victory untold.
    figure.prose.extend(figure::ending(turn.node, look.lang).filter(|said| !figure.prose.contains(said)));
    pruning::prune(figure, turn.node, true, look);
}

fn add_captions(figure: &mut Figure, slot: &Slot, opening: Option<&Note>, has_result: bool, lang: Lang) {
    let turn = slot.turn;
    let move_notes = turn.move_notes.iter().filter_map(Option::as_deref);
    let notes = opening.into_iter().chain([&turn.note]).chain(move_notes).chain(has_result.then_some(&turn.result));
    let mut prose: Vec<Paragraph> = figure::variation_caption(slot, lang)
        .into_iter()
        .chain(notes.filter_map(|note| figure::caption(note, lang)))
        .collect();
    figure.prose.retain(|said| !prose.contains(said));
    prose.append(&mut figure.prose);
    prose.sort_by_key(|said| said.tone != Tone::Question);
    figure.prose = prose;
}
