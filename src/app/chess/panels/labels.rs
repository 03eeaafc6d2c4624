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
        scene::Lens,
        session::Stage,
        ui::{Canvas, Picture, tag, theme},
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
    lens: Lens<'w, 's>,
}

pub(super) fn show(
    mut canvas: Canvas,
    table: ChessTable,
    lens: Lens,
    pieces: Query<(&PieceEntity, &PieceLocation, &Transform, &Visibility)>,
) {
    let stand = *lens.stand();
    let overlay = Overlay { painter: canvas.context().layer_painter(LayerId::background()), lens };
    let (rules, view) = (table.rules(), table.view());
    overlay.name_piles(&table);
    overlay.show_forces(&table.signs(), view.position.board.occupied());

    for (own, spot, at, visibility) in &pieces {
        if !matches!(spot, PieceLocation::On(_) | PieceLocation::Racked)
            || visibility == Visibility::Hidden
        {
            continue;
        }
        // At its foot, where it cannot be taken for a mark on the square behind.
        let offset = stand.right() * 0.3 + stand.down() * 0.26;
        let Some(shoulder) = overlay.project(at.translation + offset * at.scale.x) else {
            continue;
        };
        for (badge, above) in rules.badges(view, own.0).into_iter().zip(0..) {
            overlay.pin(&mut canvas, badge, shoulder - Vec2::Y * 21.0 * above as f32);
        }
    }
}

impl Overlay<'_, '_> {
    fn project(&self, point: Vec3) -> Option<Pos2> {
        self.lens.project(self.painter.ctx(), point)
    }

    fn name_piles(&self, table: &ChessTable) {
        let (rules, view) = (table.rules(), table.view());
        let facing: Quat = layout::toward(table.facing());
        let write = |centre: Vec3, depth: f32, text: String| {
            if let Some(at) = self.project(centre + facing * Vec3::Z * (depth + 0.08)) {
                self.painter.text(at, Align2::CENTER_TOP, text, theme::italic(16.0), theme::CREAM);
            }
        };
        for (place, name) in [(Zone::Pile, say!("pile")), (Zone::Discards, say!("discards"))] {
            if rules.setup.has_cards() && table.stage() != Stage::Shuffling {
                write(
                    layout::stack(place, &rules.setup),
                    card::SIZE.y / 2.0 - 0.04,
                    format!("{name}: {}", view.count(place)),
                );
            }
        }
        for side in Side::ALL.into_iter().filter(|_| rules.setup.has_pockets) {
            let is_empty = rules.rack(&view.position, side).next().is_none();
            if let Some(at) = self.project(layout::pocket(side)).filter(|_| is_empty) {
                let text = say!("labels-s-pocket-is-empty", side = side.name());
                self.painter.text(
                    at,
                    Align2::CENTER_CENTER,
                    text,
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
                let text = if left == 1 {
                    word.as_str().into()
                } else {
                    format!("{left} {}s", word.as_str())
                };
                write(layout::chips(side, stack, &rules.setup), layout::CHIP_RADIUS, text);
            }
        }
    }

    /// Where a piece stands on its square, each lies along the near edge.
    fn show_forces(&self, signs: &[Sign], occupied: BitBoard) {
        let edge = |square: Square| {
            let down = if occupied.has(square) { 0.47 } else { 0.0 };
            self.project(layout::centre_of(square) + self.lens.stand().down() * down)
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
                        &say!("labels-force-total", total),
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
                            &say!("labels-white-white-black-black", white, black),
                            15.0,
                            theme::SUNKEN,
                        );
                    }
                }
                _ => {}
            }
        }
    }

    fn pin(&self, canvas: &mut Canvas, badge: Badge, at: Pos2) {
        match badge {
            Badge::TurnsLeft(turns) => tag(&self.painter, at, &turns.to_string(), 15.0, SICKLY),
            Badge::Progress { count, goal } => {
                tag(&self.painter, at, &format!("{count}/{goal}"), 13.0, theme::SUNKEN)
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
