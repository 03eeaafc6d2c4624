use super::{Cards, Face, Movement, Piece, Role, Side, Zone, eval_hints::Features, memory::Cells};
use crate::{engine::game::Named, language::Text};

/// What a variant is played with, and the terms that several of its rules must agree on.
#[derive(Default)]
pub struct Setup {
    pub movement: Movement,
    /// What the players have called each kind of piece. It is empty where they have not.
    pub piece_names: [Text; Role::NUM],
    pub cells: Cells,
    pub features: Features,
    /// Every card of the game, in the pile.
    pub cards: Cards,
    pub has_hands: bool,
    /// How many more cards than usual each side holds.
    pub extra_cards: [u8; Side::NUM],

    /// The faces of each heraldic die.
    pub dice: Vec<Vec<Face>>,
    pub has_plain_die: bool,
    /// Whether a turn is ruled by the cards or by the dice, as its player likes, and never by both.
    pub chooses_cards_or_dice: bool,
    /// Whether a card or a face stands for a kind of piece, and not for an individual.
    pub is_plain: bool,
    pub has_check: bool,
    /// Whether an attack on the king is worth something in itself.
    pub counts_checks: bool,
    /// Whether, in a game that has check, no move may give it.
    pub forbids_check: bool,
    pub has_castling: bool,
    pub has_en_passant: bool,
    /// A side that plays without a king.
    pub kingless: Option<Side>,
    /// Whether a king is a piece like any other.
    pub has_non_royal_kings: bool,
    pub wins_by_losing_all: bool,
    /// Whether a king can win by itself: by getting somewhere, by moving twice, or as a checker.
    pub kings_win_alone: bool,
    /// The side that wins whatever would be a draw.
    pub wins_draws: Option<Side>,
    /// Whether castling is written as the king's move onto its rook.
    pub castles_onto_rook: bool,
    /// Whether king and rook may castle from any squares of their first rank.
    pub castles_from_anywhere: bool,
    /// Whether the game starts from a position that the players have given, and not the variant's own.
    pub has_given_start: bool,
    /// Whether captured pieces go into racks, to come back.
    pub has_pockets: bool,
    /// Whether a turn may have several moves.
    pub has_multi_move_turns: bool,
    /// Whether the king must be safe after each of them, and not only after the last.
    pub tests_check_each_move: bool,
    /// Whether the pieces of the start position begin off the board.
    pub starts_racked: bool,
    /// Whether some of them are left out of the game.
    pub thins_army: bool,
    /// Whether a move is only planned, and both sides' moves are made at the end of the round.
    pub is_simultaneous: bool,

    /// Whether the players sit at the corners, White at h1.
    pub is_diagonal: bool,
}

impl Setup {
    /// In this game. Cards and dice go by the names that are printed on them.
    pub fn name_of(&self, role: Role) -> Text {
        match &self.piece_names[role as usize] {
            own if own.is_empty() => role.name().into(),
            own => own.clone(),
        }
    }

    /// Whether chance or secret orders decide which captures happen.
    pub fn has_uncertain_captures(&self) -> bool {
        self.has_chance() || self.is_simultaneous
    }

    /// Whether other programs can play on from the position that a lot has led to.
    pub fn can_start_after_lot(&self) -> bool {
        !self.has_chance() && !self.thins_army
    }

    #[inline]
    pub fn has_cards(&self) -> bool {
        // The search asks at every node, so only the pile is compared.
        self.cards[Zone::Pile] != Default::default()
    }

    pub fn dice_count(&self) -> usize {
        self.dice.len() + usize::from(self.has_plain_die)
    }

    pub fn has_chance(&self) -> bool {
        self.has_cards() || self.dice_count() > 0
    }

    /// Whether pieces are individuals, as they are wherever cards or dice name them.
    pub fn is_heraldic(&self) -> bool {
        self.has_chance() && !self.is_plain
    }

    /// Whether a card or the face of a die calls on this piece.
    pub fn names(&self, face: Face, piece: Piece) -> bool {
        match face {
            Face::Joker => true,
            Face::Piece(identity) if self.is_plain => identity.role() == piece.role,
            Face::Piece(identity) => identity == piece.identity,
        }
    }

    /// The sides that have a king to lose.
    pub fn royal_sides(&self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(|&side| self.kingless != Some(side))
    }

    pub fn are_bare_kings_drawn(&self) -> bool {
        self.has_check && !self.kings_win_alone && !self.has_pockets && self.kingless.is_none()
    }

    pub fn is_check_forbidden(&self) -> bool {
        self.has_check && self.forbids_check
    }

    /// Whether the game is won by capturing the king, and not by mate.
    pub fn are_kings_captured(&self) -> bool {
        !self.has_check && !self.has_non_royal_kings
    }

    pub fn do_kings_capture(&self) -> bool {
        !self.movement.captures(Side::White, Role::King).is_empty()
    }

    pub fn is_royal(&self, piece: Piece) -> bool {
        piece.role == Role::King && !self.has_non_royal_kings
    }
}
