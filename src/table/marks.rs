//! Lights up the pieces that may move, their targets, the last move, check, and the rules' signs.

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    glide::Placing,
    layout::{self, centre_of},
    workshop::{Workshop, luminous},
};
use crate::{
    art::{pieces::STONE_HEIGHT, svg},
    chess::{BitBoard, Face, Move, Role, Sign},
    play::Tabled,
    session::{Held, Scene, Screen, Stage},
};

const GREEN: Srgba = Srgba::new(0.3, 0.92, 0.42, 0.9);
const RED: Srgba = Srgba::new(0.95, 0.16, 0.1, 0.92);
const VIOLET: Srgba = Srgba::new(0.5, 0.15, 0.85, 0.95);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Called>()
        .add_systems(Startup, make_marks)
        .add_systems(Update, mark_board.in_set(Placing).run_if(in_state(Screen::Game)));
}

/// The squares of the pieces that the cards or the dice call on.
#[derive(Resource, Default)]
pub struct Called(pub BitBoard);

/// From the lowest to the one that lies on top.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Promotion,
    LastMove,
    Check,
    /// May move, as most pieces may: in a game with no cards or dice, or for a joker from the hand.
    Free,
    MayMove,
    Picked,
    Target,
    Capture,
    ThreatShaft,
    ThreatHead,
    OpeningShaft,
    OpeningHead,
}

impl Mark {
    /// The drawing and the colour of each.
    const LOOKS: [(&str, Srgba); 12] = [
        ("crown", Srgba::new(0.45, 0.12, 0.6, 0.7)),
        ("wash", Srgba::new(0.25, 0.55, 0.95, 0.6)),
        ("solid", RED),
        ("thin-ring", Srgba::new(0.35, 0.85, 0.45, 0.75)),
        ("plate", GREEN),
        ("wash", GREEN),
        ("dot", GREEN),
        ("corners", RED),
        ("shaft", RED),
        ("head", RED),
        ("shaft", VIOLET),
        ("head", VIOLET),
    ];
}

#[derive(Resource)]
struct MarkAssets {
    quad: Handle<Mesh>,
    materials: [Handle<StandardMaterial>; Mark::LOOKS.len()],
}

fn make_marks(mut workshop: Workshop, mut commands: Commands) {
    let materials = Mark::LOOKS.map(|(drawing, colour)| {
        let picture = svg::render(
            &svg::fill(include_str!("../../assets/marks.svg"), &[("mark", drawing)]),
            128,
        );
        workshop.painted(picture, luminous(colour.into()))
    });
    commands
        .insert_resource(MarkAssets { quad: workshop.meshes.add(Plane3d::default()), materials });
}

fn mark_board(
    scene: If<Scene>,
    screen: Res<State<Screen>>,
    assets: Res<MarkAssets>,
    old: Query<Entity, With<Mark>>,
    mut called: ResMut<Called>,
    mut commands: Commands,
) {
    if !scene.is_changed() && !screen.is_changed() {
        return;
    }
    old.iter().for_each(|mark| commands.entity(mark).despawn());
    let mut lay = |mark: Mark, mut place: Transform| {
        place.translation.y += 0.004 + 0.002 * f32::from(mark as u8);
        let look =
            (Mesh3d(assets.quad.clone()), MeshMaterial3d(assets.materials[mark as usize].clone()));
        commands.spawn((mark, Tabled, look, place, NotShadowCaster, Pickable::IGNORE));
    };
    let (game, sitting) = (&scene.game, &scene.sitting);
    let on = |square| {
        let height =
            if game.position().board.stones.has(square) { STONE_HEIGHT + 0.05 } else { 0.0 };
        Transform::from_translation(centre_of(square).with_y(height))
            .with_rotation(layout::toward(sitting.facing))
    };
    for (mark, squares) in marked_squares(&scene) {
        if mark == Mark::MayMove {
            called.0 = squares;
        }
        squares.into_iter().for_each(|square| lay(mark, on(square)));
    }
    // Signs are made from the legal actions, which would give away a hidden hand.
    if game.rules().setup.has_secrets && scene.stage() != Stage::Choose {
        return;
    }
    for sign in game.rules().signs(&game.view(sitting.viewer), game.choices()) {
        let (parts, step) = match sign {
            Sign::Threat(step) => ([Mark::ThreatShaft, Mark::ThreatHead], step),
            Sign::Opening(step) => ([Mark::OpeningShaft, Mark::OpeningHead], step),
            Sign::Promotion(square) => {
                lay(Mark::Promotion, on(square));
                continue;
            }
        };
        parts.into_iter().zip(arrow(step)).for_each(|(mark, place)| lay(mark, place));
    }
}

/// The shaft and the head, clear of the pieces at either end.
fn arrow(step: Move) -> [Transform; 2] {
    const HEAD: f32 = 0.34;
    let (from, to) = (centre_of(step.from), centre_of(step.to));
    let along = (to - from).normalize_or(Vec3::X);
    let (tail, neck) = (from + along * 0.2, to - along * (0.26 + HEAD));
    let part = |centre, length, width| Transform {
        translation: centre,
        rotation: Quat::from_rotation_y((-along.z).atan2(along.x)),
        scale: Vec3::new(length, 1.0, width),
    };
    [
        part(tail.midpoint(neck), tail.distance(neck) + 0.03, 0.3),
        part(neck + along * HEAD / 2.0, HEAD, 0.55),
    ]
}

fn marked_squares(scene: &Scene) -> [(Mark, BitBoard); 7] {
    let (game, grip) = (&scene.game, scene.sitting.grip);
    let (rules, position) = (game.rules(), game.position());
    let last_move = game.turns().iter().rev().find(|turn| !turn.squares.is_empty());
    let checked = rules
        .in_check(position, position.turn)
        .then(|| position.board.squares_of(position.turn, Role::King));

    let mut may_move: BitBoard =
        scene.actions().iter().filter_map(|action| action.named_square()).collect();
    let [mut free, mut picked, mut targets, mut captures] = [BitBoard::EMPTY; 4];
    for way in grip.ways(scene.actions()) {
        let from =
            if let Held::Square(square) = way.from { square.bitboard() } else { BitBoard::EMPTY };
        if grip.piece.is_none() {
            let spends_joker = way.action.card() == Some(Face::Joker) && grip.card.is_none();
            *if spends_joker || !rules.is_heraldic() { &mut free } else { &mut may_move } |= from;
        } else if grip.piece == Some(way.from) {
            let is_capture = rules.resolved(position, way.action).victim().is_some();
            *if is_capture { &mut captures } else { &mut targets } |= way.to.bitboard();
            picked = from;
        }
    }
    [
        (Mark::LastMove, last_move.iter().flat_map(|turn| turn.squares.iter().copied()).collect()),
        (Mark::Check, checked.unwrap_or_default()),
        (Mark::Free, free - may_move),
        (Mark::MayMove, may_move),
        (Mark::Picked, picked),
        (Mark::Target, targets),
        (Mark::Capture, captures),
    ]
}
