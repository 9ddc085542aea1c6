//! The board to edit on, answers drawn on it, and the animation.

use std::ops::RangeInclusive;

use crate::analysis::exercise::answer;
use crate::analysis::exercise::tree::AuthorsTurn;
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
use crate::rules::{Board, Cell};
use crate::scenario::notation::length::Length;
use crate::scenario::{Address, Crop, Part, Parts, Scenario, View};
use crate::words::Lang;

const CELL_PIXELS: u32 = 32;
/// As wide as the panel on a phone.
const GRAPH_PIXELS: u32 = 352;
const GRAPH_TEXT_PIXELS: u32 = 13;
const MARGIN_EMS: f32 = 0.2;

fn options(lang: Lang) -> Options {
    Options { view: View { lang: Some(lang), ..View::default() }, ..Options::default() }
}

/// Of the file's `view` only the theme counts, since whatever can be edited has to be in sight.
fn look(scenario: &Scenario, files: &dyn Files, lang: Lang) -> Result<Look, Error> {
    Ok(Look {
        is_flipped: false,
        has_coordinates: true,
        is_bare: true,
        crop: Crop::Auto,
        parts: Parts([(Part::Unfired, true)].into()),
        size: Size { cell: Some(Length::Pixels(CELL_PIXELS)), ..Size::default() },
        ..options(lang).look(scenario, &Themes::new(files))?
    })
}

pub fn graph_look(scenario: &Scenario, files: &dyn Files, lang: Lang) -> Result<Look, Error> {
    let [width, text] = [GRAPH_PIXELS, GRAPH_TEXT_PIXELS].map(|pixels| Some(Length::Pixels(pixels)));
    Ok(Look { size: Size { width, text, ..Size::default() }, ..look(scenario, files, lang)? })
}

pub fn board(scenario: &Scenario, view: &BoardView, files: &dyn Files, lang: Lang) -> Result<Picture, Error> {
    let look = look(scenario, files, lang)?;
    // A ruling may show the table around a small board, for which the page has no cells.
    let board = scenario.script.position.board();
    let window = board.range();
    let view = with_signs_that_fit(view, board);

    let (metrics, _) = look.size.fit(sizes::SMALLEST_CELL, window.cols(), |_| 0)?;
    let pen = Pen::new(&look, metrics);
    let footprint = Footprint::new(&look, metrics, window);
    let margin = metrics.ems(MARGIN_EMS);
    let width = footprint.width + 2 * margin;
    let height = footprint.height + 2 * margin;
    let grid = footprint.grid_at(&pen, margin, margin);

    let mut scene = Scene { width, height, ..Scene::default() };
    scene.add(Layer::Paper, [Placed::block(scene.rect(), look.theme.paper)]);
    ground::draw_board(&mut scene, &pen, &grid, view.position.board());
    scene.add(Layer::Pieces, ground::pieces(&pen, &grid, &view.position, &[]));
    let notes = signs::draw(&mut scene, &pen, &grid, &view, signs::Notes::default());
    Ok(Picture {
        svg: svg::patchable(&scene),
        grid: Grid {
            left: grid.left,
            top: grid.top,
            cell: grid.cell,
            cols: window.cols(),
            rows: window.rows(),
            width,
            height,
        },
        action: action(&look, board, view),
        heading: String::new(),
        words: notes.footnotes.into_iter().map(|footnote| footnote.text).collect(),
    })
}

fn with_signs_that_fit<'a>(view: &BoardView<'a>, board: &Board) -> BoardView<'a> {
    let mut fitting = view.clone();
    for sign in &mut fitting.signs {
        if let Some((cell, colour)) = sign.dead() {
            *sign = Sign::Gone(cell, colour);
        }
    }
    fitting.signs.retain(|sign| match *sign {
        // There is no room for a tray, so of the dead only those are drawn whose cells are empty.
        Sign::Gone(cell, _) => view.position.is_free(cell),
        Sign::Unseen(cell) => board.contains(cell),
        _ => true,
    });
    fitting
}

/// The corners of all that happens, and then of what is struck, if anything is.
fn action(look: &Look, board: &Board, mut view: BoardView) -> Vec<[Cell; 2]> {
    view.signs.retain(|sign| !matches!(sign, Sign::Ram(ram) if ram.state == RamState::Standing));
    let all = crop::window(look, board, [&view].into_iter());
    view.signs.retain(|sign| !matches!(sign, Sign::Move(_) | Sign::Advance(..) | Sign::Spared(_)));
    view.marks.clear();
    let struck = crop::action(look, board, [&view].into_iter());
    [all].into_iter().chain(struck).map(|range| [range.low, range.high]).collect()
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

/// A turn, and if it asks, the rest of its answer in that line.
fn with_answer(replay: &Replay, turn: Address) -> RangeInclusive<Address> {
    let Some(question) = AuthorsTurn::asking_at(replay, turn) else { return turn..=turn };
    turn..=turn.parent().child(answer::tree(question).end.number() - 1)
}

/// The shapes, and the JSON that a book's player takes.
pub fn reel(replay: &Replay, only: Option<Address>, files: &dyn Files, lang: Lang) -> Result<(String, String), Error> {
    let options = Options { turns: only.map(|turn| with_answer(replay, turn)), ..options(lang) };
    let told = options.look(replay.scenario, &Themes::new(files))?;
    let drawn = Illustrator::with_look(replay, &options, told.clone().without_prose());
    let mut definitions = Definitions::new("s".to_owned());
    let mut json = String::new();
    let title = replay.scenario.script.title.get(lang).unwrap_or_default();
    reel::record(&drawn.animation()?, &told, title, &mut definitions, &mut json);
    Ok((definitions.text, json))
}
