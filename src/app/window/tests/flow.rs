//! A newcomer's way through the program, and what surrounds a game.

use bevy::prelude::*;
use bevy_egui::EguiContext;

use super::{pad::Hand, robot::Robot};
use crate::{
    app::{
        art::die_faces::Faces,
        chess::scene::{Announced, PieceEntity},
        input::{Cursor, FocusId},
        session::{CurrentGame, HistoryCommand, NewGame, PhysicalDie, Settings, Stage, UserDirs},
    },
    engine::{
        chess::{Role, Side, Square},
        game::Player,
        matches::Look,
        storage::{Clock, Record},
        variants::Catalogue,
    },
    language::ToText,
};

impl Robot {
    pub fn click_buttons(&self, texts: &[&str]) {
        for text in texts {
            self.click_button(text);
            self.settle();
        }
    }
}

#[test]
fn a_first_launch_leads_through_a_lesson_into_a_game() {
    let robot = &Robot::headless();
    robot.ask(|world| world.resource_mut::<Settings>().is_welcomed = false);
    robot.click_button("Learn a game");
    robot.read("Step 1 of 6");
    for squares in ["d2 d3", "d1 h5", "h5 e8"] {
        robot.click_button("Throw the dice");
        robot.watch("a choice", |table| (table.stage() == Stage::Choose).then_some(()));
        robot.settle();
        robot.click_squares(squares);
    }
    robot.click_button("Play this game");
    robot.wait_for("a real game", |world| world.resource::<CurrentGame>().slot.as_ref().map(drop));
    assert!(robot.ask(|world| world.resource::<Settings>().is_welcomed));
}

#[test]
fn players_and_the_clock_are_remembered_after_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let first = Robot::headless_in(home.path());
    first.click_buttons(&["Black seat", &Player::Level3.name().english(), "3 + 2"]);
    drop(first);
    let robot = &Robot::headless_in(home.path());
    robot.click_buttons(&["Play"]);
    let black = robot.ask(|world| world.resource::<CurrentGame>().record.terms.seats[1].clone());
    assert_eq!((black.player, black.clock), (Player::Level3, Some(Clock::new(180, 2))));
}

#[test]
fn the_king_falls_and_the_game_is_reviewed() {
    let robot = &Robot::headless();
    robot.set_up("chess", "", "f2f3 e7e5 g2g4");
    robot.click_squares("d8 h4");
    let fallen = robot.ask(|world| {
        let mut pieces = world.query::<(&PieceEntity, &Transform)>();
        let lying = pieces.iter(world).filter(|(_, at)| at.up().y < 0.5);
        lying.map(|(piece, _)| (piece.0.side, piece.0.role)).collect::<Vec<_>>()
    });
    assert_eq!(fallen, [(Side::White, Role::King)]);
    robot.click_buttons(&["Review"]);
    assert_eq!(robot.actions(), "");
    assert_eq!(
        robot.watch("the later moves", |table| Some(table.game.whole_log.as_ref()?.turns.len())),
        4
    );
    robot.click_buttons(&["Back to the game"]);
    robot.read("by checkmate");
}

#[test]
fn an_unfinished_game_is_continued_past_a_finished_one_until_it_is_deleted() {
    let robot = &Robot::headless();
    robot.set_up("cannibal", "", "e2e4");
    robot.set_up("chess", "", "f2f3 e7e5 g2g4 d8h4");
    robot.open_menu();
    robot.read("Continue Cannibal");
    let stored = || robot.ask(|world| world.resource::<UserDirs>().stored().len());
    robot.click_buttons(&["Past games", "Delete Cannibal", "Keep it"]);
    assert_eq!(stored(), 2);
    robot.click_buttons(&["Delete Cannibal", "Delete for good"]);
    assert_eq!(stored(), 1);
}

#[test]
fn a_dialog_stops_the_clock() {
    let robot = &Robot::headless();
    let mut game = Record::new(Catalogue::built_in().variant("chess").unwrap(), None).unwrap();
    game.terms.seats[1].clock = Some(Clock::new(600, 0));
    robot.begin(NewGame::saved(game));
    robot.settle();
    robot.click_squares("e2 e4");
    let is_running = || {
        robot.settle();
        robot.ask(|world| world.resource::<CurrentGame>().on_the_clock.is_some())
    };
    assert!(is_running());
    robot.click_button("Rules");
    assert!(!is_running());
    robot.click_button("Close");
    assert!(is_running());
}

#[test]
fn the_flat_view_is_one_key_away_and_is_played_in() {
    let robot = &Robot::headless();
    robot.set_up("rabid", "", "e2e4 d7d5");
    robot.press_key("f");
    robot.read("Table view");
    robot.settle();
    robot.make_move("e4d5".parse().unwrap(), true);
    let words = robot.wait_for("the bite", |world| {
        Some(world.query::<&Announced>().iter(world).next()?.announcement.words.clone())
    });
    assert_eq!(words, "Black's pawn is bitten");
}

#[test]
fn the_cursor_returns_to_a_piece_that_can_move_and_tab_goes_from_field_to_field() {
    let robot = &Robot::headless();
    robot.open_menu();
    robot.click_button("White's name");
    robot.settle();
    let focused = || {
        robot.settle();
        robot.ask(|world| {
            world
                .query::<&mut EguiContext>()
                .single_mut(world)
                .unwrap()
                .get_mut()
                .memory(|memory| memory.focused())
        })
    };
    let first = focused();
    robot.press_key("Tab");
    assert!(focused().is_some_and(|second| Some(second) != first));
    robot.set_up("chess", "7k/8/8/8/8/8/P7/K7 w", "");
    let hand = Hand::plug_in(robot);
    [Square::A2, Square::A4].into_iter().for_each(|square| hand.choose_square(square));
    robot.settle();
    let thing = robot.ask(|world| world.resource::<Cursor>().focus.map(|focus| focus.thing));
    assert_eq!(thing, Some(FocusId::Cell(Square::H8 as usize)));
}

#[test]
fn the_dice_catch_up_with_a_quick_review() {
    let robot = &Robot::headless();
    robot.set_up("dice-2d8", "", "roll:Nb,Pa a2a3 roll:Ng,Pb b7b6 roll:Qd,Pc c2c3");
    for _ in 0..3 {
        robot.ask(|world| world.trigger(HistoryCommand::Look(Look::Back)));
    }
    robot.wait_for("the first throw", |world| {
        let on_top = |die: &PhysicalDie| match &die.faces {
            Faces::Heraldic(faces) => Some(faces[die.top?].to_string()),
            Faces::Numbered(_) => None,
        };
        let mut faces: Vec<_> =
            world.query::<&PhysicalDie>().iter(world).filter_map(on_top).collect();
        faces.sort();
        (faces == ["Nb", "Pa"]).then_some(())
    });
}
