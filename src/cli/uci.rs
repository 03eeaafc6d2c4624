//! The computer player as a UCI engine.

use std::{
    collections::VecDeque,
    io::{self, BufRead, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{Sender, channel},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{Failure, setting::act};
use crate::{
    chess::{Ruleset, Side},
    computer::{Computer, Decision, Level, Limits, WON},
    game::{Game, Luck},
    play::Referee,
    variants::{Catalogue, Variant},
};

const MOST_THREADS: usize = 256;

enum Event {
    Line(String),
    Decided(Decision, Duration),
    End,
}

struct Search {
    thread: JoinHandle<Computer>,
    stop: Arc<AtomicBool>,
    is_infinite: bool,
}

struct Engine<'a> {
    catalogue: &'a Catalogue,
    variant: Variant,
    level: Level,
    threads: usize,
    /// None after a position that was refused.
    referee: Option<Referee>,
    /// Kept between moves, for what it has worked out.
    computer: Option<Computer>,
    thinking: Option<Search>,
    events: Sender<Event>,
}

pub fn run(catalogue: &Catalogue, out: &mut impl Write) -> Result<(), Failure> {
    let (events, inbox) = channel();
    let (variant, lines) = (catalogue.variant("chess")?, events.clone());
    let referee = Some(Referee::new(Arc::new(variant.ruleset(None)?), Luck::from_seed(None)));
    let mut engine = Engine {
        catalogue,
        variant,
        level: Level::BEST,
        threads: 1,
        referee,
        computer: None,
        thinking: None,
        events,
    };
    thread::spawn(move || {
        let read = io::stdin().lock().split(b'\n').map_while(Result::ok);
        let read =
            read.map(|line| Event::Line(String::from_utf8_lossy(&line).replace('\u{feff}', "")));
        read.chain([Event::End]).try_for_each(|event| lines.send(event))
    });

    // Commands that arrive during a search wait for its end, as a script that is piped in expects.
    let mut waiting = VecDeque::new();
    loop {
        let next = if engine.thinking.is_none() { waiting.pop_front() } else { None };
        match next.or_else(|| inbox.recv().ok()).unwrap_or(Event::End) {
            Event::Decided(decision, time) => engine.report(&decision, time, out)?,
            Event::Line(line) if engine.thinking.is_none() || line.trim() == "isready" => {
                if line.trim() == "quit" {
                    return Ok(());
                }
                match engine.obey(&line, out) {
                    Err(error @ Failure::Output(_)) => return Err(error),
                    Err(error) => writeln!(out, "info string {error}")?,
                    Ok(()) => {}
                }
            }
            Event::End if engine.thinking.is_none() => return Ok(()),
            event => waiting.push_back(event),
        }
        // A stop is for the search just before it, and an infinite one ends at any command.
        if let Some(search) = &engine.thinking
            && !waiting.is_empty()
            && (search.is_infinite || is_stop_next(&waiting))
        {
            search.stop.store(true, Relaxed);
        }
        out.flush()?;
    }
}

/// Whether the next command that does anything is one that ends a search.
fn is_stop_next(waiting: &VecDeque<Event>) -> bool {
    let mut commands = waiting.iter().filter_map(|event| match event {
        Event::Line(line) => line.split_whitespace().next(),
        _ => None,
    });
    let next = commands.find(|&command| !matches!(command, "debug" | "ponderhit"));
    matches!(next, Some("stop" | "quit"))
}

fn is_open(rules: &Ruleset) -> bool {
    !rules.setup.has_chance() && !rules.setup.is_simultaneous && !rules.has_secrets(&rules.start())
}

impl Engine<'_> {
    fn obey(&mut self, line: &str, out: &mut impl Write) -> Result<(), Failure> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["uci"] => self.introduce(out)?,
            ["isready"] => writeln!(out, "readyok")?,
            ["ucinewgame"] => self.computer = None,
            ["setoption", "name", name, "value", value] => self.set_option(name, value)?,
            ["position", ref rest @ ..] => self.set_position(rest)?,
            ["go", ref terms @ ..] if self.referee.is_some() => self.go(terms),
            ["go", ..] => writeln!(out, "bestmove 0000")?,
            [] | ["stop" | "debug" | "ponderhit", ..] => {}
            _ => {
                return Err(Failure::Refused(format!(
                    "`{}` is no command of this engine",
                    line.trim()
                )));
            }
        }
        Ok(())
    }

    fn introduce(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(
            out,
            "id name Diversions {}\nid author The Diversions project",
            env!("CARGO_PKG_VERSION")
        )?;
        let open = self
            .catalogue
            .games()
            .filter(|game| game.ruleset(None).is_ok_and(|rules| is_open(&rules)));
        let ids: String = open.map(|game| format!(" var {}", game.id)).collect();
        writeln!(out, "option name UCI_Variant type combo default chess{ids} var antichess")?;
        writeln!(out, "option name Threads type spin default 1 min 1 max {MOST_THREADS}")?;
        writeln!(out, "option name Level type spin default 5 min 1 max 5\nuciok")
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), Failure> {
        let wrong = || Failure::Refused(format!("the option {name} cannot be `{value}`"));
        match name.to_lowercase().as_str() {
            "threads" => {
                self.threads = value
                    .parse()
                    .ok()
                    .filter(|count| (1..=MOST_THREADS).contains(count))
                    .ok_or_else(wrong)?
            }
            "level" => self.level = value.parse().ok().and_then(Level::new).ok_or_else(wrong)?,
            "uci_variant" => {
                let alias = self.catalogue.variant("suicide").ok().filter(|_| value == "antichess");
                let variant = self.catalogue.variant(value).or_else(|error| alias.ok_or(error))?;
                if !is_open(&variant.ruleset(None)?) {
                    return Err(Failure::Refused(format!(
                        "`{value}` has chance or secrets, which UCI cannot carry"
                    )));
                }
                self.variant = variant;
                self.set_position(&["startpos"])?;
            }
            _ => return Err(Failure::Refused(format!("there is no option {name}"))),
        }
        self.computer = None;
        Ok(())
    }

    fn set_position(&mut self, terms: &[&str]) -> Result<(), Failure> {
        let before = self.referee.take().map(|referee| referee.game().rules().start());
        let (start, moves) =
            terms.split_at(terms.iter().position(|&term| term == "moves").unwrap_or(terms.len()));
        let rules = match start {
            ["startpos"] => self.variant.ruleset(None)?,
            ["fen", fen @ ..] => self.variant.ruleset(Some(&fen.join(" ")))?,
            _ => return Err(Failure::Refused("a position is `startpos` or `fen …`".into())),
        };
        if before != Some(rules.start()) {
            self.computer = None;
        }
        let mut referee = Referee::new(Arc::new(rules), Luck::from_seed(None));
        moves.iter().skip(1).try_for_each(|text| act(&mut referee, text))?;
        self.referee = Some(referee);
        Ok(())
    }

    fn go(&mut self, terms: &[&str]) {
        let Some(game) = self.referee.as_ref().map(Referee::game) else { return };
        let seat = game.position().actor();
        let limits = Limits { threads: self.threads, ..limits(self.level.limits(), terms, seat) };
        let (situation, stop) = (game.situation(), Arc::new(AtomicBool::new(false)));
        let mut computer = self
            .computer
            .take()
            .unwrap_or_else(|| Computer::new(game.shared_rules(), self.level.limits()));
        computer.limits = limits;
        let (events, its_stop) = (self.events.clone(), stop.clone());
        let is_infinite = terms.contains(&"infinite");
        let think = move || {
            let started = Instant::now();
            let decision = computer.decide(&situation, &its_stop);
            while is_infinite && !its_stop.load(Relaxed) {
                thread::sleep(Duration::from_millis(5));
            }
            // The engine has gone only if it was told to quit.
            let _ = events.send(Event::Decided(decision, started.elapsed()));
            computer
        };
        self.thinking = Some(Search { thread: thread::spawn(think), stop, is_infinite });
    }

    fn report(
        &mut self,
        decision: &Decision,
        time: Duration,
        out: &mut impl Write,
    ) -> io::Result<()> {
        self.computer = self.thinking.take().and_then(|search| search.thread.join().ok());
        let Decision { actions, score, depth, nodes } = decision;
        let Some(best) = actions.first() else { return writeln!(out, "bestmove 0000") };
        let score = match WON - score.abs() {
            actions @ ..1000 => format!("mate {}", score.signum() * (actions + 1) / 2),
            _ => format!("cp {score}"),
        };
        let (millis, speed) =
            (time.as_millis(), (*nodes as f64 / time.as_secs_f64().max(1e-6)) as u64);
        writeln!(
            out,
            "info depth {depth} score {score} nodes {nodes} nps {speed} time {millis} pv {best}"
        )?;
        writeln!(out, "bestmove {best}")
    }
}

