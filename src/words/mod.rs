//! Every message, in each language.

mod catalogue;
mod lang;
mod message;
pub mod phrases;
mod text;

pub use lang::Lang;
pub(crate) use message::msg;
pub use message::{Arg, Message, joined};
pub use text::{Text, excerpt, printable, unbreakable};
