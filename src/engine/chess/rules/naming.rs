//! What the rules have in common in which a card or a die names the piece to move.

use super::prelude::*;

/// The rules that name pieces, for those that need one of them.
pub const NAMERS: &[&str] = &["Hand", "TurnUp", "Dice"];

/// For a rule that is written for a hand of cards, and does as well with the top card.
pub const TOP_CARD: Compromise = Compromise::First(["TurnUp", "Hand"]);

pub fn has_top_card(setup: &Setup) -> bool {
    setup.has_cards() && !setup.has_hands
}

pub fn individuals(setup: &Setup) -> &'static str {
    match setup.is_plain {
        true => "",
        false => {
            say!("naming-each-sixteen-pieces")
        }
    }
}

/// Whether `action` is a move that needs a face, and none of `faces` names its piece.
pub fn is_unnamed(
    rules: &Ruleset,
    position: &Position,
    action: Action,
    routine: Routine,
    mut faces: impl Iterator<Item = Face>,
) -> bool {
    action.as_move().is_some_and(|step| {
        position.mover(step).is_some_and(|piece| !faces.any(|face| rules.setup.names(face, piece)))
            && !rules.is_exempt(position, step, routine)
    })
}

/// What to do when `faces` have come up.
pub fn prompt(
    rules: &Ruleset,
    position: &Position,
    choices: &Choices,
    faces: &[Face],
    conjunction: &str,
) -> String {
    let movers = || choices.actions.iter().filter_map(|action| position.mover(action.as_move()?));
    let can_move = |face: &&Face| movers().any(|piece| rules.setup.names(**face, piece));
    let mut names: Vec<_> =
        faces.iter().filter(can_move).map(|face| face.name(rules.setup.is_plain)).collect();
    if conjunction == say!("or") {
        names.dedup();
    }
    if names.is_empty() {
        let excuses: Vec<_> = faces.iter().map(|&face| rules.excuse(position, face)).collect();
        let end = if choices.actions == [Action::Pass] { say!("naming-turn-lost") } else { "" };
        format!("{}{end}.", capitalised(&listed(&excuses, say!("and"))))
    } else if !faces.contains(&Face::Joker) {
        say!("naming-move-list", list = listed(&names, conjunction))
    } else if conjunction == say!("or") || faces.len() == 1 {
        say!("naming-joker-move-any").into()
    } else {
        say!(
            "naming-move-list",
            list = listed(&names, conjunction).replace(say!("a-joker"), say!("any-piece"))
        )
    }
}

/// What the side panel calls the thing that rules a turn.
pub fn ruler(setup: &Setup) -> &'static str {
    match (setup.has_cards(), setup.dice.is_empty()) {
        (true, true) => say!("the-cards"),
        (true, false) => say!("cards-or-dice"),
        (false, _) => say!("the-dice"),
    }
}

/// The prompt for a turn in which the cards or dice have no say.
pub fn free_turn_prompt(choices: &Choices) -> Option<String> {
    let can_move = choices.actions.iter().any(|action| action.as_move().is_some());
    can_move.then(|| say!("naming-free-turn-move").into())
}

pub fn turn_status(is_ruled: bool) -> Status {
    Status {
        label: say!("this-turn"),
        value: if is_ruled { say!("ruled") } else { say!("free") }.into(),
    }
}
