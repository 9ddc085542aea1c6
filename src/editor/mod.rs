//! All that the editor's page asks for: one typed request, which holds a file's whole text, and its response.
//!
//! Each room uses only those before it: `wording`, `protocol`, `host`, `version`, `view`, `edit`, `jobs`, `dispatch`.

mod dispatch;
pub mod edit;
mod host;
mod jobs;
pub mod protocol;
#[cfg(test)]
mod tests;
mod version;
mod view;
mod wording;

pub use dispatch::Editor;
#[cfg(feature = "page")]
pub use host::Browser;
pub use host::Host;
