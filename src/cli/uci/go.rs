//! The terms of a `go` command.

use std::time::Duration;

use crate::engine::{
    chess::{Action, Side},
    computer::chess::Limits,
};

/// How many moves the time on the clock is spread over, if nobody says.
const USUAL_MOVES_TO_GO: u64 = 30;
/// Enough for a score, where the clock is running and there is only one move.
const FORCED_DEPTH: u8 = 5;

pub struct Go<'a>(pub &'a [&'a str]);

impl Go<'_> {
    pub fn is_infinite(&self) -> bool {
        self.0.contains(&"infinite")
    }

    fn number(&self, name: &str) -> Option<u64> {
        let value = self.0.windows(2).find(|pair| pair[0] == name)?[1].parse::<i64>().ok()?;
        Some(value.clamp(0, 1 << 40) as u64)
    }

    fn millis(&self, name: &str) -> Option<Duration> {
        self.number(name).map(Duration::from_millis)
    }

    /// Those of the legal actions that `searchmoves` names, or all if it names none of them.
    pub fn actions(&self, legal: &[Action]) -> Vec<Action> {
        let named: Vec<_> = self.0.iter().skip_while(|&&term| term != "searchmoves").collect();
        let is_named =
            |action: &Action| named.iter().any(|term| term.parse().ok() == Some(*action));
        let chosen: Vec<_> = legal.iter().copied().filter(is_named).collect();
        if chosen.is_empty() { legal.into() } else { chosen }
    }

    /// This move's share of the clock.
    fn share(&self, seat: Side, overhead: Duration) -> Option<Duration> {
        let (clock, increment) =
            if seat == Side::White { ("wtime", "winc") } else { ("btime", "binc") };
        let (left, increment) = (self.millis(clock)?, self.millis(increment).unwrap_or_default());
        let moves = self.number("movestogo").unwrap_or(USUAL_MOVES_TO_GO).clamp(2, 50) as u32;
        // Every later move costs the overhead too. With no time to spare, it moves almost at once.
        let share = (left / moves + increment * 3 / 4).saturating_sub(overhead).max(left / 400);
        Some(share.min(left.saturating_sub(overhead) / 2))
    }

    /// The level's limits, with its time limit replaced by the limits of the command.
    pub fn limits(&self, own: Limits, seat: Side, overhead: Duration, is_forced: bool) -> Limits {
        let share = self.share(seat, overhead).filter(|_| !self.is_infinite());
        let time = [self.millis("movetime"), share].into_iter().flatten().min();
        let (nodes, mate) = (self.number("nodes"), self.number("mate").map(|moves| 2 * moves + 1));
        let depth = self.number("depth").or(mate);
        let is_untimed = self.is_infinite() || nodes.is_some() || depth.is_some();
        let deepest =
            if is_forced && !is_untimed { own.depth.min(FORCED_DEPTH) } else { own.depth };
        Limits {
            time: time.or(own.time.filter(|_| !is_untimed)),
            nodes: nodes.map_or(own.nodes, |nodes| nodes.min(own.nodes)),
            depth: depth.map_or(deepest, |depth| depth.clamp(1, deepest.into()) as u8),
            ..own
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many moves a clock lasts, if each costs its share and `lag` more.
    fn moves_on(millis: u64, lag: Duration) -> usize {
        let spend = |left: &Duration| {
            let text = left.as_millis().to_string();
            let share = Go(&["wtime", &text]).share(Side::White, Duration::from_millis(10))?;
            left.checked_sub(share + lag)
        };
        std::iter::successors(Some(Duration::from_millis(millis)), spend).take(1000).count()
    }

    #[test]
    fn a_clock_with_no_increment_lasts_a_long_game() {
        assert!(moves_on(200, Duration::from_micros(500)) > 250);
        assert!(moves_on(60_000, Duration::from_millis(2)) > 250);
    }

    #[test]
    fn a_long_clock_is_used() {
        let share =
            Go(&["btime", "60000", "binc", "1000"]).share(Side::Black, Duration::from_millis(50));
        assert_eq!(share, Some(Duration::from_millis(2700)));
    }
}
