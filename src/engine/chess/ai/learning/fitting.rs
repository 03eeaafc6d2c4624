//! Logistic regression, by one weight at a time. A weight moves only as far as the samples speak for.

use super::{
    super::evaluation::{
        SCALE, Weights,
        terms::{BEING_THIS_SIDE, FEATURES, FIRST_OF_RULES, Term, is_material},
        winning_chance,
    },
    samples::Sample,
};
use crate::engine::chess::Side;

const ROUNDS: usize = 4;
const SWEEPS: usize = 5;
/// The positions of one game say much the same, so each counts for less than a whole.
const WORTH_OF_A_SAMPLE: f32 = 0.1;
/// The share of its worth that a piece can lose in one fit.
const MOST_DISCOUNT: f32 = 0.75;

/// One feature of one side, or of both: the samples in which it counts, and for how much.
type Column = Vec<(u32, f32)>;

/// `hindsight` is how much of each label is the game's result.
pub fn fit(start: &Weights, samples: &[Sample], are_sides_alike: bool, hindsight: f32) -> Weights {
    let mut columns = vec![Column::new(); if are_sides_alike { FEATURES } else { 2 * FEATURES }];
    for (index, sample) in (0..).zip(samples) {
        sample
            .counts
            .iter()
            .for_each(|&(feature, count)| columns[usize::from(feature)].push((index, count)));
    }
    let shares: Vec<_> = samples.iter().map(|sample| sample.shares).collect();
    let mut changes = vec![[0.0_f32; 2]; columns.len()];
    let mut scores: Vec<_> = samples.iter().map(|sample| sample.score).collect();

    for _ in 0..ROUNDS {
        // How far each score should move, and how much that matters, if the loss were a parabola.
        let aims =
            samples.iter().zip(&scores).map(|(sample, &score)| aim(sample, score, hindsight));
        let mut aims: Vec<_> = aims.collect();
        let first_aims = aims.clone();
        for _ in 0..SWEEPS {
            for (index, (column, change)) in columns.iter().zip(&mut changes).enumerate() {
                let (side, feature) = (index / FEATURES, index % FEATURES);
                let weight = start.0[side][feature];
                let mut step = best_step(column, &shares, &aims, *change, leeway(feature, weight));
                if is_material(feature) {
                    step = [0, 1].map(|phase| {
                        keep_some_worth(weight[phase], change[phase] + step[phase]) - change[phase]
                    });
                }
                *change = [change[0] + step[0], change[1] + step[1]];
                for &(sample, count) in column {
                    let [early, late] = shares[sample as usize];
                    aims[sample as usize].0 -= count * (step[0] * early + step[1] * late);
                }
            }
        }
        for ((score, first), left) in scores.iter_mut().zip(first_aims).zip(aims) {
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
fn keep_some_worth(weight: i32, change: f32) -> f32 {
    let most = -MOST_DISCOUNT * weight as f32;
    if weight < 0 { change.min(most) } else { change.max(most) }
}

fn aim(sample: &Sample, score: f32, hindsight: f32) -> (f32, f32) {
    let label = sample.forecast + hindsight * (sample.result - sample.forecast);
    let (chance, open) =
        (winning_chance(score), sample.regicide.over(1.0) - sample.regicide.over(0.0));
    let miss = label - sample.regicide.over(chance);
    // Far out, the true curvature is so slight that a step by it would overshoot.
    let curvature = (chance * (1.0 - chance)).max(0.3 * miss.abs()).max(0.002);
    (
        SCALE * miss / (curvature * open.max(0.1)),
        WORTH_OF_A_SAMPLE * curvature * open * open / (SCALE * SCALE),
    )
}

/// By how much a feature's two weights are expected to be wrong, in hundredths of a pawn: together,
/// and against each other.
fn leeway(feature: usize, [early, late]: [i32; 2]) -> [f32; 2] {
    let size = (early.abs() + late.abs()) as f32 / 2.0;
    match feature {
        // Being one side is worth the same throughout, or it would stand in for the material.
        _ if feature == BEING_THIS_SIDE => [1000.0, 10.0],
        _ if feature < Term::WithPawns.at(0) || feature >= FIRST_OF_RULES => {
            [40.0 + 0.4 * size, 30.0 + 0.25 * size]
        }
        _ => [14.0 + 0.3 * size; 2],
    }
}

/// For a feature's two weights at once.
fn best_step(
    column: &Column,
    shares: &[[f32; 2]],
    aims: &[(f32, f32)],
    change: [f32; 2],
    leeway: [f32; 2],
) -> [f32; 2] {
    let [together, apart] = leeway.map(|leeway| leeway.powi(-2));
    let (own, joint) = (together / 4.0 + apart, together / 4.0 - apart);
    let mut pull = [-own * change[0] - joint * change[1], -own * change[1] - joint * change[0]];
    let [mut earlies, mut both, mut lates] = [own, joint, own];
    for &(sample, count) in column {
        let ([early, late], (aim, weight)) =
            (shares[sample as usize].map(|share| share * count), aims[sample as usize]);
        pull = [pull[0] + weight * early * aim, pull[1] + weight * late * aim];
        [earlies, both, lates] = [
            earlies + weight * early * early,
            both + weight * early * late,
            lates + weight * late * late,
        ];
    }
    let determinant = earlies * lates - both * both;
    match determinant > 0.0 {
        true => [
            (lates * pull[0] - both * pull[1]) / determinant,
            (earlies * pull[1] - both * pull[0]) / determinant,
        ],
        false => [0.0; 2],
    }
}
