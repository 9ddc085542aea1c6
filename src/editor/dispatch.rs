//! Gives a request to the file that answers it.

use super::edit::make::Edit;
use super::edit::merge;
use super::host::{self, Host};
use super::jobs::learn::Teacher;
use super::jobs::{ask, export, photo, templates};
use super::protocol::{Envelope, ErrorResponse, Request, Response};
use super::view::{self, drag, pictures};
use crate::error::Error;
use crate::files::decoded;

pub fn respond(envelope: &Envelope, host: &dyn Host) -> Response {
    try_to_respond(envelope, host).unwrap_or_else(|error| Response::Error(ErrorResponse::of(&error, envelope.lang())))
}

fn try_to_respond(envelope: &Envelope, host: &dyn Host) -> Result<Response, Error> {
    let &Envelope { ref file, ref text, turn, .. } = envelope;
    let lang = envelope.lang();
    let read = |text: &str| host::scenario(host, &host.path(file)?, text);
    Ok(match &envelope.request {
        Request::Decode { base64 } => Response::Decode { text: decoded(file, &base64.bytes()?)?.plain_text() },
        Request::Language => Response::Language { phrases: lang.page_phrases(), templates: templates::all(lang)? },
        Request::View => Response::View(view::turn::of(&read(text)?.replay()?, turn, host, lang)?),
        Request::Reach { from } => Response::Reach { cells: drag::reach(read(text)?.replay()?.at(turn)?, from)? },
        Request::Preview { change } => Response::Preview(drag::preview(read(text)?.replay()?.at(turn)?, change)?),
        Request::Edit { change, apart } => {
            Response::Edit(Edit { old: &read(text)?.replay()?, turn, change, apart: *apart, host, lang }.make()?)
        }
        Request::Merge { from, to } => Response::Merge { text: merge::merged(text, from, to, read) },
        Request::Follow { from } => {
            Response::Follow { turn: merge::follow(&read(from)?.script, turn, &read(text)?.script) }
        }
        Request::Ask(request) => Response::Ask(ask::about(&read(text)?.replay()?, turn, request, host, lang)?),
        Request::Learn { lesson } => {
            Response::Learn(Teacher { replay: &read(text)?.replay()?, files: host, lang }.teach(turn, lesson)?)
        }
        Request::Reel { is_one_turn } => {
            let (defs, reel) = pictures::reel(&read(text)?.replay()?, is_one_turn.then_some(turn), host, lang)?;
            Response::Reel { defs, reel }
        }
        Request::Export(wanted) => {
            let (base64, warnings) = export::make(&read(text)?.replay()?, turn, wanted, host, lang)?;
            Response::Export { base64, warnings: warnings.iter().map(|warning| lang.sentence(warning)).collect() }
        }
        Request::Photo(shot) => Response::Photo(photo::read(shot, read(text)?.script.position.board())?),
    })
}
