//! Why a job could not be done, and where the cause is.

use std::path::Path;
use std::{fmt, io};

use crate::scenario::{Problem, Source, Span};
use crate::words::{Lang, Message, msg, printable};

/// A file that cannot be read or written, a limit that is passed, or an option that makes no sense.
///
/// A broken rule of the game is no error: see [`Replay::is_legal`](crate::replay::Replay::is_legal).
#[derive(Clone, Debug)]
pub struct Error(pub(crate) Box<Cause>);

#[derive(Clone, Debug)]
pub struct Cause {
    pub message: Message,
    pub file: Option<String>,
    /// With the text of its first line.
    pub place: Option<(Span, String)>,
    /// The language that the file asks for.
    pub lang: Option<Lang>,
}

impl Error {
    /// The line of the file at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|(span, _)| span.line)
    }

    /// The character of that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.place.as_ref().map(|(span, _)| span.column)
    }

    /// The cause and the way out.
    pub fn message(&self, lang: Lang) -> String {
        lang.say(&self.0.message)
    }

    pub(crate) fn at(file: &str, source: &Source, problem: Problem) -> Self {
        let place = Some((problem.span, source.line(problem.span.line).to_owned()));
        Self(Box::new(Cause {
            message: problem.message,
            file: Some(file.to_owned()),
            place,
            lang: source.language_hint(),
        }))
    }

    /// Names the file that was being worked on, unless another is at fault.
    pub(crate) fn about(mut self, file: &str, lang: Option<Lang>) -> Self {
        self.0.file.get_or_insert_with(|| file.to_owned());
        self.0.lang = lang.or(self.0.lang);
        self
    }

    pub(crate) fn in_language(mut self, lang: Lang) -> Self {
        self.0.lang.get_or_insert(lang);
        self
    }

    pub(crate) fn reading(path: &Path, error: &io::Error) -> Self {
        msg!("cannot-read", path = path.display().to_string(), reason = reason(error)).into()
    }

    pub(crate) fn writing(path: &Path, error: &io::Error) -> Self {
        msg!("cannot-write", path = path.display().to_string(), reason = reason(error)).into()
    }

    /// For a file in a folder that could be written. Windows then denies permission if a viewer has the file open.
    #[cfg(feature = "cli")]
    pub(crate) fn replacing(path: &Path, error: &io::Error) -> Self {
        let is_held = error.kind() == io::ErrorKind::PermissionDenied && path.is_file();
        let reason = if is_held { msg!("io-in-use") } else { reason(error) };
        msg!("cannot-write", path = path.display().to_string(), reason = reason).into()
    }
}

fn reason(error: &io::Error) -> Message {
    use io::ErrorKind;
    const WINDOWS_SHARING_VIOLATION: i32 = 32;
    match error.kind() {
        _ if cfg!(windows) && error.raw_os_error() == Some(WINDOWS_SHARING_VIOLATION) => msg!("io-in-use"),
        ErrorKind::NotFound => msg!("io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("io-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("io-disk-full"),
        ErrorKind::IsADirectory => msg!("io-is-folder"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => msg!("io-not-folder"),
        _ => msg!("io-other", reason = error.to_string()),
    }
}

#[doc(hidden)]
impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self(Box::new(Cause { message, file: None, place: None, lang: None }))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(file), Some((span, _))) = (&self.0.file, &self.0.place) {
            write!(f, "{}:{}:{}: ", printable(file), span.line, span.column)?;
        }
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Error {}
