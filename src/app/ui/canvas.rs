//! What every screen draws with.

use bevy::platform::collections::HashMap;
use bevy_egui::{
    EguiContext, PrimaryEguiContext,
    egui::{ColorImage, TextureHandle, TextureOptions},
};

use super::{
    Regions,
    prelude::*,
    regions::{Arrangement, Panel},
};
use crate::{
    app::{
        art::{heraldry, svg},
        scene::FreeArea,
    },
    drawings::{heraldry::portrait, reactions::Reaction, sprites::Sprite},
    engine::{
        chess::{Face, Role, Side},
        game::Level,
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Tile(Face),
    Figure(Side, Role),
    Portrait(Level),
    Game(String),
    Token(&'static str),
    Badge(Face),
    Icon(&'static str),
    Reaction(Reaction),
}

/// Each picture is drawn once for each size in pixels at which it is shown.
#[derive(Resource, Default)]
pub struct Pictures {
    scale: f32,
    drawn: HashMap<(Picture, u32), TextureHandle>,
}

#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext, With<PrimaryEguiContext>>,
    pictures: ResMut<'w, Pictures>,
    free: ResMut<'w, FreeArea>,
    arrangement: Res<'w, Arrangement>,
}

impl Canvas<'_, '_> {
    pub fn context(&mut self) -> egui::Context {
        self.context.get_mut().clone()
    }

    pub fn screen(&mut self) -> egui::Rect {
        self.context().viewport_rect()
    }

    pub fn regions(&mut self) -> Regions {
        Regions::of(self.screen(), *self.arrangement)
    }

    pub fn is_panel_open(&self) -> bool {
        self.arrangement.panel != Panel::Folded
    }

    pub fn image(&mut self, picture: Picture, size: f32) -> egui::Image<'static> {
        egui::Image::new((self.texture(picture, size), egui::Vec2::splat(size)))
    }

    pub fn texture(&mut self, picture: Picture, size: f32) -> egui::TextureId {
        let context = self.context();
        let scale = context.pixels_per_point();
        if self.pictures.scale != scale {
            *self.pictures = Pictures { scale, ..default() };
        }
        let pixels = (size * scale).round().max(1.0) as u32;
        let texture =
            self.pictures.drawn.entry((picture, pixels)).or_insert_with_key(|(picture, _)| {
                let drawn = match picture {
                    Picture::Tile(face) => heraldry::tile(*face, pixels),
                    Picture::Figure(side, role) => heraldry::figure(*side, *role, pixels),
                    Picture::Portrait(level) => svg::render(&portrait(*level), pixels),
                    Picture::Game(id) => heraldry::picture(id, pixels),
                    Picture::Badge(face) => heraldry::badge(*face, pixels),
                    Picture::Icon(name) => heraldry::icon(name, pixels),
                    Picture::Reaction(reaction) => svg::render(&reaction.drawing(), pixels),
                    Picture::Token(word) => heraldry::token(word, pixels),
                };
                let size = [drawn.width(), drawn.height()].map(|side| side as usize);
                let image = ColorImage::from_rgba_premultiplied(size, drawn.data());
                context.load_texture(format!("{picture:?}"), image, TextureOptions::LINEAR)
            });
        texture.id()
    }

    /// Tells the camera which part of the screen is left for the table.
    pub fn leave_free(&mut self, rect: egui::Rect) {
        let size = self.screen().size();
        let [min, max] = [rect.min, rect.max].map(|at| Vec2::new(at.x / size.x, at.y / size.y));
        if self.free.set_if_neq(FreeArea(Rect::from_corners(min, max))) {
            self.context().request_repaint();
        }
    }
}

impl Picture {
    /// A guest's.
    pub fn of_emblem(emblem: Sprite) -> Self {
        Self::Tile(if let Sprite::Tile(face) = emblem { face } else { Face::Joker })
    }

    /// Its own, or that of the nearest game that it is built on.
    pub fn of_game(game: &Variant) -> Self {
        let mut lineage = game.id.split('+').chain(game.lineage.iter().map(String::as_str));
        Self::Game(lineage.find(|id| heraldry::has_picture(id)).unwrap_or("chess").into())
    }
}
