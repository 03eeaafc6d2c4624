//! An action being carried out.

use smallvec::SmallVec;

use super::{Action, Effect, Face, Piece, PieceId, Position, Role, Roll, Side, Square, Zone};

/// A capture that has been made, and whose outcome the rules may still alter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PendingCapture {
    pub by: Piece,
    pub victim: Piece,
    pub at: Square,
    /// Whether the player spends a token on it.
    pub has_token: bool,
    /// A rule clears this to keep the victim on the board.
    pub is_fatal: bool,
}

/// A position on its way through the rules. Its methods keep position and effects in step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub position: Position,
    pub action: Action,
    /// A rule clears this to give the player another action.
    pub ends_turn: bool,
    /// Whether this is a move or a lost turn, rather than chance or an optional step. Rights that
    /// last one move, such as en passant, expire with it.
    pub counts_as_move: bool,
    /// Whether the player has used this turn, and not lost it.
    pub is_turn_used: bool,
    pub captures: SmallVec<[PendingCapture; 2]>,
    effects: SmallVec<[Effect; 4]>,
}

impl Change {
    pub fn new(position: &Position, action: Action) -> Self {
        let is_move = matches!(action, Action::Move(_) | Action::Play(..) | Action::Hop(_));
        Self {
            position: *position,
            action,
            ends_turn: !action.is_chance(),
            counts_as_move: match action {
                Action::Pass | Action::Discard(_) => !position.has_moved,
                Action::Place(..) => true,
                _ => is_move,
            },
            is_turn_used: position.has_moved || is_move,
            captures: SmallVec::new(),
            effects: SmallVec::new(),
        }
    }

    pub fn effects(&self) -> &[Effect] {
        &self.effects
    }

    /// Whether it only made a secret plan.
    pub fn is_plan(&self, before: &Position) -> bool {
        before.plans != self.position.plans && !self.ends_turn && self.effects.is_empty()
    }

    /// Each piece that moved, as it was beforehand, with where it came from and went.
    pub fn movers(&self) -> impl Iterator<Item = (Piece, Square, Square)> {
        self.effects.iter().filter_map(|effect| match *effect {
            Effect::Moved { piece, from, to } => Some((piece, from, to)),
            _ => None,
        })
    }

    pub fn mover(&self) -> Option<(Piece, Square, Square)> {
        self.movers().next()
    }

    /// Each piece that has left the board, with where it stood.
    pub fn fallen(&self) -> impl Iterator<Item = (Piece, Square)> {
        self.effects.iter().filter_map(|effect| match *effect {
            Effect::Captured { piece, at } => Some((piece, at)),
            _ => None,
        })
    }

    /// Records an effect that does not change the position.
    pub fn show(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Moves a piece, without capturing what is on `to`.
    pub fn move_piece(&mut self, id: PieceId, to: Square) {
        let Some((from, piece)) = self.position.board.take(id) else { return };
        self.position.board.put(to, piece);
        self.position.has_moved = true;
        self.effects.push(Effect::Moved { piece, from, to });
    }

    /// Sends a piece that has just moved to another square instead.
    pub fn redirect(&mut self, id: PieceId, square: Square) {
        let Some((_, piece)) = self.position.board.take(id) else { return };
        self.position.board.put(square, piece);
        for effect in &mut self.effects {
            if let Effect::Moved { piece, to, .. } = effect
                && piece.id == id
            {
                *to = square;
            }
        }
    }

    /// Adds a pending capture for each enemy on a square. The victims stay until the capture hooks
    /// have run.
    pub fn capture_on(&mut self, by: Piece, at: Square, has_token: bool) {
        let victims = self.position.board.pieces_at(at).filter(|piece| piece.side != by.side);
        for victim in victims {
            self.captures.push(PendingCapture { by, victim, at, has_token, is_fatal: true });
        }
    }

    pub fn remove(&mut self, id: PieceId) {
        if let Some((at, piece)) = self.position.board.take(id) {
            self.effects.push(Effect::Captured { piece, at });
        }
    }

    pub fn transform(&mut self, id: PieceId, role: Role) {
        self.alter(id, |piece| piece.role = role);
    }

    /// Changes a piece where it stands.
    pub fn alter(&mut self, id: PieceId, edit: impl FnOnce(&mut Piece)) {
        let Some((_, piece)) = self.position.board.find(id) else { return };
        let mut into = piece;
        edit(&mut into);
        if into != piece {
            self.position.board.alter(into);
            self.effects.push(Effect::Became { piece, into });
        }
    }

    pub fn place(&mut self, piece: Piece, at: Square) {
        self.position.racked -= piece.id.home().bitboard();
        self.position.changed_sides -= piece.id.home().bitboard();
        self.position.board.put(at, piece);
        self.effects.push(Effect::Placed { piece, at });
    }

    pub fn rack(&mut self, id: PieceId) {
        if let Some((_, piece)) = self.position.board.take(id) {
            self.position.racked |= id.home().bitboard();
            self.effects.push(Effect::Racked(piece));
        }
    }

    /// Puts a piece that has left the board into a side's rack. `piece` is as the roster has it.
    pub fn pocket(&mut self, piece: Piece, side: Side) {
        self.position.racked |= piece.id.home().bitboard();
        if side != piece.side {
            self.position.changed_sides |= piece.id.home().bitboard();
        }
        self.effects.push(Effect::Racked(Piece { side, ..piece }));
    }

    pub fn petrify(&mut self, piece: Piece, at: Square) {
        self.position.board.stones |= at.bitboard();
        self.effects.push(Effect::Petrified { piece, at });
    }

    pub fn move_card(&mut self, face: Face, from: Zone, to: Zone) {
        self.position.cards.shift(face, from, to);
        self.effects.push(Effect::CardMoved { face, from, to });
    }

    pub fn reshuffle(&mut self) {
        self.position.cards.shift_all(Zone::Discards, Zone::Pile);
        self.effects.push(Effect::Reshuffled);
    }

    pub fn roll(&mut self, roll: Roll) {
        self.position.roll = Some(roll);
        self.effects.push(Effect::Rolled(roll));
    }
}
