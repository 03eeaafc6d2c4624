//! Where a player makes a game of their own out of any other.

mod board;
mod draft;
mod painter;

use bevy_egui::EguiClipboard;
use board::Brush;
use draft::Draft;
use painter::Painter;

use super::{
    choice::quick_win_warning,
    options::edit_option,
    rule_names::{gist, grouped},
};
use crate::{
    app::{
        session::VariantLibrary,
        ui::{prelude::*, rule_book},
    },
    engine::{
        chess::{Fen, Role, Side},
        storage::StorageError,
        variants::{RuleName, Rules},
    },
};

pub struct Workshop {
    pub draft: Draft,
    /// The draft compiled, or why it cannot be.
    pub game: Result<Record, StorageError>,
    /// The last draft that compiled. Its rules and options are shown while there is a clash.
    last_valid: Record,
    warning: Option<Text>,
    brush: Brush,
    painter: Painter,
    /// Whether the middle column has the moves, and not the start.
    is_painting: bool,
}

/// What the player wants done with the draft.
#[derive(Clone, Copy)]
pub enum Action {
    Play,
    Test,
    Save,
    Import,
    Export,
    Close,
}

impl Workshop {
    pub fn new(game: &Record, library: &VariantLibrary, language: Language) -> Self {
        let mut draft = Draft::of(&game.variant, language);
        if draft.name != game.variant.name {
            draft.name = library.free_name(&draft.name);
        }
        Self {
            warning: quick_win_warning(game),
            game: draft.game(),
            draft,
            last_valid: game.clone(),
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
    ) -> Option<Action> {
        let mut draft = self.draft.clone();
        let height = (canvas.screen().height() - 175.0).clamp(330.0, 470.0);
        let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height));
        let (rules, rest) = whole.split_left_right_at_x(whole.left() + whole.width() * 0.38);
        let has_board = self.last_valid.rules.equipment().has_board;
        let (start, book) =
            rest.split_left_right_at_x(rest.left() + if has_board { 284.0 } else { 0.0 });
        let mut column = |name: Message, rect: egui::Rect, contents: &mut dyn FnMut(&mut Ui)| {
            let rect = rect.with_max_x(rect.right() - 12.0);
            let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt(name).max_rect(rect));
            if !name.is_empty() {
                caption(ui, name);
            }
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, contents);
        };
        column(say!("rules"), rules, &mut |ui| self.show_rule_checkboxes(ui, &mut draft));
        self.is_painting |= draft.has_moves() && !self.draft.has_moves();
        if has_board {
            column(Message::EMPTY, start, &mut |ui| {
                ui.set_max_width(256.0);
                ui.spacing_mut().item_spacing.y = 4.0;
                let (start, moves) = (say!("workshop-tab-start"), say!("workshop-tab-moves"));
                switch(ui, &mut self.is_painting, start, moves);
                match self.is_painting {
                    true => self.painter.show(ui, canvas, &mut draft),
                    false => self.set_start(ui, canvas, clipboard, &mut draft),
                }
            });
        }
        column(say!("workshop-rule-book"), book, &mut |ui| {
            rule_book::passages(ui, canvas, &self.last_valid.rules, false)
        });

        let is_taken = library.is_taken(&draft.name);
        let status = match (&self.game, &self.warning) {
            (Err(fault), _) => {
                ui.rich(fault.to_text().with_titles().as_sentence()).color(theme::ALARM)
            }
            (_, Some(warning)) => ui.rich(warning).color(theme::ALARM),
            _ if is_taken => ui.rich(say!("workshop-name-taken")).color(theme::GILT),
            _ => aside(ui.tr(say!("workshop-valid"))),
        };
        truncated(ui, status);
        let action = ui.horizontal_top(|ui| {
            TextField::new(say!("workshop-name-hint"), 280.0, 60).show(ui, &mut draft.name);
            self.buttons(ui, if is_taken { say!("replace") } else { say!("save") })
        });
        if draft != self.draft {
            let plays_alike =
                (&draft.rules, &draft.start) == (&self.draft.rules, &self.draft.start);
            (self.game, self.draft) = (draft.game(), draft);
            if !plays_alike {
                self.warning = self.game.as_ref().ok().and_then(quick_win_warning);
            }
            if let Ok(game) = &self.game {
                self.last_valid = game.clone();
            }
        }
        action.inner
    }

    fn set_start(
        &mut self,
        ui: &mut Ui,
        canvas: &mut Canvas,
        clipboard: &mut EguiClipboard,
        draft: &mut Draft,
    ) {
        let Some(rules) = self.last_valid.rules.chess() else { return };
        board::show(ui, canvas, &mut draft.start, &mut self.brush, &rules.setup);
        let mut pasted = || clipboard.get_text()?.parse::<Fen>().ok();
        match button_pair(ui, say!("copy-fen"), say!("paste-fen")) {
            Some(true) => ui.ctx().copy_text(draft.start.clone()),
            Some(false) if let Some(fen) = pasted() => draft.start = fen.to_string(),
            _ => {}
        }
        aside_label(ui, say!("workshop-board-help"));
    }

    fn buttons(&self, ui: &mut Ui, save: Message) -> Option<Action> {
        let is_valid = self.game.is_ok();
        let buttons = [
            (Action::Play, say!("workshop-play"), is_valid),
            (Action::Test, say!("menu-laboratory"), is_valid),
            (Action::Save, save, is_valid),
            (Action::Import, say!("import"), true),
            (Action::Export, say!("export"), is_valid),
            (Action::Close, say!("close"), true),
        ];
        button_row_enabled(ui, &buttons)
    }

    fn show_rule_checkboxes(&self, ui: &mut Ui, draft: &mut Draft) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let Record { variant, rules, .. } = &self.last_valid;
        let is_own = |(_, rule): &(_, RuleName)| rule.is_bridge() == variant.is_bridge();
        let mut last_group = Message::EMPTY;
        for (group, rule) in grouped().into_iter().filter(is_own) {
            if std::mem::replace(&mut last_group, group) != group {
                ui.label(ui.bold(group, 19.0).color(theme::GILT));
            }

            let mut is_checked = draft.rules.iter().any(|(name, _)| *name == rule);
            let explain = |ui: &mut Ui| _ = ui.label(ui.tr(rule.passage().map(|it| it.text)));
            if ui.checkbox(&mut is_checked, ui.tr(rule.title())).on_hover_ui(explain).changed() {
                draft.toggle(rule);
            }
            ui.indent(rule.as_str(), |ui| {
                ui.label(ui.italic(gist(rule), 15.0).color(theme::FADED));
                if is_checked {
                    set_options(ui, draft, rule, variant, rules);
                }
            });
        }
    }
}

fn set_options(ui: &mut Ui, draft: &mut Draft, rule: RuleName, variant: &Variant, rules: &Rules) {
    for (_, spec) in variant.option_specs(rules).into_iter().filter(|(name, _)| *name == rule) {
        if let Some(setting) = edit_option(ui, &spec) {
            draft.set(variant, rule, setting);
        }
    }
}
