//! Turns a story's moments into scenes of one size.

use std::convert::Infallible;

use super::grid::Grid;
use super::look::{self, Look, Metrics, Pen};
use super::panel::{self, Footprint};
use super::scene::{Layer, Placed, Scene};
use super::shapes::Icon;
use super::sheet::{self, NARROWEST_EMS, Paragraph, Tone};
use super::stage::Stage;
use super::status::{Counter, Status, StatusBar};
use super::storyboard::{Shot, Story, Walking};
use super::theme::{Rgb, Theme};
use super::{annotate, camera, describe};
use crate::rules::{Cell, Range};
use crate::scenario::MarkKind;
use crate::words::{Message, msg};

/// One picture of an animation.
pub struct Frame<'f> {
    pub scene: &'f Scene,
    pub seconds: f64,
    pub is_still: bool,
    pub is_last: bool,
    shot: &'f Shot<'f>,
    pen: &'f Pen<'f>,
}

impl Frame<'_> {
    /// The status, the caption and what the engine says.
    pub fn words(&self) -> Vec<String> {
        let prose = self.shot.caption.iter().chain(&self.shot.narration).map(|paragraph| paragraph.text.clone());
        [self.pen.say(&self.shot.status.heading)].into_iter().chain(prose).collect()
    }

    /// The cells between which a piece has just stepped.
    pub fn step(&self) -> Option<&[Cell]> {
        self.shot.walking.map(|Walking { walk, steps }| &walk.cells[steps - 1..=steps])
    }

    /// The scene with a description for screen readers, which an animation has no use for.
    pub fn described(&self) -> Scene {
        let mut position = self.shot.stage.position.clone();
        if let Some(Walking { walk, steps }) = self.shot.walking {
            position.shift(walk.start(), walk.cells[steps]);
        }
        let description = format!("{}. {}", self.words().join(". "), describe::position(&position, self.pen.look.lang));
        Scene { description: description.replace("..", ".").into(), ..self.scene.clone() }
    }
}

pub struct Film<'a> {
    story: Story<'a>,
    pen: Pen<'a>,
    grid: Grid,
    bar: StatusBar,
    /// The paper, the title and the empty board.
    backdrop: Scene,
    prose_top: i32,
    pub frame_count: usize,
    pub still_count: usize,
    pub shortest_seconds: f64,
    pub mark_colours: Vec<Rgb>,
}

impl<'a> Film<'a> {
    pub fn new(story: Story<'a>, look: &'a Look) -> Result<Self, Message> {
        let window = window(&story, look);
        let usual_cell = match window.cols().max(window.rows()) {
            0..=8 => 52,
            9..=18 => 36,
            19..=40 => 28,
            _ => 14,
        };
        let (metrics, width) = Metrics::fit(look.size, usual_cell, window.cols(), |metrics| {
            let least = if look.is_bare { 0 } else { metrics.ems(NARROWEST_EMS + 3.0) };
            Footprint::new(look, metrics, window).width.max(least) + 2 * sheet::margin(look, metrics)
        })?;
        let footprint = Footprint::new(look, metrics, window);
        look::check_size(width, footprint.height)?;

        let pen = Pen::new(look, metrics);
        let title = story.script.title.get(look.lang);
        let mut backdrop = Scene {
            width,
            title: title.map_or_else(|| pen.say(&msg!("untitled")), str::to_owned).into(),
            ..Scene::default()
        };
        let left = sheet::margin(look, metrics);
        let mut top = left;
        backdrop.add(Layer::Board, sheet::set_title(&pen, title.unwrap_or_default(), left, width - 2 * left, &mut top));
        let statuses: Vec<Status> =
            story.played_turns().map(|(turn, played)| Status::of_turn(played.number, turn, &played.record)).collect();
        let bar = StatusBar::new(&pen, left, width - 2 * left, top, statuses.iter());
        top += if look.is_bare { 0 } else { bar.height(&pen) + metrics.ems(0.5) };
        let grid = footprint.grid_at(&pen, (width - footprint.width) / 2, top);
        panel::draw_board(&mut backdrop, &pen, &grid, story.script.position.board());

        let prose_top = top + footprint.height;
        let mut film = Self {
            story,
            pen,
            grid,
            bar,
            backdrop,
            prose_top,
            frame_count: 0,
            still_count: 0,
            shortest_seconds: f64::MAX,
            mark_colours: Vec::new(),
        };
        film.backdrop.height = film.rehearse() + left;
        look::check_size(width, film.backdrop.height)?;
        sheet::lay_paper(&mut film.backdrop, look);
        Ok(film)
    }

    pub fn size(&self) -> (i32, i32) {
        (self.backdrop.width, self.backdrop.height)
    }

    pub fn theme(&self) -> &Theme {
        self.pen.theme
    }

