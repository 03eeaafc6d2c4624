//! A match with no window. Nothing is paced, since there is no table to watch.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Instant,
};

use super::{Autosave, Guests, PhoneLayout, keep_awake::KeepAwake};
use crate::{
    director::{Director, Update},
    engine::{
        computer::Experience,
        storage::{RETRY_INTERVAL, Record},
    },
};

pub struct Host<'a> {
    pub guests: Guests,
    pub autosave: Autosave,
    pub experience: Arc<Experience>,
    /// It ends once this is set and its thread is unparked.
    pub stop: &'a AtomicBool,
}

impl Host<'_> {
    /// On the thread that will play it. `rules` are the record's own, and the guests have been
    /// seated for it.
    pub fn direct<G: PhoneLayout>(&self, rules: &Arc<G>, record: Record) -> Director<G> {
        let this_thread = thread::current();
        let wake = move || this_thread.unpark();
        self.guests.wake_with(wake.clone());
        Director::new(rules, record, self.experience.clone(), Arc::new(wake))
    }

    /// Returns the rematch, if one is asked for. A move is saved before any phone hears of it.
    pub fn play<G: PhoneLayout>(&mut self, director: &mut Director<G>) -> Option<Record> {
        let (Self { guests, autosave, stop, .. }, mut awake) = (self, None);
        while !stop.load(Relaxed) {
            guests.serve(director);
            while director.advance() || guests.play_optional_step(director) {}
            let updates = director.take_updates();
            if !updates.is_empty() {
                autosave.queue(director.game().archive());
            }
            if updates.contains(&Update::RematchAsked) {
                let next = director.game().rematch();
                autosave.begin_game();
                guests.begin(&next, guests.is_swapped ^ G::SWAPS_SEATS);
                return Some(next);
            }
            autosave.flush(guests.seating());
            guests.is_saving_failing = autosave.is_failing();
            guests.publish(director);
            let is_playing = director.game().result().is_none();
            awake = is_playing.then(|| awake.take().unwrap_or_else(KeepAwake::machine));

            let (began, retry) = (Instant::now(), autosave.is_failing().then_some(RETRY_INTERVAL));
            let longest = director.until_flag_falls().into_iter().chain(retry).min();
            longest.map_or_else(thread::park, thread::park_timeout);
            director.pass_time(began.elapsed().as_secs_f64());
        }
        None
    }
}
