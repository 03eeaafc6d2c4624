//! The panels round the dice tray.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};

use super::{BeginShow, DiceTray, histogram::Chart};
use crate::{
    app::{
        art::die_faces::Faces,
        session::{Control, PhysicalDie, Screen, Settings, Throwing},
        ui::{
            Canvas, Picture, aside, button_row, caption, chart, choice_row, cover, footer,
            main_button, panel, reworded, settings, theme,
        },
    },
    engine::dice::{Set, Solid},
};

pub(super) fn show_banner(
    mut canvas: Canvas,
    tray: Res<DiceTray>,
    throwing: Res<Throwing>,
    dice: Query<&PhysicalDie>,
    mut commands: Commands,
) {
    let (context, screen) = (canvas.context(), canvas.screen());
    let mut dice: Vec<_> = dice.iter().collect();
    dice.sort_by_key(|die| die.index);
    let is_told = !throwing.is_undecided() && tray.throws > 0;

    if tray.is_show {
        canvas.leave_free(screen.shrink(24.0).with_min_y(96.0));
        cover(&context, "show", screen, |ui| {
            let hint = reworded(&context, "Press {cancel} to stop");
            ui.painter().text(
                screen.right_bottom() - vec2(14.0, 10.0),
                egui::Align2::RIGHT_BOTTOM,
                hint,
                theme::italic(15.0),
                theme::FADED,
            );
            if ui.interact(screen, ui.id().with("stop"), egui::Sense::click()).clicked() {
                commands.trigger(Control::Cancel);
            }
            let line =
                egui::UiBuilder::new().max_rect(screen.shrink2(vec2(28.0, 14.0)).with_max_y(90.0));
            if is_told {
                result(
                    &mut ui.new_child(line.layout(Layout::left_to_right(Align::Center))),
                    &mut canvas,
                    &dice,
                );
            }
        });
        return;
    }

    let regions = canvas.regions();
    canvas.leave_free(regions.table.shrink(10.0).with_max_y(regions.table.bottom() - 34.0));
    let hint = match () {
        _ if throwing.is_going_again() => "A die landed askew, and is thrown again.",
        _ if !throwing.is_resting() => "",
        _ if dice.iter().all(|die| die.is_held) => {
            "Every die is held. {Click} one to give it back."
        }
        _ => {
            "Press {proceed} to throw{drag:, or drag the dice and fling them}. {Click} a die to hold it."
        }
    };
    let painter = context.layer_painter(egui::LayerId::background());
    painter.text(
        regions.table.center_bottom() - vec2(0.0, 12.0),
        egui::Align2::CENTER_BOTTOM,
        reworded(&context, hint),
        theme::italic(18.0),
        theme::CREAM,
    );
    panel(&context, "banner", regions.banner, vec2(18.0, 7.0), |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let can_throw = throwing.is_resting() && dice.iter().any(|die| !die.is_held);
            if ui.add_enabled_ui(can_throw, |ui| main_button(ui, "Throw")).inner.clicked() {
                commands.trigger(Control::Proceed);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| match is_told {
                true => result(ui, &mut canvas, &dice),
                false => {
                    _ = ui.label(
                        RichText::new(tray.dice.set.to_string())
                            .font(theme::bold(30.0))
                            .color(theme::FADED),
                    )
                }
            });
        });
    });
}

