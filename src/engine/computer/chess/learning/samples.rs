//! A position as the fit of the weights needs it.

use super::super::{
    beliefs::Beliefs,
    evaluation::{
        Evaluated, Evaluation, KingCaptureOdds,
        terms::{FEATURES, Tally},
    },
};
use crate::engine::chess::{Position, Ruleset, Side};

pub struct Sample {
    /// For White, under the weights that the fit starts from.
    pub score: f32,
    /// Each feature's count: White's less Black's, or where the sides differ, each on its own.
    pub counts: Vec<(u16, f32)>,
    /// How much the early and the late weights count.
    pub shares: [f32; 2],
    pub king_capture: KingCaptureOdds,
}

struct Counts([[f32; FEATURES]; Side::NUM]);

impl Tally for Counts {
    fn add(&mut self, side: Side, feature: usize, count: i32) {
        self.add_part(side, feature, count as f32);
    }

    fn add_part(&mut self, side: Side, feature: usize, part: f32) {
        self.0[side as usize][feature] += part;
    }
}

impl Sample {
    pub fn new(
        rules: &Ruleset,
        evaluation: &Evaluation,
        position: &Position,
        beliefs: Option<&Beliefs>,
    ) -> Self {
        let Evaluated { score, king_capture, scale, phase, .. } =
            evaluation.evaluate(rules, position, beliefs, &mut Default::default());
        let mut counts = Counts([[0.0; _]; _]);
        evaluation.explain(rules, position, beliefs, &mut counts);
        let [white, black] = counts.0;
        let counts: Vec<f32> = match evaluation.hints.asymmetric_side {
            Some(_) => white.into_iter().chain(black.map(|count| -count)).collect(),
            None => white.iter().zip(black).map(|(white, black)| white - black).collect(),
        };
        let counts = (0..).zip(counts).filter(|&(_, count)| count != 0.0).collect();
        let shares = [scale * phase, scale * (1.0 - phase)];
        Self { score: score as f32, counts, shares, king_capture }
    }
}
