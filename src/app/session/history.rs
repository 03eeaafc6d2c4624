//! Undo, redo, and stepping through a game.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    CurrentGame, Flow, Intent, Screen, Sitting, StepId, Throwing, bridge::controller,
    current::hold, playback,
};
use crate::engine::{
    bridge, chess,
    computer::Player,
    game::{Choices, Game, Playout},
    matches,
    storage::{Record, SaveSlot},
    variants::Rules,
};

const GRACE_SECONDS: f64 = 15.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask.run_if(not(in_state(Screen::Menu))))
        .add_systems(Update, travel.after(Flow::Input).before(Flow::Session));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryCommand {
    /// To a person's last choice, to make it anew.
    Undo,
    Redo,
    // These four only look.
    First,
    Back,
    Forward,
    Last,
    // These three are for a game that is being read.
    To(StepId),
    /// Into a variation.
    Deeper,
    Shallower,
    /// From where the game has been stepped to or paused.
    PlayOn,
    Pause,
}

/// A moment at which somebody had a choice: after so many actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stop {
    actions: usize,
    is_personal: bool,
}

impl CurrentGame {
    /// Whether play may go on from an earlier point. Where undo is off, the game must be over first.
    pub fn may_branch(&self) -> bool {
        self.record.terms.allows_undo || self.is_finished
    }

    /// Whether there may be somewhere to go.
    pub fn may(&self, travel: HistoryCommand) -> bool {
        if let Some(playback) = &self.playback {
            return travel == HistoryCommand::PlayOn || playback.goal(travel).is_some();
        }
        let Record { actions, undone, terms, .. } = &self.record;
        self.lesson.is_none()
            && match travel {
                HistoryCommand::Undo => terms.allows_undo && !actions.is_empty(),
                HistoryCommand::Redo => terms.allows_undo && !undone.is_empty(),
                HistoryCommand::First | HistoryCommand::Back => !actions.is_empty(),
                HistoryCommand::Forward | HistoryCommand::Last => !undone.is_empty(),
                HistoryCommand::PlayOn | HistoryCommand::Pause => true,
                HistoryCommand::To(_) | HistoryCommand::Deeper | HistoryCommand::Shallower => false,
            }
    }
}

fn ask(
    intent: On<Intent>,
    current: If<Res<CurrentGame>>,
    throwing: Res<Throwing>,
    mut commands: Commands,
) {
    // A throw that is under way must land first, or undoing would buy another.
    if let Intent::HistoryCommand(travel) = *intent
        && current.may(travel)
        && !throwing.is_undecided()
    {
        commands.insert_resource(travel);
        commands.write_message(RequestRedraw);
    }
}

fn travel(world: &mut World) {
    let Some((travel, mut current)) =
        world.remove_resource::<HistoryCommand>().zip(world.get_resource::<CurrentGame>().cloned())
    else {
        return;
    };
    if current.playback.is_some() {
        return playback::travel(world, current, travel);
    }
    let record = &mut current.record;
    let (now, end) = (record.actions.len(), record.actions.len() + record.undone.len());
    let (stops, is_finished) = stops(record);
    current.is_finished = is_finished;
    let was_looking_back = std::mem::take(&mut current.is_looking_back);
    let has_people = record.terms.players().contains(&Player::Human);
    let is_playing = matches!(travel, HistoryCommand::Undo | HistoryCommand::Redo) && has_people;
    let stops =
        stops.iter().filter(|stop| stop.is_personal || !is_playing).map(|stop| stop.actions);
    let goal = match travel {
        HistoryCommand::Pause => return hold(world, true),
        HistoryCommand::PlayOn if was_looking_back && !record.terms.allows_undo && !is_finished => {
            end
        }
        HistoryCommand::PlayOn => {
            if was_looking_back {
                // The game as it went stays on the shelf, and this one branches off.
                reopen(record);
                record.branch();
                current.slot = current.slot.map(|_| SaveSlot::default());
                current.timekeeping = default();
                world.insert_resource(current);
            }
            return hold(world, false);
        }
        HistoryCommand::Undo if record.ending.is_some() && now == end => now,
        HistoryCommand::Undo | HistoryCommand::Back => match stops.filter(|&stop| stop < now).max()
        {
            Some(stop) => stop,
            None => return,
        },
        HistoryCommand::First => stops.min().unwrap_or(now).min(now),
        HistoryCommand::Redo | HistoryCommand::Forward => {
            stops.filter(|&stop| stop > now).min().unwrap_or(end)
        }
        HistoryCommand::Last => end,
        HistoryCommand::To(_) | HistoryCommand::Deeper | HistoryCommand::Shallower => return,
    };
    if is_playing {
        reopen(record);
    }
    record.wind_to(goal);
    let is_looking_back = !is_playing && goal < end;
    current.is_looking_back = is_looking_back;
    let is_next = travel == HistoryCommand::Forward && record.rules.chess().is_some();
    show(world, current, is_next.then_some(now));
    hold(world, is_looking_back);
}

