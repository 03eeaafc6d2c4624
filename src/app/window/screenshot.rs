//! Draws the table into a picture of any size, with no window.

use std::{
    path::Path,
    sync::mpsc::{Sender, channel},
    time::Duration,
};

use bevy::{
    camera::RenderTarget,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    time::TimeUpdateStrategy,
};

use super::{
    Opening, WindowError, add_game_plugins,
    idle::{Compiling, watch_shaders},
    launch,
};
use crate::{
    app::{
        art::svg::Pixmap,
        scene::TableCamera,
        session::{Frozen, Quality, WindowLanguage, prelude::*},
    },
    engine::variants::Catalogue,
};

/// Frames in a row in which nothing moves or compiles, before the picture is taken.
const STILL_FRAMES: u8 = 6;
/// The panels find their layout in the first of those, which need not be drawn.
const UNDRAWN_FRAMES: u8 = 4;

#[derive(Resource)]
struct Capture {
    image: Handle<Image>,
    sender: Sender<Image>,
}

/// The game, whose actions are legal, as the player to move sees it.
pub fn screenshot(
    catalogue: Catalogue,
    game: Record,
    size: UVec2,
    language: Language,
    path: &Path,
) -> Result<(), WindowError> {
    let mut app = launch::without_window()?;
    app.insert_resource(WindowLanguage(language));
    add_game_plugins(&mut app, catalogue, Opening::Game(NewGame::still(game).into(), default()));
    let world = app.world_mut();

    let (sender, receiver) = channel();
    let format = TextureFormat::Rgba8UnormSrgb;
    let image = world.add_asset(Image::new_target_texture(size.x, size.y, format, None));
    // Long steps bring every animation to its end in a few frames.
    world.resource_mut::<Time<Virtual>>().set_max_delta(Duration::MAX);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(5)))
        .insert_resource(Frozen)
        .insert_resource(Settings { quality: Some(Quality::High), ..default() })
        .insert_resource(Capture { image, sender })
        .add_plugins(watch_shaders)
        .add_systems(PostStartup, render_to_image)
        .add_systems(Last, capture_when_still);
    launch::run(app)?;
    save(&receiver.try_recv().map_err(|_| WindowError::Failed)?, path)
}

fn render_to_image(
    capture: Res<Capture>,
    camera: Single<Entity, With<TableCamera>>,
    mut commands: Commands,
) {
    commands.entity(*camera).insert(RenderTarget::from(capture.image.clone()));
}

fn capture_when_still(
    throwing: Res<Throwing>,
    capture: Res<Capture>,
    compiling: Res<Compiling>,
    moving: Query<(), With<InMotion>>,
    mut camera: Single<&mut Camera>,
    mut still_for: Local<u8>,
    mut commands: Commands,
) {
    let is_still = moving.is_empty() && throwing.is_resting();
    *still_for = match *still_for {
        UNDRAWN_FRAMES..STILL_FRAMES if compiling.is_busy() => UNDRAWN_FRAMES,
        ..UNDRAWN_FRAMES if !is_still => 0,
        frames => frames.saturating_add(1),
    };
    camera.is_active = *still_for >= UNDRAWN_FRAMES;
    if *still_for == STILL_FRAMES {
        commands.spawn(Screenshot::image(capture.image.clone())).observe(send_and_exit);
    }
}

fn send_and_exit(
    shot: On<ScreenshotCaptured>,
    capture: Res<Capture>,
    mut exit: MessageWriter<AppExit>,
) {
    let sent = capture.sender.send(shot.image.clone());
    exit.write(if sent.is_ok() { AppExit::Success } else { AppExit::error() });
}

fn save(image: &Image, path: &Path) -> Result<(), WindowError> {
    let size = resvg::tiny_skia::IntSize::from_wh(image.width(), image.height());
    let mut pixels = image.data.clone().unwrap_or_default();
    pixels.iter_mut().skip(3).step_by(4).for_each(|alpha| *alpha = u8::MAX);
    save_png(&size.and_then(|it| Pixmap::from_vec(pixels, it)).ok_or(WindowError::Failed)?, path)
}

pub(super) fn save_png(picture: &Pixmap, path: &Path) -> Result<(), WindowError> {
    let result = picture.save_png(path);
    result.map_err(|error| WindowError::Unwritable(path.display().to_string(), error.to_string()))
}
