//! What the tests of both families ask of a match.

use std::sync::Arc;

use super::{Family, Match, Viewer};
use crate::engine::{
    game::{Player, Seed},
    storage::Record,
    variants::Variant,
};

/// Asserts that two games, with different seeds, give a viewer the same snapshot byte for byte.
/// Returns false if the second cannot be played.
pub fn looks_the_same<G: Family>(
    rules: &Arc<G>,
    variant: &Variant,
    viewer: Viewer,
    actions: &[G::Action],
    other: &[G::Action],
) -> bool {
    let blank = Record::new(variant.clone(), None).unwrap().with_players(Player::Human);
    let games = [(actions, Seed(1)), (other, Seed(2))].map(|(actions, seed)| {
        let written = actions.iter().map(ToString::to_string);
        Match::new(rules, blank.clone().with_seed(seed).with_actions(written))
    });
    if games[1].record().plies() < other.len() {
        return false;
    }
    let [one, two] = games.each_ref().map(|game| game.snapshot_since(viewer, 0));
    let [one, two] = [one, two].map(|snapshot| serde_json::to_string(&snapshot).unwrap());
    assert_eq!(one, two, "{}, {viewer:?}: {:?}", variant.id, games.map(|it| it.record.actions));
    true
}
