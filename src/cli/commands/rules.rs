//! `batog rules`.

use clap::Args;

use crate::cli::console::{Console, Exit};
use crate::error::Error;
use crate::report::rules::Selection;

#[derive(Args)]
#[command(after_help = "Examples:\n  batog rules\n  batog rules ram-length\n  batog rules flank --lang ru")]
pub struct RulesCommand {
    /// A rule or a reading [default: all, in brief]
    id: Option<String>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl RulesCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        let selection = Selection::of(self.id.as_deref())?;
        Ok(console.result(if self.json {
            format!("{}\n", selection.json(console.lang()))
        } else {
            selection.text(console.lang())
        }))
    }
}