    /// Runs through the story once, to count it and to find how far down its longest words reach.
    fn rehearse(&mut self) -> i32 {
        let (mut bottom, mut revisions) = (self.prose_top, None);
        let Ok(()) = self.story.clone().tell::<Infallible>(&mut |shot| {
            self.frame_count += 1;
            self.still_count += usize::from(shot.is_still);
            self.shortest_seconds = self.shortest_seconds.min(shot.seconds);
            let has_marks = !shot.stage.marks.is_empty();
            let now = Some((shot.words_revision, has_marks.then_some(shot.stage_revision)));
            if std::mem::replace(&mut revisions, now) != now && !look::is_too_tall(bottom) {
                for colour in shot.stage.marks.iter().map(|mark| self.pen.theme.mark_colour(mark.colour)) {
                    if !self.mark_colours.iter().rev().take(256).any(|&known| known == colour) {
                        self.mark_colours.push(colour);
                    }
                }
                let has_labels = shot.stage.marks.iter().any(|mark| matches!(mark.kind, MarkKind::Label(..)));
                let footnotes = if has_labels {
                    annotate::annotate(&mut Scene::default(), &self.pen, &self.grid, &shot.stage, 1)
                } else {
                    Vec::new()
                };
                bottom = bottom.max(self.prose(shot, &footnotes).1);
            }
            Ok(())
        });
        bottom
    }

    /// The words under the board, and where they end.
    fn prose(&self, shot: &Shot, footnotes: &[String]) -> (Vec<Placed>, i32) {
        let look = self.pen.look;
        let words = shot.caption.iter().chain(&shot.narration).filter(|_| look.has_prose && !look.is_bare).cloned();
        let paragraphs: Vec<Paragraph> =
            words.chain(footnotes.iter().map(|text| Paragraph { tone: Tone::Footnote, text: text.clone() })).collect();
        let (left, mut bottom) = (sheet::margin(look, self.pen.metrics), self.prose_top);
        (sheet::set_prose(&self.pen, &paragraphs, left, self.backdrop.width - 2 * left, &mut bottom), bottom)
    }

    /// Shows each frame to `watch`. Only the layers that change are made anew.
    pub fn play<E>(&self, mut watch: impl FnMut(&Frame) -> Result<(), E>) -> Result<(), E> {
        let mut scene = self.backdrop.clone();
        let (mut staged, mut worded, mut counted) = (None, None, None);
        let mut status: Option<(Status, Option<Counter>)> = None;
        let mut footnotes = Vec::new();
        let mut frames_left = self.frame_count;
        self.story.tell(&mut |shot| {
            let lifted = shot.walking.map(|walking| walking.walk.start());
            if staged.replace((shot.stage_revision, lifted)) != Some((shot.stage_revision, lifted)) {
                for layer in [Layer::Areas, Layer::Outlines, Layer::Trail, Layer::Mover, Layer::Marks] {
                    scene.set(layer, Vec::new());
                }
                scene.set(Layer::Pieces, panel::pieces(&self.pen, &self.grid, &shot.stage.position, lifted));
                let notes = annotate::annotate(&mut scene, &self.pen, &self.grid, &shot.stage, 1);
                if std::mem::replace(&mut footnotes, notes) != footnotes {
                    worded = None;
                }
            }
            if let Some(walking) = shot.walking {
                self.walk(&mut scene, walking);
            }
            if worded.replace(shot.words_revision) != Some(shot.words_revision) {
                scene.set(Layer::Text, self.prose(shot, &footnotes).0);
            }
            if !self.pen.look.is_bare && status.as_ref().is_none_or(|(shown, _)| *shown != shot.status) {
                let (fixed, counter) = self.bar.draw(&self.pen, &shot.status);
                scene.set(Layer::Status, fixed);
                (status, counted) = (Some((shot.status.clone(), counter)), None);
            }
            if counted.replace(shot.steps) != Some(shot.steps) {
                let counter = status.as_ref().and_then(|(_, counter)| counter.as_ref());
                scene.set(
                    Layer::Counter,
                    counter.map(|counter| counter.draw(&self.pen, shot.steps)).unwrap_or_default(),
                );
            }
            frames_left -= 1;
            watch(&Frame {
                scene: &scene,
                seconds: shot.seconds,
                is_still: shot.is_still,
                is_last: frames_left == 0,
                shot,
                pen: &self.pen,
            })
        })
    }

    /// The moving piece, marked, and the trail behind it.
    fn walk(&self, scene: &mut Scene, Walking { walk, steps }: Walking) {
        let (grid, route) = (&self.grid, self.pen.theme.route);
        let icon = |icon, cell| panel::icon(&self.pen, grid, icon, cell);
        let links = walk.cells[..=steps].windows(2).filter(|step| grid.shows(step[1]));
        let trail = links.filter_map(|step| icon(Icon::Link(grid.heading(step[0], step[1]), route), step[0]));
        scene.set(Layer::Trail, trail.chain(icon(Icon::Origin(route), walk.start())).collect());
        scene.set(
            Layer::Mover,
            [Icon::Halo(route), Icon::Piece(walk.colour)]
                .into_iter()
                .filter_map(|part| icon(part, walk.cells[steps]))
                .collect(),
        );
    }
}

/// An automatic crop keeps the action of every turn shown.
fn window(story: &Story, look: &Look) -> Range {
    let mut position = story.first_position();
    let opening = Stage::plain(position.clone())
        .with_marks(story.script.opening.marks.iter().filter(|_| *story.turns.start() <= 1));
    let turns = story.played_turns().flat_map(|(turn, played)| {
        let move_marks = turn.move_notes.iter().flatten().flat_map(|note| &note.marks);
        let before =
            Stage::before_strike(&position, &played.record).with_marks(turn.note.marks.iter().chain(move_marks));
        let after = Stage::after_strike(&position, &played.record).with_marks(&turn.result.marks);
        if !turn.is_what_if {
            position = after.position.clone();
        }
        [before, after]
    });
    camera::window(look.crop, story.script.position.board(), [opening].into_iter().chain(turns))
}
