//! One self-contained HTML page: contents, text, figures, and a player.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::io;

use base64::prelude::{BASE64_STANDARD, Engine};
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use super::answers::Stretch;
use super::edition::Edition;
use super::manuscript::{Extent, LocalImage, Passage, figure_id};
use super::page_figure::{FigureWriter, for_screen};
use super::reel;
use crate::analysis::exercise::answer::Role;
use crate::error::Error;
use crate::export::illustrator::Illustrator;
use crate::picture::layout::legend::Explained;
use crate::picture::scene::svg::{Definitions, escape};
use crate::scenario::Address;
use crate::wording::exercise;
use crate::words::{Message, msg};

const STYLE: &str = include_str!("page.css");
const DIALOG: &str = include_str!("player.js");
/// Begins the id of every shape; `reel.js` knows it too.
const SHAPE_PREFIX: &str = "s";
/// Stands in an `img` whose picture the style sheet gives.
const BLANK_IMAGE: &str = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";

fn address_of(image: &LocalImage) -> String {
    format!("data:{};base64,{}", image.media_type, BASE64_STANDARD.encode(&image.bytes))
}

pub struct WebPage<'a> {
    edition: &'a Edition<'a>,
    /// Shared by all figures and reels, which keeps the page small.
    definitions: Definitions,
    explained: Explained,
    chapter_level: usize,
    text: String,
    reels: String,
    /// The exercises' answers again, for the back of a printout.
    answers: String,
    /// For each scenario, whether its first figure is flipped.
    first_seats: BTreeMap<usize, bool>,
    wanted_reels: BTreeSet<Reel>,
}

/// An animation that some figure opens.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Reel {
    scenario: usize,
    /// It is seen from the other seat than that scenario's first figure.
    is_turned: bool,
    stretch: Stretch,
}

impl Reel {
    /// `player.js` knows its form.
    fn id(self) -> String {
        let Stretch { first, question } = self.stretch;
        let stretch =
            if self.stretch == Stretch::WHOLE { String::new() } else { format!("s{first}q{}", question.unwrap_or(0)) };
        format!("{}{}{stretch}", self.scenario + 1, if self.is_turned { "f" } else { "" })
    }
}

impl<'a> WebPage<'a> {
    pub fn new(edition: &'a Edition) -> Result<Self, Error> {
        let (text, reels, answers, first_seats, wanted_reels, explained) = Default::default();
        let definitions = Definitions::new(SHAPE_PREFIX.to_owned());
        let chapter_level = edition.manuscript.chapter_level();
        let mut page =
            Self { edition, definitions, explained, chapter_level, text, reels, answers, first_seats, wanted_reels };
        page.text = page.set(&edition.manuscript.text)? + &page.notes()?;
        if !page.answers.is_empty() {
            let heading = page.say(&msg!("book-answers"));
            let _ = writeln!(page.text, "<section class=\"answers\"><h2>{heading}</h2>\n{}</section>", page.answers);
        }
        page.reels()?;
        Ok(page)
    }