/// Brings the table to the occasion's record. If `shown` of its actions are there already, the
/// others are played on it as it stands, so that things are seen to move.
pub(super) fn show(world: &mut World, current: CurrentGame, shown: Option<usize>) {
    let facing = world.get_resource::<Sitting>().map(|sitting| sitting.facing);
    if let Some(shown) = shown {
        let _ = current.record.actions[shown..]
            .iter()
            .try_for_each(|text| matches::restore(world, text));
        current.take_up(world);
    } else {
        current.set_out(world);
    }
    if let Some((mut sitting, facing)) = world.get_resource_mut::<Sitting>().zip(facing) {
        (sitting.facing, sitting.notice) = (facing, None);
    }
}

/// A player who had run out of time gets a little, or the game would end again at once.
pub(super) fn reopen(record: &mut Record) {
    record.ending = None;
    let clocks = record.terms.seats.iter_mut().flat_map(|seat| &mut seat.clock);
    clocks.filter(|clock| clock.left == 0.0).for_each(|clock| clock.left = GRACE_SECONDS);
}

/// Also whether the game, with all that was undone, is over.
fn stops(record: &Record) -> (Vec<Stop>, bool) {
    let (written, players) = (record.actions.iter().chain(&record.undone), record.terms.players());
    let (stops, is_over) = match &record.rules {
        Rules::Chess(rules) => {
            let mut is_drafting = false;
            let chooser =
                |before: &chess::Position, choices: &chess::Choices, action: chess::Action| {
                    let is_afterthought =
                        before.has_moved && choices.actions.contains(&chess::Action::Pass);
                    let was_drafting = std::mem::replace(&mut is_drafting, {
                        let after = rules.after(before, action);
                        after.plans != before.plans && after.turn == before.turn
                    });
                    (!is_afterthought && !was_drafting && action != chess::Action::Pass)
                        .then_some(before.actor() as usize)
                };
            find_stops(&**rules, written, &players, chooser)
        }
        Rules::Bridge(rules) => {
            let chooser = |before: &bridge::Position, choices: &bridge::Choices, _| {
                (choices.actions.len() > 1)
                    .then(|| controller(&players, &rules.setup, before, before.deal.actor()))
            };
            find_stops(&**rules, written, &players, chooser)
        }
    };
    (stops, is_over || record.ending.is_some())
}

/// `chooser` says which player had a choice worth going back to, if any.
fn find_stops<'a, G: Game<Action: std::str::FromStr>>(
    rules: &G,
    written: impl Iterator<Item = &'a String>,
    players: &[Player],
    mut chooser: impl FnMut(&G::Position, &Choices<G::Action>, G::Action) -> Option<usize>,
) -> (Vec<Stop>, bool) {
    let (mut game, mut stops) = (Playout::new(rules), Vec::new());
    for (actions, action) in written.map_while(|text| text.parse().ok()).enumerate() {
        let player = (!game.choices.is_chance())
            .then(|| chooser(&game.position, &game.choices, action))
            .flatten();
        stops.extend(
            player.map(|player| Stop { actions, is_personal: players[player] == Player::Human }),
        );
        game.play(action);
    }
    (stops, game.outcome.is_some())
}
