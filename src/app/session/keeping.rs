//! Saves the game after every action, and opens games from files and from the clipboard.

use std::{io::ErrorKind, path::PathBuf};

use bevy::prelude::*;

use super::{
    Begin, Collection, CurrentGame, Flow, Notifications, VariantLibrary, current::keep_record,
};
use crate::engine::{
    game::{Seed, capitalised},
    storage::{Folders, Record, Stored, write_game},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        save_game
            .in_set(Flow::Keeping)
            .after(keep_record)
            .run_if(resource_exists_and_changed::<CurrentGame>),
    );
}

/// Where things are kept. Without it, as for a screenshot, nothing is read or written.
#[derive(Resource, Clone, Deref)]
pub struct UserDirs(pub Folders);

fn save_game(
    home: If<Res<UserDirs>>,
    mut current: ResMut<CurrentGame>,
    mut notifications: ResMut<Notifications>,
    mut complaint: Local<Option<String>>,
) {
    let current = current.bypass_change_detection();
    let record = current.slot.is_some().then(|| current.whole_record());
    let Some((slot, record)) = current.slot.as_mut().zip(record.as_ref()) else { return };
    // A card that was dealt comes again from the seed.
    let is_dealing = record.variant.is_bridge()
        && record.actions.last().is_some_and(|last| last.starts_with("card:"));
    if is_dealing || (record.actions.is_empty() && record.undone.is_empty()) {
        return;
    }
    match slot.save(&home, record) {
        Ok(()) => complaint.take().into_iter().for_each(|text| notifications.withdraw(&text)),
        Err(error) if complaint.is_none() => {
            let cause = if error.kind() == ErrorKind::StorageFull {
                "the disk is full".into()
            } else {
                error.to_string()
            };
            let text = format!(
                "The game cannot be saved in {}: {cause}. Play goes on, and each move tries again.",
                home.games.display()
            );
            notifications.post(complaint.insert(text).clone());
        }
        Err(_) => {}
    }
}

/// Something that the player wants done with a game and a file.
pub enum FileCommand {
    Resume(Stored),
    Open(PathBuf),
    /// A game in any format, or a FEN for the variant on the table.
    Paste(String),
    /// One of the [`Collection`].
    Choose(usize),
    SaveAs(PathBuf),
}

impl Command for FileCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Err(reason) = self.run(world) {
            world
                .resource_mut::<Notifications>()
                .post(capitalised(reason.trim_end_matches('.')) + ".");
        }
    }
}

impl FileCommand {
    fn run(self, world: &mut World) -> Result<(), String> {
        let catalogue = &world.resource::<VariantLibrary>().all;
        match self {
            Self::Resume(stored) => {
                let (record, slot) = stored
                    .open()
                    .map_err(|cause| format!("that game cannot be opened: {cause}"))?;
                let record = record.replayed()?.record;
                Begin(CurrentGame { slot: Some(slot), ..CurrentGame::new(record) }).apply(world);
            }
            Self::Choose(index) => {
                let Some(mut games) = world.get_resource_mut::<Collection>() else { return Ok(()) };
                Begin(games.choose(index)?).apply(world);
            }
            Self::Open(path) => offer(Collection::read(&path, 0, catalogue)?, world)?,
            Self::Paste(text) if text.matches('/').count() == 7 && !text.contains(['[', '.']) => {
                let shown = world.get_resource::<CurrentGame>().map(|current| &current.record);
                let shown = shown
                    .filter(|record| !record.variant.is_bridge())
                    .ok_or("choose a chess game first, and then paste its position")?;
                let record = Record::new(shown.variant.clone(), Some(text.trim().into()))?;
                let Record { terms, seed, .. } = shown.afresh(Seed::or_random(None));
                Begin(CurrentGame::new(Record { terms, seed, ..record })).apply(world);
            }
            Self::Paste(text) => offer(Collection::paste(&text, catalogue), world)?,
            Self::SaveAs(path) => {
                let Some(current) = world.get_resource::<CurrentGame>() else { return Ok(()) };
                if world
                    .get_resource::<Collection>()
                    .is_some_and(|games| games.would_be_lost_to(&path))
                {
                    let file = path.display();
                    return Err(format!(
                        "nothing was saved, because {file} would lose its other games"
                    ));
                }
                write_game(&path, current.whole_record())?;
                world.resource_mut::<Notifications>().post(format!("Saved as {}.", path.display()));
            }
        }
        Ok(())
    }
}

/// One game alone is opened at once.
fn offer(mut collection: Collection, world: &mut World) -> Result<(), String> {
    match collection.games.len() {
        0 => return Err("that is no FEN, PGN, PBN, LIN or saved game".into()),
        1 => Begin(collection.choose(0)?).apply(world),
        _ => {}
    }
    world.insert_resource(collection);
    Ok(())
}
