//! Setting a game out, and what is known of it whichever its family.

use super::{Exercise, KnownPlayers, ending::EndingScene, live, playback::Playback, prelude::*};
use crate::{
    engine::{
        matches::MatchStatus,
        storage::SharedSlot,
        variants::{Rules, for_family},
    },
    presenter::Colours,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, begin_next.in_set(Flow::Begin)).add_observer(clear_away);
}

/// As a command, it begins with the next frame, so that none is drawn between two tables.
#[derive(Resource, Clone)]
pub struct NewGame {
    pub record: Record,
    /// Where it is saved. A game that is only shown, read or taught has no such place.
    pub slot: Option<SharedSlot>,
    pub lesson: Option<Exercise>,
    pub playback: Option<Playback>,
    /// Whether the two players have changed colours since they sat down.
    pub is_swapped: bool,
    /// For a picture: the cards are dealt at once, and the player in turn holds theirs.
    pub is_still: bool,
    pub is_of_evening: bool,
}

#[derive(Resource)]
pub struct CurrentGame {
    /// Its variant, rules and players. It has no seed and no actions.
    pub record: Record,
    /// That of the snapshot on the table.
    pub status: MatchStatus,
    pub slot: Option<SharedSlot>,
    pub lesson: Option<Exercise>,
    pub playback: Option<Playback>,
    pub is_swapped: bool,
    /// While the table shows an earlier moment: whether play may go on from there.
    pub may_branch: Option<bool>,
    /// The seats that the game is waiting for.
    pub deciding: Vec<Seat>,
    /// Whose time is running.
    pub on_the_clock: Option<Seat>,
    pub is_of_evening: bool,
    /// Those of the seat in turn that are played at the screen.
    pub colours: Colours,
    /// Whether nobody has needed to see their cards on the table.
    pub are_hands_on_phones: bool,
    /// On the position that the table shows.
    pub commentary: Text,
    pub ending: Option<EndingScene>,
}

/// Whatever is on the table is about to make way.
#[derive(Event)]
pub struct ClearTable;

/// An observer, for a resource that belongs to what is on the table.
pub fn clear<R: Resource>(_: On<ClearTable>, mut commands: Commands) {
    commands.remove_resource::<R>();
}

impl Command for NewGame {
    type Out = ();

    fn apply(self, world: &mut World) {
        world.insert_resource(self);
        world.write_message(RequestRedraw);
    }
}

fn begin_next(world: &mut World) {
    if let Some(mut game) = world.remove_resource::<NewGame>() {
        if game.slot.is_some() && game.record.plies() == 0 {
            world.resource::<KnownPlayers>().match_opponents(&mut game.record);
        }
        world.resource_mut::<NextState<Screen>>().set(Screen::Game);
        game.set_out(world);
        // The systems of the old screen must not meet the new table.
        world.run_schedule(StateTransition);
    }
}

fn clear_away(_: On<ClearTable>, things: Query<Entity, With<InGame>>, mut commands: Commands) {
    things.iter().for_each(|thing| commands.entity(thing).try_despawn());
    commands.remove_resource::<CurrentGame>();
    commands.remove_resource::<Session>();
}

impl NewGame {
    pub fn saved(record: Record) -> Self {
        Self { slot: Some(SharedSlot::default()), ..Self::unsaved(record) }
    }

    pub fn unsaved(record: Record) -> Self {
        Self {
            record,
            slot: None,
            lesson: None,
            playback: None,
            is_swapped: false,
            is_still: false,
            is_of_evening: false,
        }
    }

    pub fn still(record: Record) -> Self {
        Self { is_still: true, ..Self::unsaved(record) }
    }

    /// In the place of whatever is on the table.
    pub fn set_out(self, world: &mut World) {
        let Self { record, slot, lesson, playback, is_swapped, is_still, is_of_evening } = self;
        world.trigger(ClearTable);
        world.flush();
        world.insert_resource(Session::new(&record));
        world.insert_resource(CurrentGame {
            record: record.afresh(Seed(0)),
            status: default(),
            slot,
            lesson,
            playback,
            is_swapped,
            may_branch: None,
            deciding: Vec::new(),
            on_the_clock: None,
            is_of_evening,
            colours: Colours::ALL,
            are_hands_on_phones: record.terms.has_phones(),
            commentary: Text::EMPTY,
            ending: None,
        });
        for_family!(Rules, record.rules.clone(), rules => {
            live::set_out(world, &rules, record, is_still)
        });
    }
}

impl CurrentGame {
    pub fn is_looking_back(&self) -> bool {
        self.may_branch.is_some()
    }

    /// Whether the game stands still: paused, looked back on, being read, or taught to its end.
    pub fn is_held(&self) -> bool {
        self.status.is_paused || self.playback.is_some() || self.is_exercise_over()
    }

    pub fn is_running(&self) -> bool {
        self.status.result.is_none() && !self.is_held()
    }

    pub fn may_hint(&self) -> bool {
        let terms = &self.record.terms;
        let is_allowed =
            terms.helps(self.status.actor) && (terms.allows_undo || !self.is_of_evening);
        is_allowed && self.lesson.is_none()
    }

    pub fn is_finishing(&self) -> bool {
        self.ending == Some(EndingScene::LastMove)
    }

    pub fn is_replaying(&self) -> bool {
        matches!(self.ending, Some(EndingScene::Before(_) | EndingScene::After))
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.record.terms.is_person(seat)
    }

    pub fn is_at_screen(&self, seat: Seat) -> bool {
        self.record.terms.is_at_screen(seat)
    }

    /// The same number for one person before and after a change of colours.
    pub fn person_in(&self, seat: Seat) -> usize {
        seat ^ usize::from(self.is_swapped)
    }

    /// The person at the screen who resigns or offers a draw: the one in turn, or else the first.
    pub fn speaker(&self) -> Option<Seat> {
        let in_turn = Some(self.status.actor).filter(|&actor| self.is_at_screen(actor));
        in_turn.or_else(|| self.record.terms.people_at_screen().next())
    }
}
