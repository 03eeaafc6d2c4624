//! The one link by which everybody joins an evening. It shows nothing of any game, and answers a
//! name with the key of a new guest.

use std::{net::SocketAddr, time::Duration};

use super::{
    Guests, Invitation, Presence, SeatingFile,
    client::{Client, Refused},
    command::{Command, Envelope},
    screen::Screen,
    server::{LinkKind, new_key},
};
use crate::{
    engine::{
        storage::{Folders, Record, SaveSlot, StorageError},
        variants::Catalogue,
    },
    evening::{Evening, Role},
    language::{Text, ToText},
};

/// An evening that has not been touched for so long is over.
const LONGEST_BREAK: Duration = Duration::from_secs(12 * 60 * 60);

pub struct OpenedEvening {
    pub guests: Guests,
    /// None where there is no home folder.
    pub file: Option<SeatingFile>,
    /// The game that was on the table.
    pub game: Option<(Record, SaveSlot)>,
    pub is_resumed: bool,
}

pub struct EveningOptions<'a> {
    pub catalogue: &'a Catalogue,
    pub folders: Option<&'a Folders>,
    pub address: Option<SocketAddr>,
    /// The only games to be played, if any are named.
    pub named_games: Vec<String>,
    pub has_screen: bool,
    /// Whether to begin anew, even if an evening of these games is unfinished.
    pub is_afresh: bool,
}

/// Goes on with the last evening of the same games, with its links, or else begins one.
pub fn open_evening(options: EveningOptions) -> Result<OpenedEvening, Text> {
    let EveningOptions { catalogue, folders, address, named_games, has_screen, is_afresh } =
        options;
    let is_wanted = |evening: &Evening| {
        !evening.is_over() && evening.named_games == named_games && evening.is_sound()
    };
    let earlier = folders.filter(|_| !is_afresh).and_then(|folders| {
        SeatingFile::find(folders, |it| it.seating.evening.as_ref().is_some_and(is_wanted))
    });
    let earlier = earlier.filter(|file| file.age().is_some_and(|age| age < LONGEST_BREAK));
    let seating = earlier.as_ref().map(|file| &file.contents.seating);
    let evening = seating.and_then(|seating| seating.evening.clone());
    let evening =
        evening.unwrap_or_else(|| Evening::new(named_games)).opened(catalogue, has_screen);
    let evening = evening.map_err(|cause| cause.to_text())?;

    let name = earlier.as_ref().map(|file| file.contents.game.as_str()).unwrap_or_default();
    let game = game_on_table(&evening, folders, name).map_err(|cause| cause.to_text())?;
    let guests = seating.map_or_else(|| Guests::listen(address), |it| Guests::resume(address, it));
    let mut guests = guests.map_err(|cause| cause.to_text())?;
    let door_key = seating.and_then(|seating| seating.door_key.clone()).unwrap_or_else(new_key);
    guests.door = Some(Client::new(guests.server.lobby.new_link(door_key, LinkKind::Door)));
    guests.evening = Some(evening);
    game.iter().for_each(|(record, _)| guests.begin(record, false));
    let is_resumed = earlier.is_some();
    let file = earlier.or(folders.map(|folders| SeatingFile::new(folders, None)));
    Ok(OpenedEvening { guests, file, game, is_resumed })
}

/// `name` is that of its file among the past games. A game has none before its first action.
pub fn game_on_table(
    evening: &Evening,
    folders: Option<&Folders>,
    name: &str,
) -> Result<Option<(Record, SaveSlot)>, StorageError> {
    let stored = folders.filter(|_| evening.is_at_table()).map(Folders::stored).unwrap_or_default();
    match stored.iter().find(|game| game.path.file_name() == Some(name.as_ref())) {
        Some(game) => game.open().map(Some),
        None => Ok(evening.blank_game().map(|record| (record, SaveSlot::default()))),
    }
}

impl Guests {
    pub fn invitation_to_evening(&self) -> Option<Invitation> {
        Some(self.invitation_of(self.door.as_ref()?))
    }

    /// Returns the new guest's key.
    pub(super) fn admit(&mut self, text: &str) -> Result<String, Refused> {
        let (Ok(Envelope { command: Command::Name(name), emblem, .. }), Some(evening)) =
            (serde_json::from_str(text), &mut self.evening)
        else {
            return Err(Refused::Malformed);
        };
        let id = evening.join(&name, emblem, true).map_err(Refused::Because)?;
        let mut client = Client::new(self.server.lobby.new_link(new_key(), LinkKind::Private));
        client.role = Role::Guest(id);
        client.link.drop_code();
        let key = client.link.key.clone();
        self.clients.push(client);
        Ok(key)
    }

    /// Tells the evening whose phones are away, and takes the link from whoever has been removed.
    pub(super) fn keep_guest_list(&mut self) {
        let Some(evening) = &mut self.evening else { return };
        self.clients.retain(|client| {
            let Role::Guest(id) = client.role else { return true };
            match evening.is_present(id) {
                true => evening.set_connected(id, client.link.presence() == Presence::Here),
                false => self.server.lobby.revoke(&client.link),
            }
            evening.is_present(id)
        });
    }

    pub(super) fn show_door(&mut self) {
        if let Some((door, evening)) = self.door.as_mut().zip(self.evening.as_ref()) {
            door.show(|language| Screen::of_door(evening, language).to_json(), None, &[]);
        }
    }
}
