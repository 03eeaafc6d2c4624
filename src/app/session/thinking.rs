//! The computer's thinking, off the main thread: for its own seat, or for a hint.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    CurrentGame, Flow, Intent, Notice, Paused, Scene, Screen, Sitting, Stage,
    background::BackgroundTask,
};
use crate::engine::{
    chess::{
        Action, HeldCard, Side, View,
        ai::{Computer, Decision, Limits},
    },
    computer::Level,
    game::{Named, capitalised},
    matches::LiveGame,
};

/// The computer takes a draw when it stands no better than this, in hundredths of a pawn.
const DRAWISH: i32 = -40;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (drop_stale_thoughts, begin_thinking.run_if(not(resource_exists::<Paused>)), await_thought)
            .chain()
            .in_set(Flow::Session)
            .run_if(in_state(Screen::Game)),
    )
    .add_systems(OnExit(Screen::Game), |mut commands: Commands| {
        commands.remove_resource::<Thinking>()
    })
    .add_observer(ask_for_hint.run_if(in_state(Screen::Game)));
}

/// Removing it stops the search at once.
#[derive(Resource)]
pub struct Thinking {
    thought: BackgroundTask<Decision>,
    /// What it is thinking about.
    view: View,
    pub is_hint: bool,
    /// Once it has made up its mind.
    pub(super) actions: Option<Vec<Action>>,
}

impl Thinking {
    fn begin(game: &LiveGame, limits: Limits, is_hint: bool) -> Self {
        let (rules, situation) = (game.shared_rules(), game.situation());
        let view = situation.view;
        let thought = BackgroundTask::begin(move |stop| {
            Computer::new(rules, limits).decide(&situation, stop)
        });
        Self { thought, view, is_hint, actions: None }
    }
}

fn drop_stale_thoughts(game: Res<LiveGame>, thinking: If<Res<Thinking>>, mut commands: Commands) {
    if game.is_changed()
        && (game.outcome().is_some() || game.view(thinking.view.seat) != thinking.view)
    {
        commands.remove_resource::<Thinking>();
    }
}

fn begin_thinking(
    scene: Scene,
    current: Res<CurrentGame>,
    thinking: Option<Res<Thinking>>,
    mut commands: Commands,
) {
    let player = scene.sitting.game.players[scene.game.position().actor() as usize];
    let has_choice = scene.stage() == Stage::Computer && !scene.game.choices().is_chance();
    if let Some(level) = player.level().filter(|_| has_choice && thinking.is_none()) {
        let clock = current.record.terms.seats[scene.game.position().actor() as usize].clock;
        let share = clock.map_or(Duration::MAX, |clock| Duration::from_secs_f64(clock.left / 40.0));
        let limits =
            Limits { time: level.limits().time.map(|time| time.min(share)), ..level.limits() };
        commands.insert_resource(Thinking::begin(&scene.game, limits, false));
    }
}

fn ask_for_hint(intent: On<Intent>, scene: Scene, mut commands: Commands) {
    if *intent == Intent::Hint && scene.stage() == Stage::Choose {
        commands.insert_resource(Thinking::begin(&scene.game, Level::ADVISER.limits(), true));
    }
}

fn await_thought(
    mut thinking: If<ResMut<Thinking>>,
    game: Res<LiveGame>,
    mut sitting: ResMut<Sitting>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    if thinking.actions.is_some() {
        return;
    }
    redraw.write(RequestRedraw);
    let Some(decision) = thinking.thought.result().cloned() else { return };
    if thinking.is_hint {
        sitting.notice = Some(Notice::Hint(advice(&game, &decision.actions), decision.actions));
        commands.remove_resource::<Thinking>();
    } else {
        thinking.actions = Some(decision.actions);
    }
}

fn advice(game: &LiveGame, actions: &[Action]) -> String {
    let (rules, position) = (game.rules(), game.position());
    let card_name = |card: HeldCard| card.face.name(rules.setup.is_plain);
    let deed = match *actions {
        [] | [Action::Pass] => "let this chance go".into(),
        [Action::Place(..), _, ..] => "take the suggested layout".into(),
        [_, _, ..] => "give the orders that the violet arrows show".into(),
        [Action::Discard(card)] => format!("discard the card of {}", card_name(card)),
        [Action::Swap(card)] => format!("swap the card of {}", card_name(card)),
        [Action::Place(recruit, to)] => format!("put a {} on {to}", recruit.role.name()),
        [action]
            if let Some((step, piece)) =
                action.course().and_then(|step| Some((step, position.mover(step)?))) =>
        {
            let kind = match action {
                Action::Hop(_) => " as a checker",
                _ if step.spends_token => ", and spend a token",
                _ => "",
            };
            format!("move the {} from {} to {}{kind}", piece.role.name(), step.from, step.to)
        }
        [action] => {
            let caption = rules.caption(&game.view(Some(position.actor())), action);
            let place =
                action.named_square().map(|square| format!(" on {square}")).unwrap_or_default();
            format!(
                "choose “{}”{place}",
                caption.unwrap_or_else(|| capitalised(&action.to_string()))
            )
        }
    };
    format!("Hint: {deed}.")
}

/// Whether the computer in this seat agrees to a draw now. It judges by its own view.
pub fn accepts_draw(game: &LiveGame, sitting: &Sitting, seat: Side) -> bool {
    let level = sitting.game.players[seat as usize].level();
    level.is_none_or(|_| Computer::outlook(game.rules(), &game.view(Some(seat)), seat) <= DRAWISH)
}
