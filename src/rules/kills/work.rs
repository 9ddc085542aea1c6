//! The limit on search, counted in operations so that it is the same on every machine.

use rustc_hash::FxHashMap;

use super::pairs::{Candidate, Group};

/// About a second's worth.
const SEARCH_WORK: usize = 60_000_000;

/// The search for the most kills gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchLimit;

/// A search that costs less than this is not worth remembering.
const WORTH_REMEMBERING: usize = SEARCH_WORK / 1000;

#[derive(Clone, Debug)]
pub struct Work {
    left: usize,
    /// The costly searches so far, since one fight may be judged under many readings.
    known: FxHashMap<Vec<Candidate>, Group>,
}

impl Default for Work {
    fn default() -> Self {
        Self { left: SEARCH_WORK, known: FxHashMap::default() }
    }
}

impl Work {
    /// Runs a job that must leave an eighth of the work, so that one hard question does not silence the easy ones.
    pub fn sparing<T>(&mut self, job: impl FnOnce(&mut Work) -> T) -> T {
        let reserve = self.left / 8;
        self.left -= reserve;
        let result = job(self);
        self.left += reserve;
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
        let (before, found) = (self.left, search(self)?);
        if before - self.left > WORTH_REMEMBERING {
            self.known.insert(key(), found.clone());
        }
        Ok(found)
    }

    pub fn spend(&mut self, amount: usize) -> Result<(), SearchLimit> {
        self.left = self.left.checked_sub(amount).ok_or(SearchLimit)?;
        Ok(())
    }
}
