//! The rules as the workshop lists them.

use crate::{app::session::prelude::*, engine::variants::RuleName};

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

/// What stands under a rule's checkbox: its passage of the rule book, unless that is long. The
/// cursor of a gamepad leaves the list if the next checkbox is more than two lines away.
pub fn gist(rule: RuleName) -> Text {
    let own = match rule.as_str() {
        "Atomic" => say!("workshop-gist-atomic"),
        "Battler" => say!("workshop-gist-battler"),
        "Blitz" => say!("workshop-gist-blitz"),
        "Called" => say!("workshop-gist-called"),
        "CardsOrDice" => say!("workshop-gist-cards-or-dice"),
        "Castling" => say!("workshop-gist-castling"),
        "Checkmate" => say!("workshop-gist-checkmate"),
        "Chesseckers" => say!("workshop-gist-chesseckers"),
        "Chicago" => say!("workshop-gist-chicago"),
        "Combat" => say!("workshop-gist-combat"),
        "Conventions" => say!("workshop-gist-conventions"),
        "Crazyhouse" => say!("workshop-gist-crazyhouse"),
        "DeadMaterial" => say!("workshop-gist-dead-material"),
        "Deploy" => say!("workshop-gist-deploy"),
        "Dice" => say!("workshop-gist-dice"),
        "DoubleDecker" => say!("workshop-gist-double-decker"),
        "Duplicate" => say!("workshop-gist-duplicate"),
        "Exchange" => say!("workshop-gist-exchange"),
        "Go" => say!("workshop-gist-go"),
        "Hand" => say!("workshop-gist-hand"),
        "Handicap" => say!("workshop-gist-handicap"),
        "Horde" => say!("workshop-gist-horde"),
        "Kamikaze" => say!("workshop-gist-kamikaze"),
        "KingCapture" => say!("workshop-gist-king-capture"),
        "Kwai" => say!("workshop-gist-kwai"),
        "Marseillais" => say!("workshop-gist-marseillais"),
        "Monster" => say!("workshop-gist-monster"),
        "MoveLimit" => say!("workshop-gist-move-limit"),
        "Obstacle" => say!("workshop-gist-obstacle"),
        "Orders" => say!("workshop-gist-orders"),
        "Pack" => say!("workshop-gist-pack"),
        "Plain" => say!("workshop-gist-plain"),
        "PlainDie" => say!("workshop-gist-plain-die"),
        "Rabid" => say!("workshop-gist-rabid"),
        "Race" => say!("workshop-gist-race"),
        "Revolution" => say!("workshop-gist-revolution"),
        "RoamingPawns" => say!("workshop-gist-roaming-pawns"),
        "Rounds" => say!("workshop-gist-rounds"),
        "Rubber" => say!("workshop-gist-rubber"),
        "Shuffle" => say!("workshop-gist-shuffle"),
        "Suicide" => say!("workshop-gist-suicide"),
        "Suspension" => say!("workshop-gist-suspension"),
        "ThreeCheck" => say!("workshop-gist-three-check"),
        "TurnUp" => say!("workshop-gist-turn-up"),
        _ => return rule.passage().map(|passage| passage.text).to_text(),
    };
    own.into()
}

#[test]
fn no_two_rules_share_a_description() {
    use itertools::Itertools;
    let tip = |rule: RuleName| rule.passage().map(|it| it.text).to_text();
    for (language, describe) in Language::all().cartesian_product([gist, tip]) {
        let texts = RuleName::all().map(|rule| (rule.as_str(), language.format(&describe(rule))));
        let shared = Vec::from_iter(texts.duplicates_by(|(_, text)| text.clone()));
        assert!(shared.is_empty(), "{shared:?}");
    }
}
