//! Bridge, against the computer and between people.

use bevy::{ecs::system::SystemState, prelude::*};

use super::robot::Robot;
use crate::{
    app::{
        bridge::{BridgeTable, CardPlace, PlayingCard},
        session::{FileCommand, NewGame, Settings, Stage},
    },
    engine::{
        bridge::{Action, Card, Direction, Ruleset, Step},
        computer::{Bot, Experience, Resources},
        game::{
            Level,
            Player::{self, *},
            Seed,
        },
        matches::Viewer,
        storage::{Clock, Record, Terms},
        variants::Catalogue,
    },
};

impl Robot {
    pub fn sit_down(&self, id: &str, players: &[Player], seed: u64) {
        let record = Record::new(Catalogue::built_in().variant(id).unwrap(), None).unwrap();
        self.begin(NewGame::saved(record.with_terms(Terms::of(players)).with_seed(Seed(seed))));
    }

    #[track_caller]
    pub fn watch_cards<T: Send + 'static>(
        &self,
        what: &str,
        look: impl Fn(&BridgeTable) -> Option<T> + Send + 'static,
    ) -> T {
        self.wait_for(what, move |world| {
            look(&SystemState::<BridgeTable>::new(world).get(world).ok()?)
        })
    }

    /// Waits until the table needs a person, or has changed its step or its trick.
    fn card_stage(&self) -> Stage {
        use Stage::*;
        let trick = self.watch_cards("the table", |table| Some(table.state.gathered));
        self.watch_cards("a person's turn", move |table| {
            Some(table.stage()).filter(|stage| {
                matches!(stage, Choose | Answer | Curtain | Review | Over | Interlude)
                    || table.state.gathered != trick
            })
        })
    }

    pub fn click_playing_card(&self, card: Card) {
        self.settle();
        let turn = self.watch_cards("the turn", |table| Some(table.deal().turn));
        let is_it =
            move |own: &PlayingCard| (own.face, own.place) == (Some(card), CardPlace::Hand(turn));
        self.point_at_thing::<&PlayingCard>(is_it, &[Vec3::new(-0.7, 0.0, -0.7)]);
        self.click();
    }

    pub fn take_at_bridge(&self, action: Action) {
        let before = self.played();
        match action {
            Action::Give(card) | Action::Play(card) => self.click_playing_card(card),
            Action::Call(call) => {
                self.click_worded(say!("bridge-button-call", call = call.label()))
            }
            other => self.click_button(&format!("{other:?}")),
        }
        assert_eq!(self.wait_for_action(before), action.to_string());
    }

    /// As the computer would.
    pub fn play_hand(&self) {
        loop {
            match self.card_stage() {
                Stage::Review | Stage::Over => return,
                Stage::Curtain => self.raise_card_curtain(),
                Stage::Answer => self.click_worded(say!("play-on").into()),
                Stage::Choose => self.take_at_bridge(self.watch_cards("a choice", |table| {
                    let (level, seed) = (Level::new(1)?, Seed(0).for_player());
                    let (experience, stop) = (Experience::NONE, false.into());
                    Ruleset::choose(&table.game, level, Resources::new(&experience, seed, &stop))
                        .pop()
                })),
                _ => {}
            }
        }
    }

    pub fn raise_card_curtain(&self) {
        let name = self.watch_cards("the curtain", |table| {
            (table.stage() == Stage::Curtain).then(|| table.name(table.actor()).to_owned())
        });
        self.click_worded(say!("curtain-raise", player = name));
        self.watch_cards("the curtain to rise", |table| {
            (!table.session.is_curtain_down).then_some(())
        });
    }

    fn has_played_a_hand(&self) -> bool {
        self.watch_cards("the score", |table| {
            table
                .just_scored()
                .map(|_| table.deal().played.is_full() || table.deal().claim.is_some())
        })
    }
}

#[test]
fn double_decker_is_played_against_three_computers() {
    let robot = &Robot::headless();
    robot.sit_down("double-decker", &[Level1, Level1, Human, Level1], 3);
    robot.play_hand();
    assert!(robot.has_played_a_hand());
    for button in ["Next hand", "Piles"] {
        robot.click_button(button);
    }
    robot.read("These were in the first hand");
    robot.settle();
    robot.click_button("Score");
}

#[test]
fn kwai_is_played_against_three_computers() {
    let robot = &Robot::headless();
    robot.sit_down("kwai", &[Level1, Level1, Human, Level1], 2);
    robot.read("You are Ruby, with Amber for now. Partners change every hand.");
    robot.ask(|world| world.resource_mut::<Settings>().has_four_colours = true);
    robot.play_hand();
    assert!(robot.has_played_a_hand());
    robot.read("Next: Amber and Slate, against Ruby and Jade.");
    robot.click_button("Next hand");
    robot.watch_cards("the new seat", |table| {
        (table.facing() == Direction::East && table.stage() == Stage::Choose).then_some(())
    });
    robot.settle();
}

