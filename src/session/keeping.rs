//! Saves the game after every action, and opens games from files and from the clipboard.

use std::{io::ErrorKind, path::PathBuf};

use bevy::prelude::*;

use super::{Begin, Bulletin, Flow, Library, Occasion, Screen, occasion::keep_record};
use crate::{
    game::{Luck, capitalised},
    records::{Folders, Format, Record, Stored, read_games, write_games},
};

/// More than anyone would scroll through.
const MOST_OFFERED: usize = 500;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        save_game
            .in_set(Flow::Keeping)
            .after(keep_record)
            .run_if(resource_exists_and_changed::<Occasion>),
    )
    .add_systems(OnEnter(Screen::Menu), |mut commands: Commands| {
        commands.remove_resource::<Offered>()
    });
}

/// Where things are kept. Without it, as for a screenshot, nothing is read or written.
#[derive(Resource, Clone, Deref)]
pub struct Home(pub Folders);

/// The games of a file that holds several, until the player picks one.
#[derive(Resource)]
pub struct Offered(pub Vec<Record>);

fn save_game(
    home: If<Res<Home>>,
    mut occasion: ResMut<Occasion>,
    mut bulletin: ResMut<Bulletin>,
    mut complaint: Local<Option<String>>,
) {
    let Occasion { record, slot: Some(slot), is_looking_back: false, .. } =
        occasion.bypass_change_detection()
    else {
        return;
    };

    // A card that was dealt comes again from the seed.
    let is_dealing = record.variant.is_bridge()
        && record.actions.last().is_some_and(|last| last.starts_with("card:"));
    if is_dealing || (record.actions.is_empty() && record.undone.is_empty()) {
        return;
    }
    match slot.save(&home, record) {
        Ok(()) => complaint.take().into_iter().for_each(|text| bulletin.withdraw(&text)),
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
            bulletin.post(complaint.insert(text).clone());
        }
        Err(_) => {}
    }
}

/// Something that the player wants done with a game and a file.
pub enum Errand {
    Resume(Stored),
    Open(PathBuf),
    /// A game in any format, or a FEN for the variant on the table.
    Paste(String),
    Play(Box<Record>),
    SaveAs(PathBuf),
}

impl Command for Errand {
    type Out = ();

    fn apply(self, world: &mut World) {
        if let Err(reason) = self.run(world) {
            world.resource_mut::<Bulletin>().post(capitalised(reason.trim_end_matches('.')) + ".");
        }
    }
}

impl Errand {
    fn run(self, world: &mut World) -> Result<(), String> {
        let catalogue = &world.resource::<Library>().all;
        match self {
            Self::Resume(stored) => {
                let (record, slot) = stored
                    .open()
                    .map_err(|cause| format!("that game cannot be opened: {cause}"))?;
                record.replayed()?;
                Begin(Occasion { slot: Some(slot), ..Occasion::new(record) }).apply(world);
            }
            Self::Play(record) => {
                record.replayed()?;
                Begin(Occasion::new(record.seeded())).apply(world);
            }
            Self::Open(path) => {
                let records = read_games(&path, catalogue)?.take(MOST_OFFERED).collect();
                offer(world, records)?;
            }
            Self::Paste(text) if text.matches('/').count() == 7 && !text.contains(['[', '.']) => {
                let shown = world.get_resource::<Occasion>().map(|occasion| &occasion.record);
                let shown = shown
                    .filter(|record| !record.variant.is_bridge())
                    .ok_or("choose a chess game first, and then paste its position")?;
                let record = Record::new(shown.variant.clone(), Some(text.trim().into()))?;
                let Record { terms, luck, .. } = shown.afresh(Luck::from_seed(None));
                Begin(Occasion::new(Record { terms, luck, ..record })).apply(world);
            }
            Self::Paste(text) => {
                let records = Format::guess(&text)
                    .read(text.as_bytes(), catalogue)
                    .take(MOST_OFFERED)
                    .collect();
                offer(world, records)?;
            }
            Self::SaveAs(path) => {
                let Some(occasion) = world.get_resource::<Occasion>() else { return Ok(()) };
                write_games(&path, [Ok(occasion.whole_record())])?;
                world.resource_mut::<Bulletin>().post(format!("Saved as {}.", path.display()));
            }
        }
        Ok(())
    }
}

/// A faulty game among others is reported, and the rest can still be opened.
fn offer(world: &mut World, games: Vec<Result<Record, String>>) -> Result<(), String> {
    let fault = games.iter().find_map(|game| game.as_ref().err()).cloned();
    let mut records: Vec<_> = games.into_iter().flatten().collect();
    match records.len() {
        0 if fault.is_none() => return Err("that is no FEN, PGN, PBN or saved game".into()),
        0 => {}
        1 => Errand::Play(records.remove(0).into()).run(world)?,
        _ => world.insert_resource(Offered(records)),
    }
    fault.map_or(Ok(()), Err)
}
