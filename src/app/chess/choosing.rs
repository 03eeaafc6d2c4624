//! Carries out what the player at the screen picks.

use bevy::prelude::*;

use super::{ChessTable, table::ChessState};
use crate::{
    app::{
        art::sounds::Sound,
        session::{Control, Cue, CurrentGame, Notice, Session, Shown, Stage, is_playing},
    },
    engine::{
        chess::{
            Ruleset, Word,
            picking::{Pick, Reply, Selection, tokens},
        },
        game::{Named, Seat},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose.run_if(is_playing::<Ruleset>))
        .add_observer(arm.run_if(is_playing::<Ruleset>))
        .add_observer(put_back);
}

/// Switches one of the player's tokens on or off.
#[derive(Event, Clone, Copy)]
pub struct Arm(pub Word);

fn put_back(control: On<Control>, mut commands: Commands) {
    if *control == Control::Cancel {
        commands.trigger(Pick::Nothing);
    }
}

fn arm(
    request: On<Arm>,
    (game, current): (Res<Shown<Ruleset>>, Res<CurrentGame>),
    mut state: ResMut<ChessState>,
) {
    let is_own = || tokens(&game).iter().any(|token| token.word == request.0);
    if state.armed.contains(&request.0) {
        state.armed.retain(|&other| other != request.0);
    } else if current.is_at_screen(game.view.position.turn as Seat) && is_own() {
        state.armed.push(request.0);
    }
}

fn choose(
    pick: On<Pick>,
    mut all: ParamSet<(ChessTable, ResMut<ChessState>, ResMut<Session>)>,
    mut commands: Commands,
) {
    let table = all.p0();
    let reply = match (*pick, table.stage()) {
        (Pick::Nothing, _) => Reply::Hold(Selection::default()),
        (pick, Stage::Choose) => table.picker().reply(pick),
        (Pick::Piece(_), _) if let Some(reason) = why_not_now(&table) => {
            Reply::Refuse(table.state.selection, reason)
        }
        _ => return,
    };
    match reply {
        Reply::Act(action) => commands.trigger(table.act(action)),
        Reply::Submit(command, selection) => {
            commands.trigger(table.submit(command));
            commands.queue(move |world: &mut World| {
                world.resource_mut::<ChessState>().selection = selection
            });
        }
        Reply::Switch(word) => commands.trigger(Arm(word)),
        Reply::Hold(selection) => {
            all.p1().selection = selection;
            // A hint stays while the player follows it.
            all.p2().notice.take_if(|notice| !matches!(notice, Notice::Hint(_)));
        }
        Reply::Refuse(selection, reason) => {
            all.p1().selection = selection;
            all.p2().notice = Some(Notice::Refusal(reason));
            commands.write_message(Cue::from(Sound::Refusal));
        }
    }
}

fn why_not_now(table: &ChessTable) -> Option<String> {
    let side = table.position().actor().name();
    match table.stage() {
        Stage::Held => Some(say!("choosing-game-stands-still").into()),
        Stage::Throw => Some(say!("choosing-throw-first-dice").into()),
        Stage::TurnUp => Some(say!("choosing-turn-up-card").into()),
        Stage::Curtain => Some(say!("choosing-raise-curtain-first", side)),
        Stage::Reveal => Some(say!("reveal-prompt").into()),
        Stage::Review => Some(say!("choosing-how-round-went").into()),
        Stage::Phone => Some(say!("choosing-played-phone", side)),
        Stage::Computer => Some(say!("choosing-the-computer-is-playing", side)),
        _ => None,
    }
}
