//! `batog threat`.

use clap::Args;

use crate::analysis::threat::threat;
use crate::cli::console::{Console, Exit};
use crate::cli::question::{Illustration, Question};
use crate::error::Error;
use crate::picture::content::figures;
use crate::report::routes;
use crate::rules::Side;

#[derive(Args)]
#[command(after_help = "Examples:\n  batog threat game.yaml\n  batog threat game.yaml --turn 5 -o out")]
pub struct ThreatCommand {
    #[command(flatten)]
    question: Question,
    #[command(flatten)]
    picture: Illustration,
}

impl ThreatCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        self.question.ask(console, |input, scenario, answer| {
            let (script, replay, lang) = (&scenario.script, scenario.replay()?, console.lang_for(scenario));
            let position = self.question.position(&replay, lang, answer)?;
            let threats = Side::ALL.map(|side| (side, threat(&position, side, replay.history.readings)));
            let written = self.picture.draw(
                console,
                (input, scenario),
                "-threat",
                || figures::threats(script, &position, &threats, lang),
                answer,
            )?;
            match self.question.json {
                true => answer.line(routes::threats_json(&scenario.name, &threats)),
                false => {
                    answer.results = routes::threats(position.board(), &threats, script.turn_indent(), lang) + &written
                }
            }
            Ok(())
        })
    }
}
