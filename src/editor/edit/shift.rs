//! Follows a turn's address through an edit that adds, moves or deletes turns.

use crate::scenario::Address;

/// How an edit has moved the turns and variations about.
#[derive(Clone, Copy)]
pub enum Shift {
    None,
    Added(Address),
    Deleted(Address),
    /// `rivals` counts the variations of the turn that `line` has replaced, itself included.
    Promoted {
        line: Address,
        rivals: usize,
    },
}

/// The turn to show next, and what has become of the others.
pub type Written = (Address, Shift);

impl Shift {
    /// Where a turn is now, unless it is gone.
    pub fn of(self, old: Address) -> Option<Address> {
        match self {
            Self::None => Some(old),
            Self::Added(at) => match from_sibling_on(at, old) {
                Some((number, below)) => Some(descend(at.parent().child(number + 1), &below)),
                None => Some(old),
            },
            Self::Deleted(at) => match from_sibling_on(at, old) {
                Some((number, _)) if number == at.number() => None,
                Some((number, below)) => Some(descend(at.parent().child(number - 1), &below)),
                None => Some(old),
            },
            Self::Promoted { line, rivals } => Some(after_promotion(line, rivals, old)),
        }
    }
}

fn after_promotion(line: Address, rivals: usize, old: Address) -> Address {
    let fork = line.parent();
    let Some((number, below)) = from_sibling_on(fork, old) else { return old };
    if number > fork.number() || below.is_empty() {
        // The replaced turn and those after it have become the variation.
        return descend(line.child(number - fork.number() + 1), &below);
    }
    match below[..] {
        [letter, ..] if letter != line.number() => old,
        // The variations of the promoted first turn go after those that were there.
        [_, 1, letter, ref rest @ ..] => descend(fork.child(rivals + letter), rest),
        [_, turn, ref rest @ ..] => descend(fork.parent().child(fork.number() + turn - 1), rest),
        _ => old,
    }
}

/// If `address` is, or lies within, `first` or a later item of the same list: that item's number, and the steps below it.
fn from_sibling_on(first: Address, address: Address) -> Option<(usize, Vec<usize>)> {
    let mut steps = address.within(first.parent())?;
    let number = steps.next().filter(|&number| number >= first.number())?;
    Some((number, steps.collect()))
}

fn descend(from: Address, steps: &[usize]) -> Address {
    from.steps().chain(steps.iter().copied()).collect()
}
