//! Who is playing, their record, and renaming and deleting them.

use crate::{
    app::{
        menu::Menu,
        session::{PATH, change_players},
        ui::prelude::*,
    },
    engine::{
        players::{Players, Profile, Standing, family_title, is_same_name},
        storage::Occupant,
    },
};

const LIST_WIDTH: f32 = 260.0;

#[derive(Clone)]
pub(super) enum Edit {
    Add(String),
    Rename(String),
    Delete,
}

pub(super) fn show(
    ui: &mut Ui,
    players: &Players,
    edit: &mut Option<Edit>,
    commands: &mut Commands,
) {
    let profile = players.current();
    aside_label(ui, say!("players-introduction"));
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| {
            ui.set_width(LIST_WIDTH);
            caption(ui, say!("players-who"));
            if button_row(ui, &[((), say!("players-add"))]).is_some() {
                *edit = Some(Edit::Add(String::new()));
            }
            egui::ScrollArea::vertical()
                .max_height(390.0)
                .show(ui, |ui| show_list(ui, players, edit, commands));
        });
        theme::sunken_frame().inner_margin(14).show(ui, |ui| {
            ui.vertical(|ui| {
                truncated(ui, ui.bold(profile.title(), 28.0).color(theme::GILT));
                *edit = match edit.take() {
                    Some(edit) => show_edit(ui, players, edit, commands),
                    None => button_pair(ui, say!("players-rename"), say!("players-delete")).map(
                        |renames| {
                            if renames { Edit::Rename(profile.name.clone()) } else { Edit::Delete }
                        },
                    ),
                };
                show_record(ui, profile);
            });
        });
    });
}

/// By name, so that choosing one moves none.
fn show_list(ui: &mut Ui, players: &Players, edit: &mut Option<Edit>, commands: &mut Commands) {
    let mut all = Vec::from_iter(players.all());
    all.sort_by_cached_key(|player| player.name.to_lowercase());
    for player in all {
        let is_current = player.name == players.current().name;
        let button = egui::Button::new(ui.tr(player.title())).selected(is_current).truncate();
        if ui.add_sized([ui.available_width(), 30.0], button).clicked() {
            *edit = None;
            commands.queue(switch_to(player.name.clone()));
        }
    }
}

/// Returns it while it goes on.
fn show_edit(
    ui: &mut Ui,
    players: &Players,
    mut edit: Edit,
    commands: &mut Commands,
) -> Option<Edit> {
    let old = players.current().name.clone();
    let is_new = matches!(edit, Edit::Add(_));
    let (verb, check, is_entered) = match &mut edit {
        Edit::Delete => {
            ui.colored_label(theme::ALARM, ui.tr(say!("players-delete-warning")));
            (say!("players-delete-for-good"), Ok(()), false)
        }
        Edit::Add(name) | Edit::Rename(name) => {
            let hint = if is_new { say!("players-add-hint") } else { say!("players-rename-hint") };
            let is_left = TextField::new(hint, 340.0, Occupant::LONGEST_NAME).show(ui, name);
            let check = players.check_new_name(Some(&*old).filter(|_| !is_new), name);
            check.err().map(|objection| aside_label(ui, objection));
            let is_entered = is_left && ui.input(|input| input.key_pressed(egui::Key::Enter));
            (say!("players-keep-name"), check, is_entered && check.is_ok())
        }
    };
    // Cancel lies where Delete was, so that a second click deletes nobody.
    let buttons = [(true, verb, check.is_ok()), (false, say!("players-cancel"), true)];
    match (button_row_enabled(ui, &buttons).or(is_entered.then_some(true)), edit) {
        (None, edit) => return Some(edit),
        (Some(false), _) => {}
        (Some(true), Edit::Add(name)) => commands.queue(switch_to(name)),
        (Some(true), Edit::Rename(name)) => commands.queue(move |world: &mut World| {
            change_players(world, |players| players.rename(&old, &name));
            replace_name(world, &old, name.trim());
        }),
        (Some(true), Edit::Delete) => commands.queue(move |world: &mut World| {
            change_players(world, |players| players.delete(&old));
            replace_name(world, &old, "");
        }),
    }
    None
}

/// A command. Whoever sits alone in the menu's games is now this player.
fn switch_to(name: String) -> impl FnOnce(&mut World) {
    move |world| {
        change_players(world, |players| players.switch_to(&name));
        edit_seats(world, |terms| {
            if let [seat] = Vec::from_iter(terms.people())[..] {
                terms.seats[seat].name = name.trim().into();
            }
        });
    }
}

/// Wherever the menu would offer it again.
fn replace_name(world: &mut World, old: &str, new: &str) {
    world.resource_mut::<Settings>().names.retain(|name| !is_same_name(name, old));
    edit_seats(world, |terms| {
        let named =
            terms.seats.iter_mut().filter(|it| !old.is_empty() && is_same_name(&it.name, old));
        named.for_each(|seat| seat.name = new.into());
    });
}

fn edit_seats(world: &mut World, edit: impl Fn(&mut Terms)) {
    let mut choice = world.resource::<Menu>().choice.clone();
    choice.terms.iter_mut().for_each(edit);
    world.resource_mut::<Settings>().terms = Some(choice.terms.clone());
    world.resource_mut::<Menu>().choose(choice);
}

fn show_record(ui: &mut Ui, profile: &Profile) {
    let done = PATH.iter().filter(|chapter| chapter.next_step(profile).is_none()).count();
    ui.label(ui.tr(say!(
        "players-progress",
        done,
        stages = PATH.len(),
        lessons = profile.lessons.len()
    )));
    let families =
        profile.families.iter().map(|(family, standing)| (family_title(family), standing));
    let has_games = |(_, it): &(Text, &Standing)| [it.wins, it.draws, it.losses] != [0; 3];
    let puzzles = (say!("puzzles-title").into(), &profile.puzzles);
    let rows = Vec::from_iter(families.chain([puzzles]).filter(has_games));
    if rows.is_empty() {
        aside_label(ui, say!("players-no-record"));
        return;
    }
    let headings =
        [say!("players-rating"), say!("players-won"), say!("players-drawn"), say!("players-lost")];
    egui::Grid::new("record").striped(true).min_col_width(100.0).spacing([16.0, 4.0]).show(
        ui,
        |ui| {
            ui.label("");
            headings.into_iter().for_each(|it| _ = ui.label(ui.bold(it, 16.0).color(theme::GILT)));
            ui.end_row();
            for (title, standing) in &rows {
                let doubt = if standing.is_provisional() { "?" } else { "" };
                ui.label(ui.tr(title));
                ui.label(ui.bold(text!(standing.rating().round() as i32, doubt), 18.0));
                for count in [standing.wins, standing.draws, standing.losses] {
                    ui.label(ui.tr(count));
                }
                ui.end_row();
            }
        },
    );
    if rows.iter().any(|(_, standing)| standing.is_provisional()) {
        aside_label(ui, say!("players-provisional"));
    }
}
