//! The game that is on the table, of either family, and the record that follows it.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    Autoplay, DiceTray, Flow, Intent, Lesson, NewGame, Playback, Screen, Sitting, Thinking,
    Throwing, bridge::Party, clocks::Timekeeping,
};
use crate::engine::{
    dice::Tray,
    game::Seed,
    matches::{self, Happened, LiveGame, bridge::LiveRubber},
    storage::{Ending, Record, SaveSlot},
    variants::Rules,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, begin_next.before(Flow::Input))
        .add_systems(
            Update,
            keep_record.in_set(Flow::Keeping).run_if(resource_exists::<CurrentGame>),
        )
        .add_observer(rematch);
}

#[derive(Resource, Clone)]
pub struct CurrentGame {
    pub record: Record,
    /// Where it is saved. A game that is only shown in the menu, or taught, has no such place.
    pub slot: Option<SaveSlot>,
    pub lesson: Option<&'static Lesson>,
    /// Whether the two players have changed colours since they sat down.
    pub is_swapped: bool,
    /// Whether the table shows an earlier moment, from which nobody has chosen to play on.
    pub is_looking_back: bool,
    /// Whether the game that is being looked back on has an end.
    pub(super) is_finished: bool,
    /// Of a game that is being read. The record then holds only what is on the table.
    pub playback: Option<Playback>,
    pub timekeeping: Timekeeping,
}

/// Begins with the next frame, so that no frame is drawn between the old table and the new.
#[derive(Resource)]
struct Next(CurrentGame);

pub struct Begin(pub CurrentGame);

impl Command for Begin {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(Next(self.0));
        world.write_message(RequestRedraw);
    }
}

fn begin_next(world: &mut World) {
    if let Some(Next(current)) = world.remove_resource() {
        current.begin(world);
    }
}

impl CurrentGame {
    pub fn new(record: Record) -> Self {
        Self {
            record,
            slot: Some(SaveSlot::default()),
            lesson: None,
            is_swapped: false,
            is_looking_back: false,
            is_finished: false,
            playback: None,
            timekeeping: Timekeeping::default(),
        }
    }

    pub fn unsaved(record: Record) -> Self {
        Self { slot: None, ..Self::new(record) }
    }

    pub fn screen(&self) -> Screen {
        if self.record.variant.is_bridge() { Screen::Bridge } else { Screen::Game }
    }

    /// Sets the game out, and goes to its screen.
    pub fn begin(self, world: &mut World) {
        world.resource_mut::<NextState<Screen>>().set(self.screen());
        self.sit_down(world);
        // The systems of the old screen must not meet the new table.
        world.run_schedule(StateTransition);
    }

    /// Sets the game out. A clock that was left running waits for the players to be ready.
    pub fn sit_down(self, world: &mut World) {
        let is_paused = !self.record.actions.is_empty()
            && self.record.terms.seats.iter().any(|seat| seat.clock.is_some());
        let is_read = self.playback.is_some();
        self.set_out(world);
        world.remove_resource::<Autoplay>();
        let is_over = world.get_resource::<LiveGame>().is_some_and(|game| game.outcome().is_some());
        hold(world, is_read || (is_paused && !is_over));
    }

    /// The record to keep a copy of. What is only being looked back on has not been undone.
    pub fn whole_record(&self) -> Record {
        let mut record = self.playback.as_ref().map_or(&self.record, |read| &read.record).clone();
        if self.is_looking_back {
            record.wind_to(usize::MAX);
        }
        record
    }

    /// In the place of whatever is on the table, as far as its actions go.
    pub fn set_out(self, world: &mut World) {
        let record = &self.record;
        let (players, secrecy) = (record.terms.players(), record.terms.secrecy);
        world.remove_resource::<Party>();
        match record.rules.clone() {
            Rules::Chess(rules) => {
                NewGame { rules, players: [players[0], players[1]], secrecy, seed: record.seed }
                    .apply(world)
            }
            Rules::Bridge(rules) => {
                world.remove_resource::<Sitting>();
                world.remove_resource::<DiceTray>();
                world.remove_resource::<Thinking>();
                world.insert_resource(Throwing::new(Tray::for_dice(1)));
                matches::bridge::start(world, rules, record.seed);
            }
        }
        // Whoever made the occasion has checked its actions.
        let _ = record.actions.iter().try_for_each(|text| matches::restore(world, text));
        world.resource_mut::<Messages<Happened>>().clear();
        if let Some(party) =
            world.get_resource::<LiveRubber>().map(|rubber| Party::new(rubber, players, secrecy))
        {
            world.insert_resource(party);
        }
        if let Some(mut sitting) =
            world.get_resource_mut::<Sitting>().filter(|_| !record.actions.is_empty())
        {
            sitting.shuffle = None;
        }
        self.take_up(world);
    }

    /// Brings the live game what only the record knows.
    pub(super) fn take_up(self, world: &mut World) {
        matches::foretell(world, &self.record.recorded_chance);
        let ending = self.record.ending.as_ref().filter(|_| self.record.undone.is_empty());
        if let Some((mut game, ending)) = world.get_resource_mut::<LiveGame>().zip(ending) {
            let outcome = ending.outcome(game.claim());
            game.end_by(outcome);
        }
        world.insert_resource(self);
    }

    /// The next action of a lesson's script.
    pub fn scripted(&self) -> Option<&'static str> {
        self.lesson?.script().nth(self.record.actions.len())
    }
}

/// Stops the game where it is, or lets it go on.
pub(super) fn hold(world: &mut World, is_held: bool) {
    if let Some(mut sitting) = world.get_resource_mut::<Sitting>() {
        (sitting.is_held, sitting.selection) = (is_held, default());
    }
    if let Some(mut party) = world.get_resource_mut::<Party>() {
        party.is_held = is_held;
    }
}

pub(super) fn has_game_changed(
    game: Option<Res<LiveGame>>,
    rubber: Option<Res<LiveRubber>>,
) -> bool {
    game.is_some_and(|game| game.is_changed()) || rubber.is_some_and(|rubber| rubber.is_changed())
}

pub(super) fn keep_record(world: &mut World) {
    if !world.run_system_cached(has_game_changed).unwrap_or_default() {
        return;
    }
    let actions = matches::written_actions(world);
    let ending = world.get_resource::<LiveGame>().and_then(LiveGame::conclusion).map(Ending::of);
    world.resource_mut::<CurrentGame>().record.follow(actions, ending);
}

fn rematch(
    intent: On<Intent>,
    current: If<Res<CurrentGame>>,
    rubber: Option<Res<LiveRubber>>,
    mut commands: Commands,
) {
    if *intent != Intent::Rematch {
        return;
    }
    let mut record = current.record.afresh(Seed::or_random(None));
    match rubber {
        None => record.terms.seats.reverse(),
        Some(rubber) => {
            let start = rubber.rules().sequel(rubber.position()).to_string();
            let Ok(next) = Record::new(record.variant.clone(), Some(start)) else { return };
            (record.start, record.rules) = (next.start, next.rules);
        }
    }
    let is_swapped = !record.variant.is_bridge() && !current.is_swapped;
    commands.queue(Begin(CurrentGame { is_swapped, ..CurrentGame::new(record) }));
}
