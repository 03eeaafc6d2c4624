//! Fits the network to the samples, by stochastic gradient descent.

use fearless_simd::{Level, dispatch};
use rand::{RngExt, seq::IndexedRandom};

use super::{
    model::Model,
    parameters::Parameters,
    sample::{Sample, sigmoid},
    vocabulary::Vocabulary,
};
use crate::engine::game::{Purpose, Seed};

const BATCH: usize = 2048;
/// Of a bound's log loss, against a value's squared error.
const BOUND_WEIGHT: f32 = 0.01;
/// Where a game is decided, the weighted sum should lead the way to its end. So a correction costs
/// this much, times its square.
const CORRECTION_COST: f32 = 1e-4;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// How often each turn is drawn.
    pub epochs: f32,
    pub rate: f32,

    /// The share of each batch that is nodes, and not turns.
    pub node_share: f32,

    /// The precisions of a Gaussian prior.
    pub input_prior: f32,
    pub square_prior: f32,
    pub head_prior: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            epochs: 2.5,
            rate: 0.002,
            node_share: 0.6,
            input_prior: 70.0,
            square_prior: 150.0,
            head_prior: 30.0,
        }
    }
}

#[derive(Default)]
pub struct Samples {
    pub turns: Vec<Sample>,
    pub nodes: Vec<Sample>,
}

/// Of most nodes the search knows only whether they reach beta. This says how a score foretells that.
#[derive(Clone, Copy)]
struct Cutoffs {
    sharpness: f32,
    /// What the search adds to a score.
    tempo: f32,
}

impl Cutoffs {
    /// The slope of the log loss. It also learns from the sample.
    fn slope(&mut self, lead: f32, has_reached: bool, weight: f32) -> f32 {
        let lead = lead + self.tempo;
        let miss = weight * (sigmoid(self.sharpness * lead) - f32::from(has_reached));
        self.tempo -= 0.004 * miss;
        self.sharpness = (self.sharpness - 0.02 * miss * lead.clamp(-2.0, 2.0)).max(0.5);
        miss * self.sharpness
    }
}

pub fn fit(vocabulary: &Vocabulary, samples: &Samples, settings: &Settings) -> (Parameters, Model) {
    let mut rng = Seed(0).stream(Purpose::Game, 0);
    let mut parameters = Parameters::new(vocabulary, &samples.turns, &mut rng);
    let (mut model, mut gradient) = (parameters.blank_model(), parameters.blank_model());
    let mut cutoffs = vec![[Cutoffs { sharpness: 2.7, tempo: 0.2 }; 4]; vocabulary.contexts.len()];
    let nodes = (settings.node_share * BATCH as f32) as usize;
    let share = (BATCH - nodes) as f32 / samples.turns.len().max(1) as f32;
    let steps = (settings.epochs / share).ceil();
    dispatch!(Level::new(), simd => {
        for step in 0..steps as u32 {
            parameters.fill(simd, &mut model);
            let pool = |index| if index < nodes { &samples.nodes } else { &samples.turns };
            let batch: Vec<_> = (0..BATCH).filter_map(|index| pool(index).choose(&mut rng)).collect();
            for sample in batch {
                let context = usize::from(sample.context);
                let is_flipped = vocabulary.are_mirrored[context / 2] && rng.random();
                let pass = model.forward(simd, sample, is_flipped);
                let cutoffs = &mut cutoffs[context][usize::from(sample.depth.min(3))];
                model.backward(simd, &pass, slope(sample, pass.log_odds, cutoffs), &mut gradient);
            }
            // The rate rises for a tenth of the steps, and then falls to nothing.
            let done = (step as f32 + 0.5) / steps;
            let rate = settings.rate * (10.0 * done).min((1.0 - done) / 0.9);
            parameters.step(simd, &mut gradient, rate, share, settings);
        }
        parameters.fill(simd, &mut model);
    });
    (parameters, model)
}

/// Of the sample's loss, against the log-odds that the network gives it.
fn slope(sample: &Sample, log_odds: f32, cutoffs: &mut Cutoffs) -> f32 {
    let by_label = if let Some(has_reached) = sample.has_reached {
        let beta = sample.chance.clamp(1e-5, 1.0 - 1e-5);
        let (lead, doubt) = (log_odds - (beta / (1.0 - beta)).ln(), 4.0 * beta * (1.0 - beta));
        BOUND_WEIGHT * cutoffs.slope(lead, has_reached, doubt * doubt)
    } else {
        let (open, chance) = (1.0 - sample.king_capture.iter().sum::<f32>(), sigmoid(log_odds));
        2.0 * (sample.chance_for(log_odds) - sample.chance) * open * chance * (1.0 - chance)
    };
    by_label + 2.0 * CORRECTION_COST * (log_odds - sample.scale * sample.sum)
}

/// The squared error on these turns, as a share of that without the network.
pub fn relative_error<'a>(model: &Model, turns: impl Iterator<Item = &'a Sample>) -> f32 {
    let (mut with, mut without) = (0.0, 0.0);
    dispatch!(Level::new(), simd => for turn in turns {
        let error = |log_odds| (turn.chance_for(log_odds) - turn.chance).powi(2);
        with += error(model.forward(simd, turn, false).log_odds);
        without += error(turn.scale * turn.sum);
    });
    with / without
}
