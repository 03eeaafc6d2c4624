//! Which game comes next.

use std::{cmp::Reverse, sync::Arc};

use itertools::Itertools;
use rand::seq::SliceRandom;

use super::{
    Evening,
    plan::{Format, Sharing},
};
use crate::{
    engine::{
        game::{Purpose, Seed},
        storage::Record,
        variants::{Catalogue, Variant, VariantError},
    },
    language::ToText,
};

const PROPOSALS: usize = 3;
/// For a game that has no length, nor a base with one.
const USUAL_MINUTES: u32 = 20;

/// A game that the evening may play.
pub(super) struct Game {
    pub blank: Record,
    pub minutes: u32,
    /// Whether it may be proposed. The organiser can choose the others.
    is_proposed: bool,
}

impl Game {
    pub fn on_offer(catalogue: &Catalogue, named: &[String]) -> Result<Arc<[Self]>, VariantError> {
        let variants: Vec<Variant> = match named {
            [] => catalogue.games().filter(|game| !game.is_extra).collect(),
            _ => named.iter().unique().map(|id| catalogue.variant(id)).try_collect()?,
        };
        let game = |variant: Variant| {
            let minutes = variant.minutes().unwrap_or(USUAL_MINUTES);
            let is_proposed = !named.is_empty() || variant.variation_of.is_none();
            let blank = Record::new(variant, None);
            let blank = blank.map_err(|cause| VariantError::Invalid(cause.to_text()))?;
            Ok(Self { blank, minutes, is_proposed })
        };
        variants.into_iter().map(game).collect()
    }

    pub fn id(&self) -> &str {
        &self.blank.variant.id
    }

    pub fn seats(&self) -> usize {
        self.blank.terms.seats.len()
    }
}

impl Evening {
    pub(super) fn game(&self, id: &str) -> Option<&Game> {
        self.live.games.iter().find(|game| game.id() == id)
    }

    /// The organiser's choice, or else the proposal with most votes.
    pub(super) fn next_game(&self) -> Option<&Game> {
        let voted = self.proposals.iter().min_by_key(|id| Reverse(self.votes_for(id)));
        self.chosen.iter().chain(voted).find_map(|id| self.game(id))
    }

    pub(super) fn votes_for(&self, game: &str) -> usize {
        self.present().filter(|&id| self.guests[id].vote.as_deref() == Some(game)).count()
    }

    pub(super) fn minutes_left(&self) -> u32 {
        self.plan.minutes.saturating_sub(self.minutes)
    }

    /// Games that suit the guests and fit the time, with those that have not been played first. A
    /// proposal that has votes stays.
    pub(super) fn propose(&mut self) {
        let (present, plan) = (self.present().count(), self.plan);
        let share = self.minutes_left() / self.games_to_come().max(1) as u32;
        let suits = |game: &Game| match game.seats() {
            _ if plan.format.has_teams() && plan.sharing == Sharing::ByColours => {
                game.blank.rules.equipment().is_heraldic
            }
            2 => true,
            seats => {
                present >= seats && !matches!(plan.format, Format::Knockout | Format::RoundRobin)
            }
        };
        let mut games = Vec::from_iter(self.live.games.iter().filter(|game| game.is_proposed));
        games.shuffle(&mut Seed(self.seed).stream(Purpose::Game, self.rounds.len() as u64));
        games.sort_by_key(|game| {
            let plays = self.rounds.iter().filter(|round| round.game == game.id()).count();
            (
                !suits(game),
                self.votes_for(game.id()) == 0,
                game.minutes.saturating_sub(share),
                plays,
            )
        });
        self.proposals = games.iter().take(PROPOSALS).map(|game| game.id().into()).collect();
        self.note_change();
    }
}
