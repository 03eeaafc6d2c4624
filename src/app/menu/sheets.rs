//! What can lie over the menu.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiClipboard, egui::Ui};

use super::{
    Menu,
    choice::Choice,
    laboratory::{self, Laboratory},
    lessons, options, seats,
    shelf::{self, PastGames},
    welcome,
    workshop::{self, Verdict, Workshop},
};
use crate::{
    app::{
        session::{
            Learnt, LibraryError, NewGame, Notifications, Settings, Topic, UserDirs, VariantLibrary,
        },
        ui::{Canvas, button_row, modal},
    },
    engine::{game::Seed, storage::Record},
};

pub enum Sheet {
    Welcome,
    Options,
    Players,
    Lessons,
    PastGames(PastGames),
    Workshop,
    /// With whether the game comes from the workshop.
    Laboratory(Box<Record>, bool),
}

#[derive(SystemParam)]
pub struct Sheets<'w, 's> {
    open: Local<'s, Option<Sheet>>,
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

fn stays_open(ui: &mut Ui) -> bool {
    button_row(ui, &[((), say!("close"))]).is_none()
}

impl Sheets<'_, '_> {
    pub fn open(&mut self, sheet: Sheet) {
        *self.open = Some(sheet);
    }

    pub(super) fn show(&mut self, canvas: &mut Canvas, menu: &Menu, choice: &mut Choice) {
        if !self.settings.is_welcomed {
            self.open(Sheet::Welcome);
        }
        let (context, Some(mut sheet)) = (canvas.context(), self.open.take()) else { return };
        let is_kept = match (&mut sheet, &menu.game) {
            (Sheet::Welcome, _) => {
                let title = say!("welcome-to-diversions");
                if !self.settings.is_welcomed
                    && !modal(&context, title, welcome::WIDTH, |ui| {
                        welcome::show(ui, canvas, &mut self.commands)
                    })
                {
                    self.settings.is_welcomed = true;
                }
                false
            }
            (Sheet::Options, _) => {
                modal(&context, say!("options-and-mixes"), options::WIDTH, |ui| {
                    options::show(ui, menu, choice);
                    stays_open(ui)
                })
            }
            (Sheet::Players, Ok(game)) => {
                modal(&context, say!("panels-clocks-secrets-and-undo"), seats::WIDTH, |ui| {
                    seats::show_terms(ui, game, choice.terms_for(game));
                    stays_open(ui)
                })
            }
            (Sheet::Lessons, _) => modal(&context, say!("lessons"), lessons::WIDTH, |ui| {
                lessons::show(ui, menu, &mut self.commands)
            }),
            (Sheet::PastGames(games), _) => {
                modal(&context, say!("past-games"), shelf::WIDTH, |ui| {
                    games.show(ui, canvas, &mut self.clipboard, &mut self.commands)
                })
            }
            (Sheet::Laboratory(game, is_draft), _) => {
                let is_kept = modal(&context, say!("the-laboratory"), laboratory::WIDTH, |ui| {
                    laboratory::show(ui, game, &mut self.terms, &mut self.laboratory, &self.learnt);
                    let is_watched =
                        button_row(ui, &[(true, say!("watch-a-game")), (false, say!("close"))]);
                    if is_watched == Some(true) {
                        *is_draft = false;
                        self.commands.queue(self.terms.game_to_watch(game));
                    }
                    is_watched.is_none()
                });
                if !is_kept {
                    self.laboratory.cancel();
                    *self.open = is_draft.then_some(Sheet::Workshop);
                }
                is_kept
            }
            (Sheet::Workshop, Ok(game)) => self.show_workshop(canvas, game, choice),
            (Sheet::Players | Sheet::Workshop, Err(_)) => false,
        };
        if is_kept {
            *self.open = Some(sheet);
        }
    }

    fn show_workshop(&mut self, canvas: &mut Canvas, game: &Record, choice: &mut Choice) -> bool {
        let known = self.workshops.iter().position(|(origin, _)| origin.is_same_game(choice));
        let index = known.unwrap_or_else(|| {
            self.workshops.push((choice.clone(), Workshop::new(game, &self.library)));
            self.workshops.len() - 1
        });
        let (_, workshop) = &mut self.workshops[index];
        let mut verdict = None;
        let is_kept = modal(&canvas.context(), say!("the-workshop"), workshop::WIDTH, |ui| {
            verdict =
                workshop.show(ui, canvas, &mut self.clipboard, &self.library, &mut self.commands);
            verdict.is_none()
        });
        match verdict {
            Some(Verdict::Play(game)) => self
                .commands
                .queue(NewGame::saved(choice.seated(*game).afresh(Seed::or_random(None)))),
            Some(Verdict::Test(game)) => self.open(Sheet::Laboratory(game, true)),
            Some(Verdict::Save(definition)) => {
                let home = self.home.as_deref().ok_or(LibraryError::NoFolder);
                match home.and_then(|home| self.library.save(home, &definition)) {
                    Ok(id) => {
                        *choice = choice.switched_to(&id);
                        self.workshops.remove(index);
                    }
                    Err(reason) => {
                        self.notifications
                            .post(Topic::Files, say!("sheets-it-was-not-saved", reason));
                        return true;
                    }
                }
            }
            Some(Verdict::Close) | None => {}
        }
        is_kept
    }
}
