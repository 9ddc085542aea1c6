//! Every message, in each language.

mod catalogue;
mod message;
pub mod phrases;
mod text;

pub use catalogue::Lang;
pub(crate) use message::msg;
pub use message::{Arg, Message};
pub use text::{Text, excerpt, printable};
