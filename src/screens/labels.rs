//! Words over the table: how thick the piles are, and what is under the pointer.

use bevy::prelude::{Camera, GlobalTransform, Query, Res, Single, Vec3, With};
use bevy_egui::egui::{self, Align2, LayerId};

use super::{
    canvas::{Canvas, Picture},
    theme,
};
use crate::{
    art::card,
    chess::{Named, Piece, Place, Square},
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
        .filter(|_| !rules.setup.cards.is_empty())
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

    let man = pointing
        .target
        .and_then(|target| men.get(target.entity).ok())
        .filter(|_| rules.is_heraldic());
    let forecast = pointing.target.and_then(|target| forecast(&scene, target.square?));
    if let Some(((text, figure), at)) =
        forecast.or(man.map(|man| (name_of(man.0), None))).zip(context.pointer_hover_pos())
    {
        let area = egui::Area::new("hint".into())
            .order(egui::Order::Tooltip)
            .interactable(false)
            .fade_in(false);
        area.fixed_pos(at + egui::vec2(18.0, 20.0)).show(&context, |ui| {
            egui::Frame::popup(ui.style()).show(ui, |ui| {
                ui.horizontal(|ui| {
                    figure.map(|piece| {
                        ui.add(canvas.image(Picture::Figure(piece.side, piece.role), 40.0))
                    });
                    ui.add(egui::Label::new(text).extend());
                });
            });
        });
    }
}

/// What would befall the picked piece on this square, if that is more than arriving.
fn forecast(scene: &Scene, square: Square) -> Option<(String, Option<Piece>)> {
    let way = scene
        .sitting
        .grip
        .ways_to(scene.actions(), square)
        .find(|way| way.promotion().is_none())?;
    let change = scene.game.rules().resolved(scene.game.position(), way.action);
    let (mover, ..) = change.mover()?;
    match change.position.board.piece_at(square) {
        None => Some(("Both pieces leave the board".into(), None)),
        Some(piece) if piece.role != mover.role => Some((
            format!("Your {} becomes a {}", mover.role.name(), piece.role.name()),
            Some(piece),
        )),
        Some(_) => None,
    }
}

fn name_of(Piece { side, identity, role, .. }: Piece) -> String {
    let name = format!("{}'s {}", side.name(), identity.name());
    if role == identity.role() { name } else { format!("{name}, now a {}", role.name()) }
}
