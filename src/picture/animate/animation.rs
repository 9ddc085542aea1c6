//! Draws any moment of a timeline, all on a page of one size.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;

use super::footage::{Footage, Frame, Screen};
use super::moment::Moment;
use super::motion::Motion;
use super::movers::Movers;
use super::timeline::Timeline;
use crate::picture::board::ground::{self, Footprint};
use crate::picture::board::tray::Tray;
use crate::picture::board::{shapes, signs};
use crate::picture::content::figure::Paragraph;
use crate::picture::content::status::Status;
use crate::picture::layout::canvas;
use crate::picture::layout::page::{Fit, Needs, Page, Slack};
use crate::picture::layout::stage::{Demand, Stage};
use crate::picture::layout::status_bar::{Counter, StatusBar};
use crate::picture::layout::viewport::{Placing, Viewport};
use crate::picture::scene::model::{Layer, Placed, Rect, Scene};
use crate::picture::style::look::Look;
use crate::picture::style::sizes::{self, Metrics};
use crate::rules::{Cell, Range};
use crate::scenario::{Crop, MarkKind};
use crate::words::Message;

pub struct Animation<'a> {
    pub timeline: Timeline<'a>,
    /// The paper and the title.
    page: Page<'a>,
    viewport: Viewport<'a>,
    bar: Option<StatusBar>,
    counts_armies: bool,
    /// The width within which the tray was measured.
    tray_width: i32,
    moment_count: usize,
    pub still_count: usize,
    last: RefCell<Option<Drawn<'a>>>,
}

/// The moment drawn last. The next one shares the layers in which it does not differ.
struct Drawn<'a> {
    moment: Option<Moment<'a>>,
    placing: Placing<'a>,
    /// The view is on its way, so all is drawn anew.
    is_passing: bool,
    scene: Scene,
    lifted: Vec<Cell>,
    trails: Vec<Placed>,
    footnotes: Vec<Paragraph>,
    counter: Option<Counter>,
}

impl<'a> Animation<'a> {
    pub fn new(timeline: Timeline<'a>) -> Result<Self, Message> {
        let (look, window) = (timeline.look, timeline.frame());
        let usual_cell = match window.side() {
            0..=8 => 52,
            9..=18 => 36,
            // The view comes near for what matters, and each change of view costs a whole picture.
            19..=40 if look.crop == Crop::Follow => 22,
            19..=40 => 28,
            _ => 14,
        };
        let boards_width = |metrics| Footprint::new(look, metrics, window).width;
        let needs = Needs {
            window,
            boards_abreast: 1,
            boards_down: 1,
            usual_cell,
            prose_ems: if look.size.has_large_text { 24.0 } else { 28.0 },
            boards_width,
        };
        canvas::fitted(look, &[needs], |needs, fit| Self::laid_out(timeline.clone(), needs, fit))
    }

    fn laid_out(
        timeline: Timeline<'a>,
        needs: &Needs<impl Fn(Metrics) -> i32>,
        fit: Fit,
    ) -> Result<(Self, Slack), Message> {
        let (look, script) = (timeline.look, timeline.script());
        let page = Page::new(look, script.title.get(look.lang).unwrap_or_default(), needs, fit)?;
        let mut animation = Self::headed(timeline, page, needs.window.cols() as i32 * fit.metrics.cell);
        let (footprint, tray) = (Footprint::new(look, fit.metrics, needs.window), animation.tray_height());
        let gap = if animation.bar.is_some() { fit.metrics.ems(0.5) } else { 0 };
        animation.viewport.room = animation.page.with_boards(|page, (left, width)| {
            let room =
                Rect::new(left + (width - footprint.width) / 2, page.top + gap, footprint.width, footprint.height);
            page.top = room.bottom + tray;
            room
        });
        let bottom = animation.survey();
        animation.page.close(bottom).map(|slack| (animation, slack))
    }

