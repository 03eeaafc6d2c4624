//! The panel beside the dice tray.

use super::{
    DiceTray, Film, Histogram, OpenTray, PastThrows, banner, chart, look,
    odds_tab::OddsTab,
    phones::Hosting,
    set_editor::{SetEditor, show_counts},
};
use crate::app::ui::{footer, prelude::*};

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
    odds: OddsTab,
    charts_faces: bool,
}

#[derive(Clone, Copy)]
enum Choice {
    Replay,
    CloseUp,
    Film,
    Phone,
    Reset,
    Menu,
}

pub(super) fn show(
    mut canvas: Canvas,
    (tray, mut throwing, past): (Res<DiceTray>, ResMut<Throwing>, Res<PastThrows>),
    (mut preferences, mut hosting): (ResMut<Settings>, ResMut<Hosting>),
    mut form: Local<Form>,
    mut commands: Commands,
) {
    let own = if tray.is_own { tray.dice.clone() } else { OpenTray::last(&preferences) };
    let (mut dice, mut edited) = (own.clone(), preferences.clone());
    let mut throws_at_once = false;
    panel(&canvas.context(), "side", canvas.regions().side, vec2(16.0, 10.0), |ui| {
        match buttons(&mut footer(ui, 100.0), throwing.is_resting() && tray.throws > 0) {
            Some(Choice::Replay) => throwing.replay(),
            Some(Choice::CloseUp) => throwing.close_up(),
            Some(Choice::Film) => commands.init_resource::<Film>(),
            Some(Choice::Phone) => hosting.is_inviting = true,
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
        egui::ScrollArea::vertical().show(ui, |ui| match form.tab {
            Tab::Dice => {
                show_counts(ui, &mut dice);
                form.editor.show_names(ui, &mut dice, &mut edited);
            }
            Tab::Look => look::show(ui, &dice, &mut edited),
            Tab::Odds if tray.dice.is_numbered => form.odds.show(ui, &tray),
            Tab::Odds => _ = aside_label(ui, say!("tray-odds-unavailable")),
            Tab::Throws => {
                show_histogram(ui, &tray, &mut form.charts_faces);
                show_past(ui, &past);
            }
        });
    });
    let has_new_thrower = edited.thrower != preferences.thrower;
    preferences.set_if_neq(edited);
    if dice != own || has_new_thrower {
        form.odds.at_least = None;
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
    let throws =
        [(Choice::Film, say!("tray-button-keep-throwing")), (Choice::Phone, say!("from-a-phone"))];
    let others = [(Choice::Reset, say!("tray-button-reset")), (Choice::Menu, say!("menu"))];
    button_row_enabled(ui, &replays).or(button_row(ui, &throws)).or(button_row(ui, &others))
}

fn show_histogram(ui: &mut Ui, tray: &DiceTray, charts_faces: &mut bool) {
    caption(ui, say!("tray-throws-count", throws = tray.throws));
    if tray.dice.is_numbered && tray.faces.is_some() {
        switch(ui, charts_faces, say!("totals"), say!("faces"));
    }
    let faces = tray.faces.clone().filter(|_| *charts_faces || !tray.dice.is_numbered);
    let totals = || Some(Histogram::of_totals(&tray.totals, tray.odds.result()?));
    if let Some(histogram) = faces.or_else(totals) {
        chart::show_throws(ui, &histogram, 0.7 * chart::HEIGHT);
        chart::show_verdict(ui, &histogram);
    }
}

fn show_past(ui: &mut Ui, past: &PastThrows) {
    caption(ui, say!("tray-recent-throws-title"));
    for throw in past.latest_first() {
        let dye = throw.by.as_ref().map(|caller| banner::colour(caller.dye));
        let colour = dye.map_or(theme::FADED, |dye| dye.lerp_to_gamma(Color32::WHITE, 0.55));
        ui.label(ui.rich(throw.title()).size(15.0).color(colour));
        let Some((_, reading)) = &throw.result else { continue };
        ui.add_space(-5.0);
        ui.horizontal_wrapped(|ui| {
            ui.label(ui.bold(reading.headline(), 18.0).color(theme::GILT));
            ui.label(ui.rich(reading.working()).size(15.0));
        });
    }
}
