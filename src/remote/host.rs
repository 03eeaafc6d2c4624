//! A match with no window. Nothing is paced, since there is no table to watch.

use std::{
    mem::take,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
    time::{Duration, Instant},
};

use super::{Autosave, Guests, Handheld, Venue, keep_awake::KeepAwake};
use crate::engine::{
    computer::{Experience, Thinker, decide},
    game::{Seat, Seed},
    matches::{Awaiting, Family, Match, MatchCommand, Refusal, Viewer},
    storage::{BETWEEN_TRIES, Record},
};

pub struct Host<G: Handheld> {
    guests: Guests,
    room: Room<G>,
}

struct Room<G: Handheld> {
    game: Match<G>,
    record: Record,
    thinking: Option<Thinking<G>>,
    experience: Arc<Experience>,
    /// How often the computer has been asked.
    thoughts: u64,
    is_unsaved: bool,
    wants_rematch: bool,
}

/// Dropping it stops the search.
struct Thinking<G: Family> {
    seat: Seat,
    decision: mpsc::Receiver<Vec<MatchCommand<G::Action>>>,
    stop: Arc<AtomicBool>,
}

impl<G: Family> Drop for Thinking<G> {
    fn drop(&mut self) {
        self.stop.store(true, Relaxed);
    }
}

impl<G: Handheld> Host<G> {
    /// `rules` are the record's own, and the guests have been seated for it.
    pub fn new(
        rules: &Arc<G>,
        record: Record,
        guests: Guests,
        experience: Arc<Experience>,
    ) -> Self {
        Self { guests, room: Room::new(rules, record, experience) }
    }

    /// Until `stop` is set and this thread is unparked. A move is saved before any phone hears of it.
    pub fn run(&mut self, stop: &AtomicBool, autosave: &mut Autosave) {
        let this_thread = thread::current();
        self.guests.wake_with(move || this_thread.unpark());
        let mut awake = None;
        while !stop.load(Relaxed) {
            self.guests.serve(&mut self.room);
            if self.room.wants_rematch {
                // The last move and the wish for a rematch may have come together.
                autosave.queue(self.room.game.archive());
                autosave.begin_game();
                self.begin_rematch();
            }
            while self.room.go_on() || self.guests.play_afterthought(&mut self.room) {}
            if take(&mut self.room.is_unsaved) {
                autosave.queue(self.room.game.archive());
            }
            autosave.flush(self.guests.seating());
            self.guests.is_saving_failing = autosave.is_failing();
            self.guests.publish(&self.room);
            let is_playing = self.room.game.result().is_none();
            awake = is_playing.then(|| awake.take().unwrap_or_else(KeepAwake::machine));
            self.room.wait(autosave.is_failing().then_some(BETWEEN_TRIES));
        }
    }

    #[cfg(test)]
    pub fn game(&self) -> &Match<G> {
        &self.room.game
    }

    fn begin_rematch(&mut self) {
        let record = self.room.game.rematch();
        let rules = G::rules_of(&record.rules).expect("a rematch is of the same family").clone();
        self.guests.begin(&record, self.guests.is_swapped ^ G::SWAPS_SEATS);
        self.room = Room::new(&rules, record, self.room.experience.clone());
    }
}

impl<G: Handheld> Room<G> {
    fn new(rules: &Arc<G>, whole: Record, experience: Arc<Experience>) -> Self {
        let (record, mut game) = (whole.afresh(Seed(0)), Match::new(rules, whole));
        game.pause_running_clocks();
        Self {
            game,
            record,
            thinking: None,
            experience,
            thoughts: 0,
            is_unsaved: false,
            wants_rematch: false,
        }
    }

    /// Does one thing that needs no person. Returns whether there was any.
    fn go_on(&mut self) -> bool {
        if let Some(thinking) = &self.thinking {
            let (seat, Ok(decision)) = (thinking.seat, thinking.decision.try_recv()) else {
                return false;
            };
            self.thinking = None;
            return decision.into_iter().all(|command| self.submit(seat, command).is_ok());
        }
        let status = self.game.status();
        let command = match status.awaiting {
            Awaiting::Landing => MatchCommand::Land,
            _ if status.is_paused => return false,
            Awaiting::Deal => MatchCommand::DrawCard,
            Awaiting::Nothing => return false,
            _ if self.record.terms.is_person(status.actor) => return false,
            Awaiting::Card => MatchCommand::DrawCard,
            Awaiting::Throw => MatchCommand::Throw(None),
            Awaiting::Choice | Awaiting::Answer => {
                self.begin_thinking(status.actor);
                return false;
            }
        };
        self.submit(status.actor, command).is_ok()
    }

    fn begin_thinking(&mut self, seat: Seat) {
        let (snapshot, seed) = (self.game.snapshot(Viewer::Seat(seat)), self.game.player_seed());
        let (player, turn) = (self.record.terms.seats[seat].player, self.thoughts);
        let ((sender, decision), stop) = (mpsc::channel(), Arc::<AtomicBool>::default());
        let (its_stop, host, experience) =
            (stop.clone(), thread::current(), self.experience.clone());
        thread::spawn(move || {
            // Nobody listens to a thought that has gone stale.
            let _ = sender.send(decide(
                &snapshot,
                player,
                turn,
                Thinker::new(&experience, seed, &its_stop),
            ));
            host.unpark();
        });
        self.thinking = Some(Thinking { seat, decision, stop });
        self.thoughts += 1;
    }

    /// For news or for a flag to fall, and no longer than `longest`.
    fn wait(&mut self, longest: Option<Duration>) {
        let (clocks, began) = (self.game.clocks(), Instant::now());
        let running = self.game.deciding().into_iter().filter(|_| clocks.running.is_some());
        let flags = running.filter_map(|seat| clocks.left[seat]).map(Duration::from_secs_f64);
        flags.chain(longest).min().map_or_else(thread::park, thread::park_timeout);
        if self.game.pass_time(began.elapsed().as_secs_f64()) {
            (self.thinking, self.is_unsaved) = (None, true);
        }
    }
}

impl<G: Handheld> Venue<G> for Room<G> {
    fn game(&self) -> &Match<G> {
        &self.game
    }

    fn record(&self) -> &Record {
        &self.record
    }

    fn submit(&mut self, seat: Seat, command: MatchCommand<G::Action>) -> Result<(), Refusal> {
        let is_aside = self.game.is_aside(seat, &command);
        self.game.submit(seat, command)?;
        self.thinking.take_if(|_| !is_aside);
        self.record.terms = self.game.terms().clone();
        self.is_unsaved = true;
        Ok(())
    }

    fn rematch(&mut self) {
        self.wants_rematch = true;
    }
}
