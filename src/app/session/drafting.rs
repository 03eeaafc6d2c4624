//! Changing secret plans before they are sent.

use bevy::prelude::*;

use super::{Intent, Scene, Screen, Sitting, Stage};
use crate::engine::{
    chess::{Action, Piece, Plan},
    game::{Purpose, Seed},
    matches::{self, LiveGame},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_afresh.run_if(in_state(Screen::Game)));
}

/// Takes back one piece's plan, and puts the piece in the player's hand.
pub(super) struct Withdraw(pub Piece);

impl Command for Withdraw {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Some(game) = world.get_resource::<LiveGame>() else { return };
        let (Self(piece), position) = (self, game.position());
        let is_its_plan = |action: &Action| match *action {
            Action::Place(_, to) => position.plans.of(piece.id).map(Plan::square) == Some(to),
            _ => action.course().and_then(|step| position.mover(step)) == Some(piece),
        };
        let (withdrawn, kept): (Vec<_>, Vec<_>) =
            game.draft().iter().copied().partition(is_its_plan);
        matches::redraft(world, &kept);

        let game = world.resource::<LiveGame>();
        // Pieces of one kind leave the rack in their order, so another may now be the free one.
        let held = match withdrawn[..] {
            [Action::Place(recruit, _)] => game.rules().recruited(game.position(), recruit),
            _ => Some(piece),
        };
        let mut sitting = world.resource_mut::<Sitting>();
        (sitting.selection.piece, sitting.notice) = (held.map(|piece| piece.id), None);
    }
}

fn start_afresh(intent: On<Intent>, scene: Scene, mut commands: Commands) {
    let wants_suggestion = match *intent {
        Intent::Suggest => true,
        Intent::ClearDraft => false,
        _ => return,
    };
    if scene.stage() != Stage::Choose {
        return;
    }
    commands.trigger(Intent::Cancel);
    commands.queue(move |world: &mut World| {
        matches::redraft(world, &[]);
        if wants_suggestion {
            suggest(world, Seed::or_random(None));
        }
    });
}

/// Drafts the rules' suggestion for the player to move, if they have one.
pub(super) fn suggest(world: &mut World, seed: Seed) {
    let game = world.resource::<LiveGame>();
    let mut rng = seed.stream(Purpose::Player, game.actions().len() as u64);
    let plans = game.rules().suggestion(&game.view(Some(game.position().turn)), &mut rng);
    if !plans.is_empty() {
        matches::redraft(world, &plans);
    }
}
