//! The graph of a review: the armies, the danger and the marks, one above another over the same turns.
//!
//! Red-black is always solid and silver-gold hollow, so that a photocopy tells them apart.

use crate::analysis::review::judgement::Judgement;
use crate::analysis::review::point::Point as Reviewed;
use crate::picture::scene::model::{Body, Layer, Placed, Point, Rect, Scene, Shape, Stroke};
use crate::picture::scene::rgb::Rgb;
use crate::picture::scene::text::TextStyle;
use crate::picture::style::look::Look;
use crate::picture::style::pen::Pen;
use crate::picture::style::sizes::{self, Metrics};
use crate::rules::turn::dice::THROWS;
use crate::rules::{Colour, Side};
use crate::scenario::Part;
use crate::wording;
use crate::words::{Message, msg};

// Lengths in ems.
const USUAL_WIDTH: f32 = 44.0;
const LEAST_WIDTH: f32 = 22.0;
const MARGIN: f32 = 0.7;
/// Left of the plots, for their scales, and right of them, for the armies' last sizes.
const GUTTER: f32 = 2.2;
const ARMIES_HEIGHT_A_WIDTH: f32 = 0.25;
const BARS_HEIGHT: f32 = 2.7;
const WIDEST_BAR: f32 = 1.0;
const LINE_WIDTH: f32 = 0.28;
const SMALL_TEXT: f32 = 0.85;
/// Between two numbers of a scale.
const TICK_ROOM_ACROSS: f32 = 2.6;
const TICK_ROOM_UP: f32 = 1.6;

/// There is no board, but sizes are worked out as if for the standard one.
const USUAL_CELL: i32 = 28;
const CELLS_ACROSS: usize = 26;
const SIGNS: [&str; 3] = ["?!", "?", "??"];

pub struct Graph<'a> {
    pub title: &'a str,
    pub points: &'a [Reviewed],
    /// It has room for so many, of which the later ones may be still to come.
    pub turns: usize,
}

pub struct DrawnGraph {
    pub scene: Scene,
    /// Where each point's turn stands across it.
    pub columns: Vec<f32>,
}

impl Graph<'_> {
    pub fn draw(&self, look: &Look) -> Result<DrawnGraph, Message> {
        let ems_wide = if look.size.width.is_some() { LEAST_WIDTH } else { USUAL_WIDTH };
        let (metrics, width) = look.size.fit(USUAL_CELL, CELLS_ACROSS, |metrics: Metrics| metrics.ems(ems_wide))?;
        let mut plotter = Plotter {
            graph: self,
            pen: Pen::new(look, metrics),
            scene: Scene { width, resolution: metrics.resolution, ..Scene::default() },
            left: metrics.ems(GUTTER),
            right: width - metrics.ems(GUTTER),
            top: metrics.ems(MARGIN),
        };
        if look.shows(Part::Title) && !self.title.is_empty() {
            plotter.heading(self.title, plotter.pen.bold(1.2, look.theme.ink));
        }
        plotter.armies();
        plotter.danger();
        plotter.marks();
        plotter.turn_numbers();

        let columns = (1..=self.points.len()).map(|place| plotter.x(place)).collect();
        let Plotter { mut scene, top, .. } = plotter;
        scene.height = top + metrics.ems(MARGIN);
        sizes::check_size(scene.width, scene.height)?;
        if !look.is_transparent {
            scene.add(Layer::Paper, [Placed::block(scene.rect(), look.theme.paper)]);
        }
        let tallies = Side::ALL.map(|side| wording::review::tally(self.points, side));
        let told = Vec::from_iter(wording::review::course_of_armies(self.points).into_iter().chain(tallies));
        scene.title = if self.title.is_empty() { look.lang.heading(&msg!("graph")).into() } else { self.title.into() };
        scene.description = look.lang.sentences(&told).into();
        Ok(DrawnGraph { scene, columns })
    }
}

/// The rows of pixels that one plot takes, and the value at its top.
#[derive(Clone, Copy)]
struct Plot {
    top: i32,
    bottom: i32,
    most: usize,
}

impl Plot {
    fn y(self, value: usize) -> f32 {
        self.bottom as f32 - ((self.bottom - self.top) as usize * value) as f32 / self.most.max(1) as f32
    }
}

/// The least of 1, 2, 5, 10, 20, … that gives at most `count` steps up to `most`.
fn round_step(most: usize, count: usize) -> usize {
    let steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    steps.into_iter().find(|step| most <= step * count.max(1)).unwrap_or(most)
}

struct Plotter<'a> {
    graph: &'a Graph<'a>,
    pen: Pen<'a>,
    scene: Scene,
    left: i32,
    right: i32,
    /// Where the next thing goes.
    top: i32,
}

