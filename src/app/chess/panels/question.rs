//! Dialogs before a move is played: to choose among its forms, or to confirm a risky one.

use crate::{
    app::{chess::prelude::*, session::Perform, ui::modal_aside},
    drawings::sprites::Sprite,
    engine::chess::odds_of_losing_king,
    presenter::{Button, Intent, Presentable, Question, chess::picking::Pick},
};

const WAY_WIDTH: f32 = 112.0;

pub(super) fn show(
    mut canvas: Canvas,
    table: ChessTable,
    mut odds: Local<Option<f64>>,
    mut commands: Commands,
) {
    let unconfirmed = table.picks().selection.unconfirmed_move;
    let Some(question) = Ruleset::question(&table.situation()) else {
        // The warning has just been switched off.
        unconfirmed.into_iter().for_each(|_| commands.trigger(Pick::Nothing));
        return *odds = None;
    };
    let Question { title, text, answers, cancel } = &question;
    let (context, mut settings, mut chosen) = (canvas.context(), table.settings.clone(), None);
    let is_pressed =
        |ui: &mut Ui, button: &Button<_>| button_row(ui, &[((), &button.label)]).is_some();
    let stays_open = match unconfirmed.and_then(|it| Some((it, table.picker().warning(it)?))) {
        Some((action, warning)) => {
            let width = if warning.peril.is_some() { 260.0 } else { 190.0 };
            modal_aside(&context, title, width, |ui| {
                ui.label(ui.tr(text));
                if warning.peril.is_some() {
                    show_odds(ui, &table, action, &mut odds, &mut settings);
                }
                chosen = answers.iter().find(|answer| is_pressed(ui, answer));
                !is_pressed(ui, cancel)
            })
        }
        None => modal(&context, title, answers.len() as f32 * (WAY_WIDTH + 8.0) - 8.0, |ui| {
            ui.horizontal(|ui| {
                let pressed = answers.iter().filter(|way| show_way(ui, &mut canvas, &table, way));
                chosen = Vec::from_iter(pressed).pop();
            });
            !is_pressed(ui, cancel)
        }),
    };
    if settings != *table.settings {
        commands.insert_resource(settings);
    }
    if let Some(button) = chosen.or((!stays_open).then_some(cancel)) {
        commands.trigger(Perform(button.intent.clone()));
    }
}

/// The odds of losing the king, with checkboxes for the odds and for the warning.
fn show_odds(
    ui: &mut Ui,
    table: &ChessTable,
    action: Action,
    odds: &mut Option<f64>,
    settings: &mut Settings,
) {
    let (rules, view) = (table.rules(), table.view());
    if rules.setup.has_chance() {
        if settings.hints_at_odds {
            let odds = *odds.get_or_insert_with(|| odds_of_losing_king(rules, view, action));
            let odds = Text::percent(100.0 * odds, 0);
            let hint = match view.hides_a_hand() {
                true => say!("king-odds-estimated", odds),
                false => say!("king-odds-exact", odds),
            };
            ui.label(RichText::new(ui.tr(hint)).color(theme::GILT));
        }
        ui.checkbox(&mut settings.hints_at_odds, ui.tr(say!("king-show-odds")));
    }
    ui.checkbox(&mut settings.warns_of_peril, ui.tr(say!("king-keep-warning")));
}

/// Returns whether it was pressed.
fn show_way(ui: &mut Ui, canvas: &mut Canvas, table: &ChessTable, way: &Button<Ruleset>) -> bool {
    let held = table.picks().selection.piece.and_then(|id| table.position().board.find(id));
    let picture = match (way.picture, &way.intent, held) {
        (Some(Sprite::Figure(side, role)), ..) => Picture::Figure(side, role),
        (_, Intent::Pick(Pick::Action(Action::Hop(_))), _) | (.., None) => {
            Picture::Token("checker")
        }
        (.., Some((_, piece))) => Picture::Figure(piece.side, piece.role),
    };
    let (name, layout) = (ui.tr(&way.label), egui::Layout::top_down(egui::Align::Center));
    let show = |ui: &mut Ui| {
        let is_pressed =
            ui.add(egui::Button::new(canvas.image(picture, 72.0).alt_text(&name))).clicked();
        ui.label(name);
        is_pressed
    };
    ui.allocate_ui_with_layout(egui::vec2(WAY_WIDTH, 112.0), layout, show).inner
}
