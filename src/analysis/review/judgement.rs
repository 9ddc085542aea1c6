//! How much worse a turn is than the best one. Only what a player can count is held against it: a win, chances and
//! pieces. The player's taste for advancing is not, so a quiet turn gets no mark for being quiet.

use serde::{Deserialize, Serialize};

use crate::analysis::player::outlook::Outlook;
use crate::rules::turn::dice::THROWS;

/// The least that an inaccuracy, a mistake and a blunder cost, in chances out of 36.
const CHANCES: [usize; 3] = [1, 3, 10];
/// The same in pieces. A blunder costs about what a whole turn kills in an open fight.
const PIECES: [usize; 3] = [2, 3, 5];
/// With so many chances against even the best turn, a piece more or less does not matter.
const HOPELESS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    /// From the mildest.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    pub fn id(self) -> &'static str {
        match self {
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
        }
    }

    fn reached(cost: usize, least: [usize; 3]) -> Option<Self> {
        Self::ALL.into_iter().zip(least).rfind(|&(_, least)| cost >= least).map(|(judgement, _)| judgement)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Cost {
    Win,
    /// So many more of the 36 throws win for the enemy.
    Chances(usize),
    /// Fewer kills and more losses together.
    Pieces(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fault {
    pub judgement: Judgement,
    pub cost: Cost,
}

impl Fault {
    pub const MISSED_WIN: Self = Self { judgement: Judgement::Blunder, cost: Cost::Win };

    /// Neither turn wins. None also if the best turn runs a greater risk, since it is then not plainly better.
    pub fn between(played: &Outlook, best: &Outlook) -> Option<Self> {
        let chances = played.reply.chance().checked_sub(best.reply.chance())?;
        let pieces = if best.reply.chance() < HOPELESS { pieces_lost(played, best) } else { 0 };
        let by_pieces = Judgement::reached(pieces, PIECES).map(|it| Self { judgement: it, cost: Cost::Pieces(pieces) });
        let by_chances =
            Judgement::reached(chances, CHANCES).map(|it| Self { judgement: it, cost: Cost::Chances(chances) });
        by_pieces.into_iter().chain(by_chances).max_by_key(|fault| fault.judgement)
    }
}

/// The difference of the rounded figures that are printed, unless rounding has made much of a little.
fn pieces_lost(played: &Outlook, best: &Outlook) -> usize {
    let exact = (THROWS * best.kills + played.losses).saturating_sub(THROWS * played.kills + best.losses);
    let printed = (best.kills + played.mean_losses()).saturating_sub(played.kills + best.mean_losses());
    if exact >= THROWS * PIECES[0] { printed } else { 0 }
}
