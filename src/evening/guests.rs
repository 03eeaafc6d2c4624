//! Who has come.

use serde::{Deserialize, Serialize};

use super::Evening;
use crate::{
    drawings::sprites::Sprite,
    engine::{storage::Occupant, variants::Handicap},
    language::Text,
};

pub const MOST_GUESTS: usize = 40;
/// With those who have been removed.
const MOST_ARRIVALS: usize = 200;
/// Time enough for a reload, which must not cost a guest their move or their vote.
const SECONDS_TO_RETURN: f64 = 10.0;

/// A place in the order of arrival.
pub type GuestId = usize;

/// Who looks at the evening, or asks something of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Whoever is at the window, for all who have no phone.
    Screen,
    Guest(GuestId),
    Watcher,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Guest {
    pub name: String,
    pub emblem: usize,
    pub has_phone: bool,
    pub has_left: bool,
    /// 0 or 1.
    pub team: usize,
    /// The steps by which they are helped.
    pub handicap: u8,
    pub wants_to_play: bool,
    pub agrees_to_chances: bool,
    /// For the next game.
    pub vote: Option<String>,
    /// While their phone cannot be reached: when their team stops waiting for it.
    #[serde(skip)]
    pub waited_until: Option<f64>,
}

impl Guest {
    pub fn is_sound(&self) -> bool {
        self.team < 2 && self.handicap <= Handicap::MOST_STEPS
    }
}

impl Evening {
    /// They watch until the next game, so that joining shows no secret and takes no seat.
    pub fn join(
        &mut self,
        name: &str,
        emblem: Option<usize>,
        has_phone: bool,
    ) -> Result<GuestId, Text> {
        if self.is_over || (has_phone && !self.is_door_open) {
            return Err(say!("evening-door-is-closed").into());
        }
        if self.present().count() >= MOST_GUESTS || self.guests.len() >= MOST_ARRIVALS {
            return Err(say!("evening-is-full", most = MOST_GUESTS));
        }
        let (id, name) = (self.guests.len(), self.free_name(name, None)?);
        let team = usize::from(self.team(1).len() < self.team(0).len());
        let emblem = emblem.unwrap_or(self.free_emblem());
        self.guests.push(Guest { name, emblem, has_phone, team, ..Guest::default() });
        self.propose();
        Ok(id)
    }

    pub fn rename(&mut self, id: GuestId, name: &str, emblem: Option<usize>) -> Result<(), Text> {
        self.guests[id].name = self.free_name(name, Some(id))?;
        self.guests[id].emblem = emblem.unwrap_or(self.guests[id].emblem);
        self.note_change();
        Ok(())
    }

    pub fn set_connected(&mut self, id: GuestId, is_connected: bool) {
        if is_connected && self.is_away(id) {
            self.note_change();
        }
        let until = self.guests[id].waited_until.unwrap_or(self.live.now + SECONDS_TO_RETURN);
        self.guests[id].waited_until = (!is_connected).then_some(until);
    }

    /// A team goes on without somebody who is away.
    pub(super) fn is_away(&self, id: GuestId) -> bool {
        self.guests[id].waited_until.is_some_and(|until| until <= self.live.now)
    }

    pub fn is_present(&self, id: GuestId) -> bool {
        self.guests.get(id).is_some_and(|guest| !guest.has_left)
    }

    pub fn name(&self, id: GuestId) -> &str {
        &self.guests[id].name
    }

    /// Its place among [`Sprite::emblems`].
    pub fn emblem(&self, id: GuestId) -> usize {
        self.guests[id].emblem
    }

    /// The one that fewest have.
    pub fn free_emblem(&self) -> usize {
        let bearers =
            |&emblem: &usize| self.present().filter(|&id| self.emblem(id) == emblem).count();
        (0..Sprite::emblems().count()).min_by_key(bearers).unwrap_or_default()
    }

    pub(super) fn present(&self) -> impl Iterator<Item = GuestId> + Clone {
        (0..self.guests.len()).filter(|&id| self.is_present(id))
    }

    pub(super) fn team(&self, team: usize) -> Vec<GuestId> {
        self.present().filter(|&id| self.guests[id].team == team).collect()
    }

    pub(super) fn names(&self, ids: &[GuestId]) -> Text {
        Text::all_of(ids.iter().map(|&id| self.name(id)))
    }

    pub(super) fn is_organiser(&self, role: Role) -> bool {
        match role {
            Role::Guest(id) => !self.live.has_screen && self.present().next() == Some(id),
            _ => role == Role::Screen,
        }
    }

    fn free_name(&self, name: &str, owner: Option<GuestId>) -> Result<String, Text> {
        let is_taken =
            |name: &str| self.present().any(|id| Some(id) != owner && self.name(id) == name);
        let name = Occupant::free_name(name, is_taken);
        if name.trim().is_empty() { Err(say!("evening-name-needed").into()) } else { Ok(name) }
    }
}
