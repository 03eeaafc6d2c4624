//! Above the table: the step that it shows, what is said of it, and where one can go.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, vec2};

use crate::{
    app::{
        input::Device,
        session::{Autoplay, Control, CurrentGame, HistoryCommand},
        ui::{
            banner::Wording,
            canvas::Canvas,
            device,
            widgets::{main_button, panel},
        },
    },
    engine::storage::START,
};

/// A longer comment is read in the side panel.
const MOST_LETTERS: usize = 130;

pub(super) fn show(
    mut canvas: Canvas,
    current: Res<CurrentGame>,

    autoplay: Option<Res<Autoplay>>,
    mut commands: Commands,
) {
    let (context, regions) = (canvas.context(), canvas.regions());
    canvas.leave_free(regions.table.shrink(4.0));
    panel(&context, "banner", regions.banner, vec2(20.0, 7.0), |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if main_button(
                ui,
                if autoplay.is_some() { say!("stop") } else { say!("banner-autoplay") },
            )
            .clicked()
            {
                commands.trigger(Control::Proceed);
            }
            let play_on =
                egui::Button::new(say!("banner-play-on-from-here")).min_size(vec2(0.0, 40.0));
            if ui.add_enabled(current.status.result.is_none(), play_on).clicked() {
                commands.trigger(HistoryCommand::PlayOn);
            }
            let (heading, prompt) = wording(&current, device::in_use(&context)).unwrap_or_default();
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                Wording::new(heading, prompt).show(ui)
            });
        });
    });
}

fn wording(current: &CurrentGame, device: Device) -> Option<(String, String)> {
    let playback = current.playback.as_ref()?;
    let step = playback.step();
    let heading = match (playback.at, step.fork) {
        (START, _) => playback.headline.players.clone(),
        (_, Some(_)) => say!("banner-variation-lead-words", lead = step.lead, words = step.words),
        (_, None) => format!("{} {}", step.lead, step.words).trim().into(),
    };
    let has_keys = device != Device::Gamepad;
    let prompt = match step.comments.join(" ") {
        comment if comment.chars().count() > MOST_LETTERS => {
            comment.chars().take(MOST_LETTERS).chain(['…']).collect()
        }
        comment if !comment.is_empty() => comment,
        _ if has_keys && step.fork.is_some() => say!("banner-press-leave-variation").into(),
        _ if has_keys && !step.variations.is_empty() => say!("banner-press-another-way").into(),
        _ if step.next.is_none() => say!("banner-the-record-ends-here").into(),
        _ if has_keys => say!("banner-step-click-list").into(),
        _ => say!("banner-step-triggers-choose").into(),
    };
    Some((heading, prompt))
}
