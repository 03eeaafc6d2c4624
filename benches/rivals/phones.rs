//! How soon a move reaches the other phones, and how much a phone must fetch.

use std::{
    collections::BTreeSet,
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::Stdio,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::process::diversions;

const WATCHERS: usize = 50;

type Socket = WebSocket<TcpStream>;

pub fn run(commands: u32, variants: &[String]) {
    let usual = ["chess", "cards-hand", "dice-2d12", "bridge"].map(String::from);
    for id in if variants.is_empty() { &usual } else { variants } {
        let home = tempfile::tempdir().expect("there is room for a saved game");
        let mut command = diversions(&format!("host {id} --seed 1 --listen 127.0.0.1:0"));
        command.env("DIVERSIONS_HOME", home.path()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut host = command.spawn().expect("the program was built");
        let line = BufReader::new(host.stdout.take().expect("it is piped")).lines().next();
        let links: Value = serde_json::from_str(&line.and_then(Result::ok).unwrap_or_default())
            .expect("it prints its links");
        let mut times = play(&links, commands);
        times.sort();
        let at = |percent: usize| times[(times.len() - 1) * percent / 100];
        let page = page_bytes(links["watch"].as_str().unwrap_or_default()) / 1000;
        println!(
            "{id}: median {:.1?}, 99th percentile {:.1?}, worst {:.1?} of {}; page {page} kB",
            at(50),
            at(99),
            at(100),
            times.len()
        );
        host.kill().and_then(|()| host.wait()).expect("it was running");
    }
}

/// For each command: the time until every watcher, and every seat, has read its snapshot.
fn play(links: &Value, commands: u32) -> Vec<Duration> {
    let seats = links["seats"].as_object().into_iter().flatten().map(|(_, link)| link);
    let seats: Vec<_> = seats.map(join).collect();
    let count = seats.len();
    let mut sockets: Vec<_> =
        seats.into_iter().chain((0..WATCHERS).map(|_| join(&links["watch"]))).collect();
    let mut texts: Vec<_> = sockets.iter_mut().map(read).collect();
    let take_turn = |turn: u32| {
        let snapshots = texts[..count]
            .iter()
            .map(|text| serde_json::from_str::<Value>(text).expect("it is JSON"));
        let (seat, now) = snapshots
            .enumerate()
            .find(|(_, now)| now["actions"] != json!([]) || now["outcome"].is_string())
            .expect("somebody may act");
        let actions = now["actions"].as_array().cloned().unwrap_or_default();
        let action = actions
            .get(turn as usize * 7 % actions.len().max(1))
            .cloned()
            .unwrap_or(json!("rematch"));
        let began = Instant::now();
        sockets[seat]
            .send(json!({ "seq": now["seq"], "act": action }).to_string().into())
            .expect("it listens");
        texts = sockets.iter_mut().map(read).collect();
        began.elapsed()
    };
    (0..commands).map(take_turn).collect()
}

fn connect(link: &str) -> TcpStream {
    let stream =
        TcpStream::connect(link.split('/').nth(2).unwrap_or_default()).expect("it listens");
    // A secret plan is news to nobody else, so a game of those cannot be timed this way.
    stream.set_read_timeout(Some(Duration::from_secs(10))).expect("it is a socket");
    stream
}

fn join(link: &Value) -> Socket {
    let url = link.as_str().unwrap_or_default().replacen("http", "ws", 1) + "/ws";
    tungstenite::client(&url, connect(&url)).expect("the link is good").0
}

fn read(socket: &mut Socket) -> String {
    loop {
        // The host also sends pings.
        if let Message::Text(text) = socket.read().expect("every move is news to all") {
            return text.to_string();
        }
    }
}

/// The page, and all that it names or its scripts import.
fn page_bytes(link: &str) -> usize {
    let (mut waiting, mut seen) =
        (vec![link.rsplit('/').next().unwrap_or_default().to_owned()], BTreeSet::new());
    let mut bytes = 0;
    while let Some(path) = waiting.pop() {
        let (mut stream, mut text) = (connect(link), String::new());
        write!(stream, "GET /{path} HTTP/1.1\r\nHost: table\r\nConnection: close\r\n\r\n")
            .expect("it listens");
        bytes += stream.read_to_string(&mut text).expect("it answers");
        let names = text
            .split('"')
            .filter_map(|part| part.strip_prefix("page/").or(part.strip_prefix("./")));
        let files = names.filter(|name| name.contains('.')).map(|name| format!("page/{name}"));
        waiting.extend(files.filter(|path| seen.insert(path.clone())));
    }
    bytes
}
