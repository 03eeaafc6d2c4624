use std::time::Duration;

use bevy::{ecs::system::RunSystemOnce, time::TimeUpdateStrategy};

use super::*;
use crate::engine::{
    dice::Marks,
    game::{Purpose, Seed},
};

/// The faces of one seeded throw, and the seconds on screen until they were told.
fn throw_at(frames_a_second: u32, speed: Speed) -> (Vec<usize>, f32) {
    let frame = Duration::from_secs(1) / frames_a_second;
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, plugin)).add_message::<Cue>().add_message::<RequestRedraw>();
    app.insert_resource(Settings { speed, ..default() })
        .insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    let dice = [0, 1, 2].map(|index| {
        app.world_mut()
            .spawn(PhysicalDie::new(index, Solid::Dodecahedron, Faces::Numbered(Marks::Plain)))
            .id()
    });
    let launch = |mut throwing: ResMut<Throwing>, dice: Query<(Entity, &PhysicalDie)>| {
        let tally = Tally::new(&"3d12".parse().unwrap(), &[]);
        throwing.launch(&dice, tally, None, Seed(5).stream(Purpose::Chance, 0));
    };
    app.update();
    app.world_mut().run_system_once(launch).unwrap();

    let mut seconds = 0.0;
    loop {
        app.update();
        let throwing = app.world().resource::<Throwing>();
        let is_shown = throwing.flight.as_ref().is_some_and(|flight| flight.throw.is_whole);
        seconds += if is_shown { frame.as_secs_f32() } else { 0.0 };
        let told: Vec<_> =
            dice.iter().filter_map(|&die| app.world().get::<PhysicalDie>(die)?.top).collect();
        if throwing.is_resting() {
            return (told, seconds);
        }
        assert!(told.is_empty(), "a face was told before the dice rested");
    }
}

#[test]
fn one_seed_gives_one_result_at_any_frame_rate_and_speed() {
    let (faces, _) = throw_at(60, Speed::Full);
    assert_eq!(faces.len(), 3);
    for (speed, _) in Speed::all() {
        for frames_a_second in [5, 30, 144] {
            assert_eq!(throw_at(frames_a_second, speed).0, faces, "{speed:?} at {frames_a_second}");
        }
    }
}

#[test]
fn a_quick_throw_is_shown_within_a_second_and_an_instant_one_in_a_frame() {
    let [full, quick, instant] = Speed::all().map(|(speed, _)| throw_at(100, speed).1);
    assert!(
        full > 1.0 && (0.8..1.0).contains(&quick) && instant < 0.015,
        "{full} {quick} {instant}"
    );
}
