//! Lights up the pieces that may move, their targets, the last move and check.

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    layout::centre_of,
    workshop::{Workshop, luminous},
};
use crate::{
    art::svg,
    chess::{BitBoard, Face, Role, Side},
    play::Tabled,
    session::{Flow, Scene, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, make_marks)
        .add_systems(Update, mark_squares.in_set(Flow::Table).run_if(in_state(Screen::Game)));
}

/// From the lowest to the one that lies on top.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    LastMove,
    Check,
    /// May move, as most pieces may: in a game with no cards or dice, or for a joker from the hand.
    Free,
    MayMove,
    Picked,
    Target,
    Capture,
}

impl Mark {
    /// The drawing and the colour of each.
    const LOOKS: [(&str, Srgba); 7] = [
        ("wash", Srgba::new(0.25, 0.55, 0.95, 0.6)),
        ("glow", Srgba::new(1.0, 0.08, 0.05, 0.95)),
        ("thin-ring", Srgba::new(0.35, 0.85, 0.45, 0.75)),
        ("ring", Srgba::new(0.3, 0.92, 0.42, 0.9)),
        ("wash", Srgba::new(0.3, 0.95, 0.4, 0.95)),
        ("dot", Srgba::new(0.25, 0.85, 0.35, 0.95)),
        ("corners", Srgba::new(0.95, 0.2, 0.12, 0.95)),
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

fn mark_squares(
    scene: If<Scene>,
    screen: Res<State<Screen>>,
    assets: Res<MarkAssets>,
    old: Query<Entity, With<Mark>>,
    mut commands: Commands,
) {
    if !scene.is_changed() && !screen.is_changed() {
        return;
    }
    old.iter().for_each(|mark| commands.entity(mark).despawn());
    for (mark, squares) in marked_squares(&scene) {
        let layer = f32::from(mark as u8);
        commands.spawn_batch(squares.into_iter().map({
            let look = (
                Mesh3d(assets.quad.clone()),
                MeshMaterial3d(assets.materials[mark as usize].clone()),
            );
            move |square| {
                let place =
                    Transform::from_translation(centre_of(square).with_y(0.004 + 0.002 * layer));
                (mark, Tabled, look.clone(), place, NotShadowCaster, Pickable::IGNORE)
            }
        }));
    }
}

fn marked_squares(scene: &Scene) -> [(Mark, BitBoard); 7] {
    let (game, grip) = (&scene.game, scene.sitting.grip);
    let (rules, position) = (game.rules(), game.position());
    let last_move = game.turns().iter().rev().find(|turn| !turn.squares.is_empty());
    let checked = Side::ALL.into_iter().filter(|&side| rules.in_check(position, side));

    let [mut may_move, mut free, mut targets, mut captures] = [BitBoard::EMPTY; 4];
    for (action, step) in grip.moves(scene.actions()) {
        if grip.piece.is_none() {
            let spends_joker = action.card() == Some(Face::Joker) && grip.card.is_none();
            *if spends_joker || !rules.is_heraldic() { &mut free } else { &mut may_move } |=
                step.from.bitboard();
        } else if grip.piece == Some(step.from) {
            let is_capture = rules.resolved(position, action).victim().is_some();
            *if is_capture { &mut captures } else { &mut targets } |= step.to.bitboard();
        }
    }
    [
        (Mark::LastMove, last_move.iter().flat_map(|turn| turn.squares.iter().copied()).collect()),
        (
            Mark::Check,
            checked.flat_map(|side| position.board.squares_of(side, Role::King)).collect(),
        ),
        (Mark::Free, free - may_move),
        (Mark::MayMove, may_move),
        (Mark::Picked, grip.piece.into_iter().collect()),
        (Mark::Target, targets),
        (Mark::Capture, captures),
    ]
}
