use std::sync::Arc;

use bevy_ecs::prelude::*;

use crate::engine::{
    chess::{
        Action, Change, Choices, Outcome, Position, Ruleset, Side, Sign, Standing, Turn, View,
        ai::Situation,
    },
    game::{Draw, Game, GameRng, Purpose, Seed, random_action},
};

/// The game on the table. Only the variant's schedule moves it on.
#[derive(Resource)]
pub struct LiveGame {
    pub rules: Arc<Ruleset>,
    pub(super) seed: Seed,
    pub position: Position,
    /// The action that is going through the schedule.
    pub change: Option<Change>,
    pub choices: Choices,
    pub(super) history: Vec<u64>,
    pub(super) draw: Option<Draw>,
    pub(super) outcome: Option<Outcome>,
    pub turns: Vec<Turn>,
    pub(super) revealed: Vec<Sign>,
    pub(super) recorded_chance: Vec<Action>,
    conclusion: Option<Outcome>,
    actions: Vec<Action>,
    /// The position before each of the last actions that only made a secret plan.
    drafted: Vec<Position>,
}

impl LiveGame {
    pub(super) fn new(rules: Arc<Ruleset>, seed: Seed) -> Self {
        Self {
            position: rules.start(),
            rules,
            seed,
            change: None,
            choices: Choices::default(),
            history: Vec::new(),
            draw: None,
            outcome: None,
            turns: Vec::new(),
            revealed: Vec::new(),
            recorded_chance: Vec::new(),
            conclusion: None,
            actions: Vec::new(),
            drafted: Vec::new(),
        }
    }

    pub fn rules(&self) -> &Ruleset {
        &self.rules
    }

    pub fn shared_rules(&self) -> Arc<Ruleset> {
        self.rules.clone()
    }

    /// All that the seat to act may base its choice on.
    pub fn situation(&self) -> Situation {
        let view = self.view(Some(self.position.actor()));
        Situation { view, history: self.history.clone(), seed: self.seed }
    }

    /// The referee's view, which hides nothing. What a player is shown comes from [`Self::view`].
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn view(&self, seat: Option<Side>) -> View {
        View::new(&self.position, seat)
    }

    /// Empty once the game is over.
    pub fn choices(&self) -> &Choices {
        &self.choices
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The grounds on which a draw may be claimed now.
    pub fn claim(&self) -> Option<&'static str> {
        self.draw?.claimable().filter(|_| self.outcome.is_none())
    }

    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// What both players have seen happen.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// What the last action brought into the open.
    pub fn revealed(&self) -> &[Sign] {
        &self.revealed
    }

    /// The secret plans that the player is making, and may still change.
    pub fn draft(&self) -> &[Action] {
        &self.actions[self.actions.len() - self.drafted.len()..]
    }

    pub fn check(&self, action: Action) -> Result<(), String> {
        if self.choices.actions.contains(&action) {
            return Ok(());
        }
        Err(self.rules.refusal(&self.position, &self.choices, action))
    }

    /// The randomness for chance's next action. It depends only on how often chance has acted,
    /// so no move of a player's buys another card or throw.
    pub fn next_chance(&self) -> GameRng {
        let so_far = self.actions.iter().filter(|action| action.is_chance()).count();
        self.seed.stream(Purpose::Chance, so_far as u64)
    }

    /// The card that comes off the pile, when one is to be drawn.
    pub fn next_card(&self) -> Option<Action> {
        self.recorded_chance().or_else(|| self.choices.sample(&mut self.next_chance()))
    }

    /// What chance did here before it was undone.
    pub fn recorded_chance(&self) -> Option<Action> {
        super::fate::recorded_chance(&self.recorded_chance, &self.actions, &self.choices)
    }

    pub fn random_action(&self) -> Option<Action> {
        random_action(&self.choices, self.seed, self.actions.len())
    }

    /// Ends the game by something that is no action: a resignation, an agreement or a claim.
    pub fn end_by(&mut self, outcome: Outcome) {
        if self.outcome.is_none() {
            self.conclusion = Some(outcome);
            self.conclude(outcome);
        }
    }

    /// What was given to [`Self::end_by`].
    pub fn conclusion(&self) -> Option<Outcome> {
        self.conclusion
    }

    pub(super) fn conclude(&mut self, outcome: Outcome) {
        self.outcome.get_or_insert(self.rules.settle(&self.position, outcome));
        self.choices.clear();
    }

    pub(super) fn waive_draw(&mut self) {
        if self.conclusion.is_some() || !matches!(self.draw, Some(Draw::Forced(_))) {
            return;
        }
        let mut choices = Choices::default();
        self.rules.list(&self.position, &mut choices);
        if self.rules.judge(&Standing { position: &self.position, choices: &choices }).is_none() {
            (self.choices, self.outcome) = (choices, None);
        }
    }

    pub(super) fn begin(&mut self, action: Action) {
        self.change = Some(Change::new(&self.position, action));
        self.actions.push(action);
        self.drafted.push(self.position);
    }

    pub(super) fn note_draft(&mut self, change: &Change) {
        let made_plan =
            self.drafted.last().is_some_and(|before| before.plans != change.position.plans);
        if !made_plan || change.ends_turn || !change.effects().is_empty() {
            self.drafted.clear();
        }
    }

    /// Goes back to before the draft. Nothing was shown, so no entity need change.
    pub(super) fn discard_draft(&mut self) {
        let Some(&before) = self.drafted.first() else { return };
        let length = self.actions.len() - std::mem::take(&mut self.drafted).len();
        self.actions.truncate(length);
        self.history.truncate(length);
        self.position = before;
        self.choices.clear();
    }
}
