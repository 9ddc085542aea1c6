//! A turn that leads from one position to another.
//!
//! Enemies do not move, so those that are missing were removed, and one whose cell the mover now holds was pierced.
//! Drawing the Rams back gives the position in which the moves ended.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::blame;
use super::rearrange::rearrange;
use crate::analysis::plan::advice::{Proposal, TurnStart};
use crate::analysis::plan::occupy::{NoPlan, Plan};
use crate::analysis::plan::walking::ground::Ground;
use crate::rules::kills::work::Work;
use crate::rules::turn::ram::{self, RamJudge};
use crate::rules::turn::strike::{Choice, StrikeError, Striker};
use crate::rules::{Aim, Cell, Colour, Direction, Judge, Position};

/// A third goes to telling which Rams fired.
const REACH_WORK: usize = 210_000_000;

/// Once so much is spent on one pair of positions, each further reading gets a twentieth.
const SHARED_WORK: usize = 2 * REACH_WORK;

type Rearranged = Result<(Plan, usize), NoPlan>;
/// The pieces, and whether the ways may leave a window.
type Goal = (Vec<(Cell, Colour)>, bool);

/// The rearrangements of one position that have been searched, since most readings need the same.
#[derive(Default)]
pub struct Memory {
    known: RefCell<FxHashMap<Goal, Rearranged>>,
    work: Work,
}

impl Memory {
    fn allowance(&self) -> usize {
        if self.work.spent() > SHARED_WORK { REACH_WORK / 20 } else { REACH_WORK }
    }

    fn rearrange(&self, ground: &Ground, goal: &Position, work: usize) -> Rearranged {
        let key = (goal.pieces().collect(), ground.position.window().is_some());
        self.known.borrow_mut().entry(key).or_insert_with(|| rearrange(ground, goal, work)).clone()
    }
}

/// A position in which the moves may have ended, and the Rams that then fired.
#[derive(Clone)]
struct EndOfMoves {
    position: Position,
    rams: Vec<Aim>,
}

struct Rewinder<'a> {
    from: TurnStart<'a>,
    ground: &'a Ground<'a>,
    after: &'a Position,
    removed: Vec<Cell>,
    judge: &'a Judge,
    allowance: usize,
    endings: Vec<EndOfMoves>,
    /// Some endings may have been missed.
    is_cut: bool,
}

/// `photo` is on a board of the same size. `judge` has the readings of `from`, and is asked all that the result rests on.
pub fn reach(from: TurnStart, photo: &Position, judge: &Judge, memory: &Memory) -> Result<Proposal, NoPlan> {
    let TurnStart { position, side, .. } = from;
    let mut after = Position::empty(position.board().clone());
    photo.pieces().for_each(|(cell, colour)| after.put(cell, colour));
    blame::of_armies(position, &after, side).map_or(Ok(()), |violation| Err(NoPlan::Impossible(violation)))?;
    let (ground, allowance) = (Ground::new(position, side), memory.allowance());
    let removed: Vec<Cell> =
        position.pieces_of(side.enemy()).filter(|&cell| !after.holds(cell, side.enemy())).collect();
    let mut unstruck = after.clone();
    for (cell, colour) in position.pieces().filter(|&(cell, colour)| colour.side() != side && after.at(cell).is_none())
    {
        unstruck.put(cell, colour);
    }
    let mut rewinder = Rewinder {
        from,
        ground: &ground,
        after: &after,
        removed,
        judge,
        allowance,
        endings: Vec::new(),
        is_cut: false,
    };
    rewinder.rewind(EndOfMoves { position: unstruck.clone(), rams: Vec::new() });
    let Rewinder { removed, endings, is_cut, .. } = rewinder;
    if endings.is_empty() && !is_cut {
        let (violation, ending) =
            blame::of_strike(from, &after, unstruck, &removed, judge).ok_or(NoPlan::Unfound(0))?;
        let moves = ending.and_then(|ending| memory.rearrange(&ground, &ending, allowance / 4).ok());
        memory.work.charge(ground.work.spent());
        return Err(NoPlan::Unexplained(violation, moves.map(|(plan, _)| plan)));
    }

    let (mut best, mut why) = (None::<Proposal>, NoPlan::Jammed);
    let mut bounds = Vec::from_iter(is_cut.then_some(0));
    for (index, ending) in endings.iter().enumerate() {
        let Some(left) = allowance.checked_sub(ground.work.spent()) else {
            bounds.push(0);
            break;
        };
        match memory.rearrange(&ground, &ending.position, left / (endings.len() - index).min(4)) {
            Ok((plan, at_least)) => {
                bounds.push(at_least);
                let played = from.strike(&plan, ending.rams.clone(), Choice::Listed(removed.clone()));
                let found = played.filter(|played| played.end == after);
                best = best.into_iter().chain(found).min_by_key(|turn| turn.record.steps());
            }
            Err(failure) => {
                bounds.extend(failure.at_least());
                why = failure;
            }
        }
    }
    memory.work.charge(ground.work.spent());
    let at_least = bounds.into_iter().min().ok_or(why)?;
    best.map(|best| Proposal { at_least, ..best }).ok_or(NoPlan::Unfound(at_least))
}

