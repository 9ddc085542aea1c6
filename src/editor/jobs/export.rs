//! Makes a picture of what is on screen, as `render` would.

use std::path::Path;

use crate::analysis::dispute;
use crate::analysis::plan::budget::WorkBudget;
use crate::editor::host::{self, Host};
use crate::editor::protocol::{Base64, Export, Format};
use crate::error::Error;
use crate::export::illustrator::Illustrator;
use crate::export::options::{Canvas, Options};
use crate::export::still::StillFormat;
use crate::export::video::Video;
use crate::export::{gif, progress, warnings};
use crate::picture::animate::timing::{SPEEDS, Timing};
use crate::picture::content::ruling;
use crate::picture::scene::model::Scene;
use crate::picture::style::theme_file::Themes;
use crate::replay::Replay;
use crate::scenario::{Address, View};
use crate::wording::{Audience, refusal};
use crate::words::{Lang, Message};

/// Gives its bytes in Base64, and warnings.
pub fn make(
    replay: &Replay,
    turn: Address,
    wanted: &Export,
    host: &dyn Host,
    lang: Lang,
) -> Result<(Base64, Vec<Message>), Error> {
    let (scenario, speed) = (replay.scenario, wanted.speed.clamp(*SPEEDS.start(), *SPEEDS.end()));
    let mut view = View { turn: Some(turn), lang: scenario.script.view.lang.or(Some(lang)), ..View::default() };
    for (key, value) in &wanted.view {
        view.set(key, value, scenario.script.position.board()).map_err(|wrong| wrong.message)?;
    }
    let options = Options {
        view,
        canvas: wanted.canvas.as_deref().map(Canvas::parse).transpose()?,
        turns: wanted.is_one_turn.then_some(turn..=turn),
        timing: Timing { pace: wanted.pace, speed, is_looped: wanted.is_looped, ..Timing::default() },
        ..Options::default()
    };
    let illustrator = Illustrator::new(replay, &options, &Themes::new(host))?;
    let (mut found, mut bytes) = (warnings::of_look(scenario, &illustrator.look), Vec::new());
    found.extend(host::lost_theme(&scenario.script));
    let failed = |error| Error::writing(Path::new(&scenario.name), &error);
    let mut still = |format: StillFormat| {
        let scene = if wanted.is_ruling { ruling(replay, turn, &options, host)? } else { illustrator.diagram()? };
        found.extend(warnings::small_text(scenario, &scene));
        format.encode(&scene).map_err(failed)
    };
    match wanted.format {
        Format::Svg => bytes = still(StillFormat::Svg)?,
        Format::Png => bytes = still(StillFormat::Png)?,
        Format::Pdf => bytes = still(StillFormat::Pdf)?,
        Format::Gif => gif::write(&illustrator.gif()?, &mut bytes, &progress::Silent).map_err(failed)?,
        Format::Mp4 => {
            let animation = illustrator.video()?;
            let video = Video::new(&animation, None)?;
            let complaint;
            (bytes, complaint) = host.mp4(&video)?;
            found.extend(video.warning().into_iter().chain(complaint));
        }
    }
    Ok((Base64::of(&bytes), found))
}

fn ruling(replay: &Replay, turn: Address, options: &Options, host: &dyn Host) -> Result<Scene, Error> {
    let (script, mut options) = (replay.script(), options.clone());
    let dispute = dispute::about(script, Some(turn), WorkBudget::default())
        .map_err(|refused| refusal::reason(refused, script, Audience::Page))?;
    let figure = ruling::figure(&dispute, Audience::Page, options.view.lang.unwrap_or_default());
    options.view.crop = options.view.crop.or(figure.own_crop(script));
    Ok(figure.scene(&options.look(replay.scenario, &Themes::new(host))?)?)
}
