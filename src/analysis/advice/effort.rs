//! The work that a search has done, counted in operations so that every machine gives the same answer.

use std::cell::Cell;

#[derive(Default)]
pub struct Effort(Cell<usize>);

impl Effort {
    pub fn spend(&self, operations: usize) {
        self.0.set(self.0.get().saturating_add(operations));
    }

    pub fn spent(&self) -> usize {
        self.0.get()
    }
}
