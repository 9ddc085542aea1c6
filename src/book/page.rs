//! One self-contained HTML page: contents, figures, and a player for each.

use std::fmt::Write;

use super::reel;
use crate::error::Error;
use crate::export::illustrator::Illustrator;
use crate::picture::content::figure::{Paragraph, Tone};
use crate::picture::scene::svg::{self, Definitions, escape};
use crate::words::{Lang, Message, msg};

const STYLE: &str = include_str!("page.css");
const PLAYER: &str = include_str!("player.js");
/// Begins the id of every shape; `player.js` knows it too.
const SHAPE_PREFIX: &str = "s";

pub struct Book {
    pub lang: Lang,
    /// Shared by all figures and players, which keeps the page small.
    definitions: Definitions,
    contents: String,
    chapters: String,
    chapter_count: usize,
    figure_count: usize,
}

impl Book {
    pub fn new(lang: Lang) -> Self {
        let definitions = Definitions::new(SHAPE_PREFIX.to_owned());
        Self { lang, definitions, contents: String::new(), chapters: String::new(), chapter_count: 0, figure_count: 0 }
    }

    fn say(&self, message: &Message) -> String {
        escape(&self.lang.say(message))
    }

    /// Adds a scenario. The illustrator's look leaves titles and captions to the page.
    pub fn add(&mut self, illustrator: &Illustrator, name: &str) -> Result<(), Error> {
        let title = escape(illustrator.replay.scenario.script.title.get(self.lang).unwrap_or(name));
        self.chapter_count += 1;
        let id = format!("chapter-{}", self.chapter_count);
        let _ = writeln!(self.contents, r##"<li><a href="#{id}">{title}</a></li>"##);
        let _ = writeln!(
            self.chapters,
            "<section id=\"{id}\" aria-labelledby=\"{id}-title\">\n<h2 id=\"{id}-title\">{}. {title}</h2>",
            self.chapter_count
        );
        if !illustrator.replay.history.turns.is_empty() {
            self.player(illustrator, &title)?;
        }
        self.chapters += "<div class=\"stills\">\n";
        for turn in figure_turns(illustrator)? {
            let figure = self.figure(illustrator, turn)?;
            self.chapters += &figure;
        }
        self.chapters += "</div>\n</section>\n";
        Ok(())
    }

    fn figure(&mut self, illustrator: &Illustrator, turn: usize) -> Result<String, Error> {
        let figure = illustrator.figure(turn);
        let scene = figure.scene(&illustrator.look)?;
        self.figure_count += 1;
        let paragraph = |Paragraph { tone, text }: &Paragraph| {
            let text = text.lines().map(escape).collect::<Vec<String>>().join("<br>");
            if *tone == Tone::Caption { format!(" {text}") } else { format!(" <strong>{text}</strong>") }
        };
        Ok(format!(
            "<figure>\n<svg role=\"img\" {}>\n{}\n{}</svg>\n<figcaption><b>{}</b>{}</figcaption>\n</figure>\n",
            size_attributes(scene.width, scene.height),
            svg::words(&scene),
            self.definitions.layers(&scene, &self.figure_count.to_string()),
            self.say(&msg!("book-figure", number = self.figure_count)),
            figure.prose.iter().map(paragraph).collect::<String>(),
        ))
    }

    fn player(&mut self, illustrator: &Illustrator, title: &str) -> Result<(), Error> {
        let animation = illustrator.animation()?;
        let button = |action: &str, label: Message, icon: &str| {
            let label = self.say(&label);
            format!(
                r#"<button type="button" data-action="{action}" aria-label="{label}" title="{label}"><svg viewBox="0 0 12 12" aria-hidden="true">{icon}</svg></button>"#
            )
        };
        let buttons = [
            button("first", msg!("book-first"), r#"<path d="M1 1h2v10H1zM11 1v10L3 6z"/>"#),
            button("back", msg!("book-back"), r#"<path d="M8 0l1.5 1.5L5 6l4.5 4.5L8 12 2 6z"/>"#),
            button(
                "play",
                msg!("book-play"),
                r#"<path class="go" d="M2 0v12l10-6z"/><path class="halt" d="M2 1h3v10H2zM7 1h3v10H7z"/>"#,
            ),
            button("next", msg!("book-next"), r#"<path d="M4 0 2.5 1.5 7 6l-4.5 4.5L4 12l6-6z"/>"#),
            button("last", msg!("book-last"), r#"<path d="M9 1h2v10H9zM1 1v10l8-5z"/>"#),
        ];
        let (width, height) = animation.size();
        let opening = format!(
            r#"<div class="player" role="group" aria-label="{title}" hidden>
<div class="controls">{}<input type="range" min="0" max="{}" value="0" aria-label="{}"><button type="button" data-action="still" disabled>{}</button></div>
<div class="screen" hidden><svg aria-hidden="true" {}></svg><div class="words" aria-live="polite"></div></div>
<script type="application/json">"#,
            buttons.concat(),
            animation.moment_count - 1,
            self.say(&msg!("book-slider")),
            self.say(&msg!("book-still")),
            size_attributes(width, height),
        );
        self.chapters += &opening;
        reel::record(&animation, &mut self.definitions, &mut self.chapters);
        self.chapters += "</script>\n</div>\n";
        Ok(())
    }

    pub fn write(&self, title: Option<&str>, out: &mut dyn std::io::Write) -> std::io::Result<()> {
        let title = title.map_or_else(|| self.say(&msg!("book-title")), escape);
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
{STYLE}</style>
</head>
<body>
<svg class="shapes" width="0" height="0" aria-hidden="true"><defs>
{}</defs></svg>
<h1>{title}</h1>
<nav aria-labelledby="contents"><h2 id="contents">{}</h2>
<ol>
{}</ol></nav>
<main>
{}</main>
<script>
{PLAYER}</script>
</body>
</html>
"#,
            self.lang.id(),
            self.definitions.text,
            self.say(&msg!("book-contents")),
            self.contents,
            self.chapters,
        )
    }
}

fn size_attributes(width: i32, height: i32) -> String {
    format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#)
}

/// Without scripts or on paper the stills must tell the whole story: the last turn, and each with words of its own.
fn figure_turns(illustrator: &Illustrator) -> Result<Vec<usize>, Error> {
    let (script, history) = (&illustrator.replay.scenario.script, &illustrator.replay.history);
    if let Some(turn) = illustrator.chosen_turn() {
        return Ok(vec![history.turn_or_last(script, Some(turn))?]);
    }
    let has_words = |turn: usize| match turn.checked_sub(1).map(|index| &script.turns[index]) {
        None => script.turns.len() > 1 && !script.opening.caption.is_empty(),
        Some(turn) => !turn.note.caption.is_empty() || !turn.result.caption.is_empty(),
    };
    let last = history.turns.len();
    Ok((0..=last).filter(|&turn| turn == last || has_words(turn)).collect())
}
