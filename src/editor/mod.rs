//! What `batog edit` asks of the core: a JSON request that holds a file's whole text gets a JSON answer.

mod ask;
mod change;
mod dispatch;
mod effects;
mod notes;
mod orders;
mod pictures;
mod reach;
mod request;
mod setup;
mod templates;
#[cfg(test)]
mod tests;
mod view;
mod walls;

pub use dispatch::{answer, failure, lang_of};
