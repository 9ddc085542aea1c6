//! A question, as the page puts it.

use serde::Deserialize;

use super::values::CellName;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Query {
    Explain {
        cell: CellName,
    },
    Dispute,
    Threat,
    Kill {
        cell: CellName,
    },
    /// The sum of the dice, if it is not the turn's own roll.
    Most {
        roll: Option<u8>,
    },
    Defend {
        roll: Option<u8>,
    },
}
