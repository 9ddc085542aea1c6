//! Where the Markdown's links lead: to figures, headings and the web.

use std::path::{Path, PathBuf};

use image::ImageFormat;
use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, LinkType, Tag, TagEnd};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::book::manuscript::{Manuscript, Passage, figure_id};
use crate::files::{has_extension, is_yaml};
use crate::scenario::{Problem, Span};
use crate::words::{excerpt, msg};

/// A link to one of these is meant for a reader, and an image of these for the page. Any other file may be a recording, which is for ffmpeg to say.
const DOCUMENTS: [&str; 14] =
    ["md", "markdown", "html", "htm", "pdf", "txt", "doc", "docx", "odt", "zip", "svg", "svgz", "heic", "heif"];

/// A scenario's path, and its options in alphabetical order.
type Target = (PathBuf, String);

/// A link may point forwards, so all are followed once the text has been read.
pub struct Links<'a> {
    folder: &'a Path,
    /// The first figure of each target.
    pub figures: FxHashMap<Target, usize>,
    /// Each link's place in the manuscript's text and in the file.
    pub places: Vec<(usize, Span)>,
}

pub fn scheme(address: &str) -> Option<String> {
    let (scheme, _) = address.split_once(':')?;
    (scheme.len() > 1 && !scheme.contains(['/', '?', '#'])).then(|| scheme.to_lowercase())
}

/// As on GitHub, so that a link to a heading works in both places.
pub fn heading_id(words: &str) -> String {
    let slug = words.to_lowercase().replace(' ', "-");
    format!("to-{}", slug.replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', ""))
}

impl<'a> Links<'a> {
    pub fn new(folder: &'a Path) -> Self {
        Self { folder, figures: FxHashMap::default(), places: Vec::new() }
    }

    pub fn target(&self, address: &str) -> Target {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let [path, query] = [path, query].map(|part| percent_decode_str(part).decode_utf8_lossy());
        let mut options: Vec<&str> = query.split('&').collect();
        options.sort_unstable();
        (self.folder.join(path.trim_start_matches("./")), options.join("&"))
    }

    /// The file that an address names, if it may be a recording.
    pub fn sound(&self, address: &str) -> Option<PathBuf> {
        let path = self.target(address).0;
        let page = self.target(address.split('#').next().unwrap_or_default()).0;
        let is_known = is_yaml(&page)
            || ImageFormat::from_path(&page).is_ok()
            || DOCUMENTS.iter().any(|kind| has_extension(&page, kind));
        // A note of Obsidian's may have a full stop in its name.
        let has_ending = path.extension().is_some_and(|ending| {
            let ending = ending.to_string_lossy();
            ending.chars().all(|c| c.is_ascii_alphanumeric()) && ending.contains(char::is_alphabetic)
        });
        Some(path).filter(|_| scheme(address).is_none() && !address.starts_with('#') && has_ending && !is_known)
    }

    /// Without options, a link may also mean the only figure of its file, or the only one outside tables.
    fn figure_at(&self, target: &Target, book: &Manuscript) -> Option<usize> {
        let only = |may_be_in_table: bool| {
            let mut of_file = self.figures.iter().filter(|&((path, _), &figure)| {
                *path == target.0 && target.1.is_empty() && (may_be_in_table || book.figures[figure].is_numbered)
            });
            of_file.next().filter(|_| of_file.next().is_none()).map(|(_, &figure)| figure)
        };
        self.figures.get(target).copied().or_else(|| only(true)).or_else(|| only(false))
    }

    pub fn follow(&self, book: &mut Manuscript) -> Result<(), Problem> {
        let headings: FxHashSet<String> = book.headlines().into_iter().map(|headline| headline.id).collect();
        for &(index, place) in &self.places {
            match self.follow_one(book, &headings, index, place) {
                // Obsidian links to other notes, which a book does not have.
                Err(_)
                    if matches!(
                        book.text[index],
                        Passage::Markdown(Event::Start(Tag::Link { link_type: LinkType::WikiLink { .. }, .. }))
                    ) =>
                {
                    let is_end =
                        |passage: &&mut Passage| matches!(passage, Passage::Markdown(Event::End(TagEnd::Link)));
                    book.text[index..].iter_mut().filter(is_end).take(1).for_each(|end| *end = Passage::nothing());
                    book.text[index] = Passage::nothing();
                    book.warnings.push(place.problem(msg!("book-other-note")));
                }
                followed => followed?,
            }
        }
        Ok(())
    }

    fn follow_one(
        &self,
        book: &mut Manuscript,
        headings: &FxHashSet<String>,
        index: usize,
        place: Span,
    ) -> Result<(), Problem> {
        let Passage::Markdown(Event::Start(Tag::Link { dest_url, .. })) = &book.text[index] else { return Ok(()) };
        let is_empty = matches!(book.text[index + 1], Passage::Markdown(Event::End(_)));
        let (target, missing) =
            (self.target(dest_url), |id: &'static str| place.problem(msg!(id, target = excerpt(dest_url))));
        let address = match (scheme(dest_url).as_deref(), dest_url.strip_prefix('#')) {
            (None, None) if is_yaml(&target.0) => {
                let figure = self.figure_at(&target, book).ok_or_else(|| missing("book-no-figure"))?;
                if is_empty {
                    book.text[index] = Passage::Reference(figure);
                    book.text[index + 1] = Passage::nothing();
                    book.figures[figure].is_numbered = true;
                    return Ok(());
                }
                format!("#{}", figure_id(figure))
            }
            _ if is_empty => return Err(missing("book-no-figure")),
            (Some("http" | "https" | "mailto"), _) => return Ok(()),
            (None, Some(heading)) => {
                let id = heading_id(&percent_decode_str(heading).decode_utf8_lossy());
                format!("#{}", headings.get(&id).ok_or_else(|| missing("book-no-heading"))?)
            }
            _ => return Err(missing("book-bad-link")),
        };
        if let Passage::Markdown(Event::Start(Tag::Link { dest_url, .. })) = &mut book.text[index] {
            *dest_url = address.into();
        }
        Ok(())
    }
}