/// Every die while they fit, and otherwise how many show each face.
fn result(ui: &mut Ui, canvas: &mut Canvas, dice: &[&PhysicalDie]) {
    let (mut numbers, mut pieces) = (Vec::new(), Vec::new());
    for (die, top) in dice.iter().filter_map(|die| Some((die, die.top?))) {
        match &die.faces {
            Faces::Numbered => numbers.push(top + 1),
            Faces::Heraldic(faces) => pieces.push(faces[top]),
        }
    }
    if !numbers.is_empty() {
        ui.label(
            RichText::new(numbers.iter().sum::<usize>().to_string())
                .font(theme::bold(60.0))
                .color(theme::GILT),
        );
        if (2..=12).contains(&numbers.len()) {
            let terms: Vec<_> = numbers.iter().map(usize::to_string).collect();
            ui.label(RichText::new(format!(" = {}", terms.join(" + "))).size(23.0));
        }
    } else if pieces.len() <= 10 {
        let size = (ui.available_width() / pieces.len() as f32 - 10.0).min(72.0).floor();
        for face in pieces {
            ui.add(canvas.image(Picture::Tile(face), size)).on_hover_text(face.name(false));
        }
    } else {
        pieces.sort();
        ui.spacing_mut().item_spacing = vec2(3.0, 1.0);
        for same in pieces.chunk_by(|a, b| a == b) {
            ui.allocate_ui_with_layout(vec2(36.0, 60.0), Layout::top_down(Align::Center), |ui| {
                ui.add(canvas.image(Picture::Tile(same[0]), 36.0))
                    .on_hover_text(same[0].name(false));
                ui.label(same.len().to_string());
            });
        }
    }
}

#[derive(Clone, Copy)]
enum Choice {
    Replay,
    Show,
    Reset,
    Menu,
}

pub(super) fn show_side(
    mut canvas: Canvas,
    tray: Res<DiceTray>,
    mut preferences: ResMut<Settings>,
    mut chart: Local<usize>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    if tray.is_show {
        return;
    }
    let mut dice = tray.dice.clone();
    panel(&canvas.context(), "side", canvas.regions().side, vec2(16.0, 10.0), |ui| {
        let buttons = &mut footer(ui, 68.0);
        let first = button_row(
            buttons,
            &[(Choice::Replay, "Slow replay"), (Choice::Show, "Keep throwing")],
        );
        match first
            .or(button_row(buttons, &[(Choice::Reset, "Start afresh"), (Choice::Menu, "Menu")]))
        {
            Some(Choice::Replay) => commands.trigger(Control::SlowMotion),
            Some(Choice::Show) => commands.trigger(BeginShow),
            Some(Choice::Reset) => commands.queue(dice.clone()),
            Some(Choice::Menu) => screen.set(Screen::Menu),
            None => {}
        }
        ui.spacing_mut().item_spacing.y = 5.0;
        egui::ScrollArea::vertical().show(ui, |ui| {
            caption(ui, "Dice");
            Solid::ALL.into_iter().for_each(|solid| count_row(ui, &mut dice.set, solid));
            choice_row(ui, &mut dice.is_numbered, &[(false, "Heraldic"), (true, "Numbered")]);
            settings::show_dice(ui, &mut preferences);

            caption(ui, &format!("Throws: {}", tray.throws));
            let name = |chart| if chart == Chart::Totals { "Totals" } else { "Faces" };
            let charts: Vec<_> =
                tray.histograms.iter().map(|histogram| name(histogram.chart)).enumerate().collect();
            *chart = (*chart).min(charts.len() - 1);
            if charts.len() > 1 {
                choice_row(ui, &mut *chart, &charts);
            }
            chart::show(ui, &tray.histograms[*chart]);
        });
    });
    if dice != tray.dice {
        commands.queue(dice);
    }
}

fn count_row(ui: &mut Ui, set: &mut Set, solid: Solid) {
    let mut count = set.count(solid);
    let most = count + Set::MOST - set.solids().len();
    ui.horizontal(|ui| {
        ui.set_min_height(25.0);
        ui.label(format!("d{}", solid.sides()));
        ui.label(aside(format!("{solid:?}").to_lowercase()));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding) =
                (4.0, vec2(4.0, 2.0));
            count += usize::from(ui.add_sized([28.0, 25.0], egui::Button::new("+")).clicked());
            ui.add_sized(
                [42.0, 25.0],
                egui::DragValue::new(&mut count)
                    .range(0..=most)
                    .speed(0.2)
                    .update_while_editing(false),
            );
            count = count.saturating_sub(
                ui.add_sized([28.0, 25.0], egui::Button::new("−")).clicked().into(),
            );
        });
    });
    if let Some(changed) = set.with(solid, count).filter(|_| count != set.count(solid)) {
        *set = changed;
    }
}
