//! `batog review`.

use clap::Args;

use crate::analysis::review::review;
use crate::cli::console::{Console, Exit};
use crate::cli::question::{Illustration, Question};
use crate::error::Error;
use crate::picture::content::advice;
use crate::report;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  batog review game.yaml\n  batog review game.yaml --turn 7 -o out",
    mut_arg("turn", |turn| turn.help("Review only turn N"))
)]
pub struct ReviewCommand {
    #[command(flatten)]
    question: Question,
    #[command(flatten)]
    picture: Illustration,
}

impl ReviewCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        self.question.ask(console, |input, scenario, answer| {
            let (script, replay, lang) = (&scenario.script, scenario.replay()?, console.lang_for(scenario));
            // Refuses a turn that is not there, and tells of a broken rule that cuts the game short.
            self.question.position(&replay, lang, answer)?;
            let turns = review(script, &replay.history, self.question.turn);
            let mut written = String::new();
            for (turn, finding) in turns.iter().flat_map(|turn| turn.findings().map(move |finding| (turn, finding))) {
                let ending = format!("-review-{}-{}", turn.played.number, finding.id());
                let figure = || advice::finding(script, replay.history.readings, turn, finding, lang);
                let paths = self.picture.draw(console, (input, scenario), &ending, figure, answer)?;
                written += if written.is_empty() { &paths } else { paths.trim_start_matches('\n') };
            }
            match self.question.json {
                true => answer.line(report::review::json(&scenario.name, &turns)),
                false => answer.results = report::review::text(&turns, lang) + &written,
            }
            Ok(())
        })
    }
}
