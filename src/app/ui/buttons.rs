//! The banner's buttons: the next step, and whatever else the player may do without the board.

use bevy::prelude::Commands;
use bevy_egui::egui::{self, Ui, vec2};

use super::widgets::main_button;
use crate::{
    app::session::{CurrentGame, Intent, Scene, Stage, tokens},
    engine::{
        chess::Action,
        game::{Purpose, Seed},
    },
};

struct Button {
    text: String,
    intent: Intent,
    look: Look,
}

#[derive(Clone, Copy, PartialEq)]
enum Look {
    Main,
    Up,
    Down,
}

/// From right to left.
pub(super) fn show(ui: &mut Ui, scene: &Scene, current: &CurrentGame, commands: &mut Commands) {
    let (main, others): (Vec<_>, Vec<_>) =
        buttons(scene, current).into_iter().partition(|button| button.look == Look::Main);
    for button in main.iter().rev() {
        if main_button(ui, &button.text).clicked() {
            commands.trigger(button.intent);
        }
    }
    for column in others.chunks(2) {
        let width = |button: &Button| {
            let font = egui::FontId::proportional(17.0);
            ui.painter().layout_no_wrap(button.text.clone(), font, egui::Color32::WHITE).size().x
                + 28.0
        };
        let width = column.iter().map(width).fold(110.0, f32::max);
        let height = if column.len() == 1 { 40.0 } else { 73.0 };
        ui.allocate_ui_with_layout(
            vec2(width, height),
            egui::Layout::top_down(egui::Align::Center),
            |ui| {
                for button in column {
                    let size = [width, if column.len() == 1 { height } else { 33.0 }];
                    let widget =
                        egui::Button::new(&button.text).selected(button.look == Look::Down);
                    if ui.add_sized(size, widget).clicked() {
                        commands.trigger(button.intent);
                    }
                }
            },
        );
    }
}

fn buttons(scene: &Scene, current: &CurrentGame) -> Vec<Button> {
    let main = |text: &str, intent| vec![Button { text: text.into(), intent, look: Look::Main }];
    let is_one_die = scene.game.rules().setup.dice.len() == 1
        || matches!(scene.game.choices().actions.first(), Some(Action::Pips(_)));
    match scene.stage() {
        Stage::Throw => {
            main(if is_one_die { "Throw the die" } else { "Throw the dice" }, Intent::Proceed)
        }
        Stage::Held => super::banner::held(current)
            .2
            .map(|(text, intent)| main(text, intent))
            .unwrap_or_default(),
        Stage::TurnUp => main("Turn up a card", Intent::Proceed),
        Stage::Lost => main("Go on", Intent::Proceed),
        Stage::Review => main("Next round", Intent::Proceed),
        Stage::Over => main("Rematch", Intent::Rematch),
        Stage::Choose => choices(scene),
        _ => Vec::new(),
    }
}

fn choices(scene: &Scene) -> Vec<Button> {
    let (game, view, actions) = (&scene.game, scene.view(), scene.options().actions);
    let mut buttons = Vec::new();
    let mut add =
        |text: &str, intent, look| buttons.push(Button { text: text.into(), intent, look });

    let has_board_work =
        actions.iter().any(|action| action.course().is_some() || action.card().is_some());
    for &action in actions.iter().filter(|action| matches!(action, Action::Say(_))) {
        let text = game.rules().caption(&view, action).unwrap_or_else(|| action.to_string());
        add(
            &text,
            Intent::Choose(action),
            if action == Action::DONE || !has_board_work { Look::Main } else { Look::Up },
        );
    }
    if actions.contains(&Action::Pass) {
        add("Not now", Intent::Choose(Action::Pass), Look::Up);
    } else if has_board_work && !game.position().asks_opponent {
        for token in tokens(game) {
            let text =
                token.left.map_or(token.label.into(), |left| format!("{} ({left})", token.label));
            let look =
                if scene.sitting.armed.contains(&token.word) { Look::Down } else { Look::Up };
            add(&text, Intent::Arm(token.word), look);
        }
    }
    let has_suggestion = || {
        let mut blank = view;
        blank.position.plans.forget(view.position.turn);
        !game.rules().suggestion(&blank, &mut Seed(0).stream(Purpose::Player, 0)).is_empty()
    };
    if has_suggestion() {
        add("Suggest a layout", Intent::Suggest, Look::Up);
    }
    if !game.draft().is_empty() {
        add("Start over", Intent::ClearDraft, Look::Up);
    }
    if scene.sitting.may_take_back(game) {
        add("Take it back", Intent::TakeBack, Look::Up);
    }
    buttons
}
