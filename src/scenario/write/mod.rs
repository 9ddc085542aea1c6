//! Writes what `read` reads.

#[cfg_attr(not(test), expect(dead_code, reason = "no command changes a scenario yet"))]
pub mod edit;
pub mod print;
#[cfg(test)]
mod tests;
