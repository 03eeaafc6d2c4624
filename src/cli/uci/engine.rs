//! Carries out one command at a time.

use std::{
    io::{self, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::Sender,
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{
    Event,
    go::Go,
    options::{Options, bad_value},
};
use crate::{
    cli::prelude::*,
    engine::{
        chess::Ruleset,
        computer::{
            Experience,
            chess::{Analysis, AnalysisRequest, Computer, Limits, Situation, WIN_SCORE},
        },
        game::{Game, Replay},
        variants::Variant,
    },
};

pub struct Search {
    thread: JoinHandle<Computer>,
    stop: Arc<AtomicBool>,
    pub is_infinite: bool,
}

impl Search {
    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
        self.thread.thread().unpark();
    }
}

pub struct Engine<'a> {
    catalogue: &'a Catalogue,
    variant: Variant,
    is_chess960: bool,
    experience: Arc<Experience>,
    /// The last start that was asked for, and the variant compiled for it.
    start: (Option<String>, Arc<Ruleset>),
    options: Options,
    /// None after a position that was refused.
    game: Option<Replay<Ruleset>>,
    /// Made ahead of time and kept between moves, except while a search has it.
    computer: Option<Computer>,
    pub search: Option<Search>,
    events: Sender<Event>,
}

fn has_perfect_information(rules: &Ruleset) -> bool {
    !rules.setup.has_chance() && !rules.setup.is_simultaneous && !rules.has_secrets(&rules.start())
}

impl<'a> Engine<'a> {
    pub fn new(catalogue: &'a Catalogue, events: Sender<Event>) -> Result<Self, Failure> {
        let (variant, options) = (catalogue.variant("chess")?, Options::default());
        let (rules, experience) = (Arc::new(variant.ruleset(None)?), experience(Language::ENGLISH));
        Ok(Self {
            catalogue,
            variant,
            is_chess960: false,
            game: Some(Replay::new(&rules)),
            computer: Some(Computer::new(rules.clone(), options.limits(), &experience)),
            experience,
            start: (None, rules),
            options,
            search: None,
            events,
        })
    }

