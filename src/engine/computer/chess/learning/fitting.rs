//! Logistic regression by coordinate descent, with a Gaussian prior centred on the starting
//! weights.

use super::{
    super::evaluation::{
        SCALE, Weights,
        terms::{BEING_THIS_SIDE, FEATURES, FIRST_OF_RULES, FIRST_OF_TABLES, Term, is_material},
        winning_chance,
    },
    samples::Sample,
    self_play::Labelled,
};
use crate::engine::chess::Side;

const ROUNDS: usize = 4;
const SWEEPS: usize = 5;
/// Positions from one game are correlated, so each counts as less than an independent sample.
const SAMPLE_WEIGHT: f32 = 0.1;
/// The share of its worth that a piece can lose in one fit.
const MOST_DISCOUNT: f32 = 0.75;

/// One feature of one side, or of both: the samples in which it counts, and for how much.
type Column = Vec<(u32, f32)>;

/// `result_weight` is how much of each label is the game's result.
pub fn fit(
    start: &Weights,
    samples: &[Labelled<Sample>],
    are_sides_alike: bool,
    result_weight: f32,
) -> Weights {
    let mut columns = vec![Column::new(); if are_sides_alike { FEATURES } else { 2 * FEATURES }];
    for (index, sample) in (0..).zip(samples) {
        for &(feature, count) in &sample.counts {
            columns[usize::from(feature)].push((index, count));
        }
    }
    let shares: Vec<_> = samples.iter().map(|sample| sample.shares).collect();
    let mut changes = vec![[0.0_f32; 2]; columns.len()];
    let mut scores: Vec<_> = samples.iter().map(|sample| sample.score).collect();

    for _ in 0..ROUNDS {
        // The working residuals and weights of iteratively reweighted least squares.
        let residual = |(sample, &score)| residual(sample, score, result_weight);
        let mut residuals: Vec<_> = samples.iter().zip(&scores).map(residual).collect();
        let first_residuals = residuals.clone();
        for _ in 0..SWEEPS {
            for (index, (column, change)) in columns.iter().zip(&mut changes).enumerate() {
                let (side, feature) = (index / FEATURES, index % FEATURES);
                let weight = start.0[side][feature];
                let prior = prior_deviation(feature, weight);
                let mut step = newton_step(column, &shares, &residuals, *change, prior);
                if is_material(feature) {
                    step = [0, 1].map(|phase| {
                        limit_discount(weight[phase], change[phase] + step[phase]) - change[phase]
                    });
                }
                *change = [change[0] + step[0], change[1] + step[1]];
                for &(sample, count) in column {
                    let [early, late] = shares[sample as usize];
                    residuals[sample as usize].0 -= count * (step[0] * early + step[1] * late);
                }
            }
        }
        for ((score, first), left) in scores.iter_mut().zip(first_residuals).zip(residuals) {
            *score += first.0 - left.0;
        }
    }

    let mut weights = start.clone();
    for side in Side::ALL {
        let changes = &changes[if are_sides_alike { 0 } else { side as usize * FEATURES }..];
        for (weight, change) in weights.0[side as usize].iter_mut().zip(changes) {
            *weight = [0, 1].map(|phase| weight[phase] + change[phase].round() as i32);
        }
    }
    weights
}

/// Other features can stand in for the material, but captures are put in order by it alone.
fn limit_discount(weight: i32, change: f32) -> f32 {
    let most = -MOST_DISCOUNT * weight as f32;
    if weight < 0 { change.min(most) } else { change.max(most) }
}

fn residual(sample: &Labelled<Sample>, score: f32, result_weight: f32) -> (f32, f32) {
    let label = sample.forecast + result_weight * (sample.result - sample.forecast);
    let (chance, open) =
        (winning_chance(score), sample.king_capture.over(1.0) - sample.king_capture.over(0.0));
    let miss = label - sample.king_capture.over(chance);
    // At extreme scores the true curvature is so small that a Newton step would overshoot.
    let curvature = (chance * (1.0 - chance)).max(0.3 * miss.abs()).max(0.002);
    let weight = SAMPLE_WEIGHT * curvature * open * open / (SCALE * SCALE);
    (SCALE * miss / (curvature * open.max(0.1)), weight)
}

/// The prior's standard deviations in centipawns: for the mean of a feature's two weights, and for
/// their difference.
fn prior_deviation(feature: usize, [early, late]: [i32; 2]) -> [f32; 2] {
    let size = (early.abs() + late.abs()) as f32 / 2.0;
    match feature {
        // Being one side is worth the same throughout, or it would stand in for the material.
        _ if feature == BEING_THIS_SIDE => [1000.0, 10.0],
        // Few positions bear on any one square, so it mostly goes by its rank and file.
        FIRST_OF_TABLES.. => [9.0; 2],
        _ if feature < Term::WithPawns.at(0) || feature >= FIRST_OF_RULES => {
            [40.0 + 0.4 * size, 30.0 + 0.25 * size]
        }
        _ => [14.0 + 0.3 * size; 2],
    }
}

/// For a feature's two weights at once.
fn newton_step(
    column: &Column,
    shares: &[[f32; 2]],
    residuals: &[(f32, f32)],
    change: [f32; 2],
    prior_deviation: [f32; 2],
) -> [f32; 2] {
    let [together, apart] = prior_deviation.map(|prior_deviation| prior_deviation.powi(-2));
    let (own, joint) = (together / 4.0 + apart, together / 4.0 - apart);
    let mut pull = [-own * change[0] - joint * change[1], -own * change[1] - joint * change[0]];
    let [mut earlies, mut both, mut lates] = [own, joint, own];
    for &(sample, count) in column {
        let ([early, late], (residual, weight)) =
            (shares[sample as usize].map(|share| share * count), residuals[sample as usize]);
        pull = [pull[0] + weight * early * residual, pull[1] + weight * late * residual];
        earlies += weight * early * early;
        both += weight * early * late;
        lates += weight * late * late;
    }
    let determinant = earlies * lates - both * both;
    let step = [lates * pull[0] - both * pull[1], earlies * pull[1] - both * pull[0]];
    if determinant > 0.0 { step.map(|step| step / determinant) } else { [0.0; 2] }
}
