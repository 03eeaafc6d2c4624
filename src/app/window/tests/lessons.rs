//! Every game's special move, made with a gamepad alone.

use bevy::{
    input::gamepad::{GamepadButton, GamepadConnection},
    prelude::*,
};

use super::{pad::Hand, robot::Robot};
use crate::{
    app::{
        input::Thing,
        session::{
            CurrentGame, HasStrayed, Scene, Screen, Stage,
            bridge::{CardScene, CardStage},
            lessons, tokens,
        },
    },
    engine::{
        bridge,
        chess::Action,
        matches::{PieceEntity, PieceLocation, bridge::PlayingCard},
    },
};

pub fn every_lesson_is_followed_with_a_gamepad(robot: &Robot) {
    robot.open_menu();
    let hand = Hand::plug_in(robot);
    ["Lessons", "The cards"].into_iter().for_each(|button| hand.choose_button(button));
    robot.read("Only a piece whose card you hold");
    follow(hand, "b2b3", None);
    hand.choose_button("Play it anyway");
    robot.wait_for("the move to be taken back", |world| {
        world.resource::<HasStrayed>().0.then_some(())
    });
    for lesson in lessons() {
        robot.wait_for(&lesson.title, move |world| {
            (world.resource::<CurrentGame>().lesson == Some(lesson)).then_some(())
        });
        robot.photograph_if_wanted(&format!("lesson-{}", lesson.variant));
        while let Some(next) = learners_action(robot) {
            follow(hand, lesson.script().nth(next).unwrap(), lesson.script().nth(next + 1));
            robot.wait_for(&lesson.title, move |world| {
                (world.resource::<CurrentGame>().record.actions.len() > next).then_some(())
            });
        }
        robot.read(&lesson.moral);
        robot.photograph_if_wanted(&format!("lesson-{}-done", lesson.variant));
        robot.check_all_is_within_reach();
        hand.choose_button(if lesson.next().is_some() { "Next lesson" } else { "Play this game" });
    }
    robot.wait_for("a real game", |world| world.resource::<CurrentGame>().slot.as_ref().map(drop));
    hand.connect(GamepadConnection::Disconnected);
}

/// Its place in the script, or nothing once that is over.
fn learners_action(robot: &Robot) -> Option<usize> {
    robot.settle();
    robot.wait_for("the learner's turn", |world| {
        let current = world.resource::<CurrentGame>();
        let next = current.scripted().map(|_| current.record.actions.len());
        let is_asked = world
            .run_system_cached(|scene: Scene| matches!(scene.stage(), Stage::Choose | Stage::Throw))
            .unwrap_or_default()
            || world
                .run_system_cached(|scene: CardScene| scene.stage() == CardStage::Choose)
                .unwrap_or_default();
        (is_asked || next.is_none()).then_some(next)
    })
}

fn follow(hand: Hand, text: &str, after: Option<&str>) {
    let robot = hand.robot;
    robot.settle();
    if robot.ask(|world| *world.resource::<State<Screen>>() == Screen::Bridge) {
        return follow_at_bridge(hand, text.parse().unwrap());
    }
    if after.is_some_and(|next| next.starts_with("spy:")) {
        hand.choose_button(&robot.watch("the spy", |scene| {
            tokens(&scene.game).first().map(|token| format!("{} (1)", token.label))
        }));
    }
    match text.parse().unwrap() {
        Action::Roll(_) => hand.press(GamepadButton::West, ""),
        Action::Hop(route) => [route.from]
            .into_iter()
            .chain(route.stops())
            .for_each(|square| hand.choose_square(square)),
        Action::Name(_, square) => hand.choose_square(square),
        Action::Place(recruit, square) => {
            let piece = robot.watch("the rack", move |scene| {
                scene.game.rules().recruited(scene.game.position(), recruit)
            });
            hand.choose("the rack", move |world, focus| {
                matches!(focus.thing, Thing::Entity(man) if (world.get(man), world.get(man)) == (Some(&PieceEntity(piece)), Some(&PieceLocation::Racked)))
            });
            hand.choose_square(square);
        }
        action if let Some(step) = action.course() => {
            [step.from, step.to].into_iter().for_each(|square| hand.choose_square(square));
            step.promotion.into_iter().for_each(|_| hand.choose_button("Queen"));
        }
        action => hand
            .choose_button(&robot.watch("a caption", move |scene| {
                scene.game.rules().caption(&scene.view(), action)
            })),
    }
}

pub fn follow_at_bridge(hand: Hand, action: bridge::Action) {
    match action {
        bridge::Action::Call(call) => hand.choose_button(&format!("Call {}", call.label())),
        _ => hand.choose("a card", move |world, focus| {
            matches!(focus.thing, Thing::Entity(card) if world.get::<PlayingCard>(card).map(|card| card.face) == action.card())
        }),
    }
}
