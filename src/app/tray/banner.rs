//! Tells what the dice show, and what to do next.

use bevy_egui::egui::accesskit::Live;
use itertools::Itertools;

use super::{DiceTray, PastThrows, phones::Hosting};
use crate::{
    app::ui::{prelude::*, prompt_for_device, tag},
    drawings::dyes::Dye,
    engine::{
        chess::Face,
        dice::{Sum, Token, TokenKind, Verdict, signed},
    },
    presenter::dice::{Reading, title},
};

const SMALLEST: f32 = 14.0;

pub(super) fn show(
    mut canvas: Canvas,
    (tray, throwing, past): (Res<DiceTray>, Res<Throwing>, Res<PastThrows>),
    (phones, mut hosting): (Res<Phones>, ResMut<Hosting>),
    dice: Query<&PhysicalDie>,
    mut commands: Commands,
) {
    let (context, regions) = (canvas.context(), canvas.regions());
    canvas.leave_free(regions.table.shrink(10.0).with_max_y(regions.table.bottom() - 34.0));
    let unseen = past.latest_first().next().filter(|throw| throw.result.is_none());
    let hint = match () {
        _ if throwing.is_going_again() && !tray.has_many_dice() => {
            say!("tray-prompt-cocked-die").into()
        }
        _ if !throwing.is_resting() => Text::EMPTY,
        _ if let Some(throw) = unseen => throw.title(),
        _ if !tray.is_own => say!("tray-prompt-own-dice").into(),
        _ if tray.has_many_dice() => say!("tray-prompt-pour").into(),
        _ if dice.iter().all(|die| die.is_held) => say!("tray-prompt-all-held").into(),
        _ if tray.may_hold() => text!(say!("tray-prompt-throw"), " ", say!("tray-prompt-hold")),
        _ => say!("tray-prompt-throw").to_text(),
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
            if phones.guests.is_some() {
                let secret = ui.checkbox(&mut hosting.is_secret, ui.tr(say!("tray-in-secret")));
                secret.on_hover_text(ui.tr(say!("tray-in-secret-tip")));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                show_result(ui, &mut canvas, &tray, tray.reading(&throwing))
            });
        });
    });
}

pub(super) fn colour(dye: Dye) -> Color32 {
    let [red, green, blue] = dye.rgb();
    Color32::from_rgb(red, green, blue)
}

/// Or else what is being thrown.
pub(super) fn show_result(
    ui: &mut Ui,
    canvas: &mut Canvas,
    tray: &DiceTray,
    reading: Option<&Reading>,
) {
    let title = title(tray.caller.as_ref(), &tray.dice.set.to_string());
    let label = match reading {
        None => truncated(ui, ui.bold(&title, 30.0).color(theme::FADED)),
        Some(Reading::Pieces(pieces)) => ui.scope(|ui| show_pieces(ui, canvas, pieces)).response,
        Some(Reading::Sums(sums, dyes)) => {
            ui.scope(|ui| show_sums(ui, &title, sums, dyes)).response
        }
    };
    let spoken = reading.map(|it| text!(title, ": ", it.headline(), ". ", it.cry()));
    label.read_out_as(egui::WidgetType::Label, spoken);
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}

fn show_sums(ui: &mut Ui, title: &Text, sums: &[Sum], dyes: &[Dye]) {
    let total = |ui: &mut Ui, sum: &Sum, size| {
        ui.label(ui.bold(signed(sum.total), size).color(theme::GILT))
    };
    if let [sum] = sums {
        total(ui, sum, 60.0);
        ui.add_space(6.0);
    }
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        truncated(ui, ui.rich(title).size(18.0).color(theme::FADED));
        let letters = |sum: &Sum| -> usize {
            let tokens = sum.tokens.iter().map(|token| token.text.chars().count() + 2);
            tokens.sum::<usize>() + if sums.len() > 1 { 7 } else { 0 }
        };
        let size = (2.0 * ui.available_width() / sums.iter().map(letters).sum::<usize>() as f32)
            .min(26.0)
            .floor();
        ui.horizontal(|ui| {
            ui.set_min_height(42.0);
            ui.spacing_mut().item_spacing.x = size / 5.0;
            for sum in sums {
                if sums.len() > 1 && ui.available_width() < 70.0 {
                    ui.label("…");
                    break;
                } else if sums.len() > 1 {
                    total(ui, sum, 34.0);
                }
                // The list of throws has the working, where it is too long for the banner.
                if size >= SMALLEST && (sum.tokens.len() > 1 || sums.len() > 1) {
                    sum.tokens.iter().for_each(|token| show_token(ui, token, dyes, size));
                }
                ui.add_space(18.0);
            }
        });
    });
}

/// Each die's share is on a plate of its colour.
fn show_token(ui: &mut Ui, token: &Token, dyes: &[Dye], size: f32) {
    let plate = || RichText::new(format!(" {} ", token.text)).font(theme::bold(size));
    let faded = || plate().color(theme::FADED).background_color(theme::SUNKEN);
    ui.label(match (token.kind, token.verdict) {
        (TokenKind::Sign, _) => RichText::new(&token.text).size(size),
        (TokenKind::Label, _) => {
            RichText::new(&token.text).font(theme::italic(size)).color(theme::FADED)
        }
        (_, Verdict::Dropped) => faded().strikethrough(),
        (_, Verdict::Failure) => faded(),
        (_, Verdict::Success) => plate().color(theme::SUNKEN).background_color(theme::GILT),
        (TokenKind::Number, _) => RichText::new(&token.text).font(theme::bold(size)),
        (TokenKind::Dice(die), _) => {
            plate().color(Color32::WHITE).background_color(colour(dyes[die]))
        }
    });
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
