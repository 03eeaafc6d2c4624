//! The chosen game's options, and all that can be mixed into it.

use bevy_egui::egui::{self, Align, Layout, RichText, Ui};

use super::{Menu, choice::Choice, list::families};
use crate::{
    app::ui::{aside, caption, choice_row, columns, stepper, theme},
    engine::{
        game::{OptionSpec, OptionValue},
        variants::{RuleOption, Tweak, Variant},
    },
};

pub(super) const WIDTH: f32 = 900.0;

pub(super) fn show(ui: &mut Ui, menu: &Menu, choice: &mut Choice) {
    let height = (ui.ctx().viewport_rect().height() - 190.0).min(470.0);
    let is_akin = |game: &Variant| {
        menu.games.iter().any(|own| own.id == menu.choice.game && own.is_akin(game))
    };
    columns(ui, |[own, extras, games]| {
        let column = |ui: &mut Ui, name: &str, contents: &mut dyn FnMut(&mut Ui)| {
            let area = egui::ScrollArea::vertical().id_salt(name).auto_shrink(false);
            area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
                ui.set_max_width(ui.available_width() - 18.0);
                contents(ui);
            });
        };
        column(own, "options", &mut |ui| show_knobs(ui, menu, choice));
        column(extras, "extras", &mut |ui| {
            show_ticks(
                ui,
                menu,
                choice,
                "",
                menu.games.iter().filter(|game| game.is_extra && is_akin(game)),
            );
        });
        column(games, "games", &mut |ui| {
            let is_other = |game: &&Variant| {
                game.id != menu.choice.game && game.lineage.len() > 1 && is_akin(game)
            };
            // Wright's games come last in the list, and here first, since they mix with the most.
            let mut others = families(menu.listed().filter(is_other));
            others.reverse();
            show_ticks(
                ui,
                menu,
                choice,
                say!("mix-with"),
                others.into_iter().flat_map(|(_, games)| games),
            );
        });
    });
    match &menu.game {
        Ok(_) if let Some(warning) = &menu.warning => ui.colored_label(theme::ALARM, warning),
        Ok(game) => ui.add(
            egui::Label::new(RichText::new(game.variant.shown_name()).font(theme::bold(19.0)))
                .truncate(),
        ),
        Err(reason) => ui.label(
            RichText::new(say!("options-this-cannot-be-played", reason)).color(theme::ALARM),
        ),
    };
}

fn show_ticks<'a>(
    ui: &mut Ui,
    menu: &Menu,
    choice: &mut Choice,
    lead: &str,
    games: impl Iterator<Item = &'a Variant>,
) {
    for (family, games) in families(games) {
        caption(ui, &format!("{lead}{family}"));
        for game in games {
            let (mut is_ticked, clash) =
                (choice.mixed_in.contains(&game.id), menu.clashes.get(&game.id));
            let tick = ui.add_enabled(
                clash.is_none(),
                egui::Checkbox::new(&mut is_ticked, game.shown_name()),
            );
            let tick = tick
                .on_hover_text(game.shown_summary())
                .on_disabled_hover_text(clash.cloned().unwrap_or_default());
            if tick.changed() {
                choice.mixed_in.retain(|id| *id != game.id);
                choice.mixed_in.extend(is_ticked.then(|| game.id.clone()));
            }
        }
    }
}

fn show_knobs(ui: &mut Ui, menu: &Menu, choice: &mut Choice) {
    caption(ui, say!("options"));
    let mut option_specs =
        menu.game.as_ref().map(|game| game.variant.option_specs(&game.rules)).unwrap_or_default();
    option_specs.retain(|(_, option_spec)| !option_spec.is_advanced);
    if option_specs.is_empty() && menu.game.is_ok() {
        ui.label(aside(say!("options-game-none-own")));
    }
    for (rule, option_spec) in option_specs {
        let dial = turn(ui, &option_spec);
        if dial != option_spec.dial {
            choice
                .tweaks
                .retain(|tweak| (tweak.rule, &*tweak.setting.option) != (rule, option_spec.option));
            choice.tweaks.push(Tweak {
                rule,
                setting: RuleOption { option: option_spec.option.into(), value: dial.value() },
            });
        }
    }
    if !choice.tweaks.is_empty() && ui.button(say!("options-back-to-the-usual")).clicked() {
        choice.tweaks.clear();
    }
}

/// Shows one option, and returns it as the player leaves it.
pub(super) fn turn(ui: &mut Ui, option_spec: &OptionSpec) -> OptionValue {
    let mut dial = option_spec.dial.clone();
    match &mut dial {
        OptionValue::Flag(is_on) => _ = ui.checkbox(is_on, option_spec.label),
        // The workshop paints these on a board of their own.
        OptionValue::Move(_) => {}
        OptionValue::Count { now, least, most } => {
            ui.horizontal(|ui| {
                ui.label(option_spec.label);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    *now = stepper(
                        ui,
                        option_spec.label,
                        &now.to_string(),
                        34.0,
                        (*now).into(),
                        (*least).into()..=(*most).into(),
                    ) as u16;
                });
            });
        }
        OptionValue::Choice { now, all } => {
            ui.label(option_spec.label);
            let (mut chosen, all): (&str, Vec<_>) =
                (now, all.iter().map(|(value, label)| (&**value, *label)).collect());
            choice_row(ui, &mut chosen, &all);
            *now = chosen.to_owned();
        }
    }
    dial
}
