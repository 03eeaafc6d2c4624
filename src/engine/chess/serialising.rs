//! How a view is written out. The types of squares and sides are another crate's, with no serde.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{
    Action, Face, Identity, Move, Piece, Plan, Position, Roll, Side, Square, View, Word, Zone,
};
use crate::engine::game::serialise_as_text;

serialise_as_text!(Action, Face, Move, Roll);

impl Serialize for Identity {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Face::Piece(*self).serialize(serializer)
    }
}

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_str().serialize(serializer)
    }
}

pub fn as_names<S: Serializer>(squares: &[Square], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(squares.iter().map(Square::to_string))
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Each field by name, so that a new one cannot be forgotten.
        let Position {
            board,
            turn,
            asks_opponent,
            castling,
            en_passant,
            quiet_turns,
            has_progressed,
            has_moved,
            round,
            cards,
            roll,
            racked,
            changed_sides,
            plans,
            memory,
        } = &self.position;
        let pieces: Vec<(String, Piece)> =
            board.pieces().map(|(square, piece)| (square.to_string(), piece)).collect();
        let zones = Zone::ALL.map(|zone| {
            let faces: Vec<_> = cards[zone].iter().collect();
            json!({ "zone": zone, "count": self.count(zone), "is_open": self.shows(zone), "faces": faces })
        });
        let plans = Side::ALL.into_iter().flat_map(|side| plans.of_side(side));
        let plans: Vec<_> = plans.map(|(id, plan)| (id, written(plan))).collect();
        json!({
            "seat": self.seat.map(|side| side.to_string()),
            "pieces": pieces,
            "stones": board.stones.0,
            "turn": turn.to_string(),
            "asks_opponent": asks_opponent,
            "castling": castling.0,
            "en_passant": en_passant.0,
            "quiet_turns": quiet_turns,
            "has_progressed": has_progressed,
            "has_moved": has_moved,
            "round": round,
            "cards": zones,
            "owed": cards.owed,
            "roll": roll,
            "racked": racked.0,
            "turncoats": changed_sides.0,
            "plans": plans,
            "memory": memory.bytes(),
        })
        .serialize(serializer)
    }
}

fn written(plan: Plan) -> Value {
    match plan {
        Plan::Support(square) => json!({ "support": square.to_string() }),
        Plan::Go { to, promotion, spends_token } => json!({
            "to": to.to_string(),
            "promotion": promotion.map(|role| role.to_string()),
            "spends_token": spends_token,
        }),
    }
}
