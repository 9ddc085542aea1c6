//! What an author sets: the book's front matter, and a figure's options after `?`.

use std::ops::RangeInclusive;
use std::path::Path;

use crate::limits;
use crate::rules::Board;
use crate::scenario::notation::length::Length;
use crate::scenario::read::Reader;
use crate::scenario::yaml::{Node, Value};
use crate::scenario::{Address, Problem, Source, Span, View, names_theme_file, spelling, yaml};
use crate::words::{Message, excerpt, msg};

pub const A4: [f64; 2] = [210.0, 297.0];
const SHEETS: [(&str, [f64; 2]); 3] = [("a5", [148.0, 210.0]), ("a4", A4), ("letter", [215.9, 279.4])];
const SHEET_MILLIMETRES: RangeInclusive<f64> = 70.0..=1200.0;

/// A slip for one of these is an error. The other options of `view` are ours too.
const KEYS: [&str; 12] =
    ["title", "author", "date", "lang", "paper", "margin", "bleed", "cover", "contents", "theme", "cell", "text"];
const LARGEST_BLEED: f64 = 25.0;

/// Lengths are in millimetres.
pub struct FrontMatter {
    pub title: Option<String>,
    /// The authors, and then the date.
    pub byline: Vec<String>,
    /// Width and height.
    pub sheet: [f64; 2],
    pub margin: Option<f64>,
    /// With it, the book is made for a press.
    pub bleed: Option<f64>,
    /// An image's path, and where it is named.
    pub cover: Option<(String, Span)>,
    pub has_contents: bool,
    pub view: View,
    /// About the keys that are other programs'.
    pub note: Option<Problem>,
    /// About each option for the figures that has a value which is not ours.
    pub unread: Vec<Problem>,
}

impl Default for FrontMatter {
    fn default() -> Self {
        let (title, byline, margin, bleed, cover, view, note, unread) = Default::default();
        Self { title, byline, sheet: SHEETS[0].1, margin, bleed, cover, has_contents: true, view, note, unread }
    }
}

fn is_slip_for(typed: &str, name: &str) -> bool {
    strsim::damerau_levenshtein(typed, name) <= 1 + usize::from(name.len() > 6)
}

/// One of ours, or a slip for one.
fn is_meant_for_us(key: &Node) -> bool {
    let typed = spelling::word(key.text().unwrap_or_default());
    typed.contains(':') || KEYS.iter().any(|name| is_slip_for(&typed, name) || spelling::is_key(&typed, name))
}

#[derive(Default)]
struct Sifted {
    ours: Vec<Node>,
    /// Other programs' keys.
    foreign: Vec<Node>,
    unread: Vec<Problem>,
}

/// Why `value` will not do for that option of `view`, if it will not.
fn fault_of(key: &str, value: &Node, board: &Board) -> Option<Message> {
    let values = if View::LISTS.contains(&key) { value.items() } else { std::slice::from_ref(value) };
    let mut view = View::default();
    values.iter().find_map(|value| match value.text() {
        Some(text) => view.set(key, text, board).err().map(|wrong| wrong.message),
        None => Some(msg!("book-option-empty", key = key)),
    })
}

/// `entries` are keys and values by turns.
fn sifted(entries: &[Node], board: &Board) -> Sifted {
    let mut sifted = Sifted::default();
    for pair in entries.chunks_exact(2) {
        let (key, value) = (&pair[0], &pair[1]);
        let typed = spelling::word(key.text().unwrap_or_default());
        let option = View::KEYS.into_iter().find(|name| spelling::is_key(&typed, name));
        match option {
            // Templates leave these empty.
            _ if matches!((key.text(), &value.value), (Some("author" | "date"), Value::Missing)) => {}
            _ if is_meant_for_us(key) => sifted.ours.extend_from_slice(pair),
            // Other programs have such keys too, as MkDocs has `hide: [toc]`, so a strange value stops no book.
            Some(option) => match fault_of(option, value, board) {
                Some(reason) => {
                    sifted.unread.push(value.span.problem(msg!("book-option-unread", key = option, reason = reason)))
                }
                None => sifted.ours.extend_from_slice(pair),
            },
            // Short ones are too like other words.
            None => match View::KEYS.into_iter().find(|name| name.len() > 4 && is_slip_for(&typed, name)) {
                Some(meant) => sifted.unread.push(key.span.problem(msg!(
                    "book-option-unread",
                    key = excerpt(&typed),
                    reason = msg!("book-did-you-mean", key = meant)
                ))),
                None => sifted.foreign.push(key.clone()),
            },
        }
    }
    sifted
}

