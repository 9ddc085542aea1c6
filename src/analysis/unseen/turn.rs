//! Follows a turn up to its first broken rule, and notes each place where the rules looked outside the window.

use std::cmp::Reverse;

use super::crossing;
use super::doubts::{Doubt, Unseen};
use super::rams::{self, HiddenRam, Landings};
use crate::rules::kills::pairs::Flanks;
use crate::rules::table::route;
use crate::rules::turn::contour;
use crate::rules::turn::moves::Move;
use crate::rules::turn::ram::{self, DEEPEST_WALL, RamJudge};
use crate::rules::turn::record::{Foul, Orders, Phase, TurnRecord};
use crate::rules::turn::strike::Choice;
use crate::rules::turn::victory;
use crate::rules::turn::violation::{NoPair, Obstacle};
use crate::rules::{Aim, Cell, Judge, Position, Range, Side, Violation};

/// `photo` is the position afterwards, if that was seen too; it then tells which Rams fired and who was removed.
///
/// It asks `judge`, so that a dispute also tries the readings under which only these cells differ.
pub fn of_turn(
    start: &Position,
    orders: &Orders,
    record: &TurnRecord,
    photo: Option<&Position>,
    judge: &Judge,
) -> Unseen {
    let table = photo.map(|photo| start.as_in(photo, record.side));
    // Supposing that nothing changed outside the photo is enough to clear a player, but not to accuse one.
    if is_unreached(record)
        && let Some(window) = photo.and_then(Position::window).or(start.window()).or_else(|| entered_part(start, photo))
    {
        let table = table.map(|table| table.within(window));
        return follow(&start.within(window), orders, record, table.as_ref(), judge);
    }
    follow(start, orders, record, table.as_ref(), judge)
}

/// A part of the table that was entered piece by piece has no frame. Its pieces were seen, and the cells next to them.
fn entered_part(start: &Position, photo: Option<&Position>) -> Option<Range> {
    let pieces = start.pieces().chain(photo?.pieces()).map(|(cell, _)| cell);
    let entered = Range::around(pieces).filter(|_| start.is_fragment())?;
    Some(entered.grown(1, start.board().range()))
}

/// No legal turn was found that leads to the table afterwards.
fn is_unreached(record: &TurnRecord) -> bool {
    record.foul.as_ref().is_some_and(|foul| foul.phase == Phase::Reach)
}

fn follow(start: &Position, orders: &Orders, record: &TurnRecord, table: Option<&Position>, judge: &Judge) -> Unseen {
    let Some(window) = start.window() else { return Unseen::default() };
    if record.is_pass {
        return Unseen::default();
    }
    let mut position = start.clone();
    record.apply_moves(&mut position);
    if is_unreached(record) {
        // Those moves are only a guess, and tell nothing of what stood outside.
        position = position.within(window);
    }
    let unseen = of_moves(start, orders, record);
    let mut ending = Ending { start, position: &position, side: record.side, judge, unseen };
    let named_rams: Vec<Aim> = match &orders.rams {
        Some(Choice::Listed(aims)) => aims.clone(),
        _ => record.strike.rams.iter().map(|ram| ram.aim).collect(),
    };
    match &record.foul {
        Some(Foul { phase: Phase::Start, .. }) => return Unseen::default(),
        Some(Foul { phase: Phase::Move(index), violation, .. }) => ending.failed_move(&orders.moves[*index], violation),
        Some(Foul { phase: Phase::Ram(index), .. }) => ending.rams(&named_rams[..=*index]),
        Some(Foul { phase: Phase::Reach, violation, .. }) => {
            ending.unreached(violation, table.unwrap_or(&position), record.budget)
        }
        Some(Foul { phase: Phase::Removal, .. }) | None => {
            ending.rams(&named_rams);
            ending.removal(orders, record, table);
            ending.siege(record);
        }
    }
    ending.unseen
}

/// The unseen cells that the moves cross or name, up to and including one that fails.
fn of_moves(start: &Position, orders: &Orders, record: &TurnRecord) -> Unseen {
    let mut unseen = Unseen::default();
    let attempt = record.foul.iter().flat_map(|foul| &foul.attempt).filter(|walk| walk.steps() > 0);
    for walk in record.walks().chain(attempt) {
        unseen.add(Doubt::Route, start, walk.cells.iter().copied());
    }
    for wanted in orders.moves.iter().take(record.moves.len() + 1) {
        if let Move::March { range, .. } = wanted {
            unseen.add(Doubt::Named, start, range.cells());
        }
    }
    unseen
}

