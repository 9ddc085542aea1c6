//! `batog new`.

use std::path::PathBuf;

use clap::Args;

use crate::cli::console::{Console, Exit};
use crate::cli::inputs;
use crate::cli::output::Staging;
use crate::error::Error;
use crate::files::is_yaml;
use crate::scenario::examples::EXAMPLES;
use crate::scenario::spelling;
use crate::words::{Lang, msg};

#[derive(Args)]
#[command(
    after_help = "Examples:\n  batog new my-game\n  batog new my-game --lang ru\n  batog new my-rams --from twin-rams"
)]
pub struct NewCommand {
    /// The file to write; .yaml is added
    name: PathBuf,
    /// Start from double-contour-ram, twin-rams, castle-encirclement, example-game, flank or killing
    #[arg(long, value_name = "EXAMPLE")]
    from: Option<String>,
}

impl NewCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        let lang = console.lang();
        let text = match &self.from {
            Some(name) => {
                let name = name.rsplit('/').next().unwrap_or(name).trim_end_matches(".yaml");
                EXAMPLES[spelling::one_of(name, &EXAMPLES.map(|(name, _)| name), msg!("what-example"))?].1
            }
            None if lang == Lang::Ru => include_str!("templates/ru.yaml"),
            None => include_str!("templates/en.yaml"),
        };
        if inputs::is_stream(&self.name) {
            return Ok(console.result(text.to_owned()));
        }
        let path = if is_yaml(&self.name) { self.name.clone() } else { self.name.with_added_extension("yaml") };
        let mut staging = Staging::beside(&path)?;
        staging.write(&path, text.as_bytes())?;
        staging.commit_new()?;
        Ok(console.result(lang.say(&msg!("new-written", path = path.display().to_string())) + "\n"))
    }
}
