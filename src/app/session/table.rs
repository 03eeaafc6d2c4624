//! What is on the table, and what the table is waiting for.

use bevy::ecs::component::Mutable;

use super::prelude::*;
use crate::{
    presenter::{Medium, Presentation, Situation, Stage, present},
    remote::PhoneLayout,
};

/// A family as the window plays it.
pub trait TableGame: PhoneLayout {
    /// How much of the game has been shown, and what the player has picked up.
    type State: Resource<Mutability = Mutable> + AsRef<Self::Picks> + AsMut<Self::Picks>;

    fn state_for(snapshot: &Snapshot<Self>, arrival: Arrival) -> Self::State;

    /// Something of the family's own that is being shown, and comes before whatever is next.
    fn interlude(table: &Table<Self>) -> Option<Stage>;

    /// Whether the step between these lays open what was chosen in secret.
    fn is_reveal(_before: &Snapshot<Self>, _now: &Snapshot<Self>) -> bool {
        false
    }

    /// A stage in which a person's action is played for them.
    fn forced(table: &Table<Self>) -> Option<Stage>;

    /// Seconds before the table goes on by itself, where that differs from the usual.
    fn pause(table: &Table<Self>, stage: Stage) -> Option<f32>;

    /// Brings the state up to date with a command that has been carried out.
    fn follow(
        state: &mut Self::State,
        session: &mut Session,
        command: &MatchCommand<Self::Action>,
        before: &Snapshot<Self>,
        after: &Snapshot<Self>,
    );
}

/// How the table has come to a position, if not by play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The game has just been set out.
    Start,
    Jump,
    /// At an action of a record, which is to be seen being made.
    Step,
}

/// The match as whoever is at the screen may know it.
#[derive(Resource, Deref)]
pub struct Shown<G: TableGame> {
    #[deref]
    pub(super) snapshot: Snapshot<G>,
    /// What the last hint advised, or what a lesson wants next.
    pub(super) advice: Vec<G::Action>,
    /// While the table shows an earlier moment: the log of the whole game.
    pub whole_log: Option<G::Log>,
}

/// All that a system needs in order to show a game.
#[derive(SystemParam)]
pub struct Table<'w, G: TableGame> {
    pub game: Res<'w, Shown<G>>,
    pub state: Res<'w, <G as TableGame>::State>,
    pub current: Res<'w, CurrentGame>,
    pub session: Res<'w, Session>,
    pub throwing: Res<'w, Throwing>,
    pub settings: Res<'w, Settings>,
}

/// Whether a game of this family is being played, and not just shown behind the menu.
pub fn is_playing<G: TableGame>(screen: Res<State<Screen>>, shown: Option<Res<Shown<G>>>) -> bool {
    *screen == Screen::Game && shown.is_some()
}

impl<G: TableGame> Table<'_, G> {
    pub fn stage(&self) -> Stage {
        let (status, session) = (&self.game.status, &self.session);
        let is_own = self.current.is_at_screen(status.actor);
        match Stage::of(&self.game, &self.current.record, is_own) {
            _ if self.current.is_held() && !self.is_finishing_lesson() => Stage::Held,
            _ if session.is_reveal_pending => Stage::Reveal,
            _ if let Some(stage) = G::interlude(self) => stage,
            Stage::Over if self.current.is_finishing() => Stage::Finishing,
            Stage::Over => Stage::Over,
            _ if !self.throwing.is_resting() => Stage::Rolling,
            stage @ (Stage::Rolling | Stage::Dealing) => stage,
            _ if status.awaiting == Awaiting::Choice
                && let Some(stage) = G::forced(self) =>
            {
                stage
            }
            _ if self.outgoing_viewer().is_some() => Stage::HandOver,
            stage @ (Stage::Automatic | Stage::Computer | Stage::Elsewhere) => stage,
            _ if status.is_private && session.is_curtain_down => Stage::Curtain,
            _ if status.is_private && !self.is_actor_at_screen() => Stage::HandOver,
            stage => stage,
        }
    }

    pub fn picks(&self) -> &G::Picks {
        (*self.state).as_ref()
    }

    pub fn situation(&self) -> Situation<'_, G> {
        Situation {
            game: &self.game,
            record: &self.current.record,
            deciding: &self.current.deciding,
            stage: self.stage(),
            picks: self.picks(),
            medium: Medium::Table { outgoing: self.outgoing_viewer() },
            nearest: self.session.nearest,
            warns: self.settings.warns_of_peril,
            colours: self.current.colours,
        }
    }

    pub fn presentation(&self) -> Presentation<G> {
        present(&self.situation())
    }

    pub fn rules(&self) -> &G {
        &self.game.rules
    }

    pub fn actor(&self) -> Seat {
        self.game.status.actor
    }

    pub fn is_actor_at_screen(&self) -> bool {
        self.game.viewer == Viewer::Seat(self.actor())
    }

    /// Seconds for which what was revealed or scored stays up, unless somebody at the screen is
    /// there to put it away. Guests get longer, since they first look up from their phones.
    pub fn review_pause(&self, seconds: f32) -> Option<f32> {
        let terms = &self.current.record.terms;
        let is_unattended = terms.people_at_screen().next().is_none();
        is_unattended.then(|| if terms.has_phones() { 2.0 * seconds } else { seconds })
    }

    pub fn name(&self, seat: Seat) -> Text {
        self.current.record.name(seat)
    }

    pub fn title(&self, seat: Seat) -> Text {
        self.current.record.title(seat)
    }

    /// For as long as the hint is up, or the lesson waits.
    pub fn advice(&self) -> &[G::Action] {
        let is_taught = self.current.lesson.as_ref().is_some_and(super::Exercise::shows_moves)
            && self.stage() == Stage::Choose;
        let is_hinted = matches!(self.session.notice, Some(Notice::Hint(_)));
        if is_taught || is_hinted { &self.game.advice } else { &[] }
    }

    /// For the seat in turn.
    pub fn submit(&self, command: MatchCommand<G::Action>) -> Submit<G> {
        Submit { seat: self.actor(), command }
    }

    pub fn act(&self, action: G::Action) -> Submit<G> {
        self.submit(MatchCommand::Act(action))
    }

    pub fn is_changed(&self) -> bool {
        self.game.is_changed()
            || self.state.is_changed()
            || self.session.is_changed()
            || self.throwing.is_changed()
            || self.settings.is_changed()
    }

    /// The player whose secrets are still showing, although the game waits for somebody who must
    /// not see them. Nobody is called to the screen until they are hidden.
    pub fn outgoing_viewer(&self) -> Option<Seat> {
        let (terms, actor) = (&self.current.record.terms, self.actor());
        let viewer = self.game.viewer.seat().filter(|&viewer| viewer != actor)?;
        // Guests with phones look at the screen whenever it is not its own player's turn.
        let is_watched =
            terms.has_phones() || (terms.secrecy == Secrecy::Curtain && terms.is_person(actor));
        (self.game.status.has_secrets && is_watched).then_some(viewer)
    }

    /// Whether the screen may show whose turn it is.
    pub fn is_actor_called(&self) -> bool {
        self.outgoing_viewer().is_none() && !self.session.is_reveal_pending
    }

    /// Its last trick is still to be gathered, or its passed cards to be taken up.
    fn is_finishing_lesson(&self) -> bool {
        self.current.lesson.is_some()
            && !self.game.status.is_paused
            && G::interlude(self) == Some(Stage::Interlude)
    }
}
