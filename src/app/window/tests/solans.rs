//! Solans's games, by the controls that each adds.

use bevy::prelude::*;

use super::robot::Robot;
use crate::{
    app::{
        chess::{
            Shuffle,
            scene::{GlowingPieces, HeraldicCard},
        },
        scene::Pointable,
        session::{PhysicalDie, Screen, Stage},
    },
    engine::{
        chess::{Action, Side, Sign, Square::*, Zone},
        dice::Verdict,
        storage::Secrecy::*,
        variants::Catalogue,
    },
    language::ToText,
    presenter::chess::picking::{Mark, Selection},
};

fn deal(white: &str, black: &str) -> String {
    white
        .split(' ')
        .zip(black.split(' '))
        .map(|(white, black)| format!("card:{white} card:{black} "))
        .collect()
}

fn usual_deal() -> String {
    deal("Nb Nb Pe Pd Ra Qd Bf J", "Pe Ng Pc Pa Rh Rh Ke Pd")
}

#[test]
fn options_and_mixes_are_chosen_in_the_menu() {
    let robot = &Robot::headless();
    robot.open_menu();
    robot.click_button("Wright's chess");
    robot.settle();
    robot.click_button("Rabid");
    robot.click_button("Read the rules");
    robot.settle();
    robot.click_button("Close");
    robot.scroll_up();
    for button in [
        "Heraldic cards",
        "The Hidden Hand",
        "Twice a Card",
        "Clocks, secrets and undo",
        "I play every side",
        "Close",
    ] {
        robot.click_button(button);
    }
    robot.settle();
    for button in [
        "Options and mixes",
        "Options",
        "Jokers in the pack",
        "Stronger pieces",
        "Light Cavalry",
        "Quick starts",
        "Third Rank",
    ] {
        robot.click_button(button);
    }
    robot.settle();
    robot.click_button("Close");
    robot.click_button("Play");
    robot.wait_for("the game", |world| {
        (*world.resource::<State<Screen>>() == Screen::Game).then_some(())
    });
    assert_eq!(robot.stage(), Stage::Choose);
    let id = robot.ask(|world| {
        world.resource::<crate::app::session::CurrentGame>().record.variant.id.clone()
    });
    let chosen =
        (id, robot.watch("the game", |table| Some(table.rules().setup.cards[Zone::Pile].len())));
    assert_eq!(chosen, ("cards-twice+light-cavalry+third-rank".into(), 64));
}

#[test]
fn a_card_lights_its_piece_and_is_used_twice() {
    let robot = &Robot::headless();
    robot.set_up("cards-twice", "", &(usual_deal() + "Pe:e2e4 Pe:e7e5 Nb:b1c3 Ng:g8f6"));
    robot.raise_curtain(Side::White);
    robot.point_at_card("Ra");
    robot.settle();
    assert!(
        robot.ask(|world| world.resource::<GlowingPieces>().0.iter().any(|id| id.home() == A1))
    );

    let depth = || {
        robot.settle();
        robot.ask(|world| {
            let mut cards = world.query::<(&HeraldicCard, &Transform)>();
            let is_it = |(card, _): &(&HeraldicCard, _)| {
                card.face == "Bf".parse().ok() && card.place == Zone::Hand(Side::White)
            };
            cards.iter(world).find(is_it).unwrap().1.translation.z
        })
    };
    let before = depth();
    robot.point_at_square(F1);
    assert!(depth() < before - 0.2, "the bishop's card does not stand out");
    robot.click_squares("c3 d5");
    assert!(robot.moves().ends_with("Nb*:c3d5"));
    robot.settle();
}

