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

use super::{choice::quick_win_warning, options::edit_option, rule_names::grouped};
use crate::{
    app::{
        session::VariantLibrary,
        ui::{
            Browse, Canvas, Field, Translate, aside, aside_label, button_row, button_row_enabled,
            caption, choice_row, rule_book, theme,
        },
    },
    engine::{
        chess::{Fen, Role, Side},
        storage::{Record, StorageError},
        variants::{Definition, RuleName, RuleOption, Rules, Variant},
    },
    language::{Language, Message, Text, ToText},
};

pub(super) const WIDTH: f32 = 1060.0;

pub struct Workshop {
    draft: Draft,
    /// The draft compiled, or why it cannot be.
    game: Result<Record, StorageError>,
    /// The last draft that compiled. Its rules and options are shown while there is a clash.
    last_valid: Record,
    warning: Option<Text>,
    brush: Brush,
    painter: Painter,
    /// Whether the middle column has the moves, and not the start.
    is_painting: bool,
}

/// What the player wants done with the draft.
pub enum WorkshopAction {
    Play(Box<Record>),
    Test(Box<Record>),
    Save(Definition),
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
        commands: &mut Commands,
    ) -> Option<WorkshopAction> {
        let mut draft = self.draft.clone();
        let (_, whole) = ui.allocate_space(vec2(
            ui.available_width(),
            (canvas.screen().height() - 175.0).clamp(330.0, 470.0),
        ));
        let (rules, rest) = whole.split_left_right_at_x(whole.left() + whole.width() * 0.38);
        let has_board = self.last_valid.rules.equipment().has_board;
        let (start, book) =
            rest.split_left_right_at_x(rest.left() + if has_board { 284.0 } else { 0.0 });
        let mut column = |name: Message, rect: egui::Rect, contents: &mut dyn FnMut(&mut Ui)| {
            let ui = &mut ui.new_child(
                egui::UiBuilder::new().id_salt(name).max_rect(rect.with_max_x(rect.right() - 12.0)),
            );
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
                choice_row(
                    ui,
                    &mut self.is_painting,
                    &[(false, say!("workshop-tab-start")), (true, say!("workshop-tab-moves"))],
                );
                match self.is_painting {
                    true => self.paint_moves(ui, canvas, &mut draft),
                    false => self.set_start(ui, canvas, clipboard, &mut draft),
                }
            });
        }
        column(say!("workshop-rule-book"), book, &mut |ui| {
            rule_book::passages(ui, canvas, &self.last_valid.rules, false)
        });

        let is_taken = library.is_taken(&draft.name);
        let status = match (&self.game, &self.warning) {
            (Err(fault), _) => RichText::new(ui.tr(fault.to_text().with_titles().as_sentence()))
                .color(theme::ALARM),
            (_, Some(warning)) => RichText::new(ui.tr(warning)).color(theme::ALARM),
            _ if is_taken => RichText::new(ui.tr(say!("workshop-name-taken"))).color(theme::GILT),
            _ => aside(ui.tr(say!("workshop-valid"))),
        };
        ui.add(egui::Label::new(status).truncate());
        let action = ui.horizontal_top(|ui| {
            Field { hint: say!("workshop-name-hint"), width: 280.0, longest: 60, suggestions: &[] }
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
            self.game.iter().for_each(|game| self.last_valid = game.clone());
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
        aside_label(ui, say!("workshop-board-help"));
    }

    fn paint_moves(&mut self, ui: &mut Ui, canvas: &mut Canvas, draft: &mut Draft) {
        let role = self.painter.role;
        if let Some(betza) = self.painter.show(ui, canvas, draft.move_of(role)) {
            draft.set_move(role, betza);
        }
    }

    fn buttons(
        &self,
        ui: &mut Ui,
        save: Message,
        commands: &mut Commands,
    ) -> Option<WorkshopAction> {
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
        let is_valid = self.game.is_ok();
        let buttons = [
            (Button::Play, say!("workshop-play"), is_valid),
            (Button::Test, say!("menu-laboratory"), is_valid),
            (Button::Save, save, is_valid),
            (Button::Import, say!("import"), true),
            (Button::Export, say!("export"), true),
            (Button::Close, say!("close"), true),
        ];
        match button_row_enabled(ui, &buttons)? {
            Button::Play => return game().map(WorkshopAction::Play),
            Button::Test => return game().map(WorkshopAction::Test),
            Button::Save => return Some(WorkshopAction::Save(self.draft.definition())),
            Button::Import => commands.queue(Browse::ImportVariants),
            Button::Export => commands.queue(Browse::ExportVariants),
            Button::Close => return Some(WorkshopAction::Close),
        }
        None
    }

    fn show_rule_checkboxes(&self, ui: &mut Ui, draft: &mut Draft) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let Record { variant, rules, .. } = &self.last_valid;
        let mut last_group = Message::EMPTY;
        for (group, rule) in
            grouped().into_iter().filter(|(_, rule)| rule.is_bridge() == variant.is_bridge())
        {
            if std::mem::replace(&mut last_group, group) != group {
                ui.label(RichText::new(ui.tr(group)).font(theme::bold(19.0)).color(theme::GILT));
            }
            let passage = ui.tr(rule.passage().map(|passage| passage.text));
            let mut is_checked = draft.rules.iter().any(|(name, _)| *name == rule);
            let explain = |ui: &mut Ui| _ = ui.label(&passage);
            if ui.checkbox(&mut is_checked, ui.tr(rule.title())).on_hover_ui(explain).changed() {
                draft.toggle(rule);
            }
            ui.indent(rule.as_str(), |ui| {
                ui.label(aside(first_sentences(&passage)).font(theme::italic(15.0)));
                if is_checked {
                    set_options(ui, draft, rule, variant, rules);
                }
            });
        }
    }
}

/// The shortest run of whole sentences that is long enough to serve as a summary.
fn first_sentences(passage: &str) -> &str {
    const FEWEST_BYTES: usize = 25;
    let mut ends = passage.match_indices(". ").map(|(place, stop)| place + stop.len());
    &passage[..ends.find(|&end| end >= FEWEST_BYTES).unwrap_or(passage.len())]
}

fn set_options(ui: &mut Ui, draft: &mut Draft, rule: RuleName, variant: &Variant, rules: &Rules) {
    for (_, spec) in variant.option_specs(rules).into_iter().filter(|(name, _)| *name == rule) {
        let edited = edit_option(ui, &spec);
        if edited != spec.current {
            draft.set(
                variant,
                rule,
                RuleOption { option: spec.option.into(), value: edited.value() },
            );
        }
    }
}
