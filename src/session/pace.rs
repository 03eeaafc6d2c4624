//! What the table does by itself, each after a pause in which the players can follow it.

use bevy::{prelude::*, window::RequestRedraw};

use super::{Flow, InMotion, Intent, Scene, Screen, Sitting, Stage, Throwing, sitting::Act};
use crate::{chess::Action, play::LiveGame};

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
    mut waited: Local<f32>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let stage = scene.stage();
    let pause = match stage {
        Stage::Dealing => 0.09,
        Stage::HandOver => 0.7,
        Stage::Computer => 0.6,
        Stage::Lost => 1.8,
        _ => return *waited = 0.0,
    };
    redraw.write(RequestRedraw);
    if stage == Stage::Dealing || moving.is_empty() {
        *waited += time.delta_secs();
    }
    if *waited >= pause {
        *waited = 0.0;
        commands.run_system_cached(go_on);
    }
}

fn proceed(intent: On<Intent>, scene: Scene, mut commands: Commands) {
    if *intent == Intent::Proceed
        && matches!(scene.stage(), Stage::Throw | Stage::TurnUp | Stage::Curtain | Stage::Lost)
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
        (Stage::HandOver, _) => {
            return (sitting.viewer, sitting.facing, sitting.is_curtain_down) = (None, side, true);
        }
        (Stage::Curtain, _) => return sitting.hand_over_to(side),
        (_, Some(Action::Roll(_))) => {
            return commands.run_system_cached_with(super::game_dice::throw, None);
        }
        (_, Some(Action::Draw(_))) => game.next_card(),
        _ => game.random_action(),
    };
    if let Some(action) = action {
        commands.queue(Act(action));
    }
}
