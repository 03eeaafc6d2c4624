//! The strip above the table: a headline, what to do now, and the buttons that do it.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align, Color32, FontId, Layout, TextFormat, Ui, text::LayoutJob, vec2,
};

use super::{
    BannerButton, Canvas, Picture, Translate, banner_buttons, device::prompt_for_device, theme,
    widgets::panel,
};
use crate::language::Text;

#[derive(Default)]
pub(super) struct Banner {
    pub emblem: Option<Picture>,
    pub headline: Text,
    /// How the game stands, beside the headline.
    pub aside: Text,
    /// It comes before the prompt, in a colour of its own.
    pub notice: Option<(Text, Color32)>,
    pub prompt: Text,
    pub buttons: Vec<BannerButton>,
}

impl Banner {
    /// `beside_buttons` draws from right to left.
    pub fn show(
        self,
        canvas: &mut Canvas,
        commands: &mut Commands,
        beside_buttons: impl FnOnce(&mut Ui, &mut Canvas),
    ) {
        let (context, regions) = (canvas.context(), canvas.regions());
        canvas.leave_free(regions.table.shrink(4.0));
        panel(&context, "banner", regions.banner, vec2(14.0, 6.0), |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                banner_buttons::show(ui, &self.buttons, commands);
                beside_buttons(ui, canvas);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    if let Some(emblem) = self.emblem.clone() {
                        // On a square of the board, where either side stands out.
                        let square =
                            egui::Frame::new().fill(theme::WALNUT).corner_radius(6).inner_margin(4);
                        square.show(ui, |ui| ui.add(canvas.image(emblem, 54.0)));
                    }
                    ui.vertical(|ui| self.show_words(ui));
                });
            });
        });
    }

    /// A long prompt is set smaller and on more lines, since the banner keeps its height.
    fn show_words(&self, ui: &mut Ui) {
        const ROOM: f32 = 44.0;
        ui.spacing_mut().item_spacing.y = 0.0;
        let parts = self.notice.iter().cloned().chain([(self.prompt.clone(), theme::CREAM)]);
        let parts: Vec<_> = parts
            .map(|(text, colour)| (prompt_for_device(ui.ctx(), &text) + " ", colour))
            .collect();
        let wrapped = |size: f32| {
            let mut job = LayoutJob::default();
            job.wrap.max_width = ui.available_width();
            for (text, colour) in &parts {
                job.append(text, 0.0, TextFormat::simple(FontId::proportional(size), *colour));
            }
            ui.painter().layout_job(job)
        };
        let fitting = [21.0, 18.5, 16.5, 15.0]
            .into_iter()
            .map(wrapped)
            .find(|galley| galley.size().y <= ROOM);
        let prompt = fitting.unwrap_or_else(|| wrapped(13.0));
        ui.add_space(((ROOM - prompt.size().y) / 2.0 - 2.0).max(0.0));
        let mut headline = LayoutJob::single_section(
            ui.tr(&self.headline),
            TextFormat::simple(theme::bold(25.0), theme::GILT),
        );
        let aside = TextFormat {
            valign: Align::Center,
            ..TextFormat::simple(theme::italic(18.0), theme::MAPLE)
        };
        headline.append(&ui.tr(&self.aside), 18.0, aside);
        ui.add(egui::Label::new(headline).truncate());
        ui.label(prompt);
    }
}
