use rayon::prelude::*;

use super::*;
use crate::engine::{
    dice::{ChiSquare, Cup, Set, Thrower, Toss, Vector, cup::SECONDS_TO_RETURN},
    game::{GameRng, Purpose, Seed},
};

/// By a toss, or else as the button throws.
#[derive(Clone, Copy)]
enum By {
    Toss(fn(Tray) -> Toss),
    Button(Thrower),
}

const HAND: By = By::Button(Thrower::Hand);
const WEAKEST: By = By::Toss(|_| Toss::weakest());
const HARDEST: By = By::Toss(Toss::hardest);
const THROWERS: [By; 3] = [HAND, By::Button(Thrower::Cup), By::Button(Thrower::Tower)];

fn begin(set: &str, by: By, seed: u64) -> ((Simulation<GameRng>, Throw), Tray) {
    let (set, mut rng) = (set.parse::<Set>().unwrap(), Seed(seed).stream(Purpose::Chance, 0));
    let tray = if let By::Button(thrower) = by { thrower } else { Thrower::Hand }.tray(set.room());
    let launch = match by {
        By::Toss(toss) => toss(tray).into(),
        By::Button(thrower) => thrower.launch(tray, &mut rng),
    };
    (Simulation::of_roll(Tally::new(&set, &[]), tray, launch, rng), tray)
}

fn throw(set: &str, by: By, seed: u64) -> (Throw, Tray) {
    let (beginning, tray) = begin(set, by, seed);
    (Throw::finish(beginning), tray)
}

#[test]
fn one_seed_gives_one_throw() {
    assert_eq!(throw("3d6", HAND, 7), throw("3d6", HAND, 7));
    assert_ne!(throw("3d6", HAND, 7), throw("3d6", HAND, 8));
}

#[test]
fn even_a_bare_drop_is_fair() {
    for (die, sides, throws) in [("d20", 20, 2000), ("d10", 10, 1000), ("d4", 4, 500)] {
        let faces: Vec<_> = (0..throws)
            .into_par_iter()
            .map(|seed| throw(die, WEAKEST, seed).0.faces()[0])
            .collect();
        let counts: Vec<_> = (0..sides)
            .map(|face| faces.iter().filter(|&&top| top == face).count() as u64)
            .collect();
        assert!(ChiSquare::of_uniform(&counts).p() > 0.001, "{die}: {counts:?}");
    }
}

#[test]
fn a_hundred_dice_at_full_force_all_end_flat_in_the_tray() {
    let (throw, tray) = throw("25d6+25d8+25d12+25d20", HARDEST, 1);
    assert_eq!(throw.escaped(tray), 0);
    assert!(throw.leans().all(|lean| lean <= 2.0));
}

#[test]
fn a_throw_in_parts_is_the_same_as_a_whole_one() {
    let set = "3d4!>2+3d10r<5+d%+4dF";
    for by in THROWERS {
        let ((mut simulation, mut joined), _) = begin(set, by, 2);
        while !joined.is_whole {
            let mut part = Throw::default();
            simulation.advance(7, &mut part);
            joined.join(part);
        }
        assert!(joined.readings.len() > 1 && joined == throw(set, by, 2).0);
    }
}

#[test]
fn each_die_of_a_set_may_end_in_any_quarter_of_the_tray() {
    let mut counts = [[0; 4]; 6];
    for seed in 0..150 {
        let (throw, _) = throw("d4+d6+d8+d10+d12+d20", HAND, seed);
        for (die, counts) in counts.iter_mut().enumerate() {
            let end = throw.pose(die, f32::MAX).translation;
            counts[usize::from(end.x > 0.0) + 2 * usize::from(end.z > 0.0)] += 1;
        }
    }
    assert!(counts.as_flattened().iter().all(|&count| count >= 15), "{counts:?}");
}

