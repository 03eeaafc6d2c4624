//! Photographs every screen and every special rule, for `scripts/contact-sheet`.

use bevy::prelude::*;

use super::display::on_window;
use crate::{
    app::{
        art::{board::BoardStyle, pieces::PieceSet},
        menu::Laboratory,
        scene::{CloseUp, corners},
        session::{
            FileCommand, Finish, Frozen, HistoryCommand, NewGame, Settings, Throwing, lessons,
            testing::force,
        },
        tray::{DiceTray, OpenTray},
        window::tests::robot::Robot,
    },
    engine::{
        chess::Side,
        dice::Set,
        game::{Player, Seed},
        matches::Look,
        storage::{Clock, Record, Secrecy, Terms},
        variants::Catalogue,
    },
    language::ToText,
};

const ITALIAN: &str = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 d2d4 e5d4 f3d4 c6d4 c4f7 e8f7";
const CARDS: &str = "card:Nb card:Pe card:Pe card:Ng card:Pd card:Pc card:Ra card:Pa card:Qd card:Rh card:Bf card:Ke card:J card:Pd card:Ke card:Bc";
const DEAL: &str = "S None 1 N:K54.K43.Q654.K32 T987.762.K98.T98 AQ2.A85.AJ3.J654 J63.QJT9.T72.AQ7";
const TRICKS: &str = "1N pass 3N pass pass pass HQ H3 H2 HA C4 CA C2 C8 HJ HK H6 H5";

impl Robot {
    fn adjust(&self, change: impl Fn(&mut Settings) + Send + 'static) {
        self.ask(move |world| change(&mut world.resource_mut::<Settings>()));
    }

    /// Ann, with a clock, against the computer.
    fn stage_game(&self, id: &str, start: Option<&str>, actions: &str) {
        let game = Record::new(Catalogue::built_in().variant(id).unwrap(), start.map(String::from))
            .unwrap();
        let mut terms = Terms::of(&vec![Player::Level2; game.terms.seats.len()]);
        let ann = if terms.seats.len() == 2 { 0 } else { 2 };
        (terms.seats[ann].player, terms.seats[ann].name) = (Player::Human, "Ann".into());
        terms
            .seats
            .iter_mut()
            .filter(|_| id == "chess")
            .for_each(|seat| seat.clock = Some(Clock::new(600, 0)));
        self.begin(NewGame::saved(
            game.with_terms(terms).with_seed(Seed(1)).with_actions(actions.split_whitespace()),
        ));
        self.settle();
        // A game with clocks is paused when it is set out in the middle.
        self.ask(|world| world.trigger(HistoryCommand::PlayOn));
        self.settle();
    }

    fn photograph_behind(&self, button: &str, name: &str) {
        self.click_button(button);
        self.photograph(name);
        self.click_buttons(&["Close"]);
    }

    /// It closes by the clock on the wall.
    fn photograph_curtain(&self, name: &str) {
        self.read("raise the curtain");
        std::thread::sleep(std::time::Duration::from_secs(1));
        self.photograph(name);
    }

    /// A second after something has been set going.
    fn photograph_in_motion(&self, name: &str, begin: fn(&mut World)) {
        self.ask(begin);
        std::thread::sleep(std::time::Duration::from_secs(1));
        self.photograph_now(name);
    }

    fn resize(&self, width: u32, height: u32) {
        on_window(&["windowsize", &width.to_string(), &height.to_string()]);
        while self.window_size() != UVec2::new(width, height) {
            self.settle();
        }
    }
}

