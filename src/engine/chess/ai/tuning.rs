//! Fits the computer's weights to its own games, by logistic regression.

use std::{
    fmt::Write,
    sync::{Arc, atomic::AtomicBool},
};

use rayon::prelude::*;

use super::{
    evaluation::{Evaluation, OPENING, opening},
    features,
    weights::{SLOTS, TERMS, Term, WEIGHTS},
};
use crate::engine::{
    chess::{Position, Role, Ruleset, Side, lead},
    computer::Trial,
};

/// The lead that makes a win e times as likely as a loss.
const SCALE: f32 = 190.0;
/// How much a position's label owes to the game's result, and not to the search's score.
const HINDSIGHT: f32 = 0.6;
/// A few hundred games fit the weights only roughly, so a run goes this part of the way.
const TRUST: f32 = 0.25;
/// Holds back the changes that few samples speak for.
const CAUTION: f32 = 2e-8;
const STEPS: i32 = 400;

/// A quiet position: its score now, what that depends on, and what it should come to.
struct Sample {
    score: f32,
    slopes: Vec<(usize, f32)>,
    label: f32,
}

/// New contents for `assets/weights.ron`, fitted to the games of `trial`.
pub fn weights(rules: &Arc<Ruleset>, trial: &Trial) -> String {
    let changes = fit(&samples(rules, trial, slopes_of_weights), 2 * TERMS * SLOTS);
    let mut terms = WEIGHTS.iter().zip(changes.chunks(2 * SLOTS));
    let mut text = String::new();
    for line in include_str!("../../../../assets/weights.ron").lines() {
        let written = line.split_once(": [").filter(|_| !line.trim_start().starts_with("//"));
        let Some(((name, old), (weights, changes))) =
            written.and_then(|written| Some((written, terms.next()?)))
        else {
            text += &format!("{line}\n");
            continue;
        };
        let tuned = weights.iter().zip(changes.chunks(2)).take(old.matches('(').count());
        let pairs: Vec<_> = tuned
            .map(|([early, late], change)| {
                format!(
                    "({}, {})",
                    early + (TRUST * change[0]).round() as i32,
                    late + (TRUST * change[1]).round() as i32
                )
            })
            .collect();
        let _ = writeln!(text, "{name}: [{}],", pairs.join(", "));
    }
    text
}

/// By how many percent each kind's worth should be scaled in the variant of `trial`.
pub fn worth(rules: &Arc<Ruleset>, trial: &Trial) -> String {
    let changes = fit(&samples(rules, trial, slopes_of_worth), Role::NUM);
    let worth = rules.appraisal().worth;
    format!(
        "{:?}\n",
        Role::ALL.map(|role| worth[role as usize] + changes[role as usize].round() as i32)
    )
}

type Slopes = fn(&Ruleset, &Evaluation, &Position) -> Vec<(usize, f32)>;

fn samples(rules: &Arc<Ruleset>, trial: &Trial, slopes: Slopes) -> Vec<Sample> {
    let stop = AtomicBool::new(false);
    let evaluation = Evaluation::new(rules);
    let of_game = |index| {
        let mut samples = Vec::new();
        let findings = trial.play(rules, index, &stop, |position, action, score| {
            let sign = if position.turn == Side::White { 1.0 } else { -1.0 };
            let is_quiet = action.as_move().is_some_and(|step| step.promotion.is_none())
                && !rules.is_capture(position, action)
                && !rules.is_threatened(position, position.turn);
            if is_quiet && !position.has_moved && score.abs() < 1500 {
                let (label, slopes) =
                    (odds(sign * score as f32), slopes(rules, &evaluation, position));
                samples.push(Sample {
                    score: sign * evaluation.of(rules, position) as f32,
                    slopes,
                    label,
                });
            }
        });
        let result = findings.map_or(0.5, |game| (1 + game.wins[0] - game.wins[1]) as f32 / 2.0);
        samples.iter_mut().for_each(|sample| sample.label += HINDSIGHT * (result - sample.label));
        samples
    };
    (0..trial.games).into_par_iter().flat_map_iter(of_game).collect()
}

fn slopes_of_weights(
    rules: &Ruleset,
    evaluation: &Evaluation,
    position: &Position,
) -> Vec<(usize, f32)> {
    let (board, movement, geography) =
        (&position.board, &rules.setup.movement, &evaluation.geography);
    let mut counts = [[0; TERMS * SLOTS]; Side::NUM];
    let pawn_attacks = Side::ALL.map(|side| features::pawn_attacks(movement, board, side));
    let attacks = Side::ALL.map(|side| {
        let tally = &mut |term: Term, slot, count| {
            counts[side as usize][term as usize * SLOTS + slot] += count
        };
        for (square, piece) in board.pieces_of(side) {
            tally(Term::Material, piece.role as usize, 1);
            geography.place(side, piece.role, square, tally);
        }
        geography.activity(movement, position, side, pawn_attacks, tally)
    });
    for side in Side::ALL {
        let tally = &mut |term: Term, slot, count| {
            counts[side as usize][term as usize * SLOTS + slot] += count
        };
        features::threats(board, side, &attacks[side as usize], &attacks[!side as usize], tally);
    }
    let early = opening(position) as f32 / OPENING as f32;
    let leads =
        (0..TERMS * SLOTS).map(|index| (index, lead(|side| counts[side as usize][index]) as f32));
    let leads = leads.filter(|&(_, lead)| lead != 0.0);
    leads
        .flat_map(|(index, lead)| {
            [(2 * index, lead * early), (2 * index + 1, lead * (1.0 - early))]
        })
        .collect()
}

fn slopes_of_worth(rules: &Ruleset, _: &Evaluation, position: &Position) -> Vec<(usize, f32)> {
    let count = |role, side| {
        let own = position.board.pieces_of(side).filter(|(_, piece)| piece.role == role);
        own.filter(|&(_, piece)| !piece.is_sick() && !rules.setup.is_royal(piece)).count() as i32
    };
    let slope = |role: Role| {
        let [early, late] = WEIGHTS[Term::Material as usize][role as usize];
        (role as usize, (lead(|side| count(role, side)) * (early + late)) as f32 / 200.0)
    };
    Role::ALL.map(slope).into()
}

fn odds(score: f32) -> f32 {
    1.0 / (1.0 + (-score / SCALE).exp())
}

/// The changes that fit best, by Adam.
fn fit(samples: &[Sample], count: usize) -> Vec<f32> {
    let [mut changes, mut drift, mut spread] = [(); 3].map(|()| vec![0.0_f32; count]);
    for step in 1..=STEPS {
        let mut gradient: Vec<_> = changes.iter().map(|change| change * CAUTION * SCALE).collect();
        for Sample { score, slopes, label } in samples {
            let miss = odds(
                score + slopes.iter().map(|&(index, slope)| slope * changes[index]).sum::<f32>(),
            ) - label;
            slopes
                .iter()
                .for_each(|&(index, slope)| gradient[index] += miss * slope / samples.len() as f32);
        }
        for (index, gradient) in gradient.into_iter().enumerate() {
            drift[index] += 0.1 * (gradient - drift[index]);
            spread[index] += 0.01 * (gradient * gradient - spread[index]);
            let rate =
                1.5 * (1.0 - step as f32 / STEPS as f32) * (1.0 - 0.99_f32.powi(step)).sqrt();
            changes[index] -= rate * drift[index] / (spread[index].sqrt() + 1e-9);
        }
    }
    changes
}