impl Plotter<'_> {
    fn ems(&self, ems: f32) -> i32 {
        self.pen.metrics.ems(ems)
    }

    fn hairline(&self) -> i32 {
        self.ems(1.0 / 16.0)
    }

    fn pixels_a_turn(&self) -> f32 {
        (self.right - self.left) as f32 / self.graph.turns.max(1) as f32
    }

    /// Place 0 is the start, and place 1 the first turn.
    fn x(&self, place: usize) -> f32 {
        self.left as f32 + self.pixels_a_turn() * place as f32
    }

    fn small(&self) -> TextStyle {
        self.pen.regular(SMALL_TEXT, self.pen.theme.soft_ink)
    }

    /// The outline and the fill.
    fn colours(&self, side: Side) -> [Rgb; 2] {
        let theme = self.pen.theme;
        match side {
            Side::RedBlack if theme.greyscale => [theme.ink, theme.ink],
            Side::RedBlack => [theme.livery(Colour::Red).fill; 2],
            Side::SilverGold if theme.greyscale => [theme.ink, theme.paper],
            Side::SilverGold => [theme.livery(Colour::Gold).rim, theme.livery(Colour::Gold).fill],
        }
    }

    fn heading(&mut self, text: &str, style: TextStyle) {
        let margin = self.ems(MARGIN);
        let glyphs = self.pen.letters.paragraph(text, style, margin, self.scene.width - 2 * margin, &mut self.top);
        self.scene.add(Layer::Headings, glyphs);
    }

    /// Begins a plot under its heading. `ticks` are its scale's values, with their labels.
    fn plot(&mut self, heading: &Message, height: i32, ticks: &[(usize, String)]) -> Plot {
        self.heading(&self.pen.look.lang.heading(heading), self.pen.bold(SMALL_TEXT, self.pen.theme.ink));
        let top = self.top + self.ems(0.55);
        let plot = Plot { top, bottom: top + height, most: ticks.last().map_or(1, |tick| tick.0) };
        let rule = |y: f32| Rect::new(self.left, y.round() as i32, self.right - self.left, self.hairline());
        let mut rules = vec![Placed::block(rule(plot.y(0)), self.pen.theme.soft_ink)];
        let mut labels = Vec::new();
        for (value, label) in ticks {
            rules.extend((*value > 0).then(|| Placed::block(rule(plot.y(*value)), self.pen.theme.grid)));
            let left = (self.left - self.ems(0.35)) as f32 - self.small().width(label);
            labels.extend(self.pen.letters.line(label, self.small(), left, plot.y(*value)));
        }
        self.scene.add(Layer::Board, rules);
        self.scene.add(Layer::Coordinates, labels);
        self.top = plot.bottom + self.ems(0.6);
        plot
    }

    fn line(&mut self, side: Side, points: Vec<Point>) {
        let [outline, fill] = self.colours(side);
        let width = self.pen.metrics.em * LINE_WIDTH;
        let outer = Stroke { points, colour: outline, width, dashes: None };
        let inner = Stroke { colour: fill, width: width / 2.0, ..outer.clone() };
        let shape = Shape::new(outer.bounds(), Body::Strokes(vec![outer, inner]));
        self.scene.add(Layer::Routes, [Placed::new(shape, (0, 0))]);
    }

    fn bar(&mut self, plot: Plot, place: usize, side: Side, value: usize) {
        let [outline, fill] = self.colours(side);
        let width = ((self.pixels_a_turn() * 0.8) as i32).clamp(1, self.ems(WIDEST_BAR));
        // Even one chance in 36 has to show.
        let height = (plot.bottom - plot.y(value).round() as i32).max(3 * self.hairline());
        let whole = Rect::new((self.x(place) - width as f32 / 2.0).round() as i32, plot.bottom - height, width, height);
        let inside = whole.grown(-self.hairline());
        self.scene.add(Layer::Signs, [Placed::block(whole, outline)]);
        self.scene.add(Layer::Signs, (inside.width() > 0).then(|| Placed::block(inside, fill)));
    }

    fn legend(&mut self) {
        let style = self.pen.regular(SMALL_TEXT, self.pen.theme.ink);
        let mut left = self.ems(MARGIN) as f32;
        let sample = self.ems(1.2) as f32;
        let gap = self.ems(0.5) as f32;
        for side in Side::ALL {
            let name = self.pen.look.lang.heading(&msg!(format!("side-{}", side.id())));
            if left + sample + gap + style.width(&name) > self.scene.width as f32 {
                left = self.ems(MARGIN) as f32;
                self.top += style.line_height();
            }
            let middle = (self.top + style.line_height() / 2) as f32;
            self.line(side, vec![(left, middle), (left + sample, middle)]);
            self.scene.add(Layer::Legend, self.pen.letters.line(&name, style, left + sample + gap, middle));
            left += sample + style.width(&name) + 3.0 * gap;
        }
        self.top += style.line_height() + self.ems(0.2);
    }

    fn armies(&mut self) {
        self.legend();
        let points = self.graph.points;
        let sizes = Vec::from_iter(
            points.first().map(|first| first.before).into_iter().chain(points.iter().map(|it| it.after)),
        );
        let largest = sizes.iter().flat_map(|size| [size.red_black, size.silver_gold]).max().unwrap_or(0).max(1);
        let height = ((self.right - self.left) as f32 * ARMIES_HEIGHT_A_WIDTH) as i32;
        let step = round_step(largest, (height / self.ems(TICK_ROOM_UP)) as usize + 1);
        let ticks = Vec::from_iter((0..=largest.div_ceil(step)).map(|tick| (tick * step, (tick * step).to_string())));
        let plot = self.plot(&msg!("graph-armies"), height, &ticks);
        let Some(last) = sizes.last() else { return };

        let style = self.pen.bold(SMALL_TEXT, self.pen.theme.ink);
        let middle = plot.y(last.red_black).midpoint(plot.y(last.silver_gold));
        for side in [Side::SilverGold, Side::RedBlack] {
            let line = sizes.iter().enumerate().map(|(place, size)| (self.x(place), plot.y(size[side])));
            self.line(side, line.collect());
            // The two last sizes keep a line apart, the larger above.
            let y = match last[side].cmp(&last[side.enemy()]) {
                std::cmp::Ordering::Greater => plot.y(last[side]).min(middle - style.size() / 2.0),
                std::cmp::Ordering::Less => plot.y(last[side]).max(middle + style.size() / 2.0),
                std::cmp::Ordering::Equal if side == Side::RedBlack => middle,
                std::cmp::Ordering::Equal => continue,
            };
            let left = self.x(points.len()) + self.ems(0.5) as f32;
            self.scene.add(Layer::Labels, self.pen.letters.line(&last[side].to_string(), style, left, y));
        }
    }

    fn danger(&mut self) {
        let ticks = [0, THROWS / 2, THROWS].map(|chances| (chances, chances.to_string()));
        let plot = self.plot(&msg!("graph-danger"), self.ems(BARS_HEIGHT), &ticks);
        for (point, place) in self.graph.points.iter().zip(1..).filter(|(point, _)| point.danger > 0) {
            self.bar(plot, place, point.side, point.danger);
            // A low bar cannot be read off the scale.
            let label = point.danger.to_string();
            let style = self.pen.bold(SMALL_TEXT, self.pen.theme.ink);
            if point.danger <= THROWS / 2 && style.width(&label) < self.pixels_a_turn() {
                let middle = plot.y(point.danger) - style.size() * 0.75;
                self.scene.add(Layer::Labels, self.pen.letters.centred(&label, style, self.x(place), middle));
            }
        }
    }

    fn marks(&mut self) {
        let ticks = Vec::from_iter((1..).zip(SIGNS.map(str::to_owned)));
        let named = |(judgement, sign)| msg!("graph-mark", sign = sign, mark = wording::review::judgement(judgement));
        let names = Vec::from_iter(Judgement::ALL.into_iter().zip(SIGNS).map(named));
        let plot = self.plot(&msg!("graph-marks", marks = names), self.ems(BARS_HEIGHT), &ticks);
        for (point, place) in self.graph.points.iter().zip(1..) {
            if let Some(fault) = point.fault {
                self.bar(plot, place, point.side, fault.judgement as usize + 1);
            }
        }
    }

    fn turn_numbers(&mut self) {
        let style = self.small();
        let every = round_step(self.graph.turns, ((self.right - self.left) / self.ems(TICK_ROOM_ACROSS)) as usize);
        let middle = self.top as f32 + style.size() * 0.2;
        for (point, place) in self.graph.points.iter().zip(1..).filter(|(_, place)| place % every == 0) {
            self.scene.add(
                Layer::Coordinates,
                self.pen.letters.centred(&point.turn.to_string(), style, self.x(place), middle),
            );
        }
        let word = self.pen.say(&msg!("graph-turn"));
        let left = (self.left as f32 - style.width(&word)).max(0.0);
        self.scene.add(Layer::Coordinates, self.pen.letters.line(&word, style, left, middle));
        self.top += self.ems(0.4);
    }
}
