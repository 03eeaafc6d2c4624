//! Dark wood, cream and gilt, in a book face.

use std::sync::Arc;

use bevy_egui::{
    EguiContext,
    egui::{CornerRadius, FontData, FontDefinitions, FontFamily, TextStyle},
};

use super::prelude::*;
use crate::app::art::{
    grain::{Wood, painted},
    svg,
};

pub const WOOD: Color32 = Color32::from_rgb(33, 23, 18);
pub const RAISED: Color32 = Color32::from_rgb(58, 41, 30);
pub const SUNKEN: Color32 = Color32::from_rgb(23, 16, 12);
pub const CREAM: Color32 = Color32::from_rgb(243, 232, 208);
pub const FADED: Color32 = Color32::from_rgb(178, 160, 132);
pub const GILT: Color32 = Color32::from_rgb(221, 184, 106);
pub const TARNISH: Color32 = Color32::from_rgb(108, 83, 48);
pub const WALNUT: Color32 = Color32::from_rgb(150, 106, 68);
pub const MAPLE: Color32 = Color32::from_rgb(214, 186, 140);
pub const VULNERABLE: Color32 = Color32::from_rgb(200, 44, 44);
pub const REFUSED: Color32 = Color32::from_rgb(104, 30, 26);
pub const CURSOR: Color32 = Color32::from_rgb(130, 220, 255);
pub const ALARM: Color32 = Color32::from_rgb(255, 150, 125);

/// The size of window for which the panels are laid out. A larger one scales them up.
const DESIGN_SIZE: egui::Vec2 = vec2(1180.0, 720.0);

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn italic(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("italic".into()))
}

/// The background of a chart or a list.
pub fn sunken_frame() -> egui::Frame {
    egui::Frame::new().fill(SUNKEN).corner_radius(4).inner_margin(4)
}

/// A panel is of the table's own wood, stained dark, with a line of brass let into it.
pub fn paint_panel(painter: &Painter, rect: egui::Rect) {
    const SIZE: usize = 256;
    const POINTS_A_TILE: f32 = 520.0;
    let context = painter.ctx();
    let veneer = context.data(|data| data.get_temp::<egui::TextureHandle>(egui::Id::NULL));
    let veneer = veneer.unwrap_or_else(|| {
        let wood = painted(SIZE as u32, |uv| Wood::STAINED.at(uv * Vec2::new(3.0, 4.0)));
        let image = egui::ColorImage::from_rgba_premultiplied([SIZE; 2], wood.data());
        let veneer =
            context.load_texture("veneer", image, egui::TextureOptions::LINEAR_MIRRORED_REPEAT);
        context.data_mut(|data| data.insert_temp(egui::Id::NULL, veneer.clone()));
        veneer
    });
    painter.image(veneer.id(), rect, rect / POINTS_A_TILE, Color32::WHITE);
    for (inset, colour) in [(0.0, Color32::from_rgb(12, 8, 6)), (2.0, TARNISH)] {
        let line = Stroke::new(1.0, colour);
        painter.rect_stroke(rect.shrink(inset), inset, line, egui::StrokeKind::Inside);
    }
}

pub(super) fn install(
    context: Single<(&mut EguiContext, &Camera)>,
    settings: Res<Settings>,
    mut is_done: Local<bool>,
) {
    let (mut context, camera) = context.into_inner();
    let context = context.get_mut();
    if let Some(size) = camera.logical_target_size() {
        let fit = (size.x / DESIGN_SIZE.x).min(size.y / DESIGN_SIZE.y);
        // In steps, since every new scale draws all the glyphs again.
        let zoom = ((fit * 8.0).round() / 8.0).max(0.5);
        context.set_zoom_factor(zoom * f32::from(settings.scale) / 100.0);
    }
    if !std::mem::replace(&mut *is_done, true) {
        context.set_fonts(fonts());
        context.set_theme(egui::Theme::Dark);
        context.all_styles_mut(style);
        context.options_mut(|options| {
            options.zoom_with_keyboard = false;
            // A slow click is still a click, and on a slow adapter every click is slow.
            options.input_options.max_click_duration = f64::INFINITY;
        });
    }
}

/// Fonts take effect in the pass after the one that sets them.
pub(super) fn is_installed(mut passes: Local<u8>) -> bool {
    *passes = passes.saturating_add(1);
    *passes > 1
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let families = [FontFamily::Proportional, bold(0.0).family, italic(0.0).family];
    for (family, bytes) in families.into_iter().zip(svg::fonts()) {
        let name = format!("serif {family}");
        fonts.font_data.insert(name.clone(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(family, [name].into_iter().chain(fallbacks.clone()).collect());
    }
    fonts
}

fn style(style: &mut egui::Style) {
    let text = FontId::proportional;
    style.text_styles.extend([
        (TextStyle::Body, text(17.0)),
        (TextStyle::Button, text(17.0)),
        (TextStyle::Small, text(14.0)),
        (TextStyle::Heading, bold(26.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.15;
    style.spacing.item_spacing = vec2(8.0, 7.0);
    style.spacing.button_padding = vec2(12.0, 5.0);
    style.spacing.icon_width = 18.0;
    style.spacing.icon_width_inner = 11.0;
    style.spacing.scroll = egui::style::ScrollStyle::solid();

    let visuals = &mut style.visuals;
    visuals.window_fill = WOOD;
    visuals.window_stroke = Stroke::new(1.0, TARNISH);
    visuals.extreme_bg_color = SUNKEN;
    visuals.faint_bg_color = Color32::from_rgb(42, 30, 23);
    visuals.selection.bg_fill = TARNISH;
    visuals.selection.stroke = Stroke::new(1.0, CREAM);
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    let widgets = &mut visuals.widgets;
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, WOOD, TARNISH),
        (&mut widgets.inactive, RAISED, TARNISH),
        (&mut widgets.hovered, Color32::from_rgb(84, 60, 40), GILT),
        (&mut widgets.active, TARNISH, GILT),
        (&mut widgets.open, RAISED, GILT),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.expansion) = (fill, fill, 0.0);
        (widget.bg_stroke, widget.fg_stroke) = (Stroke::new(1.0, edge), Stroke::new(1.5, CREAM));
        widget.corner_radius = CornerRadius::same(4);
    }
}
