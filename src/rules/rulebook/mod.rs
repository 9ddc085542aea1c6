//! The rules by name, and the ways in which they can be read.

pub mod readings;
pub mod rule;
