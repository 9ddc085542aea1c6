//! Results for the terminal and as JSON.

pub mod answer;
pub mod check;
pub mod diagnostic;
mod dispute;
mod explain;
pub mod json;
pub mod lines;
pub mod missed;
mod position;
mod review;
mod routes;
mod rule_diagrams;
mod rule_search;
pub mod rules;
mod terminal;
