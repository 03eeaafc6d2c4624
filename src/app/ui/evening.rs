//! The evening's panels, for its lobby and for during a game.

use super::{prelude::*, qr_code, wake_after};
use crate::{
    app::session::AskEvening,
    evening::{Choice, Role, Row, Setting},
    remote::Invitation,
};

pub(super) fn plugin(app: &mut App) {
    let is_in_game = |screen: Res<State<Screen>>, current: Option<Res<CurrentGame>>| {
        *screen == Screen::Game && current.is_some_and(|current| current.is_of_evening)
    };
    let panels = (show_corner.in_set(Layer::Table), show_dialog.in_set(Layer::Dialogs));
    app.init_resource::<Confirming>()
        .add_systems(EguiPrimaryContextPass, panels.run_if(is_in_game))
        .add_systems(EguiPrimaryContextPass, confirm.in_set(Layer::Dialogs).after(show_dialog));
}

/// A choice that waits to be agreed to.
#[derive(Resource, Default)]
struct Confirming(Option<Choice>);

/// Carries a choice out, or first asks its question.
pub fn choose(choice: &Choice, commands: &mut Commands) {
    match choice.confirmation {
        Some(_) => commands.insert_resource(Confirming(Some(choice.clone()))),
        None => commands.trigger(AskEvening(choice.request.clone())),
    }
}

fn confirm(mut canvas: Canvas, mut confirming: ResMut<Confirming>, mut commands: Commands) {
    let Some(Choice { label, request, confirmation, .. }) = confirming.0.clone() else { return };
    let stays_open = modal(&canvas.context(), label, 420.0, |ui| {
        ui.label(ui.tr(confirmation));
        let answer = button_pair(ui, say!("setting-yes"), say!("setting-no"));
        if answer == Some(true) {
            commands.trigger(AskEvening(request));
        }
        answer.is_none()
    });
    confirming.0.take_if(|_| !stays_open);
}

/// The door's code stays on the screen, so that anybody can join at any time.
fn show_corner(mut canvas: Canvas, phones: Res<Phones>) {
    let Some((guests, evening)) = phones.guests.as_ref().zip(phones.evening()) else { return };
    let context = canvas.context();
    evening.until_due().into_iter().for_each(|delay| wake_after(&context, delay));
    let Some(door) = guests.invitation_to_evening().filter(|_| evening.is_door_open()) else {
        return;
    };
    let room = canvas.regions().door.shrink(4.0);
    let area = egui::Area::new("door".into()).interactable(false).fade_in(false);
    area.fixed_pos(room.min).show(&context, |ui| qr_code::show(ui, &door.link, room.width()));
}

fn show_dialog(
    mut canvas: Canvas,
    phones: Res<Phones>,
    mut open: ResMut<OpenDialog>,
    mut commands: Commands,
) {
    let Some((guests, evening)) = phones.guests.as_ref().zip(phones.evening()) else { return };
    if open.0 != Some(Dialog::Seats) {
        return;
    }
    let overview = evening.overview(Role::Screen);
    let stays_open = modal(&canvas.context(), say!("evening-title"), 820.0, |ui| {
        super::columns(ui, |[left, right]| {
            show_door(
                left,
                guests.invitation_to_evening().filter(|_| evening.is_door_open()),
                220.0,
            );
            overview
                .settings
                .last()
                .into_iter()
                .for_each(|door| show_setting(left, door, &mut commands));
            overview.buttons.iter().for_each(|button| show_choice(left, button, &mut commands));
            show_standings(right, &mut canvas, &overview.standings, &mut commands);
        });
        !close_button(ui)
    });
    open.0.take_if(|_| !stays_open);
}

