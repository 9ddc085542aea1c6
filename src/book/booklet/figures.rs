//! A booklet's figures, as the values that `figures.typ` sets.

use std::fmt::Write;

use super::grid::Grid;
use super::inking::Inking;
use super::sizing::{Arrangement, GAP, Outline, Room, Sizing};
use super::typst_text::{escape, string};
use crate::book::edition::{AnswerFigure, Edition, Exhibit, as_sentence};
use crate::book::manuscript::figure_id;
use crate::error::Error;
use crate::picture::content::figure::{Figure, Paragraph, Tone};
use crate::picture::layout::apart::{FigureParts, StatusPart};
use crate::picture::layout::legend::Explained;
use crate::picture::scene::model::Scene;
use crate::picture::scene::svg;
use crate::picture::style::look::Look;
use crate::picture::style::sizes::{MILLIMETRES_A_SCREEN_PIXEL, SMALLEST_POINTS, Size};
use crate::scenario::notation::length::{Length, MILLIMETRES_A_POINT};
use crate::words::{Message, msg};

/// Of text on a board, against the book's.
const BOARD_TEXT: f64 = 0.8;
/// The rest of the page's height is for a caption.
const TALLEST_BOARDS: f64 = 0.94;

/// A figure or an answer that is ready to be drawn.
pub struct Plate<'a> {
    number: usize,
    id: String,
    figure: Figure<'a>,
    look: Look,
    /// The markup before and after its captions.
    label: String,
    name: String,
    ending: String,
    outline: Outline,
    /// In millimetres.
    text: f64,
}

pub struct FigureSetter<'a> {
    edition: &'a Edition<'a>,
    room: Room,
    /// The size of the book's text, in millimetres.
    text: f64,
    explained: Explained,
    /// The figures of each answer. They are drawn last, so that no sign is first explained at the back of the book.
    answers: Vec<Vec<Plate<'a>>>,
}

impl<'a> FigureSetter<'a> {
    pub fn new(edition: &'a Edition<'a>, room: Room, text: f64) -> Self {
        Self { edition, room, text, explained: Explained::default(), answers: Vec::new() }
    }

