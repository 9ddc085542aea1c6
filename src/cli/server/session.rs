//! Answers the page: about files here, and about the game by asking the core.

use std::path::Path;

use serde_json::{Value, json};

use super::folder::{Folder, Receipt};
use super::jobs::{self, Workers};
use crate::editor::{self, failure, lang_of};
use crate::error::Error;
use crate::words::{Lang, msg};

pub struct Session {
    pub folder: Folder,
    /// From `--lang`.
    pub lang: Option<Lang>,
    pub workers: Workers,
}

impl Session {
    /// Gives JSON.
    pub fn answer(&self, request: &Value) -> Vec<u8> {
        self.try_to_answer(request).unwrap_or_else(|error| failure(&error, lang_of(request)).to_string().into())
    }

    fn try_to_answer(&self, request: &Value) -> Result<Vec<u8>, Error> {
        let (file, job) = (request["file"].as_str().unwrap_or_default(), request["job"].to_string());
        let answer = match request["op"].as_str().unwrap_or_default() {
            "files" => {
                json!({"files": self.folder.scenarios(), "start": self.folder.start, "lang": self.lang.map(Lang::id)})
            }
            "open" => json!(self.folder.revision(file)?),
            "save" => {
                let text = request["text"].as_str().ok_or_else(|| msg!("empty-file"))?;
                match self.folder.save(file, text, request["version"].as_str())? {
                    Some(Receipt { version, notice }) => {
                        json!({"version": version, "notice": notice.map(|notice| lang_of(request).sentence(&notice))})
                    }
                    None => {
                        let theirs = self.folder.revision(file)?;
                        json!({"conflict": true, "text": theirs.text, "version": theirs.version})
                    }
                }
            }
            "cancel" => {
                self.workers.cancel(&job);
                json!({})
            }
            op if op == "export" || !request["job"].is_null() => return self.workers.run(&job, request, &self.folder),
            _ => self.ask_core(request)?,
        };
        Ok(answer.to_string().into())
    }

    fn ask_core(&self, request: &Value) -> Result<Value, Error> {
        let path = self.folder.path(request["file"].as_str().unwrap_or("untitled.yaml"))?;
        Ok(editor::answer(request, &path, &self.folder))
    }

    /// What a job's own process does.
    pub fn do_job(&self, scratch: &Path) -> Value {
        let request = jobs::receive();
        let answer = match request["op"] == "export" {
            true => jobs::export(&request, lang_of(&request), &self.folder, scratch),
            false => self.ask_core(&request),
        };
        answer.unwrap_or_else(|error| failure(&error, lang_of(&request)))
    }
}
