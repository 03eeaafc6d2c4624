//! No command leaves a file with less than it held.

use std::{fs, io::Write};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Run, diversions, finish};

const TWO_GAMES: &str = "[White \"Ann\"]\n\n1. e4 e5 *\n\n[White \"Ben\"]\n\n1. d4 {Solid} d5 *\n";
const ONE_BAD: &str = "1. e4 *\n\n[White \"Ben\"]\n\n1. e5 *\n\n[White \"Cy\"]\n\n1. c4 *\n";

const BOARD: &str =
    "[Deal \"N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. -\"]\n[Auction \"N\"]\n1S AP\n";

struct Folder(TempDir);

impl Folder {
    fn with(name: &str, text: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), text).unwrap();
        Self(folder)
    }

    fn run(&self, line: &str, input: &str) -> Run {
        let arguments: Vec<_> = line.split(' ').collect();
        finish(diversions(&arguments).current_dir(self.0.path()), input)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn replay(&self, name: &str) -> Vec<Value> {
        let out = self.run(&format!("replay {name}"), "").out;
        out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn files(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }
}

#[test]
fn an_input_is_converted_in_place_only_if_it_loses_nothing() {
    let titled = format!("Our club's best\n\n{TWO_GAMES}");
    for (text, line) in [
        (TWO_GAMES, "convert a.pgn a.pgn --game 2"),
        (TWO_GAMES, "convert a.pgn ./a.pgn --game 1"),
        (ONE_BAD, "convert a.pgn a.pgn"),
        (&titled, "convert a.pgn a.pgn"),
    ] {
        let folder = Folder::with("a.pgn", text);
        let run = folder.run(line, "");
        assert!(run.status == 1 && run.err.contains("is left as it is"), "{line}: {}", run.err);
        assert_eq!((&*folder.read("a.pgn"), folder.files()), (text, 1));
    }
    let folder = Folder::with("a.pgn", TWO_GAMES);
    assert_eq!(folder.run("convert a.pgn a.pgn", "").status, 0);
    assert_eq!(folder.replay("a.pgn")[1]["comments"], json!(["Solid"]));
}

#[test]
fn a_named_output_is_replaced_unless_it_is_read_only() {
    let folder = Folder::with("a.pgn", TWO_GAMES);
    for game in [1, 2] {
        assert_eq!(folder.run(&format!("convert a.pgn b.pgn --game {game}"), "").status, 0);
    }
    let (path, before) = (folder.0.path().join("b.pgn"), folder.read("b.pgn"));
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    for line in ["convert a.pgn b.pgn", "trace chess --save b.pgn"] {
        let run = folder.run(line, "e2e4");
        assert!(run.status == 1 && run.err.contains("read-only"), "{line}: {}", run.err);
    }
    assert!(before.contains("Ben") && !before.contains("Ann"));
    assert_eq!((folder.read("b.pgn"), folder.files()), (before, 2));
}

#[test]
fn a_bad_game_is_named_and_hides_none_of_the_others() {
    let folder = Folder::with("a.pgn", ONE_BAD);
    for line in ["replay a.pgn", "convert a.pgn b.pgn"] {
        let run = folder.run(line, "");
        assert!(run.status == 1 && run.err.contains("game 2 (Ben)"), "{line}: {}", run.err);
    }
    for file in ["a.pgn", "b.pgn"] {
        let games = folder.replay(file);
        assert_eq!((games.len(), &games[1]["tags"]["White"]), (2, &json!("Cy")));
    }
}

#[test]
fn a_trace_that_plays_nothing_replaces_nothing() {
    let folder = Folder::with("old.pgn", TWO_GAMES);
    folder.run("convert old.pgn old.ron --game 1", "");
    for (name, input, status) in
        [("old.ron", "e2e5", 1), ("old.ron", "", 0), ("old.pgn", "e2e5", 1)]
    {
        let before = folder.read(name);
        let run = folder.run(&format!("trace chess --save {name}"), input);
        assert!(run.status == status && run.err.contains("is left as it is"), "{}", run.err);
        assert_eq!((folder.read(name), folder.files()), (before, 2));
    }
}

#[test]
fn a_trace_saves_the_whole_game_though_nobody_reads_its_output() {
    let folder = Folder::with("game.pgn", "");
    let mut command = diversions(&["trace", "chess", "--save", "game.pgn"]);
    let mut child = command.current_dir(folder.0.path()).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"e2e4\ne7e5\ng1f3\nb8c6\n").unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(folder.replay("game.pgn")[0]["plies"], 4);
}

