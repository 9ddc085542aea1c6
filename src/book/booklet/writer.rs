//! Writes a booklet's source: its settings, the layout, and then its text block by block.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::blocks::{self, BlockKind};
use super::figures::FigureSetter;
use super::fonts;
use super::inking::Inking;
use super::sizing::Room;
use super::typst_text::{TypstText, escape, string};
use crate::book::edition::Edition;
use crate::book::manuscript::{Extent, LocalImage, Manuscript, Passage, figure_id};
use crate::error::Error;
use crate::limits;
use crate::picture::scene::font::Typeface;
use crate::picture::scene::rgb::Rgb;
use crate::scenario::notation::length::{Length, MILLIMETRES_A_POINT};
use crate::words::{Message, msg};

/// Older ones lack parts of the layout, and recode a JPEG to turn it.
const LOWEST_TYPST: [u32; 2] = [0, 14];
const LOWEST_TYPST_WITH_BLEED: [u32; 2] = [0, 15];
/// Each part uses only those before it.
const LAYOUT: [&str; 4] =
    [include_str!("style.typ"), include_str!("figures.typ"), include_str!("front.typ"), include_str!("paging.typ")];
/// Typst has it built in, with Cyrillic.
const TEXT_FONT: &str = "Libertinus Serif";
const FALLBACK_FONT: &str = "DejaVu Sans";
const PAGE_BREAK: &str = "page-break,\n";
/// The page's number needs so much.
const LEAST_FOOT_MILLIMETRES: f64 = 10.0;
const NARROWEST_MARGIN_WITH_HEAD: f64 = 9.0;
const LEAST_TOP_WITH_HEAD: f64 = 15.0;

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
    inking: Inking<'a>,
    figures: FigureSetter<'a>,
    images: Vec<String>,
    /// Its size, in millimetres like all lengths here.
    text: f64,
    chapter_level: usize,
    /// A footnote is set within the one that first names it.
    notes_open: usize,
    has_answers: bool,
}

