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

mod analysis;
mod api;
mod cli;
mod disk;
mod error;
mod export;
mod files;
mod limits;
mod picture;
mod replay;
mod report;
mod rules;
mod scenario;
mod words;

pub use api::{DrawOptions, Replay};
pub use cli::run_command_line;
pub use error::Error;
pub use scenario::Scenario;
pub use words::Lang;
