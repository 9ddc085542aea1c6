//! Reads a book's Markdown, with the scenarios and images that it names.

use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Tag, TagEnd};
use rustc_hash::FxHashMap;

use super::links::{Links, heading_id, scheme};
use super::text::{Text, is_scenario};
use super::{dialects, footnotes, html, images, private};
use crate::book::manuscript::{FigureOrder, Manuscript, Passage, Voice};
use crate::book::settings::{self, FrontMatter};
use crate::error::Error;
use crate::files::{Files, decoded, is_yaml};
use crate::limits;
use crate::scenario::{Problem, Scenario, Source, Span, spelling};
use crate::words::{Message, msg};

/// An image whose width over its height differs from the page's by less than this share has the page's shape.
const SAME_SHAPE: f64 = 0.06;

type Events = std::vec::IntoIter<(Passage, Range<usize>)>;

struct MarkdownReader<'a> {
    path: &'a Path,
    source: &'a Source,
    files: &'a dyn Files,
    text: Text,
    book: Manuscript,
    scenarios: FxHashMap<PathBuf, usize>,
    images: FxHashMap<PathBuf, usize>,
    links: Links<'a>,
    /// The ids of the headings so far, and how often each was asked for again.
    headings: FxHashMap<String, usize>,
    /// The elements that have begun and not ended.
    open: Vec<TagEnd>,
    /// They are set after the block in which they were named.
    waiting: Vec<Passage>,
}

pub fn read(path: &Path, bytes: &[u8], files: &dyn Files) -> Result<Manuscript, Error> {
    let name = path.display().to_string();
    let file = decoded(&name, bytes)?;
    let public = private::without_notes(&file).map_err(|problem| Error::at(&name, &file, problem))?;
    // Warnings quote their line, and a log may be published too.
    let source = Source::new(public.on_lines_of_file(), file.encoding);
    let at = |problem: Problem| Error::at(&name, &source, problem);
    let mut lines: Vec<&str> = public.text.split('\n').collect();
    let front = take_front_matter(&mut lines).map_err(at)?;
    let front = FrontMatter::read(&Source::new(front, source.encoding), folder_of(path)).map_err(at)?;
    let mut reader = MarkdownReader {
        path,
        source: &source,
        files,
        text: Text::new(&lines, public.line_numbers),
        book: Manuscript { front, ..Manuscript::default() },
        scenarios: FxHashMap::default(),
        images: FxHashMap::default(),
        links: Links::new(folder_of(path)),
        headings: FxHashMap::default(),
        open: Vec::new(),
        waiting: Vec::new(),
    };
    let read =
        reader.read().and_then(|()| reader.links.follow(&mut reader.book).map_err(at)).and_then(|()| reader.cover());
    let mut book = reader.book;
    read.map_err(|error| error.about(&name, book.front.view.lang))?;
    if book.text.is_empty() && book.cover.is_none() {
        return Err(at(Span::START.problem(msg!("book-empty"))));
    }
    footnotes::gather(&mut book);
    book.warnings.extend(reader.text.warnings);
    book.warnings.append(&mut book.front.unread);
    book.warnings.sort_by_key(|warning| (warning.span.line, warning.span.column));
    Ok(Manuscript { origin: Some((name, source)), ..book })
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

/// Both parts keep their line numbers.
fn take_front_matter(lines: &mut [&str]) -> Result<String, Problem> {
    let is_fence = |line: &&str| line.trim() == "---";
    let Some(start) = lines.iter().position(|line| !line.trim().is_empty()).filter(|&first| is_fence(&lines[first]))
    else {
        return Ok(String::new());
    };
    let length = lines[start + 1..].iter().position(|line| is_fence(line) || line.trim() == "...");
    let end = start + 1 + length.ok_or_else(|| Span::on_line(start + 1, 1, 3).problem(msg!("book-front-open")))?;
    let front = "\n".repeat(start + 1) + &lines[start + 1..end].join("\n");
    lines[..=end].fill("");
    Ok(front)
}

/// The words up to the end of the element that has just begun.
fn words_within<'a>(passages: impl Iterator<Item = &'a Passage>) -> (String, usize) {
    let (mut words, mut depth, mut count) = (String::new(), 0, 0);
    for passage in passages {
        count += 1;
        match passage {
            Passage::Markdown(Event::End(_)) if depth == 0 => break,
            Passage::Markdown(Event::End(_)) => depth -= 1,
            Passage::Markdown(Event::Start(_)) => depth += 1,
            Passage::Markdown(Event::Text(text) | Event::Code(text)) => words += text,
            Passage::Markdown(Event::SoftBreak | Event::HardBreak) => words.push(' '),
            _ => {}
        }
    }
    (words, count)
}

