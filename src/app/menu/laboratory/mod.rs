//! Lets the computer play the chosen game against itself: to test the game, or to get better at it.

mod findings;
mod plots;
mod practice;
mod runs;
mod verdicts;

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{self, RichText, Ui, vec2};
pub use runs::Laboratory;

use super::seats::player_box;
use crate::{
    app::{
        session::{Learnt, NewGame},
        ui::{Translate, aside_label, caption, choice_row, main_button, theme, wake_after},
    },
    engine::{
        bridge::MOST_PLAYERS,
        computer::{
            Trial,
            chess::learning::{Length, Practice},
        },
        game::{Player, Seed},
        storage::{self, Record},
    },
};

pub(super) const WIDTH: f32 = 860.0;
/// Level 5 would take hours.
const LEVELS: [Player; 4] = [Player::Level1, Player::Level2, Player::Level3, Player::Level4];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Laboratory>().add_systems(Update, practice::save_practice_result);
}

#[derive(Clone, Copy, PartialEq)]
enum Task {
    Test,
    ByLevel,
    Practise,
}

pub struct Terms {
    task: Task,
    players: [Player; MOST_PLAYERS],
    games: u64,
    minutes: u64,
}

impl Default for Terms {
    fn default() -> Self {
        Self { task: Task::Test, players: [Player::Level2; _], games: 100, minutes: 5 }
    }
}

impl Terms {
    pub fn game_to_watch(&self, game: &Record) -> NewGame {
        let players = storage::Terms::of(&self.players[..game.terms.seats.len()]);
        NewGame::unsaved(game.afresh(Seed::or_random(None)).with_terms(players))
    }
}

pub(super) fn show(
    ui: &mut Ui,
    game: &Record,
    terms: &mut Terms,
    laboratory: &mut Laboratory,
    learnt: &Learnt,
) {
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), 420.0));
    let (left, right) = whole.split_left_right_at_x(whole.left() + 270.0);
    let part =
        |ui: &mut Ui, name, rect| ui.new_child(egui::UiBuilder::new().id_salt(name).max_rect(rect));
    let left = &mut part(ui, "terms", left);
    show_settings(left, game, terms);
    let is_busy = laboratory.is_busy();
    if left
        .vertical_centered_justified(|ui| {
            main_button(ui, if is_busy { say!("cancel") } else { say!("lab-run") })
        })
        .inner
        .clicked()
    {
        if is_busy { laboratory.cancel() } else { start(game, terms, laboratory, learnt) }
    }
    list_earlier_runs(left, laboratory);

    let ui = &mut part(ui, "findings", right.with_min_x(right.left() + 28.0));
    let run =
        laboratory.runs.last().filter(|run| run.is_by_level() == (terms.task == Task::ByLevel));
    match (terms.task, &laboratory.practice, run) {
        (Task::Practise, Some(practice), _) => practice::show(ui, practice),
        (Task::Test | Task::ByLevel, _, Some(run)) => findings::show(ui, run),
        (task, ..) => show_introduction(ui, task),
    }
    if laboratory.is_busy() {
        wake_after(ui.ctx(), Duration::from_millis(200));
    }
}

fn show_introduction(ui: &mut Ui, task: Task) {
    let text = match task {
        Task::Test => say!("lab-about-test"),
        Task::ByLevel => say!("lab-about-by-level"),
        Task::Practise => say!("lab-about-practise"),
    };
    ui.add_space(150.0);
    ui.vertical_centered(|ui| aside_label(ui, text));
}

fn show_settings(ui: &mut Ui, game: &Record, terms: &mut Terms) {
    ui.add(
        egui::Label::new(RichText::new(ui.tr(game.variant.title())).font(theme::bold(20.0)))
            .truncate(),
    );
    let tasks = [
        (Task::Test, say!("lab-tab-test")),
        (Task::ByLevel, say!("lab-tab-by-level")),
        (Task::Practise, say!("lab-tab-practise")),
    ];
    let tasks = &tasks[..if game.variant.is_bridge() { 2 } else { 3 }];
    if tasks.iter().all(|&(task, _)| task != terms.task) {
        terms.task = Task::Test;
    }
    choice_row(ui, &mut terms.task, tasks);
    if terms.task == Task::Practise {
        caption(ui, say!("lab-minutes"));
        choice_row(ui, &mut terms.minutes, &[(1, "1"), (5, "5"), (15, "15"), (60, "60")]);
        return;
    }
    for (label, player) in
        game.rules.seats().iter().zip(&mut terms.players).filter(|_| terms.task == Task::Test)
    {
        player_box(
            ui,
            say!("lab-player-label", seat = label),
            *label,
            player,
            &Player::ALL[Player::Random as usize..],
        );
    }
    caption(
        ui,
        if terms.task == Task::Test { say!("lab-games") } else { say!("lab-games-per-level") },
    );
    choice_row(
        ui,
        &mut terms.games,
        &[(20, "20"), (100, "100"), (1000, "1000"), (10_000, "10\u{a0}000")],
    );
}

fn start(game: &Record, terms: &Terms, laboratory: &mut Laboratory, learnt: &Learnt) {
    let (name, seed, experience) = (game.variant.title(), Seed::or_random(None), learnt.0.clone());
    if let Some(rules) = game.rules.chess().filter(|_| terms.task == Task::Practise).cloned() {
        let length = Length::Time(Duration::from_mins(terms.minutes));
        return laboratory.practise(
            name,
            Practice { game: game.variant.id.clone(), rules, experience, length, seed },
        );
    }
    let players = terms.players[..game.terms.seats.len()].into();
    let trial = Trial {
        rules: game.rules.clone(),
        players,
        games: terms.games,
        seed,
        move_time: None,
        experience,
    };
    laboratory.start(name, trial, if terms.task == Task::ByLevel { &LEVELS } else { &[] });
}

fn list_earlier_runs(ui: &mut Ui, laboratory: &Laboratory) {
    let mut earlier =
        laboratory.runs.iter().rev().skip(1).filter(|run| !run.is_by_level()).peekable();
    if earlier.peek().is_some() {
        caption(ui, say!("lab-earlier-runs"));
        egui::ScrollArea::vertical()
            .show(ui, |ui| earlier.for_each(|run| findings::summarise(ui, run)));
    }
}
