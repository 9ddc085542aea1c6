//! Draws any moment of a timeline, all on a page of one size.

use std::cell::RefCell;
use std::rc::Rc;

use super::moment::Moment;
use super::motion::Motion;
use super::movers::Movers;
use super::timeline::Timeline;
use crate::picture::board::grid::Grid;
use crate::picture::board::ground::{self, Footprint};
use crate::picture::board::tray::Tray;
use crate::picture::board::{shapes, signs};
use crate::picture::content::figure::Paragraph;
use crate::picture::content::status::Status;
use crate::picture::layout::canvas;
use crate::picture::layout::page::{Fit, Needs, Page, Slack};
use crate::picture::layout::status_bar::{Counter, StatusBar};
use crate::picture::scene::model::{Layer, Placed, Scene};
use crate::picture::style::look::Look;
use crate::picture::style::sizes::{self, Metrics};
use crate::rules::{Cell, Range};
use crate::scenario::{Crop, MarkKind};
use crate::words::Message;

pub struct Animation<'a> {
    pub timeline: Timeline<'a>,
    /// The paper and the title.
    page: Page<'a>,
    grid: Grid,
    bar: Option<StatusBar>,
    pub moment_count: usize,
    pub still_count: usize,
    last: RefCell<Option<Drawn<'a>>>,
}

/// The moment drawn last. The next one shares the layers in which it does not differ.
#[derive(Default)]
struct Drawn<'a> {
    moment: Option<Moment<'a>>,
    scene: Scene,
    lifted: Vec<Cell>,
    trails: Vec<Placed>,
    footnotes: Vec<Paragraph>,
    counter: Option<Counter>,
}

impl<'a> Animation<'a> {
    pub fn new(timeline: Timeline<'a>) -> Result<Self, Message> {
        let (look, board) = (timeline.look, timeline.first_position().board());
        // The longest row numbers that a window of this size can have.
        let Range { low, high } = timeline.window(0);
        let rise = if look.crop == Crop::Follow { board.rows() - 1 - high.row } else { 0 };
        let window = Range::between(Cell::new(low.col, low.row + rise), Cell::new(high.col, high.row + rise));
        let usual_cell = match window.cols().max(window.rows()) {
            0..=8 => 52,
            9..=18 => 36,
            19..=40 => 28,
            _ => 14,
        };
        let boards_width = |metrics| Footprint::new(look, metrics, window).width;
        let needs = Needs { window, boards_abreast: 1, boards_down: 1, usual_cell, prose_ems: 28.0, boards_width };
        canvas::fitted(look, &[needs], |needs, fit| Self::laid_out(timeline.clone(), needs, fit))
    }

    fn laid_out(
        timeline: Timeline<'a>,
        needs: &Needs<impl Fn(Metrics) -> i32>,
        fit: Fit,
    ) -> Result<(Self, Slack), Message> {
        let (look, script) = (timeline.look, timeline.script());
        let mut page = Page::new(look, script.title.get(look.lang).unwrap_or_default(), needs, fit)?;
        let bar = page.status_bar(timeline.statuses().collect::<Vec<Status>>().iter());
        let footprint = Footprint::new(look, page.pen.metrics, needs.window);
        let grid = page.with_boards(|page, (left, width)| {
            page.top += if bar.is_some() { page.pen.metrics.ems(0.5) } else { 0 };
            let grid = footprint.grid_at(&page.pen, left + (width - footprint.width) / 2, page.top);
            let trays = timeline.trays().map(|dead| Tray::new(&page.pen, &grid, dead).height());
            page.top += footprint.height + trays.max().unwrap_or(0);
            grid
        });
        let mut animation =
            Self { timeline, page, grid, bar, moment_count: 0, still_count: 0, last: RefCell::default() };
        let bottom = animation.survey();
        animation.page.close(bottom).map(|slack| (animation, slack))
    }

    pub fn size(&self) -> (i32, i32) {
        (self.page.scene.width, self.page.scene.height)
    }

    pub fn look(&self) -> &Look {
        self.page.pen.look
    }

    /// Goes through the timeline once, to count it and to find how far down its longest words reach.
    fn survey(&mut self) -> i32 {
        let (mut bottom, mut last, mut footnotes) = (self.page.top, None::<Moment>, Vec::new());
        for moment in self.timeline.moments() {
            self.moment_count += 1;
            self.still_count += usize::from(moment.is_still);
            let mut are_words_new = last.as_ref().is_none_or(|last| !last.prose().eq(moment.prose()));
            if last.is_none_or(|last| !Rc::ptr_eq(&last.view, &moment.view)) && !sizes::is_too_tall(bottom) {
                let has_labels = moment.view.marks.iter().any(|mark| matches!(mark.kind, MarkKind::Label(..)));
                let grid = Grid { window: moment.window, ..self.grid };
                let notes = has_labels.then(|| {
                    signs::draw(&mut Scene::default(), &self.page.pen, &grid, &moment.view, signs::Notes::default())
                });
                are_words_new |= std::mem::replace(&mut footnotes, notes.unwrap_or_default().footnotes) != footnotes;
            }
            if are_words_new {
                bottom = bottom.max(self.page.prose(moment.prose().chain(&footnotes)).1);
            }
            last = Some(moment);
        }
        bottom
    }

