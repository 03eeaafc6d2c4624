//! What the table does by itself, each after a pause in which the players can follow it.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    Cue, CurrentGame, Flow, InMotion, Intent, Scene, Screen, Shuffle, Sitting, Stage, Thinking,
    Throwing, acting::Act, drafting, options::afterthought,
};
use crate::{
    app::art::sounds::Sound,
    engine::{
        chess::{Action, Side},
        matches::LiveGame,
        storage::Secrecy,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        wait_then_go_on
            .in_set(Flow::Session)
            .run_if(in_state(Screen::Game))
            .run_if(not(resource_exists::<Paused>)),
    )
    .add_observer(proceed.run_if(in_state(Screen::Game)));
}

/// While this exists, the table does nothing by itself.
#[derive(Resource)]
pub struct Paused;

fn wait_then_go_on(
    scene: Scene,
    time: Res<Time>,
    moving: Query<(), With<InMotion>>,
    thinking: Option<Res<Thinking>>,
    mut waited: Local<f32>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let stage = scene.stage();
    let has_people = Side::ALL.into_iter().any(|side| scene.sitting.is_human(side));
    let pause = match stage {
        Stage::Answering => 0.0,
        Stage::Shuffling | Stage::Dealing => 0.09,
        Stage::HandOver => 0.7,
        // Declining an afterthought is nothing to watch.
        Stage::Computer if scene.game.choices().actions.last() == Some(&Action::Pass) => 0.0,
        Stage::Computer => 0.6,
        Stage::Lost => 1.8,
        Stage::Review if !has_people => 2.5,
        _ => return *waited = 0.0,
    };
    redraw.write(RequestRedraw);
    if stage == Stage::Dealing || moving.is_empty() {
        *waited += time.delta_secs();
    }
    let is_undecided =
        thinking.is_some_and(|thinking| !thinking.is_hint && thinking.actions.is_none());
    if *waited >= pause && !is_undecided {
        *waited = 0.0;
        commands.run_system_cached(go_on);
    }
}

fn proceed(intent: On<Intent>, scene: Scene, mut commands: Commands) {
    use Stage::*;
    if *intent == Intent::Proceed
        && matches!(scene.stage(), Throw | TurnUp | Curtain | Lost | Review)
    {
        commands.run_system_cached(go_on);
    }
}

fn go_on(
    game: Res<LiveGame>,
    mut sitting: ResMut<Sitting>,
    throwing: Res<Throwing>,
    mut commands: Commands,
) {
    let side = game.position().turn;
    let action = match (Stage::of(&game, &sitting, &throwing), game.choices().actions.first()) {
        (Stage::Shuffling, _) => {
            sitting.shuffle = sitting.shuffle.and_then(Shuffle::next);
            if sitting.shuffle == Some(Shuffle::Riffled) {
                commands.write_message(Cue::from(Sound::Shuffle));
            }
            return;
        }
        (Stage::Review, _) => return (sitting.has_reviewed, sitting.notice) = (true, None),
        (Stage::HandOver, _) if sitting.game.secrecy == Secrecy::Curtain => {
            return (sitting.viewer, sitting.facing, sitting.is_curtain_down) = (None, side, true);
        }
        (Stage::HandOver | Stage::Curtain, _) => return sitting.hand_over_to(side),
        (Stage::Answering, _) => afterthought(&game, &sitting),
        (_, Some(Action::Roll(_) | Action::Pips(_))) => {
            return commands.run_system_cached_with(super::game_dice::throw, None);
        }
        (_, Some(Action::DrawCard(_))) => game.next_card(),
        (Stage::Lost, _) => Some(Action::Pass),
        _ => return commands.queue(play_for_computer),
    };
    if let Some(action) = action {
        commands.queue(Act(action));
    }
}

/// Secret plans are made all at once, since the time that they took would tell their number.
fn play_for_computer(world: &mut World) {
    let scripted = world.get_resource::<CurrentGame>().and_then(CurrentGame::scripted);
    if let Some(action) = scripted.and_then(|text| text.parse().ok()) {
        return Act(action).apply(world);
    }
    let seat = world.resource::<LiveGame>().position().actor();
    if world.resource::<Sitting>().game.players[seat as usize].level().is_none() {
        return play_at_random(world);
    }
    let decided =
        world.get_resource_mut::<Thinking>().and_then(|mut thinking| thinking.actions.take());
    if let Some(actions) = decided {
        world.remove_resource::<Thinking>();
        actions.into_iter().for_each(|action| Act(action).apply(world));
    }
}

fn play_at_random(world: &mut World) {
    drafting::suggest(world, world.resource::<Sitting>().game.seed);
    while let Some(action) = world.resource::<LiveGame>().random_action() {
        Act(action).apply(world);
        if world.resource::<LiveGame>().draft().is_empty() {
            break;
        }
    }
}
