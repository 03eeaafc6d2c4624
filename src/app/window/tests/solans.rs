//! Solans's games, by the controls that each adds.

use bevy::prelude::*;

use super::robot::Robot;
use crate::{
    app::{
        scene::{GlowingPieces, Pointable},
        session::{Screen, Selection, Shuffle, Stage},
    },
    engine::{
        chess::{Action, Side, Square::*, Zone},
        matches::{Card, CardLocation},
        storage::Secrecy::*,
        variants::Catalogue,
    },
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

pub fn options_and_mixes_are_chosen_in_the_menu(robot: &Robot) {
    robot.open_menu();
    robot.click_button("Wright's chess");
    robot.photograph("menu-wright");
    robot.click_button("Rabid");
    robot.click_button("Read the rules");
    robot.photograph_if_wanted("rule-book");
    robot.click_button("Close");
    robot.scroll_up();
    for button in [
        "Heraldic cards",
        "The Hidden Hand",
        "Twice a Card",
        "Players and clocks",
        "Solitaire",
        "Close",
    ] {
        robot.click_button(button);
    }
    robot.photograph_if_wanted("menu-cards");
    for button in ["Options and mixes", "Jokers in the pack", "Light Cavalry", "Third Rank"] {
        robot.click_button(button);
    }
    robot.photograph_if_wanted("menu-options");
    robot.click_button("Close");
    robot.click_button("Play");
    robot.wait_for("the game", |world| {
        (*world.resource::<State<Screen>>() == Screen::Game).then_some(())
    });
    assert_eq!(robot.stage(), Stage::Choose);
    let id = robot.ask(|world| {
        world.resource::<crate::app::session::CurrentGame>().record.variant.id.clone()
    });
    let chosen = (
        id,
        robot.watch("the game", |scene| Some(scene.game.rules().setup.cards[Zone::Pile].len())),
    );
    assert_eq!(chosen, ("cards-twice+light-cavalry+third-rank".into(), 64));
}

pub fn a_card_lights_its_piece_and_is_used_twice(robot: &Robot) {
    robot.set_up("cards-twice", "", &(usual_deal() + "Pe:e2e4 Pe:e7e5 Nb:b1c3 Ng:g8f6"));
    robot.raise_curtain(Side::White);
    robot.point_at_card("Ra");
    robot.photograph_if_wanted("cards-twice");
    assert!(
        robot.ask(|world| world.resource::<GlowingPieces>().0.iter().any(|id| id.home() == A1))
    );

    let depth = || {
        robot.settle();
        robot.ask(|world| {
            let mut cards = world.query::<(&Card, &CardLocation, &Transform)>();
            let is_it = |(card, lying, _): &(&Card, &CardLocation, _)| {
                card.0.to_string() == "Bf" && lying.place == Zone::Hand(Side::White)
            };
            cards.iter(world).find(is_it).unwrap().2.translation.z
        })
    };
    let before = depth();
    robot.point_at_square(F1);
    assert!(depth() < before - 0.2, "the bishop's card does not stand out");
    robot.click_squares("c3 d5");
    assert!(robot.moves().ends_with("Nb*:c3d5"));
    robot.photograph_if_wanted("cards-curtain");
}

pub fn cards_are_exchanged_and_the_discards_looked_through(robot: &Robot) {
    robot.set_up_with(Solitaire, "cards-exchange", "", &usual_deal());
    robot.click_button("Swap cards");
    robot.click_card("Ra");
    robot.click_card("Qd");
    robot.photograph_if_wanted("cards-exchange");
    robot.click_button("Draw 2");
    assert_eq!(robot.moves(), "swap:Ra swap:Qd done");
    robot.settle();
    robot.click_pile(Zone::Discards);
    robot.read("1 of 4");
    robot.photograph("discards");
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

pub fn the_pack_is_reshuffled_in_view(robot: &Robot) {
    let mut table =
        crate::engine::chess::testing::TestGame::from_fen("cards-draw", "k7/8/8/8/8/8/8/7K w");
    for face in table.position().cards[Zone::Pile].iter().collect::<Vec<_>>() {
        table = table.play(&format!("card:{face}"));
        let homeward = table
            .actions("")
            .split(' ')
            .find(|text| !text.contains(['c', 'f']))
            .unwrap()
            .to_owned();
        table = table.play(&homeward);
    }
    let actions: String =
        table.game().actions().iter().map(|action| format!("{action} ")).collect();
    robot.set_up("cards-draw", "k7/8/8/8/8/8/8/7K w", &actions);
    robot.ask(|world| world.resource_mut::<Time<Virtual>>().set_relative_speed(0.3));
    robot.click_button("Turn up a card");
    robot.watch("the riffle", |scene| {
        (scene.sitting.shuffle == Some(Shuffle::Riffled)).then_some(())
    });
    robot.snap("shuffle");
    robot.ask(|world| world.resource_mut::<Time<Virtual>>().set_relative_speed(8.0));
    robot.stage();
    assert_eq!(robot.watch("the pile", |scene| Some(scene.view().count(Zone::Pile))), 71);
}

pub fn combat_swaps_a_card_after_moving(robot: &Robot) {
    robot.set_up_with(Solitaire, "cards-combat", "", &(usual_deal() + "e2e4 pass"));
    robot.click_button("Swap after moving");
    robot.click_squares("d7 d5");
    robot.photograph_if_wanted("cards-combat");
    robot.click_card("Rh");
    robot.stage();
    robot.settle();
    robot.click_squares("e4 d5");
    assert_eq!(robot.moves(), "e2e4 pass d7d5 swap:Rh Pe:e4d5");
}

pub fn a_released_piece_moves_for_any_card(robot: &Robot) {
    robot.set_up_with(Solitaire, "cards-release", "", &usual_deal());
    robot.photograph_if_wanted("cards-release");
    robot.click_squares("b1 c3");
    robot.click_card("Ra");
    assert_eq!(robot.moves(), "b1c3 discard:Ra");
}

pub fn a_bluff_is_warned_of_with_its_odds(robot: &Robot) {
    robot.set_up("dice-d20", "r6k/8/8/8/8/8/7P/K7 w", "roll:J");
    robot.click_squares("h2 h3");
    robot.click_button("Show me the odds");
    robot.read("25%");
    robot.photograph_if_wanted("warning");
    robot.click_button("Play it anyway");
    assert_eq!(robot.moves(), "h2h3");
}

pub fn an_army_is_deployed_after_the_deal(robot: &Robot) {
    robot.set_up_with(Solitaire, "cards-deploy", "", &(usual_deal() + "Ke@a1 Ke@h8"));
    robot.point_at_piece(G1);
    robot.click();
    robot.photograph_if_wanted("cards-deploy");
    robot.click_squares("d4");
    assert!(robot.moves().ends_with("Ng@d4"));
}

pub fn the_plain_die_rules_a_turn(robot: &Robot) {
    robot.set_up(
        "mixed-chance+dice-2d8: PlainDie(ruled_up_to: 5)",
        "",
        "die:6 e2e4 die:5 roll:Ra,Pe e7e5",
    );
    robot.click_button("Throw the die");
    assert_eq!(robot.stage(), Stage::Throw);
    robot.photograph_if_wanted("mixed-chance");
    robot.click_button("Throw the dice");
    robot.watch("both throws", |scene| {
        matches!(scene.game.actions(), [_, _, _, _, _, Action::Pips(_), Action::Roll(_), ..])
            .then_some(())
    });
    robot.photograph_if_wanted("mixed-chance-ruled");
}

pub fn an_order_is_a_chip(robot: &Robot) {
    robot.set_up("mixed-orders", "", "");
    robot.click_chip(Side::White);
    robot.photograph("mixed-orders");
    robot.click_squares("e2 e4");
    assert_eq!((robot.moves().as_str(), robot.stage()), ("e2e4 order", Stage::Throw));
}

pub fn cards_or_dice_are_chosen_with_open_hands(robot: &Robot) {
    robot.set_up_with(Open, "mixed-cards-and-dice", "", &usual_deal());
    assert_eq!(robot.faces_showing(), [8, 8]);
    robot.photograph_if_wanted("mixed-cards-and-dice");
    robot.click_button("Use a card");
    robot.click_squares("e2 e4");
    robot.click_button("Use the dice");
    assert_eq!((robot.moves().as_str(), robot.stage()), ("cards Pe:e2e4 dice", Stage::Throw));
}

pub fn picked_pawns_start_up_and_the_battler_castles(robot: &Robot) {
    robot.set_up("third-rank+battler: ThirdRank(picked: true)", "k7/pp6/8/8/8/8/5PPP/4K2R w K", "");
    robot.click_squares("g2");
    robot.click_button("Ready");
    robot.click_squares("a7");
    robot.click_button("Ready");
    robot.click_squares("e1 h1");
    assert_eq!(robot.moves(), "up:g2 done up:a7 done e1h1");
}

/// Whatever each game asks for is clicked, until a piece has been sent somewhere.
pub fn every_game_takes_a_move_by_mouse(robot: &Robot) {
    for game in Catalogue::built_in().chess_games() {
        robot.set_up_with(Solitaire, &game.id, "", "");
        while !robot.moves().split(' ').any(|text| text.parse().is_ok_and(sends_piece)) {
            take_a_step(robot, &game.id);
        }
    }
}

fn sends_piece(action: Action) -> bool {
    action.course().is_some() || matches!(action, Action::Place(..))
}

fn take_a_step(robot: &Robot, id: &str) {
    let (stage, before) = (robot.stage(), robot.actions());
    robot.settle();
    let (way, first, caption) = robot.watch("the choices", |scene| {
        let (options, first) = (scene.options(), scene.game.choices().actions[0]);
        let way = options.ways(Selection::default()).last();
        Some((way, first, scene.game.rules().caption(&scene.view(), first)))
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
        _ => robot.click_button(&caption.unwrap()),
    }
    let count = before.split_whitespace().count();
    robot.watch(&format!("an action in {id}"), move |scene| {
        (scene.game.actions().len() > count).then_some(())
    });
}
