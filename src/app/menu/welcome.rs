//! The dialog of the first launch, with its shortcuts.

use super::{choice::FIRST_SHOWN, study};
use crate::app::{session::Lesson, ui::prelude::*};

#[derive(Clone, Copy)]
enum Shortcut {
    Path,
    Learn,
    Play,
    Roll,
}

pub(super) fn is_due(settings: Res<Settings>) -> bool {
    !settings.is_welcomed
}

pub(super) fn show(mut canvas: Canvas, mut settings: ResMut<Settings>, mut commands: Commands) {
    let mut chosen = None;
    let stays_open = modal(&canvas.context(), say!("welcome-title"), 900.0, |ui| {
        ui.label(ui.tr(say!("welcome-introduction")));
        ui.add_space(8.0);
        chosen = show_shortcuts(ui, &mut canvas);
        button_row(ui, &[((), say!("welcome-skip"))]).is_none() && chosen.is_none()
    });
    let lesson = Lesson::of_game;
    match chosen {
        Some(Shortcut::Path) => commands.queue(study::open(study::Tab::Path)),
        Some(Shortcut::Learn) if let Some(it) = lesson(FIRST_SHOWN) => commands.queue(it.game()),
        Some(Shortcut::Play) if let Some(it) = lesson("cannibal") => commands.queue(it.real_game()),
        Some(Shortcut::Roll) => super::open_tray(&mut commands),
        _ => {}
    }
    if !stays_open {
        settings.is_welcomed = true;
    }
}

fn show_shortcuts(ui: &mut Ui, canvas: &mut Canvas) -> Option<Shortcut> {
    let shortcuts = [
        (Shortcut::Learn, FIRST_SHOWN, say!("welcome-learn"), say!("welcome-learn-detail")),
        (Shortcut::Path, "chess", say!("welcome-path"), say!("welcome-path-detail")),
        (Shortcut::Play, "cannibal", say!("welcome-play"), say!("welcome-play-detail")),
        (Shortcut::Roll, "dice-d20", say!("welcome-roll"), say!("welcome-roll-detail")),
    ];
    let mut chosen = None;
    ui.columns(shortcuts.len(), |columns| {
        // The last main button is where the cursor starts.
        for (ui, (shortcut, picture, text, detail)) in columns.iter_mut().zip(shortcuts).rev() {
            ui.vertical_centered(|ui| {
                ui.add(canvas.image(Picture::Game(picture.into()), 128.0));
                chosen = chosen.or(main_button(ui, text).clicked().then_some(shortcut));
                ui.set_max_width(200.0);
                ui.add(egui::Label::new(aside(ui.tr(detail))).wrap());
            });
        }
    });
    chosen
}
