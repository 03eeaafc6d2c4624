//! Turns a variant's hooks into the systems of a schedule.

use bevy_ecs::prelude::*;

use crate::engine::{
    chess::Ruleset,
    matches::{InProgress, hook_systems, new_schedule},
};

type Chess = InProgress<Ruleset>;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    Resolve,
    Capture,
    AfterMove,
    ExtendTurn,
    EndTurn,
    BeginTurn,
    Chance,
    Offer,
    Forbid,
    Stuck,
    SideActions,
    Judge,
}

pub fn build(rules: &Ruleset) -> Schedule {
    use Phase::*;

    let (mut schedule, hooks) = (new_schedule(), &rules.hooks);
    let players_choices = ((Offer, Forbid, Stuck).chain().run_if(not(asks_opponent)), SideActions);
    schedule.configure_sets(
        (
            (Resolve, Capture, AfterMove, ExtendTurn, EndTurn, BeginTurn, Chance).chain(),
            players_choices.chain().run_if(not(is_chance)),
            Judge,
        )
            .chain(),
    );
    for (phase, hooks) in [
        (Resolve, &hooks.resolve),
        (Capture, &hooks.capture),
        (AfterMove, &hooks.after_move),
        (ExtendTurn, &hooks.extend_turn),
        (EndTurn, &hooks.end_turn),
        (BeginTurn, &hooks.begin_turn),
    ] {
        let systems = hook_systems(hooks, move |hook, Chess { rules, change, .. }: &mut Chess| {
            let is_due = match phase {
                Resolve | AfterMove => true,
                Capture => !change.captures.is_empty(),
                _ => change.ends_turn,
            };
            if is_due {
                hook(rules, change);
            }
        });
        schedule.add_systems(systems.in_set(phase));
    }
    for (phase, hooks) in [
        (Chance, &hooks.chance),
        (Offer, &hooks.offer),
        (Forbid, &hooks.forbid),
        (Stuck, &hooks.stuck.iter().rev().cloned().collect()),
        (SideActions, &hooks.side_actions),
    ] {
        // In these two phases, the first rule to list anything has the last word.
        let first_only = matches!(phase, Chance | Stuck);
        let systems = hook_systems(hooks, move |hook, game: &mut Chess| {
            if !first_only || game.choices.is_empty() {
                hook(&game.rules, &game.change.position, &mut game.choices);
            }
        });
        schedule.add_systems(systems.in_set(phase));
    }
    let judges = hook_systems(&hooks.judge, |hook, game: &mut Chess| {
        game.verdict = hook(&game.rules, &game.standing()).or(game.verdict);
    });
    schedule.add_systems(judges.in_set(Judge));
    schedule
}

fn is_chance(game: Res<Chess>) -> bool {
    game.choices.is_chance()
}

fn asks_opponent(game: Res<Chess>) -> bool {
    game.change.position.asks_opponent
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
        for system in ["Cannibal::become_victim", "Dice::forbid_unrolled_piece"] {
            assert!(mix.contains(system) && !chess.contains(system), "{system}");
        }
        assert!(chess.contains("Checkmate::forbid_self_check") && !mix.contains("Checkmate"));
    }
}
