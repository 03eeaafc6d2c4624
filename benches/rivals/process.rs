//! Running the programs that are measured.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
    time::Duration,
};

use serde_json::Value;

pub fn diversions(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_diversions"));
    command.args(arguments.split_whitespace());
    command
}

/// Debian keeps it among the games, which are not on every path.
pub fn fairy_stockfish() -> Command {
    let debians = Path::new("/usr/games/fairy-stockfish");
    Command::new(if debians.exists() { debians } else { Path::new("fairy-stockfish") })
}

pub fn output(arguments: &str) -> String {
    let output = diversions(arguments).output().expect("the program was built");
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into()
}

pub fn json(arguments: &str) -> Value {
    serde_json::from_str(&output(arguments)).expect("the command prints JSON")
}

/// The variants asked for, or else all.
pub fn ids(wanted: &[String]) -> Vec<String> {
    let listed = output("list");
    let all = listed.lines().filter_map(|line| Some(line.split_once('\t')?.0.to_owned()));
    if wanted.is_empty() { all.collect() } else { wanted.into() }
}

/// A program that answers lines with lines.
pub struct Conversation {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Conversation {
    pub fn new(mut command: Command) -> Self {
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        Self { answers: BufReader::new(child.stdout.take().expect("it is piped")), child }
    }

    /// Says something, and returns the first line of the answer that begins so, without that.
    pub fn ask(&mut self, question: &str, beginning: &str) -> String {
        writeln!(self.child.stdin.as_mut().expect("it is piped"), "{question}")
            .expect("it listens");
        let mut lines = self.answers.by_ref().lines().map_while(Result::ok);
        lines.find_map(|line| Some(line.strip_prefix(beginning)?.to_owned())).expect("it answers")
    }

    /// Of all its threads so far. It is read from `/proc`, and so is zero except on Linux.
    pub fn processor_time(&self) -> Duration {
        let stat =
            fs::read_to_string(format!("/proc/{}/stat", self.child.id())).unwrap_or_default();
        let fields = stat.rsplit(") ").next().unwrap_or_default().split(' ');
        let ticks: u64 = fields.skip(11).take(2).filter_map(|it| it.parse::<u64>().ok()).sum();
        Duration::from_millis(10 * ticks)
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
