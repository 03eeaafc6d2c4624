//! The rules as the workshop lists them.

use crate::{engine::variants::RuleName, language::Message};

fn groups() -> [(Message, &'static str); 6] {
    [
        (
            say!("workshop-group-endings"),
            "Checkmate KingCapture DeadMaterial Suicide Hill ThreeCheck Repetition MoveLimit",
        ),
        (say!("workshop-group-captures"), "Cannibal Kamikaze Rabid Obstacle Atomic Crazyhouse"),
        (
            say!("workshop-group-movement"),
            "Moves Castling EnPassant AllKnight Corner DiagonalPawns RoamingPawns ManoeuvringBishops ManoeuvringRooks LightCavalry Battler",
        ),
        (say!("workshop-group-start"), "Shuffle ThirdRank Deploy Go"),
        (
            say!("workshop-group-cards-and-dice"),
            "Dice Pack TurnUp Hand Exchange Plain Combat Release",
        ),
        (say!("workshop-group-ruled-turns"), "Rounds PlainDie Orders CardsOrDice"),
    ]
}

/// Each with its group, and group by group. A rule that is in none comes last.
pub fn grouped() -> Vec<(Message, RuleName)> {
    let place = |rule: RuleName| {
        groups().iter().enumerate().find_map(|(group, (_, names))| {
            Some((group, names.split(' ').position(|name| name == rule.as_str())?))
        })
    };
    let mut rules = Vec::from_iter(RuleName::all().map(|rule| (place(rule), rule)));
    rules.sort_by_key(|(place, _)| place.unwrap_or((usize::MAX, 0)));
    let title = |(group, _): (usize, _)| groups()[group].0;
    let others = say!("workshop-group-others");
    rules.into_iter().map(|(place, rule)| (place.map_or(others, title), rule)).collect()
}
