//! Undo, redo, pausing, and stepping through a game.

use super::{Arrival, live::Host, playback, prelude::*};
use crate::engine::{
    matches::LookBack,
    storage::{SharedSlot, StepId},
};

pub(super) fn plugin<G: TableGame>(app: &mut App) {
    app.add_observer(travel::<G>.run_if(in_state(Screen::Game)));
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryCommand {
    Undo,
    Redo,
    Look(Look),
    // These three are for a game that is being read.
    To(StepId),
    /// Into a variation.
    Deeper,
    Shallower,
    /// From where the game has been stepped to or paused.
    PlayOn,
    Pause,
}

impl CurrentGame {
    /// Whether there is somewhere to go.
    pub fn may(&self, command: HistoryCommand) -> bool {
        use HistoryCommand::{Deeper, Pause, PlayOn, Redo, Shallower, To, Undo};
        if let Some(playback) = &self.playback {
            return command == PlayOn || playback.goal(command).is_some();
        }
        let (status, is_present) = (&self.status, !self.is_looking_back());
        self.lesson.is_none()
            && match command {
                Undo => status.may_undo && is_present,
                Redo => status.may_redo && is_present,
                HistoryCommand::Look(Look::First | Look::Back) => status.has_past,
                HistoryCommand::Look(Look::At(_)) => true,
                HistoryCommand::Look(Look::Forward | Look::Last) => !is_present,
                PlayOn => self.is_held(),
                Pause => self.is_running(),
                To(_) | Deeper | Shallower => false,
            }
    }
}

pub(super) fn travel_by_control(
    control: On<Control>,
    current: If<Res<CurrentGame>>,
    mut commands: Commands,
) {
    commands.trigger(match *control {
        Control::Pause if current.is_looking_back() || current.playback.is_some() => return,
        Control::Pause if current.status.is_paused => HistoryCommand::PlayOn,
        Control::Pause => HistoryCommand::Pause,
        Control::Undo => HistoryCommand::Undo,
        Control::Redo => HistoryCommand::Redo,
        Control::Back => HistoryCommand::Look(Look::Back),
        Control::Forward => HistoryCommand::Look(Look::Forward),
        _ => return,
    });
}

fn travel<G: TableGame>(
    command: On<HistoryCommand>,
    mut host: If<Host<G>>,
    throwing: Res<Throwing>,
) {
    if !host.current.may(*command) || throwing.is_undecided() {
        return;
    }
    if host.current.playback.is_some() {
        return playback::travel(&mut host, *command);
    }
    let seat = host.current.speaker().unwrap_or_default();
    let command = match *command {
        HistoryCommand::Look(look) => return look_back(&mut host, look),
        HistoryCommand::PlayOn if host.live.earlier.is_some() => return play_on(&mut host),
        HistoryCommand::PlayOn => MatchCommand::Resume,
        HistoryCommand::Pause => MatchCommand::Pause,
        HistoryCommand::Undo => MatchCommand::Undo,
        HistoryCommand::Redo => MatchCommand::Redo,
        HistoryCommand::To(_) | HistoryCommand::Deeper | HistoryCommand::Shallower => return,
    };
    host.commands.trigger(Submit::<G> { seat, command });
}

pub(super) fn look_back<G: TableGame>(host: &mut Host<G>, look: Look) {
    let mut earlier =
        host.live.earlier.take().unwrap_or_else(|| host.live.director.game().look_back());
    earlier.step(look);
    host.live.earlier = Some(earlier).filter(|earlier| !earlier.is_at_present());
    host.jump(Arrival::Jump, look == Look::Forward);
}

/// The game as it went stays on the shelf, and a new one branches off, if that is allowed.
fn play_on<G: TableGame>(host: &mut Host<G>) {
    if let Some(branch) = host.live.earlier.take().and_then(LookBack::branch)
        && host.current.may_branch == Some(true)
    {
        host.current.slot = host.current.slot.as_ref().map(|_| SharedSlot::default());
        host.live.director.replace(branch);
    }
    host.jump(Arrival::Jump, false);
}