impl FrontMatter {
    /// A theme file is looked for in `folder`.
    pub fn read(source: &Source, folder: &Path) -> Result<Self, Problem> {
        let Some(root) = yaml::parse(source)? else { return Ok(Self::default()) };
        let any_board = Board::plain(limits::BOARD_SIDE as u8, limits::BOARD_SIDE as u8);
        let (ours, foreign, unread) = match &root.value {
            Value::Map(entries, layout) => {
                let Sifted { ours, foreign, unread } = sifted(entries, &any_board);
                (Node { value: Value::Map(ours.into(), *layout), span: root.span }, foreign, unread)
            }
            _ => (root, Vec::new(), Vec::new()),
        };
        let known = Vec::from_iter(KEYS.into_iter().chain(View::KEYS.into_iter().filter(|key| !KEYS.contains(key))));
        let reader = Reader::new(source);
        let fields = reader.fields(&ours, &known, "title: Our rules")?;
        let view = with_theme_in(folder, reader.view(&fields, &any_board)?);
        let words =
            |node: &Node| Ok(reader.text(node)?.get(view.lang.unwrap_or_default()).unwrap_or_default().to_owned());
        let byline = ["author", "date"].into_iter().filter_map(|key| fields.get(key)).flat_map(Node::items);
        let sheet = fields.read("paper", |node| reader.parse(node, sheet))?.unwrap_or(SHEETS[0].1);
        let length = |key, most: f64| fields.read(key, |node| reader.parse(node, |text| length_up_to(text, most)));
        let keys = Vec::from_iter(foreign.iter().map(|key| excerpt(key.text().unwrap_or_default())));
        let front = Self {
            title: fields.read("title", words)?.filter(|title| !title.is_empty()),
            byline: byline.map(words).collect::<Result<_, Problem>>()?,
            sheet,
            margin: length("margin", (sheet[0].min(sheet[1]) / 4.0).floor())?,
            bleed: length("bleed", LARGEST_BLEED)?,
            cover: fields.read("cover", |node| Ok((reader.scalar(node)?.trim().to_owned(), node.span)))?,
            has_contents: fields.read("contents", |node| reader.flag(node))?.unwrap_or(true),
            note: foreign.first().map(|key| key.span.problem(msg!("book-other-keys", keys = keys, known = &known[..]))),
            unread,
            view: view.clone(),
        };
        // Such a warning says that a title was cut short by `#`.
        reader.warnings.into_inner().into_iter().next().map_or(Ok(front), Err)
    }
}

fn length_up_to(text: &str, most: f64) -> Result<f64, Message> {
    let is_zero = text.trim_end_matches(char::is_alphabetic).trim() == "0";
    let length = if is_zero { Some(0.0) } else { Length::parse(text).ok().and_then(Length::millimetres) };
    length
        .filter(|&length| length <= most)
        .ok_or_else(|| msg!("book-bad-length", text = excerpt(text), most = most as usize))
}

fn sheet(text: &str) -> Result<[f64; 2], Message> {
    let latin = |c| if c == '×' { 'x' } else { spelling::latin_letter(c).unwrap_or(c) };
    let name: String = text.trim().to_lowercase().chars().map(latin).collect();
    let measured = || {
        let (width, height) = text.split_once(['x', 'X', '×', 'х', 'Х'])?;
        let unit = height.trim_start_matches(|c: char| !c.is_alphabetic());
        let side =
            |text: &str| Length::parse(text.trim()).ok()?.millimetres().filter(|side| SHEET_MILLIMETRES.contains(side));
        Some([side(width).or_else(|| side(&format!("{}{unit}", width.trim())))?, side(height)?])
    };
    let named = SHEETS.iter().find(|(known, _)| *known == name).map(|(_, size)| *size);
    named.or_else(measured).ok_or_else(|| msg!("book-bad-paper", text = excerpt(text)))
}

fn with_theme_in(folder: &Path, view: View) -> View {
    let found = |name: String| if names_theme_file(&name) { folder.join(name).display().to_string() } else { name };
    View { theme: view.theme.map(found), ..view }
}

/// Reads `turn=3&crop=auto&flip`, and `turns=3-5`.
pub fn figure_options(
    query: &str,
    board: &Board,
    folder: &Path,
) -> Result<(View, Option<RangeInclusive<Address>>), Message> {
    let (mut view, mut turns, mut seen) = (View::default(), None, Vec::new());
    let keys = [&View::KEYS[..], &["turns"]].concat();
    for option in query.split('&').filter(|option| !option.is_empty()) {
        let (key, value) = option.split_once('=').unwrap_or((option, ""));
        let key = keys[spelling::one_of(key, &keys, msg!("what-key"))?];
        if seen.contains(&key) && !View::LISTS.contains(&key) {
            return Err(msg!("book-option-twice", key = key));
        } else if value.is_empty() && !View::SWITCHES.contains(&key) {
            return Err(msg!("book-option-empty", key = key));
        } else if key == "turns" {
            turns = Some(Address::parse_range(value)?);
        } else {
            view.set(key, if value.is_empty() { "true" } else { value }, board).map_err(|wrong| wrong.message)?;
        }
        seen.push(key);
    }
    Ok((with_theme_in(folder, view), turns))
}
