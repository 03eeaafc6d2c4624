//! The end of a game, as a scene: the last move finishes, the result is given, and a room of
//! people sees the turning point again.

use super::{
    history::look_back,
    live::Host,
    pace::{Frozen, Presses},
    prelude::*,
};

const SECONDS_AFTER_LAST_MOVE: f32 = 0.4;
const SECONDS_OF_RESULT: f32 = 3.0;
const SECONDS_BEFORE_TURNING_POINT: f32 = 1.2;
const SECONDS_AFTER_TURNING_POINT: f32 = 2.5;

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    let direct = direct::<G>.run_if(is_playing::<G>).run_if(not(resource_exists::<Frozen>));
    app.add_systems(Update, direct.in_set(Flow::Session));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EndingScene {
    LastMove,
    Result,
    /// The table stands before the turning point, which ends after so many actions.
    Before(usize),
    After,
}

fn direct<G: TableGame>(
    mut host: Host<G>,
    (time, settings, presses): (Res<Time>, Res<Settings>, Presses),
    moving: Query<(), With<InMotion>>,
    mut waited: Local<f32>,
) {
    let Some(scene) = host.current.ending else { return *waited = 0.0 };
    host.commands.write_message(RequestRedraw);
    if moving.is_empty() {
        *waited += time.delta_secs();
    }
    let pause = match scene {
        EndingScene::LastMove => SECONDS_AFTER_LAST_MOVE,
        EndingScene::Result => SECONDS_OF_RESULT,
        EndingScene::Before(_) => SECONDS_BEFORE_TURNING_POINT,
        EndingScene::After => SECONDS_AFTER_TURNING_POINT,
    };
    // The press that has ended the game skips nothing.
    let is_skipped = presses.any() && *waited > time.delta_secs();
    if *waited < pause && !is_skipped {
        return;
    }
    *waited = 0.0;
    host.current.ending = match scene {
        EndingScene::LastMove => {
            host.commands.write_message(Cue::from(Sound::End));
            let has_room =
                host.current.is_of_evening || host.current.record.terms.people().count() > 1;
            let replays = has_room && host.current.slot.is_some() && !settings.reduces_motion;
            replays.then_some(EndingScene::Result)
        }
        EndingScene::Result if is_skipped => None,
        EndingScene::Result => {
            let director = &host.live.director;
            let finished = director.game().finished();
            finished.and_then(|game| G::turning_point(&game, director.experience())).map(|turn| {
                look_back(&mut host, Look::At(turn.start));
                EndingScene::Before(turn.end)
            })
        }
        EndingScene::Before(end) if !is_skipped => {
            look_back(&mut host, Look::At(end));
            Some(EndingScene::After)
        }
        _ => {
            look_back(&mut host, Look::Last);
            None
        }
    };
}
