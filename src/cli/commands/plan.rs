//! `batog plan`.

use clap::Args;

use crate::analysis::plan::in_one_turn;
use crate::cli::console::{Console, Exit};
use crate::cli::question::Question;
use crate::cli::values::spelt;
use crate::error::Error;
use crate::report::{diagnostic, routes};
use crate::rules::{Cell, Range, Side};
use crate::scenario::{notation, spelling};
use crate::words::msg;

#[derive(Args)]
#[command(
    after_help = "Examples:\n  batog plan game.yaml --side red-black --occupy d2:d10\n  batog plan game.yaml --side gold --occupy c4 e4 >> game.yaml"
)]
pub struct PlanCommand {
    #[command(flatten)]
    question: Question,
    /// Who moves: red-black or silver-gold
    #[arg(long, value_parser = spelt(spelling::side))]
    side: Side,
    /// The cells and ranges to fill
    #[arg(long, value_name = "CELLS", required = true, num_args = 1..)]
    occupy: Vec<String>,
}

impl PlanCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        self.question.ask(console, |_, scenario, answer| {
            let (script, replay, lang) = (&scenario.script, scenario.replay()?, console.lang_for(scenario));
            let ranges = notation::ranges(&self.occupy.join(" "), script.position.board());
            let ranges = ranges.map_err(|wrong| msg!("in-option", option = "--occupy", reason = wrong.message))?;
            let mut targets: Vec<Cell> = ranges.into_iter().flat_map(Range::cells).collect();
            targets.sort();
            targets.dedup();
            let plan = in_one_turn(&self.question.position(&replay, lang, answer)?, self.side, &targets);
            let game = replay.history.before(script, self.question.turn.map_or(usize::MAX, |turn| turn + 1));
            if plan.is_err() {
                answer.exit = Exit::No;
            } else if let Err(violation) = game.may_move(self.side) {
                answer.complaints += &diagnostic::warning(&crate::words::phrases::violation(&violation), lang);
            }
            match &plan {
                _ if self.question.json => answer.line(routes::plan_json(&scenario.name, self.side, &plan, lang)),
                Ok(plan) => answer.results = routes::plan(self.side, plan, script.turn_indent(), lang),
                // A comment, so that appending it to a scenario does no harm.
                Err(why) => answer.line(format_args!("# {}", lang.sentence(&routes::no_plan(self.side, why)))),
            }
            Ok(())
        })
    }
}
