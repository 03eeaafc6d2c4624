//! What the mouse is on, and what it went down on.

use bevy::{
    picking::pointer::{PointerId, PointerInteraction},
    prelude::*,
    window::PrimaryWindow,
};
use bevy_egui::{EguiContext, EguiContextSettings, egui};

use super::focus_targets::{has_dialog, has_panel_at};
use crate::app::scene::{Pointable, TableCamera};

/// A press that moves by fewer pixels is a click.
const DRAG_DISTANCE: f32 = 7.0;

#[derive(Resource, Default)]
pub struct Pointing {
    pub target: Option<Target>,
    /// From the moment that the left button goes down over the scene, through the frame it comes up.
    pub press: Option<Press>,
    pub(super) ray: Option<Ray3d>,
    pub(super) is_over_scene: bool,
    /// Pixels moved in this frame.
    pub(super) travel: Vec2,
    position: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub pointable: Pointable,
    pub entity: Entity,
    pub point: Vec3,
}

#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub target: Option<Target>,
    pub is_drag: bool,
    pub is_new: bool,
    pub is_released: bool,
    origin: Vec2,
}

impl Press {
    /// Down and up within one frame.
    pub(super) fn click(target: Option<Target>) -> Self {
        Self { target, is_drag: false, is_new: true, is_released: true, origin: Vec2::ZERO }
    }
}

impl Pointing {
    /// Where the pointer is on a level plane.
    pub fn at_height(&self, height: f32) -> Option<Vec3> {
        self.ray?.plane_intersection_point(Vec3::Y * height, InfinitePlane3d::new(Vec3::Y))
    }
}

pub(super) fn follow_pointer(
    mut pointing: ResMut<Pointing>,
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&Camera, &GlobalTransform), With<TableCamera>>,
    pointers: Query<(&PointerId, &PointerInteraction)>,
    (pointables, parents): (Query<&Pointable>, Query<&ChildOf>),
    buttons: Res<ButtonInput<MouseButton>>,
    mut panels: Single<&mut EguiContext>,
) {
    let position = window.cursor_position().unwrap_or(pointing.position);
    let is_over_scene = !is_over_panel(panels.get_mut(), position);
    let mut mice = pointers.iter().filter(|(id, _)| id.is_mouse());
    let hit = mice.find_map(|(_, hits)| hits.get_nearest_hit());
    let target = hit.filter(|_| is_over_scene).and_then(|(mesh, hit)| {
        let mut outward = std::iter::once(*mesh).chain(parents.iter_ancestors(*mesh));
        let (entity, &pointable) =
            outward.find_map(|entity| Some((entity, pointables.get(entity).ok()?)))?;
        Some(Target { pointable, entity, point: hit.position? })
    });

    let press = if buttons.just_pressed(MouseButton::Left) && is_over_scene {
        Some(Press { origin: position, ..Press::click(target) })
    } else {
        let held = pointing.press.filter(|press| !press.is_released);
        held.map(|press| Press { is_new: false, ..press })
    };
    *pointing = Pointing {
        target,
        press: press.map(|press| Press {
            is_drag: press.is_drag || press.origin.distance(position) > DRAG_DISTANCE,
            is_released: !buttons.pressed(MouseButton::Left),
            ..press
        }),
        ray: camera.0.viewport_to_world(camera.1, position).ok(),
        is_over_scene,
        travel: position - pointing.position,
        position,
    };
}

/// What egui itself says of the pointer is a frame old, which would lose a quick click.
fn is_over_panel(context: &egui::Context, position: Vec2) -> bool {
    let point = egui::pos2(position.x, position.y) / context.zoom_factor();
    has_panel_at(context, point) || has_dialog(context)
}

/// For the same reason, egui's panels stay out of picking.
pub(super) fn disable_egui_pointer_capture(
    mut panels: Query<&mut EguiContextSettings, Added<EguiContextSettings>>,
) {
    panels.iter_mut().for_each(|mut settings| settings.capture_pointer_input = false);
}
