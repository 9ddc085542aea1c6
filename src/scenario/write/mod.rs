//! Writes what `read` reads.

mod cells;
pub mod clip;
pub mod draft;
pub mod edit;
pub mod print;
mod splice;
#[cfg(test)]
mod tests;