    pub fn scene(&self, moment: &Moment<'a>) -> Scene {
        let is_panning = |moment: &Moment| matches!(moment.motion, Motion::Pan { .. });
        let is_same_ground = |last: &Moment| last.window == moment.window && !is_panning(last) && !is_panning(moment);
        let mut drawn =
            self.last.take().filter(|drawn| drawn.moment.as_ref().is_some_and(is_same_ground)).unwrap_or_default();
        let grid = Grid { window: moment.window, ..self.grid };
        if drawn.moment.is_none() {
            drawn.scene = self.ground(moment, &grid);
        }
        let are_footnotes_new = !is_panning(moment) && self.board(&mut drawn, moment, &grid);
        self.words(&mut drawn, moment, are_footnotes_new);
        drawn.moment = Some(moment.clone());
        self.last.borrow_mut().insert(drawn).scene.clone()
    }

    /// The page with its empty board; or, while the window moves, with the board and pieces that pass behind it.
    fn ground(&self, moment: &Moment, grid: &Grid) -> Scene {
        let (pen, board, mut scene) = (&self.page.pen, moment.position.board(), self.page.scene.clone());
        let Motion::Pan { from, share } = moment.motion else {
            ground::draw_board(&mut scene, pen, grid, board);
            return scene;
        };
        let ((from_x, from_y), (to_x, to_y)) = (grid.corner(from.low), grid.corner(grid.window.low));
        let [x, y] = [to_x - from_x, to_y - from_y].map(|distance| (distance as f32 * (1.0 - share)).round() as i32);
        let whole = grid.span(board.range()).moved(x, y);
        let (passing, mut behind) =
            (Grid { window: board.range(), left: whole.left, top: whole.top, ..*grid }, Scene::default());
        ground::draw_cells(&mut behind, pen, &passing, board);
        behind.add(Layer::Pieces, ground::pieces(pen, &passing, &moment.position, &[]));
        for layer in [Layer::Paper, Layer::Board, Layer::Pieces] {
            scene.add(
                layer,
                std::mem::take(behind.layer(layer)).into_iter().filter_map(|item| shapes::cut(item, grid.rect())),
            );
        }
        let nearest = Range::around(passing.under(grid.rect().grown(-grid.cell / 2)));
        let nearest = nearest
            .filter(|window| (window.cols(), window.rows()) == (from.cols(), from.rows()))
            .unwrap_or(grid.window);
        ground::draw_border(&mut scene, pen, &Grid { window: nearest, ..*grid }, board);
        scene
    }

    /// Says whether the footnotes have changed.
    fn board(&self, drawn: &mut Drawn<'a>, moment: &Moment<'a>, grid: &Grid) -> bool {
        let (pen, last, scene) = (&self.page.pen, drawn.moment.as_ref(), &mut drawn.scene);
        let movers = Movers { pen, grid, moment, displaced: moment.motion.displaced() };
        let mut lifted: Vec<Cell> = movers.displaced.iter().map(|piece| piece.cell).collect();
        lifted.sort();
        if !last.is_some_and(|last| Rc::ptr_eq(&last.position, &moment.position)) || lifted != drawn.lifted {
            scene.set(Layer::Pieces, ground::pieces(pen, grid, &moment.position, &lifted));
        }
        drawn.lifted = lifted;
        if !last.is_some_and(|last| Rc::ptr_eq(&last.trails, &moment.trails)) {
            drawn.trails = moment.trails.iter().flat_map(|walk| movers.trail(walk, walk.steps())).collect();
        }
        scene.set(Layer::Trail, drawn.trails.iter().cloned().chain(movers.wake()).collect());
        scene.set(Layer::Mover, movers.pieces());
        scene.set(Layer::Riders, movers.riders());
        if last.is_some_and(|last| Rc::ptr_eq(&last.view, &moment.view)) {
            return false;
        }
        for layer in [Layer::Areas, Layer::Rams, Layer::Routes, Layer::Signs, Layer::Marks, Layer::Labels] {
            scene.set(layer, Vec::new());
        }
        let footnotes = signs::draw(scene, pen, grid, &moment.view, signs::Notes::default()).footnotes;
        std::mem::replace(&mut drawn.footnotes, footnotes) != drawn.footnotes
    }

    fn words(&self, drawn: &mut Drawn<'a>, moment: &Moment<'a>, are_footnotes_new: bool) {
        let (pen, last, scene) = (&self.page.pen, drawn.moment.as_ref(), &mut drawn.scene);
        if are_footnotes_new || !last.is_some_and(|last| last.prose().eq(moment.prose())) {
            scene.set(Layer::Text, self.page.prose(moment.prose().chain(&drawn.footnotes)).0);
        }
        let Some(bar) = &self.bar else { return };
        let same_status = last.filter(|last| Rc::ptr_eq(&last.status, &moment.status));
        if same_status.is_none() {
            let fixed;
            (fixed, drawn.counter) = bar.draw(pen, &moment.status);
            scene.set(Layer::Status, fixed);
        }
        let landed = |moment: &Moment| match moment.motion {
            Motion::Pan { .. } => 0.0,
            Motion::Dice(share) => share,
            _ => 1.0,
        };
        if same_status.is_none_or(|last| landed(last) != landed(moment)) {
            scene
                .set(Layer::Dice, drawn.counter.iter().flat_map(|counter| counter.dice(pen, landed(moment))).collect());
        }
        if same_status.is_none_or(|last| last.steps != moment.steps) {
            scene.set(
                Layer::Counter,
                drawn.counter.iter().flat_map(|counter| counter.draw(pen, moment.steps)).collect(),
            );
        }
    }
}
