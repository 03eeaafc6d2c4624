//! Where a player makes a game of their own out of any other.

mod board;
mod draft;
mod painter;

use bevy::prelude::*;
use bevy_egui::{
    EguiClipboard,
    egui::{self, RichText, Ui, vec2},
};
use board::Brush;
use draft::Draft;
use painter::Painter;

use super::{
    choice::quick_win_warning,
    options::turn,
    rule_names::{Listed, grouped, in_words, with_rule_names},
};
use crate::{
    app::{
        session::VariantLibrary,
        ui::{
            Browse, Canvas, Field, aside, button_row, caption, choice_row, gated_row, rule_book,
            theme,
        },
    },
    engine::{
        chess::{Fen, Role, Side},
        storage::{Record, StorageError},
        variants::{Definition, RuleName, RuleOption, Variant},
    },
};

pub(super) const WIDTH: f32 = 1060.0;

pub struct Workshop {
    draft: Draft,
    /// The draft compiled, or why it cannot be.
    game: Result<Record, StorageError>,
    /// Its rules and options stay on show while there is a clash.
    last_sound: Record,
    warning: Option<String>,
    brush: Brush,
    painter: Painter,
    /// Whether the middle column has the moves, and not the start.
    is_painting: bool,
}

/// What the player wants done with the draft.
pub enum Verdict {
    Play(Box<Record>),
    Test(Box<Record>),
    Save(Definition),
    Close,
}

impl Workshop {
    pub fn new(game: &Record, library: &VariantLibrary) -> Self {
        let mut draft = Draft::from(&game.variant);
        if draft.name != game.variant.name {
            draft.name = library.free_name(&draft.name);
        }
        Self {
            warning: quick_win_warning(game),
            game: draft.game(),
            draft,
            last_sound: game.clone(),
            brush: Brush(Side::White, Role::Queen),
            painter: Painter::default(),
            is_painting: false,
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        canvas: &mut Canvas,
        clipboard: &mut EguiClipboard,
        library: &VariantLibrary,
        commands: &mut Commands,
    ) -> Option<Verdict> {
        let mut draft = self.draft.clone();
        let (_, whole) = ui.allocate_space(vec2(
            ui.available_width(),
            (canvas.screen().height() - 175.0).clamp(330.0, 470.0),
        ));
        let (rules, rest) = whole.split_left_right_at_x(whole.left() + whole.width() * 0.38);
        let has_board = self.last_sound.rules.equipment().has_board;
        let (start, book) =
            rest.split_left_right_at_x(rest.left() + if has_board { 284.0 } else { 0.0 });
        let mut column = |name: &str, rect: egui::Rect, contents: &mut dyn FnMut(&mut Ui)| {
            let ui = &mut ui.new_child(
                egui::UiBuilder::new().id_salt(name).max_rect(rect.with_max_x(rect.right() - 12.0)),
            );
            if !name.is_empty() {
                caption(ui, name);
            }
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, contents);
        };
        column(say!("rules"), rules, &mut |ui| self.tick_rules(ui, &mut draft));
        self.is_painting |= draft.has_moves() && !self.draft.has_moves();
        if has_board {
            column("", start, &mut |ui| {
                ui.set_max_width(256.0);
                ui.spacing_mut().item_spacing.y = 4.0;
                choice_row(
                    ui,
                    &mut self.is_painting,
                    &[(false, say!("the-start")), (true, say!("the-moves"))],
                );
                match self.is_painting {
                    true => self.paint_moves(ui, canvas, &mut draft),
                    false => self.set_start(ui, canvas, clipboard, &mut draft),
                }
            });
        }
        column(say!("workshop-rule-book-will"), book, &mut |ui| {
            rule_book::passages(ui, canvas, &self.last_sound.rules, false)
        });

        let is_taken = library.is_taken(&draft.name);
        let news = match (&self.game, &self.warning) {
            (Err(fault), _) => {
                RichText::new(with_rule_names(&fault.to_string())).color(theme::ALARM)
            }
            (_, Some(warning)) => RichText::new(warning).color(theme::ALARM),
            _ if is_taken => RichText::new(say!("workshop-game-name-replace")).color(theme::GILT),
            _ => aside(say!("workshop-these-rules-fit-together")),
        };
        ui.add(egui::Label::new(news).truncate());
        let verdict = ui.horizontal_top(|ui| {
            Field { hint: say!("its-name"), width: 240.0, longest: 60, suggestions: &[] }
                .show(ui, &mut draft.name);
            self.buttons(ui, if is_taken { say!("replace") } else { say!("save") }, commands)
        });
        if draft != self.draft {
            let plays_alike =
                (&draft.rules, &draft.start) == (&self.draft.rules, &self.draft.start);
            (self.game, self.draft) = (draft.game(), draft);
            if !plays_alike {
                self.warning = self.game.as_ref().ok().and_then(quick_win_warning);
            }
            self.game.iter().for_each(|game| self.last_sound = game.clone());
        }
        verdict.inner
    }

