//! The board to edit on, answers drawn on it, and the animation.

use crate::book::reel;
use crate::editor::protocol::{Grid, Picture};
use crate::error::Error;
use crate::export::illustrator::Illustrator;
use crate::export::options::Options;
use crate::files::Files;
use crate::picture::board::ground::{self, Footprint};
use crate::picture::board::signs;
use crate::picture::content::board_view::BoardView;
use crate::picture::content::crop;
use crate::picture::content::figure::{Figure, Panel};
use crate::picture::content::sign::{RamState, Sign};
use crate::picture::scene::model::{Layer, Placed, Scene};
use crate::picture::scene::svg::{self, Definitions};
use crate::picture::style::look::Look;
use crate::picture::style::pen::Pen;
use crate::picture::style::sizes::{self, Size};
use crate::picture::style::theme_file::Themes;
use crate::replay::Replay;
use crate::scenario::notation::length::Length;
use crate::scenario::{Address, Crop, Part, Parts, Scenario, View};
use crate::words::Lang;

const CELL_PIXELS: u32 = 32;

fn options(lang: Lang) -> Options {
    Options { view: View { lang: Some(lang), ..View::default() }, ..Options::default() }
}

/// Of the file's `view` only the theme counts, since whatever can be edited has to be in sight.
pub fn board(scenario: &Scenario, view: &BoardView, files: &dyn Files, lang: Lang) -> Result<Picture, Error> {
    let look = Look {
        is_flipped: false,
        has_coordinates: true,
        is_bare: true,
        crop: Crop::Auto,
        parts: Parts([(Part::Unfired, true)].into()),
        size: Size { cell: Some(Length::Pixels(CELL_PIXELS)), ..Size::default() },
        ..options(lang).look(scenario, &Themes::new(files))?
    };
    // A ruling may show the table around a small board, for which the page has no cells.
    let board = scenario.script.position.board();
    let window = board.range();
    let (metrics, _) = look.size.fit(sizes::SMALLEST_CELL, window.cols(), |_| 0)?;
    let (pen, footprint, margin) = (Pen::new(&look, metrics), Footprint::new(&look, metrics, window), metrics.ems(0.2));
    let (width, height) = (footprint.width + 2 * margin, footprint.height + 2 * margin);
    let (grid, mut scene) = (footprint.grid_at(&pen, margin, margin), Scene { width, height, ..Scene::default() });
    scene.add(Layer::Paper, [Placed::block(scene.rect(), look.theme.paper)]);
    ground::draw_board(&mut scene, &pen, &grid, view.position.board());
    scene.add(Layer::Pieces, ground::pieces(&pen, &grid, &view.position, &[]));
    // There is no room for a tray, so of the dead only those are drawn whose cells are empty.
    let mut view = view.clone();
    view.signs.retain(|sign| !matches!(*sign, Sign::Gone(cell, _) if !view.position.is_free(cell)));
    view.signs.retain(|sign| !matches!(*sign, Sign::Unseen(cell) if !board.contains(cell)));
    let notes = signs::draw(&mut scene, &pen, &grid, &view, signs::Notes::default());
    let words = notes.footnotes.into_iter().map(|footnote| footnote.text).collect();
    view.signs.retain(|sign| !matches!(sign, Sign::Ram(ram) if ram.state == RamState::Standing));
    let all = crop::window(&look, board, [&view].into_iter());
    view.signs.retain(|sign| !matches!(sign, Sign::Move(_) | Sign::Advance(..) | Sign::Spared(_)));
    view.marks.clear();
    let action = [all].into_iter().chain(crop::action(&look, board, [&view].into_iter()));
    let action = action.map(|range| [range.low, range.high]).collect();
    let (cols, rows) = (window.cols(), window.rows());
    let grid = Grid { left: grid.left, top: grid.top, cell: grid.cell, cols, rows, width, height };
    Ok(Picture { svg: svg::patchable(&scene), grid, action, heading: String::new(), words })
}

/// A figure's panels, to be shown one at a time.
pub fn panels(scenario: &Scenario, figure: &Figure, files: &dyn Files, lang: Lang) -> Result<Vec<Picture>, Error> {
    let drawn = |Panel { heading, view, footer }: &Panel| {
        let mut picture = board(scenario, view, files, lang)?;
        picture.words.extend(footer.iter().map(|paragraph| paragraph.text.clone()));
        Ok(Picture { heading: heading.clone(), ..picture })
    };
    figure.panels.iter().map(drawn).collect()
}

/// The shapes, and the JSON that a book's player takes.
pub fn reel(replay: &Replay, only: Option<Address>, files: &dyn Files, lang: Lang) -> Result<(String, String), Error> {
    let options = Options { turns: only.map(|turn| turn..=turn), ..options(lang) };
    let told = options.look(replay.scenario, &Themes::new(files))?;
    let drawn = Illustrator::with_look(replay, &options, told.clone().without_prose());
    let (mut definitions, mut json) = (Definitions::new("s".to_owned()), String::new());
    let title = replay.scenario.script.title.get(lang).unwrap_or_default();
    reel::record(&drawn.animation()?, &told, title, &mut definitions, &mut json);
    Ok((definitions.text, json))
}
