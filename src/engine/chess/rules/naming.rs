//! Shared by the rules in which a card or a die picks the piece to move.

use super::prelude::*;

/// The rules that name pieces, for those that need one of them.
pub const PIECE_PICKERS: &[&str] = &["Hand", "TurnUp", "Dice"];

/// For a rule that is written for a hand of cards, and does as well with the top card.
pub const TOP_CARD: Compromise = Compromise::First(["TurnUp", "Hand"]);

pub fn has_top_card(setup: &Setup) -> bool {
    setup.has_cards() && !setup.has_hands
}

pub fn individuals(setup: &Setup) -> Message {
    match setup.is_plain {
        true => Message::EMPTY,
        false => say!("chess-rule-individuals"),
    }
}

/// Whether `action` is a move that needs a face, and none of `faces` names its piece.
pub fn is_unnamed(
    rules: &Ruleset,
    position: &Position,
    action: Action,
    mechanic: Mechanic,
    mut faces: impl Iterator<Item = Face>,
) -> bool {
    action.as_move().is_some_and(|step| {
        position.mover(step).is_some_and(|piece| !faces.any(|face| rules.setup.names(face, piece)))
            && !rules.is_exempt(position, step, mechanic)
    })
}

/// Whether a turn uses one of the faces that have come up, or all of them.
#[derive(Clone, Copy, PartialEq)]
pub enum Uses {
    One,
    All,
}

/// What to do when `faces` have come up.
pub fn prompt(
    rules: &Ruleset,
    position: &Position,
    choices: &Choices,
    faces: &[Face],
    uses: Uses,
) -> Text {
    let movers = || choices.moves().filter_map(|step| position.mover(step));
    let can_move = |face: &Face| movers().any(|piece| rules.setup.names(*face, piece));
    let usable: Vec<_> = faces.iter().copied().filter(can_move).collect();
    let named = usable.iter().filter(|&&face| face != Face::Joker);
    let mut names: Vec<_> = named.map(|face| face.name(rules.setup.is_plain)).collect();
    let jokers = usable.len() - names.len();
    match uses {
        _ if usable.is_empty() => {
            let reasons =
                Text::all_of(faces.iter().map(|&face| rules.why_face_cannot_move(position, face)));
            match choices.actions == [Action::Pass] {
                true => say!("chess-prompt-lost-turn", reasons).capitalised(),
                false => reasons.as_sentence(),
            }
        }
        Uses::One if jokers == 0 => {
            names.dedup();
            say!("chess-prompt-move-pieces", pieces = Text::one_of(names))
        }
        Uses::All if jokers == 0 => say!("chess-prompt-move-pieces", pieces = Text::all_of(names)),
        Uses::All if !names.is_empty() => {
            say!("chess-prompt-move-pieces-and-jokers", pieces = Text::join(", ", names), jokers)
        }
        Uses::All if jokers > 1 => say!("chess-prompt-move-for-each-joker", jokers),
        _ => say!("chess-prompt-joker").into(),
    }
}

/// The name of what restricts a ruled turn.
pub fn ruler(setup: &Setup) -> Message {
    match (setup.has_cards(), setup.dice.is_empty()) {
        (true, true) => say!("chess-equipment-cards"),
        (true, false) => say!("chess-equipment-cards-or-dice"),
        (false, _) => say!("chess-equipment-dice"),
    }
}

/// The prompt for a turn in which the cards or dice have no say.
pub fn free_turn_prompt(choices: &Choices) -> Option<Text> {
    choices.has_move().then(|| say!("chess-prompt-free-turn").into())
}

pub fn turn_status(is_ruled: bool) -> Status {
    let value =
        if is_ruled { say!("chess-status-turn-ruled") } else { say!("chess-status-turn-free") };
    Status::new(say!("chess-status-turn"), value)
}
