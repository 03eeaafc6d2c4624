//! Draws the table into a picture of any size, with no window.

use std::{
    path::Path,
    sync::mpsc::{Sender, channel},
    time::Duration,
};

use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
    time::TimeUpdateStrategy,
};

use super::{
    Opening, WindowError, furnish,
    idle::{Compiling, watch_shaders},
    launch,
};
use crate::{
    app::{
        art::svg::Pixmap,
        scene::TableCamera,
        session::{
            CurrentGame, InMotion, Paused, Quality, Scene, Settings, Sitting, Stage, Throwing,
            bridge::Party,
        },
    },
    engine::{
        matches::{self, LiveGame, bridge::LiveRubber},
        storage::Record,
        variants::Catalogue,
    },
};

/// Frames in a row in which nothing moves or compiles, before the picture is taken.
const STILL_FRAMES: u8 = 6;
/// The panels find their layout in the first of those, which need not be drawn.
const UNDRAWN_FRAMES: u8 = 4;

#[derive(Resource)]
struct Film {
    image: Handle<Image>,
    developed: Sender<Image>,
}

/// The game, whose actions are legal, as the player to move sees it.
pub fn screenshot(
    catalogue: Catalogue,
    game: Record,
    size: UVec2,
    path: &Path,
) -> Result<(), WindowError> {
    let mut app = launch::without_window()?;
    furnish(&mut app, catalogue, Opening::Game(CurrentGame::new(game).into()));
    let world = app.world_mut();
    show_players_hand(world);
    let (developed, photograph) = channel();
    let image = world.add_asset(Image::new_target_texture(
        size.x,
        size.y,
        TextureFormat::Rgba8UnormSrgb,
        None,
    ));
    // Long steps bring every animation to its end in a few frames.
    world.resource_mut::<Time<Virtual>>().set_max_delta(Duration::MAX);
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(5)))
        .insert_resource(Paused)
        .insert_resource(Settings { quality: Some(Quality::High), ..default() })
        .insert_resource(Film { image, developed })
        .add_plugins(watch_shaders)
        .add_systems(PostStartup, load_film)
        .add_systems(Update, finish_dealing)
        .add_systems(Last, shoot_when_still);
    launch::run(app)?;
    save(&photograph.try_recv().map_err(|_| WindowError::Failed)?, path)
}

fn show_players_hand(world: &mut World) {
    while let Some(card) = world
        .get_resource::<LiveRubber>()
        .filter(|live| live.just_scored().is_none())
        .and_then(LiveRubber::next_card)
    {
        let _ = matches::bridge::act(world, card);
    }
    let player = world
        .get_resource::<LiveRubber>()
        .map(|live| live.position().rubber.seating[live.position().deal.actor()]);
    if let Some((mut party, player)) = world.get_resource_mut::<Party>().zip(player) {
        party.hand_over_to(player);
    }
    let game = world
        .get_resource::<LiveGame>()
        .map(|game| (game.position().turn, game.rules().has_secrets(game.position())));
    if let Some((mut sitting, (turn, has_secrets))) = world.get_resource_mut::<Sitting>().zip(game)
    {
        sitting.shuffle = None;
        if has_secrets {
            sitting.hand_over_to(turn);
        }
    }
}

fn load_film(film: Res<Film>, camera: Single<Entity, With<TableCamera>>, mut commands: Commands) {
    commands.entity(*camera).insert(RenderTarget::from(film.image.clone()));
}

/// Nobody is asked before cards are dealt, so no player would see the table without them.
fn finish_dealing(world: &mut World) {
    while world
        .run_system_cached(|scene: Scene| scene.stage() == Stage::Dealing)
        .unwrap_or_default()
    {
        let card = world.resource::<LiveGame>().next_card();
        if card.is_none_or(|card| matches::act(world, card).is_err()) {
            return;
        }
    }
}

fn shoot_when_still(
    throwing: Res<Throwing>,
    film: Res<Film>,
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
        commands.spawn(Screenshot::image(film.image.clone())).observe(develop);
    }
}

fn develop(shot: On<ScreenshotCaptured>, film: Res<Film>, mut exit: MessageWriter<AppExit>) {
    exit.write(if film.developed.send(shot.image.clone()).is_ok() {
        AppExit::Success
    } else {
        AppExit::error()
    });
}

fn save(image: &Image, path: &Path) -> Result<(), WindowError> {
    let size = resvg::tiny_skia::IntSize::from_wh(image.width(), image.height());
    let mut pixels = image.data.clone().unwrap_or_default();
    pixels.iter_mut().skip(3).step_by(4).for_each(|alpha| *alpha = u8::MAX);
    let picture =
        size.and_then(|size| Pixmap::from_vec(pixels, size)).ok_or(WindowError::Failed)?;
    picture
        .save_png(path)
        .map_err(|error| WindowError::Unwritable(path.display().to_string(), error.to_string()))
}
