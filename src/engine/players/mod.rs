//! Whoever has played on this machine: their records, ratings and progress, in `players.ron`.

mod file;
mod profile;
mod rating;
mod results;
mod revision;
#[cfg(test)]
mod tests;

pub use file::PlayersFile;
pub use profile::Profile;
pub use rating::{Standing, rating_of};
pub use results::{PlayedGame, family_title};
pub use revision::Flashcard;
use serde::{Deserialize, Serialize};

use crate::{engine::storage::Occupant, language::Message};

/// A player is known by their name, in whatever case it is typed. There is always at least one, who
/// has no name until they give one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Players {
    version: u32,
    /// The first is whoever is alone at the screen.
    players: Vec<Profile>,
    /// The files of the latest games that have been counted, so that none counts twice.
    counted: Vec<String>,
}

impl Default for Players {
    fn default() -> Self {
        Self { version: file::VERSION, players: vec![Profile::default()], counted: Vec::new() }
    }
}

impl Players {
    pub fn all(&self) -> &[Profile] {
        &self.players
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.players.iter().map(|player| &player.name).filter(|name| !name.is_empty())
    }

    /// Whose puzzles and lessons count.
    pub fn current(&self) -> &Profile {
        &self.players[0]
    }

    pub fn current_mut(&mut self) -> &mut Profile {
        &mut self.players[0]
    }

    /// Makes this player the current one, who is new if nobody has the name.
    pub fn switch_to(&mut self, name: &str) {
        let index = self.find_or_add(name);
        self.players[..=index].rotate_right(1);
    }

    pub fn check_new_name(&self, old: Option<&str>, new: &str) -> Result<(), Message> {
        match self.find(new) {
            _ if tidy(new).is_empty() => Err(say!("players-name-missing")),
            Some(other) if Some(other) != old.and_then(|old| self.find(old)) => {
                Err(say!("players-name-taken"))
            }
            _ => Ok(()),
        }
    }

    /// Unless [`Self::check_new_name`] objects.
    pub fn rename(&mut self, old: &str, new: &str) {
        if let Some(index) = self.find(old).filter(|_| self.check_new_name(Some(old), new).is_ok())
        {
            self.players[index].name = tidy(new);
        }
    }

    pub fn delete(&mut self, name: &str) {
        if let Some(index) = self.find(name) {
            self.players.remove(index);
        }
        self.ensure_one();
    }

    fn ensure_one(&mut self) {
        self.players.extend(self.players.is_empty().then(Profile::default));
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.players.iter().position(|player| is_same_name(&player.name, name))
    }

    fn find_or_add(&mut self, name: &str) -> usize {
        self.find(name).unwrap_or_else(|| {
            self.players.push(Profile { name: tidy(name), ..Profile::default() });
            self.players.len() - 1
        })
    }

    /// Who is meant by the name in the one seat that a person holds. The first name that is typed
    /// there belongs to whoever has played with none.
    fn find_alone(&self, name: &str) -> Option<usize> {
        match tidy(name).is_empty() {
            true => Some(0),
            false => self.find(name).or(self.current().name.is_empty().then_some(0)),
        }
    }
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    tidy(one).to_lowercase() == tidy(other).to_lowercase()
}

fn tidy(name: &str) -> String {
    Occupant::free_name(name, |_| false)
}
