//! Without a graphics card a frame takes most of a second to draw, so only the frames that are
//! photographed are drawn. Everything else about them runs as ever.

use std::{
    env,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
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
struct IsDrawing(Arc<AtomicBool>);

pub fn plugin(app: &mut App) {
    let is_drawing = IsDrawing::default();
    app.insert_resource(is_drawing.clone());
    let skip = move |mut cameras: ResMut<SortedCameras>| {
        if !is_drawing.0.load(Ordering::Relaxed) {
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
        let set_drawing = |is_on: bool| {
            self.wait_for("the shaders", move |world| {
                let mut time = world.resource_mut::<Time<Virtual>>();
                if is_on {
                    time.pause()
                } else {
                    time.unpause()
                }
                let is_ready = !world.resource::<Compiling>().is_busy();
                is_ready.then(|| world.resource::<IsDrawing>().0.store(is_on, Ordering::Relaxed))
            })
        };
        set_drawing(true);
        if let Some(folder) = env::var_os("PICTURES") {
            // The lamp takes a drawn frame or two to light.
            (0..2).for_each(|_| self.ask(|_| ()));
            let path = Path::new(&folder).join(name).with_extension("png");
            let shot = self.ask(move |world| {
                world.spawn(Screenshot::primary_window()).observe(save_to_disk(path.clone())).id()
            });
            self.wait_for("the picture", move |world| {
                world.get_entity(shot).is_err().then_some(())
            });
        }
        set_drawing(false);
    }
}
