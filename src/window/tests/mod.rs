//! Plays games in the real window. A process can open only one, so this is a single test.

mod robot;

use std::{sync::Arc, thread, time::Duration};

use bevy::{diagnostic::FrameCount, prelude::*};
use robot::Robot;

use super::{Opening, on_screen};
use crate::{
    chess::{Action, Move, Outcome, Place, Role, Side, Square},
    game::Luck,
    play::{Card, Die, Lying},
    session::{DiceTray, NewGame, Notice, Stage, Throwing, Tumbler},
    table::{Fixture, TrayRoot, layout},
    variants::Catalogue,
};

/// Nearly every piece can capture the other king.
const SUDDEN_DEATH: &str = "8/1N1R1N2/2PkP3/1N3Q2/1n3q2/2pKp3/1n1r1n2/8 w";

#[test]
#[ignore = "it takes over the pointer, so scripts/test runs it on a display of its own"]
fn people_play_with_the_mouse() {
    let mut app = on_screen(Catalogue::built_in(), Opening::Menu).unwrap();
    let world = app.world_mut();
    world.query::<&mut Window>().single_mut(world).unwrap().resolution.set(1024.0, 640.0);
    // Frames are slow without a graphics card, so let each animation take only one or two.
    world.resource_mut::<Time<Virtual>>().set_relative_speed(6.0);
    Robot::drive(app, |robot| {
        chess_is_played_from_the_menu_to_mate(robot);
        nothing_is_drawn_while_nothing_moves(robot);
        a_promotion_can_be_taken_back(robot);
        the_die_names_the_piece(robot);
        cards_are_played_from_hidden_hands(robot);
        dice_are_flung_and_held_in_the_tray(robot);
    });
}

fn chess_is_played_from_the_menu_to_mate(robot: &Robot) {
    robot.click_button("Chess");
    robot.click_button("Play");
    robot.settle();
    robot.click_square(Square::F2);
    robot.click_square(Square::F5);
    assert_eq!(refusal(robot), "A pawn cannot go from f2 to f5.");
    for (step, drags) in [("f2f3", false), ("e7e5", true), ("g2g4", false), ("d8h4", true)] {
        make_move(robot, step.parse().unwrap(), drags);
    }
    assert_eq!(actions(robot), "f2f3 e7e5 g2g4 d8h4");
    assert_eq!(outcome(robot), Outcome::win(Side::Black, "checkmate"));
    robot.click_button("Rematch");
    robot.watch("a new game", |scene| scene.game.actions().is_empty().then_some(()));
}

fn nothing_is_drawn_while_nothing_moves(robot: &Robot) {
    robot.settle();
    let frames = || robot.ask(|world| world.resource::<FrameCount>().0);
    let before = frames();
    thread::sleep(Duration::from_secs(6));
    let drawn = frames() - before;
    assert!(drawn <= 4, "{drawn} frames were drawn, more than the two questions account for");
}

fn a_promotion_can_be_taken_back(robot: &Robot) {
    set_up(robot, "chess", Some("8/1P6/8/7k/7p/8/8/K7 w"));
    for button in ["Take the move back", "knight"] {
        robot.click_square(Square::B7);
        robot.click_square(Square::B8);
        assert_eq!(actions(robot), "");
        robot.click_button(button);
        robot.settle();
    }
    assert_eq!(actions(robot), "b7b8n");
}

fn the_die_names_the_piece(robot: &Robot) {
    set_up(robot, "dice-d20", Some(SUDDEN_DEATH));
    robot.click_square(Square::F5);
    assert!(refusal(robot).starts_with("Throw first"));
    let mut clicked = Vec::new();
    loop {
        match robot.stage() {
            Stage::Throw => {
                let before = robot.watch("the game", |scene| Some(scene.game.actions().len()));
                robot.click_button("Throw the die");
                let roll = robot.watch("the roll", move |scene| {
                    let roll = *scene.game.actions().get(before)?;
                    assert!(
                        scene.throwing.is_resting(),
                        "the result was told before the die rested"
                    );
                    Some(roll)
                });
                assert_eq!(roll, Action::Roll([face_on_top(robot)].into_iter().collect()));
            }
            Stage::Choose => {
                clicked.push(best_action(robot));
                make_move(robot, clicked[clicked.len() - 1].as_move().unwrap(), false);
            }
            _ => break,
        }
    }
    let played = robot.watch("the game", |scene| Some(scene.game.actions().to_vec()));
    assert_eq!(
        played.into_iter().filter(|action| action.as_move().is_some()).collect::<Vec<_>>(),
        clicked
    );
    assert_eq!(outcome(robot).reason, "capturing the king");
}

