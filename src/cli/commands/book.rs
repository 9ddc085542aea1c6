//! `batog book`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::{film, render};
use crate::book::booklet::Booklet;
use crate::book::film::Medium;
use crate::book::page::WebPage;
use crate::book::{Edition, Manuscript, markdown};
use crate::cli::batch::Batch;
use crate::cli::console::{Console, Exit, Printout};
use crate::cli::flags::{LookFlags, ReadingFlags, ScreenFlags, StoryFlags};
use crate::cli::inputs::{self, Input};
use crate::cli::output::{Staging, adjustable, typst};
use crate::cli::proofreading::{proofs, remarks};
use crate::cli::sources::Sources;
use crate::cli::watch;
use crate::error::Error;
use crate::export::illustrator::Illustrator;
use crate::export::options::Options;
use crate::files::{has_extension, is_yaml};
use crate::picture::style::theme_file::Themes;
use crate::report::diagnostic::Kind;
use crate::scenario::Span;
use crate::words::{Message, msg};

const EXAMPLES: &str = "\
Examples:
  batog book rules.md -o rules.pdf
  batog book rules.md -o rules.html --watch
  batog book tutorial.md -o tutorial.mp4 --canvas 9:16
  batog book scenarios/lessons --lang ru -o lessons.html";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct BookCommand {
    /// One Markdown file; or scenario files and folders of them, in the order of the book
    #[arg(required = true, value_name = "PATH")]
    files: Vec<PathBuf>,
    /// The .html, .pdf (needs typst), .typ, .mp4 (needs ffmpeg) or .gif to write, a folder for book.html, or - for standard output
    #[arg(short, long, visible_alias = "out", value_name = "FILE", default_value = "out/book.html")]
    output: PathBuf,
    /// The book's title
    #[arg(long)]
    title: Option<String>,
    /// Make the book again on each save, until Ctrl-C
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    screen: ScreenFlags,
    #[command(flatten)]
    readings: ReadingFlags,
    #[command(flatten)]
    story: StoryFlags,
    #[command(flatten)]
    look: LookFlags,
}

#[derive(Clone, Copy, PartialEq)]
enum BookKind {
    Page,
    Pdf,
    Typst,
    Film(Medium),
}

fn is_markdown(path: &Path) -> bool {
    has_extension(path, "md") || has_extension(path, "markdown")
}

