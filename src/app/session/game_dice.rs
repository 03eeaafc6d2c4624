//! The dice of a game: thrown for the player to move, and read for the rules once they rest.

use bevy::prelude::*;

use super::{
    Flow, Intent, PhysicalDie, Screen, Sitting, Stage, Throwing, acting::Act, throwing::Landed,
};
use crate::{
    app::art::die_faces::Faces,
    engine::{
        chess::{Action, Roll},
        dice::{Solid, Toss},
        matches::{Die, LiveGame, PlainDie},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(make_physical)
        .add_observer(make_plain_die_physical)
        .add_observer(handle_dice.run_if(in_state(Screen::Game)))
        .add_observer(read_dice.run_if(in_state(Screen::Game)))
        .add_systems(
            Update,
            (set_idle_dice_aside, show_given_roll)
                .chain()
                .in_set(Flow::Session)
                .run_if(resource_exists_and_changed::<LiveGame>),
        );
}

fn make_physical(added: On<Add, Die>, dice: Query<&Die>, mut commands: Commands) {
    if let Ok(die) = dice.get(added.entity)
        && let Some(solid) = Solid::with_sides(die.faces.len())
    {
        let faces = Faces::Heraldic(die.faces.clone());
        commands.entity(added.entity).insert(PhysicalDie::new(die.index, solid, faces));
    }
}

fn make_plain_die_physical(added: On<Add, PlainDie>, game: Res<LiveGame>, mut commands: Commands) {
    let index = game.rules().setup.dice.len();
    commands.entity(added.entity).insert(PhysicalDie::new(index, Solid::Cube, Faces::Numbered));
}

/// The plain die and the heraldic ones are never thrown together.
fn set_idle_dice_aside(game: Res<LiveGame>, mut dice: Query<(&mut PhysicalDie, Has<PlainDie>)>) {
    let is_plain_turn = match game.choices().actions.first() {
        Some(Action::Pips(_)) => true,
        _ if game.position().roll.is_some() => false,
        Some(Action::Roll(_)) => false,
        _ => game.rules().setup.has_plain_die,
    };
    dice.iter_mut().for_each(|(mut die, is_plain)| die.is_held = is_plain != is_plain_turn);
}

fn handle_dice(
    intent: On<Intent>,
    game: Res<LiveGame>,
    sitting: Res<Sitting>,
    mut throwing: ResMut<Throwing>,
    dice: Query<&PhysicalDie>,
    mut commands: Commands,
) {
    let is_in_hand = throwing.hand.is_some() && !throwing.is_in_the_air();
    match *intent {
        Intent::Shake(point)
            if is_in_hand || Stage::of(&game, &sitting, &throwing) == Stage::Throw =>
        {
            let loose = dice.iter().filter(|die| !die.is_held).count();
            if let Some(rattle) = throwing.shake(point).filter(|_| loose > 1) {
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
    dice: Query<(Entity, &PhysicalDie)>,
    mut commands: Commands,
) {
    sitting.notice = None;
    match game.recorded_chance() {
        // It was thrown before and undone, so the dice land as they did then.
        Some(roll) => {
            throwing.hand = None;
            commands.queue(Act(roll));
        }
        None => throwing.launch(&dice, fling, None, game.next_chance()),
    }
}

fn read_dice(
    _: On<Landed>,
    game: Res<LiveGame>,
    dice: Query<&PhysicalDie>,
    mut commands: Commands,
) {
    let mut thrown: Vec<_> = dice.iter().filter(|die| !die.is_held).collect();
    thrown.sort_by_key(|die| die.index);
    let heraldic = thrown.iter().map(|die| match &die.faces {
        Faces::Heraldic(faces) => faces.get(die.top?).copied(),
        Faces::Numbered => None,
    });
    let pips = || Some(Action::Pips(thrown.first()?.top? as u8 + 1));
    let action = heraldic.collect::<Option<Roll>>().map(Action::Roll).or_else(pips);
    // A player may have resigned while the dice were rolling.
    if let Some(action) = action.filter(|&action| game.check(action).is_ok()) {
        commands.queue(Act(action));
    }
}

/// A roll that came from a list of actions was never thrown here, so the dice land on it now.
fn show_given_roll(
    game: Res<LiveGame>,
    mut throwing: ResMut<Throwing>,
    results: Query<AnyOf<(&Die, &PlainDie)>>,
    physical_dice: Query<(Entity, &PhysicalDie)>,
) {
    let mut loose: Vec<_> = physical_dice.iter().filter(|(_, die)| !die.is_held).collect();
    loose.sort_by_key(|(_, die)| die.index);
    let wanted = loose.iter().map(|&(entity, physical)| match results.get(entity).ok()? {
        (Some(Die { faces, result, .. }), _) => {
            let shown = physical.top.filter(|&top| Some(faces[top]) == *result);
            shown.or(faces.iter().position(|&face| Some(face) == *result))
        }
        (_, plain) => Some(usize::from(plain?.result?) - 1),
    });
    let Some(faces) = wanted.collect::<Option<Vec<_>>>() else { return };
    let is_shown = loose.iter().zip(&faces).all(|((_, die), &face)| die.top == Some(face));
    if !is_shown && throwing.is_resting() {
        throwing.launch(&physical_dice, None, Some(faces), game.next_chance());
    }
}
