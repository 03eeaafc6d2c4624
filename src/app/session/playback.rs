//! Reading a recorded game: stepping through it and its variations, by hand or by itself.

use std::sync::Arc;

use super::{Arrival, live::Host, prelude::*};
use crate::engine::{
    matches::Match,
    storage::{Headline, Outline, Replayed, START, Step, StepId},
};

const SECONDS_A_STEP: f32 = 0.9;
const LETTERS_READ_A_SECOND: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    let is_running = resource_exists::<Autoplay>.and_then(not(in_state(Screen::Menu)));
    app.add_systems(Update, step_on.in_set(Flow::Session).run_if(is_running))
        .add_observer(toggle_autoplay.run_if(is_reading))
        .add_observer(toggle_review)
        .add_observer(clear::<Autoplay>);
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
    /// Whether the table stands within the next step, such as between a throw and its move.
    is_midway: bool,
    /// Whether the computer's review has been asked for.
    pub is_reviewed: bool,
}

/// Asks for the computer's review of the record, or puts it away.
#[derive(Event)]
pub struct ToggleReview;

/// While this exists, the record plays itself.
#[derive(Resource, Default)]
pub struct Autoplay {
    waited: f32,
}

impl NewGame {
    /// At its start, with every hand on show.
    pub fn reading(game: Replayed) -> Self {
        let (headline, outline) = (Headline::of(&game), Arc::new(Outline::of(&game)));
        let shown = outline.reading_at(&game.record, START);
        let record = game.record.into();
        let playback =
            Playback { record, headline, outline, at: START, is_midway: false, is_reviewed: false };
        Self { playback: Some(playback), ..Self::unsaved(shown) }
    }
}

impl Playback {
    pub fn step(&self) -> &Step {
        &self.outline.steps[self.at]
    }

    pub(super) fn goal(&self, travel: HistoryCommand) -> Option<StepId> {
        let goal = match travel {
            HistoryCommand::Look(Look::First) => Some(START),
            HistoryCommand::Look(Look::At(actions)) => {
                return Some(self.outline.step_after(actions));
            }
            HistoryCommand::Look(Look::Back) if self.is_midway => Some(self.at),
            HistoryCommand::Look(Look::Back) => Some(self.step().previous),
            HistoryCommand::Look(Look::Forward) => self.step().next,
            HistoryCommand::Look(Look::Last) => Some(self.outline.end_of_line(self.at)),
            HistoryCommand::To(step) => Some(step).filter(|&step| step < self.outline.steps.len()),
            HistoryCommand::Deeper => self.outline.alternative(self.at),
            HistoryCommand::Shallower => self.step().fork,
            _ => None,
        };
        goal.filter(|&goal| goal != self.at || self.is_midway)
    }
}

pub(super) fn travel<G: TableGame>(host: &mut Host<G>, command: HistoryCommand) {
    let Some(playback) = &mut host.current.playback else { return };
    let (outline, whole) = (playback.outline.clone(), playback.record.clone());
    if command == HistoryCommand::PlayOn {
        return host.commands.queue(NewGame::saved(outline.branch_at(&whole, playback.at)));
    }
    let Some(goal) = playback.goal(command) else { return };
    let step = &outline.steps[goal];
    let is_next = goal != START && step.previous == playback.at;
    let mut shown = outline.reading_at(&whole, goal);
    (playback.at, playback.is_midway) = (goal, false);
    if let HistoryCommand::Look(Look::At(actions)) = command
        && actions > shown.plies()
    {
        (shown, playback.is_midway) = (whole.reading_after(actions), true);
    }
    let is_step = step.has_actions() && !playback.is_midway;
    host.live.director.replace(Match::new(&host.shown.rules, shown));
    host.jump(if is_step { Arrival::Step } else { Arrival::Jump }, is_next);
    // Any step by hand stops it.
    host.commands.remove_resource::<Autoplay>();
}

fn toggle_review(_: On<ToggleReview>, mut current: If<ResMut<CurrentGame>>) {
    if let Some(playback) = &mut current.playback {
        playback.is_reviewed ^= true;
    }
}

fn toggle_autoplay(
    control: On<Control>,
    current: Res<CurrentGame>,
    autoplay: Option<Res<Autoplay>>,
    mut commands: Commands,
) {
    match *control {
        Control::Proceed if autoplay.is_none() => {
            if !current.may(HistoryCommand::Look(Look::Forward)) {
                commands.trigger(HistoryCommand::Look(Look::First));
            }
            commands.init_resource::<Autoplay>();
            commands.write_message(RequestRedraw);
        }
        Control::Proceed | Control::Cancel => commands.remove_resource::<Autoplay>(),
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
    let letters: usize = step.comments.iter().map(|it| it.english().len()).sum();
    autoplay.waited += if moving.is_empty() { time.delta_secs() } else { 0.0 };
    if autoplay.waited >= SECONDS_A_STEP + letters as f32 / LETTERS_READ_A_SECOND {
        commands.trigger(HistoryCommand::Look(Look::Forward));
        commands.init_resource::<Autoplay>();
    }
}
