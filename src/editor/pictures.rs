//! The board to edit on, the figures of answers, and the animation.

use serde::Serialize;

use crate::book::reel;
use crate::error::Error;
use crate::export::illustrator::Illustrator;
use crate::export::options::Options;
use crate::files::Files;
use crate::picture::board::ground::{self, Footprint};
use crate::picture::board::signs;
use crate::picture::content::board_view::BoardView;
use crate::picture::content::figure::Figure;
use crate::picture::scene::model::{Layer, Placed, Scene};
use crate::picture::scene::svg::{self, Definitions};
use crate::picture::style::look::Look;
use crate::picture::style::pen::Pen;
use crate::picture::style::sizes::{self, Size};
use crate::picture::style::theme_file::Themes;
use crate::replay::Replay;
use crate::scenario::notation::length::Length;
use crate::scenario::{Parts, Scenario, View};
use crate::words::Lang;

const CELL_PIXELS: u32 = 32;

/// Where the cells are in the SVG, so that the page can tell which is under the pointer.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Grid {
    left: i32,
    top: i32,
    cell: i32,
    cols: usize,
    rows: usize,
    width: i32,
    height: i32,
}

fn options(lang: Lang) -> Options {
    Options { view: View { lang: Some(lang), ..View::default() }, ..Options::default() }
}

/// Of the file's `view` only the theme counts, since whatever can be edited has to be in sight.
pub fn board(scenario: &Scenario, view: &BoardView, files: &dyn Files, lang: Lang) -> Result<(String, Grid), Error> {
    let look = Look {
        is_flipped: false,
        has_coordinates: true,
        is_bare: true,
        parts: Parts::default(),
        size: Size { cell: Some(Length::Pixels(CELL_PIXELS)), ..Size::default() },
        ..options(lang).look(scenario, &Themes::new(files))?
    };
    let board = view.position.board();
    let window = board.range();
    let (metrics, _) = look.size.fit(sizes::SMALLEST_CELL, window.cols(), |_| 0)?;
    let (pen, footprint, margin) = (Pen::new(&look, metrics), Footprint::new(&look, metrics, window), metrics.ems(0.2));
    let (width, height) = (footprint.width + 2 * margin, footprint.height + 2 * margin);
    let (grid, mut scene) = (footprint.grid_at(&pen, margin, margin), Scene { width, height, ..Scene::default() });
    scene.add(Layer::Paper, [Placed::block(scene.rect(), look.theme.paper)]);
    ground::draw_board(&mut scene, &pen, &grid, board);
    scene.add(Layer::Pieces, ground::pieces(&pen, &grid, &view.position, &[]));
    signs::draw(&mut scene, &pen, &grid, view, 0);
    let (cols, rows) = (window.cols(), window.rows());
    Ok((svg::document(&scene), Grid { left: grid.left, top: grid.top, cell: grid.cell, cols, rows, width, height }))
}

pub fn figure(scenario: &Scenario, figure: &Figure, files: &dyn Files, lang: Lang) -> Result<String, Error> {
    Ok(svg::document(&figure.scene(&options(lang).look(scenario, &Themes::new(files))?)?))
}

/// The shapes, and the JSON that a book's player takes.
pub fn reel(replay: &Replay, files: &dyn Files, lang: Lang) -> Result<(String, String), Error> {
    let options = options(lang);
    let told = options.look(replay.scenario, &Themes::new(files))?;
    let drawn = Illustrator::with_look(replay, &options, told.clone().without_prose());
    let (mut definitions, mut json) = (Definitions::new("s".to_owned()), String::new());
    let title = replay.scenario.script.title.get(lang).unwrap_or_default();
    reel::record(&drawn.animation()?, &told, title, &mut definitions, &mut json);
    Ok((definitions.text, json))
}
