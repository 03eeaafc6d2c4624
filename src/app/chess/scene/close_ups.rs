//! Brings the camera close to what decides a game: the throw that could take a king, and its fall.

use super::layout::centre_of;
use crate::app::{
    chess::prelude::*,
    scene::{CloseUp, corners, tray_bounds},
    session::Happened,
};

pub(super) fn plugin(app: &mut App) {
    let systems = (watch_deciding_throw, watch_king_fall).run_if(is_playing::<Ruleset>);
    app.add_systems(Update, systems.in_set(Flow::Table).before(Placing));
}

/// Of a square, with its neighbours.
pub(super) fn close_up_of(point: Vec3, seconds: f32) -> CloseUp {
    CloseUp { points: corners(point + Vec3::Y * 0.5, vec3(1.6, 0.5, 1.4)), seconds }
}

fn watch_deciding_throw(table: ChessTable, mut commands: Commands) {
    let (rules, position) = (table.rules(), table.position());
    if table.stage() == Stage::Rolling && rules.peril(position, !position.turn).is_some() {
        // It is asked for in each frame of the throw, so this is how long it rests on the dice.
        commands.trigger(CloseUp { points: tray_bounds(rules.setup.tray(), false), seconds: 0.7 });
    }
}

fn watch_king_fall(
    table: ChessTable,
    mut happened: MessageReader<Happened<Ruleset>>,
    mut commands: Commands,
) {
    let effects = Vec::from_iter(happened.read().map(|happened| happened.0));
    let winner = table.outcome().and_then(|outcome| outcome.winner);
    let Some(loser) = winner.filter(|_| !effects.is_empty()).map(|winner| !winner) else { return };
    let taken = effects.iter().find_map(|&effect| match effect {
        Effect::Captured { piece, at } if piece.role == Role::King => Some(at),
        _ => None,
    });
    let position = table.position();
    let mated = position.board.kings(loser).next_square();
    if let Some(square) = taken.or(mated.filter(|_| table.rules().in_check(position, loser))) {
        commands.trigger(close_up_of(centre_of(square), 1.7));
    }
}
