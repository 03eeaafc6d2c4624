//! Games through real sockets, against hosts that the tests start.

mod evening;
mod every_game;
mod guards;
mod presentation;
mod seats;

use std::{
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread,
};

use super::{Autosave, Guests, Host, SeatingFile, testing::Phone};
use crate::engine::{
    game::{Player, Seed},
    storage::{Folders, Record},
    variants::{Catalogue, Rules, for_family},
};

fn record(id: &str, start: Option<&str>) -> Record {
    let record = Record::new(Catalogue::built_in().variant(id).unwrap(), start.map(String::from));
    record.unwrap().with_players(Player::Phone).with_seed(Seed(7))
}

/// Hosts a game while `play` runs, which gets each phone's link and last the watchers'. Returns
/// what it does, and the game as it was left.
fn hosting<T>(record: Record, play: impl FnOnce(&[String]) -> T) -> (T, Record) {
    hosting_in(None, record, play)
}

/// The same, with a folder to save in.
fn hosting_in<T>(
    folders: Option<Folders>,
    record: Record,
    play: impl FnOnce(&[String]) -> T,
) -> (T, Record) {
    let place = folders.map(|folders| (folders.clone(), SeatingFile::new(&folders, None)));
    let mut guests = Guests::listen("127.0.0.1:0".parse().ok()).unwrap();
    guests.begin(&record, false);
    let seats = record.terms.phones().map(Some).chain([None]);
    let links: Vec<_> = seats.map(|seat| guests.invitation(seat).unwrap().link).collect();
    let stop = AtomicBool::new(false);
    thread::scope(|scope| {
        let host = scope.spawn(|| {
            for_family!(Rules, record.rules.clone(), rules => {
                let autosave = Autosave::new(place, Default::default(), drop);
                let mut host = Host { guests, autosave, experience: Default::default(), stop: &stop };
                let mut director = host.direct(&rules, record);
                while let Some(rematch) = host.play(&mut director) {
                    director = host.direct(&rules, rematch);
                }
                director.game().record().clone()
            })
        });
        let played = catch_unwind(AssertUnwindSafe(|| play(&links)));
        stop.store(true, Relaxed);
        host.thread().unpark();
        (played.unwrap_or_else(|panic| resume_unwind(panic)), host.join().unwrap())
    })
}

/// The same with everybody joined, the first `N` of them given. Returns what was played.
fn with_phones<const N: usize>(record: Record, play: impl FnOnce([Phone; N])) -> String {
    let join = |links: &[String]| play(std::array::from_fn(|seat| Phone::join(&links[seat])));
    hosting(record, join).1.actions().join(" ")
}
