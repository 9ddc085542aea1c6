//! Gives a request to the file that answers it.

use std::path::Path;
use std::sync::Arc;

use super::edit::make::Edit;
use super::edit::merge;
use super::host::{self, Host};
use super::jobs::learn::{self, Teacher};
use super::jobs::{ask, export, game, photo, review, templates};
use super::protocol::{Envelope, ErrorResponse, Request, Response};
use super::version::Version;
use super::view::list::ListWords;
use super::view::{self, drag, pictures};
use crate::error::Error;
use crate::files::decoded;

/// The text on the board and the one before it, which Undo goes back to.
const VERSIONS_KEPT: usize = 2;

/// Answers the page. It remembers its recent work only to be quick: a new `Editor` gives the same responses.
#[derive(Default)]
pub struct Editor {
    /// The latest first.
    versions: Vec<Arc<Version>>,
    list_words: ListWords,
}

impl Editor {
    pub fn respond(&mut self, envelope: &Envelope, host: &dyn Host) -> Response {
        let response = self.try_to_respond(envelope, host);
        response.unwrap_or_else(|error| Response::Error(ErrorResponse::of(&error, envelope.lang())))
    }

    fn try_to_respond(&mut self, envelope: &Envelope, host: &dyn Host) -> Result<Response, Error> {
        let &Envelope { ref file, ref text, turn, .. } = envelope;
        let lang = envelope.lang();
        let read = |text: &str| host::scenario(host, &host.path(file)?, text);
        let mut open = || self.version(host, &host.path(file)?, text);
        Ok(match &envelope.request {
            Request::Decode { base64 } => Response::Decode { text: decoded(file, &base64.bytes()?)?.plain_text() },
            Request::Language => Response::Language { phrases: lang.page_phrases(), templates: templates::all(lang)? },
            Request::View => {
                Response::View(view::turn::with_words(open()?.replay(), turn, host, lang, &mut self.list_words)?)
            }
            Request::Reach { from } => Response::Reach { cells: drag::reach(open()?.replay().at(turn)?, from)? },
            Request::Preview { change } => Response::Preview(drag::preview(open()?.replay().at(turn)?, change)?),
            Request::Edit { change, apart } => {
                let old = open()?;
                let edit = Edit { version: &old, turn, change, apart: *apart, host, lang };
                let (response, made) = edit.make(&mut self.list_words)?;
                if let Some(version) = made {
                    self.remember(Arc::new(version));
                }
                Response::Edit(response)
            }
            Request::Merge { from, to } => Response::Merge { text: merge::merged(text, from, to, read) },
            Request::Follow { from } => {
                Response::Follow { turn: merge::follow(&read(from)?.script, turn, &read(text)?.script) }
            }
            Request::Ask(request) => Response::Ask(ask::about(open()?.replay(), turn, request, host, lang)?),
            Request::Review { known } => Response::Review(review::further(open()?.replay(), known, host, lang)?),
            Request::Game { level } => Response::Game { text: game::from(open()?.replay().at(turn)?, *level)? },
            Request::Learn { lesson } => {
                Response::Learn(learn::teach(&Teacher { replay: open()?.replay(), files: host, lang }, turn, lesson)?)
            }
            Request::Reel { is_one_turn } => {
                let (defs, reel) = pictures::reel(open()?.replay(), is_one_turn.then_some(turn), host, lang)?;
                Response::Reel { defs, reel }
            }
            Request::Export(wanted) => export::make(open()?.replay(), turn, wanted, host, lang)?,
            Request::Photo(shot) => Response::Photo(photo::read(shot, read(text)?.script.position.board())?),
        })
    }

    fn version(&mut self, host: &dyn Host, path: &Path, text: &str) -> Result<Arc<Version>, Error> {
        let version = match self.versions.iter().position(|version| version.is(path, text)) {
            Some(place) => self.versions.remove(place),
            None => Arc::new(Version::open(host, path, text)?),
        };
        self.remember(version.clone());
        Ok(version)
    }

    fn remember(&mut self, version: Arc<Version>) {
        self.versions.insert(0, version);
        self.versions.truncate(VERSIONS_KEPT);
    }
}
