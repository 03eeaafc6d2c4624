//! Lets the computer play the chosen game against itself: to test the game, or to get better at it.

mod findings;
mod plots;
mod practice;
mod runs;
mod verdicts;

pub use runs::Laboratory;

use std::time::Duration;

use super::seats::player_box;
use crate::{
    app::{
        session::Learnt,
        ui::{prelude::*, wake_after},
    },
    engine::{
        bridge::MOST_PLAYERS,
        computer::{
            Trial,
            chess::learning::{Length, Practice},
        },
    },
};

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

/// What the player has asked of the laboratory.
pub struct Form {
    task: Task,
    players: [Player; MOST_PLAYERS],
    games: u64,
    minutes: u64,
}

impl Default for Form {
    fn default() -> Self {
        Self { task: Task::Test, players: [Player::Level2; _], games: 100, minutes: 5 }
    }
}

impl Form {
    pub fn game_to_watch(&self, game: &Record) -> NewGame {
        let players = Terms::of(&self.players[..game.terms.seats.len()]);
        NewGame::unsaved(game.afresh(Seed::or_random(None)).with_terms(players))
    }

    pub fn show(&mut self, ui: &mut Ui, game: &Record, lab: &mut Laboratory, learnt: &Learnt) {
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), 420.0));
        let (left, right) = whole.split_left_right_at_x(whole.left() + 270.0);
        let left = &mut ui.new_child(UiBuilder::new().id_salt("form").max_rect(left));
        self.show_choices(left, game);
        let is_busy = lab.is_busy();
        let action = if is_busy { say!("cancel") } else { say!("lab-run") };
        if left.vertical_centered_justified(|ui| main_button(ui, action)).inner.clicked() {
            if is_busy { lab.cancel() } else { self.start(game, lab, learnt) }
        }
        list_earlier_runs(left, lab);

        let right = right.with_min_x(right.left() + 28.0);
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("findings").max_rect(right));
        let run = lab.runs.last().filter(|run| run.is_by_level() == (self.task == Task::ByLevel));
        match (self.task, &lab.practice, run) {
            (Task::Practise, Some(practice), _) => practice::show(ui, practice),
            (Task::Test | Task::ByLevel, _, Some(run)) => findings::show(ui, run),
            (task, ..) => show_introduction(ui, task),
        }
        if lab.is_busy() {
            wake_after(ui.ctx(), Duration::from_millis(200));
        }
    }

    fn show_choices(&mut self, ui: &mut Ui, game: &Record) {
        truncated(ui, ui.bold(game.variant.title(), 20.0));
        let tasks = [
            (Task::Test, say!("lab-tab-test")),
            (Task::ByLevel, say!("lab-tab-by-level")),
            (Task::Practise, say!("lab-tab-practise")),
        ];
        let tasks = &tasks[..if game.variant.is_bridge() { 2 } else { 3 }];
        if tasks.iter().all(|&(task, _)| task != self.task) {
            self.task = Task::Test;
        }
        choice_row(ui, &mut self.task, tasks);
        match self.task {
            Task::Practise => {
                caption(ui, say!("lab-minutes"));
                choice_row(ui, &mut self.minutes, &[1, 5, 15, 60].map(|it: u64| (it, it)));
                return;
            }
            Task::ByLevel => caption(ui, say!("lab-games-per-level")),
            Task::Test => {
                let computers = &Player::ALL[Player::Random as usize..];
                for (seat, player) in game.rules.seats().into_iter().zip(&mut self.players) {
                    player_box(ui, say!("lab-player-label", seat), seat, player, computers);
                }
                caption(ui, say!("lab-games"));
            }
        }
        let counts = [
            (20, 20.to_text()),
            (100, 100.to_text()),
            (1000, say!("lab-games-thousand").into()),
            (10_000, say!("lab-games-ten-thousand").into()),
        ];
        choice_row(ui, &mut self.games, &counts);
    }

    fn start(&self, game: &Record, lab: &mut Laboratory, learnt: &Learnt) {
        let (name, seed, experience) =
            (game.variant.title(), Seed::or_random(None), learnt.0.clone());
        if let Some(rules) = game.rules.chess().filter(|_| self.task == Task::Practise).cloned() {
            let length = Length::Time(Duration::from_mins(self.minutes));
            let game = game.variant.id.clone();
            return lab.practise(name, Practice { game, rules, experience, length, seed });
        }
        let (rules, players) = (game.rules.clone(), self.players[..game.terms.seats.len()].into());
        let trial = Trial { rules, players, games: self.games, seed, move_time: None, experience };
        lab.start(name, trial, if self.task == Task::ByLevel { &LEVELS } else { &[] });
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

fn list_earlier_runs(ui: &mut Ui, laboratory: &Laboratory) {
    let mut earlier =
        laboratory.runs.iter().rev().skip(1).filter(|run| !run.is_by_level()).peekable();
    if earlier.peek().is_some() {
        caption(ui, say!("lab-earlier-runs"));
        egui::ScrollArea::vertical()
            .show(ui, |ui| earlier.for_each(|run| findings::summarise(ui, run)));
    }
}
