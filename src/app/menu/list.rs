//! The families of games. One at a time is open, and shows its games.

use bevy_egui::{
    egui,
    egui::{RichText, Sense, Ui, vec2},
};

use super::{Menu, choice::Choice};
use crate::{
    app::{
        art::heraldry,
        ui::{Canvas, Picture, theme},
    },
    engine::{game::listed, variants::Variant},
};

pub(super) fn family_of(game: &Variant) -> &str {
    game.heading.as_deref().unwrap_or("Your own games")
}

pub(super) fn families<'a>(
    games: impl Iterator<Item = &'a Variant>,
) -> Vec<(&'a str, Vec<&'a Variant>)> {
    let mut families: Vec<(&str, Vec<_>)> = Vec::new();
    for game in games {
        match families.iter_mut().find(|(name, _)| *name == family_of(game)) {
            Some((_, members)) => members.push(game),
            None => families.push((family_of(game), vec![game])),
        }
    }
    families
}

pub(super) fn show(ui: &mut Ui, canvas: &mut Canvas, menu: &Menu, choice: &mut Choice) {
    ui.spacing_mut().item_spacing.y = 2.0;
    for (name, games) in families(menu.listed()) {
        let is_open = games.iter().any(|game| game.id == menu.choice.game);
        // A game of the player's own has its row even so, for its name.
        let is_alone = games.len() == 1 && games[0].heading.is_some();
        let line = match games[..] {
            [only] if is_alone => only.summary.clone(),
            [first, second, _, _, ..] => {
                format!("{}, {} and {} more.", first.name, second.name, games.len() - 2)
            }
            _ => {
                listed(&games.iter().map(|game| game.name.clone()).collect::<Vec<_>>(), "and") + "."
            }
        };
        let heading = Row {
            picture: games[0],
            name,
            line: &line,
            is_family: true,
            is_chosen: is_open && is_alone,
        };
        ui.add_space(2.0);
        let heading = heading.show(ui, canvas);
        if heading.clicked() && !is_open {
            *choice = choice.switched_to(&games[0].id);
            ui.data_mut(|data| data.insert_temp("opened".into(), true));
        }
        if !is_open || is_alone {
            continue;
        }
        if ui.data_mut(|data| data.remove_temp::<bool>("opened".into())).is_some() {
            ui.scroll_to_rect(heading.rect.translate(vec2(0.0, -50.0)), Some(egui::Align::TOP));
        }
        for game in games {
            let row = Row {
                picture: game,
                name: &game.name,
                line: &game.summary,
                is_family: false,
                is_chosen: choice.game == game.id,
            };
            if row.show(ui, canvas).clicked() {
                *choice = choice.switched_to(&game.id);
            }
        }
    }
}

struct Row<'a> {
    picture: &'a Variant,
    name: &'a str,
    line: &'a str,
    is_family: bool,
    is_chosen: bool,
}

impl Row<'_> {
    fn show(&self, ui: &mut Ui, canvas: &mut Canvas) -> egui::Response {
        let (height, indent) = if self.is_family { (46.0, 0.0) } else { (41.0, 12.0) };
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
        let rect = rect.with_min_x(rect.left() + indent);
        response.widget_info(|| {
            egui::WidgetInfo::selected(egui::WidgetType::Button, true, self.is_chosen, self.name)
        });
        let is_pointed = response.hovered() || response.has_focus();
        if self.is_chosen || is_pointed {
            let edge =
                egui::Stroke::new(1.0, if self.is_chosen { theme::GILT } else { theme::TARNISH });
            ui.painter().rect(rect, 5.0, theme::RAISED, edge, egui::StrokeKind::Inside);
        } else if self.is_family {
            ui.painter().rect_filled(rect, 5.0, theme::SUNKEN);
        }
        let (picture, words) = rect.shrink(4.0).split_left_right_at_x(rect.left() + height - 4.0);
        let mut lineage =
            self.picture.id.split('+').chain(self.picture.lineage.iter().map(String::as_str));
        let pictured = lineage.find(|id| heraldry::has_picture(id)).unwrap_or("chess");
        canvas.image(Picture::Game(pictured.into()), picture.height()).paint_at(ui, picture);

        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(words.expand2(vec2(-7.0, 2.0))));
        (ui.style_mut().wrap_mode, ui.spacing_mut().item_spacing.y) =
            (Some(egui::TextWrapMode::Truncate), 0.0);
        let (size, colour) =
            if self.is_family { (20.0, theme::GILT) } else { (17.5, theme::CREAM) };
        let name = RichText::new(self.name).font(theme::bold(size)).color(colour);
        for text in [name, RichText::new(self.line).size(14.5).color(theme::FADED)] {
            ui.add(egui::Label::new(text).show_tooltip_when_elided(false));
        }
        response.on_hover_cursor(egui::CursorIcon::PointingHand)
    }
}
