//! Standard output, standard error and the exit code.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::OnceLock;

use crate::error::Error;
use crate::replay::Replay;
use crate::report::diagnostic;
use crate::scenario::Scenario;
use crate::words::{Lang, Message, printable};

/// Of several, the highest is returned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Fine = 0,
    /// A rule is broken, an expectation fails, or there is no plan.
    No = 1,
    Refused = 2,
}

impl Exit {
    pub fn of(replay: &Replay) -> Self {
        if replay.passes() { Self::Fine } else { Self::No }
    }
}

/// What there is to say of one file. It is printed whole, so files done in parallel do not mix.
#[derive(Default)]
pub struct Printout {
    pub results: String,
    pub complaints: String,
    pub exit: Exit,
}

impl Printout {
    pub fn line(&mut self, line: impl Display) {
        self.results += &format!("{line}\n");
    }

    pub fn warn(&mut self, warnings: impl IntoIterator<Item = Message>, lang: Lang) {
        self.complaints.extend(warnings.into_iter().map(|warning| diagnostic::warning(&warning, lang)));
    }

    pub fn wrote(&mut self, path: &Path) {
        self.line(format_args!("  {}", printable(&path.display().to_string())));
    }
}

pub struct Console {
    /// From `--lang`.
    pub asked_lang: Option<Lang>,
    failure: OnceLock<io::Error>,
}

impl Console {
    pub fn new(asked_lang: Option<Lang>) -> Self {
        Self { asked_lang, failure: OnceLock::new() }
    }

    pub fn lang(&self) -> Lang {
        self.asked_lang.unwrap_or_default()
    }

    pub fn lang_for(&self, scenario: &Scenario) -> Lang {
        self.asked_lang.or(scenario.script.view.lang).unwrap_or_default()
    }

    pub fn refusal(&self, error: &Error) -> Printout {
        Printout { complaints: diagnostic::error(error, self.asked_lang), exit: Exit::Refused, ..Printout::default() }
    }

    pub fn print(&self, answer: &Printout) -> Exit {
        // With standard error gone there is nobody left to tell.
        let _ = anstream::stderr().write_all(answer.complaints.as_bytes());
        let mut out = anstream::stdout().lock();
        self.note(out.write_all(answer.results.as_bytes()).and_then(|()| out.flush()));
        answer.exit
    }

    pub fn result(&self, results: String) -> Exit {
        self.print(&Printout { results, ..Printout::default() })
    }

    /// Writes bytes to standard output as they are.
    pub fn stream(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        let mut out = io::BufWriter::new(io::stdout().lock());
        self.note(write(&mut out).and_then(|()| out.flush()));
    }

    /// A reader that has closed the pipe has all that it wants.
    fn note(&self, written: io::Result<()>) {
        if let Some(error) = written.err().filter(|error| error.kind() != io::ErrorKind::BrokenPipe) {
            let _ = self.failure.set(error);
        }
    }

    /// Reports results that could not be written.
    pub fn finish(&self) -> Exit {
        self.failure
            .get()
            .map_or(Exit::Fine, |error| self.print(&self.refusal(&Error::writing(Path::new("stdout"), error))))
    }
}
