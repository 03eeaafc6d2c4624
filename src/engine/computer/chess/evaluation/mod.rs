//! Static evaluation: a tapered sum of weighted features, proportional to the log-odds of winning.

mod capture_odds;
mod endgame;
mod exchanges;
mod pawns;
mod piece_squares;
mod pieces;
pub mod terms;
mod weights;

pub use capture_odds::KingCaptureOdds;
use endgame::{FULL_SCALE, MAX_PHASE, PHASE_WEIGHTS};
pub use exchanges::Exchanges;
use piece_squares::PieceSquareTables;
use pieces::Attacks;
use terms::{FEATURES, FIRST_OF_RULES, Tally, Term, Weight};
pub use weights::Weights;

use super::{beliefs::Beliefs, learning::Experience};
use crate::engine::chess::{
    EvalHints, FeatureCounts, Piece, Position, Role, Ruleset, Side, Square,
};

/// The lead that makes a win e times as likely as a loss, in hundredths of a pawn.
pub const SCALE: f32 = 190.0;
/// The value of a royal king, for ordering captures.
const KING_VALUE: i32 = 5000;

/// The expected result from 0 to 1 for a score, with a draw as a half.
pub fn winning_chance(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCALE).exp())
}

pub fn score_of(chance: f32) -> f32 {
    let chance = chance.clamp(1e-4, 1.0 - 1e-4);
    SCALE * (chance / (1.0 - chance)).ln()
}

type ByPieceAndSquare<T> = [[[T; Square::NUM]; Role::NUM]; Side::NUM];

fn by_piece_and_square<T>(each: impl Fn(Side, Role, Square) -> T) -> ByPieceAndSquare<T> {
    Side::ALL.map(|side| Role::ALL.map(|role| Square::ALL.map(|square| each(side, role, square))))
}

pub struct Evaluation {
    pub hints: EvalHints,
    pub weights: Weights,
    pub exchanges: Exchanges,
    piece_squares: PieceSquareTables,
    /// Each kind on each square, with its material.
    piece_square_weights: Box<ByPieceAndSquare<Packed>>,
    packed_weights: Box<[[Packed; FEATURES]; Side::NUM]>,
    /// What a piece is typically worth in this game.
    piece_values: [[i32; Role::NUM]; Side::NUM],
    square_values: ByPieceAndSquare<i16>,
}

/// Both halves of a [`Weight`] in one number, so that one multiplication serves both. Black's are
/// negated.
type Packed = i64;

fn pack(side: Side, [early, late]: Weight) -> Packed {
    (i64::from(early) + (i64::from(late) << 32)) * if side == Side::White { 1 } else { -1 }
}

fn unpack(packed: Packed) -> Weight {
    [packed as i32, ((packed + (1 << 31)) >> 32) as i32]
}

/// A position's features, added up for White.
#[derive(Clone, Copy)]
struct Sum<'a> {
    weights: &'a [[Packed; FEATURES]; Side::NUM],
    total: Packed,
    phase_material: [i32; Side::NUM],
}

impl Tally for Sum<'_> {
    #[inline(always)]
    fn add(&mut self, side: Side, feature: usize, count: i32) {
        self.total += self.weights[side as usize][feature] * i64::from(count);
    }

    #[inline]
    fn add_part(&mut self, side: Side, feature: usize, part: f32) {
        let weight = unpack(self.weights[side as usize][feature]);
        self.total += pack(Side::White, weight.map(|half| (half as f32 * part) as i32));
    }
}

/// A score for White, and how it came from the weights.
pub struct Evaluated {
    pub score: i32,
    /// How much the opening and the endgame weights count in it.
    pub shares: [f32; 2],
}

impl Evaluation {
    pub fn new(rules: &Ruleset, experience: &Experience) -> Self {
        Self::with_weights(rules, Weights::new(rules, &rules.eval_hints(), experience))
    }

