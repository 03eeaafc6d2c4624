//! Bridge, against the computer and between people.

use bevy::{ecs::system::SystemState, prelude::*};

use super::robot::Robot;
use crate::{
    app::{
        scene::Surface,
        session::{
            CurrentGame, Settings,
            bridge::{CardScene, CardStage},
        },
    },
    engine::{
        bridge::{Action, Card, Direction, Step},
        chess::ai,
        computer::{
            Level,
            Player::{self, *},
        },
        game::Seed,
        matches::bridge::{PlayingCard, PlayingCardLocation},
        storage::{Record, Secrecy, Terms},
        variants::Catalogue,
    },
};

impl Robot {
    fn sit_down(&self, id: &str, players: &[Player], seed: u64) {
        let record = Record::new(Catalogue::built_in().variant(id).unwrap(), None).unwrap();
        self.begin(CurrentGame::new(Record {
            terms: Terms::of(players),
            seed: Seed(seed),
            ..record
        }));
    }

    #[track_caller]
    pub fn watch_cards<T: Send + 'static>(
        &self,
        what: &str,
        look: impl Fn(&CardScene) -> Option<T> + Send + 'static,
    ) -> T {
        self.wait_for(what, move |world| {
            look(&SystemState::<CardScene>::new(world).get(world).ok()?)
        })
    }

    /// Waits until the table needs a person, or has changed its step or its trick.
    fn card_stage(&self) -> CardStage {
        use CardStage::*;
        let trick = self.watch_cards("the table", |scene| Some(scene.party.gathered));
        self.watch_cards("a person's turn", move |scene| {
            Some(scene.stage()).filter(|stage| {
                matches!(stage, Choose | Curtain | Scored | Over | Passing)
                    || scene.party.gathered != trick
            })
        })
    }

    pub fn click_playing_card(&self, card: Card) {
        self.settle();
        let turn = self.watch_cards("the turn", |scene| Some(scene.deal().turn));
        let is_it = move |(own, at): (&PlayingCard, &PlayingCardLocation)| {
            (own.face, *at) == (card, PlayingCardLocation::Hand(turn))
        };
        self.point_at_thing::<(&PlayingCard, &PlayingCardLocation)>(
            is_it,
            &[Vec3::new(-0.7, 0.0, -0.7)],
        );
        self.click();
    }

    pub fn take_at_bridge(&self, action: Action) {
        let before = self.watch_cards("the table", |scene| Some(scene.rubber.actions().len()));
        match action {
            Action::Give(card) | Action::Play(card) => self.click_playing_card(card),
            Action::Call(call) => self.click_button(&format!("Call {}", call.label())),
            other => self.click_button(&format!("{other:?}")),
        }
        self.watch_cards("the action", move |scene| {
            (scene.rubber.actions().get(before) == Some(&action)).then_some(())
        });
    }

    /// As the computer would, and with a picture of each kind of moment.
    fn play_hand(&self, name: &str) {
        let mut seen = Vec::new();
        loop {
            let stage = self.card_stage();
            let moment = self.watch_cards("the table", |scene| {
                let deal = scene.deal();
                Some((
                    deal.step,
                    deal.tricks_lying() > 0,
                    deal.takers.len() > 3 && !deal.trick().is_empty(),
                ))
            });
            if matches!(stage, CardStage::Choose | CardStage::Scored | CardStage::Passing)
                && !seen.contains(&(stage, moment))
            {
                seen.push((stage, moment));
                self.photograph_if_wanted(&format!("{name}-{}-{stage:?}", seen.len()));
            }
            match stage {
                CardStage::Scored | CardStage::Over => return,
                CardStage::Curtain => self.raise_card_curtain(),
                CardStage::Choose => self.take_at_bridge(self.watch_cards("a choice", |scene| {
                    let (rubber, effort) = (&scene.rubber, Level::new(1)?.effort());
                    crate::engine::bridge::ai::decide(
                        rubber.rules(),
                        &rubber.actors_view(),
                        effort,
                        Seed(0),
                        &false.into(),
                    )
                })),
                _ => {}
            }
        }
    }

    fn raise_card_curtain(&self) {
        let name = self.watch_cards("the curtain", |scene| {
            (scene.stage() == CardStage::Curtain).then(|| scene.name(scene.actor()).to_owned())
        });
        self.click_button(&format!("I am {name}: raise the curtain"));
        self.watch_cards("the curtain to rise", |scene| {
            (!scene.party.is_curtain_down).then_some(())
        });
    }

    fn has_played_a_hand(&self) -> bool {
        self.watch_cards("the score", |scene| {
            Some(scene.rubber.just_scored()?.end.deal.played.is_full())
        })
    }
}

