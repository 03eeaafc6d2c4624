//! Standard algebraic notation, for the move list.

use super::{
    Action, BitBoard, Change, Choices, Effect, Move, Position, Role, Square, words::letter,
};

/// The move of `change`, which was one of `choices` in the position `before`. A piece that changes
/// its kind is marked like a promotion. Check is for the caller to add, as the turn ends.
pub fn san(before: &Position, choices: &Choices, change: &Change) -> Option<String> {
    if let Action::Place(..) | Action::Hop(_) = change.action {
        // A placement that is still secret has no effect yet.
        return (!change.effects().is_empty()).then(|| change.action.to_string());
    }
    let (step, (piece, from, to)) = change.action.as_move().zip(change.mover())?;
    let captures = !change.captures.is_empty();
    let is_rival = |other: &Move| {
        other.to == to
            && other.from != from
            && before.mover(*other).is_some_and(|rival| rival.role == piece.role)
    };
    let disambiguation =
        disambiguation(from, choices.moves().filter(is_rival).map(|it| it.from).collect());
    let mut text = match piece.role {
        Role::Pawn if captures => from.file().to_string(),
        Role::Pawn if disambiguation.is_empty() => disambiguation,
        role => format!("{}{disambiguation}", letter(role)),
    };
    text += &format!("{}{to}", if captures { "x" } else { "" });
    for effect in change.effects() {
        if let Effect::Became { piece, into } = *effect
            && piece.role != into.role
        {
            text.extend(['=', letter(into.role)]);
        }
    }
    text.extend(step.spends_token.then_some('!'));
    Some(text)
}

/// The file, rank or square that tells the piece on `from` from its rivals for a square.
fn disambiguation(from: Square, rivals: BitBoard) -> String {
    if rivals.is_empty() {
        String::new()
    } else if rivals.is_disjoint(from.file().bitboard()) {
        from.file().to_string()
    } else if rivals.is_disjoint(from.rank().bitboard()) {
        from.rank().to_string()
    } else {
        from.to_string()
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::chess::testing::TestGame;

    #[test]
    fn moves_are_written_as_chess_players_write_them() {
        let table = TestGame::from_fen("chess", "1n3k2/P7/8/3pP3/Q6Q/8/8/Q3K2R w K");
        for (action, text) in [
            ("e1g1", "O-O"),
            ("a7b8q", "axb8=Q"),
            ("e5e6", "e6"),
            ("h4d4", "Qhd4"),
            ("a1d4", "Q1d4"),
            ("a4d4", "Qa4d4"),
        ] {
            assert_eq!(table.san(action), text);
        }
    }
}
