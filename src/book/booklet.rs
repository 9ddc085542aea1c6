//! A booklet as Typst source and the files that it names. `booklet.typ` has the layout.

use std::collections::BTreeSet;
use std::fmt::Write;

use pulldown_cmark::{Event, Tag, TagEnd};
use rustc_hash::FxHashMap;

use super::edition::{Edition, as_sentence};
use super::manuscript::{Extent, LocalImage, Manuscript, Passage, figure_id};
use super::typst_text::{TypstText, escape, string};
use super::{booklet_fonts, curves, grey};
use crate::error::Error;
use crate::limits;
use crate::picture::content::figure::{Figure, Paragraph, Tone};
use crate::picture::scene::font::Typeface;
use crate::picture::scene::model::Scene;
use crate::picture::scene::rgb::Rgb;
use crate::picture::scene::svg;
use crate::picture::style::artwork::Artwork;
use crate::picture::style::look::Look;
use crate::picture::style::sizes::{MILLIMETRES_A_SCREEN_PIXEL, Size};
use crate::picture::style::theme::Theme;
use crate::picture::style::theme_file;
use crate::scenario::THEME_NAMES;
use crate::scenario::notation::length::{Length, MILLIMETRES_A_POINT};
use crate::words::{Message, msg};

/// Older ones lack parts of the layout, and recode a JPEG to turn it.
const LOWEST_TYPST: [u32; 2] = [0, 14];
const LOWEST_TYPST_WITH_BLEED: [u32; 2] = [0, 15];
const LAYOUT: &str = include_str!("booklet.typ");
/// Typst has it built in, with Cyrillic.
const TEXT_FONT: &str = "Libertinus Serif";
const FALLBACK_FONT: &str = "DejaVu Sans";
/// The standard board and its coordinates then fit the text's width.
const CELLS_ACROSS: f64 = 30.5;
const LARGEST_CELL_MILLIMETRES: f64 = 5.0;
/// The page's number needs so much.
const LEAST_FOOT_MILLIMETRES: f64 = 10.0;

#[derive(Default)]
pub struct Booklet {
    pub source: String,
    /// By their paths from the source's folder.
    pub files: Vec<(String, Vec<u8>)>,
    pub warnings: Vec<Message>,
    /// Typst must then not look at the machine's, where a relative of the theme's font can win.
    pub has_all_its_fonts: bool,
    /// The first two numbers of the oldest version that can set it.
    pub lowest_typst: [u32; 2],
}

struct BookletWriter<'a> {
    edition: &'a Edition<'a>,
    folder: &'a str,
    booklet: Booklet,
    /// The files of the legends' signs and of the pieces in the text, by their content.
    signs: FxHashMap<String, String>,
    images: Vec<String>,
    /// The width and height that a board may have. Like all lengths here, in millimetres.
    room: [f64; 2],
    text: f64,
    chapter_level: usize,
    /// A footnote is set within the one that first names it.
    notes_open: usize,
    answers: String,
    is_for_press: bool,
    is_paper_white: bool,
}

fn is_grey(Rgb([red, green, blue]): Rgb) -> bool {
    red == green && green == blue
}

/// The cream of the classic theme is for screens, and would only waste a printer's ink.
fn is_unprinted(paper: Rgb) -> bool {
    paper == Rgb([255; 3]) || theme_file::built_in(THEME_NAMES[0]).is_ok_and(|it| it.paper == paper)
}

/// Whether any words are italic, and whether any of those are bold.
fn italics(manuscript: &Manuscript) -> (bool, bool) {
    let (mut italic, mut bold, mut found) = (0, 0, (false, false));
    for passage in manuscript.text.iter().chain(manuscript.notes.iter().flatten()) {
        match passage {
            Passage::Markdown(Event::Start(Tag::Emphasis)) => italic += 1,
            Passage::Markdown(Event::End(TagEnd::Emphasis)) => italic -= 1,
            Passage::Markdown(Event::Start(Tag::Strong)) => bold += 1,
            Passage::Markdown(Event::End(TagEnd::Strong)) => bold -= 1,
            _ => {}
        }
        found = (found.0 || italic > 0, found.1 || (italic > 0 && bold > 0));
    }
    found
}

