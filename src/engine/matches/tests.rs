use super::{MatchCommand::*, *};
use crate::engine::{
    bridge,
    bridge::Direction,
    chess,
    chess::{Side, Zone},
    dice::Toss,
    game::{Player, Player::*, Seed},
    storage::{Clock, Format, Pace, Record, Secrecy, Terms, testing::read},
    variants::Catalogue,
};

/// South plays in no trumps, and has twelve tricks on top.
const DEAL: &str = "S None S:AKQJ.AKQ.AKQ.KQJ T98.JT9.JT9.A432 765.876.876.T987 432.5432.5432.65";

fn record(id: &str, start: Option<&str>, terms: Terms, actions: &str) -> Record {
    let record = Record::new(Catalogue::built_in().variant(id).unwrap(), start.map(String::from));
    record.unwrap().with_seed(Seed(5)).with_terms(terms).with_actions(actions.split_whitespace())
}

fn chess_game(id: &str, terms: Terms, actions: &str) -> Match<chess::Ruleset> {
    let record = record(id, None, terms, actions);
    Match::new(&record.variant.ruleset(None).unwrap().into(), record)
}

fn after_the_lead(terms: Terms) -> Match<bridge::Ruleset> {
    let record = record("bridge", Some(DEAL), terms, "3N pass pass pass ST S5 S2");
    Match::new(&record.variant.bridge(Some(DEAL)).unwrap().into(), record)
}

fn people() -> Terms {
    Terms::of(&[Human; 2])
}

fn timed(players: &[Player], seconds: u32, increment: u32) -> Terms {
    let mut terms = Terms::of(players);
    terms.seats.iter_mut().for_each(|seat| seat.clock = Some(Clock::new(seconds, increment)));
    terms
}

fn act<A: std::str::FromStr>(text: &str) -> MatchCommand<A> {
    Act(text.parse().ok().unwrap())
}

fn result<G: Family>(game: &Match<G>) -> Option<(Vec<usize>, &'static str)> {
    game.snapshot(Viewer::Room).status.result.map(|result| (result.winners, result.reason.as_str()))
}

#[test]
fn a_seat_acts_only_in_its_turn_and_never_for_chance() {
    let mut game = chess_game("dice-d20", people(), "");
    assert_eq!(game.submit(0, act("roll:Pe")), Err(Refusal::NotNow));
    assert_eq!(game.submit(1, Throw(None)), Err(Refusal::NotYourTurn));
    assert_eq!(game.submit(2, Resign), Err(Refusal::NoSuchSeat));
    assert_eq!(game.submit(0, DrawCard), Err(Refusal::NotNow));
    assert_eq!(game.submit(0, Throw(None)), Ok(()));
    assert_eq!(game.submit(0, Throw(None)), Err(Refusal::DiceInTheAir));
    assert_eq!(game.submit(1, Land), Err(Refusal::NotYourTurn));
    assert_eq!((game.submit(0, Land), game.record().plies()), (Ok(()), 1));
}

#[test]
fn a_draw_is_agreed_only_by_the_seat_to_which_it_was_offered() {
    let mut game = chess_game("chess", people(), "e2e4");
    assert_eq!(game.submit(1, Answer(true)), Err(Refusal::NotNow));
    assert_eq!(game.submit(1, ClaimDraw), Err(Refusal::NoDraw));
    for agrees in [false, true] {
        game.submit(1, OfferDraw).unwrap();
        assert_eq!(game.submit(1, Answer(true)), Err(Refusal::NotYourTurn));
        game.submit(0, Answer(agrees)).unwrap();
        assert_eq!(result(&game), agrees.then_some((vec![], "agreement")));
    }
    assert_eq!(game.submit(0, Resign), Err(Refusal::GameOver));
}

