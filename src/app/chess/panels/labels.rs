//! Words and figures that stay with things on the table: piles, chips, badges and totals.

use bevy::prelude::{Quat, Query, Transform, Vec3, Visibility};
use bevy_egui::{
    egui,
    egui::{Align2, Color32, LayerId, Painter, Pos2, Rect, Stroke, Vec2, vec2},
};

use crate::{
    app::{
        art::card,
        chess::{
            scene::{PieceEntity, PieceLocation, layout},
            table::ChessTable,
        },
        scene::Lens,
        session::Stage,
        ui::{Canvas, Picture, theme},
    },
    engine::chess::{Badge, Side, Sign, Zone},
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
    table.signs().into_iter().for_each(|sign| overlay.show_sums(sign));

    for (own, spot, at, visibility) in &pieces {
        if !matches!(spot, PieceLocation::On(_) | PieceLocation::Racked)
            || visibility == Visibility::Hidden
        {
            continue;
        }
        // In a crowd, a badge goes to the outside, where it hides nobody.
        let offset = match *spot {
            PieceLocation::On(square) if view.position.board.shared().has(square) => {
                let is_behind =
                    (at.translation - layout::centre_of(square)).dot(*stand.back()) < 0.0;
                if is_behind { Vec3::Y * 0.9 + stand.up() * 0.42 } else { stand.down() * 0.55 }
            }
            _ => Vec3::Y * 0.55 + stand.right() * 0.3,
        };
        let Some(shoulder) = overlay.project(at.translation + offset * at.scale) else { continue };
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
        for (place, name) in [(Zone::Pile, "Pile"), (Zone::Discards, "Discards")] {
            if rules.setup.has_cards() && table.stage() != Stage::Shuffling {
                write(
                    layout::stack(place, &rules.setup),
                    card::SIZE.y / 2.0,
                    format!("{name}: {}", view.count(place)),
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

    fn show_sums(&self, sign: Sign) {
        let square = |square| layout::centre_of(square);
        match sign {
            Sign::Total(side, to, total) if let Some(at) = self.project(square(to)) => {
                self.disc(at, 13.0, SIDE_COLOURS[side as usize], &total.to_string());
            }
            Sign::Contest([one, other], totals)
                if let Some(at) = self.project(square(one).midpoint(square(other))) =>
            {
                let at = at + vec2(0.0, 16.0);
                let verdict = ["<", "=", ">"][(totals[0].cmp(&totals[1]) as i8 + 1) as usize];
                self.plate(Rect::from_center_size(at, vec2(76.0, 32.0)), verdict, 19.0);
                for (side, offset) in [(0, -22.0), (1, 22.0)] {
                    self.disc(
                        at + vec2(offset, 0.0),
                        13.0,
                        SIDE_COLOURS[side],
                        &totals[side].to_string(),
                    );
                }
            }
            _ => {}
        }
    }

    fn pin(&self, canvas: &mut Canvas, badge: Badge, at: Pos2) {
        match badge {
            Badge::TurnsLeft(turns) => self.disc(at, 8.5, SICKLY, &turns.to_string()),
            Badge::Progress { count, goal } => {
                self.plate(
                    Rect::from_center_size(at, vec2(27.0, 16.0)),
                    &format!("{count}/{goal}"),
                    13.0,
                );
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

    fn plate(&self, rect: Rect, text: &str, size: f32) {
        let edge = Stroke::new(rect.height() / 20.0, theme::GILT);
        self.painter.rect(rect, rect.height() / 2.0, theme::SUNKEN, edge, egui::StrokeKind::Inside);
        self.painter.text(
            rect.center(),
            Align2::CENTER_CENTER,
            text,
            theme::bold(size),
            theme::CREAM,
        );
    }

    fn disc(&self, at: Pos2, radius: f32, fill: Color32, text: &str) {
        self.painter.circle(at, radius, fill, Stroke::new(1.5, theme::CREAM));
        self.painter.text(
            at,
            Align2::CENTER_CENTER,
            text,
            theme::bold(radius * 1.3 + 2.0),
            Color32::WHITE,
        );
    }
}
