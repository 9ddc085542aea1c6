//! Where a turn stands in the game's tree.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize, Serializer};

use super::notation::{self, spelling};
use crate::limits;
use crate::words::{Arg, Message, excerpt, msg};

/// With room for one level too many, which an edit may write and the reader then refuses.
const STEPS: usize = 2 * (limits::VARIATION_DEPTH + 1) + 1;

/// `4` is a turn of the main line, `4a` its first variation, and `4a.2` the second turn of that. The main line
/// itself and its opening position are `0`. Addresses sort in the order of the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "Written")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number | string"))]
pub struct Address([u32; STEPS]);

impl Address {
    pub const MAIN: Self = Self([0; STEPS]);

    /// A turn, its variation, a turn of that and so on, each counted from 1.
    pub fn steps(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().take_while(|&step| step > 0).map(|step| step as usize)
    }

    /// A line's turn, or a turn's variation.
    pub fn child(self, number: usize) -> Self {
        self.steps().chain([number]).collect()
    }

    /// A turn's line, or the turn that a variation replaces.
    pub fn parent(self) -> Self {
        self.steps().take(self.steps().count().saturating_sub(1)).collect()
    }

    pub fn number(self) -> usize {
        self.steps().last().unwrap_or(0)
    }

    pub fn next(self) -> Self {
        self.parent().child(self.number() + 1)
    }

    /// How many variations it lies within.
    pub fn depth(self) -> usize {
        self.steps().count() / 2
    }

    /// No turn comes before it.
    pub fn is_first(self) -> bool {
        self.steps().step_by(2).all(|number| number == 1)
    }

    /// The steps from `outer` down to it, if it is that or lies within it.
    pub fn within(self, outer: Self) -> Option<impl Iterator<Item = usize>> {
        let mut steps = self.steps();
        outer.steps().all(|step| steps.next() == Some(step)).then_some(steps)
    }

    /// It is played on the way to `later`.
    pub fn leads_to(self, later: Self) -> bool {
        later.within(self.parent()).and_then(|mut steps| steps.next()).is_some_and(|number| self.number() < number)
    }

    /// `3-5`, `3`, `3-` or `-5`; in a variation, `4a.1-4a.3` and so on.
    pub fn parse_range(text: &str) -> Result<RangeInclusive<Self>, Message> {
        let tidied = spelling::tidy(text);
        let (first, last) = tidied.split_once('-').unwrap_or((&tidied, &tidied));
        let line = Self::parse(first).or(Self::parse(last)).unwrap_or_default().parent();
        let end = |text: &str, open| if text.is_empty() { Some(line.child(open)) } else { Self::parse(text).ok() };
        let is_line = |&(first, last): &(Self, Self)| first.number() > 0 && first <= last && last.parent() == line;
        let range = end(first, 1).zip(end(last, usize::MAX)).filter(is_line);
        range.map(|(first, last)| first..=last).ok_or_else(|| msg!("bad-turns"))
    }

    /// Reads the address of a turn, or 0.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let part = |part: &str| {
            let (digits, letters) = part.split_at(part.find(|c: char| !c.is_ascii_digit()).unwrap_or(part.len()));
            let letter = |c| Some(spelling::latin_letter(c)? as usize - 'a' as usize + 1);
            let steps: Option<Vec<usize>> =
                [notation::count(digits)].into_iter().chain(letters.chars().map(letter)).collect();
            steps
        };
        let parts: Option<Vec<Vec<usize>>> = text.trim().trim_start_matches('+').split(['.', ',']).map(part).collect();
        match parts.as_deref().and_then(<[_]>::split_last) {
            Some((last, [])) if last.len() == 1 => Ok(Self::MAIN.child(last[0])),
            Some((last, forks))
                if forks.len() <= limits::VARIATION_DEPTH
                    && last.len() == 1
                    && last[0] > 0
                    && forks.iter().all(|fork| fork.len() == 2 && fork[0] > 0) =>
            {
                Ok(forks.iter().flatten().chain(last).copied().collect())
            }
            _ => Err(msg!("bad-turn", text = excerpt(text))),
        }
    }
}

impl FromIterator<usize> for Address {
    fn from_iter<T: IntoIterator<Item = usize>>(steps: T) -> Self {
        let mut address = Self::MAIN;
        address.0.iter_mut().zip(steps).for_each(|(place, step)| *place = step.try_into().unwrap_or(u32::MAX));
        address
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0[0])?;
        self.steps().enumerate().skip(1).try_for_each(|(place, step)| match place % 2 {
            0 => write!(f, ".{step}"),
            _ => write!(f, "{}", ('a'..='z').nth(step - 1).unwrap_or('?')),
        })
    }
}

/// A turn of the main line is a plain number, as it was released.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Number(usize),
    Text(String),
}

impl Serialize for Address {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.depth() == 0 { Written::Number(self.number()) } else { Written::Text(self.to_string()) }
            .serialize(serializer)
    }
}

impl TryFrom<Written> for Address {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        match written {
            Written::Number(number) => Ok(Self::MAIN.child(number)),
            Written::Text(text) => Self::parse(&text).map_err(|_| text),
        }
    }
}

impl From<Address> for Arg {
    fn from(address: Address) -> Self {
        if address.depth() == 0 { address.number().into() } else { address.to_string().into() }
    }
}