    pub fn with_weights(rules: &Ruleset, weights: Weights) -> Self {
        let piece_squares = PieceSquareTables::new(rules);
        let parts = |side: Side, role, square| {
            piece_squares.place(side, role, square).map(|feature| weights.0[side as usize][feature])
        };
        let piece_square_weights = Box::new(by_piece_and_square(|side, role, square| {
            parts(side, role, square).map(|weight| pack(side, weight)).iter().sum()
        }));
        let square_values = by_piece_and_square(|side, role, square| {
            let [_, others @ ..] = parts(side, role, square);
            (others.as_flattened().iter().sum::<i32>() / 2) as i16
        });
        let worth = |side: Side, role: Role| {
            let [early, late] = weights.0[side as usize][Term::Material.at(role as usize)];
            match role {
                Role::King if !rules.setup.has_non_royal_kings => KING_VALUE,
                // What goes into a pocket is lost to one side, and gained by the other.
                _ if rules.setup.has_pockets => early + late,
                _ => (early + late) / 2,
            }
        };
        let piece_values = Side::ALL.map(|side| Role::ALL.map(|role| worth(side, role)));
        let mut evaluation = Self {
            hints: rules.eval_hints(),
            exchanges: Exchanges::default(),
            packed_weights: Box::new(
                Side::ALL.map(|side| weights.0[side as usize].map(|weight| pack(side, weight))),
            ),
            weights,
            piece_squares,
            piece_square_weights,
            piece_values,
            square_values,
        };
        evaluation.exchanges = Exchanges::new(rules, &evaluation);
        evaluation
    }

    /// What losing this piece would cost.
    pub fn piece_value(&self, piece: Piece) -> i32 {
        let worth = self.piece_values[piece.side as usize][piece.role as usize];
        if piece.is_sick() { worth / 5 } else { worth }
    }

    /// What a square adds to a piece's value.
    #[inline]
    pub fn square_value(&self, side: Side, role: Role, square: Square) -> i32 {
        self.square_values[side as usize][role as usize][square as usize].into()
    }

    /// The score for the side to move, in games where quiescence search resolves the captures.
    pub fn evaluate(&self, rules: &Ruleset, position: &Position) -> i32 {
        let score = self.taper(rules, position, self.sum(rules, position)).score;
        if position.turn == Side::White { score } else { -score }
    }

    /// The score for White, in games where chance or secrets decide which captures happen.
    pub fn evaluate_with_chance(
        &self,
        rules: &Ruleset,
        position: &Position,
        beliefs: &Beliefs,
    ) -> (i32, KingCaptureOdds) {
        let mut sum = self.sum(rules, position);
        let king_capture = capture_odds::count(rules, self, position, beliefs, &mut sum);
        (self.taper(rules, position, sum).score, king_capture)
    }

    /// Reports every feature of the position to `tally`, for learning.
    pub fn explain(
        &self,
        rules: &Ruleset,
        position: &Position,
        beliefs: Option<&Beliefs>,
        tally: &mut impl Tally,
    ) -> (Evaluated, KingCaptureOdds) {
        let (board, mut sum) = (&position.board, self.sum(rules, position));
        for (at, piece) in board.pieces_on(board.occupied() - board.shared() - board.sick()) {
            self.piece_squares.count(piece, at, tally);
        }
        self.count(rules, position, tally);
        let king_capture = beliefs.map_or(KingCaptureOdds::default(), |beliefs| {
            capture_odds::count(rules, self, position, beliefs, tally);
            capture_odds::count(rules, self, position, beliefs, &mut sum)
        });
        (self.taper(rules, position, sum), king_capture)
    }

