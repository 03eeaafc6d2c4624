//! Evaluation features for the game of checkers.

use super::{Chesseckers, contests::Contest::*};
use crate::engine::chess::rules::prelude::*;

#[derive(Clone, Copy, Debug, Default)]
pub struct CheckerFeatures {
    games_won: Feature,
    men: Feature,
    last_men: Feature,
    /// Once there is no more chess.
    men_alone: Feature,
    crowned: Feature,
    officers_on_dark: Feature,
    king_on_dark: Feature,
}

impl CheckerFeatures {
    pub fn new(Setup { features, .. }: &mut Setup) -> Self {
        Self {
            games_won: features.add("GamesWon", 900),
            men: features.add("Checkers", 40),
            last_men: features.add("LastCheckers", 30),
            men_alone: features.add("CheckersAlone", 60),
            crowned: features.add("CrownedCheckers", 50),
            officers_on_dark: features.add("OfficersOnDark", -10),
            king_on_dark: features.add("KingOnDark", -20),
        }
    }
}

impl Chesseckers {
    pub fn count_checkers(&self, _: &Ruleset, position: &Position, counts: &mut FeatureCounts) {
        let (board, features) = (&position.board, &self.features);
        let winners = [Chess, Checkers].map(|game| self.scores.winner(position, game));
        for winner in winners.into_iter().flatten() {
            counts.add(winner, features.games_won, 1);
        }
        for side in Side::ALL.into_iter().filter(|_| self.scores.is_open(position, Checkers)) {
            let own = board.side(side) & BitBoard::DARK_SQUARES;
            let (men, kings) = (own.len(), own & board.role(Role::King));
            counts.add(side, features.men, men);
            counts.add(side, features.last_men, men.min(3) * (6 - men.min(3)));
            counts.add(side, features.crowned, (own & board.crowned()).len());
            if self.scores.is_open(position, Chess) {
                let officers = own - kings - board.role(Role::Pawn);
                counts.add(side, features.officers_on_dark, officers.len());
                counts.add(side, features.king_on_dark, kings.len());
            } else {
                counts.add(side, features.men_alone, men);
            }
        }
    }
}
