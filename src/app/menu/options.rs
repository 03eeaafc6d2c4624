//! The chosen game's options, and all that can be mixed into it.

use super::{Menu, choice::Choice, list::families};
use crate::{
    app::ui::{columns, prelude::*},
    engine::{
        game::{OptionSpec, OptionValue},
        variants::{OptionOverride, RuleName, RuleOption},
    },
};

pub(super) fn show(ui: &mut Ui, menu: &Menu, choice: &mut Choice) {
    let height = (ui.ctx().viewport_rect().height() - 190.0).min(470.0);
    let is_same_family = |game: &Variant| {
        menu.games.iter().any(|own| own.id == menu.choice.game && own.is_same_family(game))
    };
    columns(ui, |[own, extras, games]| {
        let column = |ui: &mut Ui, name: &str, contents: &mut dyn FnMut(&mut Ui)| {
            let area = egui::ScrollArea::vertical().id_salt(name).auto_shrink(false);
            area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
                ui.set_max_width(ui.available_width() - 18.0);
                contents(ui);
            });
        };
        column(own, "options", &mut |ui| show_options(ui, menu, choice));
        column(extras, "extras", &mut |ui| {
            let extras = menu.games.iter().filter(|game| game.is_extra && is_same_family(game));
            for (family, games) in families(extras) {
                show_mixes(ui, menu, choice, family, &games);
            }
        });
        column(games, "games", &mut |ui| {
            let is_other = |game: &&Variant| {
                game.id != menu.choice.game && game.lineage.len() > 1 && is_same_family(game)
            };
            // Wright's games come last in the list, and here first, since they mix with the most.
            for (family, games) in families(menu.listed().filter(is_other)).into_iter().rev() {
                show_mixes(ui, menu, choice, say!("options-mix-with", family), &games);
            }
        });
    });
    match (&menu.game, &menu.warning) {
        (Ok(game), None) => truncated(ui, ui.bold(game.variant.title(), 19.0)),
        (Ok(_), Some(warning)) => ui.colored_label(theme::ALARM, ui.tr(warning)),
        (Err(cause), _) => ui.colored_label(theme::ALARM, ui.tr(say!("menu-unplayable", cause))),
    };
}

fn show_mixes(ui: &mut Ui, menu: &Menu, choice: &mut Choice, heading: Text, games: &[&Variant]) {
    caption(ui, heading);
    for game in games {
        game_checkbox(ui, game, &mut choice.mixed_in, menu.clashes.get(&game.id));
    }
}

/// Adds the game to `ids` or takes it out, unless there is a clash. Returns whether it did.
pub(super) fn game_checkbox(
    ui: &mut Ui,
    game: &Variant,
    ids: &mut Vec<String>,
    clash: Option<&Text>,
) -> bool {
    let mut is_checked = ids.contains(&game.id);
    let response = ui
        .add_enabled(clash.is_none(), egui::Checkbox::new(&mut is_checked, ui.tr(game.title())))
        .on_hover_text(ui.tr(game.description()))
        .on_disabled_hover_text(ui.tr(clash));
    if response.changed() {
        ids.retain(|id| *id != game.id);
        ids.extend(is_checked.then(|| game.id.clone()));
    }
    response.changed()
}

fn show_options(ui: &mut Ui, menu: &Menu, choice: &mut Choice) {
    caption(ui, say!("options-heading"));
    let mut option_specs =
        menu.game.as_ref().map(|game| game.variant.option_specs(&game.rules)).unwrap_or_default();
    option_specs.retain(|(_, spec)| !spec.is_advanced);
    if option_specs.is_empty() && menu.game.is_ok() {
        aside_label(ui, say!("options-none"));
    }
    // The card of conventions is long, and so comes last.
    let is_card = |rule: RuleName| rule.as_str() == "Conventions";
    option_specs.sort_by_key(|&(rule, _)| is_card(rule));
    let first_of_card = option_specs.iter().position(|&(rule, _)| is_card(rule));
    for (index, (rule, spec)) in option_specs.into_iter().enumerate() {
        if Some(index) == first_of_card {
            caption(ui, say!("convention-title"));
        }
        if let Some(setting) = edit_option(ui, &spec) {
            choice.tweaks.retain(|it| it.rule != rule || it.setting.option != setting.option);
            choice.tweaks.push(OptionOverride { rule, setting });
        }
    }
    if !choice.tweaks.is_empty() && ui.button(ui.tr(say!("options-reset"))).clicked() {
        choice.tweaks.clear();
    }
}

/// Shows one option, and returns its new setting if the player has changed it.
pub(super) fn edit_option(ui: &mut Ui, spec: &OptionSpec) -> Option<RuleOption> {
    let mut edited = spec.current.clone();
    match &mut edited {
        OptionValue::Flag(is_on) => _ = ui.checkbox(is_on, ui.tr(spec.label)),
        // The workshop paints these on a board of their own.
        OptionValue::Move(_) => {}
        OptionValue::Count { now, least, most } => {
            ui.horizontal(|ui| {
                ui.label(ui.tr(spec.label));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let range = (*least).into()..=(*most).into();
                    *now = stepper(ui, spec.label, *now, 34.0, (*now).into(), range) as u16;
                });
            });
        }
        OptionValue::Choice { now, all } => {
            ui.label(ui.tr(spec.label));
            let (mut chosen, all): (&str, Vec<_>) =
                (now, all.iter().map(|(value, label)| (&**value, label)).collect());
            choice_row(ui, &mut chosen, &all);
            *now = chosen.to_owned();
        }
    }
    (edited != spec.current)
        .then(|| RuleOption { option: spec.option.into(), value: edited.value() })
}
