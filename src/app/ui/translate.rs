//! Where text becomes words: as a panel draws it, in the window's language.

use bevy_egui::egui::{Id, Response, WidgetInfo, WidgetType};

use super::prelude::*;
use crate::app::session::WindowLanguage;

pub trait Translate {
    fn language(&self) -> Language;

    fn tr(&self, text: impl ToText) -> String {
        self.language().format(&text)
    }

    fn rich(&self, text: impl ToText) -> RichText {
        self.tr(text).into()
    }

    fn bold(&self, text: impl ToText, size: f32) -> RichText {
        self.rich(text).font(theme::bold(size))
    }

    fn italic(&self, text: impl ToText, size: f32) -> RichText {
        self.rich(text).font(theme::italic(size))
    }
}

/// Puts the language in egui's memory. It must run before any panel is drawn.
pub(super) fn store_language(mut canvas: Canvas, language: Res<WindowLanguage>) {
    canvas.context().data_mut(|data| data.insert_temp(Id::NULL, language.0));
}

impl Translate for Context {
    fn language(&self) -> Language {
        self.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }
}

impl Translate for Ui {
    fn language(&self) -> Language {
        self.ctx().language()
    }
}

impl Translate for Painter {
    fn language(&self) -> Language {
        self.ctx().language()
    }
}

pub trait ReadOut {
    /// What a screen reader calls a widget that has no words of its own.
    fn read_out_as(&self, kind: WidgetType, name: impl ToText);
}

impl ReadOut for Response {
    fn read_out_as(&self, kind: WidgetType, name: impl ToText) {
        let (name, is_enabled) = (self.ctx.tr(name), self.enabled());
        #[expect(clippy::disallowed_methods, reason = "the name has been translated")]
        self.widget_info(|| WidgetInfo::labeled(kind, is_enabled, &name));
    }
}
