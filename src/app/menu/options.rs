//! The chosen game's options, and what can be mixed into it: one question at a time.

use super::{
    Menu,
    choice::Choice,
    list::{Row, families},
};
use crate::{
    app::{session::Recipe, ui::prelude::*},
    engine::{
        game::{OptionSpec, OptionValue},
        variants::{OptionOverride, RuleName, RuleOption},
    },
};

const QUESTIONS_WIDTH: f32 = 270.0;

struct Question<'a> {
    title: Text,
    answers: Answers<'a>,
}

enum Answers<'a> {
    /// Any of them may be mixed in.
    Games(Vec<&'a Variant>),
    Options(Vec<(RuleName, OptionSpec)>),
}

/// Those that have an answer which this game can take.
fn questions(menu: &Menu) -> Vec<Question<'_>> {
    let own = menu.games.iter().find(|game| game.id == menu.choice.game);
    let is_other = |game: &&Variant| {
        game.lineage.len() > 1
            && own.is_some_and(|own| own.id != game.id && own.is_same_family(game))
    };
    let (chance, mut twists): (Vec<_>, Vec<_>) =
        menu.listed().filter(is_other).partition(|game| game.has_dice_or_cards());
    // Wright's games come last in the list, and here first, since they mix with the most.
    twists = families(twists.into_iter()).into_iter().rev().flat_map(|(_, games)| games).collect();
    let extras = families(menu.games.iter().filter(|game| game.is_extra).filter(is_other));
    let mixes = [(say!("mix-twist").into(), twists), (say!("mix-chance").into(), chance)];
    let mixes = mixes.into_iter().chain(extras).filter_map(|(title, mut games)| {
        games.sort_by_key(|game| menu.clashes.contains_key(&game.id));
        let is_open = !menu.clashes.contains_key(&games.first()?.id);
        is_open.then_some(Question { title, answers: Answers::Games(games) })
    });

    let specs = menu.game.iter().flat_map(|game| game.variant.option_specs(&game.rules));
    let (card, usual): (Vec<_>, Vec<_>) = specs
        .filter(|(_, spec)| !spec.is_advanced)
        .partition(|(rule, _)| rule.as_str() == "Conventions");
    let options = [(say!("options-heading"), usual), (say!("convention-title"), card)];
    let options = options.into_iter().filter(|(_, specs)| !specs.is_empty());
    let options =
        options.map(|(title, it)| Question { title: title.into(), answers: Answers::Options(it) });
    mixes.chain(options).collect()
}

pub(super) fn show(
    ui: &mut Ui,
    canvas: &mut Canvas,
    menu: &Menu,
    choice: &mut Choice,
    last_mix: Option<&Recipe>,
) {
    let height = (ui.ctx().viewport_rect().height() - 210.0).min(450.0);
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height));
    let (left, right) = whole.split_left_right_at_x(whole.left() + QUESTIONS_WIDTH);
    let (questions, id) = (questions(menu), ui.id().with("question"));
    let kept: Option<Text> = ui.data(|data| data.get_temp(id));
    let open = questions.iter().position(|it| Some(&it.title) == kept.as_ref()).unwrap_or_default();
    let mut column = |name: &Text, rect: egui::Rect, contents: &mut dyn FnMut(&mut Ui)| {
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, contents);
    };
    column(&Text::EMPTY, left.with_max_x(left.right() - 14.0), &mut |ui| {
        for (index, question) in questions.iter().enumerate() {
            if question.show_tab(ui, choice, index == open) {
                ui.data_mut(|data| data.insert_temp(id, question.title.clone()));
            }
        }
    });
    if let Some(Question { title, answers }) = questions.get(open) {
        column(title, right, &mut |ui| match answers {
            Answers::Games(games) => show_games(ui, canvas, menu, choice, games),
            Answers::Options(specs) => show_options(ui, choice, specs),
        });
    }
    match (&menu.game, &menu.warning) {
        (Ok(game), None) => truncated(ui, ui.bold(game.variant.title(), 21.0).color(theme::GILT)),
        (Ok(_), Some(warning)) => ui.colored_label(theme::ALARM, ui.tr(warning)),
        (Err(cause), _) => ui.colored_label(theme::ALARM, ui.tr(say!("menu-unplayable", cause))),
    };
    show_ways_back(ui, menu, choice, last_mix);
}

