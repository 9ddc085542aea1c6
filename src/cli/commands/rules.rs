//! `batog rules`.

use clap::Args;

use crate::cli::console::{Console, Exit};
use crate::error::Error;
use crate::report::rules::Selection;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  batog rules\n  batog rules ram-length\n  batog rules flank --lang ru\n  batog rules double wall"
)]
pub struct RulesCommand {
    /// A rule, a reading, or words to look for in English or Russian [default: all, in brief]
    id: Vec<String>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl RulesCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        let selection = Selection::of((!self.id.is_empty()).then(|| self.id.join(" ")).as_deref())?;
        Ok(console.result(if self.json {
            format!("{}\n", selection.json(console.lang()))
        } else {
            selection.text(console.lang())
        }))
    }
}
