//! What the big screen adds for the room: the line of commentary, the winning chances, and the
//! audience's reactions.

use bevy_egui::egui::{LayerId, Order, Rect, accesskit::Live};

use super::{fitted, prelude::*, shortened, tag};
use crate::evening::Role;

const CHEER_SIZE: f32 = 84.0;

pub(super) fn plugin(app: &mut App) {
    let panels = (show_line.in_set(Layer::Screen), show_cheers.in_set(Layer::Overlay));
    app.add_systems(EguiPrimaryContextPass, panels.run_if(in_state(Screen::Game)));
}

fn show_line(mut canvas: Canvas, current: If<Res<CurrentGame>>, phones: Res<Phones>) {
    let strip = canvas.regions().commentary;
    if !strip.is_positive() {
        return;
    }
    let evening = phones.evening().filter(|_| current.is_of_evening);
    super::cover(&canvas.context(), "commentary", strip, |ui| {
        if !current.commentary.is_empty() {
            ui.painter().rect_filled(strip, 0.0, theme::SUNKEN.gamma_multiply(0.94));
        }
        let line =
            fitted(ui, &current.commentary, FontId::proportional(21.0), strip.width() - 24.0);
        let label = ui.centered_and_justified(|ui| truncated(ui, line.color(theme::CREAM))).inner;
        ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
        if let Some(chance) = evening.and_then(|it| it.aside(Role::Screen).winning_chance) {
            let bar = strip.with_min_y(strip.bottom() - 5.0);
            ui.painter().rect_filled(bar, 0.0, Color32::BLACK);
            ui.painter().rect_filled(bar.split_left_right_at_fraction(chance).0, 0.0, theme::CREAM);
        }
    });
}

/// They rise at the right edge of the table, where they cover no square.
fn show_cheers(mut canvas: Canvas, phones: Res<Phones>, settings: Res<Settings>) {
    let Some(evening) = phones.evening() else { return };
    let (context, table) = (canvas.context(), canvas.regions().table);
    for (cheer, age) in evening.cheers() {
        let mut painter = context.layer_painter(LayerId::new(Order::Foreground, "cheers".into()));
        let [lane, place] = [cheer.guest % 3, cheer.guest / 3 % 3].map(|it| it as f32);
        let rise = if settings.reduces_motion { place * 0.4 } else { age + place * 0.1 };
        let foot = table.right_bottom() - vec2(60.0 + 62.0 * lane, 80.0);
        let centre = foot - vec2(0.0, 0.55 * table.height() * rise);
        painter.set_opacity((4.0 * (1.0 - age)).min(1.0));
        let texture = canvas.texture(Picture::Reaction(cheer.reaction), CHEER_SIZE);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        let square = Rect::from_center_size(centre, vec2(CHEER_SIZE, CHEER_SIZE));
        painter.image(texture, square, whole, Color32::WHITE);
        let name = shortened(evening.name(cheer.guest));
        tag(&painter, square.center_bottom() + vec2(0.0, 8.0), name, 17.0, theme::WOOD);
        context.request_repaint();
    }
}
