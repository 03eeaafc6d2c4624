//! A position with what is known of it: as a record in a file, and as the network is fitted to it.

use std::array;

use crate::engine::{
    chess::{BitBoard, Position, Ruleset, Side, Square},
    computer::chess::{
        beliefs::Beliefs,
        evaluation::{
            Evaluated, Evaluation, SCALE,
            network::{COUNTS, Inputs, inputs::PLANES},
        },
        observer::Finding,
        transpositions::Bound,
    },
};

const NUMBERS: usize = 8;
pub const RECORD_SIZE: usize = 4 * NUMBERS + Side::NUM * (COUNTS + 8 * PLANES);

pub struct RawSample {
    inputs: Inputs,
    evaluated: Evaluated,
    pub turn: Side,
}

/// All is for the side to move.
pub struct Sample {
    /// Twice the game's index, and the side to move.
    pub context: u16,
    /// 0 for a position of the game itself.
    pub depth: u8,
    /// For a bound, whether the search reached `chance`.
    pub has_reached: Option<bool>,
    pub chance: f32,

    /// The weighted sum, as log-odds.
    pub sum: f32,
    pub scale: f32,
    /// The odds that it takes the king, and that it loses its own.
    pub king_capture: [f32; 2],
    /// The row and the value of each input that is not zero, its own first.
    inputs: Box<[(u16, i8)]>,
    own_inputs: u16,
}

impl RawSample {
    pub fn new(
        rules: &Ruleset,
        evaluation: &Evaluation,
        position: &Position,
        beliefs: Option<&Beliefs>,
    ) -> Self {
        let mut inputs = Inputs::NONE;
        let evaluated = evaluation.weigh(rules, position, beliefs, &mut inputs);
        Self { inputs, evaluated, turn: position.turn }
    }

    /// All is for the side to move. A position of the game itself has depth 0.
    pub fn write(&self, bytes: &mut Vec<u8>, finding: Finding) {
        let Evaluated { sum, scale, king_capture, .. } = self.evaluated;
        let (us, them) = (self.turn as usize, !self.turn as usize);
        let (sums, captures) = ([sum, -sum], [king_capture.by_white, king_capture.by_black]);
        let numbers = [
            us as f32,
            finding.depth as f32,
            f32::from(finding.bound as u8),
            sums[us] as f32,
            scale,
            captures[us],
            captures[them],
            finding.chance,
        ];
        bytes.extend(numbers.into_iter().flat_map(f32::to_le_bytes));
        for side in [us, them] {
            bytes.extend(self.inputs.counts[side].map(i8::cast_unsigned));
        }
        for side in [us, them] {
            bytes.extend(self.inputs.planes[side].into_iter().flat_map(|it| it.0.to_le_bytes()));
        }
    }
}

impl Sample {
    /// `count_rows` has the network's row for each of this game's counts.
    pub fn read(record: &[u8; RECORD_SIZE], game: usize, count_rows: &[u16; COUNTS]) -> Self {
        let (numbers, rest) = record.split_at(4 * NUMBERS);
        let [side, depth, bound, sum, scale, wins, loses, chance] =
            array::from_fn(|index| f32::from_le_bytes(numbers.as_chunks().0[index]));
        let (counts, planes) = rest.split_at(Side::NUM * COUNTS);
        let (mut inputs, mut own_inputs) = (Vec::with_capacity(256), 0);
        for (counts, planes) in counts.chunks(COUNTS).zip(planes.chunks(8 * PLANES)) {
            own_inputs = inputs.len() as u16;
            let counts = count_rows.iter().zip(counts).filter(|(_, count)| **count != 0);
            inputs.extend(counts.map(|(&row, count)| (row, count.cast_signed())));
            for (&plane, first) in planes.as_chunks().0.iter().zip((COUNTS..).step_by(Square::NUM))
            {
                let squares = BitBoard(u64::from_le_bytes(plane)).into_iter();
                inputs.extend(squares.map(|square| ((first + square as usize) as u16, 1)));
            }
        }
        Self {
            context: 2 * game as u16 + side as u16,
            depth: depth as u8,
            has_reached: (bound as u8 != Bound::Exact as u8)
                .then_some(bound as u8 == Bound::Lower as u8),
            chance,
            sum: sum / SCALE,
            scale,
            king_capture: [wins, loses],
            inputs: inputs[..].into(),
            own_inputs,
        }
    }

    /// Its own, and the other side's.
    pub fn inputs(&self) -> [&[(u16, i8)]; 2] {
        self.inputs.split_at(self.own_inputs.into()).into()
    }

    /// The chance that these log-odds give, once the king may be captured.
    pub fn chance_for(&self, log_odds: f32) -> f32 {
        let [wins, loses] = self.king_capture;
        wins + (1.0 - wins - loses) * sigmoid(log_odds)
    }
}

pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}
