//! The dice of a game: thrown for the player to move, and read for the rules once they rest.

use bevy::prelude::*;

use super::{
    Flow, Intent, Screen, Sitting, Stage, Throwing, Tumbler, sitting::Act, throwing::Landed,
};
use crate::{
    art::die_faces::Faces,
    chess::Action,
    dice::{Solid, Toss},
    play::{Die, LiveGame},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(make_physical)
        .add_observer(handle_dice.run_if(in_state(Screen::Game)))
        .add_observer(read_dice.run_if(in_state(Screen::Game)))
        .add_systems(
            Update,
            show_given_roll.in_set(Flow::Session).run_if(resource_exists_and_changed::<LiveGame>),
        );
}

fn make_physical(added: On<Add, Die>, dice: Query<&Die>, mut commands: Commands) {
    if let Ok(die) = dice.get(added.entity)
        && let Some(solid) = Solid::with_sides(die.faces.len())
    {
        commands.entity(added.entity).insert(Tumbler::new(
            die.index,
            solid,
            Faces::Heraldic(die.faces.clone()),
        ));
    }
}

fn handle_dice(
    intent: On<Intent>,
    game: Res<LiveGame>,
    sitting: Res<Sitting>,
    mut throwing: ResMut<Throwing>,
    mut commands: Commands,
) {
    let is_in_hand = throwing.hand.is_some() && !throwing.is_in_the_air();
    match *intent {
        Intent::Shake(point)
            if is_in_hand || Stage::of(&game, &sitting, &throwing) == Stage::Throw =>
        {
            if let Some(rattle) =
                throwing.shake(point).filter(|_| game.rules().setup.dice.len() > 1)
            {
                commands.write_message(rattle);
            }
        }
        Intent::Fling(toss) if is_in_hand => commands.run_system_cached_with(throw, Some(toss)),
        _ => {}
    }
}

pub(super) fn throw(
    In(fling): In<Option<Toss>>,
    game: Res<LiveGame>,
    mut sitting: ResMut<Sitting>,
    mut throwing: ResMut<Throwing>,
    dice: Query<(Entity, &Tumbler)>,
) {
    sitting.notice = None;
    throwing.launch(&dice, fling, None, game.next_chance());
}

fn read_dice(
    _: On<Landed>,
    game: Res<LiveGame>,
    dice: Query<(&Die, &Tumbler)>,
    mut commands: Commands,
) {
    let mut dice: Vec<_> = dice.iter().collect();
    dice.sort_by_key(|(die, _)| die.index);
    let roll =
        dice.iter().filter_map(|(die, tumbler)| die.faces.get(tumbler.top?).copied()).collect();
    // A player may have resigned while the dice were rolling.
    if game.check(Action::Roll(roll)).is_ok() {
        commands.queue(Act(Action::Roll(roll)));
    }
}

/// A roll that came from a list of actions was never thrown here, so the dice land on it now.
fn show_given_roll(
    game: Res<LiveGame>,
    mut throwing: ResMut<Throwing>,
    dice: Query<&Die>,
    tumblers: Query<(Entity, &Tumbler)>,
) {
    let mut faces = vec![0; dice.count()];
    let mut is_shown = true;
    for (entity, tumbler) in &tumblers {
        let Ok(Die { index, faces: pictures, result: Some(result) }) = dice.get(entity) else {
            return;
        };
        faces[*index] = pictures.iter().position(|face| face == result).unwrap_or_default();
        is_shown &= tumbler.top.is_some_and(|top| pictures[top] == *result);
    }
    if !is_shown && throwing.is_resting() {
        throwing.launch(&tumblers, None, Some(faces), game.next_chance());
    }
}
