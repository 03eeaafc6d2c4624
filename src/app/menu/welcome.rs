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
fn ways() -> [(Way, &'static str, &'static str, &'static str); 3] {
    [
        (Way::Learn, FIRST_SHOWN, say!("learn-a-game"), say!("welcome-one-minute-step")),
        (Way::Play, "cannibal", say!("play-the-computer"), say!("welcome-know-chess-here")),
        (Way::Roll, "dice-d20", say!("roll-some-dice"), say!("welcome-tray-them-throw")),
    ]
}

/// Returns whether it stays open.
pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, commands: &mut Commands) -> bool {
    ui.label(say!("welcome-chess-bridge-erik"));
    ui.add_space(8.0);
    let mut chosen = None;
    ui.columns(ways().len(), |columns| {
        // The last main button is where the cursor starts.
        for (ui, (way, picture, text, line)) in columns.iter_mut().zip(ways()).rev() {
            ui.vertical_centered(|ui| {
                ui.add(canvas.image(Picture::Game(picture.into()), 128.0));
                chosen = chosen.or(main_button(ui, text).clicked().then_some(way));
                ui.set_max_width(200.0);
                ui.add(egui::Label::new(aside(line)).wrap());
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
    button_row(ui, &[((), say!("welcome-see-all-the-games"))]).is_none() && chosen.is_none()
}
