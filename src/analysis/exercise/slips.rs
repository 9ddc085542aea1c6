//! What a learner was trying in a turn that fell short, and why it did not work.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::analysis::near_misses::{Arrivals, HeldLine};
use crate::rules::kills::pairs::{Flanks, Kill};
use crate::rules::turn::ram::{self, DEEPEST_WALL, RamJudge, SINGLE_RAM_LENGTH};
use crate::rules::turn::record::TurnRecord;
use crate::rules::turn::violation::NoPair;
use crate::rules::{Aim, Cell, Direction, Judge, Position, Range, Readings, Side, Violation};

/// Pieces with more empty cells between them are not meant as one line.
const WIDEST_GAP: usize = 2;
/// Where a Ram is the answer, so many in a row are taken for a try at one. Elsewhere it takes nearly a whole Ram.
const FEWEST_IN_A_TRY: usize = 5;
const FEWEST_IN_A_RAM: usize = SINGLE_RAM_LENGTH - 1;

pub enum Slip {
    /// A row of pieces that was meant as a Ram, with all that is wrong with it.
    Line {
        line: Range,
        faults: Vec<LineFault>,
    },
    /// It has two attackers, but `attacker` is one of the pair in another kill.
    Busy {
        cell: Cell,
        attacker: Cell,
        kill: Kill,
    },
    Spared(Cell),
    HeldAtEnds(HeldLine),
    NoPair(Cell, NoPair),
}

pub enum LineFault {
    /// These cells of it are empty.
    Broken(Vec<Cell>),
    Short {
        length: usize,
        needed: usize,
        depth: usize,
    },
    /// The cells in `between` part its head from the enemy on `target`.
    Apart {
        head: Cell,
        target: Cell,
        between: Vec<Cell>,
    },
    /// No enemy stands ahead of either end.
    Aimless,
    /// It is a Ram, which the learner has told not to strike.
    Held,
    /// It shares a piece with a Ram that has struck.
    Overlaps,
    Other(Violation),
}

/// The slips of a legal turn that began in `start`, the likeliest cause first.
pub fn of_turn(start: &Position, record: &TurnRecord, readings: Readings, needs_ram: bool) -> Vec<Slip> {
    let mut position = start.clone();
    record.apply_moves(&mut position);
    let judge = Judge::new(readings);
    let arrived = Arrivals::of(record);
    let ending = Ending { start, position: &position, record, side: record.side, judge: &judge, arrived };
    let lines = ending.lines(if needs_ram { FEWEST_IN_A_TRY } else { FEWEST_IN_A_RAM });
    // A piece that was meant for a Ram was not meant for a pair.
    let pairs = ending.pairs(&BTreeSet::from_iter(lines.iter().flat_map(|line| line.pieces.iter().copied())));
    lines.iter().map(|line| ending.slip_of(line)).chain(pairs).collect()
}

/// Pieces on one row or column, with at most small gaps between them.
struct LooseLine {
    /// Head first.
    pieces: Vec<Cell>,
    direction: Direction,
    /// The first enemy straight ahead, if only empty cells come before it.
    target: Option<Cell>,
}

impl LooseLine {
    fn head(&self) -> Cell {
        self.pieces[0]
    }

    fn distance(&self) -> usize {
        self.target.map_or(usize::MAX, |target| target.distance(self.head()))
    }
}

/// A turn whose moves have ended in `position`.
struct Ending<'a> {
    start: &'a Position,
    position: &'a Position,
    record: &'a TurnRecord,
    side: Side,
    judge: &'a Judge,
    arrived: Arrivals,
}

