//! Changing secret plans before they are sent.

use bevy::prelude::*;

use super::table::{ChessState, ChessTable};
use crate::{
    app::session::{Shown, is_playing},
    engine::{
        chess::{Action, Piece, Plan, Ruleset},
        game::{Purpose, Seed},
        matches::MatchCommand,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(withdraw.run_if(is_playing::<Ruleset>));
}

/// Takes back one piece's plan, and puts the piece in the player's hand.
#[derive(Event)]
pub(super) struct Withdraw(pub Piece);

fn withdraw(request: On<Withdraw>, table: ChessTable, mut commands: Commands) {
    let (piece, position) = (request.0, table.position());
    let is_its_plan = |action: &Action| match *action {
        Action::Place(_, to) => position.plans.of(piece.id).map(Plan::square) == Some(to),
        _ => action.course().and_then(|step| position.mover(step)) == Some(piece),
    };
    let (withdrawn, kept): (Vec<_>, Vec<_>) =
        table.game.draft.iter().copied().partition(is_its_plan);
    commands.trigger(table.submit(MatchCommand::Redraft(kept)));
    commands.run_system_cached_with(pick_up, (piece, withdrawn.first().copied()));
}

fn pick_up(
    In((piece, plan)): In<(Piece, Option<Action>)>,
    game: Res<Shown<Ruleset>>,
    mut state: ResMut<ChessState>,
) {
    // Pieces of one kind leave the rack in their order, so another may now be the free one.
    let held = match plan {
        Some(Action::Place(recruit, _)) => game.rules.recruited(&game.view.position, recruit),
        _ => Some(piece),
    };
    state.selection.piece = held.map(|piece| piece.id);
}

/// What the rules would put in the place of the player's draft. It is another at each call.
pub(super) fn suggestion(table: &ChessTable) -> Vec<Action> {
    let mut blank = *table.view();
    blank.position.plans.forget(blank.position.turn);
    table.rules().suggestion(&blank, &mut Seed::or_random(None).stream(Purpose::Player, 0))
}
