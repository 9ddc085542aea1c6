//! How can these pieces be killed, and how can the most be?

mod blows;
pub mod search;
