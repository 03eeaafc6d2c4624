//! The dice of a game. The match resolves each throw, and it counts once it has been shown.

use std::sync::Arc;

use super::prelude::*;
use crate::{
    app::{
        art::die_faces::Faces,
        session::{DiceGesture, Landed, Showing, loose},
    },
    engine::{
        dice::{Marks, Solid, Verdict},
        game::Purpose,
    },
    presenter::chess::is_useless_die,
};

const PIPS: Faces = Faces::Numbered(Marks::Plain);

pub(super) fn plugin(app: &mut App) {
    let follow = (
        set_out.run_if(resource_added::<Shown<Ruleset>>),
        set_idle_dice_aside.run_if(resource_exists_and_changed::<Shown<Ruleset>>),
        drop_useless_dice.run_if(resource_exists_and_changed::<Shown<Ruleset>>),
        // The table may have stepped on while the dice were in the air.
        show_throw.run_if(resource_exists::<Shown<Ruleset>>),
    );
    app.add_systems(Update, follow.chain().in_set(Flow::Keeping))
        .add_observer(handle_dice.run_if(is_playing::<Ruleset>))
        .add_observer(land.run_if(is_playing::<Ruleset>));
}

fn set_out(game: Res<Shown<Ruleset>>, mut throwing: ResMut<Throwing>, mut commands: Commands) {
    let setup = &game.rules.setup;
    *throwing = Throwing::new(setup.tray());
    let heraldic = setup.dice.iter().filter_map(|faces| {
        Some((Solid::with_sides(faces.len())?, Faces::Heraldic(faces.clone())))
    });
    let plain = setup.has_plain_die.then_some((Solid::Cube, PIPS));
    for (index, (solid, faces)) in heraldic.chain(plain).enumerate() {
        commands.spawn(PhysicalDie::new(index, solid, faces));
    }
}

/// The plain die and the heraldic ones are never thrown together.
fn set_idle_dice_aside(game: Res<Shown<Ruleset>>, mut dice: Query<&mut PhysicalDie>) {
    let is_plain_turn = match game.choices.actions.first() {
        Some(Action::Pips(_)) => true,
        Some(Action::Roll(_)) => false,
        _ => game.view.position.roll.is_none() && game.rules.setup.has_plain_die,
    };
    for mut die in &mut dice {
        die.is_held = (die.faces == PIPS) != is_plain_turn;
    }
}

fn drop_useless_dice(game: Res<Shown<Ruleset>>, mut dice: Query<&mut PhysicalDie>) {
    for mut die in &mut dice {
        let is_dropped = die.faces != PIPS && is_useless_die(&game, die.index);
        die.verdict = if is_dropped { Verdict::Dropped } else { Verdict::Counts };
    }
}

fn show_throw(
    game: Res<Shown<Ruleset>>,
    mut throwing: ResMut<Throwing>,
    dice: Query<(Entity, &PhysicalDie)>,
) {
    if let Some(throw) = &game.throw {
        if throwing.flight.as_ref().is_none_or(|flight| !Arc::ptr_eq(&flight.throw, throw)) {
            throwing.show(throw.clone(), &dice, Showing::News);
        }
        return;
    }
    // A roll that came from a list of actions was never thrown here, so the dice land on it now.
    let (Some(last), loose) = (game.log.last_throw, loose(&dice)) else { return };
    let Some(faces) = game.rules.setup.faces_on_top(last) else { return };
    let is_of_these = |die: &PhysicalDie| (die.faces == PIPS) == matches!(last, Action::Pips(_));
    let shows = |die: &PhysicalDie, face: usize| match &die.faces {
        Faces::Heraldic(faces) => die.top.is_some_and(|top| faces[top] == faces[face]),
        Faces::Numbered(_) => die.top == Some(face),
    };
    let mut pairs = loose.iter().zip(&faces);
    if throwing.is_resting() && pairs.any(|((_, die), &face)| is_of_these(die) && !shows(die, face))
    {
        throwing.retell(&dice, &faces, Seed(0).stream(Purpose::Chance, 0));
    }
}

fn handle_dice(
    gesture: On<DiceGesture>,
    mut both: ParamSet<(ChessTable, ResMut<Throwing>)>,
    dice: Query<&PhysicalDie>,
    mut commands: Commands,
) {
    let table = both.p0();
    let is_in_hand = table.throwing.hand.is_some();
    let is_due = table.game.status.awaiting == Awaiting::Throw && table.current.is_running();
    match *gesture {
        DiceGesture::Shake(point) if is_in_hand || table.stage() == Stage::Throw => {
            let loose = dice.iter().filter(|die| !die.is_held).count();
            if let Some(rattle) = both.p1().shake(point).filter(|_| loose > 1) {
                commands.write_message(rattle);
            }
        }
        DiceGesture::Fling(toss) if is_in_hand && is_due => {
            commands.trigger(table.submit(MatchCommand::Throw(Some(toss))))
        }
        DiceGesture::Fling(_) => both.p1().hand = None,
        DiceGesture::Tap(_) => commands.trigger(Control::Proceed),
        DiceGesture::Shake(_) => {}
    }
}

fn land(_: On<Landed>, table: ChessTable, mut commands: Commands) {
    // A player may have resigned while the dice were rolling.
    if table.game.status.awaiting == Awaiting::Landing {
        commands.trigger(table.submit(MatchCommand::Land));
    }
}
