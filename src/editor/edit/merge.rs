//! Carries an edit, or the choice of a turn, over to a text that somebody else has changed since.

use std::ops::Range;

use similar::algorithms::{Capture, Compact, Replace, myers};
use similar::{DiffOp, DiffTag};

use crate::digest::digest;
use crate::error::Error;
use crate::replay::course;
use crate::rules::{Cell, Rule, Side};
use crate::scenario::write::print;
use crate::scenario::{Address, Scenario, Script};

/// Where a turn of `old` is in `new`, unless it is gone. Turns are known by their play and their neighbours.
pub fn follow(old: &Script, turn: Address, new: &Script) -> Option<Address> {
    let old = course::slots(old);
    let new = course::slots(new);
    let Some(index) = old.iter().position(|slot| slot.address == turn) else { return Some(Address::MAIN) };
    let steps = differences(&plays(&old), &plays(&new));
    let step = steps.iter().find(|step| step.old_range().contains(&index))?;
    let was = step.old_range();
    let now = step.new_range();
    (was.len() == now.len()).then(|| new[now.start + index - was.start].address)
}

/// The library's shorter call would compile each of its algorithms, which takes a twentieth of this crate's build.
fn differences(old: &[u64], new: &[u64]) -> Vec<DiffOp> {
    let mut steps = Compact::new(Replace::new(Capture::new()), old, new);
    let Ok(()) = myers::diff(&mut steps, old, 0..old.len(), new, 0..new.len());
    steps.into_inner().into_inner().into_ops()
}

/// A digest of what is played in each turn.
fn plays(slots: &[course::Slot]) -> Vec<u64> {
    slots
        .iter()
        .map(|slot| digest((slot.address.depth(), slot.stands, print::turn(slot.side, &slot.turn.orders))))
        .collect()
}

/// `text`, changed as `from` must be to give `to`. None if the two versions clash, in their lines or in their game.
pub fn merged(text: &str, from: &str, to: &str, read: impl Fn(&str) -> Result<Scenario, Error>) -> Option<String> {
    let merged = merged_lines(from, text, to)?;
    if merged == text || merged == to {
        return Some(merged);
    }
    let fouls_of = |text: &str| fouls(&read(text).ok()?);
    let new_fouls = fouls_of(&merged);
    if new_fouls.as_ref().is_some_and(Vec::is_empty) {
        return Some(merged);
    }
    // If a version cannot be read, there is no telling that the merge is to blame.
    let (Some(ours), Some(theirs)) = (fouls_of(text), fouls_of(to)) else { return Some(merged) };
    let are_all_known = new_fouls?.iter().all(|foul| ours.contains(foul) || theirs.contains(foul));
    are_all_known.then_some(merged)
}

/// The fouls that the file does not expect. They are not known by their turns, which may have moved.
fn fouls(scenario: &Scenario) -> Option<Vec<(Side, Rule, Option<Cell>)>> {
    let mut fouls = Vec::new();
    for turn in scenario.replay().ok()?.turns.iter().filter(|turn| turn.has_unexpected_foul()) {
        let violation = &turn.foul()?.violation;
        fouls.push((turn.slot.side, violation.rule(), violation.cell()));
    }
    Some(fouls)
}

/// Some lines of the common text, and what one version has in their place.
#[derive(PartialEq)]
struct Hunk<'a> {
    old: Range<usize>,
    new: &'a [&'a str],
}

impl Hunk<'_> {
    fn adds_lines(&self) -> bool {
        self.new.len() > self.old.len()
    }

    /// `next` begins no earlier than this one.
    fn clashes_with(&self, next: &Self, base: &[&str]) -> bool {
        if next.old.start != self.old.end {
            return next.old.start < self.old.end;
        }
        // Two moves added to one turn, say, were each meant as the only one.
        let both_add = self.adds_lines() && next.adds_lines();
        // A key added to a turn that the other version deletes would pass to the turn before.
        let is_orphan = match (least_indent(&base[self.old.clone()]), least_indent(next.new)) {
            (Some(deleted), Some(added)) => self.new.is_empty() && next.adds_lines() && added > deleted,
            _ => false,
        };
        both_add || is_orphan
    }
}

/// Blank lines and comments have none.
fn least_indent(lines: &[&str]) -> Option<usize> {
    let code = lines.iter().filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with('#'));
    code.map(|line| line.len() - line.trim_start().len()).min()
}

fn merged_lines(base: &str, ours: &str, theirs: &str) -> Option<String> {
    let base: Vec<&str> = base.split('\n').collect();
    let ours: Vec<&str> = ours.split('\n').collect();
    let theirs: Vec<&str> = theirs.split('\n').collect();
    let digests = |lines: &[&str]| Vec::from_iter(lines.iter().map(digest));
    let mut hunks = Vec::new();
    for version in [&ours, &theirs] {
        for step in differences(&digests(&base), &digests(version)) {
            if step.tag() != DiffTag::Equal {
                hunks.push(Hunk { old: step.old_range(), new: &version[step.new_range()] });
            }
        }
    }
    hunks.sort_by_key(|hunk| (hunk.old.start, hunk.old.end));
    // A change that both have made is made once.
    hunks.dedup();
    if hunks.array_windows().any(|[hunk, next]| hunk.clashes_with(next, &base)) {
        return None;
    }
    let mut lines = Vec::new();
    let mut done = 0;
    for hunk in hunks {
        lines.extend_from_slice(&base[done..hunk.old.start]);
        lines.extend_from_slice(hunk.new);
        done = hunk.old.end;
    }
    lines.extend_from_slice(&base[done..]);
    Some(lines.join("\n"))
}
