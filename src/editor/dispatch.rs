//! Reads a request, and gives it to the file that answers it.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::request::EditorRequest;
use super::{ask, change, pictures, reach, templates, view};
use crate::error::Error;
use crate::files::Files;
use crate::scenario::{Scenario, spelling};
use crate::words::{Lang, msg};

/// `path` names the file in errors, and says where its theme is. Every failure is an answer too.
pub fn answer(request: &Value, path: &Path, files: &dyn Files) -> Value {
    let lang = lang_of(request);
    respond(request, path, files, lang).unwrap_or_else(|error| failure(&error, lang))
}

pub fn lang_of(request: &Value) -> Lang {
    request["lang"].as_str().and_then(|lang| spelling::lang(lang).ok()).unwrap_or_default()
}

pub fn failure(error: &Error, lang: Lang) -> Value {
    json!({"error": {"message": error.message(lang), "line": error.line(), "column": error.column()}})
}

fn respond(request: &Value, path: &Path, files: &dyn Files, lang: Lang) -> Result<Value, Error> {
    let read = |text: String| Scenario::from_bytes(path, text.as_bytes());
    match EditorRequest::deserialize(request).map_err(misunderstood)? {
        EditorRequest::Templates => Ok(json!({"templates": written(templates::all(lang)?)?})),
        EditorRequest::View { text, turn } => written(view::of(&read(text)?.replay()?, turn, files, lang)?),
        EditorRequest::Reach { text, turn, from } => {
            Ok(json!({"cells": written(reach::cells(&read(text)?.replay()?, turn, &from)?)?}))
        }
        EditorRequest::Edit { text, turn, change } => {
            written(change::make(&read(text)?.replay()?, path, turn, &change, files, lang)?)
        }
        EditorRequest::Ask { text, turn, question } => {
            written(ask::about(&read(text)?.replay()?, turn, &question, files, lang)?)
        }
        EditorRequest::Reel { text, turn } => {
            let (defs, reel) = pictures::reel(&read(text)?.replay()?, turn, files, lang)?;
            let reel = serde_json::from_str(&reel).map_err(misunderstood)?;
            Ok(Value::from_iter([("defs", Value::String(defs)), ("reel", reel)]))
        }
    }
}

fn written(answer: impl Serialize) -> Result<Value, Error> {
    serde_json::to_value(answer).map_err(misunderstood)
}

fn misunderstood(error: serde_json::Error) -> Error {
    msg!("editor-misunderstood", reason = error.to_string()).into()
}
