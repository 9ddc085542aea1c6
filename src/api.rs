//! What the library offers to other programs.

use std::io::Write;
use std::path::Path;

use crate::analysis::dispute::dispute;
use crate::disk::Disk;
use crate::export::drawing::{Drawing, Settings, StillFormat};
use crate::export::{gif, progress};
use crate::picture::look::Size;
use crate::replay::History;
use crate::report::json;
use crate::{Error, Lang, Scenario};

impl Scenario {
    /// Plays the turns, up to the first broken rule, and checks the expectations.
    pub fn replay(&self) -> Result<Replay<'_>, Error> {
        let history = History::play(&self.script, self.script.readings.or_defaults());
        Ok(Replay { scenario: self, history: history.map_err(|problem| self.error(problem))? })
    }

    /// The outcomes under every open reading: what `batog dispute --json` prints.
    pub fn dispute_json(&self, lang: Lang) -> String {
        json::dispute(self, &dispute(&self.script, None), lang).to_string()
    }
}

/// A scenario that has been played.
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    pub(crate) scenario: &'a Scenario,
    pub(crate) history: History,
}

impl Replay<'_> {
    /// No broken rule stopped the play.
    pub fn is_legal(&self) -> bool {
        self.history.stop().is_none()
    }

    /// Every expectation holds, and a rule is broken only where that was expected.
    pub fn passes(&self) -> bool {
        self.history.passes(&self.scenario.script)
    }

    /// What `batog check --json` prints.
    pub fn to_json(&self, lang: Lang) -> String {
        json::check(self, lang).to_string()
    }

    /// The diagram as SVG.
    pub fn svg(&self, options: &DrawOptions) -> Result<String, Error> {
        Ok(options.0.svg(&Drawing::new(self, &options.0, &Disk)?.diagram()?))
    }

    /// The diagram as PNG.
    pub fn png(&self, options: &DrawOptions) -> Result<Vec<u8>, Error> {
        let diagram = Drawing::new(self, &options.0, &Disk)?.diagram()?;
        options.0.still(&diagram, StillFormat::Png).map_err(|error| Error::writing(Path::new("PNG"), &error))
    }

    /// Streams the animation to `out` as a GIF.
    pub fn write_gif(&self, options: &DrawOptions, out: impl Write) -> Result<(), Error> {
        let drawing = Drawing::new(self, &options.0, &Disk)?;
        gif::write(&drawing.film()?, options.0.timing, out, &progress::Silent)
            .map_err(|error| Error::writing(Path::new("GIF"), &error))
    }
}

/// How to draw. What is not set here follows the scenario's `view`.
#[derive(Clone, Debug, Default)]
pub struct DrawOptions(Settings);

impl DrawOptions {
    /// The language of every word in the picture.
    #[must_use]
    pub fn lang(mut self, lang: Lang) -> Self {
        self.0.view.lang = Some(lang);
        self
    }

    /// `classic`, `print`, `dark`, or the path of a theme file.
    #[must_use]
    pub fn theme(mut self, name_or_path: &str) -> Self {
        self.0.view.theme = Some(name_or_path.to_owned());
        self
    }

    /// A cell's size in pixels.
    #[must_use]
    pub fn cell(mut self, pixels: u32) -> Self {
        self.0.size = Size::Cell(pixels);
        self
    }

    /// The turn that a diagram tells; 0 is the opening position.
    #[must_use]
    pub fn turn(mut self, turn: usize) -> Self {
        self.0.view.turn = Some(turn);
        self
    }
}
