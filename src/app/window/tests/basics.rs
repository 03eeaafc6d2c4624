//! Chess, the first card and dice games, and the tray.

use std::{thread, time::Duration};

use bevy::{diagnostic::FrameCount, prelude::*};

use super::robot::Robot;
use crate::{
    app::{
        scene::{Pointable, TrayRoot, layout},
        session::{DiceTray, PhysicalDie, Stage, Throwing},
    },
    engine::{
        chess::{Action, Outcome, Role, Side, Square},
        matches::Die,
    },
};

/// Nearly every piece can capture the other king.
const SUDDEN_DEATH: &str = "8/1N1R1N2/2PkP3/1N3Q2/1n3q2/2pKp3/1n1r1n2/8 w";

pub fn chess_is_played_from_the_menu_to_mate(robot: &Robot) {
    robot.photograph("menu");
    robot.click_button("The classic");
    robot.click_button("Play");
    robot.settle();
    robot.click_square(Square::F2);
    robot.click_square(Square::F5);
    assert_eq!(robot.refusal(), "A pawn cannot go from f2 to f5.");
    for (step, drags) in [("f2f3", false), ("e7e5", true), ("g2g4", false), ("d8h4", true)] {
        robot.make_move(step.parse().unwrap(), drags);
    }
    assert_eq!(robot.actions(), "f2f3 e7e5 g2g4 d8h4");
    assert_eq!(robot.outcome(), Outcome::win(Side::Black, "checkmate"));
    robot.photograph("mate");
    robot.click_button("Rematch");
    robot.watch("a new game", |scene| scene.game.actions().is_empty().then_some(()));
}

pub fn nothing_is_drawn_while_nothing_moves(robot: &Robot) {
    robot.set_up("chess", "", "");
    // The last sparks and fades of whatever came before.
    thread::sleep(Duration::from_secs(2));
    let frames = || robot.ask(|world| world.resource::<FrameCount>().0);
    let before = frames();
    thread::sleep(Duration::from_secs(4));
    let drawn = frames() - before;
    assert!(drawn <= 4, "{drawn} frames were drawn, more than the two questions account for");
}

pub fn a_promotion_can_be_taken_back(robot: &Robot) {
    robot.set_up("chess", "8/1P6/8/7k/7p/8/8/K7 w", "");
    for button in ["Take the move back", "Knight"] {
        robot.click_square(Square::B7);
        robot.click_square(Square::B8);
        assert_eq!(robot.actions(), "");
        robot.click_button(button);
        robot.settle();
    }
    assert_eq!(robot.actions(), "b7b8n");
}

pub fn the_die_names_the_piece(robot: &Robot) {
    robot.set_up("dice-d20", SUDDEN_DEATH, "");
    robot.set_warnings(false);
    robot.click_square(Square::F5);
    assert!(robot.refusal().starts_with("Throw first"));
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
                robot.make_move(clicked[clicked.len() - 1].as_move().unwrap(), false);
            }
            _ => break,
        }
    }
    let played = robot.watch("the game", |scene| Some(scene.game.actions().to_vec()));
    assert_eq!(
        played.into_iter().filter(|action| action.as_move().is_some()).collect::<Vec<_>>(),
        clicked
    );
    assert_eq!(robot.outcome().reason, "capturing the king");
}

pub fn cards_are_played_from_hidden_hands(robot: &Robot) {
    robot.set_up("cards-hand", SUDDEN_DEATH, "");
    robot.set_warnings(false);
    for side in Side::ALL {
        assert_eq!(robot.stage(), Stage::Curtain);
        assert_eq!(robot.faces_showing(), [0, 0]);
        robot.click_button(&format!("I am {side:?}: raise the curtain"));
        robot.settle();
        assert_eq!(robot.faces_showing(), Side::ALL.map(|owner| if owner == side { 8 } else { 0 }));

        // White dawdles, and Black does not.
        let action = if side == Side::White { quiet_action(robot) } else { best_action(robot) };
        robot.click_card(&action.card().unwrap().to_string());
        let step = action.as_move().unwrap();
        if robot
            .watch("the card", |scene| {
                scene.sitting.selection.card.map(|_| scene.sitting.selection.piece)
            })
            .is_none()
        {
            robot.click_square(step.from);
        }
        robot.click_square(step.to);
        robot.watch("the card to be played", move |scene| {
            scene.game.actions().contains(&action).then_some(())
        });
    }
    assert_eq!(robot.outcome(), Outcome::win(Side::Black, "capturing the king"));
}

pub fn dice_are_flung_and_held_in_the_tray(robot: &Robot) {
    let wait_for_throw = |count| {
        robot.wait_for("a throw", move |world| {
            (world.get_resource::<DiceTray>()?.throws == count).then_some(())
        })
    };
    robot.set_up("chess", "", "");
    robot.click_button("Menu");
    robot.click_button("Dice tray");
    robot.settle();
    robot.point_at(&[Vec3::X * 4.0], |target| {
        matches!(target.pointable, Pointable::Tray | Pointable::Die)
    });
    robot.hold_button(true);
    robot.move_over(Vec3::NEG_X);
    assert!(robot.ask(|world| world.resource::<Throwing>().hand.is_some()));
    robot.hold_button(false);
    wait_for_throw(1);

    let (die, top, place) = robot.ask(|world| {
        let mut dice =
            world.query_filtered::<(Entity, &PhysicalDie, &GlobalTransform), Without<TrayRoot>>();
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
    robot.photograph_if_wanted("tray");
    let counted =
        robot.ask(|world| world.resource::<DiceTray>().histograms[0].counts.iter().sum::<u64>());
    assert_eq!(
        (counted, robot.ask(move |world| world.get::<PhysicalDie>(die).unwrap().top)),
        (8 + 7, top)
    );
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
        scene.options().actions.into_iter().min_by_key(|action| victim_of(action) != victim)
    })
}

/// Read from how the die is drawn.
fn face_on_top(robot: &Robot) -> crate::engine::chess::Face {
    robot.ask(|world| {
        let (die, physical, at) =
            world.query::<(&Die, &PhysicalDie, &GlobalTransform)>().single(world).unwrap();
        die.faces[physical
            .solid
            .top(crate::engine::dice::Rotation::from_array(at.rotation().to_array()))
            .0]
    })
}

pub fn every_quality_lights_the_board_alike(robot: &Robot) {
    robot.set_up("chess", "", "");
    let lightness = |quality| {
        for button in ["More…", "Settings", quality, "Close"] {
            robot.click_button(button);
        }
        robot.settle();
        robot.photograph_if_wanted(&format!("quality-{quality}"));
        let picture = robot.picture();
        [Square::E4, Square::D4].map(|square| {
            let place = robot.on_screen(layout::centre_of(square)).as_uvec2();
            Oklaba::from(picture.get_color_at(place.x, place.y).unwrap()).lightness
        })
    };
    let [high, low, medium] = ["High", "Low", "Medium"].map(lightness);
    for [light, dark] in [high, low, medium] {
        assert!(light > dark + 0.2, "{light} against {dark}");
        assert!((light - high[0]).abs() < 0.06, "{light} against {high:?}");
    }
}
