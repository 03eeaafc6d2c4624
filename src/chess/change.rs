//! An action being carried out, and the effects that it has.

use arrayvec::ArrayVec;

use super::{Action, Face, Piece, Place, Position, Role, Roll, Square};

/// Something that happened to a piece, a card or the dice. The table shows these, not actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Moved {
        piece: Piece,
        from: Square,
        to: Square,
    },
    Captured {
        piece: Piece,
        at: Square,
    },
    Became {
        piece: Piece,
        into: Piece,
    },
    Placed {
        piece: Piece,
        at: Square,
    },
    /// A captured piece stays on its square as a stone.
    Petrified {
        piece: Piece,
        at: Square,
    },
    CardMoved {
        face: Face,
        from: Place,
        to: Place,
    },
    Reshuffled,
    Rolled(Roll),
}

/// A position on its way through the rules. Its methods keep position and effects in step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub position: Position,
    pub action: Action,
    /// A rule clears this to give the player another action.
    pub ends_turn: bool,
    /// Whether this is a move, or a turn lost in place of one, and not chance or an afterthought.
    /// A right that lasts for one move ends with it.
    pub counts_as_move: bool,
    /// Whether a piece moves in this turn, by this action or an earlier one.
    pub turn_has_move: bool,
    effects: ArrayVec<Effect, 16>,
}

impl Change {
    pub fn new(position: &Position, action: Action) -> Self {
        Self {
            position: *position,
            action,
            ends_turn: !action.is_chance(),
            counts_as_move: match action {
                Action::Pass => !position.has_moved,
                Action::Spy(_) | Action::Point => false,
                _ => !action.is_chance(),
            },
            turn_has_move: position.has_moved || action.as_move().is_some(),
            effects: ArrayVec::new(),
        }
    }

    pub fn effects(&self) -> &[Effect] {
        &self.effects
    }

    /// The piece that made the move, as it was beforehand, with where it came from and went.
    pub fn mover(&self) -> Option<(Piece, Square, Square)> {
        self.effects.iter().find_map(|effect| match *effect {
            Effect::Moved { piece, from, to } => Some((piece, from, to)),
            _ => None,
        })
    }

    pub fn victim(&self) -> Option<Piece> {
        self.captures().next().map(|(piece, _)| piece)
    }

    /// Each piece that has left the board, with where it stood.
    pub fn captures(&self) -> impl Iterator<Item = (Piece, Square)> {
        self.effects.iter().filter_map(|effect| match *effect {
            Effect::Captured { piece, at } => Some((piece, at)),
            _ => None,
        })
    }

    /// Whether a second piece moved along with the first.
    pub fn is_castling(&self) -> bool {
        self.effects.iter().filter(|effect| matches!(effect, Effect::Moved { .. })).count() == 2
    }

    /// Moves a piece, capturing whatever stands where it goes.
    pub fn move_piece(&mut self, from: Square, to: Square) {
        let Some(piece) = self.position.board.take(from) else { return };
        self.effects.push(Effect::Moved { piece, from, to });
        self.capture(to);
        self.position.board.put(to, piece);
    }

    pub fn capture(&mut self, at: Square) {
        if let Some(piece) = self.position.board.take(at) {
            self.effects.push(Effect::Captured { piece, at });
        }
    }

    pub fn transform(&mut self, at: Square, role: Role) {
        if let Some(piece) = self.position.board.piece_at(at) {
            self.replace(at, Piece { role, ..piece });
        }
    }

    /// Changes the piece on `at` into another kind, or over to the other side.
    pub fn replace(&mut self, at: Square, into: Piece) {
        if let Some(piece) = self.position.board.piece_at(at).filter(|&piece| piece != into) {
            self.position.board.put(at, into);
            self.effects.push(Effect::Became { piece, into });
        }
    }

    pub fn place(&mut self, piece: Piece, at: Square) {
        self.position.racked -= piece.id.home().bitboard();
        self.position.board.put(at, piece);
        self.effects.push(Effect::Placed { piece, at });
    }

    pub fn petrify(&mut self, piece: Piece, at: Square) {
        self.position.board.stones |= at.bitboard();
        self.effects.push(Effect::Petrified { piece, at });
    }

    pub fn move_card(&mut self, face: Face, from: Place, to: Place) {
        self.position.cards.shift(face, from, to);
        self.effects.push(Effect::CardMoved { face, from, to });
    }

    pub fn reshuffle(&mut self) {
        self.position.cards.shift_all(Place::Discards, Place::Pile);
        self.effects.push(Effect::Reshuffled);
    }

    pub fn roll(&mut self, roll: Roll) {
        self.position.roll = Some(roll);
        self.effects.push(Effect::Rolled(roll));
    }
}