impl BookCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        // `-o` followed by a list of sources would otherwise write over the first of them.
        if is_yaml(&self.output) || is_markdown(&self.output) {
            return Err(msg!("output-is-input", path = self.output.display().to_string()).into());
        }
        if self.files.len() > 1 && self.files.iter().any(|path| is_markdown(path)) {
            return Err(msg!("book-one-source").into());
        }
        let options = self.screen.over(self.story.over(self.look.options(console)?));
        self.check_flags(&options)?;
        if !self.watch {
            return self.make(console, &options);
        }
        let needs = |input: &Input| {
            let sources = Sources::default();
            let themes = Themes::new(&sources);
            if is_markdown(&input.path) {
                let read = self.markdown(input, &sources);
                let _ = read.and_then(|manuscript| Edition::new(&manuscript, &options, &themes)?.warnings());
            } else {
                let _ = self.readings.load(input).and_then(|scenario| options.look(&scenario, &themes));
            }
            sources.asked()
        };
        let make =
            |_: &[Input]| self.make(console, &options).unwrap_or_else(|error| console.print(&console.refusal(&error)));
        watch::watch(console, &self.files, || Ok(inputs::collect(&self.files)), needs, make)
    }

    fn target(&self) -> PathBuf {
        let is_folder = self.output.to_string_lossy().ends_with(std::path::is_separator) || self.output.is_dir();
        if is_folder { self.output.join("book.html") } else { self.output.clone() }
    }

    fn kind(&self) -> Result<BookKind, Message> {
        let target = self.target();
        match target.extension().map(|extension| extension.to_string_lossy().to_lowercase()).as_deref() {
            None | Some("html" | "htm") => Ok(BookKind::Page),
            Some("pdf") => Ok(BookKind::Pdf),
            Some("typ") => Ok(BookKind::Typst),
            Some("mp4") => Ok(BookKind::Film(Medium::Video)),
            Some("gif") => Ok(BookKind::Film(Medium::Gif)),
            Some(other) => Err(msg!("book-bad-format", path = target.display().to_string(), extension = other)),
        }
    }

    /// A flag that would do nothing is more likely a slip in the output's name.
    fn check_flags(&self, options: &Options) -> Result<(), Message> {
        let has_size = options.view.cell.is_some() || options.width.is_some() || options.dpi.is_some();
        match self.kind()? {
            kind if options.rate.is_some() && kind != BookKind::Film(Medium::Video) => Err(msg!("fps-needs-mp4")),
            BookKind::Film(_) if has_size => Err(msg!("film-size")),
            BookKind::Film(_) => Ok(()),
            _ if options.canvas.is_some() || !options.timing.is_looped => Err(msg!("film-flags")),
            _ => Ok(()),
        }
    }

    fn markdown(&self, input: &Input, sources: &Sources) -> Result<Manuscript, Error> {
        let mut manuscript = markdown::read(&input.path, &input.bytes()?, sources)?;
        manuscript.scenarios = manuscript.scenarios.into_iter().map(|read| self.readings.applied_to(read)).collect();
        Ok(manuscript)
    }

    /// With the book on standard output, all else goes to standard error.
    fn print(&self, console: &Console, mut answer: Printout) -> Exit {
        if inputs::is_stream(&self.output) {
            answer.complaints += &std::mem::take(&mut answer.results);
        }
        console.print(&answer)
    }

    fn make(&self, console: &Console, options: &Options) -> Result<Exit, Error> {
        let (inputs, sources) = (inputs::collect(&self.files), Sources::default());
        let themes = Themes::new(&sources);
        let (mut manuscript, exit) = match &inputs[..] {
            [input] if is_markdown(&input.path) && !input.path.is_dir() => {
                (self.markdown(input, &sources)?, Exit::Fine)
            }
            _ => self.chapters(console, &inputs, options, &themes)?,
        };
        manuscript.front.title = self.title.clone().or(manuscript.front.title);
        if options.view.lang.or(manuscript.front.view.lang).is_none() && manuscript.seems_russian() {
            manuscript.warnings.insert(0, Span::START.problem(msg!("book-seems-russian")));
        }
        let (edition, mut answer) =
            (Edition::new(&manuscript, options, &themes)?, Printout { exit, ..Printout::default() });
        if manuscript.origin.is_some() && self.print(console, proofs(&edition)?) != Exit::Fine {
            return Ok(Exit::No);
        }
        let written = match self.kind()? {
            BookKind::Film(medium) => film::write(&edition, medium, options.view.text, &self.target(), &mut answer),
            kind => self.write(console, &edition, kind, &mut answer),
        };
        written.map_err(|error| error.in_language(edition.lang))?;
        Ok(self.print(console, answer))
    }

    fn chapters(
        &self,
        console: &Console,
        inputs: &[Input],
        options: &Options,
        themes: &Themes,
    ) -> Result<(Manuscript, Exit), Error> {
        let batch = Batch { console, readings: &self.readings, is_json: false };
        let (mut manuscript, mut exit) = (Manuscript::default(), Exit::Fine);
        for input in inputs {
            let answer = batch.answer(input, |input, scenario, answer| {
                // One book has one language: that of `--lang`, or else of its first scenario.
                let lang = *manuscript.front.view.lang.get_or_insert(console.lang_for(scenario));
                let (replay, mut options) = (scenario.replay()?, options.clone());
                options.view.lang = Some(lang);
                let illustrator = render::start(Illustrator::new(&replay, &options, themes)?, answer);
                illustrator.told_turn()?;
                manuscript.add_chapter(&illustrator, &input.stem.display().to_string());
                Ok(())
            });
            exit = exit.max(self.print(console, answer));
        }
        // A film keeps a chapter for each.
        if !matches!(self.kind()?, BookKind::Film(_)) {
            manuscript.make_worksheet_if_it_is_one(options);
        }
        if exit == Exit::Refused { Err(msg!("book-not-written").into()) } else { Ok((manuscript, exit)) }
    }

    fn write(&self, console: &Console, edition: &Edition, kind: BookKind, answer: &mut Printout) -> Result<(), Error> {
        let unheard = edition.manuscript.voices.first().map(|voice| voice.place.problem(msg!("book-voice")));
        let ranges =
            edition.manuscript.figures.iter().filter(|it| it.turns.as_ref().is_some_and(|it| it.start() != it.end()));
        let unseen = Vec::from_iter(ranges.map(|order| order.place.problem(msg!("book-last-turn"))));
        answer.complaints += &remarks(edition, Kind::Note, unheard.iter().chain(&unseen));
        answer.complaints += &remarks(edition, Kind::Warning, edition.questions_left_out().iter());
        answer.warn(edition.exercises_beyond_their_rolls(), edition.lang);
        if inputs::is_stream(&self.output) {
            let page = WebPage::new(edition)?;
            console.stream(|out| page.write(out));
            return Ok(());
        }
        let target = self.target();
        let mut staging = Staging::beside(&target)?;
        match kind {
            BookKind::Pdf => {
                let booklet = Booklet::new(edition, typst::FOLDER)?;
                let said = typst::write(&booklet, &mut staging, &target)?;
                answer.warn(booklet.warnings.into_iter().chain(said), edition.lang);
            }
            BookKind::Typst => {
                let folder = format!("{}-figures", target.file_stem().unwrap_or_default().display());
                let booklet = Booklet::new(edition, &folder)?;
                let figures = booklet.files.iter().map(|(path, bytes)| (target.with_file_name(path), &bytes[..]));
                let files: Vec<_> = [(target.clone(), booklet.source.as_bytes())].into_iter().chain(figures).collect();
                adjustable::stage(&mut staging, &files, &target.with_file_name(folder))?;
                answer.warn(booklet.warnings, edition.lang);
            }
            _ => {
                let page = WebPage::new(edition)?;
                staging.stream(&target, |file| page.write(file))?;
            }
        }
        staging.commit().map(|()| answer.wrote(&target))
    }
}
