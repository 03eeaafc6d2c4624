//! Tells what the dice show, and what to do next.

use itertools::Itertools;

use super::{
    DiceTray, PastThrows, Reading,
    reading::{figure, parts, sign, signed},
};
use crate::{
    app::{
        art::die_faces,
        scene::Projector,
        ui::{cover, prelude::*, prompt_for_device, tag},
    },
    engine::{
        chess::Face,
        dice::{Kind, Solid, Sum},
    },
};

pub(super) fn show(
    mut canvas: Canvas,
    (tray, throwing, past): (Res<DiceTray>, Res<Throwing>, Res<PastThrows>),
    dice: Query<&PhysicalDie>,
    mut commands: Commands,
) {
    let reading = tray.reading(&throwing, &past);
    if tray.is_auto_throwing {
        return show_full_screen(&mut canvas, reading, &mut commands);
    }
    let (context, regions) = (canvas.context(), canvas.regions());
    canvas.leave_free(regions.table.shrink(10.0).with_max_y(regions.table.bottom() - 34.0));
    let hint = match () {
        _ if tray.has_many_dice && throwing.is_resting() => say!("tray-prompt-pour"),
        _ if throwing.is_going_again() && !tray.has_many_dice => say!("tray-prompt-cocked-die"),
        _ if !throwing.is_resting() => Message::EMPTY,
        _ if dice.iter().all(|die| die.is_held) => say!("tray-prompt-all-held"),
        _ => say!("tray-prompt-throw"),
    };
    if !hint.is_empty() {
        let (painter, at) =
            (context.layer_painter(egui::LayerId::background()), regions.table.center_bottom());
        tag(&painter, at - vec2(0.0, 22.0), prompt_for_device(&context, hint), 16.0, theme::WOOD);
    }
    panel(&context, "banner", regions.banner, vec2(18.0, 7.0), |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let can_throw = throwing.is_resting() && dice.iter().any(|die| !die.is_held);
            if ui.add_enabled_ui(can_throw, |ui| main_button(ui, say!("throw"))).inner.clicked() {
                commands.trigger(Control::Proceed);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| match reading {
                Some(reading) => result(ui, &mut canvas, reading),
                None => {
                    _ = truncated(ui, ui.bold(tray.dice.set.to_string(), 30.0).color(theme::FADED))
                }
            });
        });
    });
}

/// While the tray throws by itself, a click anywhere stops it.
fn show_full_screen(canvas: &mut Canvas, reading: Option<&Reading>, commands: &mut Commands) {
    let (context, screen) = (canvas.context(), canvas.screen());
    canvas.leave_free(screen.shrink(24.0).with_min_y(96.0));
    cover(&context, "show", screen, |ui| {
        let hint = prompt_for_device(&context, say!("tray-prompt-stop"));
        let corner = screen.right_bottom() - vec2(14.0, 10.0);
        ui.painter().text(corner, Align2::RIGHT_BOTTOM, hint, theme::italic(15.0), theme::FADED);
        if ui.interact(screen, ui.id().with("stop"), egui::Sense::click()).clicked() {
            commands.trigger(Control::Cancel);
        }
        let line = UiBuilder::new().max_rect(screen.shrink2(vec2(28.0, 14.0)).with_max_y(90.0));
        if let Some(reading) = reading {
            let ui = &mut ui.new_child(line.layout(Layout::left_to_right(Align::Center)));
            result(ui, canvas, reading);
        }
    });
}

pub(super) fn mark_held_dice(
    mut canvas: Canvas,
    projector: Projector,
    dice: Query<(&PhysicalDie, &GlobalTransform)>,
) {
    let context = canvas.context();
    let painter = context.layer_painter(egui::LayerId::background());
    for (_, at) in dice.iter().filter(|(die, _)| die.is_held) {
        let place = at.translation();
        if let Some((centre, unit)) =
            projector.project(&context, place).zip(projector.points_per_unit(&context, place))
        {
            let radius = 1.05 * Solid::REACH * at.scale().x * unit;
            painter.circle_stroke(centre, radius, Stroke::new(3.0, theme::GILT));
            tag(&painter, centre + vec2(0.0, radius), say!("held"), 14.0, theme::WOOD);
        }
    }
}

pub(super) fn colour(kind: Kind) -> Color32 {
    let [red, green, blue] =
        kind.dice().next().map(die_faces::colour).unwrap_or_default().to_u8_array_no_alpha();
    Color32::from_rgb(red, green, blue)
}

fn result(ui: &mut Ui, canvas: &mut Canvas, reading: &Reading) {
    match reading {
        Reading::Sum(sum) => show_sum(ui, sum),
        Reading::Pieces(pieces) => show_pieces(ui, canvas, pieces),
    }
}

/// Each die's share is on a plate of its colour.
fn show_sum(ui: &mut Ui, sum: &Sum) {
    ui.label(ui.bold(signed(sum.total), 60.0).color(theme::GILT));
    let parts = parts(sum);
    if parts.len() == 1 {
        return;
    }
    let letters: usize = parts.iter().map(|part| figure(part).chars().count() + 4).sum();
    let size = (2.0 * (ui.available_width() - 30.0) / letters as f32).clamp(11.0, 26.0).floor();
    ui.spacing_mut().item_spacing.x = size / 5.0;
    ui.label(RichText::new(" =").size(size));
    for (index, part) in parts.iter().enumerate() {
        ui.label(RichText::new(sign(index, part)).size(size));
        let text = RichText::new(format!(" {} ", figure(part))).font(theme::bold(size));
        let Some(kind) = part.kind else {
            ui.label(text);
            continue;
        };
        if part.is_dropped {
            let text = text.strikethrough().color(theme::FADED).background_color(theme::SUNKEN);
            ui.label(text).on_hover_text(ui.tr(say!("tray-tag-dropped", kind = kind.to_string())));
        } else {
            let text = text.color(Color32::WHITE).background_color(colour(kind));
            ui.label(text).on_hover_text(kind.to_string());
        }
    }
}

/// Every die while they fit, and otherwise how many show each face.
fn show_pieces(ui: &mut Ui, canvas: &mut Canvas, pieces: &[Face]) {
    let mut tile = |ui: &mut Ui, face: Face, size| {
        ui.add(canvas.image(Picture::Tile(face), size)).on_hover_text(ui.tr(face.name(false)));
    };
    if pieces.len() <= 10 {
        let size = (ui.available_width() / pieces.len() as f32 - 10.0).min(72.0).floor();
        return pieces.iter().for_each(|&face| tile(ui, face, size));
    }
    ui.spacing_mut().item_spacing = vec2(3.0, 1.0);
    for (count, &face) in pieces.iter().sorted().dedup_with_count() {
        ui.allocate_ui_with_layout(vec2(36.0, 60.0), Layout::top_down(Align::Center), |ui| {
            tile(ui, face, 36.0);
            ui.label(count.to_string());
        });
    }
}
