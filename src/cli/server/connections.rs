//! Accepts connections, and closes idle ones before they use up the files that a process may have open.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::io;
use std::net::TcpListener;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use tokio::task::JoinHandle;

/// A browser keeps six. macOS lets a process open 256 files.
const MOST_CONNECTIONS: usize = 64;
/// A connection has this long to ask, or to take its answer, before it counts as idle.
const GRACE: Duration = Duration::from_millis(200);
const LARGEST_HEAD: usize = 64 << 10;

pub type Reply = Response<Full<Bytes>>;

/// Since when a connection has had no request to answer, if it has none.
#[derive(Clone)]
struct IdleSince(Arc<Mutex<Option<Instant>>>);

impl IdleSince {
    fn time(&self) -> MutexGuard<'_, Option<Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Returns only if it cannot begin.
pub fn serve<Answering: Future<Output = Reply> + Send + 'static>(
    listener: TcpListener,
    answer: impl Fn(Request<Incoming>) -> Answering + Clone + Send + 'static,
) -> io::Result<Infallible> {
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let mut open = VecDeque::new();
        loop {
            let Ok((stream, _)) = listener.accept().await else {
                // Most likely no more files can be opened.
                close_idle(&mut open, 0).await;
                continue;
            };
            // Otherwise the end of a reply waits 40 ms for the browser to acknowledge its beginning.
            let _ = stream.set_nodelay(true);
            let idle = IdleSince(Arc::new(Mutex::new(Some(Instant::now()))));
            let answer = answer.clone();
            let own = idle.clone();
            let service = service_fn(move |request| {
                *own.time() = None;
                let reply = answer(request);
                let own = own.clone();
                async move {
                    let reply = reply.await;
                    *own.time() = Some(Instant::now());
                    Ok::<Reply, Infallible>(reply)
                }
            });
            let mut builder = http1::Builder::new();
            builder.max_header_size(LARGEST_HEAD).half_close(true);
            open.push_back((tokio::spawn(builder.serve_connection(TokioIo::new(stream), service)), idle));
            while open.len() > MOST_CONNECTIONS {
                close_idle(&mut open, MOST_CONNECTIONS).await;
            }
        }
    })
}

/// Closes idle connections, oldest first, until `room` are left. If too few are idle, it waits a little.
async fn close_idle<T>(open: &mut VecDeque<(JoinHandle<T>, IdleSince)>, room: usize) {
    open.retain(|(task, _)| !task.is_finished());
    while open.len() > room {
        let oldest = open.iter().position(|(_, idle)| idle.time().is_some_and(|since| since.elapsed() > GRACE));
        let Some((task, _)) = oldest.and_then(|place| open.remove(place)) else { break };
        task.abort();
        let _ = task.await;
    }
    if open.len() > room || room == 0 {
        tokio::time::sleep(GRACE / 20).await;
    }
}
