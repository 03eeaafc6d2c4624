//! Undo, redo, and stepping through a game.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    Flow, Intent, Occasion, Screen, Sitting, StepId, Throwing, bridge::controller, occasion::hold,
    playback,
};
use crate::{
    bridge, chess,
    computer::Player,
    game::{Choices, Game, Playout},
    play,
    records::{Record, Slot},
    variants::Rules,
};

const GRACE_SECONDS: f64 = 15.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask.run_if(not(in_state(Screen::Menu))))
        .add_systems(Update, travel.after(Flow::Input).before(Flow::Session));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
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

impl Occasion {
    /// Whether play may go on from an earlier point. Where undo is off, the game must be over first.
    pub fn may_branch(&self) -> bool {
        self.record.terms.allows_undo || self.is_finished
    }

    /// Whether there may be somewhere to go.
    pub fn may(&self, travel: Travel) -> bool {
        if let Some(playback) = &self.playback {
            return travel == Travel::PlayOn || playback.goal(travel).is_some();
        }
        let Record { actions, undone, terms, .. } = &self.record;
        self.lesson.is_none()
            && match travel {
                Travel::Undo => terms.allows_undo && !actions.is_empty(),
                Travel::Redo => terms.allows_undo && !undone.is_empty(),
                Travel::First | Travel::Back => !actions.is_empty(),
                Travel::Forward | Travel::Last => !undone.is_empty(),
                Travel::PlayOn | Travel::Pause => true,
                Travel::To(_) | Travel::Deeper | Travel::Shallower => false,
            }
    }
}

fn ask(
    intent: On<Intent>,
    occasion: If<Res<Occasion>>,
    throwing: Res<Throwing>,
    mut commands: Commands,
) {
    // A throw that is under way must land first, or undoing would buy another.
    if let Intent::Travel(travel) = *intent
        && occasion.may(travel)
        && !throwing.is_undecided()
    {
        commands.insert_resource(travel);
        commands.write_message(RequestRedraw);
    }
}

fn travel(world: &mut World) {
    let Some((travel, mut occasion)) =
        world.remove_resource::<Travel>().zip(world.get_resource::<Occasion>().cloned())
    else {
        return;
    };
    if occasion.playback.is_some() {
        return playback::travel(world, occasion, travel);
    }
    let record = &mut occasion.record;
    let (now, end) = (record.actions.len(), record.actions.len() + record.undone.len());
    let (stops, is_finished) = stops(record);
    occasion.is_finished = is_finished;
    let was_looking_back = std::mem::take(&mut occasion.is_looking_back);
    let has_people = record.terms.players().contains(&Player::Human);
    let is_playing = matches!(travel, Travel::Undo | Travel::Redo) && has_people;
    let stops =
        stops.iter().filter(|stop| stop.is_personal || !is_playing).map(|stop| stop.actions);
    let goal = match travel {
        Travel::Pause => return hold(world, true),
        Travel::PlayOn if was_looking_back && !record.terms.allows_undo && !is_finished => end,
        Travel::PlayOn => {
            if was_looking_back {
                // The game as it went stays on the shelf, and this one branches off.
                reopen(record);
                record.branch();
                occasion.slot = occasion.slot.map(|_| Slot::default());
                occasion.timekeeping = default();
                world.insert_resource(occasion);
            }
            return hold(world, false);
        }
        Travel::Undo if record.ending.is_some() && now == end => now,
        Travel::Undo | Travel::Back => match stops.filter(|&stop| stop < now).max() {
            Some(stop) => stop,
            None => return,
        },
        Travel::First => stops.min().unwrap_or(now).min(now),
        Travel::Redo | Travel::Forward => stops.filter(|&stop| stop > now).min().unwrap_or(end),
        Travel::Last => end,
        Travel::To(_) | Travel::Deeper | Travel::Shallower => return,
    };
    if is_playing {
        reopen(record);
    }
    record.wind_to(goal);
    let is_looking_back = !is_playing && goal < end;
    occasion.is_looking_back = is_looking_back;
    let is_next = travel == Travel::Forward && record.rules.chess().is_some();
    show(world, occasion, is_next.then_some(now));
    hold(world, is_looking_back);
}

/// Brings the table to the occasion's record. If `shown` of its actions are there already, the
/// others are played on it as it stands, so that things are seen to move.
pub(super) fn show(world: &mut World, occasion: Occasion, shown: Option<usize>) {
    let facing = world.get_resource::<Sitting>().map(|sitting| sitting.facing);
    if let Some(shown) = shown {
        let _ =
            occasion.record.actions[shown..].iter().try_for_each(|text| play::restore(world, text));
        occasion.take_up(world);
    } else {
        occasion.set_out(world);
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
