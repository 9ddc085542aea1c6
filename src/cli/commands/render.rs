//! `batog render`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::analysis::remarks;
use crate::cli::batch::Batch;
use crate::cli::console::{Console, Exit, Printout};
use crate::cli::flags::{LookFlags, ReadingFlags, ScreenFlags, StoryFlags, choice};
use crate::cli::inputs::{self, Input};
use crate::cli::output::formats::{Format, Outputs};
use crate::cli::progress::Bar;
use crate::cli::sources::Sources;
use crate::cli::watch;
use crate::error::Error;
use crate::export::illustrator::Illustrator;
use crate::export::options::Options;
use crate::export::still::StillFormat;
use crate::export::{gif, warnings};
use crate::picture::animate::timing::Pace;
use crate::picture::style::theme_file::Themes;
use crate::report::{check, diagnostic};
use crate::scenario::Scenario;
use crate::words::msg;

const EXAMPLES: &str = "\
Examples:
  batog render game.yaml
  batog render scenarios -o pictures -f pdf --theme print --cell 4mm --text 8pt
  batog render game.yaml --turn 3 --crop auto --lang ru
  batog render game.yaml -f gif --turns 3-5 --pace move --watch
  batog render game.yaml -f svg -o - > figure.svg";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct RenderCommand {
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
    #[command(flatten)]
    screen: ScreenFlags,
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

impl RenderCommand {
    pub fn run(&self, console: &Console) -> Result<Exit, Error> {
        let options = self.screen.over(self.story.over(self.look.options(console)?));
        if options.rate.is_some() && !self.formats.contains(&Format::Mp4) {
            return Err(msg!("fps-needs-mp4").into());
        }
        if inputs::is_stream(&self.output) {
            return self.to_standard_output(console, &options);
        }
        let is_wanted = |format: &Format| {
            if self.formats.is_empty() { Format::USUAL.contains(format) } else { self.formats.contains(format) }
        };
        let outputs = Outputs { formats: Format::ALL.into_iter().filter(is_wanted).collect(), frames: self.frames };
        let needs = |input: &Input| {
            let sources = Sources::default();
            let _ = self.readings.load(input).and_then(|scenario| options.look(&scenario, &Themes::new(&sources)));
            sources.asked()
        };
        let collect = || {
            let inputs = inputs::collect(&self.files);
            self.check_names(&inputs, &outputs).map(|()| inputs)
        };
        let render = |inputs: &[Input]| {
            let sources = Sources::default();
            let themes = Themes::new(&sources);
            // One scenario's picture could replace another's theme before that is read.
            for input in inputs.iter().filter(|input| inputs.len() > 1 && input.is_regular_file()) {
                let _ = self.readings.load(input).and_then(|scenario| options.look(&scenario, &themes));
            }
            let bar = Bar::new();
            let job = |input: &Input, scenario: &Scenario, answer: &mut Printout| {
                let replay = scenario.replay()?;
                let illustrator = start(Illustrator::new(&replay, &options, &themes)?, answer);
                let stem = input.output(&self.output, "");
                answer.warn(outputs.write(&illustrator, &stem, &bar)?, illustrator.look.lang);
                outputs.paths(&stem).iter().for_each(|path| answer.wrote(path));
                if outputs.has_still() {
                    // Beside an animation, which shows them all, this is no complaint.
                    *(if outputs.has_animation() { &mut answer.results } else { &mut answer.complaints }) +=
                        &left_out(&illustrator)?;
                }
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

    fn check_names(&self, inputs: &[Input], outputs: &Outputs) -> Result<(), Error> {
        inputs::check_outputs(inputs, |input| outputs.paths(&input.output(&self.output, "")))?;
        // `game/0001.yaml` would write a file among the frames of `game.yaml`.
        let is_number = |input: &&Input| {
            input
                .stem
                .file_name()
                .is_some_and(|name| name.len() >= 4 && name.as_encoded_bytes().iter().all(u8::is_ascii_digit))
        };
        for numbered in inputs.iter().filter(is_number).filter(|_| outputs.frames.is_some()) {
            if let Some(owner) = inputs.iter().find(|input| Some(&*input.stem) == numbered.stem.parent()) {
                let path = numbered.output(&self.output, "").display().to_string();
                return Err(msg!("same-output", first = owner.name(), second = numbered.name(), path = path).into());
            }
        }
        Ok(())
    }

    fn to_standard_output(&self, console: &Console, options: &Options) -> Result<Exit, Error> {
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
            let illustrator = start(Illustrator::new(&replay, options, &Themes::new(&Sources::default()))?, answer);
            if let Format::Still(format) = format {
                let scene = illustrator.diagram()?;
                let bytes = format.encode(&scene).map_err(|error| Error::writing(Path::new("-"), &error))?;
                answer.warn(warnings::small_text(scenario, &scene), illustrator.look.lang);
                answer.complaints += &left_out(&illustrator)?;
                console.stream(|out| out.write_all(&bytes));
            } else {
                let animation = illustrator.gif()?;
                answer.warn(options.is_transparent.then(|| msg!("opaque-animation")), illustrator.look.lang);
                console.stream(|out| gif::write(&animation, out, &Bar::new()));
            }
            Ok(())
        });
        let verdict = std::mem::take(&mut answer.results);
        answer.complaints.extend((answer.exit == Exit::No).then_some(verdict));
        Ok(console.print(&answer))
    }
}

fn left_out(illustrator: &Illustrator) -> Result<String, Error> {
    Ok(warnings::left_out(illustrator)?.iter().map(|note| diagnostic::note(note, illustrator.look.lang)).collect())
}

/// Notes the verdict on what is about to be drawn, and what the font cannot draw.
pub fn start<'a>(illustrator: Illustrator<'a>, answer: &mut Printout) -> Illustrator<'a> {
    let (replay, lang) = (illustrator.replay, illustrator.look.lang);
    answer.warn(warnings::of_look(replay.scenario, &illustrator.look), lang);
    let last = replay.main_line().last().played;
    let handful = last.and_then(|last| remarks::annihilated_handful(replay.script(), &last.slot, &last.record));
    answer.complaints.extend(handful.map(|count| diagnostic::note(&msg!("note-handful", count = count), lang)));
    answer.results += &check::verdict(replay, lang);
    answer.exit = Exit::of(replay);
    illustrator
}
