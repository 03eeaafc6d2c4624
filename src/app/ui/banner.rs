//! The strip above the table: a headline, what to do now, and the buttons that do it.

use bevy_egui::egui::{TextFormat, accesskit::Live, text::LayoutJob};

use super::{prelude::*, prompt_for_device};
use crate::{app::session::Perform, presenter::Button};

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
        canvas.leave_free(regions.table.with_min_x(regions.door.right()).shrink(4.0));
        panel(&context, "banner", regions.banner, vec2(14.0, 6.0), |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                show_buttons(ui, &self.buttons, commands);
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
        let mut galleys = [21.0, 18.5, 16.5, 15.0].into_iter().map(wrapped);
        let prompt = galleys.find(|it| it.size().y <= ROOM).unwrap_or_else(|| wrapped(14.0));
        ui.add_space(((ROOM - prompt.size().y) / 2.0 - 2.0).max(0.0));
        let format = TextFormat::simple(theme::bold(25.0), theme::GILT);
        let mut headline = LayoutJob::single_section(ui.tr(&self.headline), format);
        let aside = TextFormat::simple(theme::italic(18.0), theme::MAPLE);
        headline.append(&ui.tr(&self.aside), 18.0, TextFormat { valign: Align::Center, ..aside });
        // A screen reader speaks these whenever they change.
        for label in [truncated(ui, headline), ui.label(prompt)] {
            ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
        }
    }
}

pub struct BannerButton {
    text: Text,
    press: Box<dyn Fn(&mut Commands)>,
    pub is_main: bool,
    pub is_down: bool,
}

impl BannerButton {
    pub fn new(text: impl Into<Text>, press: impl Fn(&mut Commands) + 'static) -> Self {
        Self { text: text.into(), press: Box::new(press), is_main: false, is_down: false }
    }

    pub fn plain<E: Event<Trigger<'static>: Default> + Clone>(
        text: impl Into<Text>,
        event: E,
    ) -> Self {
        Self::new(text, move |commands| commands.trigger(event.clone()))
    }

    /// A primary button.
    pub fn main<E: Event<Trigger<'static>: Default> + Clone>(
        text: impl Into<Text>,
        event: E,
    ) -> Self {
        Self { is_main: true, ..Self::plain(text, event) }
    }

    pub fn of<G: TableGame>(Button { label, intent, is_main, is_down, .. }: Button<G>) -> Self {
        let press = move |commands: &mut Commands| commands.trigger(Perform(intent.clone()));
        Self { is_main, is_down, ..Self::new(label, press) }
    }
}

/// From right to left: the main ones, and then the others, two to a column.
fn show_buttons(ui: &mut Ui, buttons: &[BannerButton], commands: &mut Commands) {
    let (main, others): (Vec<_>, Vec<_>) = buttons.iter().partition(|button| button.is_main);
    for button in main.iter().rev() {
        if main_button(ui, &button.text).clicked() {
            (button.press)(commands);
        }
    }
    for column in others.chunks(2) {
        let width = |button: &&BannerButton| {
            let font = FontId::proportional(17.0);
            ui.painter().layout_no_wrap(ui.tr(&button.text), font, Color32::WHITE).size().x
        };
        let width = column.iter().map(width).fold(82.0, f32::max) + 28.0;
        let (height, each) = if column.len() == 1 { (40.0, 40.0) } else { (69.0, 31.0) };
        let layout = Layout::top_down(Align::Center);
        ui.allocate_ui_with_layout(vec2(width, height), layout, |ui| {
            for button in column {
                let widget = egui::Button::new(ui.tr(&button.text)).selected(button.is_down);
                if ui.add_sized([width, each], widget).clicked() {
                    (button.press)(commands);
                }
            }
        });
    }
}