fn in_rgb(colour: Rgb) -> String {
    format!("rgb(\"{colour}\")")
}

impl Booklet {
    pub fn typst_too_old(&self) -> Message {
        let [major, minor] = self.lowest_typst;
        msg!("typst-too-old", version = format!("{major}.{minor}"))
    }

    /// The files go into `folder`.
    pub fn new(edition: &Edition, folder: &str) -> Result<Self, Error> {
        let (manuscript, [width, height]) = (edition.manuscript, edition.manuscript.front.sheet);
        let side = manuscript.front.margin.unwrap_or((width.min(height) * 0.088).round());
        let foot = manuscript.front.margin.unwrap_or((side * 1.25).round()).max(LEAST_FOOT_MILLIMETRES);
        let usual_text = if width < 180.0 { 10.5 } else { 11.5 } * MILLIMETRES_A_POINT;
        let lowest_typst = if manuscript.front.bleed.is_some() { LOWEST_TYPST_WITH_BLEED } else { LOWEST_TYPST };
        let mut writer = BookletWriter {
            edition,
            folder,
            booklet: Self { lowest_typst, ..Self::default() },
            signs: FxHashMap::default(),
            images: Vec::new(),
            room: [width - 2.0 * side, (height - side - foot) * 0.94],
            text: edition.options.view.text.map_or(usual_text, Length::on_paper),
            chapter_level: manuscript.chapter_level(),
            notes_open: 0,
            answers: String::new(),
            is_for_press: manuscript.front.bleed.is_some(),
            is_paper_white: is_unprinted(edition.theme.paper),
        };
        writer.images = manuscript.images.iter().zip(1..).map(|(image, number)| writer.image(image, number)).collect();
        let place = manuscript.text.iter().position(|passage| matches!(passage, Passage::Answers));
        let (before, after) = manuscript.text.split_at(place.unwrap_or(manuscript.text.len()));
        let (mut source, after) = (writer.settings(side, foot) + LAYOUT + &writer.set(before)?, writer.set(after)?);
        if !writer.answers.is_empty() {
            let heading = escape(&edition.say(&msg!("book-answers")));
            source.extend(place.is_none().then_some("#pagebreak(weak: true)\n"));
            let _ = write!(source, "= {heading}\n\n#figures(\n{})\n\n", writer.answers);
        }
        source += &(after + "#ending\n");
        // Typst looks for them among the machine's fonts, and says nothing if it finds none.
        let is_rare = |&c: &char| !c.is_ascii() && edition.theme.regular.font_for(c).is_none();
        let rare: Vec<String> =
            source.chars().filter(is_rare).collect::<BTreeSet<char>>().iter().map(char::to_string).collect();
        let has_text = |image: &LocalImage| str::from_utf8(&image.bytes).is_ok_and(|svg| svg.contains("<text"));
        let has_all_its_fonts =
            edition.theme.regular != Typeface::regular() && rare.is_empty() && !manuscript.images.iter().any(has_text);
        writer.booklet.warnings.extend((!rare.is_empty()).then(|| msg!("book-rare-letters", characters = rare)));
        Ok(Self { source, has_all_its_fonts, ..writer.booklet })
    }
}

