//! Words and figures that stay with things on the table: piles, chips, badges and totals.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, LayerId, Painter, Pos2, Rect, Vec2, vec2};

use crate::{
    app::{
        art::card,
        chess::{
            scene::{PieceEntity, PieceLocation, layout},
            table::ChessTable,
        },
        scene::Projector,
        session::Stage,
        ui::{Canvas, Picture, Translate, tag, theme},
    },
    engine::{
        chess::{Badge, BitBoard, Side, Sign, Square, Zone},
        game::Named,
    },
};

/// As the arrows of each side's orders are coloured.
const SIDE_COLOURS: [Color32; Side::NUM] =
    [Color32::from_rgb(20, 96, 210), Color32::from_rgb(176, 16, 52)];
const SICKLY: Color32 = Color32::from_rgb(78, 110, 16);

struct Overlay<'w, 's> {
    painter: Painter,
    projector: Projector<'w, 's>,
}

pub(super) fn show(
    mut canvas: Canvas,
    table: ChessTable,
    projector: Projector,
    pieces: Query<(&PieceEntity, &PieceLocation, &Transform, &Visibility)>,
) {
    let camera_transform = *projector.camera_transform();
    let overlay =
        Overlay { painter: canvas.context().layer_painter(LayerId::background()), projector };
    let (rules, view) = (table.rules(), table.view());
    overlay.label_piles(&table);
    overlay.show_forces(&table.signs(), view.position.board.occupied());

    for (own, spot, at, visibility) in &pieces {
        if !matches!(spot, PieceLocation::On(_) | PieceLocation::Racked)
            || visibility == Visibility::Hidden
        {
            continue;
        }
        // At its foot, where it cannot be taken for a mark on the square behind.
        let offset = camera_transform.right() * 0.3 + camera_transform.down() * 0.26;
        let Some(anchor) = overlay.project(at.translation + offset * at.scale.x) else {
            continue;
        };
        for (badge, above) in rules.badges(view, own.0).into_iter().zip(0..) {
            overlay.show_badge(&mut canvas, badge, anchor - Vec2::Y * 21.0 * above as f32);
        }
    }
}

impl Overlay<'_, '_> {
    fn project(&self, point: Vec3) -> Option<Pos2> {
        self.projector.project(self.painter.ctx(), point)
    }

    fn label_piles(&self, table: &ChessTable) {
        let (rules, view) = (table.rules(), table.view());
        let facing: Quat = layout::toward(table.facing());
        let write = |centre: Vec3, depth: f32, text: String| {
            if let Some(at) = self.project(centre + facing * Vec3::Z * (depth + 0.08)) {
                self.painter.text(at, Align2::CENTER_TOP, text, theme::italic(16.0), theme::CREAM);
            }
        };
        for (place, name) in
            [(Zone::Pile, say!("label-pile")), (Zone::Discards, say!("label-discards"))]
        {
            if rules.setup.has_cards() && table.stage() != Stage::Interlude {
                write(
                    layout::stack(place, &rules.setup),
                    card::SIZE.y / 2.0 - 0.04,
                    self.painter.tr(text!(name, ": ", view.count(place))),
                );
            }
        }
        for side in Side::ALL.into_iter().filter(|_| rules.setup.has_pockets) {
            let is_empty = rules.rack(&view.position, side).next().is_none();
            if let Some(at) = self.project(layout::pocket(side)).filter(|_| is_empty) {
                let text = say!("label-empty-pocket", side = side.name());
                self.painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    self.painter.tr(text),
                    theme::italic(16.0),
                    theme::FADED,
                );
            }
        }
        for side in Side::ALL {
            let stacks = rules
                .tokens(view, side)
                .into_iter()
                .filter_map(|token| Some((token.word, token.left?)));
            for (stack, (word, left)) in stacks.enumerate().filter(|(_, (_, left))| *left > 0) {
                let text =
                    self.painter.tr(say!("label-chips", token = word.as_str(), count = left));
                write(layout::chips(side, stack, &rules.setup), layout::CHIP_RADIUS, text);
            }
        }
    }

    /// Blitz's totals. On an occupied square, the label moves to the near edge.
    fn show_forces(&self, signs: &[Sign], occupied: BitBoard) {
        let edge = |square: Square| {
            let down = if occupied.has(square) { 0.47 } else { 0.0 };
            self.project(
                layout::centre_of(square) + self.projector.camera_transform().down() * down,
            )
        };
        let is_contested = |square| {
            signs
                .iter()
                .any(|sign| matches!(sign, Sign::Contest(squares, _) if squares.contains(&square)))
        };
        for &sign in signs {
            match sign {
                Sign::Total(side, to, total)
                    if !is_contested(to)
                        && let Some(at) = edge(to) =>
                {
                    tag(
                        &self.painter,
                        at,
                        say!("label-force", total),
                        14.0,
                        SIDE_COLOURS[side as usize],
                    );
                }
                Sign::Contest(squares, [white, black]) => {
                    let feet = squares.into_iter().filter_map(edge);
                    if let Some(at) = feet.max_by(|a, b| a.y.total_cmp(&b.y)) {
                        tag(
                            &self.painter,
                            at + vec2(0.0, 4.0),
                            say!("label-both-sides", white, black),
                            15.0,
                            theme::SUNKEN,
                        );
                    }
                }
                _ => {}
            }
        }
    }

    fn show_badge(&self, canvas: &mut Canvas, badge: Badge, at: Pos2) {
        match badge {
            Badge::TurnsLeft(turns) => tag(&self.painter, at, turns, 15.0, SICKLY),
            Badge::Progress { count, goal } => {
                tag(&self.painter, at, format!("{count}/{goal}"), 13.0, theme::SUNKEN)
            }
            Badge::Free => {
                let (whole, size) = (Rect::from_min_max(Pos2::ZERO, egui::pos2(1.0, 1.0)), 22.0);
                let wings = canvas.texture(Picture::Token("wings"), size);
                self.painter.image(
                    wings,
                    Rect::from_center_size(at, Vec2::splat(size)),
                    whole,
                    Color32::WHITE,
                );
            }
        }
    }
}
