//! A figure on the page: its boards as SVG, and all its words as the page's own text.

use std::fmt::Write;

use super::edition::as_sentence;
use crate::picture::content::figure::{Figure, Paragraph, Tone};
use crate::picture::layout::apart::StatusPart;
use crate::picture::layout::legend::Explained;
use crate::picture::scene::model::Scene;
use crate::picture::scene::svg::{self, Definitions, escape};
use crate::picture::style::look::Look;
use crate::picture::style::sizes::{SMALLEST_CELL, Size};
use crate::rules::Range;
use crate::scenario::notation::length::Length;
use crate::words::{Message, msg};

/// Pictures are drawn at twice the size that they have on a phone, where the text is 351 px wide.
const WIDTH: f64 = 702.0;
/// So that text is at least 11 px there.
const EM: f64 = 23.0;
/// What the coordinates and margins take of the width.
const BORDER_EMS: f64 = 3.2;
/// A picture's size on a screen with room.
const SHOWN: f64 = 0.66;

/// Sizes for the page. Those asked for on paper belong to the booklet.
pub fn for_screen(look: &Look, window: Range, largest_cell: f64) -> Look {
    let asked = |length: Option<Length>| match length {
        Some(Length::Pixels(pixels)) => Some(f64::from(pixels) / SHOWN),
        _ => None,
    };
    let across = window.cols() as f64;
    let fitting = (asked(look.size.width).unwrap_or(WIDTH) - BORDER_EMS * EM) / across;
    let cell = asked(look.size.cell).unwrap_or(fitting.min(largest_cell)).floor().max(SMALLEST_CELL.into());
    let em = (across * cell / (WIDTH / EM - BORDER_EMS)).max(EM).max(asked(look.size.text).unwrap_or(0.0));
    let size = Size {
        cell: Some(Length::Pixels(cell as u32)),
        text: Some(Length::Pixels(em.ceil() as u32)),
        is_shrunk: true,
        ..Size::default()
    };
    Look { size, ..look.clone() }
}

pub struct FigureWriter<'a> {
    pub definitions: &'a mut Definitions,
    pub explained: &'a mut Explained,
    pub look: &'a Look,
    /// Ends the ids within it.
    pub tag: String,
    /// The player's address, which a click on a board opens too.
    pub play: Option<String>,
}

impl FigureWriter<'_> {
    fn say(&self, message: &Message) -> String {
        escape(&self.look.lang.say(message))
    }

    fn svg(&mut self, scene: &Scene, part: &str, attributes: &str, words: &str) -> String {
        let (width, height) = (scene.width, scene.height);
        let [shown_width, shown_height] = [width, height].map(|side| (f64::from(side) * SHOWN).round());
        let layers = self.definitions.layers(scene, &format!("{}-{part}", self.tag));
        format!(
            r#"<svg {attributes} width="{shown_width}" height="{shown_height}" viewBox="0 0 {width} {height}">{words}{layers}</svg>"#
        )
    }

    /// All that is inside a `figure` element.
    pub fn write(&mut self, figure: &Figure, number: &str, name: &str) -> Result<String, Message> {
        let window = figure.window(self.look);
        let parts = figure.apart(&for_screen(self.look, window, 48.0), self.explained)?;
        let mut html = String::from("<div class=\"boards\">\n");
        for (index, (scene, heading)) in parts.boards.iter().enumerate() {
            let mut board = self.svg(scene, &index.to_string(), r#"role="img""#, &svg::words(scene));
            if let Some(play) = &self.play {
                board = format!(r#"<a href="{play}" tabindex="-1">{board}</a>"#);
            }
            let heading = if heading.is_empty() { String::new() } else { format!("<p>{}</p>", escape(heading)) };
            let _ = writeln!(html, "<div>{heading}<div class=\"board\">{board}</div></div>");
        }
        html += "</div>\n<figcaption>";
        let prose: String = parts.prose.iter().map(paragraph).collect();
        let name = escape(format!("{number} {}", as_sentence(name)).trim());
        let _ = write!(html, "<p><b>{name}</b>{prose}</p>");
        let status = String::from_iter(parts.status.iter().enumerate().map(|(index, part)| match part {
            StatusPart::Words(words) => escape(words),
            StatusPart::Die(face) => {
                self.svg(face, &format!("die{index}"), &format!(r#"role="img" aria-label="{}""#, face.title), "")
            }
        }));
        html.extend((!status.is_empty()).then(|| format!("<p class=\"status\">{status}</p>")));
        html += "<p class=\"legend\">";
        for (index, (sample, words)) in parts.legend.iter().enumerate() {
            let sample = self.svg(sample, &format!("key{index}"), r#"aria-hidden="true""#, "");
            let _ = write!(html, "<span>{sample}{}</span>", escape(words));
        }
        html += "</p><p class=\"tools\">";
        if let Some(play) = &self.play {
            let _ = write!(html, r#"<a class="play" href="{play}">{}</a>"#, self.say(&msg!("book-watch")));
        }
        if window.cols() > 14 {
            let _ = write!(html, r#"<label><input type="checkbox">{}</label>"#, self.say(&msg!("book-enlarge")));
        }
        Ok(html + "</p></figcaption>\n")
    }
}

fn paragraph(Paragraph { tone, text }: &Paragraph) -> String {
    let text = as_sentence(text).lines().map(escape).collect::<Vec<String>>().join("<br>");
    if *tone == Tone::Footnote { format!("<br>{text}") } else { format!(" {text}") }
}