pub fn gallery_of_menus(robot: &Robot) {
    robot.stage_game("cannibal", None, "e2e4 d7d5");
    robot.stage_game("bridge", Some(DEAL), "");
    robot.open_menu();
    robot.adjust(|settings| settings.is_welcomed = false);
    robot.photograph("menu-welcome");
    robot.click_button("See all the games");
    robot.photograph("menu-first");
    for (button, name) in [
        ("Learn and practise", "path"),
        ("Puzzles", "puzzles"),
        ("Past games", "past-games"),
        ("Workshop", "workshop"),
        ("Settings", "settings"),
        ("Options and mixes", "options"),
        ("Read the rules", "rules"),
        ("Clocks, secrets and undo", "clocks"),
    ] {
        robot.photograph_behind(button, &format!("menu-{name}"));
    }
    robot.click_buttons(&["Laboratory", "20", "Run"]);
    robot.read("20 of 20");
    robot.photograph("menu-laboratory");
    robot.click_buttons(&["By level"]);
    robot.click_button("Run");
    robot.wait_for("three levels", |world| {
        (world.resource::<Laboratory>().runs.last()?.all_findings().get(2)?.games == 20)
            .then_some(())
    });
    robot.photograph("menu-by-level");
    robot.click_buttons(&["Close", "Wright's bridge"]);
    robot.photograph("menu-bridge");
    robot.click_buttons(&["Wright's chess"]);
    robot.photograph("menu-wright");
    robot.click_buttons(&["Dice tray", "Throw"]);
    robot.wait_for("the throw", |world| world.resource::<Throwing>().is_resting().then_some(()));
    robot.photograph("tray");
    for (finish, name) in Finish::all() {
        robot.adjust(move |settings| settings.finish = finish);
        robot.ask(|world| {
            OpenTray::new("d4+3d6kh2+d8+d10+d12+d20+d%+dF".parse().unwrap(), true)
                .unwrap()
                .apply(world)
        });
        robot.click_button("Throw");
        robot.wait_for("the throw", |world| {
            (world.resource::<DiceTray>().throws == 1).then_some(())
        });
        robot.photograph(&format!("tray-{}", name.english().to_lowercase()));
    }
    robot.adjust(|settings| settings.finish = default());
    for (name, set, button) in [
        ("odds", "10d10>=7", "Odds"),
        ("several", "d20+7, 2d6r1![fire]+d8[cold]+4 # Flame blade", "Throws"),
        ("rows", "60d6", "Look"),
    ] {
        robot.ask(move |world| OpenTray::new(set.parse().unwrap(), true).unwrap().apply(world));
        robot.click_buttons(&[button, "Throw"]);
        robot.wait_for("the throw", |world| {
            (world.resource::<DiceTray>().throws == 1).then_some(())
        });
        if name == "rows" {
            robot.read_label("6 × ");
        }
        robot.photograph(&format!("tray-{name}"));
    }
    robot.ask(|world| OpenTray::new(Set::whole(), false).unwrap().apply(world));
    for thrower in ["Cup", "Tower", "Hand"] {
        robot.click_buttons(&[thrower]);
        robot.photograph(&format!("tray-{}", thrower.to_lowercase()));
    }
    robot.click_buttons(&["Dice", "Menu"]);
}

