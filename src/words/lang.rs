//! The languages.

/// The language of pictures and reports.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Russian.
    Ru,
}

impl Lang {
    pub(crate) const ALL: [Lang; 2] = [Self::En, Self::Ru];

    pub(crate) fn id(self) -> &'static str {
        ["en", "ru"][self as usize]
    }

    /// Of a text that names none. Cells are named in Latin letters, so those count for less.
    pub(crate) fn of(text: &str) -> Self {
        let cyrillic = text.chars().filter(|c| ('\u{400}'..='\u{4ff}').contains(c)).count();
        if cyrillic * 2 > text.chars().filter(char::is_ascii_alphabetic).count() { Self::Ru } else { Self::En }
    }
}
