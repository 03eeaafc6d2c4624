//! The menu of games. The table beside it shows the highlighted one.

use std::sync::Arc;

use bevy::prelude::{AppExit, Commands, NextState, Res, ResMut, Resource};
use bevy_egui::egui::{self, RichText, Sense, Ui, vec2};

use super::{
    canvas::{Canvas, Picture},
    dialogs::{Dialog, OpenDialog},
    theme,
    widgets::{aside, button_row, caption, choice_row, footer, main_button, panel},
};
use crate::{
    art::heraldry,
    chess::{Named, Side},
    dice::Set,
    game::{Luck, Player},
    session::{NewGame, OpenTray, Screen},
    variants::{Catalogue, Variant},
};

const LIST_WIDTH: f32 = 390.0;
const DETAILS_HEIGHT: f32 = 190.0;
const FIRST_SHOWN: &str = "dice-d20";

#[derive(Resource)]
pub struct Menu {
    catalogue: Catalogue,
    games: Vec<Variant>,
    choice: Choice,
}

#[derive(Clone, PartialEq)]
struct Choice {
    game: String,
    variations: Vec<String>,
    players: [Player; Side::NUM],
}

impl Menu {
    pub fn new(catalogue: Catalogue) -> Self {
        let choice = Choice {
            game: FIRST_SHOWN.into(),
            variations: Vec::new(),
            players: Default::default(),
        };
        Self { games: catalogue.games().collect(), catalogue, choice }
    }

    /// None if the ticked variations clash.
    fn new_game(&self) -> Option<NewGame> {
        let Choice { game, variations, players } = &self.choice;
        let variant = self
            .catalogue
            .variant(&if variations.is_empty() { game.clone() } else { variations.join("+") })
            .ok()?;
        let rules = Arc::new(variant.ruleset(None).ok()?);
        Some(NewGame { variant, rules, players: *players, luck: Luck::from_seed(None) })
    }

    /// A variation whose game is not in the list stands in it by itself.
    fn listed(&self) -> impl Iterator<Item = &Variant> {
        let is_listed = |id: &String| {
            self.games.iter().any(|game| game.id == *id && game.variation_of.is_none())
        };
        self.games.iter().filter(move |game| !game.variation_of.as_ref().is_some_and(is_listed))
    }
}

pub(super) fn preview_choice(menu: Res<Menu>, mut commands: Commands) {
    if let Some(game) = menu.new_game() {
        commands.queue(NewGame { players: Default::default(), ..game });
    }
}

#[derive(Clone, Copy)]
enum Exit {
    Tray,
    Settings,
    Quit,
}

pub(super) fn show(
    mut canvas: Canvas,
    mut menu: ResMut<Menu>,
    mut dialog: ResMut<OpenDialog>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let (context, whole) = (canvas.context(), canvas.screen());
    let (list, rest) = whole.split_left_right_at_x(LIST_WIDTH);
    let (table, details) = rest.split_top_bottom_at_y(rest.bottom() - DETAILS_HEIGHT);
    canvas.leave_free(table.shrink(8.0));
    let mut choice = menu.choice.clone();

    panel(&context, "games", list, vec2(20.0, 14.0), |ui| {
        match button_row(
            &mut footer(ui, 32.0),
            &[(Exit::Tray, "Dice tray"), (Exit::Settings, "Settings"), (Exit::Quit, "Quit")],
        ) {
            Some(Exit::Tray) => {
                commands.queue(OpenTray { set: Set::whole(), is_numbered: false });
                screen.set(Screen::Tray);
            }
            Some(Exit::Settings) => dialog.0 = Some(Dialog::Settings),
            Some(Exit::Quit) => _ = commands.write_message(AppExit::Success),
            None => {}
        }
        ui.label(RichText::new("Diversions").font(theme::bold(42.0)).color(theme::GILT));
        ui.add_space(-10.0);
        ui.label(aside("The games of Erik Olin Wright and Modest Solans"));
        egui::ScrollArea::vertical()
            .auto_shrink(false)
            .show(ui, |ui| list_games(ui, &mut canvas, &menu, &mut choice));
    });
    panel(&context, "details", details, vec2(24.0, 14.0), |ui| {
        let (about, seats) = ui.max_rect().split_left_right_at_x(ui.max_rect().right() - 270.0);
        describe(
            &mut ui.new_child(
                egui::UiBuilder::new()
                    .id_salt("about")
                    .max_rect(about.with_max_x(about.right() - 24.0)),
            ),
            &menu,
            &mut choice,
        );
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(seats));
        choose_players(ui, &mut choice);
        if button_row(ui, &[((), "Read the rules")]).is_some() {
            dialog.0 = Some(Dialog::Rules);
        }
        if ui.vertical_centered_justified(|ui| main_button(ui, "Play")).inner.clicked()
            && let Some(game) = menu.new_game()
        {
            commands.queue(game);
            screen.set(Screen::Game);
        }
    });

    if choice != menu.choice {
        menu.choice = choice;
        // The variation ticked last puts out any that it clashes with.
        while menu.choice.variations.len() > 1 && menu.new_game().is_none() {
            menu.choice.variations.remove(0);
        }
        commands.run_system_cached(preview_choice);
    }
}

