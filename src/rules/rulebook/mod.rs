//! The rules by name, and the ways in which they can be read.

pub mod paragraph;
pub mod readings;
pub mod rule;