    #[inline]
    fn sum(&self, rules: &Ruleset, position: &Position) -> Sum<'_> {
        let (board, odd) = (&position.board, position.board.shared() | position.board.sick());
        let mut sum = Sum { weights: &self.packed_weights, total: 0, phase_material: [0; _] };
        for side in Side::ALL {
            let (mut total, mut phase_material) = (0, 0);
            for (role, weights) in self.piece_square_weights[side as usize].iter().enumerate() {
                for square in board.squares_of(side, Role::index(role)) - odd {
                    total += weights[square as usize];
                    phase_material += PHASE_WEIGHTS[role];
                }
            }
            sum.total += total;
            sum.phase_material[side as usize] = phase_material;
        }
        self.count(rules, position, &mut sum);
        sum
    }

    /// Counts every feature that is not in the precomputed piece-square weights.
    #[inline]
    fn count(&self, rules: &Ruleset, position: &Position, tally: &mut impl Tally) {
        let (board, movement) = (&position.board, &rules.setup.movement);
        let urgencies = Self::count_for_rules(rules, position, tally);
        let mut white = Attacks::of_pawns(movement, board, Side::White);
        let mut black = Attacks::of_pawns(movement, board, Side::Black);
        pieces::count_activity(movement, position, Side::White, &mut white, &black, tally);
        pieces::count_activity(movement, position, Side::Black, &mut black, &white, tally);
        for (us, ours, theirs) in [(Side::White, &white, &black), (Side::Black, &black, &white)] {
            pieces::count_threats(board, us, ours, theirs, tally);
            let urgency = urgencies[us as usize];
            pieces::count_king_attack(movement, position, us, [ours, theirs], urgency, tally);
            if self.piece_squares.has_pawn_files {
                pawns::count_structure(&self.piece_squares, position, us, theirs, tally);
            }
        }
        if !(board.shared() | board.sick() | position.racked).is_empty() {
            self.count_odd_pieces(rules, position, tally);
        }
    }

    /// Counts the rules' own features, and returns their [`FeatureCounts::urgency`].
    #[inline]
    fn count_for_rules(
        rules: &Ruleset,
        position: &Position,
        tally: &mut impl Tally,
    ) -> [u32; Side::NUM] {
        if rules.hooks.count.is_empty() {
            return [0; _];
        }
        let mut counts = FeatureCounts::NONE;
        rules.hooks.count.iter().for_each(|hook| hook(rules, position, &mut counts));
        for side in Side::ALL {
            let counts = &counts.by_side[side as usize][..rules.setup.features.guesses.len()];
            for (feature, &count) in (FIRST_OF_RULES..).zip(counts) {
                tally.add(side, feature, count.into());
            }
        }
        counts.urgency
    }

    fn count_odd_pieces(&self, rules: &Ruleset, position: &Position, tally: &mut impl Tally) {
        let board = &position.board;
        for (at, piece) in board.pieces_on(board.shared() | board.sick()) {
            match piece.sickness {
                0 => self.piece_squares.count(piece, at, tally),
                1 | 2 => tally.add(piece.side, Term::Sick.at(piece.role as usize), 1),
                _ => tally.add(piece.side, Term::Curable.at(piece.role as usize), 1),
            }
        }
        for piece in Side::ALL.into_iter().flat_map(|side| rules.rack(position, side)) {
            tally.add(piece.side, Term::Material.at(piece.role as usize), 1);
            tally.add(piece.side, Term::Racked.at(piece.role as usize), 1);
        }
    }

    #[inline]
    fn taper(&self, rules: &Ruleset, position: &Position, sum: Sum) -> Evaluated {
        let ([early, late], phase_material) = (unpack(sum.total), sum.phase_material);
        let on_board = (phase_material[0] + phase_material[1]).min(MAX_PHASE);
        let opening = if position.racked.is_empty() { on_board } else { MAX_PHASE };
        let mut score = (early * opening + late * (MAX_PHASE - opening)) / MAX_PHASE;
        if rules.setup.has_check {
            score += endgame::mop_up(position, score);
        }
        let scale_factor = endgame::scale_factor(rules, position, phase_material, score);
        let share = |part: i32| (part * scale_factor) as f32 / (MAX_PHASE * FULL_SCALE) as f32;
        Evaluated {
            score: score * scale_factor / FULL_SCALE,
            shares: [share(opening), share(MAX_PHASE - opening)],
        }
    }
}
