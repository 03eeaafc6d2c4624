use super::Presentable;
use crate::{
    engine::{
        chess::Identity,
        game::Seat,
        matches::{Awaiting, Snapshot},
        storage::Record,
    },
    language::Text,
};

/// All that a presentation is made from.
pub struct Situation<'a, G: Presentable> {
    pub game: &'a Snapshot<G>,
    /// The variant and the players. It has no seed and no actions.
    pub record: &'a Record,
    /// The seats that the game is waiting for.
    pub deciding: &'a [Seat],
    pub stage: Stage,
    pub picks: &'a G::Picks,
    pub medium: Medium,
    /// The seat from whose side the viewer looks.
    pub nearest: Seat,
    /// Whether a move that leaves the king in danger must be confirmed.
    pub warns: bool,
    /// Those that are played at this screen, where a team has shared them out.
    pub colours: Colours,
}

/// For each of the eight colours of the heraldic pieces, whether it is in the set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours(pub [bool; 8]);

impl Colours {
    pub const ALL: Self = Self([true; _]);

    pub fn names(self) -> Text {
        let own = Identity::all().zip(self.0).filter(|&(_, is_own)| is_own);
        Text::all_of(own.map(|(identity, _)| identity.colour_name()))
    }

    /// An action of no colour is anybody's.
    pub fn allow<G: Presentable>(self, game: &Snapshot<G>, action: G::Action) -> bool {
        G::colour(game, action).is_none_or(|colour| self.0[colour])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// The whole room may be looking, so players are called by name. One click plays a card.
    Table {
        /// The player whose secrets are still showing, while the game waits for somebody else.
        outgoing: Option<Seat>,
    },
    /// One person's own, so they are "you". A card is raised by one touch, and played by the next.
    Phone,
}

/// What a screen is waiting for. A phone makes no pause for show, and so skips some of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The game is paused, looked back on, or being read.
    Held,
    /// The table shows what has just happened, such as a shuffle or a full trick.
    Interlude,
    /// Cards go to the hands, with nobody asked.
    Dealing,
    /// A player is to throw the dice.
    Throw,
    /// The dice are in the hand, or tumbling.
    Rolling,
    /// A player is to turn up a card.
    TurnUp,
    /// The last secret choice is made, and whoever looked away is called back before it is shown.
    Reveal,
    /// Everybody looks at what has been revealed or scored.
    Review,
    /// The last player's secrets are about to be hidden.
    HandOver,
    /// Until the next player says that they are ready.
    Curtain,
    /// The player can do nothing, and is given a moment to see why.
    Lost,
    /// The player's only action, or the one that they have settled on, plays itself.
    Forced,
    /// The dice throw themselves, or a forced move plays itself, as the players have asked.
    Automatic,
    Computer,
    /// It is the turn of a person at another screen.
    Elsewhere,
    Choose,
    /// A person is to answer an offer.
    Answer,
    /// The game is decided, and its last move is still being shown.
    Finishing,
    Over,
}

impl Stage {
    /// For a screen that shows each thing at once. `is_own` if the actor is at that screen.
    pub fn of<G: Presentable>(game: &Snapshot<G>, record: &Record, is_own: bool) -> Self {
        match game.status.awaiting {
            Awaiting::Nothing => Self::Over,
            _ if game.status.is_paused => Self::Held,
            Awaiting::Landing => Self::Rolling,
            Awaiting::Deal => Self::Dealing,
            Awaiting::Report => Self::Computer,
            _ if !record.terms.is_person(game.status.actor) => Self::Computer,
            _ if game.status.is_automatic => Self::Automatic,
            _ if !is_own => Self::Elsewhere,
            Awaiting::Throw => Self::Throw,
            Awaiting::Card => Self::TurnUp,
            Awaiting::Answer => Self::Answer,
            Awaiting::Choice if G::is_turn_lost(game) => Self::Lost,
            Awaiting::Choice => Self::Choose,
        }
    }

    /// Whether the person at this screen is to do something.
    pub fn is_asking(self) -> bool {
        matches!(self, Self::Throw | Self::TurnUp | Self::Answer | Self::Lost | Self::Choose)
    }
}

impl<G: Presentable> Situation<'_, G> {
    pub fn is_on_phone(&self) -> bool {
        self.medium == Medium::Phone
    }

    /// Whether a seat is played at this screen.
    pub fn is_own(&self, seat: Seat) -> bool {
        match self.medium {
            Medium::Table { .. } => self.record.terms.is_at_screen(seat),
            Medium::Phone => self.game.viewer.seat() == Some(seat),
        }
    }

    /// Whoever is at the table may pause and resume it, and a watcher's phone may not.
    pub fn has_seat(&self) -> bool {
        !self.is_on_phone() || self.game.viewer.seat().is_some()
    }

    /// One for each player.
    pub fn names(&self) -> Vec<Text> {
        (0..self.record.terms.seats.len()).map(|seat| self.record.name(seat)).collect()
    }
}
