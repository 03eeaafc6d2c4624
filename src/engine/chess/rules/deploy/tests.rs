use crate::engine::{
    chess::{Side, testing::TestGame},
    game::{Purpose, Seed},
};

const KINGS_AND_ROOKS: &str = "r3k3/8/8/8/8/8/8/R3K3 w";
const STANDOFF: &str = "K@a1 R@h1 done K@h8 R@a8 done ";

fn revelation() -> TestGame {
    TestGame::from_fen("revelation", KINGS_AND_ROOKS)
}

#[test]
fn a_layout_shows_nowhere_until_the_screen_is_lifted() {
    let [one, other] =
        ["K@a1 R@b4 done K@h8", "R@c3 K@g2 done K@h8"].map(|acts| revelation().play(acts));
    for seat in [Some(Side::Black), None] {
        assert_eq!(one.view_of(seat), other.view_of(seat));
    }
    assert_eq!((one.turns(), one.choices()), (other.turns(), other.choices()));
    assert_eq!((one.board().as_str(), one.signs().as_str()), ("8/8/8/8/8/8/8/8", "screen"));
    let lifted = one.play("R@g5 done");
    assert_eq!((lifted.board().as_str(), lifted.signs().as_str()), ("7k/8/8/6r1/1R6/8/8/K7", ""));
    assert_eq!(lifted.position().turn, Side::White);
}

#[test]
fn pieces_go_on_their_own_ranks_and_on_free_squares() {
    let table = revelation().play("K@a1");
    assert_eq!(table.actions("R@a"), "R@a2 R@a3 R@a4");
    assert!(table.refusal("R@a5").starts_with("You may set out only on your own ranks"));
    assert_eq!(TestGame::new("revelation: Deploy(ranks: 2)").actions("P@a"), "P@a1 P@a2");
}

#[test]
fn an_attacked_king_moves_first_and_may_be_mated_already() {
    let table = revelation().play("K@a1 R@h1 done K@h8 R@b8 done");
    assert_eq!(table.actions(""), "h8g7 h8g8");
    let table = TestGame::from_fen("revelation", "4k3/8/8/8/8/8/8/RR2K3 w");
    assert_eq!(table.play("K@a1 R@h1 R@g1 done K@h8 done").result(), "White by checkmate");
}

#[test]
fn with_both_kings_attacked_they_set_out_again_and_the_third_time_draws() {
    assert_eq!(revelation().play(STANDOFF).actions(""), "again");
    let twice = revelation().play(&format!("{STANDOFF} again {STANDOFF} again"));
    assert_eq!(twice.board(), "8/8/8/8/8/8/8/8");
    assert!(twice.play(STANDOFF).result().starts_with("draw by setting out three times"));
}

#[test]
fn with_cards_the_deal_comes_first_and_kings_are_safe_for_a_round() {
    let table = TestGame::from_fen("cards-deploy", KINGS_AND_ROOKS)
        .deal("Ra Ra Ke Ke Pa Pa Pa Pa", "Ra Ra Ke Ke Pb Pb Pb Pb")
        .play("Ke@a1 Ke@h8 Ra@h1 Ra@a8");
    let truce = "No king can be captured until both players have had a turn.";
    assert_eq!(table.refusal("Ra:h1h8"), truce);
    let table = table.play("Ra:h1h2 card:Pc");
    assert_eq!(table.refusal("Ra:a8a1"), truce);
    assert_eq!(table.play("Ra:a8a7 card:Pc Ra:h2h8").result(), "White by capturing the king");
}

#[test]
fn with_dice_nobody_throws_until_the_pieces_are_out() {
    let table = TestGame::from_fen("free-setup+dice-d20", "4k3/8/8/8/8/8/8/R3K3 w");
    assert_eq!(table.play("Ke@a1 Ke@h8 Ra@b1").refusal("b1b2"), "The throw comes first.");
}

#[test]
fn every_suggested_layout_can_be_played() {
    for variant in ["revelation", "revelation+revolution", "revelation: Deploy(ranks: 2)"] {
        for seed in 0..10 {
            let (mut table, mut rng) =
                (TestGame::new(variant), Seed(seed).stream(Purpose::Player, 0));
            for _ in Side::ALL {
                for action in table.rules().suggestion(&table.view(), &mut rng) {
                    table = table.play(&action.to_string());
                }
                table = table.play("done");
            }
            assert!(table.position().racked.is_empty());
        }
    }
}
