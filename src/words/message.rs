//! A message that has its facts but no language yet.

use std::borrow::Cow;

use crate::rules::{Aim, Cell, Colour, Direction, Range, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: Cow<'static, str>,
    pub args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Number(usize),
    /// A large round number, with its thousands set apart.
    Limit(usize),
    Text(String),
    Message(Message),
    /// Parted by commas, and cut short if very long.
    List(Vec<Arg>),
}

/// `msg!("id", name = value, …)` names a message of the `.ftl` files.
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Message {
            id: $id.into(),
            args: vec![$((stringify!($name), Into::<$crate::words::Arg>::into($value))),*],
        }
    };
}
pub(crate) use msg;

macro_rules! args {
    ($($kind:ty => |$value:ident| $arg:expr;)*) => {
        $(impl From<$kind> for Arg {
            fn from($value: $kind) -> Self { $arg }
        })*
    };
}

args! {
    usize => |number| Arg::Number(number);
    String => |text| Arg::Text(text);
    &str => |text| Arg::Text(text.to_owned());
    Message => |message| Arg::Message(message);
    Cell => |cell| Arg::Text(cell.to_string());
    Range => |range| Arg::Text(range.to_string());
    Side => |side| Arg::Message(msg!(format!("side-{}", side.id())));
    Colour => |colour| Arg::Message(msg!(format!("piece-{}", colour.id())));
    Direction => |direction| Arg::Message(msg!(format!("direction-{}", direction.id())));
    Aim => |aim| Arg::Message(msg!("aim", head = aim.head, direction = aim.direction));
}

impl<T: Into<Arg> + Clone> From<&[T]> for Arg {
    fn from(items: &[T]) -> Self {
        Arg::List(items.iter().cloned().map(Into::into).collect())
    }
}

impl<T: Into<Arg>> From<Vec<T>> for Arg {
    fn from(items: Vec<T>) -> Self {
        Arg::List(items.into_iter().map(Into::into).collect())
    }
}

/// `link` names a message that joins two parts, such as "both".
pub fn joined(link: &'static str, parts: impl IntoIterator<Item = impl Into<Arg>>) -> Arg {
    let join = |first, second| msg!(link, first = first, second = second).into();
    parts.into_iter().map(Into::into).reduce(join).unwrap_or(Arg::List(Vec::new()))
}
