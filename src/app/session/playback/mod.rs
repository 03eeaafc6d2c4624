//! Reading a recorded game: stepping through it and its variations, by hand or by itself.

mod bridge;
mod chess;
mod headline;
mod outline;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use bevy::{prelude::*, window::RequestRedraw};

pub use headline::Headline;
pub use outline::{Outline, Row, START, Step, StepId};

use super::{
    Begin, CurrentGame, Flow, HistoryCommand, InMotion, Intent, Screen, bridge::Party,
    current::hold, history,
};
use crate::engine::{
    computer::Player,
    matches::bridge::LiveRubber,
    storage::{Record, Replayed, Secrecy},
};

const SECONDS_A_STEP: f32 = 0.9;
const LETTERS_READ_A_SECOND: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    let is_running = resource_exists::<Autoplay>.and_then(not(in_state(Screen::Menu)));
    app.add_systems(Update, step_on.in_set(Flow::Session).run_if(is_running))
        .add_observer(toggle_autoplay.run_if(is_reading));
}

pub fn is_reading(current: Option<Res<CurrentGame>>) -> bool {
    current.is_some_and(|current| current.playback.is_some())
}

#[derive(Clone)]
pub struct Playback {
    /// As its file has it.
    pub record: Arc<Record>,
    pub headline: Headline,
    pub outline: Arc<Outline>,
    pub at: StepId,
}

/// While this exists, the record plays itself.
#[derive(Resource, Default)]
pub struct Autoplay {
    waited: f32,
}

impl CurrentGame {
    /// At its start, with every hand on show.
    pub fn reading(game: Replayed) -> Self {
        let (headline, outline) = (Headline::of(&game), Arc::new(Outline::of(&game)));
        let mut shown =
            Record { actions: outline.actions_to(START), ..game.record.afresh(game.record.seed) };
        shown.terms.secrecy = Secrecy::Open;
        for seat in &mut shown.terms.seats {
            (seat.player, seat.clock) = (Player::Human, None);
        }
        let playback = Playback { record: game.record.into(), headline, outline, at: START };
        Self { playback: Some(playback), ..Self::unsaved(shown) }
    }
}

impl Playback {
    pub fn step(&self) -> &Step {
        &self.outline.steps[self.at]
    }

    pub(super) fn goal(&self, travel: HistoryCommand) -> Option<StepId> {
        let goal = match travel {
            HistoryCommand::First => Some(START),
            HistoryCommand::Back => Some(self.step().previous),
            HistoryCommand::Forward => self.step().next,
            HistoryCommand::Last => Some(self.outline.end_of_line(self.at)),
            HistoryCommand::To(step) => Some(step).filter(|&step| step < self.outline.steps.len()),
            HistoryCommand::Deeper => self.outline.alternative(self.at),
            HistoryCommand::Shallower => self.step().fork,
            HistoryCommand::Undo
            | HistoryCommand::Redo
            | HistoryCommand::PlayOn
            | HistoryCommand::Pause => None,
        };
        goal.filter(|&goal| goal != self.at)
    }

    /// A game of the players' own, that goes on from this step.
    fn branch(&self) -> Record {
        let mut record = Record::clone(&self.record);
        record.follow(self.outline.actions_to(self.at), None);
        history::reopen(&mut record);
        record.branch();
        record.seeded()
    }
}

pub(super) fn travel(world: &mut World, mut current: CurrentGame, travel: HistoryCommand) {
    let Some(playback) = &mut current.playback else { return };
    if travel == HistoryCommand::PlayOn {
        return Begin(CurrentGame::new(playback.branch())).apply(world);
    }
    let Some(goal) = playback.goal(travel) else { return };
    let is_next = goal != START && playback.outline.steps[goal].previous == playback.at;
    playback.at = goal;
    let (actions, has_actions) =
        (playback.outline.actions_to(goal), !playback.step().actions.is_empty());
    let shown = std::mem::replace(&mut current.record.actions, actions).len();
    history::show(world, current, is_next.then_some(shown));
    hold(world, true);
    leave_last_trick_lying(world, has_actions);
}

/// The card that completes a trick is seen in the middle, and the next step gathers it.
fn leave_last_trick_lying(world: &mut World, has_acted: bool) {
    let Some(rubber) = world.get_resource::<LiveRubber>() else { return };
    let (deal, last) = (&rubber.on_table().deal, rubber.actions().last());
    let is_full =
        deal.trick().is_empty() && matches!(last, Some(crate::engine::bridge::Action::Play(_)));
    let gathered = deal.takers.len() - usize::from(is_full && has_acted);
    world.resource_mut::<Party>().gathered = gathered;
}

fn toggle_autoplay(
    intent: On<Intent>,
    current: Res<CurrentGame>,
    autoplay: Option<Res<Autoplay>>,
    mut commands: Commands,
) {
    match *intent {
        Intent::Proceed if autoplay.is_none() => {
            if !current.may(HistoryCommand::Forward) {
                commands.insert_resource(HistoryCommand::First);
            }
            commands.init_resource::<Autoplay>();
            commands.write_message(RequestRedraw);
        }
        Intent::Proceed | Intent::Cancel | Intent::HistoryCommand(_) => {
            commands.remove_resource::<Autoplay>()
        }
        _ => {}
    }
}

fn step_on(
    current: Res<CurrentGame>,
    time: Res<Time>,
    moving: Query<(), With<InMotion>>,
    mut autoplay: ResMut<Autoplay>,
    mut commands: Commands,
) {
    commands.write_message(RequestRedraw);
    let step = current.playback.as_ref().map(Playback::step);
    let Some(step) = step.filter(|step| step.next.is_some()) else {
        return commands.remove_resource::<Autoplay>();
    };
    let letters: usize = step.comments.iter().map(String::len).sum();
    autoplay.waited += if moving.is_empty() { time.delta_secs() } else { 0.0 };
    if autoplay.waited >= SECONDS_A_STEP + letters as f32 / LETTERS_READ_A_SECOND {
        autoplay.waited = 0.0;
        commands.insert_resource(HistoryCommand::Forward);
    }
}
