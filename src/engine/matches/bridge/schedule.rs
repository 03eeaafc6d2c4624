//! Turns a variant's hooks into the systems of a schedule.

use bevy_ecs::prelude::*;

use crate::engine::{
    bridge::{Phase, Ruleset},
    game::Game,
    matches::{InProgress, hook_systems, new_schedule},
};

type Bridge = InProgress<Ruleset>;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Part {
    Apply(Phase),
    Offer,
}

pub fn build(rules: &Ruleset) -> Schedule {
    let (mut schedule, parts) = (new_schedule(), Phase::ALL.map(Part::Apply));
    for (phase, next) in Phase::ALL.into_iter().zip(parts[1..].iter().chain([&Part::Offer])) {
        let is_due = move |game: Res<Bridge>| phase.is_due(&game.change);
        let systems = hook_systems(rules.hooks.of(phase), |hook, game: &mut Bridge| {
            hook(&game.rules.setup, &mut game.change)
        });
        schedule.configure_sets(Part::Apply(phase).before(*next).run_if(is_due));
        schedule.add_systems(systems.in_set(Part::Apply(phase)));
    }
    let offers = hook_systems(&rules.hooks.offer, |hook, game: &mut Bridge| {
        hook(&game.change.position, &mut game.choices)
    });
    schedule.add_systems((offers, judge).chain().in_set(Part::Offer));
    schedule
}

fn judge(mut game: ResMut<Bridge>) {
    game.verdict = game.rules.judge(&game.standing());
}
