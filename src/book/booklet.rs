//! A booklet as Typst source and the files that it names. `booklet.typ` has the layout.

use std::collections::BTreeSet;
use std::fmt::Write;

use rustc_hash::FxHashMap;
use rustybuzz::ttf_parser::name_id;

use super::edition::{Edition, as_sentence};
use super::manuscript::{LocalImage, Passage, figure_id};
use super::typst_text::{TypstText, escape, string};
use crate::error::Error;
use crate::picture::content::figure::{Figure, Paragraph, Tone};
use crate::picture::scene::font::Typeface;
use crate::picture::scene::model::Scene;
use crate::picture::scene::svg;
use crate::picture::style::look::Look;
use crate::picture::style::sizes::{MILLIMETRES_A_SCREEN_PIXEL, Size};
use crate::scenario::notation::length::{Length, MILLIMETRES_A_POINT};
use crate::words::{Message, msg};

const LAYOUT: &str = include_str!("booklet.typ");
/// Typst has it built in, with Cyrillic.
const TEXT_FONT: &str = "Libertinus Serif";
/// The standard board and its coordinates then fit the text's width.
const CELLS_ACROSS: f64 = 30.5;
const LARGEST_CELL_MILLIMETRES: f64 = 5.0;

pub struct Booklet {
    pub source: String,
    /// By their paths from the source's folder.
    pub files: Vec<(String, Vec<u8>)>,
    pub warnings: Vec<Message>,
}

struct BookletWriter<'a> {
    edition: &'a Edition<'a>,
    folder: &'a str,
    booklet: Booklet,
    /// The files of the legends' signs, by their content.
    signs: FxHashMap<String, String>,
    /// The width and height that a board may have. Like all lengths here, in millimetres.
    room: [f64; 2],
    text: f64,
    answers: String,
}

fn millimetres(length: Length) -> f64 {
    length.millimetres().unwrap_or_else(|| length.pixels(MILLIMETRES_A_SCREEN_PIXEL) * MILLIMETRES_A_SCREEN_PIXEL)
}

impl Booklet {
    /// The files go into `folder`.
    pub fn new(edition: &Edition, folder: &str) -> Result<Self, Error> {
        let (manuscript, [width, height]) = (edition.manuscript, edition.manuscript.front.sheet);
        let side = (width.min(height) * 0.088).round();
        let usual_text = if width < 180.0 { 10.5 } else { 11.5 } * MILLIMETRES_A_POINT;
        let mut writer = BookletWriter {
            edition,
            folder,
            booklet: Self { source: String::new(), files: Vec::new(), warnings: Vec::new() },
            signs: FxHashMap::default(),
            room: [width - 2.0 * side, height - 3.0 * side],
            text: edition.options.view.text.map_or(usual_text, millimetres),
            answers: String::new(),
        };
        let mut source = writer.settings(side) + LAYOUT;
        let image_file = |(image, number): (&LocalImage, usize)| {
            writer.file(&format!("image-{number}.{}", image.extension), image.bytes.clone())
        };
        let images: Vec<String> = manuscript.images.iter().zip(1..).map(image_file).collect();
        let mut text = TypstText::new(manuscript.chapter_level());
        for run in manuscript.text.chunk_by(|a, b| matches!((a, b), (Passage::Figure(_), Passage::Figure(_)))) {
            let is_figures = matches!(run[0], Passage::Figure(_));
            source.extend(is_figures.then_some("#figures(\n"));
            for passage in run {
                source += &match *passage {
                    Passage::Markdown(ref event) => text.markup(event),
                    Passage::Figure(number) => writer.exhibit(number).map_err(|error| edition.blame(number, error))?,
                    Passage::Reference(number) => {
                        let words = escape(&edition.say(&msg!("book-reference", number = number + 1)));
                        format!("#box(link(<{}>)[{words}]);", figure_id(number))
                    }
                    Passage::Image(number, ref words) => format!("#picture({}, {});", images[number], string(words)),
                };
            }
            source.extend(is_figures.then_some(")\n\n"));
        }
        if !writer.answers.is_empty() {
            let heading = escape(&edition.say(&msg!("book-answers")));
            let _ = write!(source, "#pagebreak(weak: true)\n= {heading}\n\n#figures(\n{})\n", writer.answers);
        }
        // Typst looks for them among the machine's fonts, and says nothing if it finds none.
        let is_rare = |&c: &char| !c.is_ascii() && edition.theme.regular.font_for(c).is_none();
        let rare: Vec<String> =
            source.chars().filter(is_rare).collect::<BTreeSet<char>>().iter().map(char::to_string).collect();
        writer.booklet.warnings.extend((!rare.is_empty()).then(|| msg!("book-rare-letters", characters = rare)));
        Ok(Self { source, ..writer.booklet })
    }
}

