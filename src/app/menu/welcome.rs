//! The dialog of the first launch, with three shortcuts.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::choice::FIRST_SHOWN;
use crate::{
    app::{
        session::lessons,
        ui::{Canvas, Picture, Translate, aside, button_row, main_button},
    },
    language::Message,
};

pub(super) const WIDTH: f32 = 720.0;

#[derive(Clone, Copy)]
enum Shortcut {
    Learn,
    Play,
    Roll,
}

/// Each with its picture, its button and what is said of it.
fn shortcuts() -> [(Shortcut, &'static str, Message, Message); 3] {
    [
        (Shortcut::Learn, FIRST_SHOWN, say!("welcome-learn"), say!("welcome-learn-detail")),
        (Shortcut::Play, "cannibal", say!("welcome-play"), say!("welcome-play-detail")),
        (Shortcut::Roll, "dice-d20", say!("welcome-roll"), say!("welcome-roll-detail")),
    ]
}

/// Returns whether it stays open.
pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, commands: &mut Commands) -> bool {
    ui.label(ui.tr(say!("welcome-introduction")));
    ui.add_space(8.0);
    let mut chosen = None;
    ui.columns(shortcuts().len(), |columns| {
        // The last main button is where the cursor starts.
        for (ui, (shortcut, picture, text, line)) in columns.iter_mut().zip(shortcuts()).rev() {
            ui.vertical_centered(|ui| {
                ui.add(canvas.image(Picture::Game(picture.into()), 128.0));
                chosen = chosen.or(main_button(ui, text).clicked().then_some(shortcut));
                ui.set_max_width(200.0);
                ui.add(egui::Label::new(aside(ui.tr(line))).wrap());
            });
        }
    });
    let lesson = |id: &str| lessons().iter().find(|lesson| lesson.variant == id);
    match chosen {
        Some(Shortcut::Learn) => {
            lesson(FIRST_SHOWN).into_iter().for_each(|lesson| commands.queue(lesson.game()))
        }
        Some(Shortcut::Play) => {
            lesson("cannibal").into_iter().for_each(|lesson| commands.queue(lesson.real_game()))
        }
        Some(Shortcut::Roll) => super::open_tray(commands),
        None => {}
    }
    button_row(ui, &[((), say!("welcome-skip"))]).is_none() && chosen.is_none()
}
