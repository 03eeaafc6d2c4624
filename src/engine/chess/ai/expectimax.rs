//! The search for games with chance, where a position is worth its average.
//!
//! Where cards or dice only pick the piece, it does not try each throw or hand. It finds each piece's
//! best move once, and weighs those by the odds that the piece is the best that may move.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::{
    beliefs::{Beliefs, Faces},
    budget::Spent,
    evaluation::winning_chance,
    search::{DEEPEST, Search},
    shortlist,
    transpositions::{ActionCode, Bound, Entry},
};
use crate::engine::{
    chess::{Action, Assumption, Change, Choices, Face, Position, Routine, Side, Zone},
    game::Game,
};

/// The value of a win. Values are in proportion to the chance of one, and 0 is even.
pub const CERTAINTY: i32 = 10_000;
/// How many of a free choice's best actions are searched further.
const BEAM: usize = 3;
/// A piece that is less likely than this to be the one that moves is not searched further.
const UNLIKELY: f32 = 0.04;
/// A joker is kept unless it gains this much more than another card.
const JOKER_WORTH: i32 = 500;

pub struct Expectimax<'a, 'b> {
    pub search: &'b mut Search<'a>,
    /// Those of the player who is thinking.
    pub own: &'b Beliefs,
    /// Those that it supposes its opponent to have, who does not see its hand.
    pub public: &'b Beliefs,
}

/// The best action that some faces allow.
#[derive(Clone, Copy)]
struct Pick {
    faces: Faces,
    action: Action,
    /// To the player who makes it.
    looks: i32,
    value: i32,
}

pub fn chance_of(value: i32) -> f32 {
    0.5 + value as f32 / (2 * CERTAINTY) as f32
}

impl Expectimax<'_, '_> {
    /// The value of an action for its player, who looks `depth` turns ahead, this one included.
    pub fn follow(
        &mut self,
        position: &Position,
        action: Action,
        depth: i32,
        ply: usize,
    ) -> Result<i32, Spent> {
        let change = self.play(position, action);
        let value = self.value(&change.position, depth - i32::from(change.ends_turn), ply + 1)?;
        Ok(if change.position.actor() == position.actor() { value } else { -value })
    }

    /// No card is drawn: the beliefs allow for those that are missing.
    fn play(&self, position: &Position, action: Action) -> Change {
        let mut change = self.search.mind.rules.applied(position, action);
        let (us, cards) = (position.turn, &mut change.position.cards);
        if !self.own.knows_hand(position, us) {
            cards[Zone::Hand(us)] = Default::default();
        }
        cards.owed = [0; Side::NUM];
        change
    }

    fn value(&mut self, position: &Position, depth: i32, ply: usize) -> Result<i32, Spent> {
        self.search.budget.spend(1)?;
        if let Some(outcome) = self.search.end_on_the_board(position, false) {
            return Ok(
                self.search.verdict(position, outcome, 0).signum() * (CERTAINTY - ply as i32)
            );
        }
        if depth <= 0 || ply >= DEEPEST {
            return self.leaf(position);
        }
        let mut choices = self.search.lists.pop().unwrap_or_default();
        let value = self.expand(position, &mut choices, depth, ply);
        self.search.lists.push(choices);
        value
    }

