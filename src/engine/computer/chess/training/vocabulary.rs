//! The rules, features and conditions that the network knows of, from the games that it is trained on.

use std::sync::Arc;

use itertools::Itertools;

use crate::engine::{
    chess::{Ruleset, Side},
    computer::chess::evaluation::network::conditions,
};

/// A handicap changes nothing that the inputs do not show.
const HARMLESS_RULE: &str = "Handicap";

pub struct Vocabulary {
    pub rules: Vec<String>,
    pub features: Vec<String>,
    pub conditions: Vec<String>,
    /// For each game and side to move, the conditions that hold.
    pub contexts: Vec<Vec<usize>>,
    /// For each game, whether a position is as good as its mirror image.
    pub are_mirrored: Vec<bool>,
}

impl Vocabulary {
    /// The first game is chess. Its rules are no conditions, nor is an option's usual value, so that a
    /// player may change them and leave the network as it is.
    pub fn new(games: &[Arc<Ruleset>]) -> Self {
        let sides = games
            .iter()
            .flat_map(|game| Side::ALL.map(|side| conditions(game, side)))
            .collect_vec();
        let (uses, of_chess) = (sides.iter().flatten().counts(), games[0].traits());
        let is_usual = |name: &String| {
            let Some((option, _)) = name.split_once('=') else { return false };
            let values = uses.iter().filter(|(other, _)| other.starts_with(&format!("{option}=")));
            values.map(|(&other, &uses)| (uses, other)).max().is_some_and(|(_, most)| most == name)
        };
        let is_of_chess = |name: &String| {
            let rule = name.trim_start_matches("odd:").split('.').next();
            of_chess.iter().any(|own| Some(&**own) == rule)
        };
        let names = uses.keys().filter(|name| !is_usual(name) && !is_of_chess(name));
        let conditions = names.map(|&name| name.clone()).sorted().collect_vec();
        let holding = |side: &Vec<_>| conditions.iter().positions(|it| side.contains(it)).collect();
        let rules = games.iter().flat_map(|game| game.traits()).filter(|name| !name.contains('.'));
        let features = games.iter().flat_map(|game| &game.setup.features.guesses);
        let is_mirrored = |game: &Arc<Ruleset>| {
            !game.setup.is_diagonal && !game.eval_hints().minds_square_colours
        };
        Self {
            rules: rules.chain([HARMLESS_RULE.into()]).sorted().dedup().collect(),
            features: features.map(|&(name, _)| name.into()).sorted().dedup().collect(),
            contexts: sides.iter().map(holding).collect(),
            conditions,
            are_mirrored: games.iter().map(is_mirrored).collect(),
        }
    }
}
