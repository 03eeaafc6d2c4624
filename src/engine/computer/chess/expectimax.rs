//! Expectimax, the search for games with chance.
//!
//! Where cards or dice only pick the piece to move, it does not enumerate throws or hands. It finds
//! each piece's best move once, and weights those by the probability that the piece is the best one
//! allowed to move.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::{
    beliefs::{Beliefs, Faces, TurnOdds},
    budget::SearchResult,
    search::{MAX_PLY, Search, SearchContext},
    shortlist,
    transpositions::Entry,
};
use crate::engine::{
    chess::{Action, Assumption, Change, Choices, Face, Mechanic, Position, Side, Zone},
    game::Game,
};

/// The value of a win. Values are linear in the probability of winning, and 0 is even.
pub const WIN_VALUE: i32 = 10_000;
/// How many of a free choice's best actions are searched further.
const BEAM_WIDTH: usize = 3;
/// An action that is less likely than this to be played is not searched further.
const MIN_PROBABILITY: f32 = 0.015;
/// A joker is kept unless it gains this much more than another card.
const JOKER_VALUE: i32 = 500;

pub struct Expectimax<'a, 'b> {
    pub search: &'b mut Search<'a>,
    /// The beliefs of the searching player.
    pub own: &'b Beliefs,
    /// The beliefs assumed for the opponent, who cannot see the searching player's hand.
    pub public: &'b Beliefs,
    /// Each thread begins a chance node at another piece, and finds the others' values in the table.
    pub thread: usize,
}

/// A position, and how far the search looks from it.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub position: &'a Position,
    /// In turns, this one included.
    pub depth: i32,
    /// Actions since the root.
    pub ply: usize,
}

/// The best action that some faces allow.
#[derive(Clone, Copy)]
struct Pick {
    faces: Faces,
    action: Action,
    /// The value as the mover sees it, which may differ from `value` if a hand is hidden.
    apparent_value: i32,
    value: i32,
}

type Picks = SmallVec<[Pick; 18]>;

pub fn chance_of(value: i32) -> f32 {
    0.5 + value as f32 / (2 * WIN_VALUE) as f32
}

impl Expectimax<'_, '_> {
    /// The value of an action for its player.
    pub fn action_value(&mut self, node: Node, action: Action) -> SearchResult {
        let change = self.play(node.position, action);
        let depth = node.depth - i32::from(change.ends_turn);
        let value = self.value(Node { position: &change.position, depth, ply: node.ply + 1 })?;
        Ok(if change.position.actor() == node.position.actor() { value } else { -value })
    }

    /// As [`Self::action_value`], looking no further than this turn.
    fn shallow_value(&mut self, node: Node, action: Action) -> SearchResult {
        self.action_value(Node { depth: 1, ..node }, action)
    }

    /// No card is drawn: the beliefs allow for those that are missing.
    fn play(&self, position: &Position, action: Action) -> Change {
        let mut change = self.search.context.rules.applied(position, action);
        let (us, cards) = (position.turn, &mut change.position.cards);
        if !self.own.knows_hand(position, us) {
            cards[Zone::Hand(us)] = Default::default();
        }
        cards.owed = [0; Side::NUM];
        change
    }

    fn value(&mut self, node: Node) -> SearchResult {
        self.search.budget.spend(1)?;
        if let Some(score) = self.search.terminal_score(node.position, false, 0) {
            return Ok(score.signum() * (WIN_VALUE - node.ply as i32));
        }
        if node.depth <= 0 || node.ply >= MAX_PLY {
            return self.leaf(node.position);
        }
        // Beliefs change from one search to the next, and so must the keys.
        let (SearchContext { rules, table, .. }, salt) =
            (self.search.context, self.search.noise_seed);
        let key = (node.depth > 1).then(|| rules.position_hash(node.position) ^ salt);
        let depth = node.depth as u8;
        if let Some(entry) = key.and_then(|key| table.get(key)).filter(|it| it.depth >= depth) {
            return Ok(entry.score.into());
        }
        let mut choices = self.search.lists.pop().unwrap_or_default();
        let value = self.expand(node, &mut choices);
        self.search.lists.push(choices);
        let value = value?;
        if let Some(key) = key {
            table.put(key, Entry { score: value as i16, depth, ..Entry::default() });
        }
        self.observe(node, value);
        Ok(value)
    }

