//! Above the table: the step that it shows, what is said of it, and where one can go.

use bevy::prelude::*;

use crate::{
    app::{
        input::Device,
        session::{Autoplay, Control, CurrentGame, HistoryCommand},
        ui::{BannerButton, Canvas, Translate, banner::Banner, device},
    },
    engine::storage::START,
    language::Text,
};

/// A longer comment is read in the side panel.
const MOST_LETTERS: usize = 130;

pub(super) fn show(
    mut canvas: Canvas,
    current: Res<CurrentGame>,

    autoplay: Option<Res<Autoplay>>,
    mut commands: Commands,
) {
    let (context, Some(playback)) = (canvas.context(), &current.playback) else { return };
    let (step, has_keys) = (playback.step(), device::in_use(&context) != Device::Gamepad);
    let words = Text::join(" ", [&step.lead, &step.words]);
    let headline = match (playback.at, step.fork) {
        (START, _) => playback.headline.players.clone(),
        (_, Some(_)) => say!("playback-in-variation", step = words),
        (_, None) => words,
    };
    let prompt = match context.tr(Text::join(" ", &step.comments)) {
        comment if comment.chars().count() > MOST_LETTERS => {
            String::from_iter(comment.chars().take(MOST_LETTERS).chain(['…'])).into()
        }
        comment if !comment.is_empty() => comment.into(),
        _ if has_keys && step.fork.is_some() => say!("playback-leave-variation").into(),
        _ if has_keys && !step.variations.is_empty() => say!("playback-enter-variation").into(),
        _ if step.next.is_none() => say!("playback-end").into(),
        _ if has_keys => say!("playback-help-keys").into(),
        _ => say!("playback-help-gamepad").into(),
    };
    let toggle = if autoplay.is_some() { say!("playback-stop") } else { say!("playback-autoplay") };
    let mut buttons = vec![BannerButton::main(toggle, Control::Proceed)];
    let play_on = BannerButton::plain(say!("history-play-on"), HistoryCommand::PlayOn);
    buttons.extend(current.status.result.is_none().then_some(play_on));
    Banner { headline, prompt, buttons, ..default() }.show(&mut canvas, &mut commands, |_, _| {});
}