    fn set_start(
        &mut self,
        ui: &mut Ui,
        canvas: &mut Canvas,
        clipboard: &mut EguiClipboard,
        draft: &mut Draft,
    ) {
        let Some(rules) = self.last_sound.rules.chess() else { return };
        board::show(ui, canvas, &mut draft.start, &mut self.brush, &rules.setup.movement);
        match button_row(ui, &[(true, say!("copy-fen")), (false, say!("paste-fen"))]) {
            Some(true) => ui.ctx().copy_text(draft.start.clone()),
            Some(false)
                if let Some(Ok(fen)) = clipboard.get_text().map(|text| text.parse::<Fen>()) =>
            {
                draft.start = fen.to_string()
            }
            _ => {}
        }
        ui.label(aside(say!("workshop-pick-piece-click")));
    }

    fn paint_moves(&mut self, ui: &mut Ui, canvas: &mut Canvas, draft: &mut Draft) {
        let role = self.painter.role;
        if let Some(betza) = self.painter.show(ui, canvas, draft.move_of(role)) {
            draft.set_move(role, betza);
        }
    }

    fn buttons(&self, ui: &mut Ui, save: &str, commands: &mut Commands) -> Option<Verdict> {
        let game = || self.game.clone().ok().map(Box::new);
        #[derive(Clone, Copy)]
        enum Button {
            Play,
            Test,
            Save,
            Import,
            Export,
            Close,
        }
        let is_sound = self.game.is_ok();
        let buttons = [
            (Button::Play, say!("play-it"), is_sound),
            (Button::Test, say!("laboratory"), is_sound),
            (Button::Save, save, is_sound),
            (Button::Import, say!("import"), true),
            (Button::Export, say!("export"), true),
            (Button::Close, say!("close"), true),
        ];
        match gated_row(ui, &buttons)? {
            Button::Play => return game().map(Verdict::Play),
            Button::Test => return game().map(Verdict::Test),
            Button::Save => return Some(Verdict::Save(self.draft.definition())),
            Button::Import => commands.queue(Browse::ImportVariants),
            Button::Export => commands.queue(Browse::ExportVariants),
            Button::Close => return Some(Verdict::Close),
        }
        None
    }

    fn tick_rules(&self, ui: &mut Ui, draft: &mut Draft) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let Record { variant, rules, .. } = &self.last_sound;
        let mut last_group = "";
        for &Listed { rule, group, ref gist } in
            grouped().iter().filter(|listed| listed.rule.is_bridge() == variant.is_bridge())
        {
            if std::mem::replace(&mut last_group, group) != group {
                ui.label(RichText::new(group).font(theme::bold(19.0)).color(theme::GILT));
            }
            let mut is_ticked = draft.rules.iter().any(|(name, _)| *name == rule);
            let explain = |ui: &mut Ui| {
                _ = ui.label(rule.passage().map(|passage| passage.text).unwrap_or_default())
            };
            if ui.checkbox(&mut is_ticked, in_words(rule)).on_hover_ui(explain).changed() {
                draft.toggle(rule);
            }
            ui.indent(rule.as_str(), |ui| {
                ui.label(aside(gist).font(theme::italic(15.0)));
                if is_ticked {
                    set_options(ui, draft, rule, variant, rules);
                }
            });
        }
    }
}

fn set_options(
    ui: &mut Ui,
    draft: &mut Draft,
    rule: RuleName,
    variant: &Variant,
    rules: &crate::engine::variants::Rules,
) {
    for (_, option_spec) in
        variant.option_specs(rules).into_iter().filter(|(name, _)| *name == rule)
    {
        let dial = turn(ui, &option_spec);
        if dial != option_spec.dial {
            draft.set(
                variant,
                rule,
                RuleOption { option: option_spec.option.into(), value: dial.value() },
            );
        }
    }
}
