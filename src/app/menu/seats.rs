//! Who plays, under what names, with what clocks, and how they keep their secrets.

use bevy_egui::{egui, egui::Ui};

use crate::{
    app::ui::{Field, aside, caption, choice_row, player_list, stepper},
    engine::{
        computer::Player,
        game::listed,
        storage::{Clock, Occupant, Record, Secrecy, Terms},
    },
};

pub(super) const WIDTH: f32 = 600.0;

const MINUTES: [u32; 12] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90];
const INCREMENTS: [u32; 8] = [0, 1, 2, 3, 5, 10, 15, 30];

/// As much as fits under the table.
pub(super) fn show_briefly(ui: &mut Ui, game: &Record, terms: &mut Terms) {
    let seats = game.rules.seats();
    if seats.len() == 2 {
        for (label, seat) in seats.into_iter().zip(&mut terms.seats) {
            player_box(ui, &format!("{label} seat"), label, &mut seat.player, &Player::ALL);
        }
        return;
    }
    let people = (0..seats.len()).filter(|&seat| terms.is_person(seat));
    let people: Vec<_> = people.map(|seat| game.name(seat).to_owned()).collect();
    ui.label(match people.len() {
        0 => "The computer plays every seat, and you watch.".into(),
        all if all == seats.len() => "People play every seat.".into(),
        _ => {
            format!("You play {}, and the computer plays the other seats.", listed(&people, "and"))
        }
    });
}

pub(super) fn show(ui: &mut Ui, game: &Record, terms: &mut Terms, names: &[String]) {
    let (seats, equipment) = (game.rules.seats(), game.rules.equipment());
    for (label, seat) in seats.iter().zip(&mut terms.seats) {
        ui.horizontal(|ui| {
            ui.allocate_ui([300.0, 30.0].into(), |ui| {
                player_box(ui, &format!("{label} player"), label, &mut seat.player, &Player::ALL)
            });
            Field {
                hint: &format!("{label}'s name"),
                width: ui.available_width(),
                longest: Occupant::LONGEST_NAME,
                suggestions: names,
            }
            .show(ui, &mut seat.name);
        });
    }
    caption(ui, "Clocks");
    show_clocks(ui, &seats, &mut terms.seats[..seats.len()]);
    let people = terms.seats[..seats.len()].iter().filter(|seat| seat.player.is_person()).count();
    if people > 1 && equipment.has_secrets {
        caption(ui, "Secrets");
        let mut ways = vec![
            (Secrecy::Curtain, "Curtain"),
            (Secrecy::Open, "Open hands"),
            (Secrecy::Solitaire, "Solitaire"),
        ];
        ways.retain(|&(way, _)| equipment.has_hands || way != Secrecy::Open);
        choice_row(ui, &mut terms.secrecy, &ways);
    }
    ui.checkbox(&mut terms.allows_undo, "Moves may be undone");
    ui.label(aside("At the table, each gamepad can claim a seat."));
}

/// Two players may have unequal times.
fn show_clocks(ui: &mut Ui, labels: &[&str], seats: &mut [Occupant]) {
    let (id, may_differ) = (ui.id().with("unequal"), seats.len() == 2);
    let is_ticked = ui.data(|data| data.get_temp::<bool>(id)).unwrap_or_default();
    let mut is_unequal = may_differ && (is_ticked || seats[0].clock != seats[1].clock);
    for (label, seat) in labels.iter().zip(&mut *seats).take(1 + usize::from(is_unequal)) {
        ui.push_id(label, |ui| set_clock(ui, if is_unequal { label } else { "Each" }, seat));
    }
    if may_differ {
        ui.checkbox(&mut is_unequal, "Unequal times");
        ui.data_mut(|data| data.insert_temp(id, is_unequal));
    }
    let clock = seats[0].clock;
    seats.iter_mut().filter(|_| !is_unequal).for_each(|seat| seat.clock = clock);
}

fn set_clock(ui: &mut Ui, label: &str, seat: &mut Occupant) {
    let (minutes, increment) =
        seat.clock.map_or((0, 0), |clock| (clock.allowance / 60, clock.increment));
    ui.horizontal(|ui| {
        ui.add_sized([54.0, 30.0], egui::Label::new(label));
        let step = |ui: &mut Ui, name: &str, values: &[u32], now: u32, text: String| {
            let index = values.partition_point(|&value| value < now).min(values.len() - 1);
            values
                [stepper(ui, &format!("{label} {name}"), &text, 150.0, index, 0..=values.len() - 1)]
        };
        let minutes = step(
            ui,
            "time",
            &MINUTES,
            minutes,
            if minutes == 0 { "No clock".into() } else { format!("{minutes} min") },
        );
        ui.add_space(20.0);
        let increment = ui
            .add_enabled_ui(minutes > 0, |ui| {
                step(ui, "increment", &INCREMENTS, increment, format!("and {increment} s a turn"))
            })
            .inner;
        seat.clock = (minutes > 0).then(|| Clock::new(60 * minutes, increment));
    });
}

/// `name` is what a screen reader calls it.
pub(super) fn player_box(
    ui: &mut Ui,
    name: &str,
    label: &str,
    player: &mut Player,
    players: &[Player],
) {
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 30.0;
        ui.add_sized([54.0, 30.0], egui::Label::new(label));
        player_list(ui, name, player, players);
    });
}
