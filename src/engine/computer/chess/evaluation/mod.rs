//! Static evaluation: a tapered sum of weighted features, which a network corrects. It is
//! proportional to the log-odds of winning.

mod capture_odds;
mod endgame;
mod exchanges;
pub mod network;
mod pawns;
mod piece_squares;
mod pieces;
mod sum;
pub mod terms;
mod weights;

pub use capture_odds::KingCaptureOdds;
use endgame::{FULL_SCALE, MAX_PHASE, PHASE_WEIGHTS};
pub use exchanges::Exchanges;
use fearless_simd::{Level, dispatch};
use network::{Accumulators, GameNetwork, Inputs};
use piece_squares::PieceSquareTables;
use pieces::Attacks;
use sum::{Packed, Sum, pack, unpack};
use terms::{FEATURES, FIRST_OF_RULES, Tally, Term};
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
    network: Option<GameNetwork>,
    /// The best vector instructions that this processor has.
    simd_level: Level,
    piece_squares: PieceSquareTables,
    /// Each kind on each square, with its material.
    piece_square_weights: Box<ByPieceAndSquare<Packed>>,
    packed_weights: Box<[[Packed; FEATURES]; Side::NUM]>,
    /// What a piece is typically worth in this game.
    piece_values: [[i32; Role::NUM]; Side::NUM],
    square_values: ByPieceAndSquare<i16>,
}

/// A position's score, and how it came about.
#[derive(Clone, Copy)]
pub struct Evaluated {
    /// For White, if no king is captured.
    pub score: i32,
    pub king_capture: KingCaptureOdds,
    /// The weighted sum for White, before the network has corrected it.
    pub sum: i32,
    /// How much of the corrected sum counts, from 0 to 1.
    pub scale: f32,
    /// The share of the opening weights in the sum. The rest is of the endgame weights.
    pub phase: f32,
}

impl Evaluated {
    pub fn white_winning_chance(self) -> f32 {
        self.king_capture.over(winning_chance(self.score as f32))
    }
}

impl Evaluation {
    pub fn new(rules: &Ruleset, experience: &Experience) -> Self {
        let network = experience.network_for(rules);
        Self::of(rules, Weights::new(rules, &rules.eval_hints(), experience), network)
    }

    pub fn with_weights(&self, rules: &Ruleset, weights: Weights) -> Self {
        Self::of(rules, weights, self.network.clone())
    }

    pub fn without_network(rules: &Ruleset, experience: &Experience) -> Self {
        Self::of(rules, Weights::new(rules, &rules.eval_hints(), experience), None)
    }

    fn of(rules: &Ruleset, weights: Weights, network: Option<GameNetwork>) -> Self {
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
            network,
            simd_level: Level::new(),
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

    /// With `beliefs`, captures count by their odds. Without, quiescence search must resolve them.
    pub fn evaluate(
        &self,
        rules: &Ruleset,
        position: &Position,
        beliefs: Option<&Beliefs>,
        accumulators: &mut Accumulators,
    ) -> Evaluated {
        // The features are counted in here too, since they gain from the instructions that count bits.
        dispatch!(self.simd_level, simd => {
            let mut inputs = Inputs::NONE;
            let mut evaluated = self.weigh(rules, position, beliefs, &mut inputs);
            if let Some(network) = &self.network {
                let (us, sign) = (position.turn, if position.turn == Side::White { 1 } else { -1 });
                let score = network.correct(simd, accumulators, &inputs, us, sign * evaluated.sum);
                evaluated.score = ((sign * score) as f32 * evaluated.scale) as i32;
            }
            evaluated
        })
    }

    /// Reports every feature of the position to `tally`, for learning.
    pub fn explain(
        &self,
        rules: &Ruleset,
        position: &Position,
        beliefs: Option<&Beliefs>,
        tally: &mut impl Tally,
    ) {
        let board = &position.board;
        for (at, piece) in board.pieces_on(board.occupied() - board.shared() - board.sick()) {
            self.piece_squares.count(piece, at, tally);
        }
        self.count(rules, position, tally);
        if let Some(beliefs) = beliefs {
            capture_odds::count(rules, self, position, beliefs, tally);
        }
    }

    /// The score without the network. It fills in the network's `inputs`.
    #[inline(always)]
    pub fn weigh(
        &self,
        rules: &Ruleset,
        position: &Position,
        beliefs: Option<&Beliefs>,
        inputs: &mut Inputs,
    ) -> Evaluated {
        let (board, odd) = (&position.board, position.board.shared() | position.board.sick());
        let mut sum = Sum { weights: &self.packed_weights, total: 0, inputs };
        let mut phase_material = [0; Side::NUM];
        for side in Side::ALL {
            let planes = &mut sum.inputs.planes[side as usize];
            for (role, weights) in self.piece_square_weights[side as usize].iter().enumerate() {
                planes[role] = board.squares_of(side, Role::index(role));
                for square in planes[role] - odd {
                    sum.total += weights[square as usize];
                    phase_material[side as usize] += PHASE_WEIGHTS[role];
                }
            }
            planes[Inputs::MARKED] =
                (board.sick() | board.crowned()) & board.side(side) | board.stones;
        }
        self.count(rules, position, &mut sum);
        let king_capture = match beliefs {
            Some(beliefs) => capture_odds::count(rules, self, position, beliefs, &mut sum),
            None => KingCaptureOdds::default(),
        };
        for plane in &mut sum.inputs.planes[Side::Black as usize] {
            *plane = (self.piece_squares.black_view)(*plane);
        }
        Evaluated { king_capture, ..taper(rules, position, sum.total, phase_material) }
    }

    /// Counts every feature that is not in the precomputed piece-square weights.
    #[inline(always)]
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
    #[inline(always)]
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
}

#[inline(always)]
fn taper(
    rules: &Ruleset,
    position: &Position,
    total: Packed,
    phase_material: [i32; Side::NUM],
) -> Evaluated {
    let [early, late] = unpack(total);
    let on_board = (phase_material[0] + phase_material[1]).min(MAX_PHASE);
    let opening = if position.racked.is_empty() { on_board } else { MAX_PHASE };
    let mut sum = (early * opening + late * (MAX_PHASE - opening)) / MAX_PHASE;
    if rules.setup.has_check {
        sum += endgame::mop_up(position, sum);
    }
    let scale_factor = endgame::scale_factor(rules, position, phase_material, sum);
    Evaluated {
        score: sum * scale_factor / FULL_SCALE,
        king_capture: KingCaptureOdds::default(),
        sum,
        scale: scale_factor as f32 / FULL_SCALE as f32,
        phase: opening as f32 / MAX_PHASE as f32,
    }
}