#[test]
fn a_command_that_fails_replaces_no_file() {
    let folder = Folder::with("old.pgn", TWO_GAMES);
    fs::write(folder.0.path().join("bad.pgn"), ONE_BAD).unwrap();
    for line in ["trace chess --save old.pgn", "convert bad.pgn old.pgn"] {
        let run = folder.run(line, "e2e4 e7e9");
        assert!(run.status == 1 && run.err.contains("is left as it is"), "{line}: {}", run.err);
        assert_eq!(folder.read("old.pgn"), TWO_GAMES);
    }
    assert_eq!(folder.run("trace chess --save new.pgn", "e2e4 e7e9").status, 1);
    assert_eq!(folder.replay("new.pgn")[0]["plies"], 1);
}

#[test]
fn repeated_tags_and_the_comments_of_a_saved_game_are_not_lost_in_place() {
    let saved = include_str!("../samples/game-v2.ron");
    for (name, text) in [
        ("a.pgn", "[Site \"A\"]\n[Site \"B\"]\n1. e4 *".into()),
        ("a.pbn", format!("[Scoring \"IMP\"]\n[Scoring \"MP\"]\n{BOARD}")),
        ("a.ron", format!("// Our first game\n{saved}")),
        ("a.ron", saved.replace("seed:", "/* lucky */ seed:")),
    ] {
        let folder = Folder::with(name, &text);
        let run = folder.run(&format!("convert {name} {name}"), "");
        assert!(run.status == 1 && folder.read(name) == text, "{text}");
    }
    for (name, game) in [("a.pgn", "1. e4 *"), ("a.pbn", BOARD)] {
        let folder = Folder::with(name, &format!("[Annotator \"A\"]\n[Annotator \"B\"]\n{game}"));
        assert_eq!(folder.run(&format!("convert {name} {name}"), "").status, 0);
        assert!(folder.read(name).contains("[Annotator \"A\"]\n[Annotator \"B\"]\n"));
    }
    let folder = Folder::with("a.ron", &saved.replace("A miniature.", "See https://a.example"));
    assert_eq!(folder.run("convert a.ron a.ron", "").status, 0);
}

#[test]
fn what_a_format_cannot_hold_is_named() {
    let folder = Folder::with("a.pbn", &format!("[Event \"Cup\"]\n[Date \"1974.01.02\"]\n{BOARD}"));
    let run = folder.run("convert a.pbn a.lin", "");
    assert!(run.status == 0 && run.err.ends_with("left out: the tag Date and the tag Event\n"));
    assert_eq!(folder.run("convert a.pbn b.pbn", "").err, "");
}

#[test]
fn a_link_to_the_hand_viewer_stands_in_for_a_file() {
    let hands = "n=sAKQJT98765432&e=hAKQJT98765432&s=dAKQJT98765432";
    let link = format!("https://www.bridgebase.com/tools/handviewer.html?{hands}&d=n&a=1sppp&p=hA");
    let folder = Folder::with("saved.pbn", &link);
    assert_eq!(folder.run(&format!("convert {link} a.pbn"), "").status, 0);
    for source in [&link, "saved.pbn", "a.pbn"] {
        assert_eq!(folder.replay(source)[0]["plies"], 5, "{source}");
    }
}
