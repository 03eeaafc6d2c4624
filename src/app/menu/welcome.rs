//! Three ways in, for the first launch.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::choice::FIRST_SHOWN;
use crate::app::{
    session::lessons,
    ui::{Canvas, Picture, aside, button_row, main_button},
};

pub(super) const WIDTH: f32 = 720.0;

#[derive(Clone, Copy)]
enum Way {
    Learn,
    Play,
    Roll,
}

/// Each with its picture, its button and what is said of it.
const WAYS: [(Way, &str, &str, &str); 3] = [
    (
        Way::Learn,
        FIRST_SHOWN,
        "Learn a game",
        "One minute, step by step: chess in which dice say who moves.",
    ),
    (
        Way::Play,
        "cannibal",
        "Play the computer",
        "If you know chess: here a piece turns into whatever it captures.",
    ),
    (Way::Roll, "dice-d20", "Roll some dice", "A tray of them, to throw and to watch."),
];

/// Returns whether it stays open.
pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, commands: &mut Commands) -> bool {
    ui.label("Chess and bridge as Erik Olin Wright and Modest Solans imagined them. The table knows the rules, so you need not.");
    ui.add_space(8.0);
    let mut chosen = None;
    ui.columns(WAYS.len(), |columns| {
        // The last main button is where the cursor starts.
        for (ui, (way, picture, text, line)) in columns.iter_mut().zip(WAYS).rev() {
            ui.vertical_centered(|ui| {
                ui.add(canvas.image(Picture::Game(picture.into()), 128.0));
                chosen = chosen.or(main_button(ui, text).clicked().then_some(way));
                ui.add_sized([200.0, 60.0], egui::Label::new(aside(line)).wrap());
            });
        }
    });
    let lesson = |id: &str| lessons().iter().find(|lesson| lesson.variant == id);
    match chosen {
        Some(Way::Learn) => {
            lesson(FIRST_SHOWN).into_iter().for_each(|lesson| commands.queue(lesson.game()))
        }
        Some(Way::Play) => {
            lesson("cannibal").into_iter().for_each(|lesson| commands.queue(lesson.real_game()))
        }
        Some(Way::Roll) => super::open_tray(commands),
        None => {}
    }
    button_row(ui, &[((), "See all the games")]).is_none() && chosen.is_none()
}
