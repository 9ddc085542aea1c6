//! Bytes to a tree of values that know their place. Only this folder knows the parser.

mod decode;
mod mend;
mod syntax;
mod tree;

pub use decode::decode;
pub use syntax::lacks_space_after_colon;
pub use tree::{Document, Layout, Node, Style, Value, parse, parse_to_edit};
