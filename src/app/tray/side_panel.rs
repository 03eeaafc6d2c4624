//! The panel beside the dice tray.

use super::{
    BeginAutoThrow, DiceTray, Histogram, PastThrows, chart,
    reading::signed,
    set_editor::{SetEditor, show_counts},
};
use crate::{
    app::ui::{footer, prelude::*, settings},
    engine::dice::Odds,
};

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Dice,
    Odds,
    Throws,
    Look,
}

#[derive(Default)]
pub(super) struct Form {
    tab: Tab,
    editor: SetEditor,
    /// The total whose odds are asked for.
    at_least: Option<i64>,
    charts_faces: bool,
}

#[derive(Clone, Copy)]
enum Choice {
    Replay,
    CloseUp,
    AutoThrow,
    Phone,
    Reset,
    Menu,
}

pub(super) fn show(
    mut canvas: Canvas,
    (mut tray, mut throwing, past): (ResMut<DiceTray>, ResMut<Throwing>, Res<PastThrows>),
    mut preferences: ResMut<Settings>,
    mut form: Local<Form>,
    mut commands: Commands,
) {
    if tray.is_auto_throwing {
        return;
    }
    let (mut dice, mut edited) = (tray.dice.clone(), preferences.clone());
    let mut throws_at_once = false;
    panel(&canvas.context(), "side", canvas.regions().side, vec2(16.0, 10.0), |ui| {
        match buttons(&mut footer(ui, 100.0), throwing.is_resting() && tray.throws > 0) {
            Some(Choice::Replay) => throwing.replay(),
            Some(Choice::CloseUp) => throwing.close_up(),
            Some(Choice::AutoThrow) => commands.trigger(BeginAutoThrow),
            Some(Choice::Phone) => tray.is_inviting = true,
            Some(Choice::Reset) => commands.queue(dice.clone()),
            Some(Choice::Menu) => commands.set_state(Screen::Menu),
            None => {}
        }
        ui.spacing_mut().item_spacing.y = 5.0;
        throws_at_once = form.editor.show_notation(ui, &mut dice);
        let tabs = [
            (Tab::Dice, say!("dice")),
            (Tab::Odds, say!("odds")),
            (Tab::Throws, say!("throws")),
            (Tab::Look, say!("look")),
        ];
        choice_row(ui, &mut form.tab, &tabs);
        ui.add_space(4.0);
        egui::ScrollArea::vertical().show(ui, |ui| match (form.tab, tray.odds.result()) {
            (Tab::Dice, _) => {
                show_counts(ui, &mut dice);
                form.editor.show_names(ui, &mut dice, &mut edited);
            }
            (Tab::Look, _) => settings::dice(ui, &mut edited),
            (Tab::Odds, _) if !dice.is_numbered => {
                _ = aside_label(ui, say!("tray-odds-unavailable"))
            }
            (_, None) => _ = aside_label(ui, say!("tray-odds-pending")),
            (Tab::Odds, _) if let Some(odds) = &tray.odds_with_held => {
                aside_label(ui, say!("tray-odds-with-held-dice"));
                show_odds(ui, odds, &mut form.at_least)
            }
            (Tab::Odds, Some(odds)) => show_odds(ui, odds, &mut form.at_least),
            (Tab::Throws, Some(odds)) => {
                show_histogram(ui, &tray, odds, &mut form.charts_faces);
                show_past(ui, &past);
            }
        });
    });
    preferences.set_if_neq(edited);
    if dice != tray.dice {
        form.at_least = None;
        commands.queue(dice);
    }
    if throws_at_once {
        commands.trigger(Control::Proceed);
    }
}

fn buttons(ui: &mut Ui, may_replay: bool) -> Option<Choice> {
    ui.spacing_mut().item_spacing.y = 5.0;
    let replays = [
        (Choice::Replay, say!("tray-button-slow-replay"), may_replay),
        (Choice::CloseUp, say!("close-up"), may_replay),
    ];
    let throws = [
        (Choice::AutoThrow, say!("tray-button-keep-throwing")),
        (Choice::Phone, say!("from-a-phone")),
    ];
    let others = [(Choice::Reset, say!("tray-button-reset")), (Choice::Menu, say!("menu"))];
    button_row_enabled(ui, &replays).or(button_row(ui, &throws)).or(button_row(ui, &others))
}

fn show_odds(ui: &mut Ui, odds: &Odds, at_least: &mut Option<i64>) {
    let total = at_least.get_or_insert(odds.mean().round() as i64);
    *total = odds.least.max(*total).min(odds.greatest());
    caption(ui, say!("tray-odds-title"));
    ui.horizontal(|ui| {
        let (now, last) = ((*total - odds.least) as usize, odds.chances.len() - 1);
        *total = odds.least
            + stepper(ui, say!("tray-odds-threshold"), signed(*total), 64.0, now, 0..=last) as i64;
        ui.label(ui.bold(percent(odds, *total), 30.0).color(theme::GILT));
    });
    chart::show_odds(ui, odds, total);
    let (least, greatest) = (signed(odds.least), signed(odds.greatest()));
    ui.label(ui.tr(say!("tray-odds-range", least, greatest, mean = Text::decimal(odds.mean(), 2))));
    aside_label(ui, say!("tray-odds-chart-hint"));
}

/// Only what is certain is 100%, and nothing that can happen is 0%.
fn percent(odds: &Odds, total: i64) -> Text {
    match 100.0 * odds.at_least(total) {
        _ if total <= odds.least => Text::percent(100.0, 0),
        99.99.. => text!("> ", Text::percent(99.99, 2)),
        ..0.01 => text!("< ", Text::percent(0.01, 2)),
        percent => Text::percent(percent, 2),
    }
}

fn show_histogram(ui: &mut Ui, tray: &DiceTray, odds: &Odds, charts_faces: &mut bool) {
    caption(ui, say!("tray-throws-count", throws = tray.throws));
    if tray.dice.is_numbered && tray.faces.is_some() {
        switch(ui, charts_faces, say!("totals"), say!("faces"));
    }
    match tray.faces.as_ref().filter(|_| *charts_faces || !tray.dice.is_numbered) {
        Some(faces) => chart::show_throws(ui, faces),
        None => chart::show_throws(ui, &Histogram::of_totals(&tray.totals, odds)),
    }
}

fn show_past(ui: &mut Ui, past: &PastThrows) {
    caption(ui, say!("tray-recent-throws-title"));
    for (set, reading) in past.latest_first() {
        let [result, making] = reading.words();
        ui.horizontal(|ui| {
            ui.label(ui.bold(result, 18.0).color(theme::GILT));
            truncated(ui, ui.rich(text!(set, ":  ", making)).size(15.0));
        });
    }
}