impl BookletWriter<'_> {
    /// Gives its path as a Typst string.
    fn file(&mut self, name: &str, bytes: Vec<u8>) -> String {
        let path = format!("{}/{name}", self.folder);
        self.booklet.files.push((path.clone(), bytes));
        string(&path)
    }

    fn warn(&mut self, warning: Message) {
        if !self.booklet.warnings.contains(&warning) {
            self.booklet.warnings.push(warning);
        }
    }

    /// For a press, text and greys are black ink alone, and so is all of a theme in greyscale.
    fn ink(&self, theme: &Theme, colour: Rgb) -> String {
        match colour {
            _ if !self.is_for_press => in_rgb(colour),
            _ if colour == theme.ink => curves::black_ink(Rgb([if colour.is_light() { 255 } else { 0 }; 3])),
            _ if theme.greyscale || is_grey(colour) || colour == theme.soft_ink => curves::black_ink(colour),
            _ => in_rgb(colour),
        }
    }

    fn drawing(&mut self, stem: &str, svg: String, theme: &Theme) -> String {
        match self.is_for_press.then(|| curves::of(&svg, &|colour| self.ink(theme, colour))) {
            Some(Some(curves)) => {
                if self.edition.theme.greyscale && !theme.greyscale {
                    self.warn(msg!("book-figure-inks"));
                }
                return self.file(&format!("{stem}.typ"), curves.into());
            }
            Some(None) => self.warn(msg!("book-artwork-inks")),
            None => {}
        }
        self.file(&format!("{stem}.svg"), svg.into())
    }

    fn sign(&mut self, scene: &Scene, theme: &Theme) -> String {
        let svg = svg::document(scene);
        if !self.signs.contains_key(&svg) {
            let file = self.drawing(&format!("sign-{}", self.signs.len() + 1), svg.clone(), theme);
            self.signs.insert(svg.clone(), file);
        }
        self.signs[&svg].clone()
    }

    /// The author's colours stay as they are, but a grey photo and the greys of a plain drawing are black ink.
    fn image(&mut self, image: &LocalImage, number: usize) -> String {
        let name = format!("image-{number}.{}", image.extension);
        if let Some(jpeg) = self.is_for_press.then(|| grey::in_black_ink(&image.bytes, self.is_paper_white)).flatten() {
            self.file(&name, image.bytes.clone());
            return self.file(&format!("{name}.black.jpg"), jpeg);
        }
        let is_plain = || image.bytes.len() <= limits::ARTWORK_MEGABYTES << 20 && Artwork::read(&image.bytes).is_ok();
        let svg =
            str::from_utf8(&image.bytes).ok().filter(|_| self.is_for_press && image.extension == "svg" && is_plain());
        let curves =
            svg.and_then(|svg| curves::of(svg, &|it| if is_grey(it) { curves::black_ink(it) } else { in_rgb(it) }));
        if self.is_for_press && self.edition.theme.greyscale && curves.as_ref().is_none_or(|it| it.contains("rgb(")) {
            self.warn(msg!("book-image-inks", path = image.name.as_str()));
        }
        match curves {
            Some(curves) => self.file(&format!("image-{number}.typ"), curves.into()),
            None => self.file(&name, image.bytes.clone()),
        }
    }

    /// The regular, the bold and the italic.
    fn fonts(&mut self) -> [String; 3] {
        let (manuscript, theme) = (self.edition.manuscript, &self.edition.theme);
        let regular = Some(theme.regular.first()).filter(|_| theme.regular != Typeface::regular());
        let bold = Some(theme.bold.first()).filter(|_| theme.bold != Typeface::bold());
        let (has_italic, has_bold_italic) = italics(manuscript);
        if has_bold_italic && theme.italic.is_some_and(|italic| italic.weight.is_none()) {
            self.warn(msg!("book-font-bold-italic"));
        }
        if regular.is_some() && regular == bold {
            self.warn(msg!("book-font-lacks", key = "font-bold"));
        }
        if regular.is_some() && theme.italic.is_none() && has_italic {
            self.warn(msg!("book-font-lacks", key = "font-italic"));
        }
        if regular.or(bold).or(theme.italic).is_some() {
            self.file("font-fallback.ttf", Typeface::regular().first().bytes.to_vec());
        }
        [(regular, "font", 400), (bold, "font-bold", 700), (theme.italic, "font-italic", 400)].map(
            |(font, name, weight)| {
                font.inspect(|font| _ = self.file(&format!("{name}.ttf"), font.bytes.to_vec()));
                match font.or(regular) {
                    Some(font) => booklet_fonts::choice(font, FALLBACK_FONT),
                    None => format!("(font: {}, weight: {weight})", string(TEXT_FONT)),
                }
            },
        )
    }

    fn settings(&mut self, side: f64, foot: f64) -> String {
        let (edition, theme, [regular, bold, italic]) = (self.edition, &self.edition.theme, self.fonts());
        let (manuscript, [width, height]) = (edition.manuscript, edition.manuscript.front.sheet);
        let paper = if self.is_paper_white { "none".to_owned() } else { self.ink(theme, theme.paper) };
        let shade = if self.is_paper_white { Rgb([255; 3]) } else { theme.paper }.mix(theme.route, 0.09);
        let [ink, soft, accent, headings, shade] =
            [theme.ink, theme.soft_ink, theme.route, theme.heading.unwrap_or(theme.ink), shade]
                .map(|it| self.ink(theme, it));
        let cover =
            manuscript.cover.as_ref().map(|(image, words)| format!("({}, {})", self.images[*image], string(words)));
        let [major, minor] = self.booklet.lowest_typst;
        let too_old = string(&edition.say(&self.booklet.typst_too_old()));
        format!(
            r#"// Set with `typst compile --font-path FOLDER THIS-FILE`, where FOLDER is {}.
// If a font of this machine takes the place of the theme's, add `--ignore-system-fonts`.
#assert(sys.version >= version({major}, {minor}), message: {too_old})
#let (title, printed-title, byline, lang) = ({}, {}, {}, "{}")
#let (cover, contents) = ({}, {})
#let (sheet, side, foot, bleed) = (({width}mm, {height}mm), {side}mm, {foot}mm, {})
#let (regular, bold, italic, size) = ({regular}, {bold}, {italic}, {:.1}pt)
#let (paper, ink, soft, accent, headings, shade) = ({paper}, {ink}, {soft}, {accent}, {headings}, {shade})

"#,
            string(self.folder),
            string(&edition.title),
            string(edition.printed_title()),
            string(&manuscript.front.byline.join(" · ")),
            edition.lang.id(),
            cover.unwrap_or("none".to_owned()),
            if manuscript.front.has_contents {
                string(&edition.say(&msg!("book-contents")))
            } else {
                "none".to_owned()
            },
            manuscript.front.bleed.map_or("none".to_owned(), |bleed| format!("{bleed}mm")),
            self.text / MILLIMETRES_A_POINT,
        )
    }

    fn set(&mut self, passages: &[Passage]) -> Result<String, Error> {
        let (edition, mut source) = (self.edition, String::new());
        let mut text = TypstText::new(self.chapter_level);
        for (at, passage) in passages.iter().enumerate() {
            let (before, is_figure) = (&passages[..at], |it: Option<&Passage>| matches!(it, Some(Passage::Figure(_))));
            let markup = match *passage {
                Passage::Markdown(ref event) => text.markup(event),
                Passage::Figure(number) => {
                    let opening = if is_figure(before.last()) { "" } else { "#figures(\n" };
                    [opening, &self.exhibit(number)?, if is_figure(passages.get(at + 1)) { "" } else { ")\n\n" }]
                        .concat()
                }
                Passage::FigureInCell(number) => format!("#in-cell({});", self.exhibit(number)?),
                Passage::PageBreak => "#pagebreak(weak: true)\n\n".to_owned(),
                Passage::Answers => String::new(),
                Passage::Reference(number) => {
                    format!("#box(link(<{}>)[{}]);", figure_id(number), escape(&edition.reference(number, before)))
                }
                Passage::Image { index, ref words, extent } => {
                    let extent = match extent {
                        Some(Extent::Width(width)) => format!(", width: {width:.2}mm"),
                        Some(Extent::Height(height)) => format!(", tall: {height:.2}mm"),
                        Some(Extent::Percent(percent)) => format!(", width: room * {percent:.1}%"),
                        None => String::new(),
                    };
                    format!("#picture({}, {}{extent});", self.images[index], string(words))
                }
                Passage::Piece(colour, ref words) => {
                    let (scene, words) = edition.piece(colour, words);
                    format!("#piece({}, {});", self.sign(&scene, &edition.theme), string(&words))
                }
                Passage::Note { index, is_first } => {
                    // Two marks would read as one number.
                    let comma = if matches!(before.last(), Some(Passage::Note { .. })) { "#super[,];" } else { "" };
                    let note = is_first.then(|| self.note(index)).transpose()?;
                    let number = index + 1;
                    match note {
                        Some(note) => {
                            format!("{comma}#footnote(numbering: _ => [{number}])[{}]<note-{number}>", note.trim())
                        }
                        None => format!("{comma}#footnote(<note-{number}>);"),
                    }
                }
                Passage::Underline(begins) => if begins { "#underline[" } else { "];" }.to_owned(),
                Passage::Words(ref message) => escape(&edition.say(message)),
            };
            if matches!(passage, Passage::Image { .. } | Passage::Piece(..) | Passage::Reference(_)) {
                text.make_room_for(&markup);
            } else if matches!(passage, Passage::FigureInCell(_)) {
                text.make_room_for(&markup.replacen("#in-cell(", "#least(", 1));
            }
            source += &markup;
        }
        Ok(source)
    }

    fn note(&mut self, index: usize) -> Result<String, Error> {
        if self.notes_open == limits::NESTING {
            return Err(msg!("book-notes-too-deep", limit = limits::NESTING).into());
        }
        self.notes_open += 1;
        let markup = self.set(&self.edition.manuscript.notes[index]);
        self.notes_open -= 1;
        markup
    }

    fn exhibit(&mut self, number: usize) -> Result<String, Error> {
        let (edition, id) = (self.edition, figure_id(number));
        let (exhibit, asked) = (edition.exhibit(number)?, edition.options_of(number).view);
        let cell = asked.cell.map_or((self.room[0] / CELLS_ACROSS).min(LARGEST_CELL_MILLIMETRES), Length::on_paper);
        let text = asked.text.map_or(self.text, Length::on_paper) * 0.8;
        let size =
            Size { cell: Some(Length::Millimetres(cell)), text: Some(Length::Millimetres(text)), ..Size::default() };
        let is_transparent = exhibit.look.theme.paper.is_light() == edition.theme.paper.is_light();
        let look = Look { size, is_transparent, ..exhibit.look };
        let named = |label: String| escape(format!("{label} {}", as_sentence(exhibit.name)).trim());
        let (blame, mut more) = (|error: Message| edition.blame(number, error), String::new());
        if let Some(answer) = &exhibit.answer {
            let name = named(edition.answer_label(number));
            let answer = self.figure(answer, &look, (number, &format!("{id}-answer")), [&name, ""]).map_err(blame)?;
            self.answers += &answer;
            more = format!(" #emph[{}~#page-of(\"{id}-answer\");.]", escape(&edition.say(&msg!("book-answer-page"))));
        }
        self.figure(&exhibit.figure, &look, (number, &id), [&named(edition.label(number)), &more]).map_err(blame)
    }

    /// The markup of `name` and `more` stands before and after its captions.
    fn figure(
        &mut self,
        figure: &Figure,
        look: &Look,
        (number, id): (usize, &str),
        [name, more]: [&str; 2],
    ) -> Result<String, Message> {
        let (parts, mut boards, mut legend) = (figure.apart(look)?, String::new(), String::new());
        for (index, (scene, heading)) in parts.boards.iter().enumerate() {
            let file = self.drawing(&format!("{id}-{}", index + 1), svg::document(scene), &look.theme);
            let (width, heading, alt) = (self.width(scene, number), escape(heading), string(&scene.description));
            let _ = write!(boards, "(file: {file}, width: {width:.2}mm, heading: [{heading}], alt: {alt}), ");
        }
        for (sample, words) in &parts.legend {
            let _ = write!(legend, "({}, [{}]), ", self.sign(sample, &look.theme), escape(words));
        }
        let (status, prose) = (escape(&parts.status), parts.prose.iter().map(paragraph).collect::<String>());
        let name = if name.is_empty() { String::new() } else { format!("#strong[{name}];") };
        Ok(format!(
            "  (anchor: [#metadata(none) <{id}>], status: [{status}],\n   boards: ({boards}),\n   caption: [{name}{prose}{more}],\n   legend: ({legend})),\n"
        ))
    }

    fn width(&mut self, scene: &Scene, number: usize) -> f64 {
        let dot = scene.resolution.map_or(MILLIMETRES_A_SCREEN_PIXEL, |paper| paper.millimetres_a_pixel);
        let [width, height] = [scene.width, scene.height].map(|side| f64::from(side) * dot);
        let scale = (self.room[0] / width).min(self.room[1] / height).min(1.0);
        if scale < 1.0 {
            self.warn(msg!(
                "book-shrunk",
                figure = self.edition.reference(number, &[]),
                percent = (scale * 100.0) as usize
            ));
        }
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
