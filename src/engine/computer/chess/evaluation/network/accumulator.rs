//! Runs the network. Only the inputs that differ from those of the last position are multiplied.

use arrayvec::ArrayVec;
use fearless_simd::{i8x64, i16x32, i32x16, prelude::*};

use super::{
    FULL_ACTIVATION, FULL_GAIN, GameNetwork, Inputs, OUTPUT_GRAIN, Row, WIDTH,
    inputs::{COUNTS, PER_SIDE},
};
use crate::engine::chess::{Side, Square};

const LANES: usize = 32;

/// What is left of a full activation, once it is squared and shifted to fit in a lane.
const FULL_SQUARE: i32 = 1 << 12;

/// For each side to move, the position that was last evaluated. They belong to one [`GameNetwork`].
#[derive(Clone)]
pub struct Accumulators([Accumulator; Side::NUM]);

#[derive(Clone, Copy)]
struct Accumulator {
    inputs: Inputs,
    /// Without the biases. They wrap, so the order of the updates does not matter.
    sums: Row,
}

impl Default for Accumulators {
    fn default() -> Self {
        Self([Accumulator { inputs: Inputs::NONE, sums: Row::ZERO }; _])
    }
}

type Vectors<S> = [i16x32<S>; WIDTH / LANES];

#[inline(always)]
fn load<S: Simd>(simd: S, row: &Row, index: usize) -> i16x32<S> {
    i16x32::from_slice(simd, &row.0[index * LANES..][..LANES])
}

#[inline(always)]
fn add_row<S: Simd>(simd: S, sums: &mut Vectors<S>, row: &Row, times: i16) {
    let times = i16x32::splat(simd, times);
    for (index, sum) in sums.iter_mut().enumerate() {
        *sum += load(simd, row, index) * times;
    }
}

impl GameNetwork {
    /// Corrects `score`, the weighted sum for `us`, who are to move.
    #[inline(always)]
    pub fn correct<S: Simd>(
        &self,
        simd: S,
        accumulators: &mut Accumulators,
        inputs: &Inputs,
        us: Side,
        score: i32,
    ) -> i32 {
        let sums = self.update(simd, &mut accumulators.0[us as usize], inputs, us);
        let (head, mut output) = (&self.heads[us as usize], i32x16::splat(simd, 0));
        for (index, &sum) in sums.iter().enumerate() {
            let unit = sum + load(simd, &head.biases, index);
            let clipped = (unit.max(0).min(FULL_ACTIVATION) + 4) >> 3;
            let squared = (clipped * clipped) >> 2;
            output += squared.pairwise_dot_product(load(simd, &head.output_weights, index));
        }
        score * head.gain / FULL_GAIN
            + head.offset
            + output.reduce_sum() / (FULL_SQUARE * OUTPUT_GRAIN)
    }

    #[inline(always)]
    fn update<S: Simd>(
        &self,
        simd: S,
        last: &mut Accumulator,
        inputs: &Inputs,
        us: Side,
    ) -> Vectors<S> {
        // Listing the changes first leaves one loop over the rows, which is easier to predict.
        let mut changes = ArrayVec::<(u16, i16), { 2 * PER_SIDE }>::new();
        for (side, first_row) in [(us as usize, 0), (!us as usize, PER_SIDE)] {
            let (old, new) = (&last.inputs.counts[side], &inputs.counts[side]);
            for first in (0..COUNTS).step_by(64) {
                let vector = |counts: &[i8]| i8x64::from_slice(simd, &counts[first..][..64]);
                let mut differing = vector(old).simd_ne(vector(new)).to_bitmask();
                while differing != 0 {
                    let count = first + differing.trailing_zeros() as usize;
                    let row = first_row as u16 + self.count_rows[count];
                    changes.push((row, i16::from(new[count]) - i16::from(old[count])));
                    differing &= differing - 1;
                }
            }
            let planes = last.inputs.planes[side].iter().zip(&inputs.planes[side]);
            for (plane, (&old, &new)) in planes.enumerate() {
                for square in old ^ new {
                    let row = first_row + COUNTS + plane * Square::NUM + square as usize;
                    changes.push((row as u16, 2 * i16::from(new.has(square)) - 1));
                }
            }
        }
        let mut sums = [i16x32::splat(simd, 0); _];
        add_row(simd, &mut sums, &last.sums, 1);
        for &(row, times) in &changes {
            add_row(simd, &mut sums, &self.network.input_rows[usize::from(row)], times);
        }
        for (sum, stored) in sums.iter().zip(last.sums.0.as_chunks_mut::<LANES>().0) {
            sum.store_slice(stored);
        }
        last.inputs = *inputs;
        sums
    }
}
