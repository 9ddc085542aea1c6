//! Sorts the Rams and removals of a turn into those that stand and those that do not.

use super::undoing::Redress;
use crate::analysis::plan::search::reach::blame::SHORTEST_ATTEMPT;
use crate::analysis::plan::start::TurnStart;
use crate::rules::kills::most::most_kills;
use crate::rules::kills::pairs::Flanks;
use crate::rules::kills::work::Work;
use crate::rules::turn::moves::Walk;
use crate::rules::turn::ram::{self, Ram, RamJudge, Volley};
use crate::rules::turn::record::{Orders, TurnRecord};
use crate::rules::turn::strike::{Choice, Striker};
use crate::rules::turn::victory::judge_victory;
use crate::rules::{Aim, Cell, Judge, Position, Violation};

/// What a player claims once lawful `moves` have ended in `position`.
pub struct Claims<'a> {
    pub from: TurnStart<'a>,
    pub moves: Vec<Vec<Walk>>,
    pub budget: usize,
    pub position: &'a Position,
    pub rams: Option<&'a Choice<Aim>>,
    pub remove: &'a Choice<Cell>,
    pub judge: &'a Judge,
}

impl Claims<'_> {
    /// Leaves `redress` cut, and with no rest, if the search for kills gives up.
    pub fn sort_into(self, redress: &mut Redress) {
        let (rams, refused) = self.volley();
        for (aim, violation) in &refused {
            redress.blame(aim.head, violation.clone());
        }
        redress.is_cut = true;
        let Some(remove) = self.removals(&rams, &refused, redress) else { return };
        let aims = Choice::Listed(rams.iter().map(|ram| ram.aim).collect());
        let Ok(strike) = self.striker().strike(Some(&aims), &remove, &mut Work::default()) else { return };
        redress.is_cut = false;
        let removed = strike.removed();
        if remove == Choice::All {
            // Nobody named the victims, but a Ram that was fired has taken its wall.
            for (aim, violation) in &refused {
                for cell in self.wall(*aim).into_iter().filter(|cell| !removed.contains(cell)) {
                    redress.blame(cell, violation.clone());
                    redress.returned.push(cell);
                }
            }
        }
        redress.returned.sort();
        redress.returned.dedup();
        let mut end = self.position.clone();
        strike.apply(&mut end);
        let side = self.from.side;
        let victory = judge_victory(&end, side, !removed.is_empty(), self.judge);
        let blank = TurnRecord::before_moves(side, &Orders::default());
        redress.rest = Some(TurnRecord { budget: self.budget, moves: self.moves, strike, victory, ..blank });
    }

    fn striker(&self) -> Striker<'_> {
        Striker { at_start: self.from.position, position: self.position, side: self.from.side, judge: self.judge }
    }

    fn ram_judge(&self) -> RamJudge<'_> {
        RamJudge::new(self.from.position, self.position, self.from.side, self.judge)
    }

    fn wall(&self, aim: Aim) -> Vec<Cell> {
        ram::wall(self.position, self.from.side, aim)
    }

    /// The Rams that fire, and those that were named and may not.
    fn volley(&self) -> (Vec<Ram>, Vec<(Aim, Violation)>) {
        let Some(Choice::Listed(aims)) = self.rams else {
            let fired = self.striker().fire(self.rams, self.remove).map(|(fired, _)| fired);
            return (fired.unwrap_or_default(), Vec::new());
        };
        let ram_judge = self.ram_judge();
        let mut volley = Volley::default();
        let mut refused = Vec::new();
        for &aim in aims {
            if let Err(violation) = ram_judge.check(aim).and_then(|ram| volley.fire(ram, self.position, self.judge)) {
                refused.push((aim, violation));
            }
        }
        (volley.rams, refused)
    }

    /// As many of the named victims as can fall. The others are blamed.
    fn removals(&self, rams: &[Ram], refused: &[(Aim, Violation)], redress: &mut Redress) -> Option<Choice<Cell>> {
        let Choice::Listed(named) = self.remove else { return Some(Choice::All) };
        let flanks = Flanks::new(self.position, rams, self.from.side, self.judge);
        let mut candidates = Vec::new();
        let mut wrongs = Vec::new();
        for &cell in named.iter().filter(|&&cell| !flanks.is_pierced(cell)) {
            match flanks.check(cell) {
                Ok(candidate) => candidates.push(candidate),
                Err(why) => {
                    let rammed = refused.iter().find(|(aim, _)| self.wall(*aim).contains(&cell));
                    wrongs.push((cell, rammed.map_or(Violation::PairKill { cell, why }, |(_, broken)| broken.clone())));
                }
            }
        }
        for group in most_kills(&candidates, self.judge, &mut Work::default()).ok()? {
            let survivors = group.candidates.iter().filter(|&&cell| group.kills.iter().all(|kill| kill.victim != cell));
            let violation = Violation::OneKillEach { contested: group.candidates.clone(), possible: group.kills.len() };
            wrongs.extend(survivors.map(|&cell| (cell, violation.clone())));
        }
        let lawful = named.iter().copied().filter(|cell| wrongs.iter().all(|(wrong, _)| wrong != cell)).collect();
        let mut unpaired = Vec::new();
        for (cell, violation) in wrongs {
            if self.position.holds(cell, self.from.side.enemy()) {
                redress.returned.push(cell);
            }
            if matches!(violation, Violation::PairKill { .. }) {
                unpaired.push(cell);
            }
            redress.blame(cell, violation);
        }
        redress.near_rams = self.near_rams(&unpaired);
        Some(Choice::Listed(lawful))
    }

    /// A player who names no Ram may still have had one in mind.
    fn near_rams(&self, unpaired: &[Cell]) -> Vec<(Aim, Violation)> {
        let side = self.from.side;
        let ram_judge = self.ram_judge();
        ram::contacts(self.position, side)
            .filter(|&aim| ram::line(self.position, side, aim).len() >= SHORTEST_ATTEMPT)
            .filter(|&aim| unpaired.contains(&self.wall(aim)[0]))
            .filter_map(|aim| Some((aim, ram_judge.check(aim).err()?)))
            .collect()
    }
}
