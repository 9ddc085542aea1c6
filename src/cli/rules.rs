//! `batog rules`.

use clap::Args;

use super::Outcome;
use super::console::Console;
use crate::report::rules::Selection;

#[derive(Args)]
#[command(after_help = "Examples:\n  batog rules\n  batog rules ram-length\n  batog rules flank --lang ru")]
pub struct Rules {
    /// A rule or a reading [default: all, in brief]
    id: Option<String>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Rules {
    pub fn run(&self, console: &Console) -> Outcome {
        let selection = Selection::of(self.id.as_deref())?;
        Ok(console.result(if self.json {
            format!("{}\n", selection.json(console.lang()))
        } else {
            selection.text(console.lang())
        }))
    }
}
