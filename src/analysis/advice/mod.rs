//! The answer to `plan`: the search that its purpose calls for, and what a player should know about the turn found.

pub mod advise;
pub mod answer;
pub mod sight;
