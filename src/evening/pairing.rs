//! Who plays the next game, and in which seat.

use itertools::Itertools;

use super::{Evening, GuestId, plan::Format, round::Round};

/// For each seat, the guests who share it. The computer has a seat with none.
pub(super) type Sides = Vec<Vec<GuestId>>;

impl Evening {
    /// Nothing, if there is nobody to play.
    pub(super) fn next_sides(&self, seats: usize) -> Option<Sides> {
        let queue = self.queue();
        let first = *queue.first()?;
        let (everybody, played) = (self.present().collect(), self.rounds_of_format().count());
        let mut sides = match self.plan.format {
            Format::Teams => vec![self.team(0), self.team(1)],
            Format::AgainstComputer => vec![everybody, Vec::new()],
            _ if seats > 2 => return Some(self.with_new_partners(&queue, seats)),
            _ if queue.len() == 1 => vec![vec![first], Vec::new()],
            Format::WinnerStays => {
                let holder = self.holder();
                let mut waiting = queue.into_iter().filter(|&id| Some(id) != holder);
                return Some(vec![vec![waiting.next()?], vec![holder.or(waiting.next())?]]);
            }
            Format::RoundRobin => {
                let pairs = queue.iter().copied().array_combinations();
                return Some(self.seated(pairs.min_by_key(|&pair| self.meetings(pair))?));
            }
            Format::Knockout => {
                let by_wins = self.survivors().into_iter().sorted_by_key(|&id| self.wins(id));
                return Some(self.seated(by_wins.take(2).collect_array()?));
            }
        };
        sides.rotate_left(played % 2);
        Some(if seats > 2 { as_partnerships(&sides, seats) } else { sides })
    }

    /// How many more games the format needs. One that could go on for ever needs enough for all to
    /// have played.
    pub(super) fn games_to_come(&self) -> usize {
        match self.plan.format {
            Format::RoundRobin => {
                self.present().array_combinations().filter(|&pair| self.meetings(pair) == 0).count()
            }
            Format::Knockout => self.survivors().len().saturating_sub(1),
            Format::WinnerStays => {
                let waiting = self.present().filter(|&id| self.last_round_of(id).is_none()).count();
                waiting.saturating_sub(self.rounds.is_empty().into()).max(1)
            }
            _ => 3_usize.saturating_sub(self.rounds.len()).max(1),
        }
    }

    /// Those who are still in the knockout, in the order of the queue.
    pub(super) fn survivors(&self) -> Vec<GuestId> {
        let has_lost = |id| self.rounds_of_format().any(|round| round.has_lost(id));
        self.queue().into_iter().filter(|&id| !has_lost(id)).collect()
    }

    /// Those who have asked to play come first, and then those who have waited longest.
    fn queue(&self) -> Vec<GuestId> {
        let place = |&id: &GuestId| (!self.guests[id].wants_to_play, self.last_round_of(id));
        self.present().sorted_by_key(place).collect()
    }

    fn last_round_of(&self, id: GuestId) -> Option<usize> {
        self.rounds.iter().rposition(|round| round.seat_of(id).is_some())
    }

    fn rounds_of_format(&self) -> impl Iterator<Item = &Round> {
        self.rounds.iter().filter(|round| round.format == self.plan.format)
    }

    /// Who won the last game alone. After a draw, nobody stays on.
    fn holder(&self) -> Option<GuestId> {
        let round = self.rounds.last().filter(|round| round.sides.len() == 2)?;
        self.present().filter(|&id| round.has_won(id)).exactly_one().ok()
    }

    fn wins(&self, id: GuestId) -> usize {
        self.rounds_of_format().filter(|round| round.has_won(id)).count()
    }

    fn meetings(&self, pair: [GuestId; 2]) -> usize {
        let has_both = |round: &&Round| pair.iter().all(|&id| round.seat_of(id).is_some());
        self.rounds_of_format().filter(has_both).count()
    }

    /// The first move goes to whoever has had it less often.
    fn seated(&self, pair: [GuestId; 2]) -> Sides {
        let firsts =
            |&id: &GuestId| self.rounds.iter().filter(|it| it.seat_of(id) == Some(0)).count();
        pair.into_iter().sorted_by_key(firsts).map(|id| vec![id]).collect()
    }

    /// For bridge: the first of the queue, with the partners that they have had least often.
    fn with_new_partners(&self, queue: &[GuestId], seats: usize) -> Sides {
        let times_together = |one: &[GuestId], other: &[GuestId]| {
            let were_partners = |round: &&Round| match (one, other) {
                ([one], [other]) if round.sides.len() > 2 => {
                    round.seat_of(*one).zip(round.seat_of(*other)).is_some_and(|(a, b)| a ^ b == 2)
                }
                _ => false,
            };
            self.rounds.iter().filter(were_partners).count()
        };
        let players =
            Sides::from_iter((0..seats).map(|place| Vec::from_iter(queue.get(place).copied())));
        let tables = [1, 2, 3].map(|partner| {
            let mut sides = players.clone();
            sides.swap(2, partner);
            sides
        });
        let repeats = |sides: &Sides| {
            times_together(&sides[0], &sides[2]) + times_together(&sides[1], &sides[3])
        };
        tables.into_iter().min_by_key(repeats).unwrap_or(players)
    }
}

/// Partners must not see each other's cards, so each team is split between its two seats.
fn as_partnerships(teams: &Sides, seats: usize) -> Sides {
    let members = |seat: usize| match seat {
        0..4 => teams[seat % 2].iter().skip(seat / 2).step_by(2).copied().collect(),
        _ => Vec::new(),
    };
    (0..seats).map(members).collect()
}
