//! Lets in only requests from our own page, and gives them the page's files or the session's answers.

use std::io;
use std::net::TcpListener;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::http::request::Parts;
use hyper::{Method, Request, Response, StatusCode};
use include_dir::{Dir, include_dir};

use super::connections::{self, Reply};
use super::session::Session;
use crate::book::reel;
use crate::digest::digest;
use crate::error::Error;
use crate::limits;
use crate::words::{Lang, msg};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/editor/page");
/// The largest file, with room for JSON's escapes.
const LARGEST_REQUEST: usize = 2 * limits::FILE_BYTES;
const LARGEST_DRAINED: usize = 8 * LARGEST_REQUEST;
/// Above the ports that browsers refuse, and below those that systems hand out by themselves.
const OWN_PORTS: Range<u16> = 20_000..32_768;
const ANY_FREE_PORT: u16 = 0;
const TEXT: &str = "text/plain; charset=utf-8";
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; \
                      media-src blob:; base-uri 'none'; frame-ancestors 'none'";

pub struct Server {
    listener: TcpListener,
    site: Site,
}

struct Site {
    port: u16,
    key: String,
    session: Session,
}

/// A browser keeps unsaved work by port, so a folder gets the same one each time.
fn own_port(folder: &Path) -> u16 {
    OWN_PORTS.start + (digest(folder) % OWN_PORTS.len() as u64) as u16
}

fn cannot_listen(port: u16, error: &io::Error) -> Error {
    msg!("edit-cannot-listen", port = port.to_string(), reason = error.to_string()).into()
}

impl Server {
    /// Without a port it takes the folder's own or, if that is in use, any that is free.
    pub fn open(asked_port: Option<u16>, session: Session) -> Result<Self, Error> {
        let port = asked_port.unwrap_or_else(|| own_port(&session.folder.root));
        let failed = |error: io::Error| cannot_listen(port, &error);
        let listen = |port| TcpListener::bind(("127.0.0.1", port));
        let listener = match listen(port) {
            Err(_) if asked_port.is_none() => listen(ANY_FREE_PORT),
            listener => listener,
        };
        let listener = listener.map_err(failed)?;
        let mut key = [0; 16];
        getrandom::fill(&mut key).map_err(|error| failed(io::Error::other(error.to_string())))?;
        let key = format!("{:032x}", u128::from_le_bytes(key));
        let port = listener.local_addr().map_err(failed)?.port();
        Ok(Self { listener, site: Site { port, key, session } })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.site.port, self.site.key)
    }

    /// Returns only if it cannot begin.
    pub fn serve(self) -> Error {
        let port = self.site.port;
        let site = Arc::new(self.site);
        let Err(error) = connections::serve(self.listener, move |request| site.clone().answer(request));
        cannot_listen(port, &error)
    }
}

fn reply(status: StatusCode, media_type: &'static str, body: impl Into<Bytes>) -> Reply {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn refusal(status: StatusCode) -> Reply {
    reply(status, TEXT, status.canonical_reason().unwrap_or_default())
}

/// A browser that is cut off while it sends shows no refusal, only a lost connection.
fn drain(body: Incoming) {
    let mut rest = Limited::new(body, LARGEST_DRAINED);
    tokio::spawn(async move { while let Some(Ok(_)) = rest.frame().await {} });
}

impl Site {
    /// A foreign `Host` is another site's name pointed at this machine; a foreign `Origin` is another site's page.
    fn is_ours(&self, head: &Parts) -> bool {
        let values = |name| head.headers.get_all(name).into_iter().map(|value| value.to_str().unwrap_or_default());
        let is_own = |host: &str| ["127.0.0.1", "localhost"].iter().any(|name| host == format!("{name}:{}", self.port));
        head.uri.authority().is_none()
            && values(header::HOST).next().is_some()
            && values(header::HOST).all(is_own)
            && values(header::ORIGIN).all(|origin| origin.strip_prefix("http://").is_some_and(is_own))
    }

    async fn answer(self: Arc<Self>, request: Request<Incoming>) -> Reply {
        let (head, mut body) = request.into_parts();
        let reply = match head.uri.path().strip_prefix(&format!("/{}/", self.key)).filter(|_| self.is_ours(&head)) {
            None => reply(
                StatusCode::FORBIDDEN,
                TEXT,
                Lang::ALL.map(|lang| lang.sentence(&msg!("edit-forbidden"))).join("\n\n"),
            ),
            Some(_) if body.size_hint().lower() > LARGEST_REQUEST as u64 => refusal(StatusCode::PAYLOAD_TOO_LARGE),
            Some(name) if head.method == Method::POST => {
                self.ask_session(name, &mut body).await.unwrap_or_else(refusal)
            }
            Some(name) if head.method == Method::GET => page_file(name),
            Some(_) => refusal(StatusCode::NOT_FOUND),
        };
        drain(body);
        reply
    }

    /// Each request has a thread, so that none waits for a long one.
    async fn ask_session(self: Arc<Self>, name: &str, body: &mut Incoming) -> Result<Reply, StatusCode> {
        let ask = match name {
            "api" => Session::ask_core,
            "files" => Session::ask_files,
            "cancel" => Session::cancel,
            _ => return Err(StatusCode::NOT_FOUND),
        };
        let body = Limited::new(body, LARGEST_REQUEST).collect().await.map_err(|error| {
            if error.is::<hyper::Error>() { StatusCode::BAD_REQUEST } else { StatusCode::PAYLOAD_TOO_LARGE }
        })?;
        let answer = tokio::task::spawn_blocking(move || ask(&self.session, &body.to_bytes())).await;
        Ok(reply(
            StatusCode::OK,
            "application/json; charset=utf-8",
            answer.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?,
        ))
    }
}

fn page_file(name: &str) -> Reply {
    let media_type = match name.rsplit_once('.') {
        Some((_, "js")) => "text/javascript; charset=utf-8",
        Some((_, "css")) => "text/css; charset=utf-8",
        Some((_, "svg")) => "image/svg+xml; charset=utf-8",
        _ => "text/html; charset=utf-8",
    };
    match PAGE.get_file(if name.is_empty() { "index.html" } else { name }) {
        Some(file) => reply(StatusCode::OK, media_type, file.contents()),
        None if name == "reel.js" => reply(StatusCode::OK, media_type, reel::PLAYER),
        None => refusal(StatusCode::NOT_FOUND),
    }
}
