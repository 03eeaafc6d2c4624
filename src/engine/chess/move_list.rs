//! The move list. It is made from effects, and keeps only those that both players see.

use serde::Serialize;

use super::{
    Action, Change, Effect, Face, Outcome, Piece, Position, Role, Ruleset, Side, Sign, Square,
    Standing, Zone,
    serialising::as_names,
    usual_value,
    words::{initial, letter},
};
use crate::{
    engine::game::{Event, Game, as_text},
    language::{Message, Text, ToText},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Turn {
    #[serde(serialize_with = "as_text")]
    pub side: Side,
    pub round: u16,
    /// What the plain die showed.
    pub pips: Option<u8>,
    /// What the dice showed, or the card that was turned up or played.
    pub faces: Vec<Face>,
    pub moves: Vec<ListedMove>,
    /// The squares that the moves left and reached.
    #[serde(serialize_with = "as_names")]
    pub squares: Vec<Square>,
    pub is_lost: bool,
    pub is_over: bool,
    #[serde(skip)]
    pub events: Vec<Event>,
    /// What a flat board draws of it beside its squares: revealed plans, and each hop of a jump.
    #[serde(skip)]
    pub trail: Vec<Sign>,
    /// The kind of piece that moved first.
    #[serde(skip)]
    pub mover: Option<Role>,
    #[serde(skip)]
    pub captured: Vec<Piece>,
    /// Whether the enemy king was there to be taken, if cards or dice allowed it.
    #[serde(skip)]
    pub began_attacking_king: bool,
    /// In pawns, after this turn.
    #[serde(skip)]
    white_lead: i32,
}

impl Turn {
    pub fn lead_of(&self, side: Side) -> i32 {
        if side == Side::White { self.white_lead } else { -self.white_lead }
    }
}

/// None in a game where material says little: one of unequal armies, or in which to lose it wins.
fn white_lead(rules: &Ruleset, position: &Position) -> i32 {
    let lead = |position: &Position| {
        let [white, black] = Side::ALL.map(|side| {
            let pieces = position.board.pieces_of(side).map(|(_, piece)| piece);
            pieces.chain(rules.rack(position, side)).map(|it| usual_value(it.role)).sum::<u32>()
        });
        white.cast_signed() - black.cast_signed()
    };
    let is_telling = !rules.setup.has_non_royal_kings && lead(&rules.start()) == 0;
    if is_telling { lead(position) } else { 0 }
}

/// What the move list says of an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedMove {
    /// For what has no algebraic notation, such as naming a spy.
    words: Text,
    /// Algebraic, with the English letters. It follows the words, and ends with any sign of check.
    pub notation: String,
}

/// Adds what an action shows to the last turn, or begins the next with it.
pub fn note_turn(turns: &mut Vec<Turn>, rules: &Ruleset, before: &Standing, change: &Change) {
    let &Standing { position, choices } = before;
    let (us, action) = (position.turn, change.action);
    let (faces, moves) = (faces_shown(change), rules.notate(position, choices, change, us));
    let pips = if let Action::Pips(pips) = action { Some(pips) } else { None };
    let has_spoken = |it: &Position| it.roll.is_some() || !it.cards[Zone::TurnedUp].is_empty();
    // A throw or a card that is taken again makes way for the next.
    if has_spoken(position) && !has_spoken(&change.position) && !change.ends_turn {
        turns.last_mut().into_iter().for_each(|turn| turn.faces.clear());
    }
    if faces.is_empty() && moves.is_empty() && pips.is_none() && !change.ends_turn {
        return;
    }
    let mut turn = turns.pop_if(|turn| !turn.is_over).unwrap_or_else(|| Turn {
        side: us,
        round: position.round,
        pips,
        faces: Vec::new(),
        moves: Vec::new(),
        squares: Vec::new(),
        is_lost: false,
        is_over: false,
        events: Vec::new(),
        trail: Vec::new(),
        mover: None,
        captured: Vec::new(),
        began_attacking_king: rules.peril(position, !us).is_some(),
        white_lead: 0,
    });
    // Where both sides move at once, the other's moves come out now too.
    if let Some(theirs) = turns.last_mut() {
        theirs.moves.extend(rules.notate(position, choices, change, !us));
    }
    turn.faces.extend(faces);
    turn.moves.extend(moves);
    turn.squares.extend(change.movers().flat_map(|(_, from, to)| [from, to]));
    if let Action::Place(_, square) | Action::Name(_, square) = action {
        turn.squares.push(square);
    }
    turn.mover = turn.mover.or(change.mover().map(|(piece, ..)| piece.role));
    turn.captured.extend(change.fallen().map(|(piece, _)| piece));
    turn.white_lead = white_lead(rules, &change.position);
    turn.is_over = change.ends_turn;
    turn.is_lost = turn.moves.is_empty() && matches!(action, Action::Pass | Action::Discard(_));
    // A check may stand from a move before the turn's last step.
    if turn.is_over
        && rules.in_check(&change.position, !us)
        && let Some(last) = turn.moves.last_mut()
    {
        last.notation.push('+');
    }
    turns.push(turn);
}

