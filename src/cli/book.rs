//! `batog book`.

use std::path::PathBuf;

use clap::Args;

use super::batch::Batch;
use super::console::{Answer, Console, Exit};
use super::flags::{LookFlags, ReadingFlags, StoryFlags};
use super::{Outcome, guard_output, inputs, render};
use crate::export::book;
use crate::export::drawing::Drawing;
use crate::export::staging::Staging;
use crate::picture::look::Look;
use crate::words::msg;

#[derive(Args)]
#[command(
    after_help = "Example:\n  batog book scenarios/rulebook scenarios/example-game.yaml --lang ru -o rulebook.html"
)]
pub struct Book {
    /// Scenario files or folders of them, in the order of the page
    #[arg(required = true, value_name = "PATH")]
    files: Vec<PathBuf>,
    /// The page to write, or - for standard output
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

impl Book {
    pub fn run(&self, console: &Console) -> Outcome {
        let inputs = inputs::collect(&self.files);
        // `-o` followed by a list of scenarios would otherwise write over the first of them.
        if inputs::is_yaml(&self.output)
            || self
                .output
                .canonicalize()
                .is_ok_and(|real| inputs.iter().any(|input| input.path.canonicalize().is_ok_and(|other| other == real)))
        {
            return Err(msg!("output-is-input", path = self.output.display().to_string()).into());
        }
        guard_output();
        let settings = self.story.over(self.look.settings(console));
        let is_stream = inputs::is_stream(&self.output);
        let batch = Batch { console, readings: &self.readings, is_json: false };
        let (mut page, mut exit) = (None, Exit::Fine);
        for input in &inputs {
            let mut answer = batch.answer(input, |input, scenario, answer| {
                // One page has one language: that of `--lang`, or else of its first scenario.
                let page = page.get_or_insert_with(|| book::Book::new(console.lang_for(scenario)));
                let replay = scenario.replay()?;
                let look = Look { has_prose: false, lang: page.lang, ..settings.look(scenario)? };
                page.add(
                    &render::start(Drawing::with_look(&replay, &settings, look), answer),
                    &input.stem.display().to_string(),
                )
            });
            if is_stream {
                answer.complaints += &std::mem::take(&mut answer.results);
            }
            exit = exit.max(console.print(&answer));
        }
        let Some(page) = page.filter(|_| exit != Exit::Refused) else { return Err(msg!("book-not-written").into()) };
        let html = page.finish(self.title.as_deref());
        if is_stream {
            console.stream(|out| out.write_all(html.as_bytes()));
            return Ok(exit);
        }
        let mut staging = Staging::beside(&self.output)?;
        staging.write(&self.output, html.as_bytes())?;
        staging.commit()?;
        let mut answer = Answer { exit, ..Answer::default() };
        answer.wrote(&self.output);
        Ok(console.print(&answer))
    }
}
