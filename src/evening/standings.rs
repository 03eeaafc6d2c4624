//! Everybody's points, the evening's winners and its best moments.

use std::{cmp::Reverse, mem::discriminant};

use itertools::Itertools;

use super::{Evening, GuestId, plan::Format, round::Round};
use crate::{language::Text, presenter::Highlight};

const WIN: u32 = 10;
const DRAW: u32 = 6;
const LOSS: u32 = 3;
/// For the best guesser of a game. The others get their share of it.
const BEST_GUESSES: u32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Score {
    pub points: u32,
    pub played: usize,
    pub won: usize,
    /// The part of the points that came from guessing.
    pub guessed: u32,
}

impl Evening {
    pub(super) fn score(&self, id: GuestId) -> Score {
        let mut score = Score::default();
        for round in self.finished_rounds() {
            let guesses = &round.audience.points;
            let best = guesses.values().copied().max().unwrap_or_default().max(1);
            score.guessed += (BEST_GUESSES * guesses.get(&id).unwrap_or(&0)).div_ceil(best);
            score.played += usize::from(round.seat_of(id).is_some());
            score.won += usize::from(round.has_won(id));
            score.points += match round.seat_of(id) {
                None => 0,
                Some(_) if round.has_won(id) => WIN,
                Some(_) if round.has_lost(id) => LOSS,
                Some(_) => DRAW,
            };
        }
        Score { points: score.points + score.guessed, ..score }
    }

    /// The leader first.
    pub(super) fn standings(&self) -> Vec<(GuestId, Score)> {
        let scores = self.present().map(|id| (id, self.score(id)));
        scores.sorted_by_key(|(_, score)| Reverse((score.points, score.won))).collect()
    }

    /// The last one left in a knockout, or else those with most points.
    pub(super) fn winners(&self) -> Vec<GuestId> {
        match self.survivors() {
            champion if self.plan.format == Format::Knockout && champion.len() == 1 => champion,
            _ => self
                .present()
                .filter(|&id| self.score(id).points > 0)
                .max_set_by_key(|&id| self.score(id).points),
        }
    }

    /// The best of each kind.
    pub(super) fn best_moments(&self) -> Vec<Text> {
        let title = |round: &Round| {
            self.game(&round.game).map_or(round.game.as_str().into(), |it| it.blank.variant.title())
        };
        let all = self
            .finished_rounds()
            .flat_map(|round| round.highlights.iter().map(move |&it| (round, it)));
        let by_people = all.filter(|(round, (seat, _))| !round.sides[*seat].is_empty());
        let best_first = by_people.sorted_by_key(|&(_, (_, highlight))| Reverse(highlight));
        let best = best_first.unique_by(|(_, (_, highlight))| discriminant(highlight));
        let mut moments = Vec::from_iter(best.map(|(round, (seat, highlight))| {
            let (game, side) = (title(round), &round.sides[seat]);
            let (players, count) = (self.names(side), side.len());
            match highlight {
                Highlight::Nerve { turns } => say!("moment-nerve", game, players, count, turns),
                Highlight::Comeback { pawns } => {
                    say!("moment-comeback", game, players, count, pawns)
                }
                Highlight::QuickWin { rounds: Reverse(rounds) } => {
                    say!("moment-quick-win", game, players, count, rounds)
                }
                Highlight::BigHand { points } => {
                    say!("moment-big-hand", game, players, count, points)
                }
            }
        }));
        let loudest = self.finished_rounds().max_by_key(|round| round.audience.cheers);
        if let Some(round) = loudest.filter(|round| round.audience.cheers > 0) {
            moments.push(say!(
                "moment-loudest",
                game = title(round),
                cheers = round.audience.cheers
            ));
        }
        let guessers = self.present().filter(|&id| self.score(id).guessed > 0);
        if let best @ [_, ..] = &guessers.max_set_by_key(|&id| self.score(id).guessed)[..] {
            moments.push(say!(
                "moment-best-guesser",
                players = self.names(best),
                count = best.len()
            ));
        }
        moments
    }

    fn finished_rounds(&self) -> impl Iterator<Item = &Round> {
        self.rounds.iter().filter(|round| round.winners.is_some())
    }
}
