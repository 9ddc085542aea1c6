//! `batog render`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::Args;

use super::batch::Batch;
use super::console::{Answer, Console, Exit};
use super::flags::{LookFlags, ReadingFlags, StoryFlags, choice};
use super::inputs::{self, Input};
use super::output::formats::{Format, Order};
use super::progress::Bar;
use super::sources::Sources;
use super::{Outcome, watch};
use crate::export::drawing::{Drawing, Settings, StillFormat, missing_characters};
use crate::export::gif;
use crate::picture::storyboard::Pace;
use crate::report::{check, diagnostic};
use crate::words::msg;
use crate::{Error, Scenario};

const EXAMPLES: &str = "\
Examples:
  batog render game.yaml
  batog render scenarios -o pictures -f png --theme print --width 120mm --dpi 300
  batog render game.yaml --turn 3 --crop auto --lang ru
  batog render game.yaml -f gif --turns 3-5 --pace move --watch
  batog render game.yaml -f svg -o - > figure.svg";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Render {
    /// Scenario files, folders of them, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The folder to write to, or - for one picture on standard output
    #[arg(short, long, visible_alias = "out", value_name = "DIR", default_value = "out")]
    output: PathBuf,
    /// What to write, parted by commas; mp4 needs ffmpeg [default: svg,png,gif]
    #[arg(short, long = "format", value_delimiter = ',', ignore_case = true, value_parser = choice(Format::NAMES, Format::ALL))]
    formats: Vec<Format>,
    /// Also write the animation's moments as numbered stills, into DIR/NAME/
    #[arg(long, ignore_case = true, value_parser = choice(Pace::NAMES, Pace::ALL))]
    frames: Option<Pace>,
    /// Play the GIF once, not in a loop
    #[arg(long)]
    once: bool,
    /// Render again on each save, until Ctrl-C
    #[arg(long)]
    watch: bool,
    #[command(flatten)]
    readings: ReadingFlags,
    #[command(flatten)]
    story: StoryFlags,
    #[command(flatten)]
    look: LookFlags,
}

impl Render {
    pub fn run(&self, console: &Console) -> Outcome {
        let mut settings = self.story.over(self.look.settings(console));
        settings.timing.is_looped = !self.once;
        if inputs::is_stream(&self.output) {
            return self.to_standard_output(console, &settings);
        }
        let is_wanted = |format: &Format| {
            if self.formats.is_empty() { *format != Format::Mp4 } else { self.formats.contains(format) }
        };
        let order = Order { formats: Format::ALL.into_iter().filter(is_wanted).collect(), frames: self.frames };
        let needs = |input: &Input| {
            let sources = Sources::default();
            let _ = self.readings.load(input).and_then(|scenario| settings.look(&scenario, &sources));
            sources.asked.into_inner()
        };
        let collect = || {
            let inputs = inputs::collect(&self.files);
            self.check_names(&inputs, &order).map(|()| inputs)
        };
        let render = |inputs: &[Input]| {
            // One scenario's picture could replace another's theme before that is read.
            inputs
                .iter()
                .filter(|input| inputs.len() > 1 && input.is_regular_file())
                .for_each(|input| drop(needs(input)));
            let bar = Bar::new();
            let job = |input: &Input, scenario: &Scenario, answer: &mut Answer| {
                let replay = scenario.replay()?;
                let drawing = start(Drawing::new(&replay, &settings, &Sources::default())?, answer);
                let stem = input.output(&self.output, "");
                let warning = order.write(&drawing, &stem, &bar)?;
                answer.complaints.extend(warning.map(|warning| diagnostic::warning(&warning, drawing.look.lang)));
                order.paths(&stem).iter().for_each(|path| answer.wrote(path));
                Ok(())
            };
            self.batch(console).run_with(inputs, job, |answer| bar.aside(|| console.print(answer)))
        };
        if !self.watch {
            return Ok(render(&collect()?));
        }
        watch::watch(console, &self.files, collect, needs, render)
    }

    fn batch<'a>(&'a self, console: &'a Console) -> Batch<'a> {
        Batch { console, readings: &self.readings, is_json: false }
    }

    fn check_names(&self, inputs: &[Input], order: &Order) -> Result<(), Error> {
        inputs::check_outputs(inputs, |input| order.paths(&input.output(&self.output, "")))?;
        // `game/0001.yaml` would write a file among the frames of `game.yaml`.
        let is_number = |input: &&Input| {
            input
                .stem
                .file_name()
                .is_some_and(|name| name.len() >= 4 && name.as_encoded_bytes().iter().all(u8::is_ascii_digit))
        };
        for numbered in inputs.iter().filter(is_number).filter(|_| order.frames.is_some()) {
            if let Some(owner) = inputs.iter().find(|input| Some(&*input.stem) == numbered.stem.parent()) {
                let path = numbered.output(&self.output, "").display().to_string();
                return Err(msg!("same-output", first = owner.name(), second = numbered.name(), path = path).into());
            }
        }
        Ok(())
    }

    fn to_standard_output(&self, console: &Console, settings: &Settings) -> Outcome {
        let inputs = inputs::collect(&self.files);
        let format = match (&inputs[..], &self.formats[..], self.frames, self.watch) {
            ([_], &[format], None, false) if format != Format::Mp4 => format,
            _ => return Err(msg!("one-picture").into()),
        };
        if format != Format::Still(StillFormat::Svg) && std::io::stdout().is_terminal() {
            return Err(msg!("picture-to-terminal").into());
        }
        let mut answer = self.batch(console).answer(&inputs[0], |_, scenario, answer| {
            let replay = scenario.replay()?;
            let drawing = start(Drawing::new(&replay, settings, &Sources::default())?, answer);
            if let Format::Still(format) = format {
                let bytes = settings
                    .still(&drawing.diagram()?, format)
                    .map_err(|error| Error::writing(Path::new("-"), &error))?;
                console.stream(|out| out.write_all(&bytes));
            } else {
                let film = drawing.film()?;
                console.stream(|out| gif::write(&film, settings.timing, out, &Bar::new()));
            }
            Ok(())
        });
        let verdict = std::mem::take(&mut answer.results);
        answer.complaints.extend((answer.exit == Exit::No).then_some(verdict));
        Ok(console.print(&answer))
    }
}

/// Notes the verdict on what is about to be drawn, and what the font cannot draw.
pub fn start<'a>(drawing: Drawing<'a>, answer: &mut Answer) -> Drawing<'a> {
    let (replay, lang) = (drawing.replay, drawing.look.lang);
    answer
        .complaints
        .extend(missing_characters(replay.scenario, &drawing.look).map(|warning| diagnostic::warning(&warning, lang)));
    answer.results += &check::verdict(replay, lang);
    answer.exit = Exit::of(replay);
    drawing
}
