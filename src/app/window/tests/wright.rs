//! Each of Wright's thirteen games, played through its special rule.

use super::robot::Robot;
use crate::{
    app::session::Stage,
    engine::{
        chess::{Outcome, Side, Sign, Square::*},
        game::Reason,
    },
};

#[test]
fn the_monster_takes_a_move_back_and_gives_check_in_two() {
    let robot = &Robot::headless();
    robot.set_up("monster", "8/2p5/2k5/8/8/8/PP2K3/RN6 b", "");
    robot.read("Move 1 of 2");
    robot.click_squares("c6 b6");
    robot.read("Move 2 of 2");
    robot.settle();
    robot.click_button("Take it back");
    robot.settle();
    robot.click_squares("c6 d5 d5 e4");
    assert_eq!(robot.moves(), "c6d5 d5e4");
    robot.read("threatens to take your king in two moves");
    robot.settle();
    assert_eq!(robot.watch("the path", |table| Some(table.signs().len())), 2);
}

#[test]
fn a_cannibal_turns_into_its_victim() {
    let robot = &Robot::headless();
    robot.set_up("cannibal", "", "g1f3 e7e6 a2a3 d8h4");
    robot.click_squares("f3");
    robot.point_at_square(H4);
    robot.read("Your knight becomes a queen");
    robot.settle();
    robot.click();
    assert_eq!(robot.board(), "rnb1kbnr/pppp1ppp/4p3/8/7Q/P7/1PPPPPPP/RNBQKB1R");
}

#[test]
fn a_kamikaze_is_reprieved_with_a_chip() {
    let robot = &Robot::headless();
    robot.set_up("kamikaze-reprieve", "", "e2e4 d7d5 b1c3 c7c6");
    robot.click_chip(Side::White);
    robot.click_squares("e4");
    robot.settle();
    robot.click_squares("d5 d8 d5");
    robot.settle();
    assert_eq!(robot.moves(), "e2e4 d7d5 b1c3 c7c6 e4d5! d8d5");
    robot.set_up("kamikaze", "", "e2e4 d7d5 b1c3 c7c6");
    robot.click_squares("e4 d5");
    robot.settle();
    robot.click_squares("c6 d5");
    assert_eq!(robot.board(), "rnbqkbnr/pp2pppp/8/3p4/8/2N5/PPPP1PPP/R1BQKBNR");
}

#[test]
fn revolution_unmasks_its_spy() {
    let robot = &Robot::headless();
    robot.set_up("revolution", "", "b1c3");
    robot.click_squares("e7 e5");
    assert_eq!(robot.moves(), "b1c3 e7e5 pass");
    robot.click_squares("g1 f3");
    robot.click_button("Unmask the spy (1)");
    robot.click_squares("e8 e6");
    robot.settle();
    robot.click_square(A1);

    assert_eq!(robot.moves(), "b1c3 e7e5 pass g1f3 e8e6 spy:a1");
}

#[test]
fn rabid_pieces_crowd_a_square_and_each_is_picked() {
    let robot = &Robot::headless();
    robot.set_up("rabid", "", "e2e4 d7d5 b1c3 g8f6");
    robot.click_squares("e4 d5 f6");
    robot.point_at_square(D5);
    robot.read("Your pawn is cured");
    robot.settle();
    robot.click_squares("d5 c3 d5");
    robot.settle();
    for (home, to) in [(D7, "d4"), (B1, "f4"), (G8, "b4"), (E2, "d6")] {
        robot.point_at_piece(home);
        robot.click();
        robot.click_squares(to);
    }
    assert!(robot.moves().ends_with("e4d5 f6d5 c3d5 d5d4/1 d5f4/2 d5b4 d5d6"));
}

#[test]
fn obstacle_leaves_a_stone_to_stand_on() {
    let robot = &Robot::headless();
    robot.set_up("obstacle", "", "e2e4 d7d5");
    robot.click_squares("e4 d5 e7 e6 d5 e6 d8 d2");
    assert_eq!(robot.refusal(), "A stone is in the way.");
    robot.click_squares("d8 d5");
    robot.settle();
    assert!(robot.moves().ends_with("d8d5"));
}

#[test]
fn blitz_orders_are_edited_hidden_and_revealed() {
    let robot = &Robot::headless();
    let signs = || robot.watch("the signs", |table| Some(table.signs()));
    robot.set_up("blitz", "", "g1f3 done b8c6 e7e6 done");
    robot.click_button("Next round");
    robot.raise_curtain(Side::White);
    robot.click_squares("h2 h4 d2 d4 f3 d4 e2 e4 h2 h3");
    robot.settle();
    robot.click_button("Send 4 orders");
    assert_eq!((robot.stage(), signs()), (Stage::Curtain, vec![]));
    robot.settle();
    robot.raise_curtain(Side::Black);
    assert_eq!(signs(), []);
    robot.click_squares("c6 d4 g8 f6 f8 b4");
    robot.click_button("Send 3 orders");
    assert_eq!((robot.stage(), signs()), (Stage::Reveal, vec![]));
    assert_eq!(robot.board(), "r1bqkbnr/pppp1ppp/2n1p3/8/8/5N2/PPPPPPPP/RNBQKB1R");
    robot.hold_key("space");
    assert_eq!(robot.stage(), Stage::Review);
    robot.settle();
    assert!(signs().contains(&Sign::Contest([D4; 2], [4, 3])));
    assert_eq!(robot.board(), "r1bqk2r/pppp1ppp/2n1pn2/8/1b1PP3/5N1P/PPP2PP1/RNBQKB1R");
}

