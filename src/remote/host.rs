//! Games with no window. Nothing is paced, since there is no table to watch.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::{Duration, Instant},
};

use super::{Autosave, Guests, PhoneLayout, keep_awake::KeepAwake};
use crate::{
    director::{Director, Update, Waker},
    engine::{
        computer::Experience,
        storage::{RETRY_INTERVAL, Record},
        variants::{Rules, for_family},
    },
    evening::Evening,
};

pub struct Host<'a> {
    pub guests: Guests,
    pub autosave: Autosave,
    pub experience: Arc<Experience>,
    /// It ends once this is set and its thread is unparked.
    pub stop: &'a AtomicBool,
}

impl Host<'_> {
    /// The guests have been seated for the first game. An evening may begin with none.
    pub fn run(&mut self, mut game: Option<Record>) {
        while !self.stop.load(Relaxed) {
            game = match game {
                Some(record) => for_family!(Rules, record.rules.clone(), rules => {
                    self.play(&mut self.direct(&rules, record))
                }),
                None => self.wait_for_game(),
            };
        }
    }

    /// On the thread that will play it. `rules` are the record's own.
    pub(super) fn direct<G: PhoneLayout>(&self, rules: &Arc<G>, record: Record) -> Director<G> {
        Director::new(rules, record, self.experience.clone(), self.waker())
    }

    fn waker(&self) -> Waker {
        let this_thread = thread::current();
        let wake: Waker = Arc::new(move || this_thread.unpark());
        self.guests.wake_with(wake.clone());
        wake
    }

    /// Returns the next game, if one has been begun.
    pub(super) fn play<G: PhoneLayout>(&mut self, director: &mut Director<G>) -> Option<Record> {
        let (mut awake, mut was_over) = (None, director.game().result().is_some());
        while !self.stop.load(Relaxed) {
            self.guests.serve(director);
            while director.advance() || self.guests.advance(director) {}
            let updates = director.take_updates();
            if !updates.is_empty() {
                self.autosave.queue(director.game().archive());
            }
            let result = director.game().result();
            if let Some(result) = result.as_ref().filter(|_| !was_over) {
                let evening = self.guests.evening.as_ref();
                self.autosave.note_result(director.record(), &result.winners, evening);
            }
            was_over = result.is_some();
            for update in updates {
                match update {
                    Update::RematchAsked => {
                        return Some(self.begin(director.game().rematch(), G::SWAPS_SEATS));
                    }
                    Update::ReplayAsked(start)
                        if let Ok(again) = director.record().starting_from(start.clone()) =>
                    {
                        return Some(self.begin(again.seeded(), false));
                    }
                    _ => {}
                }
            }
            if self.guests.evening.as_ref().is_some_and(Evening::has_left_game) {
                return None;
            }
            self.save();
            self.guests.publish(director);
            awake = (!was_over).then(|| awake.take().unwrap_or_else(KeepAwake::machine));
            director.pass_time(self.sleep(director.until_flag_falls()));
        }
        None
    }

    fn wait_for_game(&mut self) -> Option<Record> {
        self.waker();
        while !self.stop.load(Relaxed) {
            self.guests.serve_between_games();
            if let Some(next) = self.guests.evening.as_mut().and_then(Evening::take_next_game) {
                return Some(self.begin(next, false));
            }
            self.save();
            self.guests.publish_between_games();
            self.sleep(None);
        }
        None
    }

    fn begin(&mut self, next: Record, swaps_seats: bool) -> Record {
        self.autosave.begin_game();
        self.guests.begin(&next, self.guests.is_swapped ^ swaps_seats);
        next
    }

    /// It comes before any phone hears of a move.
    fn save(&mut self) {
        self.autosave.flush(self.guests.seating());
        self.guests.is_saving_failing = self.autosave.is_failing();
    }

    /// Until there is news, or something falls due. Returns how many seconds that took.
    fn sleep(&mut self, longest: Option<Duration>) -> f64 {
        let (began, retry) = (Instant::now(), self.autosave.is_failing().then_some(RETRY_INTERVAL));
        let due = self.guests.evening.as_ref().and_then(Evening::until_due);
        [longest, retry, due]
            .into_iter()
            .flatten()
            .min()
            .map_or_else(thread::park, thread::park_timeout);
        let seconds = began.elapsed().as_secs_f64();
        self.guests.evening.iter_mut().for_each(|evening| evening.pass_time(seconds));
        seconds
    }
}
