//! Who plays, under what names, with what clocks, and how they keep their secrets.

use itertools::Itertools;

use crate::{
    app::ui::{player_list, prelude::*},
    engine::{
        game::{Level, Opponent},
        storage::{Clock, Occupant, Persona},
        variants::Handicap,
    },
};

const MINUTES: [u32; 12] = [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90];
const INCREMENTS: [u32; 8] = [0, 1, 2, 3, 5, 10, 15, 30];

/// In rows: minutes, and seconds a turn.
const PRESETS: [[(u32, u32); 3]; 2] = [[(0, 0), (3, 2), (5, 0)], [(10, 0), (15, 10), (30, 0)]];

/// With no minutes there is no clock.
fn clock_of(minutes: u32, increment: u32) -> Option<Clock> {
    (minutes > 0).then(|| Clock::new(60 * minutes, increment))
}

/// The menu's panel of players and clock presets. Returns whether the opponents were asked for.
pub(super) fn show_players(
    ui: &mut Ui,
    game: &Record,
    terms: &mut Terms,
    names: &[String],
) -> bool {
    ui.spacing_mut().item_spacing.y = 5.0;
    caption(ui, say!("players-heading"));
    let (labels, mut wants_opponent) = (game.rules.seats(), false);
    for (label, seat) in labels.iter().zip(&mut terms.seats) {
        let before = seat.player;
        let name = say!("players-seat-label", seat = label);
        player_box(ui, name, *label, &mut seat.player, &Player::ALL);
        if seat.player != before && seat.persona != Persona::None {
            let has_character = seat.player.level().is_some() && labels.len() == 2;
            seat.persona = if has_character { Persona::Chosen } else { Persona::None };
        }
        if seat.player.is_person() {
            ui.horizontal(|ui| {
                ui.add_space(62.0);
                let (hint, width) = (say!("players-name-hint", seat = label), ui.available_width());
                TextField { hint, width, longest: Occupant::LONGEST_NAME, suggestions: names }
                    .show(ui, &mut seat.name);
            });
        } else {
            seat.name.clear();
            wants_opponent |= (labels.len() == 2 || seat.persona == Persona::Matched)
                && opponent_button(ui, seat, labels.len() == 2);
        }
        ui.add_space(3.0);
    }
    let equipment = game.rules.equipment();
    let is_strong = |seat: &Occupant| seat.player.level() > Some(Level::ADVISER);
    if (equipment.has_dice || equipment.has_heraldic_cards)
        && terms.seats[..labels.len()].iter().any(is_strong)
    {
        aside_label(ui, say!("players-luck-note", skill = Level::ADVISER.skill()));
    }
    caption(ui, say!("clock-heading"));
    show_presets(ui, &mut terms.seats[..labels.len()]);
    wants_opponent
}

/// Returns whether it was clicked.
fn opponent_button(ui: &mut Ui, seat: &Occupant, has_name: bool) -> bool {
    let opponent = seat.player.level().filter(|_| has_name).map(|level| Opponent::of(level).name);
    let words = match (seat.persona, opponent) {
        (Persona::Matched, Some(opponent)) => say!("opponents-matched", opponent),
        (Persona::Matched, None) => say!("opponents-match-me").into(),
        (Persona::Chosen, Some(opponent)) => opponent.into(),
        _ => say!("opponents-choose").into(),
    };
    let row = |ui: &mut Ui| {
        ui.add_space(62.0);
        button_row(ui, &[((), words)]).is_some()
    };
    ui.horizontal(row).inner
}

/// One control, from five steps for White to five for Black.
pub(super) fn show_handicap(ui: &mut Ui, handicap: &mut Option<Handicap>) {
    const MOST: u8 = Handicap::MOST_STEPS;
    let (place, text) = match *handicap {
        None => (MOST, say!("handicap-steps", steps = 0)),
        Some(Handicap { side, steps }) => (
            if side as Seat == 0 { MOST - steps } else { MOST + steps },
            say!("handicap-helps", side = side.name(), steps),
        ),
    };
    caption(ui, say!("handicap-title"));
    let (name, width) = (say!("handicap-title"), ui.available_width() - 56.0);
    let place = stepper(ui, name, text, width, place.into(), 0..=usize::from(2 * MOST));
    *handicap = Handicap::between([MOST, place as u8]);
}

