//! The end of a turn: Rams fire and the killed leave.

use super::ram::{Ram, RamJudge, Volley};
use crate::rules::kills::most::most_kills;
use crate::rules::kills::pairs::{Candidate, Flanks, Kill};
use crate::rules::kills::work::{SearchLimit, Work};
use crate::rules::{Aim, Cell, Judge, Position, Side, Violation};

/// Which Rams to fire, or which pieces to remove. An empty list is `none`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Choice<T> {
    #[default]
    All,
    Listed(Vec<T>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strike {
    pub rams: Vec<Ram>,
    pub declined: Vec<Ram>,
    /// By victim, in cell order.
    pub kills: Vec<Kill>,
    pub spared: Vec<Cell>,
    /// The victims that the tie-break chose among equally large sets.
    pub tie_break: Vec<Cell>,
}

impl Strike {
    pub fn pierced(&self) -> impl Iterator<Item = Cell> {
        self.rams.iter().flat_map(|ram| ram.pierced.iter().copied())
    }

    /// Everything that leaves the board, in cell order.
    pub fn removed(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.pierced().chain(self.kills.iter().map(|kill| kill.victim)).collect();
        cells.sort();
        cells
    }

    pub fn apply(&self, position: &mut Position) {
        for ram in &self.rams {
            ram.advance(position);
        }
        for kill in &self.kills {
            position.take(kill.victim);
        }
    }
}

pub enum StrikeError {
    /// With the place in the list of Rams, if a named Ram is at fault.
    Illegal(Violation, Option<usize>),
    Undecided,
}

impl From<SearchLimit> for StrikeError {
    fn from(_: SearchLimit) -> Self {
        Self::Undecided
    }
}

/// The position in which a side's moves end, ready to be judged.
pub struct Striker<'a> {
    pub at_start: &'a Position,
    pub position: &'a Position,
    pub side: Side,
    pub judge: &'a Judge,
}

impl Striker<'_> {
    /// `remove` lists its cells in cell order.
    pub fn strike(
        &self,
        rams: Option<&Choice<Aim>>,
        remove: &Choice<Cell>,
        work: &mut Work,
    ) -> Result<Strike, StrikeError> {
        let (rams, declined) = self.fire(rams, remove)?;
        let flanks = Flanks::new(self.position, &rams, self.side, self.judge);
        let candidates = flanks.candidates();
        let groups = match remove {
            Choice::All => most_kills(&candidates, self.judge, work)?,
            Choice::Listed(cells) => {
                let listed = cells
                    .iter()
                    .filter(|&&cell| !flanks.is_pierced(cell))
                    .map(|&cell| {
                        flanks.check(cell).map_err(|why| StrikeError::Illegal(Violation::PairKill { cell, why }, None))
                    })
                    .collect::<Result<Vec<Candidate>, StrikeError>>()?;
                let groups = most_kills(&listed, self.judge, work)?;
                if let Some(group) = groups.iter().find(|group| group.kills.len() < group.candidates.len()) {
                    let violation =
                        Violation::OneKillEach { contested: group.candidates.clone(), possible: group.kills.len() };
                    return Err(StrikeError::Illegal(violation, None));
                }
                groups
            }
        };
        let mut kills: Vec<Kill> = groups.iter().flat_map(|group| group.kills.iter().copied()).collect();
        kills.sort_by_key(|kill| kill.victim);
        let mut tie_break: Vec<Cell> =
            groups.iter().filter(|group| group.is_tie).flat_map(|group| &group.kills).map(|kill| kill.victim).collect();
        tie_break.sort();
        let victims = candidates.iter().map(|candidate| candidate.victim);
        let spared = victims.filter(|cell| kills.binary_search_by_key(cell, |kill| kill.victim).is_err()).collect();
        Ok(Strike { rams, declined, kills, spared, tie_break })
    }

    /// The Rams that fire, and the legal ones that do not.
    pub fn fire(
        &self,
        named: Option<&Choice<Aim>>,
        remove: &Choice<Cell>,
    ) -> Result<(Vec<Ram>, Vec<Ram>), StrikeError> {
        let ram_judge = RamJudge::new(self.at_start, self.position, self.side, self.judge);
        let mut volley = Volley::default();
        let mut declined = ram_judge.all();
        if let Some(Choice::Listed(aims)) = named {
            for (index, &aim) in aims.iter().enumerate() {
                ram_judge
                    .check(aim)
                    .and_then(|ram| volley.fire(ram, self.position, self.judge))
                    .map_err(|violation| StrikeError::Illegal(violation, Some(index)))?;
            }
            declined.retain(|ram| !aims.contains(&ram.aim));
        } else {
            declined.retain(|ram| {
                let is_wanted = match (named, remove) {
                    (None, Choice::Listed(cells)) => ram.pierced.iter().all(|cell| cells.binary_search(cell).is_ok()),
                    _ => true,
                };
                !is_wanted || volley.fire(ram.clone(), self.position, self.judge).is_err()
            });
        }
        Ok((volley.rams, declined))
    }
}
