use crate::engine::chess::testing::TestGame;

const CHAIN: &str = "
    . . . . k . . .
    . . . . . . . p
    . p . . . n . .
    . . . . . . . .
    . . . p . . . .
    . . R . . . . .
    . . . . . . . P
    . . . . . K . .";

/// The rook can jump the king, and Black has pawns on both shades.
const REGICIDE: &str = "8/p6p/8/4k3/3R4/8/P7/5K2 w";

#[test]
fn a_jump_goes_on_while_it_can() {
    let table = TestGame::drawn("chesseckers", CHAIN, "w");
    assert_eq!(table.actions("c3x"), "c3xe5xg7");
    assert_eq!(table.refusal("c3xe5"), "Here it must be c3xe5xg7.");
    assert_eq!(table.play("c3xe5xg7").board(), "4k3/6Rp/1p6/8/8/8/7P/5K2");
}

#[test]
fn a_missed_jump_is_huffed_and_a_checker_move_follows() {
    let table = TestGame::drawn("chesseckers", CHAIN, "w").play("c3-b4");
    assert_eq!(table.actions("huff"), "huff:b4");
    let table = table.play("huff:b4");
    assert_eq!(table.refusal("h7h6"), "After a huff you must make a checker move.");
    assert_eq!(table.play("b6-a5").move_list(), ["c3-b4", "huff b4 b6-a5"]);
    assert_eq!(TestGame::drawn("chesseckers", CHAIN, "w").play("c3c4").actions("huff"), "");
}

#[test]
fn jumps_may_simply_be_compulsory() {
    let table = TestGame::drawn("chesseckers: Chesseckers(must_jump: true)", CHAIN, "w");
    assert_eq!(table.refusal("h2-g3"), "A checker that can jump must.");
    assert_eq!(table.actions("h2"), "h2h3 h2h4");
}

#[test]
fn a_pawn_that_is_crowned_is_not_promoted_and_may_go_back() {
    let table = TestGame::from_fen("chesseckers", "7k/P7/5p2/8/8/8/8/K7 w").play("a7-b8 f6f5");
    assert_eq!(table.actions("b8"), "b8-a7 b8-c7");
}

#[test]
fn jumping_the_king_wins_at_chess_and_clears_the_light_squares() {
    let table = TestGame::from_fen("chesseckers", REGICIDE).play("d4xf6");
    assert_eq!(table.board(), "8/p7/5R2/8/8/8/8/8");
    assert_eq!(table.status(), "Chess: 1–0, won by White; Checkers: 0–0, in play");
    assert_eq!(table.refusal("a7a6"), "The chess game is over, so only checker moves remain.");
}

#[test]
fn on_the_full_board_both_kinds_of_move_go_on() {
    let table = TestGame::from_fen("chesseckers-full-board", REGICIDE).play("d4xf6");
    assert_eq!(table.actions(""), "a7-b6 a7a5 a7a6 h7h5 h7h6");
    assert_eq!(table.play("a7a6").result(), "White by winning both games");
}

#[test]
fn the_table_warns_of_a_jump_over_the_king() {
    let table = TestGame::from_fen("chesseckers", &REGICIDE.replace(" w", " b"));
    assert!(table.prompt().starts_with("Careful"));
    assert_eq!(table.signs(), "d4f6");
}

#[test]
fn a_draw_by_count_halves_only_the_game_that_is_open() {
    let table = TestGame::from_fen("chesseckers", "k7/8/8/8/8/8/8/2R4K w - - 149 99");
    assert_eq!(table.status(), "Chess: 0–0, in play; Checkers: 1–0, won by White");
    let table = table.play("c1d1");
    assert_eq!(table.result(), "White by winning at checkers, with chess drawn");
    assert_eq!(table.status(), "Chess: ½–½, drawn; Checkers: 1–0, won by White");
}

#[test]
fn a_threatened_jump_may_count_as_check() {
    let after_the_threat =
        |variant| TestGame::from_fen(variant, "8/7p/8/4k3/8/3R4/8/K7 w").play("d3d4");
    assert_eq!(after_the_threat("chesseckers").actions("h7"), "h7h5 h7h6");
    let table = after_the_threat("chesseckers: Chesseckers(jump_checks: true)");
    assert_eq!(table.refusal("h7h6"), "Your king is in check, and that would not save it.");
    assert_eq!(table.move_list(), ["Rd4+"]);
}
