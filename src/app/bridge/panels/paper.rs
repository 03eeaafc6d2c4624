//! Whatever is written on paper: cream, with ink, and each suit in its colour.

use bevy_egui::egui::{TextFormat, text::LayoutJob};

use crate::{
    app::{bridge::BridgeTable, ui::prelude::*},
    drawings::playing_card,
    engine::bridge::Suit,
};

pub const PAPER: Color32 = Color32::from_rgb(246, 238, 219);
pub const INK: Color32 = Color32::from_rgb(42, 29, 20);
pub const PENCIL: Color32 = Color32::from_rgb(116, 98, 76);
pub const RULE: Color32 = Color32::from_rgb(196, 178, 142);

#[derive(Clone, Copy)]
pub struct Pen {
    has_four_colours: bool,
    language: Language,
}

impl Pen {
    pub fn new(table: &BridgeTable, screen: &impl Translate) -> Self {
        Self { has_four_colours: table.settings.has_four_colours, language: screen.language() }
    }

    pub fn write(self, text: impl ToText, font: FontId, colour: Color32) -> LayoutJob {
        let (mut job, text) = (LayoutJob::default(), self.language.format(&text));
        for run in text.split_inclusive(['♣', '♦', '♥', '♠']) {
            let suit =
                run.chars().last().filter(|symbol| !symbol.is_ascii()).and_then(Suit::from_letter);
            let (words, symbol) =
                run.split_at(run.len() - suit.map_or(0, |suit| suit.symbol().len_utf8()));
            job.append(words, 0.0, TextFormat::simple(font.clone(), colour));
            if let Some(suit) = suit {
                let [red, green, blue] = playing_card::colour(suit, self.has_four_colours);
                let format = TextFormat::simple(font.clone(), Color32::from_rgb(red, green, blue));
                job.append(symbol, 1.0, TextFormat { valign: egui::Align::Center, ..format });
            }
        }
        job
    }

    pub fn plain(self, text: impl ToText) -> LayoutJob {
        self.write(text, FontId::proportional(17.0), INK)
    }

    pub fn bold(self, text: impl ToText, size: f32) -> LayoutJob {
        self.write(text, theme::bold(size), INK)
    }

    pub fn italic(self, text: impl ToText, size: f32) -> LayoutJob {
        self.write(text, theme::italic(size), PENCIL)
    }

    /// Like [`Self::italic`], but with no colours for the suits.
    pub fn remark(self, text: impl ToText, size: f32) -> RichText {
        RichText::new(self.language.format(&text)).font(theme::italic(size)).color(PENCIL)
    }
}

pub fn sheet<R>(ui: &mut Ui, margin: i8, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = egui::Frame::new()
        .fill(PAPER)
        .corner_radius(5)
        .inner_margin(margin)
        .stroke(Stroke::new(1.0, theme::TARNISH));
    let styled = |ui: &mut Ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        let states = [
            (&mut widgets.noninteractive, PAPER),
            (&mut widgets.inactive, Color32::from_rgb(255, 252, 243)),
            (&mut widgets.hovered, Color32::from_rgb(250, 226, 160)),
            (&mut widgets.active, theme::GILT),
        ];
        for (widget, fill) in states {
            (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke.color, widget.fg_stroke.color) =
                (fill, fill, RULE, INK);
        }
        contents(ui)
    };
    frame.show(ui, styled).inner
}

/// A sheet that lies in the middle of the table.
pub fn on_table(context: &Context, id: &str, centre: Pos2, contents: impl FnOnce(&mut Ui)) {
    let area =
        egui::Area::new(id.to_owned().into()).pivot(egui::Align2::CENTER_CENTER).fade_in(false);
    area.fixed_pos(centre).show(context, |ui| sheet(ui, 10, contents));
}
