//! What every part of a lesson needs: the file, its words and its boards.

use std::path::Path;

use crate::analysis::exercise::tree::AuthorsTurn;
use crate::editor::protocol::Picture;
use crate::editor::view::pictures;
use crate::error::Error;
use crate::files::Files;
use crate::picture::content::board_view::BoardView;
use crate::replay::Replay;
use crate::report::lines::{Line, Role};
use crate::scenario::{Address, Scenario};
use crate::wording::exercise;
use crate::words::{Lang, Message, Text, msg};

pub struct Teacher<'a> {
    pub replay: &'a Replay<'a>,
    pub files: &'a dyn Files,
    pub lang: Lang,
}

/// The one turn of an attempt.
pub fn first_turn() -> Address {
    Address::MAIN.child(1)
}

impl Teacher<'_> {
    pub fn read(&self, attempt: &str) -> Result<Scenario, Error> {
        Scenario::from_bytes(Path::new(&self.replay.scenario.name), attempt.as_bytes())
    }

    pub fn say(&self, role: Role, message: &Message) -> Line {
        role.sentence(message, self.lang)
    }

    pub fn quote(&self, text: &Text) -> Option<Line> {
        text.get(self.lang).map(|text| Role::Text.line(text.to_owned()))
    }

    /// All that the author says of a turn, and of the variation that it opens.
    pub fn authors_words(&self, turn: AuthorsTurn) -> Vec<Line> {
        let slot = turn.played.slot;
        let of_turn = slot.turn.notes().map(|note| &note.caption);
        let captions = slot.opens.map(|variation| &variation.caption).into_iter().chain(of_turn);
        captions.filter_map(|caption| self.quote(caption)).collect()
    }

    /// What the enemy does in a turn, and what that costs.
    pub fn reply_words(&self, reply: AuthorsTurn) -> Line {
        let record = &reply.played.record;
        let mut sentences =
            vec![self.lang.sentence(&msg!(if record.is_pass { "learn-reply-pass" } else { "learn-reply" }))];
        sentences.extend(self.authors_words(reply).into_iter().map(|line| line.text));
        sentences.extend(exercise::loss(record).map(|loss| self.lang.sentence(&loss)));
        Role::Text.line(sentences.join(" "))
    }

    pub fn board(&self, view: &BoardView, heading: &Message) -> Result<Picture, Error> {
        let picture = pictures::board(self.replay.scenario, view, self.files, self.lang)?;
        Ok(Picture { heading: self.lang.heading(heading), ..picture })
    }
}
