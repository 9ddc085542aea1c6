//! Options that several commands share.

use std::ops::RangeInclusive;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console::Console;
use super::inputs::Input;
use super::values::{self, Setting, setting, spelt};
use crate::error::Error;
use crate::export::options::{Canvas, Options};
use crate::export::video::FrameRate;
use crate::picture::animate::timing::{Pace, Timing};
use crate::rules::{Board, Reading, ReadingChoices};
use crate::scenario::notation::length::Length;
use crate::scenario::{Address, Panels, Scenario, View};
use crate::words::Message;

/// One of a few words, each standing for the value beside it.
pub fn choice<T: Copy + Send + Sync + 'static, const N: usize>(
    names: [&'static str; N],
    values: [T; N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names)
        .map(move |typed| values[names.iter().position(|name| name.eq_ignore_ascii_case(&typed)).unwrap_or(0)])
}

#[derive(Args)]
pub struct ReadingFlags {
    /// Play by this reading of the rulebook, such as flank=opposite (see `batog rules`)
    #[arg(long = "rule", value_name = "NAME=VALUE", value_parser = spelt(values::reading))]
    rules: Vec<(Reading, usize)>,
}

impl ReadingFlags {
    pub fn load(&self, input: &Input) -> Result<Scenario, Error> {
        Ok(self.applied_to(Scenario::from_bytes(&input.path, &input.bytes()?)?))
    }

    pub fn applied_to(&self, scenario: Scenario) -> Scenario {
        let mut choices = ReadingChoices::default();
        self.rules.iter().for_each(|&(reading, choice)| choices.set(reading, choice));
        scenario.with_readings(choices)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Look")]
pub struct LookFlags {
    /// classic, print (black and white), dark, or a theme file
    #[arg(long, value_name = "NAME|FILE", value_parser = setting("theme"))]
    theme: Option<Setting>,
    /// Show part of the board: a range such as a10:m20, auto, follow (each turn's action, as an animation of a large board does anyway), or none
    #[arg(long, value_name = "RANGE|auto")]
    crop: Option<String>,
    /// Look from silver-gold's seat
    #[arg(long, overrides_with = "no_flip")]
    flip: bool,
    /// Undo the file's view.flip
    #[arg(long)]
    no_flip: bool,
    /// The board alone: no title, status, captions or legend
    #[arg(long, overrides_with = "no_bare")]
    bare: bool,
    /// Undo the file's view.bare
    #[arg(long)]
    no_bare: bool,
    /// Letters and numbers along the board [default: on]
    #[arg(long, value_name = "on|off", num_args = 0..=1, default_missing_value = "on", value_parser = setting("coordinates"), overrides_with = "no_coordinates")]
    coordinates: Option<Setting>,
    /// The same as --coordinates off
    #[arg(long)]
    no_coordinates: bool,
    /// Leave out the paper behind stills
    #[arg(long)]
    transparent: bool,
    /// Leave out any of title, status, headings, routes, numbers, unfired, legend, caption, verdict, narration, variations, subtitles
    #[arg(long, value_name = "PARTS", value_parser = setting("hide"))]
    hide: Vec<Setting>,
    /// Bring back such parts; numbers and unfired are then drawn for every move and Ram
    #[arg(long, value_name = "PARTS", value_parser = setting("show"))]
    show: Vec<Setting>,
    /// A cell's size: 5mm, or 28 for pixels
    #[arg(long, value_name = "SIZE", value_parser = setting("cell"))]
    cell: Option<Setting>,
    /// The size of the text: 9pt or 16px [default: 9pt with a cell on paper]
    #[arg(long, value_name = "SIZE", value_parser = setting("text"))]
    text: Option<Setting>,
    /// The picture's width: 120mm, 12cm, 5in or 1200px
    #[arg(long, value_name = "SIZE", value_parser = spelt(Length::parse))]
    width: Option<Length>,
    /// Dots an inch on paper [default: 300 with a size on paper]
    #[arg(long, value_parser = spelt(values::dpi))]
    dpi: Option<f64>,
}

impl LookFlags {
    pub fn options(&self, console: &Console) -> Result<Options, Message> {
        let switch = |on: bool, off: bool| (on || off).then_some(on);
        let (flip, bare) = (switch(self.flip, self.no_flip), switch(self.bare, self.no_bare));
        let coordinates = switch(false, self.no_coordinates);
        let mut view = View { flip, bare, coordinates, lang: console.asked_lang, ..View::default() };
        let single = [&self.theme, &self.coordinates, &self.cell, &self.text].into_iter().flatten();
        for (key, text) in single.chain(&self.hide).chain(&self.show) {
            view.set(key, text, &Board::standard()).map_err(|wrong| wrong.message)?;
        }
        let Self { width, dpi, transparent: is_transparent, .. } = *self;
        Ok(Options { view, crop: self.crop.clone(), width, dpi, is_transparent, ..Options::default() })
    }
}

#[derive(Args)]
#[command(next_help_heading = "What is shown")]
pub struct StoryFlags {
    /// The turn that the diagram tells; 0 is the opening position, and 4a.2 a turn of a variation [default: the last]
    #[arg(long, value_name = "N", value_parser = spelt(Address::parse))]
    turn: Option<Address>,
    /// The position in which the moves end, the one after removal, both, or the turn's question alone
    #[arg(long, ignore_case = true, value_parser = choice(Panels::NAMES, Panels::ALL))]
    panel: Option<Panels>,
    /// The turns that the animation shows, such as 3-5 or 4a.1-4a.3
    #[arg(long, value_name = "FIRST-LAST", value_parser = spelt(Address::parse_range))]
    turns: Option<RangeInclusive<Address>>,
    /// Animate each step, each move or each turn
    #[arg(long, default_value = "step", ignore_case = true, value_parser = choice(Pace::NAMES, Pace::ALL))]
    pace: Pace,
    /// Pieces glide, or jump from cell to cell
    #[arg(long, default_value = "smooth", ignore_case = true, action = clap::ArgAction::Set, value_parser = choice(["smooth", "off"], [true, false]))]
    motion: bool,
    /// 2 is twice as fast, 0.5 half as fast
    #[arg(long, default_value = "1", value_parser = spelt(values::speed))]
    speed: f64,
}

impl StoryFlags {
    pub fn over(&self, look: Options) -> Options {
        Options {
            view: View { turn: self.turn, panel: self.panel, ..look.view },
            turns: self.turns.clone(),
            timing: Timing { pace: self.pace, is_smooth: self.motion, speed: self.speed, ..look.timing },
            ..look
        }
    }
}

#[derive(Args)]
pub struct ScreenFlags {
    /// An exact size for a screen: 16:9, 9:16, 1:1 or 1280x720
    #[arg(long, value_name = "SHAPE|WxH", value_parser = spelt(Canvas::parse), conflicts_with_all = ["cell", "width", "dpi"])]
    canvas: Option<Canvas>,
    /// Give the MP4 a constant number of frames a second, for a video editor
    #[arg(long, value_name = "N", value_parser = spelt(values::frame_rate))]
    fps: Option<FrameRate>,
    /// Play the GIF once, not in a loop
    #[arg(long)]
    once: bool,
}

impl ScreenFlags {
    pub fn over(&self, story: Options) -> Options {
        Options {
            canvas: self.canvas,
            rate: self.fps,
            timing: Timing { is_looped: !self.once, ..story.timing },
            ..story
        }
    }
}
