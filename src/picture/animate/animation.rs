//! Draws any moment of a timeline, all on a page of one size.

use std::cell::RefCell;
use std::rc::Rc;

use super::moment::{Moment, Walking};
use super::timeline::Timeline;
use crate::picture::board::grid::Grid;
use crate::picture::board::ground::{self, Footprint};
use crate::picture::board::icons::Icon;
use crate::picture::board::signs;
use crate::picture::content::board_view::BoardView;
use crate::picture::content::crop;
use crate::picture::content::figure::Paragraph;
use crate::picture::content::status::Status;
use crate::picture::layout::page::{Needs, Page};
use crate::picture::layout::status_bar::{Counter, StatusBar};
use crate::picture::scene::model::{Layer, Scene};
use crate::picture::style::look::Look;
use crate::picture::style::sizes;
use crate::rules::Range;
use crate::scenario::MarkKind;
use crate::words::Message;

pub struct Animation<'a> {
    pub timeline: Timeline<'a>,
    /// The paper, the title and the empty board.
    page: Page<'a>,
    grid: Grid,
    bar: Option<StatusBar>,
    pub moment_count: usize,
    pub still_count: usize,
    pub shortest_delay: u32,
    last: RefCell<Option<Drawn<'a>>>,
}

/// The moment drawn last. The next one shares the layers in which it does not differ.
struct Drawn<'a> {
    moment: Moment<'a>,
    scene: Scene,
    footnotes: Vec<Paragraph>,
    counter: Option<Counter>,
}

impl<'a> Animation<'a> {
    pub fn new(timeline: Timeline<'a>, look: &'a Look) -> Result<Self, Message> {
        let (script, window) = (timeline.script(), window(&timeline, look));
        let usual_cell = match window.cols().max(window.rows()) {
            0..=8 => 52,
            9..=18 => 36,
            19..=40 => 28,
            _ => 14,
        };
        let boards_width = |metrics| Footprint::new(look, metrics, window).width;
        let needs = Needs { window, boards_abreast: 1, usual_cell, prose_ems: 28.0, boards_width };
        let mut page = Page::new(look, script.title.get(look.lang).unwrap_or_default(), needs)?;
        let statuses: Vec<Status> = timeline.turns().map(|(_, played, _)| Status::of_turn(script, played)).collect();
        let bar = page.status_bar(statuses.iter()).inspect(|_| page.top += page.pen.metrics.ems(0.5));
        let footprint = Footprint::new(look, page.pen.metrics, window);
        let grid = page.board(script.position.board(), footprint, (0, page.scene.width), page.top);
        page.top += footprint.height;
        let last = RefCell::default();
        let mut animation =
            Self { timeline, page, grid, bar, moment_count: 0, still_count: 0, shortest_delay: u32::MAX, last };
        let bottom = animation.survey();
        animation.page.close(bottom).map(|()| animation)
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
            self.shortest_delay = self.shortest_delay.min(moment.delay);
            let mut are_words_new = last.as_ref().is_none_or(|last| !last.prose().eq(moment.prose()));
            if last.is_none_or(|last| !Rc::ptr_eq(&last.view, &moment.view)) && !sizes::is_too_tall(bottom) {
                let has_labels = moment.view.marks.iter().any(|mark| matches!(mark.kind, MarkKind::Label(..)));
                let notes =
                    has_labels.then(|| signs::draw(&mut Scene::default(), &self.page.pen, &self.grid, &moment.view, 0));
                are_words_new |= std::mem::replace(&mut footnotes, notes.unwrap_or_default()) != footnotes;
            }
            if are_words_new {
                bottom = bottom.max(self.page.prose(moment.prose().chain(&footnotes)).1);
            }
            last = Some(moment);
        }
        bottom
    }

    pub fn scene(&self, moment: &Moment<'a>) -> Scene {
        let (pen, last) = (&self.page.pen, self.last.take());
        let (before, mut scene, mut footnotes, mut counter) = match last {
            Some(Drawn { moment, scene, footnotes, counter }) => (Some(moment), scene, footnotes, counter),
            None => (None, self.page.scene.clone(), Vec::new(), None),
        };
        let differs = |is_same: &dyn Fn(&Moment) -> bool| !before.as_ref().is_some_and(is_same);
        let lifted = |moment: &Moment| moment.walking.map(|walking| walking.walk.start());
        let mut are_words_new = differs(&|before| before.prose().eq(moment.prose()));
        if differs(&|before| std::ptr::addr_eq(&*before.view, &*moment.view) && lifted(before) == lifted(moment)) {
            for layer in [
                Layer::Areas,
                Layer::Rams,
                Layer::Routes,
                Layer::Trail,
                Layer::Mover,
                Layer::Signs,
                Layer::Marks,
                Layer::Labels,
            ] {
                scene.set(layer, Vec::new());
            }
            scene.set(Layer::Pieces, ground::pieces(pen, &self.grid, &moment.view.position, lifted(moment)));
            let notes = signs::draw(&mut scene, pen, &self.grid, &moment.view, 0);
            are_words_new |= std::mem::replace(&mut footnotes, notes) != footnotes;
        }
        if let Some(walking) = moment.walking {
            self.walk(&mut scene, walking);
        }
        if are_words_new {
            scene.set(Layer::Text, self.page.prose(moment.prose().chain(&footnotes)).0);
        }
        if let Some(bar) = self.bar.as_ref().filter(|_| differs(&|before| before.status == moment.status)) {
            let fixed;
            (fixed, counter) = bar.draw(pen, &moment.status);
            scene.set(Layer::Status, fixed);
        }
        if differs(&|before| before.steps == moment.steps && before.status == moment.status) {
            scene.set(
                Layer::Counter,
                counter.as_ref().map(|counter| counter.draw(pen, moment.steps)).unwrap_or_default(),
            );
        }
        self.last.replace(Some(Drawn { moment: moment.clone(), scene: scene.clone(), footnotes, counter }));
        scene
    }

    /// The moving piece, marked, and the trail behind it.
    fn walk(&self, scene: &mut Scene, Walking { walk, steps }: Walking) {
        let (grid, route) = (&self.grid, self.page.pen.theme.route);
        let icon = |icon, cell| ground::icon(&self.page.pen, grid, icon, cell);
        let links = walk.cells[..=steps].windows(2).filter(|step| grid.shows(step[1]));
        let trail = links.filter_map(|step| icon(Icon::Link(grid.heading(step[0], step[1]), route), step[0]));
        scene.set(Layer::Trail, trail.chain(icon(Icon::Origin(route), walk.start())).collect());
        scene.set(
            Layer::Mover,
            [Icon::Piece(walk.colour)].into_iter().filter_map(|part| icon(part, walk.cells[steps])).collect(),
        );
    }
}

/// An automatic crop keeps the action of every turn shown.
fn window(timeline: &Timeline, look: &Look) -> Range {
    let opening = BoardView::plain(timeline.first_position().clone())
        .with_marks(timeline.opening_note().into_iter().flat_map(|note| &note.marks));
    let turns = timeline.turns().flat_map(|(turn, played, start)| {
        let move_marks = turn.move_notes.iter().flatten().flat_map(|note| &note.marks);
        let before =
            BoardView::before_strike(&start, &played.record).with_marks(turn.note.marks.iter().chain(move_marks));
        [before, BoardView::after_strike(&start, &played.record).with_marks(&turn.result.marks)]
    });
    crop::window(look, timeline.first_position().board(), [opening].into_iter().chain(turns))
}
