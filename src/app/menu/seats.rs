//! Who plays, under what names, with what clocks, and how they keep their secrets.

use bevy_egui::egui::{self, Ui};

use crate::{
    app::ui::{Field, aside, caption, choice_row, player_list, stepper},
    engine::{
        computer::Player,
        storage::{Clock, Occupant, Record, Secrecy, Terms},
    },
};

pub(super) const WIDTH: f32 = 600.0;

const MINUTES: [u32; 12] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90];
const INCREMENTS: [u32; 8] = [0, 1, 2, 3, 5, 10, 15, 30];

/// Minutes and seconds a turn, with their name.
type UsualClock = (Option<(u32, u32)>, &'static str);

fn usual_clocks() -> [[UsualClock; 3]; 2] {
    [
        [(None, say!("none")), (Some((3, 2)), "3 + 2"), (Some((5, 0)), say!("menu-min"))],
        [
            (Some((10, 0)), say!("seats-min")),
            (Some((15, 10)), "15 + 10"),
            (Some((30, 0)), say!("min")),
        ],
    ]
}

/// What is seen before a game is begun.
pub(super) fn show_players(ui: &mut Ui, game: &Record, terms: &mut Terms, names: &[String]) {
    ui.spacing_mut().item_spacing.y = 5.0;
    caption(ui, say!("who-plays"));
    let labels = game.rules.seats();
    for (label, seat) in labels.iter().zip(&mut terms.seats) {
        player_box(ui, &say!("seats-label-seat", label), label, &mut seat.player, &Player::ALL);
        if seat.player.is_person() {
            ui.horizontal(|ui| {
                ui.add_space(62.0);
                let (hint, width) = (&say!("seats-label-name", label), ui.available_width());
                Field { hint, width, longest: Occupant::LONGEST_NAME, suggestions: names }
                    .show(ui, &mut seat.name);
            });
        } else {
            seat.name.clear();
        }
        ui.add_space(3.0);
    }
    caption(ui, say!("clock"));
    let seats = &mut terms.seats[..labels.len()];
    let is_equal = seats.iter().all(|seat| seat.clock == seats[0].clock);
    let mut chosen = is_equal.then_some(seats[0].clock);
    let clock = |(time, name): UsualClock| {
        (Some(time.map(|(minutes, increment)| Clock::new(60 * minutes, increment))), name)
    };
    let rows = usual_clocks().map(|row| row.map(clock));
    for row in &rows {
        if choice_row(ui, &mut chosen, row) {
            seats.iter_mut().for_each(|seat| seat.clock = chosen.flatten());
        }
    }
    ui.label(aside(match chosen {
        None => say!("seats-players-unequal-times").into(),
        Some(None) => say!("seats-take-all-time").into(),
        Some(Some(clock)) if clock.increment == 0 => {
            say!("seats-minutes-each-game", allowance = clock.allowance / 60)
        }
        Some(Some(clock)) => {
            say!(
                "seats-minutes-each-turn",
                allowance = clock.allowance / 60,
                increment = clock.increment
            )
        }
    }));
}

pub(super) fn show_terms(ui: &mut Ui, game: &Record, terms: &mut Terms) {
    let (seats, equipment) = (game.rules.seats(), game.rules.equipment());
    caption(ui, say!("clocks"));
    show_clocks(ui, &seats, &mut terms.seats[..seats.len()]);
    let people = terms.seats[..seats.len()].iter().filter(|seat| seat.player.is_person()).count();
    if people > 1 && equipment.has_secrets {
        caption(ui, say!("secrets"));
        let mut ways = vec![
            (Secrecy::Curtain, say!("seats-a-curtain-hides-them")),
            (Secrecy::Open, say!("open-hands")),
            (Secrecy::Solitaire, say!("seats-i-play-every-side")),
        ];
        ways.retain(|&(way, _)| equipment.has_hands || way != Secrecy::Open);
        choice_row(ui, &mut terms.secrecy, &ways);
    }
    ui.checkbox(&mut terms.allows_undo, say!("seats-moves-may-be-undone"));
    ui.label(aside(say!("seats-table-each-gamepad")));
}

/// Two players may have unequal times.
fn show_clocks(ui: &mut Ui, labels: &[&str], seats: &mut [Occupant]) {
    let (id, may_differ) = (ui.id().with("unequal"), seats.len() == 2);
    let is_ticked = ui.data(|data| data.get_temp::<bool>(id)).unwrap_or_default();
    let mut is_unequal = may_differ && (is_ticked || seats[0].clock != seats[1].clock);
    for (label, seat) in labels.iter().zip(&mut *seats).take(1 + usize::from(is_unequal)) {
        ui.push_id(label, |ui| set_clock(ui, if is_unequal { label } else { say!("each") }, seat));
    }
    if may_differ {
        ui.checkbox(&mut is_unequal, say!("unequal-times"));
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
            say!("time"),
            &MINUTES,
            minutes,
            if minutes == 0 { say!("no-clock").into() } else { say!("seats-minutes-min", minutes) },
        );
        ui.add_space(20.0);
        let increment = ui
            .add_enabled_ui(minutes > 0, |ui| {
                step(
                    ui,
                    say!("increment"),
                    &INCREMENTS,
                    increment,
                    say!("seats-a-turn-adds-s", increment),
                )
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
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.x) = (30.0, 6.0);
        ui.add_sized([54.0, 30.0], egui::Label::new(label));
        player_list(ui, name, player, players);
    });
}