fn list_games(ui: &mut Ui, canvas: &mut Canvas, menu: &Menu, choice: &mut Choice) {
    let family = |game: &Variant| game.family.clone().unwrap_or("Your own games".into());
    let mut families: Vec<String> = Vec::new();
    for name in menu.listed().map(family) {
        families.extend((!families.contains(&name)).then_some(name));
    }
    ui.spacing_mut().item_spacing.y = 2.0;
    for name in families {
        ui.add_space(6.0);
        caption(ui, &name);
        for game in menu.listed().filter(|game| family(game) == name) {
            if game_row(ui, canvas, game, choice.game == game.id).clicked() {
                *choice = Choice {
                    game: game.id.clone(),
                    variations: Vec::new(),
                    players: choice.players,
                };
            }
        }
    }
}

fn game_row(ui: &mut Ui, canvas: &mut Canvas, game: &Variant, is_chosen: bool) -> egui::Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 52.0), Sense::click());
    response.widget_info(|| {
        egui::WidgetInfo::selected(egui::WidgetType::Button, true, is_chosen, &game.name)
    });
    if is_chosen || response.hovered() || response.has_focus() {
        let edge = egui::Stroke::new(1.0, if is_chosen { theme::GILT } else { theme::TARNISH });
        ui.painter().rect(rect, 5.0, theme::RAISED, edge, egui::StrokeKind::Inside);
    }
    let (picture, words) = rect.shrink(4.0).split_left_right_at_x(rect.left() + 48.0);
    let pictured =
        game.lineage.iter().find(|id| heraldry::has_picture(id)).map_or("chess", String::as_str);
    canvas.image(Picture::Game(pictured.into()), picture.height()).paint_at(ui, picture);
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(words.shrink2(vec2(8.0, 1.0))));
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    ui.add(
        egui::Label::new(RichText::new(&game.name).font(theme::bold(19.0)))
            .show_tooltip_when_elided(false),
    );
    ui.add(
        egui::Label::new(RichText::new(&game.summary).size(14.5).color(theme::FADED))
            .show_tooltip_when_elided(false),
    );
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

fn describe(ui: &mut Ui, menu: &Menu, choice: &mut Choice) {
    let shown = choice.variations.last().unwrap_or(&choice.game);
    let Some(game) = menu.games.iter().find(|game| game.id == *shown) else { return };
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.heading(&game.name);
        ui.label(RichText::new(&game.summary).size(19.0));
        if let Some(credit) = game.credit() {
            ui.label(aside(credit));
        }
        ui.horizontal_wrapped(|ui| {
            for variation in
                menu.games.iter().filter(|other| other.variation_of.as_ref() == Some(&choice.game))
            {
                let mut is_ticked = choice.variations.contains(&variation.id);
                if ui
                    .checkbox(&mut is_ticked, &variation.name)
                    .on_hover_text(&variation.summary)
                    .changed()
                {
                    choice.variations.retain(|id| *id != variation.id);
                    choice.variations.extend(is_ticked.then(|| variation.id.clone()));
                }
            }
        });
    });
}

fn choose_players(ui: &mut Ui, choice: &mut Choice) {
    for side in Side::ALL {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 30.0));
        let font = egui::FontId::proportional(17.0);
        ui.painter().text(
            row.left_center(),
            egui::Align2::LEFT_CENTER,
            side.name(),
            font,
            theme::CREAM,
        );
        let options =
            egui::UiBuilder::new().id_salt(side.name()).max_rect(row.with_min_x(row.left() + 54.0));
        choice_row(
            &mut ui.new_child(options),
            &mut choice.players[side as usize],
            &[(Player::Human, "Person"), (Player::Random, "Random play")],
        );
    }
}
