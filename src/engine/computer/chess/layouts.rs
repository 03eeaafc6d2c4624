//! Chooses a starting layout behind a screen: one that does well, with the cards in hand, against a
//! sample of the opponent's possible layouts.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{
    beliefs::Beliefs,
    budget::SearchAborted,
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
const RANDOM_CHANGES: usize = 2;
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
            places.extend(
                rules
                    .next_from_rack(&position, rack_piece)
                    .map(|piece| (rack_piece, piece, square)),
            );
            position = rules.ended(&position, action).position;
        }
        Self { places, home }
    }

    /// Moves a random piece to a random square, swapping it with any piece there.
    fn mutated(mut self, rng: &mut GameRng) -> Self {
        let (Some(&(.., from)), Some(to)) =
            (self.places.choose(rng), self.home.into_iter().choose(rng))
        else {
            return self;
        };
        for (.., square) in &mut self.places {
            *square = if *square == from {
                to
            } else if *square == to {
                from
            } else {
                *square
            };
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
) -> Vec<Action> {
    let rules = search.context.rules;
    let theirs = Position { turn: !position.turn, ..*position };
    let opponent = |_| {
        (0..RANDOM_CHANGES)
            .fold(Layout::suggested(rules, &theirs, rng), |layout, _| layout.mutated(rng))
    };
    let opponents: Vec<_> = (0..OPPONENT_LAYOUTS).map(opponent).collect();
    let (mut best, mut candidate) =
        (None::<(f32, Layout)>, Layout::suggested(rules, position, rng));
    let first = candidate.clone();
    for _ in 0..if search.uses_knowledge { MOST_TRIALS } else { 0 } {
        let chance = |opponent| chance_against(search, position, beliefs, [&candidate, opponent]);
        let Ok(sum) = opponents.iter().map(chance).sum::<Result<f32, SearchAborted>>() else {
            break;
        };
        let (_, layout) =
            best.insert(best.clone().filter(|&(most, _)| most >= sum).unwrap_or((sum, candidate)));
        candidate =
            (0..rng.random_range(1..=2)).fold(layout.clone(), |layout, _| layout.mutated(rng));
    }
    let places = best.map_or(first, |(_, layout)| layout).places.into_iter();
    places
        .map(|(rack_piece, _, square)| Action::Place(rack_piece, square))
        .chain([Action::DONE])
        .collect()
}

fn chance_against(
    search: &mut Search,
    position: &Position,
    beliefs: &Beliefs,
    layouts: [&Layout; 2],
) -> Result<f32, SearchAborted> {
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
        winning_chance(
            search
                .quiescence(&open, SearchWindow::full(QUIESCENCE_TURNS - MAX_QUIESCENCE_TURNS, 1))?
                as f32,
        )
    };
    Ok(if open.actor() == position.turn { chance } else { 1.0 - chance })
}
