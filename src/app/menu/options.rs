//! The chosen game's options, and all that can be mixed into it.

use bevy_egui::egui::{self, Align, Layout, RichText, Ui};

use super::{Menu, choice::Choice, list::families};
use crate::{
    app::ui::{Translate, aside_label, caption, choice_row, columns, stepper, theme},
    engine::{
        game::{OptionSpec, OptionValue},
        variants::{OptionOverride, RuleOption, Variant},
    },
    language::Text,
};

pub(super) const WIDTH: f32 = 900.0;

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
            show_mix_checkboxes(
                ui,
                menu,
                choice,
                |family| family,
                menu.games.iter().filter(|game| game.is_extra && is_same_family(game)),
            );
        });
        column(games, "games", &mut |ui| {
            let is_other = |game: &&Variant| {
                game.id != menu.choice.game && game.lineage.len() > 1 && is_same_family(game)
            };
            // Wright's games come last in the list, and here first, since they mix with the most.
            let mut others = families(menu.listed().filter(is_other));
            others.reverse();
            show_mix_checkboxes(
                ui,
                menu,
                choice,
                |family| say!("options-mix-with", family),
                others.into_iter().flat_map(|(_, games)| games),
            );
        });
    });
    match &menu.game {
        Ok(_) if let Some(warning) = &menu.warning => {
            ui.colored_label(theme::ALARM, ui.tr(warning))
        }
        Ok(game) => ui.add(
            egui::Label::new(RichText::new(ui.tr(game.variant.title())).font(theme::bold(19.0)))
                .truncate(),
        ),
        Err(reason) => ui.label(
            RichText::new(ui.tr(say!("menu-unplayable", cause = reason))).color(theme::ALARM),
        ),
    };
}

fn show_mix_checkboxes<'a>(
    ui: &mut Ui,
    menu: &Menu,
    choice: &mut Choice,
    heading: fn(Text) -> Text,
    games: impl Iterator<Item = &'a Variant>,
) {
    for (family, games) in families(games) {
        caption(ui, heading(family));
        for game in games {
            let (mut is_checked, clash) =
                (choice.mixed_in.contains(&game.id), menu.clashes.get(&game.id));
            let checkbox = ui.add_enabled(
                clash.is_none(),
                egui::Checkbox::new(&mut is_checked, ui.tr(game.title())),
            );
            let checkbox = checkbox
                .on_hover_text(ui.tr(game.description()))
                .on_disabled_hover_text(ui.tr(clash.cloned().unwrap_or_default()));
            if checkbox.changed() {
                choice.mixed_in.retain(|id| *id != game.id);
                choice.mixed_in.extend(is_checked.then(|| game.id.clone()));
            }
        }
    }
}

fn show_options(ui: &mut Ui, menu: &Menu, choice: &mut Choice) {
    caption(ui, say!("options-heading"));
    let mut option_specs =
        menu.game.as_ref().map(|game| game.variant.option_specs(&game.rules)).unwrap_or_default();
    option_specs.retain(|(_, spec)| !spec.is_advanced);
    if option_specs.is_empty() && menu.game.is_ok() {
        aside_label(ui, say!("options-none"));
    }
    for (rule, spec) in option_specs {
        let edited = edit_option(ui, &spec);
        if edited != spec.current {
            choice
                .tweaks
                .retain(|tweak| (tweak.rule, &*tweak.setting.option) != (rule, spec.option));
            choice.tweaks.push(OptionOverride {
                rule,
                setting: RuleOption { option: spec.option.into(), value: edited.value() },
            });
        }
    }
    if !choice.tweaks.is_empty() && ui.button(ui.tr(say!("options-reset"))).clicked() {
        choice.tweaks.clear();
    }
}

/// Shows one option, and returns it as the player leaves it.
pub(super) fn edit_option(ui: &mut Ui, spec: &OptionSpec) -> OptionValue {
    let mut edited = spec.current.clone();
    match &mut edited {
        OptionValue::Flag(is_on) => _ = ui.checkbox(is_on, ui.tr(spec.label)),
        // The workshop paints these on a board of their own.
        OptionValue::Move(_) => {}
        OptionValue::Count { now, least, most } => {
            ui.horizontal(|ui| {
                ui.label(ui.tr(spec.label));
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    *now = stepper(
                        ui,
                        spec.label,
                        *now,
                        34.0,
                        (*now).into(),
                        (*least).into()..=(*most).into(),
                    ) as u16;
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
    edited
}
