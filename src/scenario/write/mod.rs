//! Writes what `read` reads.

pub mod append;
pub mod edit;
pub mod print;
#[cfg(test)]
mod tests;
