//! Chess, and the first card and dice games.

use bevy::prelude::*;

use super::{robot::Robot, written_actions};
use crate::{
    app::{
        art::die_faces::Faces,
        session::{PhysicalDie, Stage, Throwing},
    },
    engine::{
        chess::{Action, Face, Outcome, Role, Side, Square},
        dice::Rotation,
        game::Reason,
    },
};

/// Nearly every piece can capture the other king.
const SUDDEN_DEATH: &str = "8/1N1R1N2/2PkP3/1N3Q2/1n3q2/2pKp3/1n1r1n2/8 w";

#[test]
fn a_promotion_can_be_taken_back() {
    let robot = &Robot::headless();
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

#[test]
fn the_die_names_the_piece() {
    let robot = &Robot::headless();
    robot.set_up("dice-d20", SUDDEN_DEATH, "");
    robot.set_warnings(false);
    robot.click_square(Square::F5);
    assert!(robot.refusal().starts_with("Throw first"));
    let mut clicked = Vec::new();
    loop {
        match robot.stage() {
            Stage::Throw => {
                let before = robot.played();
                robot.click_button("Throw the die");
                let roll: Action = robot.wait_for_action(before).parse().unwrap();
                let is_resting = robot.ask(|world| world.resource::<Throwing>().is_resting());
                assert!(is_resting, "the result was told before the die rested");
                assert_eq!(roll, Action::Roll([face_on_top(robot)].into_iter().collect()));
            }
            Stage::Choose => {
                clicked.push(best_action(robot));
                robot.make_move(clicked[clicked.len() - 1].as_move().unwrap(), false);
            }
            _ => break,
        }
    }
    let clicked: Vec<_> = clicked.iter().map(Action::to_string).collect();
    assert_eq!(robot.moves().replace(" pass", "").replace("pass ", ""), clicked.join(" "));
    assert_eq!(robot.outcome().reason.as_str(), "capturing the king");
}

#[test]
fn cards_are_played_from_hidden_hands() {
    let robot = &Robot::headless();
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
            .watch("the card", |table| {
                table.state.picks.selection.card.map(|_| table.state.picks.selection.piece)
            })
            .is_none()
        {
            robot.click_square(step.from);
        }
        robot.click_square(step.to);
        robot.wait_for("the card to be played", move |world| {
            written_actions(world).contains(&action.to_string()).then_some(())
        });
    }
    assert_eq!(robot.outcome(), Outcome::win(Side::Black, Reason::KingCaptured));
}

/// Captures the king if it can.
fn best_action(robot: &Robot) -> Action {
    pick_action(robot, Some(Role::King))
}

fn quiet_action(robot: &Robot) -> Action {
    pick_action(robot, None)
}

fn pick_action(robot: &Robot, victim: Option<Role>) -> Action {
    robot.watch("a choice", move |table| {
        let victim_of = |action: &Action| {
            table.position().board.piece_at(action.as_move()?.to).map(|piece| piece.role)
        };
        table.picker().options.actions.into_iter().min_by_key(|action| victim_of(action) != victim)
    })
}

/// Read from how the die is drawn.
fn face_on_top(robot: &Robot) -> Face {
    robot.ask(|world| {
        let (die, at) = world.query::<(&PhysicalDie, &GlobalTransform)>().single(world).unwrap();
        let Faces::Heraldic(faces) = &die.faces else { panic!("it has numbers") };
        faces[die.solid.top(Rotation::from_array(at.rotation().to_array())).0]
    })
}

#[test]
fn a_draw_is_offered_and_answered_and_a_player_resigns() {
    let robot = &Robot::headless();
    robot.set_up("chess", "", "e2e4");
    robot.click_buttons(&["Offer a draw", "Offer it"]);
    robot.read("Black offers a draw");
    robot.click_button("Play on");
    robot.read("White does not agree to a draw.");
    for button in ["Resign", "Give up"] {
        robot.click_button(button);
    }
    assert_eq!(robot.outcome(), Outcome::win(Side::White, Reason::Resignation));
}