#[test]
fn suspension_is_chosen_in_the_menu_and_played_against_three_computers() {
    let robot = &Robot::headless();
    robot.open_menu();
    for button in ["The classics", "Wright's bridge", "Suspension", "Two-way Suspension"] {
        robot.click_button(button);
    }
    robot.settle();
    robot.click_button("Play");
    assert_eq!(
        robot.watch_cards("the game", |table| (table.game.viewer == Viewer::Seat(2))
            .then(|| table.current.record.variant.id.clone())),
        "suspension-both-ways"
    );
    robot.sit_down("suspension-both-ways", &[Level1, Level1, Human, Level1], 1);
    robot.play_hand();
    assert!(robot.has_played_a_hand());
}

#[test]
fn people_share_the_card_table_behind_a_curtain() {
    let robot = &Robot::headless();
    robot.sit_down("kwai-five", &[Human, Human, Level1, Level1, Human], 4);
    robot.watch_cards("the curtain", |table| (table.stage() == Stage::Curtain).then_some(()));
    robot.settle();
    for call in ["7N", "pass"] {
        robot.raise_card_curtain();
        robot.take_at_bridge(call.parse().unwrap());
    }
    // Until somebody must follow suit in a later trick.
    let wrong = loop {
        match robot.card_stage() {
            Stage::Curtain => robot.raise_card_curtain(),
            Stage::Choose => {
                let (first, wrong) = robot.watch_cards("a choice", |table| {
                    let deal = table.deal();
                    let wrong = (deal.hands[deal.turn] - deal.playable()).iter().next();
                    Some((
                        *table.options().first()?,
                        wrong.filter(|_| deal.step == Step::Play && !deal.takers.is_empty()),
                    ))
                });
                match wrong {
                    Some(card) => break card,
                    None => robot.take_at_bridge(first),
                }
            }
            _ => {}
        }
    };
    robot.click_playing_card(wrong);
    assert!(robot.refusal().contains("must follow suit"));
    robot.click_button("Show the last trick");
    robot.read("The last trick");
    robot.settle();
    for button in ["More…", "Copy PBN"] {
        robot.click_button(button);
    }
    robot.read("The copy shows every hand");
    for button in ["Play on", "Turn it down", "Claim…", "Tricks −", "Claim them"] {
        robot.click_button(button);
    }
    robot.raise_card_curtain();
    robot.settle();
    robot.click_button("Agree");
    robot.read("claimed, needing 13");
}

#[test]
fn a_costly_card_is_looked_at_and_the_hand_is_played_again() {
    let start = "S None 1 N:A432.432.432.432 JT9.JT9.JT98.JT9 KQ5.AKQ.AKQ.AKQ8 876.8765.765.765";
    let game = Record::new(Catalogue::built_in().variant("chicago").unwrap(), Some(start.into()));
    let game = game.unwrap().with_terms(Terms::of(&[Level1, Level1, Human, Level1]));
    let robot = &Robot::headless();
    robot.begin(NewGame::saved(
        game.with_actions("7N pass pass pass S8 SA S9 SK claim:12".split(' ')),
    ));
    robot.click_button("Go over the hand");
    robot.read("Par is 1520 for North and South");
    robot.click_button("Trick 1: South's ♠K cost 1 trick; ♠5 was better.");
    robot.read("♠K ♠Q: 12 tricks");
    robot.click_button("Play it again");
    robot.watch_cards("the same deal", |table| {
        (table.stage() == Stage::Choose && table.deal().hands[Direction::South].points() == 32)
            .then_some(())
    });
}

#[test]
fn an_opened_board_is_gone_over_from_its_start() {
    let board = r#"[Dealer "S"]
        [Vulnerable "None"]
        [Deal "N:A432.432.432.432 JT9.JT9.JT98.JT9 KQ5.AKQ.AKQ.AKQ8 876.8765.765.765"]
        [Result "12"]
        [Auction "S"]
        7NT Pass Pass Pass
        [Play "W"]
        S8 SA S9 SK
        *"#;
    let robot = &Robot::headless();
    robot.ask(move |world| FileCommand::Paste(board.into()).apply(world));
    robot.click_buttons(&["Go over the hand"]);
    robot.read("Par is 1520 for North and South");
    robot.read("♠K cost 1 trick");
}

#[test]
fn a_rubber_has_clocks_and_is_lost_on_time() {
    let robot = &Robot::headless();
    let mut game = Record::new(Catalogue::built_in().variant("bridge").unwrap(), None).unwrap();
    game.terms.seats[2].clock = Some(Clock::new(5, 0));
    robot.begin(NewGame::saved(game));
    robot.click_button("Pause");
    robot.read("Paused");
    robot.click_button("Play on");
    robot.read("East and West win");
    robot.read("By time.");
}
