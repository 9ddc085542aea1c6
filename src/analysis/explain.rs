//! Why one piece fell or survived, and what it did.

use super::near_misses::HeldLine;
use super::refusal::Refusal;
use crate::rules::kills::pairs::{Flanks, Kill};
use crate::rules::kills::work::Work;
use crate::rules::turn::ram::{self, Ram, RamJudge};
use crate::rules::turn::record::{Orders, Phase, TurnRecord};
use crate::rules::turn::strike::{Choice, Strike};
use crate::rules::turn::victory::Siege;
use crate::rules::turn::violation::NoPair;
use crate::rules::{Aim, Cell, Colour, Direction, Game, Judge, Position, Reading, Readings, Side, Violation};

/// A line shorter than this is not worth calling a near miss, unless a Ram was named there.
const SHORTEST_ARGUED_LINE: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// The piece was asked for by a cell that it left, or reached by a Ram's advance.
    Moved {
        from: Cell,
        to: Cell,
    },
    Pierced(Ram),
    Killed {
        kill: Kill,
        beside_ram: bool,
    },
    NoPair(NoPair),
    HeldAtEnds(HeldLine),
    /// It has a pair, but these kills use its attackers.
    AttackersBusy {
        attackers: Vec<Cell>,
        kills: Vec<Kill>,
    },
    SparedByChoice {
        attackers: Vec<Cell>,
    },
    RamDeclined {
        ram: Ram,
        overlaps: Option<Aim>,
    },
    NoRam {
        aim: Aim,
        violation: Violation,
    },
    /// It stands in a Ram's line, behind the pieces that advance.
    BehindRam(Ram),
    InRam(Ram),
    Kills(Kill),
    /// An enemy beside this piece of the mover's, and why it stands.
    Neighbour {
        cell: Cell,
        why: Box<Finding>,
    },
    /// Two enemies are beside it, but it is not their turn.
    SafeUntilTheirTurn(Vec<Cell>),
    Besieges {
        siege: Siege,
        wins: bool,
    },
    NoContact,
    Pass,
    Stopped(Violation),
    /// The replay stops at a foul, but a ruling lets this piece stay off the board.
    RemovalStands,
    /// Only the tables are known, and they leave open whether the turn was legal.
    Unsettled,
    /// Under this reading, the piece's fate is the opposite.
    Otherwise {
        reading: Reading,
        choice: usize,
        falls: bool,
    },
}

#[derive(Clone, Debug)]
pub struct Explanation {
    /// Where the piece stands when the moves end.
    pub cell: Cell,
    pub colour: Colour,
    pub is_movers: bool,
    pub falls: bool,
    pub findings: Vec<Finding>,
}

/// Explains the piece on `asked` in a turn played from `game`.
pub fn explain(
    game: &Game,
    orders: &Orders,
    record: &TurnRecord,
    readings: Readings,
    asked: Cell,
) -> Result<Explanation, Refusal> {
    let mut position = game.position.clone();
    record.apply_moves(&mut position);
    let cell = locate(&position, record, asked);
    let Some(colour) = position.at(cell) else {
        return Err(Refusal::NoPiece { cell: asked, position: Box::new(position) });
    };
    let judge = Judge::new(readings);
    let strike = &record.strike;
    let inquiry = Inquiry {
        position: &position,
        side: record.side,
        strike,
        has_struck: record.foul.is_none(),
        rams: RamJudge::new(&game.position, &position, record.side, &judge),
        flanks: Flanks::new(&position, &strike.rams, record.side, &judge),
    };
    let is_movers = colour.side() == record.side;
    let falls = strike.removed().contains(&cell);
    let mut findings = Vec::new();
    if cell != asked {
        findings.push(Finding::Moved { from: asked, to: cell });
    }
    if let Some(foul) = &record.foul {
        findings.push(Finding::Stopped(foul.violation.clone()));
    }
    if record.is_pass {
        findings.push(Finding::Pass);
    } else if record.foul.as_ref().is_none_or(|foul| matches!(foul.phase, Phase::Ram(_) | Phase::Removal)) {
        findings.extend(if is_movers { inquiry.attacker(cell, record) } else { inquiry.target(cell) });
    }
    if !is_movers {
        findings.extend(other_fates(game, orders, record, readings, cell));
    }
    Ok(Explanation { cell, colour, is_movers, falls, findings })
}