    fn expand(&mut self, node: Node, choices: &mut Choices) -> SearchResult {
        let (rules, position, us) = (self.search.context.rules, node.position, node.position.turn);
        rules.list(position, choices);
        let only_picks = rules.holds(Assumption::ChanceOnlyPicksThePiece)
            && !rules.uses_cards_and_dice(position);
        let is_hidden = rules.setup.has_hands
            && !self.own.knows_hand(position, us)
            && !rules.is_suspended(position, Mechanic::Cards);
        let mut open = *position;
        match choices.actions.first() {
            Some(Action::Roll(_)) if only_picks => {
                open.roll = Some([Face::Joker].into_iter().collect())
            }
            Some(Action::DrawCard(_)) if only_picks => {
                open.cards[Zone::TurnedUp].add(Face::Joker, 1)
            }
            _ if choices.is_chance() => {
                let mut sum = 0.0;
                for (action, odds) in choices.odds() {
                    sum += odds * f64::from(self.action_value(node, action)?);
                }
                return Ok(sum as i32);
            }
            _ if is_hidden && !position.asks_opponent => {
                for (_, piece) in position.board.pieces_of(us) {
                    let hand = &mut open.cards[Zone::Hand(us)];
                    if !hand.faces().any(|face| rules.setup.names(face, piece)) {
                        let face = Face::all().find(|&face| rules.setup.names(face, piece));
                        face.inspect(|&face| hand.add(face, 1));
                    }
                }
            }
            _ => return self.decision_node(node, choices),
        }
        rules.list(&open, choices);
        self.chance_node(position, Node { position: &open, ..node }, choices)
    }

    /// Beam search, for a player whose legal actions are known.
    fn decision_node(&mut self, node: Node, choices: &mut Choices) -> SearchResult {
        let context = self.search.context;
        shortlist::retain_best(context, node.position, &mut choices.actions, &[], false, |_| 0);
        if let [only] = choices.actions[..] {
            return self.action_value(node, only);
        }
        let mut shallow_values = SmallVec::<[(i32, Action); 32]>::new();
        for &action in &choices.actions {
            shallow_values.push((self.shallow_value(node, action)?, action));
        }
        shallow_values.sort_by_key(|&(value, _)| Reverse(value));
        let mut best = None;
        for &(shallow, action) in shallow_values.iter().take(BEAM_WIDTH) {
            let value = if node.depth > 1 { self.action_value(node, action)? } else { shallow };
            best = best.max(Some(value));
        }
        Ok(best.unwrap_or_default())
    }

    /// The average over the unknown cards or dice. `open` is `position` with every piece allowed to
    /// move.
    fn chance_node(
        &mut self,
        position: &Position,
        open: Node,
        choices: &mut Choices,
    ) -> SearchResult {
        let (rules, us) = (self.search.context.rules, position.turn);
        let by_dice = open.position.roll.is_some() && !rules.uses_cards_and_dice(position);
        let turn_odds = self.own.turn_odds_by(&rules.setup, position, us, [!by_dice, by_dice]);
        let mut picks = self.best_picks(open, choices)?;
        if let Some(&best) = picks.first() {
            let cost = if by_dice || !rules.setup.has_hands { 0 } else { JOKER_VALUE };
            let apparent_value = best.apparent_value - cost;
            picks.push(Pick { faces: Faces::JOKER, apparent_value, value: -cost, ..best });
            picks.sort_by_key(|pick| Reverse(pick.apparent_value));
        }

        self.deepen_picks(open, &mut picks, &turn_odds)?;
        picks.sort_by_key(|pick| Reverse(pick.apparent_value));

        let (mut faces, mut covered, mut sum) = (Faces::NONE, 0.0, 0.0);
        for pick in &picks {
            faces |= pick.faces;
            let odds = turn_odds.odds(faces);
            (sum, covered) = (sum + (odds - covered) * pick.value as f32, odds);
        }
        if covered < 0.99 {
            let depth = if 1.0 - covered > MIN_PROBABILITY { open.depth } else { 1 };
            let passing = self.action_value(Node { depth, ..open }, Action::Pass)?;
            return Ok((sum + (1.0 - covered) * passing as f32) as i32);
        }
        Ok((sum / covered) as i32)
    }

