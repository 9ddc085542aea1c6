//! Why one piece fell or survived, and what it did.

use super::near_misses::HeldLine;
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
    /// Under this reading, the piece's fate is the opposite.
    Otherwise {
        reading: Reading,
        value: &'static str,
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

/// Explains the piece on `asked` in a turn played from `game`. With no piece there, gives the
/// position in which the moves end.
pub fn explain(
    game: &Game,
    orders: &Orders,
    record: &TurnRecord,
    readings: Readings,
    asked: Cell,
) -> Result<Explanation, Position> {
    let mut position = game.position.clone();
    record.apply_moves(&mut position);
    let cell = locate(&position, record, asked);
    let Some(colour) = position.at(cell) else { return Err(position) };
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
    let mut findings: Vec<Finding> =
        (cell != asked).then_some(Finding::Moved { from: asked, to: cell }).into_iter().collect();
    findings.extend(record.foul.as_ref().map(|foul| Finding::Stopped(foul.violation.clone())));
    if record.is_pass {
        findings.push(Finding::Pass);
    } else if record.foul.as_ref().is_none_or(|foul| matches!(foul.phase, Phase::Ram(_) | Phase::Removal)) {
        findings.extend(if is_movers { inquiry.attacker(cell, record) } else { inquiry.target(cell) });
    }
    if !is_movers {
        findings.extend(other_fates(game, record.side, orders, readings, cell, falls));
    }
    Ok(Explanation { cell, colour, is_movers, falls, findings })
}

/// The piece that stands on `asked` when the moves end; or else the one that left it, or will enter it.
fn locate(position: &Position, record: &TurnRecord, asked: Cell) -> Cell {
    if position.at(asked).is_some() {
        return asked;
    }
    let walked = record.walks().fold(asked, |cell, walk| if walk.start() == cell { walk.end() } else { cell });
    let rammer = record.strike.rams.iter().find(|ram| ram.entered.last() == Some(&asked));
    rammer.filter(|_| walked == asked).map_or(walked, |ram| ram.aim.head)
}

fn other_fates(game: &Game, side: Side, orders: &Orders, readings: Readings, cell: Cell, falls: bool) -> Vec<Finding> {
    // A piece that falls by a written list would, under another reading, make the list illegal.
    let mut work = Work::default();
    let mut fate = |rival: Readings| {
        let record = game.clone().play(side, orders, &Judge::new(rival), &mut work).ok()?;
        (record.foul.is_none() || orders.remove != Choice::All).then(|| record.strike.removed().contains(&cell))
    };
    Reading::ALL
        .into_iter()
        .flat_map(|reading| readings.rivals(reading).map(move |rival| (reading, rival)))
        .filter(|&(_, rival)| fate(rival) == Some(!falls))
        .map(|(reading, rival)| Finding::Otherwise { reading, value: rival.value(reading), falls: !falls })
        .collect()
}

struct Inquiry<'a> {
    position: &'a Position,
    side: Side,
    strike: &'a Strike,
    has_struck: bool,
    rams: RamJudge<'a>,
    flanks: Flanks<'a>,
}

impl Inquiry<'_> {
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

    fn survival(&self, cell: Cell) -> Option<Finding> {
        let candidate = match self.flanks.check(cell) {
            Ok(candidate) => candidate,
            Err(why) => return Some(Finding::NoPair(why)),
        };
        let attackers = candidate.attackers();
        let kills: Vec<Kill> =
            self.strike.kills.iter().filter(|kill| kill.by.iter().any(|by| attackers.contains(by))).copied().collect();
        let is_busy = |attacker: &Cell| kills.iter().any(|kill| kill.by.contains(attacker));
        let has_free_pair =
            candidate.pairs.iter().any(|pair| !pair.iter().any(is_busy)) || self.flanks.attackers_are_shared();
        self.has_struck.then_some(if has_free_pair {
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

    fn attacker(&self, cell: Cell, record: &TurnRecord) -> Vec<Finding> {
        let board = self.position.board();
        let mut findings: Vec<Finding> =
            Direction::ALL.into_iter().filter_map(|direction| self.line(cell, direction)).collect();
        let advanced = self
            .strike
            .rams
            .iter()
            .find_map(|ram| Some(ram.body_after(ram.entered.len())[ram.body.iter().position(|&own| own == cell)?]));
        let stands_on = |victim: Cell| advanced.filter(|_| self.flanks.is_beside_ram(victim)).unwrap_or(cell);
        findings.extend(
            self.strike
                .kills
                .iter()
                .filter(|kill| kill.by.contains(&stands_on(kill.victim)))
                .map(|&kill| Finding::Kills(kill)),
        );

        let removed = self.strike.removed();
        let enemies: Vec<Cell> = board
            .beside(cell)
            .filter(|next| self.position.holds(*next, self.side.enemy()) && !removed.contains(next))
            .collect();
        findings.extend(
            enemies
                .iter()
                .filter_map(|&enemy| Some(Finding::Neighbour { cell: enemy, why: Box::new(self.survival(enemy)?) })),
        );
        let held = enemies.iter().flat_map(|&enemy| self.held_lines(enemy)).filter(|held| held.ends.contains(&cell));
        findings.extend(held.map(Finding::HeldAtEnds));
        let fallen_to_others = self
            .strike
            .kills
            .iter()
            .filter(|kill| kill.victim.distance(cell) == 1 && !kill.by.contains(&stands_on(kill.victim)));
        findings.extend(fallen_to_others.map(|&kill| Finding::Neighbour {
            cell: kill.victim,
            why: Box::new(Finding::Killed { kill, beside_ram: false }),
        }));
        if enemies.len() >= 2 && advanced.is_none() {
            findings.push(Finding::SafeUntilTheirTurn(enemies));
        }
        let mut after = self.position.clone();
        self.strike.apply(&mut after);
        if let Some(siege) =
            Siege::of(&after, self.side).filter(|siege| siege.besiegers.contains(&advanced.unwrap_or(cell)))
        {
            findings.push(Finding::Besieges {
                siege,
                wins: record.victory.as_ref().is_some_and(|victory| victory.siege.is_some()),
            });
        }
        if findings.is_empty() { vec![Finding::NoContact] } else { findings }
    }

    /// What the piece's line does in one direction.
    fn line(&self, cell: Cell, direction: Direction) -> Option<Finding> {
        let head = self
            .position
            .board()
            .ray(cell, direction)
            .take_while(|&next| self.position.holds(next, self.side))
            .last()
            .unwrap_or(cell);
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
        self.unfired(aim).filter(|_| touches || (is_long && faces_enemy()))
    }
}
