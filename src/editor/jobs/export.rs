//! Makes a picture of what is on screen, as `render` would.

use std::io;
use std::path::Path;

use crate::analysis::dispute;
use crate::analysis::plan::budget::WorkBudget;
use crate::editor::host::{self, Host};
use crate::editor::protocol::{Base64, Export, Format, Response};
use crate::editor::wording;
use crate::error::Error;
use crate::export::illustrator::Illustrator;
use crate::export::options::{Canvas, Options};
use crate::export::still::StillFormat;
use crate::export::video::Video;
use crate::export::{gif, warnings};
use crate::picture::animate::timing::{SPEEDS, Timing};
use crate::picture::content::ruling;
use crate::picture::scene::model::Scene;
use crate::picture::style::theme_file::Themes;
use crate::progress;
use crate::replay::{PlayedTurn, Replay, course};
use crate::scenario::{Address, Scenario, Script, View};
use crate::wording::{Audience, refusal};
use crate::words::{Lang, Message};

/// A file's bytes, and what to warn of.
type Made = (Vec<u8>, Vec<Message>);

pub fn make(replay: &Replay, turn: Address, wanted: &Export, host: &dyn Host, lang: Lang) -> Result<Response, Error> {
    course::require_sides(&replay.slots).map_err(|problem| problem.message)?;
    let options = options(replay.script(), turn, wanted, lang)?;
    let exporter = Exporter { replay, turn, wanted, options, host };
    let (bytes, own_warnings) = match wanted.format {
        Format::Svg => exporter.still(StillFormat::Svg)?,
        Format::Png => exporter.still(StillFormat::Png)?,
        Format::Pdf => exporter.still(StillFormat::Pdf)?,
        Format::Gif => exporter.animation(Exporter::gif)?,
        Format::Mp4 => exporter.animation(Exporter::mp4)?,
    };
    let warnings = host::lost_theme(replay.script()).into_iter().chain(own_warnings);
    let warnings = warnings.map(|warning| wording::sentence(&warning, lang)).collect();
    Ok(Response::Export { base64: Base64::of(&bytes), warnings })
}

fn options(script: &Script, turn: Address, wanted: &Export, lang: Lang) -> Result<Options, Message> {
    let mut view = View { turn: Some(turn), lang: script.view.lang.or(Some(lang)), ..View::default() };
    for (key, value) in &wanted.view {
        view.set(key, value, script.position.board()).map_err(|wrong| wrong.message)?;
    }
    let speed = wanted.speed.clamp(*SPEEDS.start(), *SPEEDS.end());
    Ok(Options {
        view,
        canvas: wanted.canvas.as_deref().map(Canvas::parse).transpose()?,
        turns: wanted.is_one_turn.then_some(turn..=turn),
        is_riddle: wanted.is_riddle,
        timing: Timing { pace: wanted.pace, speed, is_looped: wanted.is_looped, ..Timing::default() },
        ..Options::default()
    })
}

struct Exporter<'a> {
    replay: &'a Replay<'a>,
    turn: Address,
    wanted: &'a Export,
    options: Options,
    host: &'a dyn Host,
}

impl Exporter<'_> {
    fn still(&self, format: StillFormat) -> Result<Made, Error> {
        let scenario = self.replay.scenario;
        let illustrator = Illustrator::new(self.replay, &self.options, &Themes::new(self.host))?;
        let mut found = warnings::of_look(scenario, &illustrator.look);
        let scene = if self.wanted.is_ruling {
            self.ruling()?
        } else {
            found.extend(warnings::left_out(&illustrator)?);
            illustrator.diagram()?
        };
        found.extend(warnings::small_text(scenario, &scene));
        Ok((format.encode(&scene).map_err(|error| self.failure(&error))?, found))
    }

    fn ruling(&self) -> Result<Scene, Error> {
        let script = self.replay.script();
        let dispute = dispute::about(script, Some(self.turn), WorkBudget::default())
            .map_err(|refused| refusal::reason(refused, script, Audience::Page))?;
        let figure = ruling::figure(&dispute, Audience::Page, self.options.view.lang.unwrap_or_default());
        let mut options = self.options.clone();
        options.view.crop = options.view.crop.or(figure.own_crop(script));
        Ok(figure.scene(&options.look(self.replay.scenario, &Themes::new(self.host))?)?)
    }

    fn animation(&self, encode: fn(&Self, &Illustrator) -> Result<Made, Error>) -> Result<Made, Error> {
        let scenario = if self.wanted.is_one_turn { self.replay.scenario } else { &without_empty_end(self.replay) };
        let replay = scenario.replay()?;
        let illustrator = Illustrator::new(&replay, &self.options, &Themes::new(self.host))?;
        let (bytes, mut found) = encode(self, &illustrator)?;
        found.extend(warnings::of_look(scenario, &illustrator.look));
        Ok((bytes, found))
    }

    fn gif(&self, illustrator: &Illustrator) -> Result<Made, Error> {
        let mut bytes = Vec::new();
        gif::write(&illustrator.gif()?, &mut bytes, &progress::Silent).map_err(|error| self.failure(&error))?;
        Ok((bytes, Vec::new()))
    }

    fn mp4(&self, illustrator: &Illustrator) -> Result<Made, Error> {
        let animation = illustrator.video()?;
        let video = Video::new(&animation, None)?;
        let (bytes, complaint) = self.host.mp4(&video)?;
        Ok((bytes, video.warning().into_iter().chain(complaint).collect()))
    }

    fn failure(&self, error: &io::Error) -> Error {
        Error::writing(Path::new(&self.replay.scenario.name), error)
    }
}

/// Ending a turn adds the next one, which waits in the file until somebody plays it.
fn without_empty_end(replay: &Replay) -> Scenario {
    let mut scenario = replay.scenario.clone();
    let turns = &mut scenario.script.turns;
    while replay
        .find(Address::MAIN.child(turns.len()))
        .and_then(|last| last.played)
        .is_some_and(PlayedTurn::has_nothing_to_show)
    {
        turns.pop();
    }
    scenario
}
