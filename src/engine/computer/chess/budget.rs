//! The limits of a search, and the counters that enforce them.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// Counted in positions of standard chess. A position that is slower to search counts for more.
    pub nodes: u64,
    pub time: Option<Duration>,
    /// In turns.
    pub depth: u8,
    pub threads: usize,
    /// The most entries of the transposition table, at 16 bytes each. A power of two.
    pub entries: usize,
    /// The largest random error added to the evaluation, in centipawns.
    pub eval_noise: i32,
    /// Scales the probability of overlooking a move. See [`super::search::Search::overlooks`].
    pub oversight: f32,
    /// The probability of ignoring the reply, where chance or secrets decide it.
    pub blunder_rate: f64,
    /// Whether to use learnt weights, and to search the actions that the rules call forcing.
    pub uses_knowledge: bool,
    pub uses_network: bool,
}

impl Limits {
    pub const NONE: Self = Self {
        nodes: u64::MAX,
        time: None,
        depth: 60,
        threads: 1,
        entries: 1 << 21,
        eval_noise: 0,
        oversight: 0.0,
        blunder_rate: 0.0,
        uses_knowledge: true,
        uses_network: true,
    };

    /// About how many nodes one thread gets through.
    pub(super) fn expected_nodes(&self) -> u64 {
        self.time.map_or(self.nodes, |time| self.nodes.min(time.as_micros().min(1 << 40) as u64))
    }

    pub(super) fn table_size(&self) -> usize {
        (self.expected_nodes().clamp(1 << 8, self.entries as u64) as usize).next_power_of_two()
    }
}

/// One thread's node count, and the conditions that abort its search.
pub(super) struct Budget<'a> {
    pub nodes: u64,
    most_nodes: u64,
    deadline: Option<Instant>,
    /// Set by the player, and by the thread that finishes first.
    stops: [&'a AtomicBool; 2],
    next_check: u64,
    is_aborted: bool,
}

/// The search has run out of nodes or time, or was stopped.
pub(super) struct SearchAborted;

/// A score, unless another type is given.
pub(super) type SearchResult<T = i32> = Result<T, SearchAborted>;

impl<'a> Budget<'a> {
    /// Nodes between checks of the limits. Reading the clock costs about as much as a node.
    const CHECK_INTERVAL: u64 = 256;
    /// The rest of the time is left for unwinding, and for other threads to notice.
    const USABLE_TIME: f32 = 0.97;

    pub fn new(limits: &Limits, started: Instant, stops: [&'a AtomicBool; 2]) -> Self {
        let deadline =
            limits.time.and_then(|time| started.checked_add(time.mul_f32(Self::USABLE_TIME)));
        // However short the time, a few moves are searched before the first check.
        let next_check =
            if deadline.is_some() { Self::CHECK_INTERVAL.min(limits.nodes) } else { 0 };
        Self { nodes: 0, most_nodes: limits.nodes, deadline, stops, next_check, is_aborted: false }
    }

    pub fn spend(&mut self, nodes: u64) -> SearchResult<()> {
        self.nodes += nodes;
        if self.nodes >= self.next_check {
            self.next_check = (self.nodes + Self::CHECK_INTERVAL).min(self.most_nodes);
            self.is_aborted = self.nodes >= self.most_nodes
                || self.stops.iter().any(|stop| stop.load(Ordering::Relaxed))
                || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        }
        if self.is_aborted { Err(SearchAborted) } else { Ok(()) }
    }
}