#[test]
fn all_knight_pawns_leap() {
    let robot = &Robot::headless();
    robot.set_up("all-knight", "", "");
    robot.click_squares("e2");
    robot.settle();
    robot.click_squares("f4");
    assert_eq!(robot.moves(), "e2f4");
}

#[test]
fn revelation_hides_the_layouts_until_the_screen_lifts() {
    let robot = &Robot::headless();
    robot.set_up("revelation", "", "");
    robot.raise_curtain(Side::White);
    for (home, to) in [(E1, G1), (D1, D4), (A2, G2)] {
        robot.point_at_piece(home);
        robot.drag_to(to);
    }
    robot.point_at_square(D4);
    robot.drag_to(C6);
    assert!(robot.refusal().starts_with("You may set out only on your own ranks"));
    robot.point_at_piece(D1);
    robot.click();
    robot.settle();
    robot.click_squares("c3");
    assert_eq!(robot.moves(), "K@g1 P@g2 Q@c3");
    robot.click_button("Suggest a layout");
    robot.settle();
    robot.click_button("Ready");
    robot.raise_curtain(Side::Black);
    robot.click_button("Suggest a layout");
    robot.settle();
    robot.click_button("Ready");
    robot.click_button("We are both looking");
    robot.settle();
    assert_eq!(robot.board().chars().filter(char::is_ascii_alphabetic).count(), 32);
}

#[test]
fn go_pieces_come_from_the_rack() {
    let robot = &Robot::headless();
    robot.set_up("go", "", "K@b1 K@e6");
    robot.point_at_piece(A1);
    robot.drag_to(E2);
    robot.point_at_piece(B8);
    robot.click();
    robot.settle();
    robot.click_squares("e4");
    assert_eq!(robot.moves(), "K@b1 K@e6 R@e2 N@e4");
}

#[test]
fn a_corner_pawn_is_promoted_on_the_side() {
    let robot = &Robot::headless();
    robot.set_up("corner", "k7/3pp3/8/4p3/1P6/3P4/4PP2/6RK w", "");
    robot.click_squares("b4");
    robot.settle();
    robot.click_squares("a5");
    robot.settle();
    robot.click_button("Rook");
    assert_eq!(robot.moves(), "b4a5r");
}

#[test]
fn suicide_points_out_a_capture() {
    let robot = &Robot::headless();
    robot.set_up("suicide-pointed", "", "e2e4");
    robot.click_button("Point out a capture");
    robot.click_squares("d7 d5 a2");
    assert_eq!(robot.refusal(), "You can capture, so you must.");
    robot.settle();
    robot.click_squares("e4 d5");
    assert_eq!(robot.moves(), "e2e4 d7d5 point e4d5 pass");
}

#[test]
fn chesseckers_jumps_hop_by_hop_and_huffs() {
    let robot = &Robot::headless();
    robot.set_up("chesseckers", "4k3/p3p2p/1p6/2p5/1R6/8/5P1P/2B2K2 w", "");
    robot.click_squares("c1");
    robot.settle();
    robot.click_squares("d2");
    robot.settle();
    robot.click_button("Checker step");
    robot.settle();
    robot.click_squares("b4 b6 a5");
    assert_eq!(robot.moves(), "c1-d2 huff:b4 b6-a5");

    robot.set_up("chesseckers", "4k3/p3p2p/1p6/2p5/1R6/8/5P1P/2B2K2 w", "");
    robot.click_squares("b4 d6");
    robot.settle();
    assert_eq!(robot.moves(), "");
    robot.click_squares("f8");
    robot.settle();
    assert_eq!(robot.moves(), "b4xd6xf8");

    robot.set_up("chesseckers", "8/7p/8/4k3/3R4/8/P7/5K2 w", "");
    robot.click_squares("d4 f6");
    assert_eq!(robot.outcome(), Outcome::win(Side::White, Reason::BothGamesWon));
}

#[test]
fn chesseckers_is_called_by_the_opponent() {
    let robot = &Robot::headless();
    robot.set_up("chesseckers-called", "", "");
    robot.settle();
    robot.click_button("Checkers");
    robot.click_squares("e2");
    assert_eq!(robot.refusal(), "Your opponent has called the other game for this move.");
    robot.click_squares("d2 e3");
    assert_eq!(robot.moves(), "checkers d2-e3");
}
