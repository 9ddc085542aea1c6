//! An exercise: a turn with `ask`, the tree of turns that answers it, and the verdict on a learner's turn.

pub mod aim;
pub mod answer;
pub mod slips;
pub mod tree;
pub mod verdict;
