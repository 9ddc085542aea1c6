//! All that the editor's page asks for: one typed request, which holds a file's whole text, and its answer.

mod answer;
mod ask;
mod change;
mod claims;
mod effects;
mod elsewhere;
mod export;
mod host;
mod notes;
mod orders;
mod pictures;
mod request;
mod setup;
mod templates;
#[cfg(test)]
mod tests;
pub mod tree;
mod view;
mod walls;

pub use answer::{Response, respond};
pub use host::{Host, Listing, Receipt, Revision};
pub use request::Envelope;
