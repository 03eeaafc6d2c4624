//! What a position is worth at a glance: a sum of weighted features, which stands for the odds of
//! winning.

mod endings;
mod geography;
mod pawns;
mod pieces;
mod prospects;
pub mod terms;
mod trades;
mod weights;

use endings::{OPENING, PRESENCE, WHOLE};
use geography::Geography;
use pieces::Attacks;
pub use prospects::Regicide;
use terms::{FIRST_OF_RULES, Tally, Term, Weight};
pub use trades::Trades;
pub use weights::Weights;

use super::{beliefs::Beliefs, learning::Experience};
use crate::engine::chess::{
    Appraisal, FeatureCounts, Piece, Position, Role, Ruleset, Side, Square,
};

/// The lead that makes a win e times as likely as a loss, in hundredths of a pawn.
pub const SCALE: f32 = 190.0;
/// What capturing it is worth, when captures are put in order.
const ROYAL_WORTH: i32 = 5000;

/// The share of the points that a score stands for, with a draw as a half.
pub fn winning_chance(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCALE).exp())
}

pub fn score_of(chance: f32) -> f32 {
    let chance = chance.clamp(1e-4, 1.0 - 1e-4);
    SCALE * (chance / (1.0 - chance)).ln()
}

pub struct Evaluation {
    pub appraisal: Appraisal,
    pub weights: Weights,
    pub trades: Trades,
    geography: Geography,
    /// Each kind on each square, with its material.
    places: Box<[[[Weight; Square::NUM]; Role::NUM]; Side::NUM]>,
    /// What a piece is typically worth in this game.
    worths: [[i32; Role::NUM]; Side::NUM],
    place_worths: [[[i16; Square::NUM]; Role::NUM]; Side::NUM],
}

/// A position's features, added up for White.
#[derive(Clone, Copy)]
struct Sum<'a> {
    weights: &'a Weights,
    sides: [Weight; Side::NUM],
    presence: [i32; Side::NUM],
}

impl Tally for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, side: Side, feature: usize, count: i32) {
        let ([early, late], sum) =
            (self.weights.0[side as usize][feature], &mut self.sides[side as usize]);
        *sum = [sum[0] + early * count, sum[1] + late * count];
    }

    #[inline]
    fn add_part(&mut self, side: Side, feature: usize, part: f32) {
        let ([early, late], sum) =
            (self.weights.0[side as usize][feature], &mut self.sides[side as usize]);
        *sum = [sum[0] + (early as f32 * part) as i32, sum[1] + (late as f32 * part) as i32];
    }
}

/// A score for White, and how it came from the weights.
pub struct Verdict {
    pub score: i32,
    /// How much the early and the late weights count in it.
    pub shares: [f32; 2],
}

impl Evaluation {
    pub fn new(rules: &Ruleset, experience: &Experience) -> Self {
        Self::with_weights(rules, Weights::new(rules, &rules.appraisal(), experience))
    }

    pub fn with_weights(rules: &Ruleset, weights: Weights) -> Self {
        let geography = Geography::new(rules);
        let place = |side: Side, role, square| {
            let parts = geography
                .place(side, role, square)
                .map(|feature| weights.0[side as usize][feature]);
            [0, 1].map(|phase| parts.iter().map(|part| part[phase]).sum())
        };
        let places = Box::new(
            Side::ALL.map(|side| Role::ALL.map(|role| Square::ALL.map(|at| place(side, role, at)))),
        );
        let worth = |side: Side, role: Role| match role {
            Role::King if !rules.setup.has_common_kings => ROYAL_WORTH,
            // What goes into a pocket is lost to one side, and gained by the other.
            _ => {
                weights.0[side as usize][Term::Material.at(role as usize)].iter().sum::<i32>()
                    / if rules.setup.has_pockets { 1 } else { 2 }
            }
        };
        let worths = Side::ALL.map(|side| Role::ALL.map(|role| worth(side, role)));
        let place_worth = |side: Side, role: Role, square| {
            let [_, rank, file] = geography
                .place(side, role, square)
                .map(|feature| weights.0[side as usize][feature]);
            ((rank[0] + rank[1] + file[0] + file[1]) / 2) as i16
        };
        let place_worths = Side::ALL
            .map(|side| Role::ALL.map(|role| Square::ALL.map(|at| place_worth(side, role, at))));
        let mut evaluation = Self {
            appraisal: rules.appraisal(),
            trades: Trades::default(),
            weights,
            geography,
            places,
            worths,
            place_worths,
        };
        evaluation.trades = Trades::new(rules, &evaluation);
        evaluation
    }

    /// What losing this piece would cost.
    pub fn worth(&self, piece: Piece) -> i32 {
        let worth = self.worths[piece.side as usize][piece.role as usize];
        if piece.is_sick() { worth / 5 } else { worth }
    }

    /// What a square adds to that.
    #[inline]
    pub fn place_worth(&self, side: Side, role: Role, square: Square) -> i32 {
        self.place_worths[side as usize][role as usize][square as usize].into()
    }

    /// For the player whose turn it is, where each capture can be played out.
    pub fn of(&self, rules: &Ruleset, position: &Position) -> i32 {
        let score = self.conclude(rules, position, self.sum(rules, position)).score;
        if position.turn == Side::White { score } else { -score }
    }

