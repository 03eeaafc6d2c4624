//! The players whom this machine knows, and the results that are added to their records.

use std::ffi::OsString;

use jiff::{ZonedDateTime, civil::Date};

use super::prelude::*;
use crate::engine::{
    players::{PlayedGame, Players, PlayersFile, Profile},
    puzzles::daily_deal,
    storage::SharedSlot,
};

pub(super) fn plugin(app: &mut App) {
    // Before the game is saved, so that no kill leaves a finished game that was never counted.
    let note_result = note_result.after(Flow::Session).before(Flow::Keeping);
    app.init_resource::<KnownPlayers>()
        .add_systems(Update, note_result.run_if(resource_exists_and_changed::<CurrentGame>));
    let Some(home) = app.world().get_resource::<UserDirs>() else { return };
    match PlayersFile::open(home.players()) {
        Ok(file) => _ = app.insert_resource(KnownPlayers(file)),
        Err(cause) => {
            let text = say!("players-unreadable", cause);
            app.world_mut().resource_mut::<Notifications>().post(Topic::Players, text);
        }
    }
}

#[derive(Resource, Default)]
pub struct KnownPlayers(PlayersFile);

impl std::ops::Deref for KnownPlayers {
    type Target = Players;

    fn deref(&self) -> &Players {
        self.0.players()
    }
}

/// The file of the game that is this day's deal.
#[derive(Resource)]
struct DailyDeal(OsString, Date);

pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// It is on the disk before the next frame. Changes are rare, so none waits for the saver's thread.
pub fn change_players(world: &mut World, change: impl FnOnce(&mut Players)) {
    let written = world.resource_mut::<KnownPlayers>().0.update(change);
    if let Err(cause) = written {
        let text = say!("players-not-saved", cause).as_sentence();
        world.resource_mut::<Notifications>().post(Topic::Players, text);
    }
    world.write_message(RequestRedraw);
}

pub(super) fn change_profile(world: &mut World, change: impl FnOnce(&mut Profile)) {
    change_players(world, |players| change(players.current_mut()));
}

pub fn play_daily_deal(world: &mut World) {
    let (date, slot) = (today(), SharedSlot::default());
    if let Some(record) = daily_deal(date) {
        world.insert_resource(DailyDeal(slot.name.clone(), date));
        NewGame { slot: Some(slot), ..NewGame::unsaved(record) }.apply(world);
    }
}

/// A game that was already over when it was opened is only being looked at.
fn note_result(
    current: Res<CurrentGame>,
    (phones, deal): (Res<Phones>, Option<Res<DailyDeal>>),
    mut unfinished: Local<Option<OsString>>,
    mut commands: Commands,
) {
    let Some(slot) = current.slot.as_ref().filter(|_| !current.is_held()) else { return };
    let Some(result) = &current.status.result else {
        return *unfinished = Some(slot.name.clone());
    };
    if unfinished.take().as_ref() != Some(&slot.name) || !current.record.terms.has_people() {
        return;
    }
    let (record, winners) = (current.record.clone(), result.winners.clone());
    let guests = phones.evening().filter(|_| current.is_of_evening).map(|it| it.names_at_table());
    let day = deal.filter(|deal| deal.0 == slot.name).map(|deal| deal.1);
    let id = slot.name.to_string_lossy().into();
    commands.queue(move |world: &mut World| {
        change_players(world, |players| {
            players.note_game(&PlayedGame { id, record: &record, winners: &winners, guests });
            let profile = players.current_mut();
            profile.daily_deal = day.or(profile.daily_deal);
        })
    });
}
