//! The panels of a game that is being read, of either family.

mod moves;

use super::{BannerButton, banner::Banner, device, prelude::*, side_panel::show_steps};
use crate::{
    app::{
        input::Device,
        session::{Autoplay, Collection, FileCommand},
    },
    engine::storage::START,
};

/// A longer comment is read in the side panel.
const MOST_LETTERS: usize = 130;

/// The step that the table shows, what is said of it, and where one can go.
pub(super) fn show_banner(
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

/// Who played, where, with what result, and all that they did.
pub(super) fn show_side_panel<G: GamePanels>(
    mut canvas: Canvas,
    table: Table<G>,
    mut collection: Option<ResMut<Collection>>,
    mut commands: Commands,
) {
    let current = &table.current;
    let Some(playback) = &current.playback else { return };
    let (headline, variant) = (&playback.headline, &playback.record.variant);
    panel(&canvas.context(), "side", canvas.regions().side, vec2(16.0, 12.0), |ui| {
        show_steps(ui, &mut canvas, current, &mut commands);
        if let Some(games) = collection.as_mut().filter(|games| games.has_several()) {
            let (chosen, count) = (games.chosen.unwrap_or_default(), games.games.len());
            let is_readable = |&index: &usize| games.games[index].is_ok();
            let (before, after) =
                ((0..chosen).rfind(is_readable), (chosen + 1..count).find(is_readable));
            let buttons = [
                (before, say!("playback-previous-game"), before.is_some()),
                (None, say!("playback-all-games"), true),
                (after, say!("playback-next-game"), after.is_some()),
            ];
            match button_row_enabled(ui, &buttons) {
                Some(Some(index)) => commands.queue(FileCommand::Choose(index)),
                Some(None) => games.is_listed = true,
                None => {}
            }
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        brief(ui, ui.bold(&headline.players, 19.0));
        brief(ui, aside(ui.tr(Text::join(" · ", [&variant.title(), &headline.event]))));
        if let Some(result) = &headline.result {
            brief(ui, ui.bold(result, 19.0).color(theme::GILT));
        }
        ui.add_space(4.0);
        ui.scope(|ui| G::show_review(ui, &table, &mut commands));
        ui.add_space(4.0);
        if let Some(step) = moves::show(ui, &mut canvas, playback) {
            commands.trigger(HistoryCommand::To(step));
        }
    });
}

/// On two lines at most, since a file may say anything.
fn brief(ui: &mut egui::Ui, text: RichText) {
    let mut job = egui::text::LayoutJob::default();
    text.append_to(&mut job, ui.style(), egui::FontSelection::Default, egui::Align::Min);
    (job.wrap.max_width, job.wrap.max_rows) = (ui.available_width(), 2);
    ui.label(ui.painter().layout_job(job));
}
