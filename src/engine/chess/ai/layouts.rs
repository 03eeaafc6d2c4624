//! Searches for a way to set out an army behind a screen: one that does well against several that the
//! other side might choose, with the cards that are held.

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::{
    beliefs::Beliefs,
    budget::Spent,
    evaluation::winning_chance,
    expectimax::chance_of,
    quiescence::LONGEST_EXCHANGE,
    search::{Scope, Search},
};
use crate::engine::{
    chess::{Action, BitBoard, Piece, Plan, Position, RackPiece, Routine, Ruleset, Square, View},
    game::GameRng,
};

/// A whole layout is worth the nodes of so many moves.
pub const MOVES_WORTH: u64 = 16;
const RIVALS: usize = 8;
/// How many pieces of each rival layout are moved at random, since people stray from the usual ones.
const STRAYS: usize = 2;
/// So many turns of captures are played out once the screen is lifted.
const FIRST_BLOWS: i32 = 3;
/// Beyond so many trials it would only fit the rivals that it has imagined.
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
            let Action::Place(recruit, square) = action else { continue };
            places
                .extend(rules.recruited(&position, recruit).map(|piece| (recruit, piece, square)));
            position = rules.ended(&position, action).position;
        }
        Self { places, home }
    }

    /// With one piece elsewhere, and whatever stood there in its place.
    fn varied(mut self, rng: &mut GameRng) -> Self {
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

/// Climbs from a suggested layout, by small changes that do better.
pub fn choose(
    search: &mut Search,
    position: &Position,
    beliefs: &Beliefs,
    rng: &mut GameRng,
) -> Vec<Action> {
    let rules = search.mind.rules;
    let theirs = Position { turn: !position.turn, ..*position };
    let rival = |_| {
        (0..STRAYS).fold(Layout::suggested(rules, &theirs, rng), |layout, _| layout.varied(rng))
    };
    let rivals: Vec<_> = (0..RIVALS).map(rival).collect();
    let (mut best, mut candidate) =
        (None::<(f32, Layout)>, Layout::suggested(rules, position, rng));
    let first = candidate.clone();
    for _ in 0..if search.knows_the_game { MOST_TRIALS } else { 0 } {
        let chance = |rival| chance_against(search, position, beliefs, [&candidate, rival]);
        let Ok(sum) = rivals.iter().map(chance).sum::<Result<f32, Spent>>() else { break };
        let (_, layout) =
            best.insert(best.clone().filter(|&(most, _)| most >= sum).unwrap_or((sum, candidate)));
        candidate =
            (0..rng.random_range(1..=2)).fold(layout.clone(), |layout, _| layout.varied(rng));
    }
    let places = best.map_or(first, |(_, layout)| layout).places.into_iter();
    places
        .map(|(recruit, _, square)| Action::Place(recruit, square))
        .chain([Action::DONE])
        .collect()
}

fn chance_against(
    search: &mut Search,
    position: &Position,
    beliefs: &Beliefs,
    layouts: [&Layout; 2],
) -> Result<f32, Spent> {
    let rules = search.mind.rules;
    search.budget.spend(4)?;
    let mut both = Position { turn: !rules.opener, ..*position };
    layouts.iter().for_each(|layout| layout.plan(&mut both));
    let open = rules.applied(&both, Action::DONE).position;
    let chance = if rules.is_waived(&open, Routine::Play) {
        0.5
    } else if rules.setup.is_gamble() {
        chance_of(search.weigh(&open, beliefs))
    } else {
        winning_chance(search.settle(&open, Scope::whole(FIRST_BLOWS - LONGEST_EXCHANGE, 1))? as f32)
    };
    Ok(if open.actor() == position.turn { chance } else { 1.0 - chance })
}
