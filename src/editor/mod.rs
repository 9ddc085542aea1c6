//! All that the editor's page asks for: one typed request, which holds a file's whole text, and its answer.

mod after;
mod answer;
mod ask;
#[cfg(any(feature = "page", test))]
mod browser;
mod change;
mod claims;
mod effects;
mod elsewhere;
mod export;
mod host;
mod learn;
mod marks;
mod notes;
mod orders;
mod photo;
mod pictures;
mod reach;
mod request;
pub mod setup;
mod templates;
#[cfg(test)]
mod tests;
pub mod tree;
mod view;
mod walls;

pub use answer::{Response, respond};
#[cfg(feature = "page")]
pub use browser::Browser;
pub use host::{Host, Listing, Receipt, Revision};
pub use request::Envelope;
