//! Reads a book's Markdown, with the scenarios and images that it names.

use std::ops::Range;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Parser, Tag, TagEnd, TextMergeWithOffset};
use rustc_hash::{FxHashMap, FxHashSet};

use super::links::{Links, heading_id, scheme};
use super::manuscript::{FigureOrder, LocalImage, Manuscript, Passage};
use super::settings::{self, FrontMatter};
use crate::error::Error;
use crate::files::{Files, decoded, has_extension, is_yaml};
use crate::limits;
use crate::scenario::{Problem, Scenario, Source, Span};
use crate::words::{Message, msg};

type Events = std::vec::IntoIter<(Event<'static>, Range<usize>)>;

struct MarkdownReader<'a> {
    path: &'a Path,
    source: &'a Source,
    files: &'a dyn Files,
    text: &'a str,
    line_starts: Vec<usize>,
    book: Manuscript,
    scenarios: FxHashMap<PathBuf, usize>,
    images: FxHashMap<PathBuf, usize>,
    links: Links<'a>,
    /// They are set after the block in which they were named.
    waiting: Vec<Passage>,
}

pub fn read(path: &Path, bytes: &[u8], files: &dyn Files) -> Result<Manuscript, Error> {
    let name = path.display().to_string();
    let source = decoded(&name, bytes)?;
    let at = |problem: Problem| Error::at(&name, &source, problem);
    let mut lines: Vec<&str> = source.lines().collect();
    let front = take_front_matter(&mut lines).map_err(at)?;
    let front = FrontMatter::read(&Source::new(front, source.encoding), folder_of(path)).map_err(at)?;
    let text = lines.into_iter().map(with_plain_marker).collect::<Vec<String>>().join("\n");
    let mut reader = MarkdownReader {
        path,
        source: &source,
        files,
        text: &text,
        line_starts: [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect(),
        book: Manuscript { front, ..Manuscript::default() },
        scenarios: FxHashMap::default(),
        images: FxHashMap::default(),
        links: Links::new(folder_of(path)),
        waiting: Vec::new(),
    };
    let read = reader.read().and_then(|()| reader.links.follow(&mut reader.book).map_err(at));
    let book = reader.book;
    read.map_err(|error| error.about(&name, book.front.view.lang))?;
    if book.text.is_empty() {
        return Err(at(Span::START.problem(msg!("book-empty"))));
    }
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

/// After `#` or a list's marker, a no-break space would turn the line into plain text.
fn with_plain_marker(line: &str) -> String {
    let (marker, words) =
        line.split_at(line.find(|c: char| !c.is_ascii_digit() && !"#>-*+.) \u{a0}".contains(c)).unwrap_or(line.len()));
    marker.replace('\u{a0}', " ") + words
}

/// The words up to the end of the element that has just begun.
fn words_within(events: &mut Events) -> String {
    let (mut words, mut depth) = (String::new(), 0);
    for (event, _) in events {
        match event {
            Event::End(_) if depth == 0 => break,
            Event::End(_) => depth -= 1,
            Event::Start(_) => depth += 1,
            Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => words += &text,
            _ => words.push(' '),
        }
    }
    words
}

impl MarkdownReader<'_> {
    fn span(&self, range: &Range<usize>) -> Span {
        let line = self.line_starts.partition_point(|&start| start <= range.start);
        let column = self.text[self.line_starts[line - 1]..range.start].chars().count() + 1;
        Span::on_line(line, column, self.text[range.clone()].chars().take_while(|&c| c != '\n').count())
    }

    fn error(&self, place: Span, message: Message) -> Error {
        Error::at(&self.path.display().to_string(), self.source, place.problem(message))
    }

    fn load(&self, path: &Path, limit: usize, place: Span) -> Result<Vec<u8>, Error> {
        self.files.read(path, limit).map_err(|error| self.error(place, error.0.message))
    }

    fn read(&mut self) -> Result<(), Error> {
        use pulldown_cmark::Options as Syntax;
        let parser =
            Parser::new_ext(self.text, Syntax::ENABLE_TABLES | Syntax::ENABLE_STRIKETHROUGH | Syntax::ENABLE_FOOTNOTES);
        let events =
            TextMergeWithOffset::new(parser.into_offset_iter()).map(|(event, range)| (event.into_static(), range));
        let mut events = events.collect::<Vec<_>>().into_iter();
        let (mut depth, mut block, mut ids) = (0, 0, FxHashSet::default());
        while let Some((event, range)) = events.next() {
            let place = || self.span(&range);
            block = if depth == 0 { self.book.text.len() } else { block };
            let event = match event {
                Event::Start(Tag::Image { dest_url, title, .. }) => {
                    let words = format!("{} {title}", words_within(&mut events)).trim().to_owned();
                    self.image(&dest_url, words, place(), depth > 1)?;
                    continue;
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))
                    if info.trim().eq_ignore_ascii_case("batog") =>
                {
                    self.fenced(&words_within(&mut events), place())?;
                    self.book.text.extend(self.waiting.drain(..if depth == 0 { self.waiting.len() } else { 0 }));
                    continue;
                }
                Event::Start(Tag::Heading { level, classes, attrs, .. }) => {
                    let within = events
                        .as_slice()
                        .iter()
                        .take_while(|(event, _)| !matches!(event, Event::End(TagEnd::Heading(_))));
                    let id = heading_id(&words_within(&mut within.cloned().collect::<Vec<_>>().into_iter()));
                    let id = Some(id).filter(|id| ids.insert(id.clone()));
                    let id = id.unwrap_or_else(|| format!("again-{}", range.start));
                    Event::Start(Tag::Heading { level, id: Some(id.into()), classes, attrs })
                }
                Event::Start(Tag::Link { link_type: LinkType::Email, dest_url, title, id }) => {
                    Event::Start(Tag::Link {
                        link_type: LinkType::Inline,
                        dest_url: format!("mailto:{dest_url}").into(),
                        title,
                        id,
                    })
                }
                link @ Event::Start(Tag::Link { .. }) => {
                    let place = place();
                    self.links.places.push((self.book.text.len(), place));
                    link
                }
                Event::Text(text) if self.is_broken_figure(&text, &range) => {
                    return Err(self.error(place(), msg!("book-broken-link")));
                }
                Event::Html(text) | Event::InlineHtml(text) => Event::Text(text),
                Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
                Event::End(TagEnd::HtmlBlock) => Event::End(TagEnd::Paragraph),
                event => event,
            };
            depth = depth + usize::from(matches!(event, Event::Start(_))) - usize::from(matches!(event, Event::End(_)));
            if depth > limits::NESTING {
                return Err(self.error(self.span(&range), msg!("limit-nesting", limit = limits::NESTING)));
            }
            self.book.text.push(Passage::Markdown(event));
            if depth == 0 {
                self.end_block(block);
            }
        }
        Ok(())
    }

    /// A space in a file's name makes plain text of what was meant for a figure, unless that is escaped or code.
    fn is_broken_figure(&self, text: &str, range: &Range<usize>) -> bool {
        let is_code = matches!(self.book.text.last(), Some(Passage::Markdown(Event::Start(Tag::CodeBlock(_)))));
        let is_escaped = self.text[..range.start].ends_with('\\') || self.text[range.clone()].contains('\\');
        text.contains("](") && text.contains(".yaml") && !is_code && !is_escaped
    }

    /// A paragraph that held only figures leaves nothing behind.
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

    fn image(&mut self, address: &str, words: String, place: Span, is_nested: bool) -> Result<(), Error> {
        if scheme(address).is_some() {
            return Err(self.error(place, msg!("book-remote-image")));
        }
        let (path, query) = self.links.target(address);
        if is_yaml(&path) {
            if !self.scenarios.contains_key(&path) {
                self.book.scenarios.push(Scenario::from_bytes(&path, &self.load(&path, limits::FILE_BYTES, place)?)?);
                self.scenarios.insert(path.clone(), self.book.scenarios.len() - 1);
            }
            // In a list or a table, the figure's name holds its place.
            self.book.text.extend(is_nested.then_some(Passage::Reference(self.book.figures.len())));
            self.links.figures.entry((path.clone(), query.clone())).or_insert(self.book.figures.len());
            return self.figure(self.scenarios[&path], &query, words, place);
        }
        let image = match self.images.get(&path) {
            Some(&known) => known,
            None => self.load_image(&path, place)?,
        };
        self.images.insert(path, image);
        self.book.images[image].uses += 1;
        self.book.text.push(Passage::Image(image, words));
        Ok(())
    }

    /// Gives its place in the book's list, where a copy of it may be already.
    fn load_image(&mut self, path: &Path, place: Span) -> Result<usize, Error> {
        let bytes = self.load(path, limits::IMAGE_MEGABYTES << 20, place)?;
        if let Some(same) = self.book.images.iter().position(|image| image.bytes == bytes) {
            return Ok(same);
        }
        use image::ImageFormat::{Gif, Jpeg, Png, WebP};
        let (extension, media_type) = match image::guess_format(&bytes) {
            _ if bytes.len() > limits::IMAGE_MEGABYTES << 20 => {
                return Err(self.error(place, msg!("limit-theme-file", limit = limits::IMAGE_MEGABYTES)));
            }
            Ok(format @ (Gif | Jpeg | Png | WebP)) => (format.extensions_str()[0], format.to_mime_type()),
            _ if has_extension(path, "svg") => ("svg", "image/svg+xml"),
            _ => return Err(self.error(place, msg!("book-bad-image"))),
        };
        self.book.images.push(LocalImage { bytes, extension, media_type, uses: 0 });
        Ok(self.book.images.len() - 1)
    }

    fn fenced(&mut self, yaml: &str, place: Span) -> Result<(), Error> {
        let mut block = Source::new(yaml.to_owned(), self.source.encoding);
        block.lines_before = place.line;
        self.book.scenarios.push(Scenario::from_source(self.path, block)?);
        self.figure(self.book.scenarios.len() - 1, "", String::new(), place)
    }

    fn figure(&mut self, scenario: usize, query: &str, name: String, place: Span) -> Result<(), Error> {
        let board = self.book.scenarios[scenario].script.position.board();
        let view = settings::figure_view(query, board, folder_of(self.path)).map_err(|why| self.error(place, why))?;
        self.waiting.push(Passage::Figure(self.book.figures.len()));
        self.book.figures.push(FigureOrder { scenario, view, name, place });
        Ok(())
    }
}
