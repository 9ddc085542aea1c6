//! Places in the publisher's text.

/// A paragraph of the rulebook, counted from the first under its heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Paragraph(pub usize);
