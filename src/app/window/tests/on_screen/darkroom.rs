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
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};

use super::Robot;
use crate::app::window::idle::Compiling;

#[derive(Resource, Clone, Default)]
struct FramesToDraw(Arc<AtomicU8>);

#[derive(Resource)]
struct Negative(Image);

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
        self.photograph_now(name);
    }

    pub fn photograph_now(&self, name: &str) {
        let Some(folder) = env::var_os("PICTURES") else { return self.draw(|_| ()) };
        let path = Path::new(&folder).join(name).with_extension("png");
        self.picture().try_into_dynamic().unwrap().to_rgb8().save(path).unwrap();
    }

    pub fn picture(&self) -> Image {
        // Drawing a frame can call for new shaders.
        self.draw(|_| ());
        self.draw(|world| {
            let keep = |shot: On<ScreenshotCaptured>, mut commands: Commands| {
                commands.insert_resource(Negative(shot.image.clone()));
            };
            world.spawn(Screenshot::primary_window()).observe(keep);
        });
        self.wait_for("the picture", |world| world.remove_resource::<Negative>()).0
    }

    fn draw(&self, prepare: fn(&mut World)) {
        self.wait_for("the shaders", move |world| {
            world.resource_mut::<Time<Virtual>>().pause();
            (!world.resource::<Compiling>().is_busy()).then(|| {
                world.resource::<FramesToDraw>().0.store(1, Relaxed);
                prepare(world);
            })
        });
        self.ask(|world| world.resource_mut::<Time<Virtual>>().unpause());
    }
}