    fn expand(
        &mut self,
        position: &Position,
        choices: &mut Choices,
        depth: i32,
        ply: usize,
    ) -> Result<i32, Spent> {
        let (rules, us) = (self.search.mind.rules, position.turn);
        rules.list(position, choices);
        let only_picks =
            rules.holds(Assumption::ChanceOnlyPicksThePiece) && !rules.is_doubly_ruled(position);
        let is_hidden = rules.setup.has_hands
            && !self.own.knows_hand(position, us)
            && !rules.is_waived(position, Routine::Cards);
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
                    sum += odds * f64::from(self.follow(position, action, depth, ply)?);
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
            _ => return self.choose(position, choices, depth, ply),
        }
        rules.list(&open, choices);
        self.pick(position, &open, choices, depth, ply)
    }

    /// For a player whose actions are known.
    fn choose(
        &mut self,
        position: &Position,
        choices: &mut Choices,
        depth: i32,
        ply: usize,
    ) -> Result<i32, Spent> {
        shortlist::thin_out(self.search.mind, position, &mut choices.actions, &[], false);
        if let [only] = choices.actions[..] {
            return self.follow(position, only, depth, ply);
        }
        let mut glances = SmallVec::<[(i32, Action); 32]>::new();
        for &action in &choices.actions {
            glances.push((self.follow(position, action, 1, ply)?, action));
        }
        glances.sort_by_key(|&(value, _)| Reverse(value));
        let mut best = None;
        for &(glance, action) in glances.iter().take(BEAM) {
            best = best.max(Some(if depth > 1 {
                self.follow(position, action, depth, ply)?
            } else {
                glance
            }));
        }
        Ok(best.unwrap_or_default())
    }

    /// For a player whose faces are not known. In `open` every piece may move.
    fn pick(
        &mut self,
        position: &Position,
        open: &Position,
        choices: &mut Choices,
        depth: i32,
        ply: usize,
    ) -> Result<i32, Spent> {
        let (rules, us) = (self.search.mind.rules, position.turn);
        let by_dice = open.roll.is_some() && !rules.is_doubly_ruled(position);
        let picker = self.own.ruled_picker(&rules.setup, position, us, [!by_dice, by_dice]);
        let mut picks = self.best_picks(open, choices, ply)?;
        if let Some(&best) = picks.first() {
            let cost = if by_dice || !rules.setup.has_hands { 0 } else { JOKER_WORTH };
            picks.push(Pick {
                faces: Faces::JOKER,
                looks: best.looks - cost,
                value: -cost,
                ..best
            });
            picks.sort_by_key(|pick| Reverse(pick.looks));
        }

        let (mut faces, mut shift, mut searched) =
            (Faces::NONE, 0, SmallVec::<[(Action, i32, i32); 16]>::new());
        for pick in &mut picks {
            let is_likely = 1.0 - picker.odds(faces) > UNLIKELY;
            faces |= pick.faces;
            let known = searched.iter().find(|(action, ..)| *action == pick.action).copied();
            let (_, glance, value) = match known {
                Some(known) => known,
                None if is_likely => {
                    let glance = if self.keeps_secret_from(us) {
                        self.follow(open, pick.action, 1, ply)?
                    } else {
                        pick.looks - pick.value
                    };
                    let value = if depth > 1 {
                        self.follow(open, pick.action, depth, ply)?
                    } else {
                        glance
                    };
                    searched.push((pick.action, glance, value));
                    shift += (value - glance - shift) / searched.len() as i32;
                    (pick.action, glance, value)
                }
                None => (pick.action, pick.looks, pick.looks + shift),
            };
            (pick.looks, pick.value) = (pick.looks + value - glance, pick.value + value);
        }
        picks.sort_by_key(|pick| Reverse(pick.looks));

        let (mut faces, mut covered, mut sum) = (Faces::NONE, 0.0, 0.0);
        for pick in &picks {
            faces |= pick.faces;
            let odds = picker.odds(faces);
            (sum, covered) = (sum + (odds - covered) * pick.value as f32, odds);
        }
        if covered < 0.99 {
            let depth = if 1.0 - covered > UNLIKELY { depth } else { 1 };
            return Ok(
                (sum + (1.0 - covered) * self.follow(open, Action::Pass, depth, ply)? as f32)
                    as i32,
            );
        }
        Ok((sum / covered) as i32)
    }

    /// What the player would do with each piece, the best first, by all that they know.
    fn best_picks(
        &mut self,
        open: &Position,
        choices: &mut Choices,
        ply: usize,
    ) -> Result<SmallVec<[Pick; 18]>, Spent> {
        let (rules, mut picks) = (self.search.mind.rules, SmallVec::<[Pick; 18]>::new());
        shortlist::thin_out(self.search.mind, open, &mut choices.actions, &[], false);
        let own = if self.keeps_secret_from(open.turn) { self.public } else { self.own };
        let mut player = Expectimax { search: self.search, own, public: self.public };
        for &action in &choices.actions {
            let ruled =
                action.as_move().filter(|&step| !rules.is_exempt(open, step, Routine::Cards));
            let faces = ruled
                .and_then(|step| open.mover(step))
                .map_or(Faces::FREE, |piece| Faces::naming(&rules.setup, piece));
            let pick =
                Pick { faces, action, looks: player.follow(open, action, 1, ply)?, value: 0 };
            match picks.iter_mut().find(|other| other.faces == faces) {
                Some(other) if other.looks < pick.looks => *other = pick,
                Some(_) => {}
                None => picks.push(pick),
            }
        }
        picks.sort_by_key(|pick| Reverse(pick.looks));
        Ok(picks)
    }

    fn keeps_secret_from(&self, side: Side) -> bool {
        self.search.mind.rules.setup.has_hands && self.own.seat == Some(!side)
    }

    fn leaf(&mut self, position: &Position) -> Result<i32, Spent> {
        let (rules, table) = (self.search.mind.rules, self.search.mind.table);
        // Where each throw is tried, many lead to the same position.
        let is_common = !rules.holds(Assumption::ChanceOnlyPicksThePiece) && !rules.setup.has_hands;
        let key = is_common.then(|| rules.fingerprint(position));
        if let Some(entry) = key.and_then(|key| table.get(key)) {
            return Ok(entry.score.into());
        }
        self.search.budget.spend(1)?;
        let value = self.search.weigh(position, self.own);
        if let Some(key) = key {
            table.put(
                key,
                Entry {
                    score: value as i16,
                    glance: None,
                    depth: 0,
                    bound: Bound::Exact,
                    best: ActionCode::default(),
                },
            );
        }
        Ok(value)
    }
}

impl Search<'_> {
    /// The position's value without looking ahead, for the seat that acts in it.
    pub fn weigh(&self, position: &Position, beliefs: &Beliefs) -> i32 {
        let (rules, evaluation) = (self.mind.rules, self.mind.evaluation);
        let (score, regicide) = evaluation.gamble(rules, position, beliefs);
        let score = score + self.misjudgement.of(position);
        let lead = 2.0 * regicide.over(winning_chance(score as f32)) - 1.0;
        // A side that is all but sure of winning should still make progress.
        let tail = score.signum() * ((score.abs() - 700) / 24).clamp(0, 120);
        let value = (lead * (CERTAINTY - 250) as f32) as i32 + tail;
        if position.actor() == Side::White { value } else { -value }
    }
}