    /// As a scene of a film. Also gives the room that its words take.
    pub fn staged(timeline: Timeline<'a>, title: &str, stage: &Stage) -> Result<(Self, Demand), Message> {
        let mut page = stage.page(timeline.look, title)?;
        page.is_film = true;
        let mut animation = Self::headed(timeline, page, stage.room.width());
        let head = std::mem::replace(&mut animation.page.top, stage.prose_top) - stage.inner.top - stage.fit.gaps.words;
        let tray = animation.tray_height();
        animation.viewport.room = Rect { bottom: stage.room.bottom - stage.tray, ..stage.room };
        let Self { timeline, viewport, .. } = &animation;
        if timeline.look.crop != Crop::Follow
            && viewport.cell(timeline.frame(), timeline.first_position().board()).is_none()
        {
            return Err(canvas::too_small(stage.canvas));
        }
        let bottom = animation.survey();
        animation.page.close(bottom).map(|_| (animation, Demand { head, prose: bottom - stage.prose_top, tray }))
    }

    /// With room for the status, and none yet for the board.
    fn headed(timeline: Timeline<'a>, mut page: Page<'a>, tray_width: i32) -> Self {
        let mut bar = page.status_bar(timeline.statuses().collect::<Vec<Status>>().iter());
        let counts_armies = timeline.counts_armies();
        page.top += bar.as_mut().filter(|_| counts_armies).map_or(0, |bar| bar.add_armies(&page.pen));
        let viewport = Viewport { look: timeline.look, metrics: page.pen.metrics, room: Rect::default() };
        let (moment_count, still_count, last) = Default::default();
        Self { timeline, page, viewport, bar, counts_armies, tray_width, moment_count, still_count, last }
    }

    fn tray_height(&self) -> i32 {
        self.timeline.trays().map(|dead| Tray::new(&self.page.pen, self.tray_width, dead).height()).max().unwrap_or(0)
    }

