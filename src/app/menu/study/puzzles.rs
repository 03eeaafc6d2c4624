//! The day's puzzle and deal, the turning points that are due, and puzzles in any game.

use jiff::civil::Date;

use super::{lessons::show_buttons, paint_tick};
use crate::{
    app::{
        menu::{Menu, list::families},
        session::{PuzzleCommand, lessons, play_daily_deal, today},
        ui::prelude::*,
    },
    engine::{players::Profile, puzzles},
};

/// One thing to do today.
struct Offer {
    picture: Picture,
    heading: Message,
    note: Text,
    button: Option<Message>,
    is_done: bool,
}

pub(super) fn show(
    ui: &mut Ui,
    canvas: &mut Canvas,
    menu: &Menu,
    profile: &Profile,
    commands: &mut Commands,
) {
    let date = today();
    let (due, is_waiting) = (profile.due(date).count(), !profile.flashcards().is_empty());
    let (picture, game) = daily_game(ui, date);
    let daily = Offer {
        picture,
        heading: say!("puzzles-daily"),
        note: match profile.streak(date) {
            days @ 2.. => say!("puzzles-daily-streak", game, days),
            _ => say!("puzzles-daily-note", game),
        },
        button: Some(say!("puzzles-solve")),
        is_done: profile.has_done_daily_puzzle(date),
    };
    let deal = Offer {
        picture: Picture::Game("bridge".into()),
        heading: say!("puzzles-deal"),
        note: say!("puzzles-deal-note").into(),
        button: Some(say!("puzzles-play-deal")),
        is_done: profile.daily_deal == Some(date),
    };
    let mistakes = Offer {
        picture: Picture::Icon("undo"),
        heading: say!("puzzles-mistakes"),
        note: match due {
            0 if is_waiting => say!("puzzles-mistakes-later").into(),
            0 => say!("puzzles-mistakes-none").into(),
            count => say!("puzzles-mistakes-due", count),
        },
        button: (due > 0).then_some(say!("puzzles-revise")),
        is_done: due == 0 && is_waiting,
    };
    crate::app::ui::columns(ui, |[first, second, third]| {
        if daily.show(first, canvas) {
            commands.queue(PuzzleCommand::Daily);
        }
        if deal.show(second, canvas) {
            commands.queue(play_daily_deal);
        }
        if mistakes.show(third, canvas) {
            commands.queue(PuzzleCommand::Revise);
        }
    });
    show_games(ui, canvas, menu, commands);
    caption(ui, say!("lessons-puzzles"));
    show_buttons(ui, lessons().iter().filter(|it| it.is_puzzle), profile, commands);
    let Ok(game) = &menu.game else { return };
    ui.add_space(4.0);
    ui.vertical_centered(|ui| {
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        if main_button(ui, say!("puzzles-in", game = game.variant.title())).clicked() {
            commands.queue(PuzzleCommand::Next(game.variant.clone()));
        }
        aside_label(ui, say!("puzzles-mix-note"));
    });
}

/// It is looked up once a day.
fn daily_game(ui: &Ui, date: Date) -> (Picture, Text) {
    let find = || match puzzles::daily(date) {
        Some((game, _)) => (Picture::of_game(&game), game.title()),
        None => (Picture::Game("chess".into()), Text::EMPTY),
    };
    ui.data_mut(|data| data.get_temp_mut_or_insert_with(egui::Id::new(date), find).clone())
}

fn show_games(ui: &mut Ui, canvas: &mut Canvas, menu: &Menu, commands: &mut Commands) {
    caption(ui, say!("puzzles-any-game"));
    ui.horizontal_wrapped(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) =
            (vec2(5.0, 5.0), vec2(3.0, 3.0));
        for game in families(menu.listed()).into_iter().flat_map(|(_, games)| games) {
            let response = ui.add(egui::Button::new(canvas.image(Picture::of_game(game), 48.0)));
            response.read_out_as(egui::WidgetType::Button, game.title());
            if response.on_hover_text(ui.tr(game.title())).clicked() {
                commands.queue(PuzzleCommand::Next(game.clone()));
            }
        }
    });
}

impl Offer {
    /// Returns whether it was taken up.
    fn show(&self, ui: &mut Ui, canvas: &mut Canvas) -> bool {
        let card = theme::sunken_frame().inner_margin(10).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.set_min_size(vec2(ui.available_width(), 72.0));
                ui.add(canvas.image(self.picture.clone(), 56.0));
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 2.0;
                    ui.label(ui.bold(self.heading, 20.0).color(theme::GILT));
                    aside_label(ui, &self.note);
                });
            });
            let words = self.button.unwrap_or(say!("puzzles-revise"));
            button_row_enabled(ui, &[((), words, self.button.is_some())]).is_some()
        });
        if self.is_done {
            paint_tick(ui.painter(), card.response.rect.right_top() + vec2(-14.0, 14.0));
        }
        card.inner
    }
}