    /// For White, where chance or secrets decide which captures happen.
    pub fn gamble(
        &self,
        rules: &Ruleset,
        position: &Position,
        beliefs: &Beliefs,
    ) -> (i32, Regicide) {
        let mut sum = self.sum(rules, position);
        let regicide = prospects::count(rules, self, position, beliefs, &mut sum);
        (self.conclude(rules, position, sum).score, regicide)
    }

    /// Gives `tally` all that the score is made of.
    pub fn explain(
        &self,
        rules: &Ruleset,
        position: &Position,
        beliefs: Option<&Beliefs>,
        tally: &mut impl Tally,
    ) -> (Verdict, Regicide) {
        let (board, mut sum) = (&position.board, self.sum(rules, position));
        for (at, piece) in board.pieces_on(board.occupied() - board.shared() - board.sick()) {
            for feature in self.geography.place(piece.side, piece.role, at) {
                tally.add(piece.side, feature, 1);
            }
        }
        self.count(rules, position, tally);
        let regicide = beliefs.map_or(Regicide::default(), |beliefs| {
            prospects::count(rules, self, position, beliefs, tally);
            prospects::count(rules, self, position, beliefs, &mut sum)
        });
        (self.conclude(rules, position, sum), regicide)
    }

    fn sum(&self, rules: &Ruleset, position: &Position) -> Sum<'_> {
        let (board, mut sum) =
            (&position.board, Sum { weights: &self.weights, sides: [[0; 2]; _], presence: [0; _] });
        let odd = board.shared() | board.sick();
        for side in Side::ALL {
            let (mut total, mut presence) = ([0; 2], 0);
            for role in Role::ALL {
                let places = &self.places[side as usize][role as usize];
                for square in board.squares_of(side, role) - odd {
                    let [early, late] = places[square as usize];
                    (total, presence) =
                        ([total[0] + early, total[1] + late], presence + PRESENCE[role as usize]);
                }
            }
            (sum.sides[side as usize], sum.presence[side as usize]) = (total, presence);
        }
        self.count(rules, position, &mut sum);
        sum
    }

    /// All but the lone, healthy pieces on their squares.
    #[inline]
    fn count(&self, rules: &Ruleset, position: &Position, tally: &mut impl Tally) {
        let (board, movement) = (&position.board, &rules.setup.movement);
        let [mut white, mut black] = Side::ALL.map(|side| Attacks::of_pawns(movement, board, side));
        pieces::count_activity(movement, position, Side::White, &mut white, &black, tally);
        pieces::count_activity(movement, position, Side::Black, &mut black, &white, tally);
        for (us, ours, theirs) in [(Side::White, &white, &black), (Side::Black, &black, &white)] {
            pieces::count_threats(board, us, ours, theirs, tally);
            pieces::count_siege(movement, board, us, ours, theirs, tally);
            if self.geography.has_pawn_files {
                pawns::count_structure(&self.geography, position, us, theirs, tally);
            }
        }
        if !(board.shared() | board.sick() | position.racked).is_empty() {
            self.count_odd_pieces(rules, position, tally);
        }
        if !rules.hooks.count.is_empty() {
            let mut counts = FeatureCounts::NONE;
            rules.hooks.count.iter().for_each(|hook| hook(rules, position, &mut counts));
            for side in Side::ALL {
                for (index, &count) in
                    counts.0[side as usize][..rules.setup.features.guesses.len()].iter().enumerate()
                {
                    tally.add(side, FIRST_OF_RULES + index, count.into());
                }
            }
        }
    }

    fn count_odd_pieces(&self, rules: &Ruleset, position: &Position, tally: &mut impl Tally) {
        let board = &position.board;
        for (at, Piece { side, role, sickness, .. }) in
            board.pieces_on(board.shared() | board.sick())
        {
            match sickness {
                0 => self
                    .geography
                    .place(side, role, at)
                    .into_iter()
                    .for_each(|feature| tally.add(side, feature, 1)),
                1 | 2 => tally.add(side, Term::Sick.at(role as usize), 1),
                _ => tally.add(side, Term::Curable.at(role as usize), 1),
            }
        }
        for Piece { side, role, .. } in
            Side::ALL.into_iter().flat_map(|side| rules.rack(position, side))
        {
            tally.add(side, Term::Material.at(role as usize), 1);
            tally.add(side, Term::Racked.at(role as usize), 1);
        }
    }

    #[inline]
    fn conclude(
        &self,
        rules: &Ruleset,
        position: &Position,
        Sum { sides: [white, black], presence, .. }: Sum,
    ) -> Verdict {
        let opening = if position.racked.is_empty() {
            (presence[0] + presence[1]).min(OPENING)
        } else {
            OPENING
        };
        let mut score = ((white[0] - black[0]) * opening
            + (white[1] - black[1]) * (OPENING - opening))
            / OPENING;
        if rules.setup.has_check {
            score += endings::chase(position, score);
        }
        let conversion = endings::conversion(rules, position, presence, score);
        let share = |part: i32| (part * conversion) as f32 / (OPENING * WHOLE) as f32;
        Verdict {
            score: score * conversion / WHOLE,
            shares: [share(opening), share(OPENING - opening)],
        }
    }
}
