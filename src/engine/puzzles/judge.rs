//! A game that is being looked through, and the searches that judge its positions.

use std::sync::{Arc, atomic::AtomicBool};

use itertools::Itertools;

use crate::engine::{
    chess::{Action, Ruleset, Tells},
    computer::{
        Experience,
        chess::{Candidate, Computer, Decision, Limits, Situation},
    },
    game::{Level, Replay, Seed},
};

/// A game up to some moment.
pub struct Moment {
    pub game: Replay<Ruleset>,
    pub actions: Vec<Action>,
    tells: Tells,
}

impl Moment {
    pub fn start(rules: &Arc<Ruleset>) -> Self {
        Self { game: Replay::new(rules), actions: Vec::new(), tells: Tells::default() }
    }

    pub fn play(&mut self, action: Action) {
        let Replay { rules, position, .. } = &self.game;
        self.tells.note(rules, position, &rules.applied(position, action));
        self.game.play(action);
        self.actions.push(action);
    }

    /// Whether a player is to choose.
    pub fn is_choice(&self) -> bool {
        let choices = &self.game.choices;
        self.game.outcome().is_none() && !choices.is_chance() && !choices.is_empty()
    }

    /// The actions, with each move once, whichever cards could pay for it.
    pub fn distinct_actions(&self) -> Vec<Action> {
        let by_joker_last = |action: &Action| action.card().map(|card| card.face.index());
        let actions = self.game.choices.actions.iter().copied().sorted_by_key(by_joker_last);
        actions.unique_by(|&action| action.as_move().map_or(action, Action::Move)).collect()
    }
}

impl Clone for Moment {
    fn clone(&self) -> Self {
        let Self { game, actions, tells } = self;
        let earlier = game.keys()[..game.keys().len() - 1].to_vec();
        let game = Replay::resume(&game.rules, game.position, earlier);
        Self { game, actions: actions.clone(), tells: *tells }
    }
}

pub struct Judge<'a> {
    pub rules: &'a Arc<Ruleset>,
    experience: &'a Experience,
    seed: Seed,
    stop: &'a AtomicBool,
    /// One for each strength that has been asked for, since they are slow to make.
    computers: Vec<Computer>,
}

pub fn nodes(nodes: u64) -> Limits {
    Limits { nodes, ..Limits::NONE }
}

impl<'a> Judge<'a> {
    pub fn new(
        rules: &'a Arc<Ruleset>,
        experience: &'a Experience,
        seed: Seed,
        stop: &'a AtomicBool,
    ) -> Self {
        Self { rules, experience, seed, stop, computers: Vec::new() }
    }

    /// The best few of the distinct actions, by what the seat to act can see.
    pub fn rank(&mut self, moment: &Moment, limits: Limits, count: usize) -> Vec<Candidate> {
        let (situation, stop) = (self.situation(moment), self.stop);
        self.computer(limits).candidates(&situation, moment.distinct_actions(), count, stop)
    }

    pub fn decide(&mut self, moment: &Moment, limits: Limits) -> Decision {
        let (situation, stop) = (self.situation(moment), self.stop);
        self.computer(limits).decide(&situation, stop)
    }

    /// The chances of the seat to act, with no search.
    pub fn outlook(&mut self, moment: &Moment) -> f32 {
        let situation = self.situation(moment);
        self.computer(nodes(1)).outlook(&situation)
    }

    /// Whether the computer makes this move, by whichever card.
    pub fn finds(&mut self, moment: &Moment, level: Level, action: Action) -> bool {
        let chosen = self.decide(moment, level.limits()).actions;
        chosen.iter().any(|&own| own.is_like(action))
    }

    fn situation(&self, Moment { game, tells, .. }: &Moment) -> Situation {
        let blank = Situation::at(&game.position, self.seed.for_player());
        Situation { history: game.keys().into(), tells: *tells, ..blank }
    }

    fn computer(&mut self, limits: Limits) -> &mut Computer {
        let known = self.computers.iter().position(|computer| computer.limits == limits);
        let index = known.unwrap_or_else(|| {
            self.computers.push(Computer::new(self.rules.clone(), limits, self.experience));
            self.computers.len() - 1
        });
        &mut self.computers[index]
    }
}

/// Whether it moves or places a piece. The table answers some other questions by itself.
pub fn is_on_board(action: Action) -> bool {
    action.endpoints().is_some() || matches!(action, Action::Place(..))
}