/// With no invitation, it says that the door is closed.
pub fn show_door(ui: &mut Ui, door: Option<Invitation>, size: f32) {
    ui.vertical_centered(|ui| match door {
        Some(Invitation { link, short_address, .. }) => {
            qr_code::show(ui, &link, size);
            let address = ui.bold(short_address.unwrap_or_default(), 20.0).color(theme::GILT);
            truncated(ui, address);
        }
        None => _ = aside_label(ui, say!("evening-closed")),
    });
}

pub fn show_choice(ui: &mut Ui, choice: &Choice, commands: &mut Commands) {
    let is_clicked = match choice.is_main {
        true => ui.vertical_centered_justified(|ui| main_button(ui, &choice.label)).inner.clicked(),
        false => button_row(ui, &[((), &choice.label)]).is_some(),
    };
    if is_clicked {
        choose(choice, commands);
    }
}

/// A tick box if it has two options, no and yes, and otherwise a list.
pub fn show_setting(ui: &mut Ui, setting: &Setting, commands: &mut Commands) {
    let Setting { title, options, is_switch } = setting;
    let before = options.iter().position(|option| option.is_down).unwrap_or_default();
    let (title, mut chosen) = (ui.tr(title), before);
    if *is_switch {
        chosen ^= usize::from(ui.checkbox(&mut (before == 1), title).changed());
    } else {
        let (size, left) = (vec2(ui.available_width(), 28.0), Layout::left_to_right(Align::Center));
        ui.allocate_ui_with_layout(size, left, |ui| {
            let width = 0.38 * size.x;
            let label = super::fitted(ui, &title, FontId::proportional(17.0), width - 4.0);
            ui.allocate_ui_with_layout(vec2(width, size.y), left, |ui| {
                ui.set_min_width(width);
                truncated(ui, label)
            });
            let list =
                egui::ComboBox::from_id_salt(&title).width(ui.available_width()).height(400.0);
            let label = |index: usize| ui.tr(&options[index].label);
            let labels = Vec::from_iter((0..options.len()).map(label));
            let list =
                list.truncate().show_index(ui, &mut chosen, labels.len(), |it| labels[it].clone());
            list.read_out_as(egui::WidgetType::ComboBox, &title);
        });
    }
    if chosen != before {
        choose(&options[chosen], commands);
    }
}

/// A guest's row unfolds to their own settings.
pub fn show_standings(ui: &mut Ui, canvas: &mut Canvas, rows: &[Row], commands: &mut Commands) {
    let memory = ui.id().with("unfolded");
    let mut unfolded = ui.data(|data| data.get_temp(memory)).flatten();
    for row in rows {
        let is_unfolded = unfolded == Some(row.guest);
        ui.push_id(row.guest, |ui| {
            if show_row(ui, canvas, row, is_unfolded).clicked() {
                unfolded = (!is_unfolded).then_some(row.guest);
            }
            if is_unfolded {
                row.settings.iter().for_each(|setting| show_setting(ui, setting, commands));
                row.buttons.iter().for_each(|button| show_choice(ui, button, commands));
            }
        });
    }
    ui.data_mut(|data| data.insert_temp(memory, unfolded));
}

fn show_row(ui: &mut Ui, canvas: &mut Canvas, row: &Row, is_unfolded: bool) -> egui::Response {
    let format = |font, colour| egui::TextFormat::simple(font, colour);
    let mut words = egui::text::LayoutJob::single_section(
        ui.tr(&row.name),
        format(theme::bold(20.0), theme::CREAM),
    );
    if !row.detail.is_empty() {
        words.append(
            &format!("\n{}", ui.tr(&row.detail)),
            0.0,
            format(theme::italic(14.0), theme::FADED),
        );
    }
    let emblem = canvas.image(Picture::of_emblem(row.emblem), 38.0);
    let button =
        egui::Button::new((emblem, words)).right_text(ui.bold(row.points, 24.0).color(theme::GILT));
    let response =
        ui.add(button.wrap().selected(is_unfolded).min_size(vec2(ui.available_width(), 48.0)));
    response.read_out_as(egui::WidgetType::Button, &row.name);
    response
}
