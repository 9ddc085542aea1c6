//! `batog book`.

use std::path::PathBuf;

use clap::Args;

use super::render;
use crate::book;
use crate::cli::batch::Batch;
use crate::cli::console::{Answer, Console, Exit};
use crate::cli::flags::{LookFlags, ReadingFlags, StoryFlags};
use crate::cli::inputs;
use crate::cli::output::Staging;
use crate::cli::sources::Sources;
use crate::error::Error;
use crate::export::illustrator::Illustrator;
use crate::picture::style::look::Look;
use crate::words::msg;

#[derive(Args)]
#[command(
    after_help = "Example:\n  batog book scenarios/rulebook scenarios/example-game.yaml --lang ru -o rulebook.html"
)]
pub struct BookCommand {
    /// Scenario files or folders of them, in the order of the page
    #[arg(required = true, value_name = "PATH")]
    files: Vec<PathBuf>,
    /// The page to write, a folder for book.html, or - for standard output
    #[arg(short, long, visible_alias = "out", value_name = "FILE.html", default_value = "out/book.html")]
    output: PathBuf,
    /// The page's heading
    #[arg(long)]
    title: Option<String>,
    #[command(flatten)]
    readings: ReadingFlags,
    #[command(flatten)]
    story: StoryFlags,
    #[command(flatten)]
    look: LookFlags,
}

impl BookCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        let inputs = inputs::collect(&self.files);
        // `-o` followed by a list of scenarios would otherwise write over the first of them.
        if inputs::is_yaml(&self.output) {
            return Err(msg!("output-is-input", path = self.output.display().to_string()).into());
        }
        let options = self.story.over(self.look.options(console)?);
        let is_stream = inputs::is_stream(&self.output);
        let batch = Batch { console, readings: &self.readings, is_json: false };
        let (mut page, mut exit) = (None, Exit::Fine);
        for input in &inputs {
            let mut answer = batch.answer(input, |input, scenario, answer| {
                // One page has one language: that of `--lang`, or else of its first scenario.
                let page = page.get_or_insert_with(|| book::Book::new(console.lang_for(scenario)));
                let replay = scenario.replay()?;
                let look = Look { lang: page.lang, ..options.look(scenario, &Sources::default())? }.without_prose();
                page.add(
                    &render::start(Illustrator::with_look(&replay, &options, look), answer),
                    &input.stem.display().to_string(),
                )
            });
            if is_stream {
                answer.complaints += &std::mem::take(&mut answer.results);
            }
            exit = exit.max(console.print(&answer));
        }
        let Some(page) = page.filter(|_| exit != Exit::Refused) else { return Err(msg!("book-not-written").into()) };
        if is_stream {
            console.stream(|out| page.write(self.title.as_deref(), out));
            return Ok(exit);
        }
        let is_folder = self.output.to_string_lossy().ends_with(std::path::is_separator) || self.output.is_dir();
        let target = if is_folder { self.output.join("book.html") } else { self.output.clone() };
        let mut staging = Staging::beside(&target)?;
        staging.stream(&target, |file| page.write(self.title.as_deref(), file))?;
        staging.commit()?;
        let mut answer = Answer { exit, ..Answer::default() };
        answer.wrote(&target);
        Ok(console.print(&answer))
    }
}
