//! Turns a variant's hooks into the systems of a schedule, one named system for each.

use bevy_ecs::{prelude::*, schedule::SingleThreadedExecutor};

use super::{LiveRubber, cards};
use crate::engine::{
    bridge::{Phase, Ruleset},
    matches::schedule::{VariantRules, systems},
};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    Apply(Phase),
    Commit,
    Offer,
}

pub fn build(rules: &Ruleset) -> Schedule {
    let mut schedule = Schedule::new(VariantRules);
    schedule.set_executor(SingleThreadedExecutor::new());
    let stages = Phase::ALL.map(Stage::Apply);
    for (phase, next) in Phase::ALL.into_iter().zip(stages[1..].iter().chain([&Stage::Commit])) {
        let is_due = move |rubber: Res<LiveRubber>| {
            rubber.change.as_ref().is_some_and(|change| phase.is_due(change))
        };
        let systems = systems(rules.hooks.of(phase), |hook, rubber: &mut LiveRubber| {
            if let Some(change) = &mut rubber.change {
                hook(&rubber.rules.setup, change);
            }
        });
        schedule.configure_sets(Stage::Apply(phase).before(*next).run_if(is_due));
        schedule.add_systems(systems.in_set(Stage::Apply(phase)));
    }
    let offers = systems(&rules.hooks.offer, |hook, rubber: &mut LiveRubber| {
        hook(&rubber.position, &mut rubber.choices)
    });
    schedule.configure_sets(Stage::Offer.after(Stage::Commit).run_if(goes_on));
    schedule.add_systems((
        (commit, cards::follow_deal).chain().in_set(Stage::Commit),
        offers.in_set(Stage::Offer),
    ));
    schedule
}

fn goes_on(rubber: Res<LiveRubber>) -> bool {
    rubber.position.rubber.end.is_none()
}

fn commit(mut rubber: ResMut<LiveRubber>) {
    rubber.commit();
}
