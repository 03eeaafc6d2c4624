//! What the computer makes of a game for somebody who only watches it.

use std::ops::Range;

use super::{
    Computer, Limits, Situation,
    beliefs::{Beliefs, Faces},
};
use crate::engine::{
    chess::{Mechanic, Move, Role, Ruleset, Side, View, Zone},
    computer::Experience,
    game::{Game, Seed},
    matches::{Finished, Snapshot},
};

const NO_SEARCH: Limits = Limits { nodes: 1, ..Limits::NONE };
/// In the winner's chances. A smaller change is no turning point.
const LEAST_SWING: f32 = 0.12;

/// How likely cards or dice are to let a side take the king that it attacks, as far as the room
/// can know. Nothing, if they have spoken already or have no say.
pub fn odds_of_capturing_king(room: &Snapshot<Ruleset>, attacker: Side) -> Option<f32> {
    let (rules, position) = (&*room.rules, &room.view.position);
    let has_spoken = position.turn == attacker
        && (position.roll.is_some() || !position.cards[Zone::TurnedUp].is_empty());
    if has_spoken || !rules.setup.has_chance() || room.view.shows(Zone::Hand(attacker)) {
        return None;
    }
    let king = position.board.squares_of(!attacker, Role::King).next_square()?;
    let (mut its_turn, mut faces) = (*position, Faces::NONE);
    its_turn.turn = attacker;
    for role in Role::ALL {
        let squares = rules.setup.movement.attackers(&position.board, king, attacker, role);
        for (from, piece) in position.board.pieces_on(squares) {
            let is_free = rules.is_exempt(&its_turn, Move::new(from, king), Mechanic::Ruling);
            faces |= if is_free { Faces::FREE } else { Faces::naming(&rules.setup, piece) };
        }
    }
    let beliefs = Beliefs::new(rules, &room.view, &room.log.tells);
    let odds = beliefs.turn_odds(rules, &its_turn, attacker).odds_with_joker(faces);
    Some(odds).filter(|odds| (0.001..0.999).contains(odds))
}

/// By static evaluation.
pub fn white_winning_chance(room: &Snapshot<Ruleset>, experience: &Experience) -> f32 {
    let computer = Computer::new(room.rules.clone(), NO_SEARCH, experience);
    computer.outlook(&Situation::of(room, Seed(0).for_player()))
}

/// The actions of the turn that did most for the winner, and for good. The last turn is that only
/// if no other changed much. A static evaluation is used, so that the answer comes at once.
pub fn turning_point(game: &Finished<Ruleset>, experience: &Experience) -> Option<Range<usize>> {
    let (rules, &winner) = (&game.rules, game.result.winners.first()?);
    let computer = Computer::new(rules.clone(), NO_SEARCH, experience);
    let (mut position, mut turn_ends) = (rules.start(), vec![(0, 0.5)]);
    for (index, &action) in game.actions.iter().enumerate() {
        let change = rules.applied(&position, action);
        position = change.position;
        if change.ends_turn && change.mover().is_some() && index + 1 < game.actions.len() {
            let view = View::new(&position, Some(Side::index(winner)));
            let situation = Situation { view, ..Situation::at(&position, Seed(0).for_player()) };
            turn_ends.push((index + 1, computer.outlook(&situation)));
        }
    }
    // Half of an exchange is no gain, so each side of a turn is judged by two positions.
    let swings = turn_ends.array_windows().map(|[earlier, before, after, later]| {
        (after.1.min(later.1) - before.1.max(earlier.1), before.0..after.0)
    });
    let greatest = swings.max_by(|one, other| one.0.total_cmp(&other.0));
    let last = turn_ends.last()?.0..game.actions.len();
    let turn = greatest.filter(|&(swing, _)| swing >= LEAST_SWING).map_or(last, |(_, turn)| turn);
    game.actions[turn.clone()].iter().any(|action| action.endpoints().is_some()).then_some(turn)
}
