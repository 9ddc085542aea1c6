//! The budget of every search, counted in operations so that it is the same on every machine.

use std::cell::Cell;

use rustc_hash::FxHashMap;

use super::pairs::{Candidate, Group};

/// About a second's worth.
const SEARCH_WORK: usize = 60_000_000;

/// The search for the most kills gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchLimit;

/// A search that costs less than this is not worth remembering.
const WORTH_REMEMBERING: usize = SEARCH_WORK / 1000;

#[derive(Clone, Debug, Default)]
pub struct Work {
    spent: Cell<usize>,
    /// The costly searches so far, since one fight may be judged under many readings.
    known: FxHashMap<Vec<Candidate>, Group>,
}

impl Work {
    /// Runs a job that must leave an eighth of the work, so that one hard question does not silence the easy ones.
    pub fn sparing<T>(&mut self, job: impl FnOnce(&mut Work) -> T) -> T {
        let reserve = SEARCH_WORK.saturating_sub(self.spent()) / 8;
        self.charge(reserve);
        let result = job(self);
        self.spent.update(|spent| spent - reserve);
        result
    }

    /// The kills among linked candidates, by `search` unless it has been made before.
    pub fn once(
        &mut self,
        group: &[&Candidate],
        search: impl FnOnce(&mut Work) -> Result<Group, SearchLimit>,
    ) -> Result<Group, SearchLimit> {
        let key = || group.iter().copied().cloned().collect::<Vec<Candidate>>();
        if let Some(known) = (!self.known.is_empty()).then(|| self.known.get(&key())).flatten() {
            return Ok(known.clone());
        }
        let (before, found) = (self.spent(), search(self)?);
        if self.spent() - before > WORTH_REMEMBERING {
            self.known.insert(key(), found.clone());
        }
        Ok(found)
    }

    /// For the judging of kills, which gives up at the limit.
    pub fn spend(&self, operations: usize) -> Result<(), SearchLimit> {
        (self.spent().saturating_add(operations) <= SEARCH_WORK).then(|| self.charge(operations)).ok_or(SearchLimit)
    }

    /// For a plan, which looks at what is spent and then settles for less.
    pub fn charge(&self, operations: usize) {
        self.spent.update(|spent| spent.saturating_add(operations));
    }

    pub fn spent(&self) -> usize {
        self.spent.get()
    }
}