#[test]
fn cards_are_exchanged_and_the_discards_looked_through() {
    let robot = &Robot::headless();
    robot.set_up_with(Solitaire, "cards-exchange", "", &usual_deal());
    robot.click_button("Swap cards");
    robot.click_card("Ra");
    robot.click_card("Qd");
    robot.settle();
    robot.click_button("Draw 2");
    assert_eq!(robot.moves(), "swap:Ra swap:Qd done");
    robot.settle();
    robot.click_pile(Zone::Discards);
    robot.read("1 of 4");
    robot.settle();
    robot.click_button("Close");

    robot.set_up_with(
        Solitaire,
        "cards-exchange: Exchange(when: Agreed, most: 1)",
        "",
        &usual_deal(),
    );
    robot.click_button("Ask to swap cards");
    robot.click_button("Agree");
    robot.click_card("Bf");
    assert_eq!(robot.moves(), "ask agree swap:Bf");
}

#[test]
fn the_pack_is_reshuffled_in_view() {
    let robot = &Robot::headless();
    let mut table =
        crate::engine::chess::testing::TestGame::from_fen("cards-draw", "k7/8/8/8/8/8/8/7K w");
    let mut actions = String::new();
    for face in table.position().cards[Zone::Pile].iter().collect::<Vec<_>>() {
        table = table.play(&format!("card:{face}"));
        let homeward = table
            .actions("")
            .split(' ')
            .find(|text| !text.contains(['c', 'f']))
            .unwrap()
            .to_owned();
        table = table.play(&homeward);
        actions += &format!("card:{face} {homeward} ");
    }

    robot.set_up("cards-draw", "k7/8/8/8/8/8/8/7K w", &actions);

    robot.click_button("Turn up a card");
    robot
        .watch("the riffle", |table| (table.state.shuffle == Some(Shuffle::Riffled)).then_some(()));

    robot.stage();
    assert_eq!(robot.watch("the pile", |table| Some(table.view().count(Zone::Pile))), 71);
}

#[test]
fn combat_swaps_a_card_after_moving() {
    let robot = &Robot::headless();
    robot.set_up_with(Solitaire, "cards-combat", "", &(usual_deal() + "e2e4 pass"));
    robot.click_button("Swap after moving");
    robot.click_squares("d7 d5");
    robot.settle();
    robot.click_card("Rh");
    robot.stage();
    robot.settle();
    robot.click_squares("e4 d5");
    assert_eq!(robot.moves(), "e2e4 pass d7d5 swap:Rh Pe:e4d5");
}

#[test]
fn a_released_piece_moves_for_any_card() {
    let robot = &Robot::headless();
    robot.set_up_with(Solitaire, "cards-release", "", &usual_deal());
    robot.settle();
    robot.click_squares("b1 c3");
    robot.click_card("Ra");
    assert_eq!(robot.moves(), "b1c3 discard:Ra");
}

#[test]
fn a_bluff_is_warned_of_with_its_odds() {
    let robot = &Robot::headless();
    robot.set_up("dice-d20", "r6k/8/8/8/8/8/7P/K7 w", "roll:J");
    let (signs, marks) = robot.watch("the king", |table| {
        let marks = table.picker().marking(&[], Side::White).squares;
        Some((table.signs(), marks.into_iter().filter(|&(_, square)| square == A1).max()))
    });
    assert_eq!(signs, [Sign::Threat("a8a1".parse().unwrap())]);
    assert_eq!(marks, Some((Mark::Peril, A1)));
    robot.click_squares("h2 h3");
    robot.click_button("Show me the odds");
    robot.read("25%");
    robot.settle();
    robot.click_button("Play it anyway");
    assert_eq!(robot.moves(), "h2h3");
}

#[test]
fn a_die_whose_piece_cannot_move_is_told_from_one_whose_piece_can() {
    let robot = &Robot::headless();
    robot.set_up("dice-2d8", "", "roll:Ra,Pe");
    robot.read("Move the gold pawn.");
    let dropped = robot.ask(|world| {
        let mut dice = world.query::<&PhysicalDie>();
        Vec::from_iter(
            dice.iter(world).filter(|die| die.verdict == Verdict::Dropped).map(|die| die.index),
        )
    });
    assert_eq!(dropped, [0]);
}

