//! Makes one change and no other. It is kept only if the rules allow it, and whatever else it affects is told.

use super::effects::Effects;
use super::shift::{Shift, Written};
use super::write::write;
use super::{tree, walls};
use crate::editor::host::Host;
use crate::editor::protocol::{Apart, Change, EditResponse, PlayChange, TreeChange};
use crate::editor::version::Version;
use crate::editor::view::list::ListWords;
use crate::editor::view::{self, drag};
use crate::editor::wording;
use crate::error::Error;
use crate::replay::{Node, Replay};
use crate::rules::turn::record::{Foul, Phase};
use crate::rules::{Rule, Violation};
use crate::scenario::Address;
use crate::scenario::write::draft::{Draft, key_of};
use crate::words::{Lang, Message, msg, phrases};

pub struct Edit<'a> {
    pub version: &'a Version,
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
    /// Gives the new version too, unless the change is refused.
    pub fn make(&self, list_words: &mut ListWords) -> Result<(EditResponse, Option<Version>), Error> {
        self.old().script().turn(self.turn)?;
        if self.would_change_a_turn_unseen() {
            return Ok((self.refusal(&msg!("editor-not-shown"), Some(Apart::Variation)), None));
        }
        if self.would_change_found_moves() {
            return Ok((self.refusal(&msg!("editor-known-by-tables"), None), None));
        }
        let mut draft = self.version.draft()?;
        let (shown, shift) = self.write(&mut draft)?;
        self.keep_told_turn(&mut draft, shown, shift)?;
        let mut new = self.read(&draft)?;
        match self.ruling(new.replay(), shown, shift) {
            Ruling::Keep => {}
            Ruling::KeepAsFoul(rule) => {
                draft.set(&key_of(shown, &["expect", "illegal"]), rule.id().into())?;
                new = self.read(&draft)?;
            }
            Ruling::Refuse { reason, offer } => return Ok((self.refusal(&reason, offer), None)),
        }
        let mut notices = Effects { old: self.old(), new: new.replay(), turn: self.turn, shown, shift }.of(self.change);
        let held = self.hold_walls(draft, new.replay(), (shown, shift), &mut notices)?;
        let response = EditResponse::Made {
            text: new.text().to_owned(),
            view: view::turn::with_words(new.replay(), shown, self.host, self.lang, list_words)?,
            notices: notices.iter().map(|notice| wording::sentence(notice, self.lang)).collect(),
            held,
        };
        Ok((response, Some(new)))
    }

    fn old(&self) -> &Replay<'_> {
        self.version.replay()
    }

    /// Play in the opening position would go into the first turn, which is not on the board.
    fn would_change_a_turn_unseen(&self) -> bool {
        let is_opening_of_a_game = self.turn == Address::MAIN && !self.old().script().turns.is_empty();
        match self.change {
            Change::Play(_) => is_opening_of_a_game && self.apart.is_none(),
            Change::Setup(_) | Change::Tree(_) | Change::Note(_) => false,
        }
    }

    /// The board shows moves for a turn that is known by its tables, but the file does not have them.
    fn would_change_found_moves(&self) -> bool {
        let Change::Play(play) = self.change else { return false };
        let is_of_moves = match play {
            PlayChange::Drag(_)
            | PlayChange::DeleteMove { .. }
            | PlayChange::ToggleVictim { .. }
            | PlayChange::ToggleRam { .. }
            | PlayChange::Pass { .. } => true,
            PlayChange::Side { .. } | PlayChange::Roll { .. } | PlayChange::WhatIf { .. } | PlayChange::WriteMoves => {
                false
            }
        };
        is_of_moves && self.old().slot(self.turn).is_some_and(|slot| slot.turn.is_known_by_tables())
    }

    fn write(&self, draft: &mut Draft) -> Result<Written, Message> {
        let added = match self.change {
            Change::Play(play) => self.add_turn_for(play, draft)?,
            Change::Setup(_) | Change::Tree(_) | Change::Note(_) => None,
        };
        let Some((new_turn, shift)) = added else { return write(draft, self.old(), self.turn, self.change) };
        write(draft, self.read(draft)?.replay(), new_turn, self.change)?;
        Ok((new_turn, shift))
    }

    /// Adds the turn in which the change is to be made, if that is not the one on the board.
    fn add_turn_for(&self, play: &PlayChange, draft: &mut Draft) -> Result<Option<Written>, Message> {
        let Some(node) = self.old().find(self.turn) else { return Ok(None) };
        let wants_what_if = self.apart == Some(Apart::WhatIf);
        match node.played {
            Some(played) if wants_what_if && played.slot.stands => {
                return tree::add_what_if(draft, &played.slot).map(Some);
            }
            Some(_) => return Ok(None),
            None => {}
        }
        let side = match play {
            PlayChange::Drag(dragged) => drag::owner(dragged, &self.old().script().position)?,
            PlayChange::Side { .. }
            | PlayChange::Roll { .. }
            | PlayChange::Pass { .. }
            | PlayChange::WhatIf { .. }
            | PlayChange::DeleteMove { .. }
            | PlayChange::ToggleVictim { .. }
            | PlayChange::ToggleRam { .. }
            | PlayChange::WriteMoves => None,
        };
        if let Some(first) = self.old().turns.first() {
            return tree::start_variation(draft, self.old().node(first), side).map(Some);
        }
        let (first, shift) = tree::insert_after(draft, node, side)?;
        if wants_what_if {
            draft.set(&key_of(first, &["undo"]), true.into())?;
        }
        Ok(Some((first, shift)))
    }

    /// The file's `view.turn` goes on naming the same turn.
    fn keep_told_turn(&self, draft: &mut Draft, shown: Address, shift: Shift) -> Result<(), Message> {
        let Some(told) = self.old().script().view.turn else { return Ok(()) };
        if shift.of(told) == Some(told) {
            return Ok(());
        }
        let now = shift.of(told).unwrap_or(shown);
        draft.set(&key_of(Address::MAIN, &["view", "turn"]), serde_yaml::to_value(now).unwrap_or_default())
    }

    fn read(&self, draft: &Draft) -> Result<Version, Message> {
        self.version.edited(self.host, draft).map_err(|reason| match self.change {
            Change::Setup(_) => msg!("editor-setup-refused", reason = reason),
            Change::Play(_) | Change::Tree(_) | Change::Note(_) => reason,
        })
    }

    fn ruling(&self, new: &Replay, shown: Address, shift: Shift) -> Ruling {
        let Some(foul) = foul_in(new, shown) else { return Ruling::Keep };
        // Its side and its dice are facts, whatever a ruling makes of them.
        if new.slot(shown).is_some_and(|slot| slot.turn.is_known_by_tables()) {
            return Ruling::Keep;
        }
        let is_new_turn = shown != self.turn || matches!(shift, Shift::Added(_));
        let was_legal = is_new_turn || (self.old().find(shown).is_some() && foul_in(self.old(), shown).is_none());
        let reason = phrases::violation(&foul.violation);
        let play = match self.change {
            Change::Play(play) => play,
            Change::Tree(TreeChange::AddPlan { .. }) if was_legal => return Ruling::Refuse { reason, offer: None },
            Change::Setup(_) | Change::Tree(_) | Change::Note(_) => return Ruling::Keep,
        };
        if self.apart == Some(Apart::WhatIf) {
            return Ruling::KeepAsFoul(foul.violation.rule());
        }
        match play {
            PlayChange::Drag(_) => {
                Ruling::Refuse { reason, offer: (was_legal && self.apart.is_none()).then_some(Apart::WhatIf) }
            }
            // A turn that is already illegal may be mended step by step, though not added to.
            _mending if !was_legal => Ruling::Keep,
            // The dice have fallen, so it is the moves that have to give way.
            PlayChange::Roll { .. } if matches!(foul.violation, Violation::Budget { .. }) => Ruling::Keep,
            PlayChange::DeleteMove { .. } => Ruling::Refuse { reason: needed_by(new, shown, foul), offer: None },
            PlayChange::Side { .. }
            | PlayChange::Roll { .. }
            | PlayChange::Pass { .. }
            | PlayChange::WhatIf { .. }
            | PlayChange::ToggleVictim { .. }
            | PlayChange::ToggleRam { .. }
            | PlayChange::WriteMoves => Ruling::Refuse { reason, offer: None },
        }
    }

    fn refusal(&self, reason: &Message, offer: Option<Apart>) -> EditResponse {
        EditResponse::Refused { reason: wording::sentence(reason, self.lang), apart: offer }
    }

    /// If the change has set walls off, tells so, and gives the text in which they are held.
    fn hold_walls(
        &self,
        mut draft: Draft,
        new: &Replay,
        (shown, shift): Written,
        notices: &mut Vec<Message>,
    ) -> Result<Option<String>, Message> {
        let chooses_rams = matches!(
            self.change,
            Change::Play(PlayChange::ToggleRam { .. }) | Change::Tree(TreeChange::AddPlan { .. })
        );
        let holds = walls::holds(self.old(), new, shift, chooses_rams.then_some(shown));
        let holds = holds.map_err(|problem| problem.message)?;
        if holds.is_empty() {
            return Ok(None);
        }
        notices.push(msg!("editor-walls-fire", count = holds.len()));
        Ok(draft.apply(&holds).is_ok().then(|| draft.source().text().to_owned()))
    }
}

fn foul_in<'a>(replay: &'a Replay, turn: Address) -> Option<&'a Foul> {
    replay.find(turn).and_then(Node::record)?.foul.as_ref()
}

/// Why a move cannot be taken back: `foul` is what a later one of the turn would then commit.
fn needed_by(new: &Replay, turn: Address, foul: &Foul) -> Message {
    let reason = phrases::violation(&foul.violation);
    let (Some(slot), Phase::Move(index)) = (new.slot(turn), foul.phase) else { return reason };
    // The user's list still has the move that was to go, and counts from 1.
    let number = index + 2;
    msg!("editor-move-needed", number = number, move = view::turn::move_name(&slot.turn.orders.moves[index]), reason = reason)
}
