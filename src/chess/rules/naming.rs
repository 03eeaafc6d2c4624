//! Wording shared by the rules in which a card or a die names the piece to move.

use super::prelude::*;

pub const INDIVIDUALS: &str = "Each of your sixteen pieces is an individual, known by its kind \
    and by the colour and emblem of the file where it starts. It stays that individual even when \
    it is promoted.";

/// What to do when `faces` have come up.
pub fn prompt(position: &Position, choices: &Choices, faces: &[Face], conjunction: &str) -> String {
    let moves = || choices.actions.iter().filter_map(|action| action.as_move());
    let can_move = |face: &&Face| {
        moves()
            .filter_map(|step| position.identity_at(step.from))
            .any(|piece| face.stands_for(piece))
    };
    let names: Vec<_> = faces.iter().filter(can_move).map(|face| face.name()).collect();
    if names.is_empty() {
        let excuses: Vec<_> = faces.iter().map(|&face| face.excuse(position)).collect();
        format!("{}, so the turn is lost.", capitalised(&listed(&excuses, "and")))
    } else if !faces.contains(&Face::Joker) {
        format!("Move {}.", listed(&names, conjunction))
    } else if conjunction == "or" || faces.len() == 1 {
        "A joker! Move any piece.".into()
    } else {
        format!("Move {}.", listed(&names, conjunction).replace("a joker", "any piece"))
    }
}
