//! The cast, from which the computer's seat in the menu's game is filled.

use bevy_egui::egui::Rect;

use crate::{
    app::{
        menu::{Menu, new_game},
        session::KnownPlayers,
        ui::{fitted, prelude::*},
    },
    engine::{
        game::{Level, Opponent, Remark},
        players::{Players, rating_of},
        storage::Persona,
    },
};

const FACE: f32 = 96.0;
const IN_A_ROW: usize = 6;

/// The menu shows whom a matched seat would be given.
pub(super) fn match_menu(mut menu: ResMut<Menu>, players: Res<KnownPlayers>) {
    let Ok(mut game) = menu.game.clone() else { return };
    players.match_opponents(&mut game);
    let mut choice = menu.choice.clone();
    let seats = choice.terms_for(&game).seats.iter_mut().zip(&game.terms.seats);
    seats.for_each(|(seat, matched)| seat.player = matched.player);
    if choice != menu.choice {
        menu.choose(choice);
    }
}

/// Those that face the first person: the other side at chess, and all but the partner at bridge.
fn rival_seats(game: &Record) -> impl Iterator<Item = Seat> + use<> {
    let own = game.terms.people().next().unwrap_or(game.rules.usual_seat());
    (0..game.terms.seats.len()).filter(move |&seat| seat != own && seat != (own + 2) % 4)
}

pub(super) fn show(
    ui: &mut Ui,
    canvas: &mut Canvas,
    menu: &mut ResMut<Menu>,
    players: &Players,
    commands: &mut Commands,
) {
    let Ok(game) = menu.game.clone() else { return };
    let rival = rival_seats(&game).next().map(|seat| &game.terms.seats[seat]);
    let seated = rival.and_then(|it| Some((it.player.level()?, it.persona)));
    let seated = seated.filter(|&(_, persona)| persona != Persona::None);
    let mut picked = None;
    for row in Vec::from_iter(Level::all()).chunks(IN_A_ROW) {
        ui.columns(IN_A_ROW, |columns| {
            for (ui, &level) in columns.iter_mut().zip(row) {
                if portrait(ui, canvas, level, seated.is_some_and(|it| it.0 == level)) {
                    picked = Some((level, Persona::Chosen));
                }
            }
        });
    }
    ui.horizontal(|ui| {
        let is_matched = seated.is_some_and(|it| it.1 == Persona::Matched);
        let button = egui::Button::new(ui.bold(say!("opponents-match-me"), 20.0));
        if ui.add(button.selected(is_matched).min_size(vec2(166.0, 40.0))).clicked() {
            picked = Some((Level::BEST, Persona::Matched));
        }
        ui.add(egui::Label::new(aside(ui.tr(say!("opponents-match-me-detail")))).wrap());
    });
    if let Some((level, _)) = seated {
        introduce(ui, Opponent::of(level), &game, commands);
    }
    if let Some((level, persona)) = picked {
        seat_opponent(menu, game, (level, persona), players, commands);
    }
}

fn introduce(ui: &mut Ui, opponent: &Opponent, game: &Record, commands: &mut Commands) {
    ui.vertical_centered(|ui| {
        if game.terms.seats.len() == 2 {
            let greeting = say!(
                "opponents-quote",
                name = opponent.name,
                line = opponent.line(Remark::Greeting)
            );
            ui.label(ui.italic(greeting, 22.0).color(theme::MAPLE));
            aside_label(ui, opponent.manner()[1]);
        } else {
            aside_label(ui, say!("opponents-bridge-note"));
        }
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        if main_button(ui, say!("opponents-play", game = game.variant.title())).clicked() {
            commands.queue(new_game(game));
        }
    });
}

fn seat_opponent(
    menu: &mut Menu,
    mut game: Record,
    (level, persona): (Level, Persona),
    players: &Players,
    commands: &mut Commands,
) {
    for seat in rival_seats(&game) {
        let seat = &mut game.terms.seats[seat];
        (seat.player, seat.persona, seat.name) = (level.player(), persona, String::new());
    }
    if !game.terms.has_people() {
        game.terms.seats[game.rules.usual_seat()].player = Player::Human;
    }
    players.match_opponents(&mut game);
    let mut choice = menu.choice.clone();
    choice.terms_for(&game).seats[..game.terms.seats.len()].clone_from_slice(&game.terms.seats);
    let terms = choice.terms.clone();
    menu.choose(choice);
    commands.queue(|world: &mut World| world.resource_mut::<Settings>().terms = Some(terms));
}

/// Returns whether it was clicked.
fn portrait(ui: &mut Ui, canvas: &mut Canvas, level: Level, is_chosen: bool) -> bool {
    let (opponent, width) = (Opponent::of(level), ui.available_width());
    let response = ui.add_sized([width, FACE + 62.0], egui::Button::new("").selected(is_chosen));
    response.read_out_as(egui::WidgetType::Button, opponent.name);
    let top = response.rect.center_top() + vec2(0.0, 8.0);
    let face = Rect::from_center_size(top + vec2(0.0, FACE / 2.0), vec2(FACE, FACE));
    canvas.image(Picture::Portrait(level), FACE).paint_at(ui, face);
    let detail = text!(rating_of(level) as i32, " · ", opponent.manner()[0]);
    for (words, font, colour, down) in [
        (opponent.name.into(), theme::bold(19.0), theme::CREAM, 4.0),
        (detail, theme::italic(16.0), theme::MAPLE, 28.0),
    ] {
        let words = egui::WidgetText::from(fitted(ui, words, font, width - 8.0).color(colour));
        let words =
            words.into_galley(ui, Some(egui::TextWrapMode::Extend), width, egui::TextStyle::Body);
        let corner = face.center_bottom() + vec2(-words.size().x / 2.0, down);
        ui.painter().galley(corner, words, colour);
    }
    response.clicked()
}
