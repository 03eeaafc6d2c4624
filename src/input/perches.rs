//! Everything that the cursor can rest on: the buttons of the panels, and things on the table.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui;

use super::Target;
use crate::{
    chess::{Place, Square},
    play::{
        Lying, Spot,
        bridge::{PlayingCard, Whereabouts},
    },
    session::{Scene, Screen, bridge::CardScene},
    table::{Fixture, TableCamera, layout},
};

/// Under this id, a panel notes the button that is the likeliest to be wanted.
pub const MAIN_BUTTON: &str = "main button";
/// A widget that is scrolled out of sight by more than this is not yet within reach.
const REACH: f32 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Thing {
    Widget(egui::Id),
    /// With whatever stands on it.
    Square(Square),
    Entity(Entity),
}

/// In egui's points.
#[derive(Clone, Copy, Debug)]
pub struct Perch {
    pub thing: Thing,
    pub rect: egui::Rect,
    /// Where the pointer goes.
    pub point: egui::Pos2,
    /// How far its list must be scrolled to show it.
    pub overflow: f32,
    pub target: Option<Target>,
    /// Whether the cursor comes here by itself, when it has nowhere to be.
    pub is_likely: bool,
}

pub fn widgets(context: &egui::Context) -> Vec<Perch> {
    let all: Vec<_> = context.viewport(|viewport| {
        viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets).copied().collect()
    });
    let main = context.data(|data| data.get_temp::<egui::Id>(MAIN_BUTTON.into()));
    let top = context.memory(|memory| memory.top_modal_layer());
    let has_list_open = egui::Popup::is_any_open(context);
    let perch = |widget: egui::WidgetRect| {
        let (rect, seen, layer) = (widget.rect, widget.interact_rect, widget.layer_id);
        let overflow =
            (rect.bottom() - seen.bottom()).max(0.0) - (seen.top() - rect.top()).max(0.0);
        let y = if overflow > 0.0 {
            rect.center().y.min(seen.bottom() - 3.0)
        } else {
            rect.center().y.max(seen.top() + 3.0)
        };
        let point = egui::pos2(rect.center().x, y);
        // Panels, backdrops and scroll bars take clicks too.
        let is_control = widget.sense.senses_click()
            && (20.0..900.0).contains(&rect.width())
            && rect.height() < 86.0;
        let is_on_top = match has_list_open {
            true => layer.order == egui::Order::Foreground && Some(layer) != top,
            false => top.is_none_or(|top| top == layer),
        };
        let is_reachable = widget.enabled
            && is_control
            && is_on_top
            && overflow.abs() < REACH
            && context.layer_id_at(point) == Some(layer);
        let is_likely = Some(widget.id) == main;
        is_reachable.then_some(Perch {
            thing: Thing::Widget(widget.id),
            rect,
            point,
            overflow,
            target: None,
            is_likely,
        })
    };
    let mut perches: Vec<_> = all.into_iter().filter_map(perch).collect();
    let areas: Vec<_> =
        context.memory(|memory| memory.layer_ids().map(|layer| layer.id.with("move")).collect());
    perches.retain(|perch| areas.iter().all(|&area| perch.thing != Thing::Widget(area)));
    perches
}

type Item<'a> = (
    Entity,
    &'a Fixture,
    &'a GlobalTransform,
    &'a InheritedVisibility,
    AnyOf<(&'a Spot, &'a Lying, (&'a PlayingCard, &'a Whereabouts), &'a Transform)>,
);

#[derive(SystemParam)]
pub struct Tabletop<'w, 's> {
    camera: Single<'w, 's, (&'static Camera, &'static GlobalTransform), With<TableCamera>>,
    items: Query<'w, 's, Item<'static>>,
    screen: Res<'w, State<Screen>>,
    chess: Option<Scene<'w>>,
    bridge: Option<CardScene<'w>>,
}

impl Tabletop<'_, '_> {
    pub fn perches(&self, context: &egui::Context) -> Vec<Perch> {
        let is_covered = egui::Popup::is_any_open(context)
            || context.memory(|memory| memory.top_modal_layer().is_some());
        let mut perches = Vec::new();
        if is_covered || *self.screen == Screen::Menu {
            return perches;
        }
        let mut add = |thing, at: Vec3, size: f32, target, is_likely| {
            let Ok(point) = self.camera.0.world_to_viewport(self.camera.1, at) else { return };
            let point = egui::pos2(point.x, point.y) / context.zoom_factor();
            if context.layer_id_at(point).is_none_or(|layer| layer.order == egui::Order::Background)
            {
                let rect = egui::Rect::from_center_size(point, egui::Vec2::splat(size));
                perches.push(Perch {
                    thing,
                    rect,
                    point,
                    overflow: 0.0,
                    target: Some(target),
                    is_likely,
                });
            }
        };
        let movers = self.chess.as_ref().map(|scene| {
            let options = scene.options();
            let courses = options.actions.iter().filter_map(|action| {
                action.course().map(|step| step.from).or(action.named_square())
            });
            courses.collect::<Vec<_>>()
        });
        for (entity, &fixture, at, _, (spot, lying, playing, _)) in
            self.items.iter().filter(|item| item.3.get())
        {
            let (whole, centre) = (Target { fixture, entity, square: None }, at.translation());
            match (fixture, spot, &self.chess, &self.bridge) {
                (Fixture::Board, .., Some(_), _) => {
                    for square in Square::ALL {
                        let is_likely = movers.iter().flatten().any(|&from| from == square);
                        add(
                            Thing::Square(square),
                            layout::centre_of(square),
                            46.0,
                            Target { square: Some(square), ..whole },
                            is_likely,
                        );
                    }
                }
                // One of a crowd, or from the rack.
                (Fixture::Piece, Some(&Spot::On(square)), Some(scene), _)
                    if scene.game.position().board.shared().has(square) =>
                {
                    add(
                        Thing::Entity(entity),
                        centre + Vec3::Y * 0.45,
                        24.0,
                        Target { square: Some(square), ..whole },
                        false,
                    );
                }
                (Fixture::Piece, Some(Spot::Racked), ..) if layout::square_at(centre).is_none() => {
                    add(Thing::Entity(entity), centre, 30.0, whole, true)
                }
                (Fixture::Card, _, Some(scene), _) if let Some(&Lying { place, order }) = lying => {
                    match place {
                        Place::Hand(_) | Place::HalfUsed(_) if scene.sitting.shows(place) => {
                            add(
                                Thing::Entity(entity),
                                at.transform_point(Vec3::new(-0.55, 0.0, -0.5)),
                                36.0,
                                whole,
                                false,
                            );
                        }
                        Place::Discards if order == 0 => {
                            add(Thing::Entity(entity), centre, 60.0, whole, false)
                        }
                        _ => {}
                    }
                }
                (Fixture::Card, .., Some(scene)) if let Some((card, &place)) = playing => {
                    let is_legal =
                        scene.options().iter().any(|action| action.card() == Some(card.face));
                    if is_legal && place == Whereabouts::Hand(scene.deal().turn) {
                        add(
                            Thing::Entity(entity),
                            at.transform_point(Vec3::new(-0.62, 0.0, -0.78)),
                            34.0,
                            whole,
                            true,
                        );
                    }
                }
                (Fixture::Die, ..) if *self.screen == Screen::Tray => {
                    add(Thing::Entity(entity), centre, 44.0, whole, false)
                }
                _ => {}
            }
        }
        perches
    }
}
