//! An evening between its games: the door, the next game on the table, and the standings.

use itertools::Itertools;

use super::{DETAILS_HEIGHT, preview, preview_choice};
use crate::{
    app::{
        session::{EveningCommand, KnownPlayers},
        ui::{
            evening::{choose, show_choice, show_door, show_setting, show_standings},
            fitted, footer,
            prelude::*,
            show_phone_help,
        },
    },
    engine::storage::Occupant,
    evening::{Evening, Overview, Role},
    remote::Guests,
};

const SIDE_WIDTH: f32 = 340.0;

#[derive(Default)]
pub(super) struct Lobby {
    /// Of somebody who has no phone, as it is being typed.
    name: String,
    /// The id of the game on the table.
    previewed: String,
    shows_network_help: bool,
}

pub(super) fn show(
    mut canvas: Canvas,
    mut phones: ResMut<Phones>,
    (settings, players, current): (Res<Settings>, Res<KnownPlayers>, Option<Res<CurrentGame>>),
    mut lobby: Local<Lobby>,
    mut commands: Commands,
) {
    let Some((guests, evening)) = phones.guests.as_ref().zip(phones.evening()) else { return };
    let overview = evening.overview(Role::Screen);
    if let Some(game) = evening.game_in_view()
        && (game.variant.id != lobby.previewed
            || current.is_none_or(|it| it.record.variant.id != lobby.previewed))
    {
        lobby.previewed.clone_from(&game.variant.id);
        preview(game.clone(), &settings, &mut commands);
    }

    let (context, whole) = (canvas.context(), canvas.screen());
    let (left, rest) = whole.split_left_right_at_x(SIDE_WIDTH);
    let (middle, right) = rest.split_left_right_at_x(rest.right() - SIDE_WIDTH);
    let (table, details) = middle.split_top_bottom_at_y(middle.bottom() - 2.0 * DETAILS_HEIGHT);
    canvas.leave_free(table.shrink(10.0));
    let (margin, mut is_added) = (vec2(14.0, 12.0), false);
    panel(&context, "next", details, vec2(18.0, 12.0), |ui| {
        show_next(ui, evening, &overview, &mut commands)
    });
    panel(&context, "plan", left, margin, |ui| {
        show_plan(ui, guests, &overview, &mut lobby, &mut commands)
    });
    panel(&context, "guests", right, margin, |ui| {
        if !evening.is_over() {
            let names = Vec::from_iter(players.names().chain(&settings.names).unique().cloned());
            is_added = show_new_guest(&mut footer(ui, 60.0), &mut lobby.name, &names);
        }
        caption(ui, say!("evening-standings"));
        egui::ScrollArea::vertical()
            .show(ui, |ui| show_standings(ui, &mut canvas, &overview.standings, &mut commands));
    });

    if is_added && let Some(evening) = phones.evening_mut() {
        match evening.join(&lobby.name, None, false) {
            Ok(_) => lobby.name.clear(),
            Err(cause) => commands.queue(|world: &mut World| {
                world.resource_mut::<Notifications>().post(Topic::Evening, cause)
            }),
        }
    }
    if lobby.shows_network_help
        && let Some(guests) = &mut phones.bypass_change_detection().guests
    {
        lobby.shows_network_help = modal(&context, say!("evening-title"), 560.0, |ui| {
            show_phone_help(ui, guests);
            !close_button(ui)
        });
    }
}

fn show_plan(
    ui: &mut Ui,
    guests: &Guests,
    overview: &Overview,
    lobby: &mut Lobby,
    commands: &mut Commands,
) {
    match button_pair(&mut footer(ui, 30.0), say!("evening-leave"), say!("evening-network-help")) {
        Some(true) => {
            commands.queue(EveningCommand::Leave);
            commands.run_system_cached(preview_choice);
        }
        Some(false) => lobby.shows_network_help = true,
        None => {}
    }
    ui.label(
        fitted(ui, say!("evening-title"), theme::bold(30.0), ui.available_width())
            .color(theme::GILT),
    );
    egui::ScrollArea::vertical().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let is_open = guests.evening.as_ref().is_some_and(Evening::is_door_open);
        show_door(ui, guests.invitation_to_evening().filter(|_| is_open), 205.0);
        ui.add_space(4.0);
        overview.settings.iter().for_each(|setting| show_setting(ui, setting, commands));
    });
}

/// Returns whether the guest is to be added.
fn show_new_guest(ui: &mut Ui, name: &mut String, suggestions: &[String]) -> bool {
    caption(ui, say!("evening-no-phone"));
    let row = |ui: &mut Ui| {
        let (hint, width) = (say!("evening-guest-name"), ui.available_width() - 100.0);
        let is_left =
            TextField { hint, width, longest: Occupant::LONGEST_NAME, suggestions }.show(ui, name);
        let is_entered = is_left && ui.input(|input| input.key_pressed(egui::Key::Enter));
        button_row(ui, &[((), say!("evening-add"))]).is_some() || is_entered
    };
    ui.horizontal(row).inner
}

fn show_next(ui: &mut Ui, evening: &Evening, overview: &Overview, commands: &mut Commands) {
    let own = match () {
        _ if evening.is_over() => Some((say!("evening-another"), EveningCommand::Open)),
        _ => evening.is_playing().then_some((say!("evening-return"), EveningCommand::Return)),
    };
    let count = overview.buttons.len() + usize::from(own.is_some());
    footer(ui, 44.0).columns(count.max(1), |columns| {
        for (ui, button) in columns.iter_mut().zip(&overview.buttons) {
            ui.add_space(if button.is_main { 0.0 } else { 7.0 });
            show_choice(ui, button, commands);
        }
        if let Some(((label, command), ui)) = own.zip(columns.last_mut())
            && ui.vertical_centered_justified(|ui| main_button(ui, label)).inner.clicked()
        {
            commands.queue(command);
        }
    });
    if !overview.proposals.is_empty() {
        show_proposals(&mut footer(ui, 84.0), overview, commands);
    }
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(ui.bold(&overview.headline, 30.0).color(theme::GILT));
        ui.label(ui.rich(&overview.prompt).size(21.0));
        for note in &overview.notes {
            ui.label(ui.italic(note, 18.0).color(theme::MAPLE));
        }
    });
}

fn show_proposals(ui: &mut Ui, overview: &Overview, commands: &mut Commands) {
    caption(ui, say!("evening-proposals"));
    ui.columns(overview.proposals.len(), |columns| {
        for (ui, proposal) in columns.iter_mut().zip(&overview.proposals) {
            let words = text!(proposal.label, "\n", proposal.note);
            let words = fitted(ui, words, FontId::proportional(18.0), ui.available_width() - 28.0);
            let button = egui::Button::new(words).selected(proposal.is_down);
            if ui.add_sized([ui.available_width(), 54.0], button).clicked() {
                choose(proposal, commands);
            }
        }
    });
}
