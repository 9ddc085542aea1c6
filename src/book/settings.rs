//! What an author sets: the book's front matter, and a figure's options after `?`.

use std::path::Path;

use crate::rules::Board;
use crate::scenario::notation::length::Length;
use crate::scenario::read::Reader;
use crate::scenario::{Problem, Source, View, names_theme_file, spelling, yaml};
use crate::words::{Message, excerpt, msg};

const SHEETS: [(&str, [f64; 2]); 3] = [("a5", [148.0, 210.0]), ("a4", [210.0, 297.0]), ("letter", [215.9, 279.4])];
const SHEET_MILLIMETRES: std::ops::RangeInclusive<f64> = 70.0..=1200.0;

pub struct FrontMatter {
    pub title: Option<String>,
    /// Width and height in millimetres.
    pub sheet: [f64; 2],
    pub view: View,
}

impl Default for FrontMatter {
    fn default() -> Self {
        Self { title: None, sheet: SHEETS[0].1, view: View::default() }
    }
}

impl FrontMatter {
    /// A theme file is looked for in `folder`.
    pub fn read(source: &Source, folder: &Path) -> Result<Self, Problem> {
        let Some(root) = yaml::parse(source)? else { return Ok(Self::default()) };
        let reader = Reader::new(source);
        let fields = reader.fields(&root, &["title", "lang", "paper", "theme", "cell", "text"], "title: Our rules")?;
        let view = with_theme_in(folder, reader.view(&fields, &Board::standard())?);
        let title = fields.read("title", |node| reader.text(node))?;
        let front = Self {
            title: title.and_then(|title| title.get(view.lang.unwrap_or_default()).map(str::to_owned)),
            sheet: fields.read("paper", |node| reader.parse(node, sheet))?.unwrap_or(SHEETS[0].1),
            view,
        };
        // Such a warning says that a title was cut short by `#`.
        reader.warnings.into_inner().into_iter().next().map_or(Ok(front), Err)
    }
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

/// Reads `turn=3&crop=auto&flip`.
pub fn figure_view(query: &str, board: &Board, folder: &Path) -> Result<View, Message> {
    let (mut view, mut seen) = (View::default(), Vec::new());
    for option in query.split('&').filter(|option| !option.is_empty()) {
        let (key, value) = option.split_once('=').unwrap_or((option, ""));
        let key = View::KEYS[spelling::one_of(key, &View::KEYS, msg!("what-key"))?];
        if seen.contains(&key) && !View::LISTS.contains(&key) {
            return Err(msg!("book-option-twice", key = key));
        } else if value.is_empty() && !View::SWITCHES.contains(&key) {
            return Err(msg!("book-option-empty", key = key));
        }
        view.set(key, if value.is_empty() { "true" } else { value }, board).map_err(|wrong| wrong.message)?;
        seen.push(key);
    }
    Ok(with_theme_in(folder, view))
}
