//! HTTP and WebSocket, on one thread of their own. It knows links and text, and nothing of games.

mod links;
mod page;
mod routes;
mod socket;
mod tasks;

use std::{
    io,
    net::{self, Ipv4Addr, SocketAddr},
    sync::Arc,
    thread::{self, JoinHandle},
    time::Duration,
};

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
pub use links::{Link, LinkKind, Lobby, News, Pages, Presence, new_key};
use tasks::Tasks;
use tokio::{
    net::TcpListener,
    runtime,
    sync::{mpsc, oneshot},
    time::sleep,
};

use crate::language::{Text, ToText};

/// The year of Wright's book.
const USUAL_PORT: u16 = 1974;
/// That have not become sockets. One more closes the oldest.
const MOST_CONNECTIONS: usize = 96;
const MOST_HEADER_BYTES: usize = 16 << 10;
const TIME_FOR_HEADERS: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
#[error("{}", self.english())]
pub struct ListenError {
    address: SocketAddr,
    cause: io::Error,
}

impl ToText for ListenError {
    fn to_text(&self) -> Text {
        let Self { address, cause } = self;
        say!("phone-cannot-listen", address, cause)
    }
}

/// It listens until it is dropped.
pub struct Server {
    pub address: SocketAddr,
    pub lobby: Arc<Lobby>,
    pub inbox: mpsc::UnboundedReceiver<News>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// With no address: on all of them, at the usual port or else any. Where the port is left open,
    /// `last_port` comes first, so that old links still work.
    pub fn start(address: Option<SocketAddr>, last_port: Option<u16>) -> Result<Self, ListenError> {
        let wanted = address.unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into());
        let likelier = last_port.into_iter().chain(address.is_none().then_some(USUAL_PORT));
        let mut likelier = likelier.filter(|_| wanted.port() == 0);
        match likelier.find_map(|port| Self::start_at((wanted.ip(), port).into()).ok()) {
            Some(server) => Ok(server),
            None => Self::start_at(wanted).map_err(|cause| ListenError { address: wanted, cause }),
        }
    }

    fn start_at(address: SocketAddr) -> io::Result<Self> {
        let listener = net::TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let address = listener.local_addr()?;
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;

        let ((outbox, inbox), (stop, stopped)) = (mpsc::unbounded_channel(), oneshot::channel());
        let lobby = Arc::new(Lobby::new(outbox));
        let router = routes::router(lobby.clone());
        let thread = thread::Builder::new().name("phones".into()).spawn(move || {
            runtime.spawn(accept(listener, router));
            // Nothing is ever sent: it ends when the sender is dropped.
            let _ = runtime.block_on(stopped);
        })?;
        Ok(Self { address, lobby, inbox, running: Some((stop, thread)) })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            // A panic there has been logged already.
            let _ = thread.join();
        }
    }
}

/// `axum::serve` would limit neither the connections nor how long a silent one stays.
async fn accept(listener: TcpListener, router: Router) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(TIME_FOR_HEADERS)
        .max_buf_size(MOST_HEADER_BYTES);
    let mut connections = Tasks::at_most(MOST_CONNECTIONS);
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // The system is out of files, and will be so again if asked at once.
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        // Without it, small messages are only later.
        let _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(router.clone());
        connections.spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    }
}
