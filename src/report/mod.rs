//! Results for the terminal and as JSON.

pub mod check;
pub mod diagnostic;
pub mod dispute;
pub mod explain;
pub mod json;
pub mod position;
pub mod review;
pub mod routes;
mod rule_diagrams;
mod rule_search;
pub mod rules;
mod terminal;
