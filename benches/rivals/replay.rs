//! The speed of `replay`, as a ratio to python-chess within one run.

use std::{env, ffi::OsString, process::Command, time::Instant};

use serde_json::Value;

use super::process::diversions;

/// Each program's best time counts.
const RUNS: usize = 5;

pub fn run(games: u32) {
    let folder = tempfile::tempdir().expect("there is room for a file");
    let path = folder.path().join("games.pgn");
    time(python_chess("write").arg(&path).arg(games.to_string()));
    let (mut ours, mut theirs) = (f64::MAX, f64::MAX);
    for _ in 0..RUNS {
        let (our_time, states) = time(diversions("replay").arg(&path));
        let (their_time, boards) = time(python_chess("read").arg(&path));
        let board = |line| serde_json::from_str::<Value>(line).expect("it is JSON")["board"].take();
        assert!(states.lines().map(board).eq(boards.lines()), "the two end on different boards");
        (ours, theirs) = (ours.min(our_time), theirs.min(their_time));
    }
    println!("{games} games: {ours:.3} s, {:.1} times as fast as python-chess", theirs / ours);
}

/// `PYTHON` names an interpreter that has the package `chess`.
fn python_chess(task: &str) -> Command {
    let mut command = Command::new(env::var_os("PYTHON").unwrap_or(OsString::from("python3")));
    command.args([concat!(env!("CARGO_MANIFEST_DIR"), "/benches/rivals/python_chess.py"), task]);
    command
}

/// In seconds, with what it printed.
fn time(command: &mut Command) -> (f64, String) {
    let started = Instant::now();
    let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let seconds = started.elapsed().as_secs_f64();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    (seconds, String::from_utf8_lossy(&output.stdout).into())
}