/// The piece that stands on `asked` when the moves end; or else the one that left it, or will enter it.
fn locate(position: &Position, record: &TurnRecord, asked: Cell) -> Cell {
    if position.at(asked).is_some() {
        return asked;
    }
    let mut walked = asked;
    for walk in record.walks() {
        if walk.start() == walked {
            walked = walk.end();
        }
    }
    if walked != asked {
        return walked;
    }
    let entering = record.strike.rams.iter().find(|ram| ram.entered.last() == Some(&asked));
    entering.map_or(asked, |ram| ram.aim.head)
}

/// The readings that, changed alone, reverse the fate of the enemy on `cell`.
fn other_fates(game: &Game, orders: &Orders, record: &TurnRecord, readings: Readings, cell: Cell) -> Vec<Finding> {
    let falls_now = record.strike.removed().contains(&cell);
    let mut work = Work::default();
    let mut findings = Vec::new();
    for reading in Reading::ALL {
        for rival in readings.rivals(reading) {
            let Ok(other) = game.clone().play(record.side, orders, &Judge::new(rival), &mut work) else { continue };
            // A foul tells nothing of the piece, unless the turn lists its victims: then it is that list that fails.
            let is_telling = other.foul.is_none() || orders.remove != Choice::All;
            let falls = other.strike.removed().contains(&cell);
            if is_telling && falls != falls_now {
                findings.push(Finding::Otherwise { reading, choice: rival.choice(reading), falls });
            }
        }
    }
    findings
}

/// A turn whose moves have ended in `position`.
struct Inquiry<'a> {
    position: &'a Position,
    side: Side,
    strike: &'a Strike,
    /// No foul has stopped the strike.
    has_struck: bool,
    rams: RamJudge<'a>,
    flanks: Flanks<'a>,
}

