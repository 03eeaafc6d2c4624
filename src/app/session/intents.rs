//! Carries out what the people at the screen press and pick.

use super::{
    Rematch,
    live::{Host, Replay},
    prelude::*,
};
use crate::presenter::Intent;

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    app.add_observer(perform::<G>.run_if(is_playing::<G>));
}

#[derive(Event)]
pub struct Perform<G: TableGame>(pub Intent<G>);

fn perform<G: TableGame>(
    request: On<Perform<G>>,
    mut both: ParamSet<(Table<G>, Host<G>)>,
    mut commands: Commands,
) {
    let table = both.p0();
    let pick = match request.0.clone() {
        Intent::Pick(pick) => pick,
        Intent::Submit(command) => return commands.trigger(table.submit(command)),
        Intent::Proceed => return commands.trigger(Control::Proceed),
        Intent::Hint => return commands.trigger(Control::Hint),
        Intent::Rematch => return commands.trigger(Rematch),
        Intent::Replay => {
            let start = G::replay_start(&table.game, &table.current.record);
            return start.into_iter().for_each(|start| commands.trigger(Replay(start)));
        }
    };
    let mut picks = table.picks().clone();
    match G::reply(&table.situation(), &mut picks, pick) {
        Ok(Some(command)) => commands.trigger(table.submit(command)),
        // A hint stays while the player follows it.
        Ok(None) => {
            _ = both.p1().session.notice.take_if(|notice| matches!(notice, Notice::Refusal(_)))
        }
        Err(reason) => {
            both.p1().session.notice = Some(Notice::Refusal(reason));
            commands.write_message(Cue::from(Sound::Refusal));
        }
    }
    *(*both.p1().state).as_mut() = picks;
}
