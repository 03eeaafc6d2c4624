//! Words and figures that stay with things on the table: piles, chips, badges and totals.

use bevy_egui::egui::{Rect, Vec2};

use crate::{
    app::{
        art::card,
        chess::{prelude::*, scene::Announced},
        ui::{labels::note, tag},
    },
    engine::chess::{Badge, BitBoard},
};

/// As the arrows of each side's orders are coloured.
const SIDE_COLOURS: [Color32; Side::NUM] =
    [Color32::from_rgb(20, 96, 210), Color32::from_rgb(176, 16, 52)];
const SICKLY: Color32 = Color32::from_rgb(78, 110, 16);

pub(super) fn show(
    mut canvas: Canvas,
    table: ChessTable,
    projector: Projector,
    pieces: Query<(&PieceEntity, &PieceLocation, &Transform, &Visibility)>,
    news: Query<&Announced>,
) {
    let camera = *projector.camera_transform();
    let painter = TablePainter::new(&canvas.context(), projector);
    label_piles(&painter, &table);
    // A contest's totals come with its caption.
    let is_due = |sign: &Sign| match *sign {
        Sign::Contest(squares, _) => {
            let [a, b] = squares.map(layout::centre_of);
            news.iter().all(|it| it.age >= 0.0 || it.at != a.midpoint(b))
        }
        _ => true,
    };
    show_forces(&painter, &table.signs(), is_due, table.position().board.occupied());

    // At a piece's foot, where it cannot be taken for a mark on the square behind.
    let offset = camera.right() * 0.3 + camera.down() * 0.26;
    for (own, location, at, visibility) in &pieces {
        if matches!(location, PieceLocation::On(_) | PieceLocation::Racked)
            && visibility != Visibility::Hidden
            && let Some(anchor) = painter.project(at.translation + offset * at.scale.x)
        {
            for (badge, above) in table.rules().badges(table.view(), own.0).into_iter().zip(0..) {
                show_badge(&painter, &mut canvas, badge, anchor - Vec2::Y * 21.0 * above as f32);
            }
        }
    }
}

fn label_piles(painter: &TablePainter, table: &ChessTable) {
    let (rules, view) = (table.rules(), table.view());
    let write = |point: Vec3, anchor, text: Text, colour| {
        if let Some(at) = painter.project(point) {
            note(painter, at, anchor, text, colour);
        }
    };
    let write_before = |centre: Vec3, depth: f32, text| {
        let point = centre + layout::toward(table.facing()) * Vec3::Z * (depth + 0.08);
        write(point, Align2::CENTER_TOP, text, theme::CREAM);
    };
    if rules.setup.has_cards() && table.stage() != Stage::Interlude {
        let piles = [(Zone::Pile, say!("label-pile")), (Zone::Discards, say!("label-discards"))];
        for (place, name) in piles {
            let text = text!(name, ": ", view.count(place));
            write_before(layout::stack(place, &rules.setup), card::SIZE.y / 2.0 - 0.04, text);
        }
    }
    for side in Side::ALL {
        if rules.setup.has_pockets && rules.rack(&view.position, side).next().is_none() {
            let text = say!("label-empty-pocket", side = side.name());
            write(layout::pocket(side), Align2::CENTER_CENTER, text, theme::FADED);
        }
    }
    let stacks = Side::ALL.into_iter().flat_map(|side| layout::chip_stacks(rules, view, side));
    for (word, count, foot) in stacks.filter(|&(_, count, _)| count > 0) {
        write_before(foot, layout::CHIP_RADIUS, say!("label-chips", token = word.as_str(), count));
    }
}

/// Blitz's totals. On an occupied square, the label moves to the near edge.
fn show_forces(
    painter: &TablePainter,
    signs: &[Sign],
    is_due: impl Fn(&Sign) -> bool,
    occupied: BitBoard,
) {
    let edge = |square: Square| {
        let down = if occupied.has(square) { 0.47 } else { 0.0 };
        painter.project_below(layout::centre_of(square), down)
    };
    let is_contested = |square| {
        signs.iter().any(|sign| matches!(sign, Sign::Contest(both, _) if both.contains(&square)))
    };
    for sign in signs.iter().copied().filter(is_due) {
        match sign {
            Sign::Total(side, to, total) if !is_contested(to) => {
                let Some(at) = edge(to) else { continue };
                tag(painter, at, say!("label-force", total), 14.0, SIDE_COLOURS[side as usize]);
            }
            Sign::Contest(squares, [white, black]) => {
                let feet = squares.into_iter().filter_map(edge);
                let Some(at) = feet.max_by(|a, b| a.y.total_cmp(&b.y)) else { continue };
                let text = say!("label-both-sides", white, black);
                tag(painter, at + vec2(0.0, 4.0), text, 15.0, theme::SUNKEN);
            }
            _ => {}
        }
    }
}

fn show_badge(painter: &Painter, canvas: &mut Canvas, badge: Badge, at: Pos2) {
    match badge {
        Badge::TurnsLeft(turns) => tag(painter, at, turns, 15.0, SICKLY),
        Badge::Progress { count, goal } => {
            tag(painter, at, format!("{count}/{goal}"), 14.0, theme::SUNKEN)
        }
        Badge::Free => {
            let (whole, size) = (Rect::from_min_max(Pos2::ZERO, egui::pos2(1.0, 1.0)), 22.0);
            let wings = canvas.texture(Picture::Token("wings"), size);
            let rect = Rect::from_center_size(at, Vec2::splat(size));
            painter.image(wings, rect, whole, Color32::WHITE);
        }
    }
}
