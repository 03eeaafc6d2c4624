//! The dialogs that open over the menu.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiClipboard;

use super::{
    Menu,
    choice::Choice,
    laboratory::{self, Laboratory},
    lessons, options,
    past_games::{self, PastGames},
    seats, welcome,
    workshop::{self, Workshop, WorkshopAction},
};
use crate::{
    app::{
        session::{
            Learnt, LibraryError, NewGame, Notifications, Settings, Topic, UserDirs, VariantLibrary,
        },
        ui::{Canvas, Translate, button_row, close_button, modal},
    },
    engine::{game::Seed, storage::Record},
};

pub enum MenuDialog {
    Welcome,
    Options,
    Players,
    Lessons,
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
    terms: Local<'s, laboratory::Terms>,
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
        if !self.settings.is_welcomed {
            self.open(MenuDialog::Welcome);
        }
        let (context, Some(mut dialog)) = (canvas.context(), self.open.take()) else { return };
        let is_open = match (&mut dialog, &menu.game) {
            (MenuDialog::Welcome, _) => {
                let title = say!("welcome-title");
                if !self.settings.is_welcomed
                    && !modal(&context, title, welcome::WIDTH, |ui| {
                        welcome::show(ui, canvas, &mut self.commands)
                    })
                {
                    self.settings.is_welcomed = true;
                }
                false
            }
            (MenuDialog::Options, _) => {
                modal(&context, say!("menu-options"), options::WIDTH, |ui| {
                    options::show(ui, menu, choice);
                    !close_button(ui)
                })
            }
            (MenuDialog::Players, Ok(game)) => {
                modal(&context, say!("menu-terms"), seats::WIDTH, |ui| {
                    seats::show_terms(ui, game, choice.terms_for(game));
                    !close_button(ui)
                })
            }
            (MenuDialog::Lessons, _) => {
                modal(&context, say!("menu-lessons"), lessons::WIDTH, |ui| {
                    lessons::show(ui, menu, &mut self.commands)
                })
            }
            (MenuDialog::PastGames(games), _) => {
                modal(&context, say!("menu-past-games"), past_games::WIDTH, |ui| {
                    games.show(ui, canvas, &mut self.clipboard, &mut self.commands)
                })
            }
            (MenuDialog::Laboratory(game, is_draft), _) => {
                let is_open = modal(&context, say!("lab-title"), laboratory::WIDTH, |ui| {
                    laboratory::show(ui, game, &mut self.terms, &mut self.laboratory, &self.learnt);
                    let is_watched =
                        button_row(ui, &[(true, say!("lab-watch")), (false, say!("close"))]);
                    if is_watched == Some(true) {
                        *is_draft = false;
                        self.commands.queue(self.terms.game_to_watch(game));
                    }
                    is_watched.is_none()
                });
                if !is_open {
                    self.laboratory.cancel();
                    *self.open = is_draft.then_some(MenuDialog::Workshop);
                }
                is_open
            }
            (MenuDialog::Workshop, Ok(game)) => self.show_workshop(canvas, game, choice),
            (MenuDialog::Players | MenuDialog::Workshop, Err(_)) => false,
        };
        if is_open {
            *self.open = Some(dialog);
        }
    }

    fn show_workshop(&mut self, canvas: &mut Canvas, game: &Record, choice: &mut Choice) -> bool {
        let known = self.workshops.iter().position(|(origin, _)| origin.is_same_game(choice));
        let index = known.unwrap_or_else(|| {
            self.workshops.push((
                choice.clone(),
                Workshop::new(game, &self.library, canvas.context().language()),
            ));
            self.workshops.len() - 1
        });
        let (_, workshop) = &mut self.workshops[index];
        let mut action = None;
        let is_open = modal(&canvas.context(), say!("workshop-title"), workshop::WIDTH, |ui| {
            action =
                workshop.show(ui, canvas, &mut self.clipboard, &self.library, &mut self.commands);
            action.is_none()
        });
        match action {
            Some(WorkshopAction::Play(game)) => self
                .commands
                .queue(NewGame::saved(choice.seated(*game).afresh(Seed::or_random(None)))),
            Some(WorkshopAction::Test(game)) => self.open(MenuDialog::Laboratory(game, true)),
            Some(WorkshopAction::Save(definition)) => {
                let home = self.home.as_deref().ok_or(LibraryError::NoFolder);
                match home.and_then(|home| self.library.save(home, &definition)) {
                    Ok(id) => {
                        *choice = choice.switched_to(&id);
                        self.workshops.remove(index);
                    }
                    Err(reason) => {
                        self.notifications
                            .post(Topic::Files, say!("workshop-not-saved", cause = reason));
                        return true;
                    }
                }
            }
            Some(WorkshopAction::Close) | None => {}
        }
        is_open
    }
}
