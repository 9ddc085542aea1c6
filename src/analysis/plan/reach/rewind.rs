//! A turn that leads from one position to another.
//!
//! Enemies do not move, so those that are missing were removed, and one whose cell the mover now holds was pierced.
//! Drawing the Rams back gives the position in which the moves ended.

use super::errands::surplus;
use super::rearrange::rearrange;
use crate::analysis::plan::advice::{Proposal, TurnStart};
use crate::analysis::plan::occupy::NoPlan;
use crate::analysis::plan::walking::ground::Ground;
use crate::rules::kills::work::Work;
use crate::rules::turn::ram::{self, RamJudge};
use crate::rules::turn::strike::{Choice, StrikeError, Striker};
use crate::rules::{Aim, Cell, Direction, Judge, Position};

/// A third goes to telling which Rams fired.
const REACH_WORK: usize = 210_000_000;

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
    judge: Judge,
    endings: Vec<EndOfMoves>,
    /// Some endings may have been missed.
    is_cut: bool,
}

/// `photo` is on a board of the same size.
pub fn reach(from: TurnStart, photo: &Position) -> Result<Proposal, NoPlan> {
    let TurnStart { position, side, .. } = from;
    let after = comparable(from, photo)?;
    let ground = Ground::new(position, side);
    let removed: Vec<Cell> =
        position.pieces_of(side.enemy()).filter(|&cell| !after.holds(cell, side.enemy())).collect();
    let mut unstruck = after.clone();
    for (cell, colour) in position.pieces().filter(|&(cell, colour)| colour.side() != side && after.at(cell).is_none())
    {
        unstruck.put(cell, colour);
    }
    let judge = Judge::new(from.readings);
    let mut rewinder =
        Rewinder { from, ground: &ground, after: &after, removed, judge, endings: Vec::new(), is_cut: false };
    rewinder.rewind(EndOfMoves { position: unstruck, rams: Vec::new() });
    let Rewinder { removed, endings, is_cut, .. } = rewinder;

    let (mut best, mut why) = (None::<Proposal>, NoPlan::Unexplained(removed.clone()));
    let mut bounds = Vec::from_iter(is_cut.then_some(0));
    for (index, ending) in endings.iter().enumerate() {
        let Some(left) = REACH_WORK.checked_sub(ground.work.spent()) else {
            bounds.push(0);
            break;
        };
        match rearrange(&ground, &ending.position, left / (endings.len() - index).min(4)) {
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
    let at_least = bounds.into_iter().min().ok_or(why)?;
    best.map(|best| Proposal { at_least, ..best }).ok_or(NoPlan::Unfound(at_least))
}

/// The photo's pieces on the game's own board, unless they show what no turn of this side can do.
fn comparable(TurnStart { position, side, .. }: TurnStart, photo: &Position) -> Result<Position, NoPlan> {
    let mut after = Position::empty(position.board().clone());
    for (cell, colour) in photo.pieces() {
        if !after.is_free(cell) {
            return Err(NoPlan::Taken(cell));
        }
        after.put(cell, colour);
    }
    if let Some(cell) = side.enemy().colours().into_iter().flat_map(|colour| surplus(&after, position, colour)).min() {
        return Err(NoPlan::EnemyAppeared(cell));
    }
    for colour in side.colours() {
        let [before, after] = [position, &after].map(|position| position.army(colour).count());
        if before != after {
            return Err(NoPlan::ArmyChanged { colour, before, after });
        }
    }
    Ok(after)
}

impl Rewinder<'_> {
    /// Tries each Ram that could have made the first breach that is not yet accounted for.
    fn rewind(&mut self, ending: EndOfMoves) {
        self.ground.work.charge(20 * self.ground.area());
        if self.ground.work.spent() > REACH_WORK / 3 {
            self.is_cut = true;
            return;
        }
        let TurnStart { position: start, side, .. } = self.from;
        let Some(&breach) = self.removed.iter().find(|&&cell| ending.position.holds(cell, side)) else {
            return self.keep_if_legal(ending);
        };
        for direction in Direction::ALL {
            let mut behind = start.board().ray(breach, direction.opposite());
            let Some(head) = behind.find(|&cell| !start.holds(cell, side.enemy())) else { continue };
            let aim = Aim { head, direction };
            let depth = ram::wall(start, side, aim).len();
            for advance in [depth, depth + 1] {
                if let Some(position) = self.drawn_back(&ending.position, aim, advance) {
                    // Of two Rams that aim at one free cell, the one named first takes it.
                    let mut rams = ending.rams.clone();
                    rams.insert(if advance > depth { 0 } else { rams.len() }, aim);
                    self.rewind(EndOfMoves { position, rams });
                }
            }
        }
    }

    /// The position before a Ram went `advance` cells, if it can have.
    fn drawn_back(&self, position: &Position, aim: Aim, advance: usize) -> Option<Position> {
        let TurnStart { position: start, side, .. } = self.from;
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
        let ram = RamJudge::new(start, &earlier, side, &self.judge).check(aim).ok()?;
        (ram.body.len() == line.len()).then_some(earlier)
    }

    fn keep_if_legal(&mut self, ending: EndOfMoves) {
        let TurnStart { position: at_start, side, .. } = self.from;
        let striker = Striker { at_start, position: &ending.position, side, judge: &self.judge };
        let (rams, remove) = (Choice::Listed(ending.rams.clone()), Choice::Listed(self.removed.clone()));
        match striker.strike(Some(&rams), &remove, &mut Work::default()) {
            Ok(strike) => {
                let mut end = ending.position.clone();
                strike.apply(&mut end);
                self.endings.extend((end == *self.after).then_some(ending));
            }
            Err(StrikeError::Undecided) => {
                self.ground.work.charge(REACH_WORK / 3);
                self.is_cut = true;
            }
            Err(StrikeError::Illegal(..)) => {}
        }
    }
}
