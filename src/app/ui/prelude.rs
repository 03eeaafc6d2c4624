//! What most panels need: the session's prelude, egui, and our own widgets. `Rect` and `Vec2` are
//! Bevy's unless a file names egui's.

pub use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        self, Align, Align2, Color32, Context, FontId, Layout, Painter, Pos2, RichText, Sense,
        Stroke, Ui, UiBuilder, pos2, vec2,
    },
};

pub use super::{
    Canvas, Dialog, GamePanels, Layer, OpenDialog, Picture, ReadOut, TextField, Translate, aside,
    aside_label, button_pair, button_row, button_row_enabled, caption, choice_row, close_button,
    main_button, modal, panel, stepper, switch, theme, truncated,
};
pub use crate::app::session::prelude::*;
