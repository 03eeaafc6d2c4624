//! `host`, as a program that plays a seat sees it.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::{TcpListener, TcpStream},
    path::Path,
    process::Child,
};

use serde_json::{Value, json};
use tungstenite::WebSocket;

use super::{diversions, finish};

struct Host {
    child: Child,
    links: Value,
}

impl Host {
    fn start(arguments: &[&str], home: &Path) -> Self {
        let mut command = diversions(&[&["host", "--listen", "127.0.0.1:0"], arguments].concat());
        let mut child = command.env("DIVERSIONS_HOME", home).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { child, links: serde_json::from_str(&line).unwrap() }
    }

    fn join(&self, seat: &str) -> WebSocket<TcpStream> {
        connect(self.links["seats"][seat].as_str().unwrap())
    }
}

fn connect(link: &str) -> WebSocket<TcpStream> {
    let url = link.replacen("http", "ws", 1) + "/ws";
    let stream = TcpStream::connect(url.split('/').nth(2).unwrap()).unwrap();
    tungstenite::client(url, stream).unwrap().0
}

impl Drop for Host {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn read(socket: &mut WebSocket<TcpStream>) -> Value {
    let text = std::iter::repeat_with(|| socket.read().unwrap()).find(|it| !it.is_ping());
    serde_json::from_str(text.unwrap().to_text().unwrap()).unwrap()
}

/// Returns the snapshots before and after.
fn act(host: &Host, seat: &str, action: &str) -> [Value; 2] {
    let mut socket = host.join(seat);
    let before = read(&mut socket);
    socket.send(json!({ "seq": before["seq"], "act": action }).to_string().into()).unwrap();
    [before, read(&mut socket)]
}

#[test]
fn the_same_command_goes_on_where_an_opened_game_stood_with_the_same_links() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("opening.pgn");
    fs::write(&file, "1. e4 e5 *").unwrap();
    let start = |more: &[&str]| {
        Host::start(&[&["--open", file.to_str().unwrap()], more].concat(), home.path())
    };
    let first = start(&[]);
    let ([opening, moved], links) = (act(&first, "white", "g1f3"), first.links.clone());
    // A second table from the same file is another game.
    assert_ne!(start(&[]).links["seats"]["white"], links["seats"]["white"]);
    act(&first, "black", "resign");
    act(&first, "black", "rematch");
    let [_, rematched] = act(&first, "black", "d2d4");
    drop(first);

    let again = start(&[]);
    assert_eq!(again.links["seats"]["white"], links["seats"]["black"]);
    assert_eq!(again.links["watch"], links["watch"]);
    let resumed = read(&mut again.join("black"));
    assert!(resumed["board"] == rematched["board"] && resumed["board"] != moved["board"]);
    assert!(resumed["seq"].as_u64() > rematched["seq"].as_u64());
    drop(again);

    let key = links["seats"]["white"].as_str().unwrap().rsplit('/').next().unwrap();
    for folder in ["games", "hosted"] {
        let files = fs::read_dir(home.path().join(folder)).unwrap().map(|it| it.unwrap().path());
        let with_key =
            Vec::from_iter(files.filter(|it| fs::read_to_string(it).unwrap().contains(key)));
        assert_eq!(with_key.len(), usize::from(folder == "hosted"));
        #[cfg(unix)]
        for path in with_key {
            use std::os::unix::fs::PermissionsExt;
            assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o077, 0);
        }
    }
    assert_eq!(read(&mut start(&["--afresh"]).join("white"))["board"], opening["board"]);
    fs::write(&file, "1. c4 c5 *").unwrap();
    assert!(read(&mut start(&[]).join("white"))["board"].as_str().unwrap().contains("2p5/2P5"));
}

#[test]
fn a_host_that_is_killed_goes_on_from_the_last_move_that_anybody_saw() {
    let home = tempfile::tempdir().unwrap();
    let games = || {
        let files =
            fs::read_dir(home.path().join("games")).unwrap().map(|file| file.unwrap().path());
        files.filter(|path| path.extension().is_some_and(|it| it == "ron")).collect::<Vec<_>>()
    };
    let play = |arguments: &[&str], seat| {
        let host = Host::start(arguments, home.path());
        let mut socket = host.join(seat);
        let before = read(&mut socket);
        let command = json!({ "seq": before["seq"], "act": before["actions"][0] });
        socket.send(command.to_string().into()).unwrap();
        [before, read(&mut socket)]
    };
    let [start, after] = play(&["cards-hand", "--seed", "1"], "white");
    assert!(start["board"] != after["board"] && after["hand"].as_array().unwrap().len() == 8);
    let [resumed, _] = play(&["--open", games()[0].to_str().unwrap()], "black");
    assert_eq!((&resumed["board"], games().len()), (&after["board"], 1));
}

#[test]
fn only_phones_get_links() {
    let home = tempfile::tempdir().unwrap();
    let host = Host::start(&["bridge", "--players", "phone,level1,phone,random"], home.path());
    assert_eq!(Vec::from_iter(host.links["seats"].as_object().unwrap().keys()), ["north", "south"]);
    assert!(host.links["watch"].as_str().unwrap().starts_with("http://127.0.0.1:"));
}

#[test]
fn what_cannot_be_hosted_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    for (arguments, status, words) in [
        (&["chess"][..], 1, "cannot listen for phones on 127.0.0.1"),
        (&["chess", "--players", "human,phone"], 2, "there is no screen here"),
        (&["chess", "--players", "phone"], 2, "this game has 2 seats"),
        (&["--open", "nowhere.ron"], 1, "nowhere.ron"),
    ] {
        let run =
            finish(&mut diversions(&[&["host", "--listen", &address], arguments].concat()), "");
        assert!(run.status == status && run.err.contains(words), "{arguments:?}: {}", run.err);
    }
}

#[test]
fn the_sample_evening_goes_on_with_its_guests_its_standings_and_its_game() {
    let home = tempfile::tempdir().unwrap();
    for (path, text) in [
        ("hosted/evening.ron", include_str!("../samples/seating-v1-evening.ron")),
        ("games/1800000000-0000002a.ron", include_str!("../samples/game-v3-handicap.ron")),
    ] {
        let path = home.path().join(path);
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let host = Host::start(&["--evening", "chess"], home.path());
    assert!(host.links.as_object().unwrap().keys().eq(["join", "watch"]));
    let (address, door) = host.links["join"].as_str().unwrap().rsplit_once('/').unwrap();
    assert_eq!(door, "4db21418c1299465eab1233e16501284");
    let ben = read(&mut connect(&format!("{address}/98bd75b1ff43ca3120f7af4af91aa8fd")));
    assert_eq!(ben["board"], "r1b1kbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR");
    assert!(ben["actions"].as_array().unwrap().contains(&json!("e7e5")));
    let rows = ben["overview"]["standings"].as_array().unwrap().iter();
    let points = Value::from_iter(rows.map(|row| json!([row["name"], row["points"]])));
    assert_eq!(points, json!([["Ben", 10], ["Cy", 5], ["Zoë", 3]]));
    drop(host);

    let anew = Host::start(&["--evening", "chess", "--afresh"], home.path());
    assert!(!anew.links["join"].as_str().unwrap().ends_with("4db21418c1299465eab1233e16501284"));
}