pub fn double_decker_is_played_against_three_computers(robot: &Robot) {
    robot.sit_down("double-decker", &[Level1, Level1, Human, Level1], 3);
    robot.play_hand("double-decker");
    assert!(robot.has_played_a_hand());
    for button in ["Next hand", "Piles"] {
        robot.click_button(button);
    }
    robot.read("These were in the first hand");
    robot.photograph_if_wanted("double-decker-second");
    robot.click_button("Score");
}

pub fn kwai_is_played_against_three_computers(robot: &Robot) {
    robot.sit_down("kwai", &[Level1, Level1, Human, Level1], 2);
    robot.ask(|world| world.resource_mut::<Settings>().has_four_colours = true);
    robot.play_hand("kwai");
    assert!(robot.has_played_a_hand());
    robot.read("Next: Amber and Slate, against Ruby and Jade.");
    robot.click_button("Next hand");
    robot.watch_cards("the new seat", |scene| {
        (scene.facing() == Direction::East && scene.stage() == CardStage::Choose).then_some(())
    });
    robot.photograph_if_wanted("kwai-second");
}

pub fn suspension_is_chosen_in_the_menu_and_played_against_three_computers(robot: &Robot) {
    robot.open_menu();
    for button in ["The classic", "Wright's bridge", "Suspension", "Two-way Suspension"] {
        robot.click_button(button);
    }
    robot.photograph("menu-bridge");
    robot.click_button("Play");
    assert_eq!(
        robot.watch_cards("the game", |scene| (scene.party.viewer == Some(2)).then(|| scene
            .current
            .record
            .variant
            .id
            .clone())),
        "suspension-both-ways"
    );
    robot.sit_down("suspension-both-ways", &[Level1, Level1, Human, Level1], 1);
    robot.play_hand("suspension");
    assert!(robot.has_played_a_hand());
}

pub fn people_share_the_card_table_behind_a_curtain(robot: &Robot) {
    robot.sit_down("kwai-five", &[Human, Human, Level1, Level1, Human], 4);
    robot.watch_cards("the curtain", |scene| (scene.stage() == CardStage::Curtain).then_some(()));
    robot.photograph_if_wanted("bridge-curtain");
    for call in ["7N", "pass"] {
        robot.raise_card_curtain();
        robot.take_at_bridge(call.parse().unwrap());
    }
    // Until somebody must follow suit in a later trick.
    let wrong = loop {
        match robot.card_stage() {
            CardStage::Curtain => robot.raise_card_curtain(),
            CardStage::Choose => {
                let (first, wrong) = robot.watch_cards("a choice", |scene| {
                    let deal = scene.deal();
                    let wrong = (deal.hands[deal.turn] - deal.playable()).iter().next();
                    Some((
                        *scene.options().first()?,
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
    assert!(
        robot
            .watch_cards("a refusal", |scene| scene.party.refusal.clone())
            .contains("must follow suit")
    );
    robot.click_button("Show the last trick");
    robot.read("The last trick");
    robot.photograph_if_wanted("bridge-last-trick");
    for button in ["More…", "Copy PBN"] {
        robot.click_button(button);
    }
    robot.read("The copy shows every hand");
    for button in ["Play on", "Claim…", "Tricks −", "Claim them"] {
        robot.click_button(button);
    }
    robot.raise_card_curtain();
    robot.photograph_if_wanted("bridge-claim");
    robot.click_button("Agree");
    robot.read("claimed, needing 13");
}

/// Runs in every frame, just before it is drawn. It knows the rules of sight by itself.
pub fn guard_hands(
    scene: If<CardScene>,
    cards: Query<(&PlayingCardLocation, &MeshMaterial3d<Surface>, &Children)>,
    faces: Query<&MeshMaterial3d<Surface>>,
) {
    let is_open = |seat: Direction| {
        let is_own = scene.viewers_seat() == Some(seat);
        let is_declared_for = scene.deal().dummy() == Some(seat.partner())
            && scene.viewers_seat() == Some(seat.partner());
        let is_by_agreement = scene.party.secrecy == Secrecy::Open && scene.party.has_people();
        let is_claimed = scene.party.claim.as_ref().is_some_and(|claim| claim.seat == seat)
            || scene.deal().claim.is_some();
        is_by_agreement
            || is_claimed
            || is_own
            || is_declared_for
            || scene.deal().dummy() == Some(seat)
            || !scene.party.has_people()
    };
    for (at, back, face) in &cards {
        let may_show = match *at {
            PlayingCardLocation::Hand(seat) => is_open(seat),
            PlayingCardLocation::Played { .. } => true,
            _ => false,
        };
        assert!(may_show || faces.get(face[0]) == Ok(back), "a card is showing at {at:?}");
    }
}
