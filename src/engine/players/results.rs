//! What a finished game does to its players' standings, and whom they meet next.

use std::{collections::HashMap, sync::LazyLock};

use itertools::Itertools;
use skillratings::Outcomes;

use super::{Players, Standing, rating_of, tidy};
use crate::{
    engine::{
        game::Seat,
        storage::{Persona, Record},
        variants::{Catalogue, Variant},
    },
    language::Text,
};

const GAMES_REMEMBERED: usize = 50;

/// For each built-in game, the heading that it stands under in the menu, and that heading's title.
static FAMILIES: LazyLock<HashMap<String, (String, Text)>> = LazyLock::new(|| {
    let games = Vec::from_iter(Catalogue::built_in().games());
    let family = |game: &Variant| {
        let listed = games.iter().find(|it| game.variation_of.as_ref() == Some(&it.id));
        let listed = listed.unwrap_or(game);
        Some((game.id.clone(), (listed.heading.clone()?, listed.family_title())))
    };
    games.iter().filter_map(family).collect()
});

/// A mix goes by its first game. The players' own variants are one family, which has no name.
fn family_of(variant: &Variant) -> &'static str {
    let first = variant.id.split('+').next().and_then(|id| FAMILIES.get(id));
    first.map_or("", |(heading, _)| heading)
}

pub fn family_title(family: &str) -> Text {
    let known = FAMILIES.values().find(|(heading, _)| heading == family);
    known.map_or(say!("menu-own-games").into(), |(_, title)| title.clone())
}

pub struct PlayedGame<'a> {
    /// It tells this game from every other.
    pub id: String,
    pub record: &'a Record,
    pub winners: &'a [Seat],
    /// At an evening, the guests in each seat.
    pub guests: Option<Vec<Vec<String>>>,
}

impl Players {
    /// A game counts once, as it first ended. It is not rated if it had a handicap or a start of
    /// its own, nor for a team.
    pub fn note_game(&mut self, game: &PlayedGame) {
        if self.counted.contains(&game.id) {
            return;
        }
        self.counted.insert(0, game.id.clone());
        self.counted.truncate(GAMES_REMEMBERED);
        let (PlayedGame { record, winners, .. }, seated) = (game, self.seat(game));
        let (family, seats) = (family_of(&record.variant), &record.terms.seats);
        let standing = |(seat, players): (Seat, &Vec<usize>)| match players[..] {
            [player] => Some(self.players[player].standing(family)),
            _ => seats.get(seat)?.player.level().map(|level| Standing::fixed(rating_of(level))),
        };
        let before = Vec::from_iter(seated.iter().enumerate().map(standing));
        let is_even = record.variant.handicap().is_none() && record.start.is_none();
        let is_matched =
            seats.iter().any(|it| it.persona == Persona::Matched && !it.player.is_person());
        for (seat, players) in seated.iter().enumerate() {
            let outcome = match winners.contains(&seat) {
                true => Outcomes::WIN,
                false if winners.is_empty() => Outcomes::DRAW,
                false => Outcomes::LOSS,
            };
            let is_rival = |&other: &Seat| match outcome {
                Outcomes::DRAW => other != seat,
                _ => winners.contains(&other) != winners.contains(&seat),
            };
            let rivals = (0..before.len()).filter(is_rival).filter_map(|other| before[other]);
            let rivals = Vec::from_iter(rivals);
            for &player in players {
                let profile = &mut self.players[player];
                let mut standing = profile.standing(family);
                standing.count(outcome);
                if is_even && players.len() == 1 {
                    standing.rate(&rivals, outcome);
                }
                if is_matched {
                    standing.note_form(outcome);
                }
                if outcome == Outcomes::WIN {
                    profile.note_win(record);
                }
                profile.families.insert(family.into(), standing);
            }
        }
    }

    /// Gives each matched seat the skill for an even game with the first of the people.
    pub fn match_opponents(&self, record: &mut Record) {
        let Some(person) = record.terms.people().next() else { return };
        let (name, family) = (&record.terms.seats[person].name, family_of(&record.variant));
        let standing = self.find_alone(name).map(|index| self.players[index].standing(family));
        for seat in &mut record.terms.seats {
            if seat.persona == Persona::Matched && !seat.player.is_person() {
                seat.player = standing.unwrap_or_default().matched_level().player();
            }
        }
    }

    /// The players in each seat. Somebody who plays alone at the screen becomes the current player,
    /// and needs no name. Among several, those with no name are not remembered.
    fn seat(&mut self, PlayedGame { record, guests, .. }: &PlayedGame) -> Vec<Vec<usize>> {
        let (terms, mut seated) = (&record.terms, vec![Vec::new(); record.terms.seats.len()]);
        let alone = terms.people().exactly_one().ok().filter(|&seat| terms.is_at_screen(seat));
        if let Some(seat) = alone.filter(|_| guests.is_none()) {
            let name = tidy(&terms.seats[seat].name);
            if !name.is_empty() {
                self.rename_nameless(&name);
                self.switch_to(&name);
            }
            seated[seat].push(0);
            return seated;
        }
        for seat in terms.people() {
            let own = std::slice::from_ref(&terms.seats[seat].name);
            let names = guests.as_ref().and_then(|all| all.get(seat)).map_or(own, |side| side);
            let named = names.iter().filter(|name| !tidy(name).is_empty());
            seated[seat] = named.map(|name| self.find_or_add(name)).collect();
        }
        // One person who plays both sides gains nothing.
        if !seated.iter().flatten().all_unique() {
            seated.iter_mut().for_each(Vec::clear);
        }
        seated
    }

    fn rename_nameless(&mut self, name: &str) {
        if self.current().name.is_empty() {
            self.rename("", name);
        }
    }
}
