//! Runs a match through time: it asks the computer, sets chance off, runs the clocks and tells what
//! has changed. The window and `host` each hold one. It knows nothing of screens or sockets, and
//! it acts only when it is asked to, so whoever holds it sets the pace.

mod background;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, mem::take, sync::Arc, time::Duration};

pub use background::BackgroundTask;

use crate::engine::{
    computer::{Bot, Experience, Resources, decide},
    game::{Level, Seat, Seed},
    matches::{Awaiting, Match, MatchCommand, MatchStatus, Refusal, Snapshot, Viewer},
    storage::Record,
};

/// Called from another thread when the computer has finished thinking.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

pub struct Director<G: Bot> {
    game: Match<G>,
    record: Record,
    experience: Arc<Experience>,
    wake: Waker,
    decision: Option<BackgroundTask<Vec<MatchCommand<G::Action>>>>,
    hints: BTreeMap<Seat, BackgroundTask<Vec<G::Action>>>,
    revision: u64,
    changes: u64,
    updates: Vec<Update<G::Action>>,
}

/// What whoever holds the director must show and save.
#[derive(Clone, Debug, PartialEq)]
pub enum Update<A> {
    Command(MatchCommand<A>),
    /// A command that leaves the seat in turn facing what it faced, such as a new name.
    Aside,
    FlagFell,
    RematchAsked,
    /// A new game of the same people, from this start.
    ReplayAsked(String),
}

impl<G: Bot> Director<G> {
    /// `rules` are the record's own. A game that is taken up again waits, if it has clocks.
    pub fn new(rules: &Arc<G>, whole: Record, experience: Arc<Experience>, wake: Waker) -> Self {
        let (record, mut game) = (whole.afresh(Seed(0)), Match::new(rules, whole));
        game.pause_running_clocks();
        let (decision, hints, updates) = Default::default();
        Self { game, record, experience, wake, decision, hints, revision: 0, changes: 0, updates }
    }

    /// Chance and the computer then follow the script, and the people must.
    pub fn with_script(self, script: Vec<String>) -> Self {
        Self { game: self.game.with_script(script), ..self }
    }

    pub fn game(&self) -> &Match<G> {
        &self.game
    }

    pub fn experience(&self) -> &Experience {
        &self.experience
    }

    /// The variant and the players, with no seed and no actions.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// It changes whenever the game does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// As [`Self::revision`], but asides count too.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// Goes on from another position of the same game.
    pub fn replace(&mut self, game: Match<G>) {
        self.game = game;
        self.note_change();
    }

    pub fn submit(&mut self, seat: Seat, command: MatchCommand<G::Action>) -> Result<(), Refusal> {
        let is_aside = self.game.is_aside(seat, &command);
        self.game.submit(seat, command.clone())?;
        self.record.terms = self.game.terms().clone();
        match is_aside {
            true => self.changes += 1,
            false => self.note_change(),
        }
        self.updates.push(if is_aside { Update::Aside } else { Update::Command(command) });
        Ok(())
    }

    pub fn ask_for_rematch(&mut self) {
        self.updates.push(Update::RematchAsked);
    }

    pub fn ask_for_replay(&mut self, start: String) {
        self.updates.push(Update::ReplayAsked(start));
    }

    /// All since the last call, in their order.
    pub fn take_updates(&mut self) -> Vec<Update<G::Action>> {
        take(&mut self.updates)
    }

    /// Takes the next step that needs no person, if it is ready. Returns whether it took one.
    pub fn advance(&mut self) -> bool {
        let MatchStatus { actor, awaiting, is_paused, .. } = self.game.status();
        let commands = match awaiting {
            Awaiting::Landing => vec![MatchCommand::Land],
            Awaiting::Nothing => return false,
            _ if is_paused => return false,
            Awaiting::Deal => vec![MatchCommand::DrawCard],
            _ if let Some(command) = self.game.automatic_command() => vec![command],
            _ if self.is_persons_turn() => return false,
            Awaiting::Card => vec![MatchCommand::DrawCard],
            Awaiting::Throw => vec![MatchCommand::Throw(None)],
            Awaiting::Choice | Awaiting::Answer | Awaiting::Report => {
                self.think();
                let Some(decision) = self.decision.as_ref().and_then(BackgroundTask::result) else {
                    return false;
                };
                decision.clone()
            }
        };
        // Secret plans are made all at once, since the time that they took would tell their number.
        commands.into_iter().all(|command| self.submit(actor, command).is_ok())
    }

