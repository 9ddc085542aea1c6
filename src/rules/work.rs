//! The limit on search, counted in operations so that it is the same on every machine.

/// About a second's worth.
const SEARCH_WORK: usize = 60_000_000;

/// The search for the most kills gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchLimit;

#[derive(Clone, Debug)]
pub struct Work {
    left: usize,
}

impl Default for Work {
    fn default() -> Self {
        Self { left: SEARCH_WORK }
    }
}

impl Work {
    pub fn spend(&mut self, amount: usize) -> Result<(), SearchLimit> {
        self.left = self.left.checked_sub(amount).ok_or(SearchLimit)?;
        Ok(())
    }
}
