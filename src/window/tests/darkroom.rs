//! Without a graphics card a frame takes most of a second to draw, so only the frames that are
//! photographed are drawn. Everything else about them runs as ever.

use std::{
    env,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering::Relaxed},
    },
};

use bevy::{
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        camera::{SortedCameras, sort_cameras},
        view::screenshot::{Screenshot, save_to_disk},
    },
};

use super::Robot;
use crate::window::idle::Compiling;

#[derive(Resource, Clone, Default)]
struct FramesToDraw(Arc<AtomicU8>);

pub fn plugin(app: &mut App) {
    let frames = FramesToDraw::default();
    app.insert_resource(frames.clone());
    let skip = move |mut cameras: ResMut<SortedCameras>| {
        if frames.0.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_err() {
            cameras.0.clear();
        }
    };
    app.sub_app_mut(RenderApp)
        .add_systems(Render, skip.in_set(RenderSystems::CreateViews).after(sort_cameras));
}

impl Robot {
    /// Draws the table once it is still, and saves it if pictures are wanted.
    pub fn photograph(&self, name: &str) {
        self.settle();
        self.snap(name);
    }

    /// The same, but only if pictures are wanted, since drawing is slow.
    pub fn photograph_if_wanted(&self, name: &str) {
        self.settle();
        if env::var_os("PICTURES").is_some() {
            self.snap(name);
        }
    }

    /// The same at once, with whatever is moving held still.
    pub fn snap(&self, name: &str) {
        let path = env::var_os("PICTURES")
            .map(|folder| Path::new(&folder).join(name).with_extension("png"));
        // The lamp takes a drawn frame or two to light.
        let mut frames = if path.is_some() { 3 } else { 1 };
        let shot = self.wait_for("the shaders", move |world| {
            world.resource_mut::<Time<Virtual>>().pause();
            if world.resource::<Compiling>().is_busy() {
                return None;
            }
            world.resource::<FramesToDraw>().0.store(1, Relaxed);
            let shoot =
                |path| world.spawn(Screenshot::primary_window()).observe(save_to_disk(path)).id();
            frames -= 1;
            (frames == 0).then(|| path.clone().map(shoot))
        });
        self.wait_for("the picture", move |world| {
            let is_saved = shot.is_none_or(|shot| world.get_entity(shot).is_err());
            is_saved.then(|| world.resource_mut::<Time<Virtual>>().unpause())
        });
    }
}
