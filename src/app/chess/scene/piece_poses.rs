//! Decides where each piece belongs: on its square, in the hand, beside the board, or in the rack.

use std::collections::VecDeque;

use crate::app::{
    art::pieces::STONE_HEIGHT,
    chess::prelude::*,
    scene::{SparkBurst, visible_if},
    session::Happened,
};

pub const MOVE_SECONDS: f32 = 0.36;
const FALL_SECONDS: f32 = 1.8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Carried>().add_systems(
        Update,
        (advance_journeys, plan_journeys, place_pieces).chain().in_set(Placing),
    );
}

/// The point of the board over which the player is dragging the picked piece.
#[derive(Resource, Default, PartialEq)]
pub struct Carried(pub Option<Vec3>);

/// The squares that a piece is still to be shown on, before it goes where it now belongs.
#[derive(Component, Default)]
pub(super) struct Journey(VecDeque<Square>);

fn plan_journeys(
    mut happened: MessageReader<Happened<Ruleset>>,
    pieces: Query<(Entity, &PieceEntity, &PieceLocation, &Transform), With<TargetPose>>,
    mut commands: Commands,
) {
    let effects: Vec<_> = happened.read().map(|happened| happened.0).collect();
    for (entity, own, location, now) in &pieces {
        // A piece that left the board by its own move makes that move first.
        let has_left = !location.is_on_board();
        let stops = effects.iter().filter_map(|effect| match *effect {
            Effect::Alighted { piece, at } if piece.id == own.0.id => Some(at),
            Effect::Moved { piece, to, .. } if piece.id == own.0.id && has_left => Some(to),
            _ => None,
        });
        let mut stops: VecDeque<_> = stops.collect();
        // A player who hopped it along by hand has seen that much.
        let here = layout::square_at(now.translation);
        if let Some(reached) = stops.iter().rposition(|&stop| Some(stop) == here) {
            stops.drain(..reached);
        }
        if !stops.is_empty() {
            commands.entity(entity).insert(Journey(stops));
        }
    }
}

fn advance_journeys(
    mut arrived: Query<(Entity, &PieceEntity, &PieceLocation, &mut Journey), Without<Glide>>,
    mut commands: Commands,
) {
    for (entity, own, location, mut journey) in &mut arrived {
        if let Some(last) = journey.0.pop_front().filter(|_| journey.0.is_empty()) {
            commands.entity(entity).remove::<Journey>();
            if !location.is_on_board() && !own.0.is_sick() {
                commands.trigger(SparkBurst { at: layout::centre_of(last), is_violent: true });
            }
        }
    }
}

type Posed<'a> = (
    Entity,
    &'a PieceEntity,
    &'a PieceLocation,
    Option<&'a Journey>,
    Option<(&'a mut TargetPose, &'a mut Visibility)>,
);

fn place_pieces(
    table: If<ChessTable>,
    screen: Res<State<Screen>>,
    carried: Res<Carried>,
    mut pieces: Query<Posed>,
    mut commands: Commands,
) {
    let (view, selection) = (table.view(), table.picks().selection);
    let is_screened = *screen == Screen::Game && table.signs().contains(&Sign::Screen);
    let over = |square, height| on(view, square) * Transform::from_xyz(0.0, height, 0.0);
    for (entity, &PieceEntity(piece), &location, journey, posed) in &mut pieces {
        let mut wanted = match journey.and_then(|journey| journey.0.front()) {
            Some(&stop) => TargetPose::new(on(view, stop), MOVE_SECONDS, 0.9),
            None => pose_of(&table, piece, location),
        };
        if selection.piece == Some(piece.id) {
            let unconfirmed = selection.unconfirmed_move.and_then(Action::endpoints);
            if let Some(goal) = selection.choosing_on.or(unconfirmed.map(|step| step.to)) {
                wanted.at = over(goal, 0.3);
            } else if let Some(point) = carried.0 {
                wanted = TargetPose::instant(Transform::from_translation(point.with_y(0.3)));
            } else if let Some(route) = selection.route {
                (wanted.at, wanted.arc) = (over(route.end(), 0.16), 0.9);
            } else {
                wanted.at.translation.y += 0.16;
            }
        }
        let is_hidden = is_screened && view.seat != Some(piece.side);
        let shown = visible_if(!is_hidden);
        let Some((mut target_pose, mut visibility)) = posed else {
            commands.entity(entity).insert((wanted, shown, Pointable::Piece));
            continue;
        };
        // Pieces of one kind trade places when a secret layout is changed, which must not show.
        let is_relaid = is_screened && layout::square_at(target_pose.at.translation).is_some();
        if visibility.replace_if_neq(shown).is_some() || is_hidden || is_relaid {
            wanted.seconds = 0.0;
        }
        if target_pose.at != wanted.at {
            *target_pose = wanted;
        }
    }
}

fn on(view: &View, square: Square) -> Transform {
    let height = if view.position.board.stones.has(square) { STONE_HEIGHT } else { 0.0 };
    Transform::from_translation(layout::centre_of(square).with_y(height))
}

fn pose_of(table: &ChessTable, piece: Piece, location: PieceLocation) -> TargetPose {
    let (rules, view) = (table.rules(), table.view());
    // Only a jump takes a piece from a square that nothing lands on.
    let is_jumped = |effect: &Effect| match *effect {
        Effect::Captured { at, .. } => !view.position.board.occupied().has(at),
        _ => false,
    };
    let hops = table.game.effects.iter().any(is_jumped);
    let is_lifted = piece.role == Role::Knight || location == PieceLocation::Racked || hops;
    let at = match location {
        PieceLocation::On(square) => {
            let crowd = view.position.board.pieces_at(square);
            let earlier =
                crowd.clone().skip_while(|other| other.id != piece.id).count().saturating_sub(1);
            on(view, square)
                * layout::in_crowd(earlier, crowd.count(), table.facing())
                * posture(table, piece)
        }
        PieceLocation::Stone(square) => Transform::from_translation(layout::centre_of(square)),
        PieceLocation::Racked => match view.position.plans.of(piece.id) {
            Some(plan) => on(view, plan.square()),
            None if rules.setup.has_pockets => {
                return TargetPose::new(layout::racked(piece, rules, &view.position), 0.55, 1.2);
            }
            None => layout::racked(piece, rules, &view.position),
        },
        PieceLocation::Captured(earlier) => {
            let at = layout::captive(piece.side, earlier) * posture(table, piece);
            return TargetPose { at, seconds: 0.55, arc: 1.9, delay: MOVE_SECONDS * 0.5 };
        }
    };
    let seconds = if at.rotation == Quat::IDENTITY { MOVE_SECONDS } else { FALL_SECONDS };
    TargetPose::new(at, seconds, if is_lifted { 1.0 } else { 0.22 })
}

/// A beaten king lies on his side, with his middle over the spot where he stood.
fn posture(table: &ChessTable, piece: Piece) -> Transform {
    let has_lost = table.outcome().is_some_and(|outcome| outcome.winner == Some(!piece.side));
    if piece.role != Role::King || !has_lost {
        return Transform::IDENTITY;
    }
    let turn = Quat::from_rotation_y(0.5) * Quat::from_rotation_z(1.68);
    Transform::from_translation(Vec3::new(0.42, 0.42, -0.22)).with_rotation(turn)
}
