//! The things on the table that the cursor can rest on.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui;

use super::{FocusTarget, Target, Thing};
use crate::{
    app::{
        scene::{Lens, Pointable, layout},
        session::{PhysicalDie, Scene, Screen, bridge::CardScene},
    },
    engine::{
        chess::{Action, Square, Zone},
        matches::{
            CardLocation, PieceLocation,
            bridge::{PlayingCard, PlayingCardLocation},
        },
    },
};

/// The part of a card that shows in a fan.
const CORNER: Vec3 = Vec3::new(-0.6, 0.0, -0.7);

/// A perch before the camera has had its say.
struct Site {
    target: Target,
    at: Vec3,
    /// Of the frame, in points.
    size: f32,
    is_likely: bool,
}

impl Site {
    fn new(pointable: Pointable, entity: Entity, at: Vec3, size: f32) -> Self {
        Self { target: Target { pointable, entity, square: None }, at, size, is_likely: false }
    }

    fn on(mut self, square: Square) -> Self {
        self.target.square = Some(square);
        self
    }
}

#[derive(SystemParam)]
pub struct Tabletop<'w, 's> {
    lens: Lens<'w, 's>,
    screen: Res<'w, State<Screen>>,
    chess: Option<Scene<'w>>,
    bridge: Option<CardScene<'w>>,
    pointables: Query<'w, 's, (Entity, &'static Pointable)>,
    men: Query<
        'w,
        's,
        (Entity, &'static GlobalTransform, &'static PieceLocation, &'static Visibility),
    >,
    cards: Query<'w, 's, (Entity, &'static GlobalTransform, &'static CardLocation)>,
    playing_cards: Query<
        'w,
        's,
        (Entity, &'static GlobalTransform, &'static PlayingCard, &'static PlayingCardLocation),
    >,
    dice: Query<'w, 's, (Entity, &'static GlobalTransform), With<PhysicalDie>>,
}

impl Tabletop<'_, '_> {
    pub fn focus_targets(&self, context: &egui::Context) -> Vec<FocusTarget> {
        let sites: Vec<_> = match (self.screen.get(), &self.chess, &self.bridge) {
            (Screen::Game, Some(scene), _) => self
                .squares(scene)
                .chain(self.loose_men(scene))
                .chain(self.open_cards(scene))
                .collect(),
            (Screen::Bridge, _, Some(scene)) => self.legal_cards(scene).collect(),
            (Screen::Tray, ..) => self
                .dice
                .iter()
                .map(|(die, at)| Site::new(Pointable::Die, die, at.translation(), 44.0))
                .collect(),
            _ => Vec::new(),
        };
        let focus = |Site { target, at, size, is_likely }| {
            let point = self.lens.project(context, at)?;
            let thing = target
                .square
                .filter(|_| target.pointable == Pointable::Board)
                .map_or(Thing::Entity(target.entity), Thing::Square);
            let rect = egui::Rect::from_center_size(point, egui::Vec2::splat(size));
            let is_clear = context
                .layer_id_at(point)
                .is_none_or(|layer| layer.order == egui::Order::Background);
            is_clear.then_some(FocusTarget {
                thing,
                rect,
                point,
                overflow: 0.0,
                target: Some(target),
                is_likely,
            })
        };
        sites.into_iter().filter_map(focus).collect()
    }

    fn squares(&self, scene: &Scene) -> impl Iterator<Item = Site> {
        let origin =
            |action: &Action| action.course().map(|step| step.from).or(action.named_square());
        let origins: Vec<_> = scene.options().actions.iter().filter_map(origin).collect();
        let board = self.pointables.iter().find(|(_, pointable)| **pointable == Pointable::Board);
        Square::ALL.into_iter().filter_map(move |square| {
            let site = Site::new(Pointable::Board, board?.0, layout::centre_of(square), 46.0);
            Some(Site { is_likely: origins.contains(&square), ..site.on(square) })
        })
    }

    /// Those that have no square to themselves: in a crowd, or in the rack.
    fn loose_men(&self, scene: &Scene) -> impl Iterator<Item = Site> {
        let shown = self.men.iter().filter(|(.., visibility)| **visibility != Visibility::Hidden);
        shown.filter_map(|(man, at, spot, _)| match *spot {
            PieceLocation::On(square) if scene.game.position().board.shared().has(square) => Some(
                Site::new(Pointable::Piece, man, at.translation() + Vec3::Y * 0.45, 24.0)
                    .on(square),
            ),
            PieceLocation::Racked if layout::square_at(at.translation()).is_none() => Some(Site {
                is_likely: true,
                ..Site::new(Pointable::Piece, man, at.translation(), 30.0)
            }),
            _ => None,
        })
    }

    fn open_cards(&self, scene: &Scene) -> impl Iterator<Item = Site> {
        self.cards.iter().filter_map(|(card, at, lying)| match lying.place {
            Zone::Hand(_) | Zone::HalfUsed(_) if scene.sitting.shows(lying.place) => {
                Some(Site::new(Pointable::Card, card, at.transform_point(CORNER), 36.0))
            }
            Zone::Discards if lying.order == 0 => {
                Some(Site::new(Pointable::Card, card, at.translation(), 60.0))
            }
            _ => None,
        })
    }

    fn legal_cards(&self, scene: &CardScene) -> impl Iterator<Item = Site> {
        self.playing_cards.iter().filter_map(|(entity, at, card, &place)| {
            let is_legal = scene.options().iter().any(|action| action.card() == Some(card.face));
            let site = Site {
                is_likely: true,
                ..Site::new(Pointable::Card, entity, at.transform_point(CORNER), 34.0)
            };
            (is_legal && place == PlayingCardLocation::Hand(scene.deal().turn)).then_some(site)
        })
    }
}
