//! What the robot knows of games: setting one up, moving, and reading the table.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiOutput, egui};

use super::{robot::Robot, written_actions};
use crate::{
    app::{
        chess::scene::{Chip, HeraldicCard, PieceEntity, layout},
        scene::Surface,
        session::{NewGame, Notice, Notifications, Quality, Screen, Session, Settings},
    },
    engine::{
        chess::{Action, HeldCard, Move, Outcome, PieceId, Side, Square, Zone},
        game::{Named, Seed},
        storage::{Record, Secrecy},
        variants::Catalogue,
    },
    language::ToText,
};

impl Robot {
    /// A game between two people, from `fen` unless that is empty, after some `actions`.
    pub fn set_up(&self, id: &str, fen: &str, actions: &str) {
        self.set_up_with(Secrecy::Curtain, id, fen, actions);
    }

    /// As in the rules' own tests, `id` may be followed by a colon and rules to add.
    pub fn set_up_with(&self, secrecy: Secrecy, id: &str, fen: &str, actions: &str) {
        let variant = match id.split_once(':') {
            None => Catalogue::built_in().variant(id).unwrap(),
            Some((base, rules)) => {
                let file = format!(
                    r#"(version: 1, variants: [(id: "Custom", base: "{base}", rules: [{rules}])])"#
                );
                Catalogue::built_in().with(&file).unwrap().variant("Custom").unwrap()
            }
        };
        let game =
            Record::new(variant, Some(fen.to_owned()).filter(|fen| !fen.is_empty())).unwrap();
        let mut game = game.with_seed(Seed(1)).with_actions(actions.split_whitespace());
        game.terms.secrecy = secrecy;
        self.begin(NewGame::saved(game.replayed().unwrap().record));
        self.stage();
        self.settle();
    }

    pub fn begin(&self, game: NewGame) {
        self.tidy();
        self.ask(move |world| game.clone().apply(world));
        self.ask(|_| ());
    }

    pub fn open_menu(&self) {
        self.tidy();
        self.ask(|world| world.resource_mut::<NextState<Screen>>().set(Screen::Menu));
        self.scroll_up();
    }

    /// Clears away what an earlier scene left.
    fn tidy(&self) {
        self.ask(|world| {
            let quality =
                std::env::var("QUALITY").map_or(Quality::Low, |name| ron::from_str(&name).unwrap());
            world.insert_resource(Settings {
                quality: Some(quality),
                is_welcomed: true,
                ..default()
            });
            world.insert_resource(Notifications::default());
            // Lists remember how far they were scrolled.
            let mut panels = world.query::<&mut EguiContext>().single_mut(world).unwrap();
            panels.get_mut().data_mut(|data| data.remove_by_type::<egui::scroll_area::State>());
        });
    }

    pub fn set_warnings(&self, warns: bool) {
        self.ask(move |world| world.resource_mut::<Settings>().warns_of_peril = warns);
    }

    pub fn raise_curtain(&self, side: Side) {
        self.click_button(&format!("I am {side:?}: raise the curtain"));
        self.stage();
        self.settle();
    }

    /// Clicks each of these squares in turn.
    pub fn click_squares(&self, squares: &str) {
        for square in squares.split(' ') {
            self.click_square(square.parse().unwrap());
            self.settle();
        }
    }

    pub fn make_move(&self, step: Move, drags: bool) {
        let before = self.played();
        if drags {
            self.point_at_square(step.from);
            self.drag_to(step.to);
        } else {
            self.click_square(step.from);
            self.click_square(step.to);
        }
        if let Some(role) = step.promotion {
            self.click_button(&role.name().capitalised().english());
        }
        self.wait_for_action(before);
    }

    pub fn drag_to(&self, square: Square) {
        self.hold_button(true);
        self.move_over(layout::centre_of(square));
        self.hold_button(false);
        self.settle();
    }

    /// Points at the piece that is on this square in the start position, wherever it is now.
    pub fn point_at_piece(&self, home: Square) {
        self.point_at_thing::<&PieceEntity>(
            move |own| own.0.id == PieceId(home),
            &[Vec3::Y * 0.5, Vec3::Y * 0.9, Vec3::Y * 0.1],
        );
    }

