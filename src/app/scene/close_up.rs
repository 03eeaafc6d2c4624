//! The camera's own moves: a sweep as a game opens, and a close-up of what decides it. Any press
//! cuts them short, and reduced motion and the flat view have none.

use bevy::post_process::dof::DepthOfField;

use super::{Framing, TableCamera};
use crate::app::session::{Frozen, Presses, Quality, prelude::*};

pub(super) fn plugin(app: &mut App) {
    let is_allowed =
        |settings: Res<Settings>, screen: Res<State<Screen>>, framing: Res<Framing>| {
            may_move_by_itself(&settings, &screen, &framing)
        };
    let is_free = not(resource_exists::<Frozen>);
    app.add_observer(begin_close_up.run_if(is_allowed.and_then(is_free)))
        .add_systems(OnEnter(Screen::Game), begin_sweep.run_if(not(resource_exists::<Frozen>)))
        .add_systems(Update, (end_moves.in_set(Flow::Begin), pull_focus.after(Flow::Table)));
}

pub(super) fn may_move_by_itself(settings: &Settings, screen: &Screen, framing: &Framing) -> bool {
    *screen == Screen::Game && !settings.reduces_motion && !framing.is_flat
}

/// Asks the camera to come close. It takes the place of any that is being held.
#[derive(Event, Clone)]
pub struct CloseUp {
    /// All of these fill the picture.
    pub points: Vec<Vec3>,
    pub seconds: f32,
}

/// The table waits for it, as for anything that moves.
#[derive(Component)]
#[require(InGame, InMotion)]
pub(super) struct Held(pub CloseUp);

fn begin_close_up(close_up: On<CloseUp>, held: Option<Single<&mut Held>>, mut commands: Commands) {
    match held {
        Some(mut held) => held.0 = close_up.clone(),
        None => _ = commands.spawn(Held(close_up.clone())),
    }
}

fn begin_sweep(current: If<Res<CurrentGame>>, camera: Option<Single<&mut TableCamera>>) {
    let is_new = current.status.turns.iter().all(|&turns| turns == 0) && current.slot.is_some();
    camera.into_iter().filter(|_| is_new).for_each(|mut camera| camera.sweep());
}

fn end_moves(
    mut all: Query<(Entity, &mut Held)>,
    mut camera: Single<&mut TableCamera>,
    (presses, time): (Presses, Res<Time>),
    mut commands: Commands,
) {
    if presses.any() && (camera.is_sweeping() || !all.is_empty()) {
        camera.cut();
    }
    for (entity, mut held) in &mut all {
        commands.write_message(RequestRedraw);
        held.0.seconds -= time.delta_secs();
        if held.0.seconds <= 0.0 || presses.any() {
            commands.entity(entity).despawn();
        }
    }
}

/// At High quality, a close-up has shallow focus.
fn pull_focus(
    camera: Single<(Entity, &TableCamera, Has<DepthOfField>)>,
    held: Query<(), With<Held>>,
    (quality, framing): (Res<Quality>, Res<Framing>),
    mut commands: Commands,
) {
    let (entity, camera, is_shallow) = *camera;
    if *quality == Quality::High && (framing.is_shallow || !held.is_empty()) {
        commands.entity(entity).insert(DepthOfField {
            focal_distance: camera.distance(),
            // Bevy takes a square for a metre, so no real aperture would blur anything.
            aperture_f_stops: 0.03,
            max_circle_of_confusion_diameter: 18.0,
            ..default()
        });
    } else if is_shallow {
        commands.entity(entity).remove::<DepthOfField>();
    }
}
