//! Reading `expect`.

use std::sync::Arc;

use super::fields::Reader;
use crate::rules::Board;
use crate::scenario::yaml::Node;
use crate::scenario::{Claim, Problem, Span, notation, spelling};
use crate::words::{Message, msg};

const KEYS: [&str; 8] = ["steps", "removed", "spared", "rams", "winner", "contour", "position", "illegal"];

impl Reader<'_> {
    pub fn claims(&self, node: &Node, board: &Arc<Board>) -> Result<Vec<(Span, Claim)>, Problem> {
        let fields = self.fields(node, &KEYS, "removed: [c11, d11]")?;
        let claim = |entry: &super::fields::Entry<&str>| {
            let (key, value) = (entry.key_span, entry.value.span);
            let span = if value.end_line == key.line && value.end_column > key.column {
                Span { end_column: value.end_column, ..key }
            } else {
                key
            };
            Ok((span, self.claim(entry.key, entry.value, board)?))
        };
        fields.0.iter().map(claim).collect()
    }

    fn claim(&self, key: &str, node: &Node, board: &Arc<Board>) -> Result<Claim, Problem> {
        Ok(match key {
            "steps" => Claim::Steps(self.count(node)?),
            "removed" if self.is(node, |text| notation::count(text).is_some()) => {
                Claim::RemovedCount(self.count(node)?)
            }
            "removed" => Claim::Removed(self.pieces(node, board)?),
            "spared" => Claim::Spared(self.pieces(node, board)?),
            "rams" => {
                let mut aims: Vec<_> = self.aims(node, board)?.into_iter().map(|(_, aim)| aim).collect();
                aims.sort();
                Claim::Rams(aims)
            }
            "winner" if self.is(node, spelling::is_none) => Claim::Winner(None),
            "winner" => Claim::Winner(Some(self.parse(node, spelling::side)?)),
            "contour" => {
                let entries = self.entries(node, "silver-gold: closed", spelling::side)?;
                let states = entries.iter().map(|entry| Ok((entry.key, self.parse(entry.value, is_closed)?)));
                Claim::Contour(states.collect::<Result<_, Problem>>()?)
            }
            "position" => Claim::Position(self.position(node, board)?.pieces().collect()),
            _ => Claim::Illegal(self.parse(node, spelling::rule)?),
        })
    }
}

fn is_closed(text: &str) -> Result<bool, Message> {
    match spelling::word(text).as_str() {
        "замкнут" | "закрыт" => Ok(true),
        "разомкнут" | "открыт" => Ok(false),
        _ => spelling::one_of(text, &["open", "closed"], msg!("what-value")).map(|index| index == 1),
    }
}
