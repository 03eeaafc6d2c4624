//! Standard algebraic notation, for the move list.

use super::{Action, Change, Choices, Effect, Position, Role, Square, words::letter};

/// The move of `change`, which was one of `choices` in the position `before`. A piece that changes
/// its kind is marked like a promotion. Check is for the caller to add, as the turn ends.
pub fn san(before: &Position, choices: &Choices, change: &Change) -> Option<String> {
    if let Action::Place(..) | Action::Hop(_) = change.action {
        // A placement that is still secret has no effect yet.
        return (!change.effects().is_empty()).then(|| change.action.to_string());
    }
    let (step, (piece, from, to)) = change.action.as_move().zip(change.mover())?;
    let (captures, disambiguation) =
        (!change.captures.is_empty(), disambiguation(before, choices, piece.role, from, to));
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

/// The file, rank or square that tells the piece from others that can reach `to`.
fn disambiguation(
    before: &Position,
    choices: &Choices,
    role: Role,
    from: Square,
    to: Square,
) -> String {
    let moves = choices.actions.iter().filter_map(|action| action.as_move());
    let rivals: Vec<_> = moves
        .filter(|step| step.to == to && step.from != from)
        .filter(|&step| before.mover(step).is_some_and(|rival| rival.role == role))
        .map(|step| step.from)
        .collect();
    if rivals.is_empty() {
        String::new()
    } else if rivals.iter().all(|rival| rival.file() != from.file()) {
        from.file().to_string()
    } else if rivals.iter().all(|rival| rival.rank() != from.rank()) {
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
