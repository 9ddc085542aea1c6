//! Which turns answer a question, and so are hidden until the answer is asked for.

use std::collections::BTreeMap;
use std::ops::Range;

use super::tree::{AuthorsTurn, Step};
use crate::replay::Replay;
use crate::scenario::{Address, Turn};

/// What a turn is to the question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Solution,
    /// The enemy's turn.
    Reply,
    /// A later turn of the learner's side.
    Sequel,
    /// Another right way.
    Alternative,
    Mistake,
    /// The enemy's turn after a mistake.
    Refutation,
    /// It opens a variation that has no grade.
    Aside,
}

/// The addresses of an exercise's whole tree: from the question to the last turn of its line that is a try or a step,
/// and the enemy's reply to that, each with all its variations.
pub fn tree(question: AuthorsTurn) -> Range<Address> {
    let line = question.address().parent();
    let steps = Step::as_written(question).map(|first| first.all()).unwrap_or_default();
    let tries = steps.iter().flat_map(|step| &step.tries).copied().chain([question]);
    let in_line = tries.filter(|turn| turn.address().parent() == line);
    let last = in_line.max_by_key(|turn| turn.address()).unwrap_or(question);
    question.address()..last.sequel().unwrap_or(last).address().next()
}

/// The turns of `question`'s answer among `addresses`: the solution's line first, and the rest in the order of the file.
pub fn turns(question: AuthorsTurn<'_>, addresses: Range<Address>) -> Vec<(Role, AuthorsTurn<'_>)> {
    let replay = question.node.replay;
    let solution = Step::as_written(question).map_or(question, |first| first.solution);
    let from = replay.turns.partition_point(|played| played.slot.address < addresses.start);
    let within = replay.turns[from..].iter().take_while(|played| addresses.contains(&played.slot.address));
    let mut turns = Vec::from_iter(within.map(|played| AuthorsTurn { node: replay.node(played), played }));
    let solving_line =
        Vec::from_iter(std::iter::successors(Some(solution), |turn| turn.sequel()).map(|turn| turn.address()));
    turns.sort_by_key(|turn| solving_line.binary_search(&turn.address()).is_err());
    let role =
        |turn: AuthorsTurn| if turn.address() == solution.address() { Role::Solution } else { role(turn, question) };
    turns.into_iter().map(|turn| (role(turn), turn)).collect()
}

fn role(turn: AuthorsTurn, question: AuthorsTurn) -> Role {
    let slot = turn.played.slot;
    let is_rival = slot.opens.is_some() || !slot.stands || turn.address() == question.address();
    let previous = turn.node.replay.find(slot.previous).and_then(AuthorsTurn::of);
    let follows_mistake = previous.is_some_and(|previous| previous.is_mistake() && previous.side() == question.side());
    match turn.side() == question.side() {
        true if turn.is_mistake() => Role::Mistake,
        true if is_rival && turn.is_good() => Role::Alternative,
        _ if is_rival => Role::Aside,
        true => Role::Sequel,
        false if follows_mistake => Role::Refutation,
        false => Role::Reply,
    }
}

/// Each turn that gives an answer away, with the last question on the way to it. Any later position does, until a
/// `position` starts afresh.
pub fn spoilers(replay: &Replay) -> BTreeMap<Address, Address> {
    let mut found = BTreeMap::new();
    add_spoilers(&replay.script().turns, Address::MAIN, None, &mut found);
    found
}

fn add_spoilers(turns: &[Turn], line: Address, mut open: Option<Address>, found: &mut BTreeMap<Address, Address>) {
    // What follows a what-if is another try at the same position, even if it states that position again.
    let mut is_another_try = line != Address::MAIN;
    for (turn, number) in turns.iter().zip(1..) {
        let address = line.child(number);
        let asks = !turn.ask.is_empty();
        let spoiled = open.filter(|_| turn.reset.is_none() || is_another_try);
        found.extend(spoiled.map(|question| (address, question)));
        let open_after = if asks { Some(address) } else { spoiled };
        for (variation, letter) in turn.variations.iter().zip(1..) {
            add_spoilers(&variation.turns, address.child(letter), open_after, found);
        }
        is_another_try = turn.is_what_if && (asks || is_another_try);
        if asks || !turn.is_what_if {
            open = open_after;
        }
    }
}