fn too_old([major, minor]: [u32; 2]) -> Message {
    msg!("typst-too-old", version = format!("{major}.{minor}"))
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

impl Booklet {
    pub fn typst_too_old(&self) -> Message {
        too_old(self.lowest_typst)
    }

    /// The files go into `folder`.
    pub fn new(edition: &Edition, folder: &str) -> Result<Self, Error> {
        let (manuscript, [width, height]) = (edition.manuscript, edition.manuscript.front.sheet);
        let side = manuscript.front.margin.unwrap_or((width.min(height) * 0.088).round());
        let foot = manuscript.front.margin.unwrap_or((side * 1.25).round()).max(LEAST_FOOT_MILLIMETRES);
        // A margin too narrow for a running head stays as it is, and the head goes to the foot.
        let top = if side < NARROWEST_MARGIN_WITH_HEAD { side } else { side.max(LEAST_TOP_WITH_HEAD) };
        let usual_text = if width < 180.0 { 10.5 } else { 11.5 } * MILLIMETRES_A_POINT;
        let lowest_typst = if manuscript.front.bleed.is_some() { LOWEST_TYPST_WITH_BLEED } else { LOWEST_TYPST };
        let text = edition.options.view.text.map_or(usual_text, Length::on_paper);
        let room = Room { width: width - 2.0 * side, height: height - top - foot };
        let mut inking = Inking::new(edition, folder);
        let images = manuscript.images.iter().zip(1..).map(|(image, number)| inking.image(image, number)).collect();
        let figures = FigureSetter::new(edition, room, text);
        let chapter_level = manuscript.chapter_level();
        let mut writer =
            BookletWriter { edition, inking, figures, images, text, chapter_level, notes_open: 0, has_answers: false };
        let blocks = writer.blocks()?;
        let settings = writer.settings([top, side, foot], lowest_typst);
        let source = format!("{settings}{}\n#paged(\n{blocks})\n#ending\n", LAYOUT.join("\n"));
        // Typst looks for them among the machine's fonts, and says nothing if it finds none.
        let is_rare = |&c: &char| !c.is_ascii() && edition.theme.regular.font_for(c).is_none();
        let rare: Vec<String> =
            source.chars().filter(is_rare).collect::<BTreeSet<char>>().iter().map(char::to_string).collect();
        let has_text = |image: &LocalImage| str::from_utf8(&image.bytes).is_ok_and(|svg| svg.contains("<text"));
        let has_all_its_fonts =
            edition.theme.regular != Typeface::regular() && rare.is_empty() && !manuscript.images.iter().any(has_text);
        let Inking { files, mut warnings, .. } = writer.inking;
        warnings.extend((!rare.is_empty()).then(|| msg!("book-rare-letters", characters = rare)));
        Ok(Self { source, files, warnings, has_all_its_fonts, lowest_typst })
    }
}

impl BookletWriter<'_> {
    /// The regular, the bold and the italic.
    fn fonts(&mut self) -> [String; 3] {
        let (manuscript, theme) = (self.edition.manuscript, &self.edition.theme);
        let regular = Some(theme.regular.first()).filter(|_| theme.regular != Typeface::regular());
        let bold = Some(theme.bold.first()).filter(|_| theme.bold != Typeface::bold());
        let (has_italic, has_bold_italic) = italics(manuscript);
        if has_bold_italic && theme.italic.is_some_and(|italic| italic.weight.is_none()) {
            self.inking.warn(msg!("book-font-bold-italic"));
        }
        if regular.is_some() && regular == bold {
            self.inking.warn(msg!("book-font-lacks", key = "font-bold"));
        }
        if regular.is_some() && theme.italic.is_none() && has_italic {
            self.inking.warn(msg!("book-font-lacks", key = "font-italic"));
        }
        if regular.or(bold).or(theme.italic).is_some() {
            self.inking.file("font-fallback.ttf", Typeface::regular().first().bytes.to_vec());
        }
        [(regular, "font", 400), (bold, "font-bold", 700), (theme.italic, "font-italic", 400)].map(
            |(font, name, weight)| {
                font.inspect(|font| _ = self.inking.file(&format!("{name}.ttf"), font.bytes.to_vec()));
                match font.or(regular) {
                    Some(font) => fonts::choice(font, FALLBACK_FONT),
                    None => format!("(font: {}, weight: {weight})", string(TEXT_FONT)),
                }
            },
        )
    }

    fn settings(&mut self, [top, side, foot]: [f64; 3], lowest_typst: [u32; 2]) -> String {
        let (edition, theme, [regular, bold, italic]) = (self.edition, &self.edition.theme, self.fonts());
        let (manuscript, [width, height]) = (edition.manuscript, edition.manuscript.front.sheet);
        let paper = if self.inking.is_paper_white { "none".to_owned() } else { self.inking.ink(theme, theme.paper) };
        let shade = if self.inking.is_paper_white { Rgb([255; 3]) } else { theme.paper }.mix(theme.route, 0.09);
        let [ink, soft, accent, headings, shade] =
            [theme.ink, theme.soft_ink, theme.route, theme.heading.unwrap_or(theme.ink), shade]
                .map(|it| self.inking.ink(theme, it));
        let cover =
            manuscript.cover.as_ref().map(|(image, words)| format!("({}, {})", self.images[*image], string(words)));
        let mut listed = Vec::from_iter(manuscript.headlines().into_iter().map(|it| (it.depth, it.words)));
        listed.extend(self.has_answers.then(|| (0, edition.say(&msg!("book-answers")))));
        listed.retain(|&(depth, _)| depth < 2);
        let headlines =
            String::from_iter(listed.iter().map(|(depth, words)| format!("({depth}, {}), ", string(words))));
        let [major, minor] = lowest_typst;
        let too_old = string(&edition.say(&too_old(lowest_typst)));
        format!(
            r#"// Set with `typst compile --font-path FOLDER THIS-FILE`, where FOLDER is {}.
// If a font of this machine takes the place of the theme's, add `--ignore-system-fonts`.
#assert(sys.version >= version({major}, {minor}), message: {too_old})
#let (title, printed-title, byline, lang) = ({}, {}, {}, "{}")
#let (cover, contents, headlines) = ({}, {}, ({headlines}))
#let (sheet, head, side, foot, bleed) = (({width}mm, {height}mm), {top}mm, {side}mm, {foot}mm, {})
#let (regular, bold, italic, size) = ({regular}, {bold}, {italic}, {:.1}pt)
#let (paper, ink, soft, accent, headings, shade) = ({paper}, {ink}, {soft}, {accent}, {headings}, {shade})

"#,
            string(self.inking.folder),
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

    /// The whole text, as the arguments of `paged`.
    fn blocks(&mut self) -> Result<String, Error> {
        let text = &self.edition.manuscript.text;
        let mut source = Vec::new();
        let mut place_of_answers = None;
        for block in blocks::of(text) {
            let passages = &text[block.passages];
            let call = match block.kind {
                BlockKind::Heading(level) if level == self.chapter_level => "chapter",
                BlockKind::Heading(_) => "section",
                BlockKind::Paragraph => "paragraph",
                BlockKind::Lines => "lines",
                BlockKind::Box => "boxed",
                BlockKind::Table => "tabular",
                BlockKind::Image => "illustration",
                BlockKind::Figures => {
                    source.push(self.rows(passages)?);
                    continue;
                }
                BlockKind::PageBreak => {
                    source.push(PAGE_BREAK.to_owned());
                    continue;
                }
                BlockKind::Answers => {
                    place_of_answers.get_or_insert(source.len());
                    continue;
                }
            };
            let has_notes = passages.iter().any(|passage| matches!(passage, Passage::Note { is_first: true, .. }));
            let notes = if has_notes { "(has-notes: true)" } else { "" };
            source.push(format!("{call}{notes}[{}],\n", self.set(passages)?));
        }
        let rows = self.figures.answers(&mut self.inking)?;
        self.has_answers = !rows.is_empty();
        if self.has_answers {
            // A reader at the last exercise must not see them.
            let page_break = if place_of_answers.is_none() { PAGE_BREAK } else { "" };
            let heading = escape(&self.edition.say(&msg!("book-answers")));
            let chapter = format!("{page_break}chapter[#heading(level: 1)[{heading}]],\n{rows}");
            source.insert(place_of_answers.unwrap_or(source.len()), chapter);
        }
        Ok(source.concat())
    }

    fn rows(&mut self, figures: &[Passage]) -> Result<String, Error> {
        let numbers =
            figures.iter().filter_map(|it| if let Passage::Figure(number) = *it { Some(number) } else { None });
        let plates: Vec<_> = numbers.map(|number| self.figures.plate(number)).collect::<Result<_, _>>()?;
        if self.edition.manuscript.is_worksheet {
            self.figures.sheet(&plates, &mut self.inking)
        } else {
            self.figures.rows(&plates, &mut self.inking)
        }
    }

    /// The markup of one block or footnote.
    fn set(&mut self, passages: &[Passage]) -> Result<String, Error> {
        let (edition, mut source) = (self.edition, String::new());
        let mut text = TypstText::new(self.chapter_level);
        for (at, passage) in passages.iter().enumerate() {
            let before = &passages[..at];
            let markup = match *passage {
                Passage::Markdown(ref event) => text.markup(event),
                Passage::Figure(number) | Passage::FigureInCell(number) => {
                    format!("#in-cell({});", self.figures.within_text(number, &mut self.inking)?)
                }
                Passage::PageBreak | Passage::Answers => String::new(),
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
                    format!("#piece({}, {});", self.inking.sign(&scene, &edition.theme), string(&words))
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
}
