use std::sync::Arc;

use bevy_ecs::prelude::*;

use crate::engine::{
    bridge::{Action, Change, Choices, Direction, Entry, Position, Ruleset, View},
    game::{Actor, Game, Purpose, Seed, random_action},
};

/// The rubber on the table. Only the variant's schedule moves it on.
#[derive(Resource)]
pub struct LiveRubber {
    pub(super) rules: Arc<Ruleset>,
    pub(super) position: Position,
    /// The action that is going through the schedule.
    pub(super) change: Option<Change>,
    pub(super) choices: Choices,
    /// Whether the cards of the last hand are still on the table.
    pub(super) is_lingering: bool,
    pub(in crate::engine::matches) recorded_chance: Vec<Action>,
    seed: Seed,
    actions: Vec<Action>,
    sheet: Vec<Scored>,
}

/// A hand that is over.
pub struct Scored {
    pub end: Position,
    pub entries: Vec<Entry>,
}

impl LiveRubber {
    pub(super) fn new(rules: Arc<Ruleset>, seed: Seed) -> Self {
        Self {
            position: rules.start(),
            rules,
            change: None,
            choices: Choices::default(),
            is_lingering: false,
            seed,
            recorded_chance: Vec::new(),
            actions: Vec::new(),
            sheet: Vec::new(),
        }
    }

    pub fn rules(&self) -> &Arc<Ruleset> {
        &self.rules
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// The referee's view, which hides nothing.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The hand that has just ended, for as long as its cards lie on the table.
    pub fn just_scored(&self) -> Option<&Scored> {
        self.sheet.last().filter(|_| self.is_lingering)
    }

    /// The position whose cards are on the table.
    pub fn on_table(&self) -> &Position {
        self.just_scored().map_or(&self.position, |scored| &scored.end)
    }

    /// All that the seat to act may base its choice on.
    pub fn actors_view(&self) -> View {
        View::new(&self.position, Some(self.position.deal.actor()))
    }

    /// Empty once the rubber is over.
    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    pub fn to_act(&self) -> Option<Actor<Direction>> {
        let actor = if self.choices.is_chance() {
            Actor::Chance
        } else {
            Actor::Seat(self.position.deal.actor())
        };
        self.position.rubber.end.is_none().then_some(actor)
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    pub fn sheet(&self) -> &[Scored] {
        &self.sheet
    }

    /// The card that comes off the stock. It depends only on how many came before it.
    pub fn next_card(&self) -> Option<Action> {
        let so_far = self.actions.iter().filter(|action| action.is_chance()).count();
        let drawn = || self.choices.sample(&mut self.seed.stream(Purpose::Chance, so_far as u64));
        crate::engine::matches::fate::recorded_chance(
            &self.recorded_chance,
            &self.actions,
            &self.choices,
        )
        .or_else(drawn)
        .filter(|action| action.is_chance())
    }

    pub fn random_action(&self) -> Option<Action> {
        random_action(&self.choices, self.seed, self.actions.len())
    }

    pub(super) fn begin(&mut self, action: Action) -> Result<(), String> {
        self.rules.check(&self.position, &self.choices, action)?;
        self.change = Some(Change::new(&self.position, Some(action)));
        self.actions.push(action);
        Ok(())
    }

    pub(super) fn commit(&mut self) {
        if let Some(Change { position, ends_hand, entries, cleared, .. }) = self.change.take() {
            if ends_hand {
                let end = cleared.unwrap_or_else(|| position.clone());
                self.sheet.push(Scored { end, entries });
            }
            (self.position, self.is_lingering) = (position, ends_hand);
        }
        self.choices.clear();
    }
}
