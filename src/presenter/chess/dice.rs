use crate::engine::{chess::Ruleset, matches::Snapshot};

/// Whether a heraldic die has been used, or names a piece that is gone or shut in. Such a die must
/// not look as good as another.
pub fn is_useless_die(game: &Snapshot<Ruleset>, die: usize) -> bool {
    let (rules, position, actions) = (&game.rules, &game.view.position, &game.choices.actions);
    let Some(roll) = position.roll else { return false };
    let able = actions.iter().filter_map(|action| position.board.piece_at(action.origin()?));
    let mut able = able.chain(rules.rack(position, position.turn));
    // With a hidden hand, the room is not told what may move.
    let is_known = !actions.is_empty() && !game.choices.is_chance() && !position.asks_opponent;
    roll.face(die).is_none_or(|face| is_known && !able.any(|it| rules.setup.names(face, it)))
}