fn show_presets(ui: &mut Ui, seats: &mut [Occupant]) {
    let preset = |(minutes, increment): (u32, u32)| {
        let name = match (minutes, increment) {
            (0, _) => say!("clock-preset-none").into(),
            (_, 0) => say!("minutes-short", minutes),
            _ => text!(minutes, " + ", increment),
        };
        (Some(clock_of(minutes, increment)), name)
    };
    let mut shared = seats.iter().map(|seat| seat.clock).all_equal_value().ok();
    for row in PRESETS {
        if choice_row(ui, &mut shared, &row.map(preset)) {
            seats.iter_mut().for_each(|seat| seat.clock = shared.flatten());
        }
    }
    let summary = match shared.map(|clock| clock.map(|it| (it.allowance / 60, it.increment))) {
        None => say!("clock-summary-unequal").into(),
        Some(None) => say!("clock-summary-none").into(),
        Some(Some((minutes, 0))) => say!("clock-summary", minutes),
        Some(Some((minutes, seconds))) => say!("clock-summary-with-increment", minutes, seconds),
    };
    aside_label(ui, summary);
}

pub(super) fn show_terms(ui: &mut Ui, game: &Record, terms: &mut Terms) {
    let (seats, equipment) = (game.rules.seats(), game.rules.equipment());
    caption(ui, say!("clock-dialog-heading"));
    show_clocks(ui, &seats, &mut terms.seats[..seats.len()]);
    let people = terms.seats[..seats.len()].iter().filter(|seat| seat.player.is_person()).count();
    if people > 1 && equipment.has_secrets {
        caption(ui, say!("secrecy-heading"));
        let mut ways = vec![
            (Secrecy::Curtain, say!("secrecy-curtain")),
            (Secrecy::Open, say!("secrecy-open")),
            (Secrecy::Solitaire, say!("secrecy-solitaire")),
        ];
        ways.retain(|&(way, _)| equipment.has_hands || way != Secrecy::Open);
        choice_row(ui, &mut terms.secrecy, &ways);
    }
    ui.checkbox(&mut terms.allows_undo, ui.tr(say!("players-allow-undo")));
    if seats.len() == 2 {
        caption(ui, say!("setting-help"));
        let only = |seat: Seat| (Some(seat), say!("help-one-side", side = seats[seat]));
        choice_row(
            ui,
            &mut terms.helped_seat,
            &[(None, say!("help-everybody").into()), only(0), only(1)],
        );
        caption(ui, say!("pace-heading"));
        ui.checkbox(&mut terms.pace.throws_dice, ui.tr(say!("pace-throws-dice")));
        ui.checkbox(&mut terms.pace.plays_forced_moves, ui.tr(say!("pace-plays-forced-moves")));
    }
    aside_label(ui, say!("players-gamepad-note"));
}

/// Two players may have unequal times.
fn show_clocks(ui: &mut Ui, labels: &[Message], seats: &mut [Occupant]) {
    let (id, may_differ) = (ui.id().with("unequal"), seats.len() == 2);
    let is_checked = ui.data(|data| data.get_temp::<bool>(id)).unwrap_or_default();
    let mut is_unequal = may_differ && (is_checked || seats[0].clock != seats[1].clock);
    for (label, seat) in labels.iter().zip(&mut *seats).take(1 + usize::from(is_unequal)) {
        ui.push_id(label, |ui| {
            set_clock(ui, if is_unequal { *label } else { say!("clock-every-seat") }, seat)
        });
    }
    if may_differ {
        ui.checkbox(&mut is_unequal, ui.tr(say!("clock-unequal")));
        ui.data_mut(|data| data.insert_temp(id, is_unequal));
    }
    let clock = seats[0].clock;
    seats.iter_mut().filter(|_| !is_unequal).for_each(|seat| seat.clock = clock);
}

fn set_clock(ui: &mut Ui, label: Message, seat: &mut Occupant) {
    let (minutes, increment) =
        seat.clock.map_or((0, 0), |clock| (clock.allowance / 60, clock.increment));
    ui.horizontal(|ui| {
        ui.add_sized([54.0, 30.0], egui::Label::new(ui.tr(label)));
        let step = |ui: &mut Ui, name: Text, values: &[u32], now: u32, text: Text| {
            let index = values.partition_point(|&value| value < now).min(values.len() - 1);
            values[stepper(ui, name, text, 150.0, index, 0..=values.len() - 1)]
        };
        let time =
            if minutes == 0 { say!("clock-off").into() } else { say!("minutes-short", minutes) };
        let minutes = step(ui, say!("clock-time-label", seat = label), &MINUTES, minutes, time);
        ui.add_space(20.0);
        let increment = ui.add_enabled_ui(minutes > 0, |ui| {
            let text = say!("clock-increment", seconds = increment);
            step(ui, say!("clock-increment-label", seat = label), &INCREMENTS, increment, text)
        });
        seat.clock = clock_of(minutes, increment.inner);
    });
}

/// `name` is what a screen reader calls it.
pub fn player_box(ui: &mut Ui, name: Text, seat: Message, player: &mut Player, all: &[Player]) {
    ui.horizontal(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.x) = (30.0, 6.0);
        ui.add_sized([54.0, 30.0], egui::Label::new(ui.tr(seat)));
        player_list(ui, name, player, all);
    });
}