    /// Points at a card of the player to move, such as `Nb` or `Nb*`.
    pub fn point_at_card(&self, text: &str) {
        let card: HeldCard = text.parse().unwrap();
        let place = card.place(self.watch("the game", |table| Some(table.position().turn)));
        let is_it = move |own: &HeraldicCard| (own.face, own.place) == (Some(card.face), place);
        self.point_at_thing::<&HeraldicCard>(is_it, &[Vec3::NEG_X * 0.7]);
    }

    pub fn click_card(&self, text: &str) {
        self.point_at_card(text);
        self.click();
        self.settle();
    }

    pub fn click_pile(&self, place: Zone) {
        self.point_at_thing::<&HeraldicCard>(move |lying| lying.place == place, &[Vec3::ZERO]);
        self.click();
    }

    pub fn click_chip(&self, side: Side) {
        self.point_at_thing::<&Chip>(move |chip| chip.side == side, &[Vec3::ZERO]);
        self.click();
    }

    pub fn point_at_thing<D: bevy::ecs::query::ReadOnlyQueryData + 'static>(
        &self,
        is_it: impl Fn(D::Item<'_, '_>) -> bool + Send + 'static,
        offsets: &[Vec3],
    ) {
        let things = self.ask(move |world| {
            let mut things = world.query::<(Entity, &GlobalTransform, D)>();
            things
                .iter(world)
                .filter_map(|(entity, at, data)| is_it(data).then_some((entity, *at)))
                .collect::<Vec<_>>()
        });
        let points = things
            .iter()
            .flat_map(|(_, at)| offsets.iter().map(|&offset| at.transform_point(offset)));
        self.point_at(&points.collect::<Vec<_>>(), |target| {
            things.iter().any(|thing| thing.0 == target.entity)
        });
    }

    /// Waits until some words on the screen hold this text.
    #[track_caller]
    pub fn read(&self, text: &str) {
        let wanted = text.to_owned();
        self.wait_for(text, move |world| {
            let output = world.query::<&EguiOutput>().single(world).ok()?;
            let nodes = &output.platform_output.accesskit_update.as_ref()?.nodes;
            let mut texts = nodes.iter().filter_map(|(_, node)| node.value().or(node.label()));
            texts.any(|text| text.contains(&wanted)).then_some(())
        });
    }

    pub fn actions(&self) -> String {
        self.ask(|world| written_actions(world).join(" "))
    }

    /// How many actions.
    pub fn played(&self) -> usize {
        self.ask(|world| written_actions(world).len())
    }

    /// The one that follows so many others.
    #[track_caller]
    pub fn wait_for_action(&self, earlier: usize) -> String {
        self.wait_for("an action", move |world| written_actions(world).get(earlier).cloned())
    }

    /// What the players have done, without the cards drawn and the throws.
    pub fn moves(&self) -> String {
        self.stage();
        let is_move = |text: &&str| text.parse().is_ok_and(|action: Action| !action.is_chance());
        self.actions().split(' ').filter(is_move).collect::<Vec<_>>().join(" ")
    }

    pub fn board(&self) -> String {
        self.watch("the board", |table| Some(table.position().board.to_string()))
    }

    pub fn outcome(&self) -> Outcome {
        self.watch("the end", |table| table.outcome())
    }

    pub fn refusal(&self) -> String {
        self.wait_for("a refusal", |world| match &world.resource::<Session>().notice {
            Some(Notice::Refusal(reason)) => Some(reason.english()),
            _ => None,
        })
    }

    /// How many cards of each hand bear anything but the picture of their back.
    pub fn faces_showing(&self) -> [usize; 2] {
        self.ask(faces_showing)
    }
}

pub fn faces_showing(world: &mut World) -> [usize; 2] {
    type Paint = MeshMaterial3d<Surface>;
    let mut cards = world.query::<(&HeraldicCard, &Paint, &Children)>();
    let showing: Vec<_> = cards
        .iter(world)
        .filter(|(_, back, face)| world.get::<Paint>(face[0]) != Some(back))
        .collect();
    Side::ALL
        .map(|side| showing.iter().filter(|(lying, ..)| lying.place == Zone::Hand(side)).count())
}