    fn place(&self, window: Range) -> Placing<'a> {
        self.viewport.place(window, self.timeline.first_position().board())
    }

    /// Goes through the timeline once, to count it and to find how far down its longest words reach.
    fn survey(&mut self) -> i32 {
        let (mut bottom, mut last, mut footnotes) = (self.page.top, None::<Moment>, Vec::new());
        for moment in self.timeline.moments() {
            self.moment_count += 1;
            self.still_count += usize::from(moment.is_still);
            let mut are_words_new = last.as_ref().is_none_or(|last| last.said != moment.said);
            let is_view_new =
                last.is_none_or(|last| !Rc::ptr_eq(&last.view, &moment.view) || last.window != moment.window);
            if is_view_new && !sizes::is_too_tall(bottom) {
                let has_labels = moment.view.marks.iter().any(|mark| matches!(mark.kind, MarkKind::Label(..)));
                let notes = has_labels.then(|| {
                    let Placing { pen, grid, .. } = self.place(moment.window);
                    signs::draw_on_board(&mut Scene::default(), &pen, &grid, &moment.view, signs::Notes::default())
                });
                are_words_new |= std::mem::replace(&mut footnotes, notes.unwrap_or_default().footnotes) != footnotes;
            }
            if are_words_new {
                bottom = bottom.max(self.page.prose(moment.said.as_deref().into_iter().chain(&footnotes)).1);
            }
            last = Some(moment);
        }
        bottom
    }

    pub fn scene(&self, moment: &Moment<'a>) -> Scene {
        let is_same_ground = |drawn: &Drawn| {
            drawn.moment.as_ref().is_some_and(|last| last.window == moment.window)
                && !drawn.is_passing
                && !matches!(moment.motion, Motion::Pan { .. })
        };
        let mut drawn = self.last.take().filter(is_same_ground).unwrap_or_else(|| self.ground(moment));
        let are_footnotes_new = !drawn.is_passing && self.board(&mut drawn, moment);
        self.words(&mut drawn, moment, are_footnotes_new);
        drawn.moment = Some(moment.clone());
        self.last.borrow_mut().insert(drawn).scene.clone()
    }

    /// The page with its empty board; or, while the view moves, with the board, trails and pieces that pass behind it.
    fn ground(&self, moment: &Moment) -> Drawn<'a> {
        let (placing, board, mut scene) = (self.place(moment.window), moment.position.board(), self.page.scene.clone());
        let way = match moment.motion {
            Motion::Pan { from, share } if share < 1.0 => Some((self.place(from).grid, share)),
            _ => None,
        };
        let way = way.filter(|(from, _)| from.window != placing.grid.window);
        if let Some((from, share)) = way {
            let (Placing { pen, grid, .. }, view) = self.viewport.between([from, placing.grid], share, board);
            let mut seen = ground::cut_out(&pen, &grid, board, view);
            [Layer::Paper, Layer::Board].into_iter().for_each(|layer| scene.layer(layer).append(seen.layer(layer)));
            let movers = Movers { pen: &pen, grid: &grid, moment, displaced: Vec::new() };
            let pieces = ground::pieces(&pen, &grid, &moment.position, &[]);
            for (layer, items) in [(Layer::Trail, movers.trails()), (Layer::Pieces, pieces)] {
                scene.add(layer, items.into_iter().filter_map(|item| shapes::cut(item, view)));
            }
        } else {
            ground::draw_board(&mut scene, &placing.pen, &placing.grid, board);
        }
        let (moment, lifted, trails, footnotes, counter) = Default::default();
        Drawn { moment, placing, is_passing: way.is_some(), scene, lifted, trails, footnotes, counter }
    }

    /// Says whether the footnotes have changed.
    fn board(&self, drawn: &mut Drawn<'a>, moment: &Moment<'a>) -> bool {
        let (Placing { pen, grid, bottom }, last, scene) = (&drawn.placing, drawn.moment.as_ref(), &mut drawn.scene);
        let movers = Movers { pen, grid, moment, displaced: moment.motion.displaced() };
        let mut lifted: Vec<Cell> = movers.displaced.iter().map(|piece| piece.cell).collect();
        lifted.sort();
        if !last.is_some_and(|last| Rc::ptr_eq(&last.position, &moment.position)) || lifted != drawn.lifted {
            scene.set(Layer::Pieces, ground::pieces(pen, grid, &moment.position, &lifted));
        }
        drawn.lifted = lifted;
        if !last.is_some_and(|last| {
            Rc::ptr_eq(&last.trails, &moment.trails) && last.are_trails_faint == moment.are_trails_faint
        }) {
            drawn.trails = movers.trails();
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
        let footnotes = signs::draw_on_board(scene, pen, grid, &moment.view, signs::Notes::default()).footnotes;
        let tray = Tray::new(&self.page.pen, self.tray_width, moment.view.tray());
        scene.add(Layer::Signs, tray.draw(grid.rect(), *bottom));
        std::mem::replace(&mut drawn.footnotes, footnotes) != drawn.footnotes
    }

    fn words(&self, drawn: &mut Drawn<'a>, moment: &Moment<'a>, are_footnotes_new: bool) {
        let (pen, last, scene) = (&self.page.pen, drawn.moment.as_ref(), &mut drawn.scene);
        if are_footnotes_new || !last.is_some_and(|last| last.said == moment.said) {
            scene.set(Layer::Text, self.page.prose(moment.said.as_deref().into_iter().chain(&drawn.footnotes)).0);
        }
        let Some(bar) = &self.bar else { return };
        if self.counts_armies && !last.is_some_and(|last| Rc::ptr_eq(&last.position, &moment.position)) {
            scene.set(Layer::Headings, bar.armies(pen, &moment.position));
        }
        let same_status = last.filter(|last| Rc::ptr_eq(&last.status, &moment.status));
        if same_status.is_none() {
            let fixed;
            (fixed, drawn.counter) = bar.draw(pen, &moment.status);
            scene.set(Layer::Status, fixed);
        }
        let landed = |moment: &Moment| match moment.motion {
            Motion::Pan { .. } if moment.steps == 0 => 0.0,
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

impl Footage for Animation<'_> {
    fn size(&self) -> (i32, i32) {
        (self.page.scene.width, self.page.scene.height)
    }

    fn look(&self) -> &Look {
        self.page.pen.look
    }

    fn is_looped(&self) -> bool {
        self.timeline.timing.is_looped
    }

    fn frame_count(&self) -> usize {
        self.moment_count
    }

    fn length(&self) -> u64 {
        self.timeline.length()
    }

    fn starts(&self) -> Vec<u64> {
        self.timeline.starts().to_vec()
    }

    fn play(&self, screen: &mut Screen) -> io::Result<()> {
        let mut last: Option<Moment> = None;
        for moment in self.timeline.moments() {
            let is_counting =
                last.is_some_and(|last| Rc::ptr_eq(&last.status, &moment.status) && last.steps < moment.steps);
            let (draw, delay) = (&|| self.scene(&moment), moment.delay);
            screen(Frame { draw, delay, look: self.look(), is_counting, has_image: false, veil: 0.0 })?;
            last = Some(moment);
        }
        Ok(())
    }
}
