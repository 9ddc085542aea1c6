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
}
