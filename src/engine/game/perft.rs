use super::{Choices, Game, Standing};

/// Counts the sequences of `depth` actions. Draws by repetition, count or material are ignored.
pub fn perft<G: Game>(game: &G, position: &G::Position, depth: u8) -> u64 {
    count(game, position, &mut vec![Choices::default(); depth.into()])
}

/// [`perft`], for each first action apart.
pub fn divide<G: Game>(game: &G, position: &G::Position, depth: u8) -> Vec<(G::Action, u64)> {
    let Some(rest) = depth.checked_sub(1) else { return Vec::new() };
    let mut choices = Choices::default();
    list_unless_over(game, position, &mut choices);
    let below = |action| (action, perft(game, &game.after(position, action), rest));
    choices.actions.into_iter().map(below).collect()
}

/// `lists` holds one buffer for each remaining ply, so counting allocates nothing.
fn count<G: Game>(game: &G, position: &G::Position, lists: &mut [Choices<G::Action>]) -> u64 {
    let Some((choices, deeper)) = lists.split_first_mut() else { return 1 };
    list_unless_over(game, position, choices);
    if deeper.is_empty() {
        return choices.actions.len() as u64;
    }
    choices.actions.iter().map(|&action| count(game, &game.after(position, action), deeper)).sum()
}

fn list_unless_over<G: Game>(game: &G, position: &G::Position, choices: &mut Choices<G::Action>) {
    game.list(position, choices);
    if game.judge(&Standing { position, choices }).is_some() {
        choices.clear();
    }
}
