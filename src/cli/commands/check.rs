//! `batog check`.

use std::path::PathBuf;

use clap::Args;

use crate::cli::batch::Batch;
use crate::cli::console::{Console, Exit};
use crate::cli::flags::ReadingFlags;
use crate::cli::inputs;
use crate::error::Error;
use crate::report;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  batog check game.yaml\n  batog check scenarios --json\n  batog check game.yaml --rule flank=opposite --lang ru"
)]
pub struct CheckCommand {
    /// Scenario files, folders of them, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    readings: ReadingFlags,
}

impl CheckCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        let inputs = inputs::collect(&self.files);
        let batch = Batch { console, readings: &self.readings, is_json: self.json };
        Ok(batch.run(&inputs, |_, scenario, answer| {
            let (replay, lang) = (scenario.replay()?, console.lang_for(scenario));
            answer.exit = Exit::of(&replay);
            if self.json {
                answer.line(report::json::check(&replay, lang));
            } else {
                answer.results = report::check::full(&replay, lang) + if inputs.len() > 1 { "\n" } else { "" };
            }
            Ok(())
        }))
    }
}
