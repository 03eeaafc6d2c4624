//! Chooses a starting layout behind a screen: one that does well, with the cards in hand, against a
//! sample of the opponent's possible layouts.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{
    Decision,
    beliefs::Beliefs,
    budget::SearchResult,
    evaluation::winning_chance,
    expectimax::chance_of,
    quiescence::MAX_QUIESCENCE_TURNS,
    search::{Search, SearchWindow},
};
use crate::engine::{
    chess::{Action, BitBoard, Mechanic, Piece, Plan, Position, RackPiece, Ruleset, Square, View},
    game::GameRng,
};

/// Choosing a layout gets the node budget of this many moves.
pub const BUDGET_IN_MOVES: u64 = 16;
const OPPONENT_LAYOUTS: usize = 8;
/// How many pieces of each rival layout are moved at random, since people stray from the usual ones.
const RANDOM_CHANGES: i32 = 2;
/// Turns of quiescence search once the screen is lifted.
const QUIESCENCE_TURNS: i32 = 3;
/// More trials would overfit the sample of opposing layouts.
const MOST_TRIALS: usize = 3000;

#[derive(Clone)]
struct Layout {
    places: Vec<(RackPiece, Piece, Square)>,
    /// Where they may stand.
    home: BitBoard,
}

impl Layout {
    /// One that the rules suggest to the player whose turn it is.
    fn suggested(rules: &Ruleset, position: &Position, rng: &mut GameRng) -> Self {
        let goal = |action| if let Action::Place(_, square) = action { Some(square) } else { None };
        let home = rules.allowed(position).actions.into_iter().filter_map(goal).collect();
        let (mut position, mut places) = (*position, Vec::new());
        for action in rules.suggestion(&View::new(&position, Some(position.turn)), rng) {
            let Action::Place(rack_piece, square) = action else { continue };
            let piece = rules.next_from_rack(&position, rack_piece);
            places.extend(piece.map(|piece| (rack_piece, piece, square)));
            position = rules.ended(&position, action).position;
        }
        Self { places, home }
    }

    /// So many times, moves a random piece to a random square, swapping it with any piece there.
    fn mutated(mut self, times: i32, rng: &mut GameRng) -> Self {
        for _ in 0..times {
            let chosen = self.places.choose(rng).zip(self.home.into_iter().choose(rng));
            let Some((&(.., from), to)) = chosen else { continue };
            for (.., square) in self.places.iter_mut().filter(|it| [from, to].contains(&it.2)) {
                *square = if *square == from { to } else { from };
            }
        }
        self
    }

    fn plan(&self, position: &mut Position) {
        for &(_, piece, to) in &self.places {
            position.plans.make(piece, Plan::Go { to, promotion: None, spends_token: false });
        }
    }
}

/// Hill climbing, from a layout that the rules suggest.
pub fn choose(
    search: &mut Search,
    position: &Position,
    beliefs: &Beliefs,
    rng: &mut GameRng,
) -> Decision {
    let rules = search.context.rules;
    let theirs = Position { turn: !position.turn, ..*position };
    let opponent = |_| Layout::suggested(rules, &theirs, rng).mutated(RANDOM_CHANGES, rng);
    let opponents: Vec<_> = (0..OPPONENT_LAYOUTS).map(opponent).collect();
    let mut candidate = Layout::suggested(rules, position, rng);
    let (mut best, mut best_sum) = (candidate.clone(), f32::MIN);
    for _ in 0..if search.limits.uses_knowledge { MOST_TRIALS } else { 0 } {
        let chance = |opponent| chance_against(search, position, beliefs, [&candidate, opponent]);
        let Ok(sum) = opponents.iter().map(chance).sum::<SearchResult<f32>>() else { break };
        if sum > best_sum {
            (best, best_sum) = (candidate, sum);
        }
        candidate = best.clone().mutated(rng.random_range(1..=2), rng);
    }
    let places = best.places.iter().map(|&(piece, _, square)| Action::Place(piece, square));
    Decision { actions: places.chain([Action::DONE]).collect(), ..Decision::default() }
}

fn chance_against(
    search: &mut Search,
    position: &Position,
    beliefs: &Beliefs,
    layouts: [&Layout; 2],
) -> SearchResult<f32> {
    let rules = search.context.rules;
    search.budget.spend(4)?;
    let mut both = Position { turn: !rules.opener, ..*position };
    layouts.iter().for_each(|layout| layout.plan(&mut both));
    let open = rules.applied(&both, Action::DONE).position;
    let chance = if rules.is_suspended(&open, Mechanic::Play) {
        0.5
    } else if rules.setup.has_uncertain_captures() {
        chance_of(search.expected_value(&open, beliefs))
    } else {
        let window = SearchWindow::full(QUIESCENCE_TURNS - MAX_QUIESCENCE_TURNS, 1);
        winning_chance(search.quiescence(&open, window)? as f32)
    };
    Ok(if open.actor() == position.turn { chance } else { 1.0 - chance })
}