impl Question<'_> {
    /// With its present answer. Returns whether it was clicked.
    fn show_tab(&self, ui: &mut Ui, choice: &Choice, is_open: bool) -> bool {
        let answer = match &self.answers {
            Answers::Games(games) => {
                let chosen = games.iter().filter(|game| choice.mixed_in.contains(&game.id));
                Some(Text::join(" + ", chosen.map(|game| game.title()))).filter(|it| !it.is_empty())
            }
            Answers::Options(specs) => {
                let is_own = |it: &OptionOverride| specs.iter().any(|(rule, _)| *rule == it.rule);
                choice.tweaks.iter().any(is_own).then(|| say!("options-changed").into())
            }
        };
        let response =
            ui.add_sized([ui.available_width(), 54.0], egui::Button::new("").selected(is_open));
        response.read_out_as(egui::WidgetType::Button, &self.title);
        let words = UiBuilder::new().max_rect(response.rect.shrink2(vec2(12.0, 5.0)));
        let ui = &mut ui.new_child(words.layout(Layout::top_down(Align::Min)));
        ui.spacing_mut().item_spacing.y = 0.0;
        truncated(ui, ui.bold(&self.title, 18.0));
        match answer {
            Some(answer) => truncated(ui, ui.italic(answer, 16.0).color(theme::GILT)),
            None => truncated(ui, aside(ui.tr(say!("options-as-usual")))),
        };
        response.clicked()
    }
}

fn show_games(
    ui: &mut Ui,
    canvas: &mut Canvas,
    menu: &Menu,
    choice: &mut Choice,
    games: &[&Variant],
) {
    aside_label(ui, say!("mix-help"));
    ui.spacing_mut().item_spacing.y = 1.0;
    for game in games {
        let (clash, is_in) = (menu.clashes.get(&game.id), choice.mixed_in.contains(&game.id));
        let row =
            Row { game, line: clash.cloned().unwrap_or_else(|| game.description()), players: None };
        let response =
            ui.add_enabled_ui(clash.is_none() || is_in, |ui| row.show(ui, canvas, is_in)).inner;
        if response.on_disabled_hover_text(ui.tr(clash)).clicked() {
            menu.toggle_mix(choice, &game.id);
        }
    }
}

fn show_options(ui: &mut Ui, choice: &mut Choice, specs: &[(RuleName, OptionSpec)]) {
    const NOTES_FROM: f32 = 210.0;
    let area = ui.max_rect();
    ui.set_max_width(area.width().min(440.0));
    for &(rule, ref spec) in specs {
        let edited = ui.scope(|ui| edit_option(ui, spec));
        if !spec.note.is_empty() {
            let rows = edited.response.rect.y_range();
            let beside = egui::Rect::from_x_y_ranges(area.left() + NOTES_FROM..=area.right(), rows);
            truncated(
                &mut ui.new_child(UiBuilder::new().max_rect(beside)),
                aside(ui.tr(spec.note)),
            );
        }
        if let Some(setting) = edited.inner {
            choice.tweaks.retain(|it| it.rule != rule || it.setting.option != setting.option);
            choice.tweaks.push(OptionOverride { rule, setting });
        }
    }
}

/// To the game by itself, or to the mix that was made last.
fn show_ways_back(ui: &mut Ui, menu: &Menu, choice: &mut Choice, last_mix: Option<&Recipe>) {
    let own = choice.recipe();
    let plain = Recipe { mixed_in: Vec::new(), options: Vec::new(), ..own.clone() };
    let mut buttons = vec![(&plain, say!("options-reset").to_text(), plain != own)];
    if let Some((mix, game)) = last_mix.and_then(|mix| Some((mix, menu.variant_of(mix)?))) {
        buttons.push((mix, say!("mix-last", mix = game.title()), *mix != own));
    }
    if let Some(recipe) = button_row_enabled(ui, &buttons) {
        *choice = choice.following(recipe);
    }
}

/// Shows one option, and returns its new setting if the player has changed it.
pub(super) fn edit_option(ui: &mut Ui, spec: &OptionSpec) -> Option<RuleOption> {
    let mut edited = spec.current.clone();
    match &mut edited {
        OptionValue::Flag(is_on) => _ = ui.checkbox(is_on, ui.tr(spec.label)),
        // The workshop has these beside its diagram of a move.
        OptionValue::Text(_) => {}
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