fn faces_shown(change: &Change) -> Vec<Face> {
    let is_turned_up =
        |effect: &Effect| matches!(effect, Effect::CardMoved { to: Zone::TurnedUp, .. });
    match change.action {
        Action::Roll(roll) => roll.faces().collect(),
        Action::DrawCard(face) if change.effects().iter().any(is_turned_up) => vec![face],
        Action::Play(card, _) | Action::Discard(card) if change.counts_as_move => vec![card.face],
        _ => Vec::new(),
    }
}

impl ToText for ListedMove {
    /// With each language's own letters for the pieces.
    fn to_text(&self) -> Text {
        let role_of = |symbol| Role::ALL.into_iter().find(|&role| letter(role) == symbol);
        let symbols = self.notation.chars().map(|symbol| match role_of(symbol) {
            Some(role) => initial(role).into(),
            None => symbol.to_text(),
        });
        text!(self.words, Text::join("", symbols))
    }
}

impl Serialize for ListedMove {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_text().serialize_english(serializer)
    }
}

impl From<String> for ListedMove {
    fn from(notation: String) -> Self {
        Self { words: Text::EMPTY, notation }
    }
}

impl From<&str> for ListedMove {
    fn from(notation: &str) -> Self {
        notation.to_owned().into()
    }
}

impl From<Text> for ListedMove {
    fn from(words: Text) -> Self {
        Self { words, notation: String::new() }
    }
}

impl From<Message> for ListedMove {
    fn from(words: Message) -> Self {
        words.to_text().into()
    }
}

/// A check that wins the game is written as mate.
pub fn mark_mate(turns: &mut [Turn], outcome: Option<Outcome>) {
    if outcome.is_some_and(|outcome| outcome.winner.is_some())
        && let Some(last) = turns.last_mut().and_then(|turn| turn.moves.last_mut())
    {
        last.notation = last.notation.replace('+', "#");
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn mate_is_marked() {
        let table = TestGame::new("chess").play("f2f3 e7e5 g2g4 d8h4");
        assert_eq!(table.move_list(), ["f3", "e5", "g4", "Qh4#"]);
    }

    #[test]
    fn a_lost_turn_is_listed_with_what_came_up() {
        let table = TestGame::new("cards-draw").play("card:Ra pass card:J g8f6 card:Pe");
        assert_eq!(table.move_list(), ["Ra lost", "J Nf6", "Pe"]);
    }

    #[test]
    fn cards_drawn_into_a_hand_are_not_listed() {
        let deal = "card:Pa card:Pb card:Pc card:Pd ".repeat(4);
        let table = TestGame::new("cards-hand").play(&deal).play("Pa:a2a4 card:J");
        assert_eq!(table.move_list(), ["Pa a4"]);
    }
}
