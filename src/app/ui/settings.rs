use bevy::prelude::{DetectChangesMut, ResMut};
use bevy_egui::egui::Ui;

use super::widgets::{aside, caption, choice_row};
use crate::app::session::{Finish, Quality, Settings, Speed, Viewpoint};

pub(super) const WIDTH: f32 = 820.0;

const VOLUMES: [(u8, &str); 5] = [(0, "Off"), (25, "25%"), (50, "50%"), (75, "75%"), (100, "100%")];

pub(super) fn show(ui: &mut Ui, settings: &mut ResMut<Settings>) {
    let mut edited = settings.clone();
    ui.spacing_mut().item_spacing = [24.0, 4.0].into();
    ui.columns_const(|[left, right]| {
        caption(left, "Window");
        choice_row(left, &mut edited.is_full_screen, &[(false, "Windowed"), (true, "Full screen")]);
        caption(left, "Size of the text");
        choice_row(
            left,
            &mut edited.scale,
            &[(85, "Small"), (100, "Usual"), (112, "Large"), (125, "Sofa")],
        );
        caption(left, "Graphics");
        choice_row(
            left,
            &mut edited.quality,
            &[
                (None, "Automatic"),
                (Some(Quality::Low), "Low"),
                (Some(Quality::Medium), "Medium"),
                (Some(Quality::High), "High"),
            ],
        );
        caption(left, "The camera");
        choice_row(
            left,
            &mut edited.viewpoint,
            &[
                (Viewpoint::Fixed, "Stays put"),
                (Viewpoint::FollowsPlayer, "Turns to the player"),
                (Viewpoint::Overhead, "Looks down"),
            ],
        );
        caption(left, "Volume");
        choice_row(left, &mut edited.volume, &VOLUMES);
        caption(left, "Of that, the dice");
        choice_row(left, &mut edited.dice_volume, &VOLUMES);

        dice(right, &mut edited);
        right.checkbox(
            &mut edited.reduces_motion,
            "Reduce motion: nothing glides, sparkles or tumbles",
        );
        caption(right, "Where there is no check");
        right.checkbox(&mut edited.warns_of_peril, "Warn me when I leave my king in danger");
        right.checkbox(&mut edited.hints_at_odds, "Show the odds that it can be taken");
        caption(right, "Bridge");
        right.checkbox(&mut edited.has_four_colours, "A pack of four colours");
        right.checkbox(&mut edited.plays_forced_cards, "A forced card plays itself");
        right.add_space(6.0);
        right.label(aside(
            "Drag the bare table, or use the right stick, to look around. The wheel zooms.",
        ));
    });
    settings.set_if_neq(edited);
}

fn dice(ui: &mut Ui, settings: &mut Settings) {
    caption(ui, "Dice made of");
    choice_row(ui, &mut settings.finish, &Finish::ALL);
    caption(ui, "Speed of a throw");
    choice_row(ui, &mut settings.speed, &Speed::ALL);
}

pub fn show_dice(ui: &mut Ui, settings: &mut ResMut<Settings>) {
    let mut edited = settings.clone();
    dice(ui, &mut edited);
    settings.set_if_neq(edited);
}
