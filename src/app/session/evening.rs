//! An evening in the window. While there is one, its lobby stands in the place of the menu.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Saver, VariantLibrary, Waker, prelude::*};
use crate::{
    engine::storage::{SaveSlot, SharedSlot},
    evening::{Request, Role},
    remote::{EveningOptions, OpenedEvening, SeatingFile, game_on_table, open_evening},
};

pub(super) fn plugin(app: &mut App) {
    let keep = (follow, save.run_if(resource_changed::<Phones>.or_else(has_game_changed))).chain();
    app.add_observer(ask)
        .add_systems(Update, pass_time.in_set(Flow::Begin))
        .add_systems(Update, keep.after(Flow::Keeping).before(Flow::Table));
}

/// What the people at the screen ask of it.
#[derive(Event, Clone)]
pub struct AskEvening(pub Request);

pub enum EveningCommand {
    /// Goes on with an unfinished evening, or else begins one.
    Open,
    /// To the game that is being played.
    Return,
    /// It has been saved, and can be opened again.
    Leave,
}

#[derive(Resource)]
struct EveningFile {
    file: Option<Arc<Mutex<SeatingFile>>>,
    /// Of the game that was set out last.
    slot: Option<SharedSlot>,
}

impl Command for EveningCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.resource_mut::<Saver>().finish();
        let done = match self {
            Self::Open => open(world),
            Self::Return => return_to_game(world),
            Self::Leave => {
                leave(world);
                Ok(())
            }
        };
        if let Err(cause) = done {
            world.resource_mut::<Notifications>().post(Topic::Evening, cause.as_sentence());
        }
    }
}

fn leave(world: &mut World) {
    world.resource_mut::<Phones>().guests = None;
    world.remove_resource::<EveningFile>();
}

fn open(world: &mut World) -> Result<(), Text> {
    // So that its port and its file are free.
    leave(world);
    let opened = open_evening(EveningOptions {
        catalogue: &world.resource::<VariantLibrary>().all,
        folders: world.get_resource::<UserDirs>().map(|dirs| &dirs.0),
        address: world.resource::<Phones>().address,
        named_games: Vec::new(),
        has_screen: true,
        is_afresh: false,
    })?;
    host_evening(world, opened);
    Ok(())
}

/// A game that was being played goes on.
pub fn host_evening(world: &mut World, OpenedEvening { guests, file, game, .. }: OpenedEvening) {
    guests.wake_with(world.resource::<Waker>().0.clone());
    let is_playing = guests.evening.as_ref().is_some_and(|evening| evening.is_playing());
    world.resource_mut::<Phones>().guests = Some(guests);
    let slot = game.as_ref().map(|(_, slot)| slot.clone().into());
    world.insert_resource(EveningFile { file: file.map(|file| Arc::new(file.into())), slot });
    game.into_iter().filter(|_| is_playing).for_each(|game| set_out(world, game));
}

fn return_to_game(world: &mut World) -> Result<(), Text> {
    let Some(evening) = world.resource::<Phones>().evening() else { return Ok(()) };
    let slot = world.get_resource::<EveningFile>().and_then(|it| it.slot.as_ref());
    let name = slot.map(SharedSlot::file_name).unwrap_or_default();
    let folders = world.get_resource::<UserDirs>().map(|dirs| &dirs.0);
    let game = game_on_table(evening, folders, &name.to_string_lossy());
    game.map_err(|cause| cause.to_text())?.into_iter().for_each(|game| set_out(world, game));
    Ok(())
}

fn set_out(world: &mut World, (record, slot): (Record, SaveSlot)) {
    let slot = Some(SharedSlot::from(slot));
    world.get_resource_mut::<EveningFile>().into_iter().for_each(|mut it| it.slot = slot.clone());
    NewGame { slot, is_of_evening: true, ..NewGame::unsaved(record) }.apply(world);
}

fn ask(
    request: On<AskEvening>,
    mut phones: ResMut<Phones>,
    mut notifications: ResMut<Notifications>,
) {
    if let Some(Err(cause)) =
        phones.evening_mut().map(|it| it.obey(Role::Screen, request.0.clone()))
    {
        notifications.post(Topic::Evening, cause);
    }
}

fn pass_time(mut phones: ResMut<Phones>, time: Res<Time<Real>>) {
    let Some(evening) = phones.bypass_change_detection().evening_mut() else { return };
    let before = evening.revision();
    evening.pass_time(time.delta_secs_f64());
    if evening.revision() != before {
        phones.set_changed();
    }
}

/// Sets out the game that has been begun, or goes to the lobby from one that has been stopped.
fn follow(
    mut phones: ResMut<Phones>,
    current: Option<Res<CurrentGame>>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let Some(evening) = phones.bypass_change_detection().evening_mut() else { return };
    let is_on_table = *screen == Screen::Game && current.is_some_and(|it| it.is_of_evening);
    if let Some(record) = evening.take_next_game() {
        commands.queue(|world: &mut World| set_out(world, (record, SaveSlot::default())));
    } else if is_on_table && !evening.is_at_table() {
        commands.set_state(Screen::Menu);
        commands.write_message(RequestRedraw);
    }
}

fn has_game_changed(current: Option<Res<CurrentGame>>) -> bool {
    current.is_some_and(|current| current.is_changed() && current.is_of_evening)
}

fn save(phones: Res<Phones>, kept: If<Res<EveningFile>>, mut saver: ResMut<Saver>) {
    let guests = phones.guests.as_ref().filter(|guests| guests.evening.is_some());
    let Some((guests, file)) = guests.zip(kept.file.clone()) else { return };
    let (seating, slot) = (guests.seating(), kept.slot.clone());
    let write = move || {
        let game = slot.map(|slot| slot.file_name().to_string_lossy().into()).unwrap_or_default();
        file.lock().unwrap_or_else(PoisonError::into_inner).save(game, seating)
    };
    saver.write(Topic::Evening, write, |cause| say!("evening-not-saved", cause));
}
