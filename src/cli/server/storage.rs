//! The page's requests about files, which the core never sees.

use serde::{Deserialize, Serialize};

use super::folder::{Folder, Receipt, Revision};
use crate::digest::digest;
use crate::editor::protocol::{Bilingual, ErrorResponse};
use crate::error::Error;
use crate::scenario::spelling;
use crate::words::Lang;

#[derive(Deserialize)]
struct FileEnvelope {
    lang: String,
    #[serde(flatten)]
    request: FileRequest,
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum FileRequest {
    List,
    Open {
        file: String,
    },
    /// `version` is the one that the text was made from, or none for a new file.
    Save {
        file: String,
        text: String,
        version: Option<String>,
    },
    Copy {
        file: String,
        to: String,
    },
    Delete {
        file: String,
        version: String,
    },
}

/// Named as its request is, unless that has failed.
#[derive(Serialize)]
#[serde(tag = "op", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum FileResponse {
    Error(ErrorResponse),
    /// `folder` tells these files from those of the same names elsewhere.
    List {
        folder: String,
        files: Vec<String>,
        start: Option<String>,
        lang: Option<&'static str>,
    },
    Open(Revision),
    /// After a conflict, the revision is the other program's. Otherwise it has no text, since the page has that.
    Save {
        revision: Revision,
        conflict: bool,
        notice: Option<Bilingual>,
    },
    Copy {
        conflict: bool,
    },
    Delete {
        conflict: bool,
    },
}

/// `asked_lang` is from `--lang`.
pub fn respond(json: &[u8], folder: &Folder, asked_lang: Option<Lang>) -> FileResponse {
    let FileEnvelope { lang, request } = match serde_json::from_slice(json) {
        Ok(envelope) => envelope,
        Err(error) => return FileResponse::Error(ErrorResponse::misunderstood(&error, asked_lang.unwrap_or_default())),
    };
    let lang = spelling::lang(&lang).unwrap_or_default();
    try_to_respond(request, folder, asked_lang)
        .unwrap_or_else(|error| FileResponse::Error(ErrorResponse::of(&error, lang)))
}

fn try_to_respond(request: FileRequest, folder: &Folder, asked_lang: Option<Lang>) -> Result<FileResponse, Error> {
    Ok(match request {
        FileRequest::List => FileResponse::List {
            folder: format!("{:x}", digest(&folder.root)),
            files: folder.scenarios(),
            start: folder.start.clone(),
            lang: asked_lang.map(Lang::id),
        },
        FileRequest::Open { file } => FileResponse::Open(folder.revision(&file)?),
        FileRequest::Save { file, text, version } => match folder.save(&file, &text, version.as_deref())? {
            Some(Receipt { version, notice }) => FileResponse::Save {
                revision: Revision { text: None, version: Some(version) },
                conflict: false,
                notice: notice.as_ref().map(Bilingual::sentence),
            },
            None => FileResponse::Save { revision: folder.revision(&file)?, conflict: true, notice: None },
        },
        FileRequest::Copy { file, to } => FileResponse::Copy { conflict: !folder.copy(&file, &to)? },
        FileRequest::Delete { file, version } => FileResponse::Delete { conflict: !folder.delete(&file, &version)? },
    })
}
