//! One game of the evening, from its beginning to its result.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    Evening, GuestId,
    audience::Audience,
    pairing::Sides,
    plan::{Format, Help, Sharing},
    teams::Team,
};
use crate::{
    director::Director,
    engine::{
        game::{Player, Seat, Seed},
        matches::Viewer,
        storage::{Occupant, Record},
        variants::Handicap,
    },
    language::Text,
    presenter::{Highlight, Presentable},
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Round {
    /// Its id.
    pub game: String,
    pub format: Format,
    pub sharing: Sharing,
    /// They stay as they are until the game is over, so that no secret passes to another side.
    pub sides: Sides,
    /// Once it is over. Nobody, after a draw.
    pub winners: Option<Vec<Seat>>,
    has_moved_handicaps: bool,
    pub highlights: Vec<(Seat, Highlight)>,
    pub audience: Audience,
    /// For each seat, once the game has been followed.
    #[serde(skip)]
    pub teams: Vec<Team>,
    /// The first seat's, while all who play agree to have it shown.
    #[serde(skip)]
    pub winning_chance: Option<f32>,
}

impl Round {
    pub fn is_sound(&self, is_guest: impl Fn(&GuestId) -> bool) -> bool {
        self.sides.len() >= 2
            && self.sides.iter().flatten().chain(self.audience.points.keys()).all(is_guest)
            && self.winners.iter().flatten().all(|&seat| seat < self.sides.len())
            && self.highlights.iter().all(|&(seat, _)| seat < self.sides.len())
    }

    pub fn seat_of(&self, id: GuestId) -> Option<Seat> {
        self.sides.iter().position(|side| side.contains(&id))
    }

    pub fn has_won(&self, id: GuestId) -> bool {
        self.decided_seat(id).is_some_and(|(seat, winners)| winners.contains(&seat))
    }

    pub fn has_lost(&self, id: GuestId) -> bool {
        self.decided_seat(id).is_some_and(|(seat, winners)| !winners.contains(&seat))
    }

    fn decided_seat(&self, id: GuestId) -> Option<(Seat, &Vec<Seat>)> {
        let is_decided = |winners: &&Vec<Seat>| (1..self.sides.len()).contains(&winners.len());
        self.seat_of(id).zip(self.winners.as_ref().filter(is_decided))
    }
}

impl Evening {
    pub(super) fn begin(&mut self) -> Result<(), Text> {
        let nobody = || Text::from(say!("evening-nobody-to-play"));
        let game = self.next_game().ok_or_else(nobody)?;
        let sides = self.next_sides(game.seats()).ok_or_else(nobody)?;
        let sharing = match self.plan.sharing {
            Sharing::ByColours if !game.blank.rules.equipment().is_heraldic => Sharing::InTurn,
            sharing => sharing,
        };
        let (winners, highlights, audience, teams, winning_chance) = Default::default();
        self.rounds.push(Round {
            game: game.id().into(),
            format: self.plan.format,
            sharing,
            sides: sides.clone(),
            winners,
            has_moved_handicaps: false,
            highlights,
            audience,
            teams,
            winning_chance,
        });
        sides.into_iter().flatten().for_each(|id| self.guests[id].wants_to_play = false);
        self.guests.iter_mut().for_each(|guest| guest.vote = None);
        (self.is_at_table, self.chosen) = (true, None);
        (self.live.next_game, self.live.awaits_director) = (self.blank_game(), true);
        self.propose();
        Ok(())
    }

    /// The game that is on the table, before its first move.
    pub fn blank_game(&self) -> Option<Record> {
        let round = self.round()?;
        let (blank, handicap) = (&self.game(&round.game)?.blank, self.handicap(&round.sides));
        let mut record = blank.afresh(Seed::or_random(None)).with_handicap(handicap).ok()?;
        let terms = &mut record.terms;
        for (seat, side) in terms.seats.iter_mut().zip(&round.sides) {
            let player = match &side[..] {
                [] => self.plan.computer,
                [first, ..] if self.guests[*first].has_phone => Player::Phone,
                _ => Player::Human,
            };
            *seat = Occupant { name: self.seat_name(side), player, ..Occupant::default() };
        }
        let weaker = handicap.map(|handicap| handicap.side as Seat);
        terms.helped_seat = weaker.filter(|_| self.plan.help == Help::Weaker);
        terms.allows_undo = self.plan.help == Help::Everybody || terms.helped_seat.is_some();
        terms.pace = self.plan.pace;
        Some(record)
    }

    /// The guests in each seat of the game that is on the table.
    pub fn names_at_table(&self) -> Vec<Vec<String>> {
        let names = |side: &Vec<GuestId>| side.iter().map(|&id| self.name(id).into()).collect();
        self.round().iter().flat_map(|round| &round.sides).map(names).collect()
    }

    /// From the mean of each side's steps. Only chess has one.
    pub(super) fn handicap(&self, sides: &Sides) -> Option<Handicap> {
        let mean = |side: &Vec<GuestId>| {
            let sum: usize = side.iter().map(|&id| usize::from(self.guests[id].handicap)).sum();
            ((sum + side.len() / 2) / side.len().max(1)) as u8
        };
        Handicap::between(sides.iter().map(mean).collect_array()?)
    }

    /// It is saved with the game, so it is the same in every language. A team's takes a verb in
    /// the singular, as one guest's does.
    pub(super) fn seat_name(&self, side: &[GuestId]) -> String {
        let others = if side.len() > 1 { " & Co." } else { "" };
        let first = side.first().into_iter().flat_map(|&id| self.name(id).chars());
        String::from_iter(first.take(Occupant::LONGEST_NAME - others.len())) + others
    }

    /// For a game that has a new director.
    pub fn follow_anew(&mut self) {
        (self.live.followed, self.live.awaits_director) = (None, false);
    }

    /// Catches up with the game on the table, and plays a move that a team has voted for. Returns
    /// whether it played one.
    pub fn follow<G: Presentable>(&mut self, director: &mut Director<G>) -> bool {
        let seats = director.record().terms.seats.len();
        if self.has_left_game() || self.round().is_none_or(|round| round.sides.len() != seats) {
            return false;
        }
        if self.live.followed != Some((director.changes(), self.revision())) {
            self.follow_teams(director);
            self.follow_room(director);
            self.live.followed = Some((director.changes(), self.revision()));
        }
        self.close_vote(director)
    }

    fn follow_room<G: Presentable>(&mut self, director: &Director<G>) {
        let (room, guests) = (director.game().snapshot(Viewer::Room), &self.guests);
        let Some(round) = self.rounds.last_mut() else { return };
        round.audience.follow(&room, director.record());
        let mut players = round.sides.iter().flatten().map(|&id| &guests[id]);
        let all_agree = players.all(|guest| guest.agrees_to_chances || guest.has_left);
        round.winning_chance = (all_agree && room.status.result.is_none())
            .then(|| G::winning_chance(&room, director.experience()))
            .flatten();
        // A result that is undone counts no more.
        let winners = room.status.result.as_ref().map(|result| result.winners.clone());
        if round.winners != winners {
            (round.winners, round.highlights) = (winners, G::highlights(&room));
            self.move_handicaps();
            self.propose();
        }
    }

    /// The winners give up a step. If they have none, the losers gain one.
    fn move_handicaps(&mut self) {
        let Some(round) = self.rounds.last_mut().filter(|_| self.plan.moves_handicaps) else {
            return;
        };
        let (Some(&[winner]), 2) = (round.winners.as_deref(), round.sides.len()) else { return };
        if std::mem::replace(&mut round.has_moved_handicaps, true) {
            return;
        }
        let was_helped = round.sides[winner].iter().any(|&id| self.guests[id].handicap > 0);
        let (side, step) = if was_helped { (winner, -1) } else { (winner ^ 1, 1) };
        for &id in &round.sides[side] {
            let steps = &mut self.guests[id].handicap;
            *steps = steps.saturating_add_signed(step).min(Handicap::MOST_STEPS);
        }
    }
}