    pub fn execute(&mut self, line: &str, out: &mut impl Write) -> Result<(), Failure> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["uci"] => self.identify(out)?,
            ["isready"] => writeln!(out, "readyok")?,
            ["ucinewgame"] => self.computer.iter_mut().for_each(Computer::forget),
            ["setoption", "name", ref rest @ ..] => {
                let (name, value) = split_at_word(rest, "value");
                self.set_option(&name.join(" "), &value.join(" "))?
            }
            ["position", ref rest @ ..] => self.set_position(rest)?,
            ["go", ref terms @ ..] => self.go(&Go(terms), out)?,
            [] | ["stop" | "debug" | "ponderhit", ..] => {}
            _ => {
                let line = line.trim();
                return Err(Failure::refused(format!("`{line}` is no command of this engine")));
            }
        }
        Ok(())
    }

    fn identify(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "id name Diversions {}", env!("CARGO_PKG_VERSION"))?;
        writeln!(out, "id author The Diversions project")?;
        let is_open =
            |game: &Variant| game.ruleset(None).is_ok_and(|it| has_perfect_information(&it));
        // Clients expect one word in small letters.
        let is_usual = |name: &String| {
            name.chars().all(|symbol| symbol.is_ascii_lowercase() || symbol.is_ascii_digit())
        };
        let names = self.catalogue.games().filter(is_open).flat_map(|game| {
            [game.id].into_iter().chain(game.known_as.into_iter().filter(is_usual))
        });
        let names: String = names.map(|name| format!(" var {name}")).collect();
        writeln!(out, "option name UCI_Variant type combo default chess{names}")?;
        writeln!(out, "option name UCI_Chess960 type check default false")?;
        Options::print_options(out)?;
        writeln!(out, "uciok")
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), Failure> {
        let before = self.options.limits();
        if name.eq_ignore_ascii_case("UCI_Variant") {
            self.set_variant(value)?;
        } else if name.eq_ignore_ascii_case("UCI_Chess960") {
            self.is_chess960 = value.to_lowercase().parse().map_err(|_| bad_value(name, value))?;
            self.restart()?;
        } else {
            self.options.set(name, value)?;
        }
        let limits = self.options.limits();
        if (Limits { threads: before.threads, ..limits }) != before {
            // The old table goes first, so that the two never take memory together.
            self.computer = None;
            self.computer = Some(Computer::new(self.start.1.clone(), limits, &self.experience));
        }
        Ok(())
    }

    fn set_variant(&mut self, id: &str) -> Result<(), Failure> {
        let variant =
            self.catalogue.variant(id).or_else(|error| self.catalogue.known_as(id).ok_or(error))?;
        if !has_perfect_information(&variant.ruleset(None)?) {
            return Err(Failure::refused(format!(
                "`{id}` has chance or secrets, which UCI cannot carry"
            )));
        }
        self.variant = variant;
        self.restart()
    }

    fn restart(&mut self) -> Result<(), Failure> {
        self.computer.iter_mut().for_each(Computer::forget);
        self.set_start(None)?;
        self.set_position(&["startpos"])
    }

    fn set_start(&mut self, fen: Option<String>) -> Result<(), Failure> {
        // A game that cannot be shuffled has no castling to change.
        let shuffled = || self.catalogue.variant(&format!("{}+chess960", self.variant.id)).ok();
        let shuffled = self.is_chess960.then(shuffled).flatten();
        let variant = shuffled.as_ref().unwrap_or(&self.variant);
        // The client does the shuffling.
        let rules = Arc::new(variant.ruleset(Some(fen.as_deref().unwrap_or(variant.start())))?);
        self.computer
            .iter_mut()
            .for_each(|computer| computer.set_rules(rules.clone(), &self.experience));
        self.start = (fen, rules);
        Ok(())
    }

    /// Whether a game is drawn is for the client to say, so it may go on past any draw.
    fn set_position(&mut self, terms: &[&str]) -> Result<(), Failure> {
        self.game = None;
        let (start, moves) = split_at_word(terms, "moves");
        let fen = match start {
            ["startpos"] => None,
            ["fen", fen @ ..] => Some(fen.join(" ")),
            _ => return Err(Failure::Refused("a position is `startpos` or `fen …`".into())),
        };
        if fen != self.start.0 {
            self.set_start(fen)?;
        }
        let actions: Vec<_> =
            moves.iter().map(|&text| if text == "0000" { "pass" } else { text }).collect();
        let mut game = Replay::new(&self.start.1);
        game.play_all(&actions)?;
        self.game = Some(game);
        Ok(())
    }

    fn go(&mut self, go: &Go, out: &mut impl Write) -> io::Result<()> {
        let started = Instant::now();
        let Some(game) = &self.game else { return writeln!(out, "bestmove 0000") };
        if game.choices.is_empty() {
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            let score = if winner == Some(!game.position.actor()) { "mate 0" } else { "cp 0" };
            return writeln!(out, "info depth 0 score {score}\nbestmove 0000");
        }
        let (seat, actions) = (game.position.actor(), go.actions(&game.choices.actions));
        let situation = Situation {
            history: game.keys().into(),
            ..Situation::at(&game.position, Seed::or_random(None).for_player())
        };
        let (own, lines) = (self.options.limits(), self.options.lines());
        let new = || Computer::new(game.rules.clone(), own, &self.experience);
        let mut computer = self.computer.take().unwrap_or_else(new);
        computer.limits =
            go.limits(own, seat, self.options.overhead(), game.choices.actions.len() == 1);

        let (stop, is_infinite) = (Arc::new(AtomicBool::new(false)), go.is_infinite());
        let (events, its_stop) = (self.events.clone(), stop.clone());
        let think = move || {
            // A send fails only if the engine was told to quit.
            let report =
                |analysis| _ = events.send(Event::Progress(info(&analysis, started.elapsed())));
            let request = AnalysisRequest { actions, lines, report: Some(&report) };
            let decision = computer.analyse(&situation, request, &its_stop);
            while is_infinite && !its_stop.load(Relaxed) {
                thread::park();
            }
            let _ = events.send(Event::Decided(decision.actions[0]));
            computer
        };
        self.search = Some(Search { thread: thread::spawn(think), stop, is_infinite });
        Ok(())
    }

    pub fn end_search(&mut self) {
        self.computer = self.search.take().and_then(|search| search.thread.join().ok());
    }
}

/// What comes before a word, and what after.
fn split_at_word<'a>(terms: &'a [&'a str], word: &str) -> (&'a [&'a str], &'a [&'a str]) {
    let at = terms.iter().position(|&term| term == word);
    at.map_or((terms, &[]), |at| (&terms[..at], &terms[at + 1..]))
}

fn info(Analysis { depth, nodes, lines }: &Analysis, time: Duration) -> String {
    let (millis, speed) = (time.as_millis(), (*nodes as f64 / time.as_secs_f64().max(1e-6)) as u64);
    let describe = |((score, actions), rank): (&(i32, Vec<_>), usize)| {
        let rank = if lines.len() > 1 { format!(" multipv {rank}") } else { String::new() };
        let score = match WIN_SCORE - score.abs() {
            actions @ ..1000 => format!("mate {}", score.signum() * (actions + 1) / 2),
            _ => format!("cp {score}"),
        };
        let moves: String = actions.iter().map(|action| format!(" {action}")).collect();
        format!(
            "info depth {depth}{rank} score {score} nodes {nodes} nps {speed} time {millis} pv{moves}\n"
        )
    };
    lines.iter().zip(1..).map(describe).collect()
}