    /// Lets the computer begin, if it is to choose. It need not wait for what is still being shown.
    pub fn think(&mut self) {
        let MatchStatus { actor, awaiting, is_paused, .. } = self.game.status();
        let is_asked = matches!(awaiting, Awaiting::Choice | Awaiting::Answer | Awaiting::Report);
        if !is_asked || is_paused || self.decision.is_some() || self.is_persons_turn() {
            return;
        }
        let (player, turn) = (self.record.terms.seats[actor].player, self.revision);
        let style = self.record.terms.opponent(actor).and_then(|opponent| opponent.style);
        let scripted = self.game.scripted_action().filter(|_| awaiting == Awaiting::Choice);
        self.decision =
            Some(self.begin_thinking(actor, move |snapshot, resources| match scripted {
                Some(action) => vec![MatchCommand::Act(action)],
                None => decide(snapshot, player, turn, Resources { style, ..resources }),
            }));
    }

    pub fn is_thinking(&self) -> bool {
        self.decision.as_ref().is_some_and(|decision| decision.result().is_none())
    }

    pub fn stop_thinking(&mut self) {
        self.decision = None;
        self.hints.clear();
    }

    /// For a seat that is choosing.
    pub fn ask_for_hint(&mut self, seat: Seat) {
        if !self.hints.contains_key(&seat) {
            let advise =
                |snapshot: &_, resources: Resources| G::choose(snapshot, Level::ADVISER, resources);
            self.hints.insert(seat, self.begin_thinking(seat, advise));
        }
    }

    /// Once it is ready. One action, or all of a secret plan.
    pub fn take_hint(&mut self, seat: Seat) -> Option<Vec<G::Action>> {
        let advice = self.hints.get(&seat)?.result()?.clone();
        self.hints.remove(&seat);
        Some(advice)
    }

    /// Charges it to every seat that is deciding.
    pub fn pass_time(&mut self, seconds: f64) {
        if self.game.pass_time(seconds) {
            self.note_change();
            self.updates.push(Update::FlagFell);
        }
    }

    pub fn until_flag_falls(&self) -> Option<Duration> {
        let clocks = self.game.clocks();
        let running = self.game.deciding().into_iter().filter(|_| clocks.running.is_some());
        running.filter_map(|seat| clocks.left[seat]).map(Duration::from_secs_f64).min()
    }

    fn is_persons_turn(&self) -> bool {
        let MatchStatus { actor, awaiting, .. } = self.game.status();
        awaiting != Awaiting::Report && self.record.terms.is_person(actor)
    }

    fn note_change(&mut self) {
        self.revision += 1;
        self.changes += 1;
        self.stop_thinking();
    }

    /// `think` is given the seat's own snapshot, and nothing else of the game.
    fn begin_thinking<T: Send + Sync + 'static>(
        &self,
        seat: Seat,
        think: impl FnOnce(&Snapshot<G>, Resources) -> T + Send + 'static,
    ) -> BackgroundTask<T> {
        let (snapshot, seed) = (self.game.snapshot(Viewer::Seat(seat)), self.game.player_seed());
        let (experience, wake) = (self.experience.clone(), self.wake.clone());
        let work = move |stop: &_| think(&snapshot, Resources::new(&experience, seed, stop));
        BackgroundTask::begin_and_wake(work, move || wake())
    }
}

#[cfg(test)]
impl<G: Bot> Director<G> {
    /// For whoever is to act, and for chance too.
    pub fn force(&mut self, text: &str) {
        self.game.force(text);
        self.note_change();
    }
}
