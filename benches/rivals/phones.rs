//! How soon a move reaches the other phones, and how much a phone must fetch.

use std::{
    collections::BTreeSet,
    io::{BufRead, BufReader, Read, Write},
    iter::repeat_with,
    net::TcpStream,
    process::Stdio,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::process::diversions;

const WATCHERS: usize = 50;
const GUESTS: usize = 30;

type Socket = WebSocket<TcpStream>;

pub fn run(commands: u32, variants: &[String]) {
    let usual = ["chess", "cards-hand", "dice-2d12", "bridge"].map(String::from);
    for id in if variants.is_empty() { &usual } else { variants } {
        hosting(&format!("{id} --seed 1"), |links| {
            let page = page_bytes(links["watch"].as_str().unwrap_or_default()) / 1000;
            println!("{id}: {}; page {page} kB", summary(play(links, commands)));
        });
    }
}

fn hosting(arguments: &str, measure: impl FnOnce(&Value)) {
    let home = tempfile::tempdir().expect("there is room for a saved game");
    let mut command = diversions(&format!("host {arguments} --listen 127.0.0.1:0"));
    command.env("DIVERSIONS_HOME", home.path()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut host = command.spawn().expect("the program was built");
    let line = BufReader::new(host.stdout.take().expect("it is piped")).lines().next();
    measure(&parse(&line.and_then(Result::ok).unwrap_or_default()));
    host.kill().and_then(|()| host.wait()).expect("it was running");
}

fn parse(text: &str) -> Value {
    serde_json::from_str(text).expect("it is JSON")
}

fn summary(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, high, worst] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    format!("median {median:.1?}, 99th percentile {high:.1?}, worst {worst:.1?} of {}", times.len())
}

/// Two teams vote on their moves, or all are one team. Each vote is timed until every phone that
/// it is news to has read it.
pub fn vote(votes: u32) {
    for format in ["Teams", "AgainstComputer"] {
        hosting("--evening chess", |links| {
            println!("{GUESTS} guests, {format}: {}", summary(time_votes(links, format, votes)))
        });
    }
}

fn time_votes(links: &Value, format: &str, votes: u32) -> Vec<Duration> {
    let door = links["join"].as_str().unwrap_or_default();
    let admit = |number| {
        let mut socket = join(&links["join"]);
        send(&mut socket, json!({ "seq": 0, "name": format!("Guest {number}") }));
        let key = repeat_with(|| parse(&read(&mut socket))["key"].clone()).find(Value::is_string);
        let (address, _) = door.rsplit_once('/').unwrap_or_default();
        join(&json!(format!("{address}/{}", key.unwrap_or_default().as_str().unwrap_or_default())))
    };
    let mut sockets = Vec::from_iter((0..GUESTS).map(admit));
    let pace = json!({ "throws_dice": false, "plays_forced_moves": false });
    let plan = json!({
        "format": format, "sharing": "ByVote", "minutes": 180, "computer": "Random",
        "help": "Nobody", "moves_handicaps": false, "pace": pace,
    });
    send(&mut sockets[0], json!({ "seq": 0, "evening": { "plan": plan } }));
    let (mut times, mut games, mut texts) = (Vec::new(), 0, vec![String::new(); GUESTS]);
    while times.len() < votes as usize {
        sockets.iter_mut().zip(&mut texts).for_each(|(socket, text)| catch_up(socket, text));
        let asked = (0..GUESTS).filter(|&guest| !texts[guest].contains(r#""actions":[]"#));
        let asked = Vec::from_iter(asked);
        if asked.is_empty() && !texts[0].contains(r#""is_deciding":true"#) {
            send(&mut sockets[0], json!({ "seq": 0, "evening": { "begin": games } }));
            games += 1;
        }
        let actions = asked.first().map(|&guest| parse(&texts[guest])["actions"].clone());
        let actions = actions.and_then(|it| it.as_array().cloned()).unwrap_or_default();
        for (place, &guest) in asked.iter().enumerate().filter(|_| actions.len() > 1) {
            let action = &actions[(times.len() * 7 + place % 4) % actions.len()];
            let command = json!({ "seq": parse(&texts[guest])["seq"], "act": action });
            // The last vote plays the move, which is news to the other team too.
            let hearers =
                if place + 1 < asked.len() { asked.clone() } else { (0..GUESTS).collect() };
            let began = Instant::now();
            send(&mut sockets[guest], command);
            hearers.into_iter().for_each(|other| texts[other] = read(&mut sockets[other]));
            times.push(began.elapsed());
        }
        if let ([only], Some(&guest)) = (&actions[..], asked.first()) {
            send(&mut sockets[guest], json!({ "seq": parse(&texts[guest])["seq"], "act": only }));
        }
    }
    times
}

fn send(socket: &mut Socket, command: Value) {
    socket.send(command.to_string().into()).expect("it listens");
}

/// Reads all that is on its way, which comes before the refusal of nonsense.
fn catch_up(socket: &mut Socket, latest: &mut String) {
    send(socket, Value::Null);
    let news = repeat_with(|| read(socket)).take_while(|text| !text.starts_with(r#"{"refused"#));
    news.for_each(|text| *latest = text);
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
        let snapshots = texts[..count].iter().map(|text| parse(text));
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
        send(&mut sockets[seat], json!({ "seq": now["seq"], "act": action }));
        texts = sockets.iter_mut().map(read).collect();
        began.elapsed()
    };
    (0..commands).map(take_turn).collect()
}

fn connect(link: &str) -> TcpStream {
    let stream =
        TcpStream::connect(link.split('/').nth(2).unwrap_or_default()).expect("it listens");
    stream.set_nodelay(true).expect("it is a socket");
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