    fn set(&mut self, passages: &[Passage]) -> Result<String, Error> {
        let (edition, manuscript) = (self.edition, self.edition.manuscript);
        let (top, mut events, mut is_in_chapter) = (self.chapter_level, Vec::new(), false);
        let back = format!("<p class=\"back\"><a href=\"#contents\">↑ {}</a></p>\n", self.say(&msg!("book-contents")));
        let back = if manuscript.front.has_contents { back.as_str() } else { "" };
        // The title has the first level.
        let below_title =
            |level: HeadingLevel| HeadingLevel::try_from(level as usize + 2 - top).unwrap_or(HeadingLevel::H6);
        for (at, passage) in passages.iter().enumerate() {
            let html = match *passage {
                Passage::Markdown(ref event) => {
                    let mut event = event.clone();
                    if let Event::Start(Tag::Heading { level, .. }) = event
                        && level as usize == top
                        && std::mem::replace(&mut is_in_chapter, true)
                    {
                        events.push(Event::Html(back.into()));
                    }
                    if let Event::Start(Tag::Heading { level, .. }) | Event::End(TagEnd::Heading(level)) = &mut event {
                        *level = below_title(*level);
                    }
                    events.push(event);
                    continue;
                }
                Passage::Figure(number) | Passage::FigureInCell(number) => {
                    let figure = self.figure(number).map_err(|error| edition.blame(number, error))?;
                    // Figures that follow each other share a row while they fit.
                    let is_figure = |it: Option<&Passage>| matches!(it, Some(Passage::Figure(_)));
                    match (is_figure(passages[..at].last()), is_figure(passages.get(at + 1))) {
                        (false, false) => figure,
                        (false, true) if manuscript.is_worksheet => format!("<div class=\"sheet\"><div>{figure}</div>"),
                        (false, true) => format!("<div class=\"row\"><div>{figure}</div>"),
                        (true, true) => format!("<div>{figure}</div>"),
                        (true, false) => format!("<div>{figure}</div></div>\n"),
                    }
                }
                Passage::PageBreak => "<div class=\"page-break\"></div>\n".to_owned(),
                Passage::Answers => continue,
                Passage::Reference(number) => {
                    let words = escape(&edition.reference(number, &passages[..at]));
                    format!(r##"<a class="reference" href="#{}">{words}</a>"##, figure_id(number))
                }
                Passage::Image { index, ref words, extent } => self.image(index, words, extent),
                Passage::Piece(colour, ref words) => {
                    let (scene, words) = edition.piece(colour, words);
                    let shapes =
                        String::from_iter(scene.items().map(|it| {
                            format!(r##"<use href="#{SHAPE_PREFIX}{}"/>"##, self.definitions.shape(&it.shape))
                        }));
                    format!(
                        r#"<svg class="piece" role="img" aria-label="{}" viewBox="0 0 {1} {1}">{shapes}</svg>"#,
                        escape(&words),
                        scene.width
                    )
                }
                Passage::Note { index, is_first } => {
                    // Two marks would read as one number.
                    let (comma, number) =
                        (if matches!(passages[..at], [.., Passage::Note { .. }]) { "," } else { "" }, index + 1);
                    let id = if is_first { format!(r#" id="mark-{number}""#) } else { String::new() };
                    format!(r##"<sup>{comma}<a{id} href="#note-{number}" role="doc-noteref">{number}</a></sup>"##)
                }
                Passage::Underline(begins) => if begins { "<u>" } else { "</u>" }.to_owned(),
                Passage::Words(ref message) => self.say(message),
            };
            events.push(Event::InlineHtml(html.into()));
        }
        events.extend(is_in_chapter.then(|| Event::Html(back.into())));
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, events.into_iter());
        Ok(html)
    }

    fn notes(&mut self) -> Result<String, Error> {
        let (back, mut items) = (self.say(&msg!("book-back-to-text")), String::new());
        for (note, number) in self.edition.manuscript.notes.iter().zip(1..) {
            let words = self.set(note)?;
            let _ = writeln!(
                items,
                r##"<li id="note-{number}">{words}<a href="#mark-{number}" aria-label="{back}">↑</a></li>"##
            );
        }
        Ok(if items.is_empty() { items } else { format!("<ol class=\"notes\">\n{items}</ol>\n") })
    }

    fn image(&self, index: usize, words: &str, extent: Option<Extent>) -> String {
        let (image, words) = (&self.edition.manuscript.images[index], escape(words));
        let source = match image.uses {
            1 => format!(r#"src="{}""#, address_of(image)),
            _ => format!(r#"class="image-{}" src="{BLANK_IMAGE}""#, index + 1),
        };
        let size = match extent {
            Some(Extent::Width(width)) => format!(r#" style="width: {width:.2}mm""#),
            Some(Extent::Height(height)) => format!(r#" style="height: {height:.2}mm""#),
            Some(Extent::Percent(percent)) => format!(r#" style="width: {percent:.1}%""#),
            None => String::new(),
        };
        format!(r#"<img {source} alt="{words}" title="{words}"{size}>"#)
    }

    /// The cover, the title, and who wrote it when.
    fn front(&self) -> String {
        let (manuscript, title) = (self.edition.manuscript, self.edition.printed_title());
        let cover = manuscript.cover.as_ref().map(|(index, words)| {
            format!(
                "<div class=\"cover\">{}</div>\n",
                self.image(*index, if words.is_empty() { title } else { words }, None)
            )
        });
        let (title, byline) = (escape(title), escape(&manuscript.front.byline.join(" · ")));
        let title = (!title.is_empty()).then(|| format!("<h1>{title}</h1>\n"));
        let byline = (!byline.is_empty()).then(|| format!("<p class=\"byline\">{byline}</p>\n"));
        [cover, title, byline, manuscript.front.has_contents.then(|| self.contents())].into_iter().flatten().collect()
    }

    fn say(&self, message: &Message) -> String {
        escape(&self.edition.say(message))
    }

    fn figure(&mut self, number: usize) -> Result<String, Error> {
        let (edition, id) = (self.edition, figure_id(number));
        let (exhibit, scenario) = (edition.exhibit(number)?, edition.manuscript.figures[number].scenario);
        let is_flipped = exhibit.look.is_flipped;
        let play = exhibit.answer.is_empty().then(|| self.player_at(scenario, exhibit.turn, is_flipped)).flatten();
        let (button, look) = (self.say(&msg!("book-show-answer")), &exhibit.look);
        let mut writer = FigureWriter {
            definitions: &mut self.definitions,
            explained: &mut self.explained,
            look,
            tag: id.clone(),
            play,
        };
        let mut html = format!(
            "<figure id=\"{id}\">\n{}</figure>\n",
            writer.write(&exhibit.figure, &edition.label(number), exhibit.name)?
        );
        if exhibit.answer.is_empty() {
            return Ok(html);
        }
        // A reader may never open an answer, so what it explains is explained again in the text.
        let [mut for_print, mut for_screen] = [(); 2].map(|()| self.explained.clone());
        let _ = write!(html, "<details><summary>{button}</summary>");
        for (part, place) in exhibit.answer.iter().zip(1..) {
            let (name, label) = match part.role {
                Role::Solution => (exhibit.name, edition.say(&msg!("book-answer"))),
                role => ("", edition.lang.sentence(&exercise::role(role))),
            };
            let play = self.player_at(scenario, part.turn, is_flipped);
            let definitions = &mut self.definitions;
            let mut writer = FigureWriter {
                definitions,
                explained: &mut for_print,
                look,
                tag: format!("{id}-printed-{place}"),
                play: None,
            };
            let printed = writer.write(&part.figure, &edition.answer_label(number, part.role), name)?;
            let _ = writeln!(self.answers, "<figure>\n{printed}</figure>");
            let mut writer =
                FigureWriter { explained: &mut for_screen, tag: format!("{id}-answer-{place}"), play, ..writer };
            let _ = write!(html, "<figure>\n{}</figure>", writer.write(&part.figure, &label, "")?);
        }
        html += "</details>\n";
        Ok(html)
    }

    /// The address of the player at a turn, if the scenario has any.
    fn player_at(&mut self, scenario: usize, turn: Address, is_flipped: bool) -> Option<String> {
        self.edition.replays[scenario].turns.first()?;
        let is_turned = *self.first_seats.entry(scenario).or_insert(is_flipped) != is_flipped;
        let reel = Reel { scenario, is_turned, stretch: self.edition.stretch(scenario, turn) };
        self.wanted_reels.insert(reel);
        Some(format!("#play-{}-turn-{turn}", reel.id()))
    }

    fn reels(&mut self) -> Result<(), Error> {
        let edition = self.edition;
        let mut figures = vec![Vec::new(); edition.replays.len()];
        edition.manuscript.figures.iter().enumerate().for_each(|(number, order)| figures[order.scenario].push(number));
        for reel in std::mem::take(&mut self.wanted_reels) {
            let Reel { scenario, is_turned, stretch } = reel;
            // A figure's options are for its own turn, unless that is all there is.
            let replay = &edition.replays[scenario];
            let is_whole = figures[scenario].len() == 1 && replay.turns.len() == 1;
            let mut options = if is_whole { edition.options_of(figures[scenario][0]) } else { edition.options.clone() };
            options.view.flip = Some(self.first_seats[&scenario] != is_turned);
            if stretch != Stretch::WHOLE {
                options.turns = Some(stretch.turns());
                options.is_riddle = stretch.question.is_some();
            }
            let blame = |error: Error| edition.blame(figures[scenario][0], error);
            let told = Illustrator::with_look(replay, &options, edition.look(scenario, &options).map_err(blame)?);
            let window = told.frame().map_err(blame)?;
            // The board leaves room on a phone's screen for the controls and the words.
            let look = for_screen(&told.look, window, (620.0 / window.rows() as f64).min(84.0)).without_prose();
            let (drawn, title) =
                (Illustrator::with_look(replay, &options, look), replay.scenario.script.title.get(edition.lang));
            let _ = write!(self.reels, r#"<script type="application/json" id="reel-{}">"#, reel.id());
            let animation = drawn.animation().map_err(blame)?;
            reel::record(&animation, &told.look, title.unwrap_or_default(), &mut self.definitions, &mut self.reels);
            self.reels += "</script>\n";
        }
        Ok(())
    }

    fn contents(&self) -> String {
        let headlines = self.edition.manuscript.headlines();
        let listed = headlines.iter().filter(|headline| headline.depth < 2);
        let items: String = listed
            .map(|it| {
                format!(
                    "<li class=\"depth-{}\"><a href=\"#{}\">{}</a></li>\n",
                    it.depth,
                    escape(&it.id),
                    escape(&it.words)
                )
            })
            .collect();
        let heading = self.say(&msg!("book-contents"));
        if items.is_empty() {
            items
        } else {
            format!("<nav aria-labelledby=\"contents\"><h2 id=\"contents\">{heading}</h2>\n<ul>\n{items}</ul></nav>\n")
        }
    }

    fn player(&self) -> String {
        let button = |action: &str, label: Message, icon: &str| {
            let label = self.say(&label);
            format!(
                r#"<button type="button" data-action="{action}" aria-label="{label}" title="{label}"><svg viewBox="0 0 12 12" aria-hidden="true">{icon}</svg></button>"#
            )
        };
        let buttons = [
            button("previous-turn", msg!("book-previous-turn"), r#"<path d="M1 1h2v10H1zM11 1v10L3 6z"/>"#),
            button("back", msg!("book-back"), r#"<path d="M8 0l1.5 1.5L5 6l4.5 4.5L8 12 2 6z"/>"#),
            button(
                "play",
                msg!("book-play"),
                r#"<path class="go" d="M2 0v12l10-6z"/><path class="halt" d="M2 1h3v10H2zM7 1h3v10H7z"/>"#,
            ),
            button("next", msg!("book-next"), r#"<path d="M4 0 2.5 1.5 7 6l-4.5 4.5L4 12l6-6z"/>"#),
            button("next-turn", msg!("book-next-turn"), r#"<path d="M9 1h2v10H9zM1 1v10l8-5z"/>"#),
            button(
                "close",
                msg!("book-close"),
                r#"<path d="M1.5 0 6 4.5 10.5 0 12 1.5 7.5 6 12 10.5 10.5 12 6 7.5 1.5 12 0 10.5 4.5 6 0 1.5z"/>"#,
            ),
        ];
        format!(
            r#"<dialog class="player" aria-labelledby="player-title"><h2 id="player-title"></h2>
<svg class="screen" aria-hidden="true"></svg>
<div class="controls"><input type="range" min="0" autocomplete="off" aria-label="{}"><div class="marks"></div>{}</div>
<div class="words" aria-live="polite"></div></dialog>"#,
            self.say(&msg!("book-slider")),
            buttons.concat(),
        )
    }

    /// An image that is named more than once is embedded here alone, which needs no script.
    fn repeated_images(&self) -> String {
        let repeated = self.edition.manuscript.images.iter().zip(1..).filter(|(image, _)| image.uses > 1);
        repeated
            .map(|(image, number)| format!(".image-{number} {{ content: url({}); }}\n", address_of(image)))
            .collect()
    }

    pub fn write(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let (title, theme) = (escape(&self.edition.title), &self.edition.theme);
        write!(
            out,
            r#"<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
:root {{ color-scheme: {}; --paper: {}; --ink: {}; --soft: {}; --heading: {}; --accent: {}; --line: {}; }}
{STYLE}{}</style>
</head>
<body>
<svg class="shapes" width="0" height="0" aria-hidden="true"><defs>
{}</defs></svg>
{}<main>
{}</main>
{}
{}<script type="module">
{}{}</script>
</body>
</html>
"#,
            self.edition.lang.id(),
            if theme.paper.is_light() { "light" } else { "dark" },
            theme.paper,
            theme.ink,
            theme.soft_ink,
            theme.heading.unwrap_or(theme.ink),
            theme.route,
            theme.paper.mix(theme.ink, 0.25),
            self.repeated_images(),
            self.definitions.text,
            self.front(),
            self.text,
            self.player(),
            self.reels,
            reel::PLAYER,
            // The player is just above it, and needs no import.
            DIALOG.split_once('\n').unwrap_or_default().1,
        )
    }
}
