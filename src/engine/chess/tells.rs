//! Infers what a hidden hand holds from how it has been played.

use super::{Action, Change, Effect, Face, Mechanic, Piece, Position, Ruleset, Side, Square, Zone};

// How likely a player is to keep a card back, by the best that it could have done.
const IF_IT_MOVES: f32 = 0.8;
const IF_IT_WINS_A_PIECE: f32 = 0.3;
const IF_IT_WINS_THE_GAME: f32 = 0.02;

/// For each side and face: how much likelier than by chance it is to be in the hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tells([[f32; Face::COUNT]; Side::NUM]);

impl Default for Tells {
    fn default() -> Self {
        Self([[1.0; _]; _])
    }
}

impl Tells {
    pub fn of(&self, side: Side, face: Face) -> f32 {
        self.0[side as usize][face.index()]
    }

    /// It looks at nothing but what is public: the board, the action, and how many cards lie where.
    pub fn note(&mut self, rules: &Ruleset, before: &Position, change: &Change) {
        if !rules.setup.has_hands {
            return;
        }
        for effect in change.effects() {
            if let Effect::CardMoved { to: hand @ Zone::Hand(side), .. } = *effect {
                // The new card could be anything.
                let size = change.position.cards[hand].len() as f32;
                self.0[side as usize].iter_mut().for_each(|tell| *tell += (1.0 - *tell) / size);
            }
        }
        if change.counts_as_move && !rules.is_suspended(before, Mechanic::Cards) {
            self.note_choice(rules, before, change.action);
        }
    }

    fn note_choice(&mut self, rules: &Ruleset, before: &Position, action: Action) {
        let (us, tells) = (before.turn, &mut self.0[before.turn as usize]);
        let mut kept = [1.0_f32; Face::COUNT];
        for (from, piece) in before.board.pieces_of(us) {
            let odds = odds_of_keeping(rules, before, action, from, piece);
            for face in Face::all().filter(|&face| rules.setup.names(face, piece)) {
                // A joker is saved for something big.
                let is_saved = face == Face::Joker && odds > IF_IT_WINS_THE_GAME;
                let odds = if is_saved { odds.powf(0.3) } else { odds };
                kept[face.index()] = kept[face.index()].min(odds);
            }
        }
        tells.iter_mut().zip(kept).for_each(|(tell, kept)| *tell *= kept);

        let places = [Zone::Pile, Zone::Hand(Side::White), Zone::Hand(Side::Black)];
        let unseen = |face| {
            f32::from(places.map(|place| before.cards[place].count(face)).iter().sum::<u8>())
        };
        let weighed: f32 = Face::all().map(|face| unseen(face) * tells[face.index()]).sum();
        let scale = Face::all().map(unseen).sum::<f32>() / weighed.max(0.01);
        tells.iter_mut().for_each(|tell| *tell = (*tell * scale).clamp(0.01, 8.0));
    }
}

/// The probability that a player who held this piece's card would still have chosen `action`.
fn odds_of_keeping(
    rules: &Ruleset,
    position: &Position,
    action: Action,
    from: Square,
    piece: Piece,
) -> f32 {
    let (board, movement) = (&position.board, &rules.setup.movement);
    let targets = movement.targets(board, piece.side, piece.role, from);
    let victims = || board.pieces_on(targets).filter(|(_, victim)| victim.side != piece.side);
    let is_a_gain = |(at, victim): (Square, Piece)| {
        victim.role > piece.role || !movement.is_attacked(board, at, victim.side)
    };
    if targets.is_empty() {
        1.0
    } else if matches!(action, Action::Discard(_))
        || victims().any(|(_, victim)| rules.setup.is_royal(victim))
    {
        IF_IT_WINS_THE_GAME
    } else if !rules.is_capture(position, action) && victims().any(is_a_gain) {
        IF_IT_WINS_A_PIECE
    } else {
        IF_IT_MOVES
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::chess::testing::TestGame;

    fn tells(black: &str) -> Tells {
        let table = TestGame::from_fen("cards-hand", "r6k/7p/8/8/8/8/7P/K7 w");
        let table = table.deal("Ph Ph Pa Pa Pb Pb Pc Pc", black);
        table.play("Ph:h2h3 card:Pd Ph:h7h6 card:Pd").situation().tells
    }

    #[test]
    fn a_king_left_untaken_shows_that_neither_card_for_it_is_held() {
        let tells = tells("Ph Pe Pe Pe Pf Pf Pf Pg");
        let of = |face: &str| tells.of(Side::Black, face.parse().unwrap());
        assert!(of("Ra") < 0.2 && of("J") < 0.2 && of("Qd") > 1.0, "{tells:?}");
    }

    #[test]
    fn the_cards_that_are_really_held_tell_nothing() {
        assert_eq!(tells("Ph Pe Pe Pe Pf Pf Pf Pg"), tells("Ph Ra J Qd Qd Nb Nb Bc"));
    }
}
