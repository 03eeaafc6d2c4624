//! Sorts a large throw into rows: by roll if there are several, and otherwise by face.

use itertools::{Itertools, iproduct};

use super::DiceTray;
use crate::{
    app::{art::die_faces::Faces, scene::Arranged, session::prelude::*},
    engine::dice::{Solid, Tray, signed},
    presenter::dice::Reading,
};

/// Fewer are read where they lie.
pub(super) const FEWEST_DICE: usize = 20;
/// The seconds for which the throw is left as it fell.
const PAUSE: f32 = 0.9;
const PITCH: f32 = 1.9 * Solid::REACH;
/// More labels than this cannot stand one under another.
const MOST_ROWS_IN_A_BLOCK: usize = 13;

pub(super) fn arrange(
    (mut tray, throwing): (ResMut<DiceTray>, Res<Throwing>),
    dice: Query<(Entity, &PhysicalDie)>,
    (time, mut seconds_at_rest): (Res<Time>, Local<f32>),
    mut commands: Commands,
) {
    let is_due = tray.dice.count >= FEWEST_DICE && tray.rows.is_empty() && throwing.is_resting();
    let Some(reading) = tray.reading(&throwing).filter(|_| is_due) else {
        return *seconds_at_rest = 0.0;
    };
    commands.write_message(RequestRedraw);
    *seconds_at_rest += time.delta_secs();
    if *seconds_at_rest < PAUSE {
        return;
    }
    let dice = Vec::from_iter(dice.iter().sorted_by_key(|(_, die)| die.index));
    let rows = match reading {
        Reading::Sums(sums, _) if sums.len() > 1 => {
            let row = |places: &[(usize, _)]| places.iter().map(|it| dice[it.0].0).collect();
            sums.iter().map(|sum| (signed(sum.total).to_text(), row(&sum.verdicts))).collect()
        }
        _ => by_face(&dice),
    };
    let layout = Layout::of(throwing.tray, &Vec::from_iter(rows.iter().map(|row| row.1.len())));
    for (row, (label, dice)) in rows.into_iter().enumerate() {
        tray.rows.push((layout.label(row), label));
        for (place, die) in dice.into_iter().enumerate() {
            commands
                .entity(die)
                .insert(Arranged { spot: layout.spot(row, place), scale: layout.pitch / PITCH });
        }
    }
}

fn by_face(dice: &[(Entity, &PhysicalDie)]) -> Vec<(Text, Vec<Entity>)> {
    let face = |die: &PhysicalDie| match (&die.faces, die.top.unwrap_or_default()) {
        (Faces::Heraldic(faces), top) => {
            (faces[top].index() as i64, faces[top].name(false).to_text())
        }
        (Faces::Numbered(marks), top) => (marks.value(top), signed(marks.value(top)).to_text()),
    };
    let groups = dice.iter().into_group_map_by(|(_, die)| face(die).0).into_iter();
    let row = |(_, alike): (_, Vec<&(Entity, &PhysicalDie)>)| {
        let label = say!("tray-row", face = face(alike[0].1).1, count = alike.len());
        (label, alike.iter().map(|(entity, _)| *entity).collect())
    };
    groups.sorted_by_key(|&(rank, _)| rank).map(row).collect()
}

/// Rows run along the tray, and stand in one block or in several side by side.
#[derive(Clone, Copy)]
struct Layout {
    /// Along the rows and across them.
    room: Vec2,
    blocks: usize,
    rows_in_a_block: usize,
    /// How many lines of dice make a row.
    lines: usize,
    pitch: f32,
}

impl Layout {
    /// The one in which the dice are largest.
    fn of(tray: Tray, counts: &[usize]) -> Self {
        // The largest rectangle that keeps clear of the cut corners.
        let room = 2.0 * vec2(tray.half_length - 0.22 * tray.half_width, 0.84 * tray.half_width);
        let longest = counts.iter().copied().max().unwrap_or_default().max(1);
        let fewest_blocks = counts.len().div_ceil(MOST_ROWS_IN_A_BLOCK).max(1);
        let layout = |(blocks, lines): (usize, usize)| {
            let rows_in_a_block = counts.len().div_ceil(blocks).max(1);
            let layout = Self { room, blocks, rows_in_a_block, lines, pitch: 0.0 };
            let along = (layout.block_width() - layout.margin()) / longest.div_ceil(lines) as f32;
            let across = layout.row_height() / (lines as f32 + 0.15);
            Self { pitch: along.min(across).min(PITCH), ..layout }
        };
        let all = iproduct!(fewest_blocks..fewest_blocks + 3, 1..=24).map(layout);
        all.min_by(|one, other| other.pitch.total_cmp(&one.pitch)).expect("there are several")
    }

    fn block_width(self) -> f32 {
        self.room.x / self.blocks as f32
    }

    fn row_height(self) -> f32 {
        self.room.y / self.rows_in_a_block as f32
    }

    /// For the labels.
    fn margin(self) -> f32 {
        f32::min(0.12 * self.room.x, 0.45 * self.block_width())
    }

    /// So far along a row from its label's edge, and so far below its middle.
    fn point(self, row: usize, offset: Vec2) -> Vec3 {
        let (block, row) = (row / self.rows_in_a_block, row % self.rows_in_a_block);
        let start = vec2(block as f32 * self.block_width(), (row as f32 + 0.5) * self.row_height());
        let at = start + offset - self.room / 2.0;
        vec3(at.y, 0.0, -at.x)
    }

    fn label(self, row: usize) -> Vec3 {
        self.point(row, Vec2::X * self.margin() / 2.0)
    }

    fn spot(self, row: usize, place: usize) -> Vec3 {
        let cell = vec2((place / self.lines) as f32, (place % self.lines) as f32) + 0.5;
        self.point(
            row,
            Vec2::X * self.margin() + (cell - Vec2::Y * self.lines as f32 / 2.0) * self.pitch,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::art::to_physics;

    #[test]
    fn rows_stay_in_the_tray_and_keep_their_dice_apart() {
        let uneven = [190, 140, 170, 160, 175, 165];
        for counts in [&uneven[..], &[20], &[1; 20], &[4; 6], &[50; 20], &[3; 100]] {
            let tray = Tray::for_dice(counts.iter().sum());
            let layout = Layout::of(tray, counts);
            let row = |(row, &count)| (0..count).map(move |place| layout.spot(row, place));
            let spots = Vec::from_iter(counts.iter().enumerate().flat_map(row));
            assert!(layout.pitch > 0.55 * PITCH, "{counts:?}: {}", layout.pitch);
            for (index, &spot) in spots.iter().enumerate() {
                let gaps = tray.walls().map(|(on, inward)| (to_physics(spot) - on).dot(inward));
                assert!(gaps.iter().all(|&gap| gap > 0.5 * layout.pitch), "{counts:?}");
                assert!(spots[..index].iter().all(|it| it.distance(spot) > 0.99 * layout.pitch));
            }
        }
    }
}