#[test]
fn a_full_cup_or_tower_leaves_every_die_flat_in_the_tray() {
    for (by, count) in itertools::iproduct!(THROWERS, [1, 2, 4, 8, 9, 18, Thrower::MOST_DICE]) {
        let (throw, tray) = throw(&format!("{count}d20"), by, 1);
        assert!(throw.escaped(tray) == 0 && throw.leans().all(|lean| lean <= 2.0), "{count}");
    }
}

#[test]
fn dice_leave_the_cup_by_its_mouth() {
    for (count, seed) in itertools::iproduct!([1, 6, 12, Thrower::MOST_DICE], 0..8) {
        let (throw, _) = throw(&format!("{count}d12"), By::Button(Thrower::Cup), seed);
        let empty = throw.cup.len() as f32 * STEP - SECONDS_TO_RETURN;
        let (cup, shape) = (throw.cup_pose(empty).unwrap(), Cup::for_dice(count));
        let within = |die| cup.inverse() * throw.pose(die, empty).translation;
        assert!(!(0..count).any(|die| shape.holds(within(die))), "{count} dice, seed {seed}");
    }
}

#[test]
fn a_die_that_has_been_read_keeps_its_face_unless_it_is_called_again() {
    for seed in 0..20 {
        let (throw, tray) = throw("3d6r1!>=5", HAND, seed);
        let rounds = throw.calls.chunk_by(|one, other| one.0 == other.0);
        assert_eq!(rounds.clone().count() + 1, throw.readings.len());
        for (faces, calls) in throw.readings.windows(2).zip(rounds) {
            let is_called = |die| calls.iter().any(|&(_, call)| call == Call::Again(die));
            assert!(
                (0..faces[0].len()).all(|die| is_called(die) || faces[0][die] == faces[1][die])
            );
        }
        let faces = throw.faces();
        assert!(throw.escaped(tray) == 0 && !faces.contains(&0));
        assert_eq!(faces.len(), 3 + faces.iter().filter(|&&face| face >= 4).count());
    }
}

#[test]
fn dice_that_are_poured_in_all_end_flat_in_the_tray() {
    let (throw, tray) = throw("60d4+60d6+60d10", HAND, 1);
    assert!(throw.entrances[0].time == 0.0 && throw.entrances[179].time > 0.5);
    assert!(throw.escaped(tray) == 0 && throw.leans().all(|lean| lean <= 2.0));
}

#[test]
fn a_senseless_fling_is_still_a_throw() {
    let tosses: [fn(Tray) -> Toss; 2] = [
        |_| Toss { from: Vector::NAN, velocity: Vector::NAN },
        |_| Toss { from: Vector::splat(1e30), velocity: Vector::splat(1e30) },
    ];
    for toss in tosses {
        let (throw, tray) = throw("2d12", By::Toss(toss), 1);
        assert_eq!(throw.escaped(tray), 0);
    }
}

#[test]
fn a_replay_lands_on_its_recorded_faces_with_no_late_turn() {
    for solid in Solid::ALL {
        let (free, _) = throw(&format!("d{}", solid.sides()), HAND, 3);
        for face in 0..solid.sides() {
            let replay = free.clone().landing_on(&[face]);
            assert_eq!(replay.faces(), [face]);
            let turn =
                |step| free.pose_at(0, step).rotation.inverse() * replay.pose_at(0, step).rotation;
            assert!((0..=free.last_step()).all(|step| turn(step).dot(turn(0)).abs() > 0.99999));
        }
    }
}

#[test]
fn impacts_tell_felt_from_wall_from_die() {
    use crate::engine::dice::Surface::*;
    let surfaces = |(throw, _): (Throw, _)| {
        [Felt, Wall, Die]
            .map(|surface| throw.impacts.iter().any(|impact| impact.surface == surface))
    };
    assert_eq!(surfaces(throw("d6", WEAKEST, 1)), [true, false, false]);
    assert_eq!(surfaces(throw("8d6", HARDEST, 1)), [true, true, true]);
}
