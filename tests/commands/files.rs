//! No command leaves a file with less than it held.

use std::{fs, io::Write};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Run, diversions, finish};

const TWO_GAMES: &str = "[White \"Ann\"]\n\n1. e4 e5 *\n\n[White \"Ben\"]\n\n1. d4 {Solid} d5 *\n";
const ONE_BAD: &str = "1. e4 *\n\n[White \"Ben\"]\n\n1. e5 *\n\n[White \"Cy\"]\n\n1. c4 *\n";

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
