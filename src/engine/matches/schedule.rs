//! A live game's rules run as a schedule, with one named system for each hook.

use std::sync::Arc;

use bevy_ecs::{
    prelude::*,
    schedule::{ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor},
    system::ScheduleSystem,
};

use super::Family;
use crate::engine::game::{Choices, Hook, Outcome, Replay, Standing};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct VariantRules;

/// The action that is going through the schedule, and what is found out about the position after it.
#[derive(Resource)]
pub struct InProgress<G: Family> {
    pub rules: Arc<G>,
    pub change: G::Change,
    pub choices: Choices<G::Action>,
    pub verdict: Option<Outcome<G::Seat>>,
}

impl<G: Family> InProgress<G> {
    pub fn standing(&self) -> Standing<'_, G> {
        Standing { position: G::position_after(&self.change), choices: &self.choices }
    }
}

/// Its world is the match's own, so no system of the window can look into it.
pub(super) struct Runner {
    world: World,
    schedule: Schedule,
}

impl Runner {
    pub fn new(rules: &impl Family) -> Self {
        Self { world: World::new(), schedule: rules.schedule() }
    }

    /// The state that it returns takes over the keys.
    pub fn run<G: Family>(
        &mut self,
        before: &mut Replay<G>,
        action: G::Action,
    ) -> (G::Change, Replay<G>) {
        self.world.insert_resource(InProgress {
            rules: before.rules.clone(),
            change: G::begin(&before.position, action),
            choices: Choices::default(),
            verdict: None,
        });
        self.schedule.run(&mut self.world);
        let InProgress::<G> { rules, change, choices, verdict } =
            self.world.remove_resource().expect("no system removes it");
        let position = G::position_after(&change).clone();
        (change, Replay::judged(rules, position, choices, verdict, before.take_keys()))
    }
}

pub fn new_schedule() -> Schedule {
    let mut schedule = Schedule::new(VariantRules);
    // Each system needs the one before it, so threads could only add overhead.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule
}

/// A chain of systems, each named after its hook and calling it through `run`.
pub fn hook_systems<F: ?Sized + Send + Sync + 'static, G: Family>(
    hooks: &[Hook<F>],
    run: impl Fn(&F, &mut InProgress<G>) + Copy + Send + Sync + 'static,
) -> ScheduleConfigs<ScheduleSystem> {
    let system = |hook: Hook<F>| {
        let name = hook.name;
        let system = move |mut game: ResMut<InProgress<G>>| run(&hook, &mut game);
        IntoSystem::into_system(system).with_name(name).into_configs()
    };
    let configs = hooks.iter().cloned().map(system).collect();
    ScheduleConfigs::Configs {
        configs,
        collective_conditions: Vec::new(),
        metadata: Default::default(),
    }
    .chain()
}
