//! One phone's socket. It waits for nobody but its own client, and holds one command at a time.

use std::{sync::Arc, time::Duration};

use axum::{
    BoxError,
    extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade},
    response::Response,
};
use tokio::{
    sync::{oneshot, watch},
    time::{Instant, MissedTickBehavior, interval_at, sleep_until},
};

use super::{Link, Lobby, News, links::Snapshots};
use crate::language::Language;

const MOST_MESSAGE_BYTES: usize = 4 << 10;
/// Any more wait for the next second.
const MESSAGES_A_SECOND: u32 = 500;
/// A proxy cuts off a connection on which the server is silent: nginx after 60 seconds.
const BETWEEN_PINGS: Duration = Duration::from_secs(if cfg!(test) { 1 } else { 20 });

pub(super) fn open(
    upgrade: WebSocketUpgrade,
    lobby: Arc<Lobby>,
    link: Arc<Link>,
    language: Language,
) -> Response {
    let upgrade = upgrade.max_message_size(MOST_MESSAGE_BYTES).max_frame_size(MOST_MESSAGE_BYTES);
    upgrade.read_buffer_size(MOST_MESSAGE_BYTES).on_upgrade(async move |socket| {
        let snapshots = link.snapshot.subscribe();
        let connection =
            Connection { socket, snapshots, lobby: lobby.clone(), link: link.clone(), language };
        link.admit(language, async move {
            // However it ends, the page connects again.
            let _ = connection.serve().await;
            lobby.tell(News::Went);
        });
    })
}

struct Connection {
    socket: WebSocket,
    snapshots: watch::Receiver<Snapshots>,
    language: Language,
    lobby: Arc<Lobby>,
    link: Arc<Link>,
}

impl Connection {
    async fn serve(mut self) -> Result<(), BoxError> {
        self.lobby.tell(News::Came(self.link.clone()));
        self.snapshots.mark_changed();
        let (mut second, mut messages) = (Instant::now(), 0);
        let mut pings = interval_at(second + BETWEEN_PINGS, BETWEEN_PINGS);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                biased;
                changed = self.snapshots.changed() => {
                    changed?;
                    self.send_snapshot().await?;
                }
                _ = pings.tick() => self.socket.send(Message::Ping(Default::default())).await?,
                message = self.socket.recv() => {
                    let Some(message) = message else { return Ok(()) };
                    self.answer(message?).await?;
                    messages += 1;
                }
            }
            if messages == MESSAGES_A_SECOND {
                sleep_until(second + Duration::from_secs(1)).await;
                (second, messages) = (Instant::now(), 0);
            }
        }
    }

    async fn send_snapshot(&mut self) -> Result<(), BoxError> {
        let snapshot = self.snapshots.borrow_and_update().get(&self.language).cloned();
        if let Some(snapshot) = snapshot {
            self.socket.send(Message::Text(snapshot)).await?;
        }
        Ok(())
    }

    async fn answer(&mut self, message: Message) -> Result<(), BoxError> {
        let text = match message {
            // A page cannot see the protocol's own pings.
            Message::Text(text) if text == "ping" => {
                return Ok(self.socket.send("pong".into()).await?);
            }
            Message::Text(text) => text,
            Message::Binary(_) => Utf8Bytes::default(),
            Message::Ping(_) | Message::Pong(_) | Message::Close(_) => return Ok(()),
        };
        let (sender, answer) = oneshot::channel();
        self.lobby.tell(News::Said(self.link.clone(), self.language, text, sender));
        let Ok(answer) = answer.await else { return Ok(()) };
        // A command that was out of date is refused only after the news that it missed.
        if self.snapshots.has_changed()? {
            self.send_snapshot().await?;
        }
        Ok(self.socket.send(answer.into()).await?)
    }
}
