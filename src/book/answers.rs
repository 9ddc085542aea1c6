//! Which turns of a scenario a book keeps for its answers.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use crate::analysis::exercise::answer::{self, Role};
use crate::analysis::exercise::tree::AuthorsTurn;
use crate::export::illustrator::Illustrator;
use crate::export::options::Options;
use crate::picture::style::look::Look;
use crate::replay::{Node, Replay};
use crate::scenario::{Address, Panels, Part};
use crate::words::Message;

/// A figure that names a panel shows its answer in place.
pub fn are_put_by(options: &Options) -> bool {
    options.view.panel.is_none_or(|asked| asked == Panels::Question)
}

/// The turn that a figure tells. If it names none and the scenario ends in an exercise, that is the question.
pub fn told_turn<'a>(illustrator: &Illustrator<'a>) -> Result<Node<'a>, Message> {
    match illustrator.closing_question()?.filter(|_| are_put_by(illustrator.options)) {
        Some(question) => Ok(question),
        None => illustrator.told_turn(),
    }
}

/// The turn for which a chapter has a figure even if it has no words.
pub fn last_figure(replay: &Replay) -> Address {
    replay.script().view.turn.map_or(replay.main_line().last(), |turn| replay.nearest(turn)).address()
}

/// Whether a chapter has a figure for it, apart from that one.
pub fn has_words(node: Node, look: &Look) -> bool {
    let script = node.replay.script();
    match node.played.map(|played| &played.slot) {
        None => !script.opening.caption.is_empty() && script.turns.len() > 1,
        Some(slot) if slot.address.depth() > 0 && !look.shows(Part::Variations) => false,
        Some(slot) if slot.opens.is_some_and(|variation| !variation.caption.is_empty()) => true,
        Some(slot) => !slot.turn.ask.is_empty() || slot.turn.notes().any(|note| !note.caption.is_empty()),
    }
}

/// The turns that a chapter may not show beside its questions. A later question has to stand there all the same.
pub fn withheld(replay: &Replay) -> BTreeSet<Address> {
    let is_withheld = |&(turn, question): &(Address, Address)| {
        let asking = |address| AuthorsTurn::asking_at(replay, address);
        asking(turn).is_none() || asking(question).is_some_and(|question| answer::tree(question).contains(&turn))
    };
    answer::spoilers(replay).into_iter().filter(is_withheld).map(|(turn, _)| turn).collect()
}

/// The figures of an answer, the solution first. For a chapter they include the later ones that it has had to withhold.
pub fn figures<'a>(question: AuthorsTurn<'a>, look: &Look, is_chapter: bool) -> Vec<(Role, AuthorsTurn<'a>)> {
    let replay = question.node.replay;
    let tree = answer::tree(question);
    let later = if is_chapter { later_figures(replay, &tree, look) } else { BTreeSet::new() };
    let end = later.last().map_or(tree.end, |last| last.next().max(tree.end));
    let mut turns = answer::turns(question, tree.start..end);
    let solving_line = turns.first().map(|(_, solution)| solution.address().parent());
    turns.retain(|&(role, turn)| {
        let is_wordless_pass = turn.played.record.is_pass && !has_words(turn.node, look);
        let line = turn.address().parent();
        let is_hidden =
            !look.shows(Part::Variations) && line != question.address().parent() && Some(line) != solving_line;
        let is_due = tree.contains(&turn.address()) || later.contains(&turn.address());
        role == Role::Solution || (is_due && !is_hidden && !is_wordless_pass && !turn.played.has_nothing_to_show())
    });
    turns
}

/// The turns for which a chapter would have a figure, if they did not give away the answer in `tree`.
fn later_figures(replay: &Replay, tree: &Range<Address>, look: &Look) -> BTreeSet<Address> {
    let last = last_figure(replay);
    let spoilers = answer::spoilers(replay).into_iter().filter(|(_, question)| tree.contains(question));
    let turns = spoilers.filter_map(|(turn, _)| AuthorsTurn::of(replay.find(turn)?));
    let told = turns.filter(|turn| !turn.asks() && (turn.address() == last || has_words(turn.node, look)));
    told.map(AuthorsTurn::address).collect()
}

/// The part of the main line that a figure's player may show, so that it runs into no other exercise's answer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stretch {
    pub first: usize,
    /// It stops at this turn's question.
    pub question: Option<usize>,
}

impl Stretch {
    pub const WHOLE: Self = Self { first: 1, question: None };

    /// `exercises` are the turns of the main line that the book sets as such, in order.
    pub fn around(turn: Address, replay: &Replay, exercises: &[Address]) -> Self {
        let (earlier, later) = exercises.split_at(exercises.partition_point(|&question| question <= turn));
        let tree = earlier.last().and_then(|&question| AuthorsTurn::asking_at(replay, question)).map(answer::tree);
        let first = tree.map_or(1, |tree| if tree.contains(&turn) { tree.start.number() } else { tree.end.number() });
        Self { first, question: later.first().map(|question| question.number()) }
    }

    pub fn turns(self) -> RangeInclusive<Address> {
        Address::MAIN.child(self.first)..=Address::MAIN.child(self.question.unwrap_or(usize::MAX))
    }
}
