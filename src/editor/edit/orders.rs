//! Changes what a turn orders. The engine tries each version, so that `rams` and `remove` keep up with the moves.

use crate::replay::Node;
use crate::rules::kills::work::Work;
use crate::rules::turn::moves::Move;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::record::{Orders, TurnRecord};
use crate::rules::turn::strike::{Choice, Strike};
use crate::rules::{Aim, Cell, Game, Judge, Readings};
use crate::scenario::Address;
use crate::scenario::write::draft::{Draft, key_of};
use crate::scenario::write::print;
use crate::words::{Message, msg};

/// A turn as the file has it, and the game in which it begins.
pub struct OrdersEditor<'a> {
    turn: Address,
    game: Game,
    readings: Readings,
    orders: &'a Orders,
    record: &'a TurnRecord,
    /// Nothing but its first move may say whose turn it is.
    owes_side: bool,
}

fn aims(rams: &[Ram]) -> Vec<Aim> {
    rams.iter().map(|ram| ram.aim).collect()
}

fn victims(strike: &Strike) -> Vec<Cell> {
    strike.kills.iter().map(|kill| kill.victim).collect()
}

/// The same moves, with just these Rams and victims.
fn naming(orders: &Orders, rams: &[Aim], mut remove: Vec<Cell>) -> Orders {
    remove.sort();
    Orders { rams: Some(Choice::Listed(rams.to_vec())), remove: Choice::Listed(remove), ..orders.clone() }
}

impl<'a> OrdersEditor<'a> {
    pub fn of(node: Node<'a>) -> Result<Self, Message> {
        let played = node.played.ok_or_else(|| msg!("editor-needs-turn"))?;
        let turn = played.slot.turn;
        let game = node.start();
        Ok(Self {
            turn: node.address(),
            owes_side: turn.side.is_none() && game.last_side.is_none(),
            game,
            readings: node.replay.readings,
            orders: &turn.orders,
            record: &played.record,
        })
    }

    pub fn add_move(&self, draft: &mut Draft, wanted: Move) -> Result<(), Message> {
        if self.orders.is_pass {
            self.pin_side(draft)?;
            draft.delete(&key_of(self.turn, &["pass"]))?;
        }
        draft.push(&key_of(self.turn, &["moves"]), wanted.to_string().into())?;
        let mut orders = Orders { is_pass: false, ..self.orders.clone() };
        orders.moves.push(wanted);
        self.follow(draft, &orders)
    }

    pub fn follow_deletion(&self, draft: &mut Draft, index: usize) -> Result<(), Message> {
        let mut orders = self.orders.clone();
        orders.moves.remove(index);
        if orders.moves.is_empty() {
            self.pin_side(draft)?;
        }
        self.follow(draft, &orders)
    }

    pub fn pass(&self, draft: &mut Draft) -> Result<(), Message> {
        self.pin_side(draft)?;
        draft.set(&key_of(self.turn, &["pass"]), true.into())?;
        for key in ["moves", "rams", "remove"] {
            draft.delete(&key_of(self.turn, &[key]))?;
        }
        Ok(())
    }

    pub fn toggle_victim(&self, draft: &mut Draft, cell: Cell) -> Result<(), Message> {
        self.require_no_pass()?;
        // A Ram cannot spare what it pierces, other than by not firing.
        let Strike { rams, declined, kills, spared, .. } = &self.record.strike;
        let has_pair = spared.contains(&cell) || kills.iter().any(|kill| kill.victim == cell);
        let held = declined.iter().filter(|_| !has_pair);
        if let Some(ram) = rams.iter().chain(held).find(|ram| ram.pierced.contains(&cell)) {
            return self.toggle_ram(draft, ram.aim);
        }
        let chosen = match &self.orders.remove {
            Choice::Listed(cells) if self.record.foul.is_some() => cells.clone(),
            _ => victims(&self.record.strike),
        };
        let wanted = naming(self.orders, &self.firing(), toggled(chosen, cell));
        self.write(draft, &wanted, &Orders { remove: Choice::All, ..self.orders.clone() })
    }

    pub fn toggle_ram(&self, draft: &mut Draft, aim: Aim) -> Result<(), Message> {
        self.require_no_pass()?;
        let wanted = self.with_victims(self.orders, &toggled(self.firing(), aim));
        self.write(draft, &wanted, &Orders { rams: None, ..self.orders.clone() })
    }

    fn require_no_pass(&self) -> Result<(), Message> {
        if self.orders.is_pass { Err(msg!("editor-pass-strikes-nobody")) } else { Ok(()) }
    }

    fn pin_side(&self, draft: &mut Draft) -> Result<(), Message> {
        if self.owes_side {
            draft.set(&key_of(self.turn, &["side"]), self.record.side.id().into())?;
        }
        Ok(())
    }

