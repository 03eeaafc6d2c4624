//! Those who are not playing: their guesses, and their reactions. They are asked only what follows
//! from the room's snapshot.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Evening, GuestId};
use crate::{
    director::Director,
    drawings::reactions::Reaction,
    engine::{
        matches::{Snapshot, Viewer},
        storage::Record,
    },
    language::Text,
    presenter::{Guess, Poll, PollId, PollKind, Presentable},
};

/// The winner may be guessed until so many turns are over.
const EARLY_TURNS: usize = 20;
const POINTS_FOR_WINNER: u32 = 3;
const SECONDS_BETWEEN_CHEERS: f64 = 2.0;
const SECONDS_OF_A_CHEER: f64 = 3.0;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Audience {
    /// Those that are not yet known to be right or wrong.
    pub guesses: BTreeMap<(GuestId, PollId), String>,
    /// They are not asked again after an undo.
    settled: BTreeSet<PollId>,
    pub points: BTreeMap<GuestId, u32>,
    pub cheers: u32,
    #[serde(skip)]
    pub polls: Vec<Poll>,
    /// What each guest's last settled guess earned.
    #[serde(skip)]
    pub verdicts: BTreeMap<GuestId, u32>,
}

#[derive(Clone)]
pub struct Cheer {
    pub guest: GuestId,
    pub reaction: Reaction,
    /// When it was sent, which also tells it from the guest's others.
    pub time: f64,
}

impl Audience {
    pub fn follow<G: Presentable>(&mut self, room: &Snapshot<G>, record: &Record) {
        let (result, mut verdicts) = (room.status.result.as_ref(), BTreeMap::new());
        self.guesses.retain(|&(guest, poll), guess| {
            let points = match poll.kind {
                PollKind::Winner => result.map(|result| {
                    let is_right = guess.parse().is_ok_and(|seat| result.winners.contains(&seat));
                    POINTS_FOR_WINNER * u32::from(is_right)
                }),
                _ => G::points(room, poll, guess),
            };
            if let Some(points) = points {
                *self.points.entry(guest).or_default() += points;
                *verdicts.entry(guest).or_default() += points;
                self.settled.insert(poll);
            }
            points.is_none()
        });
        self.verdicts.extend(verdicts);

        self.polls = G::polls(room, record);
        if room.status.turns.iter().sum::<usize>() < EARLY_TURNS {
            let seats =
                (0..record.terms.seats.len()).map(|seat| Guess::new(seat, record.name(seat)));
            self.polls.push(Poll::new(PollKind::Winner, 0, say!("poll-who-wins"), seats.collect()));
        }
        self.polls.retain(|poll| result.is_none() && !self.settled.contains(&poll.id));
        self.polls.sort_by_key(|poll| (poll.id.kind != PollKind::Bluff, poll.id.kind));
    }
}

impl Evening {
    fn audience_of(&mut self, id: GuestId) -> Result<&mut Audience, Text> {
        let round = self.round_mut().filter(|round| round.seat_of(id).is_none());
        Ok(&mut round.ok_or(say!("evening-only-audience"))?.audience)
    }

    pub(super) fn guess(&mut self, id: GuestId, poll: PollId, guess: String) -> Result<(), Text> {
        let audience = self.audience_of(id)?;
        let is_it =
            |open: &Poll| open.id == poll && open.guesses.iter().any(|it| it.value == guess);
        if !audience.polls.iter().any(is_it) {
            return Err(say!("evening-too-late-to-guess").into());
        }
        audience.guesses.insert((id, poll), guess);
        audience.verdicts.remove(&id);
        Ok(())
    }

    /// `touch` is a pick, as the page sends it.
    pub fn guess_by_touch<G: Presentable>(
        &mut self,
        id: GuestId,
        touch: &str,
        director: &Director<G>,
    ) -> Result<(), Text> {
        let audience = self.audience_of(id)?;
        let poll = audience.polls.iter().find(|poll| poll.guesses.is_empty());
        let key = (id, poll.ok_or(say!("evening-nothing-to-guess"))?.id);
        let earlier = audience.guesses.get(&key).map_or("", String::as_str);
        let guess = G::guess_by_touch(&director.game().snapshot(Viewer::Room), earlier, touch);
        audience.guesses.insert(key, guess.ok_or(say!("evening-guess-piece-first"))?);
        audience.verdicts.remove(&id);
        Ok(())
    }

    pub(super) fn cheer(&mut self, guest: GuestId, reaction: Reaction) -> Result<(), Text> {
        let time = self.live.now;
        self.live.cheers.retain(|cheer| time - cheer.time < SECONDS_OF_A_CHEER);
        let is_recent = |it: &Cheer| it.guest == guest && time - it.time < SECONDS_BETWEEN_CHEERS;
        if self.live.cheers.iter().any(is_recent) {
            return Err(say!("evening-too-many-reactions").into());
        }
        self.audience_of(guest)?.cheers += 1;
        self.live.cheers.push(Cheer { guest, reaction, time });
        Ok(())
    }

    /// Each with how much of its time on the screen is over, from 0 to 1.
    pub fn cheers(&self) -> impl Iterator<Item = (&Cheer, f32)> {
        let age = |cheer: &Cheer| ((self.live.now - cheer.time) / SECONDS_OF_A_CHEER) as f32;
        self.live.cheers.iter().map(move |cheer| (cheer, age(cheer))).filter(|&(_, age)| age < 1.0)
    }
}