fn cards_are_played_from_hidden_hands(robot: &Robot) {
    set_up(robot, "cards-hand", Some(SUDDEN_DEATH));
    for side in Side::ALL {
        assert_eq!(robot.stage(), Stage::Curtain);
        assert_eq!(faces_showing(robot), [0, 0]);
        robot.click_button(&format!("I am {side:?}: raise the curtain"));
        robot.settle();
        assert_eq!(faces_showing(robot), Side::ALL.map(|owner| if owner == side { 8 } else { 0 }));

        // White dawdles, and Black does not.
        let action = if side == Side::White { quiet_action(robot) } else { best_action(robot) };
        let cards = robot.ask(move |world| {
            let mut cards = world.query::<(Entity, &Card, &Lying, &GlobalTransform)>();
            let held = cards.iter(world).filter(|(_, card, lying, _)| {
                Some(card.0) == action.card() && lying.place == Place::Hand(side)
            });
            held.map(|(entity, .., at)| (entity, at.transform_point(Vec3::NEG_X * 0.6)))
                .collect::<Vec<_>>()
        });
        robot.point_at(&[cards[0].1], |target| target.entity == cards[0].0);
        robot.click();
        let step = action.as_move().unwrap();
        if robot
            .watch("the card", |scene| scene.sitting.grip.card.map(|_| scene.sitting.grip.piece))
            .is_none()
        {
            robot.click_square(step.from);
        }
        robot.click_square(step.to);
        robot.watch("the card to be played", move |scene| {
            scene.game.actions().contains(&action).then_some(())
        });
    }
    assert_eq!(outcome(robot), Outcome::win(Side::Black, "capturing the king"));
}

fn dice_are_flung_and_held_in_the_tray(robot: &Robot) {
    let wait_for_throw = |count| {
        robot.wait_for("a throw", move |world| {
            (world.get_resource::<DiceTray>()?.throws == count).then_some(())
        })
    };
    robot.click_button("Menu");
    robot.click_button("Dice tray");
    robot.settle();
    robot.point_at(&[Vec3::X * 4.0], |target| {
        matches!(target.fixture, Fixture::Tray | Fixture::Die)
    });
    robot.hold_button(true);
    robot.move_over(Vec3::NEG_X);
    assert!(robot.ask(|world| world.resource::<Throwing>().hand.is_some()));
    robot.hold_button(false);
    wait_for_throw(1);

    let (die, top, place) = robot.ask(|world| {
        let mut dice =
            world.query_filtered::<(Entity, &Tumbler, &GlobalTransform), Without<TrayRoot>>();
        let nearest = dice
            .iter(world)
            .max_by(|a, b| a.2.translation().z.total_cmp(&b.2.translation().z))
            .unwrap();
        (nearest.0, nearest.1.top, nearest.2.translation())
    });
    robot.point_at(&[place], |target| target.entity == die);
    robot.click();
    robot.click_button("Throw");
    wait_for_throw(2);
    let counted =
        robot.ask(|world| world.resource::<DiceTray>().histograms[0].counts.iter().sum::<u64>());
    assert_eq!(
        (counted, robot.ask(move |world| world.get::<Tumbler>(die).unwrap().top)),
        (8 + 7, top)
    );
}

fn set_up(robot: &Robot, id: &'static str, fen: Option<&'static str>) {
    robot.ask(move |world| {
        let variant = Catalogue::built_in().variant(id).unwrap();
        let rules = Arc::new(variant.ruleset(fen).unwrap());
        NewGame { variant, rules, players: default(), luck: Luck(1) }.apply(world);
    });
    robot.stage();
    robot.settle();
}

fn make_move(robot: &Robot, step: Move, drags: bool) {
    let before = robot.watch("the game", |scene| Some(scene.game.actions().len()));
    if drags {
        robot.point_at_square(step.from);
        robot.hold_button(true);
        robot.move_over(layout::centre_of(step.to));
        robot.hold_button(false);
    } else {
        robot.click_square(step.from);
        robot.click_square(step.to);
    }
    robot.watch("the move", move |scene| (scene.game.actions().len() > before).then_some(()));
}

/// Captures the king if it can.
fn best_action(robot: &Robot) -> Action {
    pick_action(robot, Some(Role::King))
}

fn quiet_action(robot: &Robot) -> Action {
    pick_action(robot, None)
}

fn pick_action(robot: &Robot, victim: Option<Role>) -> Action {
    robot.watch("a choice", move |scene| {
        let victim_of = |action: &Action| {
            scene.game.position().board.piece_at(action.as_move()?.to).map(|piece| piece.role)
        };
        scene.actions().iter().copied().min_by_key(|action| victim_of(action) != victim)
    })
}

/// Read from how the die is drawn.
fn face_on_top(robot: &Robot) -> crate::chess::Face {
    robot.ask(|world| {
        let (die, tumbler, at) =
            world.query::<(&Die, &Tumbler, &GlobalTransform)>().single(world).unwrap();
        die.faces[tumbler.solid.top(crate::dice::Rotation::from_array(at.rotation().to_array())).0]
    })
}

/// How many cards of each hand bear anything but the picture of their back.
fn faces_showing(robot: &Robot) -> [usize; 2] {
    type Paint = MeshMaterial3d<StandardMaterial>;
    robot.ask(|world| {
        let mut cards = world.query::<(&Lying, &Paint, &Children)>();
        let showing: Vec<_> = cards
            .iter(world)
            .filter(|(_, back, face)| world.get::<Paint>(face[0]) != Some(back))
            .collect();
        Side::ALL.map(|side| {
            showing.iter().filter(|(lying, ..)| lying.place == Place::Hand(side)).count()
        })
    })
}

fn actions(robot: &Robot) -> String {
    robot.watch("the game", |scene| {
        Some(scene.game.actions().iter().map(Action::to_string).collect::<Vec<_>>().join(" "))
    })
}

fn outcome(robot: &Robot) -> Outcome {
    robot.watch("the end", |scene| scene.game.outcome())
}

fn refusal(robot: &Robot) -> String {
    robot.watch("a refusal", |scene| match &scene.sitting.notice {
        Some(Notice::Refusal(reason)) => Some(reason.clone()),
        _ => None,
    })
}
