//! What is learnt, and the Adam optimiser. Each row of the model is a sum of rows of parameters, so
//! that a square shares with its kind, rank and file, and a game with others that have its rules.

use std::{iter::repeat_n, ops::Range};

use fearless_simd::Simd;
use itertools::{Itertools, izip};
use rand::{Rng, RngExt};

use super::{
    Settings,
    model::{BIASES, GAIN, HEAD_ROWS, Model, OFFSET, OUTPUT_WEIGHTS, Row, SCALARS},
    sample::Sample,
    vocabulary::Vocabulary,
};
use crate::engine::computer::chess::evaluation::{
    SCALE,
    network::{COUNTS, FULL_ACTIVATION, FULL_GAIN, Header, OUTPUT_GRAIN, PER_SIDE, inputs::PLANES},
};

/// After a row for each input come these: for each plane, one for all, eight ranks and four files.
const FACTORS: Range<usize> = PER_SIDE..PER_SIDE + PLANES * FACTORS_PER_PLANE;
const FACTORS_PER_PLANE: usize = 1 + 8 + 4;

pub struct Parameters {
    /// Inputs, [`FACTORS`], and a head for each condition.
    rows: Vec<Row>,
    /// Adam's means of the gradient, and of its square.
    moments: Vec<[Row; 2]>,
    /// For each row of the model, the rows that it is the sum of, and what they are multiplied by.
    terms: Vec<Vec<(usize, f32)>>,
    steps: i32,
}

impl Parameters {
    pub fn new(vocabulary: &Vocabulary, samples: &[Sample], rng: &mut impl Rng) -> Self {
        let mut rows = vec![Row::ZERO; FACTORS.end + HEAD_ROWS * vocabulary.conditions.len()];
        let inputs =
            samples.iter().step_by(samples.len() / 50_000 + 1).flat_map(Sample::inputs).flatten();
        let values =
            inputs.map(|&(row, value)| (usize::from(row), f32::from(value))).into_group_map();
        for row in (0..COUNTS).filter(|row| values.contains_key(row)).chain(FACTORS) {
            rows[row].0.fill_with(|| rng.random_range(-0.035..0.035));
        }
        // Most units must begin active, or they would never learn.
        for any in vocabulary.conditions.iter().positions(|name| name == "any") {
            rows[FACTORS.end + HEAD_ROWS * any + BIASES].0.fill(0.25);
        }
        // Each count is scaled to a usual size of 1.
        let counts = (0..COUNTS).map(|row| {
            let values = values.get(&row).map_or(&[1.0][..], |values| values);
            let squares: f32 = values.iter().map(|value| value * value).sum();
            vec![(row, (values.len() as f32 / squares).sqrt())]
        });
        let squares = (0..PER_SIDE - COUNTS).map(|square| {
            let (first, rank, file) =
                (FACTORS.start + square / 64 * FACTORS_PER_PLANE, square / 8 % 8, square % 8);
            let rows = [COUNTS + square, first, first + 1 + rank, first + 9 + file.min(7 - file)];
            rows.map(|row| (row, 1.0)).into()
        });
        let heads =
            vocabulary.contexts.iter().cartesian_product(0..HEAD_ROWS).map(|(holding, row)| {
                holding
                    .iter()
                    .map(|condition| (FACTORS.end + HEAD_ROWS * condition + row, 1.0))
                    .collect()
            });
        let terms = counts.chain(squares).chain(heads).collect();
        Self { moments: vec![[Row::ZERO; 2]; rows.len()], rows, terms, steps: 0 }
    }

    pub fn blank_model(&self) -> Model {
        Model(vec![Row::ZERO; self.terms.len()])
    }

    #[inline(always)]
    pub fn fill<S: Simd>(&self, simd: S, model: &mut Model) {
        for (sum, terms) in model.0.iter_mut().zip(&self.terms) {
            *sum = Row::ZERO;
            for &(row, times) in terms {
                sum.add(simd, &self.rows[row], times);
            }
        }
    }

    /// `gradient` is that of a batch that has this `share` of all turns. It is left blank.
    #[inline(always)]
    pub fn step<S: Simd>(
        &mut self,
        simd: S,
        gradient: &mut Model,
        rate: f32,
        share: f32,
        settings: &Settings,
    ) {
        let priors = repeat_n(settings.input_prior, COUNTS)
            .chain(repeat_n(settings.square_prior, PER_SIDE - COUNTS))
            .chain(repeat_n(settings.input_prior, FACTORS.len()))
            .chain(std::iter::repeat(settings.head_prior));
        let mut slopes = vec![Row::ZERO; self.rows.len()];
        for (sum, terms) in gradient.0.iter_mut().zip(&self.terms) {
            for &(row, times) in terms {
                slopes[row].add(simd, sum, times);
            }
            *sum = Row::ZERO;
        }
        self.steps += 1;
        let rate =
            rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt() / (1.0 - 0.9_f32.powi(self.steps));
        for (row, slopes, [means, squares], prior) in
            izip!(&mut self.rows, &slopes, &mut self.moments, priors)
        {
            for (weight, slope, mean, square) in
                izip!(&mut row.0, &slopes.0, &mut means.0, &mut squares.0)
            {
                // The constant keeps the moments from sinking to denormal numbers, which are slow.
                let slope = slope + prior * share * *weight + 1e-12;
                *mean += 0.1 * (slope - *mean);
                *square += 0.001 * (slope * slope - *square);
                *weight -= rate * *mean / (square.sqrt() + 1e-4);
            }
        }
    }

    /// The file that [`Network::read`](super::Network::read) reads. `model` is filled from these.
    pub fn to_file(&self, model: &Model, vocabulary: &Vocabulary) -> serde_json::Result<Vec<u8>> {
        let heads = self.rows[FACTORS.end..].chunks(HEAD_ROWS);
        let conditions = vocabulary.conditions.iter().zip(heads.clone()).map(|(name, head)| {
            let (gain, offset) = (head[SCALARS].0[GAIN], head[SCALARS].0[OFFSET]);
            (
                name.clone(),
                (FULL_GAIN as f32 * gain).round() as i32,
                (SCALE * offset).round() as i32,
            )
        });
        let (rules, features) = (vocabulary.rules.clone(), vocabulary.features.clone());
        let mut file =
            serde_json::to_vec(&Header { rules, features, conditions: conditions.collect() })?;
        file.push(b'\n');
        let (activation, output) = (f32::from(FULL_ACTIVATION), OUTPUT_GRAIN as f32 * SCALE);
        let inputs = model.0[..PER_SIDE].iter().map(|row| (row, activation));
        let heads =
            heads.flat_map(|head| [(&head[BIASES], activation), (&head[OUTPUT_WEIGHTS], output)]);
        for (row, unit) in inputs.chain(heads) {
            file.extend(
                row.0.iter().flat_map(|weight| ((unit * weight).round() as i16).to_le_bytes()),
            );
        }
        Ok(file)
    }
}
