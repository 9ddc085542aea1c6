//! How can these pieces be killed, and how can the most be?

pub mod blows;
pub mod search;