    /// Searches the likelier picks further. The others are taken to change as those do on average.
    fn deepen_picks(&mut self, open: Node, picks: &mut Picks, odds: &TurnOdds) -> SearchResult<()> {
        // Each action, with the odds that it is played and its value as the mover sees it.
        let mut actions = SmallVec::<[(Action, f32, i32); 18]>::new();
        let (mut faces, mut covered) = (Faces::NONE, 0.0);
        for pick in &*picks {
            faces |= pick.faces;
            let probability = odds.odds(faces) - covered;
            covered += probability;
            match actions.iter_mut().find(|known| known.0 == pick.action) {
                Some(known) => known.1 += probability,
                None => actions.push((pick.action, probability, pick.apparent_value - pick.value)),
            }
        }
        let first = if open.depth > 2 { self.thread % actions.len().max(1) } else { 0 };
        actions.rotate_left(first);
        let (mut gain, mut searched, mut unsearched) = (0.0, 0.0, SmallVec::<[Action; 18]>::new());
        for (action, probability, apparent) in actions {
            let is_likely = probability > MIN_PROBABILITY;
            let shallow = match self.keeps_secret_from(open.position.turn) && is_likely {
                true => self.shallow_value(open, action)?,
                false => apparent,
            };
            let mut deep = shallow;
            if is_likely && open.depth > 1 {
                deep = self.action_value(open, action)?;
                (gain, searched) =
                    (gain + probability * (deep - shallow) as f32, searched + probability);
            } else if apparent.abs() < WIN_VALUE - MAX_PLY as i32 {
                unsearched.push(action);
            }
            for pick in picks.iter_mut().filter(|pick| pick.action == action) {
                pick.apparent_value += deep - shallow;
                pick.value += deep;
            }
        }
        let shift = (gain / f32::max(searched, 0.5)) as i32;
        for pick in picks.iter_mut().filter(|pick| unsearched.contains(&pick.action)) {
            (pick.apparent_value, pick.value) = (pick.apparent_value + shift, pick.value + shift);
        }
        Ok(())
    }

    /// The best move of each piece, best first, judged only by what the mover knows.
    fn best_picks(&mut self, node: Node, choices: &mut Choices) -> SearchResult<Picks> {
        let (rules, open, mut picks) = (self.search.context.rules, node.position, Picks::new());
        shortlist::retain_best(self.search.context, open, &mut choices.actions, &[], false, |_| 0);
        let own = if self.keeps_secret_from(open.turn) { self.public } else { self.own };
        let mut player = Expectimax { search: self.search, own, ..*self };
        for &action in &choices.actions {
            let ruled =
                action.as_move().filter(|&step| !rules.is_exempt(open, step, Mechanic::Cards));
            let faces = ruled
                .and_then(|step| open.mover(step))
                .map_or(Faces::FREE, |piece| Faces::naming(&rules.setup, piece));
            let apparent_value = player.shallow_value(node, action)?;
            let pick = Pick { faces, action, apparent_value, value: 0 };
            match picks.iter_mut().find(|other| other.faces == faces) {
                Some(other) if other.apparent_value < pick.apparent_value => *other = pick,
                Some(_) => {}
                None => picks.push(pick),
            }
        }
        picks.sort_by_key(|pick| Reverse(pick.apparent_value));
        Ok(picks)
    }

    fn keeps_secret_from(&self, side: Side) -> bool {
        self.search.context.rules.setup.has_hands && self.own.seat == Some(!side)
    }

    fn leaf(&mut self, position: &Position) -> SearchResult {
        let (rules, table) = (self.search.context.rules, self.search.context.table);
        // Where each throw is tried, many lead to the same position.
        let is_common = !rules.holds(Assumption::ChanceOnlyPicksThePiece) && !rules.setup.has_hands;
        let key = is_common.then(|| rules.position_hash(position));
        if let Some(entry) = key.and_then(|key| table.get(key)) {
            return Ok(entry.score.into());
        }
        self.search.budget.spend(1)?;
        let value = self.search.expected_value(position, self.own);
        if let Some(key) = key {
            table.put(key, Entry { score: value as i16, ..Entry::default() });
        }
        Ok(value)
    }
}

impl Search<'_> {
    /// The static evaluation on the scale of [`WIN_VALUE`], for the seat to act.
    pub fn expected_value(&self, position: &Position, beliefs: &Beliefs) -> i32 {
        let evaluated = self.evaluate(position, Some(beliefs));
        let (score, lead) = (evaluated.score, 2.0 * evaluated.white_winning_chance() - 1.0);
        // A side that is all but sure of winning should still make progress.
        let tail = score.signum() * ((score.abs() - 700) / 24).clamp(0, 120);
        let value = (lead * (WIN_VALUE - 250) as f32) as i32 + tail;
        if position.actor() == Side::White { value } else { -value }
    }
}