#[test]
fn the_seat_that_resigns_loses_with_its_partner_and_that_can_be_undone() {
    let mut game = after_the_lead(Terms::of(&[Human; 4]));
    assert_eq!(game.submit(3, OfferDraw), Err(Refusal::NoDraw));
    game.submit(3, Resign).unwrap();
    assert_eq!(result(&game), Some((vec![0, 2], "resignation")));
    game.submit(3, Undo).unwrap();
    assert_eq!((result(&game), game.record().plies()), (None, 7));
}

#[test]
fn a_claim_shows_its_cards_until_the_other_side_has_answered() {
    let mut game = after_the_lead(Terms::of(&[Level1, Human, Human, Level1]));
    let shows_south =
        |game: &Match<bridge::Ruleset>| game.snapshot(Viewer::Room).view.shown[Direction::South];
    assert_eq!(game.submit(1, act("claim:0")), Err(Refusal::NotYourTurn));
    game.submit(2, act("claim:13")).unwrap();
    assert_eq!(game.submit(2, Answer(true)), Err(Refusal::NotYourTurn));
    assert!(shows_south(&game) && game.submit(1, Answer(false)).is_ok() && !shows_south(&game));
    game.submit(2, act("claim:12")).unwrap();
    game.submit(1, Answer(true)).unwrap();
    assert_eq!(game.snapshot(Viewer::Room).log.sheet[0].entries[0].points, 100);
}

#[test]
fn undo_never_buys_a_new_throw_however_the_dice_are_flung() {
    let mut game = chess_game("dice-2d8", people(), "roll:Nb,Pe");
    let throws = [-9.0, 0.0, 4.0, 11.0].map(|speed| {
        let toss = Toss { velocity: [speed, 0.0, 3.0].into(), ..Toss::weakest() };
        for (seat, command) in [(0, act("e2e4")), (1, Throw(Some(toss))), (1, Land)] {
            game.submit(seat, command).unwrap();
        }
        let thrown = game.record().actions[2].clone();
        game.submit(0, Undo).unwrap();
        thrown
    });
    assert!(throws.iter().all(|throw| *throw == throws[0]), "{throws:?}");
}

#[test]
fn a_turn_gets_its_increment_once_and_a_flag_ends_a_rubber_too() {
    let mut game = after_the_lead(timed(&[Human; 4], 60, 5));
    for command in [act("SA"), Undo, act("SK")] {
        game.submit(2, command).unwrap();
    }
    assert!(!game.pass_time(10.0));
    assert_eq!(game.clocks().left, [60.0, 60.0, 55.0, 60.0].map(Some));
    game.submit(0, Pause).unwrap();
    assert!(!game.pass_time(100.0) && game.submit(0, Resume).is_ok() && game.pass_time(55.0));
    assert_eq!(result(&game), Some((vec![1, 3], "time")));
}

#[test]
fn open_hands_are_open_to_people_and_never_to_the_computer() {
    let terms = Terms { secrecy: Secrecy::Open, ..Terms::of(&[Human, Level1]) };
    let game = chess_game("cards-hand", terms, "card:Pa card:Pb");
    let sees = |viewer| {
        Side::ALL.map(|side| game.snapshot(viewer).view.position.cards[Zone::Hand(side)].len())
    };
    assert_eq!(
        [Viewer::Room, Viewer::Seat(0), Viewer::Seat(1)].map(sees),
        [[1, 0], [1, 0], [0, 1]]
    );
}

#[test]
fn nobody_else_can_tell_how_many_orders_are_given() {
    for viewer in [Viewer::Room, Viewer::Seat(1)] {
        for games in [["", "e2e4 d2d4"], ["done", "e2e4 d2d4 done"]] {
            let [few, many] = games.map(|actions| {
                let snapshot = chess_game("blitz", people(), actions).snapshot_since(viewer, 0);
                serde_json::to_string(&snapshot).unwrap()
            });
            assert_eq!(few, many);
        }
    }
}

