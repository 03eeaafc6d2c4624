//! What is done when the graphics driver fails, or takes the window's surface away.

use std::sync::{Arc, OnceLock};

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::ExtractedCamera,
        error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy},
        view::{ExtractedWindows, ViewTarget, WindowSurfaces, create_surfaces, prepare_windows},
    },
};

use super::{WindowError, occlusion::Occluded};

/// After so many frames in a row with nothing to draw on, the surface is taken for lost.
const MOST_MISSES: u8 = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GraphicsFault>().insert_resource(RenderErrorHandler(give_up));
    let systems =
        (drop_stale_targets.before(create_surfaces), renew_lost_surface.after(prepare_windows));
    app.sub_app_mut(RenderApp).add_systems(Render, systems.in_set(RenderSystems::PrepareViews));
}

/// The first fault. It is shared, since it is read after the app is gone.
#[derive(Resource, Clone, Default)]
pub(super) struct GraphicsFault(Arc<OnceLock<(ErrorType, String)>>);

impl GraphicsFault {
    pub fn error(&self) -> WindowError {
        match self.0.get() {
            Some((ErrorType::DeviceLost, _)) => WindowError::DeviceLost,
            Some((ErrorType::OutOfMemory, _)) => WindowError::NoGraphicsMemory,
            Some((_, description)) => WindowError::Graphics(description.clone()),
            None => WindowError::Failed,
        }
    }
}

/// Meshes and pictures are kept only on the device, so a new device would have nothing to draw.
fn give_up(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    world.resource::<GraphicsFault>().0.get_or_init(|| (error.ty, error.description.clone()));
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

/// A minimised window has no size and so no camera. Bevy then keeps the camera's last target,
/// and DirectX 12 refuses to resize a surface while a target of it lives.
fn drop_stale_targets(
    stale: Query<Entity, (With<ViewTarget>, Without<ExtractedCamera>)>,
    mut commands: Commands,
) {
    stale.iter().for_each(|view| _ = commands.entity(view).remove::<ViewTarget>());
}

/// Bevy only logs a lost surface, but makes a new one for a window that has none.
fn renew_lost_surface(
    windows: Res<ExtractedWindows>,
    cameras: Query<(), With<ExtractedCamera>>,
    mut surfaces: ResMut<WindowSurfaces>,
    occluded: Res<Occluded>,
    mut misses: Local<u8>,
) {
    let is_missed = !occluded.0
        && !cameras.is_empty()
        && windows.values().any(|window| window.swap_chain_texture_view.is_none());
    *misses = if is_missed { *misses + 1 } else { 0 };
    if *misses == MOST_MISSES {
        (*surfaces, *misses) = default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_fault_ends_the_program_and_is_named() {
        let mut app = App::new();
        app.init_resource::<GraphicsFault>();
        for ty in [ErrorType::DeviceLost, ErrorType::Validation] {
            let error = RenderError { ty, description: String::new(), source: None };
            give_up(&error, app.world_mut(), &mut World::new());
        }
        assert_eq!(app.should_exit(), Some(AppExit::error()));
        assert!(matches!(app.world().resource::<GraphicsFault>().error(), WindowError::DeviceLost));
    }
}