impl BookletWriter<'_> {
    /// Gives its path as a Typst string.
    fn file(&mut self, name: &str, bytes: Vec<u8>) -> String {
        let path = format!("{}/{name}", self.folder);
        self.booklet.files.push((path.clone(), bytes));
        string(&path)
    }

    fn settings(&mut self, side: f64) -> String {
        let (edition, theme, mut fonts) = (self.edition, &self.edition.theme, String::new());
        for (own, usual, name) in
            [(theme.regular, Typeface::regular(), "font"), (theme.bold, Typeface::bold(), "font-bold")]
        {
            let families = own.first().face.names().into_iter().filter(|name| name.name_id == name_id::FAMILY);
            if let Some(family) = families.filter_map(|name| name.to_string()).next().filter(|_| own != usual) {
                self.file(&format!("{name}.ttf"), own.first().bytes.to_vec());
                let _ = write!(fonts, "{}, ", string(&family));
            }
        }
        let [width, height] = edition.manuscript.front.sheet;
        let paper = if theme.paper.is_light() { "none".to_owned() } else { format!("rgb(\"{}\")", theme.paper) };
        format!(
            r#"// Set with `typst compile --font-path FOLDER THIS-FILE`, where FOLDER is {}.
#let (title, contents, lang, has-text) = ({}, {}, "{}", {})
#let (sheet, side, foot) = (({width}mm, {height}mm), {side}mm, {}mm)
#let (fonts, size) = (({fonts}"{TEXT_FONT}",), {:.1}pt)
#let (paper, ink, soft, accent) = ({paper}, rgb("{}"), rgb("{}"), rgb("{}"))

"#,
            string(self.folder),
            string(&edition.title),
            string(&edition.say(&msg!("book-contents"))),
            edition.lang.id(),
            edition.manuscript.origin.is_some(),
            (side * 1.25).round(),
            self.text / MILLIMETRES_A_POINT,
            theme.ink,
            theme.soft_ink,
            theme.route,
        )
    }

    fn exhibit(&mut self, number: usize) -> Result<String, Error> {
        let (edition, id) = (self.edition, figure_id(number));
        let (exhibit, asked) = (edition.exhibit(number)?, edition.options_of(number).view);
        let cell = asked.cell.map_or((self.room[0] / CELLS_ACROSS).min(LARGEST_CELL_MILLIMETRES), millimetres);
        let text = asked.text.map_or(self.text, millimetres) * 0.8;
        let size =
            Size { cell: Some(Length::Millimetres(cell)), text: Some(Length::Millimetres(text)), ..Size::default() };
        let is_transparent = exhibit.look.theme.paper.is_light() == edition.theme.paper.is_light();
        let look = Look { size, is_transparent, ..exhibit.look };
        let say = |message: Message| escape(&edition.say(&message));
        let name = format!("{} {}", say(msg!("book-figure", number = number + 1)), escape(&as_sentence(exhibit.name)));
        let mut more = String::new();
        if let Some(answer) = &exhibit.answer {
            let name =
                format!("{} {}", say(msg!("book-answer-to", number = number + 1)), escape(&as_sentence(exhibit.name)));
            let answer = self.figure(answer, &look, &format!("{id}-answer"), [&name, ""])?;
            self.answers += &answer;
            more = format!(" #emph[{}~#page-of(\"{id}-answer\");.]", say(msg!("book-answer-page")));
        }
        Ok(self.figure(&exhibit.figure, &look, &id, [&name, &more])?)
    }

    /// The markup of `name` and `more` stands before and after its captions.
    fn figure(&mut self, figure: &Figure, look: &Look, id: &str, [name, more]: [&str; 2]) -> Result<String, Message> {
        let (parts, mut boards, mut legend) = (figure.apart(look)?, String::new(), String::new());
        for (index, (scene, heading)) in parts.boards.iter().enumerate() {
            let (file, width) =
                (self.file(&format!("{id}-{}.svg", index + 1), svg::document(scene).into()), self.width(scene, id));
            let _ = write!(boards, "(file: {file}, width: {width:.2}mm, heading: [{}]), ", escape(heading));
        }
        for (sample, words) in &parts.legend {
            let drawing = svg::document(sample);
            if !self.signs.contains_key(&drawing) {
                let file = self.file(&format!("sign-{}.svg", self.signs.len() + 1), drawing.clone().into());
                self.signs.insert(drawing.clone(), file);
            }
            let _ = write!(legend, "({}, [{}]), ", self.signs[&drawing], escape(words));
        }
        let (status, prose) = (escape(&parts.status), parts.prose.iter().map(paragraph).collect::<String>());
        Ok(format!(
            "  (anchor: [#metadata(none) <{id}>], status: [{status}],\n   boards: ({boards}),\n   caption: [#strong[{name}];{prose}{more}],\n   legend: ({legend})),\n"
        ))
    }

    fn width(&mut self, scene: &Scene, id: &str) -> f64 {
        let dot = scene.resolution.map_or(MILLIMETRES_A_SCREEN_PIXEL, |paper| paper.millimetres_a_pixel);
        let [width, height] = [scene.width, scene.height].map(|side| f64::from(side) * dot);
        let scale = (self.room[0] / width).min(self.room[1] / height).min(1.0);
        let number = id.split('-').nth(1).unwrap_or_default();
        let warning = msg!("book-shrunk", number = number, percent = (scale * 100.0) as usize);
        self.booklet.warnings.extend((scale < 1.0).then_some(warning));
        self.booklet.warnings.dedup();
        width * scale
    }
}

fn paragraph(Paragraph { tone, text }: &Paragraph) -> String {
    let text = as_sentence(text).lines().map(escape).collect::<Vec<String>>().join(" \\ ");
    match tone {
        Tone::Caption | Tone::Question => format!(" {text}"),
        Tone::Footnote => format!(" \\ {text}"),
        _ => format!(" #strong[{text}];"),
    }
}
