//! The dialogs that open over the menu.

use bevy_egui::EguiClipboard;

use super::{
    Menu,
    choice::Choice,
    laboratory::{self, Laboratory},
    options,
    past_games::PastGames,
    seats,
    workshop::{Action, Workshop},
};
use crate::app::{
    session::{Learnt, VariantLibrary},
    ui::{Browse, prelude::*},
};

pub enum MenuDialog {
    Options,
    Players,
    PastGames(PastGames),
    Workshop,
    /// The flag is set when the game comes from the workshop, which reopens afterwards.
    Laboratory(Box<Record>, bool),
}

#[derive(SystemParam)]
pub struct MenuDialogs<'w, 's> {
    open: Local<'s, Option<MenuDialog>>,
    /// A draft for each game that the workshop was opened on, until that draft is saved.
    workshops: Local<'s, Vec<(Choice, Workshop)>>,
    form: Local<'s, laboratory::Form>,
    laboratory: ResMut<'w, Laboratory>,
    learnt: Res<'w, Learnt>,
    library: ResMut<'w, VariantLibrary>,
    notifications: ResMut<'w, Notifications>,
    clipboard: ResMut<'w, EguiClipboard>,
    pub settings: ResMut<'w, Settings>,
    pub home: Option<Res<'w, UserDirs>>,
    commands: Commands<'w, 's>,
}

impl MenuDialogs<'_, '_> {
    pub fn open(&mut self, dialog: MenuDialog) {
        *self.open = Some(dialog);
    }

    pub(super) fn show(&mut self, canvas: &mut Canvas, menu: &Menu, choice: &mut Choice) {
        let (context, Some(mut dialog)) = (canvas.context(), self.open.take()) else { return };
        let is_open = match (&mut dialog, &menu.game) {
            (MenuDialog::Options, _) => modal(&context, say!("menu-options"), 900.0, |ui| {
                options::show(ui, canvas, menu, choice, self.settings.menu.last_mix.as_ref());
                !close_button(ui)
            }),
            (MenuDialog::Players, Ok(game)) => modal(&context, say!("menu-terms"), 600.0, |ui| {
                seats::show_terms(ui, game, choice.terms_for(game));
                !close_button(ui)
            }),
            (MenuDialog::PastGames(games), _) => {
                modal(&context, say!("menu-past-games"), 720.0, |ui| {
                    games.show(ui, canvas, &mut self.commands)
                })
            }
            (MenuDialog::Laboratory(game, is_draft), _) => {
                self.show_laboratory(canvas, game, *is_draft)
            }
            (MenuDialog::Workshop, Ok(game)) => self.show_workshop(canvas, game, choice),
            (MenuDialog::Players | MenuDialog::Workshop, Err(_)) => false,
        };
        if is_open {
            *self.open = Some(dialog);
        }
    }

    fn show_laboratory(&mut self, canvas: &mut Canvas, game: &Record, is_draft: bool) -> bool {
        let mut is_watched = None;
        let is_open = modal(&canvas.context(), say!("lab-title"), 860.0, |ui| {
            self.form.show(ui, game, &mut self.laboratory, &self.learnt);
            is_watched = button_pair(ui, say!("lab-watch"), say!("close"));
            is_watched.is_none()
        });
        if !is_open {
            self.laboratory.cancel();
            match is_watched {
                Some(true) => self.commands.queue(self.form.game_to_watch(game)),
                _ => *self.open = is_draft.then_some(MenuDialog::Workshop),
            }
        }
        is_open
    }

    fn show_workshop(&mut self, canvas: &mut Canvas, game: &Record, choice: &mut Choice) -> bool {
        let (context, mut action) = (canvas.context(), None);
        let known = self.workshops.iter().position(|(origin, _)| origin.is_same_game(choice));
        let index = known.unwrap_or_else(|| {
            let workshop = Workshop::new(game, &self.library, context.language());
            self.workshops.push((choice.clone(), workshop));
            self.workshops.len() - 1
        });
        let (_, workshop) = &mut self.workshops[index];
        let is_open = modal(&context, say!("workshop-title"), 1060.0, |ui| {
            action = workshop.show(ui, canvas, &mut self.clipboard, &self.library);
            matches!(action, None | Some(Action::Import | Action::Export))
        });
        match (action, &workshop.game) {
            (Some(Action::Play), Ok(game)) => {
                self.commands.queue(super::new_game(&choice.seated(game.clone())))
            }
            (Some(Action::Test), Ok(game)) => {
                *self.open = Some(MenuDialog::Laboratory(game.clone().into(), true))
            }
            (Some(Action::Import), _) => self.commands.queue(Browse::ImportVariants),
            (Some(Action::Export), Ok(game)) => {
                match self.library.share(&game.variant, &self.learnt) {
                    Ok((name, text)) => self.commands.queue(Browse::ExportVariant(name, text)),
                    Err(cause) => self.notifications.post(Topic::Files, cause.as_sentence()),
                }
            }
            (Some(Action::Save), _) => {
                let home = self.home.as_deref().ok_or(Text::from(say!("library-no-folder")));
                match home.and_then(|home| self.library.save(home, &workshop.draft.definition())) {
                    Ok(id) => {
                        *choice = choice.switched_to(&id);
                        self.workshops.remove(index);
                    }
                    Err(cause) => {
                        self.notifications.post(Topic::Files, say!("workshop-not-saved", cause));
                        return true;
                    }
                }
            }
            _ => {}
        }
        is_open
    }
}
