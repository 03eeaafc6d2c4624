//! Choosing the dice: by notation, one by one, or by name.

use bevy_egui::egui::text::LayoutJob;

use super::{OpenTray, banner::colour};
use crate::{
    app::ui::prelude::*,
    drawings::dyes::Dye,
    engine::dice::{Kind, Set, SetError},
};

#[derive(Default)]
pub(super) struct SetEditor {
    /// The set that `typed` began from.
    shown: String,
    typed: String,
    /// The error in `typed`, with its position if it has one.
    mistake: Option<(Text, Option<SetError>)>,
    name: String,
}

impl SetEditor {
    /// Returns whether the dice are to be thrown at once.
    pub fn show_notation(&mut self, ui: &mut Ui, dice: &mut OpenTray) -> bool {
        let set = dice.set.to_string();
        if self.shown != set || ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            (self.typed, self.shown, self.mistake) = (set.clone(), set, None);
        }
        let field = TextField::new(say!("tray-notation-hint"), ui.available_width(), 200);
        let is_left = field.show(ui, &mut self.typed);
        if is_left && self.typed == self.shown {
            self.mistake = None;
        } else if is_left {
            self.mistake = open(&self.typed).map(|typed| *dice = typed).err();
        }
        if let Some((words, error)) = &self.mistake {
            error.iter().for_each(|error| _ = ui.label(marked(error)));
            ui.label(ui.rich(words).size(15.0).color(theme::ALARM));
        }
        is_left && self.mistake.is_none() && ui.input(|input| input.key_pressed(egui::Key::Enter))
    }

    pub fn show_names(&mut self, ui: &mut Ui, dice: &mut OpenTray, settings: &mut Settings) {
        caption(ui, say!("tray-saved-sets-title"));
        settings.named_dice.retain(|name, set| {
            let row = |ui: &mut Ui| {
                let button = egui::Button::new(name)
                    .right_text(RichText::new(&*set).color(theme::FADED))
                    .truncate();
                let choose = ui.add_sized([ui.available_width() - 40.0, 28.0], button);
                choose.read_out_as(egui::WidgetType::Button, name);
                if choose.clicked() {
                    self.mistake = open(set).map(|named| *dice = named).err();
                }
                !ui.button("×").on_hover_text(ui.tr(say!("tray-set-delete", name))).clicked()
            };
            ui.horizontal(row).inner
        });
        ui.horizontal_top(|ui| {
            let field = TextField::new(say!("tray-set-name-hint"), ui.available_width() - 72.0, 24);
            let is_entered = field.show(ui, &mut self.name)
                && ui.input(|input| input.key_pressed(egui::Key::Enter));
            let name = self.name.trim();
            let keep = [((), say!("tray-set-save"), !name.is_empty())];
            if button_row_enabled(ui, &keep).is_some() || is_entered && !name.is_empty() {
                settings.named_dice.insert(name.into(), dice.set.to_string());
                self.name.clear();
            }
        });
    }
}

fn open(text: &str) -> Result<OpenTray, (Text, Option<SetError>)> {
    let set = text.parse().map_err(|error: SetError| (error.fault.as_sentence(), Some(error)))?;
    OpenTray::new(set, true).map_err(|error| (error.as_sentence(), None))
}

/// What was typed, with the character at fault picked out.
fn marked(error: &SetError) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (place, symbol) in (1..).zip(error.text.chars().chain([' '])) {
        let mut format = egui::TextFormat::simple(theme::bold(18.0), theme::CREAM);
        if place == error.place {
            (format.color, format.background) = (theme::SUNKEN, theme::ALARM);
        }
        job.append(&symbol.to_string(), 0.0, format);
    }
    job
}

pub(super) fn show_counts(ui: &mut Ui, dice: &mut OpenTray) {
    let (mut set, mut is_numbered) = (dice.set.clone(), dice.is_numbered);
    for pair in Vec::from_iter(Kind::all()).chunks(2) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            pair.iter().for_each(|&kind| show_count(ui, &mut set, kind));
        });
    }
    let faces = |ui: &mut Ui| switch(ui, &mut is_numbered, say!("heraldic"), say!("numbered"));
    let faces = ui.add_enabled_ui(set.may_be_heraldic(), faces).response;
    faces.on_disabled_hover_text(ui.tr(say!("tray-heraldic-unavailable")));
    if let Ok(changed) = OpenTray::new(set, is_numbered) {
        *dice = changed;
    }
}

fn show_count(ui: &mut Ui, set: &mut Set, kind: Kind) {
    let (name, count) = (kind.to_string(), set.count(kind));
    let label = ui.bold(&name, 16.0).color(egui::Color32::WHITE);
    let (plate, _) = ui.allocate_exact_size(egui::vec2(33.0, 26.0), egui::Sense::hover());
    ui.painter().rect_filled(
        plate,
        4.0,
        colour(kind.dice().next().map_or(Dye::Slate, Dye::of_shape)),
    );
    ui.put(plate, egui::Label::new(label));
    let [fewer, more] = [-1, 1].map(|step| set.stepped(kind, step));
    let range = count - usize::from(fewer.is_some())..=count + usize::from(more.is_some());
    let wanted = stepper(ui, name, count, 30.0, count, range);
    if let Some(changed) = if wanted < count { fewer } else { more.filter(|_| wanted > count) } {
        *set = changed;
    }
}