/// A Ram that there would be if the right pieces stood on the unseen cells.
struct PossibleRam {
    body: Vec<Cell>,
    wall: Vec<Cell>,
}

/// A turn whose moves have ended in `position`.
struct Ending<'a> {
    start: &'a Position,
    position: &'a Position,
    side: Side,
    judge: &'a Judge,
    unseen: Unseen,
}

impl Ending<'_> {
    fn add(&mut self, doubt: Doubt, cells: impl IntoIterator<Item = Cell>) {
        self.unseen.add(doubt, self.position, cells);
    }

    fn may_hold(&self, cell: Cell, side: Side) -> bool {
        self.position.holds(cell, side) || self.position.is_unseen(cell)
    }

    fn failed_move(&mut self, wanted: &Move, violation: &Violation) {
        match (wanted, violation) {
            (_, &Violation::OwnPiece { cell, .. }) => self.add(Doubt::Named, [cell]),
            (Move::Legs(corners), Violation::Budget { .. }) => {
                self.add(Doubt::Route, route::along_legs(self.position.board(), corners))
            }
            (&Move::Route { from, to }, Violation::Budget { .. }) => {
                self.add(Doubt::Route, self.position.free_way(from, to).unwrap_or_default())
            }
            _ => {}
        }
    }

    /// Looks for something out of sight that would explain the table after all.
    fn unreached(&mut self, violation: &Violation, table: &Position, budget: usize) {
        let is_of_walking = matches!(
            violation,
            Violation::ArmyChanged { .. }
                | Violation::TooFar { .. }
                | Violation::Jammed { .. }
                | Violation::FreeCell { obstacle: Obstacle::NoRoute, .. }
        );
        let is_sure = matches!(
            violation,
            Violation::EnemyMoved { .. } | Violation::FreeCell { obstacle: Obstacle::Terrain(_), .. }
        );
        // Other moves would be no more legal than those that were found.
        self.unseen = Unseen::default();
        if is_sure {
            return;
        }
        let Self { start, side, .. } = *self;
        let rams = rams::between(start, table, side);
        let pieces_seen = |ram: &HiddenRam| ram.pieces_seen(start, table, side);
        let breaching = Vec::from_iter(rams.iter().filter(|ram| ram.has_breach_in_sight(start, side)));
        if !breaching.is_empty() {
            self.add_likeliest(Doubt::RamFromOutside, &breaching, pieces_seen);
        } else if is_of_walking && crossing::could_explain(start, table, side, budget, &[]) {
            self.unseen.add(Doubt::Crossing, start, crossing::rim(start, side));
        } else if is_of_walking && crossing::could_explain(start, table, side, budget, &rams) {
            self.add_likeliest(Doubt::RamOutside, &Vec::from_iter(&rams), pieces_seen);
        } else if let Violation::RamAdvance { aim, body, .. } = violation {
            // A piece out of sight may have stopped it short.
            self.add(Doubt::Wall(*aim), [body[0]]);
        } else if let Violation::RamTarget { .. } = violation {
            self.add(Doubt::Contour(side.enemy()), contour::unseen(start, side.enemy()));
        } else {
            self.refused_removal(violation, table, &Landings::new());
            if self.unseen.is_empty() {
                self.refused_removal(violation, table, &rams::tails(&rams, start, table, side));
            }
        }
    }

    /// The likeliest Rams are those of which most pieces were seen, and then those with the fewest unseen cells.
    fn add_likeliest(&mut self, doubt: Doubt, rams: &[&HiddenRam], pieces_seen: impl Fn(&HiddenRam) -> usize) {
        let likelihood = |ram: &HiddenRam| (pieces_seen(ram), Reverse(ram.unseen.len()));
        let best = rams.iter().map(|ram| likelihood(ram)).max();
        let likeliest = rams.iter().filter(|ram| Some(likelihood(ram)) == best);
        self.unseen.add(doubt, self.start, likeliest.flat_map(|ram| ram.unseen.iter().copied()));
    }

    /// The Ram that there may be through a wall so deep.
    fn possible(&self, aim: Aim, depth: usize) -> Option<PossibleRam> {
        let board = self.position.board();
        let enemy = self.side.enemy();
        let ahead = || board.ray(aim.head, aim.direction);
        let wall: Vec<Cell> = ahead().take(depth).take_while(|&cell| self.may_hold(cell, enemy)).collect();
        let is_deeper = ahead().nth(depth).is_some_and(|cell| self.position.holds(cell, enemy));
        if wall.len() < depth || is_deeper {
            return None;
        }
        let line = std::iter::once(aim.head).chain(board.ray(aim.head, aim.direction.opposite()));
        let mut body: Vec<Cell> = line.take_while(|&cell| self.may_hold(cell, self.side)).collect();
        // The judge is not asked about a line that no reading makes a Ram, or a dispute would try those readings in
        // vain.
        if body.len() < ram::SINGLE_RAM_LENGTH {
            return None;
        }
        let needed = ram::needed(depth, self.judge);
        body.truncate(needed);
        (body.len() == needed).then_some(PossibleRam { body, wall })
    }

    /// Rams that fire, or that the turn names.
    fn rams(&mut self, aims: &[Aim]) {
        for &aim in aims {
            let possible: Vec<PossibleRam> = (1..=DEEPEST_WALL).filter_map(|depth| self.possible(aim, depth)).collect();
            if let Some(shortest) = possible.first() {
                let seen = ram::line(self.position, self.side, aim).len();
                self.add(Doubt::Line { aim, seen, side: self.side }, shortest.body.iter().copied());
            }
            // Even for a line that is too short, the wall decides which rule it breaks.
            if self.may_hold(aim.head, self.side) {
                let ahead = self.position.board().ray(aim.head, aim.direction).take(DEEPEST_WALL + 1);
                let wall: Vec<Cell> = ahead.take_while(|&cell| self.may_hold(cell, self.side.enemy())).collect();
                self.add(Doubt::Wall(aim), wall);
            }
            self.contour(aim);
        }
    }

    fn contour(&mut self, aim: Aim) {
        if RamJudge::new(self.start, self.position, self.side, self.judge).turns_on_contour(aim) {
            self.add(Doubt::Contour(self.side.enemy()), contour::unseen(self.position, self.side.enemy()));
        }
    }

    /// Whether other pieces could have fallen. A `table` afterwards shows which Rams fired and who fell.
    fn removal(&mut self, orders: &Orders, record: &TurnRecord, table: Option<&Position>) {
        let are_rams_known = table.is_some() || matches!(orders.rams, Some(Choice::Listed(_)));
        let landings = if are_rams_known { Landings::new() } else { self.hidden_rams(orders, record) };
        if let Some(foul) = &record.foul {
            if self.unseen.behind(&foul.violation).is_none() {
                self.refused_removal(&foul.violation, self.position, &landings);
            }
        } else if orders.remove == Choice::All && table.is_none() {
            self.all_pairs(record, &landings);
        }
    }

    /// The Rams that the default would fire if the right pieces stood out of sight.
    fn hidden_rams(&mut self, orders: &Orders, record: &TurnRecord) -> Landings {
        let position = self.position;
        let is_wanted = |wall: &[Cell]| match (&orders.rams, &orders.remove) {
            (None, Choice::Listed(cells)) => wall.iter().all(|cell| cells.contains(cell)),
            _ => true,
        };
        let refused = record.foul.as_ref().map_or(&[][..], |foul| foul.violation.refused_victims());
        let is_in_fired_ram = |cell: &Cell| record.strike.rams.iter().any(|ram| ram.body.contains(cell));
        let count_seen = |cells: &[Cell]| cells.iter().filter(|&&cell| !position.is_unseen(cell)).count();
        let mut landings = Landings::new();
        for aim in rams::aims_near(position) {
            for depth in 1..=DEEPEST_WALL {
                let Some(PossibleRam { body, wall }) = self.possible(aim, depth) else { continue };
                if !is_wanted(&wall) {
                    continue;
                }
                let nearest_unseen = wall.iter().chain(&body).copied().find(|&cell| position.is_unseen(cell));
                let stood_before = body.iter().all(|&cell| self.start.holds(cell, self.side));
                let is_built_in_sight = count_seen(&body) == body.len() && !stood_before;
                let is_wall_in_sight = count_seen(&wall) > 0;
                if is_built_in_sight || (is_wall_in_sight && count_seen(&body) > 1) {
                    self.rams(&[aim]);
                } else if wall.iter().any(|cell| refused.contains(cell)) {
                    self.add(Doubt::RamFromOutside, body.iter().chain(&wall).copied());
                } else if is_wall_in_sight || body.iter().any(is_in_fired_ram) {
                    self.add(Doubt::Edge, nearest_unseen);
                }

                let Some(nearest_unseen) = nearest_unseen else { continue };
                if !refused.is_empty() {
                    // In the breach, it attacks the pieces beside it.
                    landings.extend(wall.iter().map(|&cell| (cell, nearest_unseen)));
                }
                if let Some(beyond) = position.board().ray(aim.head, aim.direction).nth(depth)
                    && position.is_free(beyond)
                    && !position.is_unseen(beyond)
                {
                    landings.insert(beyond, nearest_unseen);
                }
            }
        }
        landings
    }

    /// The unseen cells from which `victim` could get an attacker, if with them it would have two.
    fn helpers(&self, victim: Cell, table: &Position, landings: &Landings) -> Vec<Cell> {
        let beside = || table.board().beside(victim);
        let hidden = |cell: Cell| if self.position.is_unseen(cell) { Some(cell) } else { landings.get(&cell).copied() };
        let helpers: Vec<Cell> = beside().filter_map(hidden).collect();
        let attackers = beside().filter(|&cell| table.holds(cell, self.side) || self.position.holds(cell, self.side));
        if helpers.len() + attackers.count() >= 2 { helpers } else { Vec::new() }
    }

    fn refused_removal(&mut self, violation: &Violation, table: &Position, landings: &Landings) {
        for &victim in violation.refused_victims() {
            self.add(Doubt::Named, [victim]);
            if self.position.holds(victim, self.side.enemy()) {
                // A Ram's head may stand where an enemy did.
                let mut table = table.clone();
                for cell in self.position.board().beside(victim) {
                    if self.position.holds(cell, self.side.enemy()) {
                        table.put(cell, self.side.colours()[0]);
                    }
                }
                // Or beyond the wall, on a cell that was empty when the moves ended.
                if let Violation::PairKill { why: NoPair::TooFew { attacker: Some(cell), .. }, .. } = *violation {
                    table.put(cell, self.side.colours()[0]);
                }
                self.add(Doubt::Attackers, self.helpers(victim, &table, landings));
            }
        }
    }

    /// The turn removes all that it can.
    fn all_pairs(&mut self, record: &TurnRecord, landings: &Landings) {
        let strike = &record.strike;
        let board = self.position.board();
        let mut after = self.position.clone();
        strike.apply(&mut after);
        for survivor in after.pieces_of(self.side.enemy()) {
            let is_attacked = board.beside(survivor).any(|cell| after.holds(cell, self.side));
            let doubt = if is_attacked { Doubt::Attackers } else { Doubt::Edge };
            self.add(doubt, self.helpers(survivor, &after, landings));
        }
        // An unseen victim may take an attacker away, and an unseen attacker may set one free.
        let flanks = Flanks::new(self.position, &strike.rams, self.side, self.judge);
        for candidate in flanks.candidates() {
            let rivals = candidate.attackers().into_iter().flat_map(|attacker| board.beside(attacker));
            let rivals: Vec<Cell> = rivals.filter(|&cell| self.position.is_unseen(cell)).collect();
            if !rivals.is_empty() && !flanks.attackers_are_shared() {
                self.add(Doubt::Edge, rivals);
            }
            if !strike.spared.is_empty() {
                self.add(Doubt::Attackers, self.helpers(candidate.victim, &after, landings));
            }
        }
    }

    fn siege(&mut self, record: &TurnRecord) {
        let mut after = self.position.clone();
        record.strike.apply(&mut after);
        let siege = victory::Siege::of(&after, self.side);
        if record.foul.is_none() && record.victory.is_none() && siege.is_some_and(|siege| !siege.besiegers.is_empty()) {
            for set in victory::winning_sets(after.board(), self.side, self.judge) {
                if set.iter().all(|&cell| after.holds(cell, self.side) || after.is_unseen(cell)) {
                    self.unseen.add(Doubt::Castle, &after, set);
                }
            }
        }
    }
}
