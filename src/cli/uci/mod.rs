//! The computer player as a UCI engine.

mod engine;
mod go;
mod options;

use std::{collections::VecDeque, io::Write, sync::mpsc::channel, thread};

use engine::Engine;

use super::prelude::*;
use crate::engine::chess::Action;

enum Event {
    Command(String),
    /// Lines of `info` from the search.
    Progress(String),
    Decided(Action),
    End,
}

pub fn run(catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    let (events, inbox) = channel();
    let mut engine = Engine::new(catalogue, events.clone())?;
    thread::spawn(move || {
        let read = input_lines().map_while(Result::ok).map(Event::Command);
        read.chain([Event::End]).try_for_each(|event| events.send(event))
    });

    // Commands that arrive during a search wait for its end, as a script that is piped in expects.
    let mut waiting = VecDeque::new();
    loop {
        let next = if engine.search.is_none() { waiting.pop_front() } else { None };
        match next.or_else(|| inbox.recv().ok()).unwrap_or(Event::End) {
            Event::Progress(lines) => out.write_all(lines.as_bytes())?,
            Event::Decided(best) => {
                writeln!(out, "bestmove {best}")?;
                engine.end_search();
            }
            Event::Command(line) if engine.search.is_none() || line.trim() == "isready" => {
                if line.trim() == "quit" {
                    return Ok(());
                }
                match engine.execute(&line, out) {
                    Err(error @ Failure::Output(_)) => return Err(error),
                    Err(error) => writeln!(out, "info string {}", error.english())?,
                    Ok(()) => {}
                }
            }
            Event::End if engine.search.is_none() => return Ok(()),
            event => waiting.push_back(event),
        }
        // A stop is for the search just before it, and an infinite one ends at any command.
        if let Some(search) = &engine.search
            && !waiting.is_empty()
            && (search.is_infinite || is_stop_next(&waiting))
        {
            search.stop();
        }
        out.flush()?;
    }
}

/// Whether the next command that does anything is one that ends a search.
fn is_stop_next(waiting: &VecDeque<Event>) -> bool {
    let mut commands = waiting.iter().filter_map(|event| match event {
        Event::Command(line) => line.split_whitespace().next(),
        _ => None,
    });
    let next = commands.find(|&command| !matches!(command, "debug" | "ponderhit"));
    matches!(next, Some("stop" | "quit"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stop_is_heard_past_idle_lines_but_not_past_another_search() {
        let stops = |script: &str| {
            is_stop_next(&script.lines().map(|line| Event::Command(line.into())).collect())
        };
        assert!(stops("\ndebug on\nponderhit\nstop"));
        assert!(stops(" \nquit"));
        assert!(!stops("go depth 3\nstop"));
    }
}
