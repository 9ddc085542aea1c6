//! Writes what `read` reads.

pub mod append;
mod edit;
pub mod print;
#[cfg(test)]
mod tests;
