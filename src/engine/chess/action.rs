//! All that a player or chance can do.

use super::{Choices, Face, File, HeldCard, Piece, Role, Roll, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
    /// Whether the player spends a token on it.
    pub spends_token: bool,
    /// Which of the player's pieces on `from` it is, from 1 by their arrival. 0 for the only one.
    pub nth: u8,
}

impl Move {
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to, promotion: None, spends_token: false, nth: 0 }
    }
}

/// A checker's path of one or more diagonal hops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    pub from: Square,
    /// As in [`Move`].
    pub nth: u8,
    stops: [Option<Square>; Self::MOST_STOPS],
}

impl Route {
    /// A piece that goes two squares at a time can pass over only nine others.
    const MOST_STOPS: usize = 9;

    pub fn new(from: Square, nth: u8) -> Self {
        Self { from, nth, stops: Default::default() }
    }

    pub fn then(mut self, stop: Square) -> Option<Self> {
        *self.stops.iter_mut().find(|stop| stop.is_none())? = Some(stop);
        Some(self)
    }

    pub fn stops(self) -> impl Iterator<Item = Square> + Clone {
        self.stops.into_iter().flatten()
    }

    pub fn end(self) -> Square {
        self.stops().last().unwrap_or(self.from)
    }

    pub fn hops(self) -> impl Iterator<Item = Move> {
        let starts = [self.from].into_iter().chain(self.stops());
        starts.zip(self.stops()).map(|(from, to)| Move::new(from, to))
    }

    /// The squares that it passes over.
    pub fn jumped(self) -> impl Iterator<Item = Square> {
        self.hops().flat_map(|hop| cozy_chess::get_between_rays(hop.from, hop.to))
    }

    pub fn is_jump(self) -> bool {
        self.stops[0].is_some_and(|stop| (stop.rank() as u8).abs_diff(self.from.rank() as u8) == 2)
    }
}

/// Selects a piece in the rack: any of its kind, or, where pieces are individuals, that of one
/// file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RackPiece {
    pub role: Role,
    pub file: Option<File>,
}

impl RackPiece {
    pub fn fits(self, piece: Piece) -> bool {
        self.role == piece.role && self.file.is_none_or(|file| file == piece.identity.file())
    }
}

/// A keyword that a rule defines, such as `spy`. The core does not interpret it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word([u8; Self::LONGEST]);

impl Word {
    pub const LONGEST: usize = 8;

    /// `text` is at most [`Self::LONGEST`] lowercase letters.
    pub const fn new(text: &str) -> Self {
        let mut letters = [0; Self::LONGEST];
        letters.split_at_mut(text.len()).0.copy_from_slice(text.as_bytes());
        Self(letters)
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

/// One step of a game, by a player or by chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Move(Move),
    /// A move paid for with a card.
    Play(HeldCard, Move),
    Hop(Route),
    /// A piece stays where it is, and backs a friend's move to a square.
    Support(Move),
    /// Puts a piece from the rack on the board.
    Place(RackPiece, Square),
    Discard(HeldCard),
    /// Gives up a card for a new one.
    Swap(HeldCard),
    Pass,
    Say(Word),
    /// Picks out the piece on a square without moving it.
    Name(Word, Square),
    Roll(Roll),
    /// What a plain die shows.
    Pips(u8),
    DrawCard(Face),
    /// A number that a rule draws before play, such as that of a start position.
    Lot(Word, u16),
}

impl Action {
    /// Ends a part of a turn that has as many steps as the player likes.
    pub const DONE: Self = Self::Say(Word::new("done"));

    #[inline]
    pub fn as_move(self) -> Option<Move> {
        match self {
            Self::Move(step) | Self::Play(_, step) => Some(step),
            _ => None,
        }
    }

    /// Whether they differ in no more than the card that pays for the move.
    pub fn is_like(self, other: Self) -> bool {
        self == other || self.as_move().is_some() && self.as_move() == other.as_move()
    }

    /// The origin and destination of a move, a hop or a support.
    #[inline]
    pub fn endpoints(self) -> Option<Move> {
        match self {
            Self::Hop(route) => Some(Move { nth: route.nth, ..Move::new(route.from, route.end()) }),
            Self::Support(step) => Some(step),
            _ => self.as_move(),
        }
    }

    /// The card that the player uses or gives up.
    pub fn card(self) -> Option<HeldCard> {
        match self {
            Self::Play(card, _) | Self::Discard(card) | Self::Swap(card) => Some(card),
            _ => None,
        }
    }

    /// The square that a player touches first to make it.
    pub fn origin(self) -> Option<Square> {
        self.endpoints().map(|step| step.from).or(self.named_square())
    }

    pub fn named_square(self) -> Option<Square> {
        if let Self::Name(_, square) = self { Some(square) } else { None }
    }

    pub fn is_chance(self) -> bool {
        matches!(self, Self::Roll(_) | Self::Pips(_) | Self::DrawCard(_) | Self::Lot(..))
    }
}

impl Choices {
    /// The moves among the actions, with a card or without.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.actions.iter().filter_map(|action| action.as_move())
    }

    pub fn has_move(&self) -> bool {
        self.moves().next().is_some()
    }
}
