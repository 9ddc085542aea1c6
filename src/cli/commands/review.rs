//! `batog review`.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::analysis::plan::budget::WorkBudget;
use crate::analysis::question::{Answer, Question, Situation};
use crate::analysis::review::game::Review;
use crate::analysis::review::missed;
use crate::cli::console::{Console, Exit, Printout};
use crate::cli::inputs::{self, Input};
use crate::cli::output::Staging;
use crate::cli::question::{Illustration, QuestionFlags, ask};
use crate::error::Error;
use crate::report;
use crate::scenario::{Address, Script};
use crate::words::{Lang, msg};

const EXAMPLES: &str = "\
Examples:
  batog review game.yaml
  batog review game.yaml --turn 7 -o out
  batog review game.yaml --exercises homework";

#[derive(Args)]
#[command(after_help = EXAMPLES, mut_arg("turn", |turn| turn.help("Review only turn N")))]
pub struct ReviewCommand {
    #[command(flatten)]
    question: QuestionFlags,
    /// Write each missed chance that has a clear answer as an exercise, into this folder
    #[arg(long, value_name = "DIR")]
    exercises: Option<PathBuf>,
    #[command(flatten)]
    picture: Illustration,
}

impl ReviewCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        if self.exercises.as_deref().is_some_and(inputs::is_stream) {
            return Err(msg!("missed-needs-folder").into());
        }
        self.question.run(console, |input, scenario, out| {
            let replay = scenario.replay()?;
            let lang = console.lang_for(scenario);
            self.question.subject(&replay, lang, out)?;
            let answer = ask(&replay, Question::Review, Situation::after(self.question.turn))?;
            let mut notes = self.picture.draw(console, (input, scenario), &answer, out)?;
            if let (Some(folder), Answer::Review(review)) = (&self.exercises, &answer) {
                notes += &write_exercises(folder, input, &scenario.script, review, lang, out)?;
            }
            self.question.print(&answer, scenario, &notes, lang, out);
            Ok(())
        })
    }
}

/// Gives a list of what it wrote. A teacher may have reworded an earlier exercise, so no file is replaced.
fn write_exercises(
    folder: &Path,
    input: &Input,
    script: &Script,
    review: &Review,
    lang: Lang,
    out: &mut Printout,
) -> Result<String, Error> {
    let name = input.output(Path::new(""), "").file_name().unwrap_or_default().to_string_lossy().into_owned();
    let mut list = Printout::default();
    let mut unclear: Vec<Address> = Vec::new();
    for turn in review.turns.iter().filter(|turn| turn.fault.is_some()) {
        let address = turn.played.slot.address;
        let Some(chance) = missed::chance(turn, WorkBudget::default()) else {
            unclear.push(address);
            continue;
        };
        let text = report::missed::exercise(script, &name, turn, &chance);
        let path = input.output(folder, &format!("-turn-{address}.yaml"));
        match std::fs::read(&path) {
            Ok(old) if old == text.as_bytes() => {}
            Ok(_) => {
                out.warn([msg!("missed-kept", path = path.display().to_string())], lang);
                continue;
            }
            Err(_) => {
                let mut staging = Staging::beside(&path)?;
                staging.write(&path, text.as_bytes())?;
                staging.commit_new()?;
            }
        }
        list.wrote(&path);
    }
    if !unclear.is_empty() {
        list.line(lang.sentence(&msg!("missed-unclear", count = unclear.len(), turns = unclear)));
    } else if review.turns.iter().all(|turn| turn.fault.is_none()) {
        list.line(lang.sentence(&msg!("missed-none")));
    }
    Ok(format!("\n{}", list.results))
}
