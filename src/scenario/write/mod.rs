//! Writes what `read` reads.

mod cells;
pub mod clip;
pub mod draft;
pub mod edit;
mod excerpt;
pub mod print;
pub mod setting;
mod splice;
#[cfg(test)]
mod tests;
mod unfold;
