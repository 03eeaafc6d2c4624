//! The table behind the menu plays a few actions by itself, and then rests.

use super::{Arrival, live::Host, prelude::*};
use crate::engine::matches::Match;

const SECONDS_A_STEP: f32 = 0.7;

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    app.add_systems(Update, step::<G>.in_set(Flow::Session).run_if(in_state(Screen::Menu)))
        .add_observer(clear::<Demonstration>);
}

/// As a command, it sets its game out.
#[derive(Resource)]
pub struct Demonstration {
    record: Record,
    actions: Vec<&'static str>,
    shown: usize,
    waited: f32,
}

impl Demonstration {
    /// It begins after so many of the actions.
    pub fn new(record: Record, actions: Vec<&'static str>, shown: usize) -> Self {
        Self { record, actions, shown, waited: 0.0 }
    }

    fn so_far(&self) -> Record {
        let actions = self.actions[..self.shown].iter().copied();
        self.record.afresh(Seed(3)).with_actions(actions)
    }
}

impl Command for Demonstration {
    type Out = ();

    fn apply(self, world: &mut World) {
        NewGame::still(self.so_far()).set_out(world);
        world.insert_resource(self);
    }
}

fn step<G: TableGame>(
    mut demonstration: If<ResMut<Demonstration>>,
    mut host: If<Host<G>>,
    (time, throwing): (Res<Time>, Res<Throwing>),
    moving: Query<(), With<InMotion>>,
) {
    if demonstration.shown == demonstration.actions.len() {
        return;
    }
    host.commands.write_message(RequestRedraw);
    if moving.is_empty() && throwing.is_resting() {
        demonstration.waited += time.delta_secs();
    }
    if demonstration.waited >= SECONDS_A_STEP {
        (demonstration.shown, demonstration.waited) = (demonstration.shown + 1, 0.0);
        let game = Match::new(&host.shown.rules, demonstration.so_far());
        host.live.director.replace(game);
        host.jump(Arrival::Step, true);
    }
}