/// The position before a line went `advance` cells as a Ram, and the line's length.
pub fn drawn_back(
    TurnStart { position: start, side, .. }: TurnStart,
    position: &Position,
    aim: Aim,
    advance: usize,
) -> Option<(Position, usize)> {
    let board = start.board();
    let front = board.ray(aim.head, aim.direction).nth(advance - 1)?;
    let line = ram::line(position, side, Aim { head: front, ..aim });
    let mut earlier = position.clone();
    let colours: Vec<_> = line.iter().filter_map(|&cell| earlier.take(cell)).collect();
    for (cell, colour) in board.ray(front, aim.direction.opposite()).skip(advance - 1).zip(colours) {
        earlier.is_free(cell).then(|| earlier.put(cell, colour))?;
    }
    for cell in ram::wall(start, side, aim) {
        earlier.put(cell, start.at(cell)?);
    }
    Some((earlier, line.len()))
}

/// Each Ram that could have made a breach, with the cells that it may have gone, and whether that is beyond the wall.
pub fn ways_into(TurnStart { position: start, side, .. }: TurnStart, breach: Cell) -> Vec<(Aim, usize, bool)> {
    let aims = Direction::ALL.into_iter().filter_map(|direction| {
        let head = start.board().ray(breach, direction.opposite()).find(|&cell| !start.holds(cell, side.enemy()))?;
        Some(Aim { head, direction })
    });
    aims.flat_map(|aim| {
        [false, true].map(|is_beyond| (aim, ram::wall(start, side, aim).len() + usize::from(is_beyond), is_beyond))
    })
    .collect()
}

impl Rewinder<'_> {
    /// Tries each Ram that could have made the first breach that is not yet accounted for.
    fn rewind(&mut self, ending: EndOfMoves) {
        self.ground.work.charge(20 * self.ground.area());
        if self.ground.work.spent() > self.allowance / 3 {
            self.is_cut = true;
            return;
        }
        let TurnStart { position: start, side, .. } = self.from;
        let Some(&breach) = self.removed.iter().find(|&&cell| ending.position.holds(cell, side)) else {
            return self.keep_if_legal(ending);
        };
        for (aim, advance, is_beyond) in ways_into(self.from, breach) {
            let Some((position, length)) = drawn_back(self.from, &ending.position, aim, advance) else { continue };
            if RamJudge::new(start, &position, side, self.judge).check(aim).is_ok_and(|ram| ram.body.len() == length) {
                // Of two Rams that aim at one free cell, the one named first takes it.
                let mut rams = ending.rams.clone();
                rams.insert(if is_beyond { 0 } else { rams.len() }, aim);
                self.rewind(EndOfMoves { position, rams });
            }
        }
    }

    fn keep_if_legal(&mut self, ending: EndOfMoves) {
        let TurnStart { position: at_start, side, .. } = self.from;
        let striker = Striker { at_start, position: &ending.position, side, judge: self.judge };
        let (rams, remove) = (Choice::Listed(ending.rams.clone()), Choice::Listed(self.removed.clone()));
        match striker.strike(Some(&rams), &remove, &mut Work::default()) {
            Ok(strike) => {
                let mut end = ending.position.clone();
                strike.apply(&mut end);
                self.endings.extend((end == *self.after).then_some(ending));
            }
            Err(StrikeError::Undecided) => {
                self.ground.work.charge(self.allowance / 3);
                self.is_cut = true;
            }
            Err(StrikeError::Illegal(..)) => {}
        }
    }
}