#[test]
fn looking_back_leaves_the_game_as_it_is() {
    let game = chess_game("chess", Terms { allows_undo: false, ..people() }, "e2e4 e7e5");
    let mut earlier = game.look_back();
    earlier.step(Look::Back);
    assert_eq!(earlier.snapshot(Viewer::Room, 0).log.turns.len(), 1);
    assert!(earlier.branch().is_none() && game.record().plies() == 2);
}

#[test]
fn an_offer_that_is_declined_leaves_every_secret_choice_as_it_was() {
    for offerer in [0, 1] {
        let mut game = chess_game("blitz", Terms::of(&[Phone; 2]), "");
        let commands = [(0, act("e2e4")), (1, act("d7d5")), (1, act("done")), (offerer, OfferDraw)];
        for (seat, command) in commands.into_iter().chain([(1 - offerer, Answer(false))]) {
            game.submit(seat, command).unwrap();
        }
        assert_eq!((game.record().actions().join(" "), game.deciding()), ("e2e4".into(), vec![0]));
        game.submit(0, act("done")).unwrap();
        assert_eq!(game.record().actions().join(" "), "e2e4 done d7d5 done");
    }
}

#[test]
fn secret_choices_that_wait_for_an_earlier_seat_are_saved() {
    let mut game = chess_game("blitz", Terms::of(&[Phone; 2]), "");
    for action in ["d7d5", "done"] {
        game.submit(1, act(action)).unwrap();
    }
    assert!(!game.archive().is_blank());
    let text = game.archive().into_text(Format::Saved).unwrap();
    assert_eq!(text, include_str!("../../../tests/samples/game-v3.ron").replace('\r', ""));
    let mut again = Match::new(game.rules(), read(Format::Saved, &text).unwrap().remove(0));
    again.submit(0, act("done")).unwrap();
    assert_eq!(again.record().actions().join(" "), "done d7d5 done");
}

#[test]
fn the_table_throws_and_plays_a_forced_move_only_if_asked_and_never_a_secret_one() {
    let automatic = |id: &str, is_asked: bool, actions: &str| {
        let mut record = Record::new(Catalogue::built_in().variant(id).unwrap(), None).unwrap();
        record.terms.pace = Pace { throws_dice: is_asked, plays_forced_moves: is_asked };
        let record = record.with_actions(actions.split_whitespace());
        Match::new(&record.rules.chess().unwrap().clone(), record).automatic_command()
    };
    assert_eq!(automatic("dice-d20", false, ""), None);
    assert_eq!(automatic("dice-d20", true, ""), Some(MatchCommand::Throw(None)));
    assert_eq!(automatic("dice-d20", true, "roll:Pe"), None);
    let block = MatchCommand::Act("g7g6".parse().unwrap());
    assert_eq!(automatic("chess", true, "e2e4 f7f6 d1h5"), Some(block));
    // White's cards allow one move, which the room must not learn from its speed.
    let white = ["Pe", "Ra", "Ra", "Ra", "Ra", "Rh", "Rh", "Rh"];
    let black = ["Pa", "Pa", "Pa", "Pa", "Pb", "Pb", "Pb", "Pb"];
    let deal = white.iter().zip(black).map(|(white, black)| format!("card:{white} card:{black} "));
    let first = String::from_iter(deal) + "Pe:e2e3 card:Pe Pa:a7a6 card:Pc";
    assert_eq!(automatic("cards-hand", true, &first), None);
}

#[test]
fn a_handicap_and_its_help_go_with_their_player_into_the_rematch() {
    let record = Record::new(Catalogue::built_in().variant("chess").unwrap(), None).unwrap();
    let mut record = record.with_handicap("white:3".parse().ok()).unwrap();
    record.terms.helped_seat = Some(0);
    let next = Match::new(&record.rules.chess().unwrap().clone(), record).rematch();
    assert_eq!(
        (next.variant.handicap(), next.terms.helped_seat),
        ("black:3".parse().ok(), Some(1))
    );
}
