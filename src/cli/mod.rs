//! The shell: the command line, and all that touches files, programs and signals.

mod append;
mod batch;
mod commands;
mod console;
mod flags;
mod help;
mod inputs;
mod output;
mod progress;
mod proofreading;
mod question;
mod run;
pub mod server;
mod sources;
mod values;
mod watch;

pub use run::run_command_line;
