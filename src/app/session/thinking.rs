//! The computer's thinking, off the main thread: for its own seat, or for a hint.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    Control, CurrentGame, Flow, Hosted, Learnt, Notice, Screen, Stage, Submit, Table,
    background::BackgroundTask,
    current::ClearTable,
    live::{Host, LiveMatch},
    pace::Frozen,
};
use crate::engine::{
    computer::{Level, Thinker, decide},
    game::Seat,
    matches::{Awaiting, MatchCommand, MatchStatus, Snapshot, Viewer},
};

pub(super) fn plugin<G: Hosted>(app: &mut App) {
    let begin = begin_thinking::<G>.run_if(not(resource_exists::<Frozen>));
    let think = (drop_stale_thought::<G>, begin, await_thought::<G>).chain();
    app.add_systems(Update, think.in_set(Flow::Session).run_if(in_state(Screen::Game)))
        .add_systems(OnExit(Screen::Game), stop_thinking::<G>)
        .add_observer(|_: On<ClearTable>, commands: Commands| stop_thinking::<G>(commands))
        .add_observer(ask_for_hint::<G>.run_if(in_state(Screen::Game)));
}

/// Removing it stops the search at once.
#[derive(Resource)]
pub struct Thinking<G: Hosted> {
    task: BackgroundTask<Vec<MatchCommand<G::Action>>>,
    seat: Seat,
    /// It is stale once the match has carried out any more than so many.
    commands: u64,
    is_hint: bool,
}

impl<G: Hosted> Thinking<G> {
    /// `think` is given the seat's own snapshot, and nothing else of the game.
    fn begin(
        live: &LiveMatch<G>,
        learnt: &Learnt,
        seat: Seat,
        think: impl FnOnce(&Snapshot<G>, Thinker) -> Vec<MatchCommand<G::Action>> + Send + 'static,
    ) -> Self {
        let snapshot = live.game.snapshot(Viewer::Seat(seat));
        let (experience, seed) = (learnt.0.clone(), live.game.player_seed());
        let task = BackgroundTask::begin(move |stop| {
            think(&snapshot, Thinker::new(&experience, seed, stop))
        });
        Self { task, seat, commands: live.commands, is_hint: false }
    }

    pub(super) fn has_decided(&self) -> bool {
        !self.is_hint && self.task.result().is_some()
    }
}

fn acts<A>(actions: impl IntoIterator<Item = A>) -> Vec<MatchCommand<A>> {
    actions.into_iter().map(MatchCommand::Act).collect()
}

fn stop_thinking<G: Hosted>(mut commands: Commands) {
    commands.remove_resource::<Thinking<G>>();
}

fn drop_stale_thought<G: Hosted>(
    live: If<Res<LiveMatch<G>>>,
    thinking: If<Res<Thinking<G>>>,
    current: Res<CurrentGame>,
    commands: Commands,
) {
    if thinking.commands != live.commands || !current.is_running() {
        stop_thinking::<G>(commands);
    }
}

/// It need not wait for what the table is still showing.
fn begin_thinking<G: Hosted>(
    live: If<Res<LiveMatch<G>>>,
    current: Res<CurrentGame>,
    learnt: Res<Learnt>,
    thinking: Option<Res<Thinking<G>>>,
    mut commands: Commands,
) {
    let MatchStatus { actor, awaiting, .. } = current.status;
    let is_asked = matches!(awaiting, Awaiting::Choice | Awaiting::Answer);
    if !is_asked || thinking.is_some() || current.is_person(actor) || !current.is_running() {
        return;
    }
    let player = current.record.terms.seats[actor].player;
    let scripted = current.scripted_action();
    let (scripted, turn) = (scripted.filter(|_| awaiting == Awaiting::Choice), live.commands);
    commands.insert_resource(Thinking::begin(&live, &learnt, actor, move |snapshot, thinker| {
        match scripted {
            Some(text) => acts(text.parse().ok()),
            None => decide(snapshot, player, turn, thinker),
        }
    }));
}

fn ask_for_hint<G: Hosted>(
    control: On<Control>,
    table: If<Table<G>>,
    live: If<Res<LiveMatch<G>>>,
    learnt: Res<Learnt>,
    mut commands: Commands,
) {
    if *control == Control::Hint && table.stage() == Stage::Choose && table.current.lesson.is_none()
    {
        let thinking = Thinking::begin(&live, &learnt, table.actor(), move |snapshot, thinker| {
            acts(G::choose(snapshot, Level::ADVISER, thinker))
        });
        commands.insert_resource(Thinking { is_hint: true, ..thinking });
    }
}

fn await_thought<G: Hosted>(
    mut thinking: If<ResMut<Thinking<G>>>,
    mut both: ParamSet<(Table<G>, Host<G>)>,
    mut commands: Commands,
) {
    thinking.task.poll();
    let Some(decision) = thinking.task.result() else {
        commands.write_message(RequestRedraw);
        return;
    };
    if thinking.is_hint {
        let action = |command: &MatchCommand<_>| match *command {
            MatchCommand::Act(action) => Some(action),
            _ => None,
        };
        let actions: Vec<G::Action> = decision.iter().filter_map(action).collect();
        let notice =
            Notice::Hint(say!("thinking-hint-advice", advice = G::advice(&both.p0(), &actions)));
        let mut host = both.p1();
        (host.session.notice, host.shown.advice) = (Some(notice), actions);
        stop_thinking::<G>(commands);
    }
}

/// Secret plans are made all at once, since the time that they took would tell their number.
pub(super) fn play_decision<G: Hosted>(
    thinking: If<Res<Thinking<G>>>,
    live: Res<LiveMatch<G>>,
    mut commands: Commands,
) {
    let decision = thinking.task.result().filter(|_| thinking.commands == live.commands);
    for command in decision.into_iter().flatten().cloned() {
        commands.trigger(Submit::<G> { seat: thinking.seat, command });
    }
    stop_thinking::<G>(commands);
}
