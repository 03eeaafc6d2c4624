use bevy::prelude::{DetectChangesMut, ResMut};
use bevy_egui::egui::Ui;

use super::widgets::{aside, caption, choice_row};
use crate::session::{Finish, Settings, Speed};

pub(super) fn show(ui: &mut Ui, settings: &mut ResMut<Settings>) {
    show_dice(ui, settings);
    let mut edited = **settings;
    caption(ui, "Sound");
    choice_row(ui, &mut edited.is_muted, &[(false, "On"), (true, "Off")]);
    caption(ui, "Window");
    choice_row(ui, &mut edited.is_full_screen, &[(false, "Windowed"), (true, "Full screen")]);
    caption(ui, "Where there is no check");
    ui.checkbox(&mut edited.warns_of_peril, "Warn me when I leave my king in danger");
    ui.checkbox(&mut edited.hints_at_odds, "Show the odds that it can be taken");
    settings.set_if_neq(edited);
    caption(ui, "Controls");
    ui.label(aside(
        "Drag the bare table, or with the right button, to look around. The wheel zooms, and \
         Home puts the camera back. Space throws, turns up a card or raises the curtain.",
    ));
}

pub(super) fn show_dice(ui: &mut Ui, settings: &mut ResMut<Settings>) {
    let mut edited = **settings;
    caption(ui, "Dice made of");
    choice_row(ui, &mut edited.finish, &Finish::ALL);
    caption(ui, "Speed of a throw");
    choice_row(ui, &mut edited.speed, &Speed::ALL);
    settings.set_if_neq(edited);
}
