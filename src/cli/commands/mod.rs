//! One file for each command.

pub mod book;
pub mod check;
pub mod dispute;
pub mod edit;
pub mod explain;
mod film;
pub mod new;
pub mod photo;
pub mod plan;
pub mod render;
pub mod review;
pub mod rules;
pub mod show;
pub mod threat;
pub mod tooling;