/// The level's own limits, with those of a `go` command in the place of its time.
fn limits(own: Limits, terms: &[&str], seat: Side) -> Limits {
    let number = |name: &str| {
        let value = terms.windows(2).find(|pair| pair[0] == name)?[1].parse::<i64>().ok()?;
        Some(value.clamp(0, 1 << 40) as u64)
    };
    let (clock, increment) =
        if seat == Side::White { ("wtime", "winc") } else { ("btime", "binc") };
    let share = number(clock).map(|left| {
        (left / number("movestogo").unwrap_or(30).clamp(2, 50)
            + number(increment).unwrap_or(0) * 3 / 4)
            .min(left / 2)
    });
    let (time, nodes, depth) = (number("movetime").or(share), number("nodes"), number("depth"));
    let is_untimed = terms.contains(&"infinite") || nodes.is_some() || depth.is_some();
    Limits {
        time: time.map(Duration::from_millis).or(own.time.filter(|_| !is_untimed)),
        nodes: nodes.map_or(own.nodes, |nodes| nodes.min(own.nodes)),
        depth: depth.map_or(own.depth, |depth| depth.clamp(1, own.depth.into()) as u8),
        ..own
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stop_is_heard_past_idle_lines_but_not_past_another_search() {
        let stops = |script: &str| {
            is_stop_next(&script.lines().map(|line| Event::Line(line.into())).collect())
        };
        assert!(stops("\ndebug on\nponderhit\nstop"));
        assert!(stops(" \nquit"));
        assert!(!stops("go depth 3\nstop"));
    }
}
