//! Analyses a finished game: winning chances over time, turning points, and the share of luck.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use super::{AnalysisRequest, Computer, Limits, Situation};
use crate::{
    engine::{
        chess::{Action, Ruleset, Side, Tells},
        computer::Resources,
        game::{MatchResult, Replay},
        matches::Finished,
    },
    language::Text,
};

const LIMITS: Limits = Limits { nodes: 12_000, ..Limits::NONE };
/// A choice that loses this much expected score is a turning point.
const TURNING_POINT_LOSS: f32 = 0.1;
/// Smaller losses are within the error of the search.
const MIN_LOSS: f32 = 0.02;
const MOST_MISTAKES: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Review {
    /// After so many actions, the share of the points that White could expect. The last is the result.
    pub chances: Vec<(usize, f32)>,
    /// The worst, in the order of the game.
    pub mistakes: Vec<Mistake>,
    /// The share of the points that each side gave away by its choices, in all.
    pub given_away: [f32; Side::NUM],
    /// What cards and dice brought White. Nothing, in a game without them.
    pub luck: Option<f32>,
}

#[derive(Clone, Debug)]
pub struct Mistake {
    /// How many actions came before it.
    pub at: usize,
    pub side: Side,
    pub round: u16,
    pub loss: f32,
    pub better: Action,
    /// What was played and what was better, as the move list writes them.
    pub words: [Text; 2],
}

impl Review {
    /// Each choice is judged by what its player could see. `tick` gets the share that is done.
    pub fn of(
        Finished { rules, actions, result }: &Finished<Ruleset>,
        resources: Resources,
        tick: impl Fn(f32),
    ) -> Self {
        let mut computer = Computer::new(rules.clone(), LIMITS, resources.experience);
        let (mut game, mut tells, mut review) =
            (Replay::new(rules), Tells::default(), Self::default());
        for (at, &played) in
            actions.iter().enumerate().take_while(|_| !resources.stop.load(Relaxed))
        {
            let (side, change) = (game.position.actor(), rules.applied(&game.position, played));
            let (position, history) = (&game.position, game.keys().into());
            let situation = Situation { history, tells, ..Situation::at(position, resources.seed) };
            let for_white = |chance: f32| if side == Side::White { chance } else { 1.0 - chance };
            let has_plans = !position.plans.is_empty();
            if rules.setup.is_simultaneous || change.is_plan(position) || has_plans {
                // A secret plan is a guess, and no one choice is the best.
                if !has_plans && !rules.is_setting_out(position) && side == Side::White {
                    review.chances.push((at, computer.outlook(&situation)));
                }
            } else if !played.is_chance() {
                let (chance, mistake) = judge(&mut computer, &game, &situation, played, resources);
                review.chances.push((at, for_white(chance)));
                if let Some(mistake) = mistake {
                    review.given_away[side as usize] += mistake.loss;
                    review.mistakes.extend((mistake.loss >= TURNING_POINT_LOSS).then_some(mistake));
                }
            }
            tells.note(rules, position, &change);
            game.play(played);
            tick(at as f32 / actions.len() as f32);
        }
        review.conclude(rules, actions.len(), result);
        review
    }

    fn conclude(&mut self, rules: &Arc<Ruleset>, actions: usize, result: &MatchResult) {
        let share =
            result.winners.first().map_or(0.5, |&winner| f32::from(winner == Side::White as usize));
        // A game that was resigned or agreed did not come to its result by luck.
        let reached = self.chances.last().map_or(share, |&(_, last)| last);
        self.chances.push((actions, share));
        let [by_white, by_black] = self.given_away;
        self.luck = rules.setup.has_chance().then_some(reached - 0.5 + by_white - by_black);
        self.mistakes.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        self.mistakes.truncate(MOST_MISTAKES);
        self.mistakes.sort_by_key(|mistake| mistake.at);
    }
}

/// The player's chance with the best action, and what was wrong with the one played.
fn judge(
    computer: &mut Computer,
    game: &Replay<Ruleset>,
    situation: &Situation,
    played: Action,
    resources: Resources,
) -> (f32, Option<Mistake>) {
    let Replay { rules, position, choices, .. } = game;
    let mut analyse = |actions, limits| {
        computer.limits = limits;
        computer.analyse(situation, AnalysisRequest::best_of(actions), resources.stop)
    };
    let best = analyse(choices.actions.clone(), LIMITS);
    let better = best.actions[0];
    if better == played {
        return (best.winning_chance(), None);
    }
    // Search both to the same depth, so that their scores are comparable.
    let limits = Limits { depth: best.depth.max(1), nodes: 3 * LIMITS.nodes, ..LIMITS };
    let loss = best.winning_chance() - analyse(vec![played], limits).winning_chance();
    let side = position.actor();
    let words = [played, better].map(|action| rules.spell(position, choices, action));
    let (at, round) = (game.keys().len() - 1, position.round);
    let mistake = Mistake { at, side, round, loss, better, words };
    (best.winning_chance(), Some(mistake).filter(|_| loss >= MIN_LOSS))
}
