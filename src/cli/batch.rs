//! Doing one job for each of many files, on all cores, with the answers in order.

use std::sync::{Mutex, PoisonError};

use super::console::{Console, Exit, Printout};
use super::flags::ReadingFlags;
use super::inputs::Input;
use crate::error::Error;
use crate::report::{diagnostic, json};
use crate::scenario::Scenario;

/// Answers are printed after this many files, so that a long run shows life and stays small.
const FILES_AT_ONCE: usize = 32;

pub struct Batch<'a> {
    pub console: &'a Console,
    pub readings: &'a ReadingFlags,
    /// A file that is refused gets its line of JSON too.
    pub is_json: bool,
}

pub trait Job: Fn(&Input, &Scenario, &mut Printout) -> Result<(), Error> + Sync {}

impl<F: Fn(&Input, &Scenario, &mut Printout) -> Result<(), Error> + Sync> Job for F {}

impl Batch<'_> {
    pub fn run(&self, inputs: &[Input], job: impl Job) -> Exit {
        self.run_with(inputs, job, |answer| self.console.print(answer))
    }

    pub fn run_with(&self, inputs: &[Input], job: impl Job, print: impl Fn(&Printout) -> Exit) -> Exit {
        let answers = inputs.chunks(FILES_AT_ONCE).flat_map(|inputs| self.answers(inputs, &job));
        answers.map(|answer| print(&answer)).max().unwrap_or_default()
    }

    /// Threads of our own, since a job may wait for another, and a waiting thread of rayon's would take up a third.
    fn answers(&self, inputs: &[Input], job: &impl Job) -> Vec<Printout> {
        let mut answers: Vec<Printout> = inputs.iter().map(|_| Printout::default()).collect();
        let queue = Mutex::new(inputs.iter().zip(&mut answers));
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = || std::iter::from_fn(next).for_each(|(input, answer)| *answer = self.answer(input, job));
        std::thread::scope(|scope| {
            for _ in (1..inputs.len()).take_while(|&helpers| helpers < rayon::current_num_threads()) {
                scope.spawn(work);
            }
            work();
        });
        answers
    }

    pub fn answer(
        &self,
        input: &Input,
        job: impl FnOnce(&Input, &Scenario, &mut Printout) -> Result<(), Error>,
    ) -> Printout {
        let mut answer = Printout::default();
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
