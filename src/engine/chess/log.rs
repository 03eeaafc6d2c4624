//! What both players have seen happen, and the position no longer shows.

use serde::Serialize;

use super::{
    Action, Change, Effect, Face, Outcome, Piece, Ruleset, Side, Sign, Square, Standing, Tells,
    Turn, Zone, events::events, mark_mate, note_turn,
};
use crate::engine::game::as_optional_text;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Log {
    pub turns: Vec<Turn>,
    /// The secrets that the last action revealed.
    pub revealed: Vec<Sign>,
    /// The pieces that have left the game, in their order.
    pub fallen: Vec<Fallen>,
    /// From the bottom up.
    pub discards: Vec<Face>,
    /// The last throw of the heraldic dice or of the plain one.
    pub last_throw: Option<Action>,
    #[serde(skip)]
    pub tells: Tells,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Fallen {
    pub piece: Piece,
    /// Where it lies as a stone.
    #[serde(serialize_with = "as_optional_text")]
    pub stone: Option<Square>,
}

impl Log {
    /// From the last turn in which a side acted, or for the room in which anybody did.
    pub fn turns_since(&self, side: Option<Side>) -> &[Turn] {
        let has_acted = |turn: &Turn| {
            side.is_none_or(|side| turn.side == side) && (turn.is_over || !turn.moves.is_empty())
        };
        &self.turns[self.turns.iter().rposition(has_acted).unwrap_or(0)..]
    }

    pub fn note(
        &mut self,
        rules: &Ruleset,
        before: &Standing,
        change: &Change,
        verdict: Option<Outcome>,
    ) {
        note_turn(&mut self.turns, rules, before, change);
        mark_mate(&mut self.turns, verdict);
        self.tells.note(rules, before.position, change);
        self.revealed.clear();
        for &effect in change.effects() {
            match effect {
                Effect::Revealed(sign) => self.revealed.push(sign),
                Effect::Captured { piece, .. } => self.fallen.push(Fallen { piece, stone: None }),
                Effect::Petrified { piece, at } => {
                    self.fallen.retain(|fallen| fallen.piece.id != piece.id);
                    self.fallen.push(Fallen { piece, stone: Some(at) });
                }
                Effect::Racked(piece) => self.fallen.retain(|fallen| fallen.piece.id != piece.id),
                Effect::CardMoved { face, to: Zone::Discards, .. } => self.discards.push(face),
                Effect::Reshuffled => self.discards.clear(),
                Effect::Rolled(_) | Effect::Pips(_) => self.last_throw = Some(change.action),
                _ => {}
            }
        }
        if let Some(turn) = self.turns.last_mut() {
            turn.events.extend(events(rules, before, change));
            turn.trail.extend(&self.revealed);
            if let Action::Hop(route) = change.action {
                turn.trail.extend(route.hops().map(Sign::Hop));
            }
        }
    }
}