pub fn gallery_of_tables(robot: &Robot) {
    robot.stage_game("chess", None, ITALIAN);
    robot.click_squares("d1");
    robot.photograph("table-chess");
    robot.adjust(|settings| {
        (settings.piece_set, settings.board) = (PieceSet::Studio, BoardStyle::Stone)
    });
    robot.photograph("table-studio");
    robot.photograph_behind("More…", "table-more");
    robot.click_buttons(&["Back", "Back"]);
    robot.photograph("table-looking-back");
    robot.set_up("chess", "", "f2f3 e7e5 g2g4 d8h4");
    robot.photograph("table-ending");
    robot.set_up("chess", "", "e2e4 e7e5 g1f3 d7d6 f1c4 c8g4 b1c3 g7g6 f3e5 g4d1 c4f7 e8e7 c3d5");
    robot.click_buttons(&["Review"]);
    robot.read("Bxd1?");
    robot.ask(|world| world.trigger(HistoryCommand::Look(Look::At(9))));
    robot.settle();
    robot.photograph("table-review");
    for (id, actions) in [
        ("dice-2d12", "roll:Ng,Pe"),
        ("dice-3d6", "roll:Nb,J,Pg"),
        ("cards-draw", "card:Ng"),
        ("cards-hand", CARDS),
        ("mixed-cards-and-dice", CARDS),
        ("go", "K@b1 K@e6"),
        ("corner", ""),
    ] {
        robot.stage_game(id, None, actions);
        robot.stage();
        robot.photograph(&format!("table-{id}"));
    }
    robot.stage_game("dice-2d12", None, "roll:Ng,Pe e2e4 roll:Ng,Pe g8f6");
    robot.photograph_in_motion("table-close-up", |world| {
        world.trigger(CloseUp {
            points: corners(vec3(0.0, 0.5, 2.5), vec3(1.6, 0.5, 1.4)),
            seconds: 60.0,
        })
    });
    robot.stage_game("cards-hand", None, CARDS);
    robot.adjust(|settings| settings.is_flat = true);
    robot.photograph("table-flat");
    robot.set_up("cards-hand", "", CARDS);
    robot.photograph_curtain("table-curtain");
    robot.set_up("revelation", "", "");
    robot.raise_curtain(Side::White);
    robot.click_buttons(&["Suggest a layout"]);
    robot.photograph("table-revelation");
    robot.begin(lessons()[0].game());
    robot.stage();
    robot.photograph("table-lesson");
    robot.sit_down("cards-hand", &[Player::Phone; 2], 1);
    robot.photograph("table-phones");
}

pub fn gallery_of_questions(robot: &Robot) {
    let questions = [
        ("promotion", "chess", "8/1P6/8/7k/7p/8/8/K7 w", "", "b7 b8"),
        ("joker", "cards-hand", "", CARDS, "a2 a4"),
        ("peril", "dice-d20", "r6k/8/8/8/8/8/7P/K7 w", "roll:J", "h2 h3"),
        ("refusal", "obstacle", "", "e2e4 d7d5 e4d5 e7e6 d5e6", "d8 d2"),
        ("orders", "blitz", "", "", "e2 e4 d2 d4 g1 f3"),
        ("checker", "chesseckers", "4k3/p3p2p/1p6/2p5/1R6/8/5P1P/2B2K2 w", "", "c1 d2"),
    ];
    for (name, id, start, before, clicks) in questions {
        robot.set_up_with(Secrecy::Solitaire, id, start, before);
        robot.click_squares(clicks);
        robot.photograph(&format!("question-{name}"));
    }
    robot.set_up("chess", "", ITALIAN);
    robot.click_button("Resign");
    robot.photograph("question-resign");
    robot.click_buttons(&["Play on", "More…", "Settings"]);
    robot.photograph_behind("Keys and buttons", "question-keys");
    let record = "[White \"Ann\"]\n[Black \"Ben\"]\n1. d4 {Solid.} d5 (1... f5 2. g3) 2. c4 1-0";
    robot.ask(move |world| FileCommand::Paste(record.into()).apply(world));
    robot.click_buttons(&["Next"]);
    robot.photograph("table-reading");
}

