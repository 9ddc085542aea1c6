//! Scenarios as one web page.

mod page;
mod reel;

pub use page::Book;
