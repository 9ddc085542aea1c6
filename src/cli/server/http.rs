//! Lets in only requests from our own page, and gives them the page's files or the session's answers.

use std::io::{Cursor, Read};

use include_dir::{Dir, include_dir};
use tiny_http::{Header, Method, Request, Response, Server};

use super::session::Session;
use crate::error::Error;
use crate::limits;
use crate::words::msg;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/editor/page");
/// The largest file, with room for JSON's escapes.
const LARGEST_REQUEST: usize = 2 * limits::FILE_BYTES;
const LARGEST_DRAINED: usize = 8 * LARGEST_REQUEST;
const POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; \
                      media-src blob:; base-uri 'none'; frame-ancestors 'none'";

pub struct Gate {
    server: Server,
    port: u16,
    key: String,
}

fn reply(status: u16, media_type: &str, body: impl Into<Vec<u8>>) -> Response<Cursor<Vec<u8>>> {
    let headers = [
        ("Content-Type", format!("{media_type}; charset=utf-8")),
        ("Content-Security-Policy", POLICY.to_owned()),
        ("X-Content-Type-Options", "nosniff".to_owned()),
        ("Referrer-Policy", "same-origin".to_owned()),
        ("Cache-Control", "no-store".to_owned()),
    ];
    let response = Response::from_data(body).with_status_code(status).with_chunked_threshold(usize::MAX);
    headers
        .into_iter()
        .filter_map(|(name, value)| Header::from_bytes(name, value).ok())
        .fold(response, Response::with_header)
}

fn refusal(status: u16) -> Response<Cursor<Vec<u8>>> {
    reply(status, "text/plain", tiny_http::StatusCode(status).default_reason_phrase())
}

impl Gate {
    /// Port 0 stands for any that is free.
    pub fn open(port: u16) -> Result<Self, Error> {
        let failed = |reason: String| msg!("edit-cannot-listen", port = port.to_string(), reason = reason);
        let server = Server::http(("127.0.0.1", port)).map_err(|error| failed(error.to_string()))?;
        let mut key = [0; 16];
        getrandom::fill(&mut key).map_err(|error| failed(error.to_string()))?;
        let port = server.server_addr().to_ip().map_or(port, |address| address.port());
        Ok(Self { server, port, key: format!("{:032x}", u128::from_le_bytes(key)) })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.key)
    }

    /// Each request has a thread, so that none waits for a long one.
    pub fn serve(&self, session: &Session) {
        std::thread::scope(|scope| {
            for mut request in self.server.incoming_requests() {
                scope.spawn(move || {
                    let response = self.answer(&mut request, session);
                    if request.body_length().is_some_and(|length| length > LARGEST_DRAINED) {
                        // Dropping a request makes tiny_http allocate the whole length that it claims.
                        std::mem::forget(request.upgrade("close", response));
                    } else {
                        let _ = request.respond(response);
                    }
                });
            }
        });
    }

    /// A foreign `Host` is another site's name pointed at this machine; a foreign `Origin` is another site's page.
    fn is_ours(&self, request: &Request) -> bool {
        let values = |name: &'static str| {
            request.headers().iter().filter(move |header| header.field.equiv(name)).map(|header| header.value.as_str())
        };
        let is_own = |host: &str| ["127.0.0.1", "localhost"].iter().any(|name| host == format!("{name}:{}", self.port));
        values("Host").next().is_some()
            && values("Host").all(is_own)
            && values("Origin").all(|origin| origin.strip_prefix("http://").is_some_and(is_own))
    }

    fn answer(&self, request: &mut Request, session: &Session) -> Response<Cursor<Vec<u8>>> {
        let path = request.url().split('?').next().unwrap_or_default().to_owned();
        let Some(name) = path.strip_prefix(&format!("/{}/", self.key)).filter(|_| self.is_ours(request)) else {
            return refusal(403);
        };
        if request.body_length().is_some_and(|length| length > LARGEST_REQUEST) {
            return refusal(413);
        }
        if (request.method(), name) == (&Method::Post, "api") {
            let mut body = Vec::new();
            return match request.as_reader().take(LARGEST_REQUEST as u64 + 1).read_to_end(&mut body) {
                Ok(length) if length > LARGEST_REQUEST => refusal(413),
                _ => serde_json::from_slice(&body)
                    .map_or_else(|_| refusal(400), |asked| reply(200, "application/json", session.answer(&asked))),
            };
        }
        let media_type = match name.rsplit_once('.') {
            Some((_, "js")) => "text/javascript",
            Some((_, "css")) => "text/css",
            Some((_, "svg")) => "image/svg+xml",
            _ => "text/html",
        };
        match PAGE.get_file(if name.is_empty() { "index.html" } else { name }) {
            Some(file) if *request.method() == Method::Get => reply(200, media_type, file.contents()),
            _ => refusal(404),
        }
    }
}
