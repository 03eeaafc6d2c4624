//! An action being carried out, and the effects that it has.

use arrayvec::ArrayVec;

use super::{Action, Face, Piece, Place, Position, Role, Roll, Square};

/// Something that happened to a piece, a card or the dice. The table shows these, not actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Moved { piece: Piece, from: Square, to: Square },
    Captured { piece: Piece, at: Square },
    Became { piece: Piece, role: Role },
    CardMoved { face: Face, from: Place, to: Place },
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
    effects: ArrayVec<Effect, 16>,
}

impl Change {
    pub fn new(position: &Position, action: Action) -> Self {
        Self {
            position: *position,
            action,
            ends_turn: !action.is_chance(),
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
        self.effects.iter().find_map(|effect| match *effect {
            Effect::Captured { piece, .. } => Some(piece),
            _ => None,
        })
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
        if let Some(piece) = self.position.board.piece_at(at).filter(|piece| piece.role != role) {
            self.position.board.put(at, Piece { role, ..piece });
            self.effects.push(Effect::Became { piece, role });
        }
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