    fn firing(&self) -> Vec<Aim> {
        match &self.orders.rams {
            Some(Choice::Listed(aims)) => aims.clone(),
            _ => aims(&self.record.strike.rams),
        }
    }

    /// None if the orders break a rule.
    fn strike(&self, orders: &Orders) -> Option<Strike> {
        let record = self.game.clone().play(self.record.side, orders, &Judge::new(self.readings), &mut Work::default());
        record.ok().filter(|record| record.foul.is_none()).map(|record| record.strike)
    }

    /// After the moves have changed: earlier choices hold where they can, and a newly built Ram fires.
    fn follow(&self, draft: &mut Draft, orders: &Orders) -> Result<(), Message> {
        // With none named, every legal Ram is among those that are declined.
        let Some(bloodless) = self.strike(&naming(orders, &[], Vec::new())) else { return Ok(()) };
        let firing = self.firing();
        let mut wanted = bloodless.declined;
        wanted.retain(|ram| self.should_fire(ram, &firing));
        wanted.sort_by_key(|ram| !firing.contains(&ram.aim));
        let rams = self.as_many_as_legal(aims(&wanted), |rams| naming(orders, rams, Vec::new()));
        self.write(draft, &self.with_victims(orders, &rams), orders)
    }

    /// A line that stood there goes on firing only if it did so as one. One that the moves build fires unless it was held.
    fn should_fire(&self, ram: &Ram, firing: &[Aim]) -> bool {
        let old = &self.record.strike;
        let stood = |ram: &Ram| ram.stood_in(&self.game.position, self.record.side);
        let was_built_among = |rams: &[Ram]| rams.iter().any(|old| old.aim == ram.aim && !stood(old));
        if stood(ram) {
            firing.contains(&ram.aim) && !was_built_among(&old.rams)
        } else {
            !was_built_among(&old.declined)
        }
    }

    /// Takes the candidates in order, and leaves out each with which the orders would break a rule.
    fn as_many_as_legal<T>(&self, candidates: Vec<T>, orders_with: impl Fn(&[T]) -> Orders) -> Vec<T> {
        let mut taken = Vec::new();
        for candidate in candidates {
            taken.push(candidate);
            if self.strike(&orders_with(&taken)).is_none() {
                taken.pop();
            }
        }
        taken
    }

    /// With these Rams, and every victim that has not been spared on purpose.
    fn with_victims(&self, orders: &Orders, rams: &[Aim]) -> Orders {
        let bloodless = naming(orders, rams, Vec::new());
        let Choice::Listed(listed) = &orders.remove else { return Orders { remove: Choice::All, ..bloodless } };
        let mut open = self.strike(&bloodless).map(|strike| strike.spared).unwrap_or_default();
        open.retain(|cell| !self.record.strike.spared.contains(cell));
        open.sort_by_key(|cell| !listed.contains(cell));
        let chosen = self.as_many_as_legal(open, |cells| naming(orders, rams, cells.to_vec()));
        naming(orders, rams, chosen)
    }

    /// Orders that do what `wanted` does, with `rams` and `remove` each as in `preferred` if that will serve.
    fn simplest(&self, wanted: &Orders, preferred: &Orders) -> Option<Orders> {
        let outcome = |strike: &Strike| {
            let mut fired = aims(&strike.rams);
            fired.sort();
            (fired, strike.removed())
        };
        let goal = self.strike(wanted)?;
        for remove in [&preferred.remove, &Choice::Listed(goal.removed())] {
            for rams in [&preferred.rams, &wanted.rams] {
                let version = Orders { rams: rams.clone(), remove: remove.clone(), ..wanted.clone() };
                if self.strike(&version).is_some_and(|strike| outcome(&strike) == outcome(&goal)) {
                    return Some(version);
                }
            }
        }
        None
    }

    fn write(&self, draft: &mut Draft, wanted: &Orders, preferred: &Orders) -> Result<(), Message> {
        let new = self.simplest(wanted, preferred).unwrap_or_else(|| wanted.clone());
        let board = self.game.position.board();
        let printed = print::turn(self.record.side, &new);
        if new.rams != self.orders.rams {
            let path = key_of(self.turn, &["rams"]);
            match &new.rams {
                Some(Choice::Listed(aims)) if !aims.is_empty() => draft.set_aims(&path, aims, board)?,
                _ => draft.put(&path, printed.get("rams").cloned())?,
            }
        }
        if new.remove != self.orders.remove {
            let path = key_of(self.turn, &["remove"]);
            match &new.remove {
                Choice::Listed(cells) if !cells.is_empty() => draft.set_cells(&path, cells, board, board)?,
                _ => draft.put(&path, printed.get("remove").cloned())?,
            }
        }
        Ok(())
    }
}

fn toggled<T: PartialEq>(mut items: Vec<T>, item: T) -> Vec<T> {
    if let Some(index) = items.iter().position(|other| *other == item) {
        items.remove(index);
    } else {
        items.push(item);
    }
    items
}
