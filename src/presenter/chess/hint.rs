use crate::{
    engine::{
        chess::{Action, HeldCard, Ruleset},
        matches::Snapshot,
    },
    language::{Text, ToText},
};

pub(super) fn wording(game: &Snapshot<Ruleset>, actions: &[Action]) -> Text {
    let (rules, position) = (&game.rules, &game.view.position);
    let name = |card: HeldCard| card.face.name(rules.setup.is_plain);
    match *actions {
        [] | [Action::Pass] => say!("hint-decline").into(),
        [Action::Place(..), _, ..] => say!("hint-suggested-layout").into(),
        [_, _, ..] => say!("hint-orders").into(),
        [Action::Discard(card)] => say!("hint-discard", piece = name(card)),
        [Action::Swap(card)] => say!("hint-swap-card", piece = name(card)),
        [Action::Place(rack_piece, to)] => {
            say!("hint-place", piece = rules.setup.name_of(rack_piece.role), to)
        }
        [action] if let Some(step) = action.endpoints() => {
            let piece = position.mover(step).map(|piece| rules.setup.name_of(piece.role));
            let (from, to) = (step.from, step.to);
            match action {
                Action::Hop(_) => say!("hint-move-as-checker", piece, from, to),
                _ if step.spends_token => say!("hint-move-with-token", piece, from, to),
                _ => say!("hint-move", piece, from, to),
            }
        }
        [action] => {
            let button = rules.caption(&game.view, action).unwrap_or_else(|| action.capitalised());
            match action.named_square() {
                Some(square) => say!("hint-choose-on-square", button, square),
                None => say!("hint-choose", button),
            }
        }
    }
}
