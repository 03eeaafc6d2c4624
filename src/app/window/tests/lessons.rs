//! Every game's special move, made with a gamepad alone.

use bevy::{
    input::gamepad::{GamepadButton, GamepadConnection},
    prelude::*,
};

use super::{pad::Hand, robot::Robot, written_actions};
use crate::{
    app::{
        bridge::{BridgeTable, PlayingCard},
        chess::{
            ChessTable,
            scene::{HeraldicCard, PieceEntity, PieceLocation},
        },
        input::FocusId,
        session::{CurrentGame, Exercise, Shown, Stage, StrayedAt, lessons},
    },
    engine::{
        bridge,
        chess::{Action, Ruleset},
    },
    language::ToText,
    presenter::{
        Button, Intent,
        chess::picking::{Pick, tokens},
    },
};

#[test]
fn every_lesson_is_followed_with_a_gamepad() {
    let robot = &Robot::headless();
    robot.open_menu();
    let hand = Hand::plug_in(robot);
    ["Puzzles", "Lessons", "The Hidden Hand"]
        .into_iter()
        .for_each(|button| hand.choose_button(button));
    robot.read("Only a piece whose card you hold");
    assert_eq!(follow(hand, "b2b3", None), ["Play it anyway"]);
    robot
        .wait_for("the move to be taken back", |world| world.get_resource::<StrayedAt>().map(drop));
    for lesson in lessons() {
        robot.wait_for(&lesson.variant, move |world| {
            let shown = &world.resource::<CurrentGame>().lesson;
            matches!(shown, Some(Exercise::Lesson(own)) if *own == lesson).then_some(())
        });
        robot.settle();
        while let Some(next) = learners_action(robot) {
            let text = lesson.script().nth(next).unwrap();
            let answers = follow(hand, text, lesson.script().nth(next + 1));
            let promotes =
                text.parse().ok().and_then(Action::endpoints).and_then(|it| it.promotion).is_some();
            let expected =
                [promotes.then_some("Queen"), text.starts_with("J:").then_some("Spend the joker")];
            assert_eq!(answers, Vec::from_iter(expected.into_iter().flatten()), "{text}");
            robot.wait_for(&lesson.variant, move |world| {
                (written_actions(world).len() > next).then_some(())
            });
        }
        robot.read(&lesson.moral().english());
        robot.settle();
        robot.check_all_is_within_reach();
        hand.choose_button(if lesson.next().is_some() { "Next lesson" } else { "Play this game" });
    }
    robot.wait_for("a real game", |world| world.resource::<CurrentGame>().slot.as_ref().map(drop));
    hand.connect(GamepadConnection::Disconnected);
}

/// Its place in the script, or nothing once that is over.
pub fn learners_action(robot: &Robot) -> Option<usize> {
    robot.settle();
    robot.wait_for("the learner's turn", |world| {
        let current = world.resource::<CurrentGame>();
        let next = current.status.script_position.filter(|_| !current.is_held());
        let is_asked = world
            .run_system_cached(|table: ChessTable| {
                matches!(table.stage(), Stage::Choose | Stage::Throw | Stage::TurnUp)
            })
            .unwrap_or_default()
            || world
                .run_system_cached(|table: BridgeTable| table.stage() == Stage::Choose)
                .unwrap_or_default();
        (is_asked || next.is_none()).then_some(next)
    })
}

/// Returns the answers that it gave to the table's questions.
pub fn follow(hand: Hand, text: &str, after: Option<&str>) -> Vec<String> {
    let robot = hand.robot;
    robot.settle();
    if robot.ask(|world| world.contains_resource::<Shown<bridge::Ruleset>>()) {
        follow_at_bridge(hand, text.parse().unwrap());
        return Vec::new();
    }
    if after.is_some_and(|next| next.starts_with("spy:") || next == "order") {
        hand.choose_button(&robot.watch("the token", |table| {
            tokens(&table.game)
                .first()
                .and_then(|token| Some(format!("{} ({})", token.label.english(), token.left?)))
        }));
    }
    match text.parse().unwrap() {
        action if Action::is_chance(action) => hand.press(GamepadButton::West, ""),
Action::Discard(card) => hand.choose("a card", move |world, focus| {
matches!(focus.thing, FocusId::Entity(own) if world.get::<HeraldicCard>(own).is_some_and(|own| own.face == Some(card.face)))
}),
        Action::Hop(route) => [route.from]
            .into_iter()
            .chain(route.stops())
            .for_each(|square| hand.choose_square(square)),
        Action::Name(_, square) => hand.choose_square(square),
        Action::Place(rack_piece, square) => {
            let piece = robot
                .watch("the rack", move |table| table.rules().next_from_rack(table.position(), rack_piece));
            hand.choose("the rack", move |world, focus| {
                matches!(focus.thing, FocusId::Entity(own) if (world.get(own), world.get(own)) == (Some(&PieceEntity(piece)), Some(&PieceLocation::Racked)))
            });
            hand.choose_square(square);
        }
        action if let Some(step) = action.endpoints() => {
            [step.from, step.to].into_iter().for_each(|square| hand.choose_square(square));
        }
        action => hand.choose_button(
            &robot.watch("a caption", move |table| table.rules().caption(table.view(), action)).english(),
        ),
    }
    answer_questions(hand, text.parse().unwrap())
}

/// Such as what a pawn becomes, or whether to spend a joker.
fn answer_questions(hand: Hand, action: Action) -> Vec<String> {
    let leads_to_it = move |answer: &Button<Ruleset>| matches!(answer.intent, Intent::Pick(Pick::Action(own)) if own.is_like(action));
    let answer = || {
        hand.robot.settle();
        hand.robot.watch("the table", move |table| {
            let question = table.presentation().question;
            Some(
                question
                    .map(|it| it.answers.into_iter().find(leads_to_it).unwrap().label.english()),
            )
        })
    };
    std::iter::from_fn(answer).inspect(|label| hand.choose_button(label)).collect()
}

pub fn follow_at_bridge(hand: Hand, action: bridge::Action) {
    match action {
        bridge::Action::Call(call) => hand.choose_button(&format!("Call {}", call.label().english())),
        _ => hand.choose("a card", move |world, focus| {
            matches!(focus.thing, FocusId::Entity(card) if world.get::<PlayingCard>(card).and_then(|card| card.face) == action.card())
        }),
    }
}
