//! Doing one job for each of many files, on all cores, with the answers in order.

use rayon::prelude::*;

use super::console::{Answer, Console, Exit};
use super::flags::ReadingFlags;
use super::inputs::Input;
use crate::report::{diagnostic, json};
use crate::{Error, Scenario};

/// Answers are printed after this many files, so that a long run shows life and stays small.
const FILES_AT_ONCE: usize = 32;

pub struct Batch<'a> {
    pub console: &'a Console,
    pub readings: &'a ReadingFlags,
    /// A file that is refused gets its line of JSON too.
    pub is_json: bool,
}

pub trait Job: Fn(&Input, &Scenario, &mut Answer) -> Result<(), Error> + Sync {}

impl<F: Fn(&Input, &Scenario, &mut Answer) -> Result<(), Error> + Sync> Job for F {}

impl Batch<'_> {
    pub fn run(&self, inputs: &[Input], job: impl Job) -> Exit {
        self.run_with(inputs, job, |answer| self.console.print(answer))
    }

    pub fn run_with(&self, inputs: &[Input], job: impl Job, print: impl Fn(&Answer) -> Exit) -> Exit {
        let answers = inputs.chunks(FILES_AT_ONCE).flat_map(|inputs| match inputs {
            [only] => vec![self.answer(only, &job)],
            _ => inputs.par_iter().map(|input| self.answer(input, &job)).collect(),
        });
        answers.map(|answer| print(&answer)).max().unwrap_or_default()
    }

    pub fn answer(
        &self,
        input: &Input,
        job: impl FnOnce(&Input, &Scenario, &mut Answer) -> Result<(), Error>,
    ) -> Answer {
        let mut answer = Answer::default();
        let done = self.readings.load(input).and_then(|scenario| {
            answer.complaints = diagnostic::warnings(&scenario, self.console.lang_for(&scenario));
            job(input, &scenario, &mut answer).map_err(|error| error.about(&scenario.name, scenario.script.view.lang))
        });
        if let Err(error) = done {
            answer.complaints += &self.console.refusal(&error).complaints;
            answer.exit = Exit::Refused;
            if self.is_json {
                answer.line(json::unreadable(&input.name(), &error, self.console.asked_lang));
            }
        }
        answer
    }
}
