//! How large a job may be. Past one of these, a refusal names it.

pub const FILE_MEGABYTES: usize = 4;
pub const FILE_BYTES: usize = FILE_MEGABYTES << 20;
pub const NESTING: usize = 32;
pub const VALUES: usize = 1_000_000;
/// With every range expanded: twice what it takes to list all pieces in all turns.
pub const CELLS_NAMED: usize = 2 * PIECES * TURNS;
pub const BOARD_SIDE: usize = 128;
pub const PIECES: usize = 2_000;
/// With those of the variations.
pub const TURNS: usize = 10_000;
/// Of one turn: a letter for each.
pub const VARIATIONS: usize = 26;
/// Variations within variations. Each level takes four of [`NESTING`].
pub const VARIATION_DEPTH: usize = 5;
pub const TEXT_CHARACTERS: usize = 2_000;
pub const PICTURE_MEGAPIXELS: usize = 100;
pub const HOLD_SECONDS: usize = 600;
/// The most that a GIF can be wide or high.
pub const PICTURE_SIDE: usize = 65_000;
/// What the highest level of H.264 takes.
pub const VIDEO_MEGAPIXELS: usize = 35;
pub const VIDEO_SIDE: usize = 16_384;
/// A camera of "200 megapixels" gives up to 16,384×12,288, which is a little more.
pub const PHOTO_MEGAPIXELS: usize = 202;
/// Of any image of the user's.
pub const PHOTO_MEGABYTES: usize = 200;
pub const FONT_MEGABYTES: usize = 32;
pub const ARTWORK_MEGABYTES: usize = 1;
/// Elements within elements, and links that lead on from one another.
pub const ARTWORK_NESTING: usize = 200;
/// With every link and style written out.
pub const ARTWORK_UNFOLDED_MEGABYTES: usize = 16;
/// In areas of the piece: all that is painted, and all that is in memory at once.
pub const ARTWORK_AREAS_PAINTED: usize = 10_000;
pub const ARTWORK_AREAS_HELD: usize = 1_000;
/// How far from the piece anything may lie, in its widths.
pub const ARTWORK_REACH: usize = 10_000;
