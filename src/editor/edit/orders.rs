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

fn naming(orders: &Orders, rams: &[Aim], mut remove: Vec<Cell>) -> Orders {
    remove.sort();
    Orders { rams: Some(Choice::Listed(rams.to_vec())), remove: Choice::Listed(remove), ..orders.clone() }
}

impl<'a> OrdersEditor<'a> {
    pub fn of(node: Node<'a>) -> Result<Self, Message> {
        let played = node.played.ok_or_else(|| msg!("editor-needs-turn"))?;
        let (turn, record, readings) = (played.slot.turn, &played.record, node.replay.readings);
        let owes_side = turn.side.is_none() && node.start().last_side.is_none();
        Ok(Self { turn: node.address(), game: node.start(), readings, orders: &turn.orders, record, owes_side })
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
        ["moves", "rams", "remove"].into_iter().try_for_each(|key| draft.delete(&key_of(self.turn, &[key])))
    }

    pub fn toggle_victim(&self, draft: &mut Draft, cell: Cell) -> Result<(), Message> {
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
        let wanted = self.with_victims(self.orders, &toggled(self.firing(), aim));
        self.write(draft, &wanted, &Orders { rams: None, ..self.orders.clone() })
    }

    fn pin_side(&self, draft: &mut Draft) -> Result<(), Message> {
        if !self.owes_side { Ok(()) } else { draft.set(&key_of(self.turn, &["side"]), self.record.side.id().into()) }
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
        let Some(Strike { declined: mut legal, .. }) = self.strike(&naming(orders, &[], Vec::new())) else {
            return Ok(());
        };
        let (old, firing) = (&self.record.strike, self.firing());
        let stood = |ram: &Ram| ram.stood_in(&self.game.position, self.record.side);
        let was_built = |rams: &[Ram], aim: Aim| rams.iter().any(|ram| ram.aim == aim && !stood(ram));
        legal.retain(|ram| match stood(ram) {
            true => firing.contains(&ram.aim) && !was_built(&old.rams, ram.aim),
            false => !was_built(&old.declined, ram.aim),
        });
        legal.sort_by_key(|ram| !firing.contains(&ram.aim));
        let mut rams = Vec::new();
        for ram in legal {
            rams.push(ram.aim);
            if self.strike(&naming(orders, &rams, Vec::new())).is_none() {
                rams.pop();
            }
        }
        self.write(draft, &self.with_victims(orders, &rams), orders)
    }

    /// With these Rams, and every victim that has not been spared on purpose.
    fn with_victims(&self, orders: &Orders, rams: &[Aim]) -> Orders {
        let bloodless = naming(orders, rams, Vec::new());
        let Choice::Listed(listed) = &orders.remove else { return Orders { remove: Choice::All, ..bloodless } };
        let mut open = self.strike(&bloodless).map(|strike| strike.spared).unwrap_or_default();
        open.retain(|cell| !self.record.strike.spared.contains(cell));
        open.sort_by_key(|cell| !listed.contains(cell));
        let mut chosen = Vec::new();
        for cell in open {
            chosen.push(cell);
            if self.strike(&naming(orders, rams, chosen.clone())).is_none() {
                chosen.pop();
            }
        }
        naming(orders, rams, chosen)
    }

    /// Writes `rams` and `remove` so that they do what `wanted` does, each as in `preferred` if that will serve.
    fn write(&self, draft: &mut Draft, wanted: &Orders, preferred: &Orders) -> Result<(), Message> {
        let outcome = |strike: &Strike| {
            let mut fired = aims(&strike.rams);
            fired.sort();
            (fired, strike.removed())
        };
        let simplest = self.strike(wanted).and_then(|strike| {
            let listed = Choice::Listed(strike.removed());
            let removals = [&preferred.remove, &listed];
            let versions = removals.into_iter().flat_map(|remove| {
                [&preferred.rams, &wanted.rams].map(|rams| Orders {
                    rams: rams.clone(),
                    remove: remove.clone(),
                    ..wanted.clone()
                })
            });
            let mut versions = versions.collect::<Vec<Orders>>().into_iter();
            versions.find(|version| self.strike(version).is_some_and(|other| outcome(&other) == outcome(&strike)))
        });
        let (new, board) = (simplest.as_ref().unwrap_or(wanted), self.game.position.board());
        let (printed, [rams, remove]) =
            (print::turn(self.record.side, new), ["rams", "remove"].map(|key| key_of(self.turn, &[key])));
        match &new.rams {
            same if *same == self.orders.rams => {}
            Some(Choice::Listed(aims)) if !aims.is_empty() => draft.set_aims(&rams, aims, board)?,
            _ => draft.put(&rams, printed.get("rams").cloned())?,
        }
        match &new.remove {
            same if *same == self.orders.remove => Ok(()),
            Choice::Listed(cells) if !cells.is_empty() => draft.set_cells(&remove, cells, board, board),
            _ => draft.put(&remove, printed.get("remove").cloned()),
        }
    }
}

fn toggled<T: PartialEq>(mut items: Vec<T>, item: T) -> Vec<T> {
    match items.iter().position(|other| *other == item) {
        Some(index) => drop(items.remove(index)),
        None => items.push(item),
    }
    items
}
