//! Chess clocks. They run only while a player could be deciding something.

use bevy::prelude::*;

use super::{Flow, Intent, Occasion, Scene, Screen, Stage, occasion::keep_record};
use crate::{
    chess::{Outcome, Role, Side},
    play::LiveGame,
};

const BETWEEN_SAVES: f64 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        run_clocks.in_set(Flow::Keeping).before(keep_record).run_if(in_state(Screen::Game)),
    );
}

impl Scene<'_> {
    /// The side whose time is running. Nobody's does before the first turn is over.
    pub fn on_the_clock(&self) -> Option<Side> {
        let is_deciding =
            matches!(self.stage(), Stage::Choose | Stage::Throw | Stage::TurnUp | Stage::Computer);
        let has_begun = self.game.turns().first().is_some_and(|turn| turn.is_over);
        (is_deciding && has_begun).then(|| self.game.position().actor())
    }
}

/// The time since the last frame goes to whoever was on the clock as that frame ended.
fn run_clocks(
    scene: Scene,
    time: Res<Time<Real>>,
    mut occasion: ResMut<Occasion>,
    mut running: Local<Option<Side>>,
    mut turns_paid: Local<usize>,
    mut commands: Commands,
) {
    let (game, turns) = (&scene.game, scene.game.turns().iter().filter(|turn| turn.is_over));
    let was_running = std::mem::replace(&mut *running, scene.on_the_clock());
    let paid = std::mem::replace(&mut *turns_paid, turns.clone().count());
    if game.is_added() || game.outcome().is_some() || scene.sitting.is_held {
        return;
    }
    // The time is saved every few seconds, and not with each frame.
    if (time.elapsed_secs_f64() / BETWEEN_SAVES).fract() * BETWEEN_SAVES < time.delta_secs_f64()
        && was_running.is_some()
    {
        occasion.set_changed();
    }
    let seats = &mut occasion.bypass_change_detection().record.terms.seats;
    if let Some(side) = was_running
        && let Some(clock) = &mut seats[side as usize].clock
    {
        clock.left = (clock.left - time.delta_secs_f64()).max(0.0);
        if clock.left == 0.0 {
            return commands.trigger(Intent::Conclude(out_of_time(game, side)));
        }
    }
    for turn in turns.skip(paid) {
        seats[turn.side as usize]
            .clock
            .iter_mut()
            .for_each(|clock| clock.left += f64::from(clock.increment));
    }
}

/// As in chess, a king alone cannot win on time.
fn out_of_time(game: &LiveGame, side: Side) -> Outcome {
    let (board, setup) = (&game.position().board, &game.rules().setup);
    let is_harmless = setup.has_check && board.side(!side) == board.squares_of(!side, Role::King);
    Outcome { winner: Some(!side).filter(|_| !is_harmless), reason: "time" }
}
