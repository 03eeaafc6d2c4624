//! Lays flat marks and arrows on the board.

use bevy::light::NotShadowCaster;

use super::layout::centre_of;
use crate::{
    app::{
        art::{heraldry, pieces::STONE_HEIGHT},
        chess::{picking::Hovered, prelude::*},
    },
    engine::chess::{Move, PieceId},
    presenter::chess::picking::{Mark, Marking, Options, Selection},
};

const GREEN: Srgba = Srgba::new(0.14, 0.56, 0.36, 0.95);
const RED: Srgba = Srgba::new(0.76, 0.14, 0.1, 0.9);
const VIOLET: Srgba = Srgba::new(0.46, 0.24, 0.7, 0.88);
const AMBER: Srgba = Srgba::new(0.95, 0.58, 0.1, 0.9);
const AZURE: Srgba = Srgba::new(0.12, 0.38, 0.72, 0.9);
const CRIMSON: Srgba = Srgba::new(0.62, 0.08, 0.2, 0.9);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GlowingPieces>()
        .add_systems(Startup, create_mark_assets)
        .add_systems(Update, mark_board.in_set(Placing).run_if(in_state(Screen::Game)));
}

/// The pieces that glow, because cards or dice call on them.
#[derive(Resource, Default)]
pub struct GlowingPieces(pub Vec<PieceId>);

/// The drawing and the colour of each `Mark`.
const LOOKS: [(&str, Srgba); Mark::Visit as usize + 1] = [
    ("solid", Srgba::new(0.02, 0.015, 0.03, 0.72)),
    ("crown", Srgba { alpha: 0.55, ..VIOLET }),
    ("goal", AZURE),
    ("wash", Srgba::new(0.92, 0.74, 0.2, 0.42)),
    ("frame", VIOLET),
    ("wash", RED),
    ("frame", RED),
    ("wash", Srgba { alpha: 0.16, ..GREEN }),
    ("frame", GREEN),
    ("frame", AMBER),
    ("frame", Srgba::new(1.0, 0.96, 0.8, 0.95)),
    ("wash", Srgba { alpha: 0.7, ..GREEN }),
    ("checker", AMBER),
    ("corners", AZURE),
    ("dot", GREEN),
    ("corners", RED),
    ("corners", GREEN),
];

/// Of threats, of openings, and of each side's orders.
const ARROW_COLOURS: [Srgba; 4] = [RED, VIOLET, AZURE, CRIMSON];

#[derive(Component)]
#[require(InGame, NotShadowCaster, Pickable::IGNORE)]
struct Decal;

#[derive(Resource)]
struct MarkAssets {
    quad: Handle<Mesh>,
    marks: [Handle<Surface>; LOOKS.len()],
    /// A shaft and a head in each colour.
    arrows: [[Handle<Surface>; 2]; ARROW_COLOURS.len()],
}

fn create_mark_assets(mut builder: AssetBuilder, mut commands: Commands) {
    let quad = builder.meshes.add(Plane3d::default());
    let mut paint =
        |drawing, colour: Srgba| builder.painted(heraldry::mark(drawing), luminous(colour.into()));
    let marks = LOOKS.map(|(drawing, colour)| paint(drawing, colour));
    let arrows = ARROW_COLOURS.map(|colour| ["shaft", "head"].map(|part| paint(part, colour)));
    commands.insert_resource(MarkAssets { quad, marks, arrows });
}

/// The marks of the rules, with those that only this table has: a hint's, and the pointer's.
fn marking(table: &ChessTable, hovered: &Hovered, signs: &[Sign]) -> Marking {
    let mut picker = table.picker();
    // The room sees which pieces the dice have named, though a phone moves them.
    if table.stage() == Stage::Elsewhere {
        picker.options = Options::new(&table.game, &[]);
    }
    let mut marking = picker.marking(signs, table.view().seat.unwrap_or(table.facing()));
    let goal = |&action: &Action| Selection::default().next_stop(action).or(action.named_square());
    marking.add(Mark::Hinted, table.advice().iter().filter_map(goal));
    if let Some((owner, card)) = hovered.card.filter(|_| table.stage() != Stage::Over) {
        for (square, piece) in table.position().board.pieces_of(owner) {
            if card.face != Face::Joker && table.rules().setup.names(card.face, piece) {
                marking.add(Mark::Pointed, [square]);
                marking.glowing.push(piece.id);
            }
        }
    }
    marking
}

fn mark_board(
    table: If<ChessTable>,
    hovered: Res<Hovered>,
    screen: Res<State<Screen>>,
    assets: Res<MarkAssets>,
    old: Query<Entity, With<Decal>>,
    mut glowing_pieces: ResMut<GlowingPieces>,
    mut commands: Commands,
) {
    if !table.is_changed() && !hovered.is_changed() && !screen.is_changed() {
        return;
    }
    old.iter().for_each(|decal| commands.entity(decal).despawn());
    let mut lay = |material: &Handle<Surface>, layer: usize, mut place: Transform| {
        place.translation.y += 0.004 + 0.002 * layer as f32;
        commands.spawn((Decal, mesh_bundle(&assets.quad, material), place));
    };
    let signs = table.signs();
    let Marking { squares, glowing } = marking(&table, &hovered, &signs);
    glowing_pieces.0 = glowing;
    for (mark, square) in squares {
        let is_on_stone = table.position().board.stones.has(square);
        let at = centre_of(square).with_y(if is_on_stone { STONE_HEIGHT + 0.05 } else { 0.0 });
        let place = Transform::from_translation(at).with_rotation(layout::toward(table.facing()));
        lay(&assets.marks[mark as usize], mark as usize, place);
    }
    for sign in signs {
        let order = |side: Side| 2 + side as usize;
        let (colour, step, is_dashed) = match sign {
            Sign::Threat(step) => (0, step, false),
            Sign::Opening(step) => (1, step, false),
            Sign::Order(side, step) => (order(side), step, false),
            Sign::Support(side, step) => (order(side), step, true),
            _ => continue,
        };
        let ([shaft, head], layer) = (&assets.arrows[colour], LOOKS.len() + colour);
        let (dashes, tip) = arrow(step, is_dashed);
        dashes.into_iter().for_each(|dash| lay(shaft, layer, dash));
        lay(head, layer, tip);
    }
}

/// The pieces of the shaft, and the head, clear of the pieces at either end.
fn arrow(step: Move, is_dashed: bool) -> (Vec<Transform>, Transform) {
    let (from, to) = (centre_of(step.from), centre_of(step.to));
    let (along, size) = ((to - from).normalize_or(Vec3::X), if is_dashed { 0.7 } else { 1.0 });
    let head = 0.34 * size;
    let (tail, neck) = (from + along * 0.2, to - along * (0.26 + head));
    let part = |centre, length, width: f32| Transform {
        translation: centre,
        rotation: Quat::from_rotation_y((-along.z).atan2(along.x)),
        scale: Vec3::new(length, 1.0, width * size),
    };
    let count = if is_dashed { (tail.distance(neck) / 0.26).ceil().max(1.0) } else { 1.0 };
    let length = tail.distance(neck) / count;
    let dash = |index: u8| {
        let centre = tail + along * length * (f32::from(index) + 0.5);
        part(centre, if is_dashed { length * 0.6 } else { length + 0.03 }, 0.3)
    };
    ((0..count as u8).map(dash).collect(), part(neck + along * head / 2.0, head, 0.55))
}
