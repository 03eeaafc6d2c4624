//! Turns a variant's hooks into the systems of a schedule, one named system for each.

use bevy_ecs::{
    component::Mutable,
    prelude::*,
    schedule::{ScheduleConfigs, ScheduleLabel, SingleThreadedExecutor},
    system::ScheduleSystem,
};

use super::{LiveGame, entities};
use crate::engine::{
    chess::{Change, Effect, Ruleset, Standing, move_list},
    game::{Draw, Game, Hook},
};

/// Runs once when a game starts, and once for every action.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct VariantRules;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Resolve,
    Capture,
    Aftermath,
    Prolong,
    EndTurn,
    BeginTurn,
    /// Entities and the move list catch up, and the new position takes the old one's place.
    Commit,
    Chance,
    Offer,
    Forbid,
    Stuck,
    Aside,
    Remember,
    Judge,
    Adjudicate,
    Conclude,
}

pub fn build(rules: &Ruleset) -> Schedule {
    use Phase::*;

    let mut schedule = Schedule::new(VariantRules);
    // Each system needs the one before it, so threads could only add overhead.
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.configure_sets(
        (
            (Resolve, Capture, Aftermath, Prolong, EndTurn, BeginTurn, Commit)
                .chain()
                .run_if(is_acting),
            Chance,
            ((Offer, Forbid, Stuck).chain().run_if(not(asks_opponent)), Aside)
                .chain()
                .run_if(not(is_chance)),
            (Remember, Judge, Adjudicate, Conclude).chain(),
        )
            .chain(),
    );
    schedule.add_systems((
        (entities::apply_effects, crate::engine::chess::record, commit).chain().in_set(Commit),
        remember.in_set(Remember),
        conclude.in_set(Conclude),
    ));

    let hooks = &rules.hooks;
    for (phase, hooks) in [
        (Resolve, &hooks.resolve),
        (Capture, &hooks.capture),
        (Aftermath, &hooks.aftermath),
        (Prolong, &hooks.prolong),
        (EndTurn, &hooks.end_turn),
        (BeginTurn, &hooks.begin_turn),
    ] {
        let is_due = move |change: &&mut Change| match phase {
            Resolve | Aftermath => true,
            Capture => !change.captures.is_empty(),
            _ => change.ends_turn,
        };
        let systems = systems(hooks, move |hook, game: &mut LiveGame| {
            if let Some(change) = game.change.as_mut().filter(is_due) {
                hook(&game.rules, change);
            }
        });
        schedule.add_systems(systems.in_set(phase));
    }
    for (phase, hooks) in [
        (Chance, &hooks.chance),
        (Offer, &hooks.offer),
        (Forbid, &hooks.forbid),
        (Stuck, &hooks.stuck.iter().rev().cloned().collect()),
        (Aside, &hooks.aside),
    ] {
        // In these two phases, the first rule to list anything has the last word.
        let first_only = matches!(phase, Chance | Stuck);
        let systems = systems(hooks, move |hook, game: &mut LiveGame| {
            if !first_only || game.choices.is_empty() {
                hook(&game.rules, &game.position, &mut game.choices);
            }
        });
        schedule.add_systems(systems.in_set(phase));
    }
    let judges = systems(&hooks.judge, |hook, game: &mut LiveGame| {
        game.outcome = hook(&game.rules, &standing(game)).or(game.outcome);
    });
    let adjudicators = systems(&hooks.adjudicate, |hook, game: &mut LiveGame| {
        game.draw = game.draw.max(hook(&game.rules, &standing(game), &game.history));
    });
    schedule.add_systems((judges.in_set(Judge), adjudicators.in_set(Adjudicate)));
    schedule
}

/// A chain of systems, each named after its hook and calling it through `run`.
pub(super) fn systems<F: ?Sized + Send + Sync + 'static, G: Resource<Mutability = Mutable>>(
    hooks: &[Hook<F>],
    run: impl Fn(&F, &mut G) + Copy + Send + Sync + 'static,
) -> ScheduleConfigs<ScheduleSystem> {
    let system = |hook: Hook<F>| {
        let name = hook.name;
        let system = move |mut game: ResMut<G>| run(&hook, &mut game);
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

fn standing(game: &LiveGame) -> Standing<'_> {
    Standing { position: &game.position, choices: &game.choices }
}

fn is_acting(game: Res<LiveGame>) -> bool {
    game.change.is_some()
}

fn is_chance(game: Res<LiveGame>) -> bool {
    game.choices.is_chance()
}

fn asks_opponent(game: Res<LiveGame>) -> bool {
    game.position.asks_opponent
}

fn commit(mut game: ResMut<LiveGame>) {
    if let Some(change) = game.change.take() {
        game.position = change.position;
        let revealed = change.effects().iter().filter_map(|effect| match *effect {
            Effect::Revealed(sign) => Some(sign),
            _ => None,
        });
        game.revealed = revealed.collect();
        game.note_draft(&change);
    }
    game.choices.clear();
    game.draw = None;
}

fn remember(mut game: ResMut<LiveGame>) {
    let key = game.rules.key(&standing(&game));
    game.history.push(key);
}

fn conclude(mut game: ResMut<LiveGame>) {
    if let Some(outcome) = game.outcome.take().or(game.draw.and_then(Draw::forced)) {
        game.conclude(outcome);
        let outcome = game.outcome;
        crate::engine::chess::mark_mate(&mut game.turns, outcome);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::variants::Catalogue;

    fn system_names(variant: &str) -> String {
        let rules = Catalogue::built_in().variant(variant).unwrap().ruleset(None).unwrap();
        let mut schedule = build(&rules);
        schedule.initialize(&mut World::new()).unwrap();
        schedule.systems().unwrap().map(|(_, system)| format!("{} ", system.name())).collect()
    }

    #[test]
    fn a_schedule_holds_the_systems_of_just_its_own_rules() {
        let (chess, mix) = (system_names("chess"), system_names("cannibal+dice-d20"));
        for system in ["Cannibal::become_victim", "Dice::obey_dice"] {
            assert!(mix.contains(system) && !chess.contains(system), "{system}");
        }
        assert!(chess.contains("Checkmate::guard_king") && !mix.contains("Checkmate"));
    }
}
