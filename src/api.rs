//! What the library offers to other programs.

use std::io::Write;
use std::path::Path;

use crate::analysis::plan::budget::WorkBudget;
use crate::analysis::{between, dispute};
use crate::disk::Disk;
use crate::error::Error;
use crate::export::gif;
use crate::export::illustrator::Illustrator;
use crate::export::options::Options;
use crate::export::still::StillFormat;
use crate::files::{Files, decoded};
use crate::limits;
use crate::picture::scene::svg;
use crate::picture::style::theme_file::Themes;
use crate::progress;
use crate::replay::Replay;
use crate::replay::course::{self, Slot};
use crate::report::json;
use crate::rules::ReadingChoices;
use crate::scenario::notation::length::Length;
use crate::scenario::{Address, Problem, Scenario, Source, read, spelling};
use crate::words::Lang;

impl Scenario {
    /// Reads a scenario's YAML, in any encoding that a file may have.
    pub fn parse(yaml: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::from_bytes(Path::new("-"), yaml.as_ref())
    }

    /// Reads a scenario file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        Self::from_bytes(path, &Disk.read(path, limits::FILE_BYTES)?)
    }

    /// Overrides a reading, as `--rule NAME=VALUE` does.
    pub fn with_reading(self, name: &str, value: &str) -> Result<Self, Error> {
        let (reading, mut choices) = (spelling::reading(name)?, ReadingChoices::default());
        choices.set(reading, spelling::reading_choice(reading, value)?);
        Ok(self.with_readings(choices))
    }

    pub(crate) fn with_readings(mut self, choices: ReadingChoices) -> Self {
        self.script.readings = self.script.readings.overridden_by(choices);
        self
    }

    pub(crate) fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        Self::from_source(path, decoded(&path.display().to_string(), bytes)?)
    }

    pub(crate) fn from_source(path: &Path, source: Source) -> Result<Self, Error> {
        Self::read(path, source, course::require_sides)
    }

    /// For the page, which can ask who played a turn whose tables do not show it.
    pub(crate) fn with_open_sides(path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        Self::read(path, decoded(&path.display().to_string(), bytes)?, |_| Ok(()))
    }

    fn read(path: &Path, source: Source, require: fn(&[Slot]) -> Result<(), Problem>) -> Result<Self, Error> {
        let name = path.display().to_string();
        let script = read::scenario(source).map_err(|refusal| Error::at(&name, &refusal.1, refusal.0))?;
        let checked = course::check(&script).and_then(|slots| require(&slots));
        checked.map_err(|problem| Error::at(&name, &script.source, problem))?;
        Ok(Self { name, folder: path.parent().unwrap_or(Path::new("")).to_owned(), script })
    }

    /// Plays the main line and each variation, up to its first broken rule, and checks the expectations.
    pub fn replay(&self) -> Result<Replay<'_>, Error> {
        Replay::play(self, between::find).map_err(|problem| Error::at(&self.name, &self.script.source, problem))
    }

    /// The outcomes under every open reading: what `batog dispute --json` prints.
    pub fn dispute_json(&self, lang: Lang) -> String {
        json::dispute(self, &dispute::about_main_line(&self.script, WorkBudget::default()), lang)
    }
}

impl Replay<'_> {
    /// What `batog check --json` prints.
    pub fn to_json(&self, lang: Lang) -> String {
        json::check(self, lang)
    }

    /// The diagram as SVG.
    pub fn svg(&self, options: &DrawOptions) -> Result<String, Error> {
        Ok(svg::document(&Illustrator::new(self, &options.0, &Themes::new(&Disk))?.diagram()?))
    }

    /// The diagram as PNG.
    pub fn png(&self, options: &DrawOptions) -> Result<Vec<u8>, Error> {
        let diagram = Illustrator::new(self, &options.0, &Themes::new(&Disk))?.diagram()?;
        StillFormat::Png.encode(&diagram).map_err(|error| Error::writing(Path::new("PNG"), &error))
    }

    /// Streams the animation to `out` as a GIF.
    pub fn write_gif(&self, options: &DrawOptions, out: impl Write) -> Result<(), Error> {
        let illustrator = Illustrator::new(self, &options.0, &Themes::new(&Disk))?;
        gif::write(&illustrator.gif()?, out, &progress::Silent)
            .map_err(|error| Error::writing(Path::new("GIF"), &error))
    }
}

/// How to draw. What is not set here follows the scenario's `view`.
#[derive(Clone, Debug, Default)]
pub struct DrawOptions(Options);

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
        self.0.view.cell = Some(Length::Pixels(pixels));
        self
    }

    /// The turn that a diagram tells; 0 is the opening position.
    #[must_use]
    pub fn turn(mut self, turn: usize) -> Self {
        self.0.view.turn = Some(Address::MAIN.child(turn));
        self
    }
}