/// Those words, which are then passed over.
fn take_words(events: &mut Events) -> String {
    let (words, count) = words_within(events.as_slice().iter().map(|(passage, _)| passage));
    events.nth(count.saturating_sub(1));
    words
}

impl MarkdownReader<'_> {
    fn error(&self, place: Span, message: Message) -> Error {
        Error::at(&self.path.display().to_string(), self.source, place.problem(message))
    }

    fn load(&self, path: &Path, limit: usize, place: Span) -> Result<Vec<u8>, Error> {
        self.files.read(path, limit).map_err(|error| self.error(place, error.0.message))
    }

    fn read(&mut self) -> Result<(), Error> {
        let events = html::translated(self.text.events(), &mut self.text);
        let events = footnotes::without_unused(events, &mut self.text);
        let (mut events, mut block) = (dialects::translated(events, &mut self.text).into_iter(), 0);
        while let Some((passage, range)) = events.next() {
            block = if self.open.is_empty() { self.book.text.len() } else { block };
            let passage = match passage {
                Passage::Markdown(event) => self.event(event, &range, &mut events)?.map(Passage::Markdown),
                passage => Some(passage),
            };
            match &passage {
                Some(Passage::Markdown(Event::Start(tag))) => self.open.push(tag.to_end()),
                Some(Passage::Markdown(Event::End(_))) => _ = self.open.pop(),
                _ => {}
            }
            if self.open.len() > limits::NESTING {
                return Err(self.error(self.text.span(&range), msg!("limit-nesting", limit = limits::NESTING)));
            }
            self.book.text.extend(passage);
            if self.open.is_empty() {
                self.end_block(block);
            }
        }
        Ok(())
    }

    /// What the manuscript gets for it, if not a figure or an image.
    fn event(
        &mut self,
        event: Event<'static>,
        range: &Range<usize>,
        events: &mut Events,
    ) -> Result<Option<Event<'static>>, Error> {
        Ok(Some(match event {
            Event::Start(Tag::Image { ref dest_url, .. } | Tag::Link { ref dest_url, .. })
                if let Some(path) = self.links.sound(dest_url).filter(|path| !self.is_image(path)) =>
            {
                let words = take_words(events);
                self.voice(path, range);
                // Within a sentence the link's words are a part of that, and after one a label.
                let (before, after) = (self.text.all[..range.start].trim_end_matches(' '), &self.text.all[range.end..]);
                let next = after.chars().find(|&c| c == '\n' || !c.is_whitespace());
                let is_within = before.ends_with(char::is_alphabetic) || next.is_some_and(|c| !"[!\n".contains(c));
                return Ok(
                    (is_within && matches!(event, Event::Start(Tag::Link { .. }))).then(|| Event::Text(words.into()))
                );
            }
            Event::Start(Tag::Image { dest_url, title, link_type, .. }) => {
                let within = &events.as_slice()[..words_within(events.as_slice().iter().map(|(passage, _)| passage)).1];
                let is_image = |(passage, _): &&(Passage, _)| {
                    matches!(passage, Passage::Markdown(Event::Start(Tag::Image { .. })))
                };
                if let Some((_, inner)) = within.iter().find(is_image) {
                    self.text.warn(inner, msg!("book-image-in-name"));
                }
                let words = format!("{} {title}", take_words(events)).trim().to_owned();
                match self.image(&dest_url, words, self.text.span(range)) {
                    // Obsidian and HTML find files in more places than we do.
                    Err(error) if matches!(link_type, LinkType::WikiLink { .. } | LinkType::ShortcutUnknown) => {
                        self.text.warn(range, msg!("book-image-left", reason = error.0.message));
                        Event::Text(self.text.all[range.clone()].replace('\n', " ").into())
                    }
                    placed => return placed.map(|()| None),
                }
            }
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if is_scenario(&info) => {
                return self.fenced(&take_words(events), self.text.span(range)).map(|()| None);
            }
            Event::Start(Tag::Heading { level, id, classes, attrs }) => {
                let words = || words_within(events.as_slice().iter().map(|(passage, _)| passage)).0;
                let id = self.free_id(heading_id(&id.map_or_else(words, |id| id.to_string())));
                Event::Start(Tag::Heading { level, id: Some(id.into()), classes, attrs })
            }
            Event::Start(Tag::Link { link_type: LinkType::Email, dest_url, title, id }) => Event::Start(Tag::Link {
                link_type: LinkType::Inline,
                dest_url: format!("mailto:{dest_url}").into(),
                title,
                id,
            }),
            Event::Start(Tag::Link { link_type, ref dest_url, .. }) => {
                // Obsidian shows `[[#One]]` without its sign.
                if let (LinkType::WikiLink { has_pothole: false }, Some(heading), [(words, _), ..]) =
                    (link_type, dest_url.strip_prefix('#'), events.as_mut_slice())
                {
                    *words = Passage::Markdown(Event::Text(heading.to_owned().into()));
                }
                self.links.places.push((self.book.text.len(), self.text.span(range)));
                event
            }
            // The words between bare addresses share one range, which must not be searched for each of them.
            Event::Text(ref words) if !words.contains("](") => event,
            Event::Text(_) if self.is_broken_figure(range) => {
                return Err(self.error(self.text.span(range), msg!("book-broken-link")));
            }
            Event::Text(_) if self.is_broken_voice(range) => {
                self.text.warn(range, msg!("book-voice-spaces"));
                event
            }
            event => event,
        }))
    }

    /// An image is known by its first bytes, whatever its name ends in. Opening a recording also tells whoever watches the files of it.
    fn is_image(&self, path: &Path) -> bool {
        let mut start = Vec::new();
        self.files.open(path).is_ok_and(|file| file.take(32).read_to_end(&mut start).is_ok())
            && image::guess_format(&start).is_ok()
    }

    fn voice(&mut self, path: PathBuf, range: &Range<usize>) {
        let pictures_before = self.book.figures.len() + self.book.images.iter().map(|image| image.uses).sum::<usize>();
        self.book.voices.push(Voice {
            path,
            section: self.headings.len(),
            pictures_before,
            place: self.text.span(range),
        });
    }

    /// As on GitHub, the second "Example" is `example-1`.
    fn free_id(&mut self, wanted: String) -> String {
        let mut id = wanted.clone();
        while self.headings.contains_key(&id) {
            let again = self.headings.entry(wanted.clone()).and_modify(|again| *again += 1).or_default();
            id = format!("{wanted}-{again}");
        }
        self.headings.insert(id.clone(), 0);
        id
    }

    /// A space in a file's name makes plain text of what was meant for a figure, unless that is escaped or code.
    fn is_broken_figure(&self, range: &Range<usize>) -> bool {
        let typed = &self.text.all[range.clone()];
        let is_escaped = || self.text.all[..range.start].ends_with('\\') || typed.contains('\\');
        self.open.last() != Some(&TagEnd::CodeBlock) && typed.contains("](") && typed.contains(".yaml") && !is_escaped()
    }

    /// The same for a recording, whose name from a phone is full of spaces.
    fn is_broken_voice(&self, range: &Range<usize>) -> bool {
        let after = self.text.all[range.clone()].split_once("](").unwrap_or_default().1;
        let mut names = after.match_indices(')').map(|(end, _)| &after[..end]);
        self.open.last() != Some(&TagEnd::CodeBlock) && names.any(|name| self.links.sound(name).is_some())
    }

    /// A paragraph that held only figures or voices leaves nothing behind.
    fn end_block(&mut self, start: usize) {
        let is_blank = |passage: &Passage| match passage {
            Passage::Markdown(Event::Text(text)) => text.trim().is_empty(),
            Passage::Markdown(
                Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) | Event::SoftBreak | Event::HardBreak,
            ) => true,
            _ => false,
        };
        if self.book.text[start..].iter().all(is_blank) {
            self.book.text.truncate(start);
        }
        self.book.text.append(&mut self.waiting);
    }

    fn image(&mut self, address: &str, words: String, place: Span) -> Result<(), Error> {
        if scheme(address).is_some() {
            return Err(self.error(place, msg!("book-remote-image")));
        }
        let (path, query) = self.links.target(address);
        if is_yaml(&path) {
            return self.scenario(path, &query, words, place);
        }
        let (name, options) = address.split_once('?').unwrap_or((address, ""));
        if let Some(colour) = spelling::colour(name).ok().filter(|_| self.files.open(&path).is_err()) {
            self.book.warnings.extend((!options.is_empty()).then(|| place.problem(msg!("book-piece-size"))));
            self.book.text.push(Passage::Piece(colour, words));
            return Ok(());
        }
        let (image, extent) = (self.load_image(&path, place)?, images::extent(&query));
        self.book.warnings.extend(extent.clone().err().map(|why| place.problem(why)));
        self.book.text.push(Passage::Image { index: image, words, extent: extent.unwrap_or_default() });
        Ok(())
    }

    fn scenario(&mut self, path: PathBuf, query: &str, words: String, place: Span) -> Result<(), Error> {
        if !self.scenarios.contains_key(&path) {
            self.book.scenarios.push(Scenario::from_bytes(&path, &self.load(&path, limits::FILE_BYTES, place)?)?);
            self.scenarios.insert(path.clone(), self.book.scenarios.len() - 1);
        }
        let (sizes, options): (Vec<&str>, Vec<&str>) =
            query.split('&').partition(|option| option.starts_with("width=") || option.starts_with("height="));
        self.book.warnings.extend(sizes.first().map(|_| place.problem(msg!("book-figure-size"))));
        let number = self.book.figures.len();
        self.figure(self.scenarios[&path], &options.join("&"), words, place)?;
        self.links.figures.entry((path, options.join("&"))).or_insert(number);
        let is_in_table = self.open.contains(&TagEnd::TableCell);
        if is_in_table || self.open.iter().any(|open| matches!(open, TagEnd::BlockQuote(Some(_)))) {
            self.waiting.pop();
            self.book.figures[number].is_numbered = !is_in_table;
            self.book.text.push(Passage::FigureInCell(number));
        } else if self.open.len() > 1 {
            // In a list, the figure's name holds its place.
            self.book.text.push(Passage::Reference(number));
        }
        Ok(())
    }

    /// Gives its place in the book's list, where a copy of it may be already.
    fn load_image(&mut self, path: &Path, place: Span) -> Result<usize, Error> {
        if !self.images.contains_key(path) {
            let bytes = self.load(path, limits::PHOTO_MEGABYTES << 20, place)?;
            let (image, warning) = images::read(path, &bytes).map_err(|why| self.error(place, why))?;
            self.book.warnings.extend(warning.map(|warning| place.problem(warning)));
            let same = self.book.images.iter().position(|known| known.bytes == image.bytes);
            if same.is_none() {
                self.book.images.push(image);
            }
            self.images.insert(path.to_owned(), same.unwrap_or(self.book.images.len() - 1));
        }
        self.book.images[self.images[path]].uses += 1;
        Ok(self.images[path])
    }

    /// That which the front matter names, or else an image of the page's shape that stands alone before all text.
    fn cover(&mut self) -> Result<(), Error> {
        let [width, height] = self.book.front.sheet;
        let fits = |book: &Manuscript, index: usize| {
            book.images[index].shape.map(|it| (it * height / width - 1.0).abs() < SAME_SHAPE)
        };
        if let Some((name, place)) = self.book.front.cover.clone() {
            let index = self.load_image(&folder_of(self.path).join(name), place)?;
            self.book.cover = Some((index, String::new()));
            self.book
                .warnings
                .extend((fits(&self.book, index) == Some(false)).then(|| place.problem(msg!("book-cover-cut"))));
        } else if let [
            Passage::Markdown(Event::Start(Tag::Paragraph)),
            Passage::Image { index, words, extent: None },
            Passage::Markdown(Event::End(_)),
            ..,
        ] = &self.book.text[..]
            && fits(&self.book, *index) == Some(true)
        {
            self.book.cover = Some((*index, words.clone()));
            self.book.text.drain(..3);
        }
        Ok(())
    }

    fn fenced(&mut self, yaml: &str, place: Span) -> Result<(), Error> {
        let mut block = Source::new(yaml.to_owned(), self.source.encoding);
        block.lines_before = place.line;
        self.book.scenarios.push(Scenario::from_source(self.path, block)?);
        self.figure(self.book.scenarios.len() - 1, "", String::new(), place)?;
        self.book.figures.last_mut().into_iter().for_each(|order| order.is_fenced = true);
        Ok(())
    }

    fn figure(&mut self, scenario: usize, query: &str, name: String, place: Span) -> Result<(), Error> {
        let board = self.book.scenarios[scenario].script.position.board();
        let (view, turns) =
            settings::figure_options(query, board, folder_of(self.path)).map_err(|why| self.error(place, why))?;
        self.waiting.push(Passage::Figure(self.book.figures.len()));
        self.book.figures.push(FigureOrder { scenario, view, turns, name, place, is_fenced: false, is_numbered: true });
        Ok(())
    }
}
