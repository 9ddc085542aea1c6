//! Makes one change and no other. It is kept only if the rules allow it, and whatever else it affects is told.

use std::path::Path;

use super::effects::Effects;
use super::shift::{Shift, Written};
use super::write::write;
use super::{tree, walls};
use crate::editor::host::{self, Host};
use crate::editor::protocol::{Apart, Change, EditResponse, PlayChange, TreeChange};
use crate::editor::view::{self, drag};
use crate::error::Error;
use crate::replay::{Node, Replay};
use crate::rules::{Rule, Violation};
use crate::scenario::write::draft::{Draft, key_of};
use crate::scenario::{Address, Scenario};
use crate::words::{Lang, Message, msg, phrases};

pub struct Edit<'a> {
    pub old: &'a Replay<'a>,
    /// The one on the board.
    pub turn: Address,
    pub change: &'a Change,
    pub apart: Option<Apart>,
    pub host: &'a dyn Host,
    pub lang: Lang,
}

/// What the rules mean for a change that has been written.
enum Ruling {
    Keep,
    /// The what-if stays, and says which rule it breaks.
    KeepAsFoul(Rule),
    Refuse {
        reason: Message,
        offer: Option<Apart>,
    },
}

impl Edit<'_> {
    pub fn make(&self) -> Result<EditResponse, Error> {
        self.old.script().turn(self.turn)?;
        if self.would_change_a_turn_unseen() {
            return Ok(self.refusal(&msg!("editor-not-shown"), Some(Apart::Variation)));
        }
        let mut draft = Draft::new(self.old.script().source.clone())?;
        let (shown, shift) = self.write(&mut draft)?;
        self.keep_told_turn(&mut draft, shown, shift)?;
        let scenario = self.read(&draft)?;
        let new = play(&scenario)?;
        match self.ruling(&new, shown, shift) {
            Ruling::Keep => self.report(draft, &new, shown, shift),
            Ruling::KeepAsFoul(rule) => {
                draft.set(&key_of(shown, &["expect", "illegal"]), rule.id().into())?;
                let scenario = self.read(&draft)?;
                self.report(draft, &play(&scenario)?, shown, shift)
            }
            Ruling::Refuse { reason, offer } => Ok(self.refusal(&reason, offer)),
        }
    }

    /// Play in the opening position would go into the first turn, which is not on the board.
    fn would_change_a_turn_unseen(&self) -> bool {
        let is_opening_of_a_game = self.turn == Address::MAIN && !self.old.script().turns.is_empty();
        match self.change {
            Change::Play(_) => is_opening_of_a_game && self.apart.is_none(),
            Change::Setup(_) | Change::Tree(_) | Change::Note(_) => false,
        }
    }

    fn write(&self, draft: &mut Draft) -> Result<Written, Message> {
        let added = match self.change {
            Change::Play(play) => self.add_turn_for(play, draft)?,
            Change::Setup(_) | Change::Tree(_) | Change::Note(_) => None,
        };
        let Some((new_turn, shift)) = added else { return write(draft, self.old, self.turn, self.change) };
        write(draft, &play(&self.read(draft)?)?, new_turn, self.change)?;
        Ok((new_turn, shift))
    }

    /// Adds the turn in which the change is to be made, if that is not the one on the board.
    fn add_turn_for(&self, play: &PlayChange, draft: &mut Draft) -> Result<Option<Written>, Message> {
        let Some(node) = self.old.find(self.turn) else { return Ok(None) };
        let wants_what_if = self.apart == Some(Apart::WhatIf);
        match node.played {
            Some(played) if wants_what_if && played.slot.stands => {
                return tree::add_what_if(draft, &played.slot).map(Some);
            }
            Some(_) => return Ok(None),
            None => {}
        }
        let side = match play {
            PlayChange::Drag(dragged) => drag::owner(dragged, &self.old.script().position)?,
            PlayChange::Side { .. }
            | PlayChange::Roll { .. }
            | PlayChange::Pass { .. }
            | PlayChange::WhatIf { .. }
            | PlayChange::DeleteMove { .. }
            | PlayChange::ToggleVictim { .. }
            | PlayChange::ToggleRam { .. } => None,
        };
        if let Some(first) = self.old.turns.first() {
            return tree::start_variation(draft, self.old.node(first), side).map(Some);
        }
        let (first, shift) = tree::insert_after(draft, node, side)?;
        if wants_what_if {
            draft.set(&key_of(first, &["undo"]), true.into())?;
        }
        Ok(Some((first, shift)))
    }

    /// The file's `view.turn` goes on naming the same turn.
    fn keep_told_turn(&self, draft: &mut Draft, shown: Address, shift: Shift) -> Result<(), Message> {
        let Some(told) = self.old.script().view.turn else { return Ok(()) };
        if shift.of(told) == Some(told) {
            return Ok(());
        }
        let now = shift.of(told).unwrap_or(shown);
        draft.set(&key_of(Address::MAIN, &["view", "turn"]), serde_yaml::to_value(now).unwrap_or_default())
    }

    /// A failure names no line, since the user never sees this text.
    fn read(&self, draft: &Draft) -> Result<Scenario, Message> {
        let read = host::scenario(self.host, Path::new(&self.old.scenario.name), draft.source().text());
        read.map_err(|error| match self.change {
            Change::Setup(_) => msg!("editor-setup-refused", reason = error.0.message),
            Change::Play(_) | Change::Tree(_) | Change::Note(_) => error.0.message,
        })
    }

    fn ruling(&self, new: &Replay, shown: Address, shift: Shift) -> Ruling {
        let Some(violation) = violation_in(new, shown) else { return Ruling::Keep };
        let is_new_turn = shown != self.turn || matches!(shift, Shift::Added(_));
        let was_legal = is_new_turn || (self.old.find(shown).is_some() && violation_in(self.old, shown).is_none());
        let refuse = |offer| Ruling::Refuse { reason: phrases::violation(violation), offer };
        let play = match self.change {
            Change::Play(play) => play,
            Change::Tree(TreeChange::AddPlan { .. }) if was_legal => return refuse(None),
            Change::Setup(_) | Change::Tree(_) | Change::Note(_) => return Ruling::Keep,
        };
        if self.apart == Some(Apart::WhatIf) {
            return Ruling::KeepAsFoul(violation.rule());
        }
        match play {
            PlayChange::Drag(_) => refuse((was_legal && self.apart.is_none()).then_some(Apart::WhatIf)),
            // The dice have fallen, so it is the moves that have to give way.
            PlayChange::Roll { .. } if matches!(violation, Violation::Budget { .. }) => Ruling::Keep,
            // A turn that is already illegal may be mended step by step.
            PlayChange::Side { .. }
            | PlayChange::Roll { .. }
            | PlayChange::Pass { .. }
            | PlayChange::WhatIf { .. }
            | PlayChange::DeleteMove { .. }
            | PlayChange::ToggleVictim { .. }
            | PlayChange::ToggleRam { .. } => {
                if was_legal {
                    refuse(None)
                } else {
                    Ruling::Keep
                }
            }
        }
    }

    fn refusal(&self, reason: &Message, offer: Option<Apart>) -> EditResponse {
        EditResponse::Refused { reason: self.lang.sentence(reason), apart: offer }
    }

    fn report(&self, mut draft: Draft, new: &Replay, shown: Address, shift: Shift) -> Result<EditResponse, Error> {
        let text = draft.source().text().to_owned();
        let mut notices = Effects { old: self.old, new, turn: self.turn, shown, shift }.of(self.change);
        let chooses_rams = matches!(
            self.change,
            Change::Play(PlayChange::ToggleRam { .. }) | Change::Tree(TreeChange::AddPlan { .. })
        );
        let holds = walls::holds(self.old, new, shift, chooses_rams.then_some(shown)).map_err(|it| it.message)?;
        let mut held = None;
        if !holds.is_empty() {
            notices.push(msg!("editor-walls-fire", count = holds.len()));
            held = draft.apply(&holds).ok().map(|()| draft.source().text().to_owned());
        }
        Ok(EditResponse::Made {
            text,
            view: view::turn::of(new, shown, self.host, self.lang)?,
            notices: notices.iter().map(|notice| self.lang.sentence(notice)).collect(),
            held,
        })
    }
}

fn play(scenario: &Scenario) -> Result<Replay<'_>, Message> {
    scenario.replay().map_err(|error| error.0.message)
}

fn violation_in<'a>(replay: &'a Replay, turn: Address) -> Option<&'a Violation> {
    Some(&replay.find(turn).and_then(Node::record)?.foul.as_ref()?.violation)
}
