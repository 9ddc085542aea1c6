//! Reads, replays and draws scenarios of the board game Batog.
//!
//! ```
//! use batog::{DrawOptions, Lang, Scenario};
//!
//! let scenario = Scenario::parse("{position: S B . S, turns: [{moves: [d1-c1], expect: {removed: b1}}]}")?;
//! let replay = scenario.replay()?;
//! assert!(replay.is_legal() && replay.passes());
//!
//! let svg = replay.svg(&DrawOptions::default().lang(Lang::Ru))?;
//! assert!(svg.starts_with("<svg"));
//! # Ok::<(), batog::Error>(())
//! ```

#![deny(missing_docs)]
// Much of the core is offered to the command line alone, since whatever is public has to last.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod analysis;
mod api;
mod book;
#[cfg(feature = "cli")]
mod cli;
mod digest;
mod disk;
mod editor;
mod error;
mod export;
mod files;
mod limits;
mod photo;
mod picture;
mod progress;
mod raster;
mod replay;
mod report;
mod rules;
mod scenario;
#[cfg(feature = "page")]
mod web;
mod wording;
mod words;

pub use api::DrawOptions;
#[cfg(feature = "cli")]
pub use cli::run_command_line;
pub use error::Error;
pub use replay::Replay;
pub use scenario::Scenario;
pub use words::Lang;
