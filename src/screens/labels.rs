//! Words over the table: how thick the piles are, and the name of the piece under the pointer.

use bevy::prelude::{Camera, GlobalTransform, Query, Res, Single, Vec3, With};
use bevy_egui::egui::{self, Align2, LayerId};

use super::{canvas::Canvas, theme};
use crate::{
    art::card,
    chess::{Named, Piece, Place},
    input::Pointing,
    play::Man,
    session::Scene,
    table::{TableCamera, layout},
};

pub(super) fn show(
    mut canvas: Canvas,
    scene: Scene,
    camera: Single<(&Camera, &GlobalTransform), With<TableCamera>>,
    pointing: Res<Pointing>,
    men: Query<&Man>,
) {
    let (context, rules) = (canvas.context(), scene.game.rules());
    let painter = context.layer_painter(LayerId::background());
    let view = scene.game.view(None);

    for (place, name) in [(Place::Pile, "Pile"), (Place::Discards, "Discards")]
        .into_iter()
        .filter(|_| !rules.cards().is_empty())
    {
        let foot = layout::stack(place, rules)
            + layout::toward(scene.sitting.facing) * Vec3::Z * (card::SIZE.y / 2.0 + 0.08);
        if let Ok(at) = camera.0.world_to_viewport(camera.1, foot) {
            let at = egui::pos2(at.x, at.y) / context.zoom_factor();
            painter.text(
                at,
                Align2::CENTER_TOP,
                format!("{name}: {}", view.count(place)),
                theme::italic(16.0),
                theme::CREAM,
            );
        }
    }

    let man = pointing.target.and_then(|target| men.get(target.entity).ok());
    if let Some((&Man(piece), at)) =
        man.zip(context.pointer_hover_pos()).filter(|_| rules.is_heraldic())
    {
        let text =
            painter.layout_no_wrap(name_of(piece), egui::FontId::proportional(16.0), theme::CREAM);
        let rect = Align2::LEFT_TOP.anchor_size(at + egui::vec2(20.0, 22.0), text.size());
        painter.rect_filled(rect.expand2(egui::vec2(7.0, 3.0)), 4.0, theme::WOOD);
        painter.galley(rect.min, text, theme::CREAM);
    }
}

fn name_of(Piece { side, identity, role, .. }: Piece) -> String {
    let name = format!("{}'s {}", side.name(), identity.name());
    if role == identity.role() { name } else { format!("{name}, now a {}", role.name()) }
}
