//! What chance did before it was undone, which it then does again.

use std::mem::discriminant;

use crate::engine::game::Choices;

/// The next of the `fated` actions of the kind that chance is asked for, if that is possible now.
pub(super) fn recorded_chance<A: Copy + Eq>(
    recorded_chance: &[A],
    done: &[A],
    choices: &Choices<A>,
) -> Option<A> {
    let kind = discriminant(choices.actions.first().filter(|_| choices.is_chance())?);
    let is_such = |action: &&A| discriminant(*action) == kind;
    recorded_chance
        .iter()
        .filter(is_such)
        .nth(done.iter().filter(is_such).count())
        .copied()
        .filter(|next| choices.actions.contains(next))
}
