//! The network in floating point, with its gradient. Only a sixth of the inputs are not zero, so
//! this is ten times as fast on a processor as a library's dense layers.

use fearless_simd::{f32x16, prelude::*};

use super::sample::Sample;
use crate::engine::computer::chess::evaluation::network::{COUNTS, PER_SIDE, WIDTH};

const LANES: usize = 16;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; WIDTH]);

/// One row for each input, and then a head of [`HEAD_ROWS`] for each context.
#[derive(Clone)]
pub struct Model(pub Vec<Row>);

pub const HEAD_ROWS: usize = 3;
// The rows of a head. The last holds single numbers.
pub const BIASES: usize = 0;
pub const OUTPUT_WEIGHTS: usize = 1;
pub const SCALARS: usize = 2;
// Those numbers.
pub const GAIN: usize = 0;
pub const OFFSET: usize = 1;

/// A sample on its way through the network.
pub struct Pass<'a> {
    sample: &'a Sample,
    /// What a square's row is XORed with: 7 flips the files.
    flip: usize,
    /// Clipped, but not yet squared.
    hidden: Row,
    pub log_odds: f32,
}

impl Row {
    pub const ZERO: Self = Self([0.0; _]);

    /// As the other side sees the position.
    #[inline(always)]
    fn swapped(&self) -> Self {
        let (mut swapped, (low, high)) = (Self::ZERO, self.0.split_at(WIDTH / 2));
        swapped.0[..WIDTH / 2].copy_from_slice(high);
        swapped.0[WIDTH / 2..].copy_from_slice(low);
        swapped
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, other: &Self, times: f32) {
        for (own, other) in self.0.as_chunks_mut::<LANES>().0.iter_mut().zip(other.0.as_chunks().0)
        {
            let sum = f32x16::load_array_ref(simd, other)
                .mul_add(times, f32x16::load_array_ref(simd, own));
            sum.store_array(own);
        }
    }
}

#[inline(always)]
fn row_of(input: u16, flip: usize) -> usize {
    usize::from(input) ^ if usize::from(input) < COUNTS { 0 } else { flip }
}

fn head_of(sample: &Sample) -> usize {
    PER_SIDE + HEAD_ROWS * usize::from(sample.context)
}

impl Model {
    #[inline(always)]
    pub fn forward<'a, S: Simd>(&self, simd: S, sample: &'a Sample, is_flipped: bool) -> Pass<'a> {
        let (head, flip) = (&self.0[head_of(sample)..], 7 * usize::from(is_flipped));
        let mut hidden = head[BIASES];
        for inputs in sample.inputs() {
            let mut sums = hidden;
            for &(input, value) in inputs {
                sums.add(simd, &self.0[row_of(input, flip)], value.into());
            }
            hidden = sums.swapped();
        }
        let (scalars, mut outputs) = (&head[SCALARS].0, [0.0; LANES]);
        for (index, (unit, weight)) in hidden.0.iter_mut().zip(&head[OUTPUT_WEIGHTS].0).enumerate()
        {
            *unit = unit.clamp(0.0, 1.0);
            outputs[index % LANES] += *unit * *unit * weight;
        }
        let output =
            (1.0 + scalars[GAIN]) * sample.sum + scalars[OFFSET] + outputs.iter().sum::<f32>();
        Pass { sample, flip, hidden, log_odds: sample.scale * output }
    }

    /// Adds to `gradient`, given the loss's `slope` against the log-odds.
    #[inline(always)]
    pub fn backward<S: Simd>(&self, simd: S, pass: &Pass, slope: f32, gradient: &mut Self) {
        let (head, slope) = (head_of(pass.sample), slope * pass.sample.scale);
        let scalars = &mut gradient.0[head + SCALARS].0;
        (scalars[GAIN], scalars[OFFSET]) =
            (scalars[GAIN] + slope * pass.sample.sum, scalars[OFFSET] + slope);
        let (mut slopes, mut squares, weights) =
            (Row::ZERO, Row::ZERO, &self.0[head + OUTPUT_WEIGHTS]);
        for (index, &unit) in pass.hidden.0.iter().enumerate() {
            squares.0[index] = unit * unit;
            slopes.0[index] = if unit < 1.0 { 2.0 * slope * unit * weights.0[index] } else { 0.0 };
        }
        gradient.0[head + OUTPUT_WEIGHTS].add(simd, &squares, slope);
        gradient.0[head + BIASES].add(simd, &slopes, 1.0);
        for inputs in pass.sample.inputs() {
            let own = slopes;
            for &(input, value) in inputs {
                gradient.0[row_of(input, pass.flip)].add(simd, &own, value.into());
            }
            slopes = own.swapped();
        }
    }
}
