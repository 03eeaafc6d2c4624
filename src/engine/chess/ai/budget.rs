//! How long the computer may think.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// In positions of plain chess. One that takes longer to look at counts for more.
    pub nodes: u64,
    pub time: Option<Duration>,
    /// In turns.
    pub depth: u8,
    pub threads: usize,
    /// The most entries of the transposition table, at 16 bytes each. A power of two.
    pub entries: usize,
    /// By how many hundredths of a pawn it may misjudge a position.
    pub vagueness: i32,
    /// How often it fails to ask what the opponent can do in reply.
    pub oversight: f64,
    /// Whether it uses what it has learnt, and what the rules call forcing.
    pub knows_the_game: bool,
}

impl Limits {
    pub const NONE: Self = Self {
        nodes: u64::MAX,
        time: None,
        depth: 60,
        threads: 1,
        entries: 1 << 21,
        vagueness: 0,
        oversight: 0.0,
        knows_the_game: true,
    };

    /// About how many nodes one thread gets through.
    pub(super) fn expected_nodes(&self) -> u64 {
        self.time.map_or(self.nodes, |time| self.nodes.min(time.as_micros().min(1 << 40) as u64))
    }

    pub(super) fn table_size(&self) -> usize {
        (self.expected_nodes().clamp(1 << 8, self.entries as u64) as usize).next_power_of_two()
    }
}

/// What one thread has spent.
pub(super) struct Budget<'a> {
    pub nodes: u64,
    most_nodes: u64,
    deadline: Option<Instant>,
    /// Set by the player, and by the thread that finishes first.
    stops: [&'a AtomicBool; 2],
    next_look: u64,
    is_spent: bool,
}

/// The search has run out of nodes or time, or was stopped.
pub(super) struct Spent;

impl<'a> Budget<'a> {
    /// Looking at the clock costs about as much as a node.
    const BETWEEN_LOOKS: u64 = 256;
    /// For unwinding, and for other threads to notice.
    const MARGIN: f32 = 0.97;

    pub fn new(limits: &Limits, started: Instant, stops: [&'a AtomicBool; 2]) -> Self {
        let deadline = limits.time.and_then(|time| started.checked_add(time.mul_f32(Self::MARGIN)));
        // However short the time, it looks at a few moves.
        let next_look = if deadline.is_some() { Self::BETWEEN_LOOKS.min(limits.nodes) } else { 0 };
        Self { nodes: 0, most_nodes: limits.nodes, deadline, stops, next_look, is_spent: false }
    }

    pub fn spend(&mut self, nodes: u64) -> Result<(), Spent> {
        self.nodes += nodes;
        if self.nodes >= self.next_look {
            self.next_look = (self.nodes + Self::BETWEEN_LOOKS).min(self.most_nodes);
            self.is_spent = self.nodes >= self.most_nodes
                || self.stops.iter().any(|stop| stop.load(Ordering::Relaxed))
                || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        }
        if self.is_spent { Err(Spent) } else { Ok(()) }
    }
}