impl Ending<'_> {
    /// The next of the mover's pieces that belongs to the same line.
    fn next_in_line(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let mut near = self.position.board().ray(cell, direction).take(WIDEST_GAP + 1);
        near.find(|&next| !self.position.is_free(next)).filter(|&next| self.position.holds(next, self.side))
    }

    fn line_from(&self, head: Cell, direction: Direction) -> LooseLine {
        let pieces = std::iter::successors(Some(head), |&cell| self.next_in_line(cell, direction.opposite())).collect();
        let ahead = self.position.board().ray(head, direction).find(|&next| !self.position.is_free(next));
        LooseLine { pieces, direction, target: ahead.filter(|&next| self.position.holds(next, self.side.enemy())) }
    }

    /// The lines that have not struck, the longest first. The head of each is the end that is nearer to an enemy.
    fn lines(&self, fewest: usize) -> Vec<LooseLine> {
        let has_struck = |line: &LooseLine| {
            self.record
                .strike
                .rams
                .iter()
                .any(|ram| line.pieces.contains(&ram.body[0]) && line.pieces.contains(&ram.body[1]))
        };
        let mut lines = Vec::new();
        for direction in [Direction::Up, Direction::Right] {
            for end in self.position.pieces_of(self.side).filter(|&cell| self.next_in_line(cell, direction).is_none()) {
                let forwards = self.line_from(end, direction);
                let backwards = self.line_from(forwards.pieces[forwards.pieces.len() - 1], direction.opposite());
                lines.push(if backwards.distance() < forwards.distance() { backwards } else { forwards });
            }
        }
        lines.retain(|line| line.pieces.len() >= fewest && !has_struck(line));
        // A line that merely stands there is spoken of only if the learner has built no other, and it faces an enemy.
        let has_new = lines.iter().any(|line| self.arrived.is_on(&line.pieces));
        let is_standing_try = |line: &LooseLine| !has_new && fewest == FEWEST_IN_A_TRY && line.target.is_some();
        lines.retain(|line| self.arrived.is_on(&line.pieces) || is_standing_try(line));
        lines.sort_by_key(|line| (Reverse(line.pieces.len()), line.distance()));
        lines
    }

    fn slip_of(&self, line: &LooseLine) -> Slip {
        let head = line.head();
        let board = self.position.board();
        let is_enemy = |cell: &Cell| self.position.holds(*cell, self.side.enemy());
        let wall = board.ray(head, line.direction).skip_while(|cell| Some(*cell) != line.target).take_while(is_enemy);
        let depth = wall.count().max(1);
        let needed = ram::needed(depth, self.judge);
        let aim = Aim { head, direction: line.direction };
        // Pieces behind a whole Ram do not count, and neither do the gaps among them.
        let length = line.pieces.len().min(needed);
        let span = Range::between(head, line.pieces[length - 1]);
        let gaps = Vec::from_iter(span.cells().filter(|&cell| self.position.is_free(cell)));

        let mut faults = Vec::new();
        if depth > DEEPEST_WALL {
            faults.push(LineFault::Other(Violation::RamDepth { aim, depth }));
        } else if length < needed {
            faults.push(LineFault::Short { length, needed, depth });
        }
        if !gaps.is_empty() {
            faults.push(LineFault::Broken(gaps));
        }
        match line.target {
            None => faults.push(LineFault::Aimless),
            Some(target) if line.distance() > 1 => {
                let between = board.ray(head, line.direction).take_while(|&cell| cell != target).collect();
                faults.push(LineFault::Apart { head, target, between });
            }
            Some(_) => {}
        }
        if faults.is_empty() {
            faults.push(match RamJudge::new(self.start, self.position, self.side, self.judge).check(aim) {
                Ok(ram) if self.record.strike.rams.iter().any(|fired| fired.overlaps(&ram)) => LineFault::Overlaps,
                Ok(_) => LineFault::Held,
                Err(violation) => LineFault::Other(violation),
            });
        }
        Slip::Line { line: span, faults }
    }

    /// Why the enemies that the learner went for still stand.
    fn pairs(&self, in_lines: &BTreeSet<Cell>) -> Vec<Slip> {
        let strike = &self.record.strike;
        let flanks = Flanks::new(self.position, &strike.rams, self.side, self.judge);
        let removed = strike.removed();
        let kill_by = |attacker: Cell| strike.kills.iter().copied().find(|kill| kill.by.contains(&attacker));
        let is_in_ram = |cell: &Cell| strike.rams.iter().any(|ram| ram.body.contains(cell));
        let went_for_it = |near: &[Cell]| {
            let mut idle =
                near.iter().filter(|&cell| !in_lines.contains(cell) && !is_in_ram(cell) && kill_by(*cell).is_none());
            idle.any(|&cell| self.arrived.is_new(&[cell]))
        };
        let mut slips = Vec::new();
        for cell in self.position.pieces_of(self.side.enemy()).filter(|cell| !removed.contains(cell)) {
            match flanks.check(cell) {
                Ok(candidate) => {
                    let has_free_pair = flanks.has_free_pair(&candidate, &strike.kills);
                    let busy =
                        candidate.attackers().into_iter().find_map(|attacker| Some((attacker, kill_by(attacker)?)));
                    slips.push(match busy.filter(|_| !has_free_pair) {
                        Some((attacker, kill)) => Slip::Busy { cell, attacker, kill },
                        None => Slip::Spared(cell),
                    });
                }
                Err(why) => {
                    let held = HeldLine::through(self.position, self.side, cell)
                        .find(|held| held.is_intact(&removed) && went_for_it(&held.ends));
                    match held {
                        // A line is told once, at its first cell.
                        Some(held) => slips.extend((held.line.low == cell).then_some(Slip::HeldAtEnds(held))),
                        None => slips.extend(went_for_it(&pieces_near(&why)).then_some(Slip::NoPair(cell, why))),
                    }
                }
            }
        }
        // Too few attackers are told last, and the further from a pair the later.
        slips.sort_by_key(|slip| match slip {
            Slip::NoPair(_, NoPair::TooFew { attacker, diagonal }) => Some((attacker.is_none(), diagonal.is_empty())),
            _ => None,
        });
        // Whoever stands beside one enemy was not aiming at those on its diagonals.
        let is_only_diagonal = |slip: &Slip| matches!(slip, Slip::NoPair(_, NoPair::TooFew { attacker: None, .. }));
        if !slips.iter().all(is_only_diagonal) {
            slips.retain(|slip| !is_only_diagonal(slip));
        }
        slips
    }
}

fn pieces_near(why: &NoPair) -> Vec<Cell> {
    match why {
        NoPair::CornerOnly(pair) => pair.to_vec(),
        NoPair::TooFew { attacker, diagonal } => attacker.iter().chain(diagonal).copied().collect(),
        NoPair::Empty | NoPair::OwnPiece => Vec::new(),
    }
}