#[test]
fn an_army_is_deployed_after_the_deal() {
    let robot = &Robot::headless();
    robot.set_up_with(Solitaire, "cards-deploy", "", &(usual_deal() + "Ke@a1 Ke@h8"));
    robot.point_at_piece(G1);
    robot.click();
    robot.settle();
    robot.click_squares("d4");
    assert!(robot.moves().ends_with("Ng@d4"));
}

#[test]
fn the_plain_die_rules_a_turn() {
    let robot = &Robot::headless();
    robot.set_up("mixed-chance+dice-2d8: PlainDie(ruled_up_to: 5)", "", "die:5 roll:Ra,Pe e2e4");
    robot.click_button("Throw the die");
    assert_eq!(robot.stage(), Stage::Throw);
    robot.settle();
    robot.click_button("Throw the dice");
    assert!(
        robot.wait_for_action(4).starts_with("roll:")
            && robot.wait_for_action(3).starts_with("die:")
    );
    robot.settle();
}

#[test]
fn an_order_is_a_chip() {
    let robot = &Robot::headless();
    robot.set_up("mixed-orders", "", "");
    robot.click_chip(Side::White);
    robot.settle();
    robot.click_squares("e2 e4");
    assert_eq!((robot.moves().as_str(), robot.stage()), ("e2e4 order", Stage::Throw));
}

#[test]
fn cards_or_dice_are_chosen_with_open_hands() {
    let robot = &Robot::headless();
    robot.set_up_with(Open, "mixed-cards-and-dice", "", &usual_deal());
    assert_eq!(robot.faces_showing(), [8, 8]);
    robot.settle();
    robot.click_button("Use a card");
    robot.click_squares("e2 e4");
    robot.click_button("Use the dice");
    assert_eq!((robot.moves().as_str(), robot.stage()), ("cards Pe:e2e4 dice", Stage::Throw));
}

#[test]
fn picked_pawns_start_up_and_the_battler_castles() {
    let robot = &Robot::headless();
    robot.set_up("third-rank+battler: ThirdRank(picked: true)", "k7/pp6/8/8/8/8/5PPP/4K2R w K", "");
    robot.click_squares("g2");
    robot.click_button("Ready");
    robot.click_squares("a7");
    robot.click_button("Ready");
    robot.click_squares("e1 h1");
    assert_eq!(robot.moves(), "up:g2 done up:a7 done e1h1");
}

/// Whatever each game asks for is clicked, until a piece has been sent somewhere.
#[test]
fn every_game_takes_a_move_by_mouse() {
    let robot = &Robot::headless();
    for game in Catalogue::built_in().chess_games() {
        robot.set_up_with(Solitaire, &game.id, "", "");
        while !robot.moves().split(' ').any(|text| text.parse().is_ok_and(sends_piece)) {
            take_a_step(robot);
        }
    }
}

fn sends_piece(action: Action) -> bool {
    action.endpoints().is_some() || matches!(action, Action::Place(..))
}

fn take_a_step(robot: &Robot) {
    let (stage, before) = (robot.stage(), robot.actions());
    robot.settle();
    let (way, first, caption) = robot.watch("the choices", |table| {
        let (options, first) = (table.picker().options, table.choices().actions[0]);
        let way = options.ways(Selection::default()).last();
        Some((way, first, table.rules().caption(table.view(), first)))
    });
    match (stage, way, first) {
        (Stage::Throw, ..) => {
            robot.point_at(&[Vec3::X * 7.5], |target| {
                matches!(target.pointable, Pointable::Tray | Pointable::Die)
            });
            robot.click();
        }
        (Stage::TurnUp, ..) => robot.click_pile(Zone::Pile),
        (_, Some(way), _) => {
            robot.point_at_piece(way.piece.home());
            robot.drag_to(way.to);
        }
        (_, _, Action::Discard(card)) => robot.click_card(&card.to_string()),
        _ => robot.click_button(&caption.unwrap().english()),
    }
    let count = before.split_whitespace().count();
    robot.wait_for_action(count);
}
