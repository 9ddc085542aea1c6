//! Carries an edit, or the choice of a turn, over to a text that somebody else has changed since.

use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::digest::digest;
use crate::replay::course::{self, Slot};
use crate::scenario::write::print;
use crate::scenario::{Address, Script};

/// Where a turn of `old` is in `new`, unless it is gone. Turns are known by their play and their neighbours.
pub fn follow(old: &Script, turn: Address, new: &Script) -> Option<Address> {
    let [old, new] = [old, new].map(course::slots);
    let Some(index) = old.iter().position(|slot| slot.address == turn) else { return Some(Address::MAIN) };
    let play = |slot: &Slot| digest((slot.address.depth(), slot.stands, print::turn(slot.side, &slot.turn.orders)));
    let [was, now] = [&old, &new].map(|slots| Vec::from_iter(slots.iter().map(play)));
    let step =
        capture_diff_slices(Algorithm::Myers, &was, &now).into_iter().find(|it| it.old_range().contains(&index))?;
    let (was, now) = (step.old_range(), step.new_range());
    (was.len() == now.len()).then(|| new[now.start + index - was.start].address)
}

/// `text`, changed as `from` must be to give `to`. None if both changes are to the same lines.
pub fn merged(text: &str, from: &str, to: &str) -> Option<String> {
    let [base, versions @ ..] = [from, to, text].map(|text| text.split('\n').collect::<Vec<&str>>());
    let mut changes = Vec::new();
    for lines in &versions {
        let steps = capture_diff_slices(Algorithm::Myers, &base, lines).into_iter();
        changes.extend(
            steps.filter(|step| step.tag() != DiffTag::Equal).map(|step| (step.old_range(), &lines[step.new_range()])),
        );
    }
    changes.sort_by_key(|(old, _)| (old.start, old.end));
    changes.dedup();
    let (mut lines, mut done) = (Vec::new(), 0);
    for (old, new) in changes {
        lines.extend([base.get(done..old.start)?, new].concat());
        done = old.end;
    }
    Some([&lines, &base[done..]].concat().join("\n"))
}
