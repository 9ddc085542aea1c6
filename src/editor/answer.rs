//! Gives a request to the file that answers it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::ask::{self, Told};
use super::change::{self, Edited};
use super::host::{self, Host, Listing, Receipt, Revision};
use super::learn::{Taught, Teacher};
use super::photo::{self, Seen};
use super::reach::{self, Preview};
use super::request::{Envelope, Request, bytes_of};
use super::templates::{self, Template};
use super::view::{self, TurnView};
use super::{elsewhere, export, pictures};
use crate::error::Error;
use crate::files::decoded;
use crate::rules::Cell;
use crate::scenario::Address;
use crate::words::{Lang, msg};

/// Named as its request is, unless that has failed.
#[derive(Serialize)]
#[serde(tag = "op", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Response {
    Error {
        message: String,
        line: Option<usize>,
    },
    Files(Listing),
    Open(Revision),
    /// After a conflict, the revision is the other program's.
    Save {
        revision: Revision,
        conflict: bool,
        notice: Option<String>,
    },
    Copy {
        conflict: bool,
    },
    Delete {
        conflict: bool,
    },
    Decode {
        text: String,
    },
    Cancel,
    Language {
        phrases: BTreeMap<&'static str, String>,
        templates: Vec<Template>,
    },
    View(Box<TurnView>),
    Reach {
        cells: Vec<Cell>,
    },
    Preview(Preview),
    Edit(Edited),
    Redo {
        text: String,
    },
    Follow {
        turn: Option<Address>,
    },
    Ask(Told),
    Learn(Taught),
    Reel {
        defs: String,
        reel: String,
    },
    Export {
        base64: String,
        warnings: Vec<String>,
    },
    Photo(Seen),
}

impl Response {
    pub fn failure(error: &Error, lang: Lang) -> Self {
        Self::Error { message: error.message(lang), line: error.line() }
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}

pub fn respond(envelope: &Envelope, host: &dyn Host) -> Response {
    try_to_respond(envelope, host).unwrap_or_else(|error| Response::failure(&error, envelope.lang()))
}

fn try_to_respond(envelope: &Envelope, host: &dyn Host) -> Result<Response, Error> {
    let (&Envelope { ref file, ref text, turn, .. }, lang) = (envelope, envelope.lang());
    let read = |text: &str| host::scenario(host, &host.path(file)?, text);
    Ok(match &envelope.request {
        Request::Files => Response::Files(host.listing()?),
        Request::Open => Response::Open(host.revision(file)?),
        Request::Save { version } => match host.save(file, text, version.as_deref())? {
            Some(Receipt { version, notice }) => Response::Save {
                revision: Revision { text: None, version: Some(version) },
                conflict: false,
                notice: notice.map(|notice| lang.sentence(&notice)),
            },
            None => Response::Save { revision: host.revision(file)?, conflict: true, notice: None },
        },
        Request::Copy { to } => Response::Copy { conflict: !host.copy(file, to)? },
        Request::Delete { version } => Response::Delete { conflict: !host.delete(file, version)? },
        Request::Decode { base64 } => Response::Decode { text: Revision::text_of(&decoded(file, &bytes_of(base64)?)?) },
        Request::Cancel { job } => {
            host.cancel(job);
            Response::Cancel
        }
        Request::Language => Response::Language { phrases: lang.page_phrases(), templates: templates::all(lang)? },
        Request::View => Response::View(view::of(&read(text)?.replay()?, turn, host, lang)?),
        Request::Reach { from } => Response::Reach { cells: reach::cells(read(text)?.replay()?.at(turn)?, from)? },
        Request::Preview { change } => Response::Preview(reach::preview(read(text)?.replay()?.at(turn)?, change)?),
        Request::Edit { change, apart } => {
            Response::Edit(change::make(&read(text)?.replay()?, turn, change, *apart, host, lang)?)
        }
        Request::Redo { from, to } => {
            let merged = elsewhere::merged(text, from, to)
                .filter(|merged| read(merged).is_ok() || read(text).and(read(to)).is_err());
            Response::Redo { text: merged.ok_or_else(|| msg!("editor-cannot-undo"))? }
        }
        Request::Follow { from } => {
            Response::Follow { turn: elsewhere::follow(&read(from)?.script, turn, &read(text)?.script) }
        }
        Request::Ask { question, place } => {
            Response::Ask(ask::about(&read(text)?.replay()?, turn, question, *place, host, lang)?)
        }
        Request::Learn { lesson } => {
            Response::Learn(Teacher { replay: &read(text)?.replay()?, files: host, lang }.teach(turn, lesson)?)
        }
        Request::Reel { is_one_turn } => {
            pictures::reel(&read(text)?.replay()?, is_one_turn.then_some(turn), host, lang)
                .map(|(defs, reel)| Response::Reel { defs, reel })?
        }
        Request::Export(wanted) => {
            let (base64, warnings) = export::make(&read(text)?.replay()?, turn, wanted, host, lang)?;
            Response::Export { base64, warnings: warnings.iter().map(|warning| lang.sentence(warning)).collect() }
        }
        Request::Photo(shot) => Response::Photo(photo::see(shot, read(text)?.script.position.board(), lang)?),
    })
}
