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

pub struct Host<G: PhoneLayout> {
    guests: Guests,
    pub(super) director: Director<G>,
}

impl<G: PhoneLayout> Host<G> {
    /// On the thread that will run it. `rules` are the record's own, and the guests have been
    /// seated for it.
    pub fn new(
        rules: &Arc<G>,
        record: Record,
        guests: Guests,
        experience: Arc<Experience>,
    ) -> Self {
        let this_thread = thread::current();
        let wake = move || this_thread.unpark();
        guests.wake_with(wake.clone());
        Self { guests, director: Director::new(rules, record, experience, Arc::new(wake)) }
    }

    /// Until `stop` is set and this thread is unparked. A move is saved before any phone hears of it.
    pub fn run(&mut self, stop: &AtomicBool, autosave: &mut Autosave) {
        let Self { guests, director } = self;
        let mut awake = None;
        while !stop.load(Relaxed) {
            guests.serve(director);
            while director.advance() || guests.play_optional_step(director) {}
            let updates = director.take_updates();
            if !updates.is_empty() {
                autosave.queue(director.game().archive());
            }
            if updates.contains(&Update::RematchAsked) {
                autosave.begin_game();
                *director = director.rematch();
                guests.begin(director.record(), guests.is_swapped ^ G::SWAPS_SEATS);
                continue;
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
    }
}