    /// An exercise's answer is put by.
    pub fn plate(&mut self, number: usize) -> Result<Plate<'a>, Error> {
        let edition = self.edition;
        let Exhibit { look, name, figure, answer, .. } = edition.exhibit(number)?;
        let asked = edition.options_of(number).view;
        let text = asked.text.map_or(self.text, Length::on_paper) * BOARD_TEXT;
        let look = Look { is_transparent: look.theme.paper.is_light() == edition.theme.paper.is_light(), ..look };
        let plate = |id: String, figure: Figure<'a>, label: String, name: &str, ending: String| Plate {
            outline: Outline::of(&figure, &look, asked.cell.map(Length::on_paper)),
            look: look.clone(),
            name: as_sentence(name),
            number,
            id,
            figure,
            label,
            ending,
            text,
        };
        let id = figure_id(number);
        let mut ending = String::new();
        if !answer.is_empty() {
            let first = string(&format!("{id}-answer-1"));
            ending = format!(" #emph[{}~#page-of({first});]", escape(&edition.say(&msg!("book-answer-page"))));
            let part = |(part, place): (AnswerFigure<'a>, usize)| {
                let name = if place == 1 { name } else { "" };
                plate(
                    format!("{id}-answer-{place}"),
                    part.figure,
                    edition.answer_label(number, part.role),
                    name,
                    String::new(),
                )
            };
            self.answers.push(answer.into_iter().zip(1..).map(part).collect());
        }
        Ok(plate(id, figure, edition.label(number), name, ending))
    }

    /// All that has been put by, as blocks.
    pub fn answers(&mut self, inking: &mut Inking) -> Result<String, Error> {
        let answers = std::mem::take(&mut self.answers);
        if !self.edition.manuscript.is_worksheet {
            return self.rows(&Vec::from_iter(answers.into_iter().flatten()), inking);
        }
        let grid = self.room.grid_of_answers(&Vec::from_iter(answers.iter().flatten().map(|plate| plate.outline)));
        answers.iter().map(|answer| self.tiles(answer, grid, inking)).collect()
    }

    /// A worksheet's questions, as blocks.
    pub fn sheet(&mut self, plates: &[Plate], inking: &mut Inking) -> Result<String, Error> {
        let grid = self.room.grid_of_questions(&Vec::from_iter(plates.iter().map(|plate| plate.outline)));
        self.tiles(plates, grid, inking)
    }

    fn tiles(&mut self, plates: &[Plate], grid: Grid, inking: &mut Inking) -> Result<String, Error> {
        let height = grid.height.map_or("auto".to_owned(), |height| format!("{height:.2}mm"));
        let mut source = String::new();
        for row in plates.chunks(grid.columns) {
            let drawn: Vec<_> = row
                .iter()
                .map(|plate| self.draw(plate, &grid.sizing(plate.outline), inking))
                .collect::<Result<_, _>>()?;
            let _ = writeln!(source, "tiles({}, {height}, {}),", grid.columns, drawn.concat().join(",\n  "));
        }
        Ok(source)
    }

    /// Figures that follow each other, as blocks. Two small ones share a row.
    pub fn rows(&mut self, plates: &[Plate], inking: &mut Inking) -> Result<String, Error> {
        let mut source = String::new();
        let mut rest = plates;
        while let [first, others @ ..] = rest {
            rest = others;
            if let [second, others @ ..] = rest
                && let Some([left, right]) = self.room.pair([first.outline, second.outline])
            {
                rest = others;
                let pair = [self.draw(first, &left, inking)?, self.draw(second, &right, inking)?];
                let _ = writeln!(source, "row({}),", pair.concat().join(",\n  "));
                continue;
            }
            for part in self.draw(first, &self.room.alone(first.outline), inking)? {
                let _ = writeln!(source, "row({part}),");
            }
        }
        Ok(source)
    }

    /// For a table's cell or a box.
    pub fn within_text(&mut self, number: usize, inking: &mut Inking) -> Result<String, Error> {
        let plate = self.plate(number)?;
        Ok(self.draw(&plate, &self.room.within_text(plate.outline), inking)?.concat())
    }

    /// One value, or one for each board if they may part.
    fn draw(&mut self, plate: &Plate, sizing: &Sizing, inking: &mut Inking) -> Result<Vec<String>, Error> {
        // It is drawn at its smallest and only ever enlarged, so that its text stays legible.
        let cell = sizing.smaller.unwrap_or(sizing.cell);
        let text = (plate.text * cell / sizing.cell).max(plate.text.min(SMALLEST_POINTS * MILLIMETRES_A_POINT));
        let size =
            Size { cell: Some(Length::Millimetres(cell)), text: Some(Length::Millimetres(text)), ..Size::default() };
        let look = Look { size, ..plate.look.clone() };
        let parts =
            plate.figure.apart(&look, &mut self.explained).map_err(|why| self.edition.blame(plate.number, why))?;
        let (scales, warning) = self.scales(&parts, sizing, plate.number);
        warning.into_iter().for_each(|warning| inking.warn(warning));

        let mut boards = Vec::new();
        for ((scene, heading), place) in parts.boards.iter().zip(1..) {
            let file = inking.drawing(&format!("{}-{place}", plate.id), svg::document(scene), &look.theme);
            let [width, height] = on_paper(scene);
            let (heading, alt) = (escape(heading), string(&scene.description));
            boards.push(format!(
                "(file: {file}, width: {width:.2}mm, height: {height:.2}mm, heading: [{heading}], alt: {alt}),"
            ));
        }
        let value = |anchor: &str, boards: &[String], words: String| {
            format!(
                "(anchor: [{anchor}], scales: ({:.4}, {:.4}, {:.4}), is-stacked: {}, is-cramped-if-smaller: {},\n   boards: ({}),\n   {words})",
                scales[0],
                scales[1],
                scales[2],
                sizing.arrangement == Arrangement::Stacked,
                cell < self.room.base_cell(),
                boards.concat(),
            )
        };
        let anchor = format!("#metadata(none) <{}>", plate.id);
        let words = words(plate, &parts, inking);
        let ([first, later @ ..], Arrangement::Parted) = (&boards[..], sizing.arrangement) else {
            return Ok(vec![value(&anchor, &boards, words)]);
        };
        let heading = escape(&as_sentence(&plate.figure.panels[0].heading));
        let first_words = format!("caption: [#strong[{}]; {heading}], status: [], legend: ()", escape(&plate.label));
        Ok(vec![value(&anchor, std::slice::from_ref(first), first_words), value("", later, words)])
    }

    /// Of the drawn boards, to their smaller, usual and larger size. None passes the page.
    fn scales(&self, parts: &FigureParts, sizing: &Sizing, number: usize) -> ([f64; 3], Option<Message>) {
        let sides = Vec::from_iter(parts.boards.iter().map(|(scene, _)| on_paper(scene)));
        let most_along = |axis: usize, room: f64, in_line: Arrangement| {
            let lengths = sides.iter().map(|side| side[axis]);
            match sizing.arrangement == in_line {
                true => (room - GAP * (sides.len() - 1) as f64) / lengths.sum::<f64>(),
                false => room / lengths.fold(0.0, f64::max),
            }
        };
        let most = most_along(0, self.room.width, Arrangement::Abreast).min(most_along(
            1,
            self.room.height * TALLEST_BOARDS,
            Arrangement::Stacked,
        ));
        let drawn = sizing.smaller.unwrap_or(sizing.cell);
        let scales = [drawn, sizing.cell, sizing.larger.unwrap_or(sizing.cell)].map(|cell| (cell / drawn).min(most));
        let figure = self.edition.reference(number, &[]);
        (scales, (most < 1.0).then(|| msg!("book-shrunk", figure = figure, percent = (most * 100.0) as usize)))
    }
}

/// Its width and height in millimetres.
fn on_paper(scene: &Scene) -> [f64; 2] {
    let dot = scene.resolution.map_or(MILLIMETRES_A_SCREEN_PIXEL, |paper| paper.millimetres_a_pixel);
    [scene.width, scene.height].map(|side| f64::from(side) * dot)
}

/// The caption, the status and the legend.
fn words(plate: &Plate, parts: &FigureParts, inking: &mut Inking) -> String {
    let theme = &plate.look.theme;
    let name = escape(format!("{} {}", plate.label, plate.name).trim());
    let name = if name.is_empty() { name } else { format!("#strong[{name}];") };
    let prose = String::from_iter(parts.prose.iter().map(paragraph));
    let status = String::from_iter(parts.status.iter().map(|part| match part {
        StatusPart::Words(words) => escape(words),
        StatusPart::Die(face) => format!("#die({});", inking.sign(face, theme)),
    }));
    let entry = |(sample, words): &(Scene, String)| format!("({}, [{}]), ", inking.sign(sample, theme), escape(words));
    let legend = String::from_iter(parts.legend.iter().map(entry));
    format!("caption: [{name}{prose}{}],\n   status: [{status}], legend: ({legend})", plate.ending)
}

fn paragraph(Paragraph { tone, text }: &Paragraph) -> String {
    let text = as_sentence(text).lines().map(escape).collect::<Vec<String>>().join(" \\ ");
    if *tone == Tone::Footnote { format!(" \\ {text}") } else { format!(" {text}") }
}