pub fn gallery_of_rules(robot: &Robot) {
    for (name, id, before, actions) in [
        ("cannibal", "cannibal", "e2e4 d7d5 e4d5", "d8d5"),
        ("kamikaze", "kamikaze", "e2e4 d7d5", "e4d5"),
        ("bite", "rabid", "e2e4 e7e5 e1e2 d7d5 e2e3 d5e4", "e3e4"),
        ("cure", "rabid", "e2e4 d7d5 e4d5", "d8d5"),
        ("spy", "revolution", "b1c3", "e7e5 spy:a1"),
        ("stone", "obstacle", "e2e4 d7d5 e4d5 e7e6 d5e6", "c8e6"),
        (
            "contest",
            "blitz",
            "g1f3 done b8c6 e7e6 done d2d4 support:f3d4 e2e4 done c6d4 g8f6",
            "done",
        ),
        ("contests", "blitz", "g1f3 e2e4 done f7f5 done f3e5 e4f5 done e7e5 f5e4", "done"),
        ("checker", "chesseckers", "d2-e3 e7-f6 e3-f4", "f6-e5"),
        ("monster", "monster", "e2e4 e7e5 e8e7 d2d4", "e5d4"),
        ("blast", "atomic", "g1f3 b7b6 f3d4 a7a6 d4b5 h7h6", "b5c7"),
        ("pockets", "crazyhouse", "e2e4 d7d5 e4d5 d8d5 b1c3 d5g2", "f1g2"),
        ("hill", "hill+nightriders", "e2e4 c7c6 e1e2 a7a6", "e2e3"),
        ("checks", "three-check", "e2e4 d7d5", "f1b5"),
        ("shuffle", "chess960", "start:0", "e2e4"),
        ("lost-turn", "dice-d20", "", "roll:Ra"),
        ("release", "dice-release", "roll:Nb,Pa a2a3 roll:Ra,Pa a7a6", "roll:Nb,Pb"),
    ] {
        robot.set_up_with(Secrecy::Solitaire, id, "", before);
        robot.ask(move |world| {
            world.insert_resource(Frozen);
            actions.split(' ').for_each(|action| force(world, action));
        });
        robot.settle();
        robot.wait_for("the dice", |world| world.resource::<Throwing>().is_resting().then_some(()));
        robot.photograph(&format!("rule-{name}"));
        robot.ask(|world| _ = world.remove_resource::<Frozen>());
    }
}

pub fn gallery_of_bridge(robot: &Robot) {
    robot.stage_game("bridge", Some(DEAL), "");
    robot.photograph("bridge-auction");
    robot.photograph_behind("The computer's conventions", "bridge-conventions");
    robot.adjust(|settings| {
        (settings.has_compact_bidding, settings.has_large_indices, settings.has_four_colours) =
            (true, true, true)
    });
    robot.photograph("bridge-compact");
    robot.stage_game("bridge", Some(DEAL), TRICKS);
    robot.click_buttons(&["Hands"]);
    robot.photograph("bridge-play");
    robot.click_buttons(&["Score", "Claim…"]);
    robot.photograph("bridge-claim");
    robot.click_buttons(&["Play on"]);
    robot.ask(|world| force(world, "claim:9"));
    robot.photograph("bridge-result");
    robot.click_buttons(&["Go over the hand"]);
    robot.read("The best play");
    robot.read("Par is");
    robot.settle();
    robot.photograph("bridge-postmortem");
    robot.click_buttons(&["Close"]);
    robot.click_buttons(&["Resign", "Give up"]);
    robot.photograph("bridge-ending");
    robot.stage_game("imp-match", Some(DEAL), &format!("{TRICKS} claim:9 other:3N:S:8"));
    robot.photograph("bridge-match");
    robot.stage_game("double-decker", None, "");
    robot.read("Keep");
    robot.photograph("bridge-piles");
    robot.stage_game(
        "suspension",
        Some(DEAL),
        "1N pass 3N pass pass pass give:D3 give:H9 give:C2 give:C8 HQ",
    );
    robot.photograph("bridge-passed");
    robot.sit_down("kwai", &[Player::Human; 4], 1);
    robot.photograph_curtain("bridge-curtain");
}

pub fn gallery_of_sizes(robot: &Robot) {
    let usual = robot.window_size();
    for (name, width, height, scale) in [
        ("smallest-sofa", 1024, 640, 125),
        ("1080p", 1920, 1080, 100),
        ("ultrawide", 2560, 1080, 100),
    ] {
        robot.resize(width, height);
        let photograph = |screen: &str| {
            robot.adjust(move |settings| settings.scale = scale);
            robot.settle();
            robot.photograph(&format!("size-{name}-{screen}"));
        };
        robot.stage_game("cards-hand", None, CARDS);
        photograph("cards");
        robot.stage_game("bridge", Some(DEAL), "");
        photograph("bridge");
        robot.open_menu();
        photograph("menu");
        if scale > 100 {
            for button in ["Settings", "Workshop"] {
                robot.photograph_behind(button, &format!("size-{name}-{}", button.to_lowercase()));
            }
        }
    }
    robot.resize(usual.x, usual.y);
}