impl Inquiry<'_> {
    /// What happens to an enemy of the mover.
    fn target(&self, cell: Cell) -> Vec<Finding> {
        if let Some(ram) = self.strike.rams.iter().find(|ram| ram.pierced.contains(&cell)) {
            return vec![Finding::Pierced(ram.clone())];
        }
        if let Some(&kill) = self.strike.kills.iter().find(|kill| kill.victim == cell) {
            return vec![Finding::Killed { kill, beside_ram: self.flanks.is_beside_ram(cell) }];
        }
        let at_wall = ram::contacts(self.position, self.side)
            .filter(|&aim| ram::wall(self.position, self.side, aim).contains(&cell));
        let rams = at_wall.filter_map(|aim| self.unfired(aim));
        rams.chain(self.survival(cell)).chain(self.held_lines(cell).map(Finding::HeldAtEnds)).collect()
    }

    /// The lines through an enemy without a pair that the mover holds at both ends.
    fn held_lines(&self, enemy: Cell) -> impl Iterator<Item = HeldLine> {
        HeldLine::through(self.position, self.side, enemy).filter(move |_| self.flanks.check(enemy).is_err())
    }

    /// Why no pair killed an enemy. None if it had one, and only a foul saved it.
    fn survival(&self, cell: Cell) -> Option<Finding> {
        let candidate = match self.flanks.check(cell) {
            Ok(candidate) => candidate,
            Err(why) => return Some(Finding::NoPair(why)),
        };
        let attackers = candidate.attackers();
        let kills: Vec<Kill> =
            self.strike.kills.iter().filter(|kill| kill.by.iter().any(|by| attackers.contains(by))).copied().collect();
        self.has_struck.then_some(if self.flanks.has_free_pair(&candidate, &kills) {
            Finding::SparedByChoice { attackers }
        } else {
            Finding::AttackersBusy { attackers, kills }
        })
    }

    /// Why a line that touches an enemy did not fire.
    fn unfired(&self, aim: Aim) -> Option<Finding> {
        match self.rams.check(aim) {
            Ok(ram) => {
                let overlaps = self.strike.rams.iter().find(|fired| fired.overlaps(&ram)).map(|fired| fired.aim);
                self.has_struck.then_some(Finding::RamDeclined { ram, overlaps })
            }
            Err(violation) => (ram::line(self.position, self.side, aim).len() >= SHORTEST_ARGUED_LINE)
                .then_some(Finding::NoRam { aim, violation }),
        }
    }

    /// What a piece of the mover does.
    fn attacker(&self, cell: Cell, record: &TurnRecord) -> Vec<Finding> {
        let mut findings: Vec<Finding> =
            Direction::ALL.into_iter().filter_map(|direction| self.line(cell, direction)).collect();
        let advanced = self.after_advance(cell);
        // A victim beside a Ram is judged after the advance, and any other before it.
        let has_part_in = |kill: &Kill| match advanced {
            Some(advanced) if self.flanks.is_beside_ram(kill.victim) => kill.by.contains(&advanced),
            _ => kill.by.contains(&cell),
        };
        findings.extend(self.strike.kills.iter().copied().filter(has_part_in).map(Finding::Kills));

        let removed = self.strike.removed();
        let is_survivor = |next: &Cell| self.position.holds(*next, self.side.enemy()) && !removed.contains(next);
        let survivors: Vec<Cell> = self.position.board().beside(cell).filter(is_survivor).collect();
        for &enemy in &survivors {
            if let Some(why) = self.survival(enemy) {
                findings.push(Finding::Neighbour { cell: enemy, why: Box::new(why) });
            }
        }
        for &enemy in &survivors {
            findings.extend(self.held_lines(enemy).filter(|held| held.ends.contains(&cell)).map(Finding::HeldAtEnds));
        }
        for &kill in &self.strike.kills {
            if kill.victim.distance(cell) == 1 && !has_part_in(&kill) {
                let why = Box::new(Finding::Killed { kill, beside_ram: false });
                findings.push(Finding::Neighbour { cell: kill.victim, why });
            }
        }
        if survivors.len() >= 2 && advanced.is_none() {
            findings.push(Finding::SafeUntilTheirTurn(survivors));
        }

        let mut after = self.position.clone();
        self.strike.apply(&mut after);
        if let Some(siege) = Siege::of(&after, self.side)
            && siege.besiegers.contains(&advanced.unwrap_or(cell))
        {
            let wins = record.victory.as_ref().is_some_and(|victory| victory.siege.is_some());
            findings.push(Finding::Besieges { siege, wins });
        }
        if findings.is_empty() { vec![Finding::NoContact] } else { findings }
    }

    /// Where the piece on `cell` ends, if it is in a Ram that fires.
    fn after_advance(&self, cell: Cell) -> Option<Cell> {
        self.strike.rams.iter().find_map(|ram| {
            let place = ram.body.iter().position(|&own| own == cell)?;
            Some(ram.body_after(ram.entered.len())[place])
        })
    }

    /// What the piece's line does in one direction.
    fn line(&self, cell: Cell, direction: Direction) -> Option<Finding> {
        let ahead = self.position.board().ray(cell, direction);
        let head = ahead.take_while(|&next| self.position.holds(next, self.side)).last().unwrap_or(cell);
        let aim = Aim { head, direction };
        if let Some(ram) = self.strike.rams.iter().find(|ram| ram.aim == aim) {
            return Some(if ram.body.contains(&cell) {
                Finding::InRam(ram.clone())
            } else {
                Finding::BehindRam(ram.clone())
            });
        }
        let touches = !ram::wall(self.position, self.side, aim).is_empty();
        let is_long = ram::line(self.position, self.side, aim).len() >= ram::SINGLE_RAM_LENGTH;
        // A long line that touches nothing is worth a word at the end that points at an enemy.
        let faces_enemy =
            || self.position.board().ray(head, direction).any(|next| self.position.holds(next, self.side.enemy()));
        if touches || (is_long && faces_enemy()) { self.unfired(aim) } else { None }
    }
}
